"""`overcall convert`: hand records from any format that we read to PBN, LIN or JSON."""

from enum import StrEnum
from typing import Annotated

import typer

from overcall_cli.record_files import FileArgument, records_in, write_out


class Target(StrEnum):
    JSON = "json"
    PBN = "pbn"
    LIN = "lin"


def convert(
    file: FileArgument,
    to: Annotated[Target, typer.Option(case_sensitive=False, help="The format to write.")],
) -> None:
    """Convert hand records. The result goes to standard output, and warnings to standard error."""
    from overcall_protocol import formats

    writers = {Target.JSON: formats.write_json, Target.PBN: formats.write_pbn, Target.LIN: formats.write_lin}
    write_out(writers[to](records_in(file)))
