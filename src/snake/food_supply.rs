//! The food and the bonus fruit. A save holds only the seed, so how they are drawn from
//! it never changes.

use super::body::Body;
use super::field::{Field, Spot};
use super::setup::Setup;
use crate::random::Random;

const MEALS_PER_BONUS: u32 = 5;
const BONUS_POINTS: u32 = 5;

/// Worth points, but it does not make the snake longer.
#[derive(Clone, Copy)]
pub struct Bonus {
    pub spot: Spot,
    pub steps_left: usize,
}

#[derive(Clone)]
pub struct FoodSupply {
    /// `None` once the board is full.
    pub food: Option<Spot>,
    pub bonus: Option<Bonus>,
    pub score: u32,
    meals: u32,
    has_bonus: bool,
    random: Random,
}

impl FoodSupply {
    pub fn new(setup: &Setup, field: &Field, body: &Body) -> Self {
        let mut food_supply = Self {
            food: None,
            bonus: None,
            score: 0,
            meals: 0,
            has_bonus: setup.has_bonus,
            random: Random::new(setup.seed),
        };
        food_supply.food = food_supply.draw_free_spot(field, body);
        food_supply
    }

    /// How many steps a bonus lasts: enough to go from corner to corner.
    pub fn bonus_steps(field: &Field) -> usize {
        field.size.width + field.size.height
    }

    /// Settles a step that the body has just taken. Returns whether it ate anything.
    pub fn serve(&mut self, field: &Field, body: &Body) -> bool {
        let score_before = self.score;
        if let Some(Bonus { spot, steps_left }) = self.bonus.take() {
            if spot == body.head() {
                self.score += BONUS_POINTS;
            } else if steps_left > 1 {
                let steps_left = steps_left - 1;
                self.bonus = Some(Bonus { spot, steps_left });
            }
        }
        if self.food == Some(body.head()) {
            self.score += 1;
            self.meals += 1;
            self.restock(field, body);
        }
        self.score > score_before
    }

    fn restock(&mut self, field: &Field, body: &Body) {
        self.food = self.draw_free_spot(field, body);
        if self.food.is_none() {
            // The bonus gives up the last free spot.
            self.food = self.bonus.take().map(|bonus| bonus.spot);
        }
        if self.has_bonus && self.bonus.is_none() && self.meals.is_multiple_of(MEALS_PER_BONUS) {
            let steps_left = Self::bonus_steps(field);
            let spot = self.draw_free_spot(field, body);
            self.bonus = spot.map(|spot| Bonus { spot, steps_left });
        }
    }

    fn draw_free_spot(&mut self, field: &Field, body: &Body) -> Option<Spot> {
        let fruit = [self.food, self.bonus.map(|bonus| bonus.spot)];
        let mut free = field.open.clone();
        free.retain(|&spot| !body.covers(spot) && !fruit.contains(&Some(spot)));
        self.random.pick(&free).copied()
    }
}
