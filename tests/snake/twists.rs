//! The options and twists, as they show in a game's text.

use proptest::prelude::*;

use super::*;

const TWISTS: [&str; 6] = ["none", "portals", "rubble", "poison", "flip", "peaceful"];

fn grounds() -> impl Iterator<Item = String> {
    let mazes = MAZES.into_iter().map(|maze| format!("maze={maze}"));
    mazes.chain(["edges=walls".into(), "edges=wrap".into()])
}

/// What could be seen before a step.
struct Sight {
    head: Cell,
    body: Vec<Cell>,
    apples: Vec<Cell>,
    poison: Vec<Cell>,
    walls: Vec<Cell>,
    score: usize,
}

impl Sight {
    fn of(game: &Game) -> Self {
        Self {
            head: head(game),
            body: [cells(game, 'O'), cells(game, 'o')].concat(),
            apples: cells(game, '*'),
            poison: cells(game, 'x'),
            walls: cells(game, '#'),
            score: measure(game, "score"),
        }
    }
}

/// Lets the autopilot take the next apple. Gives the sight before the bite, and its way.
fn next_meal(game: &mut Game) -> (Sight, Direction) {
    loop {
        let (before, way) = (Sight::of(game), hinted_way(game));
        follow_hint(game);
        if measure(game, "score") > before.score {
            return (before, way);
        }
    }
}

#[test]
fn an_option_at_its_default_stays_out_of_the_id() {
    assert_eq!(
        snake("apples=1&twist=none&seed=1").id(),
        snake("seed=1").id()
    );
    let id = snake("goal=30&twist=flip&apples=3&seed=1").id();
    assert!(id.ends_with("&bonus=off&apples=3&twist=flip&goal=30&seed=1"));
}

#[test]
fn bad_options_are_refused() {
    for options in [
        "apples=0",
        "apples=11",
        "goal=0",
        "twist=flip,poison",
        "poison=on",
        "stage=0",
        "stage=25",
        "stage=1&apples=3",
        "par=9",
    ] {
        let error = Game::new(&format!("snake?{options}")).err().unwrap();
        assert_eq!(error.code(), "bad-option", "{options}");
    }
}

#[test]
fn a_goal_wins_and_is_ranked_by_time() {
    let mut game = snake("goal=4&apples=5&seed=1");
    while is_on(&game) {
        assert_eq!(cells(&game, '*').len(), 5);
        follow_hint(&mut game);
    }
    assert_eq!((game.status(), measure(&game, "score")), (Status::Won, 4));
    assert_eq!(game.result().rank, game.measures().get("timeMs"));
}

#[test]
fn a_loss_short_of_the_goal_earns_nothing() {
    let mut game = snake("goal=4&seed=1");
    next_meal(&mut game);
    while is_on(&game) {
        step(&mut game);
    }
    assert_eq!((game.result().rank, game.result().stars), (None, 0));
}

#[test]
fn a_portal_brings_the_head_out_at_the_twin_going_the_same_way() {
    let mut game = snake("twist=portals&edges=wrap&seed=1");
    for meals in 1..=5 {
        let (before, way) = next_meal(&mut game);
        let entered = SIZE.beside_wrapping(before.head, way);
        let twins: Vec<_> = before
            .apples
            .into_iter()
            .filter(|&cell| cell != entered)
            .collect();
        assert_eq!(twins, [head(&game)]);
        assert_eq!((measure(&game, "score"), length(&game)), (meals, 3 + meals));
        assert!(!game.swipe(way) && !game.swipe(way.opposite()));
    }
}

#[test]
fn every_second_apple_raises_a_block() {
    let mut game = snake("twist=rubble&seed=1");
    for meals in 1..=12 {
        next_meal(&mut game);
        assert_eq!(cells(&game, '#').len(), meals / 2);
    }
}

#[test]
fn a_bad_fruit_moves_with_its_apple() {
    let mut game = snake("twist=poison&apples=3&seed=1");
    for _ in 0..8 {
        let (before, _) = next_meal(&mut game);
        let poison = cells(&game, 'x');
        let moved = poison.iter().filter(|cell| !before.poison.contains(cell));
        assert_eq!((poison.len(), moved.count()), (3, 1));
    }
}

#[test]
fn a_bad_fruit_costs_three_points_and_cells_down_to_the_start() {
    let mut costs = Vec::new();
    for seed in 0..40 {
        let mut game = snake(&format!("twist=poison&apples=5&seed={seed}"));
        grow_to(&mut game, 4 + seed % 6);
        while is_on(&game) {
            let before = Sight::of(&game);
            make_for(&mut game, before.poison[0]);
            if before.poison.contains(&head(&game)) {
                assert_eq!(measure(&game, "score"), before.score.saturating_sub(3));
                assert_eq!(length(&game), before.body.len().saturating_sub(3).max(3));
                costs.push(before.body.len() - length(&game));
                break;
            }
        }
    }
    assert!((1..=3).all(|cost| costs.contains(&cost)));
}

