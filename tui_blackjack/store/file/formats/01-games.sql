CREATE TABLE master_deck (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    suit TEXT NOT NULL,
    rank TEXT NOT NULL,
    value INTEGER NOT NULL -- an ace is 1 here
);
CREATE TABLE game_deck ( -- the shoe of the open game
    position INTEGER PRIMARY KEY, -- 1 is dealt first
    card_id INTEGER NOT NULL REFERENCES master_deck
);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE, -- the name without its letter case
    bank_hundredths INTEGER CHECK (bank_hundredths >= 0), -- NULL until they first sit with chips
    streak INTEGER NOT NULL DEFAULT 0,
    longest_streak INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    started_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    is_open INTEGER NOT NULL DEFAULT 1,
    table_name TEXT NOT NULL,
    description TEXT NOT NULL,
    is_showdown INTEGER NOT NULL,
    rules TEXT NOT NULL, -- JSON
    seed TEXT,
    shuffles INTEGER NOT NULL DEFAULT 0,
    cards_discarded INTEGER NOT NULL DEFAULT 0, -- game_deck up to this position
    cards_dealt INTEGER NOT NULL DEFAULT 0 -- likewise, with the cards on the table
);
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games,
    seat INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE SET NULL,
    bot_name TEXT, -- set for a computer player, who has no player_id
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    ended_at TEXT, -- NULL until it is settled
    dealer_cards TEXT,
    opening TEXT NOT NULL, -- JSON: chips and card counts before the first bet
    events TEXT NOT NULL DEFAULT '', -- one a line
    UNIQUE (game_id, number)
);
CREATE TABLE history ( -- a row for each settled hand
    id INTEGER PRIMARY KEY,
    round_id INTEGER NOT NULL REFERENCES rounds,
    seat INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE CASCADE, -- NULL for a computer player
    cards TEXT NOT NULL,
    total INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    bet_hundredths INTEGER NOT NULL,
    net_hundredths INTEGER NOT NULL,
    insurance_net_hundredths INTEGER NOT NULL, -- on the first hand of the seat
    bank_hundredths INTEGER -- after the round, with riding chips. NULL in showdown
);
CREATE INDEX history_by_player ON history (player_id, round_id);
CREATE TABLE standings ( -- running totals, so that the board never reads all of history
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game_id INTEGER NOT NULL REFERENCES games,
    won INTEGER NOT NULL DEFAULT 0,
    pushed INTEGER NOT NULL DEFAULT 0,
    lost INTEGER NOT NULL DEFAULT 0,
    blackjacks INTEGER NOT NULL DEFAULT 0,
    rebuys INTEGER NOT NULL DEFAULT 0,
    showdown_wins INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    longest_streak INTEGER NOT NULL DEFAULT 0,
    opening_bets_hundredths INTEGER NOT NULL DEFAULT 0,
    net_hundredths INTEGER NOT NULL DEFAULT 0,
    biggest_win_hundredths INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;
CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
