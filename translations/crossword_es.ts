<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AnswerBox</name>
    <message>
        <source>Answer to {entry}</source>
        <extracomment>The spoken name of the answer box. {entry} is as &quot;12 Across&quot;.</extracomment>
        <translation>Respuesta de {entry}</translation>
    </message>
    <message>
        <source>Answer box</source>
        <translation>Cuadro de respuesta</translation>
    </message>
    <message>
        <source>Whole answer</source>
        <translation>Respuesta entera</translation>
    </message>
    <message>
        <source>Text for this cell</source>
        <translation>Texto de esta casilla</translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message>
        <source>There is nothing to check.</source>
        <translation>No hay nada que comprobar.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong cell(s).</source>
        <translation>
            <numerusform>%n casilla incorrecta.</numerusform>
            <numerusform>%n casillas incorrectas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>No hay errores.</translation>
    </message>
    <message>
        <source>There is nothing to reveal.</source>
        <translation>No hay nada que revelar.</translation>
    </message>
    <message>
        <source>Revealed: {letters}</source>
        <translation>Revelado: {letters}</translation>
    </message>
    <message numerus="yes">
        <source>Erased %n cell(s).</source>
        <translation>
            <numerusform>Se borró %n casilla.</numerusform>
            <numerusform>Se borraron %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No cell is marked as wrong.</source>
        <translation>Ninguna casilla está marcada como incorrecta.</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Show or hide the timer</source>
        <translation>Mostrar u ocultar el cronómetro</translation>
    </message>
    <message>
        <source>{time} paused</source>
        <translation>{time} en pausa</translation>
    </message>
    <message>
        <source>Timer, {time}</source>
        <translation>Cronómetro, {time}</translation>
    </message>
    <message>
        <source>Timer, hidden</source>
        <translation>Cronómetro, oculto</translation>
    </message>
</context>
<context>
    <name>CrosswordFront</name>
    <message>
        <source>Crossword</source>
        <translation>Crucigrama</translation>
    </message>
    <message>
        <source>Fill the grid from its clues, by letters or by syllables.</source>
        <translation>Completa la cuadrícula con sus pistas, por letras o por sílabas.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Cultura</translation>
    </message>
    <message>
        <source>PUZZL</source>
        <extracomment>Half typed into the grid on the lobby card: up to six capital letters.</extracomment>
        <translation>PALAB</translation>
    </message>
    <message>
        <source>That cannot be done here.</source>
        <translation>Eso no se puede hacer aquí.</translation>
    </message>
</context>
<context>
    <name>CrosswordGuide</name>
    <message>
        <source>Fill the grid with the answers to the clues. Type cell by cell, or type a whole answer in the answer box. Accents do not count, but in Spanish Ñ is not N.</source>
        <translation>Completa la cuadrícula con las respuestas a las pistas. Escribe casilla a casilla, o la respuesta entera en el cuadro de respuesta. Las tildes no cuentan, pero en español la Ñ no es una N.</translation>
    </message>
    <message>
        <source>In a syllable crossword each cell holds a syllable. Type the word and it is split for you; Space forces a break, and Insert edits a single cell.</source>
        <translation>En un crucigrama silábico cada casilla lleva una sílaba. Escribe la palabra y se divide sola; Espacio fuerza un corte e Insert edita una sola casilla.</translation>
    </message>
    <message>
        <source>A wrong cell is struck through, a revealed one has a corner mark, a given one is underlined, and pencil is thin and slanted. Checking or revealing makes it a solve with help.</source>
        <translation>Una casilla incorrecta aparece tachada; una revelada, con la esquina marcada; una dada, subrayada; y el lápiz es fino e inclinado. Si compruebas o revelas, cuenta como resuelto con ayuda.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move; an arrow across the entry turns</source>
        <translation>Moverse; una flecha perpendicular cambia de dirección</translation>
    </message>
    <message>
        <source>Next and previous clue</source>
        <translation>Pista siguiente y anterior</translation>
    </message>
    <message>
        <source>The same, without skipping finished clues</source>
        <translation>Lo mismo, sin saltar las pistas completas</translation>
    </message>
    <message>
        <source>Turn, or what you chose in Preferences</source>
        <translation>Girar, o lo que elijas en Preferencias</translation>
    </message>
    <message>
        <source>Answer box, or what you chose in Preferences</source>
        <translation>Cuadro de respuesta, o lo que elijas en Preferencias</translation>
    </message>
    <message>
        <source>Erase backwards, or in place</source>
        <translation>Borrar hacia atrás, o sin moverse</translation>
    </message>
    <message>
        <source>First and last cell of the entry</source>
        <translation>Primera y última casilla de la palabra</translation>
    </message>
    <message>
        <source>Several letters in one cell</source>
        <translation>Varias letras en una casilla</translation>
    </message>
    <message>
        <source>Check the cell, word or grid</source>
        <translation>Comprobar la casilla, la palabra o la cuadrícula</translation>
    </message>
    <message>
        <source>Reveal the cell or word</source>
        <translation>Revelar la casilla o la palabra</translation>
    </message>
    <message>
        <source>Leave the grid, and come back</source>
        <translation>Salir de la cuadrícula y volver</translation>
    </message>
