//! The push that lost each line of play, whether or not it was then undone.

use super::line::{Line, inputs_for};
use super::prover::{Prospect, Prover};
use crate::budget::Budget;
use crate::coaching::{Mistake, MistakeKind};
use crate::error::Result;
use crate::history::History;
use crate::sokoban::Sokoban;

pub fn find(
    history: &History<Sokoban>,
    prover: &mut Prover,
    budget: Budget,
) -> Result<Vec<Mistake>> {
    let mut mistakes: Vec<Mistake> = Vec::new();
    let ends = history.line_ends();
    for (done, &end) in ends.iter().enumerate() {
        if budget.is_spent() {
            break;
        }
        let line = Line::of(&history.start.level.start, &history.line_to(Some(end)))?;
        if mistakes.iter().all(|known| !line.has_move(known.entries)) {
            let share = if done + 1 == ends.len() { 1.0 } else { 0.5 };
            mistakes.extend(losing_push(&line, prover, budget.share(share)));
        }
    }
    Ok(mistakes)
}

/// A lost level stays lost, so the push is found by bisection.
fn losing_push(line: &Line, prover: &mut Prover, budget: Budget) -> Option<Mistake> {
    let counts: Vec<usize> = (0..=line.pushes.len()).collect();
    let is_free = |&count: &usize| prover.stuck_after(line.steps_through(count)).is_empty();
    let mut lost = counts.partition_point(is_free).min(line.pushes.len());
    let mut prospect = |count| prover.prospect(line.steps_through(count), budget.share(0.6));
    if prospect(lost) != Prospect::Lost {
        return None;
    }
    // The last push is the usual culprit, so the position before it is tried first.
    let (mut low, mut middle) = (0, lost.saturating_sub(1));
    let mut before = Prospect::Lost;
    while low < lost {
        match prospect(middle) {
            Prospect::Lost => lost = middle,
            other => (low, before) = (middle + 1, other),
        }
        middle = low.midpoint(lost);
    }

    let push = lost.checked_sub(1)?;
    let stuck = prover.stuck_after(line.steps_through(lost));
    let kind = match before {
        Prospect::Solvable => MistakeKind::LosingPush,
        _ if stuck.is_empty() => return None,
        _ => MistakeKind::StuckBox,
    };
    let mut board = line.before(push);
    let better = prover.next_pushes(&board);
    let mistake = line.mistake_at(push, kind);
    Some(Mistake {
        better: inputs_for(&mut board, &better)?,
        path: better.iter().map(|push| push.to).collect(),
        evidence: if stuck.is_empty() {
            vec![mistake.cell]
        } else {
            stuck
        },
        is_fatal: true,
        ..mistake
    })
}
