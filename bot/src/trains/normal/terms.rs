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
    Weight: 1.0, 2.0;
    /// The same, times how near another seat is to going out.
    WeightWhenUrgent: 0.5, 0.5;
    /// The numbers that the hand no longer has, and so could not cover a double of.
    NumbersLost: -0.3, -0.7;
    /// The play spends the hand's last other tile of a double that it still holds.
    StrandsDouble: -0.5, -0.5;
    /// The tile is a double.
    Double: 1.0, 1.5;
    /// The tile is a double that must be played on, and the hand has no tile for it.
    DoubleUncovered: -3.0, -1.0;
    /// The same, times how near another seat is to going out.
    DoubleUncoveredWhenUrgent: 0.5, 0.0;
    /// The tile is a double that must be played on, times the unseen tiles that fit it.
    DoubleUnseen: 0.0, 0.0;
    /// The hand has a spare tile for the number that is left showing.
    FollowUp: 0.5, 1.0;
    /// The hand holds the double of the number that is left showing.
    OpensOwnDouble: 0.5, 0.5;
    /// The unseen tiles that fit the number that is left showing, where others may play on it.
    OpensToOthers: -0.05, -0.1;
    /// The unseen tiles that fit the number that is covered, where others could play on it.
    ClosesToOthers: 0.05, 0.1;

    /// The tiles of the train that the seat can still lay on its own.
    PlannedTiles: 1.5, 0.0;
    /// The same, times how near another seat is to going out.
    PlannedTilesWhenUrgent: -0.3, 0.0;
    /// What those tiles would cost, in tens.
    PlannedWeight: 0.2, 0.0;
    /// The seat keeps a tile for its own train, to stay unmarked or to lift its marker.
    KeepsOwnTile: 1.0, 0.0;
    /// The seat keeps two tiles for its own train.
    KeepsTwoOwnTiles: 0.5, 0.0;
    /// The play is on the seat's own train.
    OwnTrain: 0.0, 0.0;
    /// The play is on another seat's train.
    OthersTrain: 0.2, 0.0;
    /// The play is on the train of a seat that is near to going out, times how near.
    LeadersTrain: 0.0, 0.0;
    /// The play is on the seat's own marked train.
    LiftsMarker: 0.5, 0.0;
    /// The same, times the planned tiles, up to four, that nobody can then spoil.
    ProtectsPlan: 1.0, 0.0;
    /// The tile is a double, and a spare tile can follow it in the same turn.
    DoubleThenSpare: 2.0, 0.0;
    /// The tile is a double on the seat's own train, and the plan goes on from it.
    DoubleThenPlan: 1.0, 0.0;
    /// The tile is a double, and the seat's last tile can follow it.
    DoubleThenOut: 20.0, 0.0;

    /// The tile is a double, times the hand's other tiles for its foot, up to three.
    OwnToes: 0.0, 0.5;
    /// The hand's tiles that fit an end afterwards, up to four.
    Playable: 0.0, 0.3;
    /// None of the hand's tiles fits an end afterwards.
    NothingPlayable: 0.0, -1.0;
    /// The change in what the hand's doubles that fit an end would cost, in tens.
    PlayableDoubleWeight: 0.0, 0.8;
    /// The play spends the hand's last other tile of a double, times that double's cost in tens.
    StrandedWeight: 0.0, -0.2;
    /// The numbers that the hand no longer has, and whose doubles are unseen.
    FootNumbersLost: 0.0, -0.5;
    /// The play lets an unseen double be laid, times that double's cost in tens.
    OpensUnseenDouble: 0.0, -0.3;
    /// The play lets an unseen double be laid, and the hand has no tile for its foot.
    OpensFootWithoutToe: 0.0, -0.5;
}
