-- One seat at 100 rounds an hour was the default, and gives way to the new one: three seats, at a
-- pace that follows them. Any other plan keeps both. A trip is [bankroll, hours, pace, ...].
UPDATE plans SET plan = json_set(
    plan,
    '$.seats', coalesce(json_extract(plan, '$.seats'), 1),
    '$.trip', json(coalesce(
        json_extract(plan, '$.trip'), json_array(json_extract(plan, '$.rules.bank'), 20, 100)
    ))
) WHERE json_valid(plan);
UPDATE plans SET plan = json_set(plan, '$.seats', 3, '$.trip[2]', NULL) WHERE CASE
    WHEN json_valid(plan) THEN json_extract(plan, '$.seats') = 1 AND json_extract(plan, '$.trip[2]') = 100
END;

ALTER TABLE standings ADD COLUMN departures_hundredths INTEGER NOT NULL DEFAULT 0 /* what departing
    from basic strategy gained on average, or would have without the mistakes */;
CREATE TABLE unpriced_decisions ( -- graded by an older format, and not yet in that total
    round_id INTEGER NOT NULL, -- with step, their row of the decisions
    step INTEGER NOT NULL,
    PRIMARY KEY (round_id, step),
    FOREIGN KEY (round_id, step) REFERENCES decisions ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO unpriced_decisions SELECT round_id, step FROM decisions
WHERE best NOT NULL AND system NOT NULL;
