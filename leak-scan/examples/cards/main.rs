//! Audits a tiny card game, finds a leak that names no card, and audits the fix.
//!
//! Run it with `cargo run -p dominoes-leak-scan --no-default-features --example cards`.

mod audit;
mod rules;

use audit::HighCard;
use dominoes_leak_scan::{Report, Scan};
use rules::Table;

fn audit(view: fn(&Table, &[usize]) -> serde_json::Value) -> Report {
    let mut scan = Scan::default();
    scan.entropy_deals = Some(1000);
    scan.run(&HighCard { view })
}

fn main() {
    println!("== The first draft ==\n{}\n", audit(Table::draft_view));
    println!("== After the fix ==\n{}", audit(Table::fixed_view));
}

#[cfg(test)]
mod tests;
