"""A game as it is played and kept: the session, the kinds of game, and their words."""
