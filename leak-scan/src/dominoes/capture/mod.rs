//! Accounting for what the hosts of dominoes send around a view, and choose within one.

mod changes;
mod known;
mod shape;
mod views;
mod walk;
mod words;

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
};

use dominoes_engine::{Match, Record, TileSet};
use regex_lite::Regex;

use self::{changes::Updates, shape::Stage};
use super::{Position, spellings};
use crate::{
    Capture,
    capture::{Host, Reading, Sink, Total},
    json::{Node, Path},
    search::Vocabulary,
};

/// `dominoes serve` and the Game Hub, as one viewer hears them during one match.
pub(super) struct KnownHosts<'a> {
    record: &'a Record,
    history: &'a [Position],
    capture: &'a Capture,
    vocabulary: Vocabulary,
    patterns: RefCell<HashMap<&'static str, Regex>>,
    /// The step of the frame in hand; none before the first view.
    step: Option<usize>,
    /// Whether the room last said that nothing had been dealt.
    is_undealt: bool,
    /// Names that owe nothing to the deal: those in the record, and those given before it.
    names: HashSet<String>,
    /// The first value of each field that cannot change during the match.
    steady: HashMap<String, String>,
    /// The first hand in which a view showed a seat's tiles.
    seated_in: Option<u32>,
    updates: Updates,
}

impl<'a> KnownHosts<'a> {
    pub fn new(record: &'a Record, history: &'a [Position], capture: &'a Capture) -> Self {
        let mut hosts = Self {
            record,
            history,
            capture,
            vocabulary: Vocabulary::new(&spellings::pieces()),
            patterns: RefCell::default(),
            step: None,
            is_undealt: false,
            names: HashSet::new(),
            steady: HashMap::new(),
            seated_in: None,
            updates: Updates::default(),
        };
        record.names.iter().for_each(|name| hosts.learn_name(name));
        hosts
    }

    /// A person may be called "Doble Seis". Nobody is called by a list of tiles.
    fn learn_name(&mut self, name: &str) {
        let tiles: HashSet<_> = self.vocabulary.in_text(name).map(|it| it.0).collect();
        if tiles.len() <= 1 {
            self.names.insert(name.to_owned());
        }
    }

    /// Whether `value` is what `label` was first given.
    fn is_steady(&mut self, label: &str, value: String) -> bool {
        let first = self.steady.entry(label.to_owned());
        *first.or_insert_with(|| value.clone()) == value
    }

    fn matches(&self, pattern: &'static str, text: &str) -> bool {
        let whole = || Regex::new(&format!("^(?:{pattern})$")).expect("the patterns are valid");
        let mut patterns = self.patterns.borrow_mut();
        patterns.entry(pattern).or_insert_with(whole).is_match(text)
    }

    fn game(&self) -> &'a Match {
        self.history[self.step.unwrap_or(0)].game()
    }

    fn stage(&self) -> Stage {
        match self.step {
            None => Stage::Before,
            Some(step) if step + 1 == self.history.len() => Stage::Ended,
            Some(_) => Stage::InPlay,
        }
    }
}

impl Host for KnownHosts<'_> {
    fn read_view<'n>(&mut self, view: &Node<'n>, step: usize) -> Reading<'n> {
        self.reading(view, step)
    }

    fn totals(&self, step: usize) -> Vec<Total> {
        let round = self.history[step].game().round();
        let others = round
            .rules()
            .seats()
            .filter(|seat| !self.capture.viewer.holds(seat.index()));
        let hands = others.map(|seat| {
            (
                format!("{seat}'s hand"),
                format!("$.players[{}].", seat.index()),
                round.hand(seat),
            )
        });
        let stock = (
            "the stock".into(),
            "$.stock".into(),
            round.stock().iter().copied().collect(),
        );
        let totals =
            hands
                .chain([stock])
                .flat_map(|(name, home, tiles): (String, String, TileSet)| {
                    let sums = [
                        ("the pips in", tiles.pips().into()),
                        ("the bit mask of", tiles.bits()),
                    ];
                    sums.map(|(sum, value)| Total {
                        name: format!("{sum} {name}"),
                        value,
                        home: home.clone(),
                    })
                });
        totals.collect()
    }

    fn expand(&mut self, frame: &Node) -> Option<Result<Node<'static>, &'static str>> {
        self.updates.expand(frame)
    }

    fn sort(&mut self, frame: &Node, path: &Path, step: Option<usize>, each: &mut Sink) {
        self.step = step;
        let room = frame.get("update").and_then(|update| update.get("room"));
        if let Some(phase) = room.unwrap_or(frame).get("phase") {
            self.is_undealt = matches!(phase.as_str(), Some("lobby" | "dealing"));
        }
        self.is_undealt &= step.is_none();
        self.walk(&known::FRAME, frame, path, each);
    }
}
