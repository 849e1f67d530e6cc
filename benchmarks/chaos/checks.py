"""Holding what the server kept against the clients' record. None of this uses the server's code."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from benchmarks.chaos.record import Position
from overcall_protocol.dealing import Transcript, sha256_hex, verify

CHECKS = {
    "lost": "No acknowledged action is lost",
    "undone": "Nothing that was shown is undone",
    "twice": "No action acts twice",
    "stuck": "No table or event sticks",
    "unverified": "Every board verifies",
    "alarm": "No false fairness alarm",
    "error": "No process fails by itself",
    "fence": "Only a game's owner writes to it",
    "slow": "Play resumes within 10 s of a kill",
}
CHECKS_OF_SEVERAL = ("fence", "slow")
_RESUMING_SECONDS, _PATIENT_RESUMING_SECONDS = 10, 60
# Bots make these too, and `leave` is meant to act again when it is resent.
_NOT_COUNTED = ("played", "answered", "left")
_NOT_FOR_ALL = ("alerted", "committed", "seeded")
_TRUE_OF_THE_ABSENT = ("left_out", "seed_dropped", "seed_called_missing")
_ORDERS = {
    "take_back": "undone",
    "put_back": "undone",
    "rule_claim": "claim_ruled",
    "cancel": "board_cancelled",
}
_NEVER_DESERVED = ("server_fault", "storage_unavailable")


class Finding(NamedTuple):
    check: str
    where: str
    what: str

    def __str__(self):
        return f"[{self.check}] {self.where}: {self.what}"


def findings(evidence):
    """All that is wrong. The run has passed if there is nothing."""
    found = list(_errors(evidence.logs))
    for table in evidence.tables:
        events = evidence.events.get(table.id, [])
        wrong = [
            *([("stuck", table.stuck)] if table.stuck else []),
            *_actions(table, events),
            *_notices(table, events),
            *_positions(table, events),
            *_boards(table, events, evidence.transcripts.get(table.id, [])),
        ]
        for player in table.players:
            wrong += [*_order(player, events), *_alarms(player)]
        found += [Finding(check, f"{table.title} ({table.id})", what) for check, what in wrong]
    for duplicate in evidence.duplicates:
        wrong = _duplicate(duplicate, evidence.events)
        found += [Finding(check, f"{duplicate.title} ({duplicate.id})", what) for check, what in wrong]
    return [*found, *_unasked_tables(evidence), *_several_servers(evidence)]


def _several_servers(evidence):
    for game, seq, writer, owner in evidence.writes:
        if writer != owner:
            yield Finding("fence", game, f"its fact {seq} was stored by {writer}, when its owner was {owner}")
    for fault, title, seconds, _ in evidence.resumptions:
        if seconds > (_PATIENT_RESUMING_SECONDS if evidence.patient else _RESUMING_SECONDS):
            yield Finding("slow", title, f"it took {seconds:.1f} s to go on after the fault {fault!r}")


def effect_of(event):
    """The name by which a `Sent` knows this event, or None if no player's command causes it."""
    body = event.body
    match event.kind:
        case "opened" | "configured":
            return event.kind, body["options"]["title"]
        case "chat":
            return event.kind, body["player"]["id"], body["text"]
        case "alerted":
            return event.kind, body["seat"], body["words"]["explanation"]
        case "called" if not body["by_bot"]:
            return event.kind, body["seat"], body["call"]
        case "played":
            return event.kind, body["card"]
        case "claimed":
            return event.kind, body["seat"], body["tricks"]
        case "undo_asked" | "answered" | "sat":
            return event.kind, body["seat"]
        case "ready" | "left":
            return event.kind, body["player"]["id"]
    return None


