//! What an id may say besides its board: the picture on the tiles, and a message for the win.
//! None of it is part of the board's key.

use serde::Serialize;

use super::pictures::PICTURES;
use crate::error::Result;
use crate::options::{Options, bad_option};

const LONGEST_TOKEN: usize = 600;

#[derive(Default, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PictureOptions {
    /// The name of a built-in picture.
    pub picture: Option<String>,
    /// The fingerprint of an image that was sent beside the link.
    pub photo: Option<String>,
    /// UTF-8 in base64url, so that a glance at the link does not give it away.
    pub message: Option<String>,
}

impl PictureOptions {
    pub fn read(options: &mut Options) -> Result<Self> {
        let picture = options.text("picture");
        if picture
            .as_deref()
            .is_some_and(|name| !PICTURES.contains(&name))
        {
            return Err(bad_option("there is no such picture"));
        }
        Ok(Self {
            picture,
            photo: token(options, "photo")?,
            message: token(options, "message")?,
        })
    }

    pub fn append_to(&self, id: &mut String) {
        let options = [
            ("&message=", &self.message),
            ("&picture=", &self.picture),
            ("&photo=", &self.photo),
        ];
        for (name, value) in options {
            if let Some(value) = value {
                id.push_str(name);
                id.push_str(value);
            }
        }
    }
}

fn token(options: &mut Options, name: &str) -> Result<Option<String>> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
    match options.text(name) {
        Some(text) if text.len() > LONGEST_TOKEN || !text.bytes().all(is_plain) => {
            Err(bad_option(format!("the {name} is damaged")))
        }
        text => Ok(text),
    }
}
