use super::*;

fn stage(number: usize, seed: u32) -> Game {
    Game::new(&format!("snake?stage={number}&seed={seed}")).unwrap()
}

#[test]
fn every_stage_has_its_own_sound_layout_and_room_to_start() {
    let mut layouts = Vec::new();
    for number in 1..=24 {
        let mut game = stage(number, 1);
        assert_eq!(game.id(), format!("snake?stage={number}&seed=1"));
        Floor::of(&game).assert_sound(&game);
        assert!(!layouts.contains(&cells(&game, '#')), "stage {number}");
        layouts.push(cells(&game, '#'));
        let start = head(&game);
        let row = game.text().lines().nth(start.y).unwrap().to_owned();
        assert!(!row.contains('#'), "stage {number}");
        assert!(game.swipe(Direction::Right));
    }
}

/// Three stars are within reach on most seeds, and are not given away.
#[test]
fn the_autopilot_wins_every_stage_on_many_seeds_near_its_par() {
    for number in 1..=24 {
        let par_ms = stage(number, 0).star_targets().unwrap().three;
        let mut times_ms: Vec<_> = (0..40)
            .map(|seed| {
                let mut game = stage(number, seed);
                play_out(&mut game);
                assert_eq!(game.status(), Status::Won, "{}\n{}", game.id(), game.text());
                measure(&game, "timeMs")
            })
            .collect();
        times_ms.sort_unstable();
        assert!(
            times_ms[36] <= par_ms && par_ms < 2 * times_ms[20],
            "stage {number}: {times_ms:?}"
        );
        assert!(number > 1 || 2 * times_ms[39] < 30_000);
    }
}
