//! The comments of a text collection: its words that are not a title, an author or moves.

use super::lines::{self, COMMENT, Line, Lines};
use super::{names, solutions};

/// The comment in these lines. The lines that gave one of the `titles` are left out.
pub fn read(lines: Lines, titles: &[&str]) -> String {
    let mut comment = String::new();
    for (index, line) in lines.iter().enumerate() {
        let is_title = || titles.iter().any(|title| names::is_part_of(title, line));
        let words = match marked_words(line) {
            Some(words) => words,
            None if line.is_divider() => "",
            None if names::is_name(line) || is_title() => continue,
            None if solutions::starts_with_solution(&lines[index..]) => continue,
            None => line.text,
        };
        if !words.is_empty() || !comment.ends_with("\n\n") {
            comment.extend([words, "\n"]);
        }
    }
    tidy(&comment)
}

/// Only the `Comment:` lines and blocks, for text that otherwise describes solutions.
pub fn read_marked(lines: Lines) -> String {
    let marked: Vec<_> = lines.iter().filter_map(marked_words).collect();
    tidy(&marked.join("\n"))
}

/// Adds a comment to another, on a line of its own.
pub fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push('\n');
    }
    comment.push_str(more);
}

/// Without space at the end of a line, or blank lines at either end.
pub fn tidy(comment: &str) -> String {
    let lines: Vec<_> = comment.lines().map(str::trim_end).collect();
    lines.join("\n").trim_matches('\n').into()
}

/// The comment as a SOK block. One that would not read back as a block, such as a titled
/// diagram, gets a `Comment:` on every line.
pub fn write(comment: &str) -> String {
    let comment = tidy(comment);
    if comment.is_empty() {
        return comment;
    }
    let block = format!("Comment:\n{comment}\nComment-End:");
    let mended = lines::mended(&block);
    match lines::split(&mended).as_slice() {
        whole @ [_] if read_marked(whole) == comment => block + "\n",
        _ => (comment.lines().flat_map(|line| ["Comment: ", line, "\n"])).collect(),
    }
}

/// The words of a `Comment:` line, or of a block without the line that ends it.
fn marked_words<'a>(line: &Line<'a>) -> Option<&'a str> {
    line.value_of(COMMENT)?;
    let (_, words) = line.text.split_once(lines::COLONS)?;
    let words = words.rsplit_once('\n').map_or(words, |(inside, _)| inside);
    let words = words.trim_start_matches([' ', '\t']);
    Some(words.strip_prefix('\n').unwrap_or(words))
}
