"""A move's time runs from when it is due, and effort gives way as the queue grows."""

import asyncio
import time
from itertools import pairwise

import pytest

from overcall_protocol.wire.engine import DecideRequest, Decision
from overcall_server.engines.advisor import Advisor
from overcall_server.engines.effort import Move, effort_for
from overcall_server.engines.pool import EnginePool
from overcall_server.engines.shares import Lane, Share
from tests.engine.echo import ECHO_ENGINE, ask_move


def test_effort_falls_smoothly_from_all_to_none_as_the_queue_grows():
    efforts = [effort_for(3, waiting, 2) for waiting in range(300)]

    assert (efforts[:10], efforts[-1]) == ([1] * 10, 0)
    assert all(0 <= more - less <= 0.04 for more, less in pairwise(efforts))


@pytest.mark.parametrize("slots", [1, 2, 64])
def test_five_people_give_up_nothing_and_an_overdue_move_everything(slots):
    assert effort_for(2.5, 4, slots) == 1
    assert effort_for(0, 0, slots) == effort_for(-10, 0, slots) == 0


@pytest.fixture
async def advisor():
    pool = EnginePool(ECHO_ENGINE, 1)
    await pool.require_started()
    yield Advisor(pool, pool, 60, system_text=None)
    await pool.close()


def stopped_clock(monkeypatch):
    monkeypatch.setattr("overcall_server.engines.effort.time", type("Clock", (), {"monotonic": lambda: 100}))


@pytest.mark.parametrize(
    ("lane", "level", "waited", "deadline_ms", "effort", "counted"),
    [
        (Lane.PLAY, "strong", 0, 3000, 1, "full"),
        (Lane.PLAY, "strong", 2, 1000, 1, "full"),
        (Lane.PLAY, "strong", 2.88, 500, 0.49, "reduced"),
        (Lane.AWAITED, "strong", 5, 500, 0, "least"),
        (Lane.BOTS, "strong", 5, 3000, 1, "full"),
        (Lane.PLAY, "fast", 5, 500, 1, "full"),
    ],
)
async def test_the_wait_comes_off_the_deadline(
    advisor, monkeypatch, lane, level, waited, deadline_ms, effort, counted
):
    stopped_clock(monkeypatch)

    sent = await ask_move(advisor, Move(lambda: Share(lane), 100 - waited), level=level)

    pacer = advisor.thinkers.pacer
    assert (sent["deadline_ms"], sent["effort"]) == (deadline_ms, effort)
    assert (pacer.moves, pacer.given_up[lane]) == ({(lane, counted): 1}, 1 - effort)
    assert pacer.late[lane] == (waited > 3 and lane is not Lane.BOTS)


async def test_a_crowd_gets_less_effort_until_the_queue_has_gone(advisor, monkeypatch):
    stopped_clock(monkeypatch)
    moves = [Move(lambda number=number: Share(Lane.PLAY, str(number)), 100) for number in range(30)]

    first, *rest = [
        sent["effort"] for sent in await asyncio.gather(*(ask_move(advisor, each) for each in moves))
    ]

    assert (first, rest[-5:]) == (1, [1] * 5)
    assert rest == sorted(rest)
    assert 0.3 < rest[0] < 0.6


async def test_one_guests_many_tables_cost_another_guest_no_effort(advisor, monkeypatch):
    stopped_clock(monkeypatch)
    moves = [Move(lambda name=name: Share(Lane.PLAY, name), 100) for name in ["flooder"] * 50 + ["other"]]

    *flood, other = await asyncio.gather(*(ask_move(advisor, each) for each in moves))

    assert other["effort"] == 1
    assert flood[1]["effort"] < 0.5


async def test_a_move_that_is_queued_goes_ahead_once_somebody_waits_for_it(advisor):
    lanes, order = [Lane.BOTS] * 10, []

    async def move(number):
        await ask_move(advisor, Move(lambda: Share(lanes[number], "organiser")))
        order.append(number)

    moves = asyncio.gather(*map(move, range(10)))
    await asyncio.sleep(0)
    lanes[9] = Lane.AWAITED
    advisor.thinkers.reconsider()
    await moves

    assert order[:2] == [0, 9]


async def test_a_question_keeps_its_whole_time_and_effort_in_any_queue(advisor):
    request = DecideRequest(seat="N", hand="AK2.KQJ53.T984.2", deadline_ms=3000)
    late = Move(lambda: Share(Lane.PLAY), time.monotonic() - 10)

    *_, hint = await asyncio.gather(
        *(ask_move(advisor, late) for _ in range(20)), advisor.consult(request, Decision)
    )

    assert hint.explanation == '{"deadline_ms": 3000, "effort": 1.0}'
