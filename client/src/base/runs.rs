//! A hand as its player has laid it out: in runs, with each tile either way round.

use dominoes_engine::Tile;

/// A tile in the rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RackTile {
    pub tile: Tile,
    /// Whether its low half is on the left.
    pub flipped: bool,
    /// Whether there is a gap before it.
    pub starts_run: bool,
}

impl RackTile {
    pub fn new(tile: Tile) -> Self {
        Self {
            tile,
            flipped: false,
            starts_run: false,
        }
    }

    pub fn left(self) -> u8 {
        match self.flipped {
            true => self.tile.low(),
            false => self.tile.high(),
        }
    }

    pub fn right(self) -> u8 {
        self.tile.other_half(self.left())
    }

    /// The tile as it lies, such as `5-12`.
    pub fn name(self) -> String {
        format!("{}-{}", self.left(), self.right())
    }

    fn turn_to_left(&mut self, number: u8) {
        self.flipped = self.tile.high() != number;
    }
}

/// A place that a tile can be moved to, beside the tile with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Before(usize),
    After(usize),
    /// A run of its own, after a tile that ends a run.
    NewRunAfter(usize),
}

/// Tiles in order, of which the first always starts a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Runs(Vec<RackTile>);

impl Runs {
    /// The `arranged` tiles that are `held`. A gap outlasts the tile that followed it.
    pub fn of_held(arranged: &[RackTile], held: &[Tile]) -> Self {
        let mut runs = Self::default();
        for run in arranged.chunk_by(|_, next| !next.starts_run) {
            runs.push_run(run.iter().copied().filter(|kept| held.contains(&kept.tile)));
        }
        runs
    }

    pub fn push_run(&mut self, run: impl IntoIterator<Item = RackTile>) {
        let run = run.into_iter().enumerate();
        self.0.extend(run.map(|(index, tile)| RackTile {
            starts_run: index == 0,
            ..tile
        }));
    }

    pub fn tiles(&self) -> &[RackTile] {
        &self.0
    }

    pub fn index_of(&self, tile: Tile) -> Option<usize> {
        self.0.iter().position(|held| held.tile == tile)
    }

    pub fn ends_run(&self, index: usize) -> bool {
        self.0.get(index + 1).is_none_or(|next| next.starts_run)
    }

    /// Whether a tile matches the one before it in its run.
    pub fn is_joined(&self, index: usize) -> bool {
        !self.0[index].starts_run && self.0[index - 1].right() == self.0[index].left()
    }

    /// A tile's run and its place in that run, each counted from 1.
    pub fn position(&self, index: usize) -> (usize, usize) {
        let runs = self.0[..=index].chunk_by(|_, next| !next.starts_run);
        runs.fold((0, 0), |(count, _), run| (count + 1, run.len()))
    }

    pub fn flip(&mut self, index: usize) {
        let held = &mut self.0[index];
        held.turn_to_left(held.right());
    }

    /// Splits a run before a tile, or joins the tile's run to the one before it.
    pub fn split_or_join(&mut self, index: usize) {
        self.0[index].starts_run ^= index > 0;
    }

    /// Moves a tile, and turns it to match a new neighbour.
    pub fn move_to(&mut self, from: usize, slot: Slot) {
        let mut moved = self.0[from];
        let to;
        (to, moved.starts_run) = match slot {
            Slot::Before(index) => (index, std::mem::take(&mut self.0[index].starts_run)),
            Slot::After(index) => (index + 1, false),
            Slot::NewRunAfter(index) => (index + 1, true),
        };
        self.0.insert(to, moved);
        let (from, to) = if to <= from {
            (from + 1, to)
        } else {
            (from, to - 1)
        };
        if self.0.remove(from).starts_run
            && let Some(next) = self.0.get_mut(from)
        {
            next.starts_run = true;
        }
        self.turn_to_match(to);
    }

    fn turn_to_match(&mut self, index: usize) {
        let RackTile {
            tile, starts_run, ..
        } = self.0[index];
        let before = (!starts_run).then(|| self.0[index - 1].right());
        let after = (!self.ends_run(index)).then(|| self.0[index + 1].left());
        if let Some(number) = before.filter(|&number| tile.has(number)) {
            self.0[index].turn_to_left(number);
        } else if let Some(number) = after.filter(|&number| tile.has(number)) {
            self.0[index].turn_to_left(tile.other_half(number));
        }
    }

    /// The slot that is one step from a tile. Crossing a gap is a step, and so is leaving the last
    /// run for a new one.
    pub fn next_slot(&self, index: usize, forwards: bool) -> Slot {
        match (forwards, self.0[index].starts_run) {
            (true, _) if index + 1 == self.0.len() => Slot::NewRunAfter(index),
            (true, _) if self.ends_run(index) => Slot::Before(index + 1),
            (true, _) => Slot::After(index + 1),
            (false, true) if index > 0 => Slot::After(index - 1),
            (false, _) => Slot::Before(index.saturating_sub(1)),
        }
    }

    /// The end of the run after a tile's, or of the one before it. After the last run is a new one.
    pub fn slot_in_next_run(&self, index: usize, forwards: bool) -> Slot {
        let mut ends = (0..self.0.len()).filter(|&other| self.ends_run(other));
        if forwards {
            let next = ends.filter(|&end| end >= index).nth(1);
            next.map_or(Slot::NewRunAfter(self.0.len() - 1), Slot::After)
        } else {
            let previous = ends.rfind(|&end| end < index);
            previous.map_or(Slot::Before(0), Slot::After)
        }
    }

    /// These tiles as two runs: `chain`, turned to match from the number `open`, and the rest.
    pub fn with_chain(&self, chain: &[Tile], mut open: u8) -> Self {
        let mut runs = Self::default();
        runs.push_run(chain.iter().map(|&tile| {
            let mut held = RackTile::new(tile);
            held.turn_to_left(open);
            open = held.right();
            held
        }));
        let spare = self.0.iter().filter(|held| !chain.contains(&held.tile));
        runs.push_run(spare.copied());
        runs
    }
}

#[cfg(test)]
pub(crate) mod tests;
