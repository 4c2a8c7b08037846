//! The text files in a zip.

use std::io::{Cursor, Read};

use encoding_rs::Encoding;
use zip::ZipArchive;
use zip::read::ZipFileEntry;
use zip::result::ZipError;

use crate::encoding::{decode, detect};
use crate::{LARGEST_FILE, Refusal, TextFile};

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

const MOST_FILES: usize = 10_000;
#[rustfmt::skip]
const NOT_TEXT: &[&str] = &[
    "bmp", "class", "db", "dll", "doc", "docx", "exe", "gif", "ico", "jar", "jpeg", "jpg", "mp3",
    "ogg", "pdf", "png", "wav", "webp", "zip",
];

impl From<ZipError> for Refusal {
    fn from(_: ZipError) -> Self {
        Self::DamagedZip
    }
}

pub fn unzip(bytes: &[u8]) -> Result<Vec<TextFile>, Refusal> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    check_directory(&zip, bytes)?;
    let mut wanted: Vec<_> = names_in(&zip)?.into_iter().enumerate().collect();
    wanted.retain(|(_, name)| may_be_text(name));
    if wanted.len() > MOST_FILES {
        return Err(Refusal::TooLargeUnpacked);
    }
    wanted.sort_by_cached_key(|(_, name)| sort_key(name));

    let mut files = Vec::new();
    let mut room = LARGEST_FILE;
    for (index, name) in wanted {
        // Sizes are counted as they unpack, since a header can lie. The CRC is checked at the end.
        let mut contents = Vec::new();
        let mut file = zip.by_index(index)?.take(room as u64 + 1);
        let size = file.read_to_end(&mut contents).map_err(ZipError::Io)?;
        room = room.checked_sub(size).ok_or(Refusal::TooLargeUnpacked)?;
        let text = decode(&contents);
        files.push(TextFile { name, text });
    }
    Ok(files)
}

/// No CRC covers the zip's list of files, where damage would drop a file or rename it. So every
/// entry of the list must have been read, and must give the name that its file's own header does.
fn check_directory(zip: &Zip, bytes: &[u8]) -> Result<(), Refusal> {
    let from = |start: u64| bytes.get(start as usize..).unwrap_or_default();
    let signatures = from(zip.central_directory_start()).windows(4);
    let mut is_sound = signatures.filter(|four| four == b"PK\x01\x02").count() == zip.len();
    for entry in entries_of(zip)? {
        let listed_name = name_in_header(from(entry.central_header_start()), 28, 46);
        is_sound &= listed_name == name_in_header(from(entry.header_start()), 26, 30);
    }
    is_sound.then_some(()).ok_or(Refusal::DamagedZip)
}

fn name_in_header(header: &[u8], length_at: usize, name_at: usize) -> Option<&[u8]> {
    let length = u16::from_le_bytes(*header.get(length_at..)?.first_chunk()?);
    header.get(name_at..name_at + usize::from(length))
}

fn entries_of<'a>(zip: &'a Zip) -> Result<Vec<ZipFileEntry<'a>>, ZipError> {
    let indices = 0..zip.len();
    indices.map(|index| zip.by_index_data(index)).collect()
}

/// Names that are not UTF-8 are in the code page of the computer that made the zip.
fn names_in(zip: &Zip) -> Result<Vec<String>, ZipError> {
    let entries = entries_of(zip)?;
    let is_legacy = |name: &&[u8]| str::from_utf8(name).is_err();
    let raw_names = entries.iter().map(ZipFileEntry::name_raw);
    let code_page = code_page_of(&raw_names.filter(is_legacy).collect::<Vec<_>>().join(&b'\n'));
    let name_of = |entry: &ZipFileEntry| match (str::from_utf8(entry.name_raw()), code_page) {
        (Ok(name), _) => Ok(name.into()),
        (_, Some(code_page)) => Ok(code_page.decode(entry.name_raw()).0.into_owned()),
        (_, None) => Ok(entry.name()?.into_owned()),
    };
    entries.iter().map(name_of).collect()
}

/// `None` for zip's own default, code page 437, which the detector does not know. Its accented
/// letters stand among plain ones, where other scripts make longer runs.
fn code_page_of(names: &[u8]) -> Option<&'static Encoding> {
    let is_letter_of_437 = |byte: &u8| matches!(byte, 0x80..=0xa5 | 0xe1);
    let mut runs = names.split(u8::is_ascii);
    let is_437 = runs.all(|run| run.len() <= 2 && run.iter().all(is_letter_of_437));
    (!is_437).then(|| detect(names))
}

/// Folders, hidden files, pictures and programs are passed over.
fn may_be_text(path: &str) -> bool {
    let is_hidden =
        |part: &str| part == "__MACOSX" || (part.starts_with('.') && !"..".contains(part));
    let extension = path.rsplit_once('.').map_or("", |(_, ending)| ending);
    !path.ends_with('/')
        && !path.split('/').any(is_hidden)
        && !NOT_TEXT.contains(&extension.to_ascii_lowercase().as_str())
}

/// Ignores case, and puts `2` before `10` by giving each number its length first.
fn sort_key(path: &str) -> Vec<u8> {
    let path = path.to_ascii_lowercase().into_bytes();
    let mut key = Vec::new();
    for run in path.chunk_by(|first, second| first.is_ascii_digit() && second.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([b'0', digits.len().min(255) as u8]);
            key.extend(digits);
        } else {
            key.extend(run);
        }
    }
    key
}
