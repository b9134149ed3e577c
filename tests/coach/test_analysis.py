"""The analysis board, against a plain scan of all codes."""

from collections import Counter
from urllib.parse import urlencode

import pytest

from games.engine import Rules, Turn, from_keys, score, to_keys
from games.players.guests import create_guest
from games.players.models import Player
from games.players.tokens import issue_token
from games.puzzles.models import Exercise
from games.web.positions import address_of
from tests.coach.helpers import review_of
from tests.helpers import link, soup, source, text
from tests.lessons.helpers import answer, at
from tests.solver.plain import fitting, marked, replies

TWO_ROWS = {"turn": ["1122-0-0", "1233-0-1"]}
TWO_TURNS = [Turn(from_keys("1122"), (0, 0)), Turn(from_keys("1233"), (0, 1))]
ONE_FITS = {"turn": ["1123-2-0", "4456-2-0", "4213-2-1", "5143-2-2"]}


def ask(visitor, query=TWO_ROWS, **more):
    return visitor.get("/analysis/", query | more, follow=True)


def rows_of(page):
    return [row["data-code"] for row in soup(page).select("[data-code]")]


def test_a_position_says_what_is_known(guest):
    page = ask(guest)
    assert text(page, "#fit") == "54 codes fit"
    assert text(page, "#known") == "There is no red or yellow. The code has green."
    places = [
        {i.text for i in place.select("i:not(.out)")}
        for place in soup(page).select(".places > span")
    ]
    codes = map(to_keys, fitting(Rules(), TWO_TURNS))
    assert places == [set(place) for place in zip(*codes, strict=True)]
    assert "Row 1 earned no marks." in text(guest.get(link(page, "Why?")), "#step")
    assert not Player.objects.exists()


def test_the_board_compares_guesses(guest):
    lines = soup(guest.get("/analysis/")).select("#ranked tbody tr")
    assert [line.select_one(".code").text for line in lines] == [
        "1123",
        "1234",
        "1122",
        "1112",
        "1111",
    ]
    assert [cell.text for cell in lines[-1].select("td")] == ["4.88", "5", "yes"]
    tried = guest.get(lines[-1].a["href"])
    assert soup(tried).select_one("#ranked .tried .code").text == "1111"


def test_the_last_code_is_shown_at_once_but_a_question_keeps_it_through_a_wrong_try(guest):
    assert soup(ask(guest, ONE_FITS)).select_one("#suggestion .code").text == "4153"
    page = guest.get("/analysis/", {"question": ".".join(["4x6x10", *ONE_FITS["turn"]])})
    fields = [(each["name"], each["value"]) for each in soup(page).select("#position input")]
    tried = guest.get(f"/analysis/?{urlencode(fields)}&code=1111", follow=True)
    for each in (page, tried):
        assert not soup(each).select(".places, #known")
        assert "4153" not in source(each)
    assert "That cannot be the code" in text(tried, "#trial")
    answer = guest.get(link(tried, "Show the answer"))
    assert soup(answer).select_one("#suggestion .code").text == "4153"


@pytest.mark.parametrize(("guess", "fits"), [("3445", True), ("blue blue green green", False)])
def test_a_tried_guess_shows_what_each_answer_would_leave(guest, guess, fits):
    page = ask(guest, code=guess)
    assert ("That could be the code." in text(page, "#trial")) == fits
    left = Counter(score(code, Rules().parse(guess)) for code in fitting(Rules(), TWO_TURNS))
    replies = soup(page).select(".reply")
    assert len(replies) == len(left)
    for reply in replies:
        marks = len(reply.select(".b")), len(reply.select(".w"))
        after = guest.get(reply["href"])
        if marks == (4, 0):
            assert "Solved in 3" in text(after)
        else:
            assert reply.select("span")[-1].text.strip() == str(left[marks])
            assert text(after, "#fit").split()[0] == str(left[marks])


