//! Where a link ends, among the words and signs of the message around it.

use std::collections::BTreeSet;

use percent_encoding::percent_decode_str;

use super::link::{self, Link};
use super::many_boards;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;

/// Signs that close a sentence, a quotation or markup. `-` and `_` may end a replay.
const CLOSING_SIGNS: &str = ".,;:!?\"'`)]}>*~…”’";

/// The address that the one link or id in the text opens: an id, or one of the page's
/// screens. `None` if there is neither link nor id.
pub fn read_link(text: &str) -> Result<Option<String>> {
    let Some(first) = link::find_all(text).next() else {
        return Ok(None);
    };
    let address_of =
        |link: Link| up_to_closing_sign(&link::restored(first_word(link.onward))).to_owned();
    let addresses: BTreeSet<String> = link::find_all(text).map(address_of).collect();
    if addresses.len() > 1 {
        return Err(many_boards(addresses.len()));
    }
    // What `Game::new` takes as it stands is never altered.
    if first.is_bare && first.onward.trim_end() == text.trim() && Game::new(text.trim()).is_ok() {
        return Ok(Some(text.trim().into()));
    }
    address_in(&first).map(Some)
}

/// The first reading that is whole and opens. If none does, the first says what is wrong.
fn address_in(link: &Link) -> Result<String> {
    let line = link.onward.lines().next().unwrap_or_default().trim_end();
    let word = first_word(line);
    // Only a board has spaces in it, and only one that was typed or unescaped.
    let has_spaces = link.is_bare && word.contains("board=") && !word.contains('%');
    let spans = if has_spaces {
        [line, word]
    } else {
        [word, line]
    };
    let spans = spans.map(link::restored);

    let is_whole = |reading: &&str| {
        link.length
            .is_none_or(|length| length_of(reading) >= length)
    };
    // What was added after a title would pass for part of it, so the stated length goes first.
    let as_sent = link.length.and_then(|length| first_part(&spans[0], length));
    let is_cut = !is_whole(&without_closing_signs(&spans[0]));
    let mut readings: Vec<&str> = as_sent.filter(|_| !is_cut).into_iter().collect();
    for span in &spans {
        let trimmed = [up_to_closing_sign(span), without_closing_signs(span)];
        readings.extend(trimmed.into_iter().filter(is_whole));
    }
    let unwrapped = link
        .length
        .map(|length| link::restored(&unwrapped(link.onward, length)));
    for span in spans.iter().chain(&unwrapped) {
        readings.extend(link.length.and_then(|length| first_part(span, length)));
    }

    let mut tried = BTreeSet::new();
    let mut fault = is_cut.then(cut_short);
    for reading in readings
        .into_iter()
        .filter(|&reading| tried.insert(reading))
    {
        match check(reading) {
            Ok(()) => return Ok(reading.into()),
            Err(error) => fault = fault.or(Some(error)),
        }
    }
    Err(fault.unwrap_or_else(cut_short))
}

fn check(address: &str) -> Result<()> {
    if link::is_screen(address) {
        return Ok(());
    }
    Game::new(address).map(drop)
}

fn first_word(text: &str) -> &str {
    text.split(char::is_whitespace).next().unwrap_or_default()
}

fn without_closing_signs(text: &str) -> &str {
    text.trim_end_matches(|sign| CLOSING_SIGNS.contains(sign) || is_wide_punctuation(sign))
}

/// Markup and Chinese go straight on after a link, with no space.
fn up_to_closing_sign(text: &str) -> &str {
    let mut parts = text.split(|sign: char| "\"<>)]".contains(sign) || !sign.is_ascii());
    without_closing_signs(parts.next().unwrap_or_default())
}

fn is_wide_punctuation(sign: char) -> bool {
    !sign.is_ascii() && !sign.is_alphanumeric()
}

/// Mail breaks a long link into lines.
fn unwrapped(text: &str, length: usize) -> String {
    let mut joined = String::new();
    let mut counted = 0;
    for word in text.split_whitespace().filter(|&word| word != ">") {
        joined.push_str(word);
        counted += word.len() as isize - 2 * word.matches('%').count() as isize;
        if counted >= length as isize {
            break;
        }
    }
    joined
}

/// An escape counts as one, since apps that pass links on may add or undo some.
fn length_of(address: &str) -> usize {
    percent_decode_str(address).count()
}

/// Exactly as much as was sent, unless that would end within a word.
fn first_part(address: &str, length: usize) -> Option<&str> {
    let mut end = 0;
    for _ in 0..length {
        end += match address.as_bytes().get(end..)? {
            [b'%', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => 3,
            _ => 1,
        };
    }
    let (part, rest) = address.split_at_checked(end)?;
    (!rest.starts_with(|next: char| next.is_ascii_alphanumeric())).then_some(part)
}

fn cut_short() -> Error {
    Error::new(
        ErrorKind::CutLink,
        "the link was cut short: ask for it again",
    )
}
