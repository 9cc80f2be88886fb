//! The server's routes.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use axum::{
    Extension, Json, Router,
    body::{Bytes, HttpBody},
    extract::{DefaultBodyLimit, FromRequest, Path, Query, Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header},
    middleware::{self, Next},
    response::{Html, IntoResponse, Response},
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::json;
use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};

use super::{
    Limits,
    limits::{Peer, RateLimit, lock},
    page,
};
use crate::{
    play::Catalog,
    rules::{
        GameId,
        run::{ReadError, Rejection, Replay, ReplayError, Scored, TableId},
    },
    store::{Database, Filed, NamedEntry, TABLE_LENGTH, clock},
};

/// A client is charged this many times the duration of a verification, so it gets a tenth of a
/// core.
const WORK_PRICE: u32 = 10;
const CONTENT_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

struct Shared {
    games: Catalog,
    database: Mutex<Database>,
    limits: Limits,
    posts: RateLimit,
    reads: RateLimit,
    verifiers: Arc<Semaphore>,
}

type SharedState = Arc<Shared>;

pub fn router(games: Catalog, database: Database, limits: Limits) -> Router {
    let state = Arc::new(Shared {
        games,
        database: Mutex::new(database),
        limits,
        posts: RateLimit::per_minute(limits.posts_per_minute),
        reads: RateLimit::per_minute(limits.reads_per_minute),
        verifiers: Arc::new(Semaphore::new(limits.verifications_at_once)),
    });
    Router::new()
        .route("/", get(show_page))
        .route("/api/v1/runs", post(take_run))
        .route("/api/v1/runs/{id}", get(give_run))
        .route("/api/v1/rankings/{game}/{mode}", get(give_table))
        .fallback(async || not_found("there is no such page"))
        .layer(DefaultBodyLimit::max(Replay::SIZE_LIMIT))
        .layer(middleware::from_fn_with_state(state.clone(), guard))
        .with_state(state)
}

/// A failure, which is sent as its status and the body `{"error": cause}`.
struct ErrorResponse(StatusCode, String);

impl IntoResponse for ErrorResponse {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}

impl From<ReadError> for ErrorResponse {
    fn from(error: ReadError) -> Self {
        let status = match error {
            ReadError::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ReadError::Newer(_) | ReadError::Malformed(_) => StatusCode::BAD_REQUEST,
        };
        Self(status, error.to_string())
    }
}

impl From<Rejection> for ErrorResponse {
    fn from(rejection: Rejection) -> Self {
        let status = match rejection {
            Rejection::Unplayable(ReplayError::TooLong) => StatusCode::PAYLOAD_TOO_LARGE,
            Rejection::Unplayable(ReplayError::Setup(_)) => StatusCode::BAD_REQUEST,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self(status, rejection.to_string())
    }
}

impl From<rusqlite::Error> for ErrorResponse {
    fn from(error: rusqlite::Error) -> Self {
        eprintln!("karakuri: the database failed: {error}");
        Self(StatusCode::SERVICE_UNAVAILABLE, "the server's database failed".into())
    }
}

fn not_found(cause: impl ToString) -> ErrorResponse {
    ErrorResponse(StatusCode::NOT_FOUND, cause.to_string())
}

/// Keeps rules and SQL off the thread that serves connections.
async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, ErrorResponse> + Send + 'static,
) -> Result<T, ErrorResponse> {
    let failed = |_| ErrorResponse(StatusCode::INTERNAL_SERVER_ERROR, "the server failed".into());
    spawn_blocking(work).await.map_err(failed)?
}