def test_from_a_review_down_another_line_and_back(guest):
    played = ["1123", "4456", "4213", "5143", "4153"]
    game = guest.play(*played, secret="4153")
    page = guest.get(soup(review_of(guest, game)).select_one("#row-3")["href"])
    assert rows_of(page) == played[:2]
    assert text(page, "#trial h2").startswith("Loose")
    assert rows_of(guest.get(soup(page).select_one("[rel=next]")["href"])) == played[:3]
    fields = {"turn": [each["value"] for each in soup(page).select("#position [name=turn]")]}
    other = ask(guest, fields, at=2, secret="4153", code="1256")
    branch = guest.get(soup(other).select_one(".reply.real")["href"])
    [*_, (_, marks)] = marked(from_keys("4153"), [from_keys("1256")])
    assert rows_of(branch) == [*played[:2], "1256"]
    assert f"{marks.black} black, {marks.white} white" in text(branch, "[data-code='1256']")
    back = guest.get(link(branch, "Back to the rows"))
    assert back.request["QUERY_STRING"] == page.request["QUERY_STRING"]
    shared = soup(guest.get(link(page, "Share"))).select_one("#shared")["value"]
    assert "4153" not in shared
    assert rows_of(guest.get(shared)) == played[:2]


def test_a_running_game_has_no_way_to_it(guest):
    assert "turn=" not in guest.open(guest.play("1122")).text


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"turn": ["1122-1-0", "junk"]}, "Row 2: "),
        ({"turn": ["1122-1-0"] * 21}, "20 rows at most"),
        ({"turn": "1122-9-0"}, "4 marks at most"),
        ({"guess": "12"}, "Too few pegs"),
        ({"secret": "x" * 300}, "too long"),
        ({"pegs": 99}, "from 2 to 8"),
        ({"hard": "yes", "turn": "1122-0-0", "guess": "1111"}, "Hard mode"),
    ],
)
def test_a_tampered_address_gets_a_clear_message(guest, query, words):
    page = ask(guest, query)
    assert page.status_code == 422
    assert words in text(page)


@pytest.mark.parametrize(
    "query", [{"at": "9"}, {"at": "x"}, {"main": "junk_"}, {"step": "999"}, {"edit": "9"}]
)
def test_what_only_says_where_to_look_is_forgiven(guest, query):
    assert rows_of(ask(guest, **query)) == ["1122", "1233"]


def test_the_well_known_lock_riddle_brings_its_own_rules(guest):
    rows = "682 1A0B\n614 0A1B\n206 0A2B\n738 0A0B\n780 0A1B"
    page = ask(guest, {"rows": rows})
    assert "3 pegs, 10 digits" in text(page, "#rules-name")
    assert soup(page).select_one("#suggestion .code").text == "042"


def test_a_position_that_one_code_fits_is_shared_as_a_puzzle(guest, stranger):
    assert "as a puzzle" not in text(ask(guest, show="share"))
    sharing = guest.get(link(ask(guest, ONE_FITS, secret="4153", show="share"), "Share it as"))
    address = soup(sharing).select_one("#shared")["value"]
    assert "4153" not in address + source(stranger.get(address))
    puzzle = at(stranger.post(address).url)
    assert at(stranger.post(address).url) == puzzle
    assert "4153" not in [
        code.text for code in soup(stranger.get(puzzle.get_absolute_url())).select(".code")
    ]
    assert "That fits every row" in text(answer(stranger, puzzle, "4153"))
    assert "no puzzle" in text(stranger.post("/learn/puzzle/?turn=1122-0-0"))
    assert Exercise.objects.count() == 1


@pytest.fixture
def api(guest):
    token = issue_token(player=create_guest())

    def post(route, **body):
        headers = {"Authorization": f"Bearer {token}", "Origin": "https://example.org"}
        return guest.post(f"/api/v1/{route}", body, "application/json", headers=headers)

    return post


def test_the_api_analyzes_a_position(api):
    turns = [{"code": "1122", "black": 0, "white": 0}, {"code": "1233", "black": 0, "white": 1}]
    found = api("analysis", turns=turns, guess="3445").json()
    assert found["remaining"] == 54
    assert found["steps"][0]["text"] == "There is no red or yellow. Row 1 earned no marks."
    left = Counter(score(code, from_keys("3445")) for code in fitting(Rules(), TWO_TURNS))
    assert {(r["black"], r["white"]): r["remaining"] for r in found["guess"]["replies"]} == left
    first, codes = found["ranked"][0], fitting(Rules(), TWO_TURNS)
    guess = from_keys(found["best"])
    assert first == {
        "code": found["best"],
        "cost": 0,
        "fits": guess in codes,
        "answers": replies(codes, guess),
    }
    best = api("analysis", turns=turns, guess=found["best"]).json()["guess"]
    assert (best["grade"], best["cost"]) == ("Best", 0)
    assert api("analysis").json()["guess"] is None
    refused = api("analysis", turns=[*turns, turns[0] | {"black": 1}])
    assert (refused.status_code, "contradict" in refused.json()["detail"]) == (422, True)


