//! The types of JSON records, as `records.json` gives them.
//!
//! A type is `"string"`, `"integer"`, `"number"`, `"boolean"` or `"null"`; another type's name; several of those with
//! `|` between them; `[TYPE]` for a list; or an object of fields. A field that ends in `?` may be absent, and `*` stands
//! for every field. A record may have more fields than its type.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

pub struct Schema {
    types: Map<String, Value>,
    /// Each `Type.field` that some record has had.
    seen: BTreeSet<String>,
}

impl Schema {
    pub fn new(json: &str) -> Self {
        Self { types: serde_json::from_str(json).unwrap(), seen: BTreeSet::new() }
    }

    /// Says where a value departs from the type with this name.
    pub fn check(&mut self, value: &Value, name: &str) -> Result<(), String> {
        let fits = match name {
            "string" => value.is_string(),
            "integer" => value.is_u64(),
            "number" => value.is_number(),
            "boolean" => value.is_boolean(),
            "null" => value.is_null(),
            _ if name.contains('|') => name.split('|').any(|choice| self.check(value, choice).is_ok()),
            _ => return self.check_against(value, &self.types[name].clone(), name),
        };
        if fits { Ok(()) } else { Err(format!(" is {value}, not {name}")) }
    }

    fn check_against(&mut self, value: &Value, kind: &Value, owner: &str) -> Result<(), String> {
        match (kind, value) {
            (Value::String(name), _) => self.check(value, name),
            (Value::Array(kind), Value::Array(items)) => {
                items.iter().try_for_each(|item| self.check_against(item, &kind[0], owner))
            }
            (Value::Object(fields), Value::Object(present)) => fields.iter().try_for_each(|(field, kind)| {
                let name = field.trim_end_matches('?');
                let mut found = present.iter().filter(|(key, _)| name == "*" || *key == name).peekable();
                if found.peek().is_some() {
                    self.seen.insert(format!("{owner}.{field}"));
                } else if !field.ends_with(['?', '*']) {
                    return Err(format!(".{name} is missing"));
                }
                found.try_for_each(|(key, value)| {
                    self.check_against(value, kind, owner).map_err(|fault| format!(".{key}{fault}"))
                })
            }),
            _ => Err(format!(" is {value}, not {kind}")),
        }
    }

    /// The fields that no record has had. Without this, one that may be absent could go unnoticed.
    pub fn unseen(&self) -> Vec<String> {
        let types = self.types.iter().filter_map(|(name, kind)| Some((name, kind.as_object()?)));
        let fields = types.flat_map(|(name, fields)| fields.keys().map(move |field| format!("{name}.{field}")));
        fields.filter(|field| !self.seen.contains(field)).collect()
    }
}

/// Whether `value` has all that `part` has. Its objects may have more fields.
pub fn includes(value: &Value, part: &Value) -> bool {
    match (value, part) {
        (Value::Object(_), Value::Object(fields)) => fields.iter().all(|(name, part)| includes(&value[name], part)),
        _ => value == part,
    }
}

#[test]
fn additions_pass_and_removals_fail() {
    use serde_json::json;
    let mut schema = Schema::new(r#"{"A": {"list": ["integer|A"], "note?": "string"}}"#);
    assert_eq!(schema.check(&json!({ "list": [1, { "list": [] }], "new": true }), "A"), Ok(()));
    assert_eq!(schema.unseen(), ["A.note?"]);
    assert_eq!(schema.check(&json!({ "note": "" }), "A").unwrap_err(), ".list is missing");
    assert_eq!(schema.check(&json!({ "list": [0.5] }), "A").unwrap_err(), ".list is 0.5, not integer|A");
    assert_eq!(schema.check(&json!({ "list": [], "note": 1 }), "A").unwrap_err(), ".note is 1, not string");
    let (more, fewer) = (json!({ "a": { "b": 1, "c": 2 } }), json!({ "a": { "b": 1 } }));
    assert!(includes(&more, &fewer) && !includes(&fewer, &more));
}
