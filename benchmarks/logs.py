"""The results of a long run, written as they come, so that it can be stopped and taken up again."""

import json


class Log:
    """`done` has each result by its number. Several runs may add to one file at once."""

    def __init__(self, path):
        self._path, self.done = path, {}
        path.parent.mkdir(parents=True, exist_ok=True)
        for line in path.read_text().splitlines() if path.exists() else ():
            try:
                number, result = json.loads(line)
            except ValueError:
                continue  # It was cut off by a kill, and is done again.
            self.done[number] = result

    def add(self, number, result):
        self.done[number] = result
        with self._path.open("a") as file:
            file.write("\n" + json.dumps([number, result]))
