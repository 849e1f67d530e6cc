"""Engine time is shared between guests, and tables with people come first."""

import asyncio
from collections import Counter
from itertools import pairwise

import pytest

from overcall_protocol.wire.engine import DecideRequest, Decision
from overcall_server.engines import advisor as advisors
from overcall_server.engines.effort import Move
from overcall_server.engines.pool import EnginePool
from overcall_server.engines.shares import FairQueue, Lane, Share
from overcall_server.refusals import RefusedError
from tests.support.engines import LOCAL_ENGINE, QUICK_ENGINE, decide, requests_in
from tests.support.players import UNHURRIED
from tests.support.waiting import eventually


def time_taken(queue, costs, seconds):
    """Run one engine for that long. A job is its own share, and is asked again once it is done."""
    taken = Counter()
    while taken.total() < seconds:
        share = queue.take()
        queue.settle(share, costs[share])
        taken[share] += costs[share]
        queue.put(share, share)
    return taken


def queue_of(*shares, now=lambda: 0):
    queue = FairQueue(now)
    for share in shares:
        queue.put(share, share)
    return queue


def test_guests_get_equal_time_however_many_or_long_their_jobs():
    flooder, ponderer, modest = (Share(Lane.PLAY, name) for name in "abc")
    queue = queue_of(*[flooder] * 500, ponderer, modest)

    taken = time_taken(queue, {flooder: 0.3, ponderer: 3, modest: 0.05}, 300)

    assert sorted(taken.values()) == pytest.approx([100] * 3, abs=3)


def test_each_lane_gets_its_stated_share_however_many_guests_crowd_another():
    shares = [Share(lane, "one") for lane in Lane] + [Share(Lane.BOTS, str(number)) for number in range(200)]

    taken = time_taken(queue_of(*shares), dict.fromkeys(shares, 0.5), 310)

    by_lane = [sum(seconds for share, seconds in taken.items() if share.lane is lane) for lane in Lane]
    assert by_lane == pytest.approx([160, 80, 40, 20, 10], abs=1)


@pytest.mark.parametrize("lane", Lane)
def test_a_person_who_arrives_behind_an_old_flood_is_next(lane):
    flooder, person = Share(lane, "flooder"), Share(Lane.PLAY, "person")
    queue = queue_of(*[flooder] * 100)
    time_taken(queue, {flooder: 1}, 1000)

    queue.put(person, person)

    assert queue.take() == person


def test_time_used_while_nobody_else_wanted_it_is_not_held_against_a_guest():
    early, late = Share(Lane.PLAY, "early"), Share(Lane.PLAY, "late")
    queue = queue_of(early)
    time_taken(queue, {early: 1}, 1000)

    queue.put(late, late)

    assert time_taken(queue, {early: 1, late: 1}, 20)[early] >= 9


def test_a_player_who_has_had_a_long_thought_still_waits_only_one_round():
    ponderer, *others = (Share(Lane.PLAY, str(number)) for number in range(30))
    clock, turns = [0], []
    queue = queue_of(ponderer, *others, *[others[0]] * 100, now=lambda: clock[0])

    while clock[0] < 20:
        share = queue.take()
        queue.settle(share, cost := 1 if share == ponderer and not turns else 0.02)
        clock[0] += cost
        turns += [clock[0]] * (share == ponderer)
        queue.put(share, share)

    assert max(later - earlier for earlier, later in pairwise(turns)) < 0.7


def test_the_accounts_of_guests_who_have_gone_are_forgotten():
    queue = FairQueue()
    for number in range(10_000):
        queue.put(share := Share(Lane.ADVICE, str(number)), share)
        queue.settle(queue.take(), 1)

    assert len(queue._owners[Lane.ADVICE].served) < 5000


@pytest.fixture
async def advisor():
    pool = EnginePool(LOCAL_ENGINE, 1)
    yield advisors.Advisor(pool, pool, 60, system_text=None)
    await pool.close()


