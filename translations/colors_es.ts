<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ColorButtons</name>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
</context>
<context>
    <name>ColorsCodes</name>
    <message>
        <source>Board code</source>
        <translation>Código del tablero</translation>
    </message>
    <message>
        <source>Type or paste a code to play the same board, with the same limit.</source>
        <translation>Escribe o pega un código para jugar el mismo tablero, con el mismo límite.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>ColorsForm</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Enter a code…</source>
        <translation>Usar un código…</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tablero del día</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s).</source>
        <translation>
            <numerusform>%n color.</numerusform>
            <numerusform>%n colores.</numerusform>
        </translation>
    </message>
    <message>
        <source>As many moves as you like.</source>
        <translation>Sin límite de jugadas.</translation>
    </message>
    <message>
        <source>A limit on moves that can always be met.</source>
        <translation>Un límite de jugadas que siempre se puede cumplir.</translation>
    </message>
    <message>
        <source>The limit is the shortest route found.</source>
        <translation>El límite es la ruta más corta encontrada.</translation>
    </message>
</context>
<context>
    <name>ColorsFront</name>
    <message>
        <source>Colors</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Flood the board from its corner, one colour at a time.</source>
        <translation>Inunda el tablero desde la esquina, color a color.</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Today’s board is waiting.</source>
        <translation>El tablero de hoy te espera.</translation>
    </message>
    <message>
        <source>Today’s board: won.</source>
        <translation>Tablero de hoy: ganado.</translation>
    </message>
    <message>
        <source>Today’s board: lost.</source>
        <translation>Tablero de hoy: perdido.</translation>
    </message>
    <message>
        <source>Today’s board: begun.</source>
        <translation>Tablero de hoy: empezado.</translation>
    </message>
    <message>
        <source>Searching for the shortest route…</source>
        <translation>Buscando la ruta más corta…</translation>
    </message>
    <message>
        <source>Drawing the board…</source>
        <translation>Preparando el tablero…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Del día</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Esta partida ha terminado.</translation>
    </message>
    <message>
        <source>This board has colours 1 to {colors}.</source>
        <translation>Este tablero tiene los colores del 1 al {colors}.</translation>
    </message>
    <message>
        <source>The option “{name}” cannot be “{value}”.</source>
        <translation>La opción «{name}» no puede ser «{value}».</translation>
    </message>
    <message>
        <source>A code has {expected} letters and digits, not {length}.</source>
        <translation>Un código tiene {expected} letras y cifras, no {length}.</translation>
    </message>
    <message>
        <source>A code never contains “{character}”.</source>
        <translation>Un código nunca lleva «{character}».</translation>
    </message>
    <message>
        <source>That code has a mistake in it. Check each character.</source>
        <translation>Ese código tiene un error. Revisa cada carácter.</translation>
    </message>
    <message>
        <source>That code needs a newer version of qtpuzzles.</source>
        <translation>Ese código necesita una versión más reciente de qtpuzzles.</translation>
    </message>
    <message>
        <source>No route is known within that code’s limit of {limit}.</source>
        <translation>No se conoce ninguna ruta dentro del límite de ese código, que es {limit}.</translation>
    </message>
    <message>
        <source>This board is damaged.</source>
        <translation>Este tablero está dañado.</translation>
    </message>
    <message>
        <source>Moves taken</source>
        <translation>Jugadas usadas</translation>
    </message>
    <message>
        <source>You own the outlined region that starts at the top left. Choose a colour: your region takes it, and absorbs every touching patch of that colour. Corners do not count as touching. Flood the whole board to win.</source>
        <translation>Tu región es la que tiene borde y nace arriba a la izquierda. Elige un color: tu región lo adopta y absorbe todas las manchas de ese color que toca. Tocarse por una esquina no cuenta. Inunda todo el tablero para ganar.</translation>
    </message>
    <message>
        <source>Every choice is one move, even the colour you already have or one that absorbs nothing.</source>
        <translation>Cada elección es una jugada, aunque sea el color que ya tienes o uno que no absorbe nada.</translation>
    </message>
    <message>
        <source>Casual has no limit. Challenge has a limit that can always be met, and in Perfect the limit is par. If the moves run out the game is lost: retry it, or finish it as unscored practice.</source>
        <translation>El modo Libre no tiene límite. Desafío tiene uno que siempre se puede cumplir, y en Perfecto el límite es el par. Si se acaban las jugadas, pierdes: puedes reintentar o terminar como práctica, sin puntuar.</translation>
    </message>
    <message>
        <source>Par is the shortest route found. It is called optimal when no shorter one can exist, and best known otherwise. Statistics mark games that used undo or hints.</source>
        <translation>El par es la ruta más corta encontrada. Es «óptimo» si no puede existir otra más corta; si no, es «el mejor conocido». Las estadísticas señalan las partidas con pistas o jugadas deshechas.</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move over the board or the colour buttons</source>
        <translation>Moverse por el tablero o por los botones de color</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Choose the colour of that cell or button</source>
        <translation>Elegir el color de esa casilla o botón</translation>
    </message>
    <message>
        <source>Hint: first an opportunity, then the colour</source>
        <translation>Pista: primero una oportunidad, luego el color</translation>
    </message>
    <message>
        <source>What each colour would absorb</source>
        <translation>Qué absorbería cada color</translation>
    </message>
    <message>
        <source>How the game stands</source>
        <translation>Cómo va la partida</translation>
    </message>
