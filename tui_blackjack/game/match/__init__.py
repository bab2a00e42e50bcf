"""What a match comes to: its result, the tour and today's shoe."""
