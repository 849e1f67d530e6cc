"""The verifier, which trusts nothing in a transcript."""

from collections.abc import Sequence

from overcall_protocol.dealing.documents import Receipt, Transcript
from overcall_protocol.dealing.ledger import gather
from overcall_protocol.dealing.receipt_checks import check_receipt
from overcall_protocol.dealing.set_checks import check_sets
from overcall_protocol.dealing.summary import conclude
from overcall_protocol.dealing.verdict import FailedCheckError, Verdict


def verify(transcripts: Sequence[Transcript], receipt: Receipt | Sequence[Receipt] | None = None) -> Verdict:
    """Check transcripts together, and against any receipts. Bad content gives a verdict, never an error.

    The transcripts may overlap, leave gaps, come in any order, and come from several tables or servers.
    The verdict names the first check that fails.
    """
    receipts = [receipt] if isinstance(receipt, Receipt) else list(receipt or ())
    try:
        ledger = gather(transcripts)
        check_sets(ledger)
        for each in receipts:
            check_receipt(ledger, each)
    except FailedCheckError as failure:
        return Verdict(failure.check.value, False, f"Not verified ({failure.check}): {failure}.")
    return conclude(ledger, receipts)
