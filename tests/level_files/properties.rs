use fairsquare::{Game, Level};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;

/// A walled room that `R` wins, above rows of anything balanced.
fn board() -> impl Strategy<Value = String> {
    prop::collection::vec("[ #*]{0,9}", 0..5).prop_map(|decoration| {
        let mut rows: Vec<&str> = SMALL.lines().collect();
        rows.extend(decoration.iter().map(|row| row.trim_end()));
        let width = rows.iter().map(|row| row.len()).max().unwrap();
        let height = rows.iter().rposition(|row| !row.is_empty()).unwrap() + 1;
        let padded: Vec<_> = rows[..height]
            .iter()
            .map(|row| format!("{row:width$}"))
            .collect();
        padded.join("\n")
    })
}

fn name() -> impl Strategy<Value = String> {
    let tricky = vec![
        "#####",
        "Comment:",
        "Comment-End:",
        ":: x",
        "; x",
        "> x",
        "R",
        "Title: x",
        "<L>",
        "3#|",
    ];
    prop_oneof![
        select(tricky).prop_map(String::from),
        "([!-~é箱]([ -~é箱：]{0,12}[!-~])?)?",
    ]
}

fn pack() -> impl Strategy<Value = Pack> {
    let level =
        (name(), name(), board(), 0..3usize).prop_map(|(title, author, board, wins)| Level {
            title,
            author,
            comment: String::new(),
            board,
            solutions: vec!["R".into(); wins],
        });
    (name(), prop::collection::vec(level, 1..5)).prop_map(|(title, levels)| Pack {
        title,
        levels,
        ..Pack::default()
    })
}

fn with_run_lengths(board: &str) -> String {
    let symbols = board.replace(' ', "-").replace('\n', "|").into_bytes();
    let runs = symbols.chunk_by(|first, second| first == second);
    runs.map(|run| format!("{}{}", run.len(), char::from(run[0])))
        .collect()
}

fn as_slc(pack: &Pack) -> String {
    let escape = |text: &str| {
        text.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace('"', "&quot;")
    };
    let levels = pack.levels.iter().map(|level| {
        let rows = level.board.replace('\n', "</L>\n<L>");
        let (title, author) = (escape(&level.title), escape(&level.author));
        format!("<Level Id=\"{title}\" Copyright=\"{author}\"><L>{rows}</L></Level>")
    });
    let (title, levels) = (escape(&pack.title), levels.collect::<String>());
    format!(
        "<SokobanLevels><Title>{title}</Title><LevelCollection>{levels}</LevelCollection></SokobanLevels>"
    )
}

/// Pieces of every format, in any order.
fn jumble() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    let pieces = vec![
        SMALL, "\n", "\n\n", "\r", "#", "@", "$", ".", "*", " ", "-", "\t", "|", "(", ")", "3", "99", ";", ">",
        "::", "R", "Title:", "Author:", "Comment:", "Comment-End:", "箱", "：", "<SokobanLevels>", "<Level>",
        "</Level>", "<L>", "</L>", "<", "&", "&#35;", "<!--", "<?xml version='1.0' encoding='gbk'?>",
    ];
    let piece = prop_oneof![
        20 => select(pieces).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn an_export_reads_back_the_same(pack in pack()) {
        prop_assert_eq!(read(pack.to_sok()), pack);
    }

    #[test]
    fn no_title_can_add_lines_to_an_export(mut pack in pack(), title in "(?s)(.|\n|\r|#####){0,20}") {
        pack.levels[0].title = title;
        let once = read(pack.to_sok());
        prop_assert_eq!(&once.levels[1..], &pack.levels[1..]);
        prop_assert_eq!(read(once.to_sok()), once);
    }

    #[test]
    fn line_ends_quoting_and_spaces_change_nothing(
        pack in pack(),
        start in select(vec!["", "> ", ">>", "  ", "\t"]),
        end in select(vec!["\n", "\r\n", "\r", " \t\n"]),
        space in select(vec![" ", "\u{a0}"]),
    ) {
        let file: String = pack.to_sok().lines().map(|line| format!("{start}{line}{end}")).collect();
        prop_assert_eq!(read(file.replace(' ', space)), pack);
    }

    #[test]
    fn run_lengths_give_the_same_board(board in board()) {
        prop_assert_eq!(boards(with_run_lengths(&board)), [board]);
    }

    #[test]
    fn slc_gives_the_same_levels(mut pack in pack()) {
        pack.levels.iter_mut().for_each(|level| level.solutions.clear());
        prop_assert_eq!(read(as_slc(&pack)), pack);
    }
}

proptest! {
    #![proptest_config(support::seeded(3000))]

    #[test]
    fn whatever_is_read_can_be_played_and_exported(file in jumble()) {
        let levels = try_read(file).map(|pack| pack.levels).unwrap_or_default();
        for level in &levels {
            let game = Game::new(&format!("sokoban?board={}", level.board.replace('\n', "|"))).unwrap();
            prop_assert_eq!(&game.text(), &level.board);
        }
        let pack = Pack { levels, ..Pack::default() };
        prop_assert!(pack.levels.is_empty() || read(pack.to_sok()) == pack);
    }
}
