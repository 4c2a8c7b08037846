//! The choices that the page offers. Each is a name and the options that it adds to an id.

use serde::Serialize;
use tsify::Tsify;

use crate::grid::Size;
use crate::snake::setup::{DEFAULT_SIZE, DEFAULT_STEP_MS, GROUNDS};
use crate::snake::stages::STAGE_COUNT;
use crate::snake::twists::TWISTS;

#[derive(Serialize, Tsify)]
pub struct SnakePresets {
    grounds: Vec<SnakeGround>,
    sizes: Vec<SnakeSize>,
    twists: Vec<&'static str>,
    apples: Vec<u32>,
    goals: Vec<u32>,
    stages: u32,
}

#[derive(Serialize, Tsify)]
pub struct SnakeGround {
    name: &'static str,
    edges: &'static str,
    maze: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SnakeSize {
    name: &'static str,
    size: String,
    is_default: bool,
    speeds: Vec<SnakeSpeed>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SnakeSpeed {
    name: &'static str,
    step: u32,
    speed: &'static str,
    is_default: bool,
}

pub fn presets() -> SnakePresets {
    let grounds = GROUNDS.map(|(edges, maze)| SnakeGround {
        name: if maze == "none" { edges } else { maze },
        edges,
        maze,
    });
    let sizes = [
        ("small", Size::new(10, 14), DEFAULT_STEP_MS),
        ("medium", DEFAULT_SIZE, DEFAULT_STEP_MS),
        ("large", Size::new(18, 26), DEFAULT_STEP_MS),
        ("classic", Size::new(29, 37), 200),
    ];
    let sizes = sizes.map(|(name, size, normal_step_ms)| SnakeSize {
        name,
        size: size.to_string(),
        is_default: size == DEFAULT_SIZE,
        speeds: speeds(normal_step_ms),
    });
    SnakePresets {
        grounds: grounds.into(),
        sizes: sizes.into(),
        twists: TWISTS.map(|(name, _)| name).into(),
        apples: vec![1, 3, 5],
        goals: vec![15, 30, 60],
        stages: STAGE_COUNT,
    }
}

fn speeds(normal_step_ms: u32) -> Vec<SnakeSpeed> {
    let speeds = [
        ("slow", 260, "steady"),
        ("normal", normal_step_ms, "steady"),
        ("fast", 110, "steady"),
        ("rising", 230, "rising"),
    ];
    let speeds = speeds.map(|(name, step, speed)| SnakeSpeed {
        name,
        step,
        speed,
        is_default: step == normal_step_ms,
    });
    speeds.into()
}
