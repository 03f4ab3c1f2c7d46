"""The pages, scripts, styles, icons and fonts, all of which come with the program."""

import json
from functools import cache
from pathlib import Path

from aiohttp import web

from fermipoker_resources import ICONS
from fermipoker_words.active import cache_by_locale, word_locale
from fermipoker_words.messages import looked_up
from fermipoker_words.pages import PHONE, script_messages, translated_html

STATIC = Path(__file__).parent / "static"


def page(*parts: str, status: int = 200) -> web.Response:
    return web.Response(text=_translated(parts), status=status, content_type="text/html")


@cache_by_locale
def _translated(parts: tuple[str, ...]) -> str:
    """The common head and then these files, which leave out the optional tags of the head."""
    scripts = (path.read_text(encoding="utf-8") for path in STATIC.glob("*.js"))
    words = {text: looked_up(text, PHONE) for one in scripts for text in script_messages(one)}
    data = json.dumps({text: own for text, own in words.items() if own != text})
    head, *body = ((STATIC / f"{one}.html").read_text(encoding="utf-8") for one in ("head", *parts))
    head = head.replace('lang="en"', f'lang="{word_locale()}"')  # which `follow` checks
    head = head.replace("{}", data.replace("<", "\\u003c"))  # for the scripts' own `tr`
    return head + translated_html("".join(body))


async def serve_asset(request: web.Request) -> web.FileResponse:
    """The name is looked up in a list, and never made into a path."""
    path = _listed().get(request.match_info["name"])
    if path is None:
        raise web.HTTPNotFound
    lasting = path.suffix in (".svg", ".woff2")
    return web.FileResponse(
        path, headers={"Cache-Control": "max-age=86400" if lasting else "no-cache"}
    )


@cache
def _listed() -> dict[str, Path]:
    files = (*STATIC.iterdir(), *ICONS.iterdir())
    return {file.name: file for file in files if file.suffix in (".css", ".js", ".svg", ".woff2")}
