"""A table reads the same however it was saved, and what is no table is refused by name."""

import csv
import tracemalloc
from datetime import date
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fermipoker import limits
from fermipoker.exchange.delimited import table_from_text
from fermipoker.exchange.reading import read_bytes, table_from_bytes
from fermipoker.exchange.table import DateCell, NumberCell
from fermipoker.refusal import Refusal
from support.workbooks import ods, ods_cell, ods_row, unzipped, xlsx, xlsx_with_rows, zipped


def rows(table):
    return [(row.number, *row.cells) for row in table.rows]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_separator_line_ending_and_encoding_gives_the_same_rows(separator, ending, encoding):
    text = 'Name¦Note\n\n Zoë ¦"a, b; ""c""\nd"¦¦\nO’Neil\n'
    data = text.replace("¦", separator).replace("\n", ending).encode(encoding)
    table = table_from_bytes(data)
    assert rows(table) == [(1, "Name", "Note"), (3, "Zoë", 'a, b; "c"\nd'), (4, "O’Neil")]
    assert bool(table.notes) == (encoding in ("cp1252", "utf-16-le", "utf-16-be"))


@given(
    st.lists(st.lists(st.text('ab,;"\n', min_size=1).map("<{}>".format), min_size=1), max_size=5)
)
def test_whatever_the_csv_module_writes_is_read_back(cells):
    text = StringIO()
    csv.writer(text).writerows(cells)
    assert [list(row.cells) for row in table_from_text(f"sep=,\n{text.getvalue()}").rows] == cells


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf_16_is_read(encoding):
    assert rows(table_from_bytes("王芳\n李一\n".encode(encoding))) == [(1, "王芳"), (2, "李一")]


@pytest.mark.parametrize("text", ["Zoë\nJörg", "Søren\r\nInés", "René\nAl"])
def test_a_list_of_two_names_is_not_taken_for_chinese(text):
    assert [row.cells[0] for row in table_from_bytes(text.encode("cp1252")).rows] == text.split()


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        ("Jörg\nŁucja\nZoë".encode()[:-1], ""),
        ("Zoë\nJörg\n".encode("utf-16")[:-1], ""),
        ("Zoë\nJörg Müller\n".encode("cp850"), ""),
        ("Zoë\nJörg\n".encode("cp1252"), "utf-8"),
        (b"Ada\xff", "idna"),
    ],
)
def test_a_byte_that_does_not_fit_the_encoding_is_refused_and_not_replaced(data, encoding):
    with pytest.raises(Refusal, match="known encoding"):
        table_from_bytes(data, encoding=encoding)


def test_a_stray_quote_swallows_no_rows():
    table = table_from_text('"Ada,1\n"Big" Ben,2\nCleo,3')
    assert rows(table) == [(1, '"Ada', "1"), (2, '"Big" Ben', "2"), (3, "Cleo", "3")]


def test_a_million_empty_rows_after_the_table_do_not_count():
    assert rows(table_from_text("a,b\r\n" + ",\r\n" * 1_000_000)) == [(1, "a", "b")]


def test_xlsx_keeps_row_numbers_and_the_kinds_of_its_cells():
    cells = [None, "Łucja", 0.1 + 0.2, (0.185, "0.0%"), (5, '0"%"'), date(2026, 3, 1), 6.02e23]
    (row,) = table_from_bytes(xlsx(Sheet=[[], [], cells])).rows
    assert row.number == 3
    assert row.cells == ("", "Łucja", "0.3", "18.5%", "5", "2026-03-01", "602" + "0" * 21)
    assert [type(cell) for cell in row.cells[1:6]] == [str, *[NumberCell] * 3, DateCell]


def test_xlsx_dimensions_are_not_believed_and_formatted_runs_are_joined():
    runs = '<is><r><t>A</t></r><r><t>da</t></r><rPh sb="0" eb="1"><t>x</t></rPh></is>'
    data = xlsx_with_rows(
        f'<row r="2"><c t="inlineStr">{runs}</c><c r="XFD2"/></row><row r="99999"/>'
    )
    assert rows(table_from_bytes(data)) == [(2, "Ada")]


def test_a_currency_or_scale_that_only_the_format_shows_is_kept():
    formats = ['"$"#,##0', "#,##0 [$€-407]", '0" million"', '"£"0" billion"', '0,," million"']
    (row,) = table_from_bytes(xlsx(Sheet=[[(7, shown_as) for shown_as in formats]])).rows
    assert row.cells == ("7 $", "7 €", "7 million", "7 billion £", "7")
    euros = 'office:value-type="currency" office:currency="EUR" office:value="7"'
    assert rows(table_from_bytes(ods(ods_row(ods_cell("7 €", 1, euros))))) == [(1, "7 EUR")]


@pytest.mark.parametrize(
    ("stored", "shown_as", "cell"),
    [
        (48_000_000, r'0.0,,\ "million"', "48000000"),
        (48_000, r'#,##0,\ "million"', "48000000"),
        (48_000_000, '[>=1000000]0.0,,"M";[>=1000]0,"k";0', "48000000"),
        (48, r'#,##0\ "Mio."\ "€"', "48 Mio €"),
        (300_000, "#,##0_%", "300000"),
        (300_000, r"#,##0\ _€", "300000"),
        (300_000, r'_-* #,##0\ _€_-;\-* #,##0\ _€_-;_-* "-"\ _€_-', "300000"),
        (162, '[$-407]0" m"', "162"),
    ],
)
def test_a_number_format_changes_no_value(stored, shown_as, cell):
    assert rows(table_from_bytes(xlsx(Sheet=[[(stored, shown_as)]]))) == [(1, cell)]


