"""`overcall engine`: a bot on standard input and output."""

import contextlib
import os
import sys

from overcall_cli.bot_options import BiddingDb


def engine(bidding_db: BiddingDb = None) -> None:
    """Be a bot: read one JSON request a line, and write one JSON answer for each."""
    # Whatever else writes to standard output, even a C library, goes to standard error from here on.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    from overcall_bots.engine import Engine
    from overcall_protocol.wire.engine import SystemsRequest

    bot = Engine(bidding_db)
    if bidding_db is not None:
        # A database that cannot be opened should stop the command, not fail every request.
        bot.systems(SystemsRequest())
    # Whoever asked has gone, or has pressed Ctrl-C: either is an ordinary end.
    with contextlib.suppress(BrokenPipeError, KeyboardInterrupt), answers:
        bot.serve(sys.stdin.buffer, answers)
