"""Copies and checks SQLite files, for `backup` and `restore`."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex

from django.core.management import CommandError
from django.db import connection

_WAIT_SECONDS = 20


def live_file() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for SQLite. For PostgreSQL, see Operating in the manual.")
    return Path(connection.settings_dict["NAME"])


def open_file(path: Path) -> closing[sqlite3.Connection]:
    """This creates a file that is missing, so check that first."""
    # The path is not given as a URI, which SQLite refuses if it names a network drive's host.
    return closing(sqlite3.connect(path.resolve(), timeout=_WAIT_SECONDS))


def check_ours(path: Path) -> set[tuple[str, str]]:
    """Return the file's migrations. Raises CommandError if it is missing, damaged or not ours."""
    if path.is_dir():
        raise CommandError(f"{path} is a folder. Name a file. Nothing was changed.")
    if not path.exists():
        raise CommandError(f"There is no file {path}. Nothing was changed.")
    with _explaining_damage(path), open_file(path) as database:
        return _migrations_in(database, path)


def save_copy(source: Path, target: Path, *, only_if_ours: bool = False) -> None:
    """Write one file, which only its owner can read. It appears whole or not at all."""
    draft = target.with_name(f".{target.name}.{token_hex(4)}")
    draft.touch(mode=0o600)
    try:
        with open_file(source) as original, open_file(draft) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            # Checking takes longer than copying, and reading the source holds up its writers.
            if only_if_ours:
                with _explaining_damage(source):
                    _migrations_in(copy, source)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _migrations_in(database: sqlite3.Connection, path: Path) -> set[tuple[str, str]]:
    [verdict] = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    if not tables >= {"django_migrations", "games_game", "games_guess", "games_player"}:
        raise CommandError(f"{path} is not a Mastermind database. Nothing was changed.")
    return set(database.execute("SELECT app, name FROM django_migrations"))


@contextmanager
def _explaining_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        reason = f"{path} is damaged or cannot be read ({error}). Nothing was changed."
        raise CommandError(reason) from None
