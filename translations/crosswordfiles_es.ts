<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ExportDialog</name>
    <message>
        <source>Include my letters and time</source>
        <translation>Incluir mis letras y mi tiempo</translation>
    </message>
    <message>
        <source>Export the crossword</source>
        <translation>Exportar el crucigrama</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>This format cannot hold the whole puzzle:</source>
        <translation>Este formato no puede guardarlo todo:</translation>
    </message>
    <message>
        <source>This format holds the whole puzzle.</source>
        <translation>Este formato guarda el crucigrama completo.</translation>
    </message>
    <message>
        <source>Crosswords</source>
        <translation>Crucigramas</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>Sent to the printer</source>
        <translation>Enviado a la impresora</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>{name} already exists.</source>
        <translation>{name} ya existe.</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>Se ha guardado {name}</translation>
    </message>
    <message>
        <source>{name} could not be saved: {cause}</source>
        <extracomment>{cause} comes from the operating system.</extracomment>
        <translation>No se ha podido guardar {name}: {cause}</translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message>
        <source>Letter</source>
        <extracomment>The paper size of North America.</extracomment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Include my letters</source>
        <translation>Incluir mis letras</translation>
    </message>
    <message>
        <source>Add a page with the solution</source>
        <translation>Añadir una página con la solución</translation>
    </message>
    <message>
        <source>Print the crossword</source>
        <translation>Imprimir el crucigrama</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>The solution is missing or scrambled, so it is not offered.</source>
        <translation>La solución falta o está cifrada, así que no se puede incluir.</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Crossword</source>
        <translation>Crucigrama</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Write one syllable in each cell.</source>
        <translation>Escribe una sílaba en cada casilla.</translation>
    </message>
    <message>
        <source>Solution: {title}</source>
        <translation>Solución: {title}</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontales</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticales</translation>
    </message>
    <message>
        <source>{number} Across</source>
        <translation>{number} horizontal</translation>
    </message>
    <message>
        <source>{number} Down</source>
        <translation>{number} vertical</translation>
    </message>
