"""One deal and its board in each format, and short ways to read and write them."""

from dataclasses import replace
from pathlib import Path

from overcall_protocol.formats import read_records

REPORTED = Path(__file__).parent / "reported"
DEAL = "N:AK52.Q73.K84.962 93.JT98.QJT2.KJ4 QJT84.AK2.A5.873 76.654.9763.AQT5"
HEAD = f'[Board "1"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "{DEAL}"]\n'
AUCTION = '[Auction "N"]\nPass Pass 1S Pass\n4S Pass Pass Pass\n'
PLAYED = (REPORTED / "17-last-trick.pbn").read_text()
PLAYED_LIN = (REPORTED / "12-lin-trick-count.lin").read_text()
MD = "md|3SQJT84HAK2DA5C873,S76H654D9763CAQT5,SAK52HQ73DK84C962,|"
MB = "mb|p|mb|p|mb|1S|mb|p|mb|4S|mb|p|mb|p|mb|p|"


def read(source, **limits):
    """The records, and the warnings as they are shown."""
    warnings = []
    records = list(read_records(source, warnings.append, **limits))
    return records, list(map(str, warnings))


def clean(source):
    records, warnings = read(source)
    assert warnings == []
    return records


def only(source):
    [record] = clean(source)
    return record


def uncommented(record):
    return replace(record, commentary=())


def words(things):
    return " ".join(map(str, things))


def outcome(record):
    return record.contract, record.declarer, record.tricks, record.score_ns
