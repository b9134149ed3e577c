import sqlite3
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.management.sqlite_files import check_ours, live_file, save_copy


class Command(BaseCommand):
    help = "Save a consistent copy of the SQLite database, also while the site runs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="where to save it")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        # A damaged database must not replace a good backup, nor a backup any other kind of file.
        live = live_file()
        if file.exists():
            if file.samefile(live):
                raise CommandError(f"{file} is the live database. Choose another name.")
            check_ours(file)
        try:
            save_copy(live, file.resolve(), only_if_ours=True)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(
                f"Cannot save {live} as {file}: {getattr(error, 'strerror', error)}"
            ) from None
        self.stdout.write(f"Saved {live} as {file}.")
