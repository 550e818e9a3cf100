//! Why a table cannot be played, in the player's language.

use dominoes_engine::{Rules, RulesError, Setting};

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
    }
}

fn explain_line(error: &RulesError) -> Fault {
    let (id, mut arguments) = match *error {
        RulesError::TooFewTiles { tiles, seats, set } => (
            "lobby-too-few-tiles",
            vec![
                ("tiles", tiles.into()),
                ("seats", seats.into()),
                ("set", set.into()),
            ],
        ),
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
            return Fault {
                message: about_range("lobby-bad-number", setting.into()),
                setting: Some(setting.into()),
            };
        }
        RulesError::UnknownStyle(_)
        | RulesError::UnknownSetting(_)
        | RulesError::BadValue(..)
        | RulesError::MissingSetting(_)
        | RulesError::Seats(_)
        | RulesError::PairsNeedFour(_) => ("lobby-unplayable", Vec::new()),
    };
    let conflict = error.conflict();
    if let Some([rule, other]) = conflict {
        arguments.push(("rule", setting_name(rule).into()));
        arguments.push(("other-rule", setting_name(other).into()));
    }
    Fault {
        message: t_with(id, &arguments),
        setting: conflict.map(|[rule, _]| rule.into()),
    }
}
