//! Accepts connections, within limits, until it is told to stop.

use std::{collections::HashMap, io, net::SocketAddr, sync::Arc, time::Duration};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    runtime::{self, Runtime},
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{Limits, limits::Peer, routes};
use crate::{play::Catalog, store::Database};

/// How long requests under way get to finish at shutdown.
const GRACE: Duration = Duration::from_secs(2);
const HEAD_LIMIT: usize = 32 << 10;

pub struct Server {
    listener: TcpListener,
    runtime: Runtime,
}

impl Server {
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(Self { listener: runtime.block_on(TcpListener::bind(address))?, runtime })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Returns a future that ends at Ctrl+C or SIGTERM. Both are caught from this call on.
    pub fn interruption(&self) -> io::Result<impl Future<Output = ()> + use<>> {
        let _inside = self.runtime.enter();
        #[cfg(unix)]
        let (mut one, mut other) = {
            use tokio::signal::unix::{SignalKind, signal};
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
        };
        #[cfg(windows)]
        let (mut one, mut other) =
            (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
        Ok(async move {
            tokio::select! {
                _ = one.recv() => {}
                _ = other.recv() => {}
            }
        })
    }

    pub fn serve(
        self,
        games: Catalog,
        database: Database,
        limits: Limits,
        stop: impl Future<Output = ()>,
    ) {
        let router = routes::router(games, database, limits);
        self.runtime.block_on(async {
            let mut connections = JoinSet::new();
            tokio::select! {
                () = accept(self.listener, &router, limits, &mut connections) => {}
                () = stop => {}
            }
            let _ =
                timeout(GRACE, async { while connections.join_next().await.is_some() {} }).await;
        });
    }
}

async fn accept(listener: TcpListener, router: &Router, limits: Limits, open: &mut JoinSet<()>) {
    // Each connection holds a clone of its client's token, so the count needs no bookkeeping.
    let mut tokens: HashMap<Peer, Arc<()>> = HashMap::new();
    loop {
        while open.try_join_next().is_some() {}
        if open.len() >= limits.connections {
            open.join_next().await;
        }
        let Ok((stream, address)) = listener.accept().await else {
            // The likely cause is a lack of file descriptors, which passes.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let peer = Peer::from(address.ip());
        tokens.retain(|_, token| Arc::strong_count(token) > 1);
        let token = tokens.entry(peer).or_default();
        if Arc::strong_count(token) <= limits.connections_per_client {
            let (token, router) = (token.clone(), router.clone().layer(Extension(peer)));
            open.spawn(async move {
                // Head, body and answer get one `patience` each; then even a slow reader is cut
                // off.
                let _ = timeout(limits.patience * 3, converse(stream, router, limits)).await;
                drop(token);
            });
        }
    }
}

async fn converse(mut stream: TcpStream, router: Router, limits: Limits) {
    let served = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.patience)
        .max_buf_size(HEAD_LIMIT)
        .keep_alive(false)
        .half_close(true)
        .serve_connection(TokioIo::new(&mut stream), TowerToHyperService::new(router))
        .await;
    if served.is_ok() {
        let _ = timeout(GRACE, discard_rest(&stream)).await;
    }
}

/// Reads and drops what remains, since closing with it unread would reset the connection and lose
/// the answer.
async fn discard_rest(stream: &TcpStream) -> io::Result<()> {
    let mut scrap = vec![0; 16 << 10];
    loop {
        stream.readable().await?;
        match stream.try_read(&mut scrap) {
            Ok(0) => return Ok(()),
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
            _ => tokio::task::yield_now().await,
        }
    }
}
