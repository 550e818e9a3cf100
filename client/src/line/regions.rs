//! Which characters and slang go with each style.

use dominoes_engine::Style;

use crate::base::characters::{Character, Region};

pub(super) fn region_of(style: Style) -> Region {
    match style {
        Style::Cuban => Region::Cuba,
        Style::Jamaican | Style::CutThroat => Region::Jamaica,
        Style::Haitian | Style::Martinique | Style::Mauritian => Region::Creole,
        Style::Pernambuco => Region::Brazil,
        Style::Dominican
        | Style::Dominican1v1
        | Style::PuertoRican200
        | Style::PuertoRican500
        | Style::Venezuelan
        | Style::International => Region::Hispanic,
        Style::AllFives | Style::Block | Style::Draw | Style::Muggins | Style::FivesAndThrees => {
            Region::Classic
        }
    }
}

impl Character {
    /// The characters of the region where a style is played: at least one for each seat.
    pub fn cast(style: Style) -> Vec<Self> {
        Self::of_region(region_of(style))
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::Seat;

    use super::*;

    #[test]
    fn every_style_has_a_character_for_each_seat_and_no_two_have_one_personality() {
        for &style in Style::ALL {
            let characters = Character::cast(style);
            assert!(characters.len() >= Seat::ALL.len(), "{style}");
            for (index, one) in characters.iter().enumerate() {
                assert_eq!(Character::named(one.name()), Some(*one));
                assert!(
                    characters[..index]
                        .iter()
                        .all(|other| other.personality() != one.personality())
                );
            }
        }
    }
}
