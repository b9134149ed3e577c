"""Makes the picture in docs/images. Run it with: uv run pytest tests/browser/screenshots.py"""

from playwright.sync_api import expect


def test_take_screenshots(visit, pytestconfig):
    table = visit(940, 720, device_scale_factor=1.5).start("4153")
    table.guess("1122", "1152")
    table.take_first_hint()
    while table.page.locator(".row.lit").count() < 2:
        shown = table.page.locator("#hint h2").inner_text()
        table.take_a_look()
        table.button("What else?").click()
        expect(table.page.locator("#hint h2")).not_to_have_text(shown)
    table.page.screenshot(path=pytestconfig.rootpath / "docs" / "images" / "board.png")
