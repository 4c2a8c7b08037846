//! Proves the par of a level that came without one.

use super::solver;
use crate::budget::Budget;
use crate::sokoban::level::Level;
use crate::sokoban::lurd;

impl Level {
    /// A solution with the fewest pushes, if one is known or can be proved in the time.
    pub fn prove_par(&self, budget: Budget) -> Option<String> {
        self.shortest_solution().map(lurd::write).or_else(|| {
            let found = solver::solve(&self.start, budget);
            // A level that starts solved is won only after a push, of which the solver knows nothing.
            (found.optimal && !found.moves.is_empty()).then_some(found.moves)
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::Game;
    use crate::budget::Budget;
    use crate::sokoban::Sokoban;

    fn proof(game: &Game) -> Option<String> {
        let level = &game.rules::<Sokoban>().unwrap().level;
        level.prove_par(Budget::of_ms(f64::INFINITY))
    }

    #[test]
    fn a_proved_par_outlasts_a_save_and_a_restart() {
        let board = "#######|#     #|#@$.  #|#     #|#######";
        let mut game = Game::new(&format!("sokoban?board={board}")).unwrap();
        let proved = proof(&game).unwrap();
        let level = &mut game.rules_mut::<Sokoban>().unwrap().level;
        assert_eq!(level.learn_par("u").unwrap_err().code(), "not-a-solution");
        level.learn_par(&proved).unwrap();
        for copy in [Game::restore(&game.save()), game.restart()] {
            assert_eq!(copy.unwrap().measures().get("par"), Some(1.0));
        }
    }

    #[test]
    fn a_level_that_starts_solved_or_cannot_be_won_has_no_par() {
        for board in ["#####|#@* #|#####", "#####|#$@.#|#####"] {
            let game = Game::new(&format!("sokoban?board={board}")).unwrap();
            assert_eq!(proof(&game), None);
        }
    }
}
