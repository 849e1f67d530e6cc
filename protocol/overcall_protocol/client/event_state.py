"""Putting an event together from the patches that its follower is sent."""

from typing import Any

import jsonpatch

from overcall_protocol.wire.frames import EventPatch, EventUpdate


class EventState:
    """What one connection has been shown of the event that it follows."""

    def __init__(self) -> None:
        self._json: dict[str, Any] = {}
        self._parts: dict[str, object] = {}

    def after(self, frame: EventPatch) -> EventUpdate:
        """The whole event. Raises ValueError if the patch does not fit, or leaves no event."""
        try:
            jsonpatch.apply_patch(self._json, [dict(step) for step in frame.patch], in_place=True)
        except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException, TypeError) as error:
            raise ValueError(f"a patch does not fit the event: {error}") from None
        # A part that the patch has left alone is a model already, and is not read again.
        changed = {step.path.split("/")[1] for step in frame.patch}
        kept = {name: part for name, part in self._parts.items() if name not in changed}
        update = EventUpdate.model_validate(self._json | kept | {"now": frame.now})
        self._parts = dict(update)
        return update
