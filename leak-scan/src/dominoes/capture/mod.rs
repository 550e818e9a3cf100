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

use dominoes_engine::family::{Family, Match, Record};
use dominoes_module::Catalog;
use game_leak_scan::{
    Capture, Vocabulary,
    capture::{ExpectedView, HiddenTotal, HostFormat, PartVisitor},
    json::{Node, Path},
};
use regex_lite::Regex;

use self::{changes::Updates, shape::MatchStage};
use super::{
    family::{AuditedFamily, seats},
    spellings,
    world::Position,
};

/// `dominoes serve` and the Game Hub, as one viewer receives their frames during one match.
pub(super) struct KnownHosts<'a, F: Family> {
    record: &'a Record<F>,
    history: &'a [Position<F>],
    catalog: Catalog,
    capture: &'a Capture,
    vocabulary: Vocabulary,
    patterns: RefCell<HashMap<&'static str, Regex>>,
    /// The step of the frame that is being checked. It is `None` before the first view.
    step: Option<usize>,
    /// Whether the room last said that nothing had been dealt.
    is_undealt: bool,
    /// Names that cannot depend on the deal: those in the record, and those given before it.
    names: HashSet<String>,
    /// The first value of each field that cannot change during the match.
    constants: HashMap<String, String>,
    /// The first hand in which a view showed a seat's tiles.
    seated_in: Option<u64>,
    updates: Updates,
}

impl<'a, F: AuditedFamily> KnownHosts<'a, F> {
    pub fn new(record: &'a Record<F>, history: &'a [Position<F>], capture: &'a Capture) -> Self {
        let mut hosts = Self {
            record,
            history,
            catalog: F::catalog(),
            capture,
            vocabulary: Vocabulary::new(&spellings::pieces(F::IDS_LIKE_TILES)),
            patterns: RefCell::default(),
            step: None,
            is_undealt: false,
            names: HashSet::new(),
            constants: HashMap::new(),
            seated_in: None,
            updates: Updates::default(),
        };
        record.names.iter().for_each(|name| hosts.learn_name(name));
        hosts
    }

    /// Accepts a name that spells at most one tile. A person may be called "Doble Seis", but nobody is
    /// called by a list of tiles.
    fn learn_name(&mut self, name: &str) {
        let tiles: HashSet<_> = self
            .vocabulary
            .in_text(name)
            .map(|(tile, _)| tile)
            .collect();
        if tiles.len() <= 1 {
            self.names.insert(name.to_owned());
        }
    }

    /// Whether `value` is the first value that was seen under `label`.
    fn is_constant(&mut self, label: &str, value: String) -> bool {
        let first = self.constants.entry(label.to_owned());
        *first.or_insert_with(|| value.clone()) == value
    }

    fn matches(&self, pattern: &'static str, text: &str) -> bool {
        let whole = || Regex::new(&format!("^(?:{pattern})$")).expect("the patterns are valid");
        let mut patterns = self.patterns.borrow_mut();
        patterns.entry(pattern).or_insert_with(whole).is_match(text)
    }

    fn game(&self) -> &'a Match<F> {
        self.history[self.step.unwrap_or(0)].game()
    }

    fn stage(&self) -> MatchStage {
        match self.step {
            None => MatchStage::Before,
            Some(step) if step + 1 == self.history.len() => MatchStage::Ended,
            Some(_) => MatchStage::InPlay,
        }
    }
}

impl<F: AuditedFamily> HostFormat for KnownHosts<'_, F> {
    fn expected_view<'n>(&mut self, view: &Node<'n>, step: usize) -> ExpectedView<'n> {
        self.expected_for(view, step)
    }

    fn hidden_totals(&self, step: usize) -> Vec<HiddenTotal> {
        let (rules, round) = (&self.record.rules, self.history[step].game().round());
        let others = seats(rules).filter(|seat| !self.capture.viewer.holds(seat.index()));
        let hands = others.map(|seat| {
            let path_prefix = format!("$.players[{}].", seat.index());
            (F::hand(round, seat), format!("{seat}'s hand"), path_prefix)
        });
        let stock = F::stock(round).iter().copied().collect();
        let zones = hands.chain([(stock, "the stock".into(), "$.stock".into())]);
        let totals = zones.flat_map(|(tiles, zone, path_prefix)| {
            let totals = F::totals(rules, tiles).into_iter();
            totals.map(move |(total, value)| HiddenTotal {
                name: format!("{total} {zone}"),
                value,
                path_prefix: path_prefix.clone(),
            })
        });
        totals.collect()
    }

    fn expand(&mut self, frame: &Node) -> Option<Result<Node<'static>, &'static str>> {
        self.updates.expand(frame)
    }

    fn classify(
        &mut self,
        frame: &Node,
        path: &Path,
        step: Option<usize>,
        visit: &mut PartVisitor,
    ) {
        self.step = step;
        let room = frame.get("update").and_then(|update| update.get("room"));
        if let Some(phase) = room.unwrap_or(frame).get("phase") {
            self.is_undealt = matches!(phase.as_str(), Some("lobby" | "dealing"));
        }
        self.is_undealt &= step.is_none();
        self.walk(&known::FRAME, frame, path, visit);
    }
}
