"""The client's side of fair dealing at one table (docs/fair-dealing.md). It takes nothing on trust."""

from collections.abc import Callable
from dataclasses import dataclass, field

from overcall_protocol.client.findings import CheckedBoard, FairnessWarning
from overcall_protocol.client.keeping import Bookmark, Keeper, Stake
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
    """One player at one table. It goes on from the bookmark that an earlier run left with the keeper."""

    def __init__(
        self, public_key: str, player_id: str, table_id: str, keeper: Keeper, fresh_seed: Callable[[], str]
    ) -> None:
        self._public_key = public_key
        self._player_id = player_id
        self._table_id = table_id
        self._keeper = keeper
        self._fresh_seed = fresh_seed
        self._since_last_board: list[FairnessWarning] = []
        self._reaction = Reaction()
        kept = self._kept = keeper.bookmark(player_id, table_id)
        self.last_record_seq = kept.seq
        self._expected_prev = kept.expected_prev
        self._records = list(kept.records)
        self._set = _reopened(kept)
        self._offer = None if self._set and self._set.stake else kept.stake
        self._sighting = Sighting(kept.board, kept.seat) if kept.board else None

    def see(self, update: Update, *, catching_up: bool) -> Reaction:
        """`catching_up` marks the first update after a join, which is the only one that may skip events."""
        self._reaction = Reaction()
        view, skipped = update.view, catching_up and update.snapshot
        known = (
            self._sighting is not None and view.board is not None and view.board.id == self._sighting.view.id
        )
        if known:
            self._see_board(view, rewound=skipped or any(event.type == "undone" for event in update.events))
        if update.seq < self.last_record_seq:
            self._warn("chain", "the table has gone back to before records that the server had signed")
            self.last_record_seq = 0
        for event in update.events:
            if event.record and event.seq > self.last_record_seq:
                self.last_record_seq = event.seq
                self._see_record(event.record, skipped=skipped, live=not catching_up)
        if skipped and (self._set is None or self._set.closed):
            self._expected_prev = self._prev_after_snapshot(view)
        if view.board and not known and not view.board.outcome:
            self._see_new_board(view, view.board)
        if view.board and view.board.outcome and self._set and self._require_closed():
            # The result and the reveal come with the end of a board, so they are not coming.
            self._judge(self._set)
        self._contribute(view)
        self._keep_bookmark()
        return self._reaction

    def _keep_bookmark(self) -> None:
        """This comes before the reaction's commands are sent, so no seed leaves before its lock is kept."""
        locked = self._set if self._set and not self._set.closed else None
        stake = self._offer or (locked.stake if locked else None)
        sighting = self._sighting_of(locked) if locked else None
        seat, kept = sighting.seat if sighting else None, self._kept
        if (self.last_record_seq, stake, seat) != (kept.seq, kept.stake, kept.seat):
            self._kept = Bookmark(
                seq=self.last_record_seq,
                expected_prev=self._expected_prev,
                records=tuple(self._records),
                stake=stake,
                board=sighting.view if sighting else None,
                seat=seat,
            )
            self._keeper.keep_bookmark(self._player_id, self._table_id, self._kept)

    def _sighting_of(self, locked: _LockedSet) -> Sighting | None:
        return self._sighting if self._sighting and self._sighting.view.lock == locked.lock.hash else None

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
            offer = self._offer = Stake(set_id=dealing.set, slot=dealing.slot, seed=self._fresh_seed())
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
        self._set = _LockedSet(lock, self._stake_in(lock, live=live))

    def _require_closed(self) -> bool:
        locked = self._set
        if locked is None or locked.closed:
            return False
        self._warn("redeal", "the server dropped a locked set without a void or a reveal: a hidden redeal")
        self._keeper.keep_dropped(locked.lock.hash, self._transcript())
        return True

    def _stake_in(self, lock: Lock, *, live: bool) -> Stake | None:
        """The seed that this lock binds. An offer is used up by the first lock that names its set."""
        own = next((seat for seat in lock.seats if seat.player == self._player_id), None)
        stake = self._offer if self._offer and self._offer.set_id == lock.set_id else None
        if stake:
            self._offer = None
            if own and (str(own.slot), own.commitment) == (stake.slot, _commitment(stake)):
                return stake
        if own and own.commitment and (live or stake):
            self._warn(
                "other_seed",
                "the lock has a commitment in your name that this client did not make; "
                "that is harmless only if you are also connected from elsewhere",
            )
        elif stake:
            self._warn("seed_dropped", "you committed to a seed, but the lock leaves it out")
        elif own and live:
            self._warn("left_out", "you were not asked for a seed, so this deal is not proved fair to you")
        return None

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
            case Result():
                locked.result = record
            case Reveal():
                self._judge(locked)

    def _see_new_board(self, view: TableView, board: BoardView) -> None:
        sighting, locked = Sighting(board, None), self._set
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
        sighting = self._sighting_of(locked)
        transcript, receipt = self._transcript(), None
        locked.closed, self._records = True, []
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

    def _conclude(self, board: CheckedBoard) -> None:
        self._keeper.keep_board(self._player_id, board)
        self._reaction.boards.append(board)
        self._since_last_board = []

    def _transcript(self) -> Transcript:
        return Transcript(public_key=self._public_key, records=tuple(self._records))


def _commitment(stake: Stake) -> str:
    return seed_commitment(stake.set_id, Slot.parse(stake.slot), stake.seed)


def _reopened(bookmark: Bookmark) -> _LockedSet | None:
    locked = None
    for signed in bookmark.records:
        record = parse_record(signed.text)
        if isinstance(record, Lock):
            stake = bookmark.stake if bookmark.stake and bookmark.stake.set_id == record.set_id else None
            locked = _LockedSet(record, stake)
        elif locked:
            locked.started |= isinstance(record, Start)
            locked.closed |= isinstance(record, Void)
    return locked
