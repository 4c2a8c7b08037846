//! The choices that the page offers.

use serde::Serialize;
use tsify::Tsify;

use crate::error::Result;
use crate::snake::choice::{SIZES, SPEEDS, SnakeChoice, SnakeMode};
use crate::snake::setup::GROUNDS;
use crate::snake::stages::STAGE_COUNT;
use crate::snake::twists::TWISTS;

#[derive(Serialize, Tsify)]
pub struct SnakePresets {
    usual: SnakeChoice,
    grounds: Vec<&'static str>,
    sizes: Vec<&'static str>,
    speeds: Vec<&'static str>,
    twists: Vec<&'static str>,
    apples: Vec<u32>,
    goals: Vec<u32>,
    stages: Vec<SnakeStage>,
}

#[derive(Serialize, Tsify)]
pub struct SnakeStage {
    id: String,
    mode: String,
}

pub fn presets() -> Result<SnakePresets> {
    let grounds = GROUNDS.map(|(edges, maze)| if maze == "none" { edges } else { maze });
    let stage = |number| SnakeStage {
        id: format!("snake?stage={number}"),
        mode: format!("stage={number}"),
    };
    Ok(SnakePresets {
        usual: SnakeMode::of_key("")?.choice,
        grounds: grounds.into(),
        sizes: SIZES.map(|(name, ..)| name).into(),
        speeds: SPEEDS.map(|(name, _)| name).into(),
        twists: TWISTS.map(|(name, _)| name).into(),
        apples: vec![1, 3, 5],
        goals: vec![15, 30, 60],
        stages: (1..=STAGE_COUNT).map(stage).collect(),
    })
}
