"""Secrets, headers and limits."""

import re
import socket
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import pytest

from fermipoker.desk.commands.links import RevokeLink
from fermipoker.desk.opening import create_event
from fermipoker.gui import theme
from fermipoker.refusal import Refusal
from fermipoker.web import connections, guards, routes, server
from fermipoker.web.assets import STATIC
from fermipoker.web.service import Organizer, PhoneService
from fermipoker.web.sockets import listen
from support.laptop import Stream, connect, eventually, fetch, post

JSON = {"Content-Type": "application/json"}


def raw(laptop):
    return socket.create_connection(("127.0.0.1", urlsplit(laptop.url).port), timeout=10)


def is_hung_up(sock):
    with suppress(ConnectionError):
        while sock.recv(1 << 20):
            pass
    return True


def statuses(url):
    gets = [fetch(url + tail) for tail in ("", "/view", "/events", "/here", "/read", "/do")]
    return {reply.status for reply in (*gets, post(url, "call"))}


def test_secrets_have_128_bits_and_differ_between_tables_and_events(laptop, tmp_path):
    laptop.start(30)
    with closing(create_event(tmp_path / "other.fermi")) as other:
        PhoneService(other, Organizer(lambda _: None), "127.0.0.1").close()
        links = other.event.links
    secrets = {links.secret(1), *(laptop.table(n).rpartition("/t/")[2] for n in range(1, 6))}
    assert len(secrets) == 6
    assert all(re.fullmatch("[0-9a-f]{32}", secret) for secret in secrets)
    assert not any(secret in fetch(f"{laptop.url}view").text for secret in secrets)


def test_a_wrong_secret_gets_404_everywhere(laptop):
    url = laptop.table(1)
    for wrong in (url[:-1], url + "0", f"{laptop.url}t/1", f"{laptop.url}t/"):
        assert statuses(wrong) == {404}


def test_revoking_ends_the_old_link_for_good_and_no_other(laptop):
    laptop.start()
    old, neighbour = laptop.table(1), laptop.table(2)
    with Stream(old) as stream:
        assert stream.next_view()["table"] == 1
        laptop.do(RevokeLink(1))
        assert stream.next_view() is None
    new = laptop.table(1)
    laptop.switch_off()
    laptop.switch_on()
    assert statuses(old) == {404}
    assert [fetch(f"{url}/view").json["table"] for url in (new, neighbour)] == [1, 2]


def test_links_printed_before_the_draw_lead_to_the_tables_drawn_later(laptop):
    laptop.configure(expected_players=18)
    printed = laptop.run(laptop.service.table_urls)
    assert list(printed) == [1, 2, 3]
    assert list(laptop.run(lambda: laptop.service.table_urls(with_spare=True))) == [1, 2, 3, 4]
    laptop.start(18)
    assert len(fetch(f"{printed[3]}/view").json["players"]) == 6


def test_every_reply_carries_the_strict_policy(laptop):
    table = laptop.table(1)
    for url in (laptop.url, table, f"{table}/view", f"{table}0", f"{laptop.url}static/table.js"):
        policy = fetch(url).headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy
    assert fetch(f"{table}/view").headers["Cache-Control"] == "no-store"


def test_only_our_own_host_and_origin_are_served(laptop):
    url, port = laptop.table(1), urlsplit(laptop.url).port
    for host in (f"example.invalid:{port}", f"127.0.0.1.example.invalid:{port}", "127.0.0.1:1", ""):
        assert fetch(url, headers={"Host": host}).status == 403
    for origin in ("http://example.invalid", "null", "http://127.0.0.1:1"):
        assert post(url, "call", {"Origin": origin}).status == 403
    assert fetch(f"{url}/do", "POST", '{"do":"call"}', {"Content-Type": "text/plain"}).status == 415
    assert not laptop.waiting
    assert fetch(url, headers={"Host": f"localhost:{port}"}).status == 200
    assert post(url, "call", {"Origin": laptop.url.rstrip("/")}).status == 200


def test_only_listed_files_are_served(laptop):
    for name in ("../routes.py", "..%2Froutes.py", "table.html", "animals.json", "%00"):
        assert fetch(f"{laptop.url}static/{name}").status == 404
    url = f"{laptop.url}static/Lato-Bold.woff2"
    again = fetch(url, headers={"If-None-Match": fetch(url).headers["ETag"]})
    assert again.status == 304


