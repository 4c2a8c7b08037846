//! How far a run had come at each moment, for the chart and the live bar.

use serde::Serialize;

use crate::error::Result;
use crate::game::Game;
use crate::packing::{Field, Packer, Unpacker, garbled};

const POINT_COUNT: Field = Field::named("point count");
const CHANGE: Field = Field::named("change of progress");

/// More than a phone's chart has room to show.
const MOST_POINTS: u32 = 400;
/// In a link without the moves, the run is sampled this many times.
const PACKED_POINTS: u32 = 60;

/// The progress from this time until the next point.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProgressPoint {
    /// Since the start.
    pub time_ms: u32,
    /// Thousandths of a puzzle, or Snake's score.
    pub progress: u32,
}

/// A point at the start, one at each change, and one at the end of the run's clock.
pub fn of_game(game: &Game) -> Result<Vec<ProgressPoint>> {
    let mut replay = game.replay()?;
    let end_ms = game.time_ms();
    // A replay slows down moves that have no time, which a race must not.
    let replay_ms = replay
        .replay_times()?
        .last()
        .copied()
        .unwrap_or(0)
        .max(end_ms);
    let mut points = Vec::new();
    for sample in 0..=MOST_POINTS {
        let entry_count = replay.seek_time(share(replay_ms, sample, MOST_POINTS))?;
        let changed_ms = replay.replay_times()?[..entry_count].last().copied();
        let time_ms = share(end_ms, changed_ms.unwrap_or(0), replay_ms);
        add_change(&mut points, time_ms, replay.race_progress());
    }
    Ok(ended(points, end_ms))
}

pub fn pack(points: &[ProgressPoint], end_ms: u32, packer: &mut Packer) {
    packer.number(POINT_COUNT, PACKED_POINTS);
    let mut before = 0_u32;
    for sample in 0..=PACKED_POINTS {
        let time_ms = share(end_ms, sample, PACKED_POINTS);
        let reached = points.iter().rfind(|point| point.time_ms <= time_ms);
        let progress = reached.map_or(0, |point| point.progress);
        packer.signed(CHANGE, progress.wrapping_sub(before).cast_signed());
        before = progress;
    }
}

pub fn unpack(end_ms: u32, unpacker: &mut Unpacker) -> Result<Vec<ProgressPoint>> {
    let count = unpacker.number(POINT_COUNT)?;
    if !(1..=MOST_POINTS).contains(&count) {
        return Err(garbled());
    }
    let (mut points, mut progress) = (Vec::new(), 0_u32);
    for sample in 0..=count {
        let change = unpacker.signed(CHANGE)?;
        progress = progress.checked_add_signed(change).ok_or_else(garbled)?;
        add_change(&mut points, share(end_ms, sample, count), progress);
    }
    Ok(ended(points, end_ms))
}

fn add_change(points: &mut Vec<ProgressPoint>, time_ms: u32, progress: u32) {
    points.pop_if(|last| last.time_ms == time_ms);
    if points.last().is_none_or(|last| last.progress != progress) {
        points.push(ProgressPoint { time_ms, progress });
    }
}

fn ended(mut points: Vec<ProgressPoint>, end_ms: u32) -> Vec<ProgressPoint> {
    if let Some(&last) = points.last().filter(|last| last.time_ms < end_ms) {
        points.push(ProgressPoint {
            time_ms: end_ms,
            ..last
        });
    }
    points
}

/// `part` out of `whole` of a time, and 0 where the whole is.
fn share(time_ms: u32, part: u32, whole: u32) -> u32 {
    (u64::from(time_ms) * u64::from(part) / u64::from(whole.max(1))) as u32
}
