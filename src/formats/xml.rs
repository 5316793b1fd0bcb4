//! OpenSudoku's XML. Only tags are looked at: no entity is defined or fetched, and nesting costs nothing.

use super::cells::{Layouts, title};
use super::span::{Span, Unread};
use super::{MOST_BYTES, line, too_big, unreadable};
use crate::error::Error;
use crate::model::Puzzle;
use crate::words::message;

#[derive(Debug, Default)]
pub struct Xml {
    unread: Unread,
    /// The text since the last tag.
    text: String,
    /// As much of the next tag as has come, from its `<` on.
    tag: String,
    /// Of the collection or folder.
    name: Option<String>,
    has_game: bool,
}

impl Xml {
    pub fn opens(line: &str) -> bool {
        let line = line.trim_ascii_start();
        line.starts_with("<?xml") || line.starts_with("<opensudoku")
    }

    /// Takes the next line.
    pub fn push(&mut self, line: Span) {
        self.unread = Unread::new(line, ' ');
    }

    /// The next game that the lines so far complete.
    pub fn pop(&mut self, layouts: &mut Layouts) -> Option<Result<Puzzle, Error>> {
        loop {
            let symbol = self.unread.symbol()?;
            if self.tag.is_empty() && symbol != '<' { &mut self.text } else { &mut self.tag }.push(symbol);
            let is_in_comment = self.tag.starts_with("<!--") && !self.tag.ends_with("-->");
            let found = if self.text.len() + self.tag.len() > MOST_BYTES {
                Some(Err(too_big()))
            } else if self.tag.ends_with('>') && !is_in_comment {
                self.take_tag(layouts)
            } else {
                continue;
            };
            self.text.clear();
            self.tag.clear();
            if let Some(found) = found {
                return Some(found.map_err(|error| error.or_at(self.unread.number)));
            }
        }
    }

    fn take_tag(&mut self, layouts: &mut Layouts) -> Option<Result<Puzzle, Error>> {
        match self.tag.split([' ', '\t', '>']).next()? {
            "</name" => self.name = title(&unescaped(&self.text)),
            "<folder" => self.name = attribute(&self.tag, "name").and_then(|name| title(&unescaped(name))),
            "<game" => {
                self.has_game = true;
                let data = attribute(&self.tag, "data").unwrap_or_default().trim_ascii();
                let game = line::read_run(Span::derived(data, self.unread.number), None, layouts);
                return Some(game.map(|game| game.titled(self.name.as_deref())));
            }
            _ => {}
        }
        None
    }

    /// What is wrong with the file as a whole.
    pub fn finish(self) -> Option<Error> {
        match (!self.tag.is_empty(), self.has_game) {
            (true, _) => Some(unreadable(message!("error.read.xml-cut"))),
            (false, false) => Some(unreadable(message!("error.read.xml"))),
            (false, true) => None,
        }
    }
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let mut parts = tag.split(['"', '\'']);
    while let (Some(key), Some(value)) = (parts.next(), parts.next()) {
        if key.trim_end_matches([' ', '=']).rsplit([' ', '\t']).next() == Some(name) {
            return Some(value);
        }
    }
    None
}

fn unescaped(text: &str) -> String {
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];
    entities.iter().fold(text.into(), |text: String, (entity, symbol)| text.replace(entity, symbol))
}
