"""Reads a script in the language of Hans van Staveren's `dealer` into conditions. Nothing of it is run."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from lark import Token, Tree, UnexpectedCharacters, UnexpectedToken
from lark.visitors import Transformer_NonRecursive

from overcall_bots.arrays import Flags
from overcall_bots.generator.conditions import LENGTHS, Conditions, Node, Part, shapes_like
from overcall_bots.generator.holdings import by_rank
from overcall_bots.generator.script_syntax import COUNTS, KEYWORDS, SEATS, SUITS, fault, parser
from overcall_protocol.errors import quoted
from overcall_protocol.rules import NotationError, Seat, Vulnerability
from overcall_protocol.wire.orders import Caution, OrderError

MOST_CHARACTERS, MOST_NODES = 100_000, 5_000
_MOST_NUMBER, _MOST_CAUTIONS = 2**31 - 1, 10
_RANKS, _SUIT_LETTERS = "23456789TJQKA", "CDHS"
_CARDS = re.compile("[SHDC][AKQJT0-9]*|[AKQJT][SHDC]")
_OPERATORS = {"&&": "and", "||": "or", "–": "-", "−": "-"}
_HAND_RECORD = re.compile(
    r'\s*+(?:[a-z]{2}\||(?=[%\[{;]).*?\[(?:deal|board) {0,9}")', re.IGNORECASE | re.DOTALL
)
"""LIN or PBN, by a beginning that no script can have."""


@dataclass
class Script:
    """What a script says, apart from its conditions."""

    dealer: Seat | None = None
    vulnerable: Vulnerability | None = None
    produce: int | None = None
    cautions: list[Caution] = field(default_factory=list)


class _Phrase(NamedTuple):
    """An expression's node, with its first and last words in the text."""

    node: int
    first: Token
    last: Token


def read_script(text: str, conditions: Conditions) -> Script:
    """Adds the script's conditions and predealt cards. Raises OrderError, with the line."""
    if _HAND_RECORD.match(text, endpos=MOST_CHARACTERS):
        raise OrderError("bad_script", "this is a PBN or LIN file of ready-made deals, not a dealer script")
    if len(text) > MOST_CHARACTERS:
        raise OrderError("bad_script", f"the script is too long; the most is {MOST_CHARACTERS:,} characters")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    tree = _parsed(text)
    if not tree.children:
        raise OrderError("bad_script", "the script is empty, or has only comments")
    reader = _Reader(text, conditions)
    _Walk(reader).transform(tree)
    return reader.finish()


def _parsed(text: str) -> Tree[Token]:
    parsing = parser().parse_interactive(text)
    words: list[Token] = []
    try:
        words.extend(parsing.iter_parse())
        return parsing.feed_eof(words[-1] if words else None)  # type: ignore[no-any-return,no-untyped-call]
    except UnexpectedCharacters as error:
        _check_words(words)
        cause = (
            "a quotation has no end" if error.char in '"“' else f"{quoted(error.char)} has no meaning here"
        )
        raise fault(error, cause) from None
    except UnexpectedToken as error:
        _check_words(words)
        if error.token.type == "$END":
            raise fault(words[-1], f"the script ends too soon, after {quoted(words[-1])}") from None
        after = f" after {quoted(words[-2])}" if len(words) > 1 else ""
        advice = "; to compare, write ==" if error.token == "=" else ""
        if error.expected == {"EQUALITY"}:
            advice = "; after predeal, begin a condition with the word 'condition'"
        raise fault(error.token, f"{quoted(error.token)} cannot stand here{after}{advice}") from None


def _check_words(words: list[Token]) -> None:
    """A word that we do not know is read as a variable, and the grammar only fails on it or soon after."""
    defined = {name for name, sign in pairwise(words) if sign == "="}
    for before, word in pairwise([None, *words][-4:]):
        is_name = word is not None and word.type == "NAME" and before != "vulnerable"
        if word and is_name and word not in defined and not _CARDS.fullmatch(word):
            raise _unknown(word, defined)


def _unknown(word: Token, defined: Iterable[str]) -> OrderError:
    known = [*KEYWORDS, *defined]
    close = [word.lower()] if word.lower() in known else get_close_matches(word[:60], known, 1, 0.75)
    advice = f"; did you mean {quoted(close[0])}?" if close else ""
    return fault(word, f"unknown word {quoted(word)}{advice}")


def _card(word: str) -> tuple[int, int] | None:
    """The suit and the bit of a card such as `AS`."""
    rank, suit = word[:-1].replace("10", "T"), word[-1]
    if len(rank) != 1 or rank not in _RANKS or suit not in _SUIT_LETTERS:
        return None
    return _SUIT_LETTERS.index(suit), 1 << _RANKS.index(rank)


