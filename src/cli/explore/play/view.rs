//! The screen: the board, a panel of facts and keys, and a line for messages and questions.

use morpion::Move;
use morpion::finding::printable;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};

use super::app::{App, Mode};
use super::grid::{Styles, Window};
use super::session::Session;
use crate::cli::terminal::counted;

const PANEL_WIDTH: u16 = 25;

const KEYS: [(&str, &str); 12] = [
    ("arrows", "choose a point"),
    ("Tab", "next legal move"),
    ("Enter", "play it"),
    ("u n", "undo, redo"),
    ("PgUp/Dn", "ten moves"),
    ("Home End", "start, end"),
    ("r", "random move"),
    ("a", "run, stop"),
    ("+ -", "faster, slower"),
    ("z", "overview"),
    ("s", "save"),
    ("q", "quit"),
];

pub struct View {
    styles: Styles,
    window: Window,
}

impl View {
    pub fn new(has_color: bool) -> Self {
        let color = |color: Color| if has_color { Style::new().fg(color) } else { Style::new() };
        let styles = Styles {
            last: color(Color::Magenta).bold(),
            legal: color(Color::Green).bold(),
            chosen: color(Color::Cyan).bold(),
        };
        Self { styles, window: Window::default() }
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>, app: &App) {
        let screen = frame.area();
        let message = message(app);
        let rows = (message.width() / usize::from(screen.width.max(1)) + 1).min(4) as u16;
        let [top, bottom] = Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(screen);
        let columns = [Constraint::Fill(1), Constraint::Length(PANEL_WIDTH.min(screen.width / 2))];
        let [board, side] = Layout::horizontal(columns).spacing(1).areas(top);
        self.window.draw(&app.session, app.is_overview, &self.styles, board, frame.buffer_mut());
        frame.render_widget(panel(&app.session), side);
        if app.mode == Mode::Naming && rows == 1 {
            frame.set_cursor_position((message.width() as u16, bottom.y));
        }
        frame.render_widget(Paragraph::new(message).wrap(Wrap { trim: false }), bottom);
    }
}

fn panel(session: &Session) -> Text<'static> {
    let game = session.opened();
    let written = |mv: Move| mv.translated(game.origin()).display(game.variant().length).to_string();
    let (played, length) = (session.moves().len(), session.length());
    let of_length = if played < length { format!(" of {length}") } else { String::new() };
    let mut lines = vec![
        Line::from(format!("Morpion Solitaire {}", game.class())).bold(),
        Line::default(),
        Line::from(format!("Move {played}{of_length}")).bold(),
        Line::from(match session.legal().len() {
            0 => "Finished".to_owned(),
            legal => counted(legal, "legal move"),
        }),
        Line::default(),
        Line::from(session.moves().last().map(|&mv| format!("Last     {}", written(mv))).unwrap_or_default()),
        Line::from(session.chosen().map(|mv| format!("Chosen   {}", written(mv))).unwrap_or_default()),
    ];
    let is_here = |mv: &&Move| session.chosen().is_some_and(|chosen| chosen.point == mv.point);
    let here: Vec<Move> = session.legal().iter().filter(is_here).copied().collect();
    let place = here.iter().position(|&mv| Some(mv) == session.chosen()).filter(|_| here.len() > 1);
    let place = place.map(|place| format!("         line {} of {}", place + 1, here.len()));
    lines.extend([Line::from(place.unwrap_or_default()), Line::default()]);
    lines.extend(KEYS.map(|(key, action)| Line::from(vec![format!("{key:<9}").bold(), action.into()])));
    lines.into()
}

fn message(app: &App) -> Line<'static> {
    let text = |text: &str| Span::from(printable(text).to_string());
    match app.mode {
        Mode::Naming => {
            let name = if app.is_name_offered { text(&app.name).reversed() } else { text(&app.name) };
            let question = format!("Save {} as (Esc cancels): ", counted(app.session.moves().len(), "move"));
            Line::from(vec![question.bold(), name])
        }
        Mode::AskingToReplace => text(&format!("{} exists. Replace it? y/n", app.name)).bold().into(),
        Mode::AskingToQuit => "The game is not saved. Quit anyway? y/n, or s to save".bold().into(),
        Mode::Running => "Running. Press a to stop.".into(),
        _ if app.message.is_empty() => text(app.session.note().unwrap_or_default().trim()).into(),
        _ => text(&app.message).into(),
    }
}
