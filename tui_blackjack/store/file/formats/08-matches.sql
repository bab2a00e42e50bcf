ALTER TABLE games ADD COLUMN last_taken_up INTEGER NOT NULL DEFAULT 0 /* orders the open games */;
UPDATE games SET last_taken_up = id WHERE is_open;
