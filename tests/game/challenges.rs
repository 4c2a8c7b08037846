//! Races by link.

use fairsquare::{Challenge, PersonId, RaceVerdict, Sender};

use super::*;

const SLIDE: &str = "slide?board=1 2 3/4 0 6/7 5 8";
const ANN: Sender = Sender {
    id: None,
    name: "Ann",
    had_seen_board: false,
};

fn address_of(game: &Game) -> String {
    Challenge::new(game, ANN).unwrap().address().unwrap()
}

fn won(id: &str, pause_ms: f64) -> Game {
    let mut game = new(id);
    play_well(&mut game, pause_ms);
    game
}

fn swiped(id: &str, letters: &str) -> Game {
    let mut game = new(id);
    swipe(&mut game, letters);
    game
}

/// As the challenger sees it, when the reply comes back.
fn verdict(first: &Game, second: &Game) -> RaceVerdict {
    let challenge = Challenge::read(&address_of(first)).unwrap();
    let key = challenge.key();
    let answered = challenge.answer(second, Sender::default()).unwrap();
    let reply = Challenge::read(&answered.address().unwrap()).unwrap();
    assert_eq!((reply.key(), reply.verdict()), (key, answered.verdict()));
    reply.verdict().unwrap().unwrap()
}

fn margin(winner: usize, measure: &'static str, margin: u32) -> RaceVerdict {
    RaceVerdict::Margin {
        winner,
        measure,
        margin,
    }
}

fn untimed_log(game: &Game) -> Vec<String> {
    let log = saved(game, "log");
    let events = log.split('.').filter_map(|entry| entry.split('~').next());
    events.map(String::from).collect()
}

/// Wanders at random for this many moves, which no link can pack small.
fn long_slide(moves: usize) -> Game {
    let mut game = new("slide?size=6x6&seed=1");
    let mut state = 1_u64;
    while game.measures().get("moves") < Some(moves as f64) {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        game.swipe(Direction::ALL[(state >> 62) as usize]);
        game.tick((state >> 40 & 511) as f64).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(support::seeded(150))]

    #[test]
    fn any_game_comes_through_its_link(id in ids(), inputs in inputs()) {
        let game = played(&id, &inputs);
        prop_assume!(!game.board().has_secrets || game.board().secret_key.is_some());
        let challenge = Challenge::read(&address_of(&game)).unwrap();
        let run = challenge.runs()[0];
        let sent = run.game.as_ref().unwrap();
        prop_assert_eq!(untimed_log(sent), untimed_log(&game));
        prop_assert_eq!((sent.text(), run.status), (game.text(), game.status()));
        prop_assert_eq!(run.is_assisted, game.result().is_assisted);
        for name in ["timeMs", "moves", "pushes", "score"] {
            prop_assert_eq!(run.measures.get(name), game.measures().get(name));
        }
        prop_assert_eq!(challenge.start().text(), game.restart().unwrap().text());
        prop_assert_eq!(challenge.start().board().key, game.result().board_key);
        prop_assert_eq!(challenge.rematch_id().split('?').next(), id.split('?').next());

        let end = run.progress.last().unwrap();
        prop_assert_eq!(run.progress[0].time_ms, 0);
        prop_assert_eq!(Some(end.time_ms.into()), game.measures().get("timeMs"));
        prop_assert_eq!(end.progress, game.race_progress());
        prop_assert!(run.progress.is_sorted_by(|one, next| one.time_ms < next.time_ms));
    }
}

#[test]
fn each_move_keeps_its_time_to_a_twentieth_of_a_second_and_the_last_exactly() {
    let game = won("mines?seed=7", 337.0);
    let challenge = Challenge::read(&address_of(&game)).unwrap();
    let sent = challenge.runs()[0].game.as_ref().unwrap();
    let [real, sent] = [&game, sent].map(|game| game.replay().unwrap());
    let (real, sent) = (real.replay_times().unwrap(), sent.replay_times().unwrap());
    assert!(real.iter().zip(sent).all(|(real, sent)| real - sent < 50));
    assert_eq!(real.last(), sent.last());
}

