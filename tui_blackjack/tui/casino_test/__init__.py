"""Shoes played as in a casino, and its scores."""
