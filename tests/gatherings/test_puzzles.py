"""Puzzle rounds, and the mistake that a class has in common."""

import re

import pytest

from games.engine import Rules, from_keys, to_keys
from games.gatherings.models import Answer, Round
from tests.gatherings.host import Host
from tests.helpers import everything_sent, soup, text
from tests.solver.plain import fitting, marked

# Only 4153 fits these.
ROWS = ["1123-2-0", "4456-2-0", "4213-2-1", "5143-2-2"]


@pytest.fixture
def host(stranger):
    return Host(stranger, title="7B")


@pytest.fixture
def pupils(host):
    seated = [host.seat(name) for name in ("Ann", "Ben", "Cas", "Dee")]
    host.do("puzzle", turn=ROWS)
    return seated


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_puzzle_of_a_level_has_one_code_and_everyone_sees_its_rows(host, level):
    pupil = host.seat("Ann")
    host.do("puzzle", level=level)
    puzzle = Round.objects.get(number=1)
    assert fitting(Rules(), puzzle.turns) == [from_keys(puzzle.solution)]
    for page in (host.screen(), host.device(pupil)):
        shown = [row["data-code"] for row in soup(page).select("[data-code]")]
        assert shown == [to_keys(turn.guess) for turn in puzzle.turns]


def test_until_the_reveal_the_wall_shows_only_how_many_have_answered(host, pupils):
    host.answer(pupils[0], "4153")
    host.answer(pupils[1], "1111")

    def sent():
        return [everything_sent(page)[0] for page in (host.screen(), host.device(pupils[2]))]

    before = sent()
    assert text(host.screen(), "#answered") == "Answers so far: 2 of 4"
    host.do("screen/show", step=1, answer="1111")
    Answer.objects.update(code="6666", is_right=False)
    Round.objects.update(solution="2222")
    assert sent() == before
    assert host.results()[0][5:] == []


def test_the_reveal_counts_the_answers_and_names_nobody(host, pupils):
    for pupil, code in zip(pupils, ["blue red orange green", "1234", "1234"], strict=False):
        host.answer(pupil, code)
    host.do("reveal")
    page = host.screen()
    assert "Right answers: 1 of 3." in text(page)
    assert [text_of(each) for each in soup(page).select("[name=answer]")] == ["1 2 3 4 2 players"]
    assert not re.search("Ann|Ben|Cas|Dee", page.text)
    host.do("screen/show", answer="1234")
    assert soup(host.screen()).select_one(".row.wrong")["data-code"] == "1123"
    assert "HX-Redirect" in host.visitor.poll(page)
    assert "Right" in text(host.device(pupils[0]), "#seat")
    assert "row 1 would have earned" in text(host.device(pupils[1]), "#seat")


def text_of(element):
    return " ".join(element.get_text(" ").split())


def test_any_code_that_fits_is_right(host):
    pupil = host.seat("Ann")
    host.do("puzzle", turn=ROWS[:2])
    drawn = from_keys(Round.objects.get(number=1).solution)
    codes = fitting(Rules(), marked(from_keys("4153"), map(from_keys, ["1123", "4456"])))
    host.answer(pupil, to_keys(next(code for code in codes if code != drawn)))
    host.do("reveal")
    assert host.results()[1][5] == "Right"


def test_an_answer_can_change_until_the_reveal(host, pupils):
    assert host.answer(pupils[0], "12").status_code == 422
    for code in ("1111", "4153", "4153"):
        host.answer(pupils[0], code)
    host.do("reveal")
    host.answer(pupils[0], "2222")
    host.answer(pupils[1], "4153")
    assert list(Answer.objects.values_list("code", flat=True)) == ["4153"]


def test_an_answer_follows_a_log_in_and_counts_once(host, member, guest):
    host.seat(visitor=member)
    host.seat("Zoë", guest)
    host.do("puzzle", turn=ROWS)
    host.answer(member, "1111")
    host.answer(guest, "4153")
    guest.log_in("Ada")
    host.do("reveal")
    assert host.totals() == {"Ada": 1}


