"""One transaction for all that a form does, and slow steps that stand outside it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from threading import BoundedSemaphore

from django.db import connection, transaction


class _Form:
    def __init__(self, take_first_lock: Callable[[], object]) -> None:
        self.block = ExitStack()
        self.afterward: list[Callable[[], object]] = []
        self._take_first_lock = take_first_lock
        self._depth = len(connection.atomic_blocks) + 1

    def begin(self) -> None:
        self.block.enter_context(transaction.atomic())
        self._take_first_lock()

    @property
    def is_innermost(self) -> bool:
        return len(connection.atomic_blocks) == self._depth


MOST_RUNNING = 4

_places = BoundedSemaphore(MOST_RUNNING)
_is_running = ContextVar("is_running", default=False)
_form = ContextVar[_Form | None]("form", default=None)


@contextmanager
def form_transaction(take_first_lock: Callable[[], object]) -> Iterator[None]:
    """Like `transaction.atomic`, except that a slow step inside it ends it and begins another."""
    form = _Form(take_first_lock)
    token = _form.set(form)
    try:
        with form.block:
            form.begin()
            yield
    finally:
        _form.reset(token)
    for action in form.afterward:
        action()


@contextmanager
def slow_step() -> Iterator[None]:
    """Hold no lock and no pooled connection meanwhile, and let another request run.

    What a form has written so far is committed, so a slow step must come before its effect.
    """
    with ExitStack() as at_the_end:
        if (form := _form.get()) and form.is_innermost:
            form.block.close()
            at_the_end.callback(form.begin)
        if not connection.in_atomic_block:
            connection.close_if_unusable_or_obsolete()
            at_the_end.enter_context(_standing_aside())
        yield


@contextmanager
def running() -> Iterator[None]:
    """Wait until fewer than MOST_RUNNING requests are at work.

    The server has a thread for each request that may be waiting for the solver. If all of them
    ran at once, they would only slow each other down, and exhaust the pool of connections.
    """
    with _places:
        token = _is_running.set(True)
        try:
            yield
        finally:
            _is_running.reset(token)


@contextmanager
def _standing_aside() -> Iterator[None]:
    if not _is_running.get():
        yield
        return
    token = _is_running.set(False)
    _places.release()
    try:
        yield
    finally:
        _places.acquire()
        _is_running.reset(token)


def after_the_form(action: Callable[[], object]) -> None:
    """Do what no rollback could undo, once the form is known to be no repeat."""
    if form := _form.get():
        form.afterward.append(action)
    else:
        action()
