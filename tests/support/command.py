"""Running the `overcall` command."""

import functools
import io
import os
import subprocess
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest
import typer

from overcall_cli import main
from tests.support.processes import OVERCALL

# Typer would read the signature of every subcommand again for each run, which takes longer than most runs do.
_built_once = functools.cache(typer.main.get_command)


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def overcall(*arguments, given=""):
    """In this process, as its console script does, which saves starting Python. `given` is standard input."""
    stdin, out, err = (
        io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", write_through=True) for text in (given, "", "")
    )
    words = patch.multiple("sys", argv=["overcall", *map(str, arguments)], stdin=stdin)
    parser = patch("typer.main.get_command", _built_once)
    with words, parser, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
        main()
    return Ran(ended.value.code, *(stream.buffer.getvalue().decode() for stream in (out, err)))


def printed(*arguments, given=""):
    """The standard output of a command that must succeed."""
    ran = overcall(*arguments, given=given)
    assert ran.status == 0, ran.err
    return ran.out


def overcall_process(*arguments, **environment):
    """For a command that sets up logging or signals, or runs an event loop of its own."""
    command = [*OVERCALL, *map(str, arguments)]
    ended = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
    return Ran(ended.returncode, ended.stdout, ended.stderr)
