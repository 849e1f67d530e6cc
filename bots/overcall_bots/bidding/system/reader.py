"""Reads the text of a bidding system or a convention; docs/systems.md is the format.

Any guest of a server can send a text, so every size is bounded and nothing in it is ever run.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import prod

from overcall_bots.bidding.system.features import CONDITIONS, FEATURES, NO_CEILING, NO_FLOOR, RELATIVE
from overcall_bots.bidding.system.headings import HEADINGS, LineError, check_heading, hint, switches_on
from overcall_bots.bidding.system.records import (
    CONVENTION,
    BadSystemError,
    Force,
    Row,
    Situation,
    Switch,
    System,
    Term,
    Terms,
)
from overcall_bots.bidding.system.spelling import GROUPS, MAX_LABEL, NAME, SUIT_WORDS, spelling
from overcall_protocol.errors import quoted
from overcall_protocol.rules import NotationError, parse_call

MAX_CHARACTERS = 200_000
MAX_LINE = 400
MAX_ROWS = 3000
MAX_PATTERN = 24
MAX_SPELLINGS = 32
MAX_PATTERN_CALLS = 12_000
MAX_ALTERNATIVES = 6
MAX_TERMS = 16

# What word processors and phones make of the plain characters.
_AS_TYPED = str.maketrans(
    {"“": '"', "”": '"', "„": '"', "–": "-", "—": "-", "−": "-", "…": "...", "\ufeff": ""}
)
_SYMBOLS = str.maketrans("♣♦♥♠", "CDHS", "\ufe0e\ufe0f")
_RANGE = re.compile(r"([0-9]{1,3})(?:(\+)|-([0-9]{1,3}))?")
_FORCES = {force.value: force for force in Force if force}
_FLAGS = ("alert", "optional", "understood", "never", "penalties")


@dataclass
class _Draft:
    heads: dict[str, str] = field(default_factory=dict)
    situations: list[tuple[int, Situation, list[Row]]] = field(default_factory=list)
    switches: list[Switch] = field(default_factory=list)
    rows: int = 0
    pattern_calls: int = 0


def read_system(text: str, known_roles: Mapping[str, frozenset[str]]) -> System:
    """Read a whole system, or raise BadSystemError for its first faulty line.

    `known_roles` has the systems and conventions that it may name, each with the roles that its rows give.
    """
    if len(text) > MAX_CHARACTERS:
        raise BadSystemError(f"the system has {len(text):,} characters; the most is {MAX_CHARACTERS:,}")
    draft = _Draft()
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text.translate(_AS_TYPED)), 1):
        try:
            _read_line(draft, number, line, known_roles)
        except LineError as fault:
            raise BadSystemError(f"line {number}: {fault}") from None
    heads = draft.heads
    if not heads.keys() & {"system", "convention"}:
        raise BadSystemError("line 1: a system starts with its name, like: system my-club")
    kind = CONVENTION * ("convention" in heads)
    name, extends = heads.pop("convention" if kind else "system"), heads.pop("extends", None)
    if not (draft.situations or draft.switches or extends or kind):
        raise BadSystemError("line 1: the system has no rows and extends no other")
    if kind and draft.situations and "auction" not in heads:
        raise BadSystemError("line 1: a convention needs an auction that shows it, like: auction 1NT 2C 2H")
    if draft.switches or "notrump" in heads:
        heads["format"] = "2"
    roles = {row.role for _, _, rows in draft.situations for row in rows}.union(*known_roles.values())
    for number, situation, rows in draft.situations:
        if not rows and not situation.only:
            raise BadSystemError(f"line {number}: this situation has no rows")
        for word in (word for place in situation.pattern for word in place if word.startswith("@")):
            if (role := word[1:].partition(":")[0]) not in roles:
                raise BadSystemError(f"line {number}: no row says 'as {role}'{hint(role, roles)}")
    situations = tuple(replace(situation, rows=tuple(rows)) for _, situation, rows in draft.situations)
    return System(
        kind + name,
        heads.pop("title", name),
        extends and kind + extends,
        situations,
        tuple(draft.switches),
        heads,
    )


def _read_line(draft: _Draft, number: int, line: str, known: Mapping[str, frozenset[str]]) -> None:
    if len(line) > MAX_LINE and not line.lstrip().startswith("#"):
        raise LineError(f"the line is longer than {MAX_LINE} characters")
    line = " ".join(re.sub(r'("[^"]*")|#.*', lambda found: found[1] or "", line).split())
    if not line:
        return
    if not line.isprintable():
        raise LineError("the line has a control character")
    word, _, rest = line.partition(" ")
    keyword = word.lower()
    is_named = "system" in draft.heads or "convention" in draft.heads
    if keyword in HEADINGS and (
        is_named or keyword in ("system", "convention", "title", "extends", "format")
    ):
        if keyword in draft.heads or draft.situations:
            raise LineError(f"'{keyword}' comes once, before the first situation")
        draft.heads[keyword] = check_heading(keyword, rest, draft.heads, known)
    elif not is_named:
        raise LineError("a system starts with its name, like: system my-club")
    elif keyword in ("use", "without"):
        if "convention" in draft.heads:
            raise LineError(f"'{keyword}' belongs on a card; a convention names others after 'needs'")
        draft.switches += switches_on(keyword, rest, len(draft.situations), draft.switches, known)
    elif keyword in ("after", "opening"):
        situation = _situation(keyword, rest.translate(_SYMBOLS))
        draft.situations.append((number, situation, []))
        draft.pattern_calls += len(situation.pattern) * prod(map(len, situation.pattern))
        if draft.pattern_calls > MAX_PATTERN_CALLS:
            raise LineError(f"the situations have more than {MAX_PATTERN_CALLS:,} calls in all")
        draft.rows += 1
    elif not draft.situations or any(
        each.used and each.place == len(draft.situations) for each in draft.switches[-1:]
    ):
        raise LineError(
            f"{quoted(word)} comes before any situation"
            + (hint(keyword, (*HEADINGS, "use", "without")) or "; start one with 'opening' or 'after'")
        )
    elif keyword == "or":
        rows = draft.situations[-1][2]
        if not rows:
            raise LineError("'or' must follow a row")
        rows[-1] = _with_alternative(rows[-1], rest)
    else:
        _, situation, rows = draft.situations[-1]
        rows.append(replace(_row(_as_call(word.translate(_SYMBOLS)), rest), line=number))
        _check_order([*situation.pattern, (rows[-1].call,)])
        draft.rows += 1
    if draft.rows > MAX_ROWS:
        raise LineError(f"a system has at most {MAX_ROWS} rows and situations")


def _situation(keyword: str, text: str) -> Situation:
    calls, has_conditions, condition_text = f" {text} ".partition(" if ")
    words = calls.split()
    only, anywhere = words[-1:] == ["only"], words[:1] == ["..."]
    words = words[anywhere : len(words) - only]
    if keyword == "opening" and (words or anywhere):
        raise LineError("'opening' takes no calls; use 'after'")
    if keyword == "after" and not words and not anywhere:
        raise LineError("'after' needs the calls so far, like: after 1NT (2H)")
    pattern = _pattern(words)
    if pattern and not anywhere and pattern[0] == ("P",):
        raise LineError("leave out the passes before the opening bid; use 'if passed' or 'if partner-passed'")
    if any(pattern[place : place + 3] == (("P",),) * 3 for place in range(1, len(pattern))):
        raise LineError("three passes end the auction; leave out the opponents' passes, as in: after 1NT 2C")
    conditions = _terms(condition_text.split(",")) if has_conditions else ()
    for term in (term for clause in conditions for term in clause):
        if term.feature not in CONDITIONS:
            raise LineError(f"'{term.feature}' is about the hand, so it belongs in a row, not after 'if'")
    return Situation(pattern, anywhere, only, conditions, ())


def _pattern(words: list[str]) -> tuple[tuple[str, ...], ...]:
    """Every call in turn, with the opponents' passes put back."""
    places: list[tuple[str, ...]] = []
    was_theirs = None
    for word in words:
        theirs = word.startswith("(") and word.endswith(")")
        if theirs and was_theirs:
            raise LineError(f"our call is missing before {quoted(word)}; write P for our pass")
        if not theirs and was_theirs is False:
            places.append(("P",))
        choices = tuple(dict.fromkeys(map(_as_call, (word[1:-1] if theirs else word).split("/"))))
        for choice in choices:
            spelt = spelling(choice)
            if spelt is None or spelt.kind.startswith(("step", "game")):
                raise LineError(
                    f"{quoted(choice)} is not a call; write it like 1NT, 2M, (X), jump-x or @stayman"
                )
        places.append(choices)
        was_theirs = theirs
    if was_theirs is False:
        places.append(("P",))
    if len(places) > MAX_PATTERN or prod(map(len, places)) > MAX_SPELLINGS:
        raise LineError(
            f"a situation has at most {MAX_PATTERN} calls, which '/' varies in {MAX_SPELLINGS} ways"
        )
    _check_order(places)
    return tuple(places)


