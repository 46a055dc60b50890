"""Static files, from memory, under a prefix that changes whenever any of them does.

Modules import each other by relative paths, so one hash in the prefix versions them all, and
browsers may keep them for ever. ServeStatic would read each on a thread, at four times the cost.
"""

import gzip
import hashlib
import mimetypes
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import brotli
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import StaticFilesStorage

from ohhell_site.config import catalogs
from ohhell_site.middleware.gateway import App, Receive, Scope, Send
from ohhell_site.servers.bundles import Bundles

_ADDRESS = re.compile(r"/static/(?:(?P<version>[0-9a-f]{12})/)?(?P<name>.+)")
_OUR_CODE = re.compile(r"js/.+\.js|css/.+\.css")
# Python's own table alone, since Windows' registry may call a script plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript"}
_FOR_EVER, _BRIEFLY = b"max-age=315360000, public, immutable", b"max-age=60, public"
_COMPRESSORS: dict[bytes, Callable[[bytes], bytes]] = {
    b"br": lambda content: brotli.compress(content, quality=9, lgwin=18),
    b"gzip": lambda content: gzip.compress(content, mtime=0),
}


class Tree(NamedTuple):
    files: dict[str, bytes]
    bundles: Bundles
    version: str


@cache
def tree() -> Tree:
    """Every static file as it is served, read once so that the hash and the files agree."""
    paths: dict[str, Path] = {}
    for finder in get_finders():
        for name, storage in finder.list([".*", "*~"]):
            paths.setdefault(Path(name).as_posix(), Path(storage.path(name)))
    code = {name: paths.pop(name).read_text("utf-8") for name in filter(_OUR_CODE.match, [*paths])}
    bundles = Bundles(code)
    files = {name: path.read_bytes() for name, path in paths.items()}
    files |= {name: text.encode() for name, text in bundles.files().items()}
    files |= {f"catalogs/{code}.js": catalogs.script(code) for code, _name in settings.LANGUAGES}
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return Tree(files, bundles, digest.hexdigest()[:12])


class VersionedStorage(StaticFilesStorage):
    """Makes `{% static %}` name the current tree."""

    def url(self, name: str | None) -> str:
        # Joining URLs the general way was a quarter of the time that a table's page takes.
        return f"{self.base_url}{tree().version}/{name}"


def with_static_files(site: App) -> App:
    """Serve the current tree as immutable, and the same files briefly under any other prefix.

    A page that was opened before an upgrade may still ask for a module.
    """
    files, _bundles, version = tree()

    @cache
    def encoded(name: str, encoding: bytes | None) -> tuple[list[tuple[bytes, bytes]], bytes]:
        content, kind = files[name], _TYPES.get(Path(name).suffix, "application/octet-stream")
        headers = {b"x-content-type-options": b"nosniff", b"vary": b"Accept-Encoding"}
        if kind.startswith("text/") or kind.endswith(("json", "xml")):
            kind += "; charset=utf-8"
            if encoding:
                content, headers[b"content-encoding"] = _COMPRESSORS[encoding](content), encoding
        headers |= {b"content-type": kind.encode(), b"content-length": b"%d" % len(content)}
        return [*headers.items()], content

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        asked = _ADDRESS.fullmatch(scope["path"])
        if not (asked and asked["name"] in files and scope["method"] in ("GET", "HEAD")):
            return await site(scope, receive, send)
        accepted = dict(scope["headers"]).get(b"accept-encoding", b"")
        encoding = next((each for each in _COMPRESSORS if each in accepted), None)
        headers, content = encoded(asked["name"], encoding)
        keep = (b"cache-control", _FOR_EVER if asked["version"] == version else _BRIEFLY)
        await send({"type": "http.response.start", "status": 200, "headers": [*headers, keep]})
        await send({"type": "http.response.body", "body": content})

    return application
