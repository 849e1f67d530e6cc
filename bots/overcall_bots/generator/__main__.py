"""Fills one order for a server: it is read from standard input, and each report is written as a line."""

import os
import sys

_NICENESS, _BELOW_NORMAL_ON_WINDOWS = 10, 0x4000


def _give_way() -> None:
    """Let the server and its bots have the processor first."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetPriorityClass(-1, _BELOW_NORMAL_ON_WINDOWS)
    else:
        os.nice(_NICENESS)


def main() -> None:
    _give_way()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from overcall_bots.generator.filling import fill
    from overcall_protocol.wire.orders import Order

    for report in fill(Order.model_validate_json(sys.stdin.buffer.read())):
        sys.stdout.buffer.write(report.model_dump_json().encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
