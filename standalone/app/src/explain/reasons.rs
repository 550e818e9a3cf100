//! Reasons and clues in the player's language. They speak of moves, so they suit any seat.

use dominoes_bot::coach::{Clue, is_same_move};
use dominoes_bot::review::{Block, Count, Fact, Holding, Lack, Numbers, Reason};
use dominoes_client::Arg;
use dominoes_engine::{Action, BlockRule, PublicHand, Seat, Teams, Tile, TileSet, View};

use super::explanation::{Explanation, Sentence};
use super::move_names::{Translate, name_action};
use crate::players::Players;
use crate::text::t_with;

/// More unseen tiles than this are too many to add up by eye.
const MAX_UNSEEN_SHOWN: usize = 12;

type Arguments = Vec<(&'static str, Arg<'static>)>;

/// The choice that the seat on turn has, with the names that an explanation of it needs.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub view: View,
    /// Each seat's name.
    pub names: Vec<String>,
    /// The seat that is spoken to, if any is.
    pub you: Option<Seat>,
}

impl Choice {
    /// The choice in `view`, addressed to the player who is on turn.
    pub fn new(view: View, players: &Players) -> Self {
        Self {
            you: view.active_player_id,
            names: players.names.clone(),
            view,
        }
    }

    pub fn explainer(&self) -> Explainer<'_> {
        Explainer::new(self, &t_with)
    }

    /// The tile of `action`, if every way to play that tile is the same move.
    pub fn identifying_tile(&self, action: Action) -> Option<Tile> {
        let legal = self.view.legal_actions.iter();
        let mut ways = legal.filter(|way| way.tile() == action.tile());
        let is_unique = ways.all(|&way| is_same_move(&self.view, way, action));
        action.tile().filter(|_| is_unique)
    }
}

/// Puts the reasons and clues for one choice into sentences.
pub struct Explainer<'a> {
    translate: Translate<'a>,
    choice: &'a Choice,
}

impl<'a> Explainer<'a> {
    fn new(choice: &'a Choice, translate: Translate<'a>) -> Self {
        Self { translate, choice }
    }

    /// What `better` has over `worse`.
    pub fn why(&self, reason: Reason, better: Action, worse: Action) -> Explanation {
        let [for_better, against_worse] = self.sides(reason, better, worse);
        let not =
            |id, action| (self.translate)(id, &[("move", self.name_move(action).into())]).into();
        let mut sentences = match reason.fact {
            Fact::GoodBlock(_) => vec![for_better, not("reason-plays-on", worse)],
            Fact::ShutsOutRival(_)
            | Fact::RivalLacks(_)
            | Fact::PartnersLead { .. }
            | Fact::Double
            | Fact::LongSuit { .. } => vec![for_better, not("reason-does-not", worse)],
            Fact::BadBlock(_)
            | Fact::ShutsOutPartner(_)
            | Fact::PartnerLacks(_)
            | Fact::LastOfSuit { .. }
            | Fact::Points { .. }
            | Fact::FewerScorers { .. }
            | Fact::FollowUp
            | Fact::Weight
            | Fact::MoreToPlay
            | Fact::FewerReplies => vec![for_better, against_worse],
        };
        sentences.extend(self.table_rule(reason.fact).map(Sentence::from));
        sentences.extend(self.unseen_pips(reason));
        let highlighted = self.highlighted(reason.better | reason.worse, &[better, worse]);
        Explanation {
            sentences,
            highlighted,
        }
    }

    /// What is wrong with `worse`, without naming the better move.
    pub fn why_not(&self, reason: Reason, worse: Action) -> Explanation {
        let [_, against] = self.sides(reason, worse, worse);
        let rule = self.table_rule(reason.fact).map(Sentence::from);
        Explanation {
            sentences: [against].into_iter().chain(rule).collect(),
            highlighted: self.highlighted(reason.worse, &[worse]),
        }
    }

    /// What to look for, without naming the move.
    pub fn hint(&self, clues: &[Clue]) -> Explanation {
        let mut hint = Explanation::default();
        for (index, Clue { reason, .. }) in clues.iter().enumerate() {
            let (id, mut arguments) = self.message(reason.fact);
            arguments.push(("tiles", reason.better.len().into()));
            if let Fact::Points { better, .. } = reason.fact {
                arguments.push(("total", better.total.into()));
            }
            let then = (index > 0).then(|| (self.translate)("clue-then", &[]));
            let sum = matches!(reason.fact, Fact::Points { .. }).then(|| self.ends_now());
            let clue = (self.translate)(&format!("clue-{id}"), &arguments);
            let all = [
                then,
                sum.flatten(),
                self.table_rule(reason.fact),
                Some(clue),
            ];
            hint.sentences
                .extend(all.into_iter().flatten().map(Sentence::from));
            if let Fact::PartnersLead { .. } | Fact::LongSuit { .. } = reason.fact {
                hint.highlighted = hint.highlighted | reason.better | reason.worse;
            }
        }
        hint
    }

