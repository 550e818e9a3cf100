//! The HTTP routes.

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use dominoes_protocol::any::{NewRoom, RoomInfo};
use dominoes_protocol::{ErrorCode, Join, Problem, SeatAnswer, SeatQuestion, Ticket, Transfer};
use serde_json::{Value, json};

use super::caller::{Body, Caller};
use super::limiter::ConnectionKind;
use super::refused::Refused;
use super::state::Shared;
use super::{invitation, past, socket};
use crate::rooms::game::TableRules;
use crate::rooms::limits;
use crate::rooms::room::{Newcomer, RoomState};
use crate::rooms::secrets::{TokenHash, normalize_code};
use crate::rooms::task::EntryMethod;

/// A socket clears this many bytes each time that it looks for a message. A longer one takes more reads.
const READ_BUFFER_BYTES: usize = 256;

type Created = Result<(StatusCode, Json<Ticket>), Refused>;

pub fn router(shared: Shared) -> Router {
    let site = shared.site.router();
    Router::new()
        .route("/healthz", get(health))
        .route("/api/rooms", post(open))
        .route("/api/rooms/{code}", get(info))
        .route("/api/rooms/{code}/join", post(join))
        .route("/api/rooms/{code}/transfer", post(transfer))
        .route("/api/rooms/{code}/seat", post(seat))
        .route("/api/rooms/{code}/standings", get(past::table_standings))
        .route("/api/rooms/{code}/matches", get(past::matches))
        .route("/api/rooms/{code}/matches/{number}", get(past::reveal))
        .route("/api/rooms/{code}/socket", get(upgrade))
        .fallback(async || (StatusCode::NOT_FOUND, "There is nothing at this address.\n"))
        .layer(map_response(as_data))
        .route("/t/{code}", get(invitation::page))
        .with_state(shared)
        .merge(site)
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
    shared.services.health.check().await?;
    Ok(Json(json!({ "status": "ok" })))
}

async fn open(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Body(new_room): Body<NewRoom>,
) -> Created {
    let password = new_room.password.as_deref();
    shared.check_password(address, password).await?;
    let games = &shared.services.games;
    let game = games.requested(new_room.game.as_deref(), new_room.style.as_deref())?;
    let rules = TableRules::requested(game, new_room.style, new_room.seats, new_room.options)?;
    let mut room = RoomState::new(rules);
    room.change_settings(new_room.table)?;
    shared.limiter.count_new_room(address)?;
    let opener = Newcomer {
        name: new_room.name,
        animal: new_room.animal,
        ..Newcomer::default()
    };
    let ticket = shared.registry.open(room, opener).await?;
    Ok((StatusCode::CREATED, Json(ticket)))
}

async fn info(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path(code): Path<String>,
) -> Result<Json<RoomInfo>, Refused> {
    let code = shared.visit(address, &code).await?;
    Ok(Json(shared.registry.info(&code).await?))
}

/// Without the token, every code has the same answer. So a wrong one need not count as a guess, and a
/// browser can ask about tables that may be gone.
async fn seat(
    State(shared): State<Shared>,
    _: Caller,
    Path(code): Path<String>,
    Body(question): Body<SeatQuestion>,
) -> Json<SeatAnswer> {
    let token = TokenHash::of(&question.token);
    let overview = shared.registry.overview(&normalize_code(&code)).await;
    let playing = overview.is_ok_and(|overview| overview.players_tokens.contains(&token));
    Json(SeatAnswer { playing })
}

async fn join(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path(code): Path<String>,
    Body(join): Body<Join>,
) -> Created {
    let code = shared.visit(address, &code).await?;
    let newcomer = Newcomer {
        name: join.name,
        animal: join.animal,
        watch: join.watch,
        queue: join.queue,
        former_token: join.former_token.as_deref().map(TokenHash::of),
    };
    let ticket = enter(&shared, code, EntryMethod::Join(newcomer)).await?;
    Ok((StatusCode::CREATED, Json(ticket)))
}

/// The token is drawn here, so that only its hash goes to a room on another server.
async fn enter(shared: &Shared, code: String, method: EntryMethod) -> Result<Ticket, Problem> {
    let token = shared.services.new_token();
    shared
        .registry
        .enter(&code, method, TokenHash::of(&token))
        .await?;
    Ok(Ticket {
        code,
        token,
        recovery_key: None,
    })
}

async fn transfer(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path(code): Path<String>,
    Body(transfer): Body<Transfer>,
) -> Created {
    let code = shared.visit(address, &code).await?;
    let typed = TokenHash::of(&normalize_code(&transfer.code));
    match enter(&shared, code.clone(), EntryMethod::Code(typed.clone())).await {
        Ok(ticket) => Ok((StatusCode::CREATED, Json(ticket))),
        Err(refusal) if refusal.code == ErrorCode::BadTransfer => Err(shared
            .guesses
            .count_wrong(address, (code, typed), refusal)
            .await
            .into()),
        Err(problem) => Err(problem.into()),
    }
}

/// The code is looked up only after the hello: a browser cannot read why an upgrade was refused.
async fn upgrade(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refused> {
    let permit = shared
        .limiter
        .admit(ConnectionKind::Socket, Some(address))?;
    let task = shared.services.tasks.token();
    // The default buffers of 128 KiB would be most of the server's memory.
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        socket::serve(socket, shared, permit, address, code).await;
        drop(task);
    }))
}
