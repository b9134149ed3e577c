"""Makes the pictures of the README, and the one for links.

Run it with: uv run pytest tests/browser/screenshots.py
"""

from playwright.sync_api import expect


def test_take_screenshots(visit, pytestconfig):
    table = visit(940, 720, device_scale_factor=1.5).start("4153")
    table.guess("1122", "1152")
    table.take_first_hint()
    while table.page.locator(".row.lit").count() < 2:
        line = table.page.locator("#hint .advice")
        shown = line.get_attribute("data-at")
        table.take_a_look()
        line.locator("#hint-on").click()
        expect(line).not_to_have_attribute("data-at", shown)
    table.page.screenshot(path=pytestconfig.rootpath / "docs" / "images" / "board.png")


def test_the_picture_for_links(visit, pytestconfig):
    page, root = visit(1200, 630).page, pytestconfig.rootpath
    page.goto((root / "tests" / "browser" / "preview.html").as_uri())
    page.screenshot(path=root / "static" / "icons" / "preview.png")
