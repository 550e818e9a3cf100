//! What is checked of every request to the API: where it comes from, and its body.

use std::net::{IpAddr, SocketAddr};

use axum::body::to_bytes;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use dominoes_engine::from_json;
use dominoes_protocol::{ErrorCode, Problem};
use serde::de::DeserializeOwned;

use super::Shared;
use super::gate::Address;
use super::routes::Refused;
use crate::rooms::limits;

/// A caller that is within its rate, and is not a page of another site.
pub struct Caller(pub Address);

impl FromRequestParts<Shared> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(request: &mut Parts, shared: &Shared) -> Result<Self, Refused> {
        let headers = &request.headers;
        let forwarded = |name| last_value(headers, name).filter(|_| shared.behind_proxy);
        check_origin(headers, host(headers, shared.behind_proxy))?;
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer
            .expect("the listener gives every request its peer")
            .ip();
        let client = forwarded("x-forwarded-for").and_then(read_address);
        let address = client.unwrap_or(peer).into();
        shared.gate.count_request(address)?;
        Ok(Self(address))
    }
}

/// Some proxies add the port.
fn read_address(text: &str) -> Option<IpAddr> {
    let with_port = text.parse().ok().map(|it: SocketAddr| it.ip());
    with_port.or_else(|| text.trim_matches(['[', ']']).parse().ok())
}

fn host(headers: &HeaderMap, behind_proxy: bool) -> Option<&str> {
    let forwarded = last_value(headers, "x-forwarded-host").filter(|_| behind_proxy);
    forwarded.or(last_value(headers, "host"))
}

/// This server's scheme and host, as the caller knows them.
pub fn own_address(headers: &HeaderMap, behind_proxy: bool) -> String {
    let is_plain = !behind_proxy || last_value(headers, "x-forwarded-proto") == Some("http");
    let scheme = if is_plain { "http" } else { "https" };
    format!(
        "{scheme}://{}",
        host(headers, behind_proxy).unwrap_or_default()
    )
}

/// A proxy adds to the end of a list; what comes before is the client's to invent.
fn last_value<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let list = headers.get_all(name).iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next().map(str::trim)
}

/// A browser names the page that is calling. Other programs name none, and have no user to trick.
fn check_origin(headers: &HeaderMap, host: Option<&str>) -> Result<(), Problem> {
    let Some(origin) = headers.get(header::ORIGIN) else {
        return Ok(());
    };
    let page = origin.to_str().ok().and_then(|text| text.split_once("://"));
    // A browser leaves out its scheme's usual port, and a proxy may not.
    let is_own = |scheme, page: &str, host: &str| {
        let usual_port = if scheme == "https" { ":443" } else { ":80" };
        page.eq_ignore_ascii_case(host.strip_suffix(usual_port).unwrap_or(host))
    };
    match page.zip(host) {
        Some(((scheme, page), host)) if is_own(scheme, page, host) => Ok(()),
        _ => Err(ErrorCode::BadOrigin.because("the Origin header does not match the Host")),
    }
}

/// A JSON body that came within the limits of size and time.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Shared> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, shared: &Shared) -> Result<Self, Refused> {
        let world = &shared.tables.world;
        let bytes = tokio::select! {
            bytes = to_bytes(request.into_body(), limits::MESSAGE_BYTES) => bytes,
            () = world.sleep_until(world.now() + limits::PATIENCE) => {
                return Err(ErrorCode::BadRequest.because("the body did not arrive in time").into());
            }
        };
        Ok(Self(read_json(&bytes.map_err(|_| too_large())?)?))
    }
}

pub fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    let unreadable =
        |cause: &str| ErrorCode::BadRequest.because(format!("it cannot be read: {cause}"));
    let text = str::from_utf8(bytes).map_err(|_| unreadable("it is not UTF-8"))?;
    from_json(text).map_err(|cause| unreadable(&cause.to_string()))
}

pub fn too_large() -> Problem {
    let limit = limits::MESSAGE_BYTES;
    ErrorCode::TooLarge.because(format!(
        "it is cut short, or over the limit of {limit} bytes"
    ))
}
