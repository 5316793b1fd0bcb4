//! Turns a [`Message`] into a sentence.
//!
//! A catalogue maps ids to templates. In a template, `{name}` is an argument, `{name:style}` is one in a
//! style, and `{name|one|many}` chooses by a number or by the length of a list. A style `s` is the entry
//! `list.s` for the last join of a list (`or`, `then`, `steps`, `run`, `clauses`, `groups`), and `digit.s` for a digit (`a`, `s`); the style
//! `title` capitalises, and `word` spells a small number. Every word and comma comes from the catalogue.
//!
//! The entries `ID.1`, `ID.2` and so on are the list under the sentence `ID`, and take their arguments from it.

use std::sync::LazyLock;

use super::{Message, Value, message};
use crate::model::{Cell, House, HouseKind, Layout, Rule};

/// The English catalogue, a file for each part of the engine. Each line is `id = template`, blank or a `#` comment.
const ENGLISH_FILES: &[&str] = &[
    include_str!("en/terms.txt"),
    include_str!("en/errors.txt"),
    include_str!("en/names.txt"),
    include_str!("en/steps.txt"),
    include_str!("en/techniques.txt"),
    #[cfg(any(feature = "large", not(feature = "wasm")))]
    include_str!("en/patterns.txt"),
    #[cfg(any(feature = "large", not(feature = "wasm")))]
    include_str!("en/experts.txt"),
    include_str!("en/status.txt"),
    include_str!("en/sledgehammer.txt"),
    #[cfg(any(feature = "large", not(feature = "wasm")))]
    include_str!("en/formats.txt"),
    #[cfg(feature = "large")]
    include_str!("en/constraints.txt"),
    #[cfg(feature = "large")]
    include_str!("en/fits.txt"),
    #[cfg(feature = "large")]
    include_str!("en/rules.txt"),
    #[cfg(any(feature = "large", not(feature = "wasm")))]
    include_str!("en/forum.txt"),
    #[cfg(any(feature = "large", feature = "picture"))]
    include_str!("en/pictures.txt"),
    #[cfg(feature = "lab")]
    include_str!("en/lab.txt"),
    #[cfg(feature = "rating")]
    include_str!("en/rating.txt"),
    #[cfg(feature = "rating")]
    include_str!("en/generate.txt"),
    #[cfg(not(target_family = "wasm"))]
    include_str!("en/audit.txt"),
];

/// Each entry after its id's fingerprint, in order.
static ENGLISH: LazyLock<Vec<(u32, &str, &str)>> = LazyLock::new(|| {
    let mut catalogue: Vec<_> = english_entries().map(|(id, template)| (fingerprint(id), id, template)).collect();
    catalogue.sort_unstable_by_key(|&(print, id, _)| (print, id));
    catalogue
});

/// Ids are looked up for every clause, and numbers are quicker to compare than texts.
fn fingerprint(id: &str) -> u32 {
    id.bytes().fold(0, |print: u32, byte| print.wrapping_mul(31).wrapping_add(byte.into()))
}

fn english_entries() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = ENGLISH_FILES.iter().flat_map(|file| file.lines());
    lines
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once('='))
        .map(|(id, template)| (id.trim_ascii_end(), template.get(1..).unwrap_or_default()))
}

/// The English entry with this id.
fn english_entry(id: &str) -> Option<(&'static str, &'static str)> {
    let place = ENGLISH.binary_search_by_key(&(fingerprint(id), id), |&(print, id, _)| (print, id)).ok()?;
    let (_, id, template) = ENGLISH[place];
    Some((id, template))
}

impl Message {
    /// The list that the catalogue puts under this sentence. Each line has the arguments that its English uses.
    pub(crate) fn numbered_lines(&self) -> Vec<Message> {
        let line = |number| {
            let (id, template) = english_entry(&[self.id, ".", number].concat())?;
            let is_used = |name| template.split(['{', '}', ':', '|']).any(|part| part == name);
            Some(Message { id, args: self.args.iter().filter(|(name, _)| is_used(*name)).cloned().collect() })
        };
        ["1", "2", "3", "4", "5", "6", "7", "8", "9"].into_iter().map_while(line).collect()
    }
}

/// How cells are named in sentences. Records always use `r4c7`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `r4c7`: row 4, column 7.
    #[default]
    RowColumn,
    /// `G4`: column G, row 4.
    Chess,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] = &[Self::RowColumn, Self::Chess];

    /// Its name in flags and options.
    pub fn id(self) -> &'static str {
        match self {
            Self::RowColumn => "r4c7",
            Self::Chess => "G4",
        }
    }

    /// The notation with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|notation| notation.id() == id)
    }
}

/// The words to use: English, but for any entries that the caller replaces.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Wording {
    /// Templates to use in place of the English ones, each with its id.
    pub replaced: Vec<(String, String)>,
    /// How cells are named.
    pub notation: Notation,
}

impl Wording {
    /// Every English entry, as id and template.
    pub fn english() -> impl Iterator<Item = (&'static str, &'static str)> {
        english_entries()
    }

