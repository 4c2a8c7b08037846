use std::io::{Cursor, Write};

use encoding_rs::{BIG5, GBK, IBM866, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

fn zip_of(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn read_all(files: &[(&str, &str)]) -> Result<Pack> {
    try_read(zip_of(files))
}

/// A zip of one level, whose name is these bytes and is not flagged as UTF-8.
fn zip_with_name(name: &[u8]) -> Vec<u8> {
    let stand_in = "?".repeat(name.len());
    let mut zip = zip_of(&[(&format!("{stand_in}.xsb"), SMALL)]);
    for start in 0..zip.len() {
        if zip[start..].starts_with(format!("{stand_in}.xsb").as_bytes()) {
            zip[start..start + name.len()].copy_from_slice(name);
        }
    }
    zip
}

#[test]
fn files_are_read_in_the_order_of_their_names_each_in_its_own_encoding() {
    let titled = |title| format!("{SMALL}\nTitle: {title}\n").into_bytes();
    let russian = format!("{SMALL}\nTitle: Первая комната\n");
    let files = [
        ("set/10.xsb", WINDOWS_1251.encode(&russian).0.into_owned()),
        ("Set/02.xsb", titled("推箱子")),
        ("readme.txt", b"Have fun".into()),
        ("set/2.PNG", titled("A picture")),
        ("set/.3.xsb", titled("A hidden file")),
        ("__MACOSX/set/2.xsb", titled("A resource fork")),
    ];
    assert_eq!(titles(zip_of(&files)), ["推箱子", "Первая комната"]);
}

#[test]
fn a_name_may_be_in_the_code_page_of_the_computer_that_packed_it() {
    for (encoding, name) in [
        (UTF_8, "仓库 Café"),
        (GBK, "仓库里的第一关"),
        (BIG5, "倉庫裡的第一關"),
        (SHIFT_JIS, "はじめの部屋"),
        (IBM866, "Первая комната"),
        (WINDOWS_1252, "Café"),
    ] {
        assert_eq!(titles(zip_with_name(&encoding.encode(name).0)), [name]);
    }
    for (code_page_437, name) in [
        (&b"Caf\x82"[..], "Café"),
        (b"Gr\x94\xe1e", "Größe"),
        (b"M\x81ller", "Müller"),
        (b"Fran\x87ois", "François"),
        (b"Ni\xa4o", "Niño"),
        (b"\x90l\x8ave", "Élève"),
    ] {
        assert_eq!(titles(zip_with_name(code_page_437)), [name]);
    }
}

#[test]
fn no_damaged_bit_and_no_cut_changes_the_levels_unnoticed() {
    let zip = zip_of(&[("1.xsb", SMALL), ("2.xsb", LONG), ("3.xsb", SMALL)]);
    let whole = read(&zip);
    for bit in 0..8 * zip.len() {
        let mut damaged = zip.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        if let Ok(pack) = try_read(&damaged) {
            assert_eq!(pack, whole, "bit {bit}");
        }
    }
    for length in 4..zip.len() {
        assert_eq!(refusal(&zip[..length]), "archive", "{length} bytes");
    }
}

#[test]
fn a_zip_may_unpack_to_16_mb_and_10_000_files() {
    let padded = |size: usize| format!("{SMALL}\n;{}", "x".repeat(size - SMALL.len() - 2));
    assert_eq!(boards(zip_of(&[("a", padded(16 << 20))])), [SMALL]);
    let halves = [("a", padded(8 << 20)), ("b", padded((8 << 20) + 1))];
    assert_eq!(refusal(zip_of(&halves)), "file-too-large");

    let names: Vec<String> = (0..=10_000).map(|number| number.to_string()).collect();
    let empty: Vec<_> = names.iter().map(|name| (name.as_str(), "")).collect();
    assert_eq!(refusal(zip_of(&empty)), "file-too-large");
}

#[test]
fn other_archives_are_refused() {
    for start in [&b"Rar!\x1a\x07"[..], b"7z\xbc\xaf", b"\x1f\x8b\x08"] {
        assert_eq!(refusal(start), "archive");
    }
}

#[test]
fn a_lone_level_without_a_title_takes_the_name_of_its_file() {
    let titled = format!("Third\n{SMALL}");
    let files = [
        ("set/first.xsb", SMALL),
        ("screen.12", LONG),
        ("3.xsb", &titled),
    ];
    let levels = read_all(&files).unwrap().levels;
    let titles: Vec<_> = levels.iter().map(|level| &level.title).collect();
    assert_eq!(titles, ["Third", "screen.12", "first"]);
}

#[test]
fn the_pack_has_a_title_only_if_its_level_files_agree() {
    let [set, other] = ["Set", "Other"].map(|title| format!("Collection: {title}\n\n1\n{SMALL}"));
    let title = |files: &[(&str, &str)]| read_all(files).unwrap().title;
    assert_eq!(title(&[("readme", "Have fun"), ("a", &set)]), "Set");
    assert_eq!(title(&[("a", &set), ("b", &other)]), "");
}

#[test]
fn a_problem_names_its_file() {
    let pack = read_all(&[("a.xsb", SMALL), ("b.xsb", "\n#####\n# $.#\n#####")]).unwrap();
    let expected = "untitled level at line 2 of b.xsb: the level has no keeper";
    assert_eq!(pack.problems[0].to_string(), expected);
}

#[test]
fn files_without_any_level_are_refused() {
    assert_eq!(
        read_all(&[("readme", "Have fun")]).unwrap_err().code(),
        "no-levels"
    );
}
