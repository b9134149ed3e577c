from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Check a pooled connection. If it is dead, so are the others: replace them all.

        The pool's own check tries them one by one, and sleeps for longer after each.
        """
        connection = super().get_new_connection(conn_params)
        if not (pool := self.pool):  # type: ignore[attr-defined]
            return connection
        try:
            pool.check_connection(connection)
        except OperationalError:
            pool.putconn(connection)
            pool.drain()
            return super().get_new_connection(conn_params)
        return connection
