use encoding_rs::Encoding;

use super::*;

fn titled(title: &str) -> String {
    format!("{LONG}\nTitle: {title}\n\n")
}

fn encoded(text: &str, label: &str) -> Vec<u8> {
    let encoding = Encoding::for_label(label.as_bytes()).unwrap();
    encoding.encode(text).0.into_owned()
}

fn xml(label: &str, title: &str) -> String {
    let level = format!("<Level Id='{title}'><L>5#|#@$.#|5#</L></Level>");
    format!("<?xml version='1.0' encoding = '{label}'?><SokobanLevels>{level}</SokobanLevels>")
}

#[test]
fn unicode_is_known_by_its_byte_order_mark() {
    let text = format!("\u{feff}{}", titled("Café 推箱子"));
    assert_eq!(titles(&text), ["Café 推箱子"]);
    for in_order in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<u8> = text.encode_utf16().flat_map(in_order).collect();
        assert_eq!(titles(file), ["Café 推箱子"]);
    }
}

#[test]
fn an_older_encoding_is_told_from_one_title_however_late_it_comes() {
    let early = titled("Level").repeat(200);
    for (label, samples) in [
        (
            "latin1",
            "François,Größe,Conceição,é,Äänekoski,© Al’s “best”,Müller",
        ),
        ("gbk", "推箱子,第一关,倉庫番,围城（20x）"),
        ("windows-1251", "Склад,Первая комната,Уровень 1"),
        ("shift_jis", "倉庫番,はじめの部屋,ステージ1"),
        ("big5", "推箱子,長長的走廊"),
    ] {
        for title in samples.split(',') {
            let file = encoded(&(early.clone() + &titled(title)), label);
            assert_eq!(titles(file).pop().unwrap(), title, "{label}");
        }
    }
}

#[test]
fn no_break_spaces_in_latin_1_are_floor() {
    let file = b"#######\n#@\xa0\xa0$.#\n#######";
    assert_eq!(boards(file), ["#######\n#@  $.#\n#######"]);
}

#[test]
fn xml_declares_its_encoding() {
    for (label, title) in [
        ("KOI8-R", "Склад"),
        ("EUC-JP", "倉庫番"),
        ("EUC-KR", "창고"),
        ("GB2312", "小屋"),
        ("Big5", "關"),
        ("ISO-8859-2", "Łódź"),
        ("ISO-8859-15", "Œuf €"),
    ] {
        assert_eq!(titles(encoded(&xml(label, title), label)), [title]);
    }
}

#[test]
fn a_declaration_that_the_bytes_contradict_is_ignored() {
    for label in ["ISO-8859-1", "UTF-16", "GBK", "no-such"] {
        assert_eq!(titles(xml(label, "推箱子")), ["推箱子"], "{label}");
    }
    assert_eq!(titles(encoded(&xml("UTF-8", "Café"), "latin1")), ["Café"]);
}
