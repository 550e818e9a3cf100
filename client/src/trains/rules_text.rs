//! The train games and their settings in a player's words.

use dioxus::prelude::Element;
use dominoes_engine::trains::{Rules, Setting, Style};

use super::rule_pictures as pictures;
use crate::base::language::{Arg, Language};
use crate::base::rules_text::{RuleSection, translated};

/// A paragraph's id, the settings that add a sentence to it, and what draws its picture from the
/// number of the first engine and that of the arms.
type Paragraph = (
    &'static str,
    &'static [Setting],
    Option<fn(u8, u8) -> Element>,
);

const DEAL: Paragraph = ("deal", &[Setting::Set, Setting::Tiles], None);
const ENGINE: Paragraph = ("engine", &[Setting::Engine], Some(pictures::engines));
const TURN: Paragraph = ("turn", &[], None);
const HAND: Paragraph = ("hand", &[Setting::OutOnDouble, Setting::DoubleBlank], None);
const MATCH: Paragraph = ("match", &[Setting::Rounds], None);

const MEXICAN_TRAIN: &[Paragraph] = &[
    DEAL,
    ENGINE,
    TURN,
    ("trains", &[Setting::Opening], Some(pictures::trains)),
    (
        "marker",
        &[Setting::MarkerOff],
        Some(pictures::marked_train),
    ),
    (
        "doubles",
        &[Setting::AfterDouble],
        Some(pictures::covered_double),
    ),
    HAND,
    MATCH,
];

const CHICKEN_FOOT: &[Paragraph] = &[
    DEAL,
    ENGINE,
    TURN,
    ("arms", &[Setting::Arms], Some(pictures::arms)),
    ("foot", &[], Some(pictures::foot)),
    HAND,
    MATCH,
];

/// A game's name.
pub fn style_name(style: Style, language: Language) -> String {
    translated(language, &[format!("style-{style}")]).unwrap_or_else(|| style.name().into())
}

/// A line that tells a game from the others.
pub fn style_blurb(style: Style, language: Language) -> String {
    language.text(&format!("blurb-{style}"))
}

/// A setting's name, for a form.
pub fn setting_label(setting: Setting, language: Language) -> String {
    let id = format!("trains-setting-{setting}");
    translated(language, &[id]).unwrap_or_else(|| setting.label().into())
}

/// The name of one of a setting's values, or of [`Rules::AS_STYLE`].
pub fn value_label(setting: Setting, value: &str, language: Language) -> String {
    let ids = [
        format!("trains-value-{setting}-{value}"),
        format!("value-{value}"),
    ];
    translated(language, &ids).unwrap_or_else(|| setting.value_label(value).into())
}

/// How this table plays, made from its settings alone. Some paragraphs have a picture.
///
/// ```
/// use dominoes_client::Language;
/// use dominoes_client::trains::rules_in_words;
/// use dominoes_engine::trains::{Rules, Style};
///
/// let rules = Rules::new(Style::ChickenFoot, 5, [("arms", "6")])?;
/// let sections = rules_in_words(&rules, Language::English);
/// assert!(sections.iter().any(|section| section.text.contains("6 tiles must go on the engine")));
/// # Ok::<(), dominoes_engine::trains::RulesError>(())
/// ```
pub fn rules_in_words(rules: &Rules, language: Language) -> Vec<RuleSection> {
    let style = rules.style();
    let highest = rules.rounds() - 1;
    let say = |id: String, value: &str| {
        let args: &[(&str, Arg)] = &[
            ("style", style.id().into()),
            ("seats", rules.seat_count().into()),
            ("highest", highest.into()),
            ("value", value.parse::<u8>().map_or(value.into(), Arg::from)),
        ];
        language.format(&id, args)
    };
    let section = |&(id, settings, picture): &Paragraph| {
        let had = settings.iter().filter(|one| style.settings().contains(one));
        let sentences = had.map(|&one| say(format!("trains-rule-{one}"), &rules.value(one)));
        let intro = say(format!("trains-rules-{id}-intro"), "");
        RuleSection {
            title: language.text(&format!("trains-rules-{id}")),
            text: Vec::from_iter([intro].into_iter().chain(sentences)).join(" "),
            picture: picture.map(|draw| draw(highest, rules.arms())),
        }
    };
    let paragraphs = match style {
        Style::MexicanTrain => MEXICAN_TRAIN,
        Style::ChickenFoot => CHICKEN_FOOT,
    };
    paragraphs.iter().map(section).collect()
}
