//! What differs between the package's two games, and the choice of one by its id.

use dominoes_client::family::BoardFamily;
use dominoes_engine::{Commitment, LineGames, Rules, RulesError, Setting, View, trains};

/// What the React parts ask of a family besides its Board.
pub(crate) trait HubFamily: BoardFamily {
    /// A view's rules, and the commitment to them.
    fn terms(view: &Self::View) -> (Self::Rules, Commitment);

    /// The ids of the house rules without which this table would not fit its seats.
    fn adjustments(rules: &Self::Rules) -> Vec<&'static str>;
}

impl HubFamily for trains::TrainGames {
    fn terms(view: &trains::View) -> (trains::Rules, Commitment) {
        (view.rules, view.commitment)
    }

    /// Both games fit every number of seats as they are.
    fn adjustments(_: &trains::Rules) -> Vec<&'static str> {
        Vec::new()
    }
}

impl HubFamily for LineGames {
    fn terms(view: &View) -> (Rules, Commitment) {
        (view.rules, view.commitment)
    }

    fn adjustments(rules: &Rules) -> Vec<&'static str> {
        let house_rules: Vec<_> = rules.house_rules().collect();
        let is_needed = |setting: &Setting| {
            let others = house_rules.iter().filter(|(other, _)| other != setting);
            let others = others.map(|(other, value)| (other.id(), value.as_ref()));
            matches!(
                Rules::new(rules.style(), rules.seat_count(), others),
                Err(RulesError::PairsNeedFour(_) | RulesError::TooFewTiles { .. })
            )
        };
        let needed = [Setting::Teams, Setting::Tiles]
            .into_iter()
            .filter(is_needed);
        needed.map(Setting::id).collect()
    }
}

/// Calls the generic `$function` for the family of `$game`, or refuses an unknown id.
macro_rules! for_game {
    ($game:ident, $function:ident($($argument:expr),*)) => {
        match $game {
            "dominoes" => $function::<dominoes_engine::LineGames>($($argument),*),
            "trains" => $function::<dominoes_engine::trains::TrainGames>($($argument),*),
            unknown => Err(wasm_bindgen::JsError::new(&format!(
                "{unknown:?} is not a game; they are dominoes and trains"
            ))),
        }
    };
}
pub(crate) use for_game;
