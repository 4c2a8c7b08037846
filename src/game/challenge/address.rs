//! A challenge's address, `challenge/<game>/<data>`, and the faults that it can have.

use crate::error::{Error, ErrorKind, Result};
use crate::packing::address::{AddressFormat, Fault};

const FORMAT: AddressFormat = AddressFormat {
    prefix: "challenge/",
    // The first version differs only in that its boards have no labels, and its runs no ids.
    versions: &['2', '1'],
    longest: 32_000,
};

pub fn write(game: &str, bytes: &[u8]) -> String {
    FORMAT.write(game, bytes)
}

/// The game's name and the packed bytes.
pub fn read(address: &str) -> Result<(&str, Vec<u8>)> {
    FORMAT.read(address).map_err(|fault| match fault {
        Fault::TooLong => Error::new(
            ErrorKind::TooLarge,
            "a challenge may have 32,000 characters at most",
        ),
        Fault::Altered => damaged("it was cut short or altered"),
        Fault::Newer => newer(),
    })
}

/// Whether the runs at an address that `read` has taken say who ran them.
pub fn has_ids(address: &str) -> bool {
    let data = address.rsplit('/').next().unwrap_or_default();
    !data.trim_start_matches('-').starts_with('1')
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
