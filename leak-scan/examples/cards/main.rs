//! Audits a tiny card game, finds a leak that names no card, and audits the fix.
//!
//! Run it with `cargo run -p dominoes-leak-scan --no-default-features --example cards`.

mod audit;
mod playable;
mod rules;

use audit::HighCard;
use dominoes_leak_scan::{Report, Scan, tape};
use rules::Table;

fn audit(view: fn(&Table, &[usize]) -> serde_json::Value) -> Report {
    let mut scan = Scan::default();
    scan.entropy_deals = Some(1000);
    scan.run(&HighCard { view })
}

fn main() -> Result<(), tape::AdapterError> {
    println!("== The first draft ==\n{}\n", audit(Table::draft_view));
    println!("== After the fix ==\n{}\n", audit(Table::fixed_view));

    let view = Table::draft_view;
    let report = Scan::default().run(&tape::Subject::rust(&HighCard { view }))?;
    println!("== The first draft, with no builder of twins ==\n{report}");
    Ok(())
}

#[cfg(test)]
mod tests;
