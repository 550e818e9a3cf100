//! The holder's end of a call. To its table it is one more route or socket.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::Said;
use super::letter::{Answer, Letter, Question};
use crate::rooms::table::{Connection, SocketId};
use crate::rooms::tables::Tables;

pub(super) async fn answer(
    tables: Arc<Tables>,
    id: SocketId,
    code: String,
    question: Question,
    mut heard: mpsc::Receiver<Said>,
    reply: impl Fn(Letter),
) {
    let answer = match question {
        Question::Info => Box::pin(tables.overview(&code))
            .await
            .map(|info| Answer::Info(Box::new(info))),
        Question::Enter(way, token) => Box::pin(tables.enter(&code, way, token))
            .await
            .map(|()| Answer::Entered),
        Question::Connect(hello) => match Box::pin(tables.connect(&code, hello)).await {
            Ok(Connection {
                uplink,
                mut outgoing,
            }) => {
                reply(Letter::Answer(id, Answer::Connected));
                tables.metrics.relayed_sockets.inc();
                loop {
                    tokio::select! {
                        biased;
                        message = outgoing.recv() => match message {
                            Some(message) => reply(Letter::Send(id, message)),
                            None => break,
                        },
                        message = heard.recv() => match message {
                            Some((message, code)) => uplink.pass_on(message, code).await,
                            None => break,
                        },
                    }
                }
                tables.metrics.relayed_sockets.dec();
                reply(Letter::Closed(id));
                return uplink.hang_up().await;
            }
            Err(problem) => Err(problem),
        },
    };
    reply(Letter::Answer(id, answer.unwrap_or_else(Answer::Refused)));
}
