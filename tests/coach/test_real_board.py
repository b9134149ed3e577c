"""The analysis board as the assistant, for a game on a real board."""

import random

import pytest

from games.engine import Rules, Turn, score
from games.solver import suspect_turns
from tests.helpers import link, soup, text
from tests.solver.plain import fitting, marked


@pytest.fixture(autouse=True)
def _without_a_query(db, settings, django_assert_num_queries):
    """But for its rate limit, the assistant stores nothing."""
    settings.RATE_LIMITS = False
    with django_assert_num_queries(0):
        yield


def ask(client, *turns, **fields):
    return client.get("/assistant/", {"turn": turns} | fields, follow=True)


def test_adding_and_undoing(client):
    assert "1,296 codes fit" in text(ask(client))
    response = ask(client, "1123-2-0", code="blue blue orange purple", black=2, white=0)
    assert "6 codes fit" in text(response)
    assert len(soup(response).select(".codes li")) == 6
    assert "105 codes fit" in text(client.get(soup(response).select_one("[rel=prev]")["href"]))


def test_rows_that_do_not_suit_new_rules_have_a_way_out(client):
    page = ask(client, "1123-2-0", preset="super")
    assert "Choose the rules that these rows are for" in text(page, "#notice")
    assert "32,768 codes fit" in text(client.get(link(page, "Start over")))


def test_other_rules(client):
    assert "14,833 codes fit" in text(ask(client, "12345678-0-8", pegs=8, colors=10))


def test_the_rules_can_change_under_the_rows_and_chosen_marks_stay(client):
    page = ask(client, "1111-0-0", colors=8, black=1, white=2)
    assert text(page, "#fit") == f"{7**4:,} codes fit"
    assert [each["value"] for each in soup(page).select("#counts [checked]")] == ["1", "2"]
    assert text(ask(client, "1111-0-0", pegs=5), "#notice").startswith("Row 1: Too few pegs")


def test_all_blacks_need_no_whites(client):
    assert "Solved in 1" in text(ask(client, code="1234", black=4))
    assert "Choose how many white marks" in text(ask(client, code="1234", black=2))


def test_it_says_when_the_rows_have_run_out_and_goes_on(client):
    assert "run out" not in text(ask(client, "1111-0-0", rounds=2))
    page = ask(client, "1111-0-0", "2222-0-0", rounds=2)
    assert "The rows have run out" in text(page)
    assert soup(page).select("#advice .code")


def test_contradictory_marks(client):
    response = ask(client, "1111-0-0", "1122-3-0")
    assert "Correcting row 1 or 2 would mend that" in text(response, ".error")


def test_the_real_code_shows_the_rows_marked_wrongly(client):
    response = ask(client, "1111-1-0", "1356-0-2", secret="red yellow green blue")
    assert text(response, "#check .error") == "Row 2 was marked wrongly: it earns 1 black, 1 white."
    assert [row["data-code"] for row in soup(response).select(".wrong")] == ["1356"]
    assert "marked rightly" in text(ask(client, "1356-1-1", secret="1234"))


def test_solved(client):
    assert "Solved in 2" in text(ask(client, "1111-1-0", "1234-4-0"))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"code": "12", "black": 0, "white": 0}, "Too few pegs"),
        ({"code": "1234", "black": 3, "white": 2}, "4 marks at most"),
        ({"code": "1234", "white": 2}, "Choose how many black marks"),
        ({"code": "1234", "black": 0, "white": -1}, "Choose how many white marks"),
        ({"secret": "wood"}, "“wood” is not a color"),
    ],
)
def test_bad_input_keeps_the_rows(client, fields, message):
    response = ask(client, "1123-2-0", **fields)
    assert response.status_code == 422
    assert message in text(response)
    assert len(soup(response).select("[data-code]")) == 1


@pytest.mark.parametrize("turns", [["junk"], ["1123-2-0-0"], ["1123-2-0"] * 21, ["1234-4-0"] * 2])
def test_a_mangled_address(client, turns):
    assert ask(client, *turns).status_code == 422


def rows_of(response):
    return [row.p.text.partition(": ")[2] for row in soup(response).select("[data-code]")]


def test_any_row_is_corrected_or_removed_in_place(client):
    turns = ["1123-2-0", "4456-0-0", "4213-2-1"]
    page = client.get(soup(ask(client, *turns)).select_one("[aria-label='Correct row 2']")["href"])
    assert soup(page).select_one("#code")["value"] == "4456"
    assert [each["value"] for each in soup(page).select("#counts [checked]")] == ["0", "0"]
    first, _, third = rows_of(ask(client, *turns))
    mended = ask(client, *turns, edit=2, code="4455", black=2, white=0)
    assert rows_of(mended) == [first, "blue, blue, orange, orange. 2 black, 0 white.", third]
    assert rows_of(client.get(soup(page).select_one("a.danger")["href"])) == [
        first,
        third,
    ]
    refused = ask(client, *turns, edit=2, code="4455", black=4, white=0)
    assert refused.status_code == 422
    assert rows_of(refused) == [first, third]


@pytest.mark.parametrize("rules", [Rules(3, 4), Rules(), Rules(4, 6, repeats=False)], ids=str)
def test_the_rows_that_it_suspects_are_those_of_a_plain_scan(rules):
    rng, sizes = random.Random(3), set()
    for _ in range(25):
        turns = list(marked(rules.random_code(rng), [rules.random_code(rng) for _ in range(5)]))
        for at in rng.sample(range(5), rng.randint(1, 2)):
            turns[at] = Turn(turns[at].guess, score(rules.random_code(rng), turns[at].guess))
        mendable = [at + 1 for at in range(5) if fitting(rules, turns[:at] + turns[at + 1 :])]
        assert suspect_turns(rules, turns) == ([] if fitting(rules, turns) else mendable)
        sizes.add(len(mendable))
    assert {0, 1, 2} <= sizes
