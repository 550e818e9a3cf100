//! The page program for the start screen and play against bots.

fn main() {
    dominoes_app::launch_solo();
}
