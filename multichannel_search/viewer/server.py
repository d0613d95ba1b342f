"""The viewer on loopback, closed to pages from anywhere else."""

import re
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Lock
from typing import Any
from urllib.parse import parse_qsl

from multichannel_search.core.errors import KwsbError
from multichannel_search.core.loopback import HOST, binding
from multichannel_search.runner.bench import Bench
from multichannel_search.viewer.site import INDEX, STATE, Site, as_script

# Any port, so that a forwarded one works. The name is what a rebound domain cannot give.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_MOST_STATES = 4
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
        "trusted-types data"
    ),
    # The data files are scripts, which any page could otherwise include.
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Viewer(ThreadingHTTPServer):
    """Each load of the page calls `open_bench`, so a reload shows what has run since.

    A page names its state in each request, and is answered from the site that it was opened on.
    """

    request_queue_size = 64

    def __init__(self, open_bench: Callable[[], Bench], port: int) -> None:
        with binding(port) as address:
            super().__init__(address, _Handler)
        self.url = f"http://{HOST}:{self.server_port}"
        self._open_bench = open_bench
        self._opening = Lock()
        self._sites: dict[str, Site] = {}
        try:
            self._open()
        except BaseException:
            self.server_close()
            raise

    def _open(self) -> Site:
        with self._opening:
            site = Site(self._open_bench())
            others = [pair for pair in self._sites.items() if pair[0] != site.state]
            self._sites = dict([*others, (site.state, site)][-_MOST_STATES:])
        return site

    def content(self, name: str, state: str | None) -> str | None:
        try:
            sites = self._sites
            site = self._open() if name == INDEX else sites.get(state or next(reversed(sites)))
            if site is None or name == STATE:  # The page then sees that its own is past.
                return (
                    as_script({"state": site and site.state_now()})
                    if name.endswith(".js")
                    else None
                )
            return site[name] if name in site else None  # noqa: SIM401 - `get` would hide bugs.
        except (KwsbError, OSError) as error:
            return as_script({"problem": str(error)})


class _Handler(BaseHTTPRequestHandler):
    server: Viewer

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        name, state = path.removeprefix("/") or "index.html", dict(parse_qsl(query)).get("state")
        is_foreign = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if not _OWN_HOST.fullmatch(self.headers.get("Host", "")) or (
            is_foreign and name.startswith("data/")
        ):
            self._send(HTTPStatus.FORBIDDEN, f"The viewer is private. Open {self.server.url}\n")
        elif (content := self.server.content(name, state)) is None:
            self._send(HTTPStatus.NOT_FOUND, "No such page.\n")
        else:
            self._send(HTTPStatus.OK, content, _TYPES[PurePosixPath(name).suffix])

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, text: str, kind: str = "text/plain") -> None:
        body = text.encode()
        own = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
        with suppress(ConnectionError):  # The browser has moved on.
            self.send_response(status)
            for name, value in (_HEADERS | own).items():
                self.send_header(name, value)
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass
