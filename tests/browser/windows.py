"""Browser windows that serve one test after another, since a new one costs a second of CPU."""

from collections import defaultdict

# A window is closed after a test that has called one of these, since nothing here undoes them.
_LASTING = (
    *("add_init_script", "expose_binding", "expose_function", "on", "once", "route"),
    *("add_locator_handler", "grant_permissions", "new_cdp_session"),
    *("set_default_timeout", "set_default_navigation_timeout", "set_extra_http_headers"),
    *("set_geolocation", "set_offline"),
    *("install", "fast_forward", "pause_at", "run_for", "set_fixed_time", "set_system_time"),
    "down",
)
_MEDIA = {
    "color_scheme": "light",
    "contrast": "no-preference",
    "forced_colors": "none",
    "media": "null",
    "reduced_motion": "no-preference",
}
_TOUCH = ("has_touch", "is_mobile")


class Window:
    """A context with one page. It notes errors, and requests to other hosts, in `problems`."""

    def __init__(self, browser, url, patience_ms, **options):
        self.url, self.problems, self.is_spoiled = url, [], False
        self.context = context = browser.new_context(base_url=url, **options)
        context.set_default_timeout(patience_ms)
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self.problems.append(error.error))
        # Not "request": hearing of every cached file would cost a fifth of each page load.
        context.on("requestfailed", lambda r: r.url.startswith(url) or self.problems.append(r.url))
        self.page = page = context.new_page()
        self._devtools = context.new_cdp_session(page)
        self._open_tab = context.new_page
        for owner in (context, context.clock, page, page.keyboard, page.mouse):
            for name in _LASTING:
                if hasattr(owner, name):
                    setattr(owner, name, self._spoiling(getattr(owner, name)))

    def _spoiling(self, method):
        def call(*args, **kwargs):
            self.is_spoiled = True
            return method(*args, **kwargs)

        return call

    def _on_console(self, message):
        # Chromium and htmx log every failed request, those that tests ask for included.
        refused = "Failed to load" in message.text and "/static/" not in message.location["url"]
        cut_off = message.text.startswith(("htmx:afterRequest", "htmx:sendError", "htmx:timeout"))
        if message.type == "error" and not (refused or cut_off):
            self.problems.append(message.text)

    def refit(self, viewport, media):
        """Take another test's size and media, in its new tabs too: the context's cannot change."""

        def fit(page):
            page.set_viewport_size(viewport)
            page.emulate_media(**media)
            return page

        fit(self.page)
        self.context.new_page = lambda: fit(self._open_tab())

    def stop_caching(self):
        self.is_spoiled = True
        self._devtools.send("Network.enable")
        self._devtools.send("Network.clearBrowserCache")
        self._devtools.send("Network.setCacheDisabled", {"cacheDisabled": True})

    def can_be_wiped(self):
        return not (self.is_spoiled or self.page.is_closed()) and self.page.url.startswith(self.url)

    def wipe(self):
        """Forget all but the cached static files."""
        # The page goes first, so that no script or late answer can store anything afterwards.
        for tab in self.context.pages:
            if tab is not self.page:
                tab.close()
        # Left by script, the blank page keeps the site's origin and process. `goto` keeps neither.
        with self.page.expect_navigation(url="about:blank"):
            self._devtools.send("Runtime.evaluate", {"expression": "location = 'about:blank'"})
        self.page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); name = ''; }")
        self.page.mouse.move(-1, -1)
        self._devtools.send("Page.resetNavigationHistory")
        self.context.clear_cookies()


class Windows:
    """Only windows on one of the `sites` are used again."""

    def __init__(self, browser, sites, patience_ms):
        self._browser, self._sites, self._patience_ms = browser, sites, patience_ms
        self._idle = defaultdict(list)
        self._lent = []
        self._is_caching = True

    def open(self, url, viewport, **options):
        is_plain = url in self._sites and options.keys() <= {*_MEDIA, *_TOUCH}
        kind = (url, *(bool(options.get(name)) for name in _TOUCH)) if is_plain else None
        if self._idle[kind]:
            window = self._idle[kind].pop()
            window.refit(viewport, {k: options.get(k, usual) for k, usual in _MEDIA.items()})
        else:
            window = Window(self._browser, url, self._patience_ms, viewport=viewport, **options)
        self._lent.append((kind, window))
        if not self._is_caching:
            window.stop_caching()
        return window.page

    def stop_caching(self):
        """For the rest of this test, fetch every static file."""
        self._is_caching = False
        for _, window in self._lent:
            window.stop_caching()

    def take_back(self, *, reuse):
        """End a test's windows. Returns their problems."""
        lent, self._lent, problems = self._lent, [], []
        self._is_caching = True
        for kind, window in lent:
            if reuse and kind and window.can_be_wiped():
                window.wipe()
                self._idle[kind].append(window)
            else:
                window.context.close()
            problems += window.problems
            window.problems.clear()
        return problems
