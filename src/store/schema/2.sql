-- Every unfinished run has a save, and its steps are rows that are only ever appended.
INSERT INTO unreadable_saves SELECT * FROM saves;
ALTER TABLE saves RENAME TO former_saves;

CREATE TABLE saves (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    run INTEGER NOT NULL,
    -- Rises with each write to any save. It orders them, and shows another copy's changes.
    turn INTEGER NOT NULL,
    game TEXT NOT NULL,
    -- The replay, with its actions left out.
    replay TEXT NOT NULL,
    steps INTEGER NOT NULL DEFAULT 0,
    progress TEXT,
    -- Whether the player has been told that it cannot be continued.
    is_reported INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE save_steps (
    save INTEGER NOT NULL,
    -- The step's place in its run, counted from 0.
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    UNIQUE (save, number)
) STRICT;

INSERT INTO saves (run, turn, game, replay, is_reported)
SELECT run, rowid, game, replay, replay NOT IN (SELECT replay FROM former_saves)
FROM unreadable_saves ORDER BY rowid;

-- A save that is not a replay of version 1 stays exactly as it is.
CREATE TEMP TABLE readable AS SELECT id FROM saves
WHERE CASE WHEN json_valid(replay)
    THEN replay ->> 'version' = 1 AND json_type(replay, '$.actions') = 'array' END;
INSERT INTO save_steps
SELECT saves.id, actions.key, json_quote(actions.value)
FROM readable JOIN saves USING (id), json_each(saves.replay, '$.actions') AS actions;
UPDATE saves
SET steps = json_array_length(replay, '$.actions'), replay = json_set(replay, '$.actions', json_array())
WHERE id IN readable;

DROP TABLE readable;
DROP TABLE former_saves;
DROP TABLE unreadable_saves;

-- Each name's best ranked run in each table, so that a shared table is read straight off an index.
CREATE TABLE bests (
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    level TEXT NOT NULL,
    player TEXT NOT NULL,
    major INTEGER NOT NULL,
    minor INTEGER NOT NULL,
    run INTEGER NOT NULL,
    PRIMARY KEY (game, mode, level, player)
) STRICT;
CREATE INDEX bests_by_rank ON bests (game, mode, level, major, minor, run);

INSERT OR IGNORE INTO bests
SELECT game, mode, level, player, major, minor, id FROM runs WHERE NOT assisted
ORDER BY major, minor, id;

CREATE TRIGGER keep_bests AFTER INSERT ON runs WHEN NOT new.assisted BEGIN
    DELETE FROM bests
    WHERE (game, mode, level, player) = (new.game, new.mode, new.level, new.player)
    AND (major, minor, run) > (new.major, new.minor, new.id);
    INSERT INTO bests SELECT new.game, new.mode, new.level, new.player, new.major, new.minor, new.id
    WHERE NOT EXISTS (
        SELECT * FROM bests
        WHERE (game, mode, level, player) = (new.game, new.mode, new.level, new.player)
    );
END;

PRAGMA user_version = 2;
