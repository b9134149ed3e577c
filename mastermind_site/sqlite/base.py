from threading import Lock
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base, features

_writing = Lock()


class _Features(features.DatabaseFeatures):
    minimum_database_version = (3, 35)  # The rate limits need RETURNING.


class DatabaseWrapper(base.DatabaseWrapper):
    """Makes this process's transactions wait in line.

    Left to SQLite, a writer that finds the lock taken sleeps for up to 100 ms and tries again,
    while later ones overtake it. Other processes still queue that way.
    """

    features_class = _Features
    _is_writing = False

    def set_autocommit(self, autocommit: bool, *args: Any, **kwargs: Any) -> None:
        """Django turns autocommit off to begin a transaction, and on again once it has ended."""
        if not autocommit and not self._is_writing:
            self.ensure_connection()  # Connecting comes through here too.
            if not _writing.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
                raise OperationalError("database is locked")
            self._is_writing = True
        try:
            super().set_autocommit(autocommit, *args, **kwargs)
        finally:
            if autocommit or self.autocommit:  # The transaction ended, or failed to begin.
                self._let_next_write()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._let_next_write()

    def _let_next_write(self) -> None:
        if self._is_writing:
            self._is_writing = False
            _writing.release()
