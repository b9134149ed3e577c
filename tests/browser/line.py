"""A proxy between the browser and the site, on which a test can hold up or spoil a request.

Not Playwright's `route`: Chromium has had races in switching interception on and off.
"""

from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Thread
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
        if not urlsplit(path).path.endswith(self._endings):
            return deliver
        self._verdicts.append(verdict := Queue())
        self._held.put(verdict)
        return verdict.get()

    def close(self):
        self.shutdown()
        for verdict in self._verdicts:
            verdict.put(cut)
        self.server_close()


class _Request(BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with suppress(ConnectionError):  # The browser has left.
            self.server.fate_of(self.path)(self)

    do_POST = do_GET  # noqa: N815

    def forward(self):
        with closing(HTTPConnection(self.server.site, timeout=30)) as site:
            site.request(self.command, self.path, self.body, dict(self.headers))
            response = site.getresponse()
            return response.status, response.getheaders(), response.read()

    def answer(self, status, headers, body):
        self.send_response_only(status)
        for header in headers:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)
