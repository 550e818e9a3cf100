//! The client's fair-play check, over JSON text. React keeps the evidence between calls.

use dominoes_client::Language;
use dominoes_client::family::Witness;
use dominoes_engine::family::Record;
use dominoes_engine::from_json;
use serde_json::{from_str, json};
use wasm_bindgen::prelude::*;

use crate::game::{HubFamily, for_game};

/// The evidence with one more view noted. Where there is none that can be read, it starts here.
#[wasm_bindgen]
pub fn observe(game: &str, evidence: &str, view: &str) -> Result<String, JsError> {
    for_game!(game, observed(evidence, view))
}

fn observed<F: HubFamily>(evidence: &str, view: &str) -> Result<String, JsError> {
    let view = from_json(view)?;
    let (rules, commitment) = F::terms(&view);
    let mut witness =
        from_str(evidence).unwrap_or_else(|_| Witness::<F>::hosted(commitment, rules));
    witness.observe(&view);
    Ok(serde_json::to_string(&witness)?)
}

/// What a player is told of the evidence before any check.
#[wasm_bindgen(js_name = describeEvidence)]
pub fn describe_evidence(game: &str, evidence: &str, language: &str) -> Result<String, JsError> {
    for_game!(game, description(evidence, language))
}

fn description<F: HubFamily>(evidence: &str, language: &str) -> Result<String, JsError> {
    let witness: Witness<F> = from_str(evidence)?;
    let description = json!({
        "commitment": witness.commitment(),
        "since": witness.first_version(),
        "secretHolder": witness.keeper_in_words(Language::from_tag(language).unwrap_or_default()),
    });
    Ok(description.to_string())
}

/// The check of a record against the evidence, in words.
#[wasm_bindgen]
pub fn check(game: &str, evidence: &str, record: &str, language: &str) -> Result<String, JsError> {
    for_game!(game, report(evidence, record, language))
}

fn report<F: HubFamily>(evidence: &str, record: &str, language: &str) -> Result<String, JsError> {
    let language = Language::from_tag(language).unwrap_or_default();
    let findings = from_str::<Witness<F>>(evidence)?.check(&Record::from_json(record)?);
    let lines = findings.in_words(language).into_iter();
    let lines: Vec<_> = lines
        .map(|finding| json!({ "holds": finding.verdict.mark(), "text": finding.text }))
        .collect();
    let report = json!({
        "holds": findings.verdict().mark(),
        "text": findings.verdict().in_words(language),
        "secret": findings.proof.map(|(secret, _)| secret.reveal_hex()),
        "findings": lines,
    });
    Ok(report.to_string())
}
