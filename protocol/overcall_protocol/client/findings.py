"""What a client concludes from watching the dealer."""

from dataclasses import dataclass

from overcall_protocol.dealing import Receipt, Transcript, Verdict
from overcall_protocol.dealing.verdict import Check
from overcall_protocol.wire.views import BoardView

UNPROVEN = Verdict("unproven", False, "Unproven: this deal was prepared, so nothing shows that it is random.")


def failed(check: Check, cause: str) -> Verdict:
    """A failed verdict, for what a client finds wanting where the verifier alone would not."""
    return Verdict(check.value, False, f"Not verified ({check}): {cause}. Tell whoever runs the server.")


@dataclass(frozen=True, slots=True)
class FairnessWarning:
    """Something that an honest server on a good connection does not do. `code` is stable."""

    code: str
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class CheckedBoard:
    """A finished board. `view` is the last that was seen of it.

    `warnings` are those since the board before; in an event, those about this board or the event's lock.
    A prepared deal has no transcript, and a spectator no receipt.
    """

    view: BoardView
    verdict: Verdict
    warnings: tuple[FairnessWarning, ...]
    transcript: Transcript | None = None
    receipt: Receipt | None = None

    @property
    def fair(self) -> bool:
        """Whether the deal is proved fair, and nothing was amiss on the way to it."""
        return self.verdict.proved_fair and not self.warnings
