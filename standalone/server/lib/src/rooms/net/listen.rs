//! Accepting connections. axum's own loop sets no limit on their number or on how long they last.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;

use super::limiter::ConnectionKind;
use super::routes;
use super::state::Shared;
use crate::rooms::limits;

#[derive(Clone, Copy)]
struct Timeouts {
    /// How long a connection may wait for the head of its next request.
    idle: Duration,
    lifetime: Duration,
}

const FOR_CLIENTS: Timeouts = Timeouts {
    idle: Duration::from_millis(limits::IO_TIMEOUT),
    lifetime: Duration::from_millis(limits::HTTP_CONNECTION_LIFETIME),
};

/// If the server closes a connection just as a proxy reuses it, a player gets a 502. So the proxy must
/// be the one to close it. Most keep an idle connection for a minute or two, and Google's for ten.
const FOR_PROXIES: Timeouts = Timeouts {
    idle: Duration::from_secs(620),
    lifetime: Duration::MAX,
};

/// Serves until the future is dropped.
pub async fn listen(mut listener: TcpListener, shared: Shared) {
    let router = routes::router(shared.clone());
    let is_proxied = shared.proxies.are_used();
    let timeouts = if is_proxied { FOR_PROXIES } else { FOR_CLIENTS };
    loop {
        // Unlike tokio's, this `accept` waits out errors such as having no files left.
        let (stream, peer) = Listener::accept(&mut listener).await;
        let address = (!is_proxied).then(|| peer.ip().into());
        let Ok(permit) = shared.limiter.admit(ConnectionKind::Http, address) else {
            continue;
        };
        let serving = serve(
            stream,
            peer,
            router.clone(),
            timeouts.idle,
            shared.services.stopping.clone(),
        );
        shared.services.tasks.spawn(async move {
            let _ = tokio::time::timeout(timeouts.lifetime, serving).await;
            drop(permit);
        });
    }
}

/// Serves one connection until it closes or becomes a socket. Its errors are the client's, and are
/// not logged.
async fn serve(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    idle_timeout: Duration,
    stopping: CancellationToken,
) {
    // Otherwise a move could wait 40 ms for the acknowledgement of the one before.
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(idle_timeout)
        .max_header_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    let ended = stopping.run_until_cancelled(connection.as_mut()).await;
    if ended.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
