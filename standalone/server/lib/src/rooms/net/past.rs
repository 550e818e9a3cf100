//! The routes for a table's past matches.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use dominoes_protocol::{ErrorCode, PastMatch, PastMatches, Problem, Standings};
use serde::Deserialize;

use super::caller::Caller;
use super::refused::Refused;
use super::state::Shared;
use crate::rooms::standings::standings;
use crate::rooms::table::Overview;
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
    let Overview {
        room, namesakes, ..
    } = shared.registry.overview(&code).await?;
    let past = read(&shared, &code, u32::MAX, u32::MAX).await?;
    let results = past.iter().rev().map(|past| &past.result);
    Ok(Json(standings(
        results,
        &Vec::from_iter(room.people()),
        &namesakes,
    )))
}

/// Newest first. One that is damaged is reported, and costs no other.
async fn read(
    shared: &Shared,
    code: &str,
    before: u32,
    most: u32,
) -> Result<Vec<PastMatch>, Problem> {
    let found = shared.services.store.results(code, before, most).await;
    let found = found
        .inspect_err(|error| tracing::error!("the matches of room {code} cannot be read: {error}"));
    let found = found.map_err(|_| problem::not_served())?;
    let code = code.to_owned();
    let read = move || {
        let readable = found.iter().filter_map(|ended| {
            let past = match (&ended.result, &ended.reveal) {
                (Some(result), _) => serde_json::from_str(result).ok(),
                (None, reveal) => {
                    crate::games::past_match_of_schema_1(ended.number, reveal.as_ref()?)
                }
            };
            if past.is_none() {
                tracing::error!("match {} of room {code} cannot be read", ended.number);
            }
            past
        });
        readable.collect()
    };
    tokio::task::spawn_blocking(read)
        .await
        .map_err(|_| problem::not_served())
}
