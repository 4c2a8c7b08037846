//! Friends compare a day's results, so no later generator may change its boards.
//!
//! The fixture has a year of the first release's days and then a year of the week's. To deal
//! all of their levels takes too long for a test, so `cargo xtask bench dailies` does that.

use std::collections::HashSet;

use fairsquare::{Action, Game, Status, read_link};

const WEEK_BEGINS: &str = "daily/2027-01-04";
/// It shares no factor with 7, so the sample has every weekday.
const LEVELS_APART: usize = 9;

/// Each day's id, and its board.
fn recorded() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("fixtures/dailies.tsv").lines();
    lines.map(|line| line.split_once('\t').unwrap())
}

fn ids_in_the_week(game: &str) -> Vec<&'static str> {
    let ids = recorded().map(|(id, _)| id);
    ids.filter(|&id| id > WEEK_BEGINS && id.ends_with(game))
        .collect()
}

fn is_won_by_hints(mut game: Game) -> bool {
    while game.status() == Status::Playing {
        let Some(hint) = game.hint(0.0) else { break };
        match hint.action {
            _ if hint.reason == "guess" => return false,
            Action::Click(cell) => game.click(cell.x, cell.y).unwrap(),
            Action::Hold(cell) => game.hold(cell.x, cell.y).unwrap(),
            Action::Swipe(way) => game.swipe(way),
            Action::Undo => return false,
        };
        game.tick(1000.0).unwrap();
    }
    game.status() == Status::Won
}

#[test]
fn two_years_of_days_deal_the_recorded_boards() {
    let (levels, others): (Vec<_>, Vec<_>) =
        recorded().partition(|(id, _)| id.ends_with("sokoban"));
    assert_eq!(levels.len(), 2 * 365);
    for (id, board) in others {
        assert_eq!(Game::new(id).unwrap().id(), board, "{id}");
    }
    for (id, board) in levels.into_iter().step_by(LEVELS_APART) {
        assert_eq!(
            Game::new(id).unwrap().text().replace('\n', "|"),
            board,
            "{id}"
        );
    }
}

#[test]
fn no_board_comes_twice_in_the_weeks_first_year() {
    let mut seen = HashSet::new();
    for (id, board) in recorded().filter(|&(id, _)| id > WEEK_BEGINS) {
        let key = match id.ends_with("sokoban") {
            true => Game::new(&format!("sokoban?board={board}")),
            false => Game::new(board),
        };
        assert!(seen.insert(key.unwrap().board().key), "{id}");
    }
}

#[test]
fn hints_win_every_day_of_six_weeks() {
    for game in ["mines", "slide", "snake"] {
        for id in &ids_in_the_week(game)[..6 * 7] {
            assert!(is_won_by_hints(Game::new(id).unwrap()), "{id}");
        }
    }
}

#[test]
fn a_weeks_levels_have_names_and_stars_and_climb_to_saturday() {
    let mut pars = Vec::new();
    for id in &ids_in_the_week("sokoban")[..7] {
        let game = Game::restore(&Game::new(id).unwrap().save()).unwrap();
        assert!(game.id().contains("&title="), "{id}");
        pars.push(game.star_targets().unwrap().three);
        assert!(is_won_by_hints(game), "{id}");
    }
    assert!(pars[..6].is_sorted() && pars[5] >= 2 * pars[0], "{pars:?}");
}

#[test]
fn minesweeper_opens_dug_and_climbs_by_its_logic() {
    let logic = ["one", "one", "two", "two", "deep", "deep", "two"];
    for (id, logic) in ids_in_the_week("mines").into_iter().zip(logic) {
        let game = Game::new(id).unwrap();
        assert!(game.result().mode.ends_with(logic), "{id}");
        assert!(game.text().contains('0'), "{id}");
    }
}

#[test]
fn any_date_deals_and_nothing_else_does() {
    for id in [
        "daily/0000-01-01/mines",
        "daily/9999-12-31/snake",
        "daily/2028-02-29/slide",
    ] {
        assert_eq!(Game::new(id).unwrap().status(), Status::Playing);
    }
    let code = |id| Game::new(id).map(drop).unwrap_err().code();
    assert_eq!(code("daily/2027-02-29/mines"), "bad-option");
    assert_eq!(code("daily/2027-00-10/mines"), "bad-option");
    assert_eq!(code("daily/2027-03-01/chess"), "unknown-game");
}

#[test]
fn a_link_to_a_day_is_found_in_its_message() {
    let address = "daily/2027-01-09/shared/t41300s3n1-x-p88s2n2h-x";
    let message = format!("Fairsquare\nSlide ★★☆ 88 moves\n(https://example.org/#{address}).");
    assert_eq!(read_link(&message).unwrap().as_deref(), Some(address));
}
