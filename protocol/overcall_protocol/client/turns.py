"""What a player who only plays does next at a table."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from overcall_protocol.wire.views import TableView

Choose = Callable[[TableView], str | Awaitable[str]]
Accept = Callable[[TableView], bool | Awaitable[bool]]

OVERTAKEN = (
    *("stale", "board_over", "no_board", "no_request"),
    *("not_now", "not_seated", "no_table", "paused", "time_up"),
)
"""These refusals say that the table moved on while a command was on its way, as the next view will show."""

_T = TypeVar("_T")


async def command_due(view: TableView, choose: Choose, accept: Accept | None) -> dict[str, Any] | None:
    """The move, answer or other command that is due, if any. Without `accept`, only undos are granted."""
    board, legal = view.board, view.legal
    # A move would take the seat back too, but a stand-in that thinks faster would always move first.
    if "come_back" in legal.commands:
        return {"type": "come_back"}
    if board and legal.calls:
        return {"type": "call", "call": await _result(choose(view)), "step": board.step}
    if board and legal.cards:
        return {"type": "play", "card": await _result(choose(view)), "step": board.step}
    if board and board.request and "answer" in legal.commands:
        agreed = await _result(accept(view)) if accept else board.request.kind == "undo"
        return {"type": "answer", "accept": agreed, "step": board.step}
    if "play_on" in legal.commands:
        return {"type": "play_on"}
    return {"type": "ready"} if "ready" in legal.commands else None


async def _result(value: _T | Awaitable[_T]) -> _T:
    return await value if inspect.isawaitable(value) else value
