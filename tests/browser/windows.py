"""Browser windows that serve one test after another, since a new one costs a second of CPU."""

from collections import defaultdict

# A window is closed after a test that has called one of these, since nothing here undoes them.
_LASTING = (
    *("add_init_script", "expose_binding", "expose_function", "on", "once", "route"),
    *("add_locator_handler", "grant_permissions", "new_cdp_session", "new_page"),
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
        context.on("request", lambda r: r.url.startswith(url) or self.problems.append(r.url))
        self.page = page = context.new_page()
        self._devtools = context.new_cdp_session(page)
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

    def can_be_wiped(self):
        is_alone = self.context.pages == [self.page]
        return is_alone and not self.is_spoiled and self.page.url.startswith(self.url)

    def wipe(self):
        """Forget all but the cached static files."""
        # The page goes first, so that no script or late answer can store anything afterwards.
        # Left by script, the blank page keeps the site's origin and process. `goto` keeps neither.
        with self.page.expect_navigation(url="about:blank"):
            self._devtools.send("Runtime.evaluate", {"expression": "location = 'about:blank'"})
        self.page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); name = ''; }")
        self.page.mouse.move(-1, -1)
        self._devtools.send("Page.resetNavigationHistory")
        self.context.clear_cookies()


class Windows:
    def __init__(self, browser, site, patience_ms):
        self._browser, self._site, self._patience_ms = browser, site, patience_ms
        self._idle = defaultdict(list)
        self._lent = []

    def open(self, url, viewport, **options):
        is_plain = url == self._site and options.keys() <= {*_MEDIA, *_TOUCH}
        kind = tuple(bool(options.get(name)) for name in _TOUCH) if is_plain else None
        if self._idle[kind]:
            window = self._idle[kind].pop()
            window.page.set_viewport_size(viewport)
            window.page.emulate_media(**{k: options.get(k, usual) for k, usual in _MEDIA.items()})
        else:
            window = Window(self._browser, url, self._patience_ms, viewport=viewport, **options)
        self._lent.append((kind, window))
        return window.page

    def take_back(self, *, reuse):
        """End a test's windows. Returns their problems."""
        lent, self._lent, problems = self._lent, [], []
        for kind, window in lent:
            if reuse and kind and window.can_be_wiped():
                window.wipe()
                self._idle[kind].append(window)
            else:
                window.context.close()
            problems += window.problems
            window.problems.clear()
        return problems
