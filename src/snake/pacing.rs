//! When the snake steps on a screen, where time comes a frame at a time.

use super::Snake;
use crate::Game;
use crate::error::Result;
use crate::grid::Direction;

/// A longer gap between frames is a stall. The player saw none of it, so it counts as one frame.
const STALL_MS: f64 = 120.0;
const FRAME_MS: f64 = 16.0;
/// The clock rounds up, so a step this near is taken as due.
const ROUNDING_MS: f64 = 0.01;
/// Bounds the work of a frame, however short the step that a link asks for.
const MOST_STEPS_A_FRAME: usize = 40;

/// A swipe. The first one takes its step at once, so that the snake moves in the next frame.
pub fn steer(game: &mut Game, way: Direction) -> Result<bool> {
    let was_waiting = game.until_step_ms().is_none();
    let is_steered = game.swipe(way);
    if was_waiting && let Some(step_ms) = game.until_step_ms() {
        game.tick(step_ms)?;
    }
    Ok(is_steered)
}

/// Gives the game the time since the last frame, and returns whether the snake stepped.
/// With a `haste`, the autopilot steers at that many times the game's own speed, and time
/// stands still when its planned steps run out.
pub fn advance(game: &mut Game, elapsed_ms: f64, haste: Option<u32>) -> Result<bool> {
    let seen_ms = if elapsed_ms > STALL_MS {
        FRAME_MS
    } else {
        elapsed_ms
    };
    let mut left_ms = seen_ms * f64::from(haste.unwrap_or(1));
    let mut steps = 0;
    while steps < MOST_STEPS_A_FRAME
        && let Some(until_step_ms) = game.until_step_ms()
    {
        let snake = game.rules_mut::<Snake>()?;
        let held_ms = snake.beat_ms.min(left_ms.max(0.0));
        snake.beat_ms -= held_ms;
        left_ms -= held_ms;
        let planned_turn = snake.plan.next_way().filter(|_| snake.turns.is_empty());
        if haste.is_some() && snake.planned_step_count() == 0 {
            break;
        }
        if left_ms < until_step_ms - ROUNDING_MS {
            game.tick(left_ms.max(0.0))?;
            break;
        }
        // The autopilot turns at the last moment, so a player who takes over finds no turn queued.
        if let (Some(_), Some(way)) = (haste, planned_turn) {
            game.swipe(way);
        }
        game.tick(until_step_ms)?;
        left_ms -= until_step_ms;
        steps += 1;
    }
    Ok(steps > 0)
}

#[cfg(all(test, feature = "solvers"))]
mod tests {
    use super::*;
    use crate::Status;
    use crate::budget::Budget;

    fn started(id: &str) -> Game {
        let mut game = Game::new(id).unwrap();
        assert!(steer(&mut game, Direction::Right).unwrap());
        game
    }

    fn head(game: &Game) -> usize {
        game.text().find('O').unwrap()
    }

    #[test]
    fn the_first_swipe_steps_at_once_and_later_ones_wait() {
        let id = "snake?size=30x9&step=100&seed=1";
        let mut game = started(id);
        assert_eq!(head(&game), head(&Game::new(id).unwrap()) + 1);
        let before = head(&game);
        assert!(steer(&mut game, Direction::Up).unwrap());
        assert_eq!(head(&game), before);
    }

    #[test]
    fn frames_add_up_to_steps_and_a_stall_is_one_frame() {
        let mut game = started("snake?size=30x9&step=40&seed=1");
        let start = head(&game);
        assert!(advance(&mut game, 100.0, None).unwrap());
        assert_eq!(head(&game), start + 2);
        assert!(!advance(&mut game, 5000.0, None).unwrap());
        assert!(advance(&mut game, 4.0, None).unwrap());
        assert_eq!(head(&game), start + 3);
    }

    #[test]
    fn a_flip_holds_the_screen_for_a_beat_that_the_clock_does_not_count() {
        let mut game = started("snake?twist=flip&step=100&seed=1");
        while game.rules::<Snake>().unwrap().leap.is_none() {
            let way = game.rules_mut::<Snake>().unwrap().best_way();
            game.swipe(way);
            game.tick(100.0).unwrap();
        }
        let time_ms = game.measures().get("timeMs").unwrap();
        let frames = (1..).find(|_| advance(&mut game, 50.0, None).unwrap());
        assert_eq!(frames, Some(11));
        assert_eq!(game.measures().get("timeMs"), Some(time_ms + 100.0));
    }

    #[test]
    fn the_autopilot_waits_for_its_steps_and_fills_the_board_from_batches() {
        let mut game = started("snake?size=8x8&step=100&bonus=on&seed=1");
        assert!(!advance(&mut game, 100.0, Some(4)).unwrap());
        game.swipe(Direction::Up);
        let mut batches = 0;
        while game.status() == Status::Playing {
            let copy = Game::restore(&game.save()).unwrap();
            let ways = copy
                .rules::<Snake>()
                .unwrap()
                .plan_ahead(Budget::of_ms(0.0));
            // The snake goes on while the worker thinks.
            advance(&mut game, 50.0, Some(4)).unwrap();
            game.rules_mut::<Snake>().unwrap().plan.extend(&ways);
            batches += 1;
        }
        assert_eq!(game.status(), Status::Won);
        assert!(batches > 20);
    }
}
