"""Keep whether someone who has left a table's ledger was a bot."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.add_column("departures", Column("bot", Boolean, nullable=False, server_default=false()))