#[test]
fn a_flip_makes_the_tail_the_head() {
    let mut game = snake("twist=flip&edges=wrap&seed=1");
    let mut track = cells(&game, 'o');
    track.push(head(&game));
    while measure(&game, "score") == 0 {
        follow_hint(&mut game);
        track.push(head(&game));
    }
    let [.., tail, neck, _, new_head] = track[..] else {
        unreachable!()
    };
    assert_eq!(new_head, tail);
    let is_away = |&way: &Direction| SIZE.beside_wrapping(neck, way) == tail;
    let away = Direction::ALL.into_iter().find(is_away).unwrap();
    step(&mut game);
    assert_eq!(head(&game), SIZE.beside_wrapping(tail, away));
}

#[test]
fn a_peaceful_snake_waits_at_a_wall_and_can_turn_right_away_from_it() {
    let mut game = snake("twist=peaceful&size=8x8&seed=1");
    steer(&mut game, "uuuuruuu");
    assert_eq!(
        (game.status(), head(&game)),
        (Status::Playing, Cell::new(4, 0))
    );
    assert!(!game.swipe(Direction::Left));
    steer(&mut game, "d");
    assert_eq!(head(&game), Cell::new(4, 1));
}

#[test]
fn a_peaceful_snake_that_is_shut_in_sheds_a_cell_a_step() {
    let mut sheds = 0;
    let mut game = snake("twist=peaceful&size=8x8&apples=3&seed=1");
    for _ in 0..400 {
        let before = Sight::of(&game);
        make_for(&mut game, before.apples[0]);
        if length(&game) < before.body.len() {
            assert_eq!(
                (head(&game), length(&game) + 1),
                (before.head, before.body.len())
            );
            sheds += 1;
        }
    }
    assert!(sheds > 0 && is_on(&game));
}

#[test]
fn the_autopilot_wins_every_twist() {
    for twist in TWISTS {
        for (ground, apples) in grounds().zip([1, 3, 5, 1, 3, 1, 10]) {
            for seed in 0..4 {
                let mut game = snake(&format!(
                    "twist={twist}&{ground}&apples={apples}&goal=30&seed={seed}"
                ));
                play_out(&mut game);
                assert_eq!(game.status(), Status::Won, "{}\n{}", game.id(), game.text());
            }
        }
    }
}

#[test]
fn the_autopilot_fills_a_board_of_many_apples() {
    for options in [
        "size=7x7&apples=10&bonus=on",
        "size=6x8&apples=3",
        "size=7x9&apples=2&twist=peaceful",
    ] {
        for seed in 0..10 {
            let mut game = snake(&format!("{options}&seed={seed}"));
            play_out(&mut game);
            assert!(
                !game.text().contains(['.', '*', '+']),
                "{}\n{}",
                game.id(),
                game.text()
            );
        }
    }
}

const SIZE: Size = Size::new(14, 20);

fn assert_fair_step(before: &Sight, game: &Game, floor: &Floor) {
    let after = Sight::of(game);
    let new_poison = after
        .poison
        .iter()
        .filter(|cell| !before.poison.contains(cell));
    let new_walls = after
        .walls
        .iter()
        .filter(|cell| !before.walls.contains(cell));
    for &hazard in new_poison.chain(new_walls) {
        assert!(floor.distance(hazard, after.head) > 3, "{}", game.text());
    }
    if after.walls != before.walls {
        floor.assert_sound(game);
    }
    let has_leapt = floor.distance(before.head, after.head) > 1;
    if has_leapt && is_on(game) {
        let survives = |way| {
            let mut copy = Game::restore(&game.save()).unwrap();
            copy.swipe(way);
            step(&mut copy);
            copy.status() != Status::Lost
        };
        assert!(Direction::ALL.into_iter().any(survives), "{}", game.text());
    }
    assert_eq!(after.body.len(), measure(game, "length"));
}

proptest! {
    #![proptest_config(support::seeded(2))]

    #[test]
    fn every_twist_is_fair_on_every_board(apples in 1..=10, width in 10..=11, seed: u32) {
        for twist in TWISTS {
            let small = ["size=6x6".into(), "size=6x7&edges=wrap".into()];
            for board in grounds().map(|ground| format!("size={width}x10&{ground}")).chain(small) {
                let mut game = snake(&format!("{board}&twist={twist}&apples={apples}&bonus=on&seed={seed}"));
                let floor = Floor::of(&game);
                for poison in cells(&game, 'x') {
                    prop_assert!(floor.distance(poison, head(&game)) > 3);
                }
                for _ in 0..250 {
                    if is_on(&game) {
                        let before = Sight::of(&game);
                        follow_hint(&mut game);
                        assert_fair_step(&before, &game, &floor);
                    }
                }
                prop_assert_eq!(Game::restore(&game.save()).unwrap().text(), game.text());
            }
        }
    }
}
