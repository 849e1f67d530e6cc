"""The protocol's pages and its schema say all that the code does."""

import json
import re
from pathlib import Path
from typing import get_args

import jsonschema

from overcall_protocol.rules import IllegalActionError
from overcall_protocol.wire.event_views import EventOptions, EventView, OwnPlace
from overcall_protocol.wire.reading import COMMAND_TYPES, read_command
from overcall_protocol.wire.schema import protocol_schema
from overcall_protocol.wire.views import BoardView, Options, SittingView, TableView
from overcall_server.refusals import Code
from overcall_server.tables.machine.table_facts import Recorded, TableFact

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join(
    (DOCS / f"{part}protocol.md").read_text(encoding="utf-8")
    for part in ("", "event-", "directing-", "lesson-", "club-")
)
VIEWS = (Options, TableView, BoardView, SittingView, EventOptions, EventView, OwnPlace)


def test_the_published_schema_is_the_one_that_the_models_give():
    published = json.loads((DOCS / "protocol.schema.json").read_text())

    assert published == protocol_schema(), "write it again, as docs/developing.md says"
    jsonschema.Draft202012Validator.check_schema(published)


def test_the_page_names_every_command_event_field_and_refusal():
    names = {
        *COMMAND_TYPES,
        *get_args(Code),
        *(error.code for error in IllegalActionError.__subclasses__()),
        *(event.kind for event in TableFact.__subclasses__() if event is not Recorded),
        *(field for model in VIEWS for field in model.model_fields),
    }

    assert names - set(re.findall(r"`(\w+)`", PAGE)) == set()


def test_the_pages_examples_are_commands_by_the_schema_and_by_the_server():
    examples = re.findall(r"^→ (.*)", PAGE, re.MULTILINE)

    assert len(examples) == 3
    for example in examples:
        jsonschema.validate(json.loads(example), protocol_schema())
        assert read_command(example).type == json.loads(example)["type"]
