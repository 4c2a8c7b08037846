//! What a painter needs of a sliding puzzle.

use serde::Serialize;

use super::Slide;
use super::advice::RouteLength;
use super::picture_options::PictureOptions;
use crate::grid::Size;
use crate::viewing::Viewing;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SlideView {
    width: usize,
    height: usize,
    /// Row by row, with 0 for the gap. Tile n belongs at place n - 1.
    tiles: Vec<u8>,
    /// From the top. The last two are finished together.
    finished_rows: usize,
    /// One for each tile moved, as par counts them.
    moves: usize,
    /// One for each straight stretch.
    slides: usize,
    /// Which board of a relay this is, from 0, and how many there are.
    stage: usize,
    stages: usize,
    par: Option<RouteLength>,
    /// What is left of the route that hints follow, while the player is on it.
    remaining: Option<RouteLength>,
    picture_options: PictureOptions,
}

impl Viewing for Slide {
    fn size(&self) -> Size {
        self.board().size()
    }

    fn view(&self) -> impl Serialize {
        let board = self.board();
        SlideView {
            width: board.size().width,
            height: board.size().height,
            tiles: board.tiles().to_vec(),
            finished_rows: board.finished_rows(),
            moves: self.tile_moves(),
            slides: self.slides(),
            stage: self.stage(),
            stages: self.dealt_boards().len(),
            par: self.advice().par(),
            remaining: self.advice().remaining(),
            picture_options: self.picture_options().clone(),
        }
    }
}
