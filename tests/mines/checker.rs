//! A player who never guesses. It reads only `text()`, and shares nothing with the dealer.

use std::collections::BTreeSet;

use fairsquare::{Game, Status, mine_odds};

use crate::boards::{NUMBERS, Picture, Place};

type Cells = BTreeSet<Place>;

/// So many mines lie among these cells.
struct Fact {
    clue: Place,
    cells: Cells,
    mines: usize,
}

/// Plays by one clue, by two clues, and by having found every mine. Returns whether it won.
pub fn wins_without_guessing(game: &mut Game, total: usize) -> bool {
    let mut mines = Cells::new();
    while game.status() == Status::Playing {
        let picture = Picture::new(&game.text());
        let (found, mut safe) = conclusions(&facts(&picture, &mines));
        if mines.len() == total {
            safe.extend(
                picture
                    .find("H")
                    .into_iter()
                    .filter(|cell| !mines.contains(cell)),
            );
        }
        if found.is_empty() && safe.is_empty() {
            return false;
        }
        mines.extend(found);
        for (x, y) in safe {
            game.click(x, y).unwrap();
        }
    }
    game.status() == Status::Won
}

/// How many steps took two clues, and how many took more. None if the game needs a guess.
pub fn hard_steps(game: &mut Game, total: usize) -> Option<(usize, usize)> {
    let (mut mines, mut pairs, mut deep) = (Cells::new(), 0, 0);
    while game.status() == Status::Playing {
        let picture = Picture::new(&game.text());
        let facts = facts(&picture, &mines);
        let mut unknown: Cells = picture.find("H").into_iter().collect();
        unknown.retain(|cell| !mines.contains(cell));
        let cells_if = |holds: fn(&&Fact) -> bool| -> Cells {
            let facts = facts.iter().filter(holds);
            facts.flat_map(|fact| fact.cells.clone()).collect()
        };
        let mut step = match mines.len() == total {
            true => (Cells::new(), unknown.clone()),
            false => (
                cells_if(|fact| fact.mines == fact.cells.len()),
                cells_if(|fact| fact.mines == 0),
            ),
        };
        if step == Default::default() {
            pairs += 1;
            step = conclusions(&facts);
        }
        if step == Default::default() {
            (pairs, deep) = (pairs - 1, deep + 1);
            let odds = mine_odds(&game.text(), total).unwrap();
            let with_chance = |chance| {
                let has_it = |&(x, y): &Place| odds[y * picture.0[0].len() + x] == chance;
                unknown.iter().copied().filter(has_it).collect()
            };
            step = (with_chance(1.0), with_chance(0.0));
        }
        if step == Default::default() {
            return None;
        }
        mines.extend(step.0);
        for (x, y) in step.1 {
            game.click(x, y).unwrap();
        }
    }
    Some((pairs, deep))
}

fn facts(picture: &Picture, known: &Cells) -> Vec<Fact> {
    let fact = |clue| {
        let hidden = picture
            .around(clue)
            .into_iter()
            .filter(|&cell| picture.at(cell) == b'H');
        let (found, cells): (Cells, Cells) = hidden.partition(|cell| known.contains(cell));
        let mines = usize::from(picture.at(clue) - b'0') - found.len();
        (!cells.is_empty()).then_some(Fact { clue, cells, mines })
    };
    picture.find(NUMBERS).into_iter().filter_map(fact).collect()
}

/// The mines, and the safe cells.
fn conclusions(facts: &[Fact]) -> (Cells, Cells) {
    let (mut mines, mut safe) = (Cells::new(), Cells::new());
    for fact in facts {
        if fact.mines == 0 {
            safe.extend(&fact.cells);
        }
        let is_near = |other: &&Fact| {
            fact.clue.0.abs_diff(other.clue.0) < 3 && fact.clue.1.abs_diff(other.clue.1) < 3
        };
        if fact.mines == fact.cells.len() {
            mines.extend(&fact.cells);
        }
        for other in facts.iter().filter(is_near) {
            let shared = fact.cells.intersection(&other.cells).count();
            let most_shared = shared.min(other.mines);
            let fewest_shared = other.mines.saturating_sub(other.cells.len() - shared);
            let own = fact.cells.difference(&other.cells);
            if fewest_shared == fact.mines {
                safe.extend(own);
            } else if fact.mines == most_shared + fact.cells.len() - shared {
                mines.extend(own);
            }
        }
    }
    (mines, safe)
}

#[test]
fn the_checker_gives_up_at_a_coin_toss() {
    assert!(!wins_without_guessing(
        &mut crate::boards::game_of("s..*/...."),
        1
    ));
    assert!(wins_without_guessing(
        &mut crate::boards::game_of("s..*/..../...."),
        1
    ));
}
