"""Where the phone pages are served, and each table's secret. Both outlive a restart."""

import hmac
import secrets
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fermipoker.desk.desk import Desk

_NOTE = "phones"
_SECRET_BYTES = 16


class Saved(Struct, frozen=True):
    wanted: bool = False  # the window turns phones on when it opens this event
    host: str = ""
    port: int = 0
    key: bytes = b""
    revoked: dict[int, int] = {}  # table → how many of its links have been revoked


class Links:
    """Secrets are derived from one random key, so a new table needs nothing written."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.saved = Saved()
        with suppress(KeyError, msgspec.DecodeError):
            self.saved = msgspec.json.decode(desk.file.notes[_NOTE], type=Saved)

    def secret(self, table: int) -> str:
        name = f"{table}/{self.saved.revoked.get(table, 0)}"
        return hmac.digest(self.saved.key, name.encode(), "sha256")[:_SECRET_BYTES].hex()

    def serve_at(self, host: str, port: int) -> None:
        self._save(host=host, port=port, key=self.saved.key or secrets.token_bytes(32))

    def want(self, wanted: bool) -> None:
        self._save(wanted=wanted)

    def revoke(self, table: int) -> None:
        revoked = self.saved.revoked
        self._save(revoked=revoked | {table: revoked.get(table, 0) + 1})

    def _save(self, **changes: object) -> None:
        saved = replace(self.saved, **changes)
        if saved != self.saved:
            self._desk.file.note(_NOTE, msgspec.json.encode(saved).decode())
            self.saved = saved
