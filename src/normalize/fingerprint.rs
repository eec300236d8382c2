//! The fingerprint: the SHA-256 of the bare standard form.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::verify::Game;

/// Names a game, whatever its notation, orientation, place and order of moves. It prints as 64 hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub [u8; 32]);

impl Fingerprint {
    pub(super) fn of(bare_text: &str) -> Self {
        Self(Sha256::digest(bare_text).into())
    }

    /// The first 16 digits, which is what people are shown.
    pub fn short(self) -> String {
        format!("{self:.16}")
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        f.pad(&digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect::<String>())
    }
}

impl Game {
    /// The SHA-256 of the text of [`Game::bare_form`].
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.bare_form().bare_text())
    }
}
