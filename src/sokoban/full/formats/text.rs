//! The many kinds of line end and space, made one.

pub fn plain(text: &str) -> String {
    // UTF-16 with no byte order mark arrives as it is, and its ASCII reads well without the zeros.
    let text = text.replace('\0', "");
    let mut plain = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        // CR CR LF is what a second conversion to Windows line ends leaves.
        let is_before_feed =
            || matches!(text.as_bytes()[at + 1..], [b'\n', ..] | [b'\r', b'\n', ..]);
        match character {
            '\r' if is_before_feed() => {}
            '\r' | '\n' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\t' => plain.push('\t'),
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => plain.push(' '),
            '\u{200b}' | '\u{feff}' => {}
            _ if character.is_control() => {}
            _ => plain.push(character),
        }
    }
    plain
}

/// A title or a name as every format can hold it.
pub fn one_line(text: &str) -> String {
    let kept = text.chars().filter_map(|character| match character {
        '\u{200b}' | '\u{feff}' => None,
        '\u{3000}' => Some(character),
        _ if character.is_whitespace() || character.is_control() => Some(' '),
        _ => Some(character),
    });
    kept.collect::<String>().trim().into()
}
