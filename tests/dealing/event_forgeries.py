"""The cases of `forgeries.cases()` that are whole events, with their terms."""

import re

from tests.dealing.cases import OTHER, forged, honest, swap
from tests.dealing.signed_events import HOWELL, MITCHELL, TEAMS, adjustment, make_event, substitution, varied
from tests.dealing.signed_sets import make_set, sha, signed

RULINGS = (
    adjustment(1, 1, 2, "average 60 40"),
    substitution(3, 2, 3, "p3b", "sub"),
    adjustment(4, 2, 1, "score -100"),
    adjustment(6, 2, 1, "result"),
    adjustment(6, 5, 2, "score 0"),
)


def event_cases():
    plain, directed = make_event(), make_event(rulings=RULINGS)
    yield from _honest(plain, directed)
    yield from _terms(plain)
    yield from _movements()
    yield from _seats(directed)
    yield from _rulings(plain, directed)
    yield from _rankings(plain, directed)
    yield from _receipts(plain, directed)


def whole(*terms, **options):
    return make_event(*terms, **options).whole()


def ruled(*rulings, **options):
    return whole(rulings=rulings, **options)


def lacking(event, words):
    return [text for text in event.texts if words not in text]


def exchanged(one, other, board):
    """An edit that makes two players, or two pairs, change seats in a board's results."""
    trade = {one: other, other: one}
    return lambda text: (
        re.sub(f"{one}|{other}", lambda found: trade[found[0]], text)
        if f"\nboard {board}\n" in text
        else text
    )


def cut_short(board, table):
    return (
        ("", "ended") if board > 4 else ("1C", "time") if (board, table) == (4, 2) else varied(board, table)
    )


def _honest(plain, directed):
    yield honest("a whole Howell", plain.whole())
    yield honest("a whole Mitchell", whole(MITCHELL))
    yield honest("a whole team event", whole(TEAMS))
    yield honest("an event with rulings", directed.whole())
    yield honest("an event that was cut short", whole(ending=cut_short))
    yield honest("an event's first round", whole(revealed=2))
    yield honest("an event that has revealed nothing", whole(revealed=0), proved=False)
    nobody = [f"p{pair}{half}" for pair in "1234" for half in "ab"]
    yield honest("an event without a player's seed", whole(MITCHELL, silent=nobody), proved=False)
    yield honest(
        "boards in an order of their own", whole(MITCHELL.replace("round 1 1", "round 1 7"), revealed=1)
    )
    yield honest("one board with the terms", directed.one_board(4))
    yield honest("each board in a file of its own", *map(directed.one_board, (6, 5, 4, 3, 2, 1)))
    early = make_event(rulings=RULINGS, revealed=3)
    yield honest("an earlier ranking beside the last", directed.whole(), early.whole())
    yield honest("an earlier ranking beside a later board", early.whole(), directed.one_board(6))
    yield honest("an event stripped of its ranking", directed.unranked())
    yield honest("an event stripped of its ranking and terms", signed(directed), proved=False)
    yield honest(
        "one board stripped of the terms", directed.one_board(4) | {"event_terms": None}, proved=False
    )
    lock = make_event(name="first").texts[0]
    boards = "".join(f"board {number} {sha(f'server first {number}')}\n" for number in range(1, 7))
    void = f"overcall/1 void {sha(lock)}\nreason missing\n{boards}"
    again = make_event(prev=sha(lock))
    yield honest("an event after a void", again.whole(lock, void, *again.texts))
    yield honest("an event's void alone", again.unranked(lock, void), proved=False)
    ranking = swap(r"\w{64}", sha(lock))(make_event(revealed=0).ranking)
    yield forged("ranking", "a ranking of a voided set", again.whole(lock, void, ranking=ranking))
    ruling = f"overcall/1 ruling {sha(lock)}\nnumber 1\nround 1\npair 1\nsubstitute p1a sub\n"
    yield forged("start_and_void", "a ruling in a voided set", again.unranked(lock, void, ruling))
    changed = make_event(MITCHELL, prev=sha(lock))
    yield forged("terms", "the terms change after a void", changed.whole(lock, void, *changed.texts))
    back = ruled(substitution(2, 2, 1, "p1a", "sub"), substitution(4, 3, 3, "p3a", "p1a"))
    yield honest("a player who leaves, and comes back in another pair", back)
    yield honest("a bot that is replaced by its own id", ruled(substitution(1, 1, 1, "p1a", "p1a")))


