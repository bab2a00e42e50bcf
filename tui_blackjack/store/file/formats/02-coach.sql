ALTER TABLE games ADD COLUMN house_edge REAL;
ALTER TABLE standings ADD COLUMN decisions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN mistakes INTEGER NOT NULL DEFAULT 0;
CREATE TABLE decisions ( -- each play that a person chose
    round_id INTEGER NOT NULL REFERENCES rounds,
    step INTEGER NOT NULL, -- how many of the round's events came before it
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    played TEXT NOT NULL,
    best TEXT, -- this and the next two are NULL until the coach has worked them out
    cost_hundredths INTEGER,
    is_mistake INTEGER,
    PRIMARY KEY (round_id, step)
) WITHOUT ROWID;
CREATE INDEX ungraded_decisions ON decisions (round_id, step) WHERE best IS NULL;
CREATE TABLE habits ( -- running totals of mistakes
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game_id INTEGER NOT NULL REFERENCES games,
    situation TEXT NOT NULL,
    played TEXT NOT NULL,
    best TEXT NOT NULL,
    times INTEGER NOT NULL,
    cost_hundredths INTEGER NOT NULL,
    PRIMARY KEY (player_id, game_id, situation, played, best)
) WITHOUT ROWID;
