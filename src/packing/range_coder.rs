//! A binary arithmetic coder: a bit that was expected takes much less than a bit to store.
//! Links depend on its exact output.

const CERTAIN: u64 = 1 << 16;

/// How often a bit has been 0 and 1 so far, which says what to expect of it next.
#[derive(Default)]
pub struct BitCounts([u32; 2]);

impl BitCounts {
    /// Out of `CERTAIN`, and never that or 0.
    fn chance_of_one(&self) -> u64 {
        let [zeros, ones] = self.0.map(u64::from);
        (CERTAIN * (3 * ones + 1) / (3 * (zeros + ones) + 2)).max(1)
    }
}

/// The numbers that the bits so far leave open, less the leading bytes that they all share.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self {
        low: 0,
        high: u32::MAX,
    };

    /// The last number that stands for a 1.
    fn split(&self, counts: &BitCounts) -> u32 {
        self.low + (u64::from(self.high - self.low) * counts.chance_of_one() / CERTAIN) as u32
    }

    fn narrow(&mut self, bit: bool, counts: &mut BitCounts) {
        let split = self.split(counts);
        match bit {
            true => self.high = split,
            false => self.low = split + 1,
        }
        counts.0[usize::from(bit)] += 1;
    }

    /// Takes off the leading byte, if it is settled.
    fn shift(&mut self) -> Option<u8> {
        let byte = self.low >> 24;
        (byte == self.high >> 24).then(|| {
            self.low <<= 8;
            self.high = self.high << 8 | 0xff;
            byte as u8
        })
    }
}

pub struct Encoder {
    range: Range,
    bytes: Vec<u8>,
}

impl Default for Encoder {
    fn default() -> Self {
        Self {
            range: Range::WHOLE,
            bytes: Vec::new(),
        }
    }
}

impl Encoder {
    pub fn write(&mut self, bit: bool, counts: &mut BitCounts) {
        self.range.narrow(bit, counts);
        while let Some(byte) = self.range.shift() {
            self.bytes.push(byte);
        }
    }

    /// One more byte names a number in the range, since the decoder takes zeros to follow.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.range.high >> 24) as u8);
        self.bytes
    }
}

pub struct Decoder {
    range: Range,
    /// The four bytes at the range's place.
    window: u32,
    later_bytes: std::vec::IntoIter<u8>,
}

impl Decoder {
    pub fn new(bytes: Vec<u8>) -> Self {
        let mut decoder = Self {
            range: Range::WHOLE,
            window: 0,
            later_bytes: bytes.into_iter(),
        };
        for _ in 0..size_of::<u32>() {
            decoder.take_byte();
        }
        decoder
    }

    pub fn read(&mut self, counts: &mut BitCounts) -> bool {
        let bit = self.window <= self.range.split(counts);
        self.range.narrow(bit, counts);
        while self.range.shift().is_some() {
            self.take_byte();
        }
        bit
    }

    fn take_byte(&mut self) {
        self.window = self.window << 8 | u32::from(self.later_bytes.next().unwrap_or(0));
    }
}
