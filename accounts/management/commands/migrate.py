import sqlite3
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.management.sqlite_files import live_file, save_copy


class Command(migrate.Command):
    """Django's command, which first keeps a copy of an SQLite database that it will upgrade."""

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        copy = None if only_looks or connection.vendor != "sqlite" else self._keep_copy()
        super().handle(*args, **options)
        if copy:
            for older in set(copy.parent.glob("before-upgrade-*.sqlite3")) - {copy}:
                older.unlink()

    def _keep_copy(self) -> Path | None:
        executor = MigrationExecutor(connection)
        applied = executor.loader.applied_migrations
        if not (applied and executor.migration_plan(executor.loader.graph.leaf_nodes())):
            return None
        # The name tells how far the database had come. So if an upgrade fails halfway, the next
        # try does not replace the copy from before it.
        copy = live_file().with_name(f"before-upgrade-{len(applied)}.sqlite3")
        try:
            save_copy(live_file(), copy)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot write {copy}, so nothing was upgraded: {error}") from None
        self.stderr.write(f"The database as it was before this upgrade is kept in {copy}.", str)
        return copy
