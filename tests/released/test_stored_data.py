"""What was stored with a release opens whole, and can be played on."""

import csv
import re
from operator import itemgetter

import pytest

from tests.released import dumps
from tests.released.answers import answers_of
from tests.released.clients import Person, Program, find_all
from tests.released.compare import losses
from tests.released.releases import HERE, RELEASES, migration_hashes, read
from tests.released.story import solve
from tests.server import QuickServer, Server

_OLDER = [pytest.param(release, marks=pytest.mark.thorough) for release in RELEASES[:-1]]
pytestmark = pytest.mark.parametrize("release", [*_OLDER, RELEASES[-1]])


def test_released_migrations_are_unchanged(release):
    assert list(losses(read(release, "migrations"), migration_hashes(HERE.parents[1]))) == []


def test_stored_data_opens_whole_and_plays_on(release, tmp_path, database_url):
    """One test, so that the server starts once however many processes run the tests."""
    stored = read(release, "stored")
    dumps.load(HERE / release, tmp_path, database_url)
    (tmp_path / "secret-key").write_text(stored["secret_key"])
    with Server(tmp_path, DATABASE_URL=database_url) as server:
        assert lost(stored["answers"], answers_of(server, stored)) == []
        people = {name: Person(server.url, jar) for name, jar in stored["cookies"].items()}
        games = stored["answers"]["objects"]["games"]
        if release == "v1.0.0":
            check_kinds(people["Ada"], games)
        else:
            check_class_goes_on(people, Person(server.url), stored["links"])
            check_training_goes_on(people["learner"], stored["links"])
        for name in sorted(people.keys() - {"phone"}):
            check_pages_open(people[name])
            check_running_games_go_on(people[name], games)
        if "lobby" in stored["links"]:
            check_gatherings_go_on(people, Person(server.url), stored["links"])
            check_learning_goes_on(people["Kim"], stored["links"])
        check_games_get_their_accuracy(people["Ada"])
        check_program_goes_on(Program(server.url, stored["tokens"]["guest"]), games)
        check_matches_go_on(people, stored["links"])
        check_links_admit_a_newcomer(Person(server.url), people["Ada"], stored["links"])
        for name, password in stored["passwords"].items():
            check_password_opens(Person(server.url), name, password, people[name].export())


@pytest.mark.thorough
def test_a_guests_cookie_opens_without_the_secret_key(release, tmp_path):
    stored = read(release, "stored")
    dumps.load(HERE / release, tmp_path, "")
    with QuickServer(tmp_path) as server:
        answers = Person(server.url, stored["cookies"]["guest"]).answers()
    assert list(losses(stored["answers"]["people"]["guest"], answers)) == []


def lost(released, current):
    """An export may list its challenges in any order, and two unread columns are gone.

    Games at one screen have become games of a match.
    """
    for answers in (released, current):
        files = [answers.get("class results"), *answers.get("gatherings", {}).values()]
        for lines in filter(None, files):
            lines[:] = _by_column(lines)
        for person in answers["people"].values():
            person["export"].get("challenges", []).sort(key=itemgetter("link"))
    unread = r"/objects/(matches/\w+/claim is gone|challenges/\w+/secret was '\w+', and is None)"
    moved = r"/objects/games/[\w-]+/(leg|match) was None, and is .*"
    found = losses(released, current)
    return [loss for loss in found if not re.fullmatch(f"{unread}|{moved}", loss)]


def _by_column(results):
    """The changelog for 1.3 gives the two words that have changed."""
    text = "\n".join(results).replace("Total guesses", "Total").replace("Absent", "No guess")
    return list(csv.DictReader(text.splitlines()))


def check_pages_open(person):
    for page in ("/", "/friends/"):
        person.get(page)
    for game in person.export()["games"]:
        person.get(f"/games/{game['id']}/")


def check_games_get_their_accuracy(person):
    games = [game for game in person.export()["games"] if game["role"] == "breaker"]
    unaided = [game for game in games if not (game["assisted"] or game["practice"])]
    rated = {game["id"] for game in unaided if game["status"] in {"won", "lost"}}
    # Each request reviews one game at the least.
    for page in [1, 2] * len(rated):
        person.get(f"/accounts/record/?catch_up=1&page={page}")
    assert {game["id"] for game in person.export()["games"] if game["accuracy"]} >= rated != set()


def check_kinds(person, games):
    """The first release stored no kind, so a migration had to work it out."""
    played = person.export()["games"]
    daily_codes = {games[game["id"]]["secret"] for game in played if game["day"]}
    for game in played:
        hidden = games[game["id"]]
        if game["opponent"]:
            assert game["kind"] in {"challenge", "match"}
        elif game["practice"]:
            assert game["kind"] == ("second_go" if hidden["secret"] in daily_codes else "hand_over")
        else:
            assert game["kind"] == (
                "daily" if game["day"] else "computer" if hidden["level"] else "solo"
            )
    legs = {leg for match in person.export()["matches"] for leg in match["games"]}
    assert {game["id"] for game in played if game["kind"] == "match"} == legs != set()


