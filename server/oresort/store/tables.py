"""The database as it is today. A change here needs a migration."""

from enum import IntEnum

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Double,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    literal_column,
    text,
)

metadata = MetaData()


class Stay(IntEnum):
    """A frame's claim to the disk."""

    PASSING = 0  # only for the live page, and gone in seconds
    SPARE = 1  # shows no clod, and is the first to make way
    USUAL = 2
    KEPT = 3  # for good: a person has labelled it, or asked for it


GOES_FIRST = literal_column("stay", Integer) < literal_column(str(Stay.USUAL.value))

# Every DateTime is UTC by the wall clock, and is for people: order goes by `number`.
secrets = Table(
    "secrets",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
)
accounts = Table(
    "accounts",
    metadata,
    Column("name", String, primary_key=True),
    Column("password_hash", String, nullable=False),
    Column("role", String, nullable=False),
    Column("login_key", String, nullable=False),
)
login_tries = Table(
    "login_tries",
    metadata,
    Column("name_sha256", String, primary_key=True),
    Column("failed_count", Integer, nullable=False),
    Column("last_at", DateTime, nullable=False),
)
audit = Table(
    "audit",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("at", DateTime, nullable=False),
    Column("who", String, nullable=False),
    Column("action", String, nullable=False),
    Column("detail", String, nullable=False),
)
camera_tokens = Table(
    "camera_tokens",
    metadata,
    Column("camera", String, primary_key=True),
    Column("sha256", String, nullable=False),
)
settings = Table(
    "settings",
    metadata,
    Column("version", Integer, primary_key=True),
    Column("saved_at", DateTime, nullable=False),
    Column("content", JSON, nullable=False),
)
frames = Table(
    "frames",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("camera", String, nullable=False),
    Column("received_at", DateTime, nullable=False),
    Column("boot_id", String),
    Column("sequence", Integer),
    Column("picture", String, nullable=False),  # relative to the data folder
    Column("clip", String),  # likewise, if the picture is only its first frame
    Column("size_bytes", Integer, nullable=False),
    Column("settings_version", Integer, nullable=False),
    Column("bundle_sha256", String, nullable=False),
    Column("task", String, nullable=False),
    Column("result", JSON, nullable=False),
    Column("blind", String),
    Column("report", JSON),  # what the camera said of itself
    Column("stay", Integer, nullable=False, server_default=str(Stay.USUAL.value)),
    Index("frames_to_go_first", "stay", "number", sqlite_where=text("stay < 2")),
    Index("frames_by_camera", "camera", "number"),
    Index("frames_by_camera_and_id", "camera", "id"),
)
storage = Table(  # one row
    "storage",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("used_bytes", Integer, nullable=False),  # by all frames: two triggers add it up
    Column("trusted_at", DateTime),  # the time by which age is judged
)
findings = Table(  # each frame's best score for each class, to search by
    "findings",
    metadata,
    Column("frame_id", String, primary_key=True),
    Column("label", String, primary_key=True),
    Column("camera", String, nullable=False),
    Column("score", Double, nullable=False),
    sqlite_with_rowid=False,
)
grades = Table(  # those that can be relied on, to draw a trend from
    "grades",
    metadata,
    Column("camera", String, primary_key=True),
    Column("at_ms", Integer, primary_key=True),  # since 1970, so that SQL can average it
    Column("frame_id", String, primary_key=True),
    *(Column(name, Double, nullable=False) for name in ("grade", "low", "high")),
    sqlite_with_rowid=False,
)
assays = Table(
    "assays",
    metadata,
    Column("camera", String, primary_key=True),
    Column("at_ms", Integer, primary_key=True),
    Column("concentrate", Double, nullable=False),
    Column("who", String, nullable=False),
    sqlite_with_rowid=False,
)
clods = Table(
    "clods",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("line", String, nullable=False),
    Column("settled_at", DateTime, nullable=False),
    Column("frame_id", String, nullable=False),  # its best sighting, which may not be stored
    Column("label", String, nullable=False),
    Column("score", Double, nullable=False),
    Column("across_mm", Double, nullable=False),
    Column("width_mm", Double, nullable=False),
    Column("length_mm", Double, nullable=False),
    Column("fate", String, nullable=False),
)
sightings = Table(
    "sightings",
    metadata,
    Column("frame_id", String, primary_key=True),
    Column("detection", Integer, primary_key=True),  # its place in the frame's result
    Column("clod", Integer, nullable=False),
    sqlite_with_rowid=False,
)
totals = Table(
    "totals",
    metadata,
    Column("line", String, primary_key=True),
    Column("is_detail", Boolean, primary_key=True),
    Column("minutes", Integer, primary_key=True),
    Column("period_at", DateTime, primary_key=True),
    Column("name", String, primary_key=True),
    Column("amount", Double, nullable=False),
    sqlite_with_rowid=False,
)
odometers = Table(
    "odometers",
    metadata,
    Column("line", String, primary_key=True),
    Column("last_count", Integer, nullable=False),
    Column("saved_at", DateTime),
)
ALARM_IS_OPEN = text("(cleared_at IS NULL OR acknowledged_at IS NULL)")
alarms = Table(
    "alarms",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("kind", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("detail", String, nullable=False),
    Column("raised_at", DateTime, nullable=False),
    Column("cleared_at", DateTime),
    Column("acknowledged_at", DateTime),
    Column("acknowledged_by", String),
    Index("open_alarms", "number", sqlite_where=ALARM_IS_OPEN),
)
samples = Table(
    "samples",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("line", String, nullable=False),
    Column("taken_at", DateTime, nullable=False),
    Column("who", String, nullable=False),
    Column("note", String, nullable=False),
    Column("reject_clods_kg", Double, nullable=False),
    Column("reject_ore_kg", Double, nullable=False),
    Column("product_clods_kg", Double, nullable=False),
    Column("product_ore_kg", Double, nullable=False),
)
labels = Table(  # of the frames that a person has confirmed
    "labels",
    metadata,
    Column("frame_id", String, primary_key=True),
    Column("camera", String, nullable=False),
    Column("boxes", JSON, nullable=False),  # each with its label, box and source
    Column("model", String, nullable=False),  # whose boxes the person started from
    Column("who", String, nullable=False),
    Column("confirmed_at", DateTime, nullable=False),
    Column("is_held_back", Boolean, nullable=False),  # from training, to compare models on
    Index("labels_by_camera", "camera", "frame_id"),
)
reviews = Table(  # a few dozen rows a camera
    "reviews",
    metadata,
    Column("frame_id", String, primary_key=True),
    Column("camera", String, nullable=False),
    Column("reason", String, nullable=False),
    Column("worth", Double, nullable=False),  # among those of its reason
)
recordings = Table(  # the passes that are being recorded just now
    "recordings",
    metadata,
    Column("camera", String, primary_key=True),
    Column("kind", String, nullable=False),
)
jobs = Table(  # never deleted: a job's number is in the name of the model that it made
    "jobs",
    metadata,
    Column("number", Integer, primary_key=True),
    *(Column(name, String, nullable=False) for name in ("kind", "camera", "who", "state")),
    Column("asked_at", DateTime, nullable=False),
    Column("arguments", JSON, nullable=False),
    Column("start_count", Integer, nullable=False),
    Column("share", Double),  # of its stage that is done, if that is known
    *(Column(name, String) for name in ("stage", "log", "problem", "model")),
    Column("result", JSON),
)
