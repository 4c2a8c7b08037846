use std::sync::LazyLock;

use fairsquare::{Direction, Game, Level, Status, read_levels, workshop};

use crate::playthrough::{Playthrough, Spot, Spots, floor, spots};

const FILE: &str = include_str!("../../src/sokoban/campaign.sok");
/// The levels before these are generated whole, and the rest are made from drawn rooms.
const GENERATED: usize = 60;

static LEVELS: LazyLock<Vec<Playthrough>> = LazyLock::new(|| {
    let play = |number| Playthrough::of(&format!("sokoban?level={number}"));
    (1..=120).map(play).collect()
});

#[test]
fn par_is_the_fewest_pushes() {
    LEVELS.iter().for_each(Playthrough::assert_fewest_pushes);
}

#[test]
fn every_level_is_compact() {
    let (generated, of_rooms) = LEVELS.split_at(GENERATED);
    generated
        .iter()
        .for_each(|level| level.assert_compact(10, 10));
    of_rooms
        .iter()
        .for_each(|level| level.assert_compact(12, 14));
}

#[test]
fn the_first_six_chapters_grow_and_each_later_one_averages_35_pushes() {
    let total = |ten: &[Playthrough]| ten.iter().map(|level| level.pushes).sum();
    let totals: Vec<usize> = LEVELS.chunks(10).map(total).collect();
    assert!(totals[..6].is_sorted(), "{totals:?}");
    assert!(totals[5..].iter().all(|&total| total >= 350), "{totals:?}");
}

fn stored_levels() -> Vec<Level> {
    read_levels(FILE).unwrap().levels
}

#[test]
fn the_first_sixty_are_the_boards_of_the_first_release() {
    let key = |level: &Playthrough| Game::new(&level.id).unwrap().board().key;
    let keys: Vec<String> = LEVELS[..GENERATED].iter().map(key).collect();
    assert_eq!(
        keys,
        include_str!("first_sixty.txt").lines().collect::<Vec<_>>()
    );
}

#[test]
fn the_generated_levels_solutions_use_all_the_floor() {
    let stored = stored_levels();
    for ((stored, dealt), number) in stored.iter().zip(&LEVELS[..GENERATED]).zip(1..) {
        assert_eq!(stored.title, format!("Level {number}"));
        assert_eq!(stored.board, dealt.board);

        let mut game = Game::new(&dealt.id).unwrap();
        let mut used = spots(&dealt.board, "@+$*");
        for letter in stored.solutions[0].chars() {
            game.swipe(Direction::from_letter(letter).unwrap());
            used.extend(spots(&game.text(), "@+$*"));
        }
        assert_eq!(game.status(), Status::Won);
        assert_eq!(used, floor(&dealt.board), "level {number} has dead floor");
    }
}

/// The other levels take too long for a test, and run the same code.
#[test]
fn the_workshop_remakes_the_file() {
    let as_made = |level: Level| {
        let rows: Vec<_> = level.board.lines().map(str::trim_end).collect();
        (rows.join("\n"), level.solutions[0].clone())
    };
    let mut levels: Vec<_> = stored_levels().into_iter().map(as_made).collect();
    levels.splice(..20, workshop::generated_levels().take(20));
    levels.splice(
        GENERATED..GENERATED + 5,
        workshop::levels_of_rooms().take(5),
    );
    assert_eq!(workshop::file(&levels), FILE);
}

#[test]
fn no_level_is_a_near_twin_of_another() {
    let board = |number| {
        Game::new(&format!("sokoban?level={number}"))
            .unwrap()
            .text()
    };
    let floors: Vec<_> = (1..=150).map(|number| floor(&board(number))).collect();
    for (later, floor) in floors.iter().enumerate() {
        for (earlier, other) in floors[..later].iter().enumerate() {
            let shared = percent_shared(floor, other);
            assert!(shared < 80, "{} and {}: {shared}%", earlier + 1, later + 1);
        }
    }
}

/// The most that two floors overlap, as a share of both together, however one of them is
/// turned, flipped and slid.
fn percent_shared(floor: &Spots, other: &Spots) -> usize {
    let views: [fn(Spot) -> Spot; 8] = [
        |(x, y)| (x, y),
        |(x, y)| (19 - x, y),
        |(x, y)| (x, 19 - y),
        |(x, y)| (19 - x, 19 - y),
        |(x, y)| (y, x),
        |(x, y)| (19 - y, x),
        |(x, y)| (y, 19 - x),
        |(x, y)| (19 - y, 19 - x),
    ];
    let mut most = 0;
    for view in views {
        // Each pair of cells votes for the slide that lays one on the other.
        let mut votes = [[0; 39]; 39];
        for (x, y) in other.iter().copied().map(view) {
            for spot in floor {
                let count = &mut votes[(19 + spot.0 - x) as usize][(19 + spot.1 - y) as usize];
                *count += 1;
                most = most.max(*count);
            }
        }
    }
    100 * most / (floor.len() + other.len() - most)
}
