//! The ranking client behind a company's proxy and certificate authority. The proxy here takes the
//! place of both: it ends each tunnel itself, with a certificate for `SERVER`, and contacts nobody.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    path::Path,
    process::Command,
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use rustls::{
    ServerConfig, ServerConnection, StreamOwned,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use tempfile::TempDir;

use crate::support::{Game, hands, karakuri, outcome};

/// No computer has this name, so only the proxy can answer for it.
const SERVER: &str = "rankings.invalid";

/// Writes the authorities `ours.pem` and `other.pem`, and `server.pem`, which the first has signed.
fn write_certificates(folder: &Path) {
    let signed = format!(
        "-CA ours.pem -CAkey ours.key -addext basicConstraints=CA:FALSE \
         -addext subjectAltName=DNS:{SERVER}"
    );
    for (name, rest) in [("ours", ""), ("other", ""), ("server", &signed)] {
        let words = format!(
            "req -x509 -newkey ed25519 -nodes -subj /CN={name} -keyout {name}.key -out {name}.pem {rest}"
        );
        let (status, _, errors) =
            outcome(Command::new("openssl").args(words.split_whitespace()).current_dir(folder));
        assert_eq!(status, 0, "{errors}");
    }
}

/// Reads a request as far as its blank line. If the connection fails, the error is the text.
fn read_head(stream: impl Read) -> String {
    let mut head = String::new();
    for line in BufReader::new(stream).lines() {
        match line {
            Ok(line) if line.is_empty() => break,
            Ok(line) => head += &(line + "\n"),
            Err(error) => return error.to_string(),
        }
    }
    head
}

/// Returns the proxy's address, and for each connection the request for a tunnel and what came
/// through it.
fn start_proxy(folder: &Path) -> (String, Receiver<[String; 2]>) {
    let certificate = CertificateDer::from_pem_file(folder.join("server.pem")).unwrap();
    let key = PrivateKeyDer::from_pem_file(folder.join("server.key")).unwrap();
    #[expect(deprecated, reason = "the client uses the same provider")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(crypto).with_safe_default_protocol_versions();
    let config = config.unwrap().with_no_client_auth().with_single_cert(vec![certificate], key);
    let config = Arc::new(config.unwrap());
    let (listener, (sender, requests)) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        listener.incoming().flatten().try_for_each(|mut stream| {
            let connect = read_head(&stream);
            stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").ok()?;
            let tunnel = StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), stream);
            sender.send([connect, read_head(tunnel)]).ok()
        })
    });
    (address, requests)
}

#[test]
fn a_run_is_posted_through_the_systems_proxy_only_if_the_system_trusts_the_certificate() {
    let folder = TempDir::new().unwrap();
    write_certificates(folder.path());
    for (authority, is_trusted) in [("ours.pem", true), ("other.pem", false)] {
        let (proxy, requests) = start_proxy(folder.path());
        let mut game = Game::start(|data| {
            let start = ["play", "maze", "--seed", "1", "--player", "Aki", "--headless"];
            let mut command = karakuri(data, &start);
            command.args(["--server", &format!("https://{SERVER}")]);
            command.env("HTTPS_PROXY", format!("http://aki:secret@{proxy}")).env("NO_PROXY", "");
            command.env("SSL_CERT_FILE", folder.path().join(authority)).env_remove("SSL_CERT_DIR");
            command
        });
        hands::result(game.send("key Left;wait 60"));
        let mut heard = std::iter::from_fn(|| requests.recv_timeout(Duration::from_secs(60)).ok());
        // The result screen also asks for the ranking.
        let [connect, inside] = heard.find(|[_, inside]| !inside.starts_with("GET ")).unwrap();
        assert!(connect.starts_with(&format!("CONNECT {SERVER}:443 ")), "{connect}");
        assert!(connect.contains("Basic YWtpOnNlY3JldA=="), "{connect}");
        assert_eq!(inside.starts_with("POST /api/v1/runs "), is_trusted, "{authority}: {inside}");
    }
}
