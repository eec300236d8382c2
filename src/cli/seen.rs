//! The games met so far, and where each was first.

use std::sync::Arc;

use foldhash::HashMap;
use morpion::Fingerprint;

use super::files::InputFile;
use super::input::Place;

/// A table that grows is briefly there twice. With many small ones, that is never much.
const TABLES: usize = 32;

/// A [`Place`] in 16 bytes.
#[derive(Clone, Copy)]
struct First {
    file: u32,
    /// 0 for a game that has its file to itself.
    game: u32,
    line: u64,
}

/// It keeps half of each fingerprint, which is as safe from chance as the whole.
#[derive(Default)]
pub struct Seen {
    tables: [HashMap<[u8; 16], First>; TABLES],
    files: Vec<Arc<InputFile>>,
}

impl Seen {
    /// Where this game was first met. If that is here, there is no such place and this one is remembered.
    pub fn first_place(&mut self, fingerprint: Fingerprint, place: &Place) -> Option<Place> {
        let table = &mut self.tables[usize::from(fingerprint.0[31]) % TABLES];
        let key = *fingerprint.0.first_chunk()?;
        if let Some(&First { file, game, line }) = table.get(&key) {
            let file = Arc::clone(&self.files[file as usize]);
            return Some(Place { file, game: game.max(1).into(), line, is_alone: game == 0 });
        }
        if !self.files.last().is_some_and(|last| Arc::ptr_eq(last, &place.file)) {
            self.files.push(Arc::clone(&place.file));
        }
        let game = if place.is_alone { 0 } else { place.game.try_into().unwrap_or(u32::MAX) };
        table.insert(key, First { file: self.files.len() as u32 - 1, game, line: place.line });
        None
    }
}
