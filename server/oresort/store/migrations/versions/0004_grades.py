"""Clips, the grades that were read from them, and assays."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("frames", sa.Column("clip", sa.String))
    op.create_table(
        "grades",
        sa.Column("camera", sa.String, primary_key=True),
        sa.Column("at_ms", sa.Integer, primary_key=True),
        sa.Column("frame_id", sa.String, primary_key=True),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("grade", "low", "high")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "assays",
        sa.Column("camera", sa.String, primary_key=True),
        sa.Column("at_ms", sa.Integer, primary_key=True),
        sa.Column("concentrate", sa.Double, nullable=False),
        sa.Column("who", sa.String, nullable=False),
        sqlite_with_rowid=False,
    )
