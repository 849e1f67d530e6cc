"""Print the protocol's JSON Schema, as docs/protocol.schema.json holds it."""

import json

from overcall_protocol.wire.schema import protocol_schema

print(json.dumps(protocol_schema(), indent=1))
