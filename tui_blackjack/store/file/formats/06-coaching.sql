CREATE TABLE coaching ( -- how a player wants to be coached. Without a row, the defaults hold
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    standard TEXT NOT NULL, -- basic, counter or exact
    wants_review INTEGER NOT NULL, -- 0 if the coach keeps quiet about their mistakes
    plan TEXT -- JSON: a table, a ramp in whole chips, index plays, seats and a trip. NULL with none
);

ALTER TABLE decisions ADD COLUMN system TEXT /* JSON: what the player was held to at the time.
    NULL for basic strategy and the usual count */;
ALTER TABLE standings ADD COLUMN judged_bets INTEGER NOT NULL DEFAULT 0 /* held to a ramp */;
ALTER TABLE standings ADD COLUMN missed_bets INTEGER NOT NULL DEFAULT 0 /* those that left it */;

ALTER TABLE habits RENAME TO worded_habits;
CREATE TABLE habits ( -- running totals of mistakes
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game_id INTEGER NOT NULL REFERENCES games,
    section TEXT NOT NULL, -- hard, soft, pairs or insurance
    chart_row INTEGER NOT NULL, -- the total, or a pair's card. 0 for insurance
    up_card INTEGER NOT NULL, -- an ace is 1, here and in a pair
    played TEXT NOT NULL, -- the command that was given
    wanted TEXT NOT NULL, -- the one that the player's standard called for
    times INTEGER NOT NULL, -- how often
    cost_hundredths INTEGER NOT NULL, -- of all those times together
    PRIMARY KEY (player_id, game_id, section, chart_row, up_card, played, wanted)
) WITHOUT ROWID;
-- Format 2 has '16 against a 10', 'soft 18 against a 9', '8-8 against an ace', 'aces against an 8'
-- and, for insurance, 'against an ace'. CAST reads the number at the start of a text, or gives 0.
INSERT INTO habits SELECT
    player_id,
    game_id,
    CASE
        WHEN situation LIKE 'against %' THEN 'insurance'
        WHEN situation LIKE 'soft %' THEN 'soft'
        WHEN situation LIKE 'aces %' OR situation LIKE '%-%' THEN 'pairs'
        ELSE 'hard'
    END,
    CASE WHEN situation LIKE 'aces %' THEN 1 ELSE CAST(replace(situation, 'soft ', '') AS INTEGER) END,
    CASE WHEN situation LIKE '% ace' THEN 1 ELSE CAST(substr(situation, -2) AS INTEGER) END,
    played,
    best,
    times,
    cost_hundredths
FROM worded_habits;
DROP TABLE worded_habits;

CREATE TABLE bet_shoes ( -- how the shoes that a player bet on differed from a full one
    player_id INTEGER NOT NULL, -- with game_id, their row of the standings
    game_id INTEGER NOT NULL, -- the game of those bets
    card INTEGER NOT NULL, -- 1 (ace) to 10
    removed REAL NOT NULL, -- summed over opening bets: hundredths bet, times cards of this value out
    PRIMARY KEY (player_id, game_id, card),
    FOREIGN KEY (player_id, game_id) REFERENCES standings ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE removal_edges ( -- worked out once for each set of rules, when the board needs them
    rules TEXT NOT NULL, -- as in games
    card INTEGER NOT NULL, -- 1 (ace) to 10
    house_edge REAL NOT NULL, -- of a full shoe less one such card
    PRIMARY KEY (rules, card)
) WITHOUT ROWID;

CREATE TABLE casino_tests ( -- each finished casino test
    id INTEGER PRIMARY KEY, -- in the order taken
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL, -- the local date, as 2026-12-25
    table_name TEXT NOT NULL, -- where it was taken
    plays_right INTEGER NOT NULL, -- of the next
    plays INTEGER NOT NULL, -- decisions that no index play bears on
    index_plays_right INTEGER NOT NULL, -- of the next
    index_plays INTEGER NOT NULL, -- decisions that one does
    counts_right INTEGER NOT NULL, -- of the next
    counts INTEGER NOT NULL, -- times that the count was asked
    bets_right INTEGER NOT NULL, -- of the next
    bets INTEGER NOT NULL, -- bets placed
    cost_hundredths INTEGER NOT NULL -- of all the errors
);
