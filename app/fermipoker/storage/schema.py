"""The tables of an event file, and the steps that bring an older file up to date."""

from collections.abc import Callable

from sqlalchemy import Column, Connection, Integer, MetaData, Table, Text

APPLICATION_ID = 0x4650_4B52  # "FPKR", in the SQLite header

_metadata = MetaData()

log = Table(
    "log",
    _metadata,
    Column("id", Integer, primary_key=True),
    Column("entry", Text, nullable=False),
    # SQLite notices a broken page, but not a changed digit.
    Column("checksum", Integer, nullable=False),
)

notes = Table(
    "notes",
    _metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)


def _create(connection: Connection) -> None:
    connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
    _metadata.create_all(connection)


# Step n takes a file from format n to n + 1.
MIGRATIONS: list[Callable[[Connection], None]] = [_create]


def current_format() -> int:
    return len(MIGRATIONS)


def format_of(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def migrate(connection: Connection) -> None:
    """Within the caller's transaction, so that a kill leaves the old format whole."""
    for step in MIGRATIONS[format_of(connection) :]:
        step(connection)
    connection.exec_driver_sql(f"PRAGMA user_version = {current_format()}")
