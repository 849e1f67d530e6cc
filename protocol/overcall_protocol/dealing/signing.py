"""Ed25519 signatures of records. `cryptography` is loaded on first use, since most commands never sign."""

import re

from overcall_protocol.dealing.documents import SignedRecord
from overcall_protocol.dealing.records import HEX_64, Spelled
from overcall_protocol.errors import OvercallError

_PRIME = 2**255 - 19
_ORDER_8_Y = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826
# Under a key of small order anybody can sign anything, so its server could disown every record.
_SMALL_ORDER_Y = frozenset({0, 1, _PRIME - 1, _ORDER_8_Y, _PRIME - _ORDER_8_Y})


class Signer:
    """A server's key. Raises OvercallError unless the private key is 64 hex digits."""

    def __init__(self, private_key_hex: str) -> None:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        if not HEX_64.fits(private_key_hex.lower()):
            raise OvercallError("a private key must be 64 hex digits")
        self._key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(private_key_hex))
        self.public_key: str = self._key.public_key().public_bytes_raw().hex()

    def sign(self, record: Spelled) -> SignedRecord:
        return SignedRecord(text=record.text, signature=self._key.sign(record.text.encode()).hex())


def signature_holds(public_key: str, signed: SignedRecord) -> bool:
    """Whether this key signed this text. A malformed or weak key, or a malformed signature, gives False."""
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    if not HEX_64.fits(public_key) or not re.fullmatch("[0-9a-f]{128}", signed.signature):
        return False
    key = bytes.fromhex(public_key)
    if int.from_bytes(key, "little") % 2**255 % _PRIME in _SMALL_ORDER_Y:
        return False
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(bytes.fromhex(signed.signature), signed.text.encode())
    except (InvalidSignature, ValueError):
        return False
    return True
