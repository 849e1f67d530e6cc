"""Files as other programs write them, against the manifest that comes with them."""

import json

import pytest

from overcall_protocol.formats import write_lin, write_pbn
from tests.formats.samples import outcome, read, words

FAULTY = {
    "bridgebots-shared-deals.pbn",
    "endplay-example4.pbn",
    "lesson-opening-leads.pbn",
    "standard-correct-10.pbn",
    "standard-correct-20.pbn",
}


@pytest.fixture(scope="module")
def files(corpus):
    folder = corpus / "data/records/public"
    entries = json.loads((folder / "manifest.json").read_text())
    assert entries
    return {entry["file"]: (entry, *read(folder / entry["file"])) for entry in entries}


def test_every_file_gives_what_the_manifest_says(files):
    for name, (entry, records, warnings) in files.items():
        second_tables = sum("another table" in warning for warning in warnings)
        assert len(records) - second_tables == entry["deals"], name
        assert all(record.deal_text for record in records), name
        if results := entry.get("contract_declarer_tricks"):
            assert [list(outcome(record)[:3]) for record in records] == results, name


def test_only_files_with_faults_or_irregular_play_get_warnings(files):
    assert {name for name, (_, _, warnings) in files.items() if warnings} == FAULTY


@pytest.mark.parametrize("write", [write_pbn, write_lin])
def test_every_file_survives_being_written(files, write):
    for name, (_, records, _) in files.items():
        assert read("".join(write(records)))[0] == records, name


def test_an_archive_that_drops_opening_passes_keeps_its_declarer_and_its_cards(files):
    [record] = files["endplay-example4.pbn"][1]

    assert outcome(record) == ("5C", "E", 12, -420)
    assert words(record.cards[8:12]) == "CA D2 C9 CQ"
