//! Checks a reason by making the moves on the true round, which the reasons never see. It shares no
//! code with them, and goes by what each fact tells the player.

use dominoes_bot::review::{Block, Count, Fact, Holding, Lack, Reason};
use dominoes_engine::{
    Action, Arm, BlockRule, Ends, Match, Round, Rules, Seat, Tile, TileSet, View,
};

/// A move made on the true round.
pub struct MadeMove {
    before: Round,
    after: Round,
    /// Only the view's log and line are read.
    view: View,
    action: Action,
    me: Seat,
    points: u32,
}

fn numbers(ends: &Ends) -> Vec<u8> {
    ends.iter().map(|end| end.number).collect()
}

fn with_any(tiles: TileSet, numbers: &[u8]) -> TileSet {
    let has_one = |tile: &Tile| numbers.contains(&tile.high()) || numbers.contains(&tile.low());
    tiles.iter().filter(has_one).collect()
}

impl MadeMove {
    pub fn new(game: &Match, action: Action) -> Self {
        let before = *game.round();
        let me = before.turn();
        let mut after = before;
        Self {
            points: after.apply(me, action).unwrap().count,
            view: game.view(me),
            before,
            after,
            action,
            me,
        }
    }

    fn rules(&self) -> &Rules {
        self.before.rules()
    }

    fn tile(&self) -> Tile {
        self.action.tile().unwrap()
    }

    fn open(&self) -> Vec<u8> {
        numbers(self.after.ends())
    }

    fn kept(&self) -> TileSet {
        self.after.hand(self.me)
    }

    /// The unseen tiles, less any that the others' passes rule out and nobody can draw.
    fn unseen(&self) -> TileSet {
        let others = || self.rules().seats().filter(|&seat| seat != self.me);
        let can_draw = self.rules().drawable(self.before.stock().len()) > 0;
        let holders = others().filter(|&seat| !self.before.hand(seat).is_empty());
        let lacks = Vec::from_iter(holders.map(|seat| self.out_of(seat)));
        let is_possible = |&tile: &Tile| {
            can_draw
                || lacks
                    .iter()
                    .any(|numbers| with_any(tile.into(), numbers).is_empty())
        };
        let stock = self.before.stock().iter().copied().filter(is_possible);
        others()
            .flat_map(|seat| self.before.hand(seat))
            .chain(stock)
            .collect()
    }

    fn fitting(&self, tiles: TileSet) -> TileSet {
        with_any(tiles, &self.open())
    }

    fn blocks(&self) -> bool {
        self.fitting(self.unseen() | self.kept()).is_empty()
    }

    fn is_ours(&self, seat: Seat) -> bool {
        self.rules().side_of(seat) == self.rules().side_of(self.me)
    }

    fn is_next_rival(&self, seat: Seat) -> bool {
        seat == self.after.turn() && !self.is_ours(seat)
    }

    fn is_partner(&self, seat: Seat) -> bool {
        seat != self.me && self.is_ours(seat) && !self.before.hand(seat).is_empty()
    }

    /// Each of a seat's actions in this hand, with the numbers that were open.
    fn turns(&self, seat: Seat) -> Vec<(Action, Vec<u8>)> {
        let mut ends = Ends::new(self.rules(), self.before.deal().low_left());
        let mut turns = Vec::new();
        for entry in self.view.hand_log() {
            turns.extend((entry.player_id == seat).then(|| (entry.action, numbers(&ends))));
            if let Action::Play { tile, arm } = entry.action {
                ends.lay(tile, arm);
            }
        }
        turns
    }

    /// The numbers that a seat was stuck on, and that no tile it has drawn and kept since can have.
    fn out_of(&self, seat: Seat) -> Vec<u8> {
        let turns = self.turns(seat);
        let is_stuck = |at: usize| turns[at].0.tile().is_none() && turns[at].0 != Action::HandOver;
        let has_shown = |number: &u8| {
            let is_harmless = |at: usize| {
                turns[at].0 != Action::Draw || !is_stuck(at + 1) || turns[at + 1].1.contains(number)
            };
            (0..turns.len()).any(|at| {
                is_stuck(at) && turns[at].1.contains(number) && (at..turns.len()).all(is_harmless)
            })
        };
        let shown = Vec::from_iter((0..=9).filter(has_shown));
        assert!(with_any(self.before.hand(seat), &shown).is_empty());
        shown
    }

    fn open_and_lacked(&self, seat: Seat) -> Vec<u8> {
        let mut lacked = self.out_of(seat);
        lacked.retain(|number| self.open().contains(number));
        lacked
    }

    fn shuts_out(&self, seat: Seat) -> bool {
        self.open()
            .iter()
            .all(|number| self.out_of(seat).contains(number))
    }

