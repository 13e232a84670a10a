"""The CrossCards commands that run the engine: match, train, review and analyse."""

import typer


def register(app: typer.Typer) -> None:
    """Add these commands to `gridpoker crosscards`."""
