//! An attempt keeps its moves, and takes its labels from the occasion that opens it.

use fairsquare::{Challenge, Sender, could_be_daily};

use super::*;

const YARD: &str = "sokoban?board=#######|#     #|#@ $ .#|#     #|#######";

#[test]
fn a_level_in_two_packs_takes_the_title_of_the_one_opened() {
    let mut attempt = new(&format!("{YARD}&title=One&author=Ann&pack=a.1"));
    swipe(&mut attempt, "rr");
    attempt.tick(700.0).unwrap();
    let opened = new(&format!("{YARD}&title=Two&pack=b.7"));
    let mut reopened = restored(&attempt.reopened_as(&opened).unwrap());
    assert_eq!(reopened.id(), opened.id());
    assert_eq!(
        (reopened.text(), reopened.measures()),
        (attempt.text(), attempt.measures())
    );
    assert!(reopened.reopened_as(&opened).is_none());
    assert!(reopened.undo());
}

#[test]
fn a_sent_puzzle_dresses_the_attempt_under_way_and_leaves_it_a_deal_of_ours() {
    let mut attempt = new("slide?size=3x3&seed=9&picture=lake");
    let way = Direction::ALL.into_iter().find(|&way| attempt.swipe(way));
    assert!(way.is_some());
    let board = new("slide?size=3x3&seed=9").id();
    let gift = new(&format!("{board}&message=SGk&photo=abc"));
    let reopened = attempt.reopened_as(&gift).unwrap();
    assert_eq!(
        (reopened.id(), reopened.text()),
        (gift.id(), attempt.text())
    );
    assert!(reopened.result().counts_for_mode);
    assert_eq!(
        reopened.link_id(),
        board,
        "the message and the photo are private"
    );
}

#[test]
fn another_board_or_another_first_dig_changes_no_attempt() {
    assert!(
        new("slide?seed=1")
            .reopened_as(&new("slide?seed=2&picture=lake"))
            .is_none()
    );
    let layout = "mines?size=6x1&layout=20";
    let (left, right) = (
        new(&format!("{layout}&start=0")),
        new(&format!("{layout}&start=5")),
    );
    assert_eq!(left.board().key, right.board().key);
    assert!(left.reopened_as(&right).is_none());
}

#[test]
fn no_link_or_address_holds_a_solution() {
    let game = new("sokoban?grade=easy&seed=5");
    assert!(game.id().contains("solution="));
    assert!(!game.link_id().contains("solution=") && !game.address().contains("solution="));
}

fn raced(game: &Game) -> Game {
    let address = Challenge::new(game, Sender::default())
        .unwrap()
        .address()
        .unwrap();
    Challenge::read(&address).unwrap().start().clone()
}

#[test]
fn a_challenge_keeps_its_levels_title_and_author_and_not_its_pack() {
    let labels = "&title=A%20%26%20%E7%AE%B1&author=Ann";
    let start = raced(&new(&format!("{YARD}&solution=rRR{labels}&pack=a.1")));
    assert_eq!(start.id(), new(&format!("{YARD}{labels}")).id());
}

#[test]
fn a_race_on_a_days_board_is_known_for_that_deal() {
    for (date, other_date) in [("2026-12-25", "2026-12-26"), ("2027-01-05", "2027-01-06")] {
        for name in ["mines", "sokoban", "slide", "snake"] {
            let daily = new(&format!("daily/{date}/{name}"));
            let start = raced(&daily);
            assert!(could_be_daily(&start, date).unwrap(), "{date} {name}");
            let vouched = start.vouched_by(&daily).unwrap();
            assert_eq!(vouched.board(), daily.board());
            assert_eq!(vouched.star_targets(), daily.star_targets());
            assert!(
                start
                    .vouched_by(&new(&format!("daily/{other_date}/{name}")))
                    .is_none()
            );
        }
    }
    assert!(!could_be_daily(&new(YARD), "2027-01-05").unwrap());
}
