"""A short game in Firefox and in WebKit. .ci/run installs what it needs, and runs it."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import JavascriptException, NoSuchFrameException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.line import deliver
from tests.helpers import game_at

os.environ["SE_OFFLINE"] = "true"  # Or Selenium would download drivers.


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    options.page_load_strategy = "none"
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
    options.add_argument("--automation")
    options.page_load_strategy = "none"
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Window:
    def __init__(self, driver):
        self.driver = driver

    def wait_until(self, script, *values):
        # A script that meets a page as it unloads raises one of these.
        unloading = [NoSuchFrameException, JavascriptException]
        WebDriverWait(self.driver, 30, 0.1, unloading).until(
            lambda driver: driver.execute_script(f"return {script}", *values), f"{script} {values}"
        )

    def expect(self, selector, count=1):
        self.wait_until(
            "document.querySelectorAll(arguments[0]).length === arguments[1]", selector, count
        )

    def load(self, action):
        """Do something that opens a page, and wait until that page is ready."""
        self.driver.execute_script("window.isOld = true")
        action()
        self.wait_until("!window.isOld && document.readyState === 'complete'")

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def type(self, keys):
        webdriver.ActionChains(self.driver).send_keys(
            keys.replace("\n", webdriver.Keys.ENTER)
        ).perform()


@pytest.fixture(params=[firefox, webkit])
def window(request, line):
    with request.param() as driver:
        driver.set_window_size(1000, 900)
        yield Window(driver)


def test_a_game(window, line):
    # The first guess is typed while a module is still on its way, as on a slow line.
    line.hold("/entry.js")
    window.driver.get(f"{line.url}/?pegs=8")
    module = line.catch()
    window.expect(".palette")
    window.type("11223344\n")
    line.hold()
    module(deliver)
    window.expect("[data-code='11223344']")

    window.click("[data-key='5']")
    window.load(window.driver.refresh)
    window.expect(".hole.c5")
    window.click("button.menu")
    window.load(lambda: window.click("#menu a[href='/how-to-play/']"))
    window.load(window.driver.back)
    window.expect("[data-code]")

    window.click("[popovertarget=give-up]")
    window.expect("#give-up:modal")
    window.click("#give-up [popovertargetaction=hide]")
    window.expect("#give-up:modal", 0)

    window.type(f"{webdriver.Keys.ESCAPE}{game_at(window.driver.current_url).secret}\n")
    window.wait_until(
        "document.getElementById('result')?.textContent.trim() === 'You won in 2 guesses'"
    )
    window.load(lambda: window.type("n"))
    window.expect("[data-code]", 0)


def test_pegs_follow_the_width_of_the_board(window, line):
    window.load(lambda: window.driver.get(f"{line.url}/?pegs=8"))
    hole = window.driver.find_element(By.CSS_SELECTOR, ".hole")
    # The row number, the marks and the padding take 96px. A peg fills 86% of its share of the rest.
    for width in (256, 296):
        window.driver.execute_script(f"document.getElementById('play').style.width = '{width}px'")
        assert hole.rect["width"] == pytest.approx((width - 96) / 8 * 0.86, abs=1)
