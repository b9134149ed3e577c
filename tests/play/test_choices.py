"""Without JavaScript too, what a form shows is what it sends, and no choice is dropped."""

import pytest

from games.challenges.models import Challenge
from games.matches.models import Match
from games.models import Game
from tests.helpers import soup, text

FORMS = ["/challenges/", "/matches/"]


def shown(page):
    form = soup(page).select_one("main form")
    chosen = {each["name"]: each["value"] for each in form.select("[checked]")}
    return chosen | {
        each["name"]: (each.select_one("[selected]") or each.option)["value"]
        for each in form.select("select")
    }


@pytest.mark.parametrize("path", [*FORMS, "/assistant/"])
def test_the_rules_are_fields_of_the_pages_form(guest, path):
    page = guest.get(path, {"rounds": 5})
    assert shown(page).items() >= {"pegs": "4", "rounds": "5", "repeats": "yes"}.items()
    assert not soup(page).select("main form:has(select) [type=hidden][name=rounds]")
    assert not soup(page).select_one("main form [type=submit]").get("name")


def test_a_preset_keeps_the_other_choices_and_starts_nothing(guest):
    path, choice = "/matches/", {"opponent": "computer", "level": "perfect", "legs": "6"}
    answer = guest.form(path)(preset="super", pegs=4, code="6521", **choice)
    assert "6521" not in answer.url
    expected = {"pegs": "5", "colors": "8", "rounds": "12", "repeats": "yes"} | choice
    assert shown(guest.get(answer.url)) == expected
    assert not any(model.objects.exists() for model in (Game, Challenge, Match))


@pytest.mark.parametrize("path", FORMS)
@pytest.mark.parametrize("button", [{}, {"preset": ""}])
def test_impossible_rules_stay_chosen_under_the_error(guest, path, button):
    choices = {"pegs": "6", "colors": "4", "rounds": "7", "repeats": "no"}
    page = guest.post(path, choices | button, follow=True)
    assert page.status_code == 422
    assert shown(page).items() >= choices.items()
    assert "6 pegs need at least 6 colors" in text(page, "#rules-error")
