"""The room under load, on loopback: one server process on SQLite, and this one as the players."""

import asyncio
import gc
import itertools
import json
import os
import random
import secrets
import statistics
import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

import httpx
from pydantic import TypeAdapter
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.process import server, wait_until_warm
from benchmarks.timing import Row
from gridpoker._core.game import Json
from gridpoker.crosscards import Position, Rack, legal_moves
from gridpoker.room import Database, House, Room, secret_hash
from gridpoker.room.requests import NewTable, Order
from gridpoker.server.launch import allow_many_connections
from tests.crosscards.sample import board_of
from tests.room.crowd import next_request

ACTIONS_A_SECOND = 200
SECONDS = 30
# A hundred tables of each game: 1,000 players in all.
PLAYERS = {"crisscross": 3, "crosscards": 2, "slot": 5}
TABLES_A_GAME = 100
PING_SECONDS = 2
HANDS = (1_000, 10_000)
# Changed pays give the table chips of its own, which can be bought again and again.
LONG_TABLE = {"game": "crisscross", "options": {"pays": {"flush": 7}}}
OLD_HAND = secrets.token_urlsafe(32)
ORDER: TypeAdapter[Order] = TypeAdapter(Order)

_ids = itertools.count()


class Client:
    """One player's connection."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.waiting: dict[str, asyncio.Future[Json]] = {}
        self.busy = False
        self._latest: str = ""
        self._table: Json | None = None
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def join(cls, url: str, table_id: str, cookie: dict[str, str]) -> "Client":
        address = f"{url.replace('http', 'ws')}/api/tables/{table_id}/socket"
        socket = await connect(address, additional_headers=cookie, proxy=None, ping_interval=None)
        client = cls(socket)
        await client.send({"type": "ping"})
        return client

    @property
    def table(self) -> Json:
        # Parsed on demand, to leave the processor to the server.
        self._table = self._table or json.loads(self._latest)
        assert self._table
        return self._table

    async def send(self, request: Json) -> Json:
        request_id = str(next(_ids))
        self.waiting[request_id] = answer = asyncio.Future[Json]()
        await self.socket.send(json.dumps({**request, "id": request_id}))
        return await asyncio.wait_for(answer, 60)

    async def _read(self) -> None:
        async for text in self.socket:
            if str(text).startswith('{"type":"table"'):
                self._latest, self._table = str(text), None
            elif (message := json.loads(text))["type"] != "chat":
                self.waiting.pop(message["id"]).set_result(message)


def new_cookie() -> dict[str, str]:
    return {"cookie": f"gridpoker={secrets.token_urlsafe(32)}"}


async def seat_table(http: httpx.AsyncClient, plan: Json, players: int) -> list[Client]:
    url, cookie = str(http.base_url), new_cookie()
    table_id = (await http.post("/api/tables", json=plan, headers=cookie)).json()["id"]
    clients = [await Client.join(url, table_id, cookie)]
    for _ in range(players - 1):
        clients.append(await Client.join(url, table_id, new_cookie()))
        await clients[-1].send({"type": "sit"})
    return clients


def choose(table: Json, rng: random.Random) -> Json | None:
    """The tests' random play, but with compiled CrossCards moves: a slow choice here would hold
    up the reading of every answer, and pass for the server's delay."""
    decision = table["you"]["decision"]
    if table["game"] != "crosscards" or decision is None:
        request: Json | None = next_request(table, rng)
        return request
    view = table["round"]["view"]
    plays = legal_moves(Position(board_of(view), Rack(" ".join(view["rack"]))), limit=1)
    action = {"type": "notation", "move": plays[0].text if plays else "-"}
    return {"type": "act", "decision": decision, "action": action}


