//! Numbers and text in few bytes, for links.
//!
//! Each value belongs to a field, and what a field has held before costs less the next time.
//! That pays from the first few values, where deflate needs hundreds. A reader must ask for
//! the same fields in the same order as the writer gave them.

pub mod address;
mod range_coder;

use rustc_hash::FxHashMap;

use crate::error::{Error, ErrorKind, Result};
use range_coder::{BitCounts, Decoder, Encoder};

/// A few bytes can unpack to any number of values, so a reader stops here.
const MOST_NUMBERS: usize = 400_000;

/// In text, a character is its place among those that the field has had, after these two.
const END_OF_TEXT: u32 = 0;
const NEW_CHARACTER: u32 = 1;
const FIRST_KNOWN_CHARACTER: u32 = 2;

/// A name, and whatever else is known that helps to foretell the value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Field(&'static str, u64);

impl Field {
    const CODE_POINT: Self = Self::named("code point");

    pub const fn named(name: &'static str) -> Self {
        Self(name, 0)
    }

    /// This field with separate statistics for one context.
    pub fn given(self, context: impl Into<u32>) -> Self {
        Self(self.0, self.1 << 32 | u64::from(context.into()))
    }
}

/// One of the yes-or-no questions that spell `number + 1`: how many bits it has, then which.
#[derive(PartialEq, Eq, Hash)]
enum Question {
    IsLongerThan(u32),
    NextBit { length: u32, bits_so_far: u64 },
}

/// What writer and reader alike have learnt from the values so far.
#[derive(Default)]
struct Model {
    counts: FxHashMap<(Field, Question), BitCounts>,
    alphabets: FxHashMap<&'static str, Vec<char>>,
}

impl Model {
    fn counts(&mut self, field: Field, question: Question) -> &mut BitCounts {
        self.counts.entry((field, question)).or_default()
    }

    fn alphabet(&mut self, field: Field) -> &mut Vec<char> {
        self.alphabets.entry(field.0).or_default()
    }
}

/// What a character of a text is foretold from.
#[derive(Clone, Copy)]
pub enum TextContext {
    /// For a text that comes once, and is too short to show its patterns.
    Nothing,
    CharacterBefore,
}

impl TextContext {
    fn field(self, field: Field, before: Option<char>) -> Field {
        match self {
            Self::Nothing => field,
            Self::CharacterBefore => field.given(before.unwrap_or_default()),
        }
    }
}

#[derive(Default)]
pub struct Packer {
    model: Model,
    encoder: Encoder,
}

impl Packer {
    pub fn number(&mut self, field: Field, number: u32) {
        let bits = u64::from(number) + 1;
        let length = bits.ilog2();
        for shorter in 0..=length {
            self.answer(field, Question::IsLongerThan(shorter), length > shorter);
        }
        for place in (0..length).rev() {
            let bits_so_far = bits >> (place + 1);
            let question = Question::NextBit {
                length,
                bits_so_far,
            };
            self.answer(field, question, bits >> place & 1 == 1);
        }
    }

    pub fn signed(&mut self, field: Field, number: i32) {
        self.number(field, (number << 1 ^ number >> 31).cast_unsigned());
    }

    pub fn flag(&mut self, field: Field, flag: bool) {
        self.answer(field, Question::IsLongerThan(0), flag);
    }

    pub fn text(&mut self, field: Field, context: TextContext, text: &str) {
        let mut before = None;
        for character in text.chars() {
            let here = context.field(field, before);
            let alphabet = self.model.alphabet(field);
            match alphabet.iter().position(|&known| known == character) {
                Some(place) => self.number(here, FIRST_KNOWN_CHARACTER + place as u32),
                None => {
                    alphabet.push(character);
                    self.number(here, NEW_CHARACTER);
                    self.number(Field::CODE_POINT, character.into());
                }
            }
            before = Some(character);
        }
        self.number(context.field(field, before), END_OF_TEXT);
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.finish()
    }

