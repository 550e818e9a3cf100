//! The terms of a play's score, and the weight of each.

use dominoes_engine::trains::Style;

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $mexican_train:literal, $chicken_foot:literal;)*) => {
        /// One thing that makes a play better or worse.
        #[derive(Clone, Copy, Debug)]
        pub enum Term { $($(#[$doc])* $name,)* }

        pub const TERMS: &[Term] = &[$(Term::$name,)*];
        const MEXICAN_TRAIN: Weights = [$($mexican_train,)*];
        const CHICKEN_FOOT: Weights = [$($chicken_foot,)*];
    };
}

/// A weight for each [`Term`].
pub type Weights = [f32; TERMS.len()];

pub const fn weights_of(style: Style) -> &'static Weights {
    match style {
        Style::MexicanTrain => &MEXICAN_TRAIN,
        Style::ChickenFoot => &CHICKEN_FOOT,
    }
}

// The columns are Mexican Train and Chicken Foot. `tune-trains` in `bot/train` prints them.
terms! {
    /// What the tile would cost if it stayed in the hand, in tens.
    Weight: 2.92, 0.94;
    /// The same, times how near another seat is to going out.
    WeightWhenUrgent: 1.12, 1.59;
    /// The numbers that the hand no longer has, and so could not cover a double of.
    NumbersLost: 1.53, 0.71;
    /// The play spends the hand's last other tile of a double that it still holds.
    StrandsDouble: -3.06, -1.25;
    /// The tile is a double.
    Double: -1.34, 3.80;
    /// The tile is a double that must be played on, and the hand has no tile for it.
    DoubleUncovered: 0.57, -2.81;
    /// The same, times how near another seat is to going out.
    DoubleUncoveredWhenUrgent: -2.18, -0.15;
    /// The tile is such an uncovered double, times the unseen tiles that fit it.
    DoubleUnseen: 1.24, 0.14;
    /// The hand has a spare tile for the number that is left showing.
    FollowUp: 1.60, 0.50;
    /// The hand holds the double of the number that is left showing.
    OpensOwnDouble: -0.02, -0.07;
    /// The unseen tiles that fit the number that is left showing, where others may play on it.
    OpensToOthers: -0.56, 0.04;
    /// The unseen tiles that fit the number that is covered, where others could play on it.
    ClosesToOthers: 0.74, 0.15;

    /// The tiles of the train that the seat can still lay on its own.
    PlannedTiles: 1.48, 0.00;
    /// The same, times how near another seat is to going out.
    PlannedTilesWhenUrgent: -0.71, 0.00;
    /// What those tiles would cost, in tens.
    PlannedWeight: 2.03, 0.00;
    /// The seat keeps a tile for its own train, to stay unmarked or to lift its marker.
    KeepsOwnTile: 5.85, 0.00;
    /// The seat keeps two tiles for its own train.
    KeepsTwoOwnTiles: 1.75, 0.00;
    /// The play is on the seat's own train.
    OwnTrain: 1.79, 0.00;
    /// The play is on another seat's train.
    OthersTrain: -1.97, 0.00;
    /// The play is on the train of a seat that is near to going out, times how near.
    LeadersTrain: 0.73, 0.00;
    /// The play is on the seat's own marked train.
    LiftsMarker: 3.96, 0.00;
    /// The same, times the planned tiles, up to four, that nobody can then spoil.
    ProtectsPlan: 2.34, 0.00;
    /// The tile is a double, and a spare tile can follow it in the same turn.
    DoubleThenSpare: 12.35, 0.00;
    /// The tile is a double on the seat's own train, and the plan goes on from it.
    DoubleThenPlan: 2.82, 0.00;
    /// The tile is a double, and the seat's last tile can follow it.
    DoubleThenOut: 19.84, 0.00;

    /// The tile is a double, times the hand's other tiles for its foot, up to three.
    OwnToes: 0.00, -0.84;
    /// The hand's tiles that fit an end afterwards, up to four.
    Playable: 0.00, 0.36;
    /// None of the hand's tiles fits an end afterwards.
    NothingPlayable: 0.00, -0.80;
    /// The change in what the hand's doubles that fit an end would cost, in tens.
    PlayableDoubleWeight: 0.00, 0.46;
    /// The numbers that the hand no longer has, and whose doubles are unseen.
    FootNumbersLost: 0.00, -3.78;
    /// The play lets an unseen double be laid, times that double's cost in tens.
    OpensUnseenDouble: 0.00, -0.34;
    /// The play lets an unseen double be laid, and the hand has no tile for its foot.
    OpensFootWithoutToe: 0.00, 0.47;
}
