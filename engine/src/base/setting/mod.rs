//! What the settings of every family share. A family lists its own in one `settings!` table.

mod table;

pub(crate) use self::table::{SettingRow, settings};

/// The value of any house rule that means "as the style has it".
pub const AS_STYLE: &str = "style";

/// Makes the enums whose values the settings take.
macro_rules! values {
    ($(#[$doc:meta] $name:ident { $(#[$value_doc:meta] $value:ident $(($field:ty))?,)+ })+) => {$(
        #[$doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[$value_doc] $value $(($field))?,)+
        }
    )+};
}
pub(crate) use values;

values! {
    /// The part of the game that a setting is about, for forms and for the rules in words.
    Group {
        /// Who sits where, and the deal.
        Table,
        /// Who leads.
        Lead,
        /// Laying and drawing tiles.
        Play,
        /// Who wins a hand, and for how much.
        Hand,
        /// Points besides the pips.
        Bonuses,
        /// Who wins the match.
        Match,
    }
}

impl Group {
    /// Every group, in the order that a match meets them.
    pub const ALL: &[Self] = &[
        Self::Table,
        Self::Lead,
        Self::Play,
        Self::Hand,
        Self::Bonuses,
        Self::Match,
    ];
}

/// A number written in just one way, so that one table has one commitment.
pub(crate) fn plain_digits(text: &str) -> Option<u32> {
    let number = text.parse().ok();
    number.filter(|number: &u32| number.to_string() == text)
}

pub(crate) const fn byte(number: u32) -> u8 {
    number as u8
}
