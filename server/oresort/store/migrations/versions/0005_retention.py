"""How long each frame is to stay, and the room that they take."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("frames", sa.Column("stay", sa.Integer, nullable=False, server_default="2"))
    op.create_index(
        "frames_to_go_first", "frames", ["stay", "number"], sqlite_where=sa.text("stay < 2")
    )
    op.create_table(
        "storage",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("used_bytes", sa.Integer, nullable=False),
        sa.Column("trusted_at", sa.DateTime),
    )
    op.execute("INSERT INTO storage SELECT 1, coalesce(sum(size_bytes), 0), NULL FROM frames")
    for event, change in (("INSERT", "+ new.size_bytes"), ("DELETE", "- old.size_bytes")):
        op.execute(
            f"CREATE TRIGGER frames_{event.lower()} AFTER {event} ON frames "
            f"BEGIN UPDATE storage SET used_bytes = used_bytes {change}; END"
        )
