"""Each check of the chaos run can fail: on a real table's record that is doctored, and on a broken server."""

import asyncio
import copy
import time
from collections import Counter
from types import SimpleNamespace

import pytest

from benchmarks.chaos import players
from benchmarks.chaos.checks import CHECKS, _notices, findings
from benchmarks.chaos.plan import CUTS, FAULTS_OF_SEVERAL, KILLS, Cut, plan_for
from benchmarks.chaos.record import Alarm, Event, Evidence, Resumption, Sent
from benchmarks.chaos.rig import journal_in
from benchmarks.chaos.run import transcripts_from
from benchmarks.chaos.tables import Table
from benchmarks.chaos.writers import Written
from overcall_server.tables.running import runner
from overcall_server.tables.running.recent_commands import RecentCommands
from tests.support.servers import running_server

# This one seats three people and a bot.
SEED = 19


class Cuts:
    """Makes one kind of cut at commands of some types."""

    def __init__(self, kind=None, aims=()):
        self.counts, self._kind, self._aims = Counter(), kind, aims

    def take_cut(self, aim):
        # Every other one, or no copy that is resent would ever get through.
        self.counts[aim] += 1
        return Cut(0, self._kind, aim, 0, 0) if aim in self._aims and self.counts[aim] % 2 else None


async def evidence_from(folder, cuts, *, boards=1, clock=time.monotonic):
    async with running_server(folder) as url:
        rig = SimpleNamespace(urls=[url], clock=clock, was_partitioned=lambda since: False)
        table = Table("Table", boards, SEED, rig, cuts, patient=True)
        await table.run(lambda: False)
        transcripts = await transcripts_from(url, [table.record.id])
    return Evidence([table.record], journal_in(folder / "club.db"), transcripts, {"server": ""})


@pytest.fixture(scope="module")
def honest(tmp_path_factory):
    return asyncio.run(evidence_from(tmp_path_factory.mktemp("honest"), Cuts(), boards=3))


class Doctor:
    """Ways to spoil a copy of the evidence."""

    def __init__(self, evidence):
        self.evidence = copy.deepcopy(evidence)
        [self.table] = self.evidence.tables
        self.events = self.evidence.events[self.table.id]
        self.transcripts = self.evidence.transcripts[self.table.id]
        self.player = self.table.players[0]

    def first(self, kind, **fields):
        return next(e for e in self.events if e.kind == kind and fields.items() <= e.body.items())

    def store_again(self, event):
        self.events.append(Event(len(self.events) + 1, event.kind, event.body))

    def sent(self, kind):
        everything = (sent for player in self.table.players for sent in player.sent)
        return next(
            sent for sent in everything if sent.reply == "ok" and sent.effect and sent.effect[0] == kind
        )

    def retell(self, change):
        """Change the events of an update that brought a card."""
        played = self.first("played").seq
        [place] = [n for n, update in enumerate(self.player.heard) if played in update.events]
        self.player.heard[place] = self.player.heard[place]._replace(events=change(played))

    def warn(self, code, absent):
        self.player.alarms.append(Alarm(code, "a warning", 9, absent))

    def swap_hands(self):
        ours, theirs = self.player.receipts, self.table.players[1].receipts
        ours[0] = ours[0].model_copy(update={"hand": theirs[0].hand})

    def hide_a_reveal(self):
        self.transcripts[0] = self.transcripts[0].model_copy(
            update={"records": self.transcripts[0].records[:-1]}
        )

    def show_another_position(self):
        self.table.positions.add(max(self.table.positions)._replace(cards="SA"))


TRACEBACK = (
    'ERROR a command failed\nTraceback (most recent call last):\n  File "a.py"\nKeyError: 1\nINFO on\n'
)
DOCTORINGS = {
    "a remark is missing": ("lost", "is not stored", lambda d: d.events.remove(d.first("chat"))),
    "a call went to a bot": (
        "lost",
        "is not stored",
        lambda d: d.first("called", by_bot=False).body.update(by_bot=True),
    ),
    "a card came after its ok": ("lost", "is not stored", lambda d: setattr(d.sent("played"), "until", 1)),
    "the table is gone": ("lost", "'opened'", lambda d: d.evidence.events.clear()),
    "an event was never told": ("lost", "never told", lambda d: d.retell(lambda seq: ())),
    "the last event is missing": ("undone", "was told", lambda d: d.events.__delitem__(slice(-20, None))),
    "there is a gap": ("undone", "numbered", lambda d: d.events.remove(d.first("committed"))),
    "a bot's call changed": (
        "undone",
        "was told",
        lambda d: d.first("called", by_bot=True).body.update(call="7NT"),
    ),
    "a lock was replaced": ("undone", "was told", lambda d: d.first("locked").body["record"].update(text="")),
    "a view was never so": ("undone", "was shown", Doctor.show_another_position),
    "a client saw it go back": ("undone", "went back", lambda d: d.player.heard.append(d.player.heard[0])),
    "a remark is doubled": ("twice", "more often", lambda d: d.store_again(d.first("chat"))),
    "a call is doubled": ("twice", "more often", lambda d: d.store_again(d.first("called", by_bot=False))),
    "a refused remark acted": (
        "twice",
        "none was taken",
        lambda d: setattr(d.sent("chat"), "reply", "stale"),
    ),
    "a second table opened": ("twice", "also opened", lambda d: d.evidence.events.update(other=d.events[:1])),
    "an event was told twice": ("twice", "again", lambda d: d.retell(lambda seq: (seq - 1, seq))),
    "the table stuck": ("stuck", "its state", lambda d: setattr(d.table, "stuck", "its state")),
    "a board was not played": ("unverified", "of 4 boards", lambda d: setattr(d.table, "boards", 4)),
    "a transcript is missing": ("unverified", "2 have a transcript", lambda d: d.transcripts.pop()),
    "a reveal is missing": ("unverified", "no_reveal", Doctor.hide_a_reveal),
    "a receipt disagrees": ("unverified", "receipt_hand", Doctor.swap_hands),
    "a receipt is missing": ("unverified", "no receipt", lambda d: d.player.receipts.pop()),
    "a present client lost its seed": ("alarm", "seed_dropped", lambda d: d.warn("seed_dropped", False)),
    "an absent client saw a redeal": ("alarm", "redeal", lambda d: d.warn("redeal", True)),
    "the server failed a command": (
        "error",
        "server_fault",
        lambda d: d.player.sent.append(Sent(None, 9, 9, "server_fault")),
    ),
    "a second event opened": ("twice", "nobody was told", lambda d: d.evidence.event_facts.update(other=[])),
    "an old owner wrote": (
        "fence",
        "by old",
        lambda d: d.evidence.writes.append(Written("t", 9, "old", "new")),
    ),
    "play was slow": (
        "slow",
        "10.1 s",
        lambda d: d.evidence.resumptions.append(Resumption("server", "t", 10.1)),
    ),
    "a log has a traceback": ("error", "KeyError: 1", lambda d: d.evidence.logs.update(worker=TRACEBACK)),
}


