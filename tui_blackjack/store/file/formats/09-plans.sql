CREATE TABLE plans ( -- a player has one for each table
    id INTEGER PRIMARY KEY, -- in the order saved
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    plan TEXT NOT NULL -- JSON: a table, a ramp in whole chips, index plays, seats and a trip
);
INSERT INTO plans (player_id, plan) SELECT player_id, plan FROM coaching WHERE plan NOT NULL;

ALTER TABLE coaching RENAME TO coaching_with_one_plan;
CREATE TABLE coaching ( -- how a player wants to be coached. Without a row, the defaults hold
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    standard TEXT NOT NULL, -- basic, counter or exact
    wants_review INTEGER NOT NULL -- 0 never, 1 except in a match against people, 2 always
);
INSERT INTO coaching SELECT player_id, standard, wants_review FROM coaching_with_one_plan;
DROP TABLE coaching_with_one_plan;

CREATE TABLE missed_bets ( -- running totals of the bets that left a player's ramp
    player_id INTEGER NOT NULL, -- with game_id, their row of the standings
    game_id INTEGER NOT NULL, -- the game of those bets
    true_count INTEGER NOT NULL, -- when they were placed
    wanted_hundredths INTEGER NOT NULL, -- the ramp's bet, on all spots. 0 for sitting out
    is_over INTEGER NOT NULL, -- 1 for the bets above that
    card INTEGER NOT NULL, -- 1 (ace) to 10. The next two columns are the same for all ten
    times INTEGER NOT NULL, -- how often
    extra_hundredths INTEGER NOT NULL, -- placed less wanted, over all those times
    removed REAL NOT NULL, -- as in bet_shoes, for those extra chips
    PRIMARY KEY (player_id, game_id, true_count, wanted_hundredths, is_over, card),
    FOREIGN KEY (player_id, game_id) REFERENCES standings ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE missed_indices ( -- running totals of the mistakes that went against an index play
    player_id INTEGER NOT NULL, -- with game_id, their row of the standings
    game_id INTEGER NOT NULL, -- the game of those mistakes
    section TEXT NOT NULL, -- as in habits
    chart_row INTEGER NOT NULL, -- as in habits
    up_card INTEGER NOT NULL, -- as in habits
    play TEXT NOT NULL, -- the one that the index is for
    comparison TEXT NOT NULL, -- >= or <=
    count INTEGER NOT NULL, -- the index
    times INTEGER NOT NULL, -- how often
    cost_hundredths INTEGER NOT NULL, -- of all those times together
    PRIMARY KEY (player_id, game_id, section, chart_row, up_card, play, comparison, count),
    FOREIGN KEY (player_id, game_id) REFERENCES standings ON DELETE CASCADE
) WITHOUT ROWID;
