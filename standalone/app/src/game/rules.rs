//! A table's rules, of any family.

use std::borrow::Cow;
use std::collections::BTreeMap;

use dominoes_engine::family::TableRules;
use dominoes_engine::{Direction, Rules, RulesError, Seat, trains};

use super::{AnySetting, AnyStyle, Game, in_any_game, map_game};

/// Rules that can be played.
pub type AnyRules = Game<Rules, trains::Rules>;
/// Why a table cannot be made.
pub type AnyRulesError = Game<RulesError, trains::RulesError>;

impl From<Rules> for AnyRules {
    fn from(rules: Rules) -> Self {
        Self::Line(rules)
    }
}

impl From<trains::Rules> for AnyRules {
    fn from(rules: trains::Rules) -> Self {
        Self::Trains(rules)
    }
}

/// A style at its usual number of seats, with no house rules.
impl From<AnyStyle> for AnyRules {
    fn from(style: AnyStyle) -> Self {
        map_game!(style, style => style.into())
    }
}

impl AnyRules {
    /// A style for `seats` players, with house rules by id.
    ///
    /// # Errors
    /// An unknown id or value, or a combination that cannot be played.
    pub fn new(
        style: AnyStyle,
        seats: usize,
        options: &BTreeMap<String, String>,
    ) -> Result<Self, AnyRulesError> {
        let options = options.iter();
        let options = options.map(|(id, value)| (id.as_str(), value.as_str()));
        match style {
            Game::Line(style) => Rules::new(style, seats, options)
                .map(Self::Line)
                .map_err(Game::Line),
            Game::Trains(style) => trains::Rules::new(style, seats, options)
                .map(Self::Trains)
                .map_err(Game::Trains),
        }
    }

    pub fn style(&self) -> AnyStyle {
        map_game!(self, rules => rules.style())
    }

    pub fn seat_count(&self) -> usize {
        in_any_game!(self, rules => rules.seat_count())
    }

    /// The seats in playing order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.seat_count()).filter_map(Seat::new)
    }

    /// How many hands the match has, if that is settled before it begins.
    pub fn hand_count(&self) -> Option<u32> {
        Some(self.trains()?.rounds().into())
    }

    /// The other seat that scores with `seat`, if there is one.
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.line()?.partner(seat)
    }

    /// Whether partners share a score.
    pub fn has_pairs(&self) -> bool {
        self.partner(Seat::ALL[0]).is_some()
    }

    /// The place among the scores of the one that `seat` plays for.
    pub fn side_of(&self, seat: Seat) -> usize {
        self.line()
            .map_or(seat.index(), |rules| rules.side_of(seat).index())
    }

    /// The seat that plays after `seat`.
    pub fn next_seat(&self, seat: Seat) -> Seat {
        in_any_game!(self, rules => rules.next_seat(seat))
    }

    pub fn is_clockwise(&self) -> bool {
        self.line()
            .is_none_or(|rules| rules.direction() == Direction::Clockwise)
    }

    /// The seats that share each score, in the order of the scores.
    pub fn sides(&self) -> Vec<Vec<Seat>> {
        let side_count = in_any_game!(self, rules => TableRules::side_count(rules));
        let side = |seat| [seat].into_iter().chain(self.partner(seat)).collect();
        self.seats().take(side_count).map(side).collect()
    }

    /// A setting's value as spelled on the wire, unless the setting is another family's.
    pub fn value(&self, setting: AnySetting) -> Option<Cow<'static, str>> {
        match (self, setting) {
            (Self::Line(rules), Game::Line(setting)) => Some(rules.value(setting)),
            (Self::Trains(rules), Game::Trains(setting)) => Some(rules.value(setting)),
            (Self::Line(_), Game::Trains(_)) | (Self::Trains(_), Game::Line(_)) => None,
        }
    }

    /// The id and value of each setting that differs from the style's.
    pub fn options(&self) -> Vec<(&'static str, Cow<'static, str>)> {
        in_any_game!(self, rules => rules.options())
    }
}
