//! The table of settings. A commitment hashes their ids and values in this order, so a new row goes
//! last. Its first value is its `neutral` one, which plays as before the setting existed.

use std::borrow::Cow;

use super::Row;
use super::values::*;
use crate::rules::Rules;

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
        values: ["5" => 5, "6" => 6, "7" => 7, "9" => 9, "10" => 10],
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
        ],
    }
    /// Who leads after a hand that nobody won (R5).
    TieLead {
        id: "tie-lead", group: Lead, field: tie_lead: TieLead,
        label: "Lead after a tie", help: "Who opens when nobody won the last hand.",
        values: [
            "next" as "The next player" => TieLead::Next,
            "first-lead" as "As in the first hand" => TieLead::FirstLead,
        ],
    }
    /// Whether the first double is a spinner (R7).
    Spinner {
        id: "spinner", group: Play, field: spinner: bool,
        label: "Spinner", help: "The first double takes tiles on all four sides.",
        values: ["off" as "No" => false, "on" as "Yes" => true],
    }
    /// Whether the ends score (R8).
    Ends {
        id: "ends", group: Play, field: ends: EndsRule,
        label: "Scoring the ends", help: "Points during play for the sum of the ends.",
        values: [
            "off" as "No" => EndsRule::Off,
            "fives" as "Multiples of five" => EndsRule::Fives,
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
        id: "round", group: Hand, field: round: u8,
        label: "Rounding", help: "With 5, 22 is 20 and 23 is 25.",
        values: ["1" as "None" => 1, "5" as "To the nearest five" => 5],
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
            "double" as "Doubles the pips" => Capicua::Double,
        ],
    }
    /// Which ends make a capicúa (R15).
    CapicuaEnds {
        id: "capicua-ends", group: Bonuses, field: capicua_ends: CapicuaEnds,
        label: "Ends for a capicúa", help: "Whether the ends may show the same number.",
        values: [
            "any" as "Any" => CapicuaEnds::Any,
            "different" as "Different numbers" => CapicuaEnds::Different,
        ],
    }
    /// What going out with 0-0 is worth (R16).
    Chuchazo {
        id: "chuchazo", group: Bonuses, field: chuchazo: u8,
        label: "Chuchazo", help: "For going out with the double blank.",
        values: ["0" as "No" => 0, "25" => 25, "30" => 30, "50" => 50, "100" => 100],
    }
    /// What a pass on the lead is worth (R9).
    OpeningPass {
        id: "opening-pass", group: Bonuses, field: opening_pass: u8,
        label: "Opening pass", help: "For making the next player pass on the lead.",
        values: ["0" as "No" => 0, "25" => 25, "30" => 30],
    }
    /// What making every other seat pass is worth (R10).
    AllPass {
        id: "all-pass", group: Bonuses, field: all_pass: u8,
        label: "Everybody passes", help: "For making every other player pass.",
        values: ["0" as "No" => 0, "25" => 25, "30" => 30],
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
            "100" => 100,
            "101" => 101,
            "150" => 150,
            "200" => 200,
            "250" => 250,
            "500" => 500,
        ],
    }
    /// When reaching the target wins (R19, R20).
    Finish {
        id: "finish", group: Match, field: finish: Finish,
        label: "The match ends", help: "When reaching the target ends the match.",
        values: [
            "at-once" as "At once" => Finish::AtOnce,
            "hand-end" as "When the hand does" => Finish::HandEnd,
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
    /// Stands for the next setting to be added, to prove that adding it changes nothing stored.
    Trial if test {
        id: "trial", group: Match, field: trial: u8,
        label: "Trial", help: "Only tests have it.",
        values: ["0" as "No" => 0, "5" => 5],
        neutral: "0", range: 0..=99,
    }
}
