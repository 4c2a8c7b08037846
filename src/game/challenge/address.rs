//! A challenge's address, `challenge/<game>/<data>`, and the faults that it can have.

use crate::error::{Error, ErrorKind, Result};
use crate::packing::address::{AddressFormat, Fault};

const FORMAT: AddressFormat = AddressFormat {
    prefix: "challenge/",
    // The first version differs only in that its boards have no labels.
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
