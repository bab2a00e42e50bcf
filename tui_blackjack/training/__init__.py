"""Lessons, drills, the first visit and the casino test. A front end shows a step, and answers."""
