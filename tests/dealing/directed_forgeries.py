"""The cases of `forgeries.cases()` that are in overcall/2: Swiss draws, late pairs and the newer rulings."""

import re

from tests.dealing.cases import OTHER, forged, honest, swap
from tests.dealing.event_forgeries import exchanged, lacking, whole
from tests.dealing.signed_events import (
    HOWELL,
    MITCHELL,
    TEAMS,
    adjustment,
    in_version_2,
    make_event,
    substitution,
    swiss,
    varied,
)
from tests.dealing.signed_sets import make_set, sha, signed

PAIRS = in_version_2(HOWELL)
HANDICAPPED = in_version_2(HOWELL, "0.00 2.50 -1.25 0.00 30.00")
SWITCHED = (
    in_version_2(MITCHELL)
    .replace("mitchell", "one_winner_mitchell")
    .replace("1 1 4", "1 4 1")
    .replace("2 2 3", "2 3 2")
)
SWISS, SWISS_TEAMS = swiss("matchpoints", 7, 3, 2), swiss("teams", 10, 3, 1)

TAKE_BACK = (1, "board 1", "table 1", "calls 1S P P P", "cards -", "kept 0")
CLAIM = (1, "board 1", "table 2", "claim 9")
EVERY_KIND = (
    (0, "round 1", "table 2", "time 120"),
    TAKE_BACK,
    CLAIM,
    adjustment(2, 2, 1, "weighted 70 430 30 -50"),
    adjustment(2, 2, 2, "split score -50 / weighted 50 400 50 -50"),
    (2, "penalty 3 0.50"),
    adjustment(3, 3, 1, "average 55 0"),
    (3, "director p1a own", "reverse 4"),
    substitution(3, 2, 3, "p3b", "sub"),
    (4, "late 4 5 ann bob 0.00"),
    adjustment(6, 6, 2, "split average 60 / score 400"),
    (6, "reverse 3"),
)
SIT_OUT = (3, "late 6 4 ann bob 1.50")
# Rulings that are counted by the draw of round 2, and one that comes just after it.
IN_A_SWISS = (adjustment(1, 1, 1, "score -1100"), (2, "penalty 1 9.00"), (2.5, "penalty 2 1.00"))

# What passes every check and yet must be told: both verifiers' words, and all the cases that get them.
REPORTS = {
    "the director took back what the player saw": {
        "a player who left before a take-back",
        "a claim is scored anew under a take-back",
    },
    "Boards that people had played count as average": {
        "every kind of ruling",
        "a player who left before a take-back",
        "a pair comes late to its own place",
        "a substitute after a late pair has been booked",
    },
}


def directed_cases():
    directed, drawn = make_event(HANDICAPPED, rulings=EVERY_KIND), make_event(SWISS, rulings=IN_A_SWISS)
    yield from _honest(directed, drawn)
    yield from _versions(directed)
    yield from _terms()
    yield from _rulings(directed)
    yield from _late_pairs()
    yield from _draws(drawn)
    yield from _receipts(directed)


def ruled(terms, *rulings, **options):
    return whole(terms, rulings=rulings, **options)


def _honest(directed, drawn):
    yield honest("every kind of ruling", directed.whole())
    yield honest("one board with every kind of ruling", directed.one_board(3))
    yield honest("a one-winner Mitchell", whole(SWITCHED))
    yield honest(
        "teams with a weighted score", ruled(in_version_2(TEAMS), EVERY_KIND[3], (2, "penalty 3 0.50"))
    )
    yield honest("a Swiss with a bye", drawn.whole())
    yield honest("a Swiss with an even field", whole(swiss("matchpoints", 6, 3, 1)))
    yield honest("Swiss teams with a bye", whole(SWISS_TEAMS))
    yield honest("Swiss teams with an even field", whole(swiss("teams", 8, 2, 2)))
    yield honest("a Swiss before its first draw", whole(SWISS, revealed=0), proved=False)
    yield honest("one board of a Swiss", drawn.one_board(5))
    yield honest("a Swiss in a file for each board", *map(drawn.one_board, range(6, 0, -1)))
    yield honest("an early ranking of a Swiss", drawn.whole(), ruled(SWISS, *IN_A_SWISS, revealed=2))
    ended = whole(SWISS, ending=lambda board, table: ("", "ended") if board > 2 else varied(board, table))
    yield honest("a Swiss that was cut short", ended)
    yield honest("a ruling is reversed after a draw", ruled(SWISS, *IN_A_SWISS, (3, "reverse 2")))
    yield honest(
        "an award is replaced after a draw", ruled(SWISS, *IN_A_SWISS, adjustment(6, 1, 1, "result"))
    )
    yield honest("a ruling is reversed before the draw", ruled(SWISS, *IN_A_SWISS, (3, "reverse 3")))
    again = (1, "board 1", "table 2", "calls 3NT P P P", "cards -", "kept 4")
    yield honest("a decided claim is taken back", ruled(PAIRS, (*CLAIM[:3], "claim 2"), again))
    cancelled = ruled(
        PAIRS,
        adjustment(1, 1, 2, "average 60 40"),
        ending=lambda board, table: ("1C", "cancelled") if (board, table) == (1, 2) else varied(board, table),
    )
    yield honest("a board is cancelled at one table", cancelled)


