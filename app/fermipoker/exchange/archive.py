"""Streams the XML inside a workbook in bounded time and memory.

Spreadsheet libraries load whole rows and string tables before anything can be checked, so
that a small file can take gigabytes. That is why xlsx and ods are read through this instead.
"""

from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from fermipoker import limits
from fermipoker.exchange.table import MOST_CELLS, too_much
from fermipoker.refusal import Refusal

_MOST_ELEMENTS = 3 * MOST_CELLS
_DEEPEST = 50
_CHUNK_BYTES = 65_536


class Archive:
    """Tags and attributes come without their namespaces, which vary between programs."""

    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(BytesIO(data))
        self._bytes_read = self._tags_read = 0
        parts = self._zip.infolist()
        self.names = {part.filename for part in parts}
        if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            most = limits.UNPACKED_BYTES // 1_000_000
            raise Refusal(f"The workbook unpacks to more than {most} MB, which is the limit.")
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise ValueError("packed as no spreadsheet program packs")

    def elements(self, part: str, tag: str, marker: str = "") -> Iterator[Element]:
        """Each `tag` element whole, and each `marker` element as it opens, with no content."""
        self._weigh(part)
        collector = _Collector(tag, marker)
        held = 0
        with self._zip.open(part) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                collector.moved_on = False
                collector.parser.Parse(chunk, False)
                held = 0 if collector.moved_on else held + len(chunk)
                if held > limits.LINE_BYTES:
                    raise too_much()
                yield from collector.found
                collector.found.clear()
        collector.parser.Parse(b"", True)
        yield from collector.found

    def _weigh(self, part: str) -> None:
        """Counting is so much faster than parsing that it pays to go through a part twice."""
        with self._zip.open(part) as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                self._bytes_read += len(chunk)
                self._tags_read += chunk.count(b"<") - chunk.count(b"</")
                if self._bytes_read > limits.UNPACKED_BYTES or self._tags_read > _MOST_ELEMENTS:
                    raise too_much()


class _Collector:
    def __init__(self, tag: str, marker: str) -> None:
        self.found: list[Element] = []
        self.moved_on = False
        self._tag, self._marker = tag, marker
        self._depth = self._depth_of_tag = 0
        self._builder: TreeBuilder | None = None
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text
        self.parser.StartDoctypeDeclHandler = self._doctype

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise ValueError("nested too deeply")
        name = name.rpartition(":")[2]
        attributes = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if self._builder is None and name == self._tag:
            self._builder, self._depth_of_tag = TreeBuilder(), self._depth
        if self._builder is not None:
            self._builder.start(name, attributes)
        elif name == self._marker:
            self.found.append(Element(name, attributes))

    def _end(self, name: str) -> None:
        if self._builder is not None:
            element = self._builder.end(name.rpartition(":")[2])
            if self._depth == self._depth_of_tag:
                self.found.append(element)
                self._builder = None
        self.moved_on |= self._builder is None
        self._depth -= 1

    def _text(self, text: str) -> None:
        if self._builder is not None:
            self._builder.data(text)

    def _doctype(self, *_: object) -> None:
        raise ValueError("a document type can declare entities that expand without end")
