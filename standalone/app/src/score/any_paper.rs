//! A saved paper of either kind.

use super::line::ScoreSheet;
use super::pad::ScorePad;

#[derive(Clone, PartialEq)]
pub enum AnyPaper {
    Line(ScoreSheet),
    Pad(ScorePad),
}

impl AnyPaper {
    pub fn load(id: &str) -> Option<Self> {
        let pad = ScorePad::load(id).map(Self::Pad);
        pad.or_else(|| ScoreSheet::load(id).map(Self::Line))
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Line(sheet) => sheet.is_won(),
            Self::Pad(pad) => pad.is_won(),
        }
    }
}