def _actions(table, events):
    """Pair each acknowledged command with one event. No command and no event may be left over."""
    unpaired, acknowledged = defaultdict(list), set()
    for event in events:
        if effect := effect_of(event):
            unpaired[effect].append(event.seq)
    for player in table.players:
        for sent in player.sent:
            if sent.reply in _NEVER_DESERVED:
                yield "error", f"{player.name}'s {sent.effect} was refused with {sent.reply}"
            if sent.effect is None or sent.reply not in ("ok", None):
                continue
            acknowledged.add(sent.effect)
            seq = next((seq for seq in unpaired[sent.effect] if sent.after < seq <= sent.until), None)
            if seq:
                unpaired[sent.effect].remove(seq)
            elif sent.reply:
                yield "lost", f"{player.name}'s {sent.effect}, sent after event {sent.after}, is not stored"
    for effect, seqs in unpaired.items():
        if seqs and effect[0] not in _NOT_COUNTED:
            cause = (
                "more often than it was acknowledged" if effect in acknowledged else "though none was taken"
            )
            yield "twice", f"{effect} is stored {cause}: events {seqs}"


def _unasked_tables(evidence):
    known = {table.id for table in evidence.tables}
    unanswered = {table.title for table in evidence.tables if table.id is None}
    for table_id, events in evidence.events.items():
        if events[0].kind == "assigned":
            if events[0].body["event"] not in {duplicate.id for duplicate in evidence.duplicates}:
                yield Finding("twice", table_id, "it is in an event that nobody was told of")
        elif table_id not in known and (title := effect_of(events[0])[1]) not in unanswered:
            yield Finding("twice", title, f"its create_table also opened the table {table_id}")
    known = {duplicate.id for duplicate in evidence.duplicates}
    for event_id in () if None in known else evidence.event_facts.keys() - known:
        yield Finding("twice", event_id, "it is an event that nobody was told of")


def _duplicate(duplicate, events):
    for table in duplicate.tables.values():
        yield from _notices(table, events.get(table.id, []))
        for player in table.players:
            yield from _order(player, events.get(table.id, []))
    for player in duplicate.players:
        yield from _alarms(player)
    if duplicate.stuck:
        yield "stuck", duplicate.stuck
    else:
        yield from _directing(duplicate)
        yield from _results(duplicate, events)


def _directing(duplicate):
    """The log has a line for each of the organiser's commands."""
    log, sent = [(line["type"], line["text"]) for line in duplicate.served["log"]], duplicate.players[0].sent
    for line in duplicate.log.difference(log):
        yield "undone", f"the organiser was shown {line}, which the log now lacks"
    for player in duplicate.players:
        for each in (each for each in player.sent if each.reply in _NEVER_DESERVED):
            yield "error", f"{player.name}'s {each.effect} was refused with {each.reply}"
    acknowledged = Counter(each.effect for each in sent if each.effect and each.reply == "ok")
    for (kind, words), times in acknowledged.items():
        stored = sum(line[0] == kind and bool(re.search(rf"{words}( \(.*\))?$", line[1])) for line in log)
        if stored != times:
            check = "lost" if stored < times else "twice"
            yield check, f"{kind} {words} was acknowledged {times} times, and is in the log {stored} times"


def _results(duplicate, events):
    tables = [each for each in events.values() if each[0].body.get("event") == duplicate.id]
    for each in tables:
        orders = Counter(body["order"]["number"] for _, kind, body in each if kind == "ordered")
        if again := [number for number, times in orders.items() if times > 1]:
            yield "twice", f"a table carried out the director's orders {again} again"
    played = sum(len(_boards_ended(each)) for each in tables)
    if played != duplicate.boards:
        yield (
            "lost" if played < duplicate.boards else "twice",
            f"{played} of {duplicate.boards} boards were played",
        )
    if duplicate.served[""]["standings"] != duplicate.standings:
        yield "undone", "the final standings are no longer those that the organiser was shown"
    transcript = Transcript(**duplicate.served["transcript"])
    if any(re.search("\nend abandoned (?!cancelled)", record.text) for record in transcript.records):
        yield "lost", "a result is published as abandoned"
    receipts = [receipt for player in duplicate.players for receipt in player.receipts]
    if not (verdict := verify([transcript], receipts)).verified:
        yield "unverified", verdict.summary


def _boards_ended(events):
    """Those played out or cancelled. One that a director has taken back ends again, and counts once."""
    board, ended = None, set()
    for _, kind, body in events:
        if kind == "dealt":
            board = body["board_id"]
        elif kind == "ended" and body["abandoned"] in (None, "cancelled"):
            ended.add(board)
    return ended


