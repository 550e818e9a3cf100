//! The server's HTTP routes. They are relative to the page, so a proxy may add a path.

use dominoes_protocol::{
    ErrorCode, Join, PastMatch, PastMatches, SeatAnswer, SeatQuestion, Standings, Ticket, Transfer,
};
use gloo_net::http::Request;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::RoomError;
use super::messages::{NewRoom, Reveal, RoomInfo, ServerMessage};
use crate::browser;

const ROOMS: &str = "api/rooms";

pub async fn open(room: &NewRoom) -> Result<Ticket, RoomError> {
    call(ROOMS, json(room)).await
}

pub async fn room_info(code: &str) -> Result<RoomInfo, RoomError> {
    call(&format!("{ROOMS}/{code}"), None).await
}

pub async fn join(code: &str, join: &Join) -> Result<Ticket, RoomError> {
    call(&format!("{ROOMS}/{code}/join"), json(join)).await
}

pub async fn transfer(code: &str, transfer: &Transfer) -> Result<Ticket, RoomError> {
    call(&format!("{ROOMS}/{code}/transfer"), json(transfer)).await
}

/// Asks whether the ticket has a seat in a match in progress. The server does not count this
/// request as a wrong guess if the room is gone.
pub async fn is_playing(ticket: &Ticket) -> Result<bool, RoomError> {
    let code = &ticket.code;
    let token = ticket.token.clone();
    let question = json(&SeatQuestion { token });
    let answer: SeatAnswer = call(&format!("{ROOMS}/{code}/seat"), question).await?;
    Ok(answer.playing)
}

pub async fn standings(code: &str) -> Result<Standings, RoomError> {
    call(&format!("{ROOMS}/{code}/standings"), None).await
}

pub async fn matches_before(code: &str, number: u32) -> Result<Vec<PastMatch>, RoomError> {
    let page: PastMatches = call(&format!("{ROOMS}/{code}/matches?before={number}"), None).await?;
    Ok(page.past)
}

pub async fn ended_match(code: &str, number: u32) -> Result<(Reveal, PastMatch), RoomError> {
    let reveal = call(&format!("{ROOMS}/{code}/matches/{number}"), None).await?;
    let page = matches_before(code, number.saturating_add(1)).await?;
    let past = page.into_iter().find(|past| past.result.number == number);
    Ok((
        reveal,
        past.ok_or(RoomError::Refused(ErrorCode::WrongPhase))?,
    ))
}

pub fn socket_url(code: &str) -> String {
    browser::address(&format!("{ROOMS}/{code}/socket")).replacen("http", "ws", 1)
}

pub fn json(body: &impl Serialize) -> Option<String> {
    let json = serde_json::to_string(body);
    json.inspect_err(|error| browser::log_warning(error)).ok()
}

async fn call<T: DeserializeOwned>(path: &str, body: Option<String>) -> Result<T, RoomError> {
    let reply = fetch(path, body).await.or(Err(RoomError::Unreachable))?;
    serde_json::from_str(&reply).map_err(|_| match serde_json::from_str(&reply) {
        Ok(ServerMessage::Error(problem)) => RoomError::Refused(problem.code),
        _ => {
            browser::look_for_new_release();
            RoomError::NoRooms
        }
    })
}

async fn fetch(path: &str, body: Option<String>) -> Result<String, gloo_net::Error> {
    let request = match body {
        Some(body) => Request::post(path)
            .header("content-type", "application/json")
            .body(body),
        None => Request::get(path).build(),
    };
    request?.send().await?.text().await
}
