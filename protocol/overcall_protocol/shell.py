"""Commands that a user gives as text. No shell runs them."""

import os
import shlex


def command_words(command: str) -> list[str]:
    """The words as a shell would split them, with `~` for the home folder. Raises ValueError."""
    # On Windows a backslash is part of a path, not an escape.
    words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    # `Path` would raise for an unknown user.
    return [os.path.expanduser(word) for word in words]  # noqa: PTH111
