CREATE TABLE drill_memories ( -- how well a player knows each question on the spaced schedule
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, -- whose
    question TEXT NOT NULL, -- with its answer, as in 'soft 18 v 3 long: double' or 'bet at 2: 40'
    box INTEGER NOT NULL, -- 0 is just missed, 5 is mastered
    due_at REAL NOT NULL, -- Unix time
    wrong_answer TEXT, -- the last that they gave, if known
    PRIMARY KEY (player_id, question)
) WITHOUT ROWID;
INSERT INTO drill_memories
SELECT
    player_id,
    section || ' ' || chart_row || ' v ' || up_card
        || CASE WHEN is_long THEN ' long' ELSE '' END || ': ' || chart_play,
    box, due_at, NULL
FROM drill_progress;
DROP TABLE drill_progress;

-- Format 3 named a score after its screen's title.
UPDATE drill_scores SET drill = CASE drill
    WHEN 'Running count' THEN 'running-count'
    WHEN 'True count' THEN 'true-count'
    ELSE replace(drill, 'Deck countdown by ', 'countdown-')
END;
ALTER TABLE drill_scores ADD COLUMN recent TEXT /* the last ten answers: 1 right, 0 wrong */ NOT NULL DEFAULT '';
-- Their order was not kept, so the last ten are taken to be as good as the whole.
UPDATE drill_scores SET recent = substr(
    '0000000000' || substr('1111111111', 1, correct * min(attempts, 10) / attempts),
    -min(attempts, 10)
) WHERE attempts > 0;
