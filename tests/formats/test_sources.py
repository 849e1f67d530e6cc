"""Encodings, sizes, and input that is meant to cost time or memory."""

import io
import re
import subprocess
import sys
import tracemalloc

import pytest

from overcall_protocol.formats import FormatError, TooLargeError, read_records, write_json
from overcall_protocol.formats.reading import SIZE_LIMIT
from tests.formats.samples import HEAD, MD, PLAYED, PLAYED_LIN, clean, only, read

NAMED = {"pbn": '[South "Zoë’s"]\n' + PLAYED, "lin": PLAYED_LIN.replace("Sam", "Zoë’s")}
JSON = "".join(write_json(clean(PLAYED)))


class Trickle(io.RawIOBase):
    """A stream of unknown size that comes in odd pieces."""

    def __init__(self, data):
        self.data = io.BytesIO(data)

    def read(self, size):
        return self.data.read(min(size, 211))


@pytest.mark.parametrize("kind", NAMED)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(kind, end, encoding):
    text = f"{NAMED[kind]}\n" * 3 + NAMED[kind].replace("AK52", "AK5")

    records, warnings = read(Trickle(text.replace("\n", end).encode(encoding)))

    assert (records, warnings) == read(text)
    assert [record.players[2] for record in records] == ["Zoë’s"] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["Søren", "Åsa Öberg", "O’Neil – “Jo”", "£5", "½", "Weiß"])
@pytest.mark.parametrize("before", [0, 2**16 - 9, 300_000], ids=["first", "across two blocks", "late"])
def test_one_name_is_enough_to_tell_the_encoding(encoding, name, before):
    text = "\n" * before + f'[South "{name}"]\n{HEAD}\x1a'

    assert only(text.encode(encoding)).players[2] == name


def test_a_declared_code_page_is_used():
    text = f'%Content-type: text/x-pbn; charset=windows-1251\n[South "Иван"]\n{HEAD}'

    assert only(text.encode("cp1251")).players[2] == "Иван"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b"Dear all,\n", "it is not PBN, LIN"),
        (bytes(range(256)), "it is not PBN, LIN"),
        (b"PK\x03\x04" + PLAYED.encode(), "a zip archive"),
        (b'[Event "nothing else"]', "it has no boards"),
        (b'[Deal "N:A"]', "no board that can be read"),
        (b'{"lock": "", "hand": ""}', "it is a receipt"),
    ],
)
def test_a_file_without_boards_is_refused_with_the_cause(data, cause):
    with pytest.raises(FormatError, match=cause):
        read(data)


def test_a_file_past_the_limit_is_refused_before_its_first_board(tmp_path):
    path = tmp_path / "huge.pbn"
    with path.open("w") as file:
        file.write(PLAYED)
        file.truncate(SIZE_LIMIT + 1)

    with pytest.raises(TooLargeError, match="the limit is 512 MiB"):
        next(read_records(path, print))


def test_a_stream_of_unknown_size_is_refused_when_it_passes_the_limit():
    stream = Trickle(PLAYED.encode() * 100)

    with pytest.raises(TooLargeError, match="1,000 bytes"):
        read(stream, max_bytes=1000)
    assert stream.data.tell() < 1300


@pytest.mark.parametrize(
    "text", [f"{PLAYED}\n" * 4, '[Deal "x"]\n\n' * 10, "qx|o1|" * 10, '{\n[Board ""]\n' * 10]
)
def test_the_limit_on_boards_bounds_bad_and_empty_ones_too(text):
    assert len(read(f"{PLAYED}\n" * 3, max_boards=3)[0]) == 3
    with pytest.raises(TooLargeError, match="the limit is 3"):
        read(text, max_boards=3)


@pytest.mark.parametrize(
    ("start", "unit"),
    [
        pytest.param("", f"{HEAD}{{{'x' * 200_000}}}\n\n", id="pbn"),
        pytest.param("", f"{MD}nt|{'x' * 200_000}|", id="lin on one line"),
        pytest.param("", JSON.replace("{", "{" + " " * 200_000), id="json"),
        pytest.param(HEAD + "{", "x" * 999 + "\n", id="an endless comment"),
        pytest.param(HEAD, "x" * 1000, id="an endless line"),
        pytest.param(HEAD + '[Auction "N"]\n', "Pass " * 600 + "\n", id="an endless auction"),
        pytest.param(MD + "nt|", "x" * 1000, id="an endless field"),
    ],
)
def test_memory_does_not_grow_with_the_file(tmp_path, start, unit):
    path = tmp_path / "long"
    path.write_text(start + unit * (9 * 2**20 // len(unit)))
    tracemalloc.start()
    try:
        boards = sum(1 for _ in read_records(path, lambda warning: None))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert boards
    assert peak < 8 * 2**20


TRANSCRIPT = '{"format": "overcall/1", "public_key": "", "records": ['
# Tracing would count Python's objects alone, and not the faults that pydantic gathers.
WITH_PEAK = """
from overcall_cli import main
try:
    main()
finally:
    print(open("/proc/self/status").read())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the peak is read from /proc")
@pytest.mark.parametrize(
    ("start", "unit", "count", "cause"),
    [
        (TRANSCRIPT, "{}", 3_000_000, "more than 200,000 values"),
        (TRANSCRIPT, "{}", 99_000, "records.0.text: Field required"),
        ('{"deal": [', "[]", 3_000_000, "more than 200,000 values"),
        ('{"lock": "", "hand": "", "calls": [', "1", 199_000, "receipt"),
    ],
    ids=["many records", "as many as are allowed", "a board", "a receipt"],
)
def test_a_json_object_of_small_values_is_refused_in_little_memory(tmp_path, start, unit, count, cause):
    path = tmp_path / "large.json"
    path.write_text(start + f"{unit}," * count + unit + "]}")

    for command in (("convert", path, "--to", "json"), ("verify", path)):
        ran = subprocess.run([sys.executable, "-c", WITH_PEAK, *command], capture_output=True, text=True)

        assert (ran.returncode, cause in ran.stderr) == (2, True), ran.stderr
        assert int(re.search(r"VmHWM:\s*(\d+) kB", ran.stdout)[1]) < 110_000
