"""Commands that a user gives, or is shown, as text. No shell runs them."""

import os
import re
import shlex


def command_words(command: str) -> list[str]:
    """The words as a shell would split them, with `~` for the home folder. Raises ValueError."""
    # On Windows a backslash is part of a path, not an escape.
    words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    # `Path` would raise for an unknown user.
    return [os.path.expanduser(word) for word in words]  # noqa: PTH111


def quoted_word(word: str) -> str:
    """One word as a user would type it. `cmd` knows only double quotes, which no Windows path holds."""
    if os.name != "nt":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'