</context>
<context>
    <name>CrosswordPage</name>
    <message>
        <source>Crossword grid</source>
        <translation>Cuadrícula del crucigrama</translation>
    </message>
    <message>
        <source>F6 leaves the grid.</source>
        <translation>F6 sale de la cuadrícula.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecto</translation>
    </message>
    <message>
        <source>This cell cannot be changed.</source>
        <translation>Esta casilla no se puede cambiar.</translation>
    </message>
    <message>
        <source>No clue covers this cell</source>
        <translation>Esta casilla no tiene pista</translation>
    </message>
    <message>
        <source>This puzzle has notes. F4 shows them.</source>
        <translation>Este crucigrama tiene notas. F4 las muestra.</translation>
    </message>
</context>
<context>
    <name>HabitsForm</name>
    <message>
        <source>Skip filled cells</source>
        <translation>Saltar las casillas llenas</translation>
    </message>
    <message>
        <source>Go on when an answer is full</source>
        <translation>Avanzar al completar una palabra</translation>
    </message>
    <message>
        <source>Tab skips finished clues</source>
        <translation>Tab salta las pistas completas</translation>
    </message>
    <message>
        <source>Check as you type</source>
        <translation>Comprobar al escribir</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>Mostrar el cronómetro</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>What a key does: change between Across and Down.</extracomment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Next clue</source>
        <translation>Pista siguiente</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>What a key does: empty the cell and move on.</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Answer box</source>
        <translation>Cuadro de respuesta</translation>
    </message>
    <message>
        <source>Space key</source>
        <translation>Tecla Espacio</translation>
    </message>
    <message>
        <source>Enter key</source>
        <translation>Tecla Intro</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>Editor</source>
        <translation>Edición</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Editorial</translation>
    </message>
    <message>
        <source>Publication</source>
        <translation>Publicación</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección web</translation>
    </message>
    <message>
        <source>Notes and credits</source>
        <translation>Notas y créditos</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Enter the answer</source>
        <translation>Colocar la respuesta</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Previous clue</source>
        <translation>Pista anterior</translation>
    </message>
    <message>
        <source>Next clue</source>
        <translation>Pista siguiente</translation>
    </message>
    <message>
        <source>Go to number…</source>
        <translation>Ir al número…</translation>
    </message>
    <message>
        <source>Leave or enter the grid</source>
        <translation>Salir de la cuadrícula o entrar</translation>
    </message>
    <message>
        <source>Read the clue</source>
        <translation>Leer la pista</translation>
    </message>
    <message>
        <source>Built-in clues</source>
        <translation>Pistas incluidas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>Mostrar el cronómetro</translation>
    </message>
    <message>
        <source>Check cell</source>
        <translation>Comprobar casilla</translation>
    </message>
    <message>
        <source>Check word</source>
        <translation>Comprobar palabra</translation>
    </message>
    <message>
        <source>Check grid</source>
        <translation>Comprobar cuadrícula</translation>
    </message>
    <message>
        <source>Check as you type</source>
        <translation>Comprobar al escribir</translation>
    </message>
    <message>
        <source>Erase wrong cells</source>
        <translation>Borrar las casillas incorrectas</translation>
    </message>
    <message>
        <source>Reveal cell</source>
        <translation>Revelar casilla</translation>
    </message>
    <message>
        <source>Reveal word</source>
        <translation>Revelar palabra</translation>
    </message>
    <message>
        <source>Reveal grid…</source>
        <translation>Revelar cuadrícula…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>Desbloquear…</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Dar por terminado</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Edit this syllable</source>
        <translation>Editar esta sílaba</translation>
    </message>
    <message>
        <source>Enter a rebus</source>
        <translation>Varias letras en la casilla</translation>
    </message>
    <message>
        <source>Clear word</source>
        <translation>Borrar palabra</translation>
    </message>
    <message>
        <source>Clear grid</source>
        <translation>Borrar cuadrícula</translation>
    </message>
    <message>
        <source>Pencil on</source>
        <translation>Lápiz activado</translation>
    </message>
    <message>
        <source>Pencil off</source>
        <translation>Lápiz desactivado</translation>
    </message>
    <message>
        <source>Cleared. Undo brings it back.</source>
        <translation>Borrado. Puedes recuperarlo con Deshacer.</translation>
    </message>
    <message>
        <source>Every answer is shown, and the puzzle ends as a solve with help.</source>
        <translation>Se muestran todas las respuestas y el crucigrama queda como resuelto con ayuda.</translation>
    </message>
    <message>
        <source>Reveal the grid?</source>
        <translation>¿Revelar la cuadrícula?</translation>
    </message>
    <message>
        <source>Type a clue’s number. Add a letter for the direction, as in 12d.</source>
        <extracomment>The letter is the first of the direction&apos;s name in this language.</extracomment>
        <translation>Escribe el número de una pista. Añade una letra para la dirección, como en 12v.</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Ir al número</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>There is no such clue.</source>
        <translation>Esa pista no existe.</translation>
    </message>
    <message>
        <source>Type the four-digit key that the puzzle’s publisher gave.</source>
        <translation>Escribe la clave de cuatro cifras que dio quien publica el crucigrama.</translation>
    </message>
    <message>
        <source>Unlock the solution</source>
        <translation>Desbloquear la solución</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>The key has four digits.</source>
        <translation>La clave tiene cuatro cifras.</translation>
    </message>
    <message>
        <source>That is not this puzzle’s key.</source>
        <translation>Esa no es la clave de este crucigrama.</translation>
    </message>
    <message>
        <source>Unlocked. Checking is on.</source>
        <translation>Desbloqueado. Ya puedes comprobar.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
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
    <message numerus="yes">
        <source>%n syllable(s)</source>
        <translation>
            <numerusform>%n sílaba</numerusform>
            <numerusform>%n sílabas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>blank</source>
        <extracomment>Spoken for a cell with nothing in it.</extracomment>
        <translation>vacía</translation>
    </message>
    <message>
        <source>Model-written clue</source>
        <translation>Pista escrita por un modelo</translation>
    </message>
    <message>
        <source>block</source>
        <extracomment>Spoken for a black cell, and for a gap in the grid&apos;s shape.</extracomment>
        <translation>negra</translation>
    </message>
    <message>
        <source>void</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecta</translation>
    </message>
    <message>
        <source>revealed</source>
        <translation>revelada</translation>
    </message>
    <message>
        <source>in pencil</source>
        <translation>a lápiz</translation>
    </message>
    <message>
        <source>given</source>
        <translation>dada</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>con círculo</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>sombreada</translation>
    </message>
    <message>
        <source>The grid is full, but cannot be checked. You can mark it as finished.</source>
        <translation>La cuadrícula está llena, pero no se puede comprobar. Puedes darla por terminada.</translation>
    </message>
    <message>
        <source>The grid is full, but something is wrong.</source>
        <translation>La cuadrícula está llena, pero hay algún error.</translation>
    </message>
    <message>
        <source>The solution is scrambled, so checking is off until it is unlocked.</source>
        <translation>La solución está cifrada: no se puede comprobar hasta desbloquearla.</translation>
    </message>
    <message>
        <source>This file has no solution, so checking is off.</source>
        <translation>Este archivo no trae la solución, así que no se puede comprobar.</translation>
    </message>
    <message>
        <source>No cells in the grid are tied to this clue.</source>
        <translation>Esta pista no está ligada a ninguna casilla.</translation>
    </message>
    <message>
        <source>{typed} has {found}, and the entry takes {expected}.</source>
        <extracomment>{typed} is the word, split into syllables if need be. {found} is as &quot;5 letters&quot;.</extracomment>
        <translation>{typed} tiene {found}, y la respuesta lleva {expected}.</translation>
    </message>
    <message>
        <source>That does not fit: cell {position} is {kept}.</source>
        <translation>No encaja: la casilla {position} es {kept}.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Escribe primero una respuesta.</translation>
    </message>
    <message>
        <source>There is no room for another syllable.</source>
        <translation>No cabe otra sílaba.</translation>
    </message>
    <message>
        <source>Time: {time}</source>
        <translation>Tiempo: {time}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Te has rendido</translation>
    </message>
    <message>
        <source>There was no solution to check it against.</source>
        <translation>No había solución con la que comprobarlo.</translation>
    </message>
    <message>
        <source>The answers are shown in the grid.</source>
        <translation>Las respuestas están en la cuadrícula.</translation>
    </message>
    <message>
        <source>Best earlier try: {time}</source>
        <translation>Mejor intento anterior: {time}</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Resuelto con ayuda</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>A clean solve, with no checks or reveals.</source>
        <translation>Sin ayuda: no comprobaste ni revelaste nada.</translation>
    </message>
    <message numerus="yes">
        <source>Checked %n time(s).</source>
        <translation>
            <numerusform>Comprobaste %n vez.</numerusform>
            <numerusform>Comprobaste %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checked as you typed.</source>
        <translation>Con comprobación al escribir.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) revealed.</source>
        <translation>
            <numerusform>%n casilla revelada.</numerusform>
            <numerusform>%n casillas reveladas.</numerusform>
        </translation>
    </message>
</context>
</TS>