    /// The name of a technique, or of a kind of frame.
    pub(crate) fn name(&self, id: &str) -> String {
        let name = self.entry(&["name.", id].concat());
        debug_assert!(name.is_some(), "the catalogue lacks a name for {id}");
        name.unwrap_or(id).into()
    }

    pub(crate) fn say_value(&self, value: &Value, layout: &Layout) -> String {
        let mut speaker = Speaker { wording: self, layout, out: String::new(), blocks: &mut Vec::new() };
        speaker.value(value, "");
        speaker.out
    }

    pub(crate) fn say(&self, message: &Message, layout: &Layout) -> String {
        self.say_noting_blocks(message, layout, &mut Vec::new())
    }

    /// Says a message, and adds to `blocks` each box, region or window that it names.
    pub(crate) fn say_noting_blocks(&self, message: &Message, layout: &Layout, blocks: &mut Vec<House>) -> String {
        let mut speaker = Speaker { wording: self, layout, out: String::with_capacity(128), blocks };
        speaker.message(message);
        speaker.out
    }

    /// The caller's template for this id.
    pub(crate) fn replacement(&self, id: &str) -> Option<&str> {
        self.replaced.iter().find(|(known, _)| known == id).map(|(_, template)| template.as_str())
    }

    /// The template with this id.
    pub(crate) fn entry(&self, id: &str) -> Option<&str> {
        self.replacement(id).or_else(|| Some(english_entry(id)?.1))
    }
}

struct Speaker<'a> {
    wording: &'a Wording,
    layout: &'a Layout,
    out: String,
    /// The boxes, regions and windows that have been named.
    blocks: &'a mut Vec<House>,
}

impl<'a> Speaker<'a> {
    fn template(&self, id: &'a str) -> &'a str {
        let template = self.wording.entry(id);
        debug_assert!(template.is_some(), "the catalogue lacks {id}");
        template.unwrap_or(id)
    }

    fn message(&mut self, message: &Message) {
        self.fill(self.template(message.id), &message.args, "");
    }

    /// Writes a template. A blank that names no argument stays as it is, so that a slip in a replaced entry shows.
    fn fill(&mut self, mut template: &str, args: &[(&str, Value)], inherited_style: &str) {
        while let Some((before, (blank, after))) =
            template.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
        {
            self.out.push_str(before);
            let (name, detail) =
                blank.find([':', '|']).and_then(|at| blank.split_at_checked(at)).unwrap_or((blank, ""));
            match (args.iter().find(|(known, _)| *known == name), detail.strip_prefix('|')) {
                (Some((_, value)), Some(forms)) => {
                    let (one, many) = forms.split_once('|').unwrap_or((forms, forms));
                    self.out.push_str(if is_one(value) { one } else { many });
                }
                (Some((_, value)), None) => self.value(value, detail.strip_prefix(':').unwrap_or(inherited_style)),
                (None, _) => self.out.extend(["{", blank, "}"]),
            }
            template = after;
        }
        self.out.push_str(template);
    }

    fn value(&mut self, value: &Value, style: &str) {
        if style == "title" {
            let start = self.out.len();
            self.value(value, "");
            if let Some(initial) = self.out.get_mut(start..=start) {
                initial.make_ascii_uppercase();
            }
            return;
        }
        match value {
            Value::Number(number) if style == "word" => {
                let numeral = number.to_string();
                self.out.push_str(self.wording.entry(&["number.", &numeral].concat()).unwrap_or(&numeral));
            }
            Value::Number(number) => self.out.push_str(&number.to_string()),
            Value::Text(text) => self.out.push_str(text),
            Value::Digit(digit) => self.digit(digit.symbol(), style),
            Value::Cell(cell) => self.cell(*cell),
            Value::House(house) => {
                self.note(value);
                self.message(&self.house(*house));
            }
            Value::Placement(placement) => {
                self.message(&message!("placement", digit = placement.digit, cell = placement.cell));
            }
            Value::Rule(Rule::Cell(cell)) => self.message(&message!("rule.cell", cell = *cell)),
            Value::Rule(Rule::House(house, digit)) => {
                self.message(&message!("rule.house", house = *house, digit = *digit));
            }
            Value::List(items) => self.list(items, style),
            Value::Message(message) => self.message(message),
        }
    }

    fn note(&mut self, value: &Value) {
        let Value::House(house) = *value else { return };
        if self.layout.kind(house).is_block() && !self.blocks.contains(&house) {
            self.blocks.push(house);
        }
    }

    fn digit(&mut self, symbol: char, style: &str) {
        if !matches!(style, "a" | "s") {
            return self.out.push(symbol);
        }
        let mut id = ["digit.", style].concat();
        let general = self.wording.entry(&id);
        id.extend(['.', symbol]);
        let template = self.wording.entry(&id).or(general);
        self.fill(template.unwrap_or("{digit}"), &[("digit", symbol.into())], "");
    }

    fn cell(&mut self, cell: Cell) {
        let (row, column) = self.layout.spot(cell);
        match self.wording.notation {
            Notation::RowColumn => self.out.push_str(&self.layout.cell_name(cell)),
            Notation::Chess => self.out.push_str(&format!("{}{}", column_letter(column), row + 1)),
        }
    }

    /// What a house is called on the board: its number, or its letter for a column in chess notation.
    fn label(&self, house: House) -> Value {
        let number = self.layout.number(house);
        match (self.layout.kind(house), self.wording.notation) {
            (HouseKind::Column, Notation::Chess) => column_letter(number - 1).into(),
            _ => number.into(),
        }
    }

    /// The ids for one house of this sort, and for several.
    fn house_ids(&self, house: House) -> [&'static str; 2] {
        match self.layout.kind(house) {
            HouseKind::Box if self.layout.is_irregular() => ["house.region", "house.regions"],
            HouseKind::Box => ["house.box", "house.boxes"],
            HouseKind::Row => ["house.row", "house.rows"],
            HouseKind::Column => ["house.column", "house.columns"],
            HouseKind::Window => ["house.window", "house.windows"],
            HouseKind::Group => ["house.group", "house.groups"],
            HouseKind::Extra => ["house.extra", "house.extras"],
            HouseKind::Diagonal => {
                [["house.falling", "house.rising"][self.layout.number(house) - 1], "house.diagonals"]
            }
        }
    }

    fn house(&self, house: House) -> Message {
        self.in_grid(house, message!(self.house_ids(house)[0], number = self.label(house)))
    }

    fn in_grid(&self, member: House, house: Message) -> Message {
        const GRIDS: [&str; 5] =
            ["grid.top-left", "grid.top-right", "grid.middle", "grid.bottom-left", "grid.bottom-right"];
        match self.layout.grid_of(member) {
            Some(grid) => message!(GRIDS[grid], house),
            None => house,
        }
    }

    /// A shorter way to say a list whose items have something in common: "rows 2 and 5", "6 in r3c1 and r8c7".
    fn gathered(&self, items: &[Value]) -> Option<Message> {
        match *items {
            [Value::House(first), _, ..] => {
                let sort = |house| (self.layout.kind(house), self.layout.grid_of(house));
                let numbers = items.iter().map(|item| match *item {
                    Value::House(house) if sort(house) == sort(first) => Some(self.label(house)),
                    _ => None,
                });
                let numbers = numbers.collect::<Option<Vec<_>>>()?;
                Some(self.in_grid(first, message!(self.house_ids(first)[1], numbers)))
            }
            _ => None,
        }
    }

    fn list(&mut self, items: &[Value], style: &str) {
        if let Some(message) = self.gathered(items) {
            items.iter().for_each(|item| self.note(item));
            return self.fill(self.template(message.id), &message.args, style);
        }
        let (between, last) = match style {
            "or" => ("list.comma", "list.or"),
            "then" => ("list.then", "list.then"),
            "steps" => ("list.steps", "list.steps"),
            "plus" => ("list.plus", "list.plus"),
            "sum" => ("list.sum", "list.sum"),
            "order" => ("list.order", "list.order"),
            "run" => ("list.run", "list.run"),
            "clauses" => ("list.comma", "list.clauses"),
            "groups" => ("list.groups", "list.groups"),
            _ => ("list.comma", "list.and"),
        };
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                // A join is written between `{a}` and `{b}`, so that its spaces can be seen.
                let join = self.template(if index + 1 == items.len() { last } else { between });
                self.fill(join, &[("a", "".into()), ("b", "".into())], "");
            }
            self.value(item, style);
        }
    }
}

