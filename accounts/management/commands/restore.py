import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from accounts.management.sqlite_files import check_ours, live_file, open_file, save_copy


class Command(BaseCommand):
    help = "Replace the SQLite database with a backup, after keeping a copy of it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` saved")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        live = live_file()
        if check_ours(file) - MigrationLoader(None).disk_migrations.keys():
            raise CommandError(f"{file} is from a later release. Upgrade first.")
        try:
            if live.stat().st_size:
                self._keep(live, file)
            else:
                self.stdout.write(
                    f"There was no data in {live}. If that is a surprise, check your settings."
                )
            self._copy_in(file, live)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot restore {file}: {error}") from None
        # The backup is itself the copy from before this upgrade.
        call_command("migrate", interactive=False, verbosity=0, keep_copy=False)
        self.stdout.write(f"Restored {file} into {live}.")

    def _copy_in(self, backup: Path, live: Path) -> None:
        """Through a copy, since a file from before 1.3 could turn on WAL under a running site."""
        with TemporaryDirectory(dir=live.parent) as folder:
            save_copy(backup, draft := Path(folder) / live.name)
            live.touch(mode=0o600)
            with open_file(draft) as source, open_file(live) as database:
                source.backup(database)

    def _keep(self, live: Path, backup: Path) -> None:
        if live.samefile(backup):
            raise CommandError(f"{backup} is the live database. Nothing was changed.")
        kept = live.with_name(f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3")
        try:
            save_copy(live, kept)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname not in {"SQLITE_CORRUPT", "SQLITE_NOTADB"}:
                raise
            # SQLite can neither copy such a file nor write over it, so it is moved aside.
            for part in live.parent.glob(f"{live.name}*"):
                if part.name.removeprefix(live.name) in {"", "-journal", "-wal", "-shm"}:
                    part.rename(kept.with_name(part.name.replace(live.name, kept.name)))
            self.stdout.write("The database was damaged. If the site is running, restart it.")
        self.stdout.write(f"What it replaces is kept in {kept}.")