def _as_call(word: str) -> str:
    """Take `1n`, `2h` and `pass` as people type them. A small `x` stays a suit."""
    if spelling(word) or word == "x":
        return word
    try:
        return str(parse_call(word))
    except NotationError:
        return word


def _check_order(places: list[tuple[str, ...]]) -> None:
    bids = [place[0] for place in places if len(place) == 1 and re.fullmatch("[1-7]([CDHS]|NT)", place[0])]
    for earlier, later in pairwise(bids):
        if (later[0], "CDHSN".index(later[1])) <= (earlier[0], "CDHSN".index(earlier[1])):
            raise LineError(f"{later} does not outrank {earlier}")


def _row(call: str, text: str) -> Row:
    spelt = spelling(call)
    if spelt is None or call in ("any", "bid") or spelt.kind.startswith("@"):
        raise LineError(
            f"{quoted(call)} is not a call; write it like P, X, 1NT, 2M, cheap-x, jump-x or step-1"
        )
    label = ""
    if found := re.match(r'"([^"]*)",?', text):
        label, text = found[1].strip(), text[found.end() :]
    if len(label) > MAX_LABEL:
        raise LineError(f"the words in quotes have at most {MAX_LABEL} characters")
    return _with_alternative(Row(call, (), label), text)


def _with_alternative(row: Row, text: str) -> Row:
    if '"' in text:
        raise LineError("a row's name stands right after its call, between two quotes")
    if len(row.alternatives) == MAX_ALTERNATIVES:
        raise LineError(f"a row has at most {MAX_ALTERNATIVES} alternatives")
    clauses: list[str] = []
    promised = MAX_TERMS
    for item in filter(None, (item.strip() for item in text.translate(_SYMBOLS).split(","))):
        if item.startswith("when "):
            promised = min(promised, len(clauses))
            clauses.append(item.removeprefix("when "))
        elif item in _FORCES:
            if row.force:
                raise LineError(f"the row is already '{row.force}', so it cannot be '{item}'")
            row = replace(row, force=_FORCES[item])
        elif item in _FLAGS:
            row = replace(row, **{item: True})  # type: ignore[arg-type]
        elif item.startswith("as "):
            found = re.fullmatch(rf"as ({NAME})(?::({'|'.join(SUIT_WORDS)}))?", item)
            if found is None:
                raise LineError(
                    f"{quoted(item)} is not a role; write it like 'as stayman' or 'as transfer:H'"
                )
            row = replace(row, role=found[1], role_suit=found[2] or "")
        else:
            clauses.append(item)
    if row.alternatives and not clauses:
        raise LineError("'or' needs at least one term")
    terms = tuple(
        tuple(term._replace(private=place >= promised) for term in clause)
        for place, clause in enumerate(_terms(clauses))
    )
    return replace(row, alternatives=(*row.alternatives, terms))


