"""Those who follow an event, and what each was last sent."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.screens import Screens, Send
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.view import event_view, own_place

# A frame holds the whole event, so changes that come in a rush are sent together, and no faster than this.
_SPACING_SECONDS, _BYTES_A_SECOND = 0.05, 10_000_000


@dataclass(slots=True)
class _Follower:
    actor: Actor
    view: str = ""
    own: str = ""


class Followers:
    """An event's followers. Each is sent a frame only if it has changed, so its arrival leaks no secret."""

    def __init__(self, event: Event, now: Callable[[], float], on_attendance: Callable[[], None]) -> None:
        """`on_attendance` is called when a director comes or goes."""
        self.screens = Screens(event, now)
        self.directors: set[str] = set()
        """The ids of those who are following."""
        self._on_attendance = on_attendance
        self._event = event
        self._now = now
        self._loop = asyncio.get_running_loop()
        self._followers: dict[Send, _Follower] = {}
        self._view: str | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._quiet_until = 0.0

    def __len__(self) -> int:
        return len(self._followers)

    @property
    def ids(self) -> set[str]:
        return {follower.actor.id for follower in self._followers.values()}

    @property
    def view(self) -> str:
        """The JSON of the `EventView`."""
        if self._view is None:
            self._view = event_view(self._event, self.ids).model_dump_json()
        return self._view

    def add(self, send: Send, actor: Actor) -> None:
        self._followers[send] = _Follower(actor)
        self.show(self._event)
        self.refresh(send, actor)

    def discard(self, send: Send) -> None:
        if self._followers.pop(send, None):
            self.show(self._event)

    def show(self, event: Event) -> None:
        """Tell everybody of this state, or of a later one, in a moment."""
        self._event, self._view = event, None
        directors = {
            send: each.actor for send, each in self._followers.items() if event.is_directed_by(each.actor)
        }
        self.screens.show(event, directors)
        if self.directors != (ids := {each.id for each in directors.values()}):
            self.directors = ids
            self._on_attendance()
        if self._timer is None and self._followers:
            self._timer = self._loop.call_at(self._quiet_until, self._tell_all)

    def refresh(self, send: Send, actor: Actor) -> None:
        """Bring one follower up to date now, with the rights that they have just been found to have."""
        if (follower := self._followers.get(send)) and follower.actor != actor:
            follower.actor = actor
            self.show(self._event)
        self._tell(send)
        self.screens.refresh(send)

    def _tell(self, send: Send) -> int:
        """Send the event's frame if it has changed, and return how much was sent."""
        follower = self._followers.get(send)
        if follower is None:
            return 0
        view, own = self.view, own_place(self._event, follower.actor).model_dump_json()
        if (view, own) == (follower.view, follower.own):
            return 0
        follower.view, follower.own = view, own
        send(f'{{"type":"event","now":{self._now()},"view":{view},"you":{own}}}')
        return len(view)

    def close(self) -> None:
        self._followers.clear()
        self.screens.close()
        if self._timer:
            self._timer.cancel()

    def _tell_all(self) -> None:
        self._timer = None
        sent = sum(map(self._tell, list(self._followers)))
        # A change that nobody could see must not delay one that they can.
        if sent:
            self._quiet_until = self._loop.time() + _SPACING_SECONDS + sent / _BYTES_A_SECOND
