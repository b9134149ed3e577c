"""What one request costs, and how that changes with a million games. See docs/performance.md."""

import argparse
import gc
import gzip
import html
import io
import os
import random
import re
import tempfile
from itertools import product
from statistics import median
from time import perf_counter, process_time

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.http import HttpResponse
from django.test import Client
from django.urls import get_resolver, path

from games.engine import score, to_keys
from games.solver import FIGURES_VERSION

_PARTS = "cpu", "learn", "languages", "record", "daily", "projector", "scale"
_CSRF = "a" * 32
_COUNTING = "WITH RECURSIVE n(i) AS (SELECT {} UNION ALL SELECT i + 1 FROM n WHERE i < {})"


class Caller:
    """Calls the WSGI application directly, as a logged-in player: no test client, no socket."""

    def __init__(self, user):
        (client := Client()).force_login(user)
        [(name, session)] = client.cookies.items()
        self.cookies = f"csrftoken={_CSRF}; {name}={session.value}"
        self.language = "en"
        self.application = get_wsgi_application()

    def __call__(self, address, body=None):
        address, _, query = address.partition("?")
        environ = {
            "REQUEST_METHOD": "GET" if body is None else "POST",
            "PATH_INFO": address,
            "QUERY_STRING": query,
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
            "CONTENT_LENGTH": str(len(body or "")),
            "HTTP_HOST": "localhost",
            "HTTP_COOKIE": self.cookies,
            "HTTP_X_CSRFTOKEN": _CSRF,
            "HTTP_HX_REQUEST": "true",
            "HTTP_ACCEPT_ENCODING": "gzip",
            "HTTP_ACCEPT_LANGUAGE": self.language,
            "wsgi.url_scheme": "http",
            "wsgi.input": io.BytesIO((body or "").encode()),
        }
        response = self.application(environ, lambda status, headers: None)
        response.close()
        assert response.status_code in {200, 204, 302}, (address, response.status_code)
        return response

    def timed(self, clock, *request):
        start = clock()
        self(*request)
        return 1000 * (clock() - start)

    def against_constant(self, clock, requests):
        """The median time, and that of a constant view called in between: machines drift."""
        pairs = [(self.timed(clock, *each), self.timed(clock, "/constant")) for each in requests]
        return tuple(map(median, zip(*pairs, strict=True)))

    def guesses(self, games):
        """Yield the requests for rows 1 to 9 of Classic games, none of which ends its game."""
        for _ in range(games):
            game = self("/games/", "").url
            execute(
                "UPDATE games_game SET secret = '6666' WHERE id = (SELECT MAX(id) FROM games_game)"
            )
            for number in range(1, 10):
                # Guesses are random, or each new row would have been drawn before.
                code = "".join(random.choices("12345", k=4))
                yield f"{game}guesses/", f"number={number}&code={code}"
            self(f"{game}give-up/", "")


