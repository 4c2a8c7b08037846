//! A priority queue for A*: one stack for each total. Taking the newest first makes ties go deep.

use std::collections::VecDeque;

use super::chunked_vec::ChunkedVec;

const NONE: u32 = u32::MAX;

pub struct Queue<T> {
    /// Each item, with the index of the entry under it.
    entries: ChunkedVec<(T, u32)>,
    /// The top of each stack, from the lowest total up.
    tops: VecDeque<u32>,
    lowest: u32,
    /// The top of the stack of entries that can be used again.
    spare: u32,
}

impl<T: Copy> Queue<T> {
    pub fn new() -> Self {
        Self {
            entries: ChunkedVec::new(),
            tops: Default::default(),
            lowest: 0,
            spare: NONE,
        }
    }

    /// No item has a lower total than this, which only ever rises.
    pub fn lowest(&self) -> u32 {
        self.lowest
    }

    pub fn bytes(&self) -> usize {
        self.entries.bytes()
    }

    pub fn push(&mut self, total: u32, item: T) {
        // A total that is filed too low is looked at early and filed again.
        let stack = total.saturating_sub(self.lowest).min(u16::MAX.into()) as usize;
        while self.tops.len() <= stack {
            self.tops.push_back(NONE);
        }
        let entry = (item, self.tops[stack]);
        self.tops[stack] = match self.spare {
            NONE => self.entries.push(entry),
            spare => {
                (_, self.spare) = std::mem::replace(&mut self.entries[spare], entry);
                spare
            }
        };
    }

    pub fn pop(&mut self) -> Option<T> {
        while *self.tops.front()? == NONE {
            self.tops.pop_front();
            self.lowest += 1;
        }
        let top = self.tops[0];
        let (item, under) = self.entries[top];
        self.tops[0] = under;
        self.entries[top] = (item, self.spare);
        self.spare = top;
        Some(item)
    }
}
