"""The server's own refusals. Those for breaking the Laws are in `overcall_protocol.rules`."""

from typing import Literal

from overcall_protocol.errors import OvercallError

Code = Literal[
    "already_answered",
    "already_greeted",
    "bad_deals",
    "bad_message",
    "bad_movement",
    "bad_system",
    "claims_off",
    "damaged",
    "engine_unavailable",
    "event_full",
    "hand_seen",
    "hello_first",
    "hints_off",
    "no_board",
    "no_bot",
    "no_event",
    "no_program",
    "no_request",
    "no_spectators",
    "no_table",
    "not_allowed",
    "not_entered",
    "not_host",
    "not_in_event",
    "not_invited",
    "not_now",
    "not_organiser",
    "not_revealed",
    "not_seated",
    "not_yours",
    "nothing_to_undo",
    "paused",
    "programs_off",
    "removed",
    "request_pending",
    "seat_taken",
    "server_full",
    "stale",
    "storage_unavailable",
    "system_not_allowed",
    "table_crowded",
    "table_full",
    "time_up",
    "too_fast",
    "too_many_connections",
    "too_many_guests",
    "too_many_requests",
    "too_many_tables",
    "too_many_uploads",
    "too_much_chat",
    "undo_off",
    "unknown_board",
    "unknown_bot",
    "unknown_call",
    "unknown_card",
    "unknown_event",
    "unknown_pair",
    "unknown_player",
    "unknown_system",
    "unknown_table",
    "unknown_token",
    "unproven",
    "unsupported_protocol",
]


class RefusedError(OvercallError):
    """A command that was not carried out. docs/protocol.md lists the codes."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
