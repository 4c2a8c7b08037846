use fairsquare::WayOut;

use super::*;

/// Goes back to the moment, and takes the way shown.
fn follow(lost: &Game, way_out: &WayOut) -> Game {
    let mut game = Game::new(&lost.id()).unwrap();
    for played in &way_out.moves {
        match played.chars().next().and_then(Direction::from_letter) {
            Some(way) => assert!(game.swipe(way)),
            None => step(&mut game),
        }
    }
    assert_eq!(
        measure(&game, "moves") + way_out.steps_back,
        measure(lost, "moves")
    );
    let width = game.text().find('\n').unwrap();
    for (&way, &spot) in way_out.ways.iter().zip(&way_out.spots) {
        game.swipe(way);
        step(&mut game);
        assert_eq!(head(&game), Cell::new(spot % width, spot / width));
    }
    game
}

#[test]
fn a_late_turn_is_mended_at_the_last_step() {
    let mut game = snake("size=8x8&seed=1");
    steer(&mut game, "uuuu");
    assert!(WayOut::of(&game).unwrap().is_none());
    steer(&mut game, "u");
    let way_out = WayOut::of(&game).unwrap().unwrap();
    assert_eq!(way_out.steps_back, 1);
    assert!(is_on(&follow(&game, &way_out)));
}

#[test]
fn a_snake_that_trapped_itself_goes_back_to_before_the_trap() {
    for twist in ["none", "portals", "rubble", "poison", "flip"] {
        let mut furthest_back = 0;
        for seed in 0..8 {
            let mut game = snake(&format!("size=10x14&twist={twist}&seed={seed}"));
            while is_on(&game) && measure(&game, "moves") < 1000 {
                let apple = cells(&game, '*')[0];
                make_for(&mut game, apple);
            }
            if game.status() == Status::Lost {
                let way_out = WayOut::of(&game).unwrap().unwrap();
                assert!(is_on(&follow(&game, &way_out)), "{}", game.id());
                furthest_back = furthest_back.max(way_out.steps_back);
            }
        }
        assert!(furthest_back > 2, "{twist}");
    }
}
