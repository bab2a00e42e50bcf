ALTER TABLE games ADD COLUMN kind TEXT /* own, match, friendly, tour or daily */ NOT NULL DEFAULT 'own';
ALTER TABLE games ADD COLUMN has_open_seats INTEGER NOT NULL DEFAULT 1 /* to join and leave */;
ALTER TABLE games ADD COLUMN has_rebuys INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN tops_up INTEGER NOT NULL DEFAULT 0 /* a seat, to the minimum bet */;
UPDATE games SET
    kind = CASE
        WHEN tour_stop NOT NULL THEN 'tour'
        WHEN shoe_day NOT NULL THEN 'daily'
        WHEN is_friendly THEN 'friendly'
        ELSE 'match'
    END,
    has_open_seats = is_friendly,
    has_rebuys = 0
WHERE match_rounds NOT NULL;
-- A match that somebody has gone out of can be replayed only under the terms that it began with.
-- Each round's opening has every seat's bank and riding chips, even those of a removed player.
UPDATE games SET tops_up = 1 WHERE is_friendly AND is_open AND NOT EXISTS (
    SELECT 1 FROM rounds, json_each(opening, '$.seats') AS held
    WHERE game_id = games.id AND NOT is_showdown AND NOT json_extract(held.value, '$[1]')
    AND json_extract(held.value, '$[0]') < 100 * json_extract(rules, '$.min_bet')
);
ALTER TABLE games RENAME COLUMN is_friendly TO caps_bets;

-- It now orders every game, and not only the open ones.
UPDATE games SET last_taken_up = CASE
    WHEN is_open THEN last_taken_up + (SELECT max(id) FROM games) ELSE id
END;
CREATE INDEX games_as_taken_up ON games (last_taken_up);

ALTER TABLE standings ADD COLUMN helped INTEGER NOT NULL DEFAULT 0 /* decisions that were right,
    but had help. Earlier formats leave it 0, so that their stars are kept */;