</context>
<context>
    <name>ColorsModel</name>
    <message>
        <source>yours</source>
        <extracomment>The spoken name of a cell in the player&apos;s region.</extracomment>
        <translation>tuya</translation>
    </message>
    <message>
        <source>{colour}, marked</source>
        <extracomment>The spoken name of a cell that a hint points at.</extracomment>
        <translation>{colour}, marcada</translation>
    </message>
</context>
<context>
    <name>ColorsNames</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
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
        <source>Casual</source>
        <extracomment>The mode with no limit on moves.</extracomment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Challenge</source>
        <extracomment>The mode with a limit on moves.</extracomment>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>Perfect</source>
        <extracomment>The mode whose limit is the shortest route found.</extracomment>
        <translation>Perfecto</translation>
    </message>
</context>
<context>
    <name>ColorsPage</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;What each colour takes</source>
        <translation>&amp;Qué absorbe cada color</translation>
    </message>
    <message>
        <source>&amp;Review the route</source>
        <translation>&amp;Repasar la ruta</translation>
    </message>
    <message>
        <source>&amp;Copy the board’s code</source>
        <translation>&amp;Copiar el código del tablero</translation>
    </message>
    <message>
        <source>How the game &amp;stands</source>
        <translation>Cómo &amp;va la partida</translation>
    </message>
    <message>
        <source>&amp;Play from a code…</source>
        <translation>&amp;Jugar con un código…</translation>
    </message>
    <message>
        <source>Play to&amp;day’s board</source>
        <translation>Jugar el tablero de &amp;hoy</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Play on. These moves are not scored.</source>
        <translation>Sigue jugando. Estas jugadas no puntúan.</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Buscando una buena jugada…</translation>
    </message>
    <message>
        <source>Which colour?</source>
        <translation>¿Qué color?</translation>
    </message>
    <message>
        <source>Code {code} copied</source>
        <translation>Código {code} copiado</translation>
    </message>
