CREATE TABLE stamp ( -- one row, which tells this state of this save from any other
    latest TEXT NOT NULL, -- random, and new in each transaction
    previous TEXT -- what latest was before that transaction
);
INSERT INTO stamp VALUES ('stamp:' || lower(hex(randomblob(16))), NULL);
