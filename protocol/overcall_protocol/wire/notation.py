"""Field types that read a rules value from text, as people type it, and write it one way."""

import json
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema, ValidationError
from pydantic_core import core_schema

from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import Bid, Call, Card, Deal, Hand, NonBid, Seat, Vulnerability, parse_call

_T = TypeVar("_T")
Omissible = Annotated[_T | None, Field(exclude_if=lambda value: value is None)]


class Message(BaseModel):
    """Frozen, and deaf to fields that it does not know, so that either end can add some."""

    model_config = ConfigDict(frozen=True, extra="ignore", defer_build=True)


def _written(
    parse: Callable[[str], object], kinds: type | tuple[type, ...], **described: object
) -> GetPydanticSchema:
    def read(value: object) -> object:
        if isinstance(value, kinds):
            return value
        if not isinstance(value, str):
            raise ValueError("expected text")
        return parse(value)

    writer = core_schema.plain_serializer_function_ser_schema(str)
    return GetPydanticSchema(
        lambda _type, _handler: core_schema.no_info_plain_validator_function(read, serialization=writer),
        lambda _schema, _handler: {"type": "string", **described},
    )


SeatField = Annotated[Seat, _written(Seat.parse, Seat, enum=list("NESW"))]
VulnerabilityField = Annotated[
    Vulnerability, _written(Vulnerability.parse, Vulnerability, enum=["none", "ns", "ew", "both"])
]
CallField = Annotated[Call, _written(parse_call, (Bid, NonBid), examples=["P", "X", "XX", "1C", "7NT"])]
CardField = Annotated[Card, _written(Card.parse, Card, examples=["SK", "HT"])]
HandField = Annotated[Hand, _written(Hand.parse, Hand, examples=["AK2.KQJ53.T984.2"])]
DealField = Annotated[Deal, _written(Deal.parse, Deal, description="As in PBN, from North")]


class MalformedError(OvercallError):
    """The text is not a JSON object."""

    code = "bad_json"


def read_object(text: str | bytes) -> dict[str, Any]:
    """Parse a JSON object, or raise MalformedError."""
    try:
        value = json.loads(text)
    except RecursionError:
        raise MalformedError("the JSON is nested too deeply") from None
    except ValueError as error:
        raise MalformedError(f"not JSON: {error}") from None
    if not isinstance(value, dict):
        raise MalformedError("expected a JSON object")
    return value


def describe(error: ValidationError) -> str:
    """The first fault that pydantic found, as one plain line that names the field."""
    fault = error.errors(include_url=False, include_input=False)[0]
    place = ".".join(str(part)[:40] for part in fault["loc"])
    cause = fault["msg"].removeprefix("Value error, ")
    return cause if not place or cause.startswith(f"{place} ") else f"{place}: {cause}"
