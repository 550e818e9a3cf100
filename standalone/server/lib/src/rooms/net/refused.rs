//! A refusal as an HTTP reply.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use dominoes_protocol::any::ServerMessage;
use dominoes_protocol::{ErrorCode, Problem};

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
            BadToken | BadTransfer | BadPassword | ChatClosed | BadOrigin | NotHost | NotMember
            | NoMemberConnected | NotSeated => StatusCode::FORBIDDEN,
            RoomNotFound => StatusCode::NOT_FOUND,
            NameTaken | QueueFirst | Replaced | RoomFull | SeatTaken | SeatsOpen | WrongPhase
            | StaleVersion => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            RateLimited | TooManyGuesses => StatusCode::TOO_MANY_REQUESTS,
            ServerFull | LevelBusy | ShuttingDown | StorageFailed => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        };
        (status, Json(ServerMessage::Error(self.0))).into_response()
    }
}
