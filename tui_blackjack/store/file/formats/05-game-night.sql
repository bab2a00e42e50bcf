ALTER TABLE games ADD COLUMN match_rounds INTEGER /* NULL unless it is a match. In showdown, wins */;
ALTER TABLE games ADD COLUMN tour_stop INTEGER /* from 1, if the match is a stop of the tour */;
ALTER TABLE games ADD COLUMN shoe_day TEXT /* the date, if the match is a day's shoe */;
ALTER TABLE games ADD COLUMN begun_on_the_day INTEGER /* only then does a day's shoe score */;
ALTER TABLE games ADD COLUMN deck_aside TEXT /* its shoe, while an open game is set aside */;
CREATE INDEX open_games ON games (id) WHERE is_open;

ALTER TABLE seats ADD COLUMN character TEXT /* set for a computer player with a style */;
ALTER TABLE history ADD COLUMN arrival INTEGER /* seats.seat, where it differs from seat here */;

ALTER TABLE standings ADD COLUMN match_score INTEGER /* hundredths or wins; NULL until it ends */;
ALTER TABLE standings ADD COLUMN match_won INTEGER NOT NULL DEFAULT 0 /* never in a solo match */;

CREATE TABLE winnings ( -- a row for each round that a person played with their own chips
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, -- who played it
    round_id INTEGER NOT NULL REFERENCES rounds, -- the round
    total_hundredths INTEGER NOT NULL, -- the net of all such rounds, up to and with this one
    PRIMARY KEY (player_id, round_id)
) WITHOUT ROWID;
INSERT INTO winnings
SELECT player_id, round_id,
    sum(sum(net_hundredths + insurance_net_hundredths))
    OVER (PARTITION BY player_id ORDER BY round_id)
FROM history WHERE player_id NOT NULL AND bank_hundredths NOT NULL
GROUP BY player_id, round_id;
