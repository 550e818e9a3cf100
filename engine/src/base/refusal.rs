//! Why an action is refused.

/// Why the rules refuse an action. The checks run in this order (R24, R58).
///
/// A refusal names no tile, and depends on no hand but the acting seat's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The match has ended; for a lone round, the hand has.
    #[error("the match is over")]
    GameOver,
    /// Another seat is on turn.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The seat has drawn its one tile (R46).
    #[error("you have drawn your one tile, and must now lay it or pass")]
    AlreadyDrawn,
    /// The seat has begun its chain, which only another tile or `stop` follows (R54).
    #[error("your chain has begun, so lay another tile on it or stop")]
    InChain,
    /// The seat is not in a chain (R54).
    #[error("you may stop only after a tile of your opening chain")]
    CannotStop,
    /// The seat has a play, or there is nothing to draw (R6).
    #[error("you may draw only when no tile of yours fits and the boneyard has one left")]
    CannotDraw,
    /// The seat has a play, or must draw (R6).
    #[error("you may pass only when no tile of yours fits and there is nothing to draw")]
    CannotPass,
    /// The seat has no free lead to give to a partner (R30).
    #[error("you may hand over only a lead of any tile, once, where the pair chooses who leads")]
    CannotHandOver,
    /// The seat does not hold the tile.
    #[error("that tile is not in your hand")]
    TileNotInHand,
    /// The first-lead rule asks for another tile (R4).
    #[error("this hand must be opened with the tile that gave you the lead")]
    WrongLead,
    /// The arm is closed, the lead names an arm, or a later tile names none (R7).
    #[error("that arm is not open: the lead takes no arm, and every later tile an open one")]
    ArmNotOpen,
    /// No train or open end is where the tile is laid (R50, R55).
    #[error("there is no such end on this table")]
    NoSuchEnd,
    /// An open double, an unfinished foot or the engine must be played on first (R52, R55, R56).
    #[error("a double must be played on before any other end")]
    DoubleFirst,
    /// The train is another seat's and has no marker, or it is the seat's first turn (R50, R54).
    #[error("that train is not open to you")]
    TrainNotOpen,
    /// Neither half matches the end.
    #[error("that tile does not fit that end")]
    TileDoesNotFit,
    /// The draw is legal, but the hand is from a record that does not say which tile comes next.
    #[error("the hand has no `stock`, so the tile that is drawn is unknown")]
    StockUnknown,
}

impl Refusal {
    /// The refusal's code on the wire, such as `NOT_YOUR_TURN`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver => "GAME_OVER",
            Self::NotYourTurn => "NOT_YOUR_TURN",
            Self::CannotDraw => "CANNOT_DRAW",
            Self::CannotPass => "CANNOT_PASS",
            Self::CannotHandOver => "CANNOT_HAND_OVER",
            Self::TileNotInHand => "TILE_NOT_IN_HAND",
            Self::WrongLead => "WRONG_LEAD",
            Self::ArmNotOpen => "ARM_NOT_OPEN",
            Self::AlreadyDrawn => "ALREADY_DRAWN",
            Self::InChain => "IN_CHAIN",
            Self::CannotStop => "CANNOT_STOP",
            Self::NoSuchEnd => "NO_SUCH_END",
            Self::DoubleFirst => "DOUBLE_FIRST",
            Self::TrainNotOpen => "TRAIN_NOT_OPEN",
            Self::TileDoesNotFit => "TILE_DOES_NOT_FIT",
            Self::StockUnknown => "STOCK_UNKNOWN",
        }
    }
}
