use std::sync::LazyLock;

use fairsquare::{Direction, Game, Status, read_levels, workshop};

use crate::playthrough::{Playthrough, Spot, Spots, floor, spots};

const FILE: &str = include_str!("../../src/sokoban/campaign.sok");

static LEVELS: LazyLock<Vec<Playthrough>> = LazyLock::new(|| {
    let play = |number| Playthrough::of(&format!("sokoban?level={number}"));
    (1..=60).map(play).collect()
});

#[test]
fn par_is_the_fewest_pushes() {
    LEVELS.iter().for_each(Playthrough::assert_fewest_pushes);
}

#[test]
fn every_level_is_compact() {
    LEVELS.iter().for_each(Playthrough::assert_compact);
}

#[test]
fn each_ten_is_longer_than_the_last_and_the_last_averages_35_pushes() {
    let total = |ten: &[Playthrough]| ten.iter().map(|level| level.pushes).sum();
    let totals: Vec<usize> = LEVELS.chunks(10).map(total).collect();
    assert!(totals.is_sorted(), "{totals:?}");
    assert!(totals[5] >= 350, "{totals:?}");
}

#[test]
fn the_file_is_a_pack_whose_solutions_use_all_the_floor() {
    let pack = read_levels(FILE).unwrap();
    assert_eq!((pack.title.as_str(), pack.levels.len()), ("Fairsquare", 60));
    assert!(pack.problems.is_empty());
    for ((stored, dealt), number) in pack.levels.iter().zip(&*LEVELS).zip(1..) {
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

/// The later levels take too long for a test, and run the same code.
#[test]
fn the_workshop_remakes_the_first_twenty_levels() {
    let remade: String = workshop::levels().take(20).collect();
    assert!(FILE.starts_with(&(workshop::HEADER.to_owned() + &remade)));
}

#[test]
fn no_level_is_a_near_twin_of_another() {
    let floors: Vec<_> = LEVELS.iter().map(|level| floor(&level.board)).collect();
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
        |(x, y)| (9 - x, y),
        |(x, y)| (x, 9 - y),
        |(x, y)| (9 - x, 9 - y),
        |(x, y)| (y, x),
        |(x, y)| (9 - y, x),
        |(x, y)| (y, 9 - x),
        |(x, y)| (9 - y, 9 - x),
    ];
    let mut most = 0;
    for view in views {
        // Each pair of cells votes for the slide that lays one on the other.
        let mut votes = [[0; 19]; 19];
        for (x, y) in other.iter().copied().map(view) {
            for spot in floor {
                let count = &mut votes[(9 + spot.0 - x) as usize][(9 + spot.1 - y) as usize];
                *count += 1;
                most = most.max(*count);
            }
        }
    }
    100 * most / (floor.len() + other.len() - most)
}