    /// What `seat` would be paid for these ends.
    fn pays(&self, ends: &Ends, seat: Seat) -> u32 {
        let rules = self.rules();
        let points = rules.count_points(ends.count());
        let standing = self.before.standing();
        points * u32::from(!standing.is_void(rules, rules.side_of(seat), points))
    }

    fn scorers(&self, seat: Seat) -> TileSet {
        let can_draw = self.rules().drawable(self.before.stock().len()) > 0;
        let ruled_out = if can_draw { vec![] } else { self.out_of(seat) };
        let scores = |&tile: &Tile| {
            Arm::ALL.into_iter().any(|arm| {
                let mut ends = *self.after.ends();
                let fits = ends.number(arm).is_some_and(|number| tile.has(number));
                ends.lay(tile, Some(arm));
                fits && self.pays(&ends, seat) > 0
            })
        };
        let possible = self.unseen() - with_any(self.unseen(), &ruled_out);
        possible.iter().filter(scores).collect()
    }

    fn is_longest_suit(&self, number: u8) -> bool {
        let length = |number| with_any(self.before.hand(self.me), &[number]).len();
        (0..=9).all(|other| length(other) <= length(number))
    }

    fn keeps_lead_open(&self, partner: Seat) -> bool {
        let lead = self.view.line.lead.unwrap().tile;
        let is_kept = |&number: &u8| lead.has(number) && !self.out_of(partner).contains(&number);
        self.open().iter().any(is_kept)
    }

    /// Whether the move has what the reason credits the better move with, or is free of what it blames the
    /// worse move for. The suit or number that the reason names makes no difference.
    pub fn is_as_good_as(&self, reason: &Reason) -> bool {
        let amount = reason.better.len();
        match reason.fact {
            Fact::Points { better, .. } => self.points >= better.points,
            Fact::GoodBlock(_) => self.blocks(),
            Fact::BadBlock(_) => !self.blocks(),
            Fact::ShutsOutRival(lack) => self.shuts_out(lack.seat),
            Fact::ShutsOutPartner(lack) => !self.shuts_out(lack.seat),
            Fact::RivalLacks(lack) => !self.open_and_lacked(lack.seat).is_empty(),
            Fact::PartnerLacks(lack) => self.open_and_lacked(lack.seat).is_empty(),
            Fact::PartnersLead { seat, .. } => self.keeps_lead_open(seat),
            Fact::FewerScorers { seat, .. } => self.scorers(seat).len() <= amount,
            Fact::FollowUp => !self.fitting(self.kept()).is_empty(),
            Fact::Double => self.tile().high() == self.tile().low(),
            Fact::LongSuit { .. } => self
                .open()
                .into_iter()
                .any(|number| self.is_longest_suit(number)),
            Fact::Weight => self.tile().pips() >= reason.better.pips(),
            Fact::MoreToPlay => self.fitting(self.kept()).len() >= amount,
            Fact::FewerReplies => self.fitting(self.unseen()).len() <= amount,
            Fact::LastOfSuit { .. } => {
                let numbers = [self.tile().high(), self.tile().low()];
                numbers
                    .iter()
                    .all(|&number| !with_any(self.kept(), &[number]).is_empty())
            }
        }
    }

    fn has_count(&self, count: Count) -> bool {
        let sum = count.to_string();
        let terms = sum.split(" = ").next().unwrap().split(" + ");
        let added: u32 = terms
            .map(|term| term.trim_matches(['(', ')']).parse::<u32>().unwrap())
            .sum();
        let due = self.rules().count_points(added);
        [added, count.total] == [self.after.ends().count(); 2]
            && sum.ends_with(&added.to_string())
            && (count.points, count.is_void) == (self.points, due > self.points)
    }

    /// The tiles are on the table, and each shows one of `numbers`.
    fn are_ends(&self, tiles: TileSet, numbers: &[u8]) -> bool {
        let laid: TileSet = self.view.line.tiles().chain([self.tile()]).collect();
        !tiles.is_empty() && with_any(tiles & laid, numbers) == tiles
    }

    fn has_lack(&self, lack: Lack, tiles: TileSet) -> bool {
        let turns = self.turns(lack.seat);
        let open = self.open_and_lacked(lack.seat);
        let was = |action, number| {
            turns
                .iter()
                .any(|(taken, open)| *taken == action && open.contains(&number))
        };
        let how = |number| match lack.passed.contains(number) {
            true => was(Action::Pass, number),
            false => was(Action::Draw, number),
        };
        lack.numbers.iter().eq(self.out_of(lack.seat))
            && lack.open.iter().eq(open.clone())
            && lack.numbers.iter().all(how)
            && self.are_ends(tiles, &open)
    }

