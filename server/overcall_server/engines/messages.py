"""What servers and workers say to each other through a broker; docs/mqtt.md lists the topics.

Nothing is retained, so a broker that restarts brings back no worker that has gone. A job and its answer
are the JSON of the engine contract. They go unacknowledged, since the answer says more than an
acknowledgement could, and a ping has tried their topics.
"""

import json
import re
from collections.abc import Mapping
from importlib.metadata import version
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError

from overcall_protocol.errors import quoted
from overcall_protocol.wire.notation import Message
from overcall_server.mqtt.link import Post

PROTOCOL = 1
RELEASE = version("overcall")
HEARTBEAT_SECONDS = 2.0
SILENCE_SECONDS = 8.0
MOST_SLOTS = 256
# Under the shipped configuration's limit, past which the broker would close the connection.
LARGEST_JOB = 4_000_000

SERVERS, WORKERS, JOBS, ANSWERS = "servers", "workers", "jobs", "answers"
PING = "ping"
_NAME = re.compile(r"[\w-]{1,40}", re.ASCII)
_Slots = Annotated[int, Field(ge=0, le=100_000)]


class Heartbeat(Message):
    """All that a server announces. These two fields stay the same in every protocol."""

    protocol: int
    release: str

    @classmethod
    def read(cls, post: Post) -> Self | None:
        """Parse a post, or return None if it is not valid."""
        try:
            return cls.model_validate_json(post.payload)
        except ValidationError:
            return None

    @property
    def mismatch(self) -> str | None:
        """How the sender's release differs from ours, if it does. It might bid by other books."""
        if (self.protocol, self.release) == (PROTOCOL, RELEASE):
            return None
        return (
            f"runs Overcall {quoted(self.release)} (protocol {self.protocol}) and this is {RELEASE} "
            f"(protocol {PROTOCOL}); install the same release on both"
        )


class Announcement(Heartbeat):
    """A worker's slots. `held` counts the jobs that it has from each server, begun or not."""

    host: str
    slots: Annotated[int, Field(ge=0, le=MOST_SLOTS)]
    free: _Slots
    held: dict[str, _Slots]


class JobHeader(Message):
    """What a worker reads of a job. The server stops waiting after `wait_ms`."""

    id: Annotated[str, Field(max_length=64)]
    kind: str = "decide"
    wait_ms: Annotated[int, Field(ge=0, le=86_400_000)]
    deadline_ms: Annotated[int, Field(ge=0, le=86_400_000)] | None = None


class AnswerHeader(Message):
    """What a server reads of an answer. `failure` stands in place of one from the worker's engine."""

    id: str
    failure: Literal["crashed", "timeout", "garbled", "busy"] | None = None


def sender(post: Post) -> str | None:
    """The name that ends the topic. None for a stale message, or a name that we would never make."""
    return post.last_level if not post.retained and _NAME.fullmatch(post.last_level) else None


def letter(family: str, to: str, sent_by: str, body: Mapping[str, Any]) -> Post:
    return Post(f"{family}/{to}/{sent_by}", json.dumps(body, separators=(",", ":")).encode())
