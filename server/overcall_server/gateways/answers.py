"""The forms that an HTTP answer takes: JSON, and a file to save."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import Any

from pydantic import TypeAdapter
from starlette.responses import Response, StreamingResponse

_ANY: TypeAdapter[Any] = TypeAdapter(Any)


def json_response(value: object, status: int = 200) -> Response:
    return Response(_ANY.dump_json(value), status, media_type="application/json")


def download(name: str, text: AsyncIterator[str]) -> Response:
    """A response that is saved as a file. `name` goes into a header as is, so no user may write it."""
    headers = {"content-disposition": f'attachment; filename="overcall-{name}"'}
    return StreamingResponse(
        text, headers=headers, media_type="text/csv" if name.endswith(".csv") else "text/plain"
    )


async def paced(pieces: Iterable[str]) -> AsyncIterator[str]:
    """Lets the tables play between one piece of a long file and the next."""
    for piece in pieces:
        yield piece
        await asyncio.sleep(0)
