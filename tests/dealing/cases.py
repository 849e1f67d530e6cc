"""What a case for a verifier is, and the words for writing one."""

import re
from dataclasses import dataclass, field

from tests.dealing.signed_sets import sha

OTHER = sha("something else")


@dataclass(frozen=True)
class Case:
    """`transcripts` and `receipt` are plain JSON values. `failed_check` is None if they verify."""

    name: str
    failed_check: str | None
    transcripts: list = field(repr=False)
    receipt: dict | None = field(default=None, repr=False)
    proved_fair: bool = False

    @property
    def verified(self):
        return self.failed_check is None


def honest(name, *transcripts, receipt=None, proved=True):
    return Case(name, None, list(transcripts), receipt, proved)


def forged(check, name, *transcripts, receipt=None):
    return Case(name, check, list(transcripts), receipt)


def swap(pattern, replacement):
    """An edit of the first match; `^` and `$` go by lines."""
    return lambda text: re.sub(pattern, replacement, text, count=1, flags=re.MULTILINE)
