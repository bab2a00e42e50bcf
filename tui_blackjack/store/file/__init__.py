"""The file itself: opening, locking, recovery and formats, apart from what is asked of it."""