def check_running_games_go_on(person, games):
    for game in person.export()["games"]:
        if game["status"] != "playing":
            continue
        address, hidden = f"/games/{game['id']}/", games[game["id"]]
        number = len(game["turns"]) + 1
        if game["role"] == "breaker":
            person.guess(address, number, hidden["secret"])
            played = person.game(address)
            assert played["turns"][:-1] == game["turns"]
            assert played["status"] == "won" or game["kind"] == "devious"
        elif hidden["level"]:
            person.let_computer_guess(address, number)
            assert person.game(address)["turns"][:-1] == game["turns"]


def check_class_goes_on(people, newcomer, links):
    host, link = people["host"], links["class"]
    people["李"].guess(people["李"].post(f"{link}accept/"), 2, "2345")
    newcomer.get(links["join"], status=422)  # The code is over a day old.
    host.post(f"{link}join-code/")
    newcomer.guess(newcomer.post(f"{link}accept/", name="Sam"), 1, "2345")
    host.post(f"{link}end/")
    assert _results(host, link) == {"Zoë": "4", "Sam": "12", "Émile": "13", "Li": "13"}


def check_gatherings_go_on(people, newcomer, links):
    teacher, kim, sam = people["teacher"], people["Kim"], people["Sam"]
    newcomer.post(f"{links['lobby']}accept/", name="Noor")
    teacher.post(f"{links['lobby']}next/", code="123")
    kim.guess(kim.post(f"{links['lobby']}accept/"), 1, "123")
    assert _results(teacher, links["lobby"]) == {"Kim": "1", "Noor": "11"}

    puzzle = links["open puzzle"]
    for earlier in ("left lobby", "revealed puzzle"):
        assert sam.get(links[earlier], 302).headers["Location"] == puzzle
    sam.post(f"{puzzle}seat/", code=_solve_rows(sam.get(f"{puzzle}seat/")))
    teacher.post(f"{puzzle}reveal/")
    assert _results(teacher, puzzle) == {"Sam": "4", "Kim": "17", "Kim (2)": "17"}


def _results(host, link):
    """Each member's total."""
    lines = csv.reader(host.get(f"{link}results.csv").content.decode("utf-8-sig").splitlines())
    return {name: total for name, _, _, total, *_ in list(lines)[1:]}


def _solve_rows(page):
    turns = [
        {
            "code": row["data-code"],
            "black": len(row.select(".marks .b")),
            "white": len(row.select(".marks .w")),
        }
        for row in find_all(page, "[data-code]")
    ]
    return solve({"turns": turns})


def check_learning_goes_on(learner, links):
    assert "/learn/lessons/suppose/?task=2" in learner.get("/learn/").text
    # This player had solved Classic puzzles of level 1.
    assert find_all(learner.get("/puzzles/"), "[data-rating]")[0]["data-rating"] == "1300"
    for name in ("helped puzzle", "taken puzzle"):
        learner.post(links[name], code=_solve_rows(learner.get(links[name])))
    puzzles = [each for each in learner.export()["exercises"] if each["kind"] == "puzzle"]
    assert [puzzle["state"] for puzzle in puzzles] == ["solved"] * 5


def check_training_goes_on(learner, links):
    learner.get(links["mistake"])
    learner.get(links["passed on"])
    learner.post(links["puzzle"], code=solve(learner.export()["exercises"][-1]))
    assert learner.export()["exercises"][-1]["state"] == "solved"


def check_program_goes_on(program, games):
    game = program.call("GET", "games")["items"][0]["id"]
    played = program.call("PUT", f"games/{game}/guesses/2", {"code": games[game]["secret"]})
    assert played["status"] == "won"


def check_matches_go_on(people, links):
    ada, emile, guest = people["Ada"], people["Émile"], people["guest"]
    ada.get(links["mid-play"])
    third_leg = ada.post(f"{links['mid-play']}codes/", leg=3, code="1234")
    guest.guess(third_leg, 1, "1234")
    assert ada.game(third_leg)["status"] == "won"

    emile.get(links["finished"])
    rematch = emile.post(f"{links['finished']}rematch/").removesuffix("play/")
    first_leg = ada.post(f"{rematch}codes/", leg=1, code="1234")
    assert emile.game(first_leg)["opponent"] == "Ada"


def check_links_admit_a_newcomer(newcomer, host, links):
    newcomer.get(links["canceled"], status=410)
    newcomer.get(links["open"])
    newcomer.post(f"{links['open']}accept/")
    first_leg = host.post(f"{links['open']}codes/", leg=1, code="12345")
    newcomer.get(links["challenge"])
    attempt = newcomer.post(f"{links['challenge']}accept/")
    assert [newcomer.game(game)["opponent"] for game in (first_leg, attempt)] == ["Ada", "Ada"]


def check_password_opens(person, name, password, export):
    person.post("/accounts/login/", username=name.upper(), password=password)
    # Logging in changes the account's own details.
    assert person.export() | {"account": None} == export | {"account": None}
