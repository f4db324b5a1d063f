<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>CrosswordForm</name>
    <message>
        <source>Today’s grid is ready.</source>
        <translation>El crucigrama de hoy te espera.</translation>
    </message>
    <message>
        <source>Today’s grid is solved.</source>
        <translation>Resolviste el crucigrama de hoy.</translation>
    </message>
    <message>
        <source>You gave up on today’s grid.</source>
        <translation>Te rendiste en el crucigrama de hoy.</translation>
    </message>
    <message>
        <source>Today’s grid is under way.</source>
        <translation>El crucigrama de hoy está a medias.</translation>
    </message>
    <message>
        <source>Your own words…</source>
        <translation>Tus palabras…</translation>
    </message>
    <message>
        <source>A text or CSV file with a word and a clue on each line</source>
        <translation>Un archivo de texto o CSV con una palabra y su pista en cada línea</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>A crossword in .puz or .ipuz format</source>
        <translation>Un crucigrama en formato .puz o .ipuz</translation>
    </message>
    <message>
        <source>In each cell</source>
        <translation>En cada casilla</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Favoured topic</source>
        <translation>Tema preferido</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Daily grid</source>
        <translation>Reto del día</translation>
    </message>
    <message>
        <source>One letter a cell: English syllables do not interlock.</source>
        <translation>Una letra por casilla: las sílabas del inglés no se dejan cruzar.</translation>
    </message>
    <message>
        <source>Expert grids have one letter a cell.</source>
        <translation>El nivel Experto lleva una letra por casilla.</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listas de palabras</translation>
    </message>
    <message>
        <source>Choose a word list</source>
        <translation>Elige una lista de palabras</translation>
    </message>
    <message>
        <source>Crosswords</source>
        <translation>Crucigramas</translation>
    </message>
    <message>
        <source>Open a crossword</source>
        <translation>Abrir un crucigrama</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Tus palabras</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De un archivo</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Syllables</source>
        <translation>Sílabas</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No topic is favoured.</extracomment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Everyday life</source>
        <translation>Vida diaria</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Ciencia</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>Tecnología</translation>
    </message>
    <message>
        <source>Old words</source>
        <translation>Palabras antiguas</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Cultura</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Geografía</translation>
    </message>
    <message>
        <source>Current affairs</source>
        <translation>Actualidad</translation>
    </message>
    <message>
        <source>Laying out the grid…</source>
        <translation>Trazando la cuadrícula…</translation>
    </message>
    <message>
        <source>Fitting the words…</source>
        <translation>Encajando las palabras…</translation>
    </message>
    <message>
        <source>Choosing the clues…</source>
        <translation>Eligiendo las pistas…</translation>
    </message>
    <message>
        <source>Getting the crossword ready…</source>
        <translation>Preparando el crucigrama…</translation>
    </message>
    <message>
        <source>There is no crossword with those options. Choose them again.</source>
        <translation>No hay ningún crucigrama con esas opciones. Vuelve a elegirlas.</translation>
    </message>
    <message>
        <source>One letter a cell: English syllables do not interlock.</source>
        <translation>Una letra por casilla: las sílabas del inglés no se dejan cruzar.</translation>
    </message>
    <message>
        <source>Expert grids have one letter a cell.</source>
        <translation>El nivel Experto lleva una letra por casilla.</translation>
    </message>
    <message>
        <source>No grid could be filled with the built-in words. Try again.</source>
        <translation>No se pudo rellenar ninguna cuadrícula con las palabras incluidas. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>{name} cannot be read: {cause}</source>
        <extracomment>{cause} is a technical message from the system.</extracomment>
        <translation>No se puede leer {name}: {cause}</translation>
    </message>
    <message>
        <source>The word list is not plain text. Save it as CSV or text, and try again.</source>
        <translation>La lista de palabras no es texto sin formato. Guárdala como CSV o texto e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The word list is too long. It may hold up to {most} words.</source>
        <translation>La lista es demasiado larga. Puede tener hasta {most} palabras.</translation>
    </message>
    <message>
        <source>The word list needs at least two words, each on a line of its own.</source>
        <translation>La lista necesita al menos dos palabras, cada una en su línea.</translation>
    </message>
    <message>
        <source>No two words of the list share a letter, so they cannot cross.</source>
        <translation>Las palabras de la lista no tienen ninguna letra en común, así que no pueden cruzarse.</translation>
    </message>
    <message>
        <source>Line {line} has more than a word and a clue. Give each word a line of its own, or add a first row that names the columns, with “word” and “clue” among them.</source>
        <translation>La línea {line} tiene más que una palabra y su pista. Pon cada palabra en su línea o añade una primera fila que nombre las columnas, con «palabra» y «pista» entre ellas.</translation>
    </message>
    <message>
        <source>Line {line} could be a phrase, or a word and its clue. Put a comma before each clue or, if there are no clues, add a first row that says “word”.</source>
        <translation>La línea {line} puede ser una frase o una palabra con su pista. Pon una coma antes de cada pista o, si no las hay, añade una primera fila que diga «palabra».</translation>
    </message>
    <message>
        <source>Line {line} does not separate its word and clue as the other lines do.</source>
        <translation>La línea {line} no separa la palabra de su pista como las demás.</translation>
    </message>
    <message>
        <source>“{word}” (line {line})</source>
        <extracomment>A word of the player&apos;s list, and where it stands in the file.</extracomment>
        <translation>«{word}» (línea {line})</translation>
    </message>
    <message>
        <source>{words} and {count} more</source>
        <translation>{words} y {count} más</translation>
    </message>
    <message>
        <source>Left out, with no room in the grid: {words}.</source>
        <translation>Sin sitio en la cuadrícula: {words}.</translation>
    </message>
    <message>
        <source>Left out, as a word has letters only: {words}.</source>
        <translation>Fuera, porque una palabra solo lleva letras: {words}.</translation>
    </message>
    <message>
        <source>Left out, as a word has 2 to 25 letters: {words}.</source>
        <translation>Fuera, porque una palabra lleva de 2 a 25 letras: {words}.</translation>
    </message>
    <message>
        <source>Left out, for standing above the header row: {words}.</source>
        <translation>Fuera, por estar encima del encabezado: {words}.</translation>
    </message>
    <message>
        <source>Repeated, and used once: {words}.</source>
        <translation>Las repetidas se usan una sola vez: {words}.</translation>
    </message>
    <message>
        <source>Clued with an anagram, for want of a clue: {words}.</source>
        <translation>Con un anagrama, a falta de pista: {words}.</translation>
    </message>
    <message>
        <source>{words} was taken as the title. If it is a word, give it a clue.</source>
        <translation>{words} se tomó como título. Si es una de las palabras, ponle una pista.</translation>
    </message>
</context>
</TS>
