"""Why a command's field cannot be used, in words for whoever typed it, and never in the validator's own."""

from typing import NamedTuple

from pydantic import ValidationError

from overcall_protocol.errors import quoted

# What a person knows a field as, by its name, or by its command and its name. Only programs fill in the rest.
_SUBJECTS = {
    "name": "your name",
    "title": "the name",
    "notes": "the note to the pupils",
    "team": "the team's name",
    "reason": "the reason",
    "explanation": "the explanation",
    "allowed_systems": "the list of allowed cards",
    "score_ns": "the score",
    "file": "the file",
    "text": "the file",
    "chat.text": "the message",
    "talk.text": "the message",
    "tell_director.text": "the message",
    "ask.text": "the question",
    "reply.text": "the answer",
    "ns": "North-South's score",
    "ew": "East-West's score",
    "percent": "the percentage",
    "amount": "the penalty",
    "handicap": "the handicap",
    "handicaps": "the list of handicaps",
    "announce.text": "the announcement",
    "token": "the link",
    "link": "the link to your card",
    "join.table": "the link to the table",
    "join_event.event": "the link to the event",
    "code": "the code",
    "device": "the device's name",
    "number": "the number",
    "email": "the email address",
    "time_zone": "the time zone",
    "at": "the date or the time",
    "day": "the date",
    "since": "the season's first day",
    "best": "the number of results that count",
    "add_member.name": "the name",
    "change_member.name": "the name",
    "configure_club.name": "the club's name",
    "revoke.link": "the link",
}
# By pydantic's type of error, whose context fills the braces. A `value_error` is one of ours, in our words.
_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not one that this command takes",
    "string_too_long": "is too long: the limit is {max_length:,} characters",
    "too_long": "is too large: the limit is {max_length:,} bytes",
    "bytes_too_long": "is too large: the limit is {max_length:,} bytes",
    "string_pattern_mismatch": "is incomplete, or has a character that does not belong in it",
    "greater_than": "must be more than {gt:,}",
    "greater_than_equal": "must be at least {ge:,}",
    "less_than": "must be less than {lt:,}",
    "less_than_equal": "must be at most {le:,}",
    "multiple_of": "must be a multiple of {multiple_of}",
    "literal_error": "must be {expected}",
    "enum": "must be {expected}",
    "base64_decode": "is not in base64",
}
_KINDS = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "model": "an object",
}


class Complaint(NamedTuple):
    message: str
    field: str | None
    """Its path in the command, such as `options.title`. None if the fault lies between several."""


def complaint(error: ValidationError) -> Complaint:
    """The first fault of a command whose `type` is known."""
    fault = error.errors(include_url=False, include_input=False)[0]
    command, *path = [str(part)[:40] for part in fault["loc"]] or [""]
    # A field that takes either of two types has the name of one added to its path.
    path = ["id"] if path[:1] == ["id"] else path
    kind, context = fault["type"], fault.get("ctx", {})
    if not path:
        return Complaint(str(context.get("error", "the command is not valid text")), None)
    field = ".".join(path)
    known = kind != "extra_forbidden" and (_SUBJECTS.get(f"{command}.{field}") or _SUBJECTS.get(path[-1]))
    subject = known or f"the field {quoted(field, 90)}"
    if kind == "value_error":
        cause = str(context["error"])
        words = cause if cause.startswith("must ") else f"cannot be used: {cause}"
    elif kind == "string_pattern_mismatch" and subject == "the file":
        words = "is not plain text"
    elif kind in _FAULTS:
        words = _FAULTS[kind].format(**context)
    else:
        wanted = _KINDS.get(kind.partition("_")[0])
        words = f"must be {wanted}" if wanted else "cannot be used"
    return Complaint(f"{subject} {words}", field)