def _versions(directed):
    old = swap("overcall/2", "overcall/1")
    yield forged("version", "a result in the older version", whole(PAIRS, result=old))
    yield forged("version", "a ranking in the older version", whole(PAIRS, ranking=old))
    yield forged("version", "a ranking in the newer version", whole(ranking=swap("overcall/1", "overcall/2")))
    yield forged(
        "version",
        "older terms under a newer lock",
        whole(PAIRS, lock=swap(sha(PAIRS), sha(HOWELL))) | {"event_terms": HOWELL},
    )
    yield forged("terms", "a newer event stripped of its terms", signed(directed))
    yield forged(
        "spelling",
        "a casual lock in the newer version",
        signed(make_set("a", lock=swap("overcall/1", "overcall/2"))),
    )
    yield forged("spelling", "a draw in the older version", whole(SWISS, draw=old))
    yield forged(
        "spelling",
        "handicaps in an older ranking",
        whole(ranking=lambda text: f"{text}handicapped all - 1 -\n"),
    )
    for ruling in (TAKE_BACK, CLAIM, *EVERY_KIND[3:7], (1, "reverse 1"), SIT_OUT):
        yield forged("spelling", f"the older version with '{ruling[-1]}'", ruled(HOWELL, ruling))
    # Pair 1 wins its other board by 1 IMP, and so its average-plus is 3 either way; pair 3 loses by 10.
    averaged = {
        "rulings": [adjustment(2, 2, 1, "average 60 40")],
        "ending": lambda board, table: ("3NT P P P", 9 if table == 1 else 8),
    }
    first, second = make_event(MITCHELL, **averaged), make_event(in_version_2(MITCHELL), **averaged)
    for event, other, name in ((first, second, "older"), (second, first, "newer")):
        yield honest(f"average-plus at cross-IMPs in the {name} version", event.whole())
        ranks = event.ranking.partition("rank ns")[0] + "".join(other.ranking.partition("rank ns")[1:])
        yield forged("ranking", f"the {name} version by the other's average-plus", event.whole(ranking=ranks))


def _terms():
    for check, name, terms, old, new in (
        ("spelling", "another scale", SWISS, "scale ebu", "scale wbf"),
        ("spelling", "another rule for the draw", SWISS, "draw neighbours", "draw director"),
        ("spelling", "a scale for a Howell", PAIRS, "scale -", "scale ebu"),
        ("spelling", "a Swiss with a locked round", SWISS, "round 2", "table 1 1 2\nround 2"),
        ("spelling", "a handicap without decimals", HANDICAPPED, "2.50", "2"),
        ("spelling", "a handicap of minus zero", HANDICAPPED, " 0.00", " -0.00"),
        ("movement", "a handicap too few", HANDICAPPED, " 30.00", ""),
        ("movement", "a Swiss by cross-IMPs", SWISS, "matchpoints", "cross_imps"),
        ("movement", "a Swiss with too many rounds", SWISS, "pairs 7", "pairs 4"),
        ("movement", "a Swiss too large to check", SWISS, "pairs 7", "pairs 999999999"),
        ("movement", "an arrow switch at one table", SWITCHED, "2 3 2", "2 2 3"),
    ):
        assert old in terms
        yield forged(check, name, whole(terms.replace(old, new), scored_as=terms))
    for name, edit in {
        "a handicap is left out of the ranking": swap(r"^(handicapped all 1 \d) \S+$", r"\1 99.00"),
        "a ranking without its handicaps": lambda text: text[: text.index("handicapped")],
    }.items():
        yield forged("ranking", name, whole(HANDICAPPED, ranking=edit))


