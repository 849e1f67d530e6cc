"""The forms that an HTTP answer takes: JSON, a file to save, and word that the reader has it already."""

import asyncio
import hashlib
import re
import unicodedata
from collections.abc import AsyncIterator, Iterable
from datetime import datetime, tzinfo
from typing import Any

from pydantic import TypeAdapter
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from overcall_protocol.dealing import sha256_hex

_ANY: TypeAdapter[Any] = TypeAdapter(Any)
_MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "json": "application/json",
    "xml": "application/xml; charset=utf-8",
}


def json_response(value: object, status: int = 200) -> Response:
    return Response(_ANY.dump_json(value), status, media_type="application/json")


def etag_of(sha256: str) -> str:
    """From the hash of the content, so that every server gives the same, also after a restart."""
    return f'"{sha256[:32]}"'


def not_modified(request: Request, etag: str) -> Response | None:
    """The answer for a reader who has this content already. A proxy that compresses makes the tag weak."""
    known = {each.strip().removeprefix("W/") for each in request.headers.get("if-none-match", "").split(",")}
    return Response(status_code=304, headers={"etag": etag}) if known & {etag, "*"} else None


def with_etag(request: Request, response: Response) -> Response:
    etag = response.headers["etag"] = etag_of(hashlib.sha256(response.body).hexdigest())
    return not_modified(request, etag) or response


def file_name(at: float, title: str, owner_id: str, ending: str, zone: tzinfo | None = None) -> str:
    """A name that tells a saved file from the others, like `overcall-2026-03-17-1930-tuesday-pairs-5be0.pbn`.

    It is safe in a header whatever the title. It has only a hash of the id, which may let its holder in.
    """
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    words = re.findall("[a-z0-9]+", letters[:40])
    parts = (
        "overcall",
        f"{datetime.fromtimestamp(at, zone):%Y-%m-%d-%H%M}",
        *words,
        sha256_hex(owner_id)[:4],
    )
    return "-".join(parts) + ending


def file_headers(name: str) -> dict[str, str]:
    """Those of a file that is saved under a `file_name`. A transcript is also fit to be shown."""
    media_type = _MEDIA_TYPES.get(name.rpartition(".")[2], "text/plain; charset=utf-8")
    disposition = "inline" if name.endswith("transcript.json") else "attachment"
    return {"content-disposition": f'{disposition}; filename="{name}"', "content-type": media_type}


def download(name: str, text: AsyncIterator[str]) -> Response:
    return StreamingResponse(text, headers=file_headers(name))


async def paced(pieces: Iterable[str]) -> AsyncIterator[str]:
    """Lets the tables play between one piece of a long file and the next."""
    for piece in pieces:
        yield piece
        await asyncio.sleep(0)
