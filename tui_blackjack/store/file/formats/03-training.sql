CREATE TABLE drill_progress ( -- how well a player knows each cell of the strategy chart
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    section TEXT NOT NULL,
    chart_row INTEGER NOT NULL,
    up_card INTEGER NOT NULL,
    is_long INTEGER NOT NULL, -- hands of three or more cards
    chart_play TEXT NOT NULL,
    box INTEGER NOT NULL, -- 0 is just missed, 5 is mastered
    due_at REAL NOT NULL, -- Unix time
    PRIMARY KEY (player_id, section, chart_row, up_card, is_long, chart_play)
) WITHOUT ROWID;
CREATE TABLE drill_scores (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    drill TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    best_seconds REAL,
    PRIMARY KEY (player_id, drill)
) WITHOUT ROWID;
