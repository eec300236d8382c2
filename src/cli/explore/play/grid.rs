//! The board of a session, with its legal moves, in a window that follows the play.

use morpion::Point;
use morpion::render::{Cell, Role, TextGrid};
use morpion::rules::Bounds;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::session::Session;

/// From this many moves on, numbers would need a wider grid, and are left out.
const TOO_MANY_NUMBERS: usize = 999;

/// The grid's role for what stands out from the game: here, the legal moves.
const PROPOSED: Role = Role::Fault;

/// Nothing is told by colour alone.
pub struct Styles {
    pub last: Style,
    pub legal: Style,
    pub chosen: Style,
}

/// Which part of the board is seen. It begins with the board in the middle.
#[derive(Default)]
pub struct Window(Option<Bounds>);

/// Where a window of `size` points begins: around the board from `low` to `high` if that fits, and otherwise as near
/// to where it was as shows any line through `focus`.
fn scrolled(was: Option<i32>, size: i32, (low, high): (i32, i32), focus: i32) -> i32 {
    let spare = size - (high - low + 1);
    if spare >= 0 {
        return was.map_or(low - spare / 2, |was| was.clamp(low - spare, low));
    }
    let margin = ((size - 1) / 2).min(4);
    was.unwrap_or(low - spare / 2).clamp(focus + margin + 1 - size, focus - margin).clamp(low, low - spare)
}

impl Window {
    fn follow(&mut self, session: &Session, size: Point) -> Bounds {
        let points = session.moves().iter().chain(session.legal()).map(|mv| mv.point);
        let Bounds { min, max } = points.fold(session.opened().start().bounds(), Bounds::including);
        let focus = session.chosen().or(session.moves().last().copied()).map_or(min, |mv| mv.point);
        let last = size - Point::new(1, 1);
        let was = self.0.filter(|was| was.max - was.min == last).map(|was| was.min);
        let corner = Point::new(
            scrolled(was.map(|was| was.x), size.x, (min.x, max.x), focus.x),
            scrolled(was.map(|was| was.y), size.y, (min.y, max.y), focus.y),
        );
        *self.0.insert(Bounds { min: corner, max: corner + last })
    }

    pub fn draw(&mut self, session: &Session, is_overview: bool, styles: &Styles, area: Rect, buffer: &mut Buffer) {
        // The overview is every second row and column of the grid, which hold its points and no line.
        let stride = if is_overview { 2 } else { 1 };
        let size = Point::new((i32::from(area.width) * stride + 1) / 4, (i32::from(area.height) * stride + 1) / 2);
        let window = self.follow(session, Point::new(size.x.max(1), size.y.max(1)));
        let Some(grid) = grid_of(session, window, is_overview) else { return };
        let place = |point: Option<Point>| grid.position(point?);
        let (chosen, last) =
            (place(session.chosen().map(|mv| mv.point)), place(session.moves().last().map(|mv| mv.point)));
        for (y, (row, cells)) in (area.top()..area.bottom()).zip(grid.rows().enumerate().step_by(stride as usize)) {
            let cells = cells.iter().enumerate().filter(|(column, _)| !is_overview || column % 2 == 1);
            for (x, (column, &Cell { symbol, role })) in (area.left()..area.right()).zip(cells) {
                let is_at =
                    |place: Option<(usize, usize)>| place.is_some_and(|at| at.1 == row && at.0.abs_diff(column) < 2);
                let (symbol, style) = match role {
                    _ if is_overview && column % 4 == 3 => (' ', Style::new()),
                    PROPOSED if is_at(chosen) => (symbol, styles.chosen.reversed()),
                    PROPOSED => (symbol, if symbol == '○' { styles.legal } else { styles.chosen }),
                    Role::Number(_) => {
                        (if symbol == '○' { '•' } else { symbol }, if is_at(last) { styles.last } else { Style::new() })
                    }
                    Role::Start => (symbol, Style::new()),
                    Role::Paper | Role::Line(_) | Role::Crossing => (symbol, Style::new().dim()),
                };
                buffer[(x, y)].set_char(symbol).set_style(style);
            }
        }
    }
}

fn grid_of(session: &Session, window: Bounds, is_overview: bool) -> Option<TextGrid> {
    let game = session.game().ok()?;
    let length = game.variant().length;
    let mut grid = TextGrid::new(&game, window, !is_overview && game.score() < TOO_MANY_NUMBERS).ok()?;
    session.legal().iter().for_each(|mv| grid.label(mv.point, "○", PROPOSED));
    match session.chosen() {
        Some(mv) if is_overview => {
            mv.supports(length).for_each(|point| grid.label(point, "◆", PROPOSED));
            grid.label(mv.point, "◎", PROPOSED);
        }
        Some(mv) => {
            grid.stretch(mv.line().first, mv.line().last(length), PROPOSED);
            grid.label(mv.point, "[○]", PROPOSED);
        }
        None => {}
    }
    Some(grid)
}
