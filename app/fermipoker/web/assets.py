"""The pages, scripts, styles, icons and fonts, all of which come with the program."""

import gzip
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from fermipoker_resources import FONTS, ICONS

STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class _Asset(NamedTuple):
    plain: bytes
    packed: bytes
    tag: str


def page(name: str, status: int = 200) -> web.Response:
    body = _load(STATIC / f"{name}.html").plain
    return web.Response(body=body, status=status, headers={"Content-Type": _TYPES[".html"]})


async def serve_asset(request: web.Request) -> web.Response:
    """The name is looked up in a list, and never made into a path."""
    path = _listed().get(request.match_info["name"])
    if path is None:
        raise web.HTTPNotFound
    asset = _load(path)
    headers = {
        "Cache-Control": "max-age=86400" if path.suffix in (".svg", ".ttf") else "no-cache",
        "Content-Type": _TYPES[path.suffix],
        "ETag": asset.tag,
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("If-None-Match") == asset.tag:
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=asset.packed, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=asset.plain, headers=headers)


@cache
def _listed() -> dict[str, Path]:
    fonts = (FONTS / f"Lato-{weight}.ttf" for weight in ("Regular", "Bold"))
    files = (*STATIC.glob("*.css"), *STATIC.glob("*.js"), *ICONS.glob("*.svg"), *fonts)
    return {file.name: file for file in files}


@cache
def _load(path: Path) -> _Asset:
    plain = path.read_bytes()
    return _Asset(plain, gzip.compress(plain, 5), f'W/"{sha256(plain).hexdigest()[:16]}"')
