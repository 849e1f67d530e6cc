"""Fetching a file from the server over HTTP."""

import asyncio
from http.client import HTTPException
from urllib import request

from pydantic import ValidationError

from overcall_protocol.client.link import UnreachableError, is_loopback, refusal_error
from overcall_protocol.wire.frames import Refusal

_LARGEST_FILE = 64 * 2**20
_SILENT_SECONDS = 60


async def download(socket_url: str, path: str) -> bytes:
    """From the server that has this socket. Raises CommandRefusedError or UnreachableError."""
    return await asyncio.to_thread(_get, "http" + socket_url.removeprefix("ws").removesuffix("/ws") + path)


def _get(url: str) -> bytes:
    # The usual opener follows redirects, with which a server could send the client to any other address.
    opener = request.OpenerDirector()
    for handler in (
        request.ProxyHandler({} if is_loopback(url) else None),
        request.HTTPHandler(),
        request.HTTPSHandler(),
    ):
        opener.add_handler(handler)
    try:
        with opener.open(url, timeout=_SILENT_SECONDS) as response:
            status, body = response.status, bytes(response.read(_LARGEST_FILE + 1))
            if len(body) > _LARGEST_FILE:
                raise UnreachableError(f"{url} is larger than {_LARGEST_FILE // 2**20} MiB")
            if response.length:
                raise UnreachableError(f"{url} was cut short")
    except (OSError, HTTPException) as error:
        raise UnreachableError(f"cannot reach {url}: {getattr(error, 'reason', error)}") from None
    if status == 200:
        return body
    try:
        raise refusal_error(Refusal.model_validate_json(body))
    except ValidationError:
        raise UnreachableError(f"{url} answers with status {status}") from None
