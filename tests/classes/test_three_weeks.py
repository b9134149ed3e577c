"""A unit of three weeks on the real server, in real browsers, against a tally kept on paper."""

import subprocess
import sys
from contextlib import ExitStack

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from games.engine import Rules, to_keys
from games.lessons.path import LESSONS
from games.web.positions import read_turns
from tests.browser.table import Table
from tests.helpers import PASSWORD
from tests.lessons.helpers import task_at
from tests.server import Server, run
from tests.solver.plain import fitting

_WITH_A_MOVED_CLOCK = """
import sys, time_machine
from mastermind_site.cli import main
with time_machine.travel(sys.argv[1]):
    main(sys.argv[2:])
"""
MARKS, NO_MARKS, COUNT = (LESSONS[name] for name in ("marks", "no-marks", "count"))


class ServerAt(Server):
    def __init__(self, moment, *more):
        self.moment = moment
        super().__init__(*more)

    def _start(self, words, variables):
        command = [sys.executable, "-c", _WITH_A_MOVED_CLOCK, f"{self.moment}Z", *words]
        with self.log.open("a") as log:
            return subprocess.Popen(
                command, env=variables, stdout=subprocess.PIPE, stderr=log, text=True
            )


@pytest.fixture
def visit(browser):
    """Unlike the usual one, it lets a request fail, since this server stops under open pages."""

    def open_browser(width=1280, height=720, *, url):
        window = {"width": width, "height": height}
        context = browser.new_context(base_url=url, viewport=window, reduced_motion="reduce")
        return Table(contexts.enter_context(context).new_page())

    with ExitStack() as contexts:
        yield open_browser


def reopened(device):
    """With its tab closed, as at the end of a lesson."""
    device.page.close()
    return Table(device.page.context.new_page())


def type_card(device, card, name):
    device.page.goto("/join/")
    device.page.get_by_label("Your card").fill(card.lower())
    device.follow("Join")
    expect(device.page.locator("#who")).to_have_text(name)


def answer_task(device, *, rightly):
    choices = [choice.is_right for choice in task_at(device.page.url).choices]
    with device.page.expect_navigation():
        device.page.locator("[name=answer]").nth(choices.index(rightly)).click()


def do_tasks(device, lesson, count=None):
    device.page.goto(f"{lesson.url}?step=1")
    for _ in lesson.patterns[:count]:
        device.page.goto(lesson.url + device.page.get_attribute("#go-on", "href").split("/")[-1])
        answer_task(device, rightly=True)


def start_round(host, code):
    host.page.locator("[popovertarget=next-round]").first.click()
    with host.page.expect_navigation():
        host.page.get_by_role("link", name="a code that you set").click()
    with host.page.expect_navigation():
        host.type(f"{code}\n")


def play(device, *codes):
    device.page.wait_for_url("**/games/**")
    expect(device.holes.first).to_be_visible()
    device.page.wait_for_load_state()
    device.guess(*codes)


def play_together(host, address):
    host.page.goto(address)
    host.button("Play together").click()
    with host.page.expect_navigation():
        host.page.locator("#together button").first.click()


def solve_puzzle(device, folder):
    """The server's database is asked for the rows alone."""
    public_id = device.page.url.split("/")[4]
    code = f"print(Exercise.objects.get(public_id='{public_id}').position)"
    position = run(folder, "manage", "shell", "-v0", "-c", code).stdout.strip()
    device.type(f"{to_keys(fitting(Rules(), read_turns(Rules(), position))[0])}\n")
    expect(device.page.locator(".own-work")).to_contain_text("✓ 1")