def _notices(table, events):
    stored = {event.seq: event for event in events}
    if list(stored) != list(range(1, len(events) + 1)):
        yield "undone", "the stored events are not numbered one after another"
    for notice in sorted(table.notices):
        told = dict(notice)
        event = stored.get(told["seq"])
        # A reason is the server's word for other fields, and so is the text of a bot's objection.
        told.pop("reason", None)
        if event and event.body.get("objection"):
            told.pop("text", None)
        if event is None or not told.items() <= _facts(event).items():
            yield "undone", f"a client was told {told}, and the server now has {event}"


def _facts(event):
    facts = event.body | {"seq": event.seq, "type": event.kind}
    if event.kind == "ordered" and facts["done"] and (action := facts["order"]["action"]) in _ORDERS:
        plays_on = action == "rule_claim" and facts["order"]["tricks"] is None
        facts |= facts["order"] | {"type": "played_on" if plays_on else _ORDERS[action]}
    if "player" in facts:
        facts["player"] = facts["player"]["id"]
    if "record" in facts:
        facts |= {"type": "record", "record": facts["record"]["text"]}
    return {name: value for name, value in facts.items() if not isinstance(value, dict | list)}


def _positions(table, events):
    replayed = {position.seq: position for position in _replay(events)}
    for shown in sorted(table.positions, key=lambda position: position.seq):
        if shown != replayed.get(shown.seq):
            yield "undone", f"a client was shown {shown}, and the events give {replayed.get(shown.seq)}"


def _replay(events):
    boards, locked, lock, calls, cards = 0, None, None, [], []
    for seq, kind, body in events:
        match kind:
            case "announced":
                lock, calls, cards = None, [], []
            case "locked":
                locked = sha256_hex(body["record"]["text"])
            case "started":
                lock = locked
            case "called":
                calls.append(body["call"])
            case "played":
                cards.append(body["card"])
            case "undone":
                del calls[body["calls_kept"] :], cards[body["cards_kept"] :]
            case "ended":
                boards += 1
        yield Position(seq, boards, lock, " ".join(calls), " ".join(cards))


def _order(player, events):
    """Each client hears every event once, across all its connections, unless it is sent a snapshot."""
    for_all = {seq for seq, kind, body in events if kind not in _NOT_FOR_ALL and not body.get("aside")}
    for before, update in zip(player.heard, player.heard[1:], strict=False):
        if update.seq < before.seq:
            yield "undone", f"{player.name}'s table went back from event {before.seq} to {update.seq}"
        if update.snapshot:
            continue
        if again := [seq for seq in update.events if seq <= before.seq]:
            yield "twice", f"{player.name} was told of events {again} again"
        if missed := for_all.intersection(range(before.seq + 1, update.seq + 1)).difference(update.events):
            yield "lost", f"{player.name} was never told of events {sorted(missed)}"


def _boards(table, events, transcripts):
    ended = sum(event.kind == "ended" for event in events)
    if len(transcripts) != ended or (ended != table.boards and not table.stuck):
        yield (
            "unverified",
            f"of {table.boards} boards, {ended} ended and {len(transcripts)} have a transcript",
        )
    receipts = [receipt for player in table.players for receipt in player.receipts]
    if (transcripts or receipts) and not (verdict := verify(transcripts, receipts)).verified:
        yield "unverified", verdict.summary
    for player in [] if table.stuck else table.players:
        if without := player.held - {sha256_hex(receipt.lock) for receipt in player.receipts}:
            yield "unverified", f"{player.name} has no receipt for {len(without)} of their boards"


def is_true(alarm):
    """Whether the warning tells a client, rightly, that its seed was not waited for."""
    return alarm.absent and alarm.code in _TRUE_OF_THE_ABSENT


def _alarms(player):
    for alarm in player.alarms:
        if not is_true(alarm):
            yield "alarm", f"{player.name} warned of {alarm.code} after event {alarm.seq}: {alarm.message}"


def _errors(logs):
    for name, log in logs.items():
        for traceback in re.finditer(r"(.*\n)?.*Traceback \(most recent call last\).*(\n .*)*(\n.*)?", log):
            yield Finding("error", name, traceback[0])
