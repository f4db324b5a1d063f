<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-crossword">
    <comment>Crossword (puz)</comment>
    <comment xml:lang="es">Crucigrama (puz)</comment>
    <comment xml:lang="pt">Palavras cruzadas (puz)</comment>
    <generic-icon name="qtpuzzles"/>
    <glob pattern="*.puz"/>
    <magic>
      <match type="string" offset="2" value="ACROSS&amp;DOWN"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-ipuz">
    <comment>Crossword (ipuz)</comment>
    <comment xml:lang="es">Crucigrama (ipuz)</comment>
    <comment xml:lang="pt">Palavras cruzadas (ipuz)</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="qtpuzzles"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
  <mime-type type="application/x-jpz">
    <comment>Crossword (jpz)</comment>
    <comment xml:lang="es">Crucigrama (jpz)</comment>
    <comment xml:lang="pt">Palavras cruzadas (jpz)</comment>
    <generic-icon name="qtpuzzles"/>
    <glob pattern="*.jpz"/>
  </mime-type>
</mime-info>
