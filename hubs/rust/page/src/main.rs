//! The page: the lobby at `/`, and a table at `/?ID`.

mod lobby;
mod table;

use dioxus::prelude::*;
use game_module_contract::GameError;
use gloo_net::http::Request;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn main() {
    dioxus_web::launch::launch_cfg(app, dioxus_web::Config::new());
}

fn app() -> Element {
    let query = location().search().unwrap_or_default();
    rsx! {
        h1 { a { href: "/", "Games" } }
        if let Some(id) = query.strip_prefix('?') {
            table::Table { id: id.to_owned() }
        } else {
            lobby::Lobby {}
        }
    }
}

fn location() -> web_sys::Location {
    web_sys::window().expect("a page has a window").location()
}

async fn get<T: DeserializeOwned>(path: &str) -> Result<T, String> {
    fetch_json(Request::get(path).build()).await
}

async fn post<T: DeserializeOwned>(path: &str, body: &impl Serialize) -> Result<T, String> {
    fetch_json(Request::post(path).json(body)).await
}

/// Sends a request, and returns its JSON reply or a message that says why there is none.
async fn fetch_json<T: DeserializeOwned>(
    request: Result<Request, gloo_net::Error>,
) -> Result<T, String> {
    let fetched = async {
        let reply = request?.send().await?;
        Ok(if reply.ok() {
            Ok(reply.json().await?)
        } else {
            Err(reply.json::<GameError>().await?.message)
        })
    };
    fetched
        .await
        .unwrap_or_else(|error: gloo_net::Error| Err(error.to_string()))
}
