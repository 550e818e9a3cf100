//! What an operator can watch. Each is a total for the server, and none names a room or a person.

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
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("dominoes");
        let all = &mut registry;
        let seconds = Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        Self {
            rooms: add(all, "rooms", "Rooms in memory", Gauge::default()),
            sockets: add(all, "sockets", "Open sockets", Gauge::default()),
            relayed_sockets: add(
                all,
                "relayed_sockets",
                "Other servers' sockets at this one's rooms",
                Gauge::default(),
            ),
            moves: add(all, "moves", "Moves stored", Counter::default()),
            sent_bytes: add(
                all,
                "sent_bytes",
                "Text sent on sockets",
                Counter::default(),
            ),
            stored_bytes: add(
                all,
                "stored_bytes",
                "Text written for rooms",
                Counter::default(),
            ),
            database_bytes: add(
                all,
                "database_bytes",
                "What the rooms take in the database",
                Gauge::default(),
            ),
            max_database_bytes: add(
                all,
                "max_database_bytes",
                "The size from which new tables are refused",
                Gauge::default(),
            ),
            write_seconds: add(
                all,
                "write_seconds",
                "How long a room waited for a write",
                seconds,
            ),
            failed_writes: add(
                all,
                "failed_writes",
                "Writes that failed",
                Counter::default(),
            ),
            turned_away: add(
                all,
                "turned_away",
                "Rooms, matches and connections refused because the server was full",
                Counter::default(),
            ),
            thoughts: add(
                all,
                "bot_thoughts",
                "Moves that bots worked out",
                Counter::default(),
            ),
            busy_levels: add(
                all,
                "bot_level_busy",
                "Times that a table was told that a bot's level is busy",
                Counter::default(),
            ),
            late_thoughts: add(
                all,
                "bot_thoughts_late",
                "Those that were not ready by the beat",
                Counter::default(),
            ),
            registry,
        }
    }
}

/// Serves `/metrics` until it is dropped.
pub async fn serve(listener: Option<TcpListener>, metrics: Arc<Metrics>) {
    let page = async move || {
        let mut text = String::new();
        let _ = encode(&mut text, &metrics.registry);
        let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
        ([(header::CONTENT_TYPE, kind)], text)
    };
    if let Some(listener) = listener {
        let _ = axum::serve(listener, Router::new().route("/metrics", get(page))).await;
    }
    std::future::pending().await
}
