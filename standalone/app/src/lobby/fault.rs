//! Why a table cannot be played, in the player's language.

use dominoes_client::Arg;
use dominoes_engine::{Rules, RulesError, Setting, trains};

use crate::game::{AnyRulesError, AnySetting, Game};
use crate::text::{setting_name, t_with, value_name};

/// The message `id`, filled in with a setting's name and the numbers that it takes.
pub fn about_range(id: &str, setting: AnySetting) -> String {
    let (least, most) = setting.range().map_or((0, 0), |range| range.into_inner());
    t_with(
        id,
        &[
            ("rule", setting_name(setting).into()),
            ("least", least.into()),
            ("most", most.into()),
        ],
    )
}

/// Why a table cannot be played.
#[derive(Clone, PartialEq)]
pub struct Fault {
    pub message: String,
    /// The setting to change, if one is to blame.
    pub setting: Option<AnySetting>,
}

/// Puts the engine's refusal in the player's language.
pub fn explain(error: &AnyRulesError) -> Fault {
    match error {
        Game::Line(error) => explain_line(error),
        Game::Trains(error) => explain_trains(error),
    }
}

fn explain_line(error: &RulesError) -> Fault {
    let (id, arguments) = match *error {
        RulesError::TooFewTiles { tiles, seats, set } => too_few_tiles(tiles, seats, set),
        RulesError::NeedsChipOut(_) => {
            let value = value_name(Setting::HandValue, "chip-out");
            ("lobby-needs-chip-out", vec![("value", value.into())])
        }
        RulesError::ResetNeedsLowTarget(_) => {
            let most = Rules::HIGHEST_TARGET_WITH_RESET;
            ("lobby-reset-target", vec![("most", most.into())])
        }
        RulesError::ResetNeedsPlainEnds => ("lobby-reset-ends", Vec::new()),
        RulesError::MightNeverEnd(..) => ("lobby-might-never-end", Vec::new()),
        RulesError::BadValue(setting, _) if setting.range().is_some() => {
            return bad_number(setting.into());
        }
        RulesError::UnknownStyle(_)
        | RulesError::UnknownSetting(_)
        | RulesError::BadValue(..)
        | RulesError::MissingSetting(_)
        | RulesError::Seats(_)
        | RulesError::PairsNeedFour(_) => ("lobby-unplayable", Vec::new()),
    };
    fault(
        id,
        arguments,
        error.conflict().map(|pair| pair.map(Game::Line)),
    )
}

fn explain_trains(error: &trains::RulesError) -> Fault {
    use trains::RulesError;
    let (id, arguments) = match *error {
        RulesError::TooFewTiles { tiles, seats, set } => too_few_tiles(tiles, seats, set),
        RulesError::TooFewDoubles(_, doubles) => {
            ("lobby-too-few-doubles", vec![("most", doubles.into())])
        }
        RulesError::BadValue(setting, _) if setting.range().is_some() => {
            return bad_number(setting.into());
        }
        RulesError::UnknownStyle(_)
        | RulesError::UnknownSetting(..)
        | RulesError::BadValue(..)
        | RulesError::MissingSetting(_)
        | RulesError::Seats(_) => ("lobby-unplayable", Vec::new()),
    };
    fault(
        id,
        arguments,
        error.conflict().map(|pair| pair.map(Game::Trains)),
    )
}

type Arguments = Vec<(&'static str, Arg<'static>)>;

fn too_few_tiles(tiles: usize, seats: usize, set: usize) -> (&'static str, Arguments) {
    let numbers = [("tiles", tiles), ("seats", seats), ("set", set)];
    let arguments = numbers.map(|(name, number)| (name, number.into()));
    ("lobby-too-few-tiles", arguments.into())
}

fn bad_number(setting: AnySetting) -> Fault {
    Fault {
        message: about_range("lobby-bad-number", setting),
        setting: Some(setting),
    }
}

/// The message `id`, which may name the two settings that are in `conflict`.
fn fault(id: &str, mut arguments: Arguments, conflict: Option<[AnySetting; 2]>) -> Fault {
    if let Some([rule, other]) = conflict {
        arguments.push(("rule", setting_name(rule).into()));
        arguments.push(("other-rule", setting_name(other).into()));
    }
    Fault {
        message: t_with(id, &arguments),
        setting: conflict.map(|[rule, _]| rule),
    }
}
