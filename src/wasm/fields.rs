//! Reads a request's fields from JavaScript values.
//!
//! Serde's readers would do this too, but with their number formatting and their buffers for untagged enums they do not
//! fit the widget's budget. A call of the large module may take a field as a `JsValue`, and hand that to serde.

use js_sys::{Array, Object};
use wasm_bindgen::{JsCast, JsValue};

/// The name of a field that has the wrong type, or "" until that is known.
pub type WrongField = &'static str;

pub trait ReadJs: Sized {
    fn read_js(value: &JsValue) -> Result<Self, WrongField>;
}

/// Declares a struct, and reads it from an object with the same fields in camel case.
macro_rules! fields {
    ($(#[$meta:meta])* $vis:vis struct $name:ident { $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty,)* }) => {
        $(#[$meta])*
        #[derive(Default)]
        $vis struct $name { $($(#[$field_meta])* $field_vis $field: $type,)* }

        impl $crate::wasm::fields::ReadJs for $name {
            fn read_js(value: &wasm_bindgen::JsValue) -> Result<Self, $crate::wasm::fields::WrongField> {
                let mut reader = $crate::wasm::fields::FieldReader::new(value);
                let read = Self { $($field: reader.field(stringify!($field)),)* };
                reader.wrong.map_or(Ok(read), Err)
            }
        }
    };
}
pub(crate) use fields;

pub fn camel_case(name: &str) -> impl Iterator<Item = char> {
    let mut capital = false;
    let letter = move |letter: char| {
        let is_capital = std::mem::replace(&mut capital, letter == '_');
        (letter != '_').then(|| if is_capital { letter.to_ascii_uppercase() } else { letter })
    };
    name.chars().filter_map(letter)
}

/// An object's properties, fetched at once. A request has few of the many fields that it may have.
pub struct FieldReader {
    properties: Result<Option<Entries<JsValue>>, WrongField>,
    /// The first field that does not fit. Returning early would cost code to drop each field read so far.
    pub wrong: Option<WrongField>,
}

impl FieldReader {
    pub fn new(object: &JsValue) -> Self {
        Self { properties: ReadJs::read_js(object), wrong: None }
    }

    fn get(&self, name: &str) -> Result<JsValue, WrongField> {
        let properties = self.properties.as_ref().map_err(|&wrong| wrong)?.as_ref().map_or(&[][..], |all| &all.0);
        let property = properties.iter().find(|(key, _)| key.chars().eq(camel_case(name)));
        Ok(property.map_or(JsValue::UNDEFINED, |(_, value)| value.clone()))
    }

    #[inline(never)]
    pub fn field<T: ReadJs + Default>(&mut self, name: &'static str) -> T {
        self.get(name).and_then(|value| T::read_js(&value)).unwrap_or_else(|inner| {
            self.wrong.get_or_insert(if inner.is_empty() { name } else { inner });
            T::default()
        })
    }
}

impl ReadJs for JsValue {
    fn read_js(value: &JsValue) -> Result<Self, WrongField> {
        Ok(value.clone())
    }
}

impl ReadJs for String {
    fn read_js(value: &JsValue) -> Result<Self, WrongField> {
        value.as_string().ok_or("")
    }
}

impl ReadJs for bool {
    fn read_js(value: &JsValue) -> Result<Self, WrongField> {
        value.as_bool().ok_or("")
    }
}

impl ReadJs for f64 {
    fn read_js(value: &JsValue) -> Result<Self, WrongField> {
        value.as_f64().ok_or("")
    }
}

impl ReadJs for u32 {
    fn read_js(value: &JsValue) -> Result<Self, WrongField> {
        value.as_f64().filter(|&number| f64::from(number as u32) == number).map(|number| number as u32).ok_or("")
    }
}

impl ReadJs for usize {
    fn read_js(value: &JsValue) -> Result<Self, WrongField> {
        u32::read_js(value).map(|number| number as usize)
    }
}

impl<T: ReadJs> ReadJs for Option<T> {
    fn read_js(value: &JsValue) -> Result<Self, WrongField> {
        if value.is_null_or_undefined() { Ok(None) } else { T::read_js(value).map(Some) }
    }
}

impl<T: ReadJs> ReadJs for Vec<T> {
    fn read_js(value: &JsValue) -> Result<Self, WrongField> {
        let mut items = Vec::new();
        for item in value.dyn_ref::<Array>().ok_or("")?.iter() {
            items.push(T::read_js(&item)?);
        }
        Ok(items)
    }
}

impl<A: ReadJs, B: ReadJs> ReadJs for (A, B) {
    fn read_js(value: &JsValue) -> Result<Self, WrongField> {
        let pair = value.dyn_ref::<Array>().filter(|pair| pair.length() == 2).ok_or("")?;
        Ok((A::read_js(&pair.get(0))?, B::read_js(&pair.get(1))?))
    }
}

/// An object's keys and values.
pub struct Entries<T>(pub Vec<(String, T)>);

impl<T: ReadJs> ReadJs for Entries<T> {
    fn read_js(value: &JsValue) -> Result<Self, WrongField> {
        Vec::read_js(&Object::entries(value.dyn_ref::<Object>().ok_or("")?)).map(Self)
    }
}
