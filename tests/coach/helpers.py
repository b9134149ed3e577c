"""Ways to ask the coach."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import partial

from games.web import solving
from tests.helpers import HTMX, soup


def review_of(visitor, game):
    return visitor.get(f"{game.get_absolute_url()}review/")


def hint(visitor, game, headers=HTMX):
    return visitor.post(f"{game.get_absolute_url()}hint/", headers=headers)


@contextmanager
def others_solving(rules=None):
    """Other requests hold every place in a queue until the block ends: by default, the reviews'."""
    done, count = threading.Event(), solving.MOST_WAITING

    def wait_for_a_turn():
        solving.solve(partial(done.wait, 30), one_move_under=rules)

    with ThreadPoolExecutor(count) as pool:
        turns = [pool.submit(wait_for_a_turn) for _ in range(count)]
        try:
            # Once one of them is turned away, the rest hold every place.
            assert isinstance(next(as_completed(turns)).exception(), solving.SolverBusy)
            yield
        finally:
            done.set()


RECORD = "/accounts/record/"


def caught_up(visitor, path=RECORD):
    page = visitor.get(path)
    while poll := soup(page).select_one("#catch-up [data-poll]"):
        page = visitor.get(path.partition("?")[0] + poll["hx-get"], headers=HTMX)
    return page
