//! The page program for tables with friends.

fn main() {
    dominoes_app::launch_rooms();
}
