"""What a chat shows of a link."""

import struct
from pathlib import Path

from django.contrib.staticfiles import finders

from tests.classes.teacher import Teacher
from tests.gatherings.host import Host
from tests.helpers import soup


def preview(page):
    return {tag["property"]: tag["content"] for tag in soup(page).select("meta[property^='og:']")}


def test_each_kind_of_link_has_its_own_words_and_no_name_or_code(member, stranger):
    game = member.play("1122", "6543", secret="6543")
    links = [
        "/",
        "/daily/",
        member.challenge("6543"),
        member.offer_match(),
        member.post(f"{game.get_absolute_url()}share/").url,
        Host(member, code="6543").link,
        Teacher(member, "Ann").class_link(),
        "/analysis/?question=4x6x10.6543-4-0",
        "/learn/puzzle/?position=4x6x10.1123-2-0.4456-2-0.4213-2-1.5143-2-2",
    ]
    previews = [preview(stranger.get(link)) for link in links]
    assert len({each["og:title"] for each in previews}) == len(links)
    for each in previews:
        words = f"{each['og:title']} {each['og:description']}"
        assert not any(name in words for name in (str(game.breaker), "Ann", "7B", "6543", "purple"))
        assert each["og:image"] == "http://testserver/static/icons/preview.png"


def test_the_picture_has_the_size_that_the_page_gives(guest):
    given = preview(guest.get("/"))
    size = struct.unpack(">II", Path(finders.find("icons/preview.png")).read_bytes()[16:24])
    assert size == (int(given["og:image:width"]), int(given["og:image:height"]))
