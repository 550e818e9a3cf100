//! Styles and settings in a player's words.

use dominoes_engine::{Capicua, CapicuaEnds, Group, Rules, Setting, Style};

use crate::base::language::{Arg, Language, MESSAGES};
use crate::base::rules_text::{RuleSection, group_id, group_title, translated};

/// A style's name.
pub fn style_name(style: Style, language: Language) -> String {
    translated(language, &[format!("style-{style}")]).unwrap_or_else(|| style.name().into())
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
    translated(language, &[format!("setting-{setting}")]).unwrap_or_else(|| setting.label().into())
}

/// The name of one of a setting's values, or of [`Rules::AS_STYLE`].
pub fn value_label(setting: Setting, value: &str, language: Language) -> String {
    let ids = [format!("value-{setting}-{value}"), format!("value-{value}")];
    translated(language, &ids).unwrap_or_else(|| setting.value_label(value).into())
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
    let section = |&group: &Group| {
        let intro =
            Some(group_id(group) + "-intro").filter(|id| MESSAGES.has(Language::English, id));
        let said = Setting::ALL
            .iter()
            .filter(|&&setting| setting.group() == group && matters(rules, setting));
        let said = said.map(|&setting| sentence(rules, setting, language));
        let sentences: Vec<String> = intro
            .map(|id| language.text(&id))
            .into_iter()
            .chain(said)
            .collect();
        (!sentences.is_empty()).then(|| RuleSection {
            title: group_title(group, language),
            text: sentences.join(" "),
            picture: None,
        })
    };
    Group::ALL.iter().filter_map(section).collect()
}

/// Whether a player at this table needs to hear about the setting.
fn matters(rules: &Rules, setting: Setting) -> bool {
    match (setting, &*rules.value(setting)) {
        (Setting::TieLead, _) => rules.winner_leads(),
        (Setting::Pips | Setting::BlockPips | Setting::Round, _) if !rules.counts_pips() => false,
        (Setting::Block | Setting::BlockTie, _) => rules.blocks_are_won(),
        (Setting::Reserve, _) if !rules.has_boneyard() => false,
        (Setting::Out, _) if rules.side_count() == rules.seat_count() => false,
        (Setting::OpeningPassRule, _) if rules.opening_pass() == 0 => false,
        (Setting::CapicuaEnds, _) => rules.capicua() != Capicua::Off,
        (_, "off" | "0") | (Setting::Round, "1") => false,
        (_, value) => setting.neutral() != Some(value),
    }
}

/// Which name the table has for going out on either end.
pub(crate) fn capicua_word(rules: &Rules) -> &'static str {
    if rules.capicua_ends() == CapicuaEnds::Hard {
        "key-tile"
    } else if matches!(rules.style(), Style::PuertoRican200 | Style::PuertoRican500) {
        "capicu"
    } else if rules.style() == Style::Haitian {
        "dekabes"
    } else {
        "capicua"
    }
}

fn sentence(rules: &Rules, setting: Setting, language: Language) -> String {
    let dealt = usize::from(rules.tiles()) * rules.seat_count();
    let value = rules.value(setting);
    // Text that starts with a digit cannot pick a message's variant.
    let value = match (setting, &*value) {
        (Setting::Round, "10") => "ten",
        (Setting::Round, "5-up") => "up",
        (Setting::Round, "5-down") => "down",
        (Setting::Reserve, "1") => "single",
        (_, value) => value,
    };
    let args: &[(&str, Arg)] = &[
        ("value", value.into()),
        ("seats", rules.seat_count().into()),
        ("stock", (rules.set().tiles().len() - dealt).into()),
        ("teams", rules.value(Setting::Teams).into_owned().into()),
        ("capicua", capicua_word(rules).into()),
    ];
    language.format(&format!("rule-{}", setting.id()), args)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::language::NAMES;

    #[test]
    fn every_style_setting_and_value_has_a_name_in_every_other_language() {
        for &language in &Language::ALL[1..] {
            let has = |id: String| NAMES.has(language, &id);
            assert!(Style::ALL.iter().all(|style| has(format!("style-{style}"))));
            for setting in Setting::ALL {
                assert!(has(format!("setting-{setting}")), "{setting}");
                for &value in setting
                    .values()
                    .iter()
                    .filter(|&&value| setting.value_label(value) != value)
                {
                    assert!(
                        has(format!("value-{setting}-{value}")) || has(format!("value-{value}")),
                        "{value}"
                    );
                }
            }
        }
    }
}
