"""The save file: one SQLite database holding the game in progress and everything played."""
