import filecmp
import re
import sqlite3
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.management.sqlite_files import live_file, save_copy


class Command(migrate.Command):
    """Django's command, which first keeps a copy of an SQLite database that it will upgrade."""

    stealth_options = ("keep_copy",)

    def handle(self, *args: Any, keep_copy: bool = True, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        wants_copy = keep_copy and not only_looks and connection.vendor == "sqlite"
        copy = self._keep_copy() if wants_copy else None
        super().handle(*args, **options)
        if copy:
            for other in copy.parent.glob("before-upgrade-*.sqlite3"):
                if _stage_of(other) < _stage_of(copy):
                    other.unlink()

    def _keep_copy(self) -> Path | None:
        executor = MigrationExecutor(connection)
        applied = executor.loader.applied_migrations
        if not (applied and executor.migration_plan(executor.loader.graph.leaf_nodes())):
            return None
        # The name tells how far the database had come. So if an upgrade fails halfway, the next
        # try does not replace the copy from before it.
        copy = live_file().with_name(f"before-upgrade-{len(applied)}.sqlite3")
        try:
            copy = _save_beside(copy)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot write {copy}, so nothing was upgraded: {error}") from None
        self.stderr.write(f"The database as it was before this upgrade is kept in {copy}.", str)
        return copy


def _save_beside(first: Path) -> Path:
    """Copy the database under this name or, if that holds other data, under a numbered one."""
    with TemporaryDirectory(dir=first.parent) as folder:
        save_copy(live_file(), draft := Path(folder) / first.name)
        copy, numbers = first, count(2)
        while copy.exists() and not filecmp.cmp(draft, copy, shallow=False):
            copy = first.with_stem(f"{first.stem}-{next(numbers)}")
        return draft.replace(copy)


def _stage_of(copy: Path) -> int:
    """How many migrations it has had."""
    found = re.search("[0-9]+", copy.stem)
    return int(found[0]) if found else 0
