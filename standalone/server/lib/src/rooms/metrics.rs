//! The metrics for an operator. Each is a total for the server, and none names a room or a person.

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use tokio::net::TcpListener;

pub struct Metrics {
    pub rooms: Gauge,
    pub sockets: Gauge,
    pub relayed_sockets: Gauge,
    pub moves: Counter,
    pub sent_bytes: Counter,
    pub stored_bytes: Counter,
    pub database_bytes: Gauge,
    pub max_database_bytes: Gauge,
    pub write_seconds: Histogram,
    pub failed_writes: Counter,
    pub turned_away: Counter,
    pub thoughts: Counter,
    pub busy_levels: Counter,
    pub late_thoughts: Counter,
    registry: Registry,
}

impl Default for Metrics {
    fn default() -> Self {
        fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
            let metric = M::default();
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("dominoes");
        let all = &mut registry;
        let write_seconds = Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        all.register(
            "write_seconds",
            "How long a room waited for a write",
            write_seconds.clone(),
        );
        Self {
            rooms: add(all, "rooms", "Rooms in memory"),
            sockets: add(all, "sockets", "Open sockets"),
            relayed_sockets: add(
                all,
                "relayed_sockets",
                "Other servers' sockets at this one's rooms",
            ),
            moves: add(all, "moves", "Moves stored"),
            sent_bytes: add(all, "sent_bytes", "Text sent on sockets"),
            stored_bytes: add(all, "stored_bytes", "Text written for rooms"),
            database_bytes: add(all, "database_bytes", "What the rooms take in the database"),
            max_database_bytes: add(
                all,
                "max_database_bytes",
                "The size from which new tables are refused",
            ),
            write_seconds,
            failed_writes: add(all, "failed_writes", "Writes that failed"),
            turned_away: add(
                all,
                "turned_away",
                "Rooms, matches and connections refused because the server was full",
            ),
            thoughts: add(all, "bot_thoughts", "Moves that bots worked out"),
            busy_levels: add(
                all,
                "bot_level_busy",
                "Times that a table was told that a bot's level is busy",
            ),
            late_thoughts: add(
                all,
                "bot_thoughts_late",
                "Bots' moves that were not ready on time",
            ),
            registry,
        }
    }
}

/// Serves `/metrics` until the future is dropped.
pub async fn serve(listener: Option<TcpListener>, metrics: Arc<Metrics>) {
    let page = async move || {
        let mut text = String::new();
        encode(&mut text, &metrics.registry).expect("a string takes any text");
        let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
        ([(header::CONTENT_TYPE, kind)], text)
    };
    if let Some(listener) = listener
        && let Err(error) = axum::serve(listener, Router::new().route("/metrics", get(page))).await
    {
        tracing::error!("the metrics are no longer served: {error}");
    }
    std::future::pending().await
}
