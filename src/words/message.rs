//! What is to be said, before any wording is chosen.

use crate::model::{Cell, Cells, Digit, Digits, House, Placement, Placements, Rule, Width};

/// The id of a catalogue entry, and the values for its blanks.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, Value)>,
}

/// `message!("fish", digit, bases = rows)` is the message `fish` with the arguments `digit` and `bases`.
macro_rules! message {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message {
            id: $id,
            args: vec![$((stringify!($name), $crate::words::Value::from($crate::words::message!(@ $name $($value)?)))),*],
        }
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use message;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(usize),
    /// Shown as it is: something that the user wrote, or a notation.
    Text(String),
    Digit(Digit),
    Cell(Cell),
    House(House),
    Placement(Placement),
    Rule(Rule),
    List(Vec<Value>),
    Message(Message),
}

impl Value {
    pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! value_from {
    ($($variant:ident($type:ty)),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
value_from!(Number(usize), Text(String), Text(&str), Text(char), Digit(Digit), Cell(Cell), House(House));
value_from!(Placement(Placement), Rule(Rule), Message(Message));

impl From<Digits> for Value {
    #[inline(never)]
    fn from(digits: Digits) -> Self {
        Self::list(digits.iter())
    }
}

impl<W: Width> From<Cells<W>> for Value {
    #[inline(never)]
    fn from(cells: Cells<W>) -> Self {
        Self::list(cells)
    }
}

impl<W: Width> From<Placements<W>> for Value {
    fn from(placements: Placements<W>) -> Self {
        placements.to_vec().into()
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    #[inline(never)]
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}

impl<T: Into<Value> + Clone> From<&[T]> for Value {
    #[inline(never)]
    fn from(items: &[T]) -> Self {
        Self::list(items.iter().cloned())
    }
}
