"""Plays a little of everything on a server of today's code, to be recorded as a release."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit
from uuid import UUID

from games.engine import Rules, from_keys, to_keys
from tests.released.clients import Person, Program, find, find_all
from tests.released.dumps import sqlite_in
from tests.solver.plain import every_code, fitting

# At this hour, the daily codes of three days are open somewhere on Earth.
WHEN = datetime(2024, 3, 15, 11, tzinfo=UTC)
_DAYS = [WHEN.date() + timedelta(days=days) for days in (-1, 0, 1)]
_PASSWORDS = {"Ada": "correct-horse-7", "Émile": "pâté-en-croûte-8"}
_ENDINGS = ("lost", "gave_up", "won", "playing")
_CUSTOM = {"pegs": 5, "colors": 10, "rounds": 3, "repeats": "no"}
_ROWS, _ANSWER = ["1122-1-0", "1344-0-1", "3526-1-2", "1462-1-1"], "3632"
_PUZZLE = "&".join(f"turn={row}" for row in _ROWS)


class Story:
    def __init__(self, server):
        self.url, self.folder = server.url, server.folder
        self.ada, self.phone, self.emile, self.guest = (Person(self.url) for _ in range(4))
        self.learner, self.host, self.zoe, self.li = (Person(self.url) for _ in range(4))
        self.teacher, self.sam, self.sams_tablet, self.kim = (Person(self.url) for _ in range(4))
        self.pupil = Person(self.url)

    def play(self):
        """Return the ways in to what was stored, and the links that can be played on."""
        self.ada.sign_up("Ada", _PASSWORDS["Ada"], email="ada@example.org")
        self._deleted_opponent()
        self._finish(self.emile, self.emile.post("/games/"), "won")  # As a guest.
        self.emile.sign_up("Émile", _PASSWORDS["Émile"])
        self._solo_games()
        self._computer_games()
        self._dailies()
        self._variants()
        links = self._matches() | self._training() | self._two_rounds()
        links |= {"challenge": self._challenge(), "claimed": self._claimed_match()}
        links |= self._lessons_and_puzzles() | self._gatherings() | self._one_screen()
        links["school class"] = self._class()
        tokens = {"Ada": self._account_token(), "guest": self._guest_token()}
        ways_in = {"passwords": _PASSWORDS, "tokens": tokens, "links": links}
        ways_in["public pages"] = self._public_pages()
        people = {"Ada": self.ada, "phone": self.phone, "Émile": self.emile, "guest": self.guest}
        people |= {"learner": self.learner, "host": self.host, "Zoë": self.zoe, "李": self.li}
        people |= {"teacher": self.teacher, "Sam": self.sams_tablet, "Kim": self.kim}
        people["pupil"] = self.pupil
        cookies = {name: person.session.cookies.get_dict() for name, person in people.items()}
        return ways_in | {"cookies": cookies}

    def _deleted_opponent(self):
        leaver, password = Person(self.url), "gone-tomorrow-9"
        leaver.sign_up("Cy", password)
        challenge = leaver.post("/challenges/", code="6543")
        self._finish(self.ada, self.ada.post(f"{challenge}accept/"), "won")
        self._match(leaver, self.ada, "won", "playing")
        leaver.post("/accounts/delete/", password=password)

    def _solo_games(self):
        for ending in _ENDINGS:
            self._finish(self.guest, self.guest.post("/games/"), ending)
            self._finish(self.ada, self.ada.post("/games/", **_CUSTOM), ending)
            self._finish(self.emile, self._first_leg(self.emile, "screen", rounds=3), ending)
        for ending in ("won", "playing"):
            game = self.ada.post("/games/")
            self.ada.submit(f"{game}hint/", 200)
            self._finish(self.ada, game, ending)

    def _computer_games(self):
        for level in ("casual", "knuth", "perfect"):
            game = self._first_leg(self.emile, "computer", level=level, rounds=12)
            self.emile.post(f"{game}computer-guesses/", skip="yes")
            assert self._column("status", game) == "won"
        for ending, rounds in {"lost": 1, "playing": 10}.items():
            game = self._first_leg(self.emile, "computer", level="perfect", rounds=rounds)
            self.emile.let_computer_guess(game, 1)
            assert self._column("status", game) == ending

    def _first_leg(self, host, opponent, **fields):
        link = host.post("/matches/", opponent=opponent, **fields)
        return host.post(f"{link}codes/", leg=1, code="6666")

    def _dailies(self):
        endings = {
            self.ada: ("won", "won", "playing"),
            self.guest: ("lost", "gave_up", "won"),
            self.phone: ("won", "playing"),
        }
        for person, theirs in endings.items():
            for day, ending in zip(_DAYS, theirs, strict=False):
                self._finish(person, person.post("/daily/", date=day), ending)
        # The phone's games were second goes, and become practice.
        self.phone.post("/accounts/login/", username="Ada", password=_PASSWORDS["Ada"])

    def _variants(self):
        learner = self.learner
        for ending in ("won", "playing"):
            self._finish(learner, learner.post("/games/", hard="yes"), ending)
        for rounds in (1, 10):
            learner.post("/games/", devious="yes", rounds=rounds, code="1122")
        for days_late, ending in [(5, "won"), (6, "playing")]:
            day = WHEN.date() - timedelta(days=days_late)
            self._finish(learner, learner.post("/daily/", date=day), ending)

    def _training(self):
        """A stored review, a code that is passed on, and exercises in every state."""
        learner = self.learner
        game = learner.post("/games/", idempotency_key="a-form-that-acts-once")
        secret = self._column("secret", game)
        weak = "2222" if secret == "1111" else "1111"
        for number, code in enumerate((weak, weak, secret), start=1):
            learner.guess(game, number, code)
        learner.get(f"{game}review/")
        learner.post(learner.post(f"{game}retry/", number=1), code="2222")
        learner.post(learner.post("/puzzles/"), give_up="yes")
        self._solve_next_puzzle(learner)
        return {
            "mistake": learner.post(f"{game}retry/", number=2),
            "puzzle": learner.post("/puzzles/"),
            "passed on": learner.post(f"{game}challenge/"),
        }

    def _two_rounds(self):
        """The first round is revealed, and the second is under way."""
        lobby = self.host.post("/host/").removesuffix("screen/")
        screen = self.host.post(f"{lobby}next/", random="yes")
        code, first = find(self.host.get(screen), "#join-code").text, screen.removesuffix("screen/")
        pupils = {"Zoë": self.zoe, "李": self.li, "": self.emile, "Rude": Person(self.url)}
        for (name, pupil), ending in zip(pupils.items(), ("won", *_ENDINGS[1:]), strict=True):
            self._finish(pupil, pupil.post(f"{first}accept/", name=name), ending)
        self.host.post(f"{first}reveal/")
        seats = find_all(self.host.get(f"{first}players/"), ".member")
        li, rude = (seat.select_one("[name=member_id]")["value"] for seat in seats[1::2])
        self.host.post(f"{first}players/", member_id=li, name="Li")
        self.host.post(f"{first}players/", member_id=rude, removed="yes")
        second = self.host.post(f"{first}next/", code="2345").removesuffix("screen/")
        for pupil, ending in [(self.zoe, "won"), (self.li, "playing")]:
            self._finish(pupil, pupil.post(f"{second}accept/"), ending)
        self.host.get(f"{second}results.csv")  # This stores the reviews.
        return {"class": second, "join": f"/join/?code={code}"}

    def _lessons_and_puzzles(self):
        """Lessons that are done and begun, and puzzles that are solved, helped and shared."""
        kim = self.kim
        for lesson, tasks in {"marks": 4, "no-marks": 2, "suppose": 1}.items():
            self._take_lesson(kim, lesson, tasks)
        for _ in range(3):
            self._solve_next_puzzle(kim)
        helped = kim.post("/puzzles/")
        kim.post(helped, help=1)
        kim.submit(helped, 422, code=_misfit(kim.export()["exercises"][-1]))
        shared = kim.post(f"/learn/puzzle/?{_PUZZLE}")
        self._finish(kim, game := kim.post("/games/"), "playing")
        kim.submit(f"{game}hint/", 200, step="next")
        return {"helped puzzle": helped, "taken puzzle": shared}

    def _take_lesson(self, learner, lesson, tasks):
        """Each choice is tried, so some are wrong."""
        for task in range(1, tasks + 1):
            address = f"/learn/lessons/{lesson}/?task={task}&seed=7"
            for choice in find_all(learner.get(address), "[name=answer]"):
                learner.post(address, answer=choice["value"])

    def _solve_next_puzzle(self, learner):
        puzzle = learner.post("/puzzles/")
        learner.post(puzzle, code=solve(learner.export()["exercises"][-1]))

    def _class(self):
        """A pupil with a card has begun the work, and another has joined with an account."""
        host, pupil = self.ada, self.pupil
        link = host.post("/classes/", name="7B", pupils="Noor\nTomás")
        host.post(f"{link}settings/", name="7B", has_daily_table="yes")
        host.post(f"{link}work/", lessons="marks", puzzles=2, code="3456", due=_DAYS[-1])
        class_link = find(host.get(f"{link}pupils/"), "#link input[readonly]")["value"]
        self.emile.post(urlsplit(class_link).path)
        pupil.post("/join/", code=find(host.get(f"{link}cards/"), "[data-card]")["data-card"])
        self._take_lesson(pupil, "marks", 2)
        self._solve_next_puzzle(pupil)
        work = find(pupil.get(link), "form[action*='/work/']")["action"]
        self._finish(pupil, pupil.post(work, code="yes"), "playing")
        lobby = host.post(f"{link}together/").removesuffix("screen/")
        round_ = host.post(f"{lobby}next/", random="yes").removesuffix("screen/")
        self._finish(pupil, pupil.post(f"{round_}accept/"), "won")
        host.post(f"{round_}end/")
        host.get(f"{link}results.xlsx")
        return link

    def _gatherings(self):
        """One waits in its lobby, one has an open puzzle, and one has ended."""
        teacher, sam, kim = self.teacher, self.sam, self.kim
        lobby = self._lobby("Chess club", {kim: "Kim"}, pegs=3, colors=4)
        ended = self._lobby("Year 3", {kim: "Kim", self.ada: ""})
        round_ = self._next(ended, "next", random="yes")
        self._finish(kim, kim.post(f"{round_}accept/"), "won")
        teacher.post(f"{round_}end/")
        teacher.get(f"{round_}results.csv")

        namesake = Person(self.url)
        first = self._lobby("Year 5", {sam: "Sam", kim: "Kim", namesake: "Kim"})
        puzzle = self._next(first, "puzzle", turn=_ROWS)
        for pupil, code in {sam: _ANSWER, kim: "1111"}.items():
            pupil.post(f"{puzzle}seat/", code=code)
        teacher.post(f"{puzzle}reveal/")
        teacher.post(f"{puzzle}screen/show/", step=2)
        game = self._next(puzzle, "next", random="yes")
        for pupil, ending in {sam: "playing", kim: "lost"}.items():
            self._finish(pupil, pupil.post(f"{game}accept/"), ending)
        self._ask_for_seat(self.sams_tablet, game, "Sam")
        asked = find(teacher.get(f"{game}screen/"), "[name=request_id]")
        teacher.post(f"{game}players/move/", request_id=asked["value"], is_granted="yes")
        self._finish(self.sams_tablet, self.sams_tablet.post(f"{game}accept/"), "won")
        open_puzzle = self._next(game, "puzzle", level=1)
        kim.post(f"{open_puzzle}seat/", code="6666")
        self._ask_for_seat(Person(self.url), open_puzzle, "Kim")
        teacher.get(f"{open_puzzle}results.csv")
        return {
            "lobby": lobby,
            "ended lobby": ended,
            "left lobby": first,
            "revealed puzzle": puzzle,
            "open puzzle": open_puzzle,
        }

    def _lobby(self, title, pupils, **rules):
        screen = self.teacher.post("/host/", title=title, name="Teacher", **rules)
        link = screen.removesuffix("screen/")
        for pupil, name in pupils.items():
            pupil.post(f"{link}accept/", name=name)
        return link

    def _ask_for_seat(self, device, link, name):
        seat = find(device.submit(f"{link}accept/", 200, name=name), "button[name=seat]")
        device.post(f"{link}my-seat/", seat=seat["value"])

    def _next(self, link, action, **fields):
        return self.teacher.post(f"{link}{action}/", **fields).removesuffix("screen/")

    def _one_screen(self):
        link = self.teacher.post("/matches/", opponent="screen", legs=4, rounds=3)
        for leg, ending in enumerate(("won", "lost", "gave_up"), start=1):
            game = self.teacher.post(f"{link}codes/", leg=leg, code="2146")
            self._finish(self.teacher, game, ending)
        return {"one screen": game}

    def _public_pages(self):
        """Addresses that anyone can open, and that show rows."""
        game = self.kim.post("/games/")
        self._finish(self.kim, game, "won")
        sheet = self.teacher.get("/learn/sheet/?count=3&level=2", 302).headers["Location"]
        return {
            "shared game": self.kim.post(f"{game}share/"),
            "worksheet": sheet,
            "key": sheet.replace("/sheet/", "/key/"),
            "puzzle": f"/learn/puzzle/?{_PUZZLE}",
            "position": f"/analysis/?pegs=4&colors=6&{_PUZZLE}&at=2&guess=3456",
            "real board": "/assistant/?pegs=5&colors=8&turn=11223-1-1&turn=45678-0-2",
            "own pegs": "/analysis/?position=4x4x10.1123-1-0&palette=black,white,red,blank",
        }

    def _claimed_match(self):
        link = self._match(self.learner, self.zoe)
        with sqlite_in(self.folder) as database:
            query = "UPDATE games_match SET started = '2024-03-01 00:00:00' WHERE token = ?"
            database.execute(query, [link.split("/")[2]])
        self.zoe.post(f"{link}claim/")
        return link

    def _challenge(self):
        link = self.ada.post("/challenges/", code="2255", rounds=3)
        breakers = (Person(self.url), Person(self.url), self.emile, self.guest)
        for person, ending in zip(breakers, _ENDINGS, strict=True):
            self._finish(person, person.post(f"{link}accept/"), ending)
        return link

    def _matches(self):
        finished = self._match(self.ada, self.emile, "lost", "won")
        self.ada.post(f"{finished}rematch/")
        self._match(self.guest, self.emile, "gave_up", "gave_up")
        resigned = self._match(self.emile, self.guest, "playing")
        self.emile.post(f"{resigned}resign/")
        canceled = self.ada.post("/matches/")
        self.ada.post(f"{canceled}cancel/")
        return {
            "finished": finished,
            "canceled": canceled,
            "open": self.ada.post("/matches/", **_CUSTOM),
            "mid-play": self._match(self.ada, self.guest, "won", "playing", legs=4),
        }

    def _match(self, host, opponent, *endings, legs=2):
        link = host.post("/matches/", legs=legs, rounds=3)
        opponent.post(f"{link}accept/")
        maker, breaker = host, opponent
        for leg, ending in enumerate(endings, start=1):
            self._finish(breaker, maker.post(f"{link}codes/", leg=leg, code=f"415{leg}"), ending)
            maker, breaker = breaker, maker
        return link

    def _account_token(self):
        return find(self.ada.submit("/accounts/token/", 200), "[value^=mm_]")["value"]

    def _guest_token(self):
        program = Program(self.url)
        for wins in (True, False):
            game = program.call("POST", "games", {"colors": 8})["id"]
            secret = self._column("secret", game)
            code = secret if wins else _miss(secret)
            program.call("PUT", f"games/{game}/guesses/1", {"code": code})
        return program.token

    def _finish(self, breaker, game, ending):
        secret = self._column("secret", game)
        misses = self._column("rounds", game) if ending == "lost" else 1
        for number in range(1, misses + 1):
            breaker.guess(game, number, _miss(secret))
        if ending == "won":
            breaker.guess(game, 2, secret)
        elif ending == "gave_up":
            breaker.post(f"{game}give-up/")
        assert self._column("status", game) == ending

    def _column(self, name, address):
        game_id = UUID(address.strip("/").removeprefix("games/"))
        with sqlite_in(self.folder) as database:
            query = f"SELECT {name} FROM games_game WHERE public_id = ?"
            return database.execute(query, [game_id.hex]).fetchone()[0]


def solve(puzzle):
    """A code that fits an exported puzzle."""
    return to_keys(fitting(*_position(puzzle))[0])


def _misfit(puzzle):
    rules, turns = _position(puzzle)
    return to_keys(min(set(every_code(rules)) - set(fitting(rules, turns))))


def _position(puzzle):
    turns = [(from_keys(t["code"]), (t["black"], t["white"])) for t in puzzle["turns"]]
    return Rules(**puzzle.get("rules", {})), turns


def _miss(secret):
    turned = secret[1:] + secret[0]
    return turned if turned != secret else "1234"
