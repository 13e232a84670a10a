"""The first form of the room."""

from typing import Any

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, Double, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    _table(
        "players",
        {"id": Text},
        {"name": Text},
        bankroll=BigInteger,
        staked=BigInteger,
        refills=Integer,
    )
    _table(
        "tables",
        {"id": Text},
        {"due_at": Double, "claimed_decision": BigInteger, "claimed_until": Double},
        seq=BigInteger,
        said=BigInteger,
        changed_at=Double,
        body=JSON,
    )
    _table("members", {"player": Text, "table_id": Text}, {})
    _table(
        "actions",
        {"table_id": Text, "seq": BigInteger},
        {"player": Text, "request": Text},
        at=Double,
        body=JSON,
    )
    _table(
        "rounds",
        {"table_id": Text, "number": Integer},
        {},
        game=Text,
        at=Double,
        result=JSON,
        body=JSON,
    )
    _table(
        "played", {"player": Text, "table_id": Text, "number": Integer}, {}, game=Text, at=Double
    )
    _table(
        "departures",
        {"table_id": Text, "sitting": BigInteger},
        {"player": Text},
        name=Text,
        bought=BigInteger,
        stack=BigInteger,
    )
    _table(
        "chat",
        {"table_id": Text, "id": BigInteger},
        {},
        at=Double,
        player=Text,
        request=Text,
        name=Text,
        text=Text,
    )
    op.create_index("tables_due", "tables", ["due_at"])
    op.create_index("actions_once", "actions", ["table_id", "player", "request"], unique=True)
    op.create_index("played_lately", "played", ["player", "game", "at"])
    op.create_index("chat_once", "chat", ["table_id", "player", "request"], unique=True)


def _table(table: str, key: dict[str, Any], optional: dict[str, Any], /, **required: Any) -> None:
    op.create_table(
        table,
        *(Column(name, kind, primary_key=True, autoincrement=False) for name, kind in key.items()),
        *(Column(name, kind) for name, kind in optional.items()),
        *(Column(name, kind, nullable=False) for name, kind in required.items()),
    )
