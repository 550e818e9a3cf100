//! The review, made in the worker a hand at a time.

use dioxus::prelude::*;

use super::Desk;
use crate::text::{t, t_with};
use crate::worker;

/// Reviews the hands that are still to do, and shows how far it has got. The work stops when this
/// leaves the screen, so none of it runs during a match.
#[component]
pub fn Analysis() -> Element {
    let Desk {
        timeline,
        mut review,
        ..
    } = use_context();
    let hands = timeline.record.hands.len();
    let record = use_hook(|| CopyValue::new(Box::new(timeline.record.clone())));
    let mut work = use_resource(move || async move {
        let done = review.peek().hands.len();
        for hand in done..hands {
            let reviewed = worker::review_hand(record.cloned(), hand, None).await?;
            review.write().hands.push(reviewed);
        }
        Some(())
    });
    let done = review.read().hands.len();
    let counts = [("hand", (done + 1).into()), ("hands", hands.into())];
    rsx! {
        if *work.read() == Some(None) {
            div { class: "notice", role: "alert",
                p { {t("review-failed")} }
                button {
                    class: "button",
                    onclick: move |_| {
                        work.clear();
                        work.restart();
                    },
                    {t("review-resume")}
                }
            }
        } else if done < hands {
            label { class: "review-progress",
                {t_with("review-progress", &counts)}
                progress { max: "{hands}", value: "{done}" }
            }
        }
    }
}
