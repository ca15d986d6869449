"""Accounts, settings, frames and what the lines record."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    for table, key, value in (
        ("secrets", "name", "value"),
        ("accounts", "name", "password_hash"),
        ("camera_tokens", "camera", "sha256"),
    ):
        op.create_table(
            table,
            sa.Column(key, sa.String, primary_key=True),
            sa.Column(value, sa.String, nullable=False),
        )
    op.create_table(
        "settings",
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("saved_at", sa.DateTime, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
    )
    op.create_table(
        "frames",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.String, nullable=False, unique=True),
        sa.Column("camera", sa.String, nullable=False),
        sa.Column("received_at", sa.DateTime, nullable=False),
        sa.Column("boot_id", sa.String),
        sa.Column("sequence", sa.Integer),
        sa.Column("picture", sa.String, nullable=False),
        sa.Column("size_bytes", sa.Integer, nullable=False),
        sa.Column("settings_version", sa.Integer, nullable=False),
        sa.Column("bundle_sha256", sa.String, nullable=False),
        sa.Column("task", sa.String, nullable=False),
        sa.Column("result", sa.JSON, nullable=False),
        sa.Column("blind", sa.String),
        sa.Index("frames_by_camera", "camera", "number"),
    )
    op.create_table(
        "clods",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("line", sa.String, nullable=False),
        sa.Column("settled_at", sa.DateTime, nullable=False),
        sa.Column("frame_id", sa.String, nullable=False),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("across_mm", sa.Double, nullable=False),
        sa.Column("width_mm", sa.Double, nullable=False),
        sa.Column("length_mm", sa.Double, nullable=False),
        sa.Column("fate", sa.String, nullable=False),
    )
    op.create_table(
        "totals",
        sa.Column("line", sa.String, primary_key=True),
        sa.Column("period_at", sa.DateTime, primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("amount", sa.Double, nullable=False),
    )
    op.create_table(
        "odometers",
        sa.Column("line", sa.String, primary_key=True),
        sa.Column("last_count", sa.Integer, nullable=False),
    )