    /// Names a move as briefly as will tell it from the others, which is often just its tile.
    pub fn name_move(&self, action: Action) -> String {
        let view = &self.choice.view;
        match self.choice.identifying_tile(action) {
            Some(tile) => tile.to_string(),
            None if action.tile().is_none() => (self.translate)("reason-hand-over", &[]),
            None => name_action(self.translate, action, &view.line, &view.rules),
        }
    }

    /// The name of a seat, or of a pair, as it follows "for".
    pub fn name(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        let name = |seat: Seat| match self.choice.you == Some(seat) {
            true => (self.translate)("reason-you", &[]),
            false => self.choice.names[seat.index()].clone(),
        };
        let pair = |first, second| self.join("history-pair", first, second);
        seats.into_iter().map(name).reduce(pair).unwrap_or_default()
    }

    fn join(&self, id: &str, first: String, second: String) -> String {
        (self.translate)(id, &[("first", first.into()), ("second", second.into())])
    }

    fn seen(&self) -> TileSet {
        let view = &self.choice.view;
        let player = view.active_player_index.map(|index| &view.players[index]);
        let hand = player.and_then(|player| player.hand);
        hand.unwrap_or_default() | view.line.tiles().collect()
    }

    /// Those of `tiles` that are in sight, or else the tiles of the moves.
    fn highlighted(&self, tiles: TileSet, moves: &[Action]) -> TileSet {
        let moved = || moves.iter().filter_map(|action| action.tile()).collect();
        Some(tiles & self.seen())
            .filter(|visible| !visible.is_empty())
            .unwrap_or_else(moved)
    }

    /// The sentence for the better move, and the one against the worse.
    fn sides(&self, reason: Reason, better: Action, worse: Action) -> [Sentence; 2] {
        let (id, shared) = self.message(reason.fact);
        let counts = if let Fact::Points { better, worse }
        | Fact::FewerScorers { better, worse, .. } = reason.fact
        {
            [Some(better), Some(worse)]
        } else {
            [None; 2]
        };
        let side = |prefix: &str, action, tiles: TileSet, count: Option<Count>| {
            let mut arguments = shared.clone();
            arguments.extend([
                ("move", self.name_move(action).into()),
                ("tiles", tiles.len().into()),
                ("pips", tiles.pips().into()),
            ]);
            arguments.extend(count.into_iter().flat_map(|count| {
                let void = if count.is_void { "yes" } else { "no" };
                let sum = count.to_string();
                [
                    ("sum", sum.into()),
                    ("points", count.points.into()),
                    ("void", void.into()),
                ]
            }));
            let lists = matches!(
                reason.fact,
                Fact::FewerScorers { .. } | Fact::FewerReplies | Fact::FollowUp | Fact::MoreToPlay
            );
            Sentence {
                text: (self.translate)(&format!("{prefix}-{id}"), &arguments),
                tiles: if lists { tiles } else { TileSet::EMPTY },
            }
        };
        let against = side("against", worse, reason.worse, counts[1]);
        [side("for", better, reason.better, counts[0]), against]
    }

    /// The suffix of the ids of a fact's messages, and the arguments that those messages share.
    /// The ids begin with `for-`, `against-` and `clue-`.
    fn message(&self, fact: Fact) -> (&'static str, Arguments) {
        let view = &self.choice.view;
        let suit = |number| ("suits", self.suits(Numbers::from_iter([number])).into());
        let (id, mut arguments) = match fact {
            Fact::Points { .. } => ("points", Vec::new()),
            Fact::GoodBlock(block) => ("good-block", self.block(block)),
            Fact::BadBlock(block) => ("bad-block", self.block(block)),
            Fact::ShutsOutRival(lack) => ("shut-rival", self.lack(lack)),
            Fact::ShutsOutPartner(lack) => ("shut-partner", self.lack(lack)),
            Fact::RivalLacks(lack) => ("rival-lacks", self.lack(lack)),
            Fact::PartnerLacks(lack) => ("partner-lacks", self.lack(lack)),
            Fact::PartnersLead { number, .. } => ("lead", vec![suit(number)]),
            Fact::FewerScorers { seat, .. } => {
                ("scorers", vec![("name", self.name([seat]).into())])
            }
            Fact::FollowUp => ("follow-up", Vec::new()),
            Fact::Double => ("double", Vec::new()),
            Fact::LongSuit { number } => ("suit", vec![suit(number)]),
            Fact::Weight => ("weight", Vec::new()),
            Fact::MoreToPlay => ("more", Vec::new()),
            Fact::FewerReplies => ("replies", Vec::new()),
            Fact::LastOfSuit { number } => ("last", vec![suit(number)]),
        };
        let is_yours = self.choice.you == view.active_player_id;
        arguments.push(("whose", if is_yours { "yours" } else { "theirs" }.into()));
        (id, arguments)
    }

