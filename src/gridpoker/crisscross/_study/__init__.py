"""Learning the game: the coach, drills, statistics, and results as JSON."""
