//! Taking connections. axum's own loop sets no limit on their number or their time.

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

use super::gate::Kind;
use super::{Shared, routes};
use crate::rooms::limits;

/// Serves until it is dropped.
pub async fn listen(mut listener: TcpListener, shared: Shared) {
    let router = routes::router(shared.clone());
    loop {
        // Unlike tokio's, this `accept` waits out errors such as having no files left.
        let (stream, peer) = Listener::accept(&mut listener).await;
        let address = (!shared.behind_proxy).then(|| peer.ip().into());
        let Ok(pass) = shared.gate.admit(Kind::Http, address) else {
            continue;
        };
        let serving = serve(stream, peer, router.clone(), shared.tables.stopping.clone());
        let life = Duration::from_millis(limits::HTTP_CONNECTION_LIFE);
        shared.tables.tasks.spawn(async move {
            let _ = tokio::time::timeout(life, serving).await;
            drop(pass);
        });
    }
}

/// Serves one connection until it closes or becomes a socket.
async fn serve(stream: TcpStream, peer: SocketAddr, router: Router, stopping: CancellationToken) {
    // Or a move could wait 40 ms on the acknowledgement of the one before.
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(Duration::from_millis(limits::PATIENCE))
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
