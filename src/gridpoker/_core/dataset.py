"""Self-play written to a folder, a file for each chunk of games, so that memory does not grow."""

from __future__ import annotations

import io
import json
import secrets
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from gridpoker._core.entrants import play_chunks, remembers
from gridpoker._core.integers import plain
from gridpoker._core.jobs import Progress, chunk_seed, run_chunks
from gridpoker._core.text import printable, quote
from gridpoker.errors import BadInput

if TYPE_CHECKING:
    from gridpoker._core.encoding import Encoding

Finished = TypeVar("Finished")

MOST_GAMES = 100_000_000
# A file's arrays come to about this size at most, once they are unpacked.
_FILE_BYTES = 64 << 20


@dataclass(frozen=True, repr=False)
class Dataset:
    """The `files` that self-play wrote, in order. `rows` counts their lines or their actions."""

    files: tuple[Path, ...]
    games: int
    rows: int
    seed: int

    def __repr__(self) -> str:
        return f"<Dataset: {self.games:,} games, {self.rows:,} rows, {len(self.files):,} files>"


class Games(Protocol[Finished]):
    """One game's self-play. For a cluster it must pickle."""

    @property
    def in_a_chunk(self) -> int:
        """So many games take about a second."""

    @property
    def usual_actions(self) -> int:
        """A game takes about this many of its environment's actions."""

    def encoding(self) -> Encoding[Any, Any]: ...

    def play(self, seed: int) -> Finished: ...

    def record(self, game: Finished) -> Mapping[str, object]: ...

    def decisions(self, game: Finished) -> Iterable[tuple[int, object, object]]:
        """Each turn's player, view and move."""

    def rewards(self, game: Finished) -> Sequence[float]: ...


class _File(NamedTuple):
    name: str
    data: bytes
    rows: int


def write_dataset(
    games: Games[Any],
    player: object,
    folder: str | PathLike[str],
    count: int,
    arrays: bool,
    seed: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Dataset:
    """Workers send back a file's bytes, so a cluster needs no shared disk."""
    count, seed = plain(count), plain(seed)
    if type(count) is not int or not 1 <= count <= MOST_GAMES:
        raise BadInput(f"Self-play takes from 1 to {MOST_GAMES:,} games, not {quote(count)}.")
    if not isinstance(folder, str | PathLike):
        raise BadInput(f"{quote(folder)} is not the path of a folder.")
    where = _empty_folder(Path(folder))
    seed = secrets.randbelow(10**9) if seed is None else seed
    size = games.in_a_chunk
    if arrays:
        encoding = games.encoding()
        game_bytes = games.usual_actions * (4 * encoding.size + encoding.actions)
        size = max(1, min(size, _FILE_BYTES // game_bytes))
    chunks = [range(start, min(start + size, count)) for start in range(0, count, size)]
    work, save = partial(_arrays if arrays else _records, games, seed), partial(_save, where)
    if remembers(player):
        saved = play_chunks([player], lambda chunk: save(work(chunk)), chunks, None, progress)
    else:
        saved = run_chunks(work, chunks, executor, progress, save)
    files = tuple(where / file.name for file in saved)
    return Dataset(files, count, sum(file.rows for file in saved), seed)


def _records(games: Games[Any], seed: int, numbers: range) -> _File:
    lines = (
        json.dumps({"deal": number, **games.record(games.play(chunk_seed(seed, number)))}) + "\n"
        for number in numbers
    )
    return _File(f"{numbers[0]:09}.jsonl", "".join(lines).encode(), len(numbers))


def _arrays(games: Games[Any], seed: int, numbers: range) -> _File:
    import numpy as np

    encoding, rows = games.encoding(), []
    for number in numbers:
        game = games.play(chunk_seed(seed, number))
        rewards = games.rewards(game)
        for player, view, move in games.decisions(game):
            steps = encoding.steps(view, move)
            for at, action in enumerate(steps):
                seen = encoding.observe(view, steps[:at]), encoding.mask(view, steps[:at])
                rows.append((*seen, action, rewards[player], number, player))
    kinds = {
        "observations": np.float32,
        "masks": np.int8,
        "actions": np.int64,
        "returns": np.float32,
        "deals": np.int64,
        "players": np.int8,
    }
    columns: dict[str, Any] = {
        name: np.array(column, kind)
        for (name, kind), column in zip(kinds.items(), zip(*rows, strict=True), strict=True)
    }
    np.savez_compressed(data := io.BytesIO(), **columns)
    return _File(f"{numbers[0]:09}.npz", data.getvalue(), len(rows))


def _empty_folder(folder: Path) -> Path:
    """Files of two runs would be taken for one, so a folder that holds any is refused."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = any(file.suffix in (".jsonl", ".npz") for file in folder.iterdir())
    except FileExistsError:
        raise BadInput(f"{printable(str(folder))} is a file. Name a folder.") from None
    except (OSError, ValueError) as error:
        raise _cannot_write(folder, error) from None
    if taken:
        raise BadInput(f"{printable(str(folder))} already holds data. Name another folder.")
    return folder


def _save(folder: Path, file: _File) -> _File:
    """A file gets its name only once it is whole. Its bytes are then let go."""
    draft = folder / f"{file.name}.part"
    try:
        try:
            draft.write_bytes(file.data)
            draft.replace(folder / file.name)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _cannot_write(folder / file.name, error) from None
    return file._replace(data=b"")


def _cannot_write(path: Path, error: Exception) -> BadInput:
    return BadInput(f"Cannot write {printable(str(path))}: {getattr(error, 'strerror', error)}.")
