from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from games import services
from games.models import Challenge


def test_a_whole_lesson(visit):
    host, zoe, li = visit(1280, 720), visit(360, 640), visit(360, 640)
    host.page.goto("/host/")
    host.assert_sound()
    host.follow("Start with a code nobody sees")
    picture = Image.open(BytesIO(host.page.locator(".qr").screenshot()))
    zoe.page.goto(zxingcpp.read_barcode(picture).text)
    li.page.goto("/join/")
    li.page.get_by_label("six characters").fill(host.page.inner_text("#join-code").lower())
    li.follow("Join")
    for pupil, name in [(zoe, "Zoë"), (li, "李")]:
        pupil.page.get_by_label("Your name").fill(name)
        pupil.follow("Accept the challenge")
    zoe.guess(Challenge.objects.get().secret)
    li.type("12")
    expect(host.page.locator(".seats li")).to_have_text(["Zoë Done in 1", "李 Row 1"])
    host.assert_sound()
    zoe.follow("Review")

    host.button("Reveal").click()
    host.follow("Yes, reveal")
    expect(li.page.locator("#heading")).to_contain_text("this is practice")
    li.expect_row("12__")
    host.assert_sound()
    host.follow("Zoë")
    expect(host.page.locator("h1")).to_have_text("Guest Zoë: Broken in 1")
    host.follow("Back to the projector")
    host.follow("Next code")
    for pupil in (zoe, li):
        expect(pupil.page.locator("#heading")).to_contain_text("Round 2")
    host.follow("Players")
    host.assert_sound()


@pytest.mark.parametrize(("players", "size"), [(30, (1280, 720)), (60, (1920, 1080))])
def test_the_whole_room_fits_the_projector(visit, players, size):
    host = visit(*size)
    host.page.goto("/host/")
    host.follow("Start with a code nobody sees")
    challenge = Challenge.objects.get()
    for number in range(players):
        services.name_guest(player=(pupil := services.create_guest()), name=f"Pupil {number}")
        services.accept_challenge(challenge=challenge, breaker=pupil)
    for reveal in (lambda: None, lambda: services.reveal_round(challenge=challenge)):
        reveal()
        host.page.reload()
        names = host.page.locator(".seats .name")
        expect(names).to_have_count(players)
        expect(host.page.locator(".seats li").last).to_be_in_viewport(ratio=0.99)
        expect(host.page.locator("#join-code")).to_be_in_viewport(ratio=1)
        assert host.overflow() == (0, 0)
        assert names.last.evaluate("(name) => parseFloat(getComputedStyle(name).fontSize)") >= 22
