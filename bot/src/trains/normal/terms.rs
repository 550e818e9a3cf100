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
    Weight: 2.79, 1.05;
    /// The same, times how near another seat is to going out.
    WeightWhenUrgent: 0.93, 1.58;
    /// The numbers that the hand no longer has, and so could not cover a double of.
    NumbersLost: 0.94, 0.66;
    /// The play spends the hand's last other tile of a double that it still holds.
    StrandsDouble: -2.36, -1.27;
    /// The tile is a double.
    Double: -0.31, 3.71;
    /// The tile is a double that must be played on, and the hand has no tile for it.
    DoubleUncovered: -1.40, -1.62;
    /// The same, times how near another seat is to going out.
    DoubleUncoveredWhenUrgent: -1.73, -0.44;
    /// The tile is a double that must be played on, times the unseen tiles that fit it.
    DoubleUnseen: 1.44, 0.03;
    /// The hand has a spare tile for the number that is left showing.
    FollowUp: 1.09, 0.46;
    /// The hand holds the double of the number that is left showing.
    OpensOwnDouble: -1.16, -0.24;
    /// The unseen tiles that fit the number that is left showing, where others may play on it.
    OpensToOthers: -0.52, 0.02;
    /// The unseen tiles that fit the number that is covered, where others could play on it.
    ClosesToOthers: 0.89, 0.20;

    /// The tiles of the train that the seat can still lay on its own.
    PlannedTiles: 2.12, 0.00;
    /// The same, times how near another seat is to going out.
    PlannedTilesWhenUrgent: -0.75, 0.00;
    /// What those tiles would cost, in tens.
    PlannedWeight: 1.84, 0.00;
    /// The seat keeps a tile for its own train, to stay unmarked or to lift its marker.
    KeepsOwnTile: 3.98, 0.00;
    /// The seat keeps two tiles for its own train.
    KeepsTwoOwnTiles: 1.12, 0.00;
    /// The play is on the seat's own train.
    OwnTrain: 2.08, 0.00;
    /// The play is on another seat's train.
    OthersTrain: -1.45, 0.00;
    /// The play is on the train of a seat that is near to going out, times how near.
    LeadersTrain: 0.47, 0.00;
    /// The play is on the seat's own marked train.
    LiftsMarker: 2.19, 0.00;
    /// The same, times the planned tiles, up to four, that nobody can then spoil.
    ProtectsPlan: 2.39, 0.00;
    /// The tile is a double, and a spare tile can follow it in the same turn.
    DoubleThenSpare: 9.34, 0.00;
    /// The tile is a double on the seat's own train, and the plan goes on from it.
    DoubleThenPlan: 2.39, 0.00;
    /// The tile is a double, and the seat's last tile can follow it.
    DoubleThenOut: 20.00, 0.00;

    /// The tile is a double, times the hand's other tiles for its foot, up to three.
    OwnToes: 0.00, -0.81;
    /// The hand's tiles that fit an end afterwards, up to four.
    Playable: 0.00, 0.31;
    /// None of the hand's tiles fits an end afterwards.
    NothingPlayable: 0.00, -0.64;
    /// The change in what the hand's doubles that fit an end would cost, in tens.
    PlayableDoubleWeight: 0.00, 0.54;
    /// The play spends the hand's last other tile of a double, times that double's cost in tens.
    StrandedWeight: 0.00, 0.07;
    /// The numbers that the hand no longer has, and whose doubles are unseen.
    FootNumbersLost: 0.00, -3.82;
    /// The play lets an unseen double be laid, times that double's cost in tens.
    OpensUnseenDouble: 0.00, -0.39;
    /// The play lets an unseen double be laid, and the hand has no tile for its foot.
    OpensFootWithoutToe: 0.00, 0.61;
}
