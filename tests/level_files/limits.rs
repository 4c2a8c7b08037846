use super::*;

#[test]
fn a_file_may_have_16_mb_and_no_more() {
    let mut file = format!("{SMALL}\n;");
    file += &"x".repeat((16 << 20) - file.len());
    assert_eq!(boards(&file), [SMALL]);
    file.push('x');
    assert_eq!(refusal(&file), "file-too-large");
}

#[test]
fn a_runaway_board_is_refused_and_the_rest_import() {
    let deep = format!("{}#{}", "(".repeat(50_000), ")".repeat(50_000));
    for board in [
        "99999999999999999999#",
        "99(99(99(99(#))))",
        "5#|#@$.#|999999(5#|)",
        &deep,
    ] {
        let file = format!("{board}\n\n{SMALL}");
        assert_eq!(problem_codes(&file), ["runaway-run-length"]);
        assert_eq!(try_read(&file).unwrap().levels.len(), 1);
    }
}

#[test]
fn a_small_file_cannot_unfold_into_a_huge_one() {
    let wide_boards = "255#|#@$.250-#|255#|252(#|)\n\n".repeat(1000);
    assert_eq!(refusal(wide_boards), "runaway-file");

    let long_solutions = format!("{LONG}\n{}", "\n999999(rl)rR\n".repeat(1000));
    assert_eq!(refusal(long_solutions), "runaway-file");

    let long_author = format!(
        "Author: {}\n\n{}",
        "x".repeat(100_000),
        format!("1\n{SMALL}\n\n").repeat(1000)
    );
    assert_eq!(refusal(long_author), "runaway-file");

    let entity = |depth: u32| {
        format!(
            "<!ENTITY e{} '{}'>",
            depth + 1,
            format!("&e{depth};").repeat(10)
        )
    };
    let entities: String = (0..12).map(entity).collect();
    let nested_entities = format!("<!DOCTYPE SokobanLevels [{entities}]><SokobanLevels/>");
    assert_eq!(refusal(nested_entities), "runaway-file");
}
