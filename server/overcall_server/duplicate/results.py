"""Travellers, cards, standings and transcripts. They read `Event.published`, and so only revealed boards."""

from collections.abc import Iterable, Mapping

from overcall_protocol.dealing import Signer, Transcript
from overcall_protocol.dealing.records import FORMATS
from overcall_protocol.duplicate.scales import to_hundredths
from overcall_protocol.duplicate.scoring import top_of
from overcall_protocol.rules import Side
from overcall_protocol.wire.awards import Award
from overcall_protocol.wire.event_views import (
    MatchView,
    PairView,
    RankView,
    ScoreCard,
    StandingView,
    Traveller,
    TravellerLine,
)
from overcall_protocol.wire.views import FinishedBoard, Outcome, Player
from overcall_server.duplicate.event_facts import Finished
from overcall_server.duplicate.state import Event, Published
from overcall_server.refusals import RefusedError

_NOT_BEGUN = Outcome(end="abandoned", tricks=None, score_ns=None)


def require_ranking(event: Event) -> None:
    if event.is_lesson:
        raise RefusedError(
            "unproven", "a lesson is not locked or ranked, so it has no travellers, cards or files"
        )


def revealed_results(event: Event, board: int) -> Mapping[int, Finished]:
    """A board's results by table. Raises RefusedError."""
    public = event.published
    require_ranking(event)
    if public is None or board not in public.terms.round_of:
        raise RefusedError("unknown_board", f"the event has no board {board}")
    if board not in public.results:
        raise RefusedError("not_revealed", f"board {board} stays secret until every table has finished it")
    return public.results[board]


def traveller(event: Event, board: int) -> Traveller:
    """A revealed board's results at every table. Raises RefusedError."""
    results, public = revealed_results(event, board).values(), event.public
    dealt = public.deals[board]
    return Traveller(
        board=board,
        dealer=dealt.dealer,
        vulnerable=dealt.vulnerable,
        # A teacher can keep for another day what the class did not reach.
        deal=str(dealt.deal) if any(result.played for result in results) else None,
        top=_top(public),
        lines=tuple(_line(public, result) for result in results),
    )


def travellers(event: Event) -> list[Traveller]:
    return [traveller(event, board) for board in event.published.results] if event.published else []


def score_card(event: Event, pair: int) -> ScoreCard:
    """A pair's results on the revealed boards. Raises RefusedError."""
    require_ranking(event)
    if not 1 <= pair <= len(event.pairs):
        pairs = f"the event's pairs are numbered 1 to {len(event.pairs)}"
        raise RefusedError("unknown_pair", pairs if event.pairs else "the pairs are not settled yet")
    public = event.public
    places = ((results, public.place_on(board, pair)) for board, results in public.results.items())
    lines = tuple(_line(public, results[place[0].table]) for results, place in places if place)
    return ScoreCard(pair=pair, top=_top(public), lines=lines)


def credited_pairs(event: Event) -> tuple[PairView, ...]:
    """The pairs, each with those who played a board for it and have been replaced, and when it came."""
    pairs = list(event.pairs)
    for number, entry in event.public.late.items():
        pairs[number - 1] = pairs[number - 1].model_copy(update={"from_board": entry.board})
    for number, place, player in event.replaced:
        pair = pairs[number - 1]
        named = {each.id for each in (pair.players[place], *pair.earlier[place])}
        if player.id not in named and _has_played(event.public, number, place, player):
            earlier = list(pair.earlier)
            earlier[place] += (player,)
            pairs[number - 1] = pair.model_copy(update={"earlier": tuple(earlier)})
    return tuple(pairs)


def _has_played(public: Published, pair: int, place: int, player: Player) -> bool:
    for board, results in public.results.items():
        if found := public.place_on(board, pair):
            result, seat = results[found[0].table], found[1].seats[place]
            if result.played and player.id in (result.players[seat].id, *result.played.people):
                return True
    return False


def played_boards(event: Event) -> dict[str, FinishedBoard]:
    """The revealed boards as each table played them, by the `review` of each traveller's line."""
    results = event.published.results.values() if event.published else ()
    played = (result.played for tables in results for result in tables.values())
    return {each.board.id: each.board for each in played if each}


