"""Heavy calculation: rating hands in bulk, equity, the computer players and their matches."""

__all__: list[str] = []
