//! What the page draws. A spot is a cell's place, counting row by row.

use serde::Serialize;

use super::field::Spot;
use super::food_supply::FoodSupply;
use super::rules::Snake;
use crate::grid::Direction;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    width: usize,
    height: usize,
    wraps: bool,
    walls: Vec<Spot>,
    body: Vec<Spot>,
    bulges: Vec<Spot>,
    vacated: Option<Spot>,
    heading: Direction,
    facing: Direction,
    ahead: Option<Spot>,
    food: Option<Spot>,
    bonus: Option<Spot>,
    bonus_steps_left: usize,
    bonus_steps: usize,
    score: usize,
    step_ms: usize,
    has_started: bool,
}

impl Snake {
    pub fn view(&self) -> View {
        let Self {
            field,
            body,
            food_supply,
            ..
        } = self;
        let spots = 0..field.size.area();
        View {
            width: field.size.width,
            height: field.size.height,
            wraps: self.setup.wraps,
            walls: spots.filter(|&spot| field.is_wall(spot)).collect(),
            body: body.spots().collect(),
            bulges: body.spots().filter(|&spot| self.ate_at[spot]).collect(),
            vacated: self.vacated,
            heading: self.heading,
            facing: self.turns.first().copied().unwrap_or(self.heading),
            ahead: field.beside(body.head(), self.heading),
            food: food_supply.food,
            bonus: food_supply.bonus.map(|bonus| bonus.spot),
            bonus_steps_left: food_supply.bonus.map_or(0, |bonus| bonus.steps_left),
            bonus_steps: FoodSupply::bonus_steps(field),
            score: food_supply.score as usize,
            step_ms: self.setup.step_ms(food_supply.score) as usize,
            has_started: self.has_started,
        }
    }
}
