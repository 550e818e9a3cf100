//! The line after some tile, and how it makes room for the next with the least disturbance.

use dominoes_engine::Arm;

use super::Felt;
use super::grid::{Point, Spot};
use super::piece::{Piece, Shape};
use super::search::{Room, Search};

/// How many spots one attempt may try, over all its slides.
const PATIENCE: u32 = 180;
/// With tiles this small and still no room, the furniture must be covering the felt.
const MOST_UNITS: i32 = 160;

/// Enough for every tile of any set to lie in one straight row.
const MOST_ZOOMS: usize = 100;
/// The whole line is laid anew, with no regard to where it was.
const ALL: usize = usize::MAX;
/// The attempts, as `(redo, ahead)`, in stages that disturb the line more and more.
const STAGES: [&[(usize, usize)]; 4] = [
    &[(0, 3), (0, 1)],
    &[(2, 2), (2, 1)],
    &[(5, 1)],
    &[(ALL, 2), (10, 1)],
];
/// Below each of these shares of their first size, one more stage is tried before tiles shrink.
const SIZES: [f32; 3] = [0.85, 0.76, 0.64];

/// One way of making room.
#[derive(Clone, Copy)]
struct Attempt {
    /// How many tiles at the tip of each arm may be laid anew.
    redo: usize,
    /// How many more tiles each arm must have room for.
    ahead: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    across: i32,
    pub room: Room,
    /// In the order of play.
    pub tiles: Vec<Piece>,
    /// The room that is kept at each arm, a spinner's closed ones too.
    pub openings: Vec<Piece>,
}

impl Plan {
    pub fn empty(felt: &Felt) -> Self {
        let across = (felt.width.min(felt.height) * 2.0 / felt.largest_tile).ceil() as i32;
        Self {
            across,
            room: Room::new(felt, across),
            tiles: Vec::new(),
            openings: Vec::new(),
        }
    }

    /// Where a tile would land on `arm`, or as the lead, if nothing else had to move.
    pub fn landing(&self, arm: Option<Arm>, shape: Shape) -> Option<Piece> {
        let Some(arm) = arm else {
            // The line runs down an upright felt: longer rows, fewer corners.
            let upright = self.room.size.y > self.room.size.x;
            let heading = if upright { Point::SOUTH } else { Point::EAST };
            let lie = if shape == Shape::Plain {
                Spot::lengthwise
            } else {
                Spot::crosswise
            };
            return Some(Piece {
                shape,
                joins: None,
                spot: Some(lie(self.room.centre(), heading)),
            });
        };
        let opening = *self.opening(arm)?;
        if shape == opening.shape {
            return Some(opening);
        }
        let piece = Piece { shape, ..opening };
        let search = Search {
            room: &self.room,
            pieces: &self.tiles,
            spots: self.tiles.iter().map(|tile| tile.spot).collect(),
            slide: Point::ORIGIN,
            patience: 0,
        };
        Some(Piece {
            spot: search.choices(piece).first().copied(),
            ..piece
        })
    }

    pub fn opening(&self, arm: Arm) -> Option<&Piece> {
        let is_on_arm = |it: &&Piece| it.joins.is_some_and(|(own, _)| own == arm);
        self.openings.iter().find(is_on_arm)
    }

    /// The plan with one more tile, unless its arm is not there.
    pub fn with_tile(&self, felt: &Felt, arm: Option<Arm>, shape: Shape) -> Option<Self> {
        let mut plan = self.clone();
        let index = plan.tiles.len();
        plan.tiles.push(self.landing(arm, shape)?);
        plan.openings
            .retain(|it| it.joins.map(|(own, _)| own) != arm);
        let mut arms = arm.map_or(vec![Arm::Left, Arm::Right], |arm| vec![arm]);
        if shape == Shape::Spinner {
            arms.extend([Arm::Up, Arm::Down]);
        }
        plan.openings.extend(arms.into_iter().map(|arm| Piece {
            shape: Shape::Plain,
            joins: Some((arm, index)),
            spot: None,
        }));
        Some(plan.settled(felt))
    }

    /// The plan with room for another shape at one arm.
    pub fn with_opening(mut self, felt: &Felt, arm: Arm, shape: Shape) -> Self {
        for opening in &mut self.openings {
            if opening.joins.is_some_and(|(own, _)| own == arm) {
                opening.shape = shape;
            }
        }
        self.settled(felt)
    }

