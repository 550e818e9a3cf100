//! A table's rules, of any family.

use std::borrow::Cow;
use std::collections::BTreeMap;

use dominoes_engine::family::TableRules;
use dominoes_engine::{Rules, RulesError, Seat};

use super::{AnySetting, AnyStyle, Game, in_any_game, map_game};

/// Rules that can be played.
pub type AnyRules = Game<Rules>;
/// Why a table cannot be made.
pub type AnyRulesError = Game<RulesError>;

impl From<Rules> for AnyRules {
    fn from(rules: Rules) -> Self {
        Self::Line(rules)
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

    /// The other seat that scores with `seat`, if there is one.
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.line()?.partner(seat)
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
        }
    }

    /// The id and value of each setting that differs from the style's.
    pub fn options(&self) -> Vec<(&'static str, Cow<'static, str>)> {
        in_any_game!(self, rules => rules.options())
    }
}
