//! The Board's own messages, embedded from `locales`.

use super::catalog::{Arg, Catalog};
use super::list::Language;

#[cfg(feature = "trains")]
macro_rules! trains {
    ($($files:tt)+) => { messages!($($files)+) };
}

#[cfg(not(feature = "trains"))]
macro_rules! trains {
    ($($files:tt)+) => {
        ""
    };
}

macro_rules! messages {
    ($code:literal) => {
        concat!(messages!($code: "board", "fair", "rack", "rules", "talk"), trains!($code: "trains", "trains-rules", "trains-talk"))
    };
    ($code:literal: $($file:literal),+) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $code, "/", $file, ".ftl"))),+)
    };
}

// The build script writes a call of this macro, with a row for each directory of `locales`.
macro_rules! languages {
    (English "en" $english:literal $you:literal; $($id:ident $code:literal $name:literal $their_you:literal;)*) => {
        pub(crate) static MESSAGES: Catalog = Catalog::new(&[
            (Language::English, messages!("en")),
            $(#[cfg(feature = "languages")] (Language::$id, messages!($code)),)*
        ]);

        /// The names of styles, settings and values. In English they are the engine's own.
        pub(crate) static NAMES: Catalog = Catalog::new(&[
            $(#[cfg(feature = "languages")] (Language::$id, concat!(messages!($code: "names"), trains!($code: "trains-names"))),)*
        ]);
    };
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    pub(crate) fn text(self, id: &str) -> String {
        MESSAGES.text(self, id)
    }

    pub(crate) fn format(self, id: &str, args: &[(&str, Arg)]) -> String {
        MESSAGES.format(self, id, args)
    }
}