def _rulings(directed):
    unmarked = "director p1a"
    for name, terms, rulings in (
        (
            "an unmarked award at the director's table",
            PAIRS,
            [(1, unmarked, *CLAIM[1:2], "table 1", "award score 50")],
        ),
        (
            "an unmarked penalty on the director's team",
            in_version_2(TEAMS),
            [(1, "director p2b", "penalty 1 1.00")],
        ),
        ("an unmarked reversal", PAIRS, [(1, "penalty 1 1.00"), (1, unmarked, "reverse 1")]),
        (
            "an unmarked ruling by a substitute",
            PAIRS,
            [substitution(0, 1, 2, "p2a", "boss"), (1, "penalty 2 1.00")],
        ),
        ("an unmarked ruling by a late pair", PAIRS, [(0, "late 2 1 boss x 0.00"), (1, "penalty 2 1.00")]),
        ("a reversal of itself", PAIRS, [(1, "penalty 1 1.00"), (1, "reverse 3")]),
        ("a penalty on nobody", PAIRS, [(1, "penalty 6 1.00")]),
        ("a penalty on no team", in_version_2(TEAMS), [(1, "penalty 4 1.00")]),
        ("time for a table that rests", PAIRS, [(1, "round 1", "table 3", "time 60")]),
        ("time in a round that is not played", PAIRS, [(1, "round 4", "table 1", "time 60")]),
        ("a claim is decided otherwise than it is scored", PAIRS, [(*CLAIM[:3], "claim 8")]),
        ("a take-back of an illegal call", PAIRS, [(*TAKE_BACK[:3], "calls 2S 1S", "cards -", "kept 0")]),
        ("a take-back of an illegal card", PAIRS, [(*TAKE_BACK[:4], "cards SA SA", "kept 0")]),
        ("a take-back on a board that is still hidden", PAIRS, [(1, "board 6", *TAKE_BACK[2:])]),
    ):
        yield forged("ruling", name, ruled(terms, *rulings, revealed=2))
    yield honest("a playing director rules at another table", ruled(PAIRS, (1, unmarked, *CLAIM[1:])))
    passed = ruled(PAIRS, CLAIM, ending=lambda board, table: ("P P P P", None))
    yield forged("ruling", "a claim is decided on a board that was passed out", passed)
    claimed = make_event(PAIRS, rulings=[CLAIM], revealed=1)
    *opening, reveal, ruling = claimed.texts
    yield forged(
        "order", "a claim's ruling is published before its board", claimed.whole(*opening, ruling, reveal)
    )
    for name, old, new in (
        ("weights that add up to 90", "70 430 30", "60 430 30"),
        ("a weight of nothing", "70 430 30", "100 430 0"),
        ("outcomes from the lowest up", "70 430 30 -50", "30 -50 70 430"),
        ("one outcome twice", "30 -50", "30 430"),
        ("six outcomes", "70 430 30 -50", "50 430 10 420 10 400 10 0 10 -50 10 -100"),
        ("a split that is the same for both", "score -50 /", "weighted 50 400 50 -50 /"),
        ("a split of two averages", "/ score 400", "/ average 40"),
        ("a split for one side", " / score 400", ""),
        ("an award of 101 %", "55 0", "101 0"),
        ("a penalty of nothing", "3 0.50", "3 0.00"),
        ("a penalty that gives", "3 0.50", "3 -0.50"),
        ("a take-back that keeps more than there was", "kept 0", "kept 5"),
        ("a claim of 14 tricks", "claim 9", "claim 14"),
        ("an own side without a director", "p1a own", "- own"),
        ("another mark than own", "p1a own", "p1a other"),
        ("a late pair of one", "ann bob", "ann"),
    ):
        yield forged(
            "spelling", name, directed.unranked(*(text.replace(old, new) for text in directed.texts))
        )
    for number in (6, 7, 10, 12):
        idle = [
            (each[0], "round 1", "table 1", "time 1") if at == number else each
            for at, each in enumerate(EVERY_KIND, 1)
        ]
        ignoring = make_event(HANDICAPPED, rulings=idle).ranking
        yield forged(
            "ranking",
            f"a ranking that miscounts '{EVERY_KIND[number - 1][-1]}'",
            directed.whole(ranking=ignoring),
        )


