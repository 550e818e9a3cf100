//! The HTTP routes.

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use dominoes_protocol::{ErrorCode, Join, NewRoom, Problem, RoomInfo, ServerMessage, Ticket};
use serde_json::{Value, json};

use super::caller::{Body, Caller};
use super::gate::Kind;
use super::{Shared, socket};
use crate::rooms::limits;
use crate::rooms::problem;
use crate::rooms::room::rules_for;
use crate::rooms::text::tidy_code;
use crate::site;

type Created = Result<(StatusCode, Json<Ticket>), Refused>;

pub fn router(shared: Shared) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/api/rooms", post(open))
        .route("/api/rooms/{code}", get(info))
        .route("/api/rooms/{code}/join", post(join))
        .route("/api/rooms/{code}/matches/{number}", get(reveal))
        .route("/api/rooms/{code}/socket", get(upgrade))
        .fallback(async || (StatusCode::NOT_FOUND, "There is nothing at this address.\n"))
        .layer(map_response(as_data))
        .with_state(shared)
        .merge(site::router())
}

/// Names are in these replies, so no browser may take one for a page, and no cache may keep one.
async fn as_data(response: Response) -> impl IntoResponse {
    let policy = "default-src 'none'; frame-ancestors 'none'";
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, response)
}

async fn health(State(shared): State<Shared>) -> Result<Json<Value>, Refused> {
    let checked = shared.tables.store.check().await;
    checked.map_err(|_| problem::not_stored())?;
    Ok(Json(json!({ "status": "ok" })))
}

async fn open(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Body(new_room): Body<NewRoom>,
) -> Created {
    let rules = rules_for(new_room.style, new_room.seats, new_room.options)?;
    shared.gate.count_new_room(address)?;
    let ticket = shared.tables.open(rules, &new_room.name).await?;
    Ok((StatusCode::CREATED, Json(ticket)))
}

async fn info(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path(code): Path<String>,
) -> Result<Json<RoomInfo>, Refused> {
    let table = shared.gate.screen(address, shared.tables.find(&code))?;
    Ok(Json(table.info().await?))
}

async fn join(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path(code): Path<String>,
    Body(join): Body<Join>,
) -> Created {
    let table = shared.gate.screen(address, shared.tables.find(&code))?;
    Ok((StatusCode::CREATED, Json(table.join(join).await?)))
}

async fn reveal(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path((code, number)): Path<(String, u32)>,
) -> Result<impl IntoResponse, Refused> {
    shared.gate.screen(address, shared.tables.find(&code))?;
    let code = tidy_code(&code);
    let found = shared.tables.store.reveal(code.clone(), number).await;
    let found = found.inspect_err(|error| {
        tracing::error!("match {number} of room {code} cannot be read: {error}");
    });
    let not_over = ErrorCode::WrongPhase.because("no match of that number has ended here");
    let json = found.map_err(|_| problem::not_served())?.ok_or(not_over)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json))
}

/// The code is looked up only after the hello: a browser cannot read why an upgrade was refused.
async fn upgrade(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refused> {
    let pass = shared.gate.admit(Kind::Socket, Some(address))?;
    let task = shared.tables.tasks.token();
    // The default buffers of 128 KiB would be most of the server's memory.
    let upgrade = upgrade
        .read_buffer_size(limits::MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        socket::serve(socket, shared, address, code).await;
        drop((pass, task));
    }))
}

/// A refusal as an HTTP reply.
pub struct Refused(Problem);

impl From<Problem> for Refused {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        use ErrorCode::*;

        let status = match self.0.code {
            BadRequest | BadName | Other(_) => StatusCode::BAD_REQUEST,
            BadToken | BadOrigin | NotHost | NotSeated => StatusCode::FORBIDDEN,
            RoomNotFound => StatusCode::NOT_FOUND,
            Replaced | RoomFull | SeatTaken | SeatsOpen | WrongPhase | StaleVersion => {
                StatusCode::CONFLICT
            }
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            RateLimited | TooManyGuesses => StatusCode::TOO_MANY_REQUESTS,
            ServerFull | ShuttingDown | StorageFailed => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(ServerMessage::Error(self.0))).into_response()
    }
}
