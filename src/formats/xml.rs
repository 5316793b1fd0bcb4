//! OpenSudoku's XML. Only tags are looked at: no entity is defined or fetched, and nesting costs nothing.

use super::cells::Layouts;
use super::span::Span;
use super::{MOST_BYTES, line, too_big, unreadable};
use crate::error::Error;
use crate::model::Puzzle;
use crate::words::message;

#[derive(Debug, Default)]
pub struct Xml {
    /// The text since the last tag, and as much of the next tag as has come.
    pending: String,
    /// Of the collection or folder.
    name: Option<String>,
    has_game: bool,
}

impl Xml {
    pub fn opens(line: &str) -> bool {
        let line = line.trim_ascii_start();
        line.starts_with("<?xml") || line.starts_with("<opensudoku")
    }

    /// The games that a line completes.
    pub fn read(&mut self, line: Span, layouts: &mut Layouts) -> Vec<Result<Puzzle, Error>> {
        let mut games = Vec::new();
        for part in line.text.split_inclusive('>').chain([" "]) {
            self.pending.push_str(part);
            if self.pending.len() > MOST_BYTES {
                self.pending.clear();
                games.push(Err(too_big().at(line.number, None)));
            }
            let Some((text, tag)) = part.ends_with('>').then(|| self.pending.split_once('<')).flatten() else {
                continue;
            };
            if tag.starts_with("!--") && !tag.ends_with("-->") {
                continue;
            }
            match tag.split([' ', '\t', '>']).next() {
                Some("/name") => self.name = Some(unescaped(text)),
                Some("folder") => self.name = attribute(tag, "name").map(unescaped),
                Some("game") => {
                    let data = Span::derived(attribute(tag, "data").unwrap_or_default().trim_ascii(), line.number);
                    let game = line::read_run(data, None, layouts).map_err(|error| error.or_at(line.number));
                    games.push(game.map(|game| game.titled(self.name.as_deref())));
                    self.has_game = true;
                }
                _ => {}
            }
            self.pending.clear();
        }
        games
    }

    /// What is wrong with the file as a whole.
    pub fn finish(self) -> Option<Error> {
        match (self.pending.contains('<'), self.has_game) {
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
