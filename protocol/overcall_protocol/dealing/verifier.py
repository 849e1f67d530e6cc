"""The verifier, which trusts nothing in a transcript."""

from collections.abc import Sequence

from overcall_protocol.dealing.advice import rejection
from overcall_protocol.dealing.checks.event_checks import check_events
from overcall_protocol.dealing.checks.receipt_checks import check_receipt
from overcall_protocol.dealing.checks.set_checks import check_sets
from overcall_protocol.dealing.documents import Receipt, Transcript
from overcall_protocol.dealing.ledger import Ledger, gather
from overcall_protocol.dealing.summary import conclude
from overcall_protocol.dealing.verdict import FailedCheckError, Verdict


def verify(
    transcripts: Sequence[Transcript],
    receipt: Receipt | Sequence[Receipt] | None = None,
    *,
    names: Sequence[str] = (),
) -> Verdict:
    """Check transcripts together, and against any receipts. Bad content gives a verdict, never an error.

    The transcripts may overlap, leave gaps, come in any order, and come from several tables or servers.
    The verdict gives the first check that fails, and calls the transcripts by `names`, if there are any.
    """
    receipts = [receipt] if isinstance(receipt, Receipt) else list(receipt or ())
    try:
        ledger = checked_sets(transcripts, names)
        seen = [check_receipt(ledger, each) for each in receipts]
    except FailedCheckError as failure:
        return rejection(failure.check.value, str(failure), failure.meaning)
    return conclude(ledger, seen)


def checked_sets(transcripts: Sequence[Transcript], names: Sequence[str] = ()) -> Ledger:
    """The sets of these transcripts, once they have passed every check. Raises FailedCheckError."""
    ledger = gather(transcripts, names or _numbered(len(transcripts)))
    check_sets(ledger)
    check_events(ledger)
    return ledger


def _numbered(count: int) -> list[str]:
    return ["the transcript"] if count == 1 else [f"transcript {number + 1}" for number in range(count)]
