"""`overcall worker`: bots for a server on another machine."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING, Annotated

import typer

from overcall_cli.service import (
    Assignments,
    LogLevel,
    MqttCa,
    MqttPasswordFile,
    MqttUrl,
    begin_service,
    stop_on_signal,
)
from overcall_protocol.errors import OvercallError

if TYPE_CHECKING:
    from overcall_server.engines.worker import Worker


def worker(
    mqtt: MqttUrl = None,
    slots: Annotated[
        int | None, typer.Option(help="How many bots can think at once. [default: the cores]")
    ] = None,
    mqtt_password_file: MqttPasswordFile = None,
    mqtt_ca: MqttCa = None,
    log_level: LogLevel = None,
    assignments: Assignments = None,
) -> None:
    """Think for the bots of every server on an MQTT broker."""
    import asyncio

    from overcall_server.engines.worker import Worker

    settings = begin_service(
        assignments,
        log_level=log_level,
        mqtt=mqtt,
        slots=slots,
        mqtt_password_file=mqtt_password_file,
        mqtt_ca=mqtt_ca,
    )
    broker = settings.broker()
    if broker is None:
        raise OvercallError("a worker needs a broker: give --mqtt URL, or set OVERCALL_MQTT")
    print(f"Starting a worker for {broker}, with slots: {settings.slots}", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_work_until_stopped(Worker(broker, settings.engine_command, settings.slots)))


async def _work_until_stopped(worker: Worker) -> None:
    await worker.run(stop_on_signal())