def test_the_api_makes_a_puzzle_of_a_level(api):
    turns = api("puzzles", pegs=3, colors=4, level=2).json()["turns"]
    solved = api("analysis", pegs=3, colors=4, turns=turns).json()
    assert solved["remaining"] == 1
    assert max(step["level"] for step in solved["steps"]) == 2
    assert api("puzzles", level=4).status_code == 422


def test_other_sites_may_call_the_api_with_a_token_and_never_with_a_cookie(api, member):
    origin = {"Origin": "https://example.org"}
    asking = origin | {"Access-Control-Request-Method": "PUT"}
    preflight = member.client.options("/api/v1/games", headers=asking)
    assert "authorization" in preflight["Access-Control-Allow-Headers"]
    by_cookie = member.get("/api/v1/games", headers=origin)
    assert by_cookie.status_code == 401
    for response in (preflight, by_cookie, api("analysis")):
        assert response["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response
    assert "Access-Control-Allow-Origin" not in member.get("/accounts/export/", headers=origin)


def test_an_endless_address_is_called_too_long(guest):
    page = guest.get("/analysis/", {"turn": ["1122-1-0"] * 1100})
    assert (page.status_code, "far longer" in text(page)) == (400, True)


def test_a_position_is_shared_as_a_question_in_a_link_without_an_ampersand(guest):
    game = guest.play("1123", "4456", "4153", secret="4153", hard="no", rounds=7)
    page = guest.get(soup(review_of(guest, game)).select_one("#row-3")["href"])
    shared = soup(guest.get(link(page, "Share"))).select_one("#shared")["value"]
    assert shared == "http://testserver/analysis/?question=4x6x7.1123-2-0.4456-2-0"
    assert not soup(question := guest.get(shared)).select("#advice .code, #suggestion .code")
    assert soup(guest.get(link(question, "Show the answer"))).select("#ranked .code")
    assert "cut short" in text(guest.get(shared[:-2]))


@pytest.mark.parametrize("rules", [Rules(), Rules(8, 10, 20, repeats=False, hard=True)], ids=str)
def test_a_link_keeps_the_rules_and_the_rows(guest, rules):
    turns = marked(tuple(range(rules.pegs)), [tuple(range(1, rules.pegs + 1))])
    page = guest.get(address_of("games:analysis", rules, turns))
    assert page.context["rules"] == rules
    assert rows_of(page) == [to_keys(turns[0].guess)]


@pytest.mark.parametrize("ampersand", ["&amp;", "&amp%3B", "&amp;amp;"])
def test_a_link_whose_ampersands_were_escaped_shows_the_same_rows(guest, ampersand):
    query = ampersand.join(["pegs=3", "colors=4", "turn=112-1-0", "turn=233-0-1"])
    assert rows_of(guest.get(f"/analysis/?{query}", follow=True)) == ["112", "233"]


@pytest.mark.parametrize("path", ["/analysis/", "/assistant/", "/learn/sheet/"])
@pytest.mark.parametrize("query", ["pegs=4", "position=4x&puzzles=2_4x"])
def test_a_link_that_was_cut_says_so(guest, path, query):
    assert "broken or cut short" in text(guest.get(f"{path}?{query}"))


def test_a_row_that_is_called_wrong_can_be_corrected(guest):
    rows = {"turn": ["1111-0-0", "1122-3-0"]}
    page = guest.get(soup(ask(guest, rows)).select_one("[aria-label='Correct row 2']")["href"])
    assert soup(page).select_one("#counts [name=black][checked]")["value"] == "3"
    mended = ask(guest, rows, edit=2, code="1122", black=2, white=0)
    assert mended.request["PATH_INFO"] == "/analysis/"
    assert text(mended, "#fit") == "25 codes fit"
