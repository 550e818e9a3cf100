//! The lobby over HTTP, and the page's files.

use axum::extract::{DefaultBodyLimit, Path, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use game_module_contract::{Catalog, GameError};
use hub_wire::{NewTable, Sit, TableInfo};
use include_dir::{Dir, include_dir};

use crate::Config;
use crate::tables::{Tables, change};

const MAX_REQUEST_BYTES: usize = 4096;

static PAGE: Dir = include_dir!("$OUT_DIR/page");

pub fn router(config: Config) -> Router {
    Router::new()
        .route("/", get(Html(include_str!("../../page/index.html"))))
        .route("/page/{*path}", get(file))
        .route("/api/games", get(games))
        .route("/api/tables", get(list).post(open))
        .route("/api/tables/{id}/seats", post(sit))
        .route("/api/tables/{id}/socket", get(socket))
        .route("/api/tables/{id}/reveal", get(reveal))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .with_state(Tables::new(config))
}

struct Refused(GameError);

impl From<GameError> for Refused {
    fn from(error: GameError) -> Self {
        Self(error)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::BAD_REQUEST);
        (status, Json(self.0)).into_response()
    }
}

async fn file(Path(path): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    let file = PAGE.get_file(&path).ok_or(StatusCode::NOT_FOUND)?;
    let kind = if path.ends_with(".wasm") {
        "application/wasm"
    } else {
        "text/javascript"
    };
    Ok(([(CONTENT_TYPE, kind)], file.contents()))
}

async fn games() -> Json<Vec<Catalog>> {
    Json(
        hub_games::MODULES
            .iter()
            .map(|game| game.catalog())
            .collect(),
    )
}

async fn list(tables: State<Tables>) -> Json<Vec<TableInfo>> {
    Json(tables.list())
}

async fn open(
    tables: State<Tables>,
    Json(setup): Json<NewTable>,
) -> Result<Json<TableInfo>, Refused> {
    Ok(Json(tables.open(setup)?))
}

async fn sit(
    tables: State<Tables>,
    id: Path<String>,
    sit: Json<Sit>,
) -> Result<Json<String>, Refused> {
    Ok(Json(change(&tables.get(&id)?, |table| {
        table.sit(&sit.name)
    })?))
}

async fn socket(tables: State<Tables>, id: Path<String>, upgrade: WebSocketUpgrade) -> Response {
    // A browser cannot read a refused upgrade, so a missing table is told on the socket.
    let table = tables.get(&id);
    let upgrade = upgrade
        .max_message_size(MAX_REQUEST_BYTES)
        .max_frame_size(MAX_REQUEST_BYTES);
    upgrade.on_upgrade(|socket| crate::socket::serve(socket, table))
}

async fn reveal(tables: State<Tables>, id: Path<String>) -> Result<impl IntoResponse, Refused> {
    let reveal = tables.get(&id)?.borrow().open()?.reveal()?;
    Ok(([(CONTENT_TYPE, "application/json")], reveal))
}
