//! A reason in English, for the command line. It speaks of the moves, so it suits any player.

use std::fmt;

use dominoes_engine::TileSet;

use super::fact::{Block, Count, Fact, Holding, Lack, Reason};

fn suit_name(number: u8) -> &'static str {
    const NAMES: [&str; 10] = [
        "blanks", "ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines",
    ];
    NAMES.get(usize::from(number)).unwrap_or(&"that number")
}

fn open_suits(lack: Lack) -> String {
    Vec::from_iter(lack.open.iter().map(suit_name)).join(" and ")
}

fn tile_list(tiles: TileSet) -> String {
    match tiles.is_empty() {
        true => "no tile".to_owned(),
        false => Vec::from_iter(tiles.iter().map(|tile| tile.to_string())).join(" "),
    }
}

fn count_in_words(count: Count) -> String {
    match count.points {
        _ if count.is_void => format!("{count}, which passes the target"),
        0 => format!("{count}, for nothing"),
        points => format!("{count}, for {points}"),
    }
}

fn block_in_words(Block { ours, theirs }: Block) -> String {
    let pips = |Holding { pips, is_exact, .. }| match is_exact {
        true => pips.to_string(),
        false => format!("about {pips}"),
    };
    let drawing = match theirs.draws {
        0 => String::new(),
        draws => format!(", after drawing {draws}"),
    };
    format!("{} pips against {}{drawing}", pips(ours), pips(theirs))
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [best, played] = [self.better, self.worse].map(tile_list);
        let sentence = match self.fact {
            Fact::Points { better, worse } => format!(
                "the best move makes {}; this one makes {}",
                count_in_words(better),
                count_in_words(worse)
            ),
            Fact::GoodBlock(block) => {
                format!("the best move blocks, with {}", block_in_words(block))
            }
            Fact::BadBlock(block) => format!("this move blocks, with {}", block_in_words(block)),
            Fact::ShutsOutRival(lack) => format!(
                "the best move leaves only {}, which the next player is out of",
                open_suits(lack)
            ),
            Fact::ShutsOutPartner(lack) => format!(
                "this move leaves only {}, which the partner is out of",
                open_suits(lack)
            ),
            Fact::RivalLacks(lack) => format!(
                "the best move leaves {}, which the next player is out of",
                open_suits(lack)
            ),
            Fact::PartnerLacks(lack) => {
                format!(
                    "this move leaves {}, which the partner is out of",
                    open_suits(lack)
                )
            }
            Fact::PartnersLead { number, .. } => {
                format!(
                    "this move covers the {} that the partner led",
                    suit_name(number)
                )
            }
            Fact::FewerScorers { .. } => format!(
                "the next player could score with {played} after this move, and with {best} after the best"
            ),
            Fact::FollowUp | Fact::MoreToPlay => {
                format!("this move leaves {played} to follow with, and the best leaves {best}")
            }
            Fact::Double => format!("the best move lays a double, {best}, while it fits"),
            Fact::LongSuit { number } => format!(
                "the best move leaves {} open, with {best} to follow",
                suit_name(number)
            ),
            Fact::Weight => format!(
                "the best move sheds {} pips, and this one {}",
                self.better.pips(),
                self.worse.pips()
            ),
            Fact::FewerReplies => {
                format!("the others could answer this move with {played}, and the best with {best}")
            }
            Fact::LastOfSuit { number } => {
                format!(
                    "this move gives up the last of the {} in hand",
                    suit_name(number)
                )
            }
        };
        f.write_str(&sentence)
    }
}
