//! The server's HTTP routes. They are relative to the page, so a proxy may add a path.

use dominoes_module::Reveal;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Headers, RequestInit, Response};

use super::protocol::{Join, NewRoom, RoomInfo, ServerMessage, Ticket};
use super::trouble::Trouble;
use crate::browser;

const ROOMS: &str = "api/rooms";

pub async fn open(room: &NewRoom) -> Result<Ticket, Trouble> {
    call(ROOMS, json(room)).await
}

pub async fn look(code: &str) -> Result<RoomInfo, Trouble> {
    call(&format!("{ROOMS}/{code}"), None).await
}

pub async fn join(code: &str, join: &Join) -> Result<Ticket, Trouble> {
    call(&format!("{ROOMS}/{code}/join"), json(join)).await
}

pub async fn ended_match(code: &str, number: u32) -> Result<Reveal, Trouble> {
    call(&format!("{ROOMS}/{code}/matches/{number}"), None).await
}

pub fn socket_url(code: &str) -> Result<String, JsValue> {
    let page = browser::window().location().href()?;
    let url = web_sys::Url::new_with_base(&format!("{ROOMS}/{code}/socket"), &page)?;
    Ok(url.href().replacen("http", "ws", 1))
}

pub fn json(body: &impl Serialize) -> Option<String> {
    serde_json::to_string(body).ok()
}

async fn call<T: DeserializeOwned>(path: &str, body: Option<String>) -> Result<T, Trouble> {
    let reply = fetch(path, body).await.map_err(|_| Trouble::Unreachable)?;
    serde_json::from_str(&reply).map_err(|_| match serde_json::from_str(&reply) {
        Ok(ServerMessage::Error(problem)) => Trouble::Refused(problem.code),
        _ => Trouble::NoRooms,
    })
}

async fn fetch(path: &str, body: Option<String>) -> Result<String, JsValue> {
    let request = RequestInit::new();
    if let Some(body) = body {
        let headers = Headers::new()?;
        headers.set("content-type", "application/json")?;
        request.set_method("POST");
        request.set_headers(&headers);
        request.set_body(&body.into());
    }
    let response = JsFuture::from(browser::window().fetch_with_str_and_init(path, &request));
    let text = JsFuture::from(response.await?.unchecked_into::<Response>().text()?).await?;
    Ok(text.as_string().unwrap_or_default())
}
