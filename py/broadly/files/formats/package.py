"""The zip that holds a workbook: is it one, and is it within the limits? Asked before any of it is parsed."""

import re
import zipfile
from collections.abc import Iterator

from broadly.errors import InputError
from broadly.files.source import FileSource

# Parsing takes time for each element, and memory for those of one row or string, or of a part with neither.
MAX_ELEMENTS = 10_000_000
MAX_ELEMENTS_AT_ONCE = 500_000
BLOCK = 1 << 18
LONGEST_TAG = 200

ROW_OR_STRING_END = re.compile(rb"</(?:\w+:)?(?:row|si)>|<(?:\w+:)?row [^<>]*/>")
NEVER_PARSED = re.compile(r"xl/(calcChain|pivotCache/|externalLinks/|media/|embeddings/|drawings/|model/)")
STRICT_NAMESPACE = b"http://purl.oclc.org/ooxml/spreadsheetml/"
# The first of these parts that a zip has says what it is.
OTHER_PACKAGES = {
    "xl/workbook.bin": "a binary workbook (.xlsb). Save it as .xlsx or CSV",
    "word/document.xml": "a Word document. Copy its pairs into a spreadsheet",
    "ppt/presentation.xml": "a presentation. Copy its pairs into a spreadsheet",
    "META-INF/manifest.xml": "an OpenDocument file. Save it as .xlsx or CSV",
    "Index/Document.iwa": "a Numbers or Pages file. Export it as .xlsx or CSV",
}


def check_package(source: FileSource, package: zipfile.ZipFile) -> None:
    source.check_size(sum(part.file_size for part in package.infolist()), "unpacks to")
    names = package.namelist()
    for part, complaint in OTHER_PACKAGES.items():
        if part in names:
            raise InputError(f"{source.name} is {complaint}.")
    if "[Content_Types].xml" not in names:
        raise InputError(f"{source.name} is a zip archive, not an .xlsx workbook: unpack it first.")
    _check_elements(source, package)
    if "xl/workbook.xml" in names and STRICT_NAMESPACE in next(blocks_of(package, "xl/workbook.xml"), b""):
        raise InputError(
            f"{source.name} is in Excel's Strict Open XML format. Save it as a plain .xlsx or as CSV."
        )


def blocks_of(package: zipfile.ZipFile, part: str) -> Iterator[bytes]:
    """A part's bytes, cut between tags."""
    rest = b""
    with package.open(part) as stream:
        while block := stream.read(BLOCK):
            block = rest + block
            cut = block.rfind(b"<", -LONGEST_TAG)
            block, rest = (block, b"") if cut <= 0 else (block[:cut], block[cut:])
            yield block
    yield rest


def _check_elements(source: FileSource, package: zipfile.ZipFile) -> None:
    total = 0
    for part in package.namelist():
        at_once = 0
        for block in () if NEVER_PARSED.match(part) else blocks_of(package, part):
            elements = block.count(b"<") - block.count(b"</")
            total += elements
            at_once = 0 if ROW_OR_STRING_END.search(block) else at_once + elements
            if total > MAX_ELEMENTS or at_once > MAX_ELEMENTS_AT_ONCE:
                raise InputError(
                    f"{source.name} has too many cells. The limit is {MAX_ELEMENTS:,} XML elements, about "
                    f"three to a cell, and {MAX_ELEMENTS_AT_ONCE:,} in one row. Save its pairs as CSV."
                )