def test_an_honest_record_passes(honest):
    doctor = Doctor(honest)
    doctor.warn("seed_dropped", absent=True)

    assert findings(honest) == findings(doctor.evidence) == []


@pytest.mark.parametrize(("check", "words", "spoil"), DOCTORINGS.values(), ids=DOCTORINGS)
def test_a_doctored_record_fails(honest, check, words, spoil):
    doctor = Doctor(honest)
    spoil(doctor)

    assert words in "\n".join(found.what for found in findings(doctor.evidence) if found.check == check)


def test_every_check_is_shown_to_fail():
    assert {check for check, _, _ in DOCTORINGS.values()} == set(CHECKS)


@pytest.mark.parametrize("cut", ["answer lost", "command late"])
@pytest.mark.parametrize(("forgetful", "failed"), [(False, set()), (True, {"twice"})])
async def test_a_cut_catches_a_server_that_forgets_commands(tmp_path, monkeypatch, cut, forgetful, failed):
    if forgetful:
        monkeypatch.setattr(RecentCommands, "add", lambda *_: None)
    cuts = Cuts(cut, aims=("chat",))

    evidence = await evidence_from(tmp_path, cuts)

    assert cuts.counts["chat"] > 3
    assert {found.check for found in findings(evidence)} == failed


async def test_a_table_whose_bots_never_move_is_named_with_its_state(tmp_path, monkeypatch):
    asked_at = []

    async def never(*_):
        asked_at.append(time.monotonic())
        await asyncio.Event().wait()

    def hurried():
        return time.monotonic() + (100 * (time.monotonic() - asked_at[0]) if asked_at else 0)

    monkeypatch.setattr(runner, "bot_turn", never)

    evidence = await evidence_from(tmp_path, Cuts(), clock=hurried)

    [found] = findings(evidence)
    assert (found.check, found.where) == ("stuck", f"Table ({evidence.tables[0].id})")
    assert "it had not moved for" in found.what
    assert '"phase":"auction"' in found.what


@pytest.mark.parametrize(("objection", "found"), [("partner_objects", []), (None, ["undone"])])
def test_only_a_stored_objection_bears_out_the_text_of_an_answer(objection, found):
    told = {"seq": 1, "type": "answered", "seat": "N", "reason": "refused", "text": "why"}
    stored = Event(1, "answered", {"seat": "N", "accept": False, "objection": objection})

    assert [check for check, _ in _notices(SimpleNamespace(notices={tuple(told.items())}), [stored])] == found


def test_a_player_who_was_cut_off_counts_as_absent_until_a_set_is_announced_in_good_time(monkeypatch):
    now, thawed_at = 0, 8
    monkeypatch.setattr(players, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setattr(players, "position_of", lambda _: None)
    monkeypatch.setattr(players, "pairs_of", lambda _: ())
    rig = SimpleNamespace(was_partitioned=lambda since: since < thawed_at)
    table = SimpleNamespace(rig=rig, record=SimpleNamespace(notices=set()), see=lambda _: None)
    player = players.Player("N", "N", table, None)
    player._cable = SimpleNamespace(plugged=True)
    news = [SimpleNamespace(seq=1, type="announced")]

    # Two that were held up, the first on a new connection, one in good time, and one after a plain silence.
    for now, is_first in [(8, False), (8.1, False), (10, True), (12, False), (20, True)]:  # noqa: B007
        player._note_news(is_first=is_first)
        player._see(SimpleNamespace(seq=1, snapshot=False, events=news, view=SimpleNamespace(seat=None)))
        player._warn(SimpleNamespace(code="seed_dropped", message=""))

    assert [alarm.absent for alarm in player.record.alarms] == [True, True, True, False, False]


def test_a_plan_follows_from_its_seed_and_has_every_kind_of_fault():
    plan = plan_for(1, seed=5)

    assert plan == plan_for(1, seed=5) != plan_for(1, seed=6)
    assert {kill.kind for burst in plan.bursts for kill in burst.kills} == set(KILLS)
    assert {cut.kind for cut in plan.cuts} == set(CUTS)
    shared = plan_for(1, seed=5, servers=3)
    assert {kill.kind for burst in shared.bursts for kill in burst.kills} == {*KILLS, *FAULTS_OF_SEVERAL}
