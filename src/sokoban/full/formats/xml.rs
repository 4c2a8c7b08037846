//! `quick-xml`'s events, read so that one damaged tag does not take the next with it.

use quick_xml::Reader;
use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesEnd, BytesStart, BytesText, Event};

use super::collector::Collector;
use crate::error::Result;

pub struct Events<'a> {
    unread: &'a str,
    /// Where the unread text starts, counting from 1.
    pub line: usize,
}

impl<'a> Events<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            unread: text,
            line: 1,
        }
    }

    /// Text comes whole, with its references as they are written.
    pub fn next(&mut self, collector: &mut Collector) -> Result<Event<'a>> {
        let text_length = self.unread.find('<').unwrap_or(self.unread.len());
        if text_length > 0 {
            return Ok(Event::Text(BytesText::from_escaped(self.take(text_length))));
        }
        // A reader stops for good at its first error, so each tag gets a new one.
        let mut reader = Reader::from_str(self.unread);
        let config = reader.config_mut();
        config.allow_unmatched_ends = true;
        config.check_end_names = false;
        let event = reader.read_event();
        let length = reader.buffer_position() as usize;
        if let Some(event) = event.ok().filter(|event| !has_swallowed_a_tag(event)) {
            self.take(length);
            return Ok(event);
        }
        let own_length = self.unread[1..]
            .find('<')
            .map_or(self.unread.len(), |at| at + 1);
        // What it swallowed is read again, and a file must not make that happen without end.
        collector.spend(length.saturating_sub(own_length))?;
        Ok(salvage(&self.take(own_length)[1..]))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.unread.split_at(length);
        self.line += taken.matches('\n').count();
        self.unread = rest;
        taken
    }
}

/// Values may lack their quotes, and a name may come twice.
pub fn attributes<'a>(tag: &'a BytesStart) -> Attributes<'a> {
    let mut attributes = tag.html_attributes();
    attributes.with_checks(false);
    attributes
}

/// A tag that lacks its `>`, or has an odd quote, runs on over the tags that follow.
fn has_swallowed_a_tag(event: &Event) -> bool {
    match event {
        Event::Start(tag) | Event::Empty(tag) => tag.contains('<') && !is_well_formed(tag),
        Event::End(tag) => tag.contains('<'),
        Event::Decl(declaration) => declaration.contains('<'),
        Event::PI(instruction) => instruction.contains('<'),
        _ => false,
    }
}

/// Except that a `<` may stand in a quoted value.
fn is_well_formed(tag: &BytesStart) -> bool {
    let mut attributes = tag.attributes();
    attributes.with_checks(false);
    let mut names = attributes.map(|attribute| Some(attribute.ok()?.key.0));
    let is_name = |name: &str| !name.contains('<');
    is_name(tag.name().0) && names.all(|name| name.is_some_and(is_name))
}

/// The tag that a damaged one was meant to be.
fn salvage(content: &str) -> Event<'_> {
    let name = content
        .split([' ', '\t', '\n', '>'])
        .next()
        .unwrap_or_default();
    match name.strip_prefix('/') {
        Some(name) => Event::End(BytesEnd::new(name)),
        None => Event::Start(BytesStart::from_content(content, name.len())),
    }
}
