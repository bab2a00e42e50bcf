ALTER TABLE plans ADD COLUMN is_draft INTEGER NOT NULL DEFAULT 0 /* edits that are not yet saved */;
