//! One hand's log, read for where the hidden tiles can be.
//!
//! Each tile that came to a seat has a *slot*. A pass or a draw rules tiles out only for the slots that
//! the seat had at that time, so a tile drawn later may be of a suit that the seat once lacked.

use dominoes_engine::{Action, DealView, LogEntry, PublicHand, Rules, Seat, Tile, TileSet};

use crate::line::observations::Observations;
use crate::line::plays::Play;

/// No deal could have given the log and the tiles that were shown.
pub(super) struct Contradiction;

/// One tile that came to a seat, whether or not it is known which.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub seat: Seat,
    /// Which of the hand's draws brought the tile, from 1, or 0 if it was dealt.
    pub draw: usize,
    /// The tiles that it could be.
    pub allowed: TileSet,
    /// The tile, if it is known.
    pub tile: Option<Tile>,
    /// The index in the log at which it was laid.
    pub played_at: Option<usize>,
}

/// A play that its seat may have chosen over others.
pub(super) struct Choice {
    pub seat: Seat,
    pub play: Play,
    /// The table just before the play.
    pub observed: Observations,
    pub log_index: usize,
    /// How many draws the hand had had by then.
    pub draws: usize,
}

pub(super) struct History {
    /// The slots, in the order that their tiles came.
    pub slots: Vec<Slot>,
    pub choices: Vec<Choice>,
    /// The table after the last action.
    pub observed: Observations,
    pub draws: usize,
}

impl History {
    /// Reads a hand's log, given the tiles that some seats are known to hold at its end.
    pub fn new(
        rules: &Rules,
        deal: &DealView,
        log: &[LogEntry],
        known_hands: &[(Seat, TileSet)],
    ) -> Result<Self, Contradiction> {
        let lead = log.first().and_then(|entry| entry.action.tile());
        let undealt = match lead {
            Some(lead) if deal.forced_lead => better_leads(rules, lead),
            _ => TileSet::EMPTY,
        };
        let dealt = |seat| Slot::new(seat, 0, rules.set().tiles() - undealt);
        let hand = |seat| std::iter::repeat_n(dealt(seat), rules.tiles().into());
        let mut history = Self {
            slots: rules.seats().flat_map(hand).collect(),
            choices: Vec::new(),
            observed: Observations::new(PublicHand::after(rules, &deal.scores, [])),
            draws: 0,
        };
        for (index, entry) in log.iter().enumerate() {
            let is_forced = match index {
                0 => deal.forced_lead,
                _ => history.observed.lacks.follows_draw(),
            };
            history.follow(index, entry, is_forced)?;
        }
        for &(seat, hand) in known_hands {
            for tile in hand {
                history.fill_slot(seat, tile)?;
            }
            if history.hidden_slots(seat).next().is_some() {
                return Err(Contradiction);
            }
        }
        Ok(history)
    }

    fn follow(
        &mut self,
        log_index: usize,
        entry: &LogEntry,
        is_forced: bool,
    ) -> Result<(), Contradiction> {
        let seat = entry.player_id;
        let ruled_out = self.observed.public.ends().ruled_out_by(entry.action);
        for slot in self.hidden_slots(seat) {
            slot.allowed = slot.allowed - ruled_out;
        }
        if let Action::Play { tile, arm } = entry.action {
            self.fill_slot(seat, tile)?.played_at = Some(log_index);
            if !is_forced {
                self.choices.push(Choice {
                    seat,
                    play: Play { tile, arm },
                    observed: self.observed,
                    log_index,
                    draws: self.draws,
                });
            }
        } else if entry.action == Action::Draw {
            let set = self.observed.public.rules().set().tiles();
            if self.slots.len() >= set.len() {
                return Err(Contradiction);
            }
            self.draws += 1;
            self.slots.push(Slot::new(seat, self.draws, set));
        }
        self.observed.follow(entry);
        Ok(())
    }

    fn hidden_slots(&mut self, seat: Seat) -> impl Iterator<Item = &mut Slot> {
        let slots = self.slots.iter_mut();
        slots.filter(move |slot| slot.seat == seat && slot.tile.is_none())
    }

    /// Puts a tile in the seat's oldest slot that allows it. An older slot allows no more than a newer
    /// one, so this rules out no hand that the seat could still hold.
    fn fill_slot(&mut self, seat: Seat, tile: Tile) -> Result<&mut Slot, Contradiction> {
        let mut slots = self.hidden_slots(seat);
        let slot = slots.find(|slot| slot.allowed.contains(tile));
        let slot = slot.ok_or(Contradiction)?;
        slot.tile = Some(tile);
        Ok(slot)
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

/// The tiles that would have had to be led in place of `lead`, and so cannot have been dealt (R4).
fn better_leads(rules: &Rules, lead: Tile) -> TileSet {
    let is_better = |&tile: &Tile| {
        tile != lead && rules.forced_lead([lead, tile].into_iter().collect()) == Some(tile)
    };
    rules.set().tiles().iter().filter(is_better).collect()
}
