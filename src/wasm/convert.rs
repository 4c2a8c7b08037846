//! Values across the boundary. Arguments arrive as `JsValue`, because the generated glue
//! would turn a wrong type into a wrong number, or into a fault deep in memory.

use js_sys::{JsString, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::{Error, ErrorKind, Result};
use crate::grid::Direction;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        set_field(&thrown, "code", error.code().into());
        if let Some(details) = error.details() {
            set_field(&thrown, "details", to_js(details));
        }
        thrown.into()
    }
}

pub fn set_field(object: &JsValue, name: &str, value: JsValue) {
    // Setting a property of an object that we made cannot fail.
    let _ = Reflect::set(object, &name.into(), &value);
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    // Our own structs hold nothing that JavaScript cannot represent.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

pub fn from_js<T: serde::de::DeserializeOwned>(value: JsValue, name: &str) -> Result<T> {
    let wrong = |error| must_be(name, &format!("well formed ({error})"));
    serde_wasm_bindgen::from_value(value).map_err(wrong)
}

/// With the TypeScript type that is generated from the value's own.
pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

pub fn must_be(name: &str, wanted: &str) -> Error {
    Error::new(ErrorKind::BadArgument, format!("{name} must be {wanted}"))
}

pub fn text(value: &JsValue, name: &str) -> Result<String> {
    // Checked before the copy, since WebAssembly's memory never shrinks.
    const LONGEST: u32 = 16 << 20;
    let length = value.dyn_ref::<JsString>().map(JsString::length);
    if length > Some(LONGEST) {
        let message = format!("{name} is too large: the limit is 16 MB, and 1 MB for an id");
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    value.as_string().ok_or_else(|| must_be(name, "a string"))
}

/// Infinity is allowed: a budget with no limit.
pub fn milliseconds(value: &JsValue, name: &str) -> Result<f64> {
    let number = value.as_f64().filter(|&number| number >= 0.0);
    number.ok_or_else(|| must_be(name, "a number of milliseconds, 0 or more"))
}

pub fn integer(value: &JsValue, name: &str) -> Result<f64> {
    let number = value.as_f64().filter(|number| number.fract() == 0.0);
    number.ok_or_else(|| must_be(name, "a whole number"))
}

/// A negative coordinate becomes one that is off every board.
pub fn coordinate(value: &JsValue, name: &str) -> Result<usize> {
    const OFF_THE_BOARD: f64 = 65_535.0;
    let number = integer(value, name)?;
    let is_possible = (0.0..OFF_THE_BOARD).contains(&number);
    Ok(if is_possible { number } else { OFF_THE_BOARD } as usize)
}

pub fn direction(value: &JsValue) -> Result<Direction> {
    match text(value, "direction")?.as_str() {
        "up" => Ok(Direction::Up),
        "down" => Ok(Direction::Down),
        "left" => Ok(Direction::Left),
        "right" => Ok(Direction::Right),
        _ => Err(must_be("direction", "up, down, left or right")),
    }
}
