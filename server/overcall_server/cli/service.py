"""What `serve` and `worker` share: their common flags, and stopping on a signal."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    import asyncio

MqttUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="The broker, like mqtts://user@example.org:8883.")
]
MqttPasswordFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Holds the broker's password. [default: OVERCALL_MQTT_PASSWORD]"),
]
MqttCa = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Who signed the broker's certificate. [default: the system's list]"),
]
LogLevel = Annotated[
    str | None, typer.Option(metavar="LEVEL", help="debug, info, warning or error. [default: info]")
]
Assignments = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="NAME=VALUE", help="Any other setting, like max_tables=500. May be repeated."
    ),
]


def stop_on_signal() -> "asyncio.Event":
    """An event of the running loop, which Ctrl-C or SIGTERM sets."""
    import asyncio

    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def set_it(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, set_it)
    return stop
