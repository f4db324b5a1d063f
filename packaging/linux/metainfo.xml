<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.qtpuzzles.qtpuzzles</id>
  <name>qtpuzzles</name>
  <summary>Daily word, color and crossword puzzles</summary>
  <summary xml:lang="es">Palabras, colores y crucigramas cada día</summary>
  <summary xml:lang="pt">Palavras, cores e cruzadas todo dia</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND MPL-1.1 AND MPL-2.0 AND CC-BY-SA-4.0 AND LicenseRef-SCOWL</project_license>
  <description>
    <p>Six puzzles every morning, in English, Spanish and Portuguese: a Word, a Duet, a Quartet, a Colors board, a Mini and a newspaper-style Crossword. They work offline, with no account, and every move is saved.</p>
    <p xml:lang="es">Seis pasatiempos cada mañana, en español, inglés y portugués: Palabra, Dúo, Cuarteto, Colores, un Mini y un crucigrama como el del periódico. Funcionan sin conexión y sin cuenta, y cada jugada se guarda.</p>
    <p xml:lang="pt">Seis passatempos toda manhã, em português, inglês e espanhol: Palavra, Dueto, Quarteto, Cores, uma Mini e palavras cruzadas como as do jornal. Funcionam sem internet e sem cadastro, e cada jogada fica salva.</p>
    <ul>
      <li>Keep a streak, catch up in the calendar, or play as many extra games as you like</li>
      <li xml:lang="es">Mantén una racha, ponte al día en el calendario o juega todas las partidas libres que quieras</li>
      <li xml:lang="pt">Mantenha uma sequência, recupere dias no calendário ou jogue quantas partidas livres quiser</li>
      <li>Keep your .puz, .ipuz, .jpz and .xd crosswords in a library</li>
      <li xml:lang="es">Guarda tus crucigramas .puz, .ipuz, .jpz y .xd en una biblioteca</li>
      <li xml:lang="pt">Guarde suas cruzadas .puz, .ipuz, .jpz e .xd em uma biblioteca</li>
      <li>Make a crossword from a word list or a blank grid, then print it or save it as a PDF, a picture or a web page</li>
      <li xml:lang="es">Crea un crucigrama con una lista de palabras o una cuadrícula vacía, e imprímelo o guárdalo como PDF, imagen o página web</li>
      <li xml:lang="pt">Crie cruzadas com uma lista de palavras ou uma grade vazia, e imprima ou salve como PDF, imagem ou página web</li>
      <li>Play by keyboard, with a screen reader, with large text and without seeing color</li>
      <li xml:lang="es">Juega con el teclado, con un lector de pantalla, con letra grande y sin distinguir colores</li>
      <li xml:lang="pt">Jogue pelo teclado, com leitor de tela, com letras grandes e sem distinguir cores</li>
    </ul>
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
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