def _terms(plain):
    turned = HOWELL.replace("table 1 5 1", "table 1 1 5")
    yield forged("terms", "other terms than the locked ones", plain.unranked() | {"event_terms": turned})
    rescored = HOWELL.replace("matchpoints", "cross_imps")
    yield forged("terms", "another form of scoring", plain.whole() | {"event_terms": rescored})
    yield forged("terms", "a ranking stripped of the terms", plain.whole() | {"event_terms": None})
    yield forged("terms", "terms for a casual board", signed(make_set("a")) | {"event_terms": HOWELL})
    spare = swap("^seat 1N", f"board 7 S both {OTHER}\nseat 1N")
    yield forged("terms", "a spare board in the lock", whole(lock=spare))
    yield forged("terms", "a board that the lock lacks", whole(lock=swap("^board 6 .*\n", ""), revealed=2))
    for name, edit in {
        "empty terms": lambda text: "",
        "an unknown line in the terms": lambda text: text + "salt 1\n",
        "terms with CR LF": lambda text: text.replace("\n", "\r\n"),
        "terms that are a record": swap("terms", f"start {OTHER}"),
        "an unknown form": swap("matchpoints", "rubber"),
        "an unknown movement": swap("howell", "swiss"),
        "a leading zero in the terms": swap("pairs 5", "pairs 05"),
        "a space after a round's boards": swap("round 1 1 2", "round 1 1 2 "),
        "a round is skipped": swap("round 3", "round 4"),
        "a table is skipped": swap("table 2", "table 3"),
        "a round without boards": swap("round 1 1 2", "round 1"),
        "a round without tables": lambda text: text + "round 4 7 8\n",
        "terms without a round": lambda text: text[: text.index("round")],
    }.items():
        yield forged("spelling", name, whole(edit(HOWELL), scored_as=HOWELL))


def _movements():
    for name, terms, old, new in (
        ("a pair at two tables", HOWELL, "table 2 3 4", "table 2 3 1"),
        ("a pair that meets itself", MITCHELL.replace("mitchell", "howell"), "table 2 2 3", "table 2 3 3"),
        ("a pair that is not in the event", HOWELL, "table 2 2 5", "table 2 2 6"),
        ("two pairs meet again", HOWELL, "table 1 4 1\ntable 2 2 5", "table 1 2 1\ntable 2 4 5"),
        ("a pair sits out twice", HOWELL, "table 1 4 1\ntable 2 2 5", "table 1 3 1\ntable 2 2 4"),
        ("a board in two rounds", HOWELL, "round 3 5 6", "round 3 5 1"),
        ("a longer round", HOWELL, "round 3 5 6", "round 3 5 6 7"),
        ("a round with a table less", HOWELL, "table 2 2 5\n", ""),
        ("more pairs than can play", HOWELL, "pairs 5", "pairs 999999999"),
        ("one table", MITCHELL, MITCHELL[MITCHELL.index("pairs") :], "pairs 2\nround 1 1\ntable 1 1 2\n"),
        ("a Mitchell pair that changes direction", MITCHELL, "table 1 1 4", "table 1 4 1"),
        ("pairs in a round robin", HOWELL, "howell", "round_robin"),
        ("teams in a Howell", TEAMS, "round_robin", "howell"),
        ("half a team", TEAMS, "pairs 6", "pairs 5"),
        ("a team that holds the same cards twice", TEAMS, "table 2 3 2", "table 2 2 3"),
        ("a match between three teams", TEAMS, "table 2 3 2", "table 2 5 2"),
    ):
        assert old in terms
        yield forged("movement", name, whole(terms.replace(old, new), scored_as=terms))