def _top(public: Published) -> int | None:
    return top_of(public.terms) if public.terms.form == "matchpoints" else None


def _line(public: Published, result: Finished) -> TravellerLine:
    in_round = public.terms.round_of[result.board]
    pairing, board = in_round.pairings[result.table - 1], result.played.board if result.played else None
    points = {side: public.sheet.points.get((result.board, pairing.pair_at(side))) for side in Side}
    award = public.awards.get((result.board, result.table))
    return TravellerLine(
        board=result.board,
        round=in_round.number,
        table=result.table,
        ns=pairing.ns,
        ew=pairing.ew,
        players=result.players,
        contract=board.contract if board else None,
        declarer=board.declarer if board else None,
        lead=board.cards[0] if board and board.cards else None,
        outcome=board.outcome if board else _NOT_BEGUN,
        award=None if award is None else Award.of(award),
        points={side: to_hundredths(value) for side, value in points.items() if value is not None} or None,
        review=board.id if board else None,
    )


def standings(public: Published) -> Iterable[StandingView]:
    for each in public.sheet.standings:
        yield StandingView(
            field=each.field,
            entry=each.entry,
            place=each.place,
            score=None if each.score is None else to_hundredths(each.score),
            points=to_hundredths(each.points),
            boards=each.boards,
            penalty=public.penalties.get(each.entry, 0) / 100,
        )


def handicapped(public: Published) -> Iterable[RankView]:
    for each in public.sheet.handicapped:
        score = None if each.score is None else to_hundredths(each.score)
        yield RankView(field=each.field, entry=each.entry, place=each.place, score=score)


def matches(public: Published) -> Iterable[MatchView]:
    for each in public.sheet.matches:
        home, away = map(to_hundredths, each.victory_points)
        yield MatchView(
            round=each.round,
            teams=each.teams,
            boards=each.boards,
            imps=each.imps,
            victory_points=(home, away),
            percentages=(to_hundredths(made[0]), to_hundredths(made[1]))
            if (made := each.percentages)
            else None,
        )


def board_transcript(event: Event, board: int | None, public_key: str) -> Transcript:
    """The opening records; with a board, also its records and all rulings and draws. Raises RefusedError."""
    public = _proved(event)
    results = revealed_results(event, board).values() if board else ()
    later = [record for reveals, record in public.records if board and reveals in (None, board)]
    return _transcript(public, public_key, later, names=_names(event, results))


def whole_transcript(event: Event, signer: Signer) -> Transcript:
    """All that has been published, and the ranking that it gives. Raises RefusedError."""
    public = _proved(event)
    ranking = signer.sign(public.progress.ranking(event.prev_lock, public.scores)) if public.results else None
    return _transcript(
        public,
        signer.public_key,
        [record for _, record in public.records],
        event_ranking=ranking,
        title=event.options.title,
        names=_names(event, (result for tables in public.results.values() for result in tables.values())),
        log=[line.model_dump(exclude={"record"}) for line in event.log],
    )


def _proved(event: Event) -> Published:
    if event.is_lesson:
        raise RefusedError("unproven", "a lesson's deals are not locked, so it has no transcript")
    if event.prepared:
        raise RefusedError("unproven", "this event's deals were uploaded, so it has no transcript")
    if event.published is None or not event.published.opening:
        raise RefusedError("not_revealed", "the event has no records until its boards are locked")
    return event.published


def _transcript(public: Published, public_key: str, later: Iterable[object], **others: object) -> Transcript:
    fields = {
        "format": FORMATS[public.terms.version],
        "public_key": public_key,
        "records": (*public.opening, *later),
        "event_terms": public.terms.text,
    }
    return Transcript.model_validate(fields | others)


def _names(event: Event, results: Iterable[Finished]) -> dict[str, str]:
    finishers = (player for result in results for player in result.players.values())
    holders = (player for pair in event.pairs for player in pair.players)
    replaced = (each.player for each in event.replaced)
    return {player.id: player.name for player in (*replaced, *finishers, *holders)}
