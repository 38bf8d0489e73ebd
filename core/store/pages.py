"""An SQLite file read page by page, for when SQLite itself refuses it.

SQLite gives up on a table, or the whole file, at the first thing that is wrong. This takes nothing
on trust and skips only what makes no sense. The format is at sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeAlias

Value: TypeAlias = int | float | str | bytes | None

USUAL_PAGE_SIZE = 4096
_FILE_HEADER = 100  # bytes, at the start of page 1
_BRANCH, _LEAF = 5, 13  # the first byte of a table's pages
_LOG_HEADER, _FRAME_HEADER = 32, 24
_VALUE_SIZES = 0, 1, 2, 3, 4, 6, 8, 8, 0, 0  # by type: NULL, six integers, a float, 0 and 1
_NONSENSE = IndexError, ValueError, struct.error


class Row(NamedTuple):
    """A row of a table, as it lies in a page."""

    rowid: int
    values: list[Value]


class Leaf(NamedTuple):
    """What could be read of a page of rows."""

    rows: list[Row]
    whole: bool


class Pages:
    """The bytes of a database and of its log, as numbered pages."""

    def __init__(self, data: bytes, log: bytes, size: int) -> None:
        """`log` is the write-ahead log, whose pages are newer than the file's."""
        self._data = data
        self._size = size
        self._logged = _committed_pages(log, size)
        self.numbers = range(1, max([-(-len(data) // size), *self._logged]) + 1)

    @classmethod
    def of(cls, data: bytes, log: bytes) -> "Pages":
        """The pages, of the size that the header gives or the usual one, whichever reads better."""
        stated = int.from_bytes(data[16:18])
        stated = 65536 if stated == 1 else stated
        if stated == USUAL_PAGE_SIZE or stated < 512 or stated.bit_count() > 1:
            return cls(data, log, USUAL_PAGE_SIZE)
        return max(
            (cls(data, log, size) for size in (USUAL_PAGE_SIZE, stated)),
            key=lambda pages: sum(len(pages.leaf(number).rows) for number in pages.numbers),
        )

    def header_number(self, at: int) -> int:
        return _number(self._page(1), at, 4)

    def is_leaf(self, number: int) -> bool:
        return self._kind(number) == _LEAF

    def leaves(self, root: int) -> list[int]:
        """The pages at the ends of a table's tree, whatever they turn out to hold."""
        found: list[int] = []
        branches: set[int] = set()
        ahead = [root]
        while ahead:
            number = ahead.pop()
            if self._kind(number) != _BRANCH or number in branches or self.leaf(number).rows:
                found.append(number)
                continue
            branches.add(number)
            page, head = self._page(number), _head(number)
            cells = [*_pointers(page, head, head + 12), head + 8]
            ahead += (_number(page, at, 4) for at in reversed(cells))
        return found

    def free(self) -> set[int]:
        """The pages that are not in use, though they may still hold deleted rows."""
        found: set[int] = set()
        trunk = self.header_number(32)
        while trunk in self.numbers and trunk not in found:
            page = self._page(trunk)
            if (count := _number(page, 4, 4)) > self._size // 4 - 2:
                break
            found |= {trunk, *(_number(page, 8 + 4 * n, 4) for n in range(count))}
            trunk = _number(page, 0, 4)
        return found

    def leaf(self, number: int, fits: Callable[[Row], bool] | None = None) -> Leaf:
        """The rows that a page points to. Given `fits`, also such rows as it has lost track of."""
        page, head = self._page(number), _head(number)
        pointers = _pointers(page, head, head + 8)
        rows: list[Row] = []
        unread = bytearray(b"\1" * self._size)

        def take(at: int) -> None:
            with suppress(*_NONSENSE):
                row, end = self._cell(page, at)
                if 0 not in unread[at:end] and (not fits or fits(row)):
                    rows.append(row)
                    unread[at:end] = bytes(end - at)

        for at in pointers:
            take(at)
        if not fits:
            return Leaf(rows, len(rows) == len(pointers))
        for at, size in _free_blocks(page, head):
            unread[at : at + size] = bytes(size)
        start = _number(page, head + 5, 2) or self._size
        fragments = page[head + 7]
        if unread.count(1, start) > fragments:
            at = start - 1
            while (at := unread.find(1, at + 1)) >= 0:
                take(at)
        if not rows:
            return Leaf(rows, self.is_leaf(number) and not any(page[head + 1 : head + 5]))
        return Leaf(rows, len(rows) == len(pointers) or unread.count(1, start) <= fragments)

    def _page(self, number: int) -> bytes:
        """Zeros stand for whatever is beyond the end of the file."""
        at = (number - 1) * self._size
        page = self._logged.get(number) or (self._data[at : at + self._size] if at >= 0 else b"")
        return page.ljust(self._size, b"\0")

    def _kind(self, number: int) -> int:
        return self._page(number)[_head(number)]

    def _cell(self, page: bytes, at: int) -> tuple[Row, int]:
        """A row and where it ends on its page. A long one goes on in a chain of other pages."""
        length, at = _varint(page, at)
        rowid, at = _varint(page, at)
        here = length
        if length > self._size - 35:
            least = (self._size - 12) * 32 // 255 - 23
            here = least + (length - least) % (self._size - 4)
            here = here if here <= self._size - 35 else least
        end = at + here + 4 * (here < length)
        if end > self._size or length > len(self.numbers) * self._size or rowid >= 2**63:
            raise ValueError
        record = bytearray(page[at : at + here])
        link = page[end - 4 : end]
        while len(record) < length:
            if (number := int.from_bytes(link)) not in self.numbers:
                raise ValueError
            more = self._page(number)
            link = more[:4]
            record += more[4 : 4 + length - len(record)]
        if here < length and any(link):  # the chain has strayed, or it would end here
            raise ValueError
        return Row(rowid, _values(bytes(record))), end


def _values(record: bytes) -> list[Value]:
    """A record gives its values' types and then the values, which must fill it exactly."""
    types_end, at = _varint(record, 0)
    start = types_end
    values: list[Value] = []
    while at < types_end:
        kind, at = _varint(record, at)
        size = (kind - 12) // 2 if kind >= 12 else _VALUE_SIZES[kind]
        data = record[start : (start := start + size)]
        if start > len(record):
            raise ValueError
        if kind >= 12:
            values.append(data.decode(errors="replace") if kind % 2 else data)
        elif kind == 7:
            values.append(struct.unpack(">d", data)[0])
        elif size:
            values.append(int.from_bytes(data, signed=True))
        else:
            values.append(kind - 8 if kind else None)
    if not values or at != types_end or start != len(record):
        raise ValueError
    return values


def _committed_pages(log: bytes, size: int) -> dict[int, bytes]:
    committed: dict[int, bytes] = {}
    written: dict[int, bytes] = {}
    frame = _FRAME_HEADER + size
    for at in range(_LOG_HEADER, len(log) - frame + 1, frame):
        if log[at + 8 : at + 16] != log[16:24]:  # it is left from before the log began afresh
            break
        written[_number(log, at, 4)] = log[at + _FRAME_HEADER : at + frame]
        if last_page := _number(log, at + 4, 4):  # only a commit gives the file's length
            committed |= {number: page for number, page in written.items() if number <= last_page}
            written = {}
    return committed


def _free_blocks(page: bytes, head: int) -> Iterator[tuple[int, int]]:
    """Where each of a page's holes is, and its size."""
    before, at = 0, _number(page, head + 1, 2)
    while before < at and at + (size := _number(page, at + 2, 2)) <= len(page):
        yield at, size
        before, at = at, _number(page, at, 2)


def _pointers(page: bytes, head: int, first: int) -> list[int]:
    """Where a page says that its cells are."""
    count = min(_number(page, head + 3, 2), (len(page) - first) // 2)
    return list(struct.unpack_from(f">{count}H", page, first))


def _head(number: int) -> int:
    """Where a page's own header begins."""
    return _FILE_HEADER if number == 1 else 0


def _number(data: bytes, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size])


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number of one to nine bytes, and where it ends."""
    number = 0
    for place in range(at, at + 8):
        number = number << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return number, place + 1
    return number << 8 | data[at + 8], at + 9
