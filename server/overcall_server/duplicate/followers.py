"""Those who follow an event. Each is sent a patch from what they were last shown to what they may see now."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from overcall_protocol.wire.directing_views import Screen
from overcall_protocol.wire.event_views import EventView, OwnPlace
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.patches import members_difference
from overcall_server.duplicate.screens import Screens, Send
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.view import event_view, own_place, presence_shown

_Json = dict[str, Any]

# Changes that come in a rush are sent together. Each follower's place is worked out, so a crowd waits longer.
_SPACING_SECONDS, _SECONDS_A_FOLLOWER = 0.05, 0.002
_PRESENCE_SECONDS = 0.5
_PRESENCE = {"connected", "director_present"}
_NO_SCREEN = Screen().model_dump(mode="json")


@dataclass(slots=True, eq=False)
class _Follower:
    """The parts of what one connection has been shown. `view` is shared with others, and has no presence."""

    actor: Actor
    place: OwnPlace | None = None
    place_in: Event | None = None
    view: _Json = field(default_factory=dict)
    presence: _Json = field(default_factory=dict)
    you: _Json = field(default_factory=dict)
    screen: _Json = field(default_factory=lambda: _NO_SCREEN)


class _Shared:
    """What everybody sees at one moment, and the steps to it from each earlier view that somebody has."""

    def __init__(self, view: EventView) -> None:
        self.view = view
        self.json = view.model_dump(mode="json", exclude=_PRESENCE)
        self._steps: list[tuple[_Json, list[bytes]]] = []

    def steps_from(self, earlier: _Json) -> list[bytes]:
        for known, steps in self._steps:
            if known is earlier:
                return steps
        self._steps.append((earlier, steps := members_difference(earlier, self.json, "/view")))
        return steps


class Followers:
    """An event's followers. A frame goes only to one who can see a change, so its arrival leaks no secret."""

    def __init__(self, event: Event, now: Callable[[], float], on_attendance: Callable[[], None]) -> None:
        """`on_attendance` is called when a director comes or goes."""
        self.screens = Screens(event, now, self._show_screen)
        self.directors: set[str] = set()
        """The ids of those who are following."""
        self._on_attendance = on_attendance
        self._event = event
        self._now = now
        self._loop = asyncio.get_running_loop()
        self._followers: dict[Send, _Follower] = {}
        self._shared: _Shared | None = None
        self._change_timer: asyncio.TimerHandle | None = None
        self._presence_timer: asyncio.TimerHandle | None = None
        self._quiet_until = 0.0

    def __len__(self) -> int:
        return len(self._followers)

    @property
    def ids(self) -> set[str]:
        return {follower.actor.id for follower in self._followers.values()}

    def add(self, send: Send, actor: Actor) -> None:
        self._followers[send] = _Follower(actor)
        self._note_presence()
        self.refresh(send, actor)

    def discard(self, send: Send) -> None:
        if self._followers.pop(send, None):
            self._note_presence()

    def show(self, event: Event) -> None:
        """Tell everybody of this state, or of a later one, in a moment."""
        self._event = event
        self._take_stock()
        if self._change_timer is None and self._followers:
            self._change_timer = self._loop.call_at(self._quiet_until, self._tell_of_change)

    def refresh(self, send: Send, actor: Actor) -> None:
        """Bring one follower up to date now, with the rights that they have just been found to have."""
        if (follower := self._followers.get(send)) is None:
            return
        if follower.actor != actor:
            follower.actor, follower.place = actor, None
            self._take_stock()
        self._tell(send, presence_alone=True)
        self.screens.refresh(send)

    def close(self) -> None:
        self._followers.clear()
        self.screens.close()
        for timer in (self._change_timer, self._presence_timer):
            if timer:
                timer.cancel()

    def _note_presence(self) -> None:
        self._take_stock()
        if self._presence_timer is None and self._followers:
            self._presence_timer = self._loop.call_later(_PRESENCE_SECONDS, self._tell_of_presence)

    def _take_stock(self) -> None:
        event, self._shared = self._event, None
        directors = {
            send: each.actor for send, each in self._followers.items() if event.is_directed_by(each.actor)
        }
        self.screens.show(event, directors)
        if self.directors != (ids := {each.id for each in directors.values()}):
            self.directors = ids
            self._on_attendance()

    def _tell_of_change(self) -> None:
        self._change_timer = None
        told = [self._tell(send, presence_alone=False) for send in list(self._followers)]
        # A change that nobody could see must not delay one that they can.
        if any(told):
            self._quiet_until = self._loop.time() + _SPACING_SECONDS + _SECONDS_A_FOLLOWER * len(told)

    def _tell_of_presence(self) -> None:
        self._presence_timer = None
        for send in list(self._followers):
            self._tell(send, presence_alone=True)

    def _tell(self, send: Send, *, presence_alone: bool) -> bool:
        """Send what has changed, if anything. Were presence to go early, it would betray a hidden change."""
        if (follower := self._followers.get(send)) is None:
            return False
        shared = self._shared = self._shared or _Shared(event_view(self._event, self.ids))
        place, you = follower.place, follower.you
        if place is None or follower.place_in is not self._event:
            place = own_place(self._event, follower.actor)
            you = place.model_dump(mode="json")
        presence = presence_shown(shared.view, place)
        screen = follower.screen if place.directing else _NO_SCREEN
        if follower.view:
            steps = shared.steps_from(follower.view) + members_difference(follower.you, you, "/you")
            steps += members_difference(follower.screen, screen)
            if steps or presence_alone:
                steps += members_difference(follower.presence, presence, "/view")
            else:
                presence = follower.presence
        else:
            steps = members_difference({}, {"view": shared.json | presence, "you": you, **screen})
        follower.place, follower.place_in = place, self._event
        follower.view, follower.presence, follower.you, follower.screen = shared.json, presence, you, screen
        return self._send(send, steps)

    def _show_screen(self, send: Send, screen: Screen) -> None:
        follower = self._followers[send]
        before, follower.screen = follower.screen, screen.model_dump(mode="json")
        self._send(send, members_difference(before, follower.screen))

    def _send(self, send: Send, steps: list[bytes]) -> bool:
        if steps:
            patch = b",".join(steps).decode()
            send(f'{{"type":"event","event":"{self._event.id}","now":{self._now()},"patch":[{patch}]}}')
        return bool(steps)