@pytest.mark.thorough
def test_three_weeks(visit, folder):
    with ServerAt("2027-03-01 10:00", folder) as server:
        port = "--port", str(server.port)
        host = visit(url=server.url)
        tablet, phone, spare = (visit(360, 640, url=server.url) for _ in range(3))
        host.sign_up("Lee")
        host.page.goto("/classes/")
        host.page.get_by_label("The name of the class").fill("7B")
        host.page.get_by_label("Pupils, one to a line").fill("Name\n1. Ann\n2. Ben\n3. Cas\n4. Dee")
        host.follow("Create the class")
        address = host.page.url.removeprefix(server.url)
        host.follow("Print the cards")
        cards = dict(
            zip(
                ("Ann", "Ben", "Cas", "Dee"),
                host.page.locator(".sheet code").all_inner_texts(),
                strict=True,
            )
        )

        # Ann and Ben share a tablet, and the phone of Cas dies in the middle of the game.
        type_card(tablet, cards["Ann"], "Ann")
        type_card(phone, cards["Cas"], "Cas")
        play_together(host, address)
        expect(host.page.locator(".seats li")).to_have_count(2)
        start_round(host, "1234")
        play(tablet, "1122", "1234")
        tablet.follow("Not you?")
        type_card(tablet, cards["Ben"], "Ben")
        play(tablet, "1122", "3344", "1234")
        play(phone, "1111", "2222", "3333", "4444", "5555")
        phone.page.context.close()
        type_card(spare, cards["Cas"], "Cas")
        play(spare, "1234")
        host.button("End").click()
        host.follow("Yes, end it")

        host, tablet, spare = map(reopened, (host, tablet, spare))
        host.page.goto(f"{address}work/")
        for lesson in (MARKS, NO_MARKS):
            host.page.get_by_label(str(lesson.title)).check()
        host.page.get_by_label("How many").fill("2")
        host.page.get_by_label("Level or idea").select_option("1")
        host.page.get_by_label("Your own code").fill("6543")
        host.page.get_by_label("For which day").fill("2027-03-08")
        host.follow("Set this work")

    # The homework, on the sessions of the week before.
    with ServerAt("2027-03-06 10:00", folder, *port):
        do_tasks(tablet, MARKS, 2)
        type_card(tablet, cards["Ann"], "Ann")
        do_tasks(tablet, MARKS)
        tablet.page.goto("/")
        tablet.follow("7B")
        tablet.follow("2 puzzles of level 1")
        solve_puzzle(tablet, folder)
        tablet.page.goto("/")
        tablet.follow("7B")
        tablet.follow("Break the code")
        play(tablet, "1111", "6543")
        for seed in range(3):
            spare.page.goto(f"{COUNT.url}?task=1&seed={seed}")
            answer_task(spare, rightly=False)

    # Cas has lost the card, and the server is killed in the middle of a round.
    with ServerAt("2027-03-08 10:00", folder, *port) as server:
        host.page.goto(f"{address}pupils/")
        host.page.get_by_text("Cas", exact=True).click()
        host.page.locator(".member[open]").get_by_text("The card is lost").click()
        host.follow("Replace the card")
        cards["Cas"] = host.page.inner_text(".sheet code")
        spare.page.goto("/")
        expect(spare.page.locator("#who")).to_have_count(0)
        type_card(spare, cards["Cas"], "Cas")
        play_together(host, address)
        expect(host.page.locator(".seats li")).to_have_count(2)
        start_round(host, "2345")
        play(tablet, "1111", "2222", "3333")
        play(spare, "2345")
        server.process.kill()
    with ServerAt("2027-03-08 10:10", folder, *port):
        play(tablet, "2345")
        host.button("End").click()
        host.follow("Yes, end it")

    # The server has another address, at which no browser has a cookie.
    with ServerAt("2027-03-15 10:00", folder) as server:
        host, tablet = (visit(url=f"http://localhost:{server.port}") for _ in range(2))
        type_card(tablet, cards["Ben"], "Ben")
        do_tasks(tablet, NO_MARKS)
        host.page.goto("/accounts/login/")
        host.page.get_by_label("Username").fill("Lee")
        host.page.get_by_label("Password", exact=True).fill(PASSWORD)
        host.follow("Log in")
        host.page.goto(address)
        host.assert_sound()
        rows = host.page.locator("#grid tbody tr").all()
        grid = [
            [" ".join(cell.split()) for cell in row.locator("td").all_inner_texts()] for row in rows
        ]
        with host.page.expect_download() as download:
            host.link("Download the workbook").click()
        download.value.save_as(file := folder / download.value.suggested_filename)

    half = f"2 of {len(MARKS.patterns)}"
    assert grid == [
        ["Done", "", "", "", "3 of 5 Broke it in 2"],
        [half, "Done", "", "", "1 of 5"],
        ["", "", "", "stuck", "0 of 5"],
        ["", "", "", "", "0 of 5"],
    ]
    assert file.name == "7B 2027-03-15.xlsx"
    sheets = {sheet.title: list(sheet.values)[1:] for sheet in load_workbook(file)}
    assert [[cell or "" for cell in line[1:]] for line in sheets.pop("Ideas")] == [
        line[:-1] for line in grid
    ]
    assert [line[2:] for line in sheets.pop("Work")] == [
        (3, 5, "1 of 2", "1 of 2", 2, "1111 6543"),
        (1, 5, "1 of 2", "0 of 2", "No guess", None),
        *[(0, 5, "0 of 2", "0 of 2", "No guess", None)] * 2,
    ]
    assert {day: [(line[0], *line[-2:]) for line in lines] for day, lines in sheets.items()} == {
        "2027-03-01 (1)": [
            ("Ann", 2, "1122 1234"),
            ("Ben", 3, "1122 3344 1234"),
            ("Cas", 6, "1111 2222 3333 4444 5555 1234"),
        ],
        "2027-03-08 (2)": [("Cas", 1, "2345"), ("Ann", 4, "1111 2222 3333 2345")],
    }
    assert not [card for card in cards.values() if card.replace(" ", "") in server.log.read_text()]
