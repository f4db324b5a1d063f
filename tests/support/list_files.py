"""Word lists as spreadsheets and word processors store them, with only the parts that matter."""

import io
import zipfile
from xml.sax.saxutils import escape

_OPEN_XML = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_OPEN_XML}/officeDocument/2006/relationships"
_OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx(*sheets, more=""):
    """``more`` is XML for further rows of each sheet."""

    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    def relations(links):
        each = "".join(
            f'<Relationship Id="r{n}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
            for n, (kind, target) in enumerate(links)
        )
        return (
            f'<Relationships xmlns="{_OPEN_XML}/package/2006/relationships">{each}</Relationships>'
        )

    numbers, main = range(len(sheets)), f'xmlns="{_OPEN_XML}/spreadsheetml/2006/main"'
    listed = "".join(f'<sheet name="Unit {n + 1}" sheetId="{n + 1}" r:id="r{n}"/>' for n in numbers)
    parts = {
        "_rels/.rels": relations([("officeDocument", "xl/workbook.xml")]),
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{_RELATIONS}">'
        f"<sheets>{listed}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": relations(
            ("worksheet", f"worksheets/s{n}.xml") for n in numbers
        ),
    }
    for number, rows in enumerate(sheets):
        data = "".join(
            f'<row r="{r}">'
            + "".join(cell(f"{c}{r}", v) for c, v in zip("ABCDE", row, strict=False))
            + "</row>"
            for r, row in enumerate(rows, 1)
        )
        parts[f"xl/worksheets/s{number}.xml"] = (
            f"<worksheet {main}><sheetData>{data}{more}</sheetData></worksheet>"
        )
    return zipped(parts)


def ods_row(row, repeats=""):
    cells = "".join(
        f'<table:table-cell office:value-type="string">'
        f"<text:p>{escape(text)}</text:p></table:table-cell>"
        for text in row
    )
    return f"<table:table-row{repeats}>{cells}</table:table-row>"


def ods(rows, more=""):
    spaces = " ".join(
        f'xmlns:{name}="{_OPEN_DOCUMENT}:{name}:1.0"' for name in ("office", "table", "text")
    )
    table = f'<table:table table:name="Words">{"".join(map(ods_row, rows))}{more}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def docx(*blocks, prolog="", **parts):
    """A block is a paragraph's text, or a table's rows."""

    def paragraph(text):
        # Word cuts text into runs wherever it was edited.
        runs = (escape(text[:3]), escape(text[3:]))
        written = "".join(f"<w:r><w:t>{run}</w:t></w:r>" for run in runs)
        stops = "<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>"
        return f"<w:p>{stops}{written}</w:p>".replace("\t", "</w:t><w:tab/><w:t>")

    def table(rows):
        cells = ("".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in row) for row in rows)
        return "<w:tbl>" + "".join(f"<w:tr>{each}</w:tr>" for each in cells) + "</w:tbl>"

    body = "".join(paragraph(each) if isinstance(each, str) else table(each) for each in blocks)
    space = f'xmlns:w="{_OPEN_XML}/wordprocessingml/2006/main"'
    xml = f"{prolog}<w:document {space}><w:body>{body}</w:body></w:document>"
    return zipped({"word/document.xml": xml, **parts})
