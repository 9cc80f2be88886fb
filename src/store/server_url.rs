//! The address of a ranking server, as people type and paste it.

use std::{fmt, str::FromStr};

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
        match Url::parse(&format!("{scheme}{}", typed.trim())) {
            // An address copied from the ranking page may end in `?lang=ja`.
            Ok(url) if matches!(url.scheme(), "http" | "https") => {
                Ok(Self(url[..Position::AfterPath].trim_end_matches('/').to_owned()))
            }
            _ => Err("must be an http or https address, such as http://127.0.0.1:7410".into()),
        }
    }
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
        ] {
            assert_eq!(read(typed).as_deref(), Some(address));
        }
        for typed in ["", "ftp://a", "http://", "a b", "a:port", "a:99999"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
