use super::*;

const ROWS: &str = "<L>#####</L><L>#@$.#</L><L>#####</L>";

fn collection(levels: &str) -> String {
    format!(
        "<SokobanLevels>\n<Title>Set</Title>\n<LevelCollection Copyright=\"Al\">\n\
         {levels}\n</LevelCollection>\n</SokobanLevels>"
    )
}

#[test]
fn titles_and_authors_come_from_attributes() {
    let levels =
        format!("<Level Id='One'>{ROWS}</Level><Level Copyright='Bo' Id='Two'>{ROWS}</Level>");
    let pack = read(collection(&levels));
    let names: Vec<_> = pack
        .levels
        .iter()
        .map(|level| (&*level.title, &*level.author))
        .collect();
    assert_eq!(
        (&*pack.title, &names[..]),
        ("Set", &[("One", "Al"), ("Two", "Bo")][..])
    );
}

#[test]
fn rows_may_be_empty_escaped_or_wrapped() {
    let level = "<Level><L>  #</L><L/><L>&#35;&#x23;###</L><!-- <L>#</L> -->\
                 <L><![CDATA[#@$.#]]></L><L>\n#####\n  </L></Level>";
    assert_eq!(
        boards(collection(level)),
        [format!("  #  \n     \n{SMALL}")]
    );
}

#[test]
fn entities_are_resolved_but_never_fetched() {
    let doctype = "\n<?xml version=\"1.0\"?><!DOCTYPE SokobanLevels SYSTEM \"levels.dtd\" [\
                   <!ENTITY me \"Al &amp; Bo\"><!ENTITY far SYSTEM \"other.xml\"><!ENTITY loop \"&loop;\">]>";
    let level =
        format!("<Level Id='&lt;&me;&gt; caf&#233; &far; &loop; R & D &amp;lt;'>{ROWS}</Level>");
    let file = format!("{doctype}{}", collection(&level));
    assert_eq!(titles(file), ["<Al & Bo> café &far; &loop; R & D &lt;"]);
}

#[test]
fn a_broken_level_is_reported_with_its_line() {
    let levels = format!("<Level Id='One'>{ROWS}</Level>\n<Level Id='Two'><L>#####</L></Level>");
    let pack = try_read(collection(&levels)).unwrap();
    assert_eq!(
        pack.problems[0].to_string(),
        "\"Two\" at line 5: the level has no keeper"
    );
    assert_eq!(pack.levels.len(), 1);
}

#[test]
fn damaged_xml_loses_only_the_level_it_is_in() {
    let good = format!("<Level Id='Good'>{ROWS}</Level>");
    let file = collection(&format!(
        "{good}\n<Level Id='Bad'><L>###</Lev\n{good}\n<Level Id='Cut'><L>###"
    ));
    let pack = try_read(&file[..file.rfind("###").unwrap()]).unwrap();
    let problems: Vec<_> = pack
        .problems
        .iter()
        .map(|it| (&*it.title, it.line, it.cause.code()))
        .collect();
    assert_eq!(problems, [("Bad", 5, "bad-xml"), ("Cut", 7, "bad-xml")]);
    assert_eq!(pack.levels.len(), 2);
}

#[test]
fn a_file_cut_between_two_levels_says_so() {
    let file = collection(&format!("<Level>{ROWS}</Level>"));
    let cut = &file[..file.find("</LevelCollection>").unwrap()];
    assert_eq!(problem_codes(cut), ["bad-xml"]);
}

#[test]
fn attributes_may_hold_quotes_and_angle_brackets() {
    let level =
        format!("<Level\n Width='5' Id = \"Al's 2 > 1\" Copyright='\"Bo\"' >{ROWS}</Level >");
    let level = read(collection(&level)).levels.remove(0);
    assert_eq!((&*level.title, &*level.author), ("Al's 2 > 1", "\"Bo\""));
}

#[test]
fn an_unescaped_address_in_the_description_does_no_harm() {
    let file = collection(&format!("<Level>{ROWS}</Level>"));
    let pack = read(file.replace(
        "</Title>",
        "</Title><Description>Al <al@example.org></Description>",
    ));
    assert_eq!(pack.levels[0].author, "Al");
}

#[test]
fn a_damaged_tag_does_not_take_its_neighbours_with_it() {
    let file = collection(&format!(
        "<Level Id='One'>{ROWS}</Level><Level Id='Two'>{ROWS}</Level>"
    ));
    for (sound, damaged) in [
        (
            "</Title>",
            "</Title><Description>I <3 Al's levels</Description>",
        ),
        ("</Title>", "</Title><Description>a < b</Description>"),
        ("Id='One'>", "Id='One'"),
        ("Id='One'>", "Id='One' Width=5 Note='Al's'>"),
        ("Id='One'>", "Id='One' Note='a < b'>"),
        ("</Level>", "</Level"),
    ] {
        assert_eq!(
            titles(file.replacen(sound, damaged, 1)),
            ["One", "Two"],
            "{damaged}"
        );
    }
}

#[test]
fn endless_damage_is_refused_instead_of_read_again_and_again() {
    for damage in ["<", "<a '", "<!--", "<![CDATA[", "<?", "<!DOCTYPE a ["] {
        let file = format!("<SokobanLevels>{}", damage.repeat(100_000));
        assert_eq!(refusal(file), "runaway-file", "{damage}");
    }
}
