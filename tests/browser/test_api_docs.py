import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.thorough


def test_the_docs_work_offline_under_the_policy(visit, server):
    page = visit(url=server.url).page
    assert "default-src 'self'" in page.goto("/api/v1/docs").headers["content-security-policy"]
    page.get_by_text("Create Player").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("mm_")
