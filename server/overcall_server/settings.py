"""What an operator can set. Each setting is also an environment variable, like OVERCALL_PORT."""

import difflib
import json
import logging
import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.folders import data_folder
from overcall_protocol.shell import command_words
from overcall_protocol.wire.engine import BOT_NAME, Level
from overcall_protocol.wire.notation import describe
from overcall_server.addresses import LOOPBACK, read_networks
from overcall_server.cores import usable_cores
from overcall_server.mqtt.broker import Broker, read_broker

Seconds = Annotated[float, Field(gt=0, le=3600)]
Port = Annotated[int, Field(ge=0, le=65535)]
Most = Annotated[int, Field(ge=1, le=10**9)]
_CORES = usable_cores()
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
# The variables that other commands read, and then those of the tests.
_NOT_SETTINGS = ("data_dir", "bidding_db", "bidding_model", "corpus", "no_skips", "test_db")
log = logging.getLogger(__name__)


def _node_name(name: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,63}", name, re.ASCII):
        raise ValueError("must be up to 63 letters, digits, dots, dashes and underscores")
    return name


def _node_address(address: str) -> str:
    found = re.fullmatch(r"([\w.-]+|\[[\da-fA-F:.]+\]):(\d{1,5})", address, re.ASCII)
    if not found or not 0 < int(found[2]) < 65536:
        raise ValueError("must be a host and a port, like first.example.org:7001")
    return address


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="OVERCALL_", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )

    host: str = "127.0.0.1"
    port: Port = 8765
    db: str = Field(default_factory=lambda: str(data_folder() / "overcall.db"), repr=False)
    public_url: str | None = None
    node: Annotated[str, AfterValidator(_node_name)] | None = None
    node_host: str | None = None
    node_port: Port = 0
    node_address: Annotated[str, AfterValidator(_node_address)] | None = None
    node_seconds: Annotated[float, Field(ge=1, le=3600)] = 5
    engines: Annotated[int, Field(ge=1, le=256)] = min(_CORES, 4)
    # With -P, a file in the working directory cannot stand in for a module of the engine's.
    engine_command: Annotated[tuple[str, ...], NoDecode, Field(min_length=1)] = (
        sys.executable,
        "-P",
        "-m",
        "overcall_cli",
        "engine",
    )
    plugins: Annotated[dict[str, tuple[str, ...]], NoDecode] = Field(default_factory=dict, repr=False)
    plugin_processes: Annotated[int, Field(ge=1, le=256)] = 2
    tm_port: Port | None = None
    tm_host: str = "127.0.0.1"
    engine_grace_seconds: Seconds = 10
    commit_seconds: Seconds = 5
    seed_seconds: Seconds = 10
    host_seconds: Seconds = 120
    unload_seconds: Seconds = 60
    calendar_seconds: Seconds = 5
    order_seconds: Seconds = 60
    mqtt: SecretStr | None = None
    mqtt_password: SecretStr | None = None
    mqtt_password_file: Path | None = None
    mqtt_ca: Path | None = None
    feed: bool = True
    overflow: bool = True
    slots: Annotated[int, Field(ge=1, le=256)] = min(_CORES, 256)
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], BeforeValidator(lambda word: str(word).lower())
    ] = "info"
    log_engine_output: bool = False
    trusted_proxies: str = LOOPBACK
    metrics_from: str = LOOPBACK
    greeting_seconds: Seconds = 30
    commands_per_second: Most = 200
    max_connections: Most = 20_000
    max_address_connections: Most = 2_000
    max_guest_connections: Most = 100
    max_tm_connections: Most = 200
    max_tables: Most = 10_000
    max_table_people: Annotated[int, Field(ge=4, le=10_000)] = 200
    max_kept_lessons: Most = 200
    address_guests_per_hour: Most = 2_000
    address_tables_per_hour: Most = 2_000
    address_upload_seconds_per_hour: Most = 120
    address_order_seconds_per_hour: Most = 1_200
    address_requests_per_minute: Most = 12_000
    address_wrong_codes_per_hour: Most = 100
    wrong_codes_per_hour: Most = 5_000
    guest_tables_per_hour: Most = 300
    guest_chat_per_minute: Most = 200
    guest_uploads_per_hour: Most = 120

    def broker(self) -> Broker | None:
        """The broker, if one is set. Reads the files that the settings name, and raises BrokerError."""
        if not self.mqtt:
            if self.mqtt_password or self.mqtt_password_file or self.mqtt_ca:
                log.warning("an MQTT password or certificate is given, but no --mqtt URL names a broker")
            return None
        password = self.mqtt_password.get_secret_value() if self.mqtt_password else None
        broker = read_broker(self.mqtt.get_secret_value(), password, self.mqtt_password_file, self.mqtt_ca)
        if broker.can_be_overheard:
            log.warning("%s has no TLS: whoever can listen on the network can read the bots' hands", broker)
        return broker

    @field_validator("*", mode="before")
    @classmethod
    def _as_typed(cls, given: object, info: ValidationInfo) -> object:
        """Trim a value of a Windows editor's line end, stray spaces, or the comma in 10,000."""
        if not isinstance(given, str):
            return given
        if info.field_name == "mqtt_password":
            return given.rstrip("\r\n")
        text = given.strip()
        whole = cls.model_fields[info.field_name or ""].annotation is int
        return text.replace(",", "") if whole and _THOUSANDS.fullmatch(text) else text

    @field_validator("mqtt_password_file", "mqtt_ca")
    @classmethod
    def _from_home(cls, file: Path | None) -> Path | None:
        # No shell has read a variable from a file, or --flag=~/file. `Path` would raise for an unknown user.
        return file and Path(os.path.expanduser(file))  # noqa: PTH111

    @field_validator("trusted_proxies", "metrics_from")
    @classmethod
    def _networks(cls, text: str) -> str:
        read_networks(text)
        return text

    @field_validator("engine_command", mode="before")
    @classmethod
    def _words(cls, given: object) -> object:
        try:
            return json.loads(given) if isinstance(given, str) else given
        except ValueError:
            raise ValueError('must be a JSON list, like ["python", "bot.py"]') from None

    @field_validator("plugins", mode="before")
    @classmethod
    def _commands(cls, given: object) -> dict[str, tuple[str, ...]]:
        """Read the plug-ins from a JSON object, each --engine's `NAME=COMMAND`, or one of those alone."""
        if isinstance(given, str):
            try:
                given = json.loads(given) if given.lstrip().startswith("{") else [given] * bool(given.strip())
            except ValueError:
                raise ValueError('must be a JSON object, like {"mine": "python bot.py"}') from None
        if isinstance(given, list | tuple):
            pairs = [
                (name.strip(), command) for name, _, command in (str(each).partition("=") for each in given)
            ]
        else:
            pairs = list(given.items()) if isinstance(given, dict) else [("", "")]
        plugins: dict[str, tuple[str, ...]] = {}
        for name, command in pairs:
            if not (command and re.fullmatch(BOT_NAME, name)):
                raise ValueError(
                    'give --engine NAME=COMMAND, like --engine mine="python bot.py", '
                    "with up to 32 letters, digits, dots, dashes and underscores in the name"
                )
            if name.lower() in (*get_args(Level), *map(str.lower, plugins)):
                raise ValueError(f"there is already a bot called {name}")
            plugins[name] = _plugin_command(name, command)
        return plugins

    @field_validator("public_url")
    @classmethod
    def _origin_only(cls, url: str | None) -> str | None:
        """The URL as a browser writes its Origin: in small ASCII letters, without the usual port."""
        if not url:
            return None
        with suppress(ValidationError):
            read = HttpUrl(url)
            if read.path == "/" and not (read.username or read.password or read.query or read.fragment):
                return str(read).rstrip("/?#")
        raise ValueError("must be an address with no path, like https://bridge.example.org")


