"""A browser's requests with the least work, since the load generator shares the machine."""

import asyncio
import gzip
import re
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import h11

_FILE = re.compile(r'(?<!touch-icon" )(?:href|src)="(/static/[^"#]+)')
_CONNECTIONS = 6


class Page(NamedTuple):
    status: int
    location: str
    text: str


class Browser:
    """Keeps cookies and one connection, and comes back when `Retry-After` says to."""

    def __init__(self, url: str, cookies: dict[str, str] | None = None) -> None:
        self.url, self.cookies = url, cookies or {}
        self._cached: set[str] = set()
        self._others: list[Browser] = []
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    @property
    def credentials(self) -> dict[str, str]:
        return {"Origin": self.url, "Cookie": "; ".join(map("=".join, self.cookies.items()))}

    async def get(self, path: str, headers: dict[str, str] | None = None) -> Page:
        return await self.send("GET", path, headers or {})

    async def visit(self, path: str) -> None:
        """Get a page, and then over several connections each file that it names and is new."""
        files = [*{*_FILE.findall((await self.get(path)).text)} - self._cached]
        self._cached.update(files)
        self._others = self._others or [Browser(self.url) for _ in range(_CONNECTIONS - 1)]

        async def fetch(connection: Browser) -> None:
            while files:
                await connection.get(files.pop())

        await asyncio.gather(*map(fetch, [self, *self._others]))

    async def post(self, path: str, **form: str) -> Page:
        headers = {
            "X-CSRFToken": self.cookies["csrftoken"],
            "Content-Type": "application/x-www-form-urlencoded",
        }
        return await self.send("POST", path, headers, urlencode(form))

    async def send(self, method: str, path: str, headers: dict[str, str], body: str = "") -> Page:
        site, http = urlsplit(self.url), h11.Connection(h11.CLIENT)
        if not self._streams or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection(site.hostname, site.port)
        reader, writer = self._streams
        usual = {"Host": site.netloc, "Accept-Encoding": "gzip", "Content-Length": str(len(body))}
        fields = [
            (name, value.strip()) for name, value in (usual | self.credentials | headers).items()
        ]
        request = http.send(h11.Request(method=method, target=path, headers=fields))
        writer.write(request + body.encode())
        events = []
        while not isinstance(event := http.next_event(), h11.EndOfMessage):
            if event is h11.NEED_DATA:
                http.receive_data(await reader.read(2**16))
            else:
                events.append(event)
        response, *parts = events
        assert isinstance(response, h11.Response)
        got = {name.decode(): value.decode() for name, value in response.headers}
        for name, value in response.headers:
            if name == b"set-cookie":
                self.cookies.update([value.decode().partition(";")[0].partition("=")[::2]])
        if "retry-after" in got:
            await asyncio.sleep(int(got["retry-after"]))
            return await self.send(method, path, headers, body)
        content = b"".join(part.data for part in parts if isinstance(part, h11.Data))
        if path.startswith("/static/") and response.status_code == 200:
            return Page(200, "", "")
        text = (gzip.decompress(content) if "content-encoding" in got else content).decode()
        if response.status_code >= 400:
            raise RuntimeError(f"{path} answered {response.status_code}: {text[:200]}")
        return Page(response.status_code, got.get("location", ""), text)
