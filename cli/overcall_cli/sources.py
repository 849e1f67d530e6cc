"""Reading the files, folders and URLs that `verify` and `audit` are given."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from overcall_protocol.downloads import LARGEST_FILE, download
from overcall_protocol.errors import OvercallError, quoted

SIZE_LIMIT = LARGEST_FILE
TIME_LIMIT = 20.0
# An event's pages come before a board's, since /event/ID/board/3 is one of them.
_PAGES = (
    ("event/([^/?#]+)(?:/[^?#]*)?", "events"),
    ("api/events/([^/?#]+)/?", "events"),
    ("(?:board|api/boards)/([^/?#]+)/?", "boards"),
)
_CAUSES = {
    "unproven": ": the deals were uploaded, so nothing proves them and there is no transcript",
    "not_revealed": ": the event has no records until it starts",
    "unknown_board": ": it has no such board, or some table has yet to finish it",
    "unknown_event": ": it has no such event",
}

Document = TypeVar("Document")


class SourceError(OvercallError):
    """A source that cannot be read. `refusal` is the code with which an Overcall server refused it."""

    def __init__(self, name: str, cause: Exception) -> None:
        super().__init__(f"cannot read {name}: {getattr(cause, 'strerror', None) or cause}")
        self.name = name
        self.refusal = cause.refusal if isinstance(cause, _StatusError) else None


class _StatusError(OvercallError):
    """An HTTP refusal in our own words, since a server's words are kept off the terminal."""

    def __init__(self, status: int, refusal: str) -> None:
        super().__init__(f"the server answered with status {status}{_CAUSES.get(refusal, '')}")
        self.refusal = refusal


def read_all(
    sources: Iterable[str],
    read: Callable[[bytes], Document],
    suffixes: Sequence[str],
    failed: Callable[[SourceError], None] | None = None,
) -> Iterator[tuple[str, Document]]:
    """Each document, with its source as a message shows it. Raises SourceError, or gives it to `failed`.

    A folder stands for the files directly in it that have one of these suffixes.
    """
    for given in sources:
        expanded = []
        with naming(_shown(given), failed):
            expanded = _expand(given, suffixes)
        for source in expanded:
            with naming(_shown(source), failed):
                yield _shown(source), read(_load(source))


@contextmanager
def naming(name: str, failed: Callable[[SourceError], None] | None = None) -> Iterator[None]:
    """Turn a failure to read into a SourceError, which is raised unless `failed` takes it."""
    try:
        yield
    except (OSError, ValueError) as error:
        if failed is None:
            raise SourceError(name, error) from None
        failed(SourceError(name, error))


def _shown(source: str) -> str:
    """A source quoted for a message. It is never shortened, since two must not look like one."""
    return quoted(source, len(source))


def _is_url(source: str) -> bool:
    return re.match("[A-Za-z][A-Za-z0-9+.-]+://", source) is not None


def _expand(source: str, suffixes: Sequence[str]) -> list[str]:
    if not source:
        raise OvercallError("the name is empty")
    if _is_url(source) or not Path(source).is_dir():
        return [source]
    # Hidden files are left out, as a shell would: macOS puts a `._name.json` beside each file that it copies.
    files = sorted(
        str(path)
        for path in Path(source).iterdir()
        if path.suffix.lower() in suffixes and not path.name.startswith(".") and not path.is_dir()
    )
    if not files:
        raise OvercallError(f"the folder has no {' or '.join(suffixes)} files")
    return files


def _load(source: str) -> bytes:
    if _is_url(source):
        data = _download(_transcript_address(source))
    else:
        with Path(source).open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise OvercallError(f"it is larger than {SIZE_LIMIT // 2**20} MiB")
    return data


def _transcript_address(url: str) -> str:
    """The transcript's URL for a board's or an event's page or API address. A file's URL is left as it is."""
    if re.match(r"[^?#]*\.(json|pbn)([?#]|$)", url, re.IGNORECASE):
        return url
    for pattern, kind in _PAGES:
        if page := re.fullmatch(rf"([^?#]+?://[^?#]+?)/{pattern}([?#].*)?", url):
            return f"{page[1]}/api/{kind}/{page[2]}/transcript"
    return url


def _download(url: str) -> bytes:
    import asyncio

    from overcall_protocol.wire.notation import MalformedError, read_object

    try:
        status, body = asyncio.run(asyncio.wait_for(download(url, follow_redirects=True), TIME_LIMIT))
    except TimeoutError:
        raise OvercallError(f"no full answer within {TIME_LIMIT:g} seconds") from None
    if status != 200:
        refusal = ""
        with suppress(MalformedError):
            refusal = str(read_object(body).get("code"))
        raise _StatusError(status, refusal)
    return body
