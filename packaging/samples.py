"""The files that the build hands to the app that it has built, as a player would."""

import zipfile
from pathlib import Path

_ROWS = ("CAT", "O#O", "WET")
_JPZ = """<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
<metadata><title>Mañana</title></metadata>
<crossword><grid width="3" height="3">{cells}</grid>
<word id="1" x="1-3" y="1"/><word id="2" x="1-3" y="3"/>
<word id="3" x="1" y="1-3"/><word id="4" x="3" y="1-3"/>
<clues><title>Across</title>
<clue word="1" number="1">It purrs</clue><clue word="2" number="3">Damp</clue></clues>
<clues><title>Down</title>
<clue word="3" number="1">It moos</clue><clue word="4" number="2">Small child</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>"""
_NUMBERS = {(1, 1): 1, (3, 1): 2, (1, 3): 3}

_WORDS = {"tiger": "Striped cat", "otter": "It swims", "horse": "It neighs", "parrot": "It talks"}
_OPEN_XML = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_OPEN_XML}/officeDocument/2006/relationships"
_MAIN = f'xmlns="{_OPEN_XML}/spreadsheetml/2006/main"'


def _zip(path: Path, parts: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


def _jpz_cell(x: int, y: int, letter: str) -> str:
    content = 'type="block"' if letter == "#" else f'solution="{letter}"'
    number = f' number="{_NUMBERS[x, y]}"' if (x, y) in _NUMBERS else ""
    return f'<cell x="{x}" y="{y}" {content}{number}/>'


def _jpz() -> dict[str, str]:
    cells = (
        _jpz_cell(x, y, letter) for y, row in enumerate(_ROWS, 1) for x, letter in enumerate(row, 1)
    )
    return {"puzzle.xml": _JPZ.format(cells="".join(cells))}


def _relation(kind: str, target: str) -> str:
    return (
        f'<Relationships xmlns="{_OPEN_XML}/package/2006/relationships">'
        f'<Relationship Id="r1" Type="{_RELATIONS}/{kind}" Target="{target}"/></Relationships>'
    )


def _xlsx() -> dict[str, str]:
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    rows = "".join(f"<row>{cell(word)}{cell(clue)}</row>" for word, clue in _WORDS.items())
    sheets = '<sheets><sheet name="Animals" sheetId="1" r:id="r1"/></sheets>'
    return {
        "_rels/.rels": _relation("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATIONS}">{sheets}</workbook>',
        "xl/_rels/workbook.xml.rels": _relation("worksheet", "sheet.xml"),
        "xl/sheet.xml": f"<worksheet {_MAIN}><sheetData>{rows}</sheetData></worksheet>",
    }


def write(folder: Path) -> None:
    _zip(folder / "sample.jpz", _jpz())
    _zip(folder / "sample.xlsx", _xlsx())
