//! Where matches are saved: one for each style.
//!
//! The one that was last opened is under [`NAME`]. Any other is set aside under its style's name.
//! A move is saved wherever its match lies, so two tabs can play two styles.

use dominoes_engine::Style;

use super::Solo;
use crate::storage;

/// The name in storage of the match that was last opened.
pub const NAME: &str = "match";

pub fn name_when_set_aside(style: Style) -> String {
    format!("{NAME}.{style}")
}

pub fn is_match_name(name: &str) -> bool {
    name.split('.').next() == Some(NAME)
}

/// The names that a style's match can have. If both hold one, the first counts.
fn names_for(style: Style) -> [String; 2] {
    [NAME.to_owned(), name_when_set_aside(style)]
}

/// The match under `name`, ended or not, unless it is an earlier state of one in the history.
fn read(name: &str) -> Option<Solo> {
    let solo: Solo = storage::load(name)?;
    (!solo.is_unfinished() || !storage::has(&solo.history_name())).then_some(solo)
}

/// A style's match, and the name that it is under.
fn find(style: Style) -> Option<(String, Solo)> {
    names_for(style).into_iter().find_map(|name| {
        let solo = read(&name).filter(|solo| solo.style() == style)?;
        Some((name, solo))
    })
}

impl Solo {
    /// A style's match, ended or not.
    pub(super) fn load(style: Style) -> Option<Self> {
        Some(find(style)?.1)
    }

    /// A style's match, if there is play left in it.
    pub fn unfinished(style: Style) -> Option<Self> {
        Self::load(style).filter(Self::is_unfinished)
    }

    /// Every match with play left in it: the one that was last opened, and then the newest first.
    pub fn all_unfinished() -> Vec<Self> {
        let last = read(NAME);
        let styles = Style::ALL.iter().copied();
        let others = styles.filter(|&style| Some(style) != last.as_ref().map(Self::style));
        let others = others.filter_map(|style| read(&name_when_set_aside(style)));
        let mut others: Vec<Self> = others.collect();
        others.sort_by(|one, other| other.id.cmp(&one.id));
        let all = last.into_iter().chain(others);
        all.filter(Self::is_unfinished).collect()
    }

    /// Opens a style's match, or with no style the one that was last opened.
    pub(super) fn open(style: Option<Style>) -> Option<Self> {
        let Some(style) = style else {
            return read(NAME).or_else(|| Self::all_unfinished().into_iter().next());
        };
        let (name, solo) = find(style)?;
        if name != NAME {
            solo.save_as_last_opened();
        }
        Some(solo)
    }

    /// Saves it in place of its style's match, and sets aside an unfinished one of another style.
    pub(super) fn save_as_last_opened(&self) {
        // In this order each match is whole under one of its names at every moment.
        let other = read(NAME).filter(|it| it.style() != self.style() && it.is_unfinished());
        if let Some(other) = other {
            let name = name_when_set_aside(other.style());
            // Storage keeps a value from being written over once it has failed to read it.
            read(&name);
            other.save_under(&name);
        }
        self.save_under(NAME);
        let aside = name_when_set_aside(self.style());
        if storage::load::<Self>(&aside).is_some() {
            storage::remove(&aside);
        }
    }

    /// Saves the match that has come of `before`, unless another tab has moved on from that. Gives
    /// whichever is now saved.
    pub(super) fn save_after(self, before: &Self) -> Self {
        // Loading replays the whole match, so the text is compared first.
        let mut names = names_for(self.style()).into_iter();
        if let Some(untouched) = names.find(|name| storage::holds(name, before)) {
            self.save_under(&untouched);
            return self;
        }
        match find(self.style()) {
            Some((_, saved)) if saved != *before => return saved,
            Some((name, _)) => self.save_under(&name),
            None => self.save_as_last_opened(),
        }
        self
    }

    /// Once the match has ended, this puts it in the history too.
    fn save_under(&self, name: &str) {
        if let Some(finished) = self.finished() {
            finished.save();
        }
        storage::save(name, self);
    }
}
