use fairsquare::{TextFile, read_level_files};

use super::*;

fn read_all(files: &[(&str, &str)]) -> Result<Pack> {
    let files = files.iter().map(|&(name, text)| TextFile {
        name: name.into(),
        text: text.into(),
    });
    read_level_files(&files.collect::<Vec<_>>())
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
    assert_eq!(titles, ["first", "screen.12", "Third"]);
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
