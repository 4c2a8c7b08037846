use super::*;

const CORRIDOR: &str = "################\n#@$           .#\n################";

fn solutions(board: &str, notes: &str) -> Vec<String> {
    read(format!("{board}\n{notes}")).levels.remove(0).solutions
}

#[test]
fn solutions_come_out_as_plain_lurd() {
    let spellings = [
        "\nSolution\nRRRRRRRRRRRR",
        "Solution/Moves 12/12\nrrrrr\nrrrrr\nrr\n\nSolver: Al",
        "\nR1\n1r",
        "\n2(2(3r))",
        "Solution: 6R\n 3R 3R",
        "; Solution (12 pushes): 12r",
        "> 6R*\n> 6R",
        "\n12Rlll",
    ];
    for notes in spellings {
        assert_eq!(solutions(CORRIDOR, notes), ["R".repeat(12)], "{notes:?}");
    }
}

#[test]
fn only_solutions_that_win_are_kept() {
    let notes =
        "\nSaved game\nr\n\nBlocked\nurR\n\nBackward\n[]rR\n\nRunaway\n99999999999r\n\nGood\nRr";
    assert_eq!(solutions(LONG, notes), ["rR"]);
}

#[test]
fn whole_solutions_may_follow_each_other_line_by_line() {
    assert_eq!(solutions(LONG, "rR\nrlrR"), ["rR", "rlrR"]);
}

#[test]
fn a_level_that_starts_solved_needs_a_push() {
    let board = "#######\n#     #\n# @*  #\n#     #\n#######";
    assert_eq!(solutions(board, "\nlr\n\nRurrdL"), ["RurrdL"]);
}

#[test]
fn a_solution_is_not_the_next_title_nor_a_title_a_solution() {
    let pack = read(format!(
        "{LONG}\n\nrR\n\n{SMALL}\nTitle: R\n\n{LONG}\nr\nR\n3\n{SMALL}"
    ));
    let found: Vec<_> = pack
        .levels
        .iter()
        .map(|level| (&*level.title, level.solutions.len()))
        .collect();
    assert_eq!(found, [("", 1), ("R", 0), ("", 1), ("3", 0)]);
}

#[test]
fn solutions_that_do_not_win_are_counted_but_titles_and_names_are_not() {
    let notes = "Solver: Rudd\n\nSaved game\nr\n\nSolution: urR\n\nrl\nrl\n\nGood\nrR";
    let file = format!("{LONG}\n{notes}\n\nDull\n\n{SMALL}\n\nDull dull lull\n\n{LONG}");
    assert_eq!(read(file).solutions_left_out, 3);
}

#[test]
fn a_date_before_the_moves_is_no_run_length() {
    let board = "########\n#  @$ .#\n########";
    for line in [
        "Solution (moves 6, pushes 2: 2027-01-01 10:00:00llrrRR",
        "Solution 2027-01-01 10:00:012l2r2R",
        "Solution: 2027-01-01 llrrRR",
        "Solution (1/2/2027 9:05) llrrRR",
        "Solution, 01.02.2027 9:05 PM llrrRR",
        "Solution [2027-01-01T10:00:00.123Z] llrrRR",
        "Solution 2027-01-01: 2l2r2R",
        "Solution 6/2:2l2r2R",
        "2027-01-01 10:00:59 llrrRR",
    ] {
        let pack = read(format!("{board}\nTitle: Lane\n{line}\n"));
        assert_eq!(pack.levels[0].solutions, ["llrrRR"], "{line}");
    }
}
