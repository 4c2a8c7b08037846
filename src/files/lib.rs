//! Turns a file's bytes into text, whatever its encoding, and unpacks it if it is a zip.
//!
//! It is a crate of its own so that it can be a wasm of its own. The tables of encodings are
//! large, and the page downloads them only when a file is opened.

mod archive;
mod encoding;
#[cfg(feature = "exports")]
mod exports;

use std::fmt;

const LARGEST_FILE: usize = 16 << 20;

const ZIP_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
/// RAR, 7z and gzip.
const OTHER_ARCHIVE_SIGNATURES: [&[u8]; 3] = [b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b"];

/// A file as text.
#[cfg_attr(feature = "exports", derive(serde::Serialize))]
pub struct TextFile {
    /// Its path within a zip. Empty for a file that came by itself.
    pub name: String,
    pub text: String,
}

/// Why a file was refused.
#[derive(Debug, Clone, Copy)]
pub enum Refusal {
    TooLarge,
    TooLargeUnpacked,
    /// An archive of another kind, or a zip where one file was wanted.
    Archive,
    DamagedZip,
}

impl Refusal {
    pub fn is_for_size(self) -> bool {
        matches!(self, Self::TooLarge | Self::TooLargeUnpacked)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::TooLarge => "the file is too large: the limit is 16 MB",
            Self::TooLargeUnpacked => {
                "the zip is too large: the limit is 16 MB and 10,000 files once unpacked"
            }
            Self::Archive => "the file is an archive, so unpack it first",
            Self::DamagedZip => {
                "the zip is damaged, locked or packed by a rare method, so unpack it first"
            }
        })
    }
}

/// The file itself, or what it holds if it is a zip, in the order of their names.
pub fn text_files_in(file: &[u8]) -> Result<Vec<TextFile>, Refusal> {
    check_size(file.len())?;
    if starts_with_any(file, &ZIP_SIGNATURES) {
        return archive::unzip(file);
    }
    let (name, text) = (String::new(), text_of(file)?);
    Ok(vec![TextFile { name, text }])
}

/// The text of a file that is no archive.
pub fn text_of(file: &[u8]) -> Result<String, Refusal> {
    check_size(file.len())?;
    if starts_with_any(file, &ZIP_SIGNATURES) || starts_with_any(file, &OTHER_ARCHIVE_SIGNATURES) {
        return Err(Refusal::Archive);
    }
    Ok(encoding::decode(file))
}

fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > LARGEST_FILE {
        return Err(Refusal::TooLarge);
    }
    Ok(())
}

fn starts_with_any(file: &[u8], signatures: &[&[u8]]) -> bool {
    signatures.iter().any(|start| file.starts_with(start))
}
