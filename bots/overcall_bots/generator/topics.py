"""The topics of a card, read from its rows: its conventions, and the names and roles of its other rows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from overcall_bots.bidding.reading.book import Book
from overcall_bots.bidding.system.records import Row, Situation
from overcall_protocol.errors import quoted
from overcall_protocol.wire.engine import TopicInfo
from overcall_protocol.wire.orders import OrderError

Rows = list[tuple[Situation, Row]]
_LONGEST_TITLE = 3
_KINDS_OF_CALL = {"double": ("X",), "redouble": ("XX",), "bid": (), "opening": (), "call": ()}
"""A word that may follow a topic's name, as in `takeout doubles`, with the calls that it stands for."""


class Topic(NamedTuple):
    """It comes up when the pupil calls by one of its rows."""

    info: TopicInfo
    rows: Rows


def callable_rows(book: Book) -> Iterator[tuple[Situation, Row]]:
    """All by which a bot can call."""
    for system in (*book.systems, book.base):
        for situation in system.situations:
            yield from ((situation, row) for row in situation.rows if not (row.understood or row.never))


def roles_in(words: tuple[str, ...]) -> set[str]:
    """The roles that one call of a situation names, if it names nothing else."""
    roles = {word[1:].partition(":")[0] for word in words}
    return roles if all(word.startswith("@") for word in words) else set()


def topics_of(book: Book) -> list[Topic]:
    """Those to choose from. A subject that a role and a row's name both give is listed once."""
    every = all_topics(book)
    subjects = {
        _key(topic.info.title): {id(row) for _, row in topic.rows}
        for topic in every
        if topic.info.kind == "subject"
    }
    roles = {_key(row.role) for _, row in callable_rows(book)}

    def gives_way(key: str, other: str) -> bool:
        """`Balance` does to `Balancing`, and `Hopes of slam` to the role `Slam try`."""
        if key == other or not subjects[key] <= subjects[other]:
            return False
        shorter, longer = sorted((key, other), key=lambda each: (len(each), each))
        if longer.startswith(shorter.removesuffix("e")):
            return key == shorter and (key in roles or subjects[key] == subjects[other])
        return subjects[key] == subjects[other] and other in roles and key not in roles

    return [
        _named_in_full(topic)
        for topic in every
        if topic.info.kind == "convention"
        or not any(gives_way(_key(topic.info.title), other) for other in subjects)
    ]


def _named_in_full(topic: Topic) -> Topic:
    """Beside its call a row need say only `Takeout`, but a list must say `Takeout doubles`."""
    info = topic.info
    if info.kind == "subject" and "double" not in info.name and all(row.call == "X" for _, row in topic.rows):
        return topic._replace(info=info.model_copy(update={"title": f"{info.title} doubles"}))
    return topic


def all_topics(book: Book) -> list[Topic]:
    """The conventions that have calls, and then the other subjects."""
    rows = [(situation, row) for situation, row in callable_rows(book) if row.call != "P" or row.alert]
    subjects: dict[str, Rows] = defaultdict(list)
    titles: dict[str, str] = {}
    for situation, row in rows:
        if situation.convention not in book.switches:
            for title in {_key(title): title for title in _titles(row) if _key(title)}.values():
                subjects[_key(title)].append((situation, row))
                titles.setdefault(_key(title), title)
    topics = []
    for name, (convention, *_) in book.switches.items():
        if starting := _starting_rows(name, rows):
            subjects.pop(_key(name), None)
            topics.append(Topic(TopicInfo(name=name, title=convention.title, kind="convention"), starting))
    for key, found in subjects.items():
        name = "-".join(re.findall(r"\w+", titles[key].lower()))
        topics.append(Topic(TopicInfo(name=name, title=titles[key], kind="subject"), found))
    return sorted(topics, key=lambda topic: (topic.info.kind, topic.info.name))


def find_topic(book: Book, words: str) -> Topic:
    """By its name or its title, in any case, singular or plural. Raises OrderError."""
    topics = all_topics(book)
    named = {_key(each): topic for topic in reversed(topics) for each in (topic.info.title, topic.info.name)}
    if (key := _key(words)) in named:
        return named[key]
    for kind, calls in _KINDS_OF_CALL.items():
        topic = named.get(key.removesuffix(kind))
        if topic and (rows := [each for each in topic.rows if not calls or each[1].call in calls]):
            return topic._replace(rows=rows)
    card = book.systems[0].title
    for name, (convention, *_) in book.switches.items():
        if key in (_key(name), _key(convention.title)):
            message = f"{quoted(convention.title, 60)} has no call that the bots make, so it is not a topic"
            raise OrderError("unknown_topic", message, words)
    close = [each for each in named if key and key in each] or get_close_matches(key, named, 3, 0.75)
    names = [*dict.fromkeys(named[each].info.name for each in close)][:3]
    advice = f"; did you mean {' or '.join(map(repr, names))}?" if names else ""
    raise OrderError("unknown_topic", f"{quoted(words)} is not a topic of the card {card!r}{advice}", words)


def _starting_rows(name: str, rows: Rows) -> Rows:
    """The calls that start a convention, as against its answers and later calls.

    If it has a role that is named after it, they are the rows with that role, and any others of the card
    that have the same call and role. Otherwise they are its rows that do not follow a role of its own.
    """
    own = [each for each in rows if each[0].convention == name]
    roles = {row.role for _, row in own if row.role}
    if namesakes := sorted(role for role in roles if {*_words(role)} <= {*_words(name)}):
        calls = {(row.call, row.role) for _, row in own if row.role == max(namesakes, key=len)}
        return [each for each in rows if (each[1].call, each[1].role) in calls]
    roles -= {row.role for situation, row in rows if situation.convention != name}
    return [each for each in own if not any(roles & roles_in(words) for words in each[0].pattern)]


def _titles(row: Row) -> Iterator[str]:
    """A row's role, and its name up to a comma or a colon, if that is a term and not a description."""
    yield re.sub(r"\b\d(nt|[cdhs])\b", lambda bid: bid[0].upper(), row.role.replace("-", " ").capitalize())
    head = re.split("[,:]", row.label)[0]
    if len(head.split()) <= _LONGEST_TITLE and not head.endswith(".") and not head.startswith("A "):
        yield head


def _words(name: str) -> list[str]:
    found = re.findall(r"[^\W_]+", name.casefold())
    return [word.removesuffix("s") for word in found if word not in ("a", "the")]


def _key(name: str) -> str:
    return "".join(_words(name))
