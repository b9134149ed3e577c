"""Which language an answer is in."""

from datetime import UTC, date, datetime

import pytest
from django.core import mail
from django.utils.translation import override

from games.challenges.services import NotToday, daily_challenge
from games.engine import Feedback, Rules, Turn, from_keys
from games.solver import reason_out
from games.web.wording.formats import TRANSLATED
from tests.helpers import soup, text
from tests.languages.tour import speaker
from tests.lessons.helpers import MISSED_TWICE

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("asked", "language", "direction"),
    [
        ("es-MX,es;q=0.9", "es", None),
        ("fr-CA", "fr", None),
        ("de-CH", "de", None),
        ("zh-CN,zh;q=0.9", "zh-hans", None),
        ("zh", "zh-hans", None),
        ("ar-EG", "ar", "rtl"),
        ("en-GB,de;q=0.8", "en", None),
        ("pt-BR,es;q=0.5", "es", None),
        ("fi", "en", None),
        ("???", "en", None),
    ],
)
def test_the_browser_chooses(asked, language, direction):
    answer = speaker(asked).get("/")
    page = soup(answer).html
    assert page["lang"] == language
    assert page.get("dir") == direction
    assert "Accept-Language" in answer["Vary"]


def switch(visitor, page, language):
    back = soup(page).select_one("#languages [name=next]")["value"]
    return visitor.post("/language/", {"next": back, "language": language})


@pytest.mark.parametrize("path", ["/", "/assistant/?turns=1122-1-0", "/nowhere/"])
def test_the_switcher_overrides_it_and_keeps_the_address(path):
    visitor = speaker("de")
    assert switch(visitor, visitor.get(path), "fr").url == path
    assert soup(visitor.get(path)).html["lang"] == "fr"


def test_each_language_goes_by_its_own_name():
    names = text(speaker("ar").get("/"), "#languages form")
    assert names.startswith("English Español Français Deutsch 简体中文")


def test_switching_after_a_refused_guess_leads_back_to_the_board():
    visitor = speaker("de")
    game = visitor.start()
    refused = visitor.guess(game, "12", htmx=False)
    assert switch(visitor, refused, "fr").url == game.get_absolute_url()


def test_nothing_cached_is_shown_in_another_language():
    german, spanish = speaker("de"), speaker("es")
    spoken = [text(each.open(each.play("1122")), "[data-code] p") for each in (german, spanish)]
    assert "Rot, Rot, Gelb, Gelb" in spoken[0]
    assert "rojo, rojo, amarillo, amarillo" in spoken[1]


def test_numbers_and_dates_follow_the_language(time_machine):
    time_machine.move_to(datetime(2027, 3, 5, 12, tzinfo=UTC))
    visitor = speaker("de")
    game = visitor.play(*MISSED_TWICE, secret="4153")
    review = text(visitor.get(f"{game.get_absolute_url()}review/"), "#numbers")
    assert "4,34" in review
    assert "1.296" in review
    visitor.solve(visitor.daily())
    assert text(visitor.get("/daily/"), "h1") == "Tagescode, 5. Mär"


@pytest.mark.django_db(transaction=True)
def test_mail_is_in_the_language_of_whoever_asks(settings, user):
    settings.SENDS_EMAIL = True
    user.email = "ada@example.org"
    user.save()
    speaker("de").post("/accounts/password_reset/", {"email": user.email})
    [message] = mail.outbox
    assert "Passwort" in message.subject
    assert "Passwort" in message.body
    assert "password" not in message.body


def test_programs_get_english(member):
    visitor = speaker("de")
    token = visitor.post("/api/v1/players").json()["token"]
    refusal = visitor.post(
        "/api/v1/games",
        {"pegs": 99},
        content_type="application/json",
        headers={"Authorization": f"Bearer {token}"},
    )
    assert "Pegs must be a whole number" in refusal.text
    member.win()
    english, german = (
        member.get("/accounts/export/", headers={"Accept-Language": each}).json()["games"]
        for each in ("en", "de")
    )
    assert english == german != []


def test_an_error_stays_english_as_a_string():
    with override("de"):
        with pytest.raises(ValueError, match="Too few pegs"):
            Rules().parse("12")
        with pytest.raises(NotToday, match="anywhere on Earth"):
            daily_challenge(day=date(2100, 1, 1))


def test_a_step_in_chinese_has_chinese_spacing():
    turns = [Turn(from_keys("1122"), Feedback(0, 0)), Turn(from_keys("3453"), Feedback(0, 1))]
    with override("zh-hans"):
        said = [step.describe(TRANSLATED) for step in reason_out(Rules(), turns)]
    assert any("第 1 或 4 位" in words for words in said)
    assert not any("。 " in words for words in said)
