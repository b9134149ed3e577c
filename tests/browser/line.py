"""A proxy between the browser and the site, on which a test can hold up or spoil a request.

Not Playwright's `route`: Chromium has had races in switching interception on and off.
"""

from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Condition, Lock, Thread
from urllib.parse import urlsplit


def deliver(request):
    request.answer(*request.forward())


def cut(request):
    # After the head, or Chromium might send the request again by itself.
    request.answer(200, [("Content-Length", "1")], b"")


def lose_the_answer(request):
    request.forward()
    cut(request)


def bad_gateway(request):
    request.answer(502, [("Content-Length", "3")], b"Raw")


def unavailable(request):
    request.answer(503, [("Content-Length", "0")], b"")


class Line(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Request)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.site = urlsplit(site).netloc
        self._endings = ()
        self._held = Queue()
        self._verdicts = []
        self._lock = Lock()
        self._passing = Condition(self._lock)
        self._open = 0
        Thread(target=self.serve_forever, args=[0.05]).start()

    def hold(self, *endings):
        """From now on, requests for paths with these endings wait, and no others."""
        self._endings = endings

    def catch(self):
        """Wait for the next held request. Call the result with its fate."""
        return self._held.get(timeout=30).put

    def release(self, fate=deliver):
        self.catch()(fate)

    def fate_of(self, path):
        with self._lock:
            if not urlsplit(path).path.endswith(self._endings):
                return deliver
            self._verdicts.append(verdict := Queue())
            self._held.put(verdict)
        return verdict.get()

    def clear(self):
        """Cut the held requests, and hold no more."""
        with self._lock:
            for verdict in self._verdicts:
                verdict.put(cut)
            self._endings, self._held, self._verdicts = (), Queue(), []
            # A request that is still at the site must not write into the next test's database.
            assert self._passing.wait_for(lambda: not self._open, timeout=30)

    @contextmanager
    def at_the_site(self):
        with self._lock:
            self._open += 1
        try:
            yield
        finally:
            with self._lock:
                self._open -= 1
                self._passing.notify_all()

    def close(self):
        self.shutdown()
        self.clear()
        self.server_close()


class _Request(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with suppress(ConnectionError):  # The browser has left.
            self.server.fate_of(self.path)(self)

    do_POST = do_GET  # noqa: N815

    def forward(self):
        line = self.server
        with line.at_the_site(), closing(HTTPConnection(line.site, timeout=30)) as site:
            site.request(self.command, self.path, self.body, dict(self.headers))
            response = site.getresponse()
            return response.status, response.getheaders(), response.read()

    def answer(self, status, headers, body):
        self.send_response_only(status)
        for header in headers:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)
