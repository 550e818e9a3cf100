//! How far the learner has come in a lesson. It is saved so that a reload goes on from there.

use std::iter::once;

use crate::storage;

#[derive(Clone, Default, PartialEq)]
pub struct LessonProgress {
    /// The step on show, counted from 0.
    pub step: usize,
    /// The learner's moves in the lesson's script, written as in a record.
    pub choices: Vec<String>,
}

fn cache_key(lesson: &str) -> String {
    format!("lesson-{lesson}")
}

impl LessonProgress {
    /// Loads the saved progress, or starts again if its step is not one of the lesson's `steps`.
    pub fn load(lesson: &str, steps: usize) -> Self {
        let text = storage::cache::get(&cache_key(lesson)).unwrap_or_default();
        let mut words = text.split(' ');
        let step = words.next().and_then(|word| word.parse().ok());
        let choices = words.map(String::from).collect();
        step.filter(|&step| step < steps)
            .map_or_else(Self::default, |step| Self { step, choices })
    }

    pub fn save(&self, lesson: &str) {
        let choices = self.choices.iter().cloned();
        let words: Vec<String> = once(self.step.to_string()).chain(choices).collect();
        storage::cache::set(&cache_key(lesson), &words.join(" "));
    }
}
