//! The checks on every request to the API: who sent it, and its body.

use std::net::SocketAddr;

use axum::body::to_bytes;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use dominoes_engine::from_json;
use dominoes_protocol::{ErrorCode, Problem};
use serde::de::DeserializeOwned;

use super::address::Address;
use super::refused::Refused;
use super::state::Shared;
use crate::rooms::limits;

/// A caller that is within its rate limit, and is not a page of another site.
pub struct Caller(pub Address);

impl FromRequestParts<Shared> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(request: &mut Parts, shared: &Shared) -> Result<Self, Refused> {
        let headers = &request.headers;
        check_origin(headers, shared.proxies.host(headers))?;
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.expect("the listener gives every request its peer");
        let address = shared.proxies.client(headers, peer.0);
        shared.limiter.count_request(address)?;
        Ok(Self(address))
    }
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
        let world = &shared.services.world;
        let bytes = tokio::select! {
            bytes = to_bytes(request.into_body(), limits::MESSAGE_BYTES) => bytes,
            () = world.sleep_until(world.now() + limits::IO_TIMEOUT) => {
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
