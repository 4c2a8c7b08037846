//! The one seeded generator. Snake's saves and replays depend on its exact output, so
//! ranges and shuffles are spelled out here, where no library update can change them.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::error::{Error, ErrorKind, Result};

#[derive(Debug, Clone)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self::on_stream(seed, 0)
    }

    /// One of many unrelated sequences from the same seed.
    pub fn on_stream(seed: u32, stream: u32) -> Self {
        Self(Pcg32::new(seed.into(), stream.into()))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// Uniform in `0..limit`, and 0 when that range is empty.
    pub fn below(&mut self, limit: usize) -> usize {
        let limit = limit.max(1) as u32;
        // Draws under this would make the small remainders more likely than the large.
        let smallest_fair = limit.wrapping_neg() % limit;
        loop {
            let draw = self.next_u32();
            if draw >= smallest_fair {
                return (draw % limit) as usize;
            }
        }
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

pub fn fresh_seed() -> Result<u32> {
    getrandom::u32()
        .map_err(|_| Error::new(ErrorKind::NoEntropy, "no source of randomness: give a seed"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_reference_pcg32() {
        let mut random = Random::on_stream(42, 54);
        assert_eq!(random.next_u32(), 0xa15c_02b7);
        assert_eq!(random.next_u32(), 0x7b47_f409);
    }

    #[test]
    fn every_order_is_about_as_likely() {
        let mut random = Random::new(1);
        let mut counts = std::collections::HashMap::new();
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            random.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)));
    }
}
