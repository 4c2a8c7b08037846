//! The kinds of board: the presets, the key that results are kept under, and the id that deals one.

use serde::Serialize;

use super::setup::most_fair_mines;
use crate::grid::Size;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MinesPresetName {
    Easy,
    Medium,
    Expert,
}

pub const PRESETS: [(MinesPresetName, Size, usize); 3] = [
    (MinesPresetName::Easy, Size::new(9, 9), 10),
    (MinesPresetName::Medium, Size::new(16, 16), 40),
    (MinesPresetName::Expert, Size::new(30, 16), 99),
];

#[derive(Clone, Copy)]
pub struct Mode {
    pub size: Size,
    pub mines: usize,
    pub is_fair: bool,
}

impl Mode {
    /// A preset has one key, either way up.
    pub fn key(self) -> String {
        let turned = Size::new(self.size.height, self.size.width);
        let is_turned_preset = PRESETS
            .iter()
            .any(|&(_, size, mines)| size == turned && mines == self.mines);
        let size = if is_turned_preset { turned } else { self.size };
        let kind = if self.is_fair { "" } else { "/random" };
        format!("{size}/{}{kind}", self.mines)
    }

    /// A board too dense to be dealt fairly is dealt at random.
    pub fn id(self) -> String {
        let can_be_fair = self.is_fair && self.mines <= most_fair_mines(self.size);
        let kind = if can_be_fair { "" } else { "&deal=random" };
        format!("mines?size={}&mines={}{kind}", self.size, self.mines)
    }
}
