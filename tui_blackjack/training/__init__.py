"""The coach, counting, drills and computer players. They see only the public view."""
