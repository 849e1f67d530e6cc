"""An engine that explains its call with the deadline and the effort that it was given."""

import json
import sys

from overcall_protocol.wire.engine import DecideRequest, Decision

ECHO_ENGINE = (
    sys.executable,
    "-Sc",
    "import json, sys\nfor request in map(json.loads, sys.stdin):\n"
    " given = json.dumps({name: request.get(name) for name in ('deadline_ms', 'effort')})\n"
    " print(json.dumps({'id': request['id'], 'call': '1C', 'explanation': given}), flush=True)",
)


async def ask_move(advisor, move, level="strong"):
    request = DecideRequest(seat="N", hand="AK2.KQJ53.T984.2", level=level, deadline_ms=3000)
    return json.loads((await advisor.ask_move(request, Decision, move, lambda _: None)).explanation)
