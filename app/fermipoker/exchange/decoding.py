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
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}
_NOT_TEXT = "This file holds neither text nor a spreadsheet. Save it as CSV or xlsx."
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
            text, notes = text.translate(_WINDOWS_1252), (_GUESSED,)
    text = text.lstrip("\ufeff").replace("\0", "").rstrip("\x1a")
    if _BINARY.search(text):
        raise Refusal(_NOT_TEXT)
    return text, notes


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