def _seats(directed):
    yield forged(
        "seating",
        "a resting player is not in the lock",
        whole(silent=("p5b",), lock=swap("^seat 3S .*\n", "")),
    )
    yield forged("seating", "a stranger in the lock", whole(lock=lambda text: f"{text}seat 4N stranger -\n"))
    yield forged("seating", "a player in two pairs", whole(lock=swap("p5b", "p1a")))
    yield forged("players", "two pairs change tables", whole(result=exchanged("p1", "p3", 3)))
    yield forged("players", "partners change seats", whole(result=exchanged("p1a", "p1b", 6)))
    yield forged("players", "a resting player plays", whole(result=exchanged("p1a", "p5a", 2)))
    yield forged("players", "a substitute without a ruling", whole(result=exchanged("p4b", "sub", 5)))
    early = whole(rulings=RULINGS, result=exchanged("p3b", "sub", 2))
    yield forged("players", "a substitute plays a round early", early)
    stays = ruled(substitution(2, 2, 1, "p1a", "sub"), result=exchanged("p1a", "sub", 5))
    yield forged("players", "a player stays a round after leaving", stays)
    spy = ruled(substitution(1, 1, 1, "p1a", "sub"), substitution(1, 1, 3, "p3a", "p1a"))
    yield forged("players", "a player has two seats in a round", spy)
    hidden = directed.unranked(*(text for text in directed.texts if "\nnumber" not in text))
    yield forged("players", "every ruling is left out, and the ranking too", hidden)


def _rulings(plain, directed):
    texts = directed.texts
    first, second, third, *_ = (text for text in texts if "\nnumber" in text)
    yield forged("ruling", "a ruling is left out", directed.unranked(*lacking(directed, "\nnumber 3")))
    yield forged("ruling", "a ruling is left out, with the terms", signed(*lacking(directed, "\nnumber 1")))
    yield forged("ranking", "the last ruling is left out", directed.whole(*texts[:-1]))
    yield forged("link", "a ruling for another lock", whole(rulings=RULINGS, ruling=swap(r"\w{64}", OTHER)))
    other = make_event(name="other")
    stolen = other.whole(*other.texts, first)
    yield forged("link", "a ruling from another event", stolen)
    yield forged(
        "ranking", "a ruling is added to an event that is ranked without it", plain.whole(*plain.texts, first)
    )
    rival = first.replace("60 40", "40 60")
    yield forged(
        "conflict", "two rulings have one number", directed.whole(), directed.unranked(*texts[:5], rival)
    )
    casual = make_set("a")
    yield forged(
        "ruling",
        "a ruling on a casual board",
        signed(casual, swap(r"\w{64}", casual.hash)(first.replace("table 2", "table 1"))),
    )
    rest = lacking(directed, "\nnumber 1")
    yield forged("order", "a ruling before the start", directed.whole(rest[0], first, *rest[1:]))
    yield forged(
        "order", "a score is adjusted before its reveal", directed.whole(*rest[:2], first, *rest[2:])
    )
    yield forged("order", "rulings out of order", directed.unranked(*plain.texts[:11], first, third, second))
    yield forged("order", "a ranking among the records", plain.whole(*plain.texts, plain.ranking))
    for name, rulings in {
        "an adjustment of a board that was not locked": [adjustment(1, 7, 1, "score 50")],
        "an adjustment of the resting pair's table": [adjustment(1, 1, 3, "score 50")],
        "an adjustment of a board that is still hidden": [adjustment(1, 6, 1, "score 50")],
        "a substitute for a stranger": [substitution(4, 3, 3, "stranger", "sub")],
        "a substitute in the wrong pair": [substitution(4, 3, 3, "p1a", "sub")],
        "a substitute in no pair": [substitution(4, 3, 6, "p1a", "sub")],
        "a substitute who is playing": [substitution(4, 3, 3, "p3a", "p1a")],
        "a substitute after the last round": [substitution(4, 4, 3, "p3a", "sub")],
        "a substitute in an earlier round": [
            substitution(4, 3, 3, "p3a", "a"),
            substitution(4, 2, 4, "p4a", "b"),
        ],
    }.items():
        yield forged("ruling", name, ruled(*rulings, revealed=4))
    for name, old, new in (
        ("an award of 70 %", "60 40", "70 30"),
        ("an award to one side", "60 40", "60"),
        ("a score that is not in tens", "score -100", "score -105"),
        ("a score with a plus sign", "score -100", "score +100"),
        ("a score of minus zero", "score 0", "score -0"),
        ("ruling zero", "number 1", "number 0"),
        ("a name for a substitute", " sub\n", " Sue\n"),
        ("a reason in a ruling", "award result\n", "award result\nreason none\n"),
    ):
        yield forged("spelling", name, directed.whole(*(text.replace(old, new) for text in texts)))


