import random

import pytest

from overcall_bots.bidding.system.reader import MAX_CHARACTERS, MAX_ROWS, read_system
from overcall_bots.bidding.system.records import BadSystemError, Force, Term
from overcall_bots.systems import shipped_text
from overcall_protocol.wire.engine import ExplainRequest, Systems, SystemsRequest

KNOWN = {"sayc": frozenset({"notrump"})}
HEAD = "system mine\nopening\n"


def test_a_row_is_read_whole():
    text = """system mine
        after 1M (X) if passed
          2x "A #1" 6-9 hcp ~2, 4+ x or 3 M together, alert, forcing # why"""

    (situation,) = read_system(text, KNOWN).situations
    (row,) = situation.rows

    assert situation.pattern == (("1M",), ("X",))
    assert (row.call, row.label, row.alert, row.force) == ("2x", "A #1", True, Force.ROUND)
    lengths = (Term("length", ("x",), 4, 999, 0), Term("length", ("M",), 3, 3, 0, "together"))
    assert row.alternatives == (((Term("hcp", (), 6, 9, 2),), lengths),)


def test_what_a_word_processor_does_to_a_row_changes_nothing():
    plain, typed = (
        read_system(HEAD + row, KNOWN).situations[0].rows[0]
        for row in ('1S "Five" 11-15 hcp, 5+ S', "1s\t“Five” 11–15\xa0HCP,5+ ♠ ,\r\n")
    )

    assert (typed.call, typed.label, typed.alternatives) == (plain.call, plain.label, plain.alternatives)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: a system starts with its name"),
        ("system My Club", "line 1: 'My Club' is not a name"),
        ("system sayc@00", "line 1: 'sayc@00' is not a name"),
        ("system mine", "no rows"),
        ("system mine\nformat 3", "line 2: this is format '3'"),
        ("system mine\nextends acol", "line 2: cannot extend 'acol'"),
        ("system mine\n1NT 12-14 hcp", "line 2: '1NT' comes before any situation"),
        ("system mine\nafter 1S 1H\nP", "line 2: 1H does not outrank 1S"),
        ("system mine\nafter (1S) (2S)\nP", "line 2: our call is missing"),
        ("system mine\nafter P 1S\nP", "line 2: leave out the passes"),
        ("system mine\nafter 1NT P\n2C", "line 2: three passes end the auction"),
        ("system mine\nafter 1S if 5+ hcp\nP", "line 2: 'hcp' is about the hand"),
        (
            "system mine\nextends sayc\nafter @notrumps\nP",
            "line 3: no row says 'as notrumps'; did you mean 'notrump'",
        ),
        ("system mine\nafter 1S\nafter 1H\nP", "line 2: this situation has no rows"),
        ("system mine\nafter " + "P/X/XX " * 8, "line 2: a situation has at most"),
        ("system mine\nafter 1NT\n1S 5+ S", "line 3: 1S does not outrank 1NT"),
        ("system mine\n" + ("after ... " + "P/X " * 5 + "\nP\n") * 40, "more than 12,000 calls"),
        (HEAD + "8NT", "line 3: '8NT' is not a call"),
        (HEAD + "1NT 14-12 hcp", "line 3: the range in '14-12 hcp' runs backwards"),
        (HEAD + "1NT 12-14 hcp, balansed", "line 3: unknown word 'balansed'.*did you mean 'balanced'"),
        (HEAD + "1NT 12-14 hcp balanced", "line 3: .*is a comma missing"),
        (HEAD + "1H 4+ hearts", "line 3: unknown word 'hearts'.*its letter, 'H'"),
        (HEAD + "1NT hcp", "line 3: 'hcp' needs a range"),
        (HEAD + "1NT 12-14", "line 3: '12-14' does not say of what"),
        (HEAD + "1S 14 S", "line 3: '14 S' goes beyond 13"),
        (HEAD + '1S "Five 5+ S', "line 3: a row's name"),
        (HEAD + "1S forcing, sign-off", "line 3: the row is already 'forcing'"),
        (HEAD + "1S balanced together", "line 3: 'together' goes only with"),
        (HEAD + "or 5+ S", "line 3: 'or' must follow a row"),
        (HEAD + '1S "\x1b[2J"', "line 3: the line has a control character"),
        (HEAD + "1S " + "5+ S, " * 20, "line 3: a line has at most 16 terms"),
        (HEAD + "P\n" * MAX_ROWS, f"at most {MAX_ROWS} rows"),
        ("#" * (MAX_CHARACTERS + 1), "the most is 200,000"),
    ],
    ids=lambda value: repr(value[:50]),
)
def test_a_fault_gets_its_line_and_cause(text, message):
    with pytest.raises(BadSystemError, match=message):
        read_system(text, KNOWN)


def test_a_garbled_system_is_refused_or_can_be_played(bidder, ask):
    rng = random.Random(1)
    rows = [
        line.split()
        for line in shipped_text("sayc").splitlines()
        if line.startswith("  ") and '"' not in line
    ]
    words = [word for row in rows for word in row] + [
        "step-9",
        "game-NT",
        "~0",
        "together",
        "theirs",
        "never",
        "or",
    ]
    accepted = 0
    for _ in range(120):
        row = list(rng.choice(rows))
        row[rng.randrange(len(row))] = rng.choice(words)
        text = f"system mine\nafter ... only\n{' '.join(row)}"
        try:
            name = bidder.systems(SystemsRequest(text=text)).systems[0].name
        except BadSystemError:
            continue
        accepted += 1
        for calls in ("", "1H 2C", "1H P 7S"):
            assert bidder.reason(ask("KJ74.AQJ85.93.62", calls, name)).reason["explanation"]
        assert bidder.explain(ExplainRequest(calls=["1H", "2C"], systems=Systems(ns=name))).next
    assert accepted > 10
