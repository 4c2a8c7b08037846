//! The titles and authors that lines of text give.

use super::lines::{COMMENT, Kind, Line, Lines, has_moves};

const TITLE: &[&str] = &["title", "标题"];
const AUTHOR: &[&str] = &["author", "authors", "作者"];
const COLLECTION: &[&str] = &["collection", "set"];
/// Other keys, whose lines are no titles. An unknown one may be, as in `Part 2: Doors`.
#[rustfmt::skip]
const OTHER_KEYS: &[&str] = &[
    "copyright", "date", "date created", "date of last change", "description",
    "difficulty", "e-mail", "email", "homepage", "http", "https", "id", "moves", "optimality",
    "optimizer", "pushes", "solution", "solver", "time", "url", "website",
];

/// The keys that are everyday words, and whose values are numbers.
const MEASURES: &[&str] = &["date", "id", "moves", "pushes", "time"];
const MOVES: &[&str] = &[
    "solution",
    "moves",
    "lurd",
    "snapshot",
    "saved game",
    "答案",
    "解法",
];

/// The value of a `Title:` field.
pub fn title(lines: Lines<'_>) -> Option<&str> {
    value(lines, TITLE)
}

pub fn author(lines: Lines<'_>) -> Option<&str> {
    value(lines, AUTHOR)
}

pub fn has_fields(lines: Lines) -> bool {
    title(lines).is_some() || author(lines).is_some()
}

/// Whether the line is a field that gives a title or an author.
pub fn is_name(line: &Line) -> bool {
    let mut keys = [TITLE, AUTHOR, COLLECTION].into_iter();
    keys.any(|keys| line.value_of(keys).is_some())
}

/// Whether `bare_title` made the title from this line, alone or with another.
pub fn is_part_of(title: &str, line: &Line) -> bool {
    let nickname = title.strip_prefix(line.text).map(str::trim_start);
    nickname.is_some_and(|rest| rest.is_empty() || is_nickname(rest))
        || (is_nickname(line.text) && title.ends_with(line.text))
}

/// A named title, or else the header's first line if that is short enough to be one.
pub fn pack_title(header: Lines<'_>) -> Option<&str> {
    const LONGEST: usize = 80;
    let named = value(header, COLLECTION).or_else(|| title(header));
    let first = first_words(header).filter(|line| is_titlelike(line) && line.text.len() <= LONGEST);
    named.or(first.map(|line| line.text))
}

/// The line that names a level, with any nickname in quotes below it. If the heading
/// `may_be_blurb`, several lines without a number speak of the collection instead.
pub fn bare_title(heading: Lines, may_be_blurb: bool) -> String {
    let Some(chosen) = title_line(heading, may_be_blurb) else {
        return String::new();
    };
    let is_added = |line: &&Line| line.number > chosen.number && is_nickname(line.text);
    match heading.iter().find(is_added) {
        Some(nickname) => format!("{} {}", chosen.text, nickname.text),
        None => chosen.text.into(),
    }
}

/// A heading of one line that looks like a note or like moves, but reads as words, such as
/// `Time: the old enemy`. `is_habit` says that the file gives its other levels such headings.
pub fn lookalike_title(heading: Lines<'_>, is_habit: bool) -> Option<&str> {
    const LONGEST_WORD: usize = 12;
    let [line] = heading else { return None };
    let is_word = |word: &str| word.chars().count() <= LONGEST_WORD;
    let is_words = line.text.contains(' ')
        && line.text.split(' ').all(is_word)
        && !line
            .text
            .contains(|sign: char| sign.is_ascii_digit() || "@/\n".contains(sign));
    let is_name = has_fields(heading) || line.value_of(COLLECTION).is_some();
    let is_likely = is_habit || line.value_of(MEASURES).is_some() || line.field().is_none();
    (is_words && is_likely && !is_name && !line.is_divider()).then_some(line.text)
}

/// Whether this is a label such as `Solution`, `Best solution 12/3` or `Moves:`.
pub fn announces_moves(text: &str) -> bool {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    let start = start.to_ascii_lowercase();
    MOVES.iter().any(|word| start.contains(word))
}

/// A field whose value may look like moves and is not, as in `Solver: Rudd`.
pub fn is_note_on_moves(line: &Line) -> bool {
    let is_known = !is_titlelike(line) && !line.is_divider();
    is_known && line.field().is_some_and(|(key, _)| !announces_moves(key))
}

fn title_line(heading: Lines<'_>, may_be_blurb: bool) -> Option<&Line<'_>> {
    // `Dull` or `L2` may be a title; more than that is an unfinished game.
    const LONGEST_LOOKALIKE: usize = 12;
    let ending = heading.last()?.text;
    if has_moves(ending) && (heading.len() > 1 || ending.len() > LONGEST_LOOKALIKE) {
        return None;
    }
    let mut titles = heading.iter().filter(|line| is_titlelike(line));
    let number = titles
        .clone()
        .find(|line| line.text.chars().all(|sign| sign.is_ascii_digit()));
    let numbered = number.or_else(|| titles.clone().find(|line| is_numbered(line.text)));
    if numbered.is_some() {
        return numbered;
    }
    let first = titles.next()?;
    match titles.rfind(|line| !is_nickname(line.text) && !line.text.starts_with("by ")) {
        Some(_) if may_be_blurb => None,
        Some(last) if first.kind != Kind::Remark => Some(last),
        _ => Some(first),
    }
}

fn is_nickname(text: &str) -> bool {
    matches!(text.as_bytes(), [b'\'', _, .., b'\''])
}

/// Such as `Level 12` or `screen.01`, but not `June 2004`.
fn is_numbered(text: &str) -> bool {
    let digits = text.bytes().rev().take_while(u8::is_ascii_digit).count();
    (1..=3).contains(&digits) && text.split(' ').count() <= 2
}

fn value<'a>(lines: Lines<'a>, keys: &[&str]) -> Option<&'a str> {
    lines.iter().find_map(|line| line.value_of(keys))
}

pub fn is_titlelike(line: &Line) -> bool {
    let keys = [TITLE, AUTHOR, COLLECTION, COMMENT, OTHER_KEYS];
    !line.is_divider() && keys.iter().all(|keys| line.value_of(keys).is_none())
}

pub fn first_words(lines: Lines<'_>) -> Option<&Line<'_>> {
    lines.iter().find(|line| !line.is_divider())
}
