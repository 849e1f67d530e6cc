"""`overcall deal`: the cards that two seeds and a nonce give."""

from typing import Annotated

import typer

from overcall_protocol.errors import OvercallError


def deal(
    server_seed: Annotated[str, typer.Option(help="The server seed, as a reveal gives it.")],
    client_seed: Annotated[str, typer.Option(help="The SHA-256 of the start record, or any other text.")],
    nonce: Annotated[int, typer.Option(min=0, help="The board number.")],
) -> None:
    """Print the deal that these seeds give, as PBN writes it."""
    from overcall_protocol.dealing import deal_from_seeds

    try:
        print(deal_from_seeds(server_seed, client_seed, nonce))
    except UnicodeEncodeError:
        raise OvercallError("a seed must be valid UTF-8 text") from None
