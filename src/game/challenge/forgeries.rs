//! Links with a good checksum that no honest game would write.

use super::*;
use crate::game::clock::Clock;
use crate::game::log::Log;
use crate::random::Random;
use crate::rules::Status;

const SLIDE: &str = "slide?board=1,2,3/4,0,6/7,5,8";
/// Mines at places 3 and 11, which is still in play after its first dig.
const MINES: &str = "mines?size=4x3&deal=random&start=0&layout=101";

fn challenge(id: &str) -> Challenge {
    Challenge::new(&Game::new(id).unwrap(), Sender::default()).unwrap()
}

/// The link of a run whose log was never played.
fn forged(mut challenge: Challenge, log: &str, clock_ms: u64) -> Result<Challenge> {
    let game = challenge.first.game.as_mut().unwrap();
    game.log = Log::read(log).unwrap();
    game.clock = Clock::at_ms(clock_ms);
    challenge.first.status = Status::Won;
    Challenge::read(&challenge.pack(Some(50)).unwrap())
}

fn refusal(result: Result<Challenge>) -> String {
    let error = result.err().expect("it should be refused");
    assert_eq!(error.code(), "damaged-challenge");
    error.to_string()
}

#[test]
fn a_run_has_only_the_result_that_its_moves_give() {
    let read = forged(challenge(SLIDE), "u~0.", 900).unwrap();
    assert_eq!(read.first.status, Status::Playing);
    assert!(!read.first.is_finished);
    assert!(refusal(forged(challenge(SLIDE), "d.d.<.<.u.l.", 900)).contains("illegal move"));
}

#[test]
fn a_loss_that_was_undone_is_help_whatever_the_link_says() {
    let read = forged(challenge(MINES), "d3.<.d7.", 900).unwrap();
    assert!(read.first.is_finished && read.first.is_assisted);
}

#[test]
fn a_snake_cannot_have_been_faster_than_its_steps() {
    let id = "snake?step=100&seed=1";
    assert!(forged(challenge(id), "r.s.s.", 200).is_ok());
    assert!(refusal(forged(challenge(id), "r.s.s.", 199)).contains("clock"));
}

#[test]
fn a_run_cannot_lay_mines_of_its_own() {
    let mut challenge = challenge(MINES);
    challenge.first.game.as_mut().unwrap().dealt_id.clear();
    assert!(refusal(forged(challenge, "s0-003.", 900)).contains("another board"));
}

#[test]
fn a_link_cannot_run_a_generator_or_bring_a_solution() {
    for id in [
        "sokoban?grade=hard&seed=1",
        "sokoban?board=#####|#@$.#|#####&solution=R",
    ] {
        let mut challenge = challenge("sokoban?level=1");
        challenge.board.id = id.into();
        refusal(Challenge::read(&challenge.pack(None).unwrap()));
    }
}

#[test]
fn a_costly_move_cannot_be_made_again_without_end() {
    let id = format!(
        "mines?size=100x100&deal=random&start=1&layout=a{}",
        "0".repeat(2499)
    );
    let log = "f9.<.".repeat(300);
    assert!(refusal(forged(challenge(&id), &log, 0)).contains("too many moves"));
}

#[test]
fn a_game_that_this_release_lacks_is_from_a_newer_one() {
    let error = Challenge::read(&address::write("chess", &[1]))
        .err()
        .unwrap();
    assert_eq!(error.code(), "newer-challenge");
}

#[test]
fn altered_bytes_under_a_good_checksum_never_panic() {
    let mut random = Random::new(1);
    let mut refused = 0;
    for line in include_str!("../../../tests/fixtures/challenge-v2.tsv").lines() {
        let (address, _) = line.split_once('\t').unwrap();
        for _ in 0..25 {
            let altered = Challenge::alter_bytes(address, |bytes| {
                let place = random.below(bytes.len());
                bytes[place] ^= 1 << random.below(8);
            });
            refused += usize::from(Challenge::read(&altered.unwrap()).is_err());
        }
    }
    assert!(refused > 50);
}
