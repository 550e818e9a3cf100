//! The weights file, which holds one model for each family of rules that master has learned.
//!
//! Format 2 is [`MAGIC`], a byte for the format, and then a `postcard` list of pairs: a family's id
//! and its model's bytes. Format 1 had no header, and put a byte for the family before each model.

use super::network::Model;
use crate::line::normal::Family;

const MAGIC: &[u8] = b"dominoes-master\n";
/// Raise this whenever the layout changes, or the features that a model's rows stand for.
const FORMAT: u8 = 2;

/// A file without one of these is refused, so that master never plays as hard by mistake.
const REQUIRED: [Family; 4] = [
    Family::Pairs,
    Family::BonusPairs,
    Family::NinePairs,
    Family::MarksPairs,
];

/// The family that each value of format 1's byte stands for.
const FORMAT_1_FAMILIES: [Family; 10] = [
    Family::Pairs,
    Family::BonusPairs,
    Family::NinePairs,
    Family::Duel,
    Family::Alone,
    Family::FivesDuel,
    Family::Fives,
    Family::Threes,
    Family::MarksPairs,
    Family::MarksAlone,
];
const FORMAT_1_MODEL_BYTES: usize = 50_850;

/// Why [`Master::from_weights`](crate::Master::from_weights) refused a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The file is empty, or is some other kind of file.
    #[error("this is not a file of master's weights")]
    NotWeights,
    /// The file is in this format, which is probably that of a later release.
    #[error("the weights are in format {0}, and this release reads formats 1 and 2")]
    UnknownFormat(u8),
    /// The file ends before its last model does.
    #[error("the weights file is cut short")]
    Truncated,
    /// The list of models cannot be read, or something follows it.
    #[error("the weights file is damaged")]
    Damaged,
    /// The file has a model under this name, which no family of rules has.
    #[error("the weights file has a model for {0:?}, which is not a family of rules")]
    UnknownFamily(String),
    /// The model for the family with this id has too few or too many weights.
    #[error("the weights file's model for {0} has the wrong size")]
    WrongSize(&'static str),
    /// The file lacks the model for the family with this id.
    #[error("the weights file has no model for {0}")]
    MissingModel(&'static str),
}

pub fn read_models(file: &[u8]) -> Result<Vec<(Family, Model)>, WeightsError> {
    let entries = match file.strip_prefix(MAGIC) {
        Some([FORMAT, list @ ..]) => entries(list)?,
        Some(&[format, ..]) => return Err(WeightsError::UnknownFormat(format)),
        _ if file.is_empty() => return Err(WeightsError::NotWeights),
        _ if MAGIC.starts_with(file) => return Err(WeightsError::Truncated),
        _ => format_1_entries(file)?,
    };
    for required in REQUIRED {
        if !entries.iter().any(|&(family, _)| family == required) {
            return Err(WeightsError::MissingModel(required.id()));
        }
    }
    let read = |(family, bytes): (Family, &[u8])| {
        let model = Model::from_bytes(bytes).ok_or(WeightsError::WrongSize(family.id()))?;
        Ok((family, model))
    };
    entries.into_iter().map(read).collect()
}

/// The file for these models, each given as the bytes that [`Model::from_bytes`] reads.
#[cfg(feature = "train")]
pub fn write_models(models: &[(Family, Vec<u8>)]) -> Vec<u8> {
    let named = Vec::from_iter(models.iter().map(|(family, bytes)| (family.id(), bytes)));
    postcard::to_extend(&named, [MAGIC, &[FORMAT]].concat()).expect("a vector takes any bytes")
}

fn entries(list: &[u8]) -> Result<Vec<(Family, &[u8])>, WeightsError> {
    let named: Vec<(&str, &[u8])> = match postcard::take_from_bytes(list) {
        Ok((named, [])) => named,
        Err(postcard::Error::DeserializeUnexpectedEnd) => return Err(WeightsError::Truncated),
        Ok(_) | Err(_) => return Err(WeightsError::Damaged),
    };
    let entries = named.into_iter().map(|(id, bytes)| {
        let family = Family::from_id(id).ok_or_else(|| WeightsError::UnknownFamily(id.into()))?;
        Ok((family, bytes))
    });
    entries.collect()
}

fn format_1_entries(file: &[u8]) -> Result<Vec<(Family, &[u8])>, WeightsError> {
    let entries = file.chunks(1 + FORMAT_1_MODEL_BYTES).map(|entry| {
        match (FORMAT_1_FAMILIES.get(usize::from(entry[0])), &entry[1..]) {
            (None, _) => Err(WeightsError::NotWeights),
            (_, bytes) if bytes.len() < FORMAT_1_MODEL_BYTES => Err(WeightsError::Truncated),
            (Some(&family), bytes) => Ok((family, bytes)),
        }
    });
    entries.collect()
}

#[cfg(all(test, feature = "train"))]
mod tests {
    use super::*;

    #[test]
    fn the_models_of_the_format_1_fixture_are_written_as_the_format_2_fixture() {
        let old = format_1_entries(include_bytes!("../../../tests/fixtures/weights-1.bin"));
        let models = old.unwrap().into_iter();
        let models = Vec::from_iter(models.map(|(family, bytes)| (family, bytes.to_vec())));
        assert!(write_models(&models) == include_bytes!("../../../tests/fixtures/weights-2.bin"));
    }
}