    /// Has the engine finish the block, and weighs each hand as the player could.
    fn has_block(&self, Block { ours, theirs, .. }: Block, tiles: TileSet) -> bool {
        let mut end = self.after;
        while let Some(action) = end.legal_actions().next() {
            end.apply(end.turn(), action).unwrap();
        }
        let rules = self.rules();
        let unseen = self.unseen();
        let is_by_side = rules.block() == BlockRule::LighterSide;
        let held = |seat: Seat| {
            let partner = rules.partner(seat).filter(|_| is_by_side);
            end.hand(seat) | partner.map_or(TileSet::EMPTY, |partner| end.hand(partner))
        };
        let average = f64::from(unseen.pips()) / unseen.len().max(1) as f64;
        let guess = |seat| {
            f64::from((held(seat) - unseen).pips()) + average * (held(seat) & unseen).len() as f64
        };
        let is_compared = |seat: Seat| {
            rules.block() != BlockRule::BlockerVNext
                || seat == self.me
                || seat == rules.next_seat(self.me)
        };
        let is_right = |holding: Holding, is_ours: bool| {
            let mut side = rules.seats().filter(|&seat| self.is_ours(seat) == is_ours);
            // Points scored by the tile may end the match before anybody draws.
            let is_cut_short = self.after.standing().winner().is_some() && holding.draws > 0;
            let drawn = held(holding.seat) & self.before.stock().iter().copied().collect();
            self.is_ours(holding.seat) == is_ours
                && is_compared(holding.seat)
                && holding.partner == rules.partner(holding.seat).filter(|_| is_by_side)
                && (is_cut_short
                    || (holding.tiles, holding.draws) == (held(holding.seat).len(), drawn.len())
                        && (f64::from(holding.pips) - guess(holding.seat)).abs() < 0.51
                        && side.all(|seat| {
                            !is_compared(seat) || guess(seat) + 0.51 > holding.pips.into()
                        })
                        && (!holding.is_exact || holding.pips == held(holding.seat).pips()))
        };
        rules.blocks_are_won()
            && is_right(ours, true)
            && is_right(theirs, false)
            && tiles == self.kept() | unseen
    }
}

/// Whether the fact is true of one move and false of the other, and every figure and tile is right.
pub fn tells_apart(reason: &Reason, better: &MadeMove, worse: &MadeMove) -> bool {
    let are = |tiles: &dyn Fn(&MadeMove) -> TileSet| {
        (reason.better, reason.worse) == (tiles(better), tiles(worse))
    };
    let is_accurate = match reason.fact {
        Fact::Points {
            better: more,
            worse: less,
        } => {
            better.has_count(more)
                && worse.has_count(less)
                && better.are_ends(reason.better, &better.open())
                && worse.are_ends(reason.worse, &worse.open())
        }
        Fact::GoodBlock(block) => {
            better.has_block(block, reason.better) && block.ours.pips < block.theirs.pips
        }
        Fact::BadBlock(block) => {
            worse.has_block(block, reason.worse) && block.ours.pips > block.theirs.pips
        }
        Fact::ShutsOutRival(lack) | Fact::RivalLacks(lack) => {
            better.is_next_rival(lack.seat) && better.has_lack(lack, reason.better)
        }
        Fact::ShutsOutPartner(lack) | Fact::PartnerLacks(lack) => {
            worse.is_partner(lack.seat) && worse.has_lack(lack, reason.worse)
        }
        Fact::PartnersLead { seat, number } => {
            let lead = better.view.line.lead.unwrap().tile;
            let was_free = better.before.deal().leader().is_some();
            (better.is_partner(seat) && better.before.leader() == seat && was_free)
                && (lead.has(number) && numbers(better.before.ends()).contains(&number))
                && (better.open().contains(&number) && !worse.open().contains(&number))
                && are(&|_| lead.into())
        }
        Fact::FewerScorers {
            seat,
            better: one,
            worse: other,
        } => {
            (better.has_count(one) && worse.has_count(other))
                && better.is_next_rival(seat)
                && are(&|made| made.scorers(seat))
        }
        Fact::FollowUp | Fact::MoreToPlay => are(&|made| made.fitting(made.kept())),
        Fact::Double => are(&|made| made.tile().into()),
        Fact::Weight => are(&|made| made.tile().into()) && better.rules().blocks_are_won(),
        Fact::LongSuit { number } => {
            (better.is_longest_suit(number) && better.open().contains(&number))
                && are(&|made| with_any(made.kept(), &[number]))
        }
        Fact::FewerReplies => are(&|made| made.fitting(made.unseen())),
        Fact::LastOfSuit { number } => {
            with_any(worse.before.hand(worse.me), &[number]) == worse.tile().into()
                && reason.worse == worse.tile().into()
        }
    };
    is_accurate && better.is_as_good_as(reason) && !worse.is_as_good_as(reason)
}
