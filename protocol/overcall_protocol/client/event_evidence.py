"""Verifying a whole event against all that one player has kept of it."""

import asyncio
from collections.abc import Iterable

from overcall_protocol.client.event_records import EventRecords
from overcall_protocol.client.findings import CheckedBoard, failed
from overcall_protocol.client.seed_chain import WitnessContext
from overcall_protocol.dealing import Receipt, Transcript, Verdict, verify
from overcall_protocol.dealing.verdict import Check


class EventEvidence:
    """A player's receipts, and the records that they have been given: from `boards`, or else from storage.

    Gather it before the transcript is asked for, so that the transcript cannot be the older of the two.
    """

    def __init__(self, party: WitnessContext, records: EventRecords, boards: Iterable[CheckedBoard]) -> None:
        self._storage = party.storage
        self._records = records
        self._signed = {*records.chain.records, *records.signed_rulings}
        self._receipts: list[Receipt] = []
        self._has_boards = False
        if (lock := records.lock) is None:
            return
        remembered = {board.view.number: board for board in boards if board.view.lock == lock.hash}
        for number in (each.board.number for each in lock.boards):
            board = remembered.get(number)
            transcript = board.transcript if board else party.storage.transcript(lock.hash, number)
            receipt = board.receipt if board else party.storage.receipt(party.player_id, lock.hash, number)
            self._signed.update(transcript.records if transcript else ())
            self._receipts += [receipt] if receipt else []
            self._has_boards |= transcript is not None

    async def judge(self, given: Transcript) -> Verdict:
        """Keep the whole event's transcript, and verify it."""
        whole = self._records.vouched(given)
        if lock := self._records.lock:
            self._storage.keep_transcript(lock.hash, None, whole)
        # A large event takes seconds, in which the client must go on answering.
        verdict = await asyncio.to_thread(verify, [whole], self._receipts)
        if verdict.verified and not self._signed.issubset(whole.records):
            return failed(Check.CONFLICT, "the event's transcript lacks a record that was signed before")
        if verdict.verified and self._has_boards and whole.event_ranking is None:
            return failed(Check.RANKING, "the event's transcript has no ranking")
        return verdict
