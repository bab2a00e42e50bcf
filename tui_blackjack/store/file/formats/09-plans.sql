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
