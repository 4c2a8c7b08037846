use proptest::prelude::*;

use super::verdict::SokobanFault;
use super::*;
use crate::budget::Budget;

fn draft(text: &str) -> SokobanDraft {
    SokobanDraft::from_text(text).unwrap()
}

fn level(stored: &SokobanDraft) -> String {
    let board = Draft::parse(&stored.rows).unwrap().cropped().board();
    board.unwrap().text().replace('\n', "|")
}

fn stroke(stored: &SokobanDraft, brush: Brush, cells: &[(usize, usize)]) -> SokobanDraft {
    let cells = cells.iter().map(|&(x, y)| Cell::new(x, y)).collect();
    let painted = stored.edited(&SokobanEdit::Paint { brush, cells }).unwrap();
    painted.edited(&SokobanEdit::Settle).unwrap()
}

fn verdict(stored: &SokobanDraft) -> SokobanVerdict {
    judge(stored, Budget::unlimited()).unwrap()
}

fn pushes(stored: &SokobanDraft) -> usize {
    match verdict(stored) {
        SokobanVerdict::Winnable { pushes, .. } => pushes,
        other => panic!("{other:?}"),
    }
}

#[test]
fn outer_walls_follow_the_floor_and_the_sheet_grows_for_them() {
    let longer = stroke(&draft("#####|#@$.#|#####"), Brush::Floor, &[(4, 1)]);
    assert_eq!(level(&longer), "######|#@$. #|######");
    let shorter = stroke(&longer, Brush::Eraser, &[(4, 1)]);
    assert_eq!(level(&shorter), "#####|#@$.#|#####");
}

#[test]
fn a_stroke_that_starts_on_a_box_takes_boxes_away() {
    let start = draft("########|#@$$*..#|########");
    let stroked = stroke(&start, Brush::Box, &[(3, 1), (4, 1), (4, 0)]);
    assert_eq!(stroked.rows, "        \n @$-... \n        ");
}

#[test]
fn text_that_is_not_yet_a_level_can_be_edited() {
    let clean = draft("#####\n# $ #\n#####");
    assert_eq!(clean.rows, "     \n -$- \n     ");
    assert_eq!(
        draft("My level\r\n\r\n#####\r\n#_b_#\r\n#####\r\nby me"),
        clean
    );
    let refusal = |text: &str| SokobanDraft::from_text(text).unwrap_err().code();
    assert_eq!(refusal("hello"), "no-levels");
    assert_eq!(refusal(&"#".repeat(256)), "level-too-large");
}

#[test]
fn a_sheet_past_the_limit_is_refused() {
    let (width, height) = (256, 9);
    let refusal = draft("").edited(&SokobanEdit::Resize { width, height });
    assert_eq!(refusal.unwrap_err().code(), "level-too-large");
}

#[test]
fn each_fault_is_named_with_its_cells() {
    let cases = [
        ("####|#@ #|####", SokobanFault::NoBoxes, vec![]),
        ("####|#@$#|####", SokobanFault::MoreBoxes, vec![]),
        ("####|#@.#|####", SokobanFault::MoreGoals, vec![]),
        ("#####|# $.#|#####", SokobanFault::NoKeeper, vec![]),
        ("#####|#@* #|#####", SokobanFault::AlreadySolved, vec![]),
        (
            "######|#@$#.#|######",
            SokobanFault::WalledOff,
            vec![(4, 1)],
        ),
        ("#####|#@.$#|#####", SokobanFault::StuckBoxes, vec![(3, 1)]),
        (
            "#########|#@$ $ ..#|#########",
            SokobanFault::Unsolvable,
            vec![],
        ),
    ];
    for (text, fault, cells) in cases {
        let cells = cells.iter().map(|&(x, y)| Cell::new(x, y)).collect();
        assert_eq!(
            verdict(&draft(text)),
            SokobanVerdict::Faulty { fault, cells }
        );
    }
}

#[test]
fn a_winnable_draft_has_a_par_and_its_idle_parts() {
    let expected = SokobanVerdict::Winnable {
        solution: "R".into(),
        pushes: 1,
        is_par: true,
        idle_boxes: vec![Cell::new(5, 1)],
        idle_floor: vec![Cell::new(4, 1)],
    };
    assert_eq!(verdict(&draft("#######|#@$. *#|#######")), expected);
}

#[test]
fn making_it_harder_moves_only_boxes_and_ends_at_the_hardest() {
    let easy = draft("#######|#     #|# @$. #|#  $. #|#     #|#######");
    let hard = harder(&easy, Budget::unlimited()).unwrap().unwrap();
    assert!(pushes(&hard) > pushes(&easy));
    let room = |stored: &SokobanDraft| {
        stored
            .rows
            .replace(['$', '@'], "-")
            .replace(['*', '+'], ".")
    };
    assert_eq!(room(&hard), room(&easy));
    assert_eq!(harder(&hard, Budget::unlimited()).unwrap(), None);
}

fn any_edit() -> impl Strategy<Value = SokobanEdit> {
    let cell = (0..9usize, 0..9usize).prop_map(|(x, y)| Cell::new(x, y));
    prop_oneof![
        6 => (0..4usize).prop_map(|way| SokobanEdit::Pull { way: Direction::ALL[way] }),
        4 => cell.prop_map(|cell| SokobanEdit::Walk { cell }),
        1 => Just(SokobanEdit::Rotate),
        1 => Just(SokobanEdit::Mirror),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(100)
    })]

    #[test]
    fn a_pulled_level_is_won_by_its_own_solution(edits in prop::collection::vec(any_edit(), 1..60)) {
        let room = draft("########|#      #|#  ..  #|# # .  #|#      #|#      #|########");
        let mut stored = room.edited(&SokobanEdit::StartPulling).unwrap();
        for edit in &edits {
            stored = stored.edited(edit).unwrap();
        }
        let board = Draft::parse(&stored.rows).unwrap().board().unwrap();
        prop_assert!(stored.winning_steps(&board).is_some() || board.all_boxes_on_goals());
    }
}
