import pytest
from playwright.sync_api import expect

from games.engine import SPELLINGS, InvalidCode, to_keys
from games.models import Game

# Arabic differs most: it has another script, and runs the other way.
pytestmark = [pytest.mark.thorough, pytest.mark.parametrize("language", ["en", "ar"])]


def keydown(table, selector="body", **event):
    """Send what another layout would. Returns whether the page left the key alone."""
    return table.page.locator(selector).evaluate(
        """(target, event) => target.dispatchEvent(
            new KeyboardEvent("keydown", {...event, bubbles: true, cancelable: true}))""",
        event,
    )


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        ("1334", "1334"),
        ("rGgb", "1334"),
        ("g r o r", "3151"),
        ("Red, green, green, blue", "1334"),
        ("yellow orange purple green", "2563"),
        ("17z2", "12__"),
        ("g red b b", "3144"),
        ("violet gold redblue", "6214"),
        ("red boy green", "13__"),
        ("red blue grey", "14__"),
    ],
)
def test_digits_initials_and_names(table, typed, row):
    table.type(typed)
    table.expect_row(row)


def test_digits_on_any_layout(table):
    keydown(table, key="&", code="Digit1")  # French
    keydown(table, key="2", code="Digit2", shiftKey=True)  # French, with Shift
    keydown(table, key="Process", code="Digit3")  # An input method
    table.press("Numpad4")
    table.expect_row("1234")


def test_enter_while_composing_does_not_submit(table):
    table.type("1122")
    keydown(table, key="Enter", code="Enter", isComposing=True)
    assert not keydown(table, "#code", key="Enter", code="Enter", isComposing=True)
    expect(table.page.locator("#play")).not_to_have_attribute("aria-busy", "true")
    assert not table.game.guesses.exists()


def test_arrows_backspace_and_escape(table):
    table.type("123")
    table.press("Backspace", "ArrowRight", "6")
    table.expect_row("12_6")
    table.press("ArrowLeft", "5")
    table.expect_row("15_6")
    table.press("Escape")
    table.expect_row("____")


def test_up_and_down_step_through_earlier_rows(table):
    table.guess("1122", "3344")
    table.type("5")
    table.press("ArrowUp", "ArrowUp")
    table.expect_row("1122")
    table.press("ArrowDown", "ArrowDown")
    table.expect_row("5___")


def test_hold_fill_and_notes(table):
    table.type("x6x1h2f")
    table.expect_row("1222")
    table.guess("")
    table.expect_row("1___")
    expect(table.page.locator(".crossed")).to_have_text(["6"])


def test_browser_shortcuts_are_left_alone(table):
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        assert keydown(table, key="1", code="Digit1", **{modifier: True})
        assert keydown(table, key="r", code="KeyR", **{modifier: True})
    assert keydown(table, key="Tab", code="Tab")
    assert keydown(table, key="F5", code="F5")
    table.expect_row("____")


def test_typing_in_the_field_is_the_fields(table):
    table.page.get_by_label(table.words("Type a code")).focus()
    table.type("red green green blue")
    table.expect_row("1334")
    table.guess("")
    expect(table.page.locator("#code")).to_have_value("")


@pytest.mark.parametrize(("pasted", "sent"), [("Red – Green – Green – Blue\n", 1), ("12345", 0)])
def test_pasted_text_goes_to_the_server_as_it_stands(table, pasted, sent):
    table.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.page.evaluate("(text) => navigator.clipboard.writeText(text)", pasted)
    table.press("ControlOrMeta+v")
    with table.page.expect_response("**/guesses/"):
        table.press("Enter")
    assert table.game.guesses.filter(code="1334").count() == sent == table.game.guesses.count()


def test_enter_after_clicking_the_palette_guesses(table):
    for key in "1122":
        table.color(key).click()
    table.press("Enter")
    expect(table.rows).to_have_count(1)


def test_enter_on_a_focused_button_presses_it(table):
    table.color(3).focus()
    table.press("Enter", "Enter", "Space")
    table.expect_row("333_")


def test_the_list_of_keys(table):
    table.type("?1")
    expect(table.page.get_by_role("dialog", name=table.words("Keys"))).to_be_visible()
    table.page.get_by_label(
        table.words("Use these keys only while the board has the focus")
    ).check()
    table.press("Escape")
    table.page.reload()
    table.type("1")
    table.page.locator("#holes").focus()
    table.type("2")
    table.expect_row("2___")