#[test]
fn a_link_is_made_of_what_chat_apps_keep() {
    let address = address_of(&long_slide(700));
    let data = address.strip_prefix("challenge/slide/").unwrap();
    assert!(data.len() > 600);
    for run in data.split('-') {
        assert!((1..=250).contains(&run.len()));
        assert!(run.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    }
}

#[test]
fn a_link_cut_or_altered_anywhere_is_refused() {
    let address = address_of(&won("mines?seed=7", 500.0));
    let code = |address: &str| Challenge::read(address).err().map(|error| error.code());
    for place in 0..address.len() {
        let (before, after) = (&address[..place], &address[place + 1..]);
        let altered = ["", "0", "z", "-", "é"].map(|other| format!("{before}{other}{after}"));
        for damaged in altered.iter().map(String::as_str).chain([before]) {
            let expected = (damaged != address).then_some("damaged-challenge");
            assert_eq!(code(damaged), expected, "{damaged}");
        }
    }
    assert_eq!(
        code(&address.replace("mines", "snake")),
        Some("damaged-challenge")
    );
    assert_eq!(code(&"a".repeat(40_000)), Some("too-large"));
}

#[test]
fn a_name_is_short_plain_text() {
    for (name, kept) in [
        ("  <b>Zoë & 小明</b>\n", "<b>Zoë & 小明</b>"),
        ("a\u{202e}b\0c", "abc"),
        (&"🙂".repeat(30), &"🙂".repeat(24)),
        ("", ""),
    ] {
        let sender = Sender {
            id: None,
            name,
            had_seen_board: true,
        };
        let address = Challenge::new(&new(SLIDE), sender)
            .unwrap()
            .address()
            .unwrap();
        let challenge = Challenge::read(&address).unwrap();
        assert_eq!(challenge.runs()[0].name, kept);
        assert!(challenge.runs()[0].had_seen_board);
    }
}

#[test]
fn a_run_too_long_for_a_link_goes_without_its_moves() {
    let game = long_slide(5000);
    let address = address_of(&game);
    assert!(address.len() < 300);
    let challenge = Challenge::read(&address).unwrap();
    let run = challenge.runs()[0];
    assert!(!challenge.is_checked() && run.game.is_none());
    assert_eq!(run.measures.get("timeMs"), game.measures().get("timeMs"));
    assert_eq!(run.progress.last().unwrap().progress, game.race_progress());
    assert_eq!(challenge.key(), Challenge::new(&game, ANN).unwrap().key());

    let reply = challenge.answer(&game.restart().unwrap(), ANN).unwrap();
    let reply = Challenge::read(&reply.address().unwrap()).unwrap();
    assert!(!reply.is_checked() && reply.runs()[1].game.is_some());
}

#[test]
fn minesweeper_and_slide_are_won_by_time() {
    assert_eq!(
        verdict(&won(SLIDE, 900.0), &won(SLIDE, 887.0)),
        margin(1, "timeMs", 100)
    );
    // The margin is that between the times as shown, in whole tenths, unless those are the same.
    for (slower_ms, quicker_ms, margin_ms) in [(9599.0, 3001.0, 6500), (913.0, 900.0, 13)] {
        let (slower, quicker) = (won(SLIDE, slower_ms), won(SLIDE, quicker_ms));
        assert_eq!(verdict(&slower, &quicker), margin(1, "timeMs", margin_ms));
    }
    assert_eq!(
        verdict(&won(SLIDE, 900.0), &won(SLIDE, 900.0)),
        RaceVerdict::Tie
    );
    let first = won("mines?seed=7", 100.0);
    let second = won(&first.id(), 200.0);
    let time_of = |game: &Game| game.result().score.unwrap();
    assert_eq!(
        verdict(&first, &second),
        margin(0, "timeMs", time_of(&second) - time_of(&first))
    );
}

#[test]
fn sokoban_is_won_by_pushes_and_then_by_moves() {
    let id = "sokoban?board=#######|#     #|#@$ . #|#     #|#######";
    let (direct, roundabout) = (swiped(id, "rr"), swiped(id, "udrr"));
    let back_and_forth = swiped(id, "rurrdlulldrr");
    assert_eq!(verdict(&roundabout, &direct), margin(1, "moves", 2));
    assert_eq!(
        verdict(&roundabout, &back_and_forth),
        margin(0, "pushes", 2)
    );
}

#[test]
fn snake_is_won_by_score() {
    let [five, nine] = [5, 9].map(|score| snake_run("snake?size=8x8&seed=1", score));
    let lead = nine.result().score.unwrap() - five.result().score.unwrap();
    assert_eq!(verdict(&five, &nine), margin(1, "score", lead));
}

#[test]
fn a_finish_beats_a_game_given_up() {
    let (finished, given_up) = (won(SLIDE, 9000.0), swiped(SLIDE, "d"));
    assert_eq!(
        verdict(&given_up, &finished),
        RaceVerdict::OnlyFinisher { winner: 1 }
    );
    assert_eq!(verdict(&given_up, &given_up), RaceVerdict::NoFinisher);
}

#[test]
fn a_race_needs_a_board_and_the_same_one() {
    assert!(Challenge::new(&new("mines"), ANN).is_err());
    let challenge = Challenge::new(&new(SLIDE), ANN).unwrap();
    assert!(challenge.answer(&new("slide?size=4x4"), ANN).is_err());
}

#[test]
fn a_sokoban_race_starts_with_no_solution_and_keeps_its_kind_for_a_rematch() {
    let challenge = Challenge::read(&address_of(&won("sokoban?round=3&seed=1", 500.0))).unwrap();
    assert!(!challenge.start().id().contains("solution"));
    assert_eq!(challenge.rematch_id(), "sokoban?round=3");
}

fn with_id(id: &str) -> Sender<'static> {
    Sender {
        id: Some(id.parse().unwrap()),
        ..Sender::default()
    }
}