def _terms(clauses: list[str]) -> Terms:
    terms = tuple(tuple(map(_term, clause.split(" or "))) for clause in clauses)
    if sum(map(len, terms)) > MAX_TERMS:
        raise LineError(f"a line has at most {MAX_TERMS} terms")
    if any(sum(suit in GROUPS for term in clause for suit in term.suits) > 1 for clause in terms):
        raise LineError("'or' takes only one of 'theirs', 'unbid' and 'side'; start a new line with 'or'")
    return terms


def _term(text: str) -> Term:
    text = text.strip()
    suits = "|".join(SUIT_WORDS)
    if found := re.fullmatch(rf"({suits}) ?(>=?) ?({suits})", text):
        return _checked(Term("longer", (found[1], found[3]), int(found[2] == ">"), NO_CEILING, 0), text)
    if found := re.fullmatch(rf"({suits}) above ({suits})", text):
        return Term("above", (found[1], found[2]), 1, NO_CEILING, 0)
    words = text.split()
    soft = float(words.pop()[1:]) if words and re.fullmatch(r"~[0-9](\.[0-9])?", words[-1]) else None
    relative = words.pop() if words and words[-1] in RELATIVE else ""
    negated = words[:1] == ["not"]
    span = _RANGE.fullmatch(words[0]) if words else None
    words = words[negated or span is not None :]
    if not words:
        raise LineError(f"{quoted(text)} does not say of what; write it like '15-17 hcp' or '5+ H'")
    name = "length" if words[0] in (*SUIT_WORDS, *GROUPS) else words.pop(0).lower()
    feature = FEATURES.get(name)
    if feature is None:
        raise LineError(
            f"unknown word {quoted(name)} in {quoted(text)}{hint(name, {*FEATURES, *_FORCES, *_FLAGS})}"
        )
    if feature.flag == (span is not None):
        example = (
            f"'{name}' takes no number"
            if feature.flag
            else f"'{name}' needs a range first, like 3, 3+ or 3-5"
        )
        raise LineError(f"{example}, in {quoted(text)}")
    low, high = (NO_FLOOR, 0) if negated else (1, NO_CEILING)
    if span:
        low, high = int(span[1]), NO_CEILING if span[2] else int(span[3] or span[1])
    if low > high:
        raise LineError(f"the range in {quoted(text)} runs backwards")
    softness = feature.soft if soft is None else soft
    return _checked(Term(name, tuple(words), low or NO_FLOOR, high, softness, relative), text)


def _checked(term: Term, text: str) -> Term:
    feature = FEATURES[term.feature]
    allowed = (*SUIT_WORDS, *GROUPS) if feature.suits == 1 and term.feature not in CONDITIONS else SUIT_WORDS
    if len(term.suits) != feature.suits or any(suit not in allowed for suit in term.suits):
        wanted = ("no suit", "one suit, such as S, M or x", "two suits")[feature.suits]
        raise LineError(f"'{term.feature}' takes {wanted}, in {quoted(text)}; is a comma missing?")
    if term.relative and term.feature not in RELATIVE[term.relative]:
        raise LineError(f"'{term.relative}' goes only with {', '.join(RELATIVE[term.relative])}")
    most = {"length": 13, "hcp": 40, "aces": 4, "kings": 4, "keycards": 5}.get(term.feature, NO_CEILING)
    if term.low > most or most < term.high < NO_CEILING:
        raise LineError(f"{quoted(text)} goes beyond {most}")
    return term
