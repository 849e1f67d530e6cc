"""The commands that a table has carried out lately, so that one which is sent again acts once."""

# A command is resent within moments of a reconnection, so it is looked for only among recent facts.
REMEMBERED_FACTS = 1000
_KEY_BYTES = 16


class RecentCommands:
    """The keys of recent commands, 32 hex digits each, packed by fact. A dict takes ten times the memory."""

    __slots__ = ("_keys", "_seq")

    def __init__(self) -> None:
        self._keys = bytearray()
        self._seq = 0

    def __contains__(self, key: str) -> bool:
        # Keys are hashes, so a match that straddles two of them is no likelier than a collision.
        return bytes.fromhex(key) in self._keys

    def add(self, key: str, seq: int) -> None:
        """Note the command that brought the table to `seq`, which must be later than the last one's."""
        self._keys += bytes(_KEY_BYTES * (min(seq - self._seq, REMEMBERED_FACTS) - 1)) + bytes.fromhex(key)
        del self._keys[: -_KEY_BYTES * REMEMBERED_FACTS]
        self._seq = seq
