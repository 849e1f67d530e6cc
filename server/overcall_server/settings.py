"""What an operator can set. Each setting is also an environment variable, like OVERCALL_PORT."""

import logging
import os
import sys
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from overcall_protocol.errors import OvercallError
from overcall_protocol.folders import data_folder
from overcall_protocol.wire.notation import describe
from overcall_server.mqtt.broker import Broker, read_broker

Seconds = Annotated[float, Field(gt=0, le=3600)]
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
log = logging.getLogger(__name__)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="OVERCALL_", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8765
    db: str = Field(default_factory=lambda: str(data_folder() / "overcall.db"))
    public_url: str | None = None
    engines: Annotated[int, Field(ge=1, le=256)] = min(_CORES, 4)
    # With -P, a file in the working directory cannot stand in for a module of the engine's.
    engine_command: Annotated[tuple[str, ...], Field(min_length=1)] = (
        sys.executable,
        "-P",
        "-m",
        "overcall_server",
        "engine",
    )
    engine_grace_seconds: Seconds = 10
    commit_seconds: Seconds = 5
    seed_seconds: Seconds = 10
    host_seconds: Seconds = 120
    unload_seconds: Seconds = 60
    mqtt: SecretStr | None = None
    mqtt_password: SecretStr | None = None
    mqtt_password_file: Path | None = None
    mqtt_ca: Path | None = None
    feed: bool = True
    overflow: bool = True
    slots: Annotated[int, Field(ge=1, le=256)] = min(_CORES, 256)

    def broker(self) -> Broker | None:
        """Reads the files that the settings name. Raises BrokerError."""
        if not self.mqtt:
            return None
        password = self.mqtt_password.get_secret_value() if self.mqtt_password else None
        broker = read_broker(self.mqtt.get_secret_value(), password, self.mqtt_password_file, self.mqtt_ca)
        if broker.can_be_overheard:
            log.warning("%s has no TLS: whoever can listen on the network can read the bots' hands", broker)
        return broker

    @field_validator("public_url")
    @classmethod
    def _origin_only(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path not in ("", "/"):
            raise ValueError("must be an address with no path, like https://bridge.example.org")
        return f"{parts.scheme}://{parts.netloc.lower()}"


def read_settings(**flags: Any) -> Settings:
    """The flags that were given, over the environment, over the defaults. Raises OvercallError."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        raise OvercallError(f"the setting {describe(error)}") from None
    except SettingsError:
        raise OvercallError(
            'OVERCALL_ENGINE_COMMAND must be a JSON list, like ["python", "bot.py"]'
        ) from None
