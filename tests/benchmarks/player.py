"""A light HTTP client, so that the load generator leaves the processor to the server."""

import asyncio
import gzip
import re
from urllib.parse import urlencode

_CSRF = "a" * 32
_SECONDS = 120


class Player:
    """A guest on one open connection, who plays through the same requests as a browser."""

    def __init__(self, port, rng):
        self.port, self.rng = port, rng
        self.session = self.game = None
        self.acknowledged, self._size = {}, (4, 6)

    async def __aenter__(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    async def __aexit__(self, *error):
        self.writer.close()

    async def start(self, **rules):
        head, _ = await self.send("POST", "/games/", 302, **rules)
        self.game = re.search(r"(?i)location: (\S+)", head)[1]
        self.acknowledged[self.game] = []
        self._size = rules.get("pegs", 4), rules.get("colors", 6)

    async def guess(self):
        """Play a random code. The game is None afterwards if that ended it."""
        played, code = self.acknowledged[self.game], self.random_code()
        _, page = await self.send(
            "POST", f"{self.game}guesses/", 200, number=len(played) + 1, code=code
        )
        played.append(code)
        if b"The code was" in page:
            self.game = None

    def random_code(self):
        pegs, colors = self._size
        return "".join(self.rng.choices("1234567890"[:colors], k=pegs))

    async def open(self, path):
        """Load a page, and load it again for as long as it asks for that."""
        while True:
            head, _ = await self.send("GET", path, {200, 202}, htmx=False)
            if not (again := re.search(r"(?i)\nrefresh: (\d+)", head)):
                return
            await asyncio.sleep(int(again[1]))

    async def _read_body(self, head):
        if "chunked" not in head:
            length = re.search(r"(?i)content-length: (\d+)", head)
            return await self.reader.readexactly(int(length[1]) if length else 0)
        chunks = []
        while size := int(await self.reader.readline(), 16):
            chunks.append((await self.reader.readexactly(size + 2))[:-2])
        await self.reader.readline()
        return b"".join(chunks)

    async def send(self, method, path, expected, htmx=True, **fields):
        if self.reader.at_eof():  # The server closes a connection that has been idle.
            self.writer.close()
            await self.__aenter__()
        body = urlencode(fields)
        lines = [
            f"{method} {path} HTTP/1.1",
            "Host: 127.0.0.1",
            f"Cookie: csrftoken={_CSRF}; {self.session or ''}",
            f"X-CSRFToken: {_CSRF}",
            *["HX-Request: true"] * htmx,
            "Accept-Encoding: gzip",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
        ]
        self.writer.write("\r\n".join([*lines, "", body]).encode())
        async with asyncio.timeout(_SECONDS):
            head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
            page = await self._read_body(head)
        if int(head.split()[1]) not in (expected if isinstance(expected, set) else {expected}):
            raise RuntimeError(f"{method} {path}: {head.splitlines()[0]}")
        if session := re.search(r"(mastermind_\w+=\w+)", head):
            self.session = session[1]
        if "connection: close" in head.lower():
            self.writer.close()
            await self.__aenter__()
        return head, gzip.decompress(page) if "gzip" in head else page
