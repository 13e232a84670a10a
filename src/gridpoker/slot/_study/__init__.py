"""Help in understanding a hand: hints, reviews, replays, and results as JSON."""

__all__: list[str] = []