def _late_pairs():
    late = make_event(HANDICAPPED, rulings=[SIT_OUT, adjustment(4, 4, 3, "average 60 40")])
    yield honest("a late pair takes the sit-out in mid-round", late.whole())
    yield honest("a board before the late pair's first", late.one_board(3))
    yield honest("a late pair takes a Swiss's bye", ruled(SWISS, (3, "late 8 4 ann bob 0.00")))
    yield honest("a late pair is in a Swiss's next draw", ruled(SWISS, (1, "late 8 3 ann bob 0.00")))
    own_place = (2, "late 1 3 p1a p1b 20.00")
    yield honest("a pair comes late to its own place", ruled(HANDICAPPED, own_place))
    yield honest("a late pair is reversed", ruled(HANDICAPPED, own_place, (6, "reverse 1")))
    bots = ruled(PAIRS, (2, "late 2 3 ann bob 0.00"), silent=("p2a", "p2b"))
    yield honest("a late pair takes over from bots", bots)
    booked = ruled(PAIRS, (1, "late 1 3 ann bob 0.00"), substitution(1, 1, 2, "p2a", "sub"))
    yield honest("a substitute after a late pair has been booked", booked)
    yield honest(
        "a late pair's receipt",
        late.one_board(4),
        receipt=late.receipt("3N", (4, 3)) | {"board": 4, "seed": None},
    )
    yield honest(
        "a receipt at the late pair's table",
        late.whole(),
        receipt=late.receipt("2E", (4, 3), "E") | {"board": 4},
    )
    early = late.receipt("3E", (3, 1)) | {"board": 3}
    yield forged("receipt_slot", "a receipt from before the late pair's table", late.whole(), receipt=early)
    yield forged("table", "a late pair without its ruling", late.unranked(*lacking(late, "\nnumber")))
    yield forged(
        "no_result", "a late pair's result is left out", late.unranked(*lacking(late, "board 5\ntable 3"))
    )
    yield forged(
        "players",
        "bots play on for a late pair",
        ruled(PAIRS, (2, "late 1 3 ann bob 0.00"), result=exchanged("ann", "p1a", 5)),
    )
    for name, terms, ruling in (
        ("a late pair where nobody sits out", SWITCHED, (1, "late 5 2 ann bob 0.00")),
        ("a late pair for a team's bye", in_version_2(TEAMS), (1, "late 7 2 ann bob 0.00")),
        ("a late pair on no board", PAIRS, (1, "late 1 7 ann bob 0.00")),
        ("a late player who is playing", PAIRS, (1, "late 1 2 ann p2a 0.00")),
        ("a late player in both seats", PAIRS, (1, "late 1 2 ann ann 0.00")),
        ("a late pair in the middle of a round to come", SWISS, (1, "late 8 4 ann bob 0.00")),
    ):
        yield forged("ruling", name, ruled(terms, ruling, revealed=1))


def in_round(number, edit):
    return lambda text: edit(text) if f"\nround {number}\n" in text else text


TURNED = swap(r"^table 1 (\d+) (\d+)$", r"table 1 \2 \1")
CROSSED = swap(r"^table 1 (\d+) (\d+)\ntable 2 (\d+) (\d+)$", r"table 1 \1 \4\ntable 2 \3 \2")


