//! Run lengths, in boards and solutions: a count repeats the next character or bracketed
//! group, and groups nest. So `2(3lU)` is `lllUlllU`.

use crate::error::{Error, ErrorKind, Result};

const DEEPEST_NESTING: usize = 64;

/// Spells the text out. One that would pass `limit` bytes is refused before it is built.
pub fn expand(text: &str, limit: usize) -> Result<String> {
    let mut expanded = String::with_capacity(measure(text, limit)?);
    let mut open_groups = Vec::new();
    for (count, symbol) in runs(text) {
        let count = count.unwrap_or(1);
        let (start, count) = match symbol {
            '(' => {
                open_groups.push((expanded.len(), count));
                continue;
            }
            ')' => open_groups.pop().unwrap_or_default(),
            _ => {
                expanded.push(symbol);
                (expanded.len() - symbol.len_utf8(), count)
            }
        };
        let unit = start..expanded.len();
        for _ in 1..count {
            expanded.extend_from_within(unit.clone());
        }
    }
    Ok(expanded)
}

/// Checks the text, and gives the length of its expansion.
fn measure(text: &str, limit: usize) -> Result<usize> {
    if text.ends_with(|last: char| last.is_ascii_digit()) {
        return Err(malformed("a count has nothing to repeat"));
    }
    let mut length: usize = 0;
    let mut open_groups = Vec::new();
    for (count, symbol) in runs(text) {
        let (start, count) = match (symbol, count) {
            (_, Some(0)) => return Err(malformed("a count is 0")),
            (')', Some(_)) => return Err(malformed("a count has nothing to repeat")),
            ('(', _) if open_groups.len() == DEEPEST_NESTING => {
                return Err(runaway("brackets nest more than 64 deep".into()));
            }
            ('(', _) => {
                open_groups.push((length, count));
                continue;
            }
            (')', _) => match open_groups.pop() {
                Some((start, _)) if start == length => return Err(malformed("a group is empty")),
                Some(group) => group,
                None => return Err(malformed("a bracket is never opened")),
            },
            _ => {
                length += symbol.len_utf8();
                (length - symbol.len_utf8(), count)
            }
        };
        length = start.saturating_add((length - start).saturating_mul(count.unwrap_or(1)));
        if length > limit {
            return Err(runaway(format!("it comes to over {limit} characters")));
        }
    }
    if !open_groups.is_empty() {
        return Err(malformed("a bracket is never closed"));
    }
    Ok(length)
}

/// Each character that is not a digit, with the count written before it.
fn runs(text: &str) -> impl Iterator<Item = (Option<usize>, char)> {
    let mut count: Option<usize> = None;
    text.chars().filter_map(move |symbol| {
        let Some(digit) = symbol.to_digit(10) else {
            return Some((count.take(), symbol));
        };
        let tens = count.unwrap_or(0).saturating_mul(10);
        count = Some(tens.saturating_add(digit as usize));
        None
    })
}

fn malformed(why: &str) -> Error {
    Error::new(ErrorKind::BadRunLength, format!("bad run length: {why}"))
}

fn runaway(why: String) -> Error {
    Error::new(
        ErrorKind::RunawayRunLength,
        format!("runaway run length: {why}"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(text: &str) -> &'static str {
        expand(text, 1000).unwrap_err().code()
    }

    #[test]
    fn counts_repeat_characters_and_nested_groups() {
        assert_eq!(expand("3#2 .|", 99).unwrap(), "###  .|");
        assert_eq!(expand("2(2(lU)r)(d)", 99).unwrap(), "lUlUrlUlUrd");
        assert_eq!(expand("12箱", 99).unwrap(), "箱".repeat(12));
    }

    #[test]
    fn the_limit_is_exact() {
        assert_eq!(expand("10(100r)", 1000).unwrap().len(), 1000);
        assert_eq!(fault("10(100r)r"), "runaway-run-length");
    }

    #[test]
    fn runaway_counts_and_nesting_are_refused() {
        assert_eq!(fault("99999999999999999999999r"), "runaway-run-length");
        assert_eq!(fault("99(99(99(99(99r))))"), "runaway-run-length");
        assert_eq!(fault(&"(".repeat(100_000)), "runaway-run-length");
    }

    #[test]
    fn malformed_text_is_refused() {
        for text in ["r3", "(r", "r)", "(r3)", "0r", "99999999999()"] {
            assert_eq!(fault(text), "bad-run-length", "{text}");
        }
    }
}