</context>
<context>
    <name>_FileWording</name>
    <message>
        <source>Printing could not start. Check the printer, or save a PDF instead.</source>
        <translation>No se ha podido imprimir. Revisa la impresora o guarda un PDF.</translation>
    </message>
    <message>
        <source>{name} is not a .puz or .ipuz crossword. It looks like {kind}.</source>
        <extracomment>{kind} is a file format, such as PDF or ZIP.</extracomment>
        <translation>{name} no es un crucigrama .puz ni .ipuz. Parece un archivo {kind}.</translation>
    </message>
    <message>
        <source>{name} was not found. It may have been moved or renamed.</source>
        <translation>No se encuentra {name}. Puede que se haya movido o cambiado de nombre.</translation>
    </message>
    <message>
        <source>{name} is a folder or a device, not a file.</source>
        <translation>{name} es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>{name} cannot be read: {cause}</source>
        <extracomment>{cause} comes from the operating system.</extracomment>
        <translation>No se puede leer {name}: {cause}</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} está vacío.</translation>
    </message>
    <message>
        <source>{name} is cut off before its end. Download or copy it again.</source>
        <translation>{name} está incompleto. Vuelve a descargarlo o a copiarlo.</translation>
    </message>
    <message>
        <source>{name} is not a .puz or .ipuz crossword.</source>
        <translation>{name} no es un crucigrama .puz ni .ipuz.</translation>
    </message>
    <message>
        <source>{name} is damaged: its JSON is not valid at line {line}, column {column}.</source>
        <translation>{name} está dañado: su JSON no es válido en la línea {line}, columna {column}.</translation>
    </message>
    <message>
        <source>{name} holds more than one puzzle. Put each in a file of its own.</source>
        <translation>{name} contiene más de un crucigrama. Pon cada uno en su propio archivo.</translation>
    </message>
    <message>
        <source>{name} is a puzzle of the kind “{kind}”, not a crossword.</source>
        <translation>{name} es un pasatiempo de tipo «{kind}», no un crucigrama.</translation>
    </message>
    <message>
        <source>{name} has no Across or Down clues.</source>
        <translation>{name} no tiene pistas horizontales ni verticales.</translation>
    </message>
    <message>
        <source>{name} is a variety puzzle with no Across or Down clues. Its lists are: {lists}.</source>
        <translation>{name} es una variante sin pistas horizontales ni verticales. Sus listas son: {lists}.</translation>
    </message>
    <message>
        <source>{name} is damaged: it has fewer clues ({clues}) than entries ({entries}).</source>
        <translation>{name} está dañado: tiene menos pistas ({clues}) que palabras ({entries}).</translation>
    </message>
    <message>
        <source>{name} is damaged: its header is incomplete.</source>
        <translation>{name} está dañado: su cabecera está incompleta.</translation>
    </message>
    <message>
        <source>{name} is damaged: its grid has no valid size.</source>
        <translation>{name} está dañado: su cuadrícula no tiene un tamaño válido.</translation>
    </message>
    <message>
        <source>{name} is damaged: its grid is missing or not of the stated size.</source>
        <translation>{name} está dañado: falta la cuadrícula o no tiene el tamaño indicado.</translation>
    </message>
    <message>
        <source>{name} is damaged: its solution does not match its checksum.</source>
        <translation>{name} está dañado: la solución no coincide con su suma de comprobación.</translation>
    </message>
    <message>
        <source>{name} is damaged: a rebus cell has no answer.</source>
        <translation>{name} está dañado: una casilla de varias letras no tiene respuesta.</translation>
    </message>
    <message>
        <source>{name} is damaged: its clue lists cannot be read.</source>
        <translation>{name} está dañado: no se pueden leer sus listas de pistas.</translation>
    </message>
    <message>
        <source>{name} is damaged: a clue names cells outside the grid.</source>
        <translation>{name} está dañado: una pista señala casillas fuera de la cuadrícula.</translation>
    </message>
    <message>
        <source>{name} is damaged: it holds a number too long to read.</source>
        <translation>{name} está dañado: contiene un número demasiado largo.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} MB.</source>
        <translation>{name} es demasiado grande: el límite es de {limit} MB.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit}×{limit} cells.</source>
        <translation>{name} es demasiado grande: el límite es de {limit}×{limit} casillas.</translation>
    </message>
    <message>
        <source>{name} is nested too deeply: the limit is {limit} levels.</source>
        <translation>{name} tiene demasiados niveles anidados: el límite es de {limit}.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} JSON values.</source>
        <translation>{name} es demasiado grande: el límite es de {limit} valores JSON.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} clues.</source>
        <translation>{name} es demasiado grande: el límite es de {limit} pistas.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} characters of text.</source>
        <translation>{name} es demasiado grande: el límite de caracteres de texto es {limit}.</translation>
    </message>
    <message>
        <source>{name} has a clue, title or note of over {limit} characters.</source>
        <translation>{name} tiene una pista, un título o una nota de más de {limit} caracteres.</translation>
    </message>
    <message>
        <source>{name} has a cell or label of over {limit} characters.</source>
        <translation>{name} tiene una casilla o una etiqueta de más de {limit} caracteres.</translation>
    </message>
    <message>
        <source>A checksum in this file is wrong, so some text may be damaged.</source>
        <translation>Una suma de comprobación del archivo no coincide, así que puede haber texto dañado.</translation>
    </message>
    <message>
        <source>This diagramless puzzle is shown with its blocks and numbers.</source>
        <translation>Este crucigrama blanco se muestra con sus casillas negras y sus números.</translation>
    </message>
    <message>
        <source>This puzzle has pictures, which are not shown.</source>
        <translation>Este crucigrama tiene imágenes, que no se muestran.</translation>
    </message>
    <message>
        <source>Some cells have several right answers. Only the first counts.</source>
        <translation>Algunas casillas tienen varias respuestas correctas. Solo cuenta la primera.</translation>
    </message>
    <message>
        <source>Some clues are not tied to cells.</source>
        <translation>Algunas pistas no están asociadas a ninguna casilla.</translation>
    </message>
    <message>
        <source>There are more clues than entries, so some may be misplaced.</source>
        <translation>Hay más pistas que palabras, así que algunas pueden estar fuera de lugar.</translation>
    </message>
    <message>
        <source>Bars are left out, and the entries between two blocks share a clue.</source>
        <translation>Se omiten las barras, y las palabras entre dos casillas negras comparten pista.</translation>
    </message>
    <message>
        <source>Void cells become blocks.</source>
        <translation>Los huecos de la cuadrícula pasan a ser casillas negras.</translation>
    </message>
    <message>
        <source>Shading becomes circles, or is left out if there are circles too.</source>
        <translation>El sombreado pasa a ser círculos, o se omite si ya los hay.</translation>
    </message>
    <message>
        <source>Given letters become revealed letters.</source>
        <translation>Las letras dadas pasan a ser letras reveladas.</translation>
    </message>
    <message>
        <source>The clues are renumbered.</source>
        <translation>Las pistas se numeran de nuevo.</translation>
    </message>
    <message>
        <source>Clues that fit no Across or Down entry move to the notes.</source>
        <translation>Las pistas que no encajan en horizontal ni en vertical pasan a las notas.</translation>
    </message>
    <message>
        <source>Italics, bold, subscript and superscript become plain text.</source>
        <translation>La cursiva, la negrita, los subíndices y los superíndices pasan a ser texto normal.</translation>
    </message>
    <message>
        <source>Linked clues are joined only by their wording.</source>
        <translation>Las pistas enlazadas solo quedan unidas por su texto.</translation>
    </message>
    <message>
        <source>Some rebus cells are cut to their first letter.</source>
        <translation>Algunas casillas de varias letras se quedan con la primera.</translation>
    </message>
    <message>
        <source>Details such as the date, editor and publisher are left out.</source>
        <translation>Se omiten datos como la fecha, el editor y la editorial.</translation>
    </message>
    <message>
        <source>The language and difficulty are not recorded.</source>
        <translation>No se guardan el idioma ni la dificultad.</translation>
    </message>
    <message>
        <source>Syllables become rebus cells.</source>
        <translation>Las sílabas pasan a ser casillas de varias letras (rebus).</translation>
    </message>
    <message>
        <source>The scrambled solution is left out.</source>
        <translation>Se omite la solución cifrada.</translation>
    </message>
</context>
</TS>
