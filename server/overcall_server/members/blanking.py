"""Taking one person out of stored text. Ids stay, and so do signed records, which name nothing else."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from overcall_protocol.dealing import sha256_hex

ERASED_NAME = "Former member"
# It is no longer than any name, so a text that was within its limit still is.
GAP = "…"

_WRITTEN_BY_PEOPLE = frozenset(("text", "title", "reason", "team", "label"))
# A single word could be a convention's name, or another person's, so only a full name is taken from these.
_WRITTEN_FOR_OTHERS = frozenset(
    ("name", "explanation", "link", "links", "commentary", "prompt", "nudge", "feedback")
)
_NOWHERE = re.compile("(?!)")


@dataclass(frozen=True)
class Blanker:
    """Rewrites text for the erasure of the person who has had these `ids`."""

    ids: Collection[str]
    name: str
    aliases: Collection[str]
    """The names that they had as a guest."""
    email: str | None
    namesakes: Collection[str]
    """The ids of the other members, whose names are their own."""
    cards: Mapping[str, str]
    """The new name of each convention card that is rewritten, by its old one."""

    @cached_property
    def _full_names(self) -> list[str]:
        return [name for name in (self.name, *self.aliases) if " " in name] + [self.email or ""][
            : bool(self.email)
        ]

    @cached_property
    def full_name(self) -> re.Pattern[str]:
        """A name of several words in any letter case, also as in a web address, or their email address."""
        return _whole_words((r"[ _-]".join(map(re.escape, name.split())) for name in self._full_names), re.I)

    @cached_property
    def own_name(self) -> re.Pattern[str]:
        return _whole_words([re.escape(self.name)], re.NOFLAG)

    @property
    def signs(self) -> list[str]:
        """LIKE patterns, with `/` to escape, of which any text that would change matches one."""
        texts = {*self.ids, *self.cards, self.name, *self._full_names}
        texts |= {json.dumps(text, ensure_ascii=False)[1:-1] for text in texts}
        # A database may know the letter case of ASCII alone.
        patterns = (re.sub(r"[ \x80-\U0010ffff]", "_", re.sub("[/%_]", r"/\g<0>", text)) for text in texts)
        return sorted(f"%{pattern}%" for pattern in patterns)

    def words(self, text: str) -> str:
        return self.own_name.sub(GAP, self.full_name.sub(GAP, text))

    def document(self, text: str) -> str:
        """A row's JSON without the person. It is the very same text if they are not in it."""
        for old, new in self.cards.items():
            text = text.replace(old, new)
        try:
            before = json.loads(text)
        except ValueError:  # A damaged row may still be read by whoever opens the file.
            return self.words(text.encode(errors="replace").decode())
        after = self._value(before, "")
        return text if after == before else json.dumps(after, ensure_ascii=False, separators=(",", ":"))

    def is_theirs(self, person: object) -> bool:
        return isinstance(person, dict) and person.get("id") in self.ids and "name" in person

    def _value(self, value: Any, key: str) -> Any:
        if isinstance(value, list):
            return [self._value(each, key) for each in value]
        if isinstance(value, dict) and key != "record":
            return self._object(value, key)
        if isinstance(value, str) and key in _WRITTEN_BY_PEOPLE:
            return self.words(value)
        return (
            self.full_name.sub(GAP, value) if isinstance(value, str) and key in _WRITTEN_FOR_OTHERS else value
        )

    def _object(self, fields: dict[str, Any], key: str) -> dict[str, Any]:
        after = {name: self._value(each, key if key == "links" else name) for name, each in fields.items()}
        blanks: dict[str, object] = {}
        if self.is_theirs(fields):
            blanks = {"name": ERASED_NAME, "link": None}
        elif self.is_theirs(fields.get("player")):
            blanks = {"text": GAP, "label": GAP}
        elif isinstance(pair := fields.get("players"), list) and any(map(self.is_theirs, pair)):
            blanks = {"link": None}
        elif "name" in fields and (fields.get("id") in self.namesakes or fields.get("bot")):
            blanks = {"name": fields["name"]}
        elif "name" in fields and "id" not in fields:
            blanks = {"name": self.words(fields["name"])}  # A team's.
        return after | {name: blank for name, blank in blanks.items() if name in fields}

    def card(self, name: str, text: str) -> tuple[str, str]:
        """A convention card's name and text without the person. The name holds the hash of the text."""

        def line(found: re.Match[str]) -> str:
            if re.match(r"\s*(system|convention|extends|use|without)\s", found[0]):
                return self.full_name.sub("former", found[0])
            is_prose = re.match(r"\s*(title\s|#)", found[0])
            return self.words(found[0]) if is_prose else self.full_name.sub(GAP, found[0])

        blanked = re.sub(".+", line, text)
        if blanked == text:
            return name, text
        short_name = self.full_name.sub("former", name.partition("@")[0])
        return f"{short_name}@{sha256_hex(blanked)[:16]}", blanked


def _whole_words(patterns: Iterable[str], flags: re.RegexFlag) -> re.Pattern[str]:
    either = "|".join(sorted(patterns, key=len, reverse=True))
    return re.compile(rf"(?<![^\W_])(?:{either})(?![^\W_])", flags) if either else _NOWHERE
