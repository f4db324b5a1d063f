<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.qtpuzzles.qtpuzzles</id>
  <name>qtpuzzles</name>
  <summary>Words, Colors and Crossword puzzles</summary>
  <summary xml:lang="es">Pasatiempos de palabras, colores y crucigramas</summary>
  <summary xml:lang="pt">Passatempos de palavras, cores e palavras cruzadas</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND MPL-1.1 AND MPL-2.0 AND CC-BY-SA-4.0 AND LicenseRef-SCOWL</project_license>
  <description>
    <p>Three puzzle games in Spanish, English and Portuguese. They work offline, save every move, and can be played by keyboard, with a screen reader and without colour.</p>
    <p xml:lang="es">Tres pasatiempos en español, inglés y portugués. Funcionan sin conexión, guardan cada jugada y se pueden jugar con el teclado, con un lector de pantalla y sin distinguir colores.</p>
    <p xml:lang="pt">Três passatempos em espanhol, inglês e português. Funcionam sem internet, salvam cada jogada e podem ser jogados pelo teclado, com leitor de tela e sem distinguir cores.</p>
  </description>
  <launchable type="desktop-id">qtpuzzles.desktop</launchable>
  <provides>
    <binary>qtpuzzles</binary>
    <mediatype>application/x-crossword</mediatype>
    <mediatype>application/x-ipuz</mediatype>
    <mediatype>application/x-jpz</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
