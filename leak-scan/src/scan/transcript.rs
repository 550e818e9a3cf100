//! What one viewer was sent in the real match, kept to compare twins against.

use super::zones::Zones;
use crate::{Difference, Hidden, Message, Vary, Viewer, compare};

pub(super) struct Transcript {
    pub viewer: Viewer,
    pub steps: Vec<Step>,
}

pub(super) struct Step {
    pub hidden: Hidden,
    /// The messages of each channel, unless it was not sampled at this step.
    pub channels: Vec<Option<Vec<Message>>>,
    /// The kinds of twin with which the costly channels have been compared.
    pub compared_with: Vec<Vary>,
    /// What each twin that was built for this step hides in the deal in play. `None` if the viewer
    /// can deduce all of it.
    pub twins: Option<Vec<Zones>>,
}

/// The text to blank in each world, when they have different secrets.
#[derive(Clone, Copy, Default)]
pub(super) struct Masks<'a> {
    pub real: &'a [String],
    pub twin: &'a [String],
}

/// The first difference between one channel's messages in two worlds.
pub(super) fn first_difference(
    real: &[Message],
    twin: &[Message],
    masks: Masks,
) -> Option<(Difference, Option<String>)> {
    let silence = Message::new("");
    let in_messages = (0..real.len().max(twin.len())).find_map(|index| {
        let real = real.get(index).unwrap_or(&silence);
        let twin = twin.get(index).unwrap_or(&silence);
        if real == twin {
            return None;
        }
        if real.request != twin.request {
            return Some((compare(&exchange(real), &exchange(twin))?, None));
        }
        let difference = compare(&blanked(real, masks.real), &blanked(twin, masks.twin))?;
        Some((difference, real.request.clone()))
    });
    // An empty message is still a message.
    let count = |messages: &[Message]| format!("{} messages", messages.len());
    let in_count = || Some((compare(&count(real), &count(twin))?, None));
    in_messages.or_else(|| (real.len() != twin.len()).then(in_count)?)
}

fn exchange(message: &Message) -> String {
    let request = message.request.as_deref().unwrap_or("nothing");
    format!("{request} gets {}", message.body)
}

fn blanked(message: &Message, masks: &[String]) -> String {
    let blank = |body: String, mask: &String| body.replace(mask, "(masked)");
    masks.iter().fold(message.body.clone(), blank)
}
