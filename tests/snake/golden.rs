//! Saves, links and dailies hold only a seed and moves, so what an id deals never changes.

use super::*;

/// FNV-1a of every position of four greedy games, with their saves and results.
fn fingerprint(options: &str) -> u32 {
    let mut story = String::new();
    for seed in 1..=4 {
        let mut game = Game::new(&format!("snake?{options}&seed={seed}")).unwrap();
        for _ in 0..400 {
            if is_on(&game) {
                let apple = cells(&game, '*')[0];
                make_for(&mut game, apple);
                story += &game.text();
            }
        }
        let result = game.result();
        story += &format!("{}{}{}", game.id(), result.mode, result.board_key);
        story += &format!("{:?}{:?}", result.rank, result.measures);
        assert_eq!(Game::restore(&game.save()).unwrap().text(), game.text());
    }
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    story.bytes().fold(0x811c_9dc5, mix)
}

fn assert_pinned(pins: &[(&str, u32)]) {
    let found = pins.iter().map(|&(id, _)| (id, fingerprint(id)));
    assert_eq!(found.collect::<Vec<_>>(), pins);
}

/// These figures come from the engine as it was before it had twists.
#[test]
fn ids_without_twists_play_as_they_always_have() {
    assert_pinned(&[
        ("size=14x20", 2_796_411_062),
        ("size=6x6&bonus=on", 1_471_160_922),
        ("size=7x9&edges=wrap&bonus=on&speed=rising", 441_823_996),
        ("size=29x37&step=200", 1_188_540_666),
        ("maze=tunnel&bonus=on", 3_419_020_758),
        ("maze=pillars&bonus=on", 2_698_812_141),
        ("maze=corners&size=11x13", 2_071_003_559),
        ("maze=mill&edges=wrap", 3_735_163_153),
        ("maze=rooms&size=10x14&bonus=on", 3_313_303_223),
    ]);
}

/// The same, through the last free cells, which the bonus gives up to the apple.
#[test]
fn the_autopilot_fills_plain_boards_in_the_steps_that_it_always_has() {
    let steps = [
        "size=6x6&bonus=on",
        "size=7x7&bonus=on",
        "size=10x14&maze=mill",
    ]
    .map(|options| {
        let steps = (1..=6).map(|seed| {
            let mut game = snake(&format!("{options}&seed={seed}"));
            while is_on(&game) {
                follow_hint(&mut game);
            }
            game.measures().get("moves").unwrap() as usize
        });
        steps.sum::<usize>()
    });
    assert_eq!(steps, [1033, 2298, 9175]);
}

#[test]
fn twists_deal_what_they_first_dealt() {
    assert_pinned(&[
        ("apples=5&bonus=on&goal=20", 1_337_624_490),
        ("twist=portals&apples=3&bonus=on", 1_901_963_818),
        ("twist=rubble&size=10x10&maze=rooms", 1_344_148_038),
        ("twist=rubble&edges=wrap&apples=3", 1_493_983_235),
        ("twist=poison&apples=5&size=8x8", 2_755_365_042),
        ("twist=flip&maze=pillars", 4_251_580_243),
        ("twist=peaceful&size=6x6&apples=3", 3_745_546_593),
    ]);
}

#[test]
fn stages_deal_what_they_first_dealt() {
    let stages = (1..=24).map(|stage| fingerprint(&format!("stage={stage}")));
    assert_eq!(stages.fold(0, u32::wrapping_add), 3_876_150_691);
}
