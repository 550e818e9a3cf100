//! The styles by where they are played, with the player's own first.

use dominoes_engine::Style;
use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};

use crate::game::AnyStyle;
use crate::game::Game::{Line, Trains};

/// Some styles, under the heading `lobby-region-ID`.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub id: &'static str,
    pub styles: Vec<AnyStyle>,
}

/// A style, and the countries and languages that would look for it first.
type Home = (AnyStyle, &'static str);

const REGIONS: [(&str, &[Home]); 5] = [
    (
        "hispanic",
        &[
            (Line(Style::Dominican), "DO es"),
            (Line(Style::Dominican1v1), "DO"),
            (Line(Style::PuertoRican200), "PR"),
            (Line(Style::PuertoRican500), "PR"),
            (Line(Style::Cuban), "CU"),
            (Line(Style::Venezuelan), "VE"),
        ],
    ),
    (
        "trains",
        &[
            (Trains(MexicanTrain), "US CA"),
            (Trains(ChickenFoot), "US CA"),
        ],
    ),
    (
        "classic",
        &[
            (Line(Style::Draw), "en fr de it nl"),
            (Line(Style::Block), ""),
            (Line(Style::AllFives), "US CA"),
            (Line(Style::Muggins), "US CA"),
            (Line(Style::FivesAndThrees), "GB IE"),
        ],
    ),
    (
        "west-indies",
        &[
            (Line(Style::Jamaican), "JM BB TT GY BS LC"),
            (Line(Style::CutThroat), "JM BB TT GY BS LC"),
            (Line(Style::Haitian), "HT ht"),
            (Line(Style::Martinique), "MQ GP GF"),
        ],
    ),
    (
        "world",
        &[
            (Line(Style::International), "ES MX CO PA"),
            (Line(Style::Pernambuco), "BR pt"),
            (Line(Style::Mauritian), "MU mfe"),
        ],
    ),
];

/// The countries and languages that would look for a style first, with spaces between.
pub fn homes(style: AnyStyle) -> &'static str {
    let mut all = REGIONS.iter().flat_map(|(_, homes)| *homes);
    all.find(|(other, _)| *other == style)
        .map_or("", |(_, codes)| codes)
}

/// Every region and its styles, for a browser that asks for these languages, such as `es-PR`.
pub fn regions(tags: &[String]) -> Vec<Region> {
    // A country tells more of what the player knows than a language does.
    let countries = tags.iter().flat_map(|tag| tag.split('-').skip(1));
    let languages = tags.iter().filter_map(|tag| tag.split('-').next());
    let wanted: Vec<&str> = countries.chain(languages).collect();
    let rank = |&(_, homes): &Home| {
        let position = wanted
            .iter()
            .position(|code| homes.split(' ').any(|home| home == *code));
        position.unwrap_or(usize::MAX)
    };
    let mut regions = REGIONS;
    regions.sort_by_key(|(_, homes)| homes.iter().map(rank).min());
    let region = |(id, homes): (_, &[Home])| {
        let mut homes = homes.to_vec();
        homes.sort_by_key(rank);
        Region {
            id,
            styles: homes.into_iter().map(|(style, _)| style).collect(),
        }
    };
    regions.map(region).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(tags: &str) -> Vec<AnyStyle> {
        let tags: Vec<String> = tags.split_whitespace().map(String::from).collect();
        regions(&tags)
            .into_iter()
            .flat_map(|region| region.styles)
            .collect()
    }

    #[test]
    fn every_style_is_offered_once() {
        let mut styles = offered("");
        styles.sort();
        assert_eq!(styles, AnyStyle::all());
    }

    #[test]
    fn the_browsers_own_style_comes_first() {
        let cases = [
            ("es-PR es en-US", Style::PuertoRican200),
            ("es-419", Style::Dominican),
            ("en en-JM", Style::Jamaican),
            ("en-GB", Style::FivesAndThrees),
            ("fr-MQ", Style::Martinique),
            ("pt", Style::Pernambuco),
            ("en-AU", Style::Draw),
            ("ja", Style::Dominican),
        ];
        for (tags, style) in cases {
            assert_eq!(offered(tags)[0], style.into(), "{tags}");
        }
    }

    #[test]
    fn the_united_states_is_offered_the_train_games_and_then_all_fives() {
        let first = [
            Trains(MexicanTrain),
            Trains(ChickenFoot),
            Line(Style::AllFives),
        ];
        assert_eq!(offered("en-US en")[..3], first);
    }
}