def execute(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def refresh_statistics():
    if connection.vendor == "postgresql":  # What autovacuum would soon do.
        execute("VACUUM ANALYZE")


def cpu(call):
    guess, constant = call.against_constant(process_time, call.guesses(30))
    print(
        f"CPU: a guess {guess:.2f} ms, a constant view {constant:.2f} ms: {guess / constant:.1f}×"
    )
    game = call("/games/", "").url
    others = {
        "a new game": ["/games/", ""],
        "a board": [game],
        "a quiet poll": [f"{game}updates/?seen=0.playing.0"],
    }
    for name, request in others.items():
        cost, constant = call.against_constant(process_time, [request] * 60)
        print(f"CPU: {name} {cost:.2f} ms: {cost / constant:.1f}×")

    cost, constant = call.against_constant(process_time, new_puzzles(call, 250))
    print(f"CPU: a new puzzle {cost:.2f} ms: {cost / constant:.1f}×")


def new_puzzles(call, count):
    for _ in range(count):
        yield "/puzzles/", ""
        call(call("/puzzles/", "").url, "give_up=yes")


def learn(call):
    """Whole pages that reason or solve, each for a position that has not been asked for."""
    from games.lessons.path import PATH

    def report(name, addresses):
        times = [call.timed(process_time, address) for address in addresses]
        print(f"CPU: {name}: median {median(times):.0f} ms, worst {max(times):.0f} ms")

    call("/analysis/?turn=1111-0-0&guess=1234")
    call(PATH[0].url)
    for lesson in PATH:
        tasks = product(range(1, len(lesson.patterns) + 1), range(1, 51))
        report(lesson.title, (f"{lesson.url}?task={n}&seed={seed}" for n, seed in tasks))
    report("a tried guess", (tried_guess(random.Random(seed)) for seed in range(300)))


def tried_guess(rng):
    """The address of a Classic position of one to three random rows, and a random guess."""
    secret, tried, *guesses = rng.sample(list(product(range(6), repeat=4)), rng.randint(3, 5))
    turns = ["turn={}-{}-{}".format(to_keys(guess), *score(secret, guess)) for guess in guesses]
    return f"/analysis/?{'&'.join(turns)}&guess={to_keys(tried)}"


def languages(call):
    """Games in each language take turns, so that the machine's drift touches all alike."""
    times = {language: [] for language, _ in settings.LANGUAGES}
    for _ in range(60):
        for call.language, taken in times.items():
            taken += [call.timed(process_time, *guess) for guess in call.guesses(1)]
    call.language = "en"
    for language, taken in times.items():
        print(f"CPU: a guess in {language}: {median(taken) / median(times['en']):.2f}× English")


def store_games(count, breaker):
    """Add won and reviewed games of four guesses. `breaker` is SQL for the player of game i."""
    last = execute("SELECT COALESCE(MAX(id), 0) FROM games_game")
    uuid = "lower(hex(randomblob(16)))" if connection.vendor == "sqlite" else "gen_random_uuid()"
    execute(f"""{_COUNTING.format(1, count)}
        INSERT INTO games_game (public_id, breaker_id, pegs, colors, rounds, repeats, secret,
            status, created, finished, assisted, practice, level, length)
        SELECT {uuid}, {breaker}, 4, 6, 10, true, '1234', 'won',
            CURRENT_TIMESTAMP, CURRENT_TIMESTAMP, false, false, '', 4 FROM n""")
    refresh_statistics()
    execute(f"""INSERT INTO games_storedreview (game_id, version, par, is_exact, opening,
            missed_code, ruled_out, weak_split)
        SELECT id, {FIGURES_VERSION}, 4.34, true, 0.53, 0, 2, 0
        FROM games_game WHERE id > {last}""")
    execute(f"""{_COUNTING.format(1, 4)}
        INSERT INTO games_guess (game_id, number, code, black, white, created)
        SELECT g.id, i, CASE i WHEN 4 THEN '1234' ELSE '1111' END, CASE i WHEN 4 THEN 4 ELSE 1 END,
            0, g.created FROM games_game g, n WHERE g.id > {last} ORDER BY g.id, i""")


def store_others(games):
    """Add games by new users, 50 each."""
    user = execute("SELECT MAX(id) FROM accounts_user")
    player = execute("SELECT MAX(id) FROM games_player")
    execute(f"""{_COUNTING.format(user + 1, user + games // 50)}
        INSERT INTO accounts_user (username, folded_name, password, first_name, last_name, email,
            is_superuser, is_staff, is_active, date_joined)
        SELECT 'u' || i, 'u' || i, '', '', '', '', false, false, true, CURRENT_TIMESTAMP FROM n""")
    execute(f"""INSERT INTO games_player (user_id, retired, created)
        SELECT id, false, date_joined FROM accounts_user WHERE id > {user}""")
    refresh_statistics()  # Or PostgreSQL checks each new key by reading the whole table.
    store_games(games, f"{player} + 1 + i % {games // 50}")


def record(users):
    """The record page of a player with 10,000 games, against that of one with 1,000."""
    calls = []
    for games in (1_000, 10_000):
        calls.append(Caller(users.create_user(f"played{games}")))
        calls[-1]("/games/", "")
        store_games(games, execute("SELECT MAX(id) FROM games_player"))
    refresh_statistics()
    pairs = [[call.timed(perf_counter, "/accounts/record/") for call in calls] for _ in range(40)]
    few, many = map(median, zip(*pairs, strict=True))
    print(f"Record: {few:.1f} ms at 1,000 games, {many:.1f} ms at 10,000: {many / few:.2f}×")


def daily(users):
    """The daily's result page with 50,000 players, against the same with 500."""
    call = Caller(users.create_user("regular"))
    call(f"{call('/daily/', '').url}give-up/", "")
    challenge, times = execute("SELECT MAX(id) FROM games_challenge"), []
    for more in (500, 49_500):
        player, game = (execute(f"SELECT MAX(id) FROM games_{name}") for name in ("player", "game"))
        execute(f"""{_COUNTING.format(1, more)} INSERT INTO games_player (retired, created)
            SELECT false, CURRENT_TIMESTAMP FROM n""")
        refresh_statistics()
        store_games(more, f"{player} + i")
        execute(f"UPDATE games_game SET challenge_id = {challenge} WHERE id > {game}")
        refresh_statistics()
        page, constant = call.against_constant(perf_counter, [["/daily/"]] * 60)
        times.append((page, page / constant))
    (few, before), (many, after) = times
    print(f"Daily: {few:.1f} ms with 500 players, {many:.1f} ms with 50,000: {after / before:.2f}×")


def projector(users):
    """The projector's poll with no news, in a small class and in a huge one."""
    for players, rounds in (30, 1), (300, 100):
        call = Caller(users.create_user(f"host{players}"))
        screen = call("/host/", "").url
        gathering, first = (
            execute(f"SELECT MAX(id) FROM games_{name}") for name in ("gathering", "player")
        )
        execute(f"""{_COUNTING.format(1, players)} INSERT INTO games_player (retired, created)
            SELECT false, CURRENT_TIMESTAMP FROM n""")
        execute(f"""INSERT INTO games_member (gathering_id, player_id, name, removed)
            SELECT {gathering}, id, '', false FROM games_player WHERE id > {first}""")
        for _ in range(rounds):
            screen = call(screen.replace("screen/", "next/"), "random=yes").url
            challenge = execute("SELECT MAX(id) FROM games_challenge")
            execute(f"DELETE FROM games_game WHERE challenge_id = {challenge}")
            last = execute("SELECT COALESCE(MAX(id), 0) FROM games_game")
            store_games(players, f"{first} + i")
            execute(f"UPDATE games_game SET challenge_id = {challenge} WHERE id > {last}")
        refresh_statistics()
        page = gzip.decompress(call(screen).content).decode()
        poll = html.unescape(re.search(r'hx-get="([^"]*screen/updates/[^"]*)"', page)[1])
        assert call(poll).status_code == 204
        cost, constant = call.against_constant(process_time, [[poll]] * 100)
        print(f"Projector, {players} players × {rounds}: {cost:.1f} ms: {cost / constant:.1f}×")


def scale(veteran, admin):
    lists = [
        "",
        "games/game/?kind__exact=daily",
        "games/game/",
        "games/game/?status__exact=lost",
        "games/game/?rules=super",
    ]
    lists += [
        "games/game/?q=u150",
        "games/game/?q=00c0ffee",
        "accounts/user/",
        "accounts/user/?o=-2",
    ]
    lists += ["games/game/?created__gte=2100-01-01T00:00Z"]
    pages = {"home": (veteran, "/", 60), "record": (veteran, "/accounts/record/", 60)}
    pages |= {f"admin {name}": (admin, f"/admin/{name}", 3) for name in lists}

    def measure():
        refresh_statistics()
        times = {"guess": admin.against_constant(perf_counter, admin.guesses(30))}
        for name, (call, address, repeats) in pages.items():
            times[name] = call.against_constant(perf_counter, [[address]] * repeats)
        return times

    veteran("/games/", "")
    store_games(1000, execute("SELECT MAX(id) FROM games_player"))
    store_others(9_000)
    few = measure()
    store_others(990_000)
    for name, (after, constant_after) in measure().items():
        before, constant_before = few[name]
        ratio = (after / constant_after) / (before / constant_before)
        print(f"{name}: {before:.1f} ms, and at a million {after:.1f} ms: {ratio:.2f}×")
    size = "pg_database_size(current_database())"
    if connection.vendor == "sqlite":
        size = "page_count * page_size FROM pragma_page_count(), pragma_page_size()"
    print(f"Database: {execute(f'SELECT {size}') / 1e6:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(_PARTS))
    parser.add_argument(
        "--database", default="", metavar="URL", help="an empty PostgreSQL database"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="mastermind_site.settings",
            DATABASE_URL=options.database,
            MASTERMIND_DATA_DIR=folder,
            MASTERMIND_RATE_LIMITS="off",
            MASTERMIND_COLLECTED_STATIC="on",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        call_command("collectstatic", interactive=False, verbosity=0)
        get_resolver().url_patterns.insert(0, path("constant", lambda request: HttpResponse("OK")))
        users = django.apps.apps.get_model(settings.AUTH_USER_MODEL).objects
        boss = Caller(users.create_superuser("boss"))
        gc.freeze()  # As `mastermind serve` does, once the views are loaded.
        if "cpu" in (parts := options.parts or _PARTS):
            cpu(boss)
        if "learn" in parts:
            learn(boss)
        if "languages" in parts:
            languages(boss)
        if "record" in parts:
            record(users)
        if "daily" in parts:
            daily(users)
        if "projector" in parts:
            projector(users)
        if "scale" in parts:
            scale(Caller(users.create_user("veteran")), boss)
