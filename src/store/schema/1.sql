CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Recordings of one run share a lineage; the digest tells copies apart from news.
    lineage TEXT NOT NULL,
    digest TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    level TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    -- The smaller pair is the better result.
    major INTEGER NOT NULL,
    minor INTEGER NOT NULL,
    player TEXT NOT NULL,
    result TEXT NOT NULL,
    recorded_at INTEGER NOT NULL DEFAULT (unixepoch()),
    replay TEXT NOT NULL
) STRICT;
CREATE INDEX runs_by_rank ON runs (game, mode, level, assisted, major, minor);
CREATE INDEX runs_by_lineage ON runs (lineage);

-- Spares a scan of every run to list the tables.
CREATE TABLE rankings (
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    level TEXT NOT NULL,
    last_run INTEGER NOT NULL,
    PRIMARY KEY (game, mode, level)
) STRICT;

CREATE TABLE saves (
    game TEXT PRIMARY KEY,
    run INTEGER NOT NULL,
    replay TEXT NOT NULL
) STRICT;

CREATE TABLE unreadable_saves (game TEXT NOT NULL, run INTEGER NOT NULL, replay TEXT NOT NULL) STRICT;

CREATE TABLE outbox (
    ticket INTEGER PRIMARY KEY AUTOINCREMENT,
    run INTEGER NOT NULL UNIQUE
) STRICT;

PRAGMA user_version = 1;
