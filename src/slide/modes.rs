//! A mode is a size and a kind of shuffle. Its key is `4x4`, `4x4-gentle`, `4x4-relay` or `4x4-typed`.

use super::deal::Shuffle;
use crate::grid::Size;

/// A typed board may be one move from solved, so it is kept apart from the shuffles.
pub fn key(size: Size, shuffle: Option<Shuffle>, is_relay: bool) -> String {
    let kind = match shuffle {
        _ if is_relay => "-relay",
        Some(Shuffle::Full) => "",
        Some(Shuffle::Gentle) => "-gentle",
        None => "-typed",
    };
    format!("{size}{kind}")
}

/// A fresh deal in the mode with this key. A typed board is followed by a full shuffle.
pub fn id(key: &str) -> String {
    let (size, kind) = key.split_once('-').unwrap_or((key, ""));
    let option = match kind {
        "gentle" => "&shuffle=gentle",
        "relay" => "&relay=1",
        _ => "",
    };
    format!("slide?size={size}{option}")
}
