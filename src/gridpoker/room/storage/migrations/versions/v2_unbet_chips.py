"""Keep how much of a player's stakes is not on the felt yet."""

from alembic import op
from sqlalchemy import BigInteger, Column

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("players", Column("unbet", BigInteger, nullable=False, server_default="0"))
