"""The addresses that the server answers."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache
from io import BytesIO

import msgspec
import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from fermipoker.refusal import Refusal
from fermipoker.rules.variants import GuessKind
from fermipoker.views.audience import AudienceKind
from fermipoker.views.phone.count import total_part
from fermipoker.views.phone.showdown import reading_part
from fermipoker.web import assets
from fermipoker.web.broadcaster import PUBLIC, Broadcaster
from fermipoker.web.guards import REQUEST_BYTES, RateLimiter, RequestGuard, add_headers
from fermipoker.web.requests import PhoneRequest, Reply, is_part_of_a_hand, read_request
from fermipoker_words.active import speaking
from fermipoker_words.messages import tr

BODY_SECONDS = 10
_PRIVATE = "/{kind:[tp]}/{secret}"
_ROLES = {"": AudienceKind.ROOM, "t": AudienceKind.TABLE, "p": AudienceKind.PLAYER}
_PAGES = {
    AudienceKind.ROOM: ("public",),
    AudienceKind.TABLE: ("table", "private"),
    AudienceKind.PLAYER: ("player", "private"),
}
Answer = Callable[[str, PhoneRequest], Awaitable[Reply]]


def application(broadcaster: Broadcaster, answer: Answer) -> web.Application:
    routes = _Routes(broadcaster, answer)
    middlewares = [routes.in_the_events_language, RequestGuard().check]
    app = web.Application(middlewares=middlewares, client_max_size=REQUEST_BYTES)
    app.on_response_prepare.append(add_headers)
    app.router.add_get("/", routes.page)
    app.router.add_get(_PRIVATE, routes.page)
    for page in ("", _PRIVATE):
        app.router.add_get(f"{page}/view", routes.view)
        app.router.add_get(f"{page}/events", routes.events, allow_head=False)
        app.router.add_get(f"{page}/read", routes.read)
        app.router.add_post(f"{page}/do", routes.do)
    app.router.add_get(f"{_PRIVATE}/here", routes.here)
    app.router.add_get(f"{_PRIVATE}/total", routes.total)
    app.router.add_get("/code.svg", routes.code)
    app.router.add_get("/static/{name}", assets.serve_asset)
    app.router.add_route("*", "/{rest:.*}", routes.missing)
    return app


class _Routes:
    def __init__(self, broadcaster: Broadcaster, answer: Answer) -> None:
        self._broadcaster, self._answer = broadcaster, answer
        self._asks = RateLimiter(burst=40, per_second=1)
        self._plays = RateLimiter(burst=1000, per_second=10)  # one device for a whole table
        self._public_asks = RateLimiter(burst=600, per_second=2)  # a hall behind one router

    @web.middleware
    async def in_the_events_language(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        with speaking(self._broadcaster.locale):
            return await handler(request)

    async def page(self, request: web.Request) -> web.Response:
        role = self._role(request)
        return assets.page(*_PAGES[role]) if role else await self.missing(request)

    async def missing(self, request: web.Request) -> web.Response:
        return assets.page("missing", status=404)

    async def view(self, request: web.Request) -> web.Response:
        return web.json_response(body=self._broadcaster.views[self._secret(request)])

    async def events(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        response.force_close()
        with (
            self._broadcaster.listening(self._secret(request)) as listener,
            suppress(ConnectionError),
        ):
            await response.prepare(request)
            while frames := await listener.take():
                await response.write(frames)
        return response

    async def here(self, request: web.Request) -> web.Response:
        self._broadcaster.hear(self._secret(request))
        return web.json_response({})

    async def code(self, request: web.Request) -> web.Response:
        return web.Response(body=_code(f"http://{request.host}/"), content_type="image/svg+xml")

    async def read(self, request: web.Request) -> web.Response:
        self._secret(request)
        try:
            kind = GuessKind(request.query.get("kind", GuessKind.RANGE))
        except ValueError:
            raise web.HTTPBadRequest(text="There is no such kind of guess.") from None
        text, unit = request.query.get("text", ""), request.query.get("unit", "")
        return web.json_response(reading_part(text, kind, unit, self._broadcaster.locale))

    async def total(self, request: web.Request) -> web.Response:
        self._secret(request)
        try:
            expected = int(request.query["of"]) if request.query.get("of") else None
        except ValueError:
            raise web.HTTPBadRequest(text="The total must be a whole number.") from None
        typed = request.query.getall("chips", [])
        return web.json_response(total_part(typed, expected, self._broadcaster.locale))

    async def do(self, request: web.Request) -> web.Response:
        secret = self._secret(request)
        ask = await _ask(request)
        if secret == PUBLIC:
            self._public_asks.spend(request.remote)
        else:
            (self._plays if is_part_of_a_hand(ask) else self._asks).spend(secret)
        try:
            reply = {"ok": True, **await self._answer(secret, ask)}
            return web.json_response(body=msgspec.json.encode(reply))
        except Refusal as refusal:
            return web.json_response({"ok": False, "reason": str(refusal)}, status=409)

    def _role(self, request: web.Request) -> AudienceKind | None:
        """None unless the secret works, and under this kind of address."""
        role = self._broadcaster.role_of(request.match_info.get("secret", PUBLIC))
        return role if role is _ROLES[request.match_info.get("kind", "")] else None

    def _secret(self, request: web.Request) -> str:
        if self._role(request) is None:
            raise web.HTTPNotFound(
                text=tr("This link does not work. Ask the organizer for a new one.")
            )
        return request.match_info.get("secret", PUBLIC)


async def _ask(request: web.Request) -> PhoneRequest:
    # A form on another site can't send JSON, even from a browser that names no origin.
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send the request as application/json.")
    try:
        async with asyncio.timeout(BODY_SECONDS):
            return read_request(await request.read())
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (Refusal, web.RequestPayloadError) as error:
        raise web.HTTPBadRequest(text=str(error)) from None


@lru_cache(maxsize=4)
def _code(url: str) -> bytes:
    svg = BytesIO()
    segno.make_qr(url, error="m").save(svg, kind="svg", light="#fff", border=3, omitsize=True)
    return svg.getvalue()
