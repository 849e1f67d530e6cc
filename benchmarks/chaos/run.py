"""A whole run: start everything, play under the faults, crash once more, and gather the evidence."""

import asyncio
import statistics
import time
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from benchmarks.chaos.checks import is_true
from benchmarks.chaos.duplicates import Duplicate
from benchmarks.chaos.faults import Faults
from benchmarks.chaos.plan import plan_for
from benchmarks.chaos.record import Evidence
from benchmarks.chaos.rig import running_rig
from benchmarks.chaos.tables import Table
from overcall_protocol.dealing import Transcript
from tests.support.web import http_client

_TABLES_TO_AN_EVENT = 6


@dataclass
class Outcome:
    """`faults` are those that happened, by kind."""

    evidence: Evidence
    faults: dict[str, int]
    figures: dict[str, float]


class Evening:
    """Opens tables and events until the boards are played and every fault has happened."""

    def __init__(self, rig, plan, boards, seed, seconds, patient):
        self.tables, self._in_play = [], set()
        self.faults = Faults(plan, rig, self._in_play, lambda: sum(table.played for table in self.tables))
        self._rig, self._boards, self._seed, self._patient = rig, boards, seed, patient
        self._chance = Random(f"tables {seed}")
        self._ends_at = time.monotonic() + seconds
        self.cut_short = False

    def _out_of_time(self):
        """Every table asks this often, so the processes are looked at too. Raises RigError."""
        self._rig.check()
        return time.monotonic() > self._ends_at

    async def play(self, at_once):
        async with asyncio.TaskGroup() as group:
            for _ in range(at_once):
                group.create_task(self._keep_a_table_going())
            group.create_task(self.faults.inflict(lambda: self.cut_short))

    async def _keep_a_table_going(self):
        while not self.cut_short:
            left = self._boards - sum(table.record.boards for table in self.tables)
            # Two tables are enough for the faults that are still to come.
            if left <= 0 and (self.faults.done or len(self._in_play) >= 2):
                return
            boards = max(1, min(self._chance.randint(1, 12), left // 4))
            number, setting = len(self.tables) + 1, (self._seed, self._rig, self.faults)
            if number % _TABLES_TO_AN_EVENT == 2:
                table = Duplicate(f"Event {number}", *setting, patient=self._patient)
            else:
                table = Table(f"Table {number}", boards, *setting, patient=self._patient)
            self.tables.append(table)
            self._in_play.add(table)
            await table.run(self._out_of_time)
            self._in_play.remove(table)
            self.cut_short |= table.record.stuck is not None


async def chaos_run(
    folder,
    *,
    boards,
    seed,
    tables,
    seconds,
    servers=1,
    density=1,
    only=None,
    sqlite=False,
    quick=True,
    patient=False,
):
    """Raises RigError. A table that is still playing after `seconds` counts as stuck."""
    async with running_rig(folder, servers=servers, sqlite=sqlite, quick=quick, patient=patient) as rig:
        plan = plan_for(boards, seed, servers=servers, sqlite=sqlite, density=density, only=only)
        evening = Evening(rig, plan, boards, seed, seconds, patient)
        await evening.play(tables)
        await rig.crash_and_recover()
        records = [each.record for each in evening.tables if isinstance(each, Table)]
        duplicates = [each.record for each in evening.tables if isinstance(each, Duplicate)]
        for duplicate in duplicates:
            duplicate.served = {} if duplicate.stuck else await served_of(rig.urls[0], duplicate.id)
        # Bots may be finishing a stuck table's board, so the journal comes last, and has all that is served.
        transcripts = await transcripts_from(rig.urls[0], [record.id for record in records if record.id])
        events, event_facts, writes = await rig.journal(), await rig.events_journal(), await rig.writes()
        logs = {service.name: service.log for service in rig.services}
    evidence = Evidence(records, events, transcripts, logs, duplicates, event_facts, writes)
    evidence.resumptions, evidence.patient = evening.faults.resumptions, patient
    return Outcome(evidence, dict(sorted(evening.faults.counts.items())), _figures(evidence, evening, rig))


async def transcripts_from(url, table_ids):
    found = {}
    async with http_client(f"{url}/api") as http:
        for table_id in table_ids:
            listed = await http.get(f"/tables/{table_id}/boards")
            boards = listed.json() if listed.is_success else []
            replies = [await http.get(f"/boards/{board['id']}/transcript") for board in boards]
            found[table_id] = [Transcript(**reply.json()) for reply in replies if reply.is_success]
    return found


async def served_of(url, event_id):
    async with http_client(f"{url}/api/events") as http:
        paths = {part: f"/{event_id}/{part}".rstrip("/") for part in ("", "log", "transcript")}
        return {part: (await http.get(path)).raise_for_status().json() for part, path in paths.items()}


def _figures(evidence, evening, rig):
    kinds = Counter(event.kind for events in evidence.events.values() for event in events)
    players = [player for each in (*evidence.tables, *evidence.duplicates) for player in each.players]
    replies = Counter(sent.reply for player in players for sent in player.sent if sent.effect and sent.reply)
    return {
        "boards": kinds["ended"],
        "tables": len(evidence.tables),
        "duplicate events": len(evidence.duplicates),
        **_directing(evidence),
        "disputed claims": kinds["disputed"],
        "clients": len(players),
        "events": kinds.total(),
        "acknowledged actions": replies["ok"],
        "refused actions": replies.total() - replies["ok"],
        "receipts": sum(len(player.receipts) for player in players),
        "snapshots after joining": sum(update.snapshot for player in players for update in player.heard[1:]),
        "pauses that clients were told of": sum(player.pauses for player in players),
        "voided sets": kinds["voided"],
        "waits for a failed bot": kinds["bot_failed"],
        "stand-ins": kinds["stand_in"],
        "true warnings to absent clients": sum(is_true(each) for player in players for each in player.alarms),
        "requests to local quick engines": sum(server.requests for server in rig.servers),
        "requests to workers' quick engines": sum(worker.requests for worker in rig.workers),
        "refused starts": rig.refused_starts,
        "longest stall outside an outage, s": round(max(table.longest_stall for table in evening.tables), 1),
        **(_several_servers(evidence) if rig.is_shared else {}),
    }


def _directing(evidence):
    """As they are stored."""
    stored = [fact for facts in evidence.event_facts.values() for fact in facts]
    facts = Counter(fact.kind for fact in stored)
    orders = Counter(
        body["order"]["action"]
        for events in evidence.events.values()
        for _, kind, body in events
        if kind == "ordered" and body["done"]
    )
    return {
        "swiss rounds drawn": facts["drawn"],
        "late pairs": facts["late_admitted"],
        "calls for the director": sum(
            each.kind == "calling" and bool(each.body["caller"]) for each in stored
        ),
        "take-backs": orders["take_back"],
        "cancelled boards": orders["cancel"],
        "rulings reversed at a table": orders["put_back"],
        "rulings on claims": orders["rule_claim"],
    }


def _several_servers(evidence):
    moves = sum(a.game == b.game and a.writer != b.writer for a, b in pairwise(evidence.writes))
    figures = {"changes of a table's or event's server": moves}
    for fault, name in (("server", "kill"), ("drain", "drain")):
        seconds = [
            each.seconds for each in evidence.resumptions if each.fault == fault and not each.overlapped
        ]
        figures[f"games timed after a {name}"] = len(seconds)
        if seconds:
            figures[f"median to resume after a {name}, s"] = round(statistics.median(seconds), 1)
            figures[f"longest to resume after a {name}, s"] = round(max(seconds), 1)
    others = [each.seconds for each in evidence.resumptions if each.overlapped]
    figures["games timed across another outage"] = len(others)
    return figures | {"longest of those, less the outage, s": round(max(others, default=0), 1)}
