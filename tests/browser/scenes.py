"""Pages with pegs on them. Each function opens some in turn, and yields the name of each."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from games.engine import score


def _secret(pegs):
    return "1234123"[: pegs - 1] + "4"


def _position(pegs, colors):
    """A query with rows that only the secret fits."""
    secret = _secret(pegs)
    guesses = [secret[:-1] + "1", secret[:-1] + "2", "2" + secret[1:], "3" + secret[1:]]
    guesses.append(secret[1] + secret[0] + secret[2:])
    turns = ["{}-{}-{}".format(guess, *score(secret, guess)) for guess in guesses]
    return urlencode({"pegs": pegs, "colors": colors, "turn": turns}, doseq=True)


def game(table, pegs, colors):
    page = table.page
    page.goto(f"/?pegs={pegs}&colors={colors}")
    yield "the front page"
    table.start(_secret(pegs), pegs=pegs, colors=colors, hard="yes")
    table.guess("1" * pegs)
    table.type(f"{'2' * pegs}\n")
    expect(page.locator("#hint .misfit")).to_be_visible()
    yield "a refusal in hard mode"
    table.start(_secret(pegs), pegs=pegs, colors=colors)
    table.guess("1" * pegs, "2" * pegs, "1" * (pegs - 1) + "3")
    yield "a running game"
    table.take_first_hint()
    expect(page.locator("#hint .advice")).to_be_visible()
    yield "a hint"
    table.take_a_look()
    table.button("A best guess").click()
    expect(page.locator("#hint .code")).to_be_visible()
    yield "a best guess"
    page.reload()
    table.button("Give up").click()
    table.take_a_look()
    table.follow("Yes, give up")
    yield "a finished game"
    page.goto(f"{table.game.get_absolute_url()}review/")
    expect(page.locator(".steps")).to_be_visible()
    yield "a review"


def tools(table, pegs, colors):
    page, position = table.page, _position(pegs, colors)
    for address in ("/challenges/",):
        page.goto(f"{address}?pegs={pegs}&colors={colors}")
        expect(table.holes).to_have_count(pegs)
        yield address
    page.goto(f"/analysis/?{position}&guess={'2' * pegs}&show=best")
    expect(page.locator(".misfit")).to_be_visible()
    yield "the analysis board"
    page.goto(f"/assistant/?{position}")
    expect(page.locator("#suggestion .code")).to_be_visible()
    yield "help for a real board"
    page.goto(f"/learn/puzzle/?{position}")
    yield "a shared puzzle"
    table.follow("Solve it")
    table.type(f"{'2' * pegs}\n")
    expect(page.locator("#hint .misfit")).to_be_visible()
    yield "a wrong answer to a puzzle"


def worksheet(table, pegs, colors):
    table.page.goto(f"/learn/sheet/?pegs={pegs}&colors={colors}&level=1")
    expect(table.rows.first).to_be_visible()
    yield "a worksheet"
