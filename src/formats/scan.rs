//! Decides what each line of a text is part of, and hands out each puzzle as soon as it is complete.

use std::collections::VecDeque;

use super::brackets::{Brackets, Piece};
use super::cells::Layouts;
use super::grid::Block;
use super::rows::{self, Cut, Look};
use super::span::Span;
use super::xml::Xml;
use super::{excerpt, line, lines, links, position, unreadable};
use crate::error::Error;
use crate::model::Puzzle;
use crate::words::message;

/// Where we are in an `.sdk` file.
#[derive(Debug, Default)]
enum Section {
    #[default]
    None,
    /// After `[Puzzle]`. The puzzle waits, since a `[State]` may follow.
    Puzzle(Option<Puzzle>),
    State(Puzzle),
    /// One that we skip, such as colours.
    Other(Option<Puzzle>),
}

pub struct Scanner {
    layouts: Layouts,
    found: VecDeque<Result<Puzzle, Error>>,
    has_found: bool,
    block: Block,
    brackets: Brackets,
    /// The rest of a JSON object's puzzles.
    in_object: Option<position::Puzzles>,
    xml: Option<Xml>,
    section: Section,
    /// For the next puzzle.
    title: Option<String>,
    /// Whether prose has come since the last puzzle.
    after_prose: bool,
    /// Whether the last line was an item in a list of puzzles. Prose is a faulty item there, and is skipped elsewhere.
    in_list: bool,
    /// Whether a table's header has named a column of solutions.
    lists_solutions: bool,
    /// What to say if there turns out to be no puzzle at all.
    suspect: Option<Error>,
    /// Whether the last line has come, and what it leaves open is still to be read.
    is_ending: bool,
}

impl Scanner {
    pub fn new(layouts: Layouts) -> Self {
        Self {
            layouts,
            found: VecDeque::new(),
            has_found: false,
            block: Block::default(),
            brackets: Brackets::default(),
            in_object: None,
            xml: None,
            section: Section::None,
            title: None,
            after_prose: false,
            in_list: false,
            lists_solutions: false,
            suspect: None,
            is_ending: false,
        }
    }

    /// The next puzzle that the lines so far complete. One line may hold very many, so they are read one at a time.
    pub fn pop(&mut self) -> Option<Result<Puzzle, Error>> {
        while self.found.is_empty() {
            if let Some(puzzles) = &mut self.in_object {
                match puzzles.next() {
                    Some(found) => self.add(found),
                    None => self.in_object = None,
                }
            } else if let Some((number, piece)) = self.brackets.pop() {
                self.take_piece(piece, number);
            } else if let Some(game) = self.xml.as_mut().and_then(|xml| xml.pop(&mut self.layouts)) {
                self.add(game);
            } else if std::mem::take(&mut self.is_ending) {
                self.conclude();
            } else {
                break;
            }
        }
        self.found.pop_front()
    }

    /// Takes the next line, once [`Scanner::pop`] has nothing more.
    pub fn push(&mut self, line: Result<Span, Error>) {
        let raw = match line {
            Ok(line) => line,
            Err(error) => return self.add_line(Err(error), false),
        };
        if self.xml.is_none() && Xml::opens(raw.text) {
            self.end_block();
            self.xml = Some(Xml::default());
        }
        if let Some(xml) = &mut self.xml {
            return xml.push(raw);
        }
        if let Some(found) = line::read_jigsaw(raw, &self.layouts) {
            return self.add_line(found.map_err(|error| error.or_at(raw.number)), true);
        }
        let is_table = raw.text.len() > 81;
        if let Some(puzzle) = line::read_plain(raw.text, &mut self.layouts).filter(|_| !self.brackets.is_open()) {
            return self.add_line(Ok(puzzle), is_table);
        }
        let plain = lines::plain(raw.text);
        let line = Span::line(&plain, raw.number);
        if self.brackets.is_open() || Brackets::opens(line.text) {
            return self.brackets.push(line, raw.text);
        }
        self.take(line, raw.text);
    }

