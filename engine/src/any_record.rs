//! A style or a record of either family, for a program that takes both.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::base::link::{LinkError, format_of};
use crate::base::record::{LinkFormat, RecordError, parse_record, unreadable};
use crate::base::text::{list, quoted};
use crate::{line, trains};

/// A style of either family. As text it is its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AnyStyle {
    /// A line game.
    Line(line::Style),
    /// Mexican Train or Chicken Foot.
    Trains(trains::Style),
}

impl AnyStyle {
    /// Every style.
    pub fn all() -> impl Iterator<Item = Self> {
        let line = line::Style::ALL.iter().copied().map(Self::Line);
        line.chain(trains::Style::ALL.iter().copied().map(Self::Trains))
    }

    /// The style's id on the wire.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Line(style) => style.id(),
            Self::Trains(style) => style.id(),
        }
    }
}

impl fmt::Display for AnyStyle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}

impl FromStr for AnyStyle {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        Self::all().find(|style| style.id() == id).ok_or_else(|| {
            let styles = list(&Vec::from_iter(Self::all()));
            format!("{} is not a style; the styles are {styles}", quoted(id))
        })
    }
}

impl Serialize for AnyStyle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for AnyStyle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        id.parse().map_err(de::Error::custom)
    }
}

/// A record whose `style` picks its family. It needs the `trains` feature.
///
/// ```
/// use dominoes_engine::AnyRecord;
///
/// let record = AnyRecord::from_json(r#"{"format":1,"style":"chicken-foot","hands":[]}"#)?;
/// assert!(matches!(record, AnyRecord::Trains(_)));
/// assert_eq!(AnyRecord::from_link(&record.to_link())?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum AnyRecord {
    /// A line game.
    Line(line::Record),
    /// Mexican Train or Chicken Foot.
    Trains(trains::Record),
}

#[derive(Deserialize)]
struct StyleOnly {
    style: String,
}

impl AnyRecord {
    /// Reads one record.
    ///
    /// # Errors
    /// As [`Record::from_json`](crate::Record::from_json).
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        let json = parse_record(json)?;
        match json.read().map(|StyleOnly { style }| style.parse()) {
            Ok(Ok(AnyStyle::Trains(_))) => trains::Record::from_parsed(&json).map(Self::Trains),
            Ok(Err(unknown_style)) => Err(unreadable(&json, unknown_style)),
            // Either family's reader names the fault of a record that has no style.
            Ok(Ok(AnyStyle::Line(_))) | Err(_) => line::Record::from_parsed(&json).map(Self::Line),
        }
    }

    /// Reads a link.
    ///
    /// # Errors
    /// As [`Record::from_link`](crate::Record::from_link).
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        if format_of(text) == Some(trains::Deal::FORMAT) {
            trains::Record::from_link(text).map(Self::Trains)
        } else {
            line::Record::from_link(text).map(Self::Line)
        }
    }

    /// The record as text that is safe in a URL.
    pub fn to_link(&self) -> String {
        match self {
            Self::Line(record) => record.to_link(),
            Self::Trains(record) => record.to_link(),
        }
    }
}

#[cfg(feature = "files")]
impl crate::base::record::FromRecordJson for AnyRecord {
    fn from_record_json(json: &str) -> Result<Self, RecordError> {
        Self::from_json(json)
    }
}
