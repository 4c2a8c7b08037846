//! SLC, the XML format: `SokobanLevels > LevelCollection > Level > L`.

use quick_xml::events::{BytesStart, Event};

use super::collector::{Collector, Draft};
use super::entities::Entities;
use super::xml::{Events, attributes};
use super::{comments, text};
use crate::error::{Error, ErrorKind, Result};

/// The elements whose text is a comment, on a level or on the collection.
const COMMENTS: [&str; 4] = ["Description", "Comment", "Email", "Url"];

pub fn is_slc(text: &str) -> bool {
    const MARKS: [&str; 4] = ["<?xml", "<SokobanLevels", "<L>", "<L "];
    text.trim_start().starts_with('<') && MARKS.iter().any(|mark| text.contains(mark))
}

/// Gives the collection's title.
pub fn read(text: &str, collector: &mut Collector) -> Result<String> {
    let mut reader = Reader {
        collector,
        entities: Entities::default(),
        title: String::new(),
        author: String::new(),
        comment: String::new(),
        element: String::new(),
        is_in_collection: false,
        level: None,
    };
    let mut events = Events::new(text);
    let mut last_tag_line = 1;
    loop {
        let line = events.line;
        match events.next(reader.collector)? {
            Event::Eof => break,
            Event::Text(text) => reader.add_escaped_text(&text)?,
            event => {
                last_tag_line = line;
                reader.take_markup(event, line)?;
            }
        }
    }
    // A file cut between two levels has lost the next one.
    if reader.is_in_collection && reader.level.is_none() {
        reader.open_level(last_tag_line)?;
    }
    reader.reject_open_level()?;
    reader.collector.describe_file(&unindented(&reader.comment));
    Ok(reader.title)
}

struct Reader<'a> {
    collector: &'a mut Collector,
    entities: Entities,
    title: String,
    author: String,
    comment: String,
    /// The element that text now belongs to, or nothing after an end tag.
    element: String,
    is_in_collection: bool,
    level: Option<Draft>,
}

impl Reader<'_> {
    fn take_markup(&mut self, event: Event, line: usize) -> Result<()> {
        match event {
            Event::Start(tag) | Event::Empty(tag) => self.start(&tag, line)?,
            Event::End(tag) => self.end(tag.name().0)?,
            Event::CData(text) => self.add_text(&text),
            Event::DocType(doctype) => self.entities.declare(&doctype, self.collector)?,
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: &BytesStart, line: usize) -> Result<()> {
        let name = tag.name().0;
        name.clone_into(&mut self.element);
        match (name, &mut self.level) {
            ("LevelCollection", _) => self.is_in_collection = true,
            ("Level", _) => self.open_level(line)?,
            ("L", Some(level)) => level.rows.push('\n'),
            _ => {}
        }
        for attribute in attributes(tag).flatten() {
            let field = match (name, attribute.key.0, &mut self.level) {
                ("LevelCollection", "Copyright", _) => &mut self.author,
                ("Level", "Id" | "Title" | "Name", Some(level)) => &mut level.title,
                ("Level", "Copyright" | "Author", Some(level)) => &mut level.author,
                _ => continue,
            };
            *field = self.entities.resolve(&attribute.value, self.collector)?;
        }
        Ok(())
    }

    fn end(&mut self, name: &str) -> Result<()> {
        self.add_comment("\n");
        self.element.clear();
        match name {
            "LevelCollection" | "SokobanLevels" => self.is_in_collection = false,
            "Level" => self.close_level()?,
            _ => {}
        }
        Ok(())
    }

    fn add_escaped_text(&mut self, text: &str) -> Result<()> {
        let text = self.entities.resolve(text, self.collector)?;
        let is_row = self.element == "L";
        self.add_text(if is_row { row_in(&text) } else { &text });
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        match (self.element.as_str(), &mut self.level) {
            ("Title", None) => self.title.push_str(text),
            ("L", Some(level)) => level.rows.push_str(text),
            _ => self.add_comment(text),
        }
    }

    fn add_comment(&mut self, text: &str) {
        if COMMENTS.contains(&self.element.as_str()) {
            let of_level = self.level.as_mut().map(|level| &mut level.comment);
            of_level.unwrap_or(&mut self.comment).push_str(text);
        }
    }

    fn open_level(&mut self, line: usize) -> Result<()> {
        self.reject_open_level()?;
        self.level = Some(Draft {
            line,
            ..Draft::default()
        });
        Ok(())
    }

    fn close_level(&mut self) -> Result<()> {
        let Some(mut level) = self.level.take() else {
            return Ok(());
        };
        if level.author.is_empty() {
            self.collector.spend(self.author.len())?;
            level.author.clone_from(&self.author);
        }
        level.comment = unindented(&level.comment);
        self.collector.add(level)
    }

    fn reject_open_level(&mut self) -> Result<()> {
        let Some(level) = self.level.take() else {
            return Ok(());
        };
        let cause = Error::new(ErrorKind::BadXml, "the level's XML is damaged or cut short");
        self.collector.reject(level, cause)
    }
}

fn unindented(comment: &str) -> String {
    let comment = text::plain(comment);
    let lines: Vec<_> = comment.lines().map(str::trim_start).collect();
    comments::tidy(&lines.join("\n"))
}

/// A pretty-printer may have put the row on a line of its own.
fn row_in(text: &str) -> &str {
    let mut lines = text.split('\n');
    let first = lines.next().unwrap_or_default();
    lines
        .find(|line| !line.trim_start().is_empty())
        .unwrap_or(first)
}
