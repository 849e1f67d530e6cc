"""The published JSON Schema, made from the same models that read and write the messages."""

from typing import Any

from pydantic import TypeAdapter

from overcall_protocol.wire.commands import PROTOCOL
from overcall_protocol.wire.engine import ConventionCard
from overcall_protocol.wire.frames import FRAMES, EventUpdate
from overcall_protocol.wire.reading import COMMANDS


def protocol_schema() -> dict[str, Any]:
    """One schema for any message; `#/$defs/Command` and `#/$defs/Frame` are its two directions."""
    directions: list[tuple[str, Any, TypeAdapter[Any]]] = [
        ("Command", "validation", COMMANDS),
        ("Frame", "validation", FRAMES),
    ]
    in_no_frame: list[tuple[str, Any, TypeAdapter[Any]]] = [
        (model.__name__, "validation", TypeAdapter(model)) for model in (ConventionCard, EventUpdate)
    ]
    unions, shared = TypeAdapter.json_schemas([*directions, *in_no_frame])
    definitions = shared["$defs"] | {name: unions[name, mode] for name, mode, _ in directions}
    for definition in definitions.values():
        # The models fill in a message's type for Python's sake, but on the wire it must be there.
        if "const" in definition.get("properties", {}).get("type", {}):
            definition["required"] = ["type", *definition.get("required", ())]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Overcall protocol {PROTOCOL}",
        "oneOf": [{"$ref": "#/$defs/Command"}, {"$ref": "#/$defs/Frame"}],
        "$defs": definitions,
    }
