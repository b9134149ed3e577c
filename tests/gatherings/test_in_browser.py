from io import BytesIO
from random import Random

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from games.engine import PRESETS, to_keys
from games.gatherings.models import Gathering, Round
from games.gatherings.services.members import join_gathering
from games.gatherings.services.rounds import (
    reveal_round,
    show_on_wall,
    start_code_round,
    start_puzzle_round,
)
from games.players.guests import create_guest, name_guest
from games.solver import make_puzzle, reason_out


def choose_round(host, name):
    with host.page.expect_navigation():
        host.page.locator("#next-round").get_by_role("button", name=name).first.click()


def reveal(host):
    host.button("Reveal").click()
    host.follow("Yes, reveal")


def test_a_whole_lesson(visit, settings):
    settings.NETWORK_URL = "http://192.168.1.23:8000"
    host, zoe, li = visit(1280, 720), visit(360, 640), visit(360, 640)
    host.page.goto("/host/")
    host.assert_sound()
    host.page.get_by_label("The name of the class").fill("7B")
    host.follow("Open the lobby")
    picture = Image.open(BytesIO(host.page.locator(".qr").screenshot()))
    scanned = zxingcpp.read_barcode(picture).text
    assert scanned.startswith(settings.NETWORK_URL)
    zoe.page.goto(scanned.removeprefix(settings.NETWORK_URL))
    li.page.goto("/join/")
    li.page.get_by_label("join code").fill(host.page.inner_text("#join-code").lower())
    li.follow("Join")
    for pupil, name in [(zoe, "Zoë"), (li, "李")]:
        pupil.page.get_by_label("Your name").fill(name)
        pupil.follow("Join")
    expect(host.page.locator(".seats li")).to_have_text(["Zoë", "李"])
    li.assert_sound()
    host.button("Start").click()
    host.assert_sound()

    choose_round(host, "A game")
    for pupil in (zoe, li):
        expect(pupil.page.locator("#heading")).to_contain_text("Round 1")
        pupil.page.wait_for_load_state()
    zoe.guess(Round.objects.get(number=1).challenge.secret)
    li.type("12")
    expect(host.page.locator(".seats li")).to_have_text(["Zoë Done", "李 Row 1"])
    host.assert_sound()
    zoe.follow("Review")
    reveal(host)
    expect(li.page.locator("#explanation")).to_contain_text("your game is practice")
    li.expect_row("12__")
    host.assert_sound()
    host.follow("Players")
    host.page.get_by_text("Zoë").click()
    host.follow("Board")
    expect(host.page.locator("h1")).to_have_text("Zoë: Broken in 1")
    host.follow("Back to the projector")

    host.button("Next round").click()
    choose_round(host, "A puzzle of level 1")
    puzzle = Round.objects.get(number=2)
    for pupil, code in [(zoe, puzzle.solution), (li, to_keys(puzzle.turns[0].guess))]:
        expect(pupil.button("Send")).to_be_visible()
        pupil.page.wait_for_load_state()
        pupil.assert_sound()
        pupil.type(f"{code}\n")
        expect(pupil.link("Change your answer")).to_be_visible()
    expect(host.page.locator("#answered")).to_have_text("Answers so far: 2 of 2")
    host.assert_sound()
    reveal(host)
    expect(li.page.locator("#seat")).to_contain_text("Not quite")
    li.assert_sound()
    host.page.locator("[name=answer]").click()
    expect(host.page.locator(".row.wrong")).to_have_count(1)
    for key, number in [("PageDown", 1), ("ArrowRight", 2), ("PageUp", 1)]:
        host.page.wait_for_load_state()
        host.press(key)
        expect(host.page.locator(".stepper")).to_contain_text(f"{number} of")
    host.assert_sound()

    host.button("End").click()
    host.follow("Yes, end it")
    expect(host.page.locator("main")).to_contain_text("no names stand here")
    host.assert_sound()
    host.follow("Players")
    host.assert_sound()


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("preset", ["Classic", "Super"])
def test_every_step_fits_the_wall_and_is_large(visit, preset):
    host, rules = visit(1280, 720), PRESETS[preset]
    host.page.goto(f"/host/?preset={preset.lower()}")
    host.follow("Open the lobby")
    turns = make_puzzle(rules, Random(1), 3)
    gathering = Gathering.objects.get()
    start_puzzle_round(gathering=gathering, after=0, rules=rules, turns=turns)
    reveal_round(gathering=gathering, number=1)
    for number in range(1, len(reason_out(rules, turns)) + 1):
        show_on_wall(puzzle=Round.objects.get(), step=number)
        host.page.reload()
        for part in ("#step", ".board"):
            expect(host.page.locator(part)).to_be_in_viewport(ratio=0.99, timeout=1000)
        assert font_size(host.page.locator("#step p").last) >= 22


def font_size(locator):
    return locator.evaluate("(element) => parseFloat(getComputedStyle(element).fontSize)")


@pytest.mark.thorough
@pytest.mark.parametrize(("players", "size"), [(30, (1280, 720)), (60, (1920, 1080))])
def test_the_whole_room_fits_the_projector(visit, players, size):
    host = visit(*size)
    host.page.goto("/host/")
    host.follow("Open the lobby")
    lobby = Gathering.objects.get()
    for number in range(players):
        name_guest(player=(pupil := create_guest()), name=f"Pupil {number}")
        join_gathering(gathering=lobby, player=pupil)
    for start in (lambda: None, lambda: start_code_round(gathering=lobby, after=0, secret=None)):
        start()
        host.page.reload()
        names = host.page.locator(".seats .name")
        expect(names).to_have_count(players)
        expect(host.page.locator(".seats li").last).to_be_in_viewport(ratio=0.99)
        expect(host.page.locator("#join-code")).to_be_in_viewport(ratio=1)
        assert host.overflow() == (0, 0)
        assert font_size(names.last) >= 20
