"""Alarms share the loop's timers, and are otherwise independent of one another."""

import asyncio

from overcall_server.alarms import Alarms


async def test_an_alarm_is_never_early_and_outlasts_its_neighbours_cancelling_and_failing(caplog):
    loop, alarms, rung = asyncio.get_running_loop(), Alarms(), []
    when, last = loop.time() + 0.01, loop.create_future()
    alarms.call_at(when, lambda: rung.append("alone and cancelled")).cancel()
    alarms.call_at(when, lambda: rung.append(loop.time() > when - 0.001))
    cancelled = alarms.call_at(when, lambda: rung.append("cancelled"))
    alarms.call_at(when, lambda: 1 / 0)
    alarms.call_at(when, lambda: alarms.call_at(when, lambda: last.set_result(None)))
    cancelled.cancel()
    cancelled.cancel()

    await last

    assert (rung, caplog.messages) == ([True], ["an alarm failed"])


async def test_of_two_alarms_that_cancel_each_other_one_rings():
    alarms, rung, done = Alarms(), [], asyncio.Event()

    def ring():
        rung.append([alarm.cancel() for alarm in pair])
        done.set()

    pair = [alarms.call_at(0, ring) for _ in range(2)]
    await done.wait()

    assert len(rung) == 1
