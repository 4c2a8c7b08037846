//! Plays a level by its hints, and checks what every generated level must be.

use std::collections::BTreeSet;

use fairsquare::{Action, Game, Status, solve_sokoban};

pub type Spot = (i32, i32);
pub type Spots = BTreeSet<Spot>;

pub fn spots(board: &str, symbols: &str) -> Spots {
    let rows = board.lines().zip(0..);
    let cells = rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(it, x)| (it, (x, y))));
    let wanted = cells.filter(|&(symbol, _)| symbols.contains(symbol));
    wanted.map(|(_, spot)| spot).collect()
}

pub fn beside((x, y): Spot) -> [Spot; 4] {
    [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]
}

/// Everywhere that can be walked to without meeting an obstacle.
pub fn reach(start: Spot, is_obstacle: impl Fn(&Spot) -> bool) -> Spots {
    let (mut reached, mut waiting) = (Spots::new(), vec![start]);
    while let Some(spot) = waiting.pop() {
        if !is_obstacle(&spot) && reached.insert(spot) {
            waiting.extend(beside(spot));
        }
    }
    reached
}

pub fn keeper(board: &str) -> Spot {
    spots(board, "@+").pop_first().unwrap()
}

pub fn floor(board: &str) -> Spots {
    let walls = spots(board, "#");
    reach(keeper(board), |spot| walls.contains(spot))
}

pub struct Playthrough {
    pub id: String,
    pub board: String,
    pub pushes: usize,
    unmoved_boxes: Spots,
}

impl Playthrough {
    pub fn of(id: &str) -> Self {
        let mut game = Game::new(id).unwrap();
        let board = game.text();
        let (mut pushes, mut unmoved_boxes) = (0, spots(&board, "$*"));
        while game.status() == Status::Playing {
            let before = spots(&game.text(), "$*");
            // With no time to think, a hint can only come from the level's own solution.
            let has_moved = match game.hint(0.0).unwrap().action {
                Action::Swipe(way) => game.swipe(way),
                Action::Click(cell) => game.click(cell.x, cell.y).unwrap(),
                _ => false,
            };
            assert!(has_moved, "{id}");
            let after = spots(&game.text(), "$*");
            pushes += usize::from(before != after);
            unmoved_boxes.retain(|spot| after.contains(spot));
        }
        assert_eq!(game.status(), Status::Won, "{id}");
        let id = id.to_owned();
        Self {
            id,
            board,
            pushes,
            unmoved_boxes,
        }
    }

    /// The solver shares no code with the generator's search.
    pub fn assert_fewest_pushes(&self) {
        let solution = solve_sokoban(&self.board, 60_000.0).unwrap();
        assert!(solution.optimal, "{}", self.id);
        let fewest = solution.moves.matches(char::is_uppercase).count();
        assert_eq!(self.pushes, fewest, "{}", self.id);
    }

    pub fn assert_compact(&self, width: usize, height: usize) {
        let Self { id, board, .. } = self;
        assert!(board.lines().count() <= height, "{id} is too high");
        assert!(
            board.lines().all(|row| row.len() <= width),
            "{id} is too wide"
        );
        assert!(self.unmoved_boxes.is_empty(), "{id} has an idle box");

        let floor = floor(board);
        for (x, y) in spots(board, "#") {
            let touches = |spot: &Spot| (spot.0 - x).abs() <= 1 && (spot.1 - y).abs() <= 1;
            assert!(floor.iter().any(touches), "{id} has a needless wall");
        }
    }
}
