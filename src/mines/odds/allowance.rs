//! Counting layouts is exponential at worst, so its time and memory are capped.

use crate::budget::Budget;
use crate::error::{Error, ErrorKind, Result};

const MOST_BYTES: usize = 96 << 20;
const MOST_PRODUCTS: usize = 40_000_000;

pub struct Allowance {
    budget: Budget,
    bytes: usize,
    products: usize,
}

impl Allowance {
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            bytes: 0,
            products: 0,
        }
    }

    /// Asks for memory and for work before they are used.
    pub fn spend(&mut self, bytes: usize, products: usize) -> Result<()> {
        /// Small jobs never read the clock, so they are answered on any budget.
        const PRODUCTS_PER_LOOK: usize = 100_000;
        let looks = self.products / PRODUCTS_PER_LOOK;
        self.bytes = self.bytes.saturating_add(bytes);
        self.products = self.products.saturating_add(products);
        let is_late = self.products / PRODUCTS_PER_LOOK > looks && self.budget.is_spent();
        if is_late || self.bytes > MOST_BYTES || self.products > MOST_PRODUCTS {
            return Err(too_complex());
        }
        Ok(())
    }
}

pub fn too_complex() -> Error {
    let message = "the position is too complex: its clues are too tangled to count exactly";
    Error::new(ErrorKind::TooComplex, message)
}
