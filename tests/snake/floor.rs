//! The shape of a board, worked out from its text alone.

use super::*;

pub struct Floor {
    size: Size,
    wraps: bool,
}

impl Floor {
    pub fn of(game: &Game) -> Self {
        let text = game.text();
        Self {
            size: Size::new(text.find('\n').unwrap(), text.lines().count()),
            wraps: game.id().contains("wrap"),
        }
    }

    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        let along = |gap: usize, side: usize| if self.wraps { gap.min(side - gap) } else { gap };
        along(from.x.abs_diff(to.x), self.size.width)
            + along(from.y.abs_diff(to.y), self.size.height)
    }

    /// The floor is in one piece, and has no dead end.
    pub fn assert_sound(&self, game: &Game) {
        let walls = cells(game, '#');
        let mut reached = vec![head(game)];
        let mut spread = 0;
        while let Some(&cell) = reached.get(spread) {
            let sides = Direction::ALL.map(|way| self.size.beside_wrapping(cell, way));
            let mut sides = sides.to_vec();
            sides.retain(|side| self.distance(cell, *side) == 1 && !walls.contains(side));
            assert!(
                sides.len() >= 2,
                "a dead end at {cell:?} in\n{}",
                game.text()
            );
            sides.retain(|side| !reached.contains(side));
            reached.extend(sides);
            spread += 1;
        }
        assert_eq!(
            reached.len() + walls.len(),
            self.size.area(),
            "{}",
            game.text()
        );
    }
}
