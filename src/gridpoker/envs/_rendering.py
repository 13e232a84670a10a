"""Showing a game as text."""

from gridpoker._core.text import quote
from gridpoker.errors import BadInput

# The rate is for wrappers that ask, since nothing here waits between frames.
RENDERING = {"render_modes": ["human", "ansi"], "render_fps": 1}
NOT_RESET = "Call reset() first, to deal."


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "human", "ansi"):
        raise BadInput(f"'render_mode' is {quote(mode)}. Choose from human, ansi.")
    return mode


def rendered(mode: str | None, text: str) -> str | None:
    """`ansi` returns the text, and `human` prints it."""
    if mode is None:
        raise BadInput("To render, make the environment with render_mode='ansi' or 'human'.")
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None
