"""Worksheets, on the screen and on paper."""

from io import BytesIO
from urllib.parse import parse_qs, urlsplit

import pytest
from pypdf import PdfReader

from games.engine import Feedback, Rules, Turn, from_keys, to_keys
from games.gatherings.models import Gathering
from tests.helpers import link, soup, text
from tests.solver.plain import fitting


def puzzles_in(address):
    def turn(written):
        guess, black, white = written.split("-")
        return Turn(from_keys(guess), Feedback(int(black), int(white)))

    [written] = parse_qs(urlsplit(address).query)["puzzles"]
    return [tuple(map(turn, each.split(".")[1:])) for each in written.split("_")[1:]]


def test_the_address_holds_the_puzzles_and_the_key_has_their_codes(guest, stranger):
    address = guest.get("/learn/sheet/", {"level": 2, "count": 4}).url
    sheet = stranger.get(address)
    assert text(sheet, ".paper") == text(guest.get(address), ".paper")
    codes = [fitting(Rules(), turns) for turns in puzzles_in(address)]
    assert list(map(len, codes)) == [1] * 4
    key_address = link(guest.get(address), "The key")
    assert "&" not in address + key_address
    assert "key" not in str(soup(sheet).select("main"))
    key = soup(stranger.get(key_address))
    shown = [each.text.replace(" ", "") for each in key.select(".solutions h3 .code")]
    assert shown == [to_keys(code) for [code] in codes]
    assert all(solution.select("li") for solution in key.select(".solutions section"))
    assert "Solve it" in text(stranger.get(link(sheet, "Solve it on screen")))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("count=13", "1 to 12 puzzles"),
        ("pegs=8&colors=10", "would not fit the page"),
        ("puzzle=1122-1-0", "exactly one code"),
        ("puzzle=1122-1", "Row 1"),
        ("puzzle=1122-1-0&" * 13, "1 to 12 puzzles"),
    ],
)
def test_a_bad_address_names_its_fault(guest, query, cause):
    page = guest.get(f"/learn/sheet/?{query}")
    assert page.status_code == 422
    assert cause in text(page)


@pytest.mark.parametrize(
    ("language", "preset"), [("en", "classic"), ("de", "super"), ("ar", "bulls-and-cows")]
)
def test_six_puzzles_fit_one_page(visit, preset):
    page = visit().page
    page.goto(f"/learn/sheet/?preset={preset}&level=1")
    for paper in ("A4", "Letter"):
        assert len(PdfReader(BytesIO(page.pdf(format=paper))).pages) == 1


def test_the_host_prints_the_rules_that_were_chosen_and_every_page_names_them(guest):
    sheet = guest.form("/host/")(pegs=3, colors=4, rounds=8, worksheet="yes").url
    pages = soup(guest.get(f"{sheet}&count=8&idea=compare", follow=True)).select(".paper")
    assert [len(page.select(".puzzle")) for page in pages] == [6, 2]
    for page in pages:
        assert page.select_one(".which").text.split() == ["Junior", "·", "Compare", "two", "rows"]
        assert page.select(".blank")
        assert page.select(".colors")
    assert not Gathering.objects.exists()


def test_a_rare_board_gives_a_shorter_sheet_and_never_one_puzzle_twice(guest, monkeypatch):
    monkeypatch.setattr("games.solver.puzzles._SECONDS_TO_SEARCH", 0)
    page = guest.get("/learn/sheet/?pegs=4&colors=7", follow=True)
    assert len(soup(page).select(".puzzle")) == 1
    assert "fewer different puzzles" in text(page)
    assert "It offers levels" in text(guest.get("/learn/sheet/?pegs=4&colors=7&idea=count"))
