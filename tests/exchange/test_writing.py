"""Exported text stays text, and a file is written whole or not at all."""

import errno
import os

import pytest
from openpyxl import load_workbook

from fermipoker.exchange.writing import write_table
from fermipoker.refusal import Refusal

NAMES = ["=1+1", "+Al", "-Bo", "@sam", "#N/A", "007", "Łucja"]


def test_xlsx_has_text_cells_for_names_and_number_cells_for_numbers(tmp_path):
    write_table(tmp_path / "r.xlsx", ["Name", "Chips"], [(f"{name}\x07", -5) for name in NAMES])
    rows = list(load_workbook(tmp_path / "r.xlsx")["Results"].iter_rows(min_row=2))
    assert [(name.value, name.data_type) for name, _ in rows] == [(name, "s") for name in NAMES]
    assert {chips.value for _, chips in rows} == {-5}


def test_csv_shields_text_that_looks_like_a_formula_but_not_numbers(tmp_path):
    write_table(tmp_path / "r.csv", ["Name", "Chips"], [("\t=1+1", -5), ("King, Łucja", None)])
    expected = '\ufeffName,Chips\r\n\'=1+1,-5\r\n"King, Łucja",\r\n'
    assert (tmp_path / "r.csv").read_bytes().decode() == expected


def test_a_full_disk_leaves_the_earlier_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "r.csv").write_text("earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="the disk is full"):
        write_table(tmp_path / "r.csv", ["Name"], [])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize(("name", "cause"), [("r.pdf", "must end in"), ("no/r.csv", "not there")])
def test_a_wrong_place_or_extension_is_named(tmp_path, name, cause):
    with pytest.raises(Refusal, match=cause):
        write_table(tmp_path / name, ["Name"], [])