fn is_one(value: &Value) -> bool {
    match value {
        Value::Number(number) => *number == 1,
        Value::List(items) => items.len() == 1,
        _ => true,
    }
}

fn column_letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Digit;

    fn say(template: &str, value: impl Into<Value>, notation: Notation) -> String {
        let wording = Wording { replaced: [("test".into(), template.into())].into(), notation };
        wording.say(&message!("test", x = value.into()), &Layout::standard())
    }

    #[test]
    fn templates_style_their_arguments() {
        let layout = Layout::standard();
        let houses = |names: &[&str]| Value::list(names.iter().map(|name| layout.parse_house(name).unwrap()));
        let plain = |template, value| say(template, value, Notation::RowColumn);
        assert_eq!(plain("{x:a}", Value::list([Digit::at(6), Digit::at(7)])), "a 7 and an 8");
        assert_eq!(plain("{x:title} {x|has|have}", houses(&["r2", "r5", "r7"])), "Rows 2, 5 and 7 have");
        assert_eq!(plain("{x:or}", houses(&["c2", "c5"])), "columns 2 or 5");
        assert_eq!(plain("{x}", houses(&["r2", "b5"])), "row 2 and box 5");
        assert_eq!(plain("{y} {", Value::Number(1)), "{y} {");
    }

    #[test]
    fn chess_notation_letters_the_columns() {
        let layout = Layout::standard();
        assert_eq!(say("{x}", layout.parse_cell("r4c7").unwrap(), Notation::Chess), "G4");
        assert_eq!(say("{x}", layout.parse_house("c7").unwrap(), Notation::Chess), "column G");
    }

    #[test]
    fn no_english_id_stands_twice() {
        assert_eq!(ENGLISH.windows(2).find(|pair| pair[0].1 == pair[1].1), None);
    }
}
