//! The built-in pictures. Ids and saves hold their names, so none may ever change.

/// In the gallery's order: four sets of four.
#[rustfmt::skip]
pub const PICTURES: [&str; 16] = [
    "lake", "balloons", "desert", "farm",
    "reef", "island", "polar", "pond",
    "town", "city", "fair", "lanterns",
    "space", "castle", "robots", "dinosaurs",
];
