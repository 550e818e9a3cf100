//! One viewer's socket, which is sent that viewer's view and nothing else of the match.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use game_module_contract::GameError;
use hub_wire::{Frame, Request};
use tokio::time::timeout;

use crate::tables::{SharedTable, change};

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);

/// Serves a socket until it closes.
pub async fn serve(mut socket: WebSocket, table: Result<SharedTable, GameError>) {
    let Ok(Some(hello)) = timeout(HELLO_TIMEOUT, receive(&mut socket)).await else {
        return;
    };
    let (player, table) = match table.and_then(|table| Ok((authenticate(&table, hello?)?, table))) {
        Ok(authenticated) => authenticated,
        Err(error) => {
            // The socket closes next, whether or not the error reaches it.
            let _ = send(&mut socket, Frame::Error(error)).await;
            return;
        }
    };
    let mut changes = table.subscribe();
    changes.mark_changed();
    loop {
        let frame = tokio::select! {
            _ = changes.changed() => {
                let update = changes.borrow_and_update().update_for(player.as_deref());
                update.map_or_else(Frame::Error, Frame::Update)
            }
            request = receive(&mut socket) => {
                let Some(request) = request else { return };
                match request.and_then(|request| act(&table, player.as_deref(), request)) {
                    Ok(()) => continue,
                    Err(error) => Frame::Error(error),
                }
            }
        };
        if send(&mut socket, frame).await.is_err() {
            return;
        }
    }
}

/// Returns the player whose token is in the hello, or `None` for a spectator.
fn authenticate(table: &SharedTable, request: Request) -> Result<Option<String>, GameError> {
    let Request::Hello { token } = request else {
        return Err(GameError::new(400, "BAD_REQUEST", "`hello` comes first"));
    };
    token.map(|token| table.borrow().player(&token)).transpose()
}

fn act(table: &SharedTable, player: Option<&str>, request: Request) -> Result<(), GameError> {
    let (Some(player), Request::Act { version, action }) = (player, request) else {
        return Err(GameError::new(
            400,
            "BAD_REQUEST",
            "only a seated player sends anything more, and only `act`",
        ));
    };
    change(table, |table| {
        table.act(player, version, &action.to_string())
    })
}

/// Returns the next request, or `None` once the socket has closed.
async fn receive(socket: &mut WebSocket) -> Option<Result<Request, GameError>> {
    loop {
        if let Message::Text(text) = socket.recv().await?.ok()? {
            let unreadable = |cause| GameError::new(400, "BAD_REQUEST", cause);
            return Some(serde_json::from_str(&text).map_err(unreadable));
        }
    }
}

async fn send(socket: &mut WebSocket, frame: Frame) -> Result<(), axum::Error> {
    let text = serde_json::to_string(&frame).expect("a frame is JSON");
    socket.send(text.into()).await
}
