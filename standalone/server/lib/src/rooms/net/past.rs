//! The routes for a table's past matches.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use dominoes_protocol::{ErrorCode, PastMatch, PastMatches, Problem, Standings};
use serde::Deserialize;
use tokio::task::spawn_blocking;

use super::caller::Caller;
use super::refused::Refused;
use super::state::Shared;
use crate::games::result_of_record;
use crate::rooms::standings::standings;
use crate::rooms::store::{MatchRow, RoomStore};
use crate::rooms::task::RoomOverview;
use crate::rooms::{limits, problem};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    before: Option<u32>,
}

pub async fn reveal(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path((code, number)): Path<(String, String)>,
) -> Result<impl IntoResponse, Refused> {
    let not_a_number = |_| ErrorCode::BadRequest.because("a match is named by its number, from 1");
    let number: u32 = number.parse().map_err(not_a_number)?;
    let code = shared.visit(address, &code).await?;
    let found = shared.services.store.reveal(&code, number).await;
    let found = found.inspect_err(|error| {
        tracing::error!("match {number} of room {code} cannot be read: {error}");
    });
    let not_over = ErrorCode::WrongPhase.because("no match of that number has ended here");
    let json = found.map_err(|_| problem::not_served())?.ok_or(not_over)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json))
}

pub async fn matches(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path(code): Path<String>,
    page: Result<Query<Page>, QueryRejection>,
) -> Result<Json<PastMatches>, Refused> {
    let page =
        page.map_err(|_| ErrorCode::BadRequest.because("the query is `before`, a match's number"))?;
    let code = shared.visit(address, &code).await?;
    let past = read(
        &shared,
        &code,
        page.before.unwrap_or(u32::MAX),
        limits::HISTORY as u32,
    )
    .await?;
    Ok(Json(PastMatches { past }))
}

pub async fn table_standings(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path(code): Path<String>,
) -> Result<Json<Standings>, Refused> {
    let code = shared.visit(address, &code).await?;
    let RoomOverview {
        room,
        names_before_ids,
        ..
    } = shared.registry.overview(&code).await?;
    let past = read(&shared, &code, u32::MAX, u32::MAX).await?;
    let results = past.iter().rev().map(|past| &past.result);
    Ok(Json(standings(
        results,
        &Vec::from_iter(room.people()),
        &names_before_ids,
    )))
}

/// Up to `limit` matches, newest first. One that is damaged is reported and left out.
async fn read(
    shared: &Shared,
    code: &str,
    before: u32,
    limit: u32,
) -> Result<Vec<PastMatch>, Problem> {
    let store = &shared.services.store;
    let mut rows = store.results(code, before, limit).await.map_err(|error| {
        tracing::error!("the matches of room {code} cannot be read: {error}");
        problem::not_served()
    })?;
    for row in &mut rows {
        if let Some(reveal) = row.reveal.take() {
            row.result = migrate_result(store, code, row.number, reveal).await;
        }
    }
    let code = code.to_owned();
    let parse = move |row: MatchRow| {
        let past = row.result.and_then(|json| serde_json::from_str(&json).ok());
        if past.is_none() {
            tracing::error!("match {} of room {code} cannot be read", row.number);
        }
        past
    };
    let parsed = spawn_blocking(|| rows.into_iter().filter_map(parse).collect());
    parsed.await.map_err(|_| problem::not_served())
}

/// The first release stored a match with no result. This works it out and stores it, so that the
/// match is replayed only once. It gives nothing for a damaged record.
async fn migrate_result(
    store: &RoomStore,
    code: &str,
    number: u32,
    reveal: String,
) -> Option<String> {
    let replayed = spawn_blocking(move || result_of_record(number, &reveal)).await;
    let result = replayed.unwrap_or_default()?;
    if let Err(error) = store.add_result(code, number, &result).await {
        tracing::warn!("the result of match {number} of room {code} was not stored: {error}");
    }
    Some(result)
}
