"""The desk's side of the phone pages: publishes what they show and answers what they ask."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence
from time import perf_counter

from msgspec import Struct

from fermipoker.desk.commands.links import IssueLinks
from fermipoker.desk.desk import Desk
from fermipoker.paper.documents import tables_to_pack, tables_to_print_for
from fermipoker.refusal import Refusal
from fermipoker.views.audience import THE_ROOM, Audience, AudienceKind, a_table
from fermipoker.web.broadcaster import PUBLIC, Broadcaster, Presence
from fermipoker.web.pages import Pages, table_of
from fermipoker.web.player_requests import answer_player, answer_public
from fermipoker.web.requests import BetRequest, PhoneRequest, Reply, SendGuess
from fermipoker.web.server import Post, Server
from fermipoker.web.sockets import listen, url_of
from fermipoker.web.table_requests import TableRequests
from fermipoker_words.active import speaking
from fermipoker_words.messages import tr

_KEY_BYTES = 32
_BATCH_SECONDS = 0.007  # of work in one commit, after which the window gets a turn
_REPLIES_KEPT = 32  # for each private link
_PUBLIC_REPLIES_KEPT = 1_000


class Organizer(Struct, frozen=True):
    """How to reach the desk's thread, and the person at it."""

    post: Post
    refresh: Callable[[], None] = lambda: None  # `presence` has changed
    tell: Callable[[str], None] = lambda _: None
    warn: Callable[[str], None] = lambda _: None  # the event's file can't be written


class PhoneService:
    """Serves from the moment that it is made. Use it on the desk's thread."""

    def __init__(
        self, desk: Desk, organizer: Organizer, host: str, port: int = 0, usual_port: int = 0
    ) -> None:
        """With port 0 it takes the port of last time if it can, so that printed codes hold."""
        sock = listen(host, port, desk.event.links.port or usual_port)
        try:
            desk.do(IssueLinks(host, sock.getsockname()[1], secrets.token_bytes(_KEY_BYTES)))
        except Refusal:
            sock.close()
            raise
        self.url = url_of(host, desk.event.links.port)
        self.presence = Presence()
        self._desk, self._organizer, self._pages = desk, organizer, Pages(desk)
        self._replies: dict[str, dict[str, Reply]] = defaultdict(dict)  # by secret and retry key
        self._in_a_rush = False  # of guesses, each of which would have its table's page built
        self._news: list[str] = []  # for the organizer, once it is on disk
        broadcaster = Broadcaster(self._pages.update(), desk.event.clock.now)
        self._server = Server(sock, broadcaster, self, organizer.post)
        desk.subscribe(self.publish, first=True)  # phones need not wait for the window to redraw

    def table_urls(self, *, with_spare: bool = False) -> dict[int, str]:
        """The spare is a table that only the paper knows of, until latecomers open it."""
        numbers = (tables_to_pack if with_spare else tables_to_print_for)(self._desk.event)
        known, tables = self._pages.secrets, map(a_table, numbers)
        return {who.number: f"{self.url}t/{known[who]}" for who in tables if who in known}

    def player_urls(self) -> dict[int, str]:
        """Empty unless the event takes guesses on the players' own phones."""
        known = self._pages.secrets.items()
        return {
            who.number: f"{self.url}p/{key}"
            for who, key in known
            if who.role is AudienceKind.PLAYER
        }

    def publish(self) -> None:
        if (update := self._pages.update(tables_can_wait=self._in_a_rush)).views:
            self._server.publish(update)

    def close(self) -> None:
        self._desk.unsubscribe(self.publish)
        self._server.stop()

    def answer_all(self, asks: Sequence[tuple[str, PhoneRequest]]) -> list[Reply | Exception]:
        """Answers the first few requests, each given with its link's secret, after one commit."""
        answers, new, began = list[Reply | Exception](), list[tuple[str, str]](), perf_counter()
        self._news.clear()
        try:
            with self._desk.one_commit():
                for secret, ask in asks:
                    if (key := _retry_key(secret, ask)) not in self._replies[secret]:
                        new.append((secret, key))
                    try:
                        with speaking(self._desk.event.settings.locale):
                            answers.append(self.answer(secret, ask))
                    except Exception as error:  # the server raises it for that request alone
                        answers.append(error)
                    if perf_counter() - began > _BATCH_SECONDS:
                        self._in_a_rush = len(answers) < len(asks) and all(
                            isinstance(one, SendGuess) and one.player is None for _, one in asks
                        )
                        break
        except Refusal as fault:
            for secret, key in new:
                self._replies[secret].pop(key, None)
            self._organizer.warn(str(fault))
            with speaking(self._desk.event.settings.locale):
                why = tr("The laptop could not save that. Tell the organizer.")
            return [Refusal(why) for _ in answers]
        finally:
            self._in_a_rush = False
        for line in self._news:
            self._organizer.tell(line)
        return answers

    def answer(self, secret: str, ask: PhoneRequest) -> Reply:
        """A request whose reply was lost on the way is sent again, and must not be done twice."""
        if (owner := self._pages.owners.get(secret)) is None:  # revoked on its way
            raise Refusal(tr("This link no longer works."))
        replies, key = self._replies[secret], _retry_key(secret, ask)
        if key in replies:
            return replies[key]
        reply = self._do(owner, ask)
        if ask.id:
            replies[key] = reply
        if len(replies) > (_PUBLIC_REPLIES_KEPT if owner == THE_ROOM else _REPLIES_KEPT):
            del replies[next(iter(replies))]
        return reply

    def beat(self, presence: Presence) -> float:
        """Publishes what the mere passing of time has changed, and gives the time."""
        self.publish()
        if presence != self.presence:
            self.presence = presence
            self._organizer.refresh()
        return self._desk.event.clock.now

    def _do(self, owner: Audience, ask: PhoneRequest) -> Reply:
        if isinstance(ask, BetRequest):
            self._pages.turns.check(table_of(self._desk.event, owner), ask.turn)
        if owner.role is AudienceKind.PLAYER:
            return answer_player(self._desk, owner.number, ask)
        if owner == THE_ROOM:
            return answer_public(self._desk, ask)
        facts = self._pages.facts
        return TableRequests(self._desk, owner.number, facts, self._news.append).answer(ask)


def _retry_key(secret: str, ask: PhoneRequest) -> str:
    """Strangers share the public page, and an id that two of them use must not share a reply."""
    return repr(ask) if secret == PUBLIC else ask.id