</context>
<context>
    <name>ColorsResult</name>
    <message>
        <source>Finish as practice</source>
        <translation>Terminar como práctica</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Review the route</source>
        <translation>Repasar la ruta</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>The shortest route found</source>
        <translation>La ruta más corta encontrada</translation>
    </message>
    <message numerus="yes">
        <source>Flooded in %n move(s)</source>
        <translation>
            <numerusform>Inundado en %n jugada</numerusform>
            <numerusform>Inundado en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Te has rendido</translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation>Sin jugadas</translation>
    </message>
    <message>
        <source>Played with undo or hints.</source>
        <translation>Con pistas o jugadas deshechas.</translation>
    </message>
    <message numerus="yes">
        <source>Finished as practice in %n move(s).</source>
        <translation>
            <numerusform>Terminado como práctica en %n jugada.</numerusform>
            <numerusform>Terminado como práctica en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly the limit of {limit}.</source>
        <translation>Justo en el límite de {limit}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to spare on the limit of {limit}.</source>
        <translation>
            <numerusform>Te sobró %n jugada del límite de {limit}.</numerusform>
            <numerusform>Te sobraron %n jugadas del límite de {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s) more.</source>
        <translation>
            <numerusform>Usaste %n jugada más.</numerusform>
            <numerusform>Usaste %n jugadas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You beat it by %n move(s)!</source>
        <translation>
            <numerusform>¡Lo mejoraste en %n jugada!</numerusform>
            <numerusform>¡Lo mejoraste en %n jugadas!</numerusform>
        </translation>
    </message>
    <message>
        <source>You matched it!</source>
        <translation>¡Lo igualaste!</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left at the limit of {limit}.</source>
        <translation>
            <numerusform>Faltó %n casilla al llegar al límite de {limit}.</numerusform>
            <numerusform>Faltaron %n casillas al llegar al límite de {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left.</source>
        <translation>
            <numerusform>Faltó %n casilla.</numerusform>
            <numerusform>Faltaron %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier try(ies), with no win.</source>
        <translation>
            <numerusform>%n intento anterior, sin victoria.</numerusform>
            <numerusform>%n intentos anteriores, sin victoria.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best earlier try: %n move(s), with undo or hints.</source>
        <translation>
            <numerusform>Tu mejor intento anterior: %n jugada, con ayuda.</numerusform>
            <numerusform>Tu mejor intento anterior: %n jugadas, con ayuda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best earlier try: %n move(s).</source>
        <translation>
            <numerusform>Tu mejor intento anterior: %n jugada.</numerusform>
            <numerusform>Tu mejor intento anterior: %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is better.</source>
        <translation>Este es mejor.</translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message numerus="yes">
        <source>move(s), unscored</source>
        <extracomment>Under the number of moves made, once the game is lost.</extracomment>
        <translation>
            <numerusform>jugada, sin puntuar</numerusform>
            <numerusform>jugadas, sin puntuar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s) made</source>
        <extracomment>Under a large number.</extracomment>
        <translation>
            <numerusform>jugada hecha</numerusform>
            <numerusform>jugadas hechas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s) left</source>
        <extracomment>Under a large number.</extracomment>
        <translation>
            <numerusform>jugada restante</numerusform>
            <numerusform>jugadas restantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>That cell is already yours.</source>
        <translation>Esa casilla ya es tuya.</translation>
    </message>
    <message>
        <source>Your colour now</source>
        <translation>Tu color actual</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Your route</source>
        <translation>Tu ruta</translation>
    </message>
    <message>
        <source>Best route</source>
        <translation>Mejor ruta</translation>
    </message>
    <message numerus="yes">
        <source>Your route: %n move(s)</source>
        <translation>
            <numerusform>Tu ruta: %n jugada</numerusform>
            <numerusform>Tu ruta: %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Next slip</source>
        <translation>Siguiente tropiezo</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Volver al resultado</translation>
    </message>
    <message numerus="yes">
        <source>Optimal route: %n move(s)</source>
        <translation>
            <numerusform>Ruta óptima: %n jugada</numerusform>
            <numerusform>Ruta óptima: %n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best known route: %n move(s)</source>
        <translation>
            <numerusform>Mejor ruta conocida: %n jugada</numerusform>
            <numerusform>Mejor ruta conocida: %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for the moves that lost ground: {share}</source>
        <translation>Buscando las jugadas en las que perdiste terreno: {share}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) lost ground: {moves}.</source>
        <translation>
            <numerusform>Perdiste terreno en %n jugada: {moves}.</numerusform>
            <numerusform>Perdiste terreno en %n jugadas: {moves}.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of your moves lost ground.</source>
        <translation>No perdiste terreno en ninguna jugada.</translation>
    </message>
    <message>
        <source>That is measured against the best known routes, which are not proven.</source>
        <translation>Se compara con las mejores rutas conocidas, que no están demostradas.</translation>
    </message>
    <message>
        <source>The start. Left and Right step through both routes.</source>
        <translation>El inicio. Izquierda y Derecha recorren las dos rutas.</translation>
    </message>
    <message>
        <source>Move {number}.</source>
        <translation>Jugada {number}.</translation>
    </message>
    <message>
        <source>It lost ground: {colour} was better.</source>
        <translation>Perdiste terreno: era mejor el {colour}.</translation>
    </message>
    <message>
        <source>The best route plays {colour}.</source>
        <translation>La mejor ruta juega {colour}.</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Skip the tutorial</source>
        <translation>Saltar el tutorial</translation>
    </message>
    <message>
        <source>Arrows explore the board. Escape skips the tutorial.</source>
        <translation>Las flechas recorren el tablero. Escape salta el tutorial.</translation>
    </message>
    <message>
        <source>The outlined region is yours. Choose a colour, and it absorbs the cells of that colour that touch it, and those joined to them.</source>
        <translation>La región con borde es tuya. Al elegir un color, absorbe las casillas de ese color que toca y las que están unidas a ellas.</translation>
    </message>
    <message>
        <source>Which of these three colours absorbs the most cells?</source>
        <translation>¿Cuál de estos tres colores absorbe más casillas?</translation>
    </message>
    <message>
        <source>One move takes every touching patch of its colour. Cells touch by their sides, never by a corner.</source>
        <translation>Una jugada se lleva todas las manchas vecinas de su color. Las casillas se tocan por los lados, nunca por una esquina.</translation>
    </message>
    <message>
        <source>Which colour absorbs two separate patches?</source>
        <translation>¿Qué color absorbe dos manchas separadas?</translation>
    </message>
    <message>
        <source>A colour that is gone from the board never costs you another move.</source>
        <translation>Un color que desaparece del tablero ya no te cuesta más jugadas.</translation>
    </message>
    <message>
        <source>Which colour can be finished in one move?</source>
        <translation>¿Qué color se puede agotar en una jugada?</translation>
    </message>
    <message>
        <source>The biggest bite is not always the best. Look at what a move opens up.</source>
        <translation>El bocado más grande no siempre es el mejor. Fíjate en lo que abre cada jugada.</translation>
    </message>
    <message>
        <source>Which colour brings the marked patch within reach?</source>
        <translation>¿Qué color pone a tu alcance la mancha marcada?</translation>
    </message>
    <message>
        <source>Tutorial, {number} of {count}</source>
        <translation>Tutorial, {number} de {count}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Choose colour 1, 2 or 3.</source>
        <translation>Elige el color 1, 2 o 3.</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>¡Eso es!</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>Ese no. Prueba otra vez.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>none left</source>
        <extracomment>Said of a colour: no cell of it is left, or it would absorb no cell.</extracomment>
        <translation>agotado</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es)</source>
        <translation>
            <numerusform>%n mancha</numerusform>
            <numerusform>%n manchas</numerusform>
        </translation>
    </message>
    <message>
        <source>finishes the colour</source>
        <extracomment>An item in a list about a colour: &quot;3 cells, 2 patches, finishes the colour&quot;.</extracomment>
        <translation>agota el color</translation>
    </message>
    <message>
        <source>Nothing absorbed by {colour}.</source>
        <translation>El {colour} no absorbió nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <translation>
            <numerusform>%n jugada hecha.</numerusform>
            <numerusform>%n jugadas hechas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n move(s) left.</source>
        <translation>
            <numerusform>Solo queda %n jugada.</numerusform>
            <numerusform>Solo quedan %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Queda %n jugada.</numerusform>
            <numerusform>Quedan %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} flooded. Your colour is {colour}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>{share} inundado. Tu color es el {colour}.</translation>
    </message>
    <message>
        <source>There is no limit. Every choice of colour is one move.</source>
        <translation>No hay límite. Cada color que eliges es una jugada.</translation>
    </message>
    <message>
        <source>Every choice of colour is one move. If they run out the game is lost: you can retry, or finish as unscored practice.</source>
        <translation>Cada color que eliges es una jugada. Si se acaban, pierdes: puedes reintentar o terminar como práctica, sin puntuar.</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Calculando el par…</translation>
    </message>
    <message>
        <source>Par {par}, optimal</source>
        <extracomment>Par is the length of the shortest route found, as in golf.</extracomment>
        <translation>Par {par}, óptimo</translation>
    </message>
    <message>
        <source>Par {par}, best known</source>
        <translation>Par {par}, el mejor conocido</translation>
    </message>
    <message>
        <source>One colour can be finished: all that is left of it is marked, and within reach. Finishing a colour never wastes a move.</source>
        <translation>Puedes agotar un color: todo lo que queda de él está marcado y a tu alcance. Agotar un color nunca es una jugada perdida.</translation>
    </message>
    <message numerus="yes">
        <source>The marked patch is large, and worth heading for. It can be yours in %n move(s).</source>
        <translation>
            <numerusform>La mancha marcada es grande y vale la pena ir hacia ella. Puede ser tuya en %n jugada.</numerusform>
            <numerusform>La mancha marcada es grande y vale la pena ir hacia ella. Puede ser tuya en %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The marked patch is on the way to the farthest cells, which take longest. It can be yours in %n move(s).</source>
        <translation>
            <numerusform>La mancha marcada lleva a las casillas más lejanas, las que más cuestan. Puede ser tuya en %n jugada.</numerusform>
            <numerusform>La mancha marcada lleva a las casillas más lejanas, las que más cuestan. Puede ser tuya en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>One move brings everything marked within reach. Which one?</source>
        <translation>Una sola jugada pone a tu alcance todo lo marcado. ¿Cuál?</translation>
    </message>
    <message>
        <source>The shortest route found takes the marked cells next.</source>
        <translation>La ruta más corta encontrada sigue por las casillas marcadas.</translation>
    </message>
    <message>
        <source>Choose {colour} (key {key}).</source>
        <translation>Elige el {colour} (tecla {key}).</translation>
    </message>
    <message numerus="yes">
        <source>The board can be flooded in %n move(s).</source>
        <translation>
            <numerusform>El tablero se puede inundar en %n jugada.</numerusform>
            <numerusform>El tablero se puede inundar en %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n marked cell(s), from row {row}, column {column}.</source>
        <translation>
            <numerusform>%n casilla marcada, en la fila {row}, columna {column}.</numerusform>
            <numerusform>%n casillas marcadas, desde la fila {row}, columna {column}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit is out of reach from here, unless you undo.</source>
        <translation>Desde aquí ya no se puede cumplir el límite, salvo que deshagas jugadas.</translation>
    </message>
    <message>
        <source>No route within the limit was found from here.</source>
        <translation>Desde aquí no se ha encontrado ninguna ruta dentro del límite.</translation>
    </message>
</context>
</TS>
