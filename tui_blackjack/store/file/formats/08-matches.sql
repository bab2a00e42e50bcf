ALTER TABLE games ADD COLUMN last_taken_up INTEGER NOT NULL DEFAULT 0 /* orders the open games */;
UPDATE games SET last_taken_up = id WHERE is_open;
ALTER TABLE games ADD COLUMN is_friendly INTEGER NOT NULL DEFAULT 0 /* of a match */;
ALTER TABLE games ADD COLUMN evening INTEGER /* for a rematch, the id of the first match */;
ALTER TABLE games ADD COLUMN is_helped INTEGER NOT NULL DEFAULT 0 /* a match's decision in hand */;
CREATE INDEX rematches ON games (evening) WHERE evening NOT NULL;

-- Whether a day's shoe is scored is now settled by its first card, and not by opening it.
UPDATE games SET begun_on_the_day = NULL WHERE shoe_day NOT NULL AND NOT EXISTS (
    SELECT 1 FROM rounds WHERE game_id = games.id AND instr(events, 'card_dealt')
);

ALTER TABLE decisions ADD COLUMN is_helped INTEGER NOT NULL DEFAULT 0 /* by a tip, chart or coach */;
ALTER TABLE history ADD COLUMN spot INTEGER NOT NULL DEFAULT 0 /* of the seat, from 0 */;
ALTER TABLE standings ADD COLUMN went_broke INTEGER NOT NULL DEFAULT 0 /* in a match. Earlier
    formats leave it 0, so that their stars are kept */;

ALTER TABLE seats ADD COLUMN left_with INTEGER /* the score of one who left a friendly match */;
ALTER TABLE seats ADD COLUMN final_score INTEGER /* of each who sat at the end of a match */;
UPDATE seats SET final_score = CASE
    WHEN bot_name IS NULL THEN (
        SELECT match_score FROM standings
        WHERE standings.game_id = seats.game_id AND standings.player_id = seats.player_id
    ) ELSE (
        SELECT bank_hundredths FROM rounds CROSS JOIN history
        ON round_id = rounds.id AND history.player_id IS NULL AND history.seat = seats.seat
        WHERE rounds.game_id = seats.game_id ORDER BY number DESC LIMIT 1
    ) END
WHERE game_id IN (SELECT game_id FROM standings WHERE match_score NOT NULL);

ALTER TABLE players ADD COLUMN best_bank_hundredths INTEGER /* after any round with own chips */;
ALTER TABLE players ADD COLUMN beaten_best_hundredths INTEGER /* what it was a round earlier */;
ALTER TABLE players ADD COLUMN rounds_since_rebuy INTEGER NOT NULL DEFAULT 0 /* with own chips */;
CREATE TEMPORARY TABLE own_totals (player_id INTEGER PRIMARY KEY, best INTEGER, since_broke INTEGER);
INSERT INTO own_totals SELECT player_id, max(bank), sum(round_id > coalesce(last_broke, 0)) FROM (
    SELECT player_id, round_id, bank_hundredths AS bank,
        max(CASE WHEN bank_hundredths < 100 * json_extract(rules, '$.min_bet') THEN round_id END)
        OVER (PARTITION BY player_id) AS last_broke
    FROM history JOIN rounds ON rounds.id = round_id JOIN games ON games.id = game_id
    WHERE player_id NOT NULL AND bank_hundredths NOT NULL AND match_rounds IS NULL AND hand = 0
) GROUP BY player_id;
UPDATE players SET (best_bank_hundredths, rounds_since_rebuy) = (
    SELECT best, since_broke FROM own_totals WHERE player_id = players.id
) WHERE id IN (SELECT player_id FROM own_totals);
DROP TABLE own_totals;
