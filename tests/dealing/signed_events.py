"""Events from the server in plain strings. Only the honest ranking comes from the product."""

import re
from dataclasses import dataclass

from overcall_protocol.dealing import Ranking, deal_from_seeds, parse_terms
from overcall_protocol.duplicate.scoring import Averages, score_event
from overcall_protocol.rules import Board, Claim
from tests.dealing.signed_sets import ZEROS, Set, lines, listed, play, sha, signed

# Two boards a round. Pair 5 sits out the first round, pair 4 the second and pair 3 the third.
HOWELL = """\
overcall/1 terms
form matchpoints
movement howell
pairs 5
round 1 1 2
table 1 1 2
table 2 3 4
round 2 3 4
table 1 5 1
table 2 2 3
round 3 5 6
table 1 4 1
table 2 2 5
"""
MITCHELL = """\
overcall/1 terms
form cross_imps
movement mitchell
pairs 4
round 1 1
table 1 1 3
table 2 2 4
round 2 2
table 1 1 4
table 2 2 3
"""
TEAMS = """\
overcall/1 terms
form teams
movement round_robin
pairs 6
round 1 1 2
table 1 1 4
table 2 3 2
round 2 3 4
table 1 5 2
table 2 1 6
"""


def varied(board, table):
    """The dealer's bid and the tricks that they claim. Table 1 takes more, except on every third board."""
    return "3NT P P P", 9 if board % 3 == 0 else max(11 - table, 0)


def adjustment(after, board, table, award):
    """A ruling made once `after` boards are revealed."""
    return after, f"board {board}", f"table {table}", f"award {award}"


def substitution(after, round_number, pair, leaves, enters):
    return after, f"round {round_number}", f"pair {pair}", f"substitute {leaves} {enters}"


@dataclass
class Event(Set):
    terms: str
    ranking: str

    def whole(self, *texts, ranking=None):
        """Its transcript, or one with these records or this ranking in place of its own."""
        [record] = signed(ranking or self.ranking)["records"]
        return self.unranked(*texts) | {"event_ranking": record}

    def unranked(self, *texts):
        return signed(*(texts or self.texts)) | {"event_terms": self.terms}

    def one_board(self, number):
        """As a server gives it: with every ruling so far."""
        others = ("overcall/1 result", "overcall/1 reveal")
        own = re.compile(rf"^board {number}\b", re.MULTILINE)
        return self.unranked(
            *(text for text in self.texts if not text.startswith(others) or own.search(text))
        )


def make_event(
    terms=HOWELL,
    *,
    name="event",
    prev=ZEROS,
    silent=("p2a",),
    rulings=(),
    ending=varied,
    revealed=None,
    scored_as=None,
    **edits,
):
    """An event, honest but for `edits`: by kind of record, a function that rewrites its text.

    Pair 3 is `p3a` and `p3b`. `ending` gives a table's calls, and its tricks or a word for why it gave up.
    It stops after `revealed` boards. `scored_as` are sound terms to rank by, where `terms` are not.
    """

    def written(kind, name, *rows):
        return edits.get(kind, str)(lines(f"overcall/1 {kind} {name}", *rows))

    scored = parse_terms(scored_as or terms)
    boards = [(each, number) for each in scored.rounds for number in each.boards]
    players = {pair: [f"p{pair}a", f"p{pair}b"] for pair in range(1, scored.pairs + 1)}
    seats = _first_seats(scored.rounds[0].pairings, players)
    set_id = sha(f"set {name}")[:32]
    seeds = {slot: sha(f"seed {name} {slot}") for slot, player in seats.items() if player not in silent}
    commitments = {slot: sha(f"overcall/1 seed {set_id} {slot} {seed}") for slot, seed in seeds.items()}
    server_seeds = {number: sha(f"server {name} {number}") for _, number in boards}
    lock = written(
        "lock",
        set_id,
        f"prev {prev}",
        f"terms {sha(terms)}",
        *(
            f"board {board.number} {board.dealer} {board.vulnerable} {sha(server_seeds[board.number])}"
            for board in map(Board.standard, sorted(server_seeds))
        ),
        *(f"seat {slot} {player} {commitments.get(slot, '-')}" for slot, player in seats.items()),
    )
    start = written("start", sha(lock), *(f"seed {slot} {seed}" for slot, seed in seeds.items()))
    texts, games, scores, awards = [lock, start], {}, {}, {}

    def rule():
        for number, (after, *rows) in enumerate(rulings, 1):
            if after == len(scores):
                texts.append(written("ruling", sha(lock), f"number {number}", *rows))
                _apply(rows, players, awards)

    rule()
    for each, number in boards[:revealed]:
        deal, scores[number] = deal_from_seeds(server_seeds[number], sha(start), number), {}
        for pairing in each.pairings:
            game, end = _finish(number, deal, *ending(number, pairing.table))
            games[number, pairing.table], scores[number][pairing.table] = game, game.score_ns
            rows = (
                f"board {number}",
                f"table {pairing.table}",
                f"players {listed(_seated(pairing, players).values())}",
                f"deal {deal}",
                f"calls {listed(game.auction.calls)}",
                "cards -",
                f"end {end}",
                f"tricks {'-' if game.tricks is None else game.tricks}",
            )
            texts.append(written("result", sha(lock), *rows))
        texts.append(written("reveal", sha(lock), f"board {number} {server_seeds[number]}"))
        rule()
    for (number, table), award in awards.items():
        if award is not None and table in scores.get(number, ()):
            scores[number][table] = award
    made = sum(text.startswith("overcall/1 ruling") for text in texts)
    ranking = Ranking(sha(lock), len(scores), made, score_event(scored, scores).standings).text
    return Event(texts, seeds, games, terms, edits.get("ranking", str)(ranking))


def _seated(pairing, players):
    (north, south), (east, west) = players[pairing.ns], players[pairing.ew]
    return {
        f"{pairing.table}{seat}": each for seat, each in zip("NESW", (north, east, south, west), strict=True)
    }


def _first_seats(pairings, players):
    seats = {slot: player for pairing in pairings for slot, player in _seated(pairing, players).items()}
    resting = [pair for pair in players.values() if pair[0] not in seats.values()]
    for table, (north, south) in enumerate(resting, len(pairings) + 1):
        seats |= {f"{table}N": north, f"{table}S": south}
    return seats


def _finish(number, deal, calls, outcome):
    game = play(number, deal, calls, 0)
    if isinstance(outcome, str):
        return game, f"abandoned {outcome}"
    if game.contract is None:
        return game, "passed"
    return game.after_claim(Claim(game.contract.declarer, outcome)), f"claim {game.contract.declarer}"


def _apply(rows, players, awards):
    match " ".join(rows).split():
        case ["round", _, "pair", pair, "substitute", leaves, enters] if int(pair) in players:
            players[int(pair)] = [enters if each == leaves else each for each in players[int(pair)]]
        case ["board", board, "table", table, "award", kind, *values]:
            numbers = list(map(int, values))
            award = Averages(*numbers) if kind == "average" else numbers[0] if numbers else None
            awards[int(board), int(table)] = award
