"""No English is left on a page in another language."""

import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.conf import settings as site_settings
from django.template.base import Lexer, TokenType
from django.template.defaultfilters import floatformat
from django.utils.translation import override

from games.web.wording import figure
from tests.helpers import soup
from tests.languages.catalogs import LANGUAGES, TAG, write_pseudo_catalog
from tests.languages.tour import NAMES, tour

_SPOKEN = "aria-label", "title", "placeholder", "alt", "data-name"
_SAME_EVERYWHERE = {"Mastermind", "UTC", *NAMES}
_NOT_WORDS = "script, style, code, [lang]:not(html), .address, .join-code, #token"


def words_in(page):
    said = [each.get(name, "") for each in page.find_all() for name in _SPOKEN]
    said += [each["content"] for each in page.select("meta[name=description]")]
    for script in page.select("#words"):
        said += [TAG.sub("", sentence) for sentence in json.loads(script.string).values()]
    for element in page.select(_NOT_WORDS):
        element.extract()
    return re.sub(r"http\S+|%\(\w+\)s", "", " ".join([page.get_text(" "), *said]))


def english_in(words):
    return set(re.findall(r"[A-Za-z]{2,}", words)) - _SAME_EVERYWHERE


def test_a_pseudo_locale_finds_no_unmarked_text(db, settings, tmp_path, noon):
    write_pseudo_catalog(tmp_path)
    settings.LANGUAGES, settings.LOCALE_PATHS = [("en", "English"), ("ru", "Pseudo")], [tmp_path]
    found = [(each.request["PATH_INFO"], words_in(soup(each))) for _, each in tour("ru")]
    assert [(path, left) for path, words in found if (left := english_in(words))] == []


@pytest.mark.thorough
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_can_be_shown(db, language, noon):
    """A translation is filled in only now, and Django's own catalogs have gaps."""
    for _, answer in tour(language):
        page = soup(answer)
        assert answer["Content-Language"] == language
        assert "%(" not in page.get_text()
        for shape in page.select("svg *, [type=hidden], option, progress"):
            assert not re.search(r"\d,\d", str(shape.attrs))
        if language in {"ar", "zh-hans"}:
            keys_and_names = {
                "Enter",
                "Esc",
                "Shift",
                "Backspace",
                "API",
                "JSON",
                "QR",
                "Knuth",
                "Email",
                "Cookie",
            }
            assert english_in(words_in(page)) <= keys_and_names, answer.request["PATH_INFO"]


def unmarked_text(source):
    """What a template writes out by itself, whichever branch is taken."""
    kept, is_marked = [], False
    # These blocks hold names that only the browser reads.
    source = re.sub(r"{% block (submit_style|class|method) %}\s*\w+", "", source)
    for token in Lexer(source).tokenize():
        if token.token_type is TokenType.BLOCK and "blocktranslate" in token.contents:
            is_marked = not token.contents.startswith("end")
        elif token.token_type is TokenType.TEXT and not is_marked:
            kept.append(token.contents)
    page = BeautifulSoup(" ".join(kept), "html.parser")
    return english_in(words_in(page))


def test_no_template_has_words_of_its_own():
    assert unmarked_text('{% if a %}<b title="Hi">there</b>{% endif %}') == {"Hi", "there"}
    [folder] = map(Path, site_settings.TEMPLATES[0]["DIRS"])
    pages = [path for path in folder.rglob("*.html") if "admin" not in path.parts]
    assert [(p.name, left) for p in pages if (left := unmarked_text(p.read_text("utf-8")))] == []


def values_in(page):
    """All that a script, a style or the server reads: the markup without its words."""
    for part in page.select("#languages, .qr, time, #words"):
        part.extract()
    skipped = {*_SPOKEN, "lang", "dir", "content", "data-spellings"}
    values = [(each.name, n, v) for each in page.find_all() for n, v in each.attrs.items()]
    return sorted(str(value) for value in values if value[1] not in skipped)


@pytest.mark.thorough
def test_a_translation_changes_words_and_nothing_else(db, noon, monkeypatch):
    monkeypatch.setattr("games.templatetags.once.token_hex", lambda size: "claim")
    monkeypatch.setattr("games.lessons.presenters.randrange", lambda *limits: 1)
    monkeypatch.setattr("django.template.context_processors.get_token", lambda request: "token")
    for visitor, answer in tour("en"):
        if answer.request["REQUEST_METHOD"] != "GET" or answer.status_code != 200:
            continue
        address = f"{answer.request['PATH_INFO']}?{answer.request['QUERY_STRING']}"
        english, *translated = (
            values_in(soup(visitor.get(address, headers={"Accept-Language": language})))
            for language in ("en", "de", "ar")
        )
        assert translated == [english, english], address


def test_arabic_figures_are_written_as_browsers_write_them():
    with override("ar"):
        assert figure(4.34, 2) == "4.34"
        assert figure(1296) == "1,296"
        assert floatformat(4.34, 2) == "4.34"
