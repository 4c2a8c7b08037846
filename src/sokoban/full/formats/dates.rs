//! The date or time that some programs write just before a solution's moves.

use super::lines::is_move_text;

const JOINTS: [char; 4] = ['-', '/', '.', ':'];

/// What follows the date in a line such as `Solution 2027-01-01 10:00:00rRR`, as far as it could
/// be moves. The date's last digits would otherwise pass for a run length.
pub fn after_date(line: &str) -> Option<&str> {
    let is_move_sign = |sign: char| is_move_text(sign.encode_utf8(&mut [0; 4]));
    let label = line.trim_end_matches(is_move_sign);
    let mut words = line.split(|sign: char| !sign.is_ascii_digit() && !JOINTS.contains(&sign));
    if !words.any(is_date_or_time) {
        return None;
    }
    let rest = &line[label.len()..];
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let digits_of_date = match label.as_bytes() {
        [.., b'0'..=b'9', b':'] if digits >= 2 => 2,
        [.., b'0'..=b'9', b'-' | b'/' | b'.' | b'T'] => digits,
        _ => 0,
    };
    Some(rest[digits_of_date..].trim_start_matches([' ', '\t', ')']))
}

/// Three numbers or more, such as `2027-01-01`, `1/2/27` or `10:00:00`.
fn is_date_or_time(word: &str) -> bool {
    word.split(JOINTS).filter(|part| !part.is_empty()).count() >= 3
}
