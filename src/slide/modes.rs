//! A mode is a size and a kind of shuffle. Its key is `4x4`, `4x4-gentle` or `4x4-typed`.

use super::deal::Shuffle;
use crate::grid::Size;

/// A typed board may be one move from solved, so it is kept apart from the shuffles.
pub fn key(size: Size, shuffle: Option<Shuffle>) -> String {
    let kind = match shuffle {
        Some(Shuffle::Full) => "",
        Some(Shuffle::Gentle) => "-gentle",
        None => "-typed",
    };
    format!("{size}{kind}")
}

/// A fresh deal in the mode with this key. A typed board is followed by a full shuffle.
pub fn id(key: &str) -> String {
    match key.split_once('-').unwrap_or((key, "")) {
        (size, "gentle") => format!("slide?size={size}&shuffle=gentle"),
        (size, _) => format!("slide?size={size}"),
    }
}
