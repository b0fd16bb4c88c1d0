import gzip
from io import BytesIO

import pytest

from farkle.store.backup.items import Item
from farkle_cli.admin.archive import read_archive, write_archive
from farkle_cli.failure import Failure

ITEMS = [
    Item("farkle:{0}:meta", "hash", 0, [b"format", b"1"]),
    Item("farkle:{0}:log:g1", "list", 5000, ["Zoë 🎲\n".encode(), bytes(range(256)), b""]),
]


@pytest.fixture
async def archive():
    async def items():
        for item in ITEMS:
            yield item

    file = BytesIO()
    assert await write_archive(items(), file) == len(ITEMS)
    return file.getvalue()


def read(data):
    return list(read_archive(BytesIO(data), "it"))


def test_any_bytes_come_back(archive):
    assert read(archive) == ITEMS


def test_an_editors_line_ends_change_nothing(archive):
    edited = gzip.decompress(archive).replace(b"\n", b"\r\n") + b"\r\n"
    assert read(gzip.compress(edited)) == ITEMS


def test_a_file_cut_anywhere_is_refused(archive):
    for length in range(len(archive)):
        with pytest.raises(Failure, match="damaged"):
            read(archive[:length])


def test_no_flipped_bit_changes_what_is_read(archive):
    for bit in range(len(archive) * 8):
        damaged = bytearray(archive)
        damaged[bit // 8] ^= 1 << bit % 8
        try:
            items = read(damaged)
        except Failure:
            continue
        assert items == ITEMS  # gzip's own header has bits that mean nothing


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        pytest.param(b'{"items":2}\n', b"", "cut short", id="the writer stopped early"),
        pytest.param(b'"items":2', b'"items":3', "damaged", id="a key is missing"),
        pytest.param(b"5000", b"-1", "damaged.* line 3", id="a value is out of range"),
        pytest.param(b'"format":3', b'"format":4', "newer", id="a later format"),
        pytest.param(b"farkle-tavern", b"other", "not a Farkle Tavern backup", id="another file"),
    ],
)
def test_a_sound_gzip_of_something_else_is_refused(archive, old, new, complaint):
    with pytest.raises(Failure, match=complaint):
        read(gzip.compress(gzip.decompress(archive).replace(old, new)))
