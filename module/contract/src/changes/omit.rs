//! Serializing a struct without some of its fields.

use serde::ser::{Serialize, SerializeStruct, Serializer};

/// A value, or a serializer, with a test for the names of the fields to leave out. Only the
/// outermost struct loses any, and every other kind of value is written whole.
pub(super) struct Omit<T, F>(pub T, pub F);

impl<T: Serialize, F: Fn(&str) -> bool> Serialize for Omit<T, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(Omit(serializer, &self.1))
    }
}

impl<S: SerializeStruct, F: Fn(&str) -> bool> SerializeStruct for Omit<S, F> {
    type Ok = S::Ok;
    type Error = S::Error;

    fn serialize_field<T>(&mut self, key: &'static str, value: &T) -> Result<(), S::Error>
    where
        T: ?Sized + Serialize,
    {
        match self.1(key) {
            true => self.0.skip_field(key),
            false => self.0.serialize_field(key, value),
        }
    }

    fn end(self) -> Result<S::Ok, S::Error> {
        self.0.end()
    }
}

/// Passes each of these methods on to the serializer inside.
macro_rules! forward {
    ($($method:ident $(<$value:ident>)? ($($name:ident: $type:ty),*) -> $ok:ident;)*) => {$(
        fn $method$(<$value: ?Sized + Serialize>)?(self, $($name: $type),*) -> Result<S::$ok, S::Error> {
            self.0.$method($($name),*)
        }
    )*};
}

type Name = &'static str;

impl<S: Serializer, F: Fn(&str) -> bool> Serializer for Omit<S, F> {
    type Ok = S::Ok;
    type Error = S::Error;
    type SerializeSeq = S::SerializeSeq;
    type SerializeTuple = S::SerializeTuple;
    type SerializeTupleStruct = S::SerializeTupleStruct;
    type SerializeTupleVariant = S::SerializeTupleVariant;
    type SerializeMap = S::SerializeMap;
    type SerializeStruct = Omit<S::SerializeStruct, F>;
    type SerializeStructVariant = S::SerializeStructVariant;

    fn serialize_struct(self, name: Name, len: usize) -> Result<Self::SerializeStruct, S::Error> {
        Ok(Omit(self.0.serialize_struct(name, len)?, self.1))
    }

    forward! {
        serialize_bool(value: bool) -> Ok;
        serialize_i8(value: i8) -> Ok;
        serialize_i16(value: i16) -> Ok;
        serialize_i32(value: i32) -> Ok;
        serialize_i64(value: i64) -> Ok;
        serialize_u8(value: u8) -> Ok;
        serialize_u16(value: u16) -> Ok;
        serialize_u32(value: u32) -> Ok;
        serialize_u64(value: u64) -> Ok;
        serialize_f32(value: f32) -> Ok;
        serialize_f64(value: f64) -> Ok;
        serialize_char(value: char) -> Ok;
        serialize_str(value: &str) -> Ok;
        serialize_bytes(value: &[u8]) -> Ok;
        serialize_none() -> Ok;
        serialize_some<T>(value: &T) -> Ok;
        serialize_unit() -> Ok;
        serialize_unit_struct(name: Name) -> Ok;
        serialize_unit_variant(name: Name, index: u32, variant: Name) -> Ok;
        serialize_newtype_struct<T>(name: Name, value: &T) -> Ok;
        serialize_newtype_variant<T>(name: Name, index: u32, variant: Name, value: &T) -> Ok;
        serialize_seq(len: Option<usize>) -> SerializeSeq;
        serialize_tuple(len: usize) -> SerializeTuple;
        serialize_tuple_struct(name: Name, len: usize) -> SerializeTupleStruct;
        serialize_tuple_variant(name: Name, index: u32, variant: Name, len: usize) -> SerializeTupleVariant;
        serialize_map(len: Option<usize>) -> SerializeMap;
        serialize_struct_variant(name: Name, index: u32, variant: Name, len: usize) -> SerializeStructVariant;
    }
}