#[test]
fn a_race_is_told_from_others_by_its_senders_id_and_not_their_name() {
    let game = won(SLIDE, 900.0);
    let sent_by = |id, name| {
        let challenge = Challenge::new(&game, with_id(id)).unwrap().renamed(name);
        Challenge::read(&challenge.address().unwrap()).unwrap()
    };
    let key = sent_by("000000000a", "").key();
    assert_eq!(sent_by("000000000a", "Ann").key(), key);
    assert_ne!(sent_by("000000000b", "").key(), key);

    let reply = sent_by("000000000a", "Ann").answer(&game, with_id("ffffffffff"));
    let reply = Challenge::read(&reply.unwrap().renamed(" Bo\n").address().unwrap()).unwrap();
    let who = |run: &fairsquare::RaceRun| format!("{} {}", run.id.unwrap(), run.name);
    let people: Vec<_> = reply.runs().into_iter().map(who).collect();
    assert_eq!(people, ["000000000a Ann", "ffffffffff Bo"]);
    assert_eq!(reply.key(), key);
    for bad in ["", "a", "+00000000a", "000000000g", "00000000000"] {
        assert!(bad.parse::<PersonId>().is_err(), "{bad}");
    }
}

#[test]
fn a_name_typed_later_never_costs_a_link_its_moves() {
    let link = |moves| Challenge::new(&long_slide(moves), with_id("000000000a")).unwrap();
    let as_read = |challenge: Challenge| Challenge::read(&challenge.address().unwrap()).unwrap();
    let counts: Vec<usize> = (1000..6000).step_by(100).collect();
    let fitting = counts.partition_point(|&moves| as_read(link(moves)).is_checked());
    let name: String = ('😀'..).take(24).collect();
    let renamed = as_read(link(counts[fitting - 1])).renamed(&name);
    assert!((1801..1960).contains(&renamed.address().unwrap().len()));
    assert!(as_read(renamed).is_checked());
}