    /// Makes room by sliding the line, by laying it anew from the tips inward, or by zooming out.
    fn settled(mut self, felt: &Felt) -> Self {
        for zooms in 0..MOST_ZOOMS {
            let size = self.room.unit * 2.0 / felt.largest_tile;
            let shrunk = SIZES.iter().filter(|&&least| size < least).count();
            let stages = if felt.repacks {
                STAGES.len()
            } else {
                1 + shrunk + zooms
            };
            let mut attempts = STAGES.iter().take(stages).flat_map(|stage| stage.iter());
            if attempts.any(|&(redo, ahead)| self.attempt(Attempt { redo, ahead })) {
                break;
            }
            self.zoom_out(felt);
        }
        self
    }

    fn zoom_out(&mut self, felt: &Felt) {
        self.across += 1 + self.across / 24;
        let mut felt = felt.clone();
        felt.furniture.retain(|_| self.across < MOST_UNITS);
        let room = Room::new(&felt, self.across);
        let by = room.centre() + self.room.centre() * -1;
        for piece in self.tiles.iter_mut().chain(&mut self.openings) {
            piece.spot = piece.spot.map(|spot| spot.moved(by));
        }
        self.room = room;
    }

    fn attempt(&mut self, attempt: Attempt) -> bool {
        let (pieces, loose) = self.loosened(attempt);
        let pin = |(index, piece): (usize, &Piece)| piece.spot.filter(|_| !loose.contains(&index));
        let pinned: Vec<Option<Spot>> = pieces.iter().enumerate().map(pin).collect();
        let fixed: Vec<Spot> = pinned.iter().flatten().copied().collect();
        let mut patience = PATIENCE + loose.len() as u32 * 12;
        for slide in self.room.slides(&fixed) {
            let share = patience.min(PATIENCE / 6) + loose.len() as u32;
            let mut search = Search {
                room: &self.room,
                pieces: &pieces,
                spots: pinned.iter().map(|it| Some((*it)?.moved(slide))).collect(),
                slide,
                patience: share,
            };
            if search.place(&loose) {
                let pieces = self.tiles.iter_mut().chain(&mut self.openings);
                pieces
                    .zip(search.spots)
                    .for_each(|(piece, spot)| piece.spot = spot);
                return true;
            }
            patience = patience.saturating_sub(share - search.patience + 1);
            if patience == 0 {
                break;
            }
        }
        false
    }

    /// The tiles, the openings and the room beyond them; and which may move, an arm at a time.
    fn loosened(&self, Attempt { redo, ahead }: Attempt) -> (Vec<Piece>, Vec<usize>) {
        let mut pieces = [&self.tiles[..], &self.openings].concat();
        let mut is_loose: Vec<bool> = Vec::new();
        for (index, tile) in self.tiles.iter().enumerate() {
            is_loose.push(tile.joins.is_some_and(|(arm, parent)| {
                let further = self.tiles[index + 1..].iter();
                let further = further.filter(|it| it.joins.is_some_and(|(own, _)| own == arm));
                tile.spot.is_none() || is_loose[parent] || further.count() < redo
            }));
        }
        for (mut last, opening) in (self.tiles.len()..).zip(&self.openings) {
            for _ in (1..ahead).filter(|_| opening.shape == Shape::Plain) {
                pieces.push(Piece {
                    joins: opening.joins.map(|(arm, _)| (arm, last)),
                    spot: None,
                    ..*opening
                });
                last = pieces.len() - 1;
            }
        }
        is_loose.resize(pieces.len(), true);
        for piece in pieces.iter_mut().skip(1).filter(|_| redo == ALL) {
            piece.spot = None;
        }
        let on_arm = |arm: Arm| {
            let is_on_arm = |it: &Piece| it.joins.is_some_and(|(own, _)| own == arm);
            let indexes = (0..pieces.len()).filter(|&at| is_loose[at] && is_on_arm(&pieces[at]));
            indexes.collect::<Vec<usize>>()
        };
        let loose = Arm::ALL.into_iter().flat_map(on_arm).collect();
        (pieces, loose)
    }
}
