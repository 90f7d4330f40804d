"""Files that people take for tables, and that are not read here. Each is refused by its name."""

import re
from collections.abc import Collection

from emphasis_core.errors import EmphasisError

_SHEET = "Open it in a spreadsheet program, and save it as XLSX or CSV."
_DOCUMENT = "Save it as plain text with one text a line, or copy the texts into a spreadsheet."
_ARCHIVE = "Unpack it, and give the table inside."
_PICTURE = "Type its texts into a spreadsheet."
_TABLE = "Give a CSV or XLSX file here."
_OLE = b"\xd0\xcf\x11\xe0"
_STREAMS = {
    "EncryptedPackage": ("a password-protected workbook", "Save it as XLSX or CSV, without a password."),
    "WordDocument": ("a Word document (DOC)", _DOCUMENT),
}
_SIGNATURES = {
    rb"%PDF-": ("a PDF", _DOCUMENT),
    rb"\x1f\x8b\x08|7z\xbc\xaf|Rar!\x1a": ("a compressed archive", _ARCHIVE),
    rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|(?s:.{257})ustar[ \x00]": ("a compressed archive", _ARCHIVE),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|8BPS\x00|BM(?s:....)\x00{4}": ("a picture", _PICTURE),
    rb"(?s:RIFF....WEBP|....ftyp(?:hei|hev|mif1|avi))|\x00\x00\x01\x00": ("a picture", _PICTURE),
    rb"(?s:RIFF....(?:WAVE|AVI )|\x00...ftyp)|ID3[\x02-\x04]|OggS\x00|\x1aE\xdf\xa3": ("a sound or a video", _TABLE),
    rb"(?:\x00\x01\x00\x00|OTTO|true|ttcf)\x00|wOF[F2](?:\x00|OTTO|true|ttcf)": ("a font", _TABLE),
    rb"SQLite format 3\x00": ("an SQLite database", "Export the table as CSV."),
    rb"PAR1\x15": ("a Parquet file", "Export the table as CSV."),
    rb"%!PS": ("a PostScript file", _DOCUMENT),
}
_MARKUP = {
    r"\{\\rtf": ("a Rich Text (RTF) document", _DOCUMENT),
    r"(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype html|html|head|body|table|meta|style|div)\b": (
        "a web page (HTML)",
        _SHEET,
    ),
    r"(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype )?svg\b": ("a drawing (SVG)", _PICTURE),
    r"BEGIN:V(?:CARD|CALENDAR)\b": ("a file of contacts or events (vCard or iCalendar)", "Export them as CSV."),
    r"MIME-Version:": ("a web archive (MHTML)", _SHEET),
    r"<\?xml|<Workbook\b": ("an XML file", _SHEET),
    r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"[^"\n]*"\s*,\s*"': ("a JSON file", "Save its texts as CSV, or one a line."),
    r"ID;P\w*(?:;\w)*\r?\n": ("a SYLK spreadsheet", _SHEET),
}
_MEMBERS = {
    "xl/workbook.bin": ("a binary Excel workbook (XLSB)", _SHEET),
    "word/document.xml": ("a Word document (DOCX)", _DOCUMENT),
    "ppt/presentation.xml": ("a PowerPoint presentation (PPTX)", _DOCUMENT),
    "Index/Document.iwa": ("an Apple Numbers or Pages file", "Export it as XLSX or CSV."),
    "design.json": ("a saved design", "Give it as the design, and a table of texts here."),
}


def refuse_binary(data: bytes, name: str) -> None:
    if data.startswith(_OLE):
        found = (kind for stream, kind in _STREAMS.items() if stream.encode("utf-16-le") in data)
        raise _refusal(name, *next(found, ("an old Excel workbook (XLS)", _SHEET)))
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, data):
            raise _refusal(name, *kind)


def refuse_markup(text: str, name: str) -> None:
    start = text[:4000].lstrip()
    for opening, kind in _MARKUP.items():
        if re.match(opening, start, re.IGNORECASE | re.DOTALL):
            raise _refusal(name, *kind)


def refuse_package(members: Collection[str], data: bytes, name: str) -> None:
    """Refuse a ZIP that is no XLSX workbook, given its members' names."""
    if "content.xml" in members:
        if b"opendocument.text" in data[:200]:
            raise _refusal(name, "an OpenDocument text (ODT)", _DOCUMENT)
        raise _refusal(name, "an OpenDocument spreadsheet (ODS)", _SHEET)
    for member, kind in _MEMBERS.items():
        if member in members:
            raise _refusal(name, *kind)
    if "[Content_Types].xml" not in members:
        raise _refusal(name, "a ZIP archive", _ARCHIVE)


def unknown_binary(name: str) -> EmphasisError:
    return _refusal(name, "a binary file of an unknown kind", _TABLE)


def _refusal(name: str, kind: str, fix: str) -> EmphasisError:
    return EmphasisError(f"{name} is {kind}, which cannot be read as a table. {fix}")
