"""The text of a PDF, quickly: one string for each page."""

from contextlib import closing

import pypdfium2


def pages_of(pdf):
    """`pdf` is a path or bytes."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def text_of(pdf):
    return " ".join(pages_of(pdf))


def paper_of(pdf):
    """The sizes of its pages, in points."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return {tuple(map(round, page.get_size())) for page in document}
