"""Makes the pictures in docs/images. Run it with: uv run pytest tests/browser/screenshots.py"""


def test_take_screenshots(visit, pytestconfig):
    folder = pytestconfig.rootpath / "docs" / "images"
    table = visit(940, 720, device_scale_factor=1.5).start("4153")
    table.guess("1123", "4456", "4213")
    table.page.goto("/")
    table.type("41")
    table.expect_row("41__")
    table.page.screenshot(path=folder / "board.png")
