//! Takes over the terminal, and gives it back however the program ends.

use std::io;
use std::time::Instant;

use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::{cursor, execute};

use super::app::{App, Mode};
use super::view::View;

/// Restores the terminal when dropped: on a return, an error or a panic.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        // If these fail, the terminal has gone.
        let _ = ratatui::try_restore();
        let _ = execute!(io::stdout(), cursor::Show);
    }
}

/// Makes the signals that end a program restore the terminal first.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _no_more_drawing = io::stdout().lock();
            drop(Restore);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

pub fn run(mut app: App, has_color: bool) -> io::Result<()> {
    #[cfg(unix)]
    restore_on_signals()?;
    let _restore = Restore;
    let mut terminal = ratatui::try_init()?;
    let mut view = View::new(has_color);
    let mut last_move = Instant::now();
    while app.mode != Mode::Done {
        terminal.draw(|frame| view.draw(frame, &app))?;
        if let Some(pause) = app.pause()
            && !event::poll(pause.saturating_sub(last_move.elapsed()))?
        {
            app.advance();
            last_move = Instant::now();
        } else if let Event::Key(key) = event::read()?
            && key.is_press()
        {
            app.press(key);
        }
    }
    Ok(())
}
