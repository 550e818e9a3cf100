//! JSON as it was written. `serde_json::Value` would lose the order of keys, and all but the last
//! of a repeated one.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::error::{JsonError, MAX_JSON_BYTES};
use crate::base::text::shortened;

const MAX_DEPTH: usize = 128;

pub(super) enum Tree {
    Null,
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    String(String),
    List(Vec<Tree>),
    Object(Vec<(String, Tree)>),
}

impl Tree {
    pub(super) fn parse(json: &str) -> Result<Self, JsonError> {
        if json.len() > MAX_JSON_BYTES {
            return Err(JsonError::TooLarge);
        }
        let mut parser = serde_json::Deserializer::from_str(json);
        // The parser's own limit is one level short of ours, which `Depth` enforces.
        parser.disable_recursion_limit();
        let tree = Depth(0).deserialize(&mut parser);
        let whole = tree.and_then(|tree| parser.end().map(|()| tree));
        whole.map_err(|error| {
            let kind = if error.is_data() {
                ""
            } else {
                "not valid JSON: "
            };
            JsonError::Damaged(format!("{kind}{error}"))
        })
    }
}

/// Reads a value that lies inside this many lists and objects.
#[derive(Clone, Copy)]
struct Depth(usize);

impl Depth {
    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        if self.0 == MAX_DEPTH {
            return Err(E::custom(format!(
                "the JSON is not {}",
                &self as &dyn de::Expected
            )));
        }
        Ok(Self(self.0 + 1))
    }
}

impl<'de> DeserializeSeed<'de> for Depth {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Tree, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Depth {
    type Value = Tree;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "within the limit of {MAX_DEPTH} levels of nesting"
        )
    }

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Tree, E> {
        Ok(Tree::Bool(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Tree, E> {
        Ok(Tree::Unsigned(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Tree, E> {
        Ok(Tree::Signed(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Tree, E> {
        Ok(Tree::Float(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Tree, E> {
        Ok(Tree::String(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Tree, A::Error> {
        let inside = self.deeper()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(inside)? {
            items.push(item);
        }
        Ok(Tree::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Tree, A::Error> {
        let inside = self.deeper()?;
        let mut fields = Vec::<(String, Tree)>::new();
        while let Some(key) = object.next_key()? {
            fields.push((key, object.next_value_seed(inside)?));
        }
        let mut seen = BTreeSet::new();
        if let Some((key, _)) = fields.iter().find(|(key, _)| !seen.insert(key.as_str())) {
            let key = shortened(key);
            return Err(de::Error::custom(format!(
                "`{key}` is there twice in the object that ends"
            )));
        }
        Ok(Tree::Object(fields))
    }
}
