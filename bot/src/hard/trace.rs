//! One hand's log, read for where the hidden tiles can be.
//!
//! Every tile that came to a seat has a slot. A pass or a draw rules out tiles for the slots held at
//! that time only, so a tile drawn later may be of a suit that the seat once lacked.

use dominoes_engine::{Action, DealView, LogEntry, PublicHand, Rules, Seat, Tile, TileSet};

use crate::clues::{Clues, Play};

/// The place of one tile that came to a seat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) seat: Seat,
    /// 0 if it was dealt; otherwise which draw of the hand it was, from 1.
    pub(super) draw: usize,
    pub(super) allowed: TileSet,
    /// Its tile, if that is known.
    pub(super) tile: Option<Tile>,
    /// Its place in the log, once it is played.
    pub(super) played_at: Option<usize>,
}

/// A play that may have been a choice, and the table just before it.
pub(super) struct Choice {
    pub(super) seat: Seat,
    pub(super) play: Play,
    pub(super) clues: Clues,
    pub(super) at: usize,
    /// How many draws there had been.
    pub(super) draws: usize,
}

pub(super) struct Trace {
    /// In the order that their tiles came.
    pub(super) slots: Vec<Slot>,
    pub(super) choices: Vec<Choice>,
    /// The table after the last action.
    pub(super) clues: Clues,
    pub(super) draws: usize,
}

impl Trace {
    /// `None` if no deal could have given this log.
    pub(super) fn new(rules: &Rules, deal: &DealView, log: &[LogEntry]) -> Option<Self> {
        let lead = log.first().and_then(|entry| entry.action.tile());
        let undealt = match lead {
            Some(lead) if deal.forced_lead => better_leads(rules, lead),
            _ => TileSet::EMPTY,
        };
        let dealt = |seat| Slot::new(seat, 0, rules.set().tiles() - undealt);
        let hand = |seat| std::iter::repeat_n(dealt(seat), rules.tiles().into());
        let mut trace = Self {
            slots: rules.seats().flat_map(hand).collect(),
            choices: Vec::new(),
            clues: Clues::new(PublicHand::after(rules, &deal.scores, [])),
            draws: 0,
        };
        for (at, entry) in log.iter().enumerate() {
            let forced = match at.checked_sub(1) {
                Some(before) => log[before].action == Action::Draw,
                None => deal.forced_lead,
            };
            trace.follow(at, entry, forced)?;
        }
        Some(trace)
    }

    fn follow(&mut self, at: usize, entry: &LogEntry, forced: bool) -> Option<()> {
        let (seat, clues) = (entry.player_id, self.clues);
        if let Action::Play { tile, arm } = entry.action {
            self.place(seat, tile)?.played_at = Some(at);
            if !forced {
                let (play, draws) = ((tile, arm), self.draws);
                self.choices.push(Choice {
                    seat,
                    play,
                    clues,
                    at,
                    draws,
                });
            }
        } else if matches!(entry.action, Action::Draw | Action::Pass) {
            for slot in self.hidden(seat) {
                slot.allowed = slot.allowed - clues.public.ends().fits();
            }
        }
        if entry.action == Action::Draw {
            let set = clues.public.rules().set().tiles();
            (self.slots.len() < set.len()).then_some(())?;
            self.draws += 1;
            self.slots.push(Slot::new(seat, self.draws, set));
        }
        self.clues.follow(entry);
        Some(())
    }

    fn hidden(&mut self, seat: Seat) -> impl Iterator<Item = &mut Slot> {
        let slots = self.slots.iter_mut();
        slots.filter(move |slot| slot.seat == seat && slot.tile.is_none())
    }

    /// Puts a tile in the seat's oldest slot that can take it. An older slot allows no more than a
    /// newer one, so this rules out no hand that the seat could still hold.
    pub(super) fn place(&mut self, seat: Seat, tile: Tile) -> Option<&mut Slot> {
        let slot = self.hidden(seat).find(|slot| slot.allowed.contains(tile))?;
        slot.tile = Some(tile);
        Some(slot)
    }

    /// Fills all of a seat's hidden slots with the tiles that it is known to hold.
    pub(super) fn show(&mut self, seat: Seat, hand: TileSet) -> Option<()> {
        for tile in hand {
            self.place(seat, tile)?;
        }
        self.hidden(seat).next().is_none().then_some(())
    }
}

impl Slot {
    const fn new(seat: Seat, draw: usize, allowed: TileSet) -> Self {
        Self {
            seat,
            draw,
            allowed,
            tile: None,
            played_at: None,
        }
    }
}

/// The tiles that would have had to open in place of `lead`, and so were not dealt (R4).
fn better_leads(rules: &Rules, lead: Tile) -> TileSet {
    let is_better = |&tile: &Tile| {
        tile != lead && rules.forced_lead([lead, tile].into_iter().collect()) == Some(tile)
    };
    rules.set().tiles().iter().filter(is_better).collect()
}
