def test_no_line_of_a_template_needs_sideways_scrolling(pytestconfig):
    templates = sorted((pytestconfig.rootpath / "templates").rglob("*.html"))
    lines = [
        (each.name, line) for each in templates for line in each.read_text("utf-8").split("\n")
    ]
    assert len(templates) > 50
    assert [(name, line) for name, line in lines if len(line) > 120] == []
