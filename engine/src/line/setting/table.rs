//! The table of settings. A commitment hashes their ids and values in this order, so a new row goes
//! last. Its first value is its `neutral` one, which plays as before the setting existed.

use super::values::*;
use crate::base::setting::{byte, settings};

settings! {
    /// The tiles in the box.
    Set {
        id: "set", group: Table, field: set: Set,
        label: "Set", help: "The tiles in the box.",
        values: [
            "double-six" as "Double-six" => Set::DoubleSix,
            "double-six-27" as "Double-six, no double blank" => Set::DoubleSix27,
            "double-nine" as "Double-nine" => Set::DoubleNine,
        ],
    }
    /// How many tiles each seat is dealt.
    Tiles {
        id: "tiles", group: Table, field: tiles: u8,
        label: "Tiles each", help: "How many tiles each player is dealt.",
        values: ["5" => 5, "6" => 6, "7" => 7, "9" => 9, "10" => 10, "14" => 14],
        range: 3..=14 => byte,
    }
    /// Who plays with whom (R1).
    Teams {
        id: "teams", group: Table, field: teams: Teams,
        label: "Teams", help: "Partners sit opposite each other.",
        values: [
            "alone" as "Everyone alone" => Teams::Alone,
            "pairs" as "Partners" => Teams::Pairs,
        ],
    }
    /// What becomes of the tiles that are not dealt (R2).
    Stock {
        id: "stock", group: Play, field: stock: Stock,
        label: "Tiles not dealt", help: "Whether a player who cannot play draws.",
        values: [
            "asleep" as "Stay asleep" => Stock::Asleep,
            "draw" as "Drawn to the last" => Stock::Draw,
            "draw-live" as "Drawn while one fits" => Stock::DrawLive,
        ],
    }
    /// Which deals are thrown in (R3).
    Redeal {
        id: "redeal", group: Table, field: redeal: Redeal,
        label: "Deal again", help: "Which deals are thrown in, unseen.",
        values: [
            "off" as "No" => Redeal::Off,
            "five-doubles" as "With five doubles" => Redeal::FiveDoubles,
        ],
    }
    /// Who opens the match (R4).
    FirstLead {
        id: "first-lead", group: Lead, field: first_lead: FirstLead,
        label: "First lead", help: "Who opens the match.",
        values: [
            "highest-double" as "Highest double" => FirstLead::HighestDouble,
            "highest-tile" as "Highest double, or heaviest tile" => FirstLead::HighestTile,
            "lowest-double" as "Lowest double" => FirstLead::LowestDouble,
            "lot" as "By lot" => FirstLead::Lot,
        ],
    }
    /// Who leads later hands (R5).
    NextLead {
        id: "next-lead", group: Lead, field: next_lead: NextLead,
        label: "Later leads", help: "Who opens each later hand.",
        values: [
            "winner" as "The winner" => NextLead::Winner,
            "rotate" as "In turn" => NextLead::Rotate,
            "winning-side" as "The winner, or their partner" => NextLead::WinningSide,
        ],
    }
    /// Who leads after a hand that nobody won (R5).
    TieLead {
        id: "tie-lead", group: Lead, field: tie_lead: TieLead,
        label: "Lead after a tie", help: "Who opens when nobody won the last hand.",
        values: [
            "next" as "The next player" => TieLead::Next,
            "first-lead" as "As in the first hand" => TieLead::FirstLead,
            "same" as "The same player" => TieLead::Same,
        ],
    }
    /// Whether the first double is a spinner (R7).
    Spinner {
        id: "spinner", group: Play, field: spinner: bool,
        label: "Spinner", help: "The first double takes tiles on all four sides.",
        values: ["off" as "No" => false, "on" as "Yes" => true],
    }
    /// Whether the ends score (R8, R31).
    Ends {
        id: "ends", group: Play, field: ends: EndsRule,
        label: "Scoring the ends", help: "Points during play for the sum of the ends.",
        values: [
            "off" as "No" => EndsRule::Off,
            "fives" as "Multiples of five" => EndsRule::Fives,
            "fives-and-threes" as "Fives and threes" => EndsRule::FivesAndThrees,
        ],
    }
    /// Who wins a block (R13).
    Block {
        id: "block", group: Hand, field: block: BlockRule,
        label: "Who wins a block", help: "Who wins when nobody can play.",
        values: [
            "lightest-hand" as "Lightest hand" => BlockRule::LightestHand,
            "lighter-side" as "Lighter side" => BlockRule::LighterSide,
            "blocker-v-next" as "Blocker against the next player" => BlockRule::BlockerVNext,
        ],
    }
    /// Who wins a level block (R13).
    BlockTie {
        id: "block-tie", group: Hand, field: block_tie: BlockTie,
        label: "A tied block goes to", help: "Who wins a block that is level.",
        values: [
            "nobody" as "Nobody" => BlockTie::Nobody,
            "leader" as "The leader's side" => BlockTie::Leader,
            "blocker" as "The blocker's side" => BlockTie::Blocker,
            "not-blocker" as "The side that did not block" => BlockTie::NotBlocker,
        ],
    }
    /// Which pips the winner collects (R14).
    Pips {
        id: "pips", group: Hand, field: pips: Pips,
        label: "Pips collected", help: "Whose pips the winner of a hand scores.",
        values: [
            "opponents" as "The opponents'" => Pips::Opponents,
            "all" as "Everyone's" => Pips::All,
            "difference" as "The difference" => Pips::Difference,
        ],
    }
    /// What the pips are rounded to (R14).
    Round {
        id: "round", group: Hand, field: round: Rounding,
        label: "Rounding", help: "To the nearest five, 22 is 20 and 23 is 25.",
        values: [
            "1" as "None" => Rounding::Off,
            "5" as "To the nearest five" => Rounding::Five,
            "10" as "To the nearest ten" => Rounding::Ten,
            "5-up" as "Up to a five" => Rounding::FiveUp,
            "5-down" as "Down to a five" => Rounding::FiveDown,
        ],
    }
    /// What a capicúa is worth (R15).
    Capicua {
        id: "capicua", group: Bonuses, field: capicua: Capicua,
        label: "Capicúa", help: "For going out with a tile that fits every end.",
        values: [
            "off" as "No" => Capicua::Off,
            "25" => Capicua::Points(25),
            "30" => Capicua::Points(30),
            "50" => Capicua::Points(50),
            "100" => Capicua::Points(100),
            "double" as "Doubles the hand" => Capicua::Double,
        ],
        range: 1..=100 => |points| Capicua::Points(byte(points)),
    }
    /// Which ends make a capicúa (R15).
    CapicuaEnds {
        id: "capicua-ends", group: Bonuses, field: capicua_ends: CapicuaEnds,
        label: "Ends for a capicúa", help: "Whether the ends may show the same number.",
        values: [
            "any" as "Any" => CapicuaEnds::Any,
            "different" as "Different numbers" => CapicuaEnds::Different,
            "hard" as "Hard ends: the key tile" => CapicuaEnds::Hard,
        ],
    }
    /// What going out with 0-0 is worth (R16).
    Chuchazo {
        id: "chuchazo", group: Bonuses, field: chuchazo: u8,
        label: "Chuchazo", help: "For going out with the double blank.",
        values: ["0" as "No" => 0, "25" => 25, "30" => 30, "50" => 50, "100" => 100],
        range: 0..=100 => byte,
    }
    /// What a pass on the lead is worth (R9).
    OpeningPass {
        id: "opening-pass", group: Bonuses, field: opening_pass: u8,
        label: "Opening pass", help: "For making the next player pass on the lead.",
        values: ["0" as "No" => 0, "25" => 25, "30" => 30],
        range: 0..=100 => byte,
    }
    /// What making every other seat pass is worth (R10).
    AllPass {
        id: "all-pass", group: Bonuses, field: all_pass: u8,
        label: "Everybody passes", help: "For making every other player pass.",
        values: ["0" as "No" => 0, "25" => 25, "30" => 30],
        range: 0..=100 => byte,
    }
    /// Whether the first four hands carry a bonus (R17).
    HandBonus {
        id: "hand-bonus", group: Bonuses, field: hand_bonus: HandBonus,
        label: "Prizes for the first hands", help: "100, 75, 50 and 25 for the first four hands.",
        values: [
            "off" as "No" => HandBonus::Off,
            "every-hand" as "However they are won" => HandBonus::EveryHand,
            "domino-only" as "Only for going out" => HandBonus::DominoOnly,
        ],
    }
    /// The score that wins the match (R19, R20).
    Target {
        id: "target", group: Match, field: target: u32,
        label: "Play to", help: "The score that wins the match.",
        values: [
            "3" => 3,
            "4" => 4,
            "6" => 6,
            "61" => 61,
            "100" => 100,
            "101" => 101,
            "150" => 150,
            "200" => 200,
            "250" => 250,
            "300" => 300,
            "500" => 500,
        ],
        range: 1..=999 => u32::from,
    }
    /// When reaching the target wins (R19, R20, R38, R39).
    Finish {
        id: "finish", group: Match, field: finish: Finish,
        label: "The match ends", help: "When reaching the target ends the match.",
        values: [
            "at-once" as "At once" => Finish::AtOnce,
            "hand-end" as "When the hand does" => Finish::HandEnd,
            "no-bonus-win" as "When the hand does, never on a pass" => Finish::NoBonusWin,
            "exact" as "On the exact score" => Finish::Exact,
        ],
    }
    /// Which way play goes round (R1).
    Direction {
        id: "direction", group: Table, field: direction: Direction,
        label: "Direction", help: "Which way play goes round the table.",
        values: [
            "clockwise" as "Clockwise" => Direction::Clockwise,
            "counter-clockwise" as "Counter-clockwise" => Direction::CounterClockwise,
        ],
    }
    /// What is shown when a hand ends (R18).
    Showdown {
        id: "showdown", group: Hand, field: showdown: Showdown,
        label: "Shown after a hand", help: "What is shown when a hand ends.",
        values: [
            "tiles" as "The tiles" => Showdown::Tiles,
            "totals" as "Only the totals" => Showdown::Totals,
        ],
    }
    /// How many tiles of the boneyard are never drawn (R29).
    Reserve {
        id: "reserve", group: Play, field: reserve: u8,
        label: "Tiles never drawn", help: "How many tiles stay in the boneyard.",
        values: ["0" as "None" => 0, "1" => 1, "2" => 2],
        neutral: "0",
    }
    /// Which pips the winner of a block collects, where that differs from going out (R14).
    BlockPips {
        id: "block-pips", group: Hand, field: block_pips: Option<Pips>,
        label: "Pips collected in a block", help: "Whose pips the winner of a block scores.",
        values: [
            "same" as "As for going out" => None,
            "opponents" as "The opponents'" => Some(Pips::Opponents),
            "all" as "Everyone's" => Some(Pips::All),
            "difference" as "The difference" => Some(Pips::Difference),
        ],
        neutral: "same",
    }
    /// What a hand is worth (R34).
    HandValue {
        id: "hand-value", group: Hand, field: hand_value: HandValue,
        label: "A hand is worth", help: "Whether the winner scores pips, or a mark for the hand.",
        values: [
            "pips" as "The pips left" => HandValue::Pips,
            "one" as "One" => HandValue::One,
            "batida" as "One to four, by the last tile" => HandValue::Batida,
            "chip-out" as "One, only for going out" => HandValue::ChipOut,
        ],
        neutral: "pips",
    }
    /// What hands that nobody wins do to the next (R36).
    TieStake {
        id: "tie-stake", group: Hand, field: tie_stake: TieStake,
        label: "Stake after a tie", help: "Whether a hand that nobody wins makes the next worth more.",
        values: [
            "off" as "No" => TieStake::Off,
            "double" as "Double" => TieStake::Double,
            "rising" as "Double, then treble, and so on" => TieStake::Rising,
        ],
        neutral: "off",
    }
    /// When scores go back to 0 (R37).
    Reset {
        id: "reset", group: Match, field: reset: Reset,
        label: "Back to zero", help: "When scores are wiped. It needs a match to 6 or less.",
        values: [
            "off" as "Never" => Reset::Off,
            "all-scored" as "Once every side has scored" => Reset::AllScored,
            "one-all" as "The same, and one-all plays for two" => Reset::OneAll,
            "losers" as "Whoever loses a hand" => Reset::Losers,
        ],
        neutral: "off",
    }
    /// Whose last tile ends the hand (R32).
    Out {
        id: "out", group: Hand, field: out: Out,
        label: "Going out", help: "Whether play goes on until both partners are out.",
        values: [
            "first" as "The first player out" => Out::First,
            "both" as "Both partners" => Out::Both,
        ],
        neutral: "first",
    }
    /// How the opening pass is paid (R33).
    OpeningPassRule {
        id: "opening-pass-rule", group: Bonuses, field: opening_pass_rule: OpeningPassRule,
        label: "The opening pass pays", help: "When and how a pass on the lead is paid.",
        values: [
            "plain" as "At once" => OpeningPassRule::Plain,
            "partner-plays" as "If the partner then plays" => OpeningPassRule::PartnerPlays,
            "double-if-mixed" as "Twice, unless a double led" => OpeningPassRule::DoubleIfMixed,
        ],
        neutral: "plain",
    }
    /// Stands for the next setting to be added, to prove that adding it changes nothing stored.
    Trial if test {
        id: "trial", group: Match, field: trial: u8,
        label: "Trial", help: "Only tests have it.",
        values: ["0" as "No" => 0, "5" => 5],
        neutral: "0", range: 0..=99 => byte,
    }
}
