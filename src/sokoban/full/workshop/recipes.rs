//! The recipe and seed of levels 1 to 60. They were picked from many more for looks
//! and variety, and after the six lessons they stand in order of effort.

use crate::sokoban::generator::layout::Symmetry::{self, Diagonal, Free, HalfTurn, Mirror};

/// Boxes, the frame's width and height, symmetry, effort, thousands of positions, seed.
type Row = (i32, usize, usize, Symmetry, u16, usize, u32);

pub const CAMPAIGN: [Row; 60] = [
    // Levels 1 to 10
    (2, 5, 4, Mirror, 14, 1, 40),
    (1, 5, 4, Free, 11, 1, 149),
    (2, 6, 4, Free, 20, 1, 36),
    (1, 6, 4, Free, 16, 2, 20),
    (2, 6, 4, Free, 20, 1, 859),
    (2, 5, 5, Mirror, 26, 4, 136),
    (3, 6, 6, Diagonal, 25, 100, 109),
    (2, 8, 8, HalfTurn, 29, 100, 311),
    (2, 7, 7, Mirror, 34, 100, 213),
    (3, 7, 7, Mirror, 37, 100, 214),
    // Levels 11 to 20
    (2, 5, 6, Mirror, 40, 400, 515),
    (3, 5, 8, Mirror, 40, 400, 315),
    (3, 7, 5, HalfTurn, 43, 400, 216),
    (3, 7, 7, Mirror, 46, 400, 417),
    (2, 8, 8, Free, 46, 400, 717),
    (3, 6, 6, Free, 53, 400, 19),
    (2, 8, 5, HalfTurn, 60, 400, 221),
    (3, 8, 7, Free, 64, 400, 422),
    (3, 7, 7, Diagonal, 64, 400, 222),
    (4, 5, 8, Mirror, 67, 1500, 523),
    // Levels 21 to 30
    (4, 8, 7, Mirror, 71, 1500, 224),
    (5, 7, 7, Mirror, 95, 1500, 230),
    (3, 6, 7, Free, 71, 1500, 24),
    (4, 8, 7, Mirror, 79, 1500, 426),
    (3, 7, 6, Mirror, 100, 4000, 731),
    (4, 6, 7, HalfTurn, 83, 1500, 27),
    (4, 8, 6, Free, 87, 1500, 228),
    (4, 8, 5, Mirror, 91, 1500, 629),
    (5, 7, 7, HalfTurn, 95, 1500, 30),
    (4, 6, 7, Mirror, 239, 18000, 59),
    // Levels 31 to 40
    (4, 7, 7, Free, 104, 4000, 132),
    (5, 7, 7, Diagonal, 108, 4000, 33),
    (4, 7, 6, HalfTurn, 113, 4000, 234),
    (4, 8, 7, Mirror, 113, 4000, 334),
    (5, 7, 7, Diagonal, 117, 4000, 535),
    (6, 7, 8, Free, 126, 4000, 637),
    (4, 7, 7, Mirror, 228, 18000, 457),
    (4, 8, 6, Free, 131, 4000, 38),
    (5, 7, 7, HalfTurn, 160, 9000, 544),
    (6, 6, 8, Mirror, 175, 9000, 247),
    // Levels 41 to 50
    (6, 8, 8, Diagonal, 180, 18000, 548),
    (6, 7, 7, Mirror, 150, 9000, 542),
    (4, 8, 7, Free, 155, 9000, 143),
    (5, 7, 7, Diagonal, 165, 9000, 445),
    (4, 7, 8, Mirror, 170, 9000, 646),
    (4, 6, 8, Free, 170, 9000, 346),
    (6, 7, 7, Free, 175, 9000, 547),
    (6, 8, 7, Mirror, 191, 18000, 450),
    (5, 7, 7, Free, 185, 18000, 249),
    (5, 8, 8, Diagonal, 212, 18000, 554),
    // Levels 51 to 60
    (5, 8, 8, Diagonal, 228, 18000, 757),
    (5, 7, 8, Mirror, 245, 18000, 560),
    (4, 8, 8, Free, 245, 18000, 360),
    (5, 8, 8, Diagonal, 245, 18000, 760),
    (5, 7, 8, Mirror, 207, 18000, 153),
    (4, 7, 6, Free, 245, 18000, 160),
    (6, 7, 7, Free, 228, 18000, 357),
    (6, 7, 7, Mirror, 217, 18000, 255),
    (6, 8, 8, Free, 223, 18000, 656),
    (6, 8, 6, Free, 228, 18000, 557),
];
