//! The terms in which the known frames are described.

use std::ops::RangeInclusive;

/// The values that a field takes. A pattern is a regular expression for the whole text.
pub(super) enum Shape {
    /// These fields, each at most once.
    Object(&'static [(&'static str, Shape)]),
    /// At most this many.
    List(&'static Shape, usize),
    /// At most as many as the family's largest table has seats.
    UpToSeats(&'static Shape),
    /// One for each seat.
    PerSeat(&'static Shape),
    /// This, or null.
    Maybe(&'static Shape),
    /// Whichever of these the value fits best.
    Either(&'static [Shape]),
    /// This, and only at that stage.
    Only(MatchStage, &'static Shape),
    /// The first while the match is in play, and the second before and after.
    InPlay(&'static Shape, &'static Shape),
    /// While the match is in play, every field with this label has one value.
    Constant(&'static str, &'static Shape),
    Flag,
    Number(RangeInclusive<u64>),
    OneOf(&'static [&'static str]),
    /// A number of seats that the family has a table for.
    SeatCount,
    /// A seat's number, from 0.
    SeatNumber,
    /// One of the colors in the family's catalog.
    Color,
    /// An object from seats' ids to such colors.
    Colors,
    /// A seat's id.
    Seat,
    /// Seats' ids, each at most once.
    Seats,
    /// Text of this pattern, which is searched.
    Text(&'static str),
    /// Text of this pattern, in which a pair such as `3-1` is no tile.
    Id(&'static str),
    /// Words joined by underscores, of this pattern.
    Code(&'static str),
    /// The host's own words.
    Message,
    /// A name of at most this many characters.
    Name(usize),
    /// Somebody's words, of at most this many characters.
    Chat(usize),
    /// The module's view.
    View,
    /// Exactly what the record gives.
    Same(Fact),
    /// Rules that can be played.
    AnyRules,
    /// The catalog's table options, with values that it offers.
    AnyOptions,
}

/// How far into the match the capture has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MatchStage {
    /// No view has come.
    Before,
    InPlay,
    Ended,
}

/// Something that is known without the host's word for it.
#[derive(Clone, Copy)]
pub(super) enum Fact {
    /// The entries of the line games and of the train games in a host's catalog.
    LineCatalog,
    TrainsCatalog,
    Commitment,
    /// The family's id in the catalog.
    GameType,
    Proof,
    Record,
    Rules,
    Turn,
}
