//! A Minesweeper race: the same mines and first dig, against the clock.

use super::Mines;
use super::moves::Move;
use crate::error::Result;
use crate::grid::Cell;
use crate::packing::{Field, Packer, TextContext, Unpacker, garbled};
use crate::racing::Racing;
use crate::rules::Rules;

const KIND: Field = Field::named("kind of move");
const ACROSS: Field = Field::named("columns from the previous move");
const DOWN: Field = Field::named("rows from the previous move");
const OTHER_LAYOUT: Field = Field::named("layout of a first dig that was undone");

const DIG: u32 = 0;
const FLAG: u32 = 1;
const CHORD: u32 = 2;
const START: u32 = 3;

impl Racing for Mines {
    fn race_measures(&self) -> &'static [&'static str] {
        &["timeMs"]
    }

    fn board_option() -> &'static str {
        "layout"
    }

    fn race_id(&self) -> String {
        self.id()
    }

    /// The first dig brings its layout, so the seed is never used.
    fn unlaid_id(&self) -> Option<String> {
        Some(format!("{}&seed=0", self.setup.unseeded_id()))
    }

    /// Players work their way across the board, so a move is told by its way from the last.
    fn pack_move(&self, played: &str, previous: &str, packer: &mut Packer) -> Result<()> {
        let played: Move = played.parse()?;
        let (previous_kind, from) = self.kind_and_cell(previous);
        let to = self.setup.size.cell_at(played.place());
        packer.number(KIND.given(previous_kind), kind_of(&played));
        packer.signed(ACROSS, to.x.wrapping_sub(from.x) as i32);
        packer.signed(DOWN, to.y.wrapping_sub(from.y) as i32);
        if let Move::Start(_, layout) = &played {
            let other_layout = if *layout == self.field.to_hex() {
                ""
            } else {
                layout
            };
            packer.text(OTHER_LAYOUT, TextContext::Nothing, other_layout);
        }
        Ok(())
    }

    fn unpack_move(&self, previous: &str, unpacker: &mut Unpacker) -> Result<String> {
        let (previous_kind, from) = self.kind_and_cell(previous);
        let kind = unpacker.number(KIND.given(previous_kind))?;
        let x = from
            .x
            .wrapping_add_signed(unpacker.signed(ACROSS)? as isize);
        let y = from.y.wrapping_add_signed(unpacker.signed(DOWN)? as isize);
        let size = self.setup.size;
        let cell = Some(Cell::new(x, y)).filter(|&cell| size.contains(cell));
        let place = size.index_of(cell.ok_or_else(garbled)?);
        let played = match kind {
            DIG => Move::Dig(place),
            FLAG => Move::Flag(place),
            CHORD => Move::Chord(place),
            START => match unpacker.text(OTHER_LAYOUT, TextContext::Nothing)? {
                none if none.is_empty() => Move::Start(place, self.field.to_hex()),
                layout => Move::Start(place, layout),
            },
            _ => return Err(garbled()),
        };
        Ok(played.to_string())
    }
}

impl Mines {
    /// Before any move, the first dig stands in for the previous one.
    fn kind_and_cell(&self, previous: &str) -> (u32, Cell) {
        match previous.parse::<Move>() {
            Ok(played) => (kind_of(&played), self.setup.size.cell_at(played.place())),
            Err(_) => (START, self.start.unwrap_or(Cell::new(0, 0))),
        }
    }
}

fn kind_of(played: &Move) -> u32 {
    match played {
        Move::Dig(_) => DIG,
        Move::Flag(_) => FLAG,
        Move::Chord(_) => CHORD,
        Move::Start(..) => START,
    }
}
