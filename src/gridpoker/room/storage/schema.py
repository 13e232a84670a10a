"""The database's tables. A change here needs a migration in `migrations/versions/`."""

from sqlalchemy import JSON, BigInteger, Column, Double, Index, Integer, MetaData, Table, Text

metadata = MetaData()

# A player's id is the hash of the secret in their browser's cookie.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("bankroll", BigInteger, nullable=False),
    Column("staked", BigInteger, nullable=False),
    Column("unbet", BigInteger, nullable=False, server_default="0"),
    Column("refills", Integer, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seq", BigInteger, nullable=False),
    # How many lines of chat there are.
    Column("said", BigInteger, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("due_at", Double),
    # A server's short claim on a computer's turn.
    Column("claimed_decision", BigInteger),
    Column("claimed_until", Double),
    Column("body", JSON, nullable=False),
    Index("tables_due", "due_at"),
)

members = Table(
    "members",
    metadata,
    Column("player", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
)

actions = Table(
    "actions",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("player", Text),
    Column("request", Text),
    Column("body", JSON, nullable=False),
    Index("actions_once", "table_id", "player", "request", unique=True),
)

rounds = Table(
    "rounds",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("result", JSON, nullable=False),
    Column("body", JSON, nullable=False),
)

played = Table(
    "played",
    metadata,
    Column("player", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("played_lately", "player", "game", "at"),
)

# The ledger's lines for those who have left. The others are in the table's body.
departures = Table(
    "departures",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("sitting", BigInteger, primary_key=True, autoincrement=False),
    Column("player", Text),
    Column("name", Text, nullable=False),
    Column("bought", BigInteger, nullable=False),
    Column("stack", BigInteger, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("player", Text, nullable=False),
    Column("request", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Index("chat_once", "table_id", "player", "request", unique=True),
)