def test_the_result_takes_the_focus_and_n_plays_again(table):
    table.guess("1234")
    expect(table.result).to_be_focused()
    with table.page.expect_navigation():
        table.press("n")
    expect(table.rows).to_have_count(0)
    table.guess("1122")
    assert Game.objects.count() == 2


def test_enter_twice_on_row_nine_leaves_row_ten_open(table):
    table.guess(*[f"5{a}6{b}" for a in "12" for b in "1234"])
    table.type("6666\n\n")
    expect(table.rows).to_have_count(9)
    table.press("Enter")
    table.guess("1234")
    expect(table.page.locator(".victory")).to_contain_text(table.words("On the very last row!"))


def test_the_board_asks_before_a_repeat(table):
    table.guess("1122")
    table.type("1122\n")
    question = table.words("You already played this in row %(number)s", number=1)
    expect(table.page.get_by_role("dialog")).to_contain_text(question)
    table.press("Enter")
    table.expect_row("1122")
    assert table.game.guesses.count() == 1
    table.button("Guess").click()
    table.button("Play it anyway").click()
    expect(table.rows).to_have_count(2)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("12345", "You typed too many pegs."),
        ("wood red blue green red", "“%(word)s” is not a color here. The colors are %(colors)s."),
        ("red blue grey red red", "%(color)s is not in this game. The colors are %(colors)s."),
        ("17234", "“%(word)s” is not a color here. The colors are %(colors)s."),
        ("BBBF", "F is not a color: it fills the empty holes."),
        ("BBFF", "F is not a color: it fills the empty holes."),
    ],
)
def test_a_key_that_gave_no_peg_stops_the_first_enter(table, typed, reason):
    table.type(f"{typed}\n")
    table.expect_notice(reason)
    assert not table.game.guesses.exists()
    table.guess("")


def test_notes_take_names_and_end_with_the_guess(table):
    table.type("1122xgreen")
    table.guess("")
    table.type("3456")
    table.expect_row("3456")
    expect(table.page.locator(".crossed")).to_have_text(["3"])


def test_a_wrong_word_lists_the_colors_and_backspace_mends_it(table):
    table.type("red blue grey\n")
    said = {
        "en": "Silver is not in this game. The colors are red, yellow, green, blue, orange and",
        "ar": "أحمر وأصفر وأخضر وأزرق وبرتقالي وبنفسجي",
    }
    expect(table.notice).to_contain_text(said[table.language])
    table.type("rgz")
    table.press("Backspace")
    table.expect_row("1413")
    assert not table.game.guesses.exists()


def test_the_holes_show_what_the_engine_reads(visit):
    table = visit().start("12", pegs=2, colors=10)
    field = table.page.locator("#code")
    words = list(SPELLINGS)
    texts = [f"{one}, {other}" for one, other in zip(words[::2], words[1::2], strict=False)]
    for text in [*texts, "❤\ufe0f💚", "Red and Pink", "g red", "red gg", "red by", "by"]:
        field.fill(text)
        try:
            table.expect_row(to_keys(table.game.rules.parse(text)))
        except InvalidCode:
            table.expect_row("__")
    table.press("Tab", "Escape")
    table.type("light blue white")
    table.expect_row("70")


def test_fill_builds_no_illegal_row_and_starts_none(visit):
    table = visit().start(repeats="no")
    table.type("12f")
    table.expect_row("12__")
    table.start().guess("1122")
    table.press("f")
    table.expect_row("____")


def on_an_arabic_keyboard(table, letters):
    codes = dict(zip("باءىحمرتقليخض", "FHXNPLVJRGDOQ", strict=True))
    for letter in letters:
        keydown(table, key=letter, code=f"Key{codes[letter]}" if letter in codes else "")


def test_the_listed_keys_work_on_an_arabic_keyboard(table):
    on_an_arabic_keyboard(table, "ء6ء1ا2ب")
    table.expect_row("1222")
    expect(table.page.locator(".crossed")).to_have_text(["6"])
    expect(table.page.locator(".held")).to_have_text(["1"])
    keydown(table, key="؟", code="Slash", shiftKey=True)
    expect(table.page.locator("#keys")).to_be_visible()
    table.press("Escape")
    table.press("Escape")
    table.guess("234")
    with table.page.expect_navigation():
        on_an_arabic_keyboard(table, "ى")
