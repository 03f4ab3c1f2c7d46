"""Turns a text file's bytes into text, in whichever encoding it was saved."""

import codecs
import re

from fermipoker.refusal import Refusal

# UTF-32's mark begins like UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x01-\x06\x0e-\x19]")
_STRAY_BYTES = re.compile("[\udc80-\udcff]")
# Western words have an accent here and there; other scripts have nothing but stray bytes.
_OTHER_SCRIPT = re.compile("[\udca1-\udcff]{4}")
_NOT_TEXT = "This file holds neither text nor a spreadsheet; save it as CSV or xlsx."
_OLD_ENCODING = "This file's encoding is an old one that can't be told; save it as “CSV UTF-8”."
_GUESSED = (
    "The file is not in UTF-8, and was read as Western European text. "
    "If any letters look wrong, save it as “CSV UTF-8” or xlsx."
)


def decode(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, and a note if its encoding had to be guessed."""
    notes: tuple[str, ...] = ()
    if encoding := _wide_encoding(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise Refusal(_NOT_TEXT) from None
    else:
        # Byte by byte, since rows get added to a file by programs that disagree.
        text = data.decode("utf-8", "surrogateescape")
        if _STRAY_BYTES.search(text):
            notes = (_GUESSED,)
    text = text.lstrip("\ufeff").replace("\0", "").rstrip("\x1a")
    if _BINARY.search(text):
        raise Refusal(_NOT_TEXT)
    return _as_western(text) if notes else text, notes


def _as_western(text: str) -> str:
    if _OTHER_SCRIPT.search(text):
        raise Refusal(_OLD_ENCODING)
    # Only Excel's "CSV (Macintosh)" still ends its lines with a bare carriage return,
    # and its small letters lie below those of Windows.
    is_mac = "\r" in text and not re.search("[\n\udce0-\udcff]", text)
    encoding = "mac_roman" if is_mac else "cp1252"
    return text.translate(
        {0xDC00 + byte: bytes([byte]).decode(encoding, "replace") for byte in range(128, 256)}
    )


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each Latin letter and line break.
    start = data[:4096]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    encoding = "utf-16-be" if even > odd else "utf-16-le"
    latin = abs(even - odd) > max(1, len(start) // 4)
    lines = start.decode(encoding, "replace").count("\n")
    return encoding if latin or lines > start.count(b"\n") / 2 else ""
