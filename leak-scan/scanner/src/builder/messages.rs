//! Comparing the messages of one channel in a match and in its twin.

use crate::compare::differences;
use crate::{Difference, Message};

/// The text to blank in each world, when the two have different secrets.
#[derive(Clone, Copy, Default)]
pub(super) struct Masks<'a> {
    pub real: &'a [String],
    pub twin: &'a [String],
}

/// Every difference, with the request that its message answers.
pub(super) fn message_differences(
    channel: &str,
    real: &[Message],
    twin: &[Message],
    masks: Masks,
) -> Vec<(Difference, Option<String>)> {
    let mut found = Vec::new();
    for index in 0..real.len().max(twin.len()) {
        let (request, real, twin) = match (real.get(index), twin.get(index)) {
            (real, twin) if real == twin => continue,
            (Some(real), Some(twin)) if real.request == twin.request => (
                real.request.clone(),
                Some(masked(real, masks.real)),
                Some(masked(twin, masks.twin)),
            ),
            (real, twin) => (None, real.map(with_request), twin.map(with_request)),
        };
        for difference in differences(channel, real.as_deref(), twin.as_deref(), &[]) {
            found.push((difference, request.clone()));
        }
    }
    found
}

fn with_request(message: &Message) -> String {
    let request = message.request.as_deref().unwrap_or("nothing");
    format!("{request} gets {}", message.body)
}

fn masked(message: &Message, masks: &[String]) -> String {
    let blank = |body: String, mask: &String| body.replace(mask, "(masked)");
    masks.iter().fold(message.body.clone(), blank)
}