def _plugin_command(name: str, command: object) -> tuple[str, ...]:
    """A plug-in's command as words, from a list of them or from text that is split as a shell would."""
    if isinstance(command, str):
        try:
            command = command_words(command)
        except ValueError as error:
            raise ValueError(f"the command for {name} cannot be read: {error}") from None
    if not (isinstance(command, list | tuple) and command and all(isinstance(word, str) for word in command)):
        raise ValueError(f"the command for {name} must be text, or a list of words")
    return tuple(command)


class SealedSettings(Settings):
    """Settings from the defaults and what is given alone, whatever the environment says."""

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (init_settings,)


def read_settings(assignments: Sequence[str] = (), kind: type[Settings] = Settings, **flags: Any) -> Settings:
    """The flags that were given, over each `NAME=VALUE`, over the environment. Raises OvercallError."""
    given: dict[str, Any] = dict(map(_assignment, assignments))
    given.update((name, value) for name, value in flags.items() if value is not None)
    try:
        return kind(**given)
    except ValidationError as error:
        raise OvercallError(f"the setting {describe(error)}") from None


def warn_of_unknown_variables() -> None:
    """Warn of each OVERCALL_ variable that is no setting, since a misspelling would go unnoticed."""
    known = (*Settings.model_fields, *_NOT_SETTINGS)
    for variable in sorted(os.environ):
        name = variable.lower().removeprefix("overcall_")
        if name != variable.lower() and name not in known:
            near = "".join(f"; did you mean OVERCALL_{near.upper()}?" for near in _nearest(name, known))
            log.warning("the variable %s is not a setting, and is ignored%s", quoted(variable), near)


def _nearest(name: str, known: Iterable[str]) -> list[str]:
    return difflib.get_close_matches(name.replace("database", "db").removesuffix("_url"), known, 1)


def _assignment(text: str) -> tuple[str, str]:
    written, equals, value = text.partition("=")
    name = written.strip().lower().replace("-", "_").removeprefix("overcall_")
    if name not in Settings.model_fields:
        near = "".join(f"; did you mean {near}?" for near in _nearest(name, Settings.model_fields))
        raise OvercallError(f"there is no setting {quoted(written)}{near}")
    if not equals:
        raise OvercallError(f"--set needs a value, like --set {name}=VALUE")
    return name, value