def _number(word: Token) -> int:
    if len(word) > 10 or int(word) > _MOST_NUMBER:
        raise fault(word, f"the number {quoted(word)} is too large")
    return int(word)


@lru_cache(maxsize=1024)
def _shapes(pattern: str, any_order: bool) -> Flags:
    return shapes_like([None if each == "x" else int(each) for each in pattern], any_order=any_order)


class _Walk(Transformer_NonRecursive[Token, None]):
    """Hands each rule to the reader, from the left and the innermost first, and lets its errors through."""

    def __init__(self, reader: "_Reader") -> None:
        super().__init__(visit_tokens=False)
        self._reader = reader

    def __default__(self, data: str, children: list[Any], meta: object) -> Any:
        return getattr(self._reader, data)(*children)


class _Reader:
    """Has a method for each rule of the grammar, which is given the rule's words and phrases."""

    def __init__(self, text: str, conditions: Conditions) -> None:
        self._text, self._conditions, self._script = text, conditions, Script()
        self._variables: dict[str, int] = {}
        self._phrases: dict[int, _Phrase] = {}
        """Where each node is first written."""
        self._refused: dict[int, OrderError] = {}
        """Nodes that may stand in the statistics, and not in the condition."""
        self._condition: _Phrase | None = None
        self._lengths: list[int] = []

    def finish(self) -> Script:
        """Split the condition at each `and`, so that a refusal can name the part that is the trouble."""
        conditions = self._conditions
        waiting = [self._condition.node] if self._condition else []
        for node in conditions.behind(waiting):
            if node in self._refused:
                raise self._refused[node]
        waiting += reversed(self._lengths)
        seen = set()
        while waiting:
            if (node := waiting.pop()) in seen:
                continue
            seen.add(node)
            if conditions.nodes[node].kind == "and":
                waiting += reversed(conditions.nodes[node].inputs)
            else:
                _, first, last = self._phrases[node]
                words = " ".join(self._text[first.start_pos : last.end_pos][:500].split())
                conditions.parts.append(Part(node, f"{quoted(words, 70)} (line {first.line})", first.line))
        return self._script

    def _phrase(self, node: int, first: Token | _Phrase, last: Token | _Phrase) -> _Phrase:
        start = first if isinstance(first, Token) else first.first
        if node >= MOST_NODES:
            raise fault(start, f"the script has more than {MOST_NODES:,} different expressions")
        phrase = _Phrase(node, start, last if isinstance(last, Token) else last.last)
        self._phrases.setdefault(node, phrase)
        return phrase

    def start(self, *_: object) -> None:
        pass

    ignored = start

    def define(self, name: Token, _: Token, value: _Phrase) -> None:
        if name in self._variables:
            raise fault(name, f"{quoted(name)} is defined a second time")
        self._variables[name] = value.node

    def condition(self, *words: Any) -> None:
        if self._condition and len(self._script.cautions) < _MOST_CAUTIONS:
            line, later = self._condition.first.line or 0, words[-1].first.line
            message = f"line {line}: this condition is ignored, since another follows on line {later}"
            self._script.cautions.append(Caution(message=f"{message}; join them with 'and'", line=line))
        self._condition = words[-1]

    def produce(self, _: Token, count: Token) -> None:
        """The first one counts, as in dealer."""
        if self._script.produce is None:
            self._script.produce = _number(count)

    def dealer(self, _: Token, seat: Token) -> None:
        self._script.dealer = Seat.parse(seat)

    def vulnerable(self, _: Token, sides: Token) -> None:
        try:
            self._script.vulnerable = Vulnerability.parse(sides)
        except NotationError as error:
            raise fault(sides, str(error)) from None

    def pointcount(self, keyword: Token, *words: Token) -> None:
        worths = [
            _number(word) * (-1 if before.type == "SIGN" and before != "+" else 1)
            for before, word in pairwise((keyword, *words))
            if word.type == "NUMBER"
        ]
        if len(worths) > len(_RANKS):
            raise fault(words[-1], "pointcount has at most 13 numbers, for the ace down to the two")
        self._conditions.tables["hcp"] = by_rank(worths)

    def altcount(self, keyword: Token, *_: Token) -> None:
        raise fault(
            keyword,
            "'altcount' is not taken, since dealer and its manual disagree on which count it changes; "
            "write a sum such as 3 * aces(north) + 2 * kings(north)",
        )

    def predealt_cards(self, seat: Token, *words: Token) -> None:
        hands, place = self._conditions.predealt, SEATS.index(seat)
        for word in (word for word in words if word != ","):
            suit, ranks = word[0], word[1:].replace("10", "T")
            if suit not in _SUIT_LETTERS or not set(ranks) <= set(_RANKS):
                raise fault(word, f"{quoted(word)} is not a holding; write the suit first, as in SAQT2")
            for rank in ranks:
                card = 1 << 16 * _SUIT_LETTERS.index(suit) + _RANKS.index(rank)
                if card & sum(hands):
                    raise fault(word, f"the card {suit}{rank} is predealt twice")
                hands[place] |= card
            if hands[place].bit_count() > 13:
                raise fault(word, f"{seat} is predealt more than 13 cards")

    def predealt_length(self, *words: Token) -> None:
        if words[4] != "==":
            raise fault(words[4], "a predealt length is given with ==")
        self._lengths.append(self.binary(self.length(*words[:4]), words[4], self.number(words[5])).node)

    def choice(self, test: _Phrase, _: Token, yes: _Phrase, __: Token, no: _Phrase) -> _Phrase:
        return self._phrase(self._conditions.apply("?", test.node, yes.node, no.node), test, no)

    def binary(self, left: _Phrase, sign: Token, right: _Phrase) -> _Phrase:
        node = self._conditions.apply(_OPERATORS.get(sign, str(sign)), left.node, right.node)
        if sign in ("/", "%") and self._conditions.nodes[right.node] == Node("number", detail=0):
            self._refused.setdefault(node, fault(sign, "this divides by zero"))
        return self._phrase(node, left, right)

    def prefixed(self, sign: Token, value: _Phrase) -> _Phrase:
        if sign.type == "NOT":
            return self._phrase(self._conditions.apply("not", value.node), sign, value)
        return self.binary(self._phrase(self._conditions.number(0), sign, sign), sign, value)

    def number(self, word: Token) -> _Phrase:
        return self._phrase(self._conditions.number(_number(word)), word, word)

    def variable(self, name: Token) -> _Phrase:
        if name not in self._variables:
            raise _unknown(name, self._variables)
        return _Phrase(self._variables[name], name, name)

    def bracketed(self, opening: Token, inner: _Phrase, closing: Token) -> _Phrase:
        return _Phrase(inner.node, opening, closing)

    def length(self, suit: Token, _: Token, seat: Token, closing: Token) -> _Phrase:
        return self._phrase(self._conditions.leaf("length", SEATS.index(seat), SUITS[suit]), suit, closing)

    def count(self, name: Token, _: Token, seat: Token, *rest: Token) -> _Phrase:
        suits = [SUITS[rest[1]]] if len(rest) > 1 else range(4)
        node = self._conditions.count(COUNTS.get(name, str(name)), SEATS.index(seat), suits)
        return self._phrase(node, name, rest[-1])

    def four_cs(self, name: Token, _: Token, seat: Token, closing: Token) -> _Phrase:
        """The suits' own counts, less a point for the first doubleton, or half a point for 4-3-3-3."""
        conditions, place = self._conditions, SEATS.index(seat)
        flat = conditions.shape(place, _shapes("4333", True))
        less = conditions.apply("?", flat, conditions.number(50), conditions.number(100))
        return self._phrase(conditions.apply("-", conditions.count("cccc", place), less), name, closing)

    def card(self, name: Token, _: Token, seat: Token, __: Token, *rest: Token) -> _Phrase:
        word = "".join(rest[:-1])
        if (card := _card(word)) is None:
            raise fault(rest[0], f"{quoted(word)} is not a card; write the rank first, as in AS or TC")
        return self._phrase(self._conditions.leaf("card", SEATS.index(seat), card), name, rest[-1])

    def shape(self, name: Token, _: Token, seat: Token, *rest: Token) -> _Phrase:
        """The list is read from the left, so a later `+` brings back what a `-` has taken away."""
        allowed, adds, any_order = np.zeros(len(LENGTHS), bool), True, False
        for word in rest[:-1]:
            if word.type in ("NUMBER", "PATTERN"):
                if len(word) != 4 or not (shapes := _shapes(str(word), any_order)).any():
                    raise fault(word, f"{quoted(word)} is not a shape of four suits and 13 cards")
                allowed, adds, any_order = allowed | shapes if adds else allowed & ~shapes, True, False
            elif word.type == "ANY":
                any_order = True
            else:
                adds = word in ("+", ",")
        return self._phrase(self._conditions.shape(SEATS.index(seat), allowed), name, rest[-1])

    def not_taken(self, name: Token, *rest: Any) -> _Phrase:
        node = self._conditions.leaf("not taken", -1, name.start_pos)
        self._refused[node] = fault(name, f"{quoted(name)} is about the play, and cannot be in a condition")
        return self._phrase(node, name, rest[-1])
