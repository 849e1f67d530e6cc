"""The client's side of fair dealing in a duplicate event (docs/fair-dealing.md). It takes nothing on trust.

Each board is verified once, from its own transcript, and only its scores are remembered. So a reveal costs
no more late in an event than early, except for adding up the standings.
"""

from collections import deque

from overcall_protocol.client.event_records import EventRecords
from overcall_protocol.client.event_view_checks import Scorer, against_lock, against_terms
from overcall_protocol.client.findings import UNPROVEN, CheckedBoard, FairnessWarning, failed
from overcall_protocol.client.observed_event import ObservedBoards, ObservedEventBoard
from overcall_protocol.client.seed_chain import WitnessContext
from overcall_protocol.client.storage import EventBookmark
from overcall_protocol.dealing import Receipt, Result, Transcript, Verdict, verify
from overcall_protocol.dealing.verdict import Check
from overcall_protocol.dealing.wording import numbered
from overcall_protocol.wire.event_commands import EventCommit, EventSeed, GetRecords
from overcall_protocol.wire.event_views import EventDealing, EventView
from overcall_protocol.wire.frames import EventUpdate, Update
from overcall_protocol.wire.views import TableView

OVER = ("finished", "cancelled")
Question = EventCommit | EventSeed | GetRecords

_OTHER_STANDINGS = FairnessWarning(
    "other_standings", "the standings that are shown are not what the signed results and rulings give"
)