def _draws(drawn):
    texts = drawn.texts
    first, second, third = (text for text in texts if " draw " in text)
    yield forged("draw", "a rigged first draw", whole(SWISS, draw=in_round(1, CROSSED), revealed=1))
    rigged = make_event(swiss("matchpoints", 12, 2, 1), draw=in_round(2, CROSSED))
    yield forged("draw", "a rigged draw", rigged.whole())
    yield honest("a rigged draw without the boards before it", rigged.one_board(2))
    yield forged("draw", "a rigged draw in a file for each board", rigged.one_board(2), rigged.one_board(1))
    yield forged("draw", "a draw gives a pair the other cards", whole(SWISS, draw=in_round(3, TURNED)))
    rooms = swap(r"^table 1 (.*)\ntable 2 (.*)$", r"table 1 \2\ntable 2 \1")
    yield forged("draw", "a rigged draw of teams", whole(SWISS_TEAMS, draw=in_round(2, rooms)))
    unruled = [text for text in make_event(SWISS).texts if " draw " in text][1]
    ignoring = in_round(2, lambda text: unruled.replace("rulings 0", "rulings 2"))
    yield forged(
        "draw", "a draw ignores rulings that it counts", ruled(SWISS, *IN_A_SWISS, draw=ignoring, revealed=3)
    )
    leaving = in_round(2, lambda text: unruled)
    yield forged(
        "draw", "a draw leaves out the rulings before it", ruled(SWISS, *IN_A_SWISS, draw=leaving, revealed=3)
    )
    for name, edit in {
        "a draw counts a later ruling": in_round(2, swap("rulings 2", "rulings 3")),
        "a draw counts a ruling that is not here": in_round(3, swap("rulings 3", "rulings 4")),
        "a draw counts fewer rulings than the last": in_round(3, swap("rulings 3", "rulings 1")),
        "a rematch": lambda text: text.partition("table")[0] + "".join(first.partition("table")[1:]),
        "a draw with a table less": swap(r"^table 3 .*\n", ""),
        "a draw with a stranger": swap(r"^table 1 \d+", "table 1 99"),
    }.items():
        opening = [
            edit(text) if " draw " in text else text
            for text in texts
            if not re.match(r"\S+ (result|reveal)", text)
        ]
        yield forged("draw", name, drawn.unranked(*opening))
    plain = make_event(SWISS)
    yield forged("draw", "a draw is left out", plain.whole(*lacking(plain, "\nround 2\n")))
    yield forged("draw", "the last draw is left out", plain.whole(*lacking(plain, "\nround 3\n")))
    yield forged(
        "draw",
        "a draw is left out before a ruling",
        drawn.unranked(*(text for text in texts[:13] + texts[14:15] if text != second)),
    )
    yield forged(
        "draw", "a draw after the last round", drawn.whole(*texts, third.replace("round 3", "round 4"))
    )
    howell = make_event(PAIRS)
    yield forged(
        "draw", "a draw in a Howell", howell.whole(*howell.texts, swap(r"\w{64}", howell.hash)(first))
    )
    yield forged(
        "conflict", "two draws of one round", drawn.whole(), drawn.unranked(*texts[:2], TURNED(first))
    )
    yield forged("order", "draws out of order", drawn.unranked(*texts[:2], second, first))
    yield forged("order", "a draw before the start", drawn.unranked(texts[0], first, texts[1]))
    yield forged("link", "a draw for another lock", whole(SWISS, draw=swap(r"\w{64}", OTHER)))
    yield forged(
        "spelling", "a draw without tables", drawn.unranked(*texts[:2], first[: first.index("table")])
    )
    boards = "".join(f"board {number} {sha(f'server event {number}')}\n" for number in range(1, 7))
    void = f"overcall/2 void {drawn.hash}\nreason missing\n{boards}"
    yield forged("start_and_void", "a draw in a voided set", drawn.unranked(texts[0], void, first))
    ahead = ruled(SWISS, (1, "round 2", "table 1", "time 60"))
    yield forged("ruling", "a ruling on a table that is not drawn yet", ahead)
    yield forged(
        "players", "pairs sit otherwise than they were drawn", whole(SWISS, result=exchanged("p1", "p2", 3))
    )


def _receipts(directed):
    left = directed.receipt("1N", (1, 1), calls=["1S", "P", "P", "P"], tricks=7) | {"board": 1}
    yield honest("a player who left before a take-back", directed.one_board(1), receipt=left)
    same = (1, "board 1", "table 1", "calls 3NT P P P", "cards -", "kept 4")
    again = make_event(PAIRS, rulings=[same])
    seen = again.receipt("1N", (1, 1)) | {"board": 1}
    yield honest("a board that ends alike after a take-back", again.one_board(1), receipt=seen)
    yield honest(
        "a claim is scored anew under a take-back", again.one_board(1), receipt=seen | {"tricks": 13}
    )
    other = left | {"calls": ["2S", "P", "P", "P"]}
    yield forged(
        "receipt_calls", "a take-back of other calls than were seen", directed.whole(), receipt=other
    )
