import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.helpers import game_at


def test_a_newcomer_on_a_phone_plays_signs_up_and_sees_the_record(visit):
    table = visit(360, 640, has_touch=True, is_mobile=True)
    table.page.goto("/?pegs=8")  # So that the first guess is all but sure to miss.
    loads = []
    table.page.on("load", lambda page: loads.append(page.url))

    def play(code):
        played = table.rows.count()
        for key in code:
            table.color(key).tap()
        table.button("Guess").tap()
        expect(table.rows).to_have_count(played + 1)

    play("11223344")
    play(Game.objects.get().secret)
    expect(table.result).to_have_text("You won in 2 guesses")
    expect(table.link("Play again")).to_be_in_viewport(ratio=1)
    assert loads == []
    assert game_at(table.page.url) == Game.objects.get()

    table.page.reload()
    table.follow("Play again")
    play("11223344")
    table.button("Give up").click()
    table.button("Keep playing").click()
    assert game_at(table.page.url).status == "playing"
    table.button("Give up").click()
    table.follow("Yes, give up")
    expect(table.result).to_have_text("You gave up")

    table.sign_up("newcomer")
    expect(table.page.locator("#wins, #losses")).to_have_text(["1", "1"])


def test_without_javascript(visit):
    table = visit(java_script_enabled=False)
    table.page.goto("/")
    table.button("Classic").click()
    table.page.get_by_text("Custom rules").click()
    table.page.select_option("select[name=pegs]", "8")
    table.follow("Play custom game")
    field = table.page.get_by_label("Type a code")
    assert field.locator("..").bounding_box()["width"] > 200
    for code in ["wood", "red red yellow yellow 3344"]:
        field.fill(code)
        table.follow("Guess")
    field.fill(Game.objects.get().secret)
    table.follow("Guess")
    expect(table.result).to_have_text("You won in 2 guesses")
    table.follow("Play again")
    field.fill("11223344")
    table.follow("Guess")
    table.button("Give up").click()
    table.follow("Yes, give up")
    expect(table.result).to_have_text("You gave up")


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_first_visit_to_a_board_transfers_at_most_100_kb(visit, server, language):
    cold = visit(url=server.url, locale=language)
    requests = []
    cold.page.on("requestfinished", lambda request: requests.append(request))
    cold.page.goto("/", wait_until="networkidle")
    sizes = [request.sizes() for request in requests]
    assert 20_000 < sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes) <= 100_000
    cold.guess("1123")


def test_the_policy_blocks_inline_script(browser, live_server):
    with browser.new_context() as context:
        page = context.new_page()
        policy = page.goto(live_server.url).headers["content-security-policy"]
        assert "unsafe" not in policy
        assert not page.evaluate("""() => {
            const script = document.createElement("script");
            script.textContent = "window.ran = true";
            document.body.append(script);
            return window.ran;
        }""")
