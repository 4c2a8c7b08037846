//! XML's `&name;` and `&#233;`.

use std::collections::BTreeMap;

use quick_xml::escape::unescape;

use super::collector::Collector;
use crate::error::Result;

/// The entities that a DOCTYPE spells out. One that names a file or an address is never read.
#[derive(Default)]
pub struct Entities(BTreeMap<String, String>);

impl Entities {
    /// Each value is resolved as it is declared, so entities cannot refer to each other in a circle.
    pub fn declare(&mut self, doctype: &str, collector: &mut Collector) -> Result<()> {
        let declarations = doctype.split("<!ENTITY").skip(1);
        for (name, value) in declarations.filter_map(name_and_value) {
            let value = self.resolve(value, collector)?;
            self.0.entry(name.into()).or_insert(value);
        }
        Ok(())
    }

    /// What is no known entity stays as written: published files have a bare `&` in titles.
    pub fn resolve(&self, text: &str, collector: &mut Collector) -> Result<String> {
        let mut parts = text.split('&');
        let mut resolved = String::from(parts.next().unwrap_or_default());
        for part in parts {
            let (name, rest) = part.split_once(';').unwrap_or(("", part));
            if let Some(value) = built_in(name) {
                resolved.extend([&value, rest]);
            } else if let Some(value) = self.0.get(name) {
                collector.spend(value.len())?;
                resolved.extend([value, rest]);
            } else {
                resolved.extend(["&", part]);
            }
        }
        Ok(resolved)
    }
}

fn name_and_value(declaration: &str) -> Option<(&str, &str)> {
    let (name, rest) = declaration.trim_start().split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    let quote = rest.chars().next().filter(|sign| "\"'".contains(*sign))?;
    Some((name, rest.split(quote).nth(1)?))
}

/// XML's own, and the one that files borrow from HTML. A no-break space is floor.
fn built_in(name: &str) -> Option<String> {
    if name == "nbsp" {
        return Some(" ".into());
    }
    let reference = format!("&{};", name.replace("#X", "#x"));
    Some(unescape(&reference).ok()?.replace('\u{a0}', " "))
}