class EventWitness:
    """Checks an event's dealer for one person, from the bookmark that an earlier run left in storage.

    `untold` collects the boards that it has checked, for its owner to take.
    """

    def __init__(self, party: WitnessContext, event_id: str) -> None:
        self.untold: deque[CheckedBoard] = deque()
        self._party = party
        self._event_id = event_id
        kept = self._kept = party.storage.bookmark(EventBookmark, party.player_id, event_id)
        self._lock_warnings = list(kept.warnings)
        self._other_warnings: list[FairnessWarning] = []
        self.records = EventRecords(party, kept, self._warn)
        self._chain = self.records.chain
        self._observed_boards = ObservedBoards(party, self.records, kept.unrevealed)
        self._scorer = Scorer(self.records, kept.scores)
        self._latest: EventUpdate | None = None
        self._live_in_lesson: str | None = None
        self._rulings_by_latest = 0
        self._dealing_asked: EventDealing | None = None
        self._dealing_checked: EventDealing | None = None
        self._came_before_lock = self._needs_rulings = self._ended = False

    @property
    def is_unproven(self) -> bool:
        return bool(self._latest and self._latest.view.prepared and self.records.lock is None)

    @property
    def is_up_to_date(self) -> bool:
        """Whether all that the event has published has been checked."""
        return self._records_due() is None

    @property
    def has_finished(self) -> bool:
        return self._ended and self.is_up_to_date

    def see_event(self, update: EventUpdate) -> None:
        self._latest = update
        self._came_before_lock |= update.view.stage == "entry" or "event_commit" in update.you.commands
        self.records.see_log(update.view.log)
        self._rulings_by_latest = self.records.last_ruling
        self._take_stock(update.view)

    def see_table(self, update: Update, *, catching_up: bool) -> None:
        """Check a table's update. `catching_up` marks the first after a join, which alone may skip facts."""
        if update.view.lesson and self.is_unproven:
            self._see_lesson(update.view)
        elif self._observed_boards.see(update, self._scorer.scores, catching_up=catching_up):
            self._keep_bookmark()

    def _see_lesson(self, view: TableView) -> None:
        """A lesson has no order of boards to hold it to, and no reveal. Each is told as soon as it ends."""
        board, was_live = view.board, self._live_in_lesson
        self._live_in_lesson = board.id if board and board.outcome is None else None
        if board and view.sitting and board.outcome and board.id == was_live:
            self._conclude(ObservedEventBoard(board, view.seat, view.sitting), UNPROVEN)

    def see_loss(self) -> None:
        """Note that the server no longer knows the event."""
        self._latest = None
        self._see_end()
        self._keep_bookmark()

    def next_command(self) -> Question | None:
        """What to send now. Its answer goes to `see_answer`, before the next is asked for."""
        if self._latest is None:
            return None
        dealing, you = self._latest.view.dealing, self._latest.you
        if command := self._records_due():
            self._dealing_asked = dealing
            return command
        if "event_seed" in you.commands and (stake := self._chain.seed_due()):
            # Its lock was kept when it came.
            return EventSeed(set=stake.set_id, seed=stake.seed)
        if "event_commit" not in you.commands or dealing is None or you.slot is None:
            return None
        offer = self._chain.commitment_due(dealing.set, you.slot)
        self._keep_bookmark()
        return EventCommit(set=offer.set_id, hash=offer.commitment) if offer else None

    def see_answer(self, command: Question, transcript: Transcript | None) -> None:
        """Take in the answer to a command: None if refused. The lock or the void shows a refused seed."""
        if not isinstance(command, GetRecords) or self._latest is None:
            return
        results = self.records.see(transcript, live=self._came_before_lock) if transcript else []
        self.records.see_log(self._latest.view.log)
        if command.board is None:
            dealing = self._dealing_checked = self._dealing_asked
            if dealing and dealing.lock and not self.records.has_lock(dealing.lock):
                self._warn("chain", "the server does not give the lock that it has announced")
        elif command.board not in self._scorer.scores:
            self._judge(command.board, transcript, [each for each in results if each.board == command.board])
        self._take_stock(self._latest.view, has_all_rulings=command.board is not None)

    def _records_due(self) -> GetRecords | None:
        if self._latest is None or self.is_unproven:
            return None
        view = self._latest.view
        if (
            view.dealing
            and (view.dealing.lock or view.dealing.voids)
            and view.dealing != self._dealing_checked
        ):
            return GetRecords()
        for board in view.revealed:
            if board not in self._scorer.scores and self.records.may_have(board):
                return GetRecords(board=board)
        return GetRecords(board=max(self._scorer.scores)) if self._needs_rulings else None

    def _take_stock(self, view: EventView, *, has_all_rulings: bool = False) -> None:
        progress, lock = self.records.progress, self.records.lock
        if self.is_unproven:
            for observed in self._observed_boards.take(view.revealed):
                self._conclude(observed, UNPROVEN)
        if progress and lock:
            self._party.warn_once(against_terms(view, progress.played), self._lock_warnings)
            self._party.warn_once(self._scorer.against_draws(), self._lock_warnings)
            if view.stage == "dealing":
                self._party.warn_once(against_lock(view, progress.terms, lock), self._lock_warnings)
        self._needs_rulings = False
        warned = _OTHER_STANDINGS in self._other_warnings
        if self.is_up_to_date and not warned and self._scorer.disputes(view, self._rulings_by_latest):
            # The log has only its last lines, so a ruling may have been missed. A board's transcript has all.
            self._needs_rulings = bool(self._scorer.scores) and not has_all_rulings
            if not self._needs_rulings:
                self._party.warn_once([_OTHER_STANDINGS], self._other_warnings)
        if self.is_up_to_date and view.stage in OVER:
            self._see_end()
        self._keep_bookmark()

    def _judge(self, number: int, given: Transcript | None, results: list[Result]) -> None:
        transcript = self.records.vouched(given or self._chain.transcript())
        receipts = {
            each: self._observed_boards.receipt(each) for each in self._observed_boards.take([number])
        }
        for observed in receipts:
            self._observed_boards.hold_to_results(observed, results)
        verdict = failed(Check.NO_RESULT, f"board {number} is called revealed, but its records are withheld")
        if results:
            verdict = verify([transcript], [receipt for receipt in receipts.values() if receipt])
        self._scorer.add(number, results if verdict.verified else None)
        if lock := self.records.lock:
            self._party.storage.keep_transcript(lock.hash, number, transcript)
        warnings = [] if verdict.verified else [FairnessWarning("not_verified", verdict.summary)]
        self._party.warn_once(warnings, self._other_warnings)
        for observed, receipt in receipts.items():
            observed.warnings += warnings
            self._conclude(observed, verdict, transcript, receipt)

    def _see_end(self) -> None:
        if self._ended:
            return
        self._ended, held = True, self._chain.open
        hidden = {each.view.number for each in self._observed_boards.unrevealed.values()}
        if held and held.start:
            hidden |= {each.board.number for each in held.lock.boards} - self._scorer.scores.keys()
        else:
            self._chain.warn_if_open()
        if not hidden:
            return
        cause = f"the event has ended without the reveal of {numbered('board', hidden)}"
        warning = FairnessWarning("unrevealed", cause)
        self._party.warn(warning)
        transcript = self.records.vouched(self._chain.transcript()) if held else None
        for observed in self._observed_boards.take(hidden):
            observed.warnings.append(warning)
            if held and transcript:
                self._party.storage.keep_transcript(held.lock.hash, observed.view.number, transcript)
            self._conclude(
                observed, failed(Check.NO_REVEAL, cause), transcript, self._observed_boards.receipt(observed)
            )

    def _conclude(
        self,
        observed: ObservedEventBoard,
        verdict: Verdict,
        transcript: Transcript | None = None,
        receipt: Receipt | None = None,
    ) -> None:
        warnings = (*self._lock_warnings, *observed.warnings)
        board = CheckedBoard(observed.view, verdict, warnings, transcript, receipt)
        if receipt:
            self._party.storage.keep_receipt(self._party.player_id, receipt)
        self.untold.append(board)
        self._party.conclude(board)

    def _warn(self, code: str, message: str) -> None:
        self._party.warn_once([FairnessWarning(code, message)], self._lock_warnings)

    def _keep_bookmark(self) -> None:
        bookmark = EventBookmark(
            expected_prev=self._chain.expected_prev,
            records=tuple(self._chain.records),
            stake=self._chain.stake,
            terms=self.records.terms.text if self.records.terms else None,
            warnings=tuple(self._lock_warnings),
            unrevealed=tuple(each.to_keep() for each in self._observed_boards.unrevealed.values()),
            scores=self._scorer.scores,
            rulings=tuple(self.records.signed_rulings),
        )
        if bookmark != self._kept:
            self._party.storage.keep_bookmark(self._party.player_id, self._event_id, bookmark)
            self._kept = bookmark
