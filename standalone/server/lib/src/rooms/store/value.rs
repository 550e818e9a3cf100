//! The values that both databases store, and their conversions to and from each driver's types.

use std::error::Error;

use bytes::BytesMut;
use rusqlite::types::{ToSqlOutput, ValueRef};
use tokio_postgres::types::{FromSql, IsNull, ToSql, Type, to_sql_checked};

use super::error::{StoreError, StoreResult};

type DriverError = Box<dyn Error + Sync + Send>;

const UNREADABLE: &str = "a stored value is damaged";

#[derive(Clone, Copy, PartialEq)]
pub enum ColumnType {
    Integer,
    Text,
}

impl ColumnType {
    pub fn in_postgres(self) -> Type {
        match self {
            Self::Integer => Type::INT8,
            Self::Text => Type::TEXT,
        }
    }
}

pub enum Value {
    Null,
    Integer(i64),
    Text(String),
    /// Something that no release stores, such as text that is not UTF-8. It fails only whoever
    /// asks for it, so one damaged row does not hide the others of a query.
    Unreadable,
}

/// The drivers need `Debug`. It shows nothing, because a value may hold a match's secret.
impl std::fmt::Debug for Value {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Value(..)")
    }
}

/// One row of a query's result.
pub struct Row(pub Vec<Value>);

impl Row {
    /// Moves the value out of a column.
    pub fn take<T: FromValue>(&mut self, column: usize) -> StoreResult<T> {
        let value = std::mem::replace(&mut self.0[column], Value::Unreadable);
        T::from_value(value).ok_or_else(|| StoreError::refused(UNREADABLE))
    }

    pub fn from_sqlite(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let values = (0..row.as_ref().column_count()).map(|column| {
            Ok(match row.get_ref(column)? {
                ValueRef::Null => Value::Null,
                ValueRef::Integer(number) => Value::Integer(number),
                ValueRef::Text(bytes) => {
                    str::from_utf8(bytes).map_or(Value::Unreadable, Value::from)
                }
                ValueRef::Real(_) | ValueRef::Blob(_) => Value::Unreadable,
            })
        });
        values.collect::<Result<_, _>>().map(Self)
    }

    pub fn from_postgres(row: &tokio_postgres::Row) -> Self {
        let value = |column| row.try_get(column).unwrap_or(Value::Unreadable);
        Self((0..row.len()).map(value).collect())
    }
}

/// A type that a column can be read as.
pub trait FromValue: Sized {
    fn from_value(value: Value) -> Option<Self>;
}

impl FromValue for String {
    fn from_value(value: Value) -> Option<Self> {
        let Value::Text(text) = value else {
            return None;
        };
        Some(text)
    }
}

impl FromValue for u64 {
    fn from_value(value: Value) -> Option<Self> {
        let Value::Integer(number) = value else {
            return None;
        };
        number.try_into().ok()
    }
}

impl FromValue for u32 {
    fn from_value(value: Value) -> Option<Self> {
        u64::from_value(value)?.try_into().ok()
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Null = value {
            return Some(None);
        }
        T::from_value(value).map(Some)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Integer(number.try_into().unwrap_or(i64::MAX))
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Integer(number.into())
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Integer(flag.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}

impl rusqlite::ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(match self {
            Self::Null => ValueRef::Null,
            Self::Integer(number) => ValueRef::Integer(*number),
            Self::Text(text) => text.as_str().into(),
            Self::Unreadable => {
                return Err(rusqlite::Error::ToSqlConversionFailure(UNREADABLE.into()));
            }
        }))
    }
}

impl ToSql for Value {
    fn to_sql(&self, column: &Type, out: &mut BytesMut) -> Result<IsNull, DriverError> {
        match self {
            Self::Null => Ok(IsNull::Yes),
            Self::Integer(number) => number.to_sql_checked(column, out),
            Self::Text(text) => text.to_sql_checked(column, out),
            Self::Unreadable => Err(UNREADABLE.into()),
        }
    }

    fn accepts(column: &Type) -> bool {
        matches!(*column, Type::INT8 | Type::TEXT)
    }

    to_sql_checked!();
}

impl FromSql<'_> for Value {
    fn from_sql(column: &Type, bytes: &[u8]) -> Result<Self, DriverError> {
        match *column {
            Type::INT8 => i64::from_sql(column, bytes).map(Self::Integer),
            _ => String::from_sql(column, bytes).map(Self::Text),
        }
    }

    fn from_sql_null(_: &Type) -> Result<Self, DriverError> {
        Ok(Self::Null)
    }

    fn accepts(column: &Type) -> bool {
        <Self as ToSql>::accepts(column)
    }
}
