"""What `serve` and `worker` share: their common flags, reading the settings, and stopping on a signal."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    import asyncio

    from overcall_server.settings import Settings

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
        "--set", metavar="NAME=VALUE", help="Any other setting, like log_engine_output=true. May be repeated."
    ),
]


def begin_service(assignments: list[str] | None, **flags: Any) -> "Settings":
    """Read the settings, start the log as they say, and warn of unknown variables. Raises OvercallError."""
    from overcall_server.logs import start_logging
    from overcall_server.settings import read_settings, warn_of_unknown_variables

    settings = read_settings(assignments or (), **flags)
    start_logging(settings.log_level, engine_output=settings.log_engine_output)
    warn_of_unknown_variables()
    return settings


def stop_on_signal() -> "asyncio.Event":
    """An `asyncio.Event` of the running loop, which Ctrl-C or SIGTERM sets."""
    import asyncio

    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def set_it(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, set_it)
    return stop
