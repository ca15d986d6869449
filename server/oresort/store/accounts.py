"""People's accounts, the key that signs their cookies, and the token for the metrics."""

import secrets
import unicodedata
from dataclasses import dataclass
from datetime import timedelta
from enum import IntEnum

from sqlalchemy import Connection, delete, func, insert, select, update
from werkzeug.security import check_password_hash, generate_password_hash

from oresort.store import tables
from oresort.store.database import Database, upsert, utc_now
from oresort.store.snapshots import token_digest
from oresort.tomlfile import check_name
from oresort.wording import say
from oresort_models.errors import InputError

FIRST_ACCOUNT = "admin"
MIN_PASSWORD_LENGTH = 10
FREE_TRY_COUNT = 5
TRY_GAP = timedelta(seconds=30)  # after those. Short, since anyone can use up another's tries
FORGIVEN_AFTER = timedelta(minutes=15)
_COLUMNS = tables.accounts.c


class Role(IntEnum):
    """Each may do all that the ones before it may."""

    viewer = 1
    operator = 2
    admin = 3


@dataclass(frozen=True)
class Account:
    name: str
    role: Role
    login_key: str  # a login holds while this stays the same


def typed_name(name: str) -> str:
    """Chinese keyboards may type full-width letters."""
    return unicodedata.normalize("NFKC", name).strip()


def load_accounts(database: Database) -> dict[str, Account]:
    query = select(_COLUMNS.name, _COLUMNS.role, _COLUMNS.login_key).order_by(_COLUMNS.name)
    with database.read() as connection:
        rows = connection.execute(query).all()
    return {name: Account(name, Role[role], login_key) for name, role, login_key in rows}


def add_account(database: Database, name: str, role: Role) -> str:
    """Gives its random password."""
    check_name(name)
    row = {"name": name, "role": role.name, "password_hash": "", "login_key": ""}
    with database.write() as connection:
        if not connection.execute(insert(tables.accounts).prefix_with("OR IGNORE"), row).rowcount:
            raise InputError(say("there is already an account {name}", name=name))
    return issue_password(database, name)


def _change(connection: Connection, name: str, **values: str) -> None:
    query = update(tables.accounts).values(values) if values else delete(tables.accounts)
    if not connection.execute(query.where(_COLUMNS.name == name)).rowcount:
        raise InputError(say("there is no account {name}", name=name))
    if not connection.scalar(select(func.count()).where(_COLUMNS.role == Role.admin.name)):
        raise InputError(say("the site needs an admin: make another one first"))


def set_role(database: Database, name: str, role: Role) -> None:
    with database.write() as connection:
        _change(connection, name, role=role.name)


def remove_account(database: Database, name: str) -> None:
    with database.write() as connection:
        _change(connection, name)


def end_logins(database: Database, name: str) -> None:
    with database.write() as connection:
        _change(connection, name, login_key=secrets.token_hex(16))


def set_password(database: Database, name: str, password: str) -> None:
    """Only its hash is kept. It ends the account's logins, and any wait for another try."""
    if len(password) < MIN_PASSWORD_LENGTH:
        text = say("a password needs at least {count} characters", count=MIN_PASSWORD_LENGTH)
        raise InputError(text)
    hashed = generate_password_hash(password)
    with database.write() as connection:
        _change(connection, name, password_hash=hashed, login_key=secrets.token_hex(16))
    forgive_tries(database, name)


def issue_password(database: Database, name: str) -> str:
    password = secrets.token_urlsafe(12)
    set_password(database, name, password)
    return password


def is_password(database: Database, name: str, password: str) -> bool:
    with database.read() as connection:
        stored = connection.scalar(select(_COLUMNS.password_hash).where(_COLUMNS.name == name))
    if not stored:
        generate_password_hash(password)  # as slow as a real check, so that names stay unknown
        return False
    return check_password_hash(stored, password)


def take_try(database: Database, name: str) -> bool:
    """Whether a password may be tried now. The try counts as failed until it is forgiven."""
    # Only a name's hash is kept: people type their password there, too.
    table, now = tables.login_tries, utc_now()
    with database.write() as connection:
        is_recent = table.c.last_at.between(now - FORGIVEN_AFTER, now + TRY_GAP)
        connection.execute(delete(table).where(~is_recent))
        row = connection.execute(
            select(table).where(table.c.name_sha256 == token_digest(name))
        ).first()
        count = row.failed_count if row else 0
        if row and count >= FREE_TRY_COUNT and now < row.last_at + TRY_GAP:
            return False
        upsert(
            connection, table, name_sha256=token_digest(name), failed_count=count + 1, last_at=now
        )
    return True


def forgive_tries(database: Database, name: str) -> None:
    table = tables.login_tries
    with database.write() as connection:
        connection.execute(delete(table).where(table.c.name_sha256 == token_digest(name)))


def issue_metrics_token(database: Database) -> str:
    """It ends the one before. Only its hash is kept."""
    token = secrets.token_hex(20)
    with database.write() as connection:
        upsert(connection, tables.secrets, name="metrics", value=token_digest(token))
    return token


def is_metrics_token(database: Database, token: str) -> bool:
    columns = tables.secrets.c
    query = select(columns.name).where(
        columns.name == "metrics", columns.value == token_digest(token)
    )
    with database.read() as connection:
        return connection.scalar(query) is not None


def create_cookie_key(database: Database) -> None:
    with database.write() as connection:
        connection.execute(insert(tables.secrets).values(name="cookie", value=secrets.token_hex()))


def cookie_key(database: Database) -> str:
    with database.read() as connection:
        query = select(tables.secrets.c.value).where(tables.secrets.c.name == "cookie")
        return str(connection.execute(query).scalar_one())