@pytest.mark.parametrize(
    ("stored", "shown", "cell"),
    [
        (48, "48 million", "48 million"),
        (48.26, "48,3 Mio. €", "48.26 Mio €"),
        (4800, "$4,800 million", "4800 million $"),
        (48_260_000, "48.3 million", "48260000"),
        (48_000_000, "48.000 million", "48000000"),
        (48_000, "48 million", "48000000"),
        (48_000_000, "4.80E+07", "48000000"),
        (162, "162 m", "162"),
    ],
)
def test_a_scale_that_an_ods_cell_only_shows_is_kept_and_counts_once(stored, shown, cell):
    value = f'office:value-type="float" office:value="{stored}"'
    assert rows(table_from_bytes(ods(ods_row(ods_cell(shown, 1, value))))) == [(1, cell)]


def test_a_strict_open_xml_workbook_is_read():
    parts = unzipped(xlsx(Sheet=[["Ada", (0.18, "0%")]]))
    for kind in (b"spreadsheetml", b"officeDocument"):
        usual, strict = b"schemas.openxmlformats.org/%s/2006/", b"purl.oclc.org/ooxml/%s/"
        parts = {name: part.replace(usual % kind, strict % kind) for name, part in parts.items()}
    assert rows(table_from_bytes(zipped(parts))) == [(1, "Ada", "18%")]


def test_ods_repeats_are_counted_and_only_filled_ones_spelt_out():
    percent = ods_cell("18 %", attributes='office:value-type="percentage" office:value="0.18"')
    data = ods(
        ods_row(ods_cell(), repeated=2)
        + ods_row(ods_cell("A<text:s/><text:span>L</text:span>", 2), percent, ods_cell("", 16_000))
        + ods_row(ods_cell("Sam"), repeated=2)
        + ods_row(ods_cell("", 16_000), repeated=1_048_000)
    )
    assert rows(table_from_bytes(data)) == [(3, "A L", "A L", "18%"), (4, "Sam"), (5, "Sam")]


def test_a_hidden_ods_sheet_is_passed_over_and_a_truth_value_reads_as_in_xlsx():
    false = ods_cell("FALSCH", 1, 'office:value-type="boolean" office:boolean-value="false"')
    parts = unzipped(ods(ods_row(false)))
    style = '<office:style office:name="t2"><office:table-properties table:display="false"/>'
    hidden = f'<table:table table:name="Old" table:style-name="t2">{ods_row(ods_cell("Al"))}'
    parts["content.xml"] = parts["content.xml"].replace(
        b"<office:spreadsheet>",
        f"{style}</office:style><office:spreadsheet>{hidden}</table:table>".encode(),
    )
    table = table_from_bytes(zipped(parts))
    assert rows(table) == [(1, "FALSE")] and table.sheets == ("Sheet1",)


def test_the_sheet_that_is_read_is_named_and_another_can_be_chosen():
    data = xlsx(Empty=[], One=[["a"]], Two=[["b"]])
    assert table_from_bytes(data).unread_notes() == ["Nothing was read from the sheet “Two”."]
    assert rows(table_from_bytes(data, sheet="two")) == [(1, "b")]
    with pytest.raises(Refusal, match="only “One” and “Two”"):
        table_from_bytes(data, sheet="Three")


REFUSED = {
    "old Excel": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "a PDF": lambda: b"%PDF-1.7",
    "a web page": lambda: b"<!DOCTYPE html><p>Sign in",
    "Word": lambda: zipped({"word/document.xml": "<w/>"}),
    "neither text": lambda: bytes(range(256)),
    "incomplete": lambda: xlsx(Sheet=[["a"]])[:-99],
    "damaged": lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
    "is damaged": lambda: zipped({"content.xml": "<a>" * 1_000}),
    "unpacks to more": lambda: zipped({"content.xml": b" " * (limits.UNPACKED_BYTES + 1)}),
    "50,000 rows": lambda: ods(ods_row(ods_cell("x"), repeated=10**12)),
    "beyond 50,000": lambda: xlsx_with_rows('<row r="50001"><c><v>1</v></c></row>'),
    "500 columns": lambda: ods(ods_row(ods_cell("x", 10**12))),
    "more than 500": lambda: b"a," * 600,
    "32,767 characters": lambda: b"a" * 40_000,
    "500 columns, the": lambda: b"a," * 5_000_000,
    "copy the part": lambda: xlsx_with_rows("<row/>" * 3_100_000),
    "too large": lambda: ods(ods_row(ods_cell("x" * 500_000, 400), repeated=40_000)),
    "is too large": lambda: xlsx_with_rows("<row><c><v>" + "1" * 30_000_000 + "</v></c></row>"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause_in_little_memory(cause):
    data = REFUSED[cause]()
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=cause):
            table_from_bytes(data)
        assert tracemalloc.get_traced_memory()[1] < 40_000_000
    finally:
        tracemalloc.stop()


def test_folders_missing_files_and_huge_files_are_refused(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(limits.IMPORT_BYTES + 1)
    for name, cause in [("", "is a folder"), ("gone.csv", "not exist"), ("huge.csv", "20 MB")]:
        with pytest.raises(Refusal, match=cause):
            read_bytes(tmp_path / name)
