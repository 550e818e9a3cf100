//! The languages that the table speaks.

use serde::{Deserialize, Serialize};

// The build script writes a call of this macro, with a row for each directory of `locales`.
macro_rules! languages {
    (English "en" $english:literal $you:literal; $($id:ident $code:literal $name:literal $their_you:literal;)*) => {
        /// A language that the table speaks. It is stored as its code, such as `"es"`.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Language {
            /// English.
            #[default]
            #[serde(rename = "en")]
            English,
            $(#[doc = $name] #[serde(rename = $code)] $id,)*
        }

        impl Language {
            /// Every language, in the order of a menu.
            pub const ALL: &[Self] = &[Self::English, $(Self::$id),*];
        }

        /// Each language's code, its name, and its word for the player.
        const ROWS: &[[&str; 3]] = &[["en", $english, $you], $([$code, $name, $their_you]),*];
    };
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    /// The language of a tag such as `es-DO`, if the table speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL
            .iter()
            .copied()
            .find(|language| language.code().eq_ignore_ascii_case(primary))
    }

    /// The code for a `lang` attribute.
    pub fn code(self) -> &'static str {
        ROWS[self as usize][0]
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        ROWS[self as usize][1]
    }

    /// What a player who gave no name is called in this language.
    pub fn you(self) -> &'static str {
        ROWS[self as usize][2]
    }
}
