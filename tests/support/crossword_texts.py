"""The ring of crossword_samples, CAT / O#O / WET, in the formats that are only read."""

import io
import zipfile

JPZ = """<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler-applet xmlns="http://crossword.info/xml/crossword-compiler-applet">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
<metadata><title>Anillo ñ</title><creator>A. Setter</creator></metadata>
<crossword><grid width="3" height="3">
<cell x="1" y="1" solution="C" number="1"/>
<cell x="2" y="1" solution="A"/>
<cell x="3" y="1" solution="T" number="2"/>
<cell x="1" y="2" solution="O"/>
<cell x="2" y="2" type="block"/>
<cell x="3" y="2" solution="O"/>
<cell x="1" y="3" solution="W" number="3"/>
<cell x="2" y="3" solution="E"/>
<cell x="3" y="3" solution="T"/>
</grid>
<word id="1" x="1-3" y="1"/><word id="2" x="1-3" y="3"/>
<word id="3" x="1" y="1-3"/><word id="4" x="3" y="1-3"/>
<clues><title><b>Across</b></title>
<clue word="1" number="1">Pet</clue><clue word="2" number="3">Damp</clue></clues>
<clues><title><b>Down</b></title>
<clue word="3" number="1">Milker</clue><clue word="4" number="2">Small child</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler-applet>
"""

XD = """Title: Anillo ñ
Author: A. Setter


CAT
O#O
WET


A1. Pet ~ CAT
A3. Damp ~ WET

D1. Milker ~ COW
D2. Small child ~ TOT
"""

XD_WITH_HEADINGS = """## Metadata

<!-- A remark -->
title: Anillo ñ
author: A. Setter
description: N/A

## Clues

A1. Pet ~ CAT
A3. Damp ~ WET

D1. Milker ~ COW
D2. Small child ~ TOT

## Grid

CAT
O.O
WET
"""

ACROSS_TEXT = """<ACROSS PUZZLE V2>
<TITLE>
    Anillo ñ
<AUTHOR>
    A. Setter
<COPYRIGHT>

<SIZE>
    3x3
<GRID>
    CAT
    O.O
    WET
<ACROSS>
    Pet
    Damp
<DOWN>
    Milker
    Small child
"""


def changed(text, *changes):
    """Each old text, then its new one."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text.encode()


def zipped(**members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(f"{name}.xml"), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