    pub fn finish(&mut self) {
        self.brackets.close();
        self.is_ending = true;
    }

    fn conclude(&mut self) {
        if let Some(error) = self.xml.take().and_then(Xml::finish) {
            self.add(Err(error));
        }
        self.enter_section("");
        if !self.has_found {
            self.found.push_back(Err(self.suspect.take().unwrap_or_else(|| unreadable(message!("error.read.empty")))));
        }
    }

    fn take_piece(&mut self, piece: Piece, number: usize) {
        match piece {
            Piece::Text(text) => self.take(Span::derived(&text, number), ""),
            Piece::End => self.take(Span::derived("", number), ""),
            Piece::Object(json) => {
                self.end_block();
                self.in_object = Some(position::read_all(&json, number, &self.layouts));
            }
            Piece::Fault(error) => self.add_line(Err(error.or_at(number)), false),
        }
    }

    /// Takes a line of plain characters. Titles come from the `raw` line.
    fn take(&mut self, line: Span, raw: &str) {
        let text = line.text.trim_ascii();
        let is_word = |name: &&str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
        if let Some(name) = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')).filter(is_word) {
            return self.enter_section(name);
        }
        if is_comment(line) || matches!(self.section, Section::Other(_)) {
            let description = raw.strip_prefix("#D").filter(|text| !text.starts_with(|c: char| c.is_ascii_lowercase()));
            if self.block.ends_at_comment() {
                self.end_block();
            }
            self.title = description.map(String::from).or(self.title.take());
            self.suspect.get_or_insert_with(|| unreadable(message!("error.read.only-comments")));
            return;
        }
        if let Some(found) = line::read(line, &mut self.layouts) {
            let is_table = text.contains([',', '\t', ';']);
            let is_solution = |puzzle: &Puzzle| {
                self.lists_solutions
                    && is_table
                    && !puzzle.givens.contains(&None)
                    && text.len() < 2 * puzzle.givens.len()
            };
            let found = found.and_then(|puzzle| {
                if is_solution(&puzzle) { Err(unreadable(message!("error.read.only-solution"))) } else { Ok(puzzle) }
            });
            return self.add_line(found.map_err(|error| error.or_at(line.number)), is_table);
        }
        match rows::look(line) {
            Look::Empty => {
                if self.block.ends_at_gap() || (self.block.is_slight() && self.in_list) {
                    self.end_block();
                }
                self.in_list = false;
            }
            Look::Border => {}
            // A word among values is a faulty cell; alone, under a sheet's first rows, it is a caption.
            Look::Prose if self.block.awaits(line) => {
                match Cut::Fields.cells(line).iter().filter(|field| !field.text.is_empty()).count() {
                    1 if self.block.is_slight() => {}
                    1 => self.take_prose(line, raw),
                    _ => self.take_row(line, Look::Row),
                }
            }
            Look::Prose => self.take_prose(line, raw),
            look => self.take_row(line, look),
        }
    }

    fn take_row(&mut self, row: Span, look: Look) {
        let starts_list_item = self.in_list && self.block.is_empty();
        if self.block.is_empty() {
            self.block.headed = self.after_prose;
        }
        self.block.push(row, look);
        // Whoever is at the other end of a pipe should not have to wait for more rows that cannot help.
        let fits = |width: usize| matches!(width, 4 | 6 | 8..=27) || self.layouts.has_regions_for(width * width);
        if self.block.is_full() || (starts_list_item && !Cut::ALL.iter().any(|cut| fits(cut.cells(row).len()))) {
            self.end_block();
        }
    }

    fn take_prose(&mut self, line: Span, raw: &str) {
        self.end_block();
        let text = line.text.trim_ascii();
        let id = if links::is_link(text) { "error.read.link" } else { "error.read.nothing" };
        let error = unreadable(message!(id, text = excerpt(text))).at(line.number, None);
        if self.in_list {
            return self.add(Err(error));
        }
        if self.suspect.as_ref().is_none_or(|suspect| suspect.line().is_none()) {
            self.suspect = Some(error);
        }
        self.after_prose = true;
        self.lists_solutions |= text.contains("olution") && Cut::Fields.cells(line).len() > 1;
        // A heading is short, is not a sentence, and does not name columns.
        let heading = raw.trim_matches([' ', '\t', ',', ';', '"']);
        let is_heading = heading.len() <= 80
            && !heading.ends_with(['.', ':', '?', '!'])
            && !heading.contains(['\t', ';', '|', '`', '[', '<', '=', '/'])
            && heading.matches(',').count() == heading.matches(", ").count()
            && Cut::Words.cells(line).iter().any(|word| word.text.len() > 2);
        if is_heading {
            self.title = Some(heading.into());
        }
    }

    fn enter_section(&mut self, name: &str) {
        self.end_block();
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        let (was_in_file, puzzle) = match std::mem::take(&mut self.section) {
            Section::None => (false, None),
            Section::Puzzle(puzzle) | Section::Other(puzzle) => (true, puzzle),
            Section::State(puzzle) => (true, Some(puzzle)),
        };
        self.section = match puzzle {
            Some(puzzle) if is("state") => Section::State(puzzle),
            _ if is("puzzle") || is("") => {
                self.found.extend(puzzle.map(Ok));
                if is("") { Section::None } else { Section::Puzzle(None) }
            }
            _ if was_in_file => Section::Other(puzzle),
            _ => Section::None,
        };
    }

    fn end_block(&mut self) {
        if self.block.is_empty() {
            return;
        }
        let block = std::mem::take(&mut self.block);
        match block.read(&mut self.layouts) {
            Ok(grids) => {
                grids.into_iter().for_each(|grid| self.add(grid));
                self.in_list = false;
            }
            Err(_) if block.is_borders() => {}
            Err(error) if block.is_slight() && !self.in_list => self.suspect = Some(error),
            Err(error) => self.add(Err(error)),
        }
    }

    /// Adds a puzzle that had a line to itself. Prose above it makes the text a post, unless it heads a table.
    fn add_line(&mut self, found: Result<Puzzle, Error>, is_table: bool) {
        // A stump of a line above a list is a faulty item of it.
        self.in_list |= !self.after_prose && !self.block.is_empty();
        self.end_block();
        self.in_list = is_table || !self.after_prose;
        self.add(found);
    }

    fn add(&mut self, found: Result<Puzzle, Error>) {
        (self.has_found, self.after_prose) = (true, false);
        let title = self.title.take();
        let found = found.map(|puzzle| if puzzle.title.is_some() { puzzle } else { puzzle.titled(title.as_deref()) });
        match (&mut self.section, found) {
            (Section::Puzzle(held), Ok(puzzle)) => self.found.extend(held.replace(puzzle).map(Ok)),
            (Section::State(held), Ok(state)) => self.found.extend(held.enter_all(&state).err().map(Err)),
            (Section::Puzzle(held), error) => self.found.extend(held.take().map(Ok).into_iter().chain([error])),
            (_, found) => self.found.push_back(found),
        }
    }
}

/// `#` also highlights a cell of a pencil-mark grid, and starts the page's own links and a spreadsheet's errors.
fn is_comment(line: Span) -> bool {
    let text = line.text.trim_start_matches([' ', '"']);
    match text.as_bytes() {
        [b'#', b'1'..=b'9', ..] => rows::look(line) != Look::Row || Cut::Words.cells(line).len() < 9,
        [b'#', ..] => !["#p=", "#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"]
            .iter()
            .any(|start| text.starts_with(start)),
        _ => text.starts_with("//") || text.starts_with("sep="),
    }
}
