import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overcall_protocol.formats import CallNote, FormatError, HandRecord, write_json, write_lin, write_pbn
from overcall_protocol.rules import Auction, Game, Play
from tests.formats import strategies
from tests.formats.samples import PLAYED, REPORTED, clean, only, read

SPLINTERS = [
    *b'[]{}"|,;%#^*=-+!\\\n\r\x00\xff 019SHNTX',
    b"\n\n",
    b"md|",
    b"qx|c",
    b"mb|",
    b'[Deal "',
    b"9" * 5000,
]


@pytest.mark.parametrize("write", [write_pbn, write_lin])
@settings(max_examples=40)
@given(records=st.lists(strategies.records(), min_size=1, max_size=3))
def test_writing_and_reading_loses_nothing(write, records):
    assert clean("".join(write(records)).encode()) == records


@settings(max_examples=40)
@given(records=st.lists(strategies.records(), min_size=1, max_size=2))
def test_json_keeps_all_but_the_words(records):
    wordless = {
        "players": ("",) * 4,
        "notes": (),
        "event": "",
        "site": "",
        "date": "",
        "scoring": "",
        "tags": (),
        "commentary": (),
    }

    assert clean("".join(write_json(records))) == [replace(record, **wordless) for record in records]


@pytest.mark.parametrize("write", [write_pbn, write_lin])
@pytest.mark.parametrize("text", strategies.AWKWARD)
def test_users_text_stays_text(write, text):
    notes = (CallNote(0, False, text), CallNote(1, True, text))
    plain = replace(only(PLAYED), players=("a",) * 4, event="a")
    record = replace(plain, players=(text,) * 4, event=text, notes=notes)
    written = "".join(write([record]))

    assert only(written) == record
    assert not any(character < " " for character in written.replace("\r\n", "").replace("\n", ""))


@pytest.mark.parametrize("write", [write_pbn, write_lin, write_json])
def test_a_prepared_deal_is_shown_as_unproven(write):
    record = only(PLAYED)

    assert "unproven" in "".join(write([replace(record, prepared=True)]))
    assert "unproven" not in "".join(write([record]))


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 5)):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        splinter = chance.choice(SPLINTERS)
        splinter = bytes([splinter]) if isinstance(splinter, int) else splinter
        put = chance.choice((b"", splinter, splinter, data[other : other + chance.randint(1, 80)]))
        data[at : at + chance.choice((0, 1, 1, 30))] = put
    return bytes(data)


def originals():
    games = [
        HandRecord.from_game(strategies.random_game(seed), notes=[CallNote(1, True, "x")]) for seed in (1, 2)
    ]
    lin = "".join(write_lin(games[:1]))
    yield from (path.read_bytes() for path in sorted(REPORTED.iterdir()))
    yield from ("".join(write(games)).encode() for write in (write_pbn, write_lin, write_json))
    yield f"https://example.org/handviewer.html?lin={lin.replace('|', '%7C')}".encode()
    yield b"handviewer.html?s=sqjt84hak2da5c873&d=n&v=b&b=3&a=pp1s(five)p4sppp&p=s7s5&c=10"


def check_mutation(data):
    """Whether any board was read. What is read is legal, and reads the same when written again."""
    try:
        records, warnings = read(data)
    except FormatError as error:
        assert str(error).isprintable()  # noqa: PT017
        return False
    assert all(warning.startswith("line ") and warning.isprintable() for warning in warnings)
    for record in records:
        auction = Auction.of(record.dealer, record.calls) if record.dealer else None
        if record.deal and auction and auction.is_over and auction.contract == record.played_contract:
            Game.of(record.board_to_play(1), record.deal, record.calls, record.cards)
        elif record.cards:
            Play.of(record.played_contract, record.cards)
    for write in (write_pbn, write_lin):
        assert read("".join(write(records)))[0] == records, data
    return True


def test_a_mutated_file_gives_boards_or_a_clear_error():
    chance = random.Random(5)

    readable = [check_mutation(mutated(data, chance)) for data in originals() for _ in range(25)]

    assert len(readable) / 2 < sum(readable) < len(readable)
