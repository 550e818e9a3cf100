//! The settings (R42). A commitment hashes a game's ids and values in this order, so a new row goes
//! last, and has a `neutral` value which plays as before the setting existed.

use crate::base::setting::{byte, settings, values};
use crate::base::tile::tiles_below;
use crate::trains::tile_set::TileSet;

values! {
    /// The tiles in the box.
    Set {
        /// 55 tiles, 0-0 to 9-9.
        DoubleNine,
        /// 91 tiles, 0-0 to 12-12.
        DoubleTwelve,
    }
    /// How the engine reaches the table (R45).
    EngineRule {
        /// It is set aside before the deal.
        Aside,
        /// It is shuffled with the rest, and its holder lays it.
        Dealt,
    }
    /// What a seat may do on its first turn of a hand (R54).
    FirstTurn {
        /// The same as on any other.
        One,
        /// It plays on its own train only.
        Own,
        /// It lays as many tiles as it likes on its own train.
        Chain,
    }
    /// What follows a double (R52).
    AfterDouble {
        /// Its player moves again, and must cover it.
        Cover,
        /// Its player moves again, on any train that is open to them.
        Anywhere,
        /// Nothing: it is like any other tile.
        Free,
    }
    /// Which of a seat's plays take its marker off (R51).
    MarkerOff {
        /// A tile on its own train.
        OwnTrain,
        /// Any tile.
        AnyPlay,
    }
}

impl Set {
    /// The set's value of the `set` setting, as spelled on the wire.
    pub const fn id(self) -> &'static str {
        Setting::Set.values()[self as usize]
    }

    /// How many doubles the set has, and so how many hands a whole match has.
    pub const fn doubles(self) -> u8 {
        match self {
            Self::DoubleNine => 10,
            Self::DoubleTwelve => 13,
        }
    }

    /// Every tile of the set.
    #[inline]
    pub const fn tiles(self) -> TileSet {
        TileSet::from_bits((1 << tiles_below(self.doubles())) - 1)
    }
}

settings! {
    /// The tiles in the box.
    Set {
        id: "set", group: Table, field: set: Set,
        label: "Set", help: "The tiles in the box.",
        values: [
            "double-nine" as "Double-nine" => Set::DoubleNine,
            "double-twelve" as "Double-twelve" => Set::DoubleTwelve,
        ],
    }
    /// How many tiles each seat is dealt (R43).
    Tiles {
        id: "tiles", group: Table, field: tiles: u8,
        label: "Tiles each", help: "How many tiles each player is dealt.",
        values: ["5" => 5, "6" => 6, "7" => 7, "8" => 8, "9" => 9, "10" => 10, "11" => 11, "12" => 12, "15" => 15],
        range: 3..=45 => byte,
    }
    /// How many hands the match has (R44).
    Rounds {
        id: "rounds", group: Match, field: rounds: u8,
        label: "Hands", help: "How many hands are played. The last starts from the double blank.",
        values: ["1" => 1, "4" => 4, "7" => 7, "10" => 10, "13" => 13],
        range: 1..=13 => byte,
    }
    /// How the engine reaches the table (R45).
    Engine {
        id: "engine", group: Lead, field: engine: EngineRule,
        label: "The first double", help: "How the double that starts a hand reaches the table.",
        values: [
            "aside" as "Set aside before the deal" => EngineRule::Aside,
            "dealt" as "Dealt, or drawn for" => EngineRule::Dealt,
        ],
    }
    /// What 0-0 counts when it is left in a hand (R49).
    DoubleBlank {
        id: "double-blank", group: Hand, field: double_blank: u8,
        label: "Double blank counts", help: "What the double blank costs when it is left in a hand.",
        values: ["0" => 0, "25" => 25, "50" => 50],
    }
    /// What a seat may do on its first turn of Mexican Train (R54).
    Opening {
        id: "opening", group: Play, field: opening: FirstTurn,
        label: "First turn", help: "What each player may lay on their first turn of a hand.",
        values: [
            "one" as "Like any other" => FirstTurn::One,
            "own" as "On your own train only" => FirstTurn::Own,
            "chain" as "As long a train as you like" => FirstTurn::Chain,
        ],
    }
    /// What follows a double in Mexican Train (R52).
    AfterDouble {
        id: "after-double", group: Play, field: after_double: AfterDouble,
        label: "After a double", help: "What a player does after laying a double.",
        values: [
            "cover" as "Cover it" => AfterDouble::Cover,
            "anywhere" as "Play again on any open train" => AfterDouble::Anywhere,
            "free" as "Nothing, it is like any tile" => AfterDouble::Free,
        ],
    }
    /// Whether a last tile that is left open goes out in Mexican Train (R57).
    OutOnDouble {
        id: "out-on-double", group: Hand, field: out_on_double: bool,
        label: "Going out on a double", help: "Whether a last double ends the hand without a cover.",
        values: ["yes" as "Allowed" => true, "no" as "Not until it is covered" => false],
    }
    /// Which of a seat's plays take its marker off in Mexican Train (R51).
    MarkerOff {
        id: "marker-off", group: Play, field: marker_off: MarkerOff,
        label: "The marker comes off", help: "Which of your plays closes your train again.",
        values: [
            "own-train" as "When you play on your own train" => MarkerOff::OwnTrain,
            "any-play" as "When you play anywhere" => MarkerOff::AnyPlay,
        ],
    }
    /// How many tiles go on the engine in Chicken Foot (R55).
    Arms {
        id: "arms", group: Play, field: arms: u8,
        label: "Arms", help: "How many tiles must go on the first double before anything else.",
        values: ["4" => 4, "6" => 6],
    }
}
