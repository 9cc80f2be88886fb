//! Chooses the proxy, if any, through which a ranking server is reached.

use std::net::IpAddr;

use base64::{Engine, prelude::BASE64_STANDARD};
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use ureq::{Proxy, http::Uri};

use crate::store::ServerUrl;

/// Returns the proxy that `settings` give for the server. A server on this computer or on the local
/// network is always reached directly, since a proxy outside that network could not find it.
pub fn proxy_for(server: &ServerUrl, settings: &Matcher) -> Option<Proxy> {
    let server: Uri = server.to_string().parse().ok()?;
    if is_local(server.host()?) {
        return None;
    }
    let chosen = settings.intercept(&server)?;
    let address = chosen.uri();
    let mut proxy = Proxy::builder(address.scheme_str()?.try_into().ok()?).host(address.host()?);
    if let Some(port) = address.port_u16() {
        proxy = proxy.port(port);
    }
    if let Some((user, password)) = credentials(&chosen) {
        proxy = proxy.username(&user).password(&password);
    }
    proxy.build().ok()
}

fn is_local(host: &str) -> bool {
    // An IPv6 address is in brackets, and may end in the name of a network interface.
    let address = host.trim_matches(['[', ']']).split('%').next().unwrap_or_default();
    match address.parse() {
        Ok(IpAddr::V4(ip)) => {
            ip.is_loopback() || ip.is_unspecified() || ip.is_private() || ip.is_link_local()
        }
        Ok(IpAddr::V6(ip)) => {
            ip.is_loopback()
                || ip.is_unspecified()
                || ip.is_unique_local()
                || ip.is_unicast_link_local()
        }
        Err(_) => {
            host.rsplit_once('.').is_none_or(|(_, ending)| ["local", "localhost"].contains(&ending))
        }
    }
}

/// Returns the user and the password. For an HTTP proxy the matcher has made a header of them.
fn credentials(proxy: &Intercept) -> Option<(String, String)> {
    let owned = |(user, password): (&str, &str)| (user.to_owned(), password.to_owned());
    let Some(header) = proxy.basic_auth() else { return proxy.raw_auth().map(owned) };
    let pair = BASE64_STANDARD.decode(header.as_bytes().strip_prefix(b"Basic ")?).ok()?;
    str::from_utf8(&pair).ok()?.split_once(':').map(owned)
}

#[cfg(test)]
mod tests {
    use ureq::ProxyProtocol;

    use super::*;

    #[test]
    fn only_a_server_beyond_the_local_network_is_reached_through_the_proxy() {
        let settings = Matcher::builder().all("proxy.example:3128").no("club.example").build();
        let is_proxied = |server: &str| proxy_for(&server.parse().unwrap(), &settings).is_some();
        for server in ["https://games.example", "203.0.113.9:7410", "[2001:db8::1]"] {
            assert!(is_proxied(server), "{server}");
        }
        let local = "127.0.0.1:7410 localhost 0.0.0.0 [::1] 192.168.1.5 10.0.0.2 [fd00::2] \
            [fe80::1%eth0] my_pc aki.local https://scores.club.example";
        for server in local.split(' ') {
            assert!(!is_proxied(server), "{server}");
        }
    }

    #[test]
    fn each_scheme_has_its_own_proxy_and_credentials() {
        let settings = Matcher::builder()
            .http("socks5h://aki:p%40ss@socks.example")
            .https("http://yuki:a%3Ab%2F@proxy.example:3128")
            .build();
        for (server, protocol, port, user, password) in [
            ("http://games.example", ProxyProtocol::Socks5h, 1080, "aki", "p@ss"),
            ("https://games.example", ProxyProtocol::Http, 3128, "yuki", "a:b/"),
        ] {
            let proxy = proxy_for(&server.parse().unwrap(), &settings).unwrap();
            assert_eq!((proxy.protocol(), proxy.port()), (protocol, port));
            assert_eq!((proxy.username(), proxy.password()), (Some(user), Some(password)));
        }
    }
}
