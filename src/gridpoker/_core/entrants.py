"""The players of a match, some of whom remember what they have seen."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from copy import deepcopy
from typing import TypeVar, cast

from gridpoker._core.jobs import Chunk, Part, Progress, run_chunks
from gridpoker.errors import BadInput

Player = TypeVar("Player")


def name_of(player: object) -> str:
    if isinstance(player, str | int):
        return str(player)
    return str(getattr(player, "__name__", type(player).__name__))


def remembers(player: object) -> bool:
    """Whether a player keeps state: it is a class, or an object with a `remember` method."""
    return isinstance(player, type) or hasattr(player, "remember")


def for_one_seat(player: Player) -> Player:
    """The player with a memory of its own, which no other seat shares."""
    if isinstance(player, type):
        return cast(Player, player())
    if not remembers(player):
        return player
    try:
        return deepcopy(player)
    except TypeError as error:
        raise BadInput(
            f"{name_of(player)} cannot be copied for each seat ({error}). Give its class instead."
        ) from None


def remind(player: object, ending: Callable[[], object]) -> None:
    """Show a player that remembers how a round ended. For any other, `ending` is not called."""
    if remember := getattr(player, "remember", None):
        remember(ending())


def play_chunks(
    players: Sequence[object],
    work: Callable[[Chunk], Part],
    chunks: Sequence[Chunk],
    executor: Executor | None,
    progress: Progress | None,
) -> list[Part]:
    """`run_chunks`, but in order and on this thread if a deal depends on those before it."""
    if not any(map(remembers, players)):
        return run_chunks(work, chunks, executor, progress)
    parts = []
    for chunk in chunks:
        parts.append(work(chunk))
        if progress:
            progress(len(parts), len(chunks))
    return parts
