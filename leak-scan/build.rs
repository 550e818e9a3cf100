//! The binary embeds `adapters/`, which cargo would not otherwise watch.

fn main() {
    println!("cargo::rerun-if-changed=adapters");
}