async def busy_room(http: httpx.AsyncClient, process: Any) -> list[Row]:
    rng, waits, refused = random.Random(1), [], []
    tables = [
        await seat_table(http, {"game": game}, players)
        for game, players in PLAYERS.items()
        for _ in range(TABLES_A_GAME)
    ]
    everyone = [client for table in tables for client in table]

    async def act(due: float) -> None:
        for _ in range(len(everyone)):
            for client in rng.choice(tables):
                if not client.busy and (request := choose(client.table, rng)):
                    client.busy = True
                    answer = await client.send(request)
                    # From when it was due, so that a stalled run cannot hide its own delay.
                    waits.append(time.perf_counter() - due)
                    client.busy = False
                    if answer["type"] != "ok":
                        refused.append(answer["error"])
                    return

    async def ping(_: float) -> None:
        await next(pingers).send({"type": "ping"})

    # Nor may this process stop to load its kernels, or to collect garbage.
    legal_moves(Position.parse("rack: As Ad"))
    gc.disable()
    pingers, used = itertools.cycle(everyone), sum(process.cpu_times()[:2])
    await asyncio.gather(
        steadily(act, ACTIONS_A_SECOND), steadily(ping, len(everyone) / PING_SECONDS)
    )
    gc.enable()
    share = (sum(process.cpu_times()[:2]) - used) / SECONDS
    megabytes = process.memory_info().rss / 1e6
    await asyncio.gather(*(client.socket.close() for client in everyone))
    slowest = 1000 * statistics.quantiles(waits, n=100)[-1]
    work = f"{len(everyone):,} players, {len(tables)} tables, {len(waits) / SECONDS:.0f} actions/s"
    measured = (
        f"99% within {slowest:.0f} ms, half within {1000 * statistics.median(waits):.1f} ms; "
        f"{len(refused)} refused; {share:.0%} of a core, {megabytes:.0f} MB"
    )
    met = slowest <= 100 and len(waits) == ACTIONS_A_SECOND * SECONDS
    return [Row(work, measured, f"one write to disk: {sync_ms():.1f} ms", "99% within 100 ms", met)]


async def steadily(work: Callable[[float], Coroutine[Any, Any, None]], per_second: float) -> None:
    began = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for turn in range(round(per_second * SECONDS)):
            due = began + turn / per_second
            await asyncio.sleep(due - time.perf_counter())
            group.create_task(work(due))


async def play_hands(db: Path, table_id: str | None, hands: int) -> str:
    """Fill one Criss Cross table's history, straight through the room: a socket is rate-limited."""
    room, player = Room(Database(db), House()), secret_hash(OLD_HAND)
    async with room.running():
        table_id = table_id or await room.create(player, NewTable.model_validate(LONG_TABLE))
        async with room.connect(table_id, player) as connection:
            while not (last := connection.cached.table.round) or last.number < hands or last.live:
                seat = connection.cached.table.seats[0]
                request = cheap_request(bool(last and last.live), seat.stack, seat.decision_id)
                await room.answer(
                    connection, ORDER.validate_python({**request, "id": str(next(_ids))})
                )
    return table_id


def cheap_request(live: bool, stack: int, decision: int | None) -> Json:
    if live:
        return {"type": "act", "decision": decision, "action": {"type": "fold"}}
    if stack < 100:
        return {"type": "rebuy"}
    return {"type": "ready", "decision": decision, "wagers": {"ante": 5}}


async def time_table(url: str, table_id: str) -> tuple[float, float]:
    """The median milliseconds to open the table, and to have an action acknowledged."""
    openings, actions = [], []
    for _ in range(60):
        began = time.perf_counter()
        client = await Client.join(url, table_id, {"cookie": f"gridpoker={OLD_HAND}"})
        openings.append(time.perf_counter() - began)
        for _ in range(4):
            table = client.table
            state = table["round"]["live"], table["seats"][0]["stack"], table["you"]["decision"]
            began = time.perf_counter()
            assert (await client.send(cheap_request(*state)))["type"] == "ok"
            actions.append(time.perf_counter() - began)
        await client.socket.close()
    return 1000 * statistics.median(openings), 1000 * statistics.median(actions)


def long_history(db: Path) -> list[Row]:
    table_id, times = None, []
    for hands in HANDS:
        table_id = asyncio.run(play_hands(db, table_id, hands))
        with server(db) as (url, _):
            wait_until_warm(url)
            times.append(asyncio.run(time_table(url, table_id)))
    return [
        Row(
            f"{work} after {HANDS[1]:,} hands",
            f"{late:.1f} ms",
            f"after {HANDS[0]:,} hands: {early:.1f} ms",
            "no growth (within a quarter)",
            late <= 1.25 * early,
        )
        for work, early, late in zip(("Opening a table", "An action"), *times, strict=True)
    ]


def sync_ms() -> float:
    with TemporaryFile() as file:
        began = time.perf_counter()
        for _ in range(100):
            os.write(file.fileno(), bytes(4096))
            os.fsync(file.fileno())
        return 10 * (time.perf_counter() - began)


def rows() -> list[Row]:
    async def visit(url: str, process: Any) -> list[Row]:
        async with httpx.AsyncClient(base_url=url, trust_env=False) as http:
            return await busy_room(http, process)

    allow_many_connections()
    with TemporaryDirectory() as folder:
        with server(Path(folder) / "busy.db") as (url, process):
            wait_until_warm(url)
            made = asyncio.run(visit(url, process))
        return made + long_history(Path(folder) / "long.db")
