//! Makes the campaign's level file from its table of recipes.

mod recipes;

use super::anneal::Recipe;
use super::layout::Layout;
use crate::grid::Size;
use crate::random::Random;

/// What stands above the levels in the campaign's file.
pub const HEADER: &str = "\
:: To remake this file: cargo run --release --example campaign
:: Each solution has the fewest pushes.

Collection: Fairsquare
";

/// The text of each level as it follows the header, made only when asked for.
pub fn levels() -> impl Iterator<Item = String> {
    recipes::CAMPAIGN.into_iter().zip(1..).map(|(row, number)| {
        let (boxes, width, height, symmetry, effort, thousands, seed) = row;
        let frame = Size::new(width, height);
        let recipe = Recipe {
            layout: Layout {
                frame,
                symmetry,
                boxes,
            },
            effort,
            work: 1000 * thousands,
        };
        let puzzle = recipe.make(&mut Random::new(seed)).puzzle();
        let board = puzzle.board.text();
        let rows: Vec<_> = board.lines().map(str::trim_end).collect();
        let (board, solution) = (rows.join("\n"), puzzle.solution);
        format!("\nLevel {number}\n\n{board}\n\nSolution\n{solution}\n")
    })
}
