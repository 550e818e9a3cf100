//! Reading what a client sends. Every key must count, or a slip would quietly play another game.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use dominoes_engine::{Action, Style, from_json};
use serde::de::{self, DeserializeOwned, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use crate::rooms::protocol::{ClientMessage, ErrorCode, Join, NewRoom, Problem};

/// A request's body or a socket's message. Its type denies unknown fields; this checks the rest.
pub trait Strict: DeserializeOwned {
    /// Refuses what would be read wrongly, or refused without its name.
    fn check_keys(_keys: &Keys) -> Result<(), String> {
        Ok(())
    }

    /// Refuses what was read, if it says two things or left something out.
    fn check(&self, _keys: &Keys) -> Result<(), String> {
        Ok(())
    }
}

pub fn read_json<T: Strict>(bytes: &[u8]) -> Result<T, Problem> {
    let text = str::from_utf8(bytes).map_err(|_| unreadable("it is not UTF-8"))?;
    let keys: Keys = from_json(text).map_err(unreadable)?;
    if keys.0.is_none() {
        return Err(unreadable("it is not a JSON object"));
    }
    T::check_keys(&keys).map_err(unreadable)?;
    let request: T = from_json(text).map_err(unreadable)?;
    request.check(&keys).map_err(unreadable)?;
    Ok(request)
}

fn unreadable(cause: impl Display) -> Problem {
    ErrorCode::BadRequest.because(format!("it cannot be read: {cause}"))
}

impl Strict for Join {}

impl Strict for NewRoom {
    fn check(&self, _keys: &Keys) -> Result<(), String> {
        check_style(self.style, &self.options)
    }
}

impl Strict for ClientMessage {
    fn check_keys(keys: &Keys) -> Result<(), String> {
        match keys.entries().collect::<Vec<_>>()[..] {
            [] => Err("a message has one key, and this has none".to_owned()),
            [(kind, Keys(None))] => Err(format!("{kind:?} does not hold an object")),
            [_] => Ok(()),
            ref several => {
                let names: Vec<_> = several.iter().map(|(name, _)| name).collect();
                Err(format!("a message has one key, and this has {names:?}"))
            }
        }
    }

    fn check(&self, keys: &Keys) -> Result<(), String> {
        match self {
            Self::SetRules { style, options, .. } => check_style(*style, options),
            Self::Act { action, .. } => check_action(*action, keys),
            _ => Ok(()),
        }
    }
}

fn check_style(style: Style, options: &BTreeMap<String, Value>) -> Result<(), String> {
    match options.get("style") {
        Some(other) if other != style.id() => Err(format!(
            r#""style" is "{}", but in "options" it is {other}"#,
            style.id()
        )),
        _ => Ok(()),
    }
}

/// Views and logs hold actions too, so the type lets other keys by.
fn check_action(action: Action, message: &Keys) -> Result<(), String> {
    let written = json!(action);
    let is_known =
        |key: &str| written.get(key).is_some() || key == "arm" && action.tile().is_some();
    let sent = message.get("act").and_then(|act| act.get("action"));
    let mut sent = sent.into_iter().flat_map(Keys::entries);
    match sent.find(|(key, _)| !is_known(key)) {
        Some((key, _)) => Err(format!("{key:?} is not a key of this action")),
        None => Ok(()),
    }
}

/// A JSON value's keys, if it is an object, and theirs in turn. None may be given twice.
pub struct Keys(Option<BTreeMap<String, Keys>>);

impl Keys {
    fn get(&self, key: &str) -> Option<&Self> {
        self.0.as_ref()?.get(key)
    }

    fn entries(&self) -> impl Iterator<Item = (&String, &Self)> {
        self.0.iter().flatten()
    }
}

impl<'de> Deserialize<'de> for Keys {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(KeysVisitor)
    }
}

struct KeysVisitor;

macro_rules! without_keys {
    ($($visit:ident($($value:ty)?)),*) => {$(
        fn $visit<E>(self $(, _: $value)?) -> Result<Keys, E> {
            Ok(Keys(None))
        }
    )*};
}

impl<'de> Visitor<'de> for KeysVisitor {
    type Value = Keys;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Keys, A::Error> {
        let mut keys = BTreeMap::new();
        while let Some((key, inner)) = object.next_entry::<String, Keys>()? {
            if keys.contains_key(&key) {
                return Err(de::Error::custom(format!("{key:?} is given twice")));
            }
            keys.insert(key, inner);
        }
        Ok(Keys(Some(keys)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Keys, A::Error> {
        IgnoredAny.visit_seq(list).map(|_| Keys(None))
    }

    without_keys! {
        visit_unit(), visit_bool(bool), visit_u64(u64), visit_i64(i64), visit_f64(f64),
        visit_str(&str)
    }
}
