"""Running `overcall` in this process, as its console script does."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from overcall_server.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def overcall(*arguments):
    out, err = io.StringIO(), io.StringIO()
    argv = patch("sys.argv", ["overcall", *map(str, arguments)])
    with argv, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
        main()
    return Ran(ended.value.code, out.getvalue(), err.getvalue())


def saved(path, document):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(document))
    return path
