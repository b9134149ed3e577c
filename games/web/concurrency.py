"""Few requests run at a time. One that waits for something slow lets another run."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from threading import BoundedSemaphore

from django.db import connection

MOST_RUNNING = 4

_places = BoundedSemaphore(MOST_RUNNING)
_is_running = ContextVar("is_running", default=False)


@contextmanager
def running() -> Iterator[None]:
    """Wait until fewer than MOST_RUNNING requests are at work.

    The server has a thread for each request that may be waiting for the solver. If all of them
    ran at once, they would only slow each other down, and exhaust the pool of connections.
    """
    with _places, _marked(is_running=True):
        yield


@contextmanager
def slow_step() -> Iterator[None]:
    """Give up this request's place and its pooled connection meanwhile.

    Inside a transaction it gives up neither, because others may be waiting for its locks.
    """
    with ExitStack() as at_the_end:
        if not connection.in_atomic_block:
            connection.close_if_unusable_or_obsolete()
            if _is_running.get():
                _places.release()
                at_the_end.callback(_places.acquire)
                at_the_end.enter_context(_marked(is_running=False))
        yield


@contextmanager
def _marked(*, is_running: bool) -> Iterator[None]:
    token = _is_running.set(is_running)
    try:
        yield
    finally:
        _is_running.reset(token)