    fn suits(&self, numbers: Numbers) -> String {
        let suit = |number: u8| (self.translate)("reason-suit", &[("n", number.into())]);
        let comma = |first, second| self.join("reason-comma", first, second);
        let mut suits = Vec::from_iter(numbers.iter().map(suit));
        let last = suits.pop().unwrap_or_default();
        match suits.into_iter().reduce(comma) {
            Some(rest) => self.join("reason-and", rest, last),
            None => last,
        }
    }

    fn lack(&self, lack: Lack) -> Arguments {
        let view = &self.choice.view;
        let open = lack.open.iter();
        let passed = open.filter(|&number| lack.passed.contains(number)).count();
        let how = match passed {
            0 => "draw",
            _ if passed == lack.open.iter().count() => "pass",
            _ => "both",
        };
        let can_draw = PublicHand::after(&view.rules, &[], view.hand_log()).drawable() > 0;
        let is_you = self.choice.you == Some(lack.seat);
        vec![
            ("name", self.name([lack.seat]).into()),
            ("who", if is_you { "you" } else { "other" }.into()),
            ("suits", self.suits(lack.open).into()),
            ("all", self.suits(lack.numbers).into()),
            ("how", how.into()),
            ("forces", if can_draw { "draw" } else { "pass" }.into()),
        ]
    }

    fn block(&self, block: Block) -> Arguments {
        let holding = |held: Holding| {
            let seats = [held.seat].into_iter().chain(held.partner);
            let arguments = [
                ("name", self.name(seats).into()),
                ("pips", held.pips.into()),
                ("tiles", held.tiles.into()),
                ("draws", held.draws.into()),
                ("exact", if held.is_exact { "yes" } else { "no" }.into()),
            ];
            (self.translate)("reason-holding", &arguments).into()
        };
        vec![
            ("ours", holding(block.ours)),
            ("theirs", holding(block.theirs)),
        ]
    }

    /// The unseen tiles that the estimates in a block rest on.
    fn unseen_pips(&self, reason: Reason) -> Option<Sentence> {
        let is_block = matches!(reason.fact, Fact::GoodBlock(_) | Fact::BadBlock(_));
        let unseen = (reason.better | reason.worse) - self.seen();
        let is_drawn = unseen.len() <= MAX_UNSEEN_SHOWN;
        let arguments = [
            ("tiles", unseen.len().into()),
            ("pips", unseen.pips().into()),
        ];
        (is_block && !unseen.is_empty()).then(|| Sentence {
            text: (self.translate)("reason-unseen-pips", &arguments),
            tiles: if is_drawn { unseen } else { TileSet::EMPTY },
        })
    }

    /// The rule that a fact rests on, where tables differ.
    fn table_rule(&self, fact: Fact) -> Option<String> {
        let rules = &self.choice.view.rules;
        let is_count = matches!(fact, Fact::Points { .. } | Fact::FewerScorers { .. });
        let is_block = matches!(fact, Fact::GoodBlock(_) | Fact::BadBlock(_));
        let id = match rules.block() {
            _ if is_count && rules.count_points(3) > 0 => "reason-threes",
            _ if is_count => "reason-fives",
            BlockRule::BlockerVNext if is_block && rules.seat_count() > 2 => "reason-duel",
            BlockRule::LightestHand if is_block && rules.teams() == Teams::Pairs => {
                "reason-lightest"
            }
            BlockRule::BlockerVNext | BlockRule::LightestHand | BlockRule::LighterSide => {
                return None;
            }
        };
        Some((self.translate)(id, &[]))
    }

    /// The sum of the ends before the move, once there are any.
    fn ends_now(&self) -> Option<String> {
        let view = &self.choice.view;
        let ends = *PublicHand::after(&view.rules, &[], view.hand_log()).ends();
        let sum = Count::of(&ends).to_string();
        (!ends.is_empty()).then(|| (self.translate)("clue-ends", &[("sum", sum.into())]))
    }
}

#[cfg(test)]
mod tests;
