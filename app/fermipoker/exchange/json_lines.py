"""Reads one JSON object a line, for `fermipoker run` and `fermipoker hands`."""

import json
from collections.abc import Iterator
from decimal import Decimal
from io import BufferedReader, TextIOWrapper
from typing import Any

import msgspec

from fermipoker import limits
from fermipoker.refusal import Refusal

_DECODER = msgspec.json.Decoder(float_hook=Decimal)  # 0.1 must stay exactly a tenth


def lines_of(file: BufferedReader) -> Iterator[str]:
    """A line that is too long or is no text comes back so, for `object_in` to refuse.

    One over the limit is cut just beyond it, and is never held whole.
    """
    with TextIOWrapper(file, json.detect_encoding(file.peek(4)), "surrogateescape") as text:
        try:
            while line := text.readline(limits.LINE_BYTES + 1):
                yield line
                while line and not line.endswith("\n"):
                    line = text.readline(limits.LINE_BYTES)
        except UnicodeError:  # UTF-16 that is cut off
            yield "\udcff"


def object_in(line: str) -> dict[str, Any]:
    if len(line) > limits.LINE_BYTES:
        raise Refusal(f"A line may have at most {limits.LINE_BYTES:,} characters.")
    try:
        fields = _DECODER.decode(line)
    except UnicodeError:
        raise Refusal("That line is cut off, or is not UTF-8 text.") from None
    except (msgspec.DecodeError, RecursionError, ArithmeticError):
        raise Refusal("That line is not JSON that can be read.") from None
    if not isinstance(fields, dict):
        raise Refusal("That line is not a JSON object.")
    return fields