async def test_a_guest_with_too_many_questions_is_turned_away_and_nobody_else_is(advisor):
    request = DecideRequest(seat="N", hand="AK2.KQJ53.T984.2")
    guests = ["flooder"] * 20 + ["other"]

    answers = await asyncio.gather(
        *(advisor.consult(request, Decision, guest=guest) for guest in guests), return_exceptions=True
    )

    assert [type(answer) for answer in answers] == [Decision] * 16 + [RefusedError] * 4 + [Decision]
    assert advisor.turned_away == 4
    assert await advisor.consult(request, Decision, guest="flooder")


async def test_a_flood_of_reviews_from_one_address_does_not_hold_up_another(advisor):
    request, order = DecideRequest(seat="N", hand="AK2.KQJ53.T984.2"), []

    async def review(address):
        await advisor.consult(request, Decision, address=address, background=True)
        order.append(address)

    await asyncio.gather(*map(review, ["flooder"] * 50 + ["other"]))

    assert order.index("other") == 1


async def test_a_job_that_nobody_waits_for_any_more_leaves_the_queue(advisor):
    jobs = [decide(advisor) for _ in range(5)]
    await asyncio.sleep(0)
    assert advisor.thinkers.waiting[Lane.PLAY] == 5

    for job in jobs[:4]:
        job.cancel()
    await jobs[4]

    assert advisor.thinkers.outcomes == {("local", "answered"): 1}


async def test_while_people_play_bots_tables_leave_them_a_slot(tmp_path):
    pool = EnginePool((*QUICK_ENGINE, str(tmp_path / "orders")), 2)
    advisor = advisors.Advisor(pool, pool, 60, system_text=None)
    await asyncio.gather(decide(advisor), decide(advisor))
    await eventually(lambda: len(pool._idle) == 2)
    (tmp_path / "orders").write_text("wait")
    jobs = [decide(advisor, share=Share(Lane.BOTS, str(number))) for number in range(5)]
    await eventually(lambda: len(requests_in(tmp_path)) == 3)

    jobs.append(decide(advisor, seed=7))

    await eventually(lambda: requests_in(tmp_path)[-1]["seed"] == 7)
    assert (pool.running[Lane.BOTS], pool.waiting[Lane.BOTS]) == (1, 4)
    (tmp_path / "orders").unlink()
    await asyncio.gather(*jobs)
    await pool.close()


@pytest.mark.parametrize(("level", "running"), [("fast", 2), ("strong", 1)])
async def test_only_brief_moves_of_bots_tables_may_have_the_last_slot(tmp_path, level, running):
    pool = EnginePool((*QUICK_ENGINE, str(tmp_path / "orders")), 2)
    advisor = advisors.Advisor(pool, pool, 60, system_text=None)
    await asyncio.gather(decide(advisor), decide(advisor))
    await eventually(lambda: len(pool._idle) == 2)
    (tmp_path / "orders").write_text("wait")
    request = DecideRequest(seat="N", dealer="N", hand="AKQ2.T98.765.432", level=level, deadline_ms=1000)
    move = Move(lambda: Share(Lane.BOTS, "host"))

    jobs = asyncio.gather(*(advisor.ask_move(request, Decision, move, lambda _: None) for _ in range(3)))

    await eventually(lambda: pool.running[Lane.BOTS] + pool.waiting[Lane.BOTS] == 3)
    assert pool.running[Lane.BOTS] == running
    (tmp_path / "orders").unlink()
    await jobs
    await pool.close()


async def test_a_persons_table_overtakes_a_crowd_of_bots_tables(guests, tmp_path):
    (tmp_path / "orders").write_text("wait")
    for _ in range(4):
        watcher = await guests.connect("Watcher")
        await watcher.create_table(bots="fast", options=UNHURRIED)
        await watcher.wait_for(lambda view: view.board)
    await eventually(lambda: requests_in(tmp_path))
    east = await guests.connect("East")
    await east.create_table(seat="E", bots="strong", options=UNHURRIED)
    await east.wait_for(lambda view: view.board)
    await east.send("list_tables")

    (tmp_path / "orders").unlink()

    await east.wait_for(lambda view: view.legal.calls)
    assert [request["level"] for request in requests_in(tmp_path)[:2]] == ["fast", "strong"]
