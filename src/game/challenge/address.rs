//! A challenge's address, `challenge/<game>/<data>`, in characters that chat apps keep.
//!
//! The data is a version, the packed bytes and a checksum, all in base 62.

use crate::error::{Error, ErrorKind, Result};

const PREFIX: &str = "challenge/";
const VERSION: char = '2';
/// The first version differs only in that its boards have no labels.
const READABLE_VERSIONS: [char; 2] = ['1', VERSION];
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;
/// Eight bytes are written as this many digits.
const BLOCK_DIGITS: usize = 11;
const CHECKSUM_DIGITS: usize = 6;
/// iMessage splits a link at a run of about 300 letters and digits.
const LONGEST_RUN: usize = 250;
const RUN_BREAK: char = '-';
const LONGEST_ADDRESS: usize = 32_000;

pub fn write(game: &str, bytes: &[u8]) -> String {
    let mut data = String::from(VERSION);
    for block in bytes.chunks(size_of::<u64>()) {
        let number = block
            .iter()
            .rfold(0, |high, &byte| high << 8 | u64::from(byte));
        data.extend(digits_of(number).take(BLOCK_DIGITS));
    }
    // The lowest digit comes first, so zeros at the end say nothing.
    data.truncate(data.trim_end_matches('0').len());
    data += &checksum(game, &data);

    let mut address = format!("{PREFIX}{game}/");
    for (place, digit) in data.chars().enumerate() {
        if place > 0 && place % LONGEST_RUN == 0 {
            address.push(RUN_BREAK);
        }
        address.push(digit);
    }
    address
}

/// The game's name and the packed bytes.
pub fn read(address: &str) -> Result<(&str, Vec<u8>)> {
    if address.len() > LONGEST_ADDRESS {
        let message = "a challenge may have 32,000 characters at most";
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    let cut = || damaged("it was cut short or altered");
    let named = address.strip_prefix(PREFIX).ok_or_else(cut)?;
    let (game, broken) = named.split_once('/').ok_or_else(cut)?;
    let whole = broken.replace(RUN_BREAK, "");
    let data_length = whole.len().saturating_sub(CHECKSUM_DIGITS);
    let (data, claimed) = whole.split_at_checked(data_length).ok_or_else(cut)?;
    if claimed != checksum(game, data) {
        return Err(cut());
    }
    let digits = data.strip_prefix(READABLE_VERSIONS).ok_or_else(newer)?;
    let mut bytes = Vec::new();
    for block in digits.as_bytes().chunks(BLOCK_DIGITS) {
        bytes.extend(number_of(block).ok_or_else(cut)?.to_le_bytes());
    }
    Ok((game, bytes))
}

pub fn damaged(why: &str) -> Error {
    Error::new(
        ErrorKind::DamagedChallenge,
        format!("the challenge is damaged: {why}"),
    )
}

pub fn newer() -> Error {
    Error::new(
        ErrorKind::NewerChallenge,
        "the challenge is from a newer release",
    )
}

/// FNV-1a, which changes whenever a single character does.
fn checksum(game: &str, data: &str) -> String {
    let stir = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = game.bytes().chain(data.bytes()).fold(0x811c_9dc5, stir);
    digits_of(hash.into()).take(CHECKSUM_DIGITS).collect()
}

/// Lowest first, and then zeros without end.
fn digits_of(number: u64) -> impl Iterator<Item = char> {
    let quotients = std::iter::successors(Some(number), |number| Some(number / BASE));
    quotients.map(|quotient| DIGITS[(quotient % BASE) as usize].into())
}

fn number_of(digits: &[u8]) -> Option<u64> {
    digits.iter().try_rfold(0_u64, |high, digit| {
        let value = DIGITS.iter().position(|known| known == digit)?;
        high.checked_mul(BASE)?.checked_add(value as u64)
    })
}