    fn answer(&mut self, field: Field, question: Question, bit: bool) {
        self.encoder.write(bit, self.model.counts(field, question));
    }
}

pub struct Unpacker {
    model: Model,
    decoder: Decoder,
    numbers_left: usize,
}

impl Unpacker {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self {
            model: Model::default(),
            decoder: Decoder::new(bytes),
            numbers_left: MOST_NUMBERS,
        }
    }

    /// Lets this reader go on to more numbers than usual.
    pub fn allowing(self, numbers_left: usize) -> Self {
        Self {
            numbers_left,
            ..self
        }
    }

    pub fn number(&mut self, field: Field) -> Result<u32> {
        self.numbers_left = self.numbers_left.checked_sub(1).ok_or_else(garbled)?;
        let is_the_length = |length: &u32| !self.ask(field, Question::IsLongerThan(*length));
        let length = (0..=u32::BITS).find(is_the_length).ok_or_else(garbled)?;
        let mut bits_so_far = 1;
        for _ in 0..length {
            let bit = self.ask(
                field,
                Question::NextBit {
                    length,
                    bits_so_far,
                },
            );
            bits_so_far = bits_so_far << 1 | u64::from(bit);
        }
        u32::try_from(bits_so_far - 1).map_err(|_| garbled())
    }

    pub fn signed(&mut self, field: Field) -> Result<i32> {
        let folded = self.number(field)?;
        Ok((folded >> 1).cast_signed() ^ -(folded & 1).cast_signed())
    }

    pub fn flag(&mut self, field: Field) -> bool {
        self.ask(field, Question::IsLongerThan(0))
    }

    pub fn text(&mut self, field: Field, context: TextContext) -> Result<String> {
        let mut text = String::new();
        loop {
            let character = match self.number(context.field(field, text.chars().next_back()))? {
                END_OF_TEXT => return Ok(text),
                NEW_CHARACTER => {
                    let character = char::from_u32(self.number(Field::CODE_POINT)?);
                    self.model.alphabet(field).extend(character);
                    character
                }
                known => {
                    let place = (known - FIRST_KNOWN_CHARACTER) as usize;
                    self.model.alphabet(field).get(place).copied()
                }
            };
            text.push(character.ok_or_else(garbled)?);
        }
    }

    fn ask(&mut self, field: Field, question: Question) -> bool {
        self.decoder.read(self.model.counts(field, question))
    }
}

pub fn garbled() -> Error {
    Error::new(ErrorKind::Garbled, "its contents cannot be read")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    const FIELD: Field = Field::named("test");

    #[test]
    fn what_is_packed_is_unpacked() {
        let mut random = Random::new(1);
        for count in 0..200 {
            let mut number = || random.next_u32() >> random.below(32);
            let mut numbers: Vec<_> = (0..count).map(|_| number()).collect();
            numbers.extend([0, u32::MAX, 1 << 31]);
            let mut packer = Packer::default();
            for &number in &numbers {
                packer.number(FIELD, number);
                packer.signed(FIELD, number.cast_signed());
            }
            packer.text(FIELD, TextContext::CharacterBefore, "箱 a\0a🙂");
            let mut unpacker = Unpacker::new(packer.finish());
            for &number in &numbers {
                assert_eq!(unpacker.number(FIELD), Ok(number));
                assert_eq!(unpacker.signed(FIELD), Ok(number.cast_signed()));
            }
            let text = unpacker.text(FIELD, TextContext::CharacterBefore);
            assert_eq!(text.unwrap(), "箱 a\0a🙂");
        }
    }

    #[test]
    fn a_few_bytes_cannot_unpack_without_end() {
        let mut packer = Packer::default();
        packer.text(FIELD, TextContext::Nothing, &"a".repeat(MOST_NUMBERS));
        let bytes = packer.finish();
        assert!(bytes.len() < 50);
        let text = Unpacker::new(bytes).text(FIELD, TextContext::Nothing);
        assert_eq!(text, Err(garbled()));
    }
}
