//! The characters that bots play, by region.

use serde::{Deserialize, Serialize};

/// A part of the world with characters and slang of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Region {
    Hispanic,
    Cuba,
    Jamaica,
    Creole,
    Brazil,
    Classic,
}

impl Region {
    /// The region's name in the ids of messages.
    pub fn id(self) -> &'static str {
        ["hispanic", "cuba", "jamaica", "creole", "brazil", "classic"][self as usize]
    }
}

/// What decides a character's portrait and lines of talk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Personality {
    Veteran,
    Joker,
    Grandmother,
    ShowOff,
    Philosopher,
    Counter,
}

impl Personality {
    /// The talk topics that hold each personality's own lines, in the order of the variants.
    pub const TOPICS: [&str; 6] = [
        "veteran",
        "joker",
        "grandmother",
        "show-off",
        "philosopher",
        "counter",
    ];

    pub fn topic(self) -> &'static str {
        Self::TOPICS[self as usize]
    }
}

/// A row is a name, a region, a personality, and the colours of the background, the skin and the
/// shirt.
macro_rules! characters {
    ($($id:ident $name:literal $region:ident $personality:ident $background:literal $skin:literal $shirt:literal;)+) => {
        /// A character for a bot to play. It changes the face and the talk, never the moves.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Character {
            $(#[doc = $name] $id,)+
        }

        impl Character {
            /// Every character, grouped by region.
            pub const ALL: &[Self] = &[$(Self::$id),+];
        }

        const ROWS: &[(&str, Region, Personality, [&str; 3])] =
            &[$(($name, Region::$region, Personality::$personality, [$background, $skin, $shirt])),+];
    };
}

characters! {
    Chepe "Don Chepe" Hispanic Veteran "#5b9aa8" "#b57a4e" "#f6f1e4";
    Yari "Yari" Hispanic Joker "#f0b44c" "#8d5636" "#d6455d";
    Fefa "Doña Fefa" Hispanic Grandmother "#d98a7a" "#d6a178" "#5b4a9c";
    Nando "Nando" Hispanic ShowOff "#8fbf7a" "#a3673f" "#f2a33a";
    Lalo "Tío Lalo" Hispanic Philosopher "#c9a15f" "#74462b" "#7fc4d6";
    Mili "Mili" Hispanic Counter "#9d8ccf" "#e0ae86" "#1f8f83";
    Pancho "Pancho" Cuba Veteran "#e58f6a" "#d6a178" "#cfe6f2";
    Yanelis "Yanelis" Cuba Counter "#5fb8b0" "#a3673f" "#f2c23a";
    Cachita "Cachita" Cuba Grandmother "#f0c75c" "#74462b" "#f6f1e4";
    Yunior "Yunior" Cuba ShowOff "#d98aa8" "#8d5636" "#c8342c";
    Winston "Mas Winston" Jamaica Philosopher "#e8c84a" "#65391f" "#2c7a3f";
    Shanice "Shanice" Jamaica Joker "#6fbf8a" "#74462b" "#f2c23a";
    Ivy "Miss Ivy" Jamaica Grandmother "#8fb4e0" "#7d4b2c" "#b83a6a";
    Delroy "Delroy" Jamaica ShowOff "#f09a5a" "#65391f" "#20201e";
    Jo "Tonton Jo" Creole Veteran "#7aa8e0" "#6b3f24" "#e8604c";
    Maelle "Maëlle" Creole Counter "#f2c86a" "#8d5636" "#2a66b0";
    Rose "Tante Rose" Creole Grandmother "#7cc4a0" "#96603a" "#e8872a";
    Marc "Ti Marc" Creole ShowOff "#e88a8a" "#74462b" "#f6f1e4";
    Biu "Seu Biu" Brazil Veteran "#6fb87a" "#a3673f" "#f2d24a";
    Nara "Nara" Brazil Joker "#6ab0d8" "#c48a5c" "#2c8a4a";
    Zefa "Dona Zefa" Brazil Grandmother "#f0a86a" "#b57a4e" "#2a66b0";
    Caio "Caio" Brazil ShowOff "#c0a0e0" "#d6a178" "#c8342c";
    Walt "Walt" Classic Philosopher "#7f9fb8" "#e8bc9a" "#7a3030";
    Tess "Tess" Classic Counter "#88bfa0" "#f0c8a8" "#34508c";
    Dot "Aunt Dot" Classic Grandmother "#d8b060" "#7d4b2c" "#3a8a8a";
    Marcus "Marcus" Classic ShowOff "#d88870" "#74462b" "#e6e3dc";
}

impl Character {
    pub(crate) fn of_region(region: Region) -> Vec<Self> {
        let is_local = |character: &Self| ROWS[*character as usize].1 == region;
        Self::ALL.iter().copied().filter(is_local).collect()
    }

    /// The name, which is the same in every language.
    pub fn name(self) -> &'static str {
        ROWS[self as usize].0
    }

    /// The character with this name, for a host that stores only names.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|character| character.name() == name)
    }

    pub(crate) fn personality(self) -> Personality {
        ROWS[self as usize].2
    }

    /// The colours of the background, the skin and the shirt.
    pub(crate) fn colours(self) -> [&'static str; 3] {
        ROWS[self as usize].3
    }
}