def test_bad_requests_are_refused_quietly(laptop, capfd):
    url = f"{laptop.table(1)}/do"
    wrong = (b"", b"{", b"[" * 9000, b'{"do":"\xff"}', b'{"do":"undo"}', b'{"do":"reveal"}')
    assert {fetch(url, "POST", body, JSON).status for body in wrong} == {400}
    assert fetch(url, "POST", b" " * (guards.REQUEST_BYTES + 1), JSON).status == 413
    with raw(laptop) as sock:
        sock.sendall(b"GET / HTTP/1.1\r\nno header\r\n\r\n")
        assert b" 400 " in sock.recv(100)
    assert capfd.readouterr().err == ""


def test_a_table_that_floods_is_slowed_and_no_other(laptop):
    laptop.start()
    url = laptop.table(1)
    assert {post(url, "call").status for _ in range(80)} == {200, 429}
    assert laptop.ask(2, "call")["ok"]


def test_an_address_that_floods_is_slowed_and_then_recovers(laptop, monkeypatch):
    monkeypatch.setattr(guards, "steady_seconds", lambda: laptop.time.steady)
    with closing(connect(laptop.url)) as connection:

        def status():
            connection.request("GET", "/nothing")
            with connection.getresponse() as response:
                response.read()
                return response.status

        assert [status() for _ in range(guards.ADDRESS_BURST + 1)][-2:] == [404, 429]
        laptop.time.sleep(1)
        assert status() == 404


def test_connections_are_limited_and_places_come_free_again(laptop, monkeypatch):
    monkeypatch.setattr(connections, "MOST_FROM_ONE_ADDRESS", 3)
    with ExitStack() as held:
        for _ in range(3):
            held.enter_context(Stream(laptop.url))
        with pytest.raises(ConnectionError):
            fetch(laptop.url)

    def served():
        with suppress(ConnectionError):
            return fetch(laptop.url).status == 200

    eventually(served)


def test_a_request_that_never_ends_is_cut_off(laptop, monkeypatch):
    monkeypatch.setattr(server, "IDLE_SECONDS", 0.2)
    monkeypatch.setattr(routes, "BODY_SECONDS", 0.2)
    laptop.switch_off()
    laptop.switch_on()
    with raw(laptop) as sock:
        sock.sendall(b"GET / HTTP/1.1\r\nHo")
        assert is_hung_up(sock)
    assert (
        fetch(f"{laptop.table(1)}/do", "POST", b"{", JSON | {"Content-Length": "9"}).status == 408
    )


def test_a_stalled_client_holds_up_nobody_and_is_dropped(laptop, monkeypatch):
    laptop.configure(first_names_only=False)
    laptop.start([f"{number} {'long name ' * 9}" for number in range(200)])
    with raw(laptop) as stalled, Stream(laptop.url) as lively:
        stalled.sendall(
            f"GET /events HTTP/1.1\r\nHost: {urlsplit(laptop.url).netloc}\r\n\r\n".encode()
        )
        eventually(lambda: laptop.service.presence.watchers == 2)
        lively.next_view()
        for number in range(150):  # 7 MB, which is more than the system will buffer
            laptop.configure(title=f"Evening {number}")
            assert lively.next_view()["clock"]["title"] == f"Evening {number}"
        monkeypatch.setattr(connections, "STALLED_SECONDS", 0)
        eventually(lambda: laptop.service.presence.watchers == 1)


def test_a_port_that_is_taken_is_named_or_else_avoided(laptop):
    port = urlsplit(laptop.url).port
    with pytest.raises(Refusal, match=f"Port {port} is in use"):
        listen("127.0.0.1", port, preferred=0)
    with listen("127.0.0.1", 0, preferred=port) as other:
        assert other.getsockname()[1] != port


def test_the_pages_have_the_windows_colours():
    light, dark = re.findall(r":root \{(.*?)\}", (STATIC / "base.css").read_text(), re.DOTALL)
    for block, colours in ((light, theme.LIGHT), (dark, theme.DARK)):
        used = dict(re.findall(r"--(\w+): (#\w+)", re.sub(r"(?<=\w)-(?=\w)", "_", block)))
        assert len(used) > 10
        assert used.items() <= colours._asdict().items()
