"""The canvas, and the colours that it is painted in."""
