"""The client's side of fair dealing at one table (docs/fair-dealing.md). It takes nothing on trust."""

from collections.abc import Callable
from dataclasses import dataclass, field

from overcall_protocol.client.findings import CheckedBoard, FairnessWarning
from overcall_protocol.client.keeping import Keeper, Stake
from overcall_protocol.client.sighting import Sighting
from overcall_protocol.dealing import (
    NO_PREVIOUS,
    Lock,
    RecordError,
    Result,
    Reveal,
    SignedRecord,
    Slot,
    Start,
    Transcript,
    Verdict,
    Void,
    parse_record,
    seed_commitment,
    signature_holds,
    verify,
)
from overcall_protocol.wire.commands import Commit, Seed
from overcall_protocol.wire.frames import Update
from overcall_protocol.wire.views import BoardView, TableView

_UNPROVEN = Verdict(
    "unproven", False, "Unproven: the host prepared this deal, so nothing shows that it is random."
)


@dataclass
class Reaction:
    """What the client should send, and tell its player, after an update."""

    commands: list[Commit | Seed] = field(default_factory=list)
    warnings: list[FairnessWarning] = field(default_factory=list)
    boards: list[CheckedBoard] = field(default_factory=list)


@dataclass
class _LockedSet:
    lock: Lock
    stake: Stake | None
    seed_sent: bool = False
    started: bool = False
    closed: bool = False
    result: Result | None = None


