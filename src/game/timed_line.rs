//! The moves in effect, and when each was made.

use super::Game;
use super::log::Event;

impl Game {
    /// Each with its entry in the log and the clock there. A move that was redone has the redo's.
    pub(crate) fn timed_moves(&self) -> Vec<(&str, usize, u32)> {
        let mut made = Vec::new();
        let mut time_ms: u32 = 0;
        for (index, entry) in self.log.entries().enumerate() {
            let elapsed_ms = entry.elapsed_ms.unwrap_or(0).try_into().unwrap_or(u32::MAX);
            time_ms = time_ms.saturating_add(elapsed_ms);
            match entry.event {
                Event::Move(_) | Event::Redo => made.push((index, time_ms)),
                Event::Undo => drop(made.pop()),
            }
        }
        let moves = self.log.moves_between(0, self.log.position());
        moves
            .zip(made)
            .map(|(text, (entry, time_ms))| (text, entry, time_ms))
            .collect()
    }
}
