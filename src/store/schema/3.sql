-- Every run that was played, whether it was ranked, lost or left.
CREATE TABLE history (
    lineage TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    ticks INTEGER NOT NULL
) STRICT;

-- A run may have a result and a save, and then counts once.
INSERT INTO history
SELECT lineage, game, max(ticks) FROM (
    SELECT lineage, game,
        CASE WHEN json_valid(replay) THEN CAST(replay ->> 'ticks' AS INTEGER) END AS ticks
    FROM (
        SELECT lineage, game, replay FROM runs
        UNION ALL
        SELECT printf('%016x', run), game, replay FROM saves WHERE steps > 0
    )
)
WHERE ticks >= 0 GROUP BY lineage;

-- The furthest level of each mode whose levels open as they are reached. Only the rules can tell
-- that of an older run, so the program fills it in.
CREATE TABLE reached (
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    level INTEGER NOT NULL,
    PRIMARY KEY (game, mode)
) STRICT;

PRAGMA user_version = 3;
