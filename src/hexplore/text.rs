//! The rhombus as text.

use super::{Cell, Colour, Game, Size};

impl Game {
    /// The board with a row for each letter, so that X joins top and bottom, and O left and right. A hidden cell is a
    /// dot. Once there is a chain, only its cells are capitals.
    pub fn diagram(&self) -> String {
        let side = self.size().side();
        // Either pitch keeps the widest of its boards within 80 columns.
        let pitch = if side <= Size::STANDARD.side() { 4 } else { 2 };
        let indent = |letter: u8| usize::from(side - 1 - letter) * pitch / 2;
        let line = |indent: usize, parts: &mut dyn Iterator<Item = String>| {
            let text: String = parts.map(|part| format!("{part:pitch$}")).collect();
            format!("{:indent$}{}\n", "", text.trim_end())
        };
        let ruler = |digits: fn(u8) -> String| line(indent(0) + pitch + pitch / 2, &mut (0..side).map(digits));
        let mut text = match pitch {
            4 => ruler(|number| number.to_string()),
            _ => {
                ruler(|number| if number < 10 { String::new() } else { (number / 10).to_string() })
                    + &ruler(|number| (number % 10).to_string())
            }
        };
        for letter in 0..side {
            let cells = (0..side).filter_map(|number| Cell::new(letter, number)).map(|cell| self.symbol(cell));
            text +=
                &line(indent(letter), &mut std::iter::once(char::from(b'a' + letter)).chain(cells).map(String::from));
        }
        text
    }

    fn symbol(&self, cell: Cell) -> char {
        let matters = self.win().is_none_or(|win| win.chain.contains(&cell));
        match (self.colour(cell), matters) {
            (None, _) => '.',
            (Some(Colour::X), true) => 'X',
            (Some(Colour::X), false) => 'x',
            (Some(Colour::O), true) => 'O',
            (Some(Colour::O), false) => 'o',
        }
    }
}