async fn guard(
    State(state): State<SharedState>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let rate = if request.method() == Method::POST { &state.posts } else { &state.reads };
    let mut response = match rate.admit(peer, Instant::now()) {
        Ok(()) => next.run(request).await,
        Err(wait) => {
            let seconds = wait.as_secs() + 1;
            let cause = format!("too many requests; try again in {seconds} s");
            let problem = ErrorResponse(StatusCode::TOO_MANY_REQUESTS, cause);
            ([(header::RETRY_AFTER, seconds)], problem).into_response()
        }
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

async fn read_body(request: Request, limits: Limits) -> Result<Bytes, ErrorResponse> {
    if request.body().size_hint().lower() > Replay::SIZE_LIMIT as u64 {
        return Err(ReadError::TooLarge.into());
    }
    timeout(limits.patience, Bytes::from_request(request, &()))
        .await
        .map_err(|_| ErrorResponse(StatusCode::REQUEST_TIMEOUT, "the body came too slowly".into()))?
        .map_err(|refusal| ErrorResponse(refusal.status(), refusal.body_text()))
}

async fn take_run(
    State(state): State<SharedState>,
    Extension(peer): Extension<Peer>,
    request: Request,
) -> Result<Response, ErrorResponse> {
    let body = read_body(request, state.limits).await?;
    let turn = timeout(state.limits.patience, state.verifiers.clone().acquire_owned())
        .await
        .map_err(|_| ErrorResponse(StatusCode::SERVICE_UNAVAILABLE, "the server is busy".into()))?;
    in_background(move || {
        let started = Instant::now();
        let checked =
            Replay::read(&body, &state.games.ids()).map(|replay| Scored::verified(&replay));
        state.posts.charge(peer, started.elapsed() * WORK_PRICE);
        let run = checked??;
        if let Some(rate) = run.table.game.fastest_rate().filter(|_| run.replay.is_too_fast()) {
            let cause = format!("the run is faster than the limit of {rate} moves a second");
            return Err(ErrorResponse(StatusCode::UNPROCESSABLE_ENTITY, cause));
        }
        if let Some(day) = run.table.daily_date().filter(|&day| day > clock::latest_date()) {
            let cause = format!("the daily puzzle of {day} is not open yet");
            return Err(ErrorResponse(StatusCode::UNPROCESSABLE_ENTITY, cause));
        }
        let filed = lock(&state.database).file_by_content(&run)?;
        drop(turn);
        let status = match filed {
            Filed::Stored(_) => StatusCode::CREATED,
            Filed::Known(_) => StatusCode::OK,
        };
        Ok((status, Json(json!({ "id": filed.id() }))).into_response())
    })
    .await
}

async fn give_run(
    State(state): State<SharedState>,
    Path(id): Path<String>,
) -> Result<Json<Replay>, ErrorResponse> {
    let missing = || not_found("there is no such run");
    let id = id.parse().map_err(|_| missing())?;
    in_background(move || lock(&state.database).replay(id)?.map(Json).ok_or_else(missing)).await
}

#[derive(Deserialize)]
struct TableQuery {
    level: Option<String>,
    rules: Option<u32>,
}

async fn give_table(
    State(state): State<SharedState>,
    Path((game, mode)): Path<(String, String)>,
    Query(TableQuery { level, rules }): Query<TableQuery>,
) -> Result<Json<Vec<NamedEntry>>, ErrorResponse> {
    let names = [&*game, &mode, level.as_deref().unwrap_or_default()];
    let table = TableId::named(names, &state.games.ids()).map_err(not_found)?;
    let table = rules.map_or(table, |version| table.under_rules(version));
    in_background(move || {
        let entries = lock(&state.database).top_players(table, TABLE_LENGTH)?;
        Ok(Json(entries.into_iter().map(|entry| entry.in_table(table)).collect()))
    })
    .await
}

#[derive(Deserialize)]
struct PageQuery {
    lang: Option<String>,
    game: Option<String>,
}

async fn show_page(
    State(state): State<SharedState>,
    Query(PageQuery { lang, game }): Query<PageQuery>,
    headers: HeaderMap,
) -> Result<Html<String>, ErrorResponse> {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let language = page::preferred(lang.as_deref().or(accepted).unwrap_or_default());
    let game =
        game.map(|name| GameId::named(&name, &state.games.ids())).transpose().map_err(not_found)?;
    in_background(move || {
        let tables = page::tables(state.games, &lock(&state.database), game)?;
        Ok(Html(page::render(state.games, &tables, language, game)))
    })
    .await
}
