"""Transcripts and our JSON as input, and PBN as another program reads it."""

import json
from dataclasses import replace

import pytest

from overcall_protocol import dealing
from overcall_protocol.formats import CallNote, HandRecord, transcript_mismatch, write_json, write_pbn
from overcall_protocol.rules import SEATS, Board, Game, parse_calls
from tests.formats.samples import PLAYED, clean, only, read
from tests.formats.strategies import AWKWARD, random_game


@pytest.fixture(scope="module")
def transcript():
    """Two boards of one set, both passed out."""
    signer, seeds = dealing.Signer("0" * 64), {number: f"{number:064x}" for number in (1, 2)}
    boards = tuple(dealing.LockedBoard(Board.standard(n), dealing.sha256_hex(seeds[n])) for n in seeds)
    players = [f"p{seat.number}" for seat in SEATS]
    seats = tuple(dealing.LockedSeat(dealing.Slot(1, seat), players[seat.number], None) for seat in SEATS)
    lock = dealing.Lock("a" * 32, dealing.NO_PREVIOUS, None, boards, seats)
    records = [lock, start := dealing.Start(lock.hash, ())]
    for number, seed in seeds.items():
        deal = dealing.deal_from_seeds(seed, start.hash, number)
        game = Game.of(Board.standard(number), deal, parse_calls("P P P P"))
        records += [dealing.Result.of(lock.hash, 1, players, game), dealing.Reveal(lock.hash, number, seed)]
    return dealing.Transcript(
        public_key=signer.public_key, records=tuple(map(signer.sign, records)), names={"p0": 'Zoë "]'}
    )


@pytest.fixture(scope="module")
def pbn(transcript):
    return "".join(write_pbn(clean(transcript.model_dump_json())))


def test_a_transcript_is_read_as_its_boards(transcript):
    records = clean(transcript.model_dump_json(indent=1).encode("utf-16"))

    assert [(each.board, each.dealer, each.vulnerable, each.contract) for each in records] == [
        (1, "N", "none", "Pass"),
        (2, "E", "ns", "Pass"),
    ]
    assert records[0].players == ('Zoë "]', "p1", "p2", "p3")


def test_pbn_gives_back_a_transcript_that_verifies_and_stores_it_once(transcript, pbn):
    first, second = clean(pbn.replace("\n", "\r\n"))

    assert first.transcript == second.transcript == transcript
    assert dealing.verify([second.transcript]).verified
    assert pbn.count("[OvercallTranscript1 ") == 1
    assert max(map(len, pbn.splitlines())) < 255


@pytest.mark.parametrize(
    ("old", "new", "what"),
    [
        ('Board "1"', 'Board "3"', "number"),
        ('Deal "N:', 'Deal "E:', "deal"),
        ('Vulnerable "None"', 'Vulnerable "All"', "vulnerability"),
        ("Pass Pass Pass Pass", "Pass Pass Pass", "calls"),
    ],
)
def test_a_board_that_was_edited_differs_from_its_transcript(pbn, old, new, what):
    [edited, untouched], [warning] = read(pbn.replace(old, new, 1))

    assert transcript_mismatch(edited) == f"the board and its transcript differ in the {what}"
    assert warning.endswith(transcript_mismatch(edited))
    assert transcript_mismatch(untouched) is None


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Transcript2 ", "Transcript99 ", "part 2 is missing"),
        ('2 "', '2 "!', "damaged"),
        ("1 base", "2 base", "known"),
    ],
)
def test_a_damaged_transcript_costs_only_the_proof(pbn, old, new, cause):
    records, warnings = read(pbn.replace(old, new, 1))

    assert [(record.board, record.transcript) for record in records] == [(1, None), (2, None)]
    assert cause in warnings[0]


@pytest.mark.parametrize(
    "bad", ['{"deal": 5}', '{"deal": "N:A"}', '{"board": 1,, }', '{"deal": "N:}', '{"a":' + "[" * 9999 + "}"]
)
def test_a_bad_json_object_costs_only_itself(bad):
    good = json.dumps(json.loads("".join(write_json(clean(PLAYED))))[0])

    records, [warning] = read(f"[{good},\n{bad},\n{good}]")

    assert records == [only(PLAYED)] * 2
    assert warning.startswith("line 2: a board is left out")


def test_json_may_have_text_around_it_and_floats_for_whole_numbers():
    text = "".join(write_json(clean(PLAYED))).replace(": 420", ": 420.0").replace(": 1,", ": 1.0,")

    assert only(f"Here:\n```json\n{text}```\n") == only(PLAYED)


def as_endplay_sees(board):
    """In our notation."""
    contract = board.contract
    passed_out = contract.is_passout()
    return (
        board.board_num,
        board.dealer.abbr,
        board.vul.name,
        board.deal.to_pbn(),
        [
            f"{call.level}{call.denom.name[0].upper()}"
            if hasattr(call, "level")
            else call.penalty.abbr.upper() or "P"
            for call in board.auction
        ],
        [f"{card.suit.name[0].upper()}{card.rank.abbr}" for card in board.play if card.suit.name != "nt"],
        None if passed_out else (contract.declarer.abbr, contract.level + 6 + contract.result),
    )


def test_endplay_finds_the_same_boards_and_keeps_the_transcript(transcript):
    from endplay.parsers import pbn

    records = clean(transcript.model_dump_json())
    for seed, text in enumerate(AWKWARD * 2):
        notes = [CallNote(0, True, text), CallNote(2, False, text)]
        record = HandRecord.from_game(random_game(seed), players=[text] * 4, notes=notes, event=text)
        records.append(replace(record, prepared=seed % 2 == 0))

    boards = pbn.loads("".join(write_pbn(records)))

    assert list(map(as_endplay_sees, boards)) == [
        (
            each.board,
            each.dealer,
            each.vulnerable,
            each.deal_text,
            [str(call)[:2] for call in each.calls],
            list(map(str, each.cards)),
            (each.declarer, each.tricks) if each.declarer else None,
        )
        for each in records
    ]
    assert [each.transcript for each in read(pbn.dumps(boards[:2]))[0]] == [transcript] * 2


def test_endplay_reads_boards_of_which_little_is_known():
    from endplay.parsers import pbn

    hands = only(PLAYED).hands
    records = [HandRecord(hands=hands), HandRecord(board=2, hands=(hands[0], None, None, None))]

    boards = pbn.loads("".join(write_pbn(records)))

    assert [(board.board_num, board.contract, len(board.deal.east)) for board in boards] == [
        (None, None, 13),
        (2, None, 0),
    ]
