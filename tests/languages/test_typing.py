"""Codes as people type them, in each language."""

from itertools import product

import pytest
from django.utils.translation import override

from games.engine import InvalidCode, Rules, to_keys
from games.web.wording import color_name, read_code
from tests.helpers import text
from tests.languages.catalogs import LANGUAGES
from tests.languages.tour import speaker
from tests.languages.typed import IN_ANY_LANGUAGE, TYPED


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_as_people_write_them(language):
    with override(language):
        for typed, keys in (TYPED[language] | IN_ANY_LANGUAGE).items():
            assert to_keys(read_code(Rules(), typed)) == keys, typed


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_names_that_a_page_shows_are_read_back(language):
    with override(language):
        for code, between in product(product(range(10), repeat=2), ("", " ", "، ")):
            typed = between.join(map(color_name, code))
            assert read_code(Rules(pegs=2, colors=10), typed) == code, typed


@pytest.mark.parametrize(
    ("language", "typed", "pegs"),
    [
        ("de", "rrrg", (1, 2)),
        ("es", "rrra", (1, 3)),
        ("fr", "rrrv", (2, 5)),
        ("ar", "111أ", (0, 1, 2, 3)),
    ],
)
def test_a_letter_that_starts_several_names_is_refused(language, typed, pegs):
    with override(language), pytest.raises(InvalidCode) as caught:
        read_code(Rules(), typed)
    assert caught.value.code == "unclear_letter"
    assert caught.value.params["pegs"] == pegs


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_a_letter_never_means_another_color_than_one_that_it_starts(language):
    with override(language):
        for colors in range(2, 11):
            for peg in range(colors):
                try:
                    read = read_code(Rules(pegs=2, colors=colors), color_name(peg)[0] * 2)
                except InvalidCode as error:
                    read = error.params["pegs"]
                assert peg in read


def test_the_refusal_says_why_and_spends_nothing(db):
    visitor = speaker("de")
    game = visitor.start()
    assert "„G“ kann Gelb oder Grün sein" in text(visitor.guess(game, "rrgg"), "#notice")
    assert not game.guesses.exists()
    visitor.guess(game, "rot rot gruen gelb")
    assert game.guesses.get().code == "1132"
