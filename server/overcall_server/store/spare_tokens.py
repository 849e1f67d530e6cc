"""Further tokens for a player who has lost theirs, which the operator makes while a server runs or not."""

import secrets

from sqlalchemy import Connection, bindparam, insert
from sqlmodel import col, select

from overcall_protocol.dealing import sha256_hex
from overcall_server.store.models import PlayerRow, SecretRow

PLAYER_WITH_SPARE_TOKEN = (
    select(PlayerRow.id, PlayerRow.name)
    .join(SecretRow, col(SecretRow.value) == PlayerRow.id)
    .where(SecretRow.name == bindparam("hash"))
)


def add_spare_token(connection: Connection, player_id: str) -> str:
    """Make one more token for a player; the others stay good. Only its hash is stored, as a secret's name."""
    token = secrets.token_urlsafe(32)
    connection.execute(insert(SecretRow).values(name=sha256_hex(token), value=player_id))
    return token
