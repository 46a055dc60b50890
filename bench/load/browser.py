"""A browser's requests with the least work, since the load generator shares the machine."""

import asyncio
import gzip
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import h11


class Page(NamedTuple):
    status: int
    location: str
    text: str


class Browser:
    """Keeps cookies and one connection, and comes back when `Retry-After` says to."""

    def __init__(self, url: str, cookies: dict[str, str] | None = None) -> None:
        self.url, self.cookies = url, cookies or {}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    @property
    def credentials(self) -> dict[str, str]:
        return {"Origin": self.url, "Cookie": "; ".join(map("=".join, self.cookies.items()))}

    async def get(self, path: str, headers: dict[str, str] | None = None) -> Page:
        return await self.send("GET", path, headers or {})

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
        text = (gzip.decompress(content) if "content-encoding" in got else content).decode()
        if response.status_code >= 400:
            raise RuntimeError(f"{path} answered {response.status_code}: {text[:200]}")
        return Page(response.status_code, got.get("location", ""), text)
