//! Text from bytes.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// A byte order mark overrules everything. Valid UTF-8 overrules a declaration, which editors
/// leave as it was when they save a file as UTF-8.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) => declared_in_xml(bytes).unwrap_or_else(|| detect(bytes)),
    };
    encoding.decode(bytes).0.into_owned()
}

/// The likeliest encoding of bytes that are not UTF-8.
pub fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// The encoding in `<?xml … encoding="…"?>`, unless it is one of Unicode's.
fn declared_in_xml(bytes: &[u8]) -> Option<&'static Encoding> {
    let after_opening = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = after_opening.split(|&byte| byte == b'>').next()?;
    let (_, onward) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    let label = onward.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes()).filter(|named| named.output_encoding() != UTF_8)
}
