//! What an id asks for: the size, the mines and the kind of deal.

use super::field::Field;
use crate::error::{Error, Result};
use crate::grid::{Cell, Size};
use crate::options::{Options, bad_option};

pub const LONGEST_SIDE: u32 = 100;
const EASY: Size = Size::new(9, 9);

#[derive(Clone, Copy)]
pub struct Setup {
    pub size: Size,
    pub mines: usize,
    /// Whether a board that needs no guess was asked for.
    pub wants_fair: bool,
    pub seed: u32,
}

impl Setup {
    pub fn unseeded_id(self) -> String {
        format!(
            "mines?size={}&mines={}{}",
            self.size,
            self.mines,
            self.kind_option()
        )
    }

    pub fn kind_option(self) -> &'static str {
        if self.wants_fair { "" } else { "&deal=random" }
    }
}

/// An id, once read. It may fix the first dig, and then the mines too.
pub struct Order {
    pub setup: Setup,
    pub start: Option<Cell>,
    pub field: Option<Field>,
}

impl Order {
    pub fn read(options: &mut Options) -> Result<Self> {
        let size = options.size(1..=LONGEST_SIDE)?.unwrap_or(EASY);
        if size.area() == 1 {
            return Err(bad_option("size must be two cells or more"));
        }
        let last = size.area() as u32 - 1;
        let wants_fair = options.choice("deal", &[("fair", true), ("random", false)])?;
        let wants_fair = wants_fair.unwrap_or(true);
        let start = options.number("start", 0..=last)?;
        let start = start.map(|place| size.cell_at(place as usize));
        let field = options.text("layout");
        let field = field
            .map(|hex| read_layout(size, &hex, start))
            .transpose()?;
        let (mines, seed) = match &field {
            Some(field) => (field.mines(), 0),
            None => {
                let mines = options.number("mines", 1..=last)?;
                let mines = mines.map_or(usual_mines(size), |mines| mines as usize);
                if wants_fair && mines > most_fair_mines(size) {
                    return Err(too_dense(size, mines));
                }
                (mines, options.seed()?)
            }
        };
        let setup = Setup {
            size,
            mines,
            wants_fair,
            seed,
        };
        Ok(Self {
            setup,
            start,
            field,
        })
    }
}

fn read_layout(size: Size, hex: &str, start: Option<Cell>) -> Result<Field> {
    // A link breaks a long layout up with dashes.
    let digits: String = hex.chars().filter(|&sign| sign != '-').collect();
    let field = Field::from_hex(size, &digits).filter(|field| field.mines() > 0);
    let field = field.ok_or_else(|| {
        bad_option("layout must be one hex digit for every four cells, with a mine or more")
    })?;
    match start {
        Some(start) if !field.is_mine(start) => Ok(field),
        _ => Err(bad_option("layout needs a start that is not a mine")),
    }
}

/// The three classic boards, and Medium's density for any other.
fn usual_mines(size: Size) -> usize {
    match (size.width, size.height) {
        (9, 9) => 10,
        (30, 16) | (16, 30) => 99,
        _ => (size.area() * 40 / 256).min(most_fair_mines(size)).max(1),
    }
}

/// The most mines that the fair generator takes on: half the cells outside the first opening,
/// and nearer a third on large boards, where more would take seconds.
pub fn most_fair_mines(size: Size) -> usize {
    // No clue tells apart the two cells of a row that is two cells wide.
    if size.width.min(size.height) == 2 {
        return 0;
    }
    let opening = size.width.min(3) * size.height.min(3);
    ((size.area() - opening) / 2).min(size.area() / 3 + 200)
}

pub fn too_dense(size: Size, mines: usize) -> Error {
    let advice = match most_fair_mines(size).min(mines - 1) {
        0 => "a larger board".into(),
        most => format!("{most} mines or fewer"),
    };
    let cause = format!("mines={mines} on {size} is too dense to deal fairly");
    Error::new(
        "too-dense",
        format!("{cause}: use {advice}, or deal=random"),
    )
}
