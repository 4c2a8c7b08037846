//! The stretches of a win that a shorter solution does in fewer pushes.

use rustc_hash::FxHashMap;

use super::line::{Line, Push, inputs_for, pushes_in};
use crate::coaching::{Mistake, MistakeKind};
use crate::grid::Cell;
use crate::sokoban::board::Step;

/// Cuts the two solutions wherever their boxes stand alike, and compares the pieces.
pub fn find(played: &Line, shorter: &[Step]) -> Vec<Mistake> {
    let only_pushes = |pushes: &[(usize, Push)]| pushes.iter().map(|&(_, push)| push).collect();
    let long: Vec<Push> = only_pushes(&played.pushes);
    let short: Vec<Push> = only_pushes(&pushes_in(played.start, shorter));
    let last_seen: FxHashMap<u64, usize> = layouts(&long).zip(1..).collect();
    let mut detours = Vec::new();
    let (mut long_from, mut short_from) = (0, 0);
    for (layout, short_to) in layouts(&short).zip(1..) {
        if short_to == short_from + 1 && long.get(long_from) == Some(&short[short_from]) {
            (long_from, short_from) = (long_from + 1, short_to);
            continue;
        }
        let Some(&long_to) = last_seen.get(&layout).filter(|&&to| to > long_from) else {
            continue;
        };
        // Boxes that stand alike may leave the keeper on another side of them, so both the
        // way there and the player's own next push are tried.
        let better = &short[short_from..short_to];
        let mut board = played.before(long_from);
        let Some(inputs) = inputs_for(&mut board, better) else {
            continue;
        };
        if inputs_for(&mut board, long.get(long_to..=long_to).unwrap_or_default()).is_none() {
            continue;
        }
        if long_to - long_from > better.len() {
            detours.push(Mistake {
                better: inputs,
                path: better.iter().map(|push| push.to).collect(),
                evidence: vec![long[long_from].from],
                cost: long_to - long_from - better.len(),
                ..played.mistake_at(long_from, MistakeKind::Detour)
            });
        }
        (long_from, short_from) = (long_to, short_to);
    }
    detours
}

/// After each push, a hash of where the boxes stand.
fn layouts(pushes: &[Push]) -> impl Iterator<Item = u64> {
    let hash_of = |cell: Cell| {
        let mixed = ((cell.y << 8 | cell.x) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    };
    pushes.iter().scan(0, move |layout, push| {
        *layout ^= hash_of(push.from) ^ hash_of(push.to);
        Some(*layout)
    })
}
