//! What each key does.

use std::path::{Path, PathBuf};
use std::time::Duration;

use morpion::Point;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::session::Session;
use crate::cli::explore::{is_replaceable, notation_for};
use crate::cli::output::Output;
use crate::cli::status::Failure;
use crate::cli::terminal::counted;

/// The milliseconds between moves while the game runs by itself.
const PAUSES: [u64; 7] = [1600, 800, 400, 200, 100, 40, 10];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Playing,
    Running,
    /// The file's name is being typed.
    Naming,
    /// That file exists.
    AskingToReplace,
    /// There are moves that were not saved.
    AskingToQuit,
    Done,
}

pub struct App {
    pub session: Session,
    pub mode: Mode,
    /// Whether points are drawn close together, without their lines.
    pub is_overview: bool,
    /// The outcome of the last key, if it is not seen on the board.
    pub message: String,
    /// The file to save to.
    pub name: String,
    /// Whether `name` is still the one offered, which typing replaces.
    pub is_name_offered: bool,
    saved_as: Option<String>,
    speed: usize,
}

impl App {
    pub fn new(session: Session, name: String) -> Self {
        let (mode, message) = (Mode::Playing, String::new());
        Self { session, mode, is_overview: false, message, name, is_name_offered: true, saved_as: None, speed: 3 }
    }

    /// The time until the next move, if the game is running by itself.
    pub fn pause(&self) -> Option<Duration> {
        (self.mode == Mode::Running).then(|| Duration::from_millis(PAUSES[self.speed]))
    }

    /// Plays the line's next move, or past its end a random one.
    pub fn advance(&mut self) {
        if self.session.moves().len() < self.session.length() {
            self.session.step(1)
        } else {
            self.session.play_random()
        }
        if self.session.legal().is_empty() {
            self.mode = Mode::Playing;
        }
    }

    pub fn press(&mut self, key: KeyEvent) {
        self.message.clear();
        match (self.mode, key.code) {
            (_, KeyCode::Char('c')) if key.modifiers == KeyModifiers::CONTROL => self.mode = Mode::Done,
            (Mode::Naming, KeyCode::Char('u')) if key.modifiers == KeyModifiers::CONTROL => self.name.clear(),
            (_, KeyCode::Char(_)) if key.modifiers == KeyModifiers::CONTROL => {}
            (Mode::Naming, code) => self.edit_name(code),
            (Mode::AskingToReplace, KeyCode::Char('y' | 'Y')) => self.save(),
            (Mode::AskingToReplace, _) => self.mode = Mode::Naming,
            (Mode::AskingToQuit, KeyCode::Char('y' | 'Y' | 'q')) => self.mode = Mode::Done,
            (Mode::AskingToQuit, KeyCode::Char('s')) => self.ask_name(),
            (Mode::AskingToQuit, _) | (Mode::Running, KeyCode::Char('a' | ' ') | KeyCode::Esc) => {
                self.mode = Mode::Playing
            }
            (_, KeyCode::Char('+' | '=')) => self.speed = (self.speed + 1).min(PAUSES.len() - 1),
            (_, KeyCode::Char('-')) => self.speed = self.speed.saturating_sub(1),
            (_, KeyCode::Char('z')) => self.is_overview = !self.is_overview,
            (_, code) => self.command(code),
        }
    }

    fn command(&mut self, code: KeyCode) {
        self.mode = Mode::Playing;
        let session = &mut self.session;
        match code {
            KeyCode::Left | KeyCode::Char('h') => session.choose_towards(Point::new(-1, 0)),
            KeyCode::Right | KeyCode::Char('l') => session.choose_towards(Point::new(1, 0)),
            KeyCode::Up | KeyCode::Char('k') => session.choose_towards(Point::new(0, -1)),
            KeyCode::Down | KeyCode::Char('j') => session.choose_towards(Point::new(0, 1)),
            KeyCode::Tab => session.cycle(1),
            KeyCode::BackTab => session.cycle(-1),
            KeyCode::Enter | KeyCode::Char(' ') => session.play_chosen(),
            KeyCode::Char('r') => session.play_random(),
            KeyCode::Char('u' | 'p') | KeyCode::Backspace => session.step(-1),
            KeyCode::Char('n') => session.step(1),
            KeyCode::PageUp => session.step(-10),
            KeyCode::PageDown => session.step(10),
            KeyCode::Home | KeyCode::Char('g') => session.go_to(0),
            KeyCode::End | KeyCode::Char('G') => session.go_to(usize::MAX),
            KeyCode::Char('a') => {
                if session.legal().is_empty() {
                    session.go_to(0);
                }
                self.mode = Mode::Running;
            }
            KeyCode::Char('s') => self.ask_name(),
            KeyCode::Char('q') => self.mode = if session.is_changed { Mode::AskingToQuit } else { Mode::Done },
            _ => {}
        }
    }

    fn ask_name(&mut self) {
        (self.mode, self.is_name_offered) = (Mode::Naming, true);
        if self.session.moves().is_empty() {
            (self.mode, self.message) = (Mode::Playing, "There is no move on the board to save.".to_owned());
        }
    }

    fn edit_name(&mut self, code: KeyCode) {
        let was_offered = std::mem::take(&mut self.is_name_offered);
        match code {
            KeyCode::Char(typed) if was_offered => self.name = typed.to_string(),
            KeyCode::Char(typed) => self.name.push(typed),
            KeyCode::Backspace => drop(self.name.pop()),
            KeyCode::Esc => self.mode = Mode::Playing,
            KeyCode::Enter if self.name.trim().is_empty() => {}
            KeyCode::Enter if self.path().is_file() && self.saved_as.as_ref() != Some(&self.name) => {
                self.mode = Mode::AskingToReplace;
            }
            KeyCode::Enter => self.save(),
            _ => {}
        }
    }

    /// The file that `name` stands for: no shell has been there to expand a `~`.
    fn path(&self) -> PathBuf {
        let name = Path::new(self.name.trim());
        let in_home = name.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        in_home.unwrap_or_else(|| name.to_owned())
    }

    fn save(&mut self) {
        self.mode = Mode::Playing;
        self.message = match self.write() {
            Ok(lost) => {
                (self.saved_as, self.session.is_changed) = (Some(self.name.clone()), false);
                let lost = if lost.is_empty() { String::new() } else { format!(", without {}", lost.join(" or ")) };
                format!("Saved {} to {}{lost}.", counted(self.session.moves().len(), "move"), self.name)
            }
            Err(failure) => format!("Not saved: {failure}"),
        };
    }

    /// Writes the game, and gives what its notation could not hold.
    fn write(&self) -> Result<Vec<&'static str>, Failure> {
        let path = self.path();
        if !is_replaceable(&path) {
            return Err(Failure::of(&self.name, "this is not a file"));
        }
        let game = self.session.game().map_err(Failure::new)?;
        let written = game.write(notation_for(Some(&path))?).map_err(Failure::new)?;
        Output::save(Some(&path), written.text)?;
        Ok(written.lost)
    }
}