class Witness:
    def __init__(
        self, public_key: str, player_id: str, keeper: Keeper, fresh_seed: Callable[[], str]
    ) -> None:
        self._public_key = public_key
        self._player_id = player_id
        self._keeper = keeper
        self._fresh_seed = fresh_seed
        self._offer: Stake | None = None
        self._set: _LockedSet | None = None
        self._expected_prev: str | None = None
        self._records: list[SignedRecord] = []
        self._last_record_seq = 0
        self._sighting: Sighting | None = None
        self._since_last_board: list[FairnessWarning] = []
        self._reaction = Reaction()

    def see(self, update: Update, *, catching_up: bool) -> Reaction:
        """`catching_up` marks the first update after a join, which is the only one that may skip events."""
        self._reaction = Reaction()
        view, skipped = update.view, catching_up and update.snapshot
        known = (
            self._sighting is not None and view.board is not None and view.board.id == self._sighting.view.id
        )
        if known:
            self._see_board(view, rewound=skipped or any(event.type == "undone" for event in update.events))
        if update.seq < self._last_record_seq:
            self._warn("chain", "the table has gone back to before records that the server had signed")
            self._last_record_seq = 0
        for event in update.events:
            if event.record and event.seq > self._last_record_seq:
                self._last_record_seq = event.seq
                self._see_record(event.record, skipped=skipped, live=not catching_up)
        if skipped and (self._set is None or self._set.closed):
            self._expected_prev = self._prev_after_snapshot(view)
        if view.board and not known and not view.board.outcome:
            self._see_new_board(view, view.board)
        if view.board and view.board.outcome and self._set and self._require_closed():
            # The result and the reveal come with the end of a board, so they are not coming.
            self._set.closed = True
            self._judge(self._set)
        self._contribute(view)
        return self._reaction

    def _prev_after_snapshot(self, view: TableView) -> str | None:
        """Sets may have been locked and closed unseen, unless the view shows that none was."""
        if self._set is None and not view.tally.boards and not view.tally.voids:
            return NO_PREVIOUS
        return view.board.lock if view.board else None

    def _report(self, *warnings: FairnessWarning) -> None:
        for warning in warnings:
            if warning not in self._since_last_board:
                self._since_last_board.append(warning)
                self._reaction.warnings.append(warning)

    def _warn(self, code: str, message: str) -> None:
        self._report(FairnessWarning(code, message))

    def _contribute(self, view: TableView) -> None:
        dealing, locked = view.dealing, self._set
        if dealing is None or dealing.slot is None:
            return
        if "commit" in view.legal.commands and not (self._offer and self._offer.set_id == dealing.set):
            if self._offer:
                self._keeper.drop_stake(self._offer)
            offer = self._offer = Stake(set_id=dealing.set, slot=dealing.slot, seed=self._fresh_seed())
            self._keeper.keep_stake(offer)
            self._reaction.commands.append(Commit(set=offer.set_id, hash=_commitment(offer)))
        if locked and locked.stake and not (locked.seed_sent or locked.started or locked.closed):
            locked.seed_sent = True
            self._reaction.commands.append(Seed(set=locked.stake.set_id, seed=locked.stake.seed))

    def _see_record(self, signed: SignedRecord, *, skipped: bool, live: bool) -> None:
        if not signature_holds(self._public_key, signed):
            self._warn("signature", "a record is not signed with the key that the server gave")
        try:
            record = parse_record(signed.text)
        except RecordError as error:
            self._warn("bad_record", f"the server sent a record that cannot be read: {error}")
            return
        locked = self._set
        if isinstance(record, Lock):
            self._see_lock(record, signed, skipped=skipped, live=live)
        elif locked and record.lock == locked.lock.hash and not locked.closed:
            self._records.append(signed)
            self._see_outcome(locked, record)
        elif not skipped:
            self._warn("chain", "the server sent a record for a set that is not the open one")

    def _see_lock(self, lock: Lock, signed: SignedRecord, *, skipped: bool, live: bool) -> None:
        follows = lock.prev == self._expected_prev
        dropped = self._require_closed()
        if self._expected_prev and not follows and not skipped:
            self._warn("chain", "the new lock does not follow the last one, so a set is being hidden")
        if dropped or not follows:
            self._records = []
        self._records.append(signed)
        self._expected_prev = lock.hash
        self._set = _LockedSet(lock, self._stake_in(lock, signed, live=live))

    def _require_closed(self) -> bool:
        dropped = self._set is not None and not self._set.closed
        if dropped:
            self._warn(
                "redeal", "the server dropped a locked set without a void or a reveal: a hidden redeal"
            )
        return dropped

    def _stake_in(self, lock: Lock, signed: SignedRecord, *, live: bool) -> Stake | None:
        """The seed that this lock binds, which may be sent once the lock is kept."""
        own = next((seat for seat in lock.seats if seat.player == self._player_id), None)
        stake = self._offer if self._offer and self._offer.set_id == lock.set_id else None
        if stake:
            self._offer = None
        elif own and not live:
            stake = self._keeper.stake(lock.set_id, str(own.slot))
        if stake is None:
            if own and own.commitment is None and live:
                self._warn(
                    "left_out", "you were not asked for a seed, so this deal is not proved fair to you"
                )
            return None
        if own is None or (str(own.slot), own.commitment) != (stake.slot, _commitment(stake)):
            self._warn("seed_dropped", "you committed to a seed, but the lock leaves it out")
            return None
        if stake.lock and stake.lock.text != signed.text:
            self._warn("redeal", "the server has replaced a lock that you kept")
            return None
        stake = stake.model_copy(update={"lock": signed})
        self._keeper.keep_stake(stake)
        return stake

    def _see_outcome(self, locked: _LockedSet, record: Start | Void | Result | Reveal) -> None:
        own_seed = (Slot.parse(locked.stake.slot), locked.stake.seed) if locked.stake else None
        match record:
            case Start():
                locked.started = True
                if own_seed and own_seed not in record.seeds:
                    self._warn("seed_dropped", "your seed was locked, but the deal was made without it")
            case Void():
                locked.closed = True
                contributors = sum(seat.commitment is not None for seat in locked.lock.seats)
                if own_seed and locked.seed_sent and own_seed not in record.seeds:
                    self._warn(
                        "seed_called_missing", "you sent your seed, but the server says that it never came"
                    )
                if not (verdict := verify([self._transcript()])).verified:
                    self._warn("not_verified", verdict.summary)
                elif record.reason != "mismatch" and len(record.seeds) == contributors:
                    self._warn(
                        "redeal", "the server had every seed, so it knew the deal, and it voided the set"
                    )
                self._release(locked)
            case Result():
                locked.result = record
            case Reveal():
                locked.closed = True
                self._judge(locked)
                self._records = []

    def _see_new_board(self, view: TableView, board: BoardView) -> None:
        sighting, locked = Sighting(board), self._set
        self._sighting = sighting
        if board.lock is None:
            self._require_closed()
        elif locked is None or not locked.started or locked.closed:
            self._warn("other_board", "the board on the table was not dealt from an open lock")
        else:
            self._report(*sighting.against_lock(locked.lock))
        self._see_board(view, rewound=False)

    def _see_board(self, view: TableView, *, rewound: bool) -> None:
        sighting, board = self._sighting, view.board
        if sighting is None or board is None:
            return
        ends_now = board.outcome is not None and sighting.view.outcome is None
        self._report(*sighting.see(board, view.seat, rewound=rewound))
        if ends_now and board.lock is None:
            self._conclude(CheckedBoard(board, _UNPROVEN, tuple(self._since_last_board)))

    def _judge(self, locked: _LockedSet) -> None:
        sighting = self._sighting if self._sighting and self._sighting.view.lock == locked.lock.hash else None
        transcript, receipt = self._transcript(), None
        if sighting and locked.result:
            self._report(*sighting.against_result(locked.result))
            if sighting.seat:
                slot = Slot(locked.result.table, sighting.seat)
                seed = locked.stake.seed if locked.stake and locked.stake.slot == str(slot) else None
                receipt = sighting.receipt(self._public_key, locked.lock, slot, seed)
        verdict = verify([transcript], receipt)
        if not verdict.verified:
            self._warn("not_verified", verdict.summary)
        if sighting:
            warnings = tuple(self._since_last_board)
            self._conclude(CheckedBoard(sighting.view, verdict, warnings, transcript, receipt))
        self._release(locked)

    def _conclude(self, board: CheckedBoard) -> None:
        self._keeper.keep_board(board)
        self._reaction.boards.append(board)
        self._since_last_board = []

    def _release(self, locked: _LockedSet) -> None:
        """Where something was amiss, the seed and the lock stay on disk as evidence."""
        if locked.stake and not self._since_last_board:
            self._keeper.drop_stake(locked.stake)

    def _transcript(self) -> Transcript:
        return Transcript(public_key=self._public_key, records=tuple(self._records))


def _commitment(stake: Stake) -> str:
    return seed_commitment(stake.set_id, Slot.parse(stake.slot), stake.seed)
