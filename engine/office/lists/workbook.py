"""The rows of an Excel workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from engine.office.limits import LIMITS
from engine.office.lists.rows import Row, as_text, row, rows_of, too_much
from engine.office.mistakes import Mistake, quoted
from engine.office.own_words import Tell
from engine.sim.base.text import Text

EXCEL_ROWS = 1_048_576  # A workbook is looked through for this many in all, however many it claims.


def workbook_rows(data: bytes, tell: Tell) -> list[Row]:
    """Of the first sheet that has headings, or else the first that has anything."""
    try:
        _check_size(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            sheets = {name: rows for name, rows in _sheets(data) if rows}
    except Mistake:
        raise
    except Exception:  # A damaged file can raise almost anything in the zip, XML and workbook readers.
        raise Mistake(
            "This cannot be read as an Excel workbook. Save it again as .xlsx or .csv, without a password.",
            "엑셀 파일로 읽을 수 없습니다. 암호 없이 .xlsx나 .csv로 다시 저장해 주세요.",
        ) from None
    if not sheets:
        return []
    chosen = max(sheets, key=lambda name: any(each.headings for each in sheets[name]))
    if others := ", ".join(quoted(name) for name in sheets if name != chosen):
        tell(
            Text(
                f"Only the sheet {quoted(chosen)} was read, and not {others}. To use another, move it to the front.",
                f"{quoted(chosen)} 시트만 읽었습니다. 다른 시트({others})를 쓰려면 맨 앞으로 옮겨 주세요.",
            )
        )
    rows = sheets[chosen]
    return rows_of(as_text(rows)) if all(len(each.filled) == 1 for each in rows) else rows


def _check_size(data: bytes) -> None:
    """A part never unpacks to more than it declares: the zip reader stops there."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > LIMITS["workbook_bytes"]:
            raise too_much("workbook_bytes", "bytes when unpacked", "압축을 푼 크기")
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
            raise zipfile.BadZipFile  # Excel writes no other kind, and the others are unpacked without a bound.
        unpacked = b"".join(archive.open(part).read(part.file_size) for part in parts)
    if unpacked.count(b"<") > LIMITS["workbook_tags"]:
        raise too_much("workbook_tags", "XML tags (cells and styles)", "셀과 서식의 XML 태그 수")


def _sheets(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl.reader.excel import ExcelReader  # It takes a fifth of a second to import.

    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    if len(reader.parser.sheets) > LIMITS["sheets"]:
        raise too_much("sheets", "sheets", "시트 수")
    reader.read()
    left = EXCEL_ROWS
    with closing(reader.wb) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()
            rows: list[Row] = []
            line, width = 0, LIMITS["list_columns"] + 1
            for line, values in enumerate(islice(sheet.iter_rows(max_col=width, values_only=True), left), 1):
                if values.count(None) < len(values) and (filled := row(line, map(_shown, values))).filled:
                    rows.append(filled)
                if len(rows) > LIMITS["list_rows"]:
                    raise too_much("list_rows", "rows", "줄 수")
            left -= line
            yield sheet.title, rows


def _shown(value: object) -> str:
    return "" if value is None else str(value)
