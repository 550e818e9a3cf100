//! The review, made in the worker a hand at a time.

use dioxus::prelude::*;

use super::ReviewState;
use super::reviewed::review_hand;
use crate::text::{t, t_with};

/// Reviews the hands that are still to do, and shows the progress. The work stops when this
/// component leaves the screen, so none of it runs during a match.
#[component]
pub fn Analysis() -> Element {
    let state: ReviewState = use_context();
    let mut review = state.review;
    let hands = state.timeline.hand_count();
    let record = use_hook(|| CopyValue::new(state.timeline.record.clone()));
    let mut succeeded = use_resource(move || async move {
        let done = review.peek().hand_count();
        for hand in done..hands {
            let Some(reviewed) = review_hand(record.cloned(), hand).await else {
                return false;
            };
            review.write().push(reviewed);
        }
        true
    });
    let done = review.read().hand_count();
    let counts = [("hand", (done + 1).into()), ("hands", hands.into())];
    rsx! {
        if *succeeded.read() == Some(false) {
            div { class: "notice", role: "alert",
                p { {t("review-failed")} }
                button {
                    class: "button",
                    onclick: move |_| {
                        succeeded.clear();
                        succeeded.restart();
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
