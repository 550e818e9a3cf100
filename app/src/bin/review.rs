//! The page program for the history and the review.

fn main() {
    dominoes_app::launch_review();
}
