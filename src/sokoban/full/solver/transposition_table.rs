//! The transposition table: numbers each position from 0, in the order first seen.
//! Positions are stored and compared whole, so no proof rests on a hash.

use super::maze::Maze;
use super::position::Position;
use super::square::{Square, SquareSet};

const WORDS_IN_BLOCK: usize = 8192;
const FIRST_SLOTS: usize = 256;

/// A slot holds a position's number plus one, under the low bits of its hash, which spare
/// most comparisons. The memory limit keeps numbers well inside their 24 bits.
const NUMBER_MASK: u32 = (1 << 24) - 1;

pub struct TranspositionTable {
    /// Each record is the words of the boxes, then one for the keeper.
    blocks: Vec<Vec<u64>>,
    box_words: usize,
    /// A block holds two to this power of records.
    block_power: u32,
    slots: Vec<u32>,
    len: u32,
}

impl TranspositionTable {
    pub fn new(maze: &Maze) -> Self {
        let box_words = maze.empty_set().words().len();
        Self {
            blocks: Vec::new(),
            box_words,
            block_power: (WORDS_IN_BLOCK / (box_words + 1)).ilog2(),
            slots: vec![0; FIRST_SLOTS],
            len: 0,
        }
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn clear(&mut self) {
        self.blocks.iter_mut().for_each(Vec::clear);
        self.slots.truncate(FIRST_SLOTS);
        self.slots.fill(0);
        self.len = 0;
    }

    /// The slots count twice, for the holes that their growth has left.
    pub fn bytes(&self) -> usize {
        let block_words = (self.box_words + 1) << self.block_power;
        self.blocks.len() * block_words * size_of::<u64>() + 2 * size_of_val(&self.slots[..])
    }

    pub fn find(&self, boxes: &SquareSet, keeper: Square) -> Option<u32> {
        self.find_words(boxes.words(), keeper)
    }

    /// The number here of a position in another table.
    pub fn find_from(&self, other: &Self, number: u32) -> Option<u32> {
        let (words, keeper) = other.record(number);
        self.find_words(words, keeper)
    }

    fn find_words(&self, boxes: &[u64], keeper: Square) -> Option<u32> {
        let (mut index, tag) = self.home(boxes, keeper);
        while self.slots[index] != 0 {
            let number = (self.slots[index] & NUMBER_MASK) - 1;
            if self.slots[index] & !NUMBER_MASK == tag {
                let (words, found_keeper) = self.record(number);
                if found_keeper == keeper && words.iter().eq(boxes) {
                    return Some(number);
                }
            }
            index = (index + 1) & (self.slots.len() - 1);
        }
        None
    }

    /// Adds a position that is not here yet, and returns its number.
    pub fn add(&mut self, boxes: &SquareSet, keeper: Square) -> u32 {
        let number = self.len;
        let block = (number >> self.block_power) as usize;
        if block == self.blocks.len() {
            let block_words = (self.box_words + 1) << self.block_power;
            self.blocks.push(Vec::with_capacity(block_words));
        }
        self.blocks[block].extend_from_slice(boxes.words());
        self.blocks[block].push(keeper.index() as u64);
        self.len += 1;
        if self.len as usize * 3 > self.slots.len() * 2 {
            self.slots = vec![0; self.slots.len() * 2];
            (0..number).for_each(|earlier| self.fill_slot(earlier));
        }
        self.fill_slot(number);
        number
    }

    pub fn load(&self, number: u32, position: &mut Position) {
        let (words, keeper) = self.record(number);
        position.set_boxes(words);
        position.keeper = keeper;
    }

    #[inline]
    fn record(&self, number: u32) -> (&[u64], Square) {
        let block = &self.blocks[(number >> self.block_power) as usize];
        let place = (number & ((1 << self.block_power) - 1)) as usize;
        let record = &block[place * (self.box_words + 1)..];
        (
            &record[..self.box_words],
            Square::at(record[self.box_words] as usize),
        )
    }

    fn fill_slot(&mut self, number: u32) {
        let (words, keeper) = self.record(number);
        let (mut index, tag) = self.home(words, keeper);
        while self.slots[index] != 0 {
            index = (index + 1) & (self.slots.len() - 1);
        }
        self.slots[index] = tag | (number + 1);
    }

    /// The slot where the search for a position starts, and its tag.
    fn home(&self, words: &[u64], keeper: Square) -> (usize, u32) {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64| (hash ^ hash >> 32).wrapping_mul(GOLDEN);
        let seed = mix(keeper.index() as u64);
        let hash = mix(words.iter().fold(seed, |hash, word| mix(hash ^ word)));
        (
            (hash >> 32) as usize & (self.slots.len() - 1),
            hash as u32 & !NUMBER_MASK,
        )
    }
}
