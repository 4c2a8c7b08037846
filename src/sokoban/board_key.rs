//! The key under which progress on a board is stored, wherever the board came from.

use crate::board_key::key_of;

/// The key of XSB text, blind to the space around the board. It is stored, so never changes.
pub fn board_key(board: &str) -> String {
    let rows = || board.split('\n').map(str::trim_ascii_end);
    let indent_of = |row: &str| row.len() - row.trim_ascii_start().len();
    let drawn_rows = rows().filter(|row| !row.is_empty());
    let indent = drawn_rows.map(indent_of).min().unwrap_or(0);
    let mut unindented = String::new();
    for row in rows().skip_while(|row| row.is_empty()) {
        unindented.push_str(row.get(indent..).unwrap_or(""));
        unindented.push('\n');
    }
    key_of(unindented.trim_ascii_end())
}

/// The key of a pack, from its boards' keys in any order.
pub fn pack_key(board_keys: &[String]) -> String {
    let mut sorted = board_keys.to_vec();
    sorted.sort_unstable();
    board_key(&sorted.join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_those_that_players_have_stored() {
        let key = board_key("#####\n#@$.#\n#####");
        assert_eq!(key, "r9lqmy-ivhjrc");
        assert_eq!(board_key("\n  #####  \n  #@$.#\n  #####\n \n"), key);
        assert_eq!(pack_key(&["z-1".into(), key]), "1bqqgva-eobff0");
    }
}