def test_puzzles_and_games_mix_in_the_results(host, pupils):
    ann, ben, cas, dee = pupils
    host.answer(ann, "4153")
    host.answer(ben, "1111")
    host.do("next", code="1234")
    late, game = host.join("Eli")
    for pupil in (ann, ben, cas):
        pupil.solve(host.game_of(pupil), 4)
    late.solve(game, 2)
    board = dee.open(host.game_of(dee))
    host.do("puzzle", level=1)
    assert dee.poll(board)["HX-Redirect"] == f"{host.link}seat/"
    header, *lines = host.results()
    assert header[5:7] == ["Puzzle 1", "Round 2"]
    assert {line[0]: [line[3], *line[5:7]] for line in lines} == {
        "Ann": ["5", "Right", "4"],
        "Eli": ["5", "Absent", "2"],
        "Ben": ["7", "Wrong", "4"],
        "Cas": ["7", "No answer", "4"],
        "Dee": ["14", "No answer", "No guess"],
    }


def test_a_second_tap_starts_one_puzzle(host):
    lobby = host.link
    assert len({host.visitor.post(f"{lobby}puzzle/", {"level": 1}).url for _ in range(2)}) == 1


@pytest.mark.parametrize("turn", [["1111-1-0", "1111-2-0"], ["1234-4-0"], ["12-0-0"], ["x"]])
def test_rows_that_are_no_puzzle_start_nothing(host, turn):
    assert host.do("puzzle", turn=turn).status_code == 422
    assert not Round.objects.exists()


def test_the_analysis_board_offers_its_position_to_a_host_alone(host, guest):
    address = "/analysis/?pegs=3&colors=4&turn=123-1-1"
    assert "Put these rows" not in text(guest.get(address))
    host.visitor.form(address, f"{host.link}puzzle/")
    host.do("puzzle", pegs=3, colors=4, turn=["123-1-1"])
    assert soup(host.screen()).select_one("[data-code]")["data-code"] == "123"
    host.do("next", random="yes")
    assert Round.objects.get(number=2).rules == Rules()


def test_the_commonest_mistake_and_its_lesson(host):
    plays = {"Ann": ["5566", "5123"], "Ben": ["5566", "1236"], "Cas": ["1111", "2222"]}
    pupils = {name: host.seat(name) for name in plays}
    host.do("next", code="1234")
    for name, pupil in pupils.items():
        for code in plays[name]:
            pupil.guess(host.game_of(pupil), code)
    assert host.visitor.get(f"{host.link}mistake/").status_code == 409
    host.do("reveal")
    page = host.visitor.get(f"{host.link}mistake/")
    assert [row["data-code"] for row in soup(page).select("[data-code]")] == ["5566"]
    assert text(page, "#lesson").endswith("2. The lesson that would help most: A row with no marks")
    assert not re.search("Ann|Ben|Cas", page.text)


def test_rows_that_a_revealed_code_fits_are_shuffled(host):
    host.do("next", code="4153")
    address = f"/analysis/?turn={ROWS[0]}"
    assert "closes the round" in text(host.visitor.get(address))
    host.do("reveal")
    assert "closes the round" not in text(host.visitor.get(address))
    host.do("puzzle", turn=ROWS)
    turns = Round.objects.get(number=2).turns
    assert [tuple(marks) for _, marks in turns] == [(2, 0), (2, 0), (2, 1), (2, 2)]
    [code] = fitting(Rules(), turns)
    assert to_keys(code) != "4153"


def test_a_puzzle_on_an_idea(host):
    assert soup(host.screen()).select("#next-round [name=idea][value=fits]")
    host.do("puzzle", idea="fits")
    assert len(fitting(Rules(), Round.objects.get().turns)) > 1
