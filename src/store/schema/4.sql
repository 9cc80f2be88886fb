-- The version of the rules with which a run's ranking began. Results under changed rules cannot be
-- compared with earlier ones, so it is part of a ranking's name. Every earlier run has version 1.
ALTER TABLE runs ADD COLUMN rules INTEGER NOT NULL DEFAULT 1;
-- 0 for none, then bronze, silver and gold. It is NULL until the game has judged the run, which a
-- server never does.
ALTER TABLE runs ADD COLUMN medal INTEGER;

DROP INDEX runs_by_rank;
CREATE INDEX runs_by_rank ON runs (game, mode, level, rules, assisted, major, minor);
CREATE INDEX runs_by_date ON runs (game, mode, level, rules, assisted, recorded_at);
CREATE INDEX runs_by_medal ON runs (game, mode, level, rules, assisted, medal);

-- These two tables hold nothing that `runs` does not, so they are made again from it.
DROP TRIGGER keep_bests;
DROP TABLE bests;
DROP TABLE rankings;

CREATE TABLE rankings (
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    level TEXT NOT NULL,
    rules INTEGER NOT NULL,
    last_run INTEGER NOT NULL,
    PRIMARY KEY (game, mode, level, rules)
) STRICT;

INSERT INTO rankings SELECT game, mode, level, rules, max(id) FROM runs GROUP BY 1, 2, 3, 4;

CREATE TRIGGER keep_rankings AFTER INSERT ON runs BEGIN
    INSERT INTO rankings VALUES (new.game, new.mode, new.level, new.rules, new.id)
    ON CONFLICT DO UPDATE SET last_run = max(last_run, excluded.last_run);
END;

CREATE TABLE bests (
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    level TEXT NOT NULL,
    rules INTEGER NOT NULL,
    player TEXT NOT NULL,
    major INTEGER NOT NULL,
    minor INTEGER NOT NULL,
    run INTEGER NOT NULL,
    PRIMARY KEY (game, mode, level, rules, player)
) STRICT;
CREATE INDEX bests_by_rank ON bests (game, mode, level, rules, major, minor, run);

INSERT OR IGNORE INTO bests
SELECT game, mode, level, rules, player, major, minor, id FROM runs WHERE NOT assisted
ORDER BY major, minor, id;

CREATE TRIGGER keep_bests AFTER INSERT ON runs WHEN NOT new.assisted BEGIN
    DELETE FROM bests
    WHERE (game, mode, level, rules, player) = (new.game, new.mode, new.level, new.rules, new.player)
    AND (major, minor, run) > (new.major, new.minor, new.id);
    INSERT INTO bests
    SELECT new.game, new.mode, new.level, new.rules, new.player, new.major, new.minor, new.id
    WHERE NOT EXISTS (
        SELECT * FROM bests
        WHERE (game, mode, level, rules, player) = (new.game, new.mode, new.level, new.rules, new.player)
    );
END;

ALTER TABLE outbox RENAME TO former_outbox;

CREATE TABLE outbox (
    ticket INTEGER PRIMARY KEY AUTOINCREMENT,
    run INTEGER NOT NULL,
    -- The only server that it may go to. Earlier versions did not note it, so the game fills it in.
    server TEXT,
    -- The run as it was then. Its row in `runs` may move on, under another name or server.
    replay TEXT NOT NULL,
    -- Whether it is held back until the player has been asked for a name.
    awaits_name INTEGER NOT NULL DEFAULT 0,
    UNIQUE (run, server)
) STRICT;

INSERT INTO outbox (ticket, run, replay)
SELECT ticket, run, replay FROM former_outbox JOIN runs ON id = run;
DROP TABLE former_outbox;

-- The daily puzzles for which the player has seen help.
CREATE TABLE helped (
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    level TEXT NOT NULL,
    PRIMARY KEY (game, mode, level)
) STRICT;

INSERT OR IGNORE INTO helped
SELECT * FROM (
    SELECT game, mode, level FROM runs WHERE assisted
    UNION ALL
    SELECT game, replay ->> 'mode', replay ->> 'level' FROM (
        SELECT game, CASE WHEN json_valid(replay) THEN replay END AS replay FROM saves
        WHERE id IN (SELECT save FROM save_steps WHERE step LIKE '%"assist"]')
    )
)
WHERE level LIKE 'daily-%';

PRAGMA user_version = 4;
