"""Plain SQL dumps of the site's database, schema and data."""

import sqlite3
import subprocess
from contextlib import closing

# Comments, psql's own commands, and settings that not every version of PostgreSQL has.
_NOISE = ("--", "\\", "SET ")


def sqlite_in(folder):
    return closing(sqlite3.connect(folder / "mastermind.sqlite3", isolation_level=None))


def dump_sqlite(folder):
    with sqlite_in(folder) as database:
        return "".join(f"{statement}\n" for statement in database.iterdump())


def dump_postgresql(url):
    command = ["pg_dump", "--no-owner", "--no-privileges", "--rows-per-insert=1000", url]
    lines = subprocess.check_output(command, encoding="utf-8").splitlines()
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(_NOISE))


def load(dumps, folder, database_url):
    """Fill the PostgreSQL database at the URL or, without one, SQLite in the data folder."""
    if database_url:
        import psycopg

        with psycopg.connect(database_url) as database:
            database.execute((dumps / "postgresql.sql").read_text("utf-8"))
    else:
        with sqlite_in(folder) as database:
            database.executescript((dumps / "sqlite.sql").read_text("utf-8"))