def _rankings(plain, directed):
    for name, edit in {
        "two pairs change places": swap(r"^(rank all 1) (\d) (.*\n.* )(\d)( \S+)$", r"\1 \4 \3\2\5"),
        "a score is a hundredth out": swap(r"\.00$", ".01"),
        "a place is changed": swap("^rank all 1 ", "rank all 2 "),
        "a pair is left out of the ranking": swap(r"^rank .*\n\Z", ""),
        "a pair is added to the ranking": lambda text: text + "rank all - 6 -\n",
        "a ranking in another field": swap("rank all", "rank ns"),
        "a ranking of more boards than there are": swap("boards 6", "boards 7"),
        "a ranking after a ruling that is not there": swap("rulings 0", "rulings 1"),
        "a ranking for another lock": swap(r"\w{64}", OTHER),
    }.items():
        yield forged("ranking", name, plain.whole(ranking=edit(plain.ranking)))
    for name, edit in {
        "a ranking with one decimal": swap(r"\.00$", ".0"),
        "a ranking with minus zero": swap(r"\S+\.00$", "-0.00"),
        "a score without a place": swap("^rank all 1 ", "rank all - "),
        "a ranking of nobody": lambda text: text[: text.index("rank all")],
    }.items():
        yield forged("spelling", name, plain.whole(ranking=edit(plain.ranking)))
    for terms, old, new in ((MITCHELL, r"\.00$", ".50"), (TEAMS, "^rank all 1 ", "rank all 2 ")):
        yield forged(
            "ranking", f"a wrong ranking by {terms.split()[3]}", whole(terms, ranking=swap(old, new))
        )
    [foreign] = signed(plain.ranking, key="other")["records"]
    yield forged("signature", "a ranking by another key", plain.whole() | {"event_ranking": foreign})
    yield forged("ranking", "a reveal for a ranking", plain.whole(ranking=plain.texts[-1]))
    altered = [swap("tricks 10", "tricks 8")(text) if "\nboard 1\n" in text else text for text in plain.texts]
    yield forged("ranking", "a score is altered under the ranking", plain.whole(*altered))
    ignored = plain.ranking.replace("rulings 0", "rulings 5")
    yield forged("ranking", "a ranking that ignores the rulings", directed.whole(ranking=ignored))
    early = make_event(revealed=4)
    yield forged("ranking", "an early ranking is passed off as the last", plain.whole(ranking=early.ranking))
    yield forged("ranking", "the last board is left out", plain.whole(*plain.texts[:-3]))
    # The first board is a tie, so the second alone gives the ranking that both do.
    both = make_event(MITCHELL, ending=lambda board, table: varied(board, table if board == 2 else 1))
    picked = both.whole(
        *both.texts[:2], *both.texts[5:], ranking=both.ranking.replace("boards 2", "boards 1")
    )
    yield forged("ranking", "a ranking that skips the first board", picked)


def _receipts(plain, directed):
    def kept(event, slot, board, place, **changes):
        return event.receipt(slot, (board, int(place[0])), place[1], **changes) | {"board": board}

    yield honest("a player who has moved", plain.one_board(3), receipt=kept(plain, "1N", 3, "1E"))
    yield honest("a player who sat out the first round", plain.whole(), receipt=kept(plain, "3S", 5, "2W"))
    yield honest(
        "a player without a seed who has moved", plain.whole(), receipt=kept(plain, "2N", 3, "2N", seed=None)
    )
    yield honest(
        "a substitute's receipt", directed.one_board(4), receipt=kept(directed, "2W", 4, "2W", seed=None)
    )
    left = kept(directed, "2S", 4, "2W", calls=[], tricks=None, partial=True)
    yield honest("a player who was replaced during the board", directed.one_board(4), receipt=left)
    yield forged(
        "receipt_slot", "a player has cards in a round off", plain.whole(), receipt=kept(plain, "3N", 1, "1N")
    )
    yield forged("receipt_hand", "a player sat elsewhere", plain.whole(), receipt=kept(plain, "1N", 3, "1N"))
    yield forged(
        "receipt_board",
        "a player's board is not shown",
        plain.one_board(2),
        receipt=kept(plain, "1N", 3, "1E"),
    )
    seen = kept(plain, "1N", 4, "1E")
    yield forged(
        "receipt_tricks", "a player was at the other table", plain.whole(), receipt=seen | {"tricks": 9}
    )
    reranked = whole(
        ending=lambda board, table: ("3NT P P P", 8) if (board, table) == (4, 1) else varied(board, table)
    )
    yield forged("receipt_tricks", "a claim is altered, and the ranking with it", reranked, receipt=seen)
