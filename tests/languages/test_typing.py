"""Codes as people type them, in each language."""

from itertools import product

import pytest
from django.utils.translation import override

from games.engine import InvalidCode, Rules, to_keys
from games.wording import color_name, read_code
from tests.helpers import text
from tests.languages.catalogs import LANGUAGES
from tests.languages.tour import speaker

# Each is a Classic code.
TYPED = {
    "es": {
        "Rojo, amarillo, verde y azul": "1234",
        "ROJA roja púrpura purpura": "1166",
        "r v n m": "1356",
    },
    "fr": {
        "rouge, jaune, vert et bleu": "1234",
        "Bleue-verte-violet-orange": "4365",
        "rjbo": "1245",
    },
    "de": {"Rot gelb grün blau": "1234", "GRUEN grun gru\u0308n und lila": "3336", "rbol": "1456"},
    "zh-hans": {
        "红黄绿蓝": "1234",
        "红色、橙色、黄色和绿色": "1523",
        "红橙黄绿": "1523",
        "１２３４": "1234",
    },
    "ar": {
        "أحمر، أصفر، أخضر، أزرق": "1234",
        "احمر اصفر اخضر وازرق": "1234",
        "أَحْمَر الأحمر برتقالى بنفسجي": "1156",
        "١٢٣٤": "1234",
    },
}
IN_ANY_LANGUAGE = {"red, green, green and blue": "1334", "6 5 4 3": "6543", "🔴🟡🟢🔵": "1234"}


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
    assert (caught.value.code, caught.value.params["pegs"]) == ("unclear_letter", pegs)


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
