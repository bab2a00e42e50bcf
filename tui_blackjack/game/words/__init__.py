"""The game in sentences, for both front ends."""
