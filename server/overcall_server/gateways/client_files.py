"""The browser client's files: its one page, and the modules and styles that the page loads.

Their addresses hold a hash of them all, so a browser may keep them for good, and never mixes two releases.
They are read once, since an upgrade may replace them on the disk while this server still runs.
"""

import gzip
import hashlib
import re
from functools import cache, cached_property
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

_WEB = Path(__file__).parent.parent / "web"
# Not from `mimetypes`: some Windows registries call a module text/plain, which a browser will not run.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_STYLE = re.compile(rb'\s*<link rel="stylesheet" href="/static/(.*?)">')
_ALL_STYLES = b'<link rel="stylesheet" href="/static/styles.css">'
_FOR_GOOD = {"cache-control": "public, max-age=31536000, immutable"}


class _File:
    def __init__(self, content: bytes, media_type: str) -> None:
        self.content = content
        self._media_type = media_type

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    def response(
        self, request: Request, status: int = 200, headers: dict[str, str] | None = None
    ) -> Response:
        compress = "gzip" in request.headers.get("accept-encoding", "")
        encoding = {"vary": "accept-encoding"} | ({"content-encoding": "gzip"} if compress else {})
        content = self._compressed if compress else self.content
        return Response(content, status, encoding | (headers or {}), self._media_type)


class ClientFiles:
    """The client as it is in this folder now."""

    def __init__(self, folder: Path) -> None:
        paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
        self._files = {
            path.relative_to(folder).as_posix(): _File(path.read_bytes(), _TYPES[path.suffix])
            for path in paths
        }
        everything = b"\0".join(name.encode() + file.content for name, file in self._files.items())
        self._prefix = f"/static/{hashlib.sha256(everything).hexdigest()[:12]}/"
        page = self._files.pop("index.html").content
        # As one file, the styles cost one request, and compress far better.
        styles = b"".join(self._files.pop(name.decode()).content for name in _STYLE.findall(page))
        self._files["styles.css"] = _File(styles, _TYPES[".css"])
        page = _STYLE.sub(b"", page).replace(b"</head>", _ALL_STYLES + b"</head>")
        self._page = _File(page.replace(b"/static/", self._prefix.encode()), _TYPES[".html"])

    def routes(self) -> list[Route]:
        pages = re.findall(r'^  "(/.*)":', self._files["js/routes.js"].content.decode(), re.MULTILINE)
        return [*(Route(path, self.page) for path in pages), Route(self._prefix + "{name:path}", self._file)]

    async def page(self, request: Request, status: int = 200) -> Response:
        """The same for every address. The client draws whatever the address calls for."""
        return self._page.response(request, status)

    async def _file(self, request: Request) -> Response:
        if file := self._files.get(request.path_params["name"]):
            return file.response(request, headers=_FOR_GOOD)
        raise HTTPException(404)


@cache
def installed_client() -> ClientFiles:
    return ClientFiles(_WEB)
