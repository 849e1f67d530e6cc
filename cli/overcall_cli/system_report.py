"""What `overcall system` prints, in a teacher's words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from overcall_bots.bidding.coverage import Case, Coverage
from overcall_bots.bidding.problems import Problem
from overcall_protocol.errors import quoted
from overcall_protocol.wire.engine import ConventionCard, ConventionInfo, Decision

_EXAMPLES = 2


def coverage_lines(coverage: Coverage, deals: int, top: int, convention: str) -> Iterator[str]:
    """`convention` names the one whose rows are being tried, if they are not the system's own."""
    yield f"{coverage.book.systems[0].name} bid {_count(deals, 'deal')}."
    yield from _cases(
        coverage.uncovered,
        top,
        "Every hand fitted a row.",
        "Hands that no row covers. Each made the nearest call, or a natural one.",
    )
    yield from _cases(
        coverage.passed,
        top,
        "No forcing call was passed.",
        "Forcing calls that were passed. A row of P applies there, or nothing else is legal.",
    )
    unreached = list(coverage.unreached(convention))
    yield ""
    yield (
        "Rows that were never reached. A rare one may only need more --deals."
        if unreached
        else "Every row was reached."
    )
    for row, reason in unreached[:top]:
        yield f"  line {row.line}, {row.call}{f' {quoted(row.label, 100)}' * bool(row.label)}: {reason}"
    yield from _rest(len(unreached) - top, "row")
    if coverage.crowded:
        yield ""
        yield "Auctions with more rows than a bot looks at in one turn, so that the last are left out."
        yield from (f"  {auction}" for auction in sorted(coverage.crowded)[:top])
        yield from _rest(len(coverage.crowded) - top, "auction")


def _cases(by_auction: Mapping[str, list[Case]], top: int, none: str, heading: str) -> Iterator[str]:
    yield ""
    yield heading if by_auction else none
    for auction, cases in sorted(by_auction.items(), key=lambda item: (-len(item[1]), item[0]))[:top]:
        least, most = min(case.hcp for case in cases), max(case.hcp for case in cases)
        yield f"  {auction}: {_count(len(cases), 'hand')} with {least}{f' to {most}' * (most > least)} HCP"
        yield from (f"      {case.hand} ({case.hcp} HCP) called {case.call}" for case in cases[:_EXAMPLES])
    yield from _rest(len(by_auction) - top, "auction")


def problem_lines(
    problems: Mapping[int, Problem], answers: Mapping[int, Decision], lineage: Sequence[str]
) -> Iterator[str]:
    """Each miss, then the score by topic and in all. `lineage` names the system and those that it extends."""
    topics: dict[str, list[bool]] = defaultdict(list)
    for line, problem in problems.items():
        answer = answers[line]
        topics[problem.topic].append(answer.call in problem.accept)
        if answer.call in problem.accept:
            continue
        calls = " ".join(map(str, problem.calls))
        other = f" (written for {quoted(problem.system)})" * (problem.system not in ("", *lineage))
        yield f"Line {line}{other}: {problem.hand} {f'after {calls}' if calls else 'as dealer'}"
        yield f"  called  {answer.call}: {answer.explanation}"
        why = f": {quoted(problem.why, 200)}" * bool(problem.why)
        yield f"  wanted  {' or '.join(map(str, problem.accept))}{why}"
        yield ""
    if len(topics) > 1:
        yield from (
            f"{sum(sound):4} of {len(sound):<4}{quoted(topic, 60)}" for topic, sound in topics.items()
        )
        yield ""
    right = sum(map(sum, topics.values()))
    share = f"{right / len(problems):.1%}"
    yield f"{lineage[0]} answered {right} of {_count(len(problems), 'problem')} soundly ({share})."


def card_lines(card: ConventionCard) -> Iterator[str]:
    yield card.title
    yield from filter(None, [card.about])
    if card.notrump:
        yield "1NT shows {}-{} points.".format(*card.notrump)
    if card.own_rows:
        yield f"It has {_count(card.own_rows, 'row')} of its own."
    yield ""
    yield from convention_lines(card.conventions)


def convention_lines(conventions: Sequence[ConventionInfo]) -> Iterator[str]:
    width = max((len(each.name) for each in conventions), default=0)
    for area in dict.fromkeys(each.area for each in conventions):
        yield area
        yield from (
            f"  {each.name:<{width}}  {each.about or each.title}" for each in conventions if each.area == area
        )


def _rest(count: int, noun: str) -> Iterator[str]:
    if count > 0:
        yield f"  and {_count(count, f'more {noun}')}; --top shows more"


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
