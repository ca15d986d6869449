"""Confirmed labels, the review queue, recordings of passes, and jobs."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "labels",
        sa.Column("frame_id", sa.String, primary_key=True),
        sa.Column("camera", sa.String, nullable=False),
        sa.Column("boxes", sa.JSON, nullable=False),
        sa.Column("model", sa.String, nullable=False),
        sa.Column("who", sa.String, nullable=False),
        sa.Column("confirmed_at", sa.DateTime, nullable=False),
        sa.Column("is_held_back", sa.Boolean, nullable=False),
    )
    op.create_index("labels_by_camera", "labels", ["camera", "frame_id"])
    op.create_table(
        "reviews",
        sa.Column("frame_id", sa.String, primary_key=True),
        sa.Column("camera", sa.String, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("worth", sa.Double, nullable=False),
    )
    op.create_table(
        "recordings",
        sa.Column("camera", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
    )
    op.create_table(
        "jobs",
        sa.Column("number", sa.Integer, primary_key=True),
        *(sa.Column(n, sa.String, nullable=False) for n in ("kind", "camera", "who", "state")),
        sa.Column("asked_at", sa.DateTime, nullable=False),
        sa.Column("arguments", sa.JSON, nullable=False),
        sa.Column("start_count", sa.Integer, nullable=False),
        sa.Column("share", sa.Double),
        *(sa.Column(name, sa.String) for name in ("stage", "log", "problem", "model")),
        sa.Column("result", sa.JSON),
    )
