ALTER TABLE games ADD COLUMN rebuy INTEGER /* a person's, in chips, if it is not the rules' bank */;
ALTER TABLE standings ADD COLUMN low_round INTEGER /* the round that first left them low in a room */;
ALTER TABLE players ADD COLUMN face INTEGER /* NULL until they sit down or choose one */;
UPDATE players SET face = (SELECT count(*) FROM players AS earlier WHERE earlier.id < players.id) % 10;

-- A climb is a player's rounds with their own chips since their last rebuy.
ALTER TABLE players ADD COLUMN peak_hundredths INTEGER /* the most in this climb, its start too */;
ALTER TABLE players RENAME COLUMN beaten_best_hundredths TO beaten_peak_hundredths;
ALTER TABLE players ADD COLUMN earlier_peak_hundredths INTEGER /* the most in earlier climbs */;
CREATE TEMPORARY TABLE peaks (
    player_id INTEGER PRIMARY KEY, best INTEGER, peak INTEGER, earlier_peak INTEGER
);
INSERT INTO peaks SELECT
    player_id,
    max(bank),
    max(CASE WHEN rounds_back <= rounds_since_rebuy THEN max(bank, bank - net) END),
    max(CASE WHEN rounds_back > rounds_since_rebuy THEN max(bank, bank - net) END)
FROM (
    SELECT player_id, max(bank_hundredths) AS bank,
        sum(net_hundredths + insurance_net_hundredths) AS net,
        row_number() OVER (PARTITION BY player_id ORDER BY round_id DESC) AS rounds_back
    FROM history CROSS JOIN rounds ON rounds.id = round_id CROSS JOIN games ON games.id = game_id
    WHERE player_id NOT NULL AND bank_hundredths NOT NULL AND match_rounds IS NULL
    GROUP BY player_id, round_id
) JOIN players ON id = player_id GROUP BY player_id;
-- Until now, the best bank also counted the one that a round began with.
UPDATE players SET
    (best_bank_hundredths, peak_hundredths, beaten_peak_hundredths, earlier_peak_hundredths) = (
        SELECT best, peak, peak, earlier_peak FROM peaks WHERE player_id = players.id
    );
DROP TABLE peaks;

CREATE TABLE feats ( -- those of one round. Those of a whole match follow from the standings
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    feat TEXT NOT NULL, -- its key
    round_id INTEGER NOT NULL REFERENCES rounds, -- the first that earned it
    PRIMARY KEY (player_id, feat)
) WITHOUT ROWID;
CREATE TABLE feat_search ( -- one row, until the hands from an older format have been looked through
    last_hand INTEGER NOT NULL -- the last history.id among them
);
INSERT INTO feat_search SELECT id FROM history ORDER BY id DESC LIMIT 1;
