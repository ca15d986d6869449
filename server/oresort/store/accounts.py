"""People's passwords, and the key that signs their cookies."""

import secrets

from sqlalchemy import insert, select
from werkzeug.security import check_password_hash, generate_password_hash

from oresort.store import tables
from oresort.store.database import Database, upsert

FIRST_ACCOUNT = "admin"


def issue_password(database: Database, name: str) -> str:
    """Give the account, new or not, a random password. Only its hash is kept."""
    password = secrets.token_urlsafe(12)
    hashed = generate_password_hash(password)
    with database.write() as connection:
        upsert(connection, tables.accounts, name=name, password_hash=hashed)
    return password


def password_hash(database: Database, name: str) -> str | None:
    with database.read() as connection:
        query = select(tables.accounts.c.password_hash).where(tables.accounts.c.name == name)
        stored: str | None = connection.scalar(query)
    return stored


def is_password(database: Database, name: str, password: str) -> bool:
    if not (stored := password_hash(database, name)):
        generate_password_hash(password)  # as slow as a real check, so that names stay unknown
        return False
    return check_password_hash(stored, password)


def create_cookie_key(database: Database) -> None:
    with database.write() as connection:
        connection.execute(insert(tables.secrets).values(name="cookie", value=secrets.token_hex()))


def cookie_key(database: Database) -> str:
    with database.read() as connection:
        query = select(tables.secrets.c.value).where(tables.secrets.c.name == "cookie")
        return str(connection.execute(query).scalar_one())
