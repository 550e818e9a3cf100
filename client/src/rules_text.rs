//! Styles and settings in a player's words.

use dominoes_engine::{Capicua, Rules, Setting, Style};

use crate::language::MESSAGES;
use crate::{Arg, Language};

/// A paragraph of a table's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleSection {
    /// Its heading.
    pub title: String,
    /// Its sentences.
    pub text: String,
}

/// Each section, and the settings that give it a sentence each.
const SECTIONS: [(&str, &[Setting]); 6] = [
    (
        "table",
        &[
            Setting::Teams,
            Setting::Direction,
            Setting::Set,
            Setting::Tiles,
            Setting::Redeal,
        ],
    ),
    (
        "lead",
        &[Setting::FirstLead, Setting::NextLead, Setting::TieLead],
    ),
    ("play", &[Setting::Stock, Setting::Spinner, Setting::Ends]),
    (
        "hand",
        &[
            Setting::Block,
            Setting::BlockTie,
            Setting::Showdown,
            Setting::Pips,
            Setting::Round,
        ],
    ),
    (
        "bonuses",
        &[
            Setting::Capicua,
            Setting::CapicuaEnds,
            Setting::Chuchazo,
            Setting::OpeningPass,
            Setting::AllPass,
            Setting::HandBonus,
        ],
    ),
    ("match", &[Setting::Target, Setting::Finish]),
];

/// A style's name.
pub fn style_name(style: Style, language: Language) -> String {
    language.text(&format!("style-{}", style.id()))
}

/// A line that tells a style from the others.
pub fn style_blurb(style: Style, language: Language) -> String {
    let rules = Rules::from(style);
    language.format(
        &format!("blurb-{}", style.id()),
        &[("target", rules.target().into())],
    )
}

/// A setting's name, for a form.
pub fn setting_label(setting: Setting, language: Language) -> String {
    language.text(&format!("setting-{}", setting.id()))
}

/// The name of one of [`Setting::values`], or of [`Rules::AS_STYLE`].
pub fn value_label(setting: Setting, value: &str, language: Language) -> String {
    let ids = [
        format!("value-{}-{value}", setting.id()),
        format!("value-{value}"),
    ];
    let id = ids.iter().find(|id| MESSAGES.has(language, id));
    // What has no message is a number.
    id.map_or_else(|| value.to_owned(), |id| language.text(id))
}

/// How this table plays, made from its settings alone.
///
/// ```
/// use dominoes_client::{Language, rules_in_words};
/// use dominoes_engine::{Rules, Style};
///
/// let rules = Rules::new(Style::Dominican, 4, [("capicua", "30")])?;
/// let sections = rules_in_words(&rules, Language::English);
/// assert!(sections.iter().any(|section| section.text.contains("capicúa, worth 30")));
/// # Ok::<(), dominoes_engine::RulesError>(())
/// ```
pub fn rules_in_words(rules: &Rules, language: Language) -> Vec<RuleSection> {
    let section = |&(id, settings): &(&str, &[Setting])| {
        let intro = Some(format!("rules-{id}-intro")).filter(|id| MESSAGES.has(language, id));
        let said = settings.iter().filter(|&&setting| matters(rules, setting));
        let said = said.map(|&setting| sentence(rules, setting, language));
        let sentences: Vec<String> = intro
            .map(|id| language.text(&id))
            .into_iter()
            .chain(said)
            .collect();
        (!sentences.is_empty()).then(|| RuleSection {
            title: language.text(&format!("rules-{id}")),
            text: sentences.join(" "),
        })
    };
    SECTIONS.iter().filter_map(section).collect()
}

/// Whether a player at this table needs to hear about the setting.
fn matters(rules: &Rules, setting: Setting) -> bool {
    match (setting, rules.value(setting)) {
        (Setting::TieLead, _) => rules.value(Setting::NextLead) == "winner",
        (Setting::CapicuaEnds, _) => rules.capicua() != Capicua::Off,
        (_, "off" | "0") | (Setting::Round, "1") => false,
        _ => true,
    }
}

fn sentence(rules: &Rules, setting: Setting, language: Language) -> String {
    let dealt = usize::from(rules.tiles()) * rules.seat_count();
    let args: [(&str, Arg); 4] = [
        ("value", rules.value(setting).into()),
        ("seats", rules.seat_count().into()),
        ("stock", (rules.set().tiles().len() - dealt).into()),
        ("style", rules.style().id().into()),
    ];
    language.format(&format!("rule-{}", setting.id()), &args)
}
