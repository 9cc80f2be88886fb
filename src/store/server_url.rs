//! The address of a ranking server, as people type and paste it.

use std::{fmt, str::FromStr};

use ureq::http::Uri;
use url::{Position, Url};

use crate::rules::notation;

/// An http or https address. It is written with no query and no final slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerUrl(String);

impl FromStr for ServerUrl {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = notation::plain(typed);
        let scheme = if typed.contains("://") { "" } else { "http://" };
        let address = format!("{scheme}{}", typed.trim());
        // An address copied from the ranking page may end in `?lang=ja`.
        let without_query = match Url::parse(&address) {
            Ok(url) => Some(url[..Position::AfterPath].to_owned()),
            Err(_) => with_unusual_host(&address),
        };
        without_query
            .filter(|url| url.starts_with("http://") || url.starts_with("https://"))
            .map(|url| Self(url.trim_end_matches('/').to_owned()))
            .ok_or_else(|| "must be an http or https address, such as http://127.0.0.1:7410".into())
    }
}

/// Accepts hosts that the client takes but a browser does not, as `[fe80::1%eth0]` or `room.1`.
fn with_unusual_host(address: &str) -> Option<String> {
    let uri: Uri = address.parse().ok()?;
    let (authority, host) = (uri.authority()?, uri.host().filter(|host| !host.is_empty())?);
    let has_bad_port = uri.port_u16().is_none() && !authority.as_str().ends_with(host);
    (!has_bad_port).then_some(format!("{}://{authority}{}", uri.scheme()?, uri.path()))
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_paste_them() {
        let read = |typed: &str| typed.parse::<ServerUrl>().ok().map(|url| url.to_string());
        for (typed, address) in [
            (" HTTPS://club.example/go/?lang=ja", "https://club.example/go"),
            ("[::1]:7410/", "http://[::1]:7410"),
            ("localhost:7410#top", "http://localhost:7410"),
            ("ｈｔｔｐ：／／１２７．０．０．１：７４１０", "http://127.0.0.1:7410"),
            ("my_pc", "http://my_pc"),
            ("HTTP://[fe80::1%eth0]:7410/?lang=ja", "http://[fe80::1%eth0]:7410"),
            ("[fe80::1%25eth0]/go/#top", "http://[fe80::1%25eth0]/go"),
            ("room.1:7410", "http://room.1:7410"),
            ("999.1.1.1", "http://999.1.1.1"),
            ("xn--a.example", "http://xn--a.example"),
        ] {
            assert_eq!(read(typed).as_deref(), Some(address));
        }
        for typed in
            ["", "ftp://a", "http://", "a b", "a:port", "a:99999", "room.1:x", "ftp://a.1", ":1"]
        {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
