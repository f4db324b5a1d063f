<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Actions</name>
    <message>
        <source>Undo delete</source>
        <translation>Deshacer la eliminación</translation>
    </message>
    <message>
        <source>Stop watching {folder}</source>
        <translation>Dejar de vigilar {folder}</translation>
    </message>
    <message>
        <source>Crosswords</source>
        <translation>Crucigramas</translation>
    </message>
    <message>
        <source>Add to the Library</source>
        <translation>Añadir a la Biblioteca</translation>
    </message>
    <message>
        <source>Watch a folder for new puzzles</source>
        <translation>Vigilar una carpeta por si llegan crucigramas</translation>
    </message>
</context>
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
        <translation>Respuesta completa</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Guesses</source>
        <extracomment>A noun: the spoken name of the board.</extracomment>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Board {number}, solved</source>
        <translation>Tablero {number}, resuelto</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <translation>Tablero {number}</translation>
    </message>
</context>
<context>
    <name>CalendarKeys</name>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>First day of the month</source>
        <translation>Primer día del mes</translation>
    </message>
    <message>
        <source>Today’s date</source>
        <translation>Fecha de hoy</translation>
    </message>
</context>
<context>
    <name>CalendarScreen</name>
    <message>
        <source>All puzzles</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Puzzle language</source>
        <translation>Idioma de los juegos</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Won this month: {won} of {all}
Streak: {current} (best: {best})</source>
        <translation>Ganados este mes: {won} de {all}
Racha: {current} (mejor: {best})</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts a game.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The spoken name of a Play button. {game} is the name of the game.</extracomment>
        <translation>Jugar a {game}</translation>
    </message>
</context>
<context>
    <name>CellEditor</name>
    <message>
        <source>Text for this cell</source>
        <translation>Texto de esta casilla</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message numerus="yes">
        <source>%n with help</source>
        <translation>
            <numerusform>%n con ayuda</numerusform>
            <numerusform>%n con ayuda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message>
        <source>There’s nothing to check.</source>
        <translation>No hay nada que comprobar.</translation>
    </message>
    <message>
        <source>all wrong</source>
        <extracomment>Spoken of an entry none of whose cells is right.</extracomment>
        <translation>todas incorrectas</translation>
    </message>
    <message numerus="yes">
        <source>And %n more cell(s).</source>
        <extracomment>Spoken after a list of wrong cells that is cut short.</extracomment>
        <translation>
            <numerusform>Y %n casilla más.</numerusform>
            <numerusform>Y %n casillas más.</numerusform>
        </translation>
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
        <source>There’s nothing to reveal.</source>
        <translation>No hay nada que revelar.</translation>
    </message>
    <message>
        <source>Revealed: {letters}</source>
        <extracomment>Spoken. {letters} is the text of each cell, between commas.</extracomment>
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
    <message>
        <source>No other cell is marked as wrong.</source>
        <translation>No hay otra casilla marcada como incorrecta.</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Word bank</source>
        <translation>Banco de palabras</translation>
    </message>
    <message>
        <source>Name and date line</source>
        <translation>Línea para nombre y fecha</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Ink-saving blocks</source>
        <translation>Ahorrar tinta</translation>
    </message>
    <message>
        <source>Only the grid</source>
        <translation>Solo la cuadrícula</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Ver las respuestas</translation>
    </message>
    <message>
        <source>Include my letters</source>
        <translation>Incluir mis letras</translation>
    </message>
    <message>
        <source>Also save a web page</source>
        <translation>Guardar también una página web</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>Whether the answer key is printed: not at all, after the puzzle, or by itself.</extracomment>
        <translation>No</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Key only</source>
        <translation>Solo solución</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The paper size of North America.</extracomment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Different layouts, for a class</source>
        <translation>Versiones distintas, para una clase</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Include my letters and time</source>
        <translation>Incluir mis letras y mi tiempo</translation>
    </message>
</context>
<context>
    <name>ClueShelf</name>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
</context>
<context>
    <name>CluesPanel</name>
    <message>
        <source>Clues</source>
        <translation>Definiciones</translation>
    </message>
    <message>
        <source>Write a clue, then press Enter</source>
        <translation>Escribe una definición y pulsa Intro</translation>
    </message>
    <message>
        <source>Move to an entry to write its clue.</source>
        <translation>Ve a una palabra para escribir su definición.</translation>
    </message>
    <message>
        <source>Built-in clue</source>
        <translation>Definición incluida</translation>
    </message>
    <message>
        <source>Clue for {entry}</source>
        <translation>Definición de {entry}</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Coach</source>
        <extracomment>The title of the review of a finished game: a trainer.</extracomment>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Reviewing your guesses…</source>
        <translation>Repasando tus intentos…</translation>
    </message>
    <message>
        <source>Still possible: {words}.</source>
        <extracomment>The answers that were still possible, between commas.</extracomment>
        <translation>Posibles: {words}.</translation>
    </message>
    <message>
        <source>See the words left…</source>
        <translation>Ver cuáles quedan…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left out of {before}.</source>
        <extracomment>{before} is how many answers were possible before the guess.</extracomment>
        <translation>
            <numerusform>Quedó %Ln palabra de {before}.</numerusform>
            <numerusform>Quedaron %Ln palabras de {before}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The only word left.</source>
        <translation>La única palabra que quedaba.</translation>
    </message>
    <message>
        <source>You found it among {before} words.</source>
        <extracomment>{before} is how many answers were possible before the guess.</extracomment>
        <translation>La encontraste entre {before} palabras.</translation>
    </message>
    <message>
        <source>Skill: excellent ({score})</source>
        <extracomment>In each grade of skill, {score} is from 0 to 100.</extracomment>
        <translation>Habilidad: excelente ({score})</translation>
    </message>
    <message>
        <source>Skill: good ({score})</source>
        <translation>Habilidad: buena ({score})</translation>
    </message>
    <message>
        <source>Skill: fair ({score})</source>
        <translation>Habilidad: regular ({score})</translation>
    </message>
    <message>
        <source>Skill: weak ({score})</source>
        <translation>Habilidad: baja ({score})</translation>
    </message>
    <message>
        <source>Luck played no part</source>
        <translation>La suerte no influyó</translation>
    </message>
    <message>
        <source>Luck: very lucky</source>
        <translation>Suerte: muy buena</translation>
    </message>
    <message>
        <source>Luck: lucky</source>
        <translation>Suerte: buena</translation>
    </message>
    <message>
        <source>Luck: about average</source>
        <translation>Suerte: normal</translation>
    </message>
    <message>
        <source>Luck: unlucky</source>
        <translation>Suerte: mala</translation>
    </message>
    <message>
        <source>Luck: very unlucky</source>
        <translation>Suerte: muy mala</translation>
    </message>
    <message>
        <source>The coach couldn’t do any better.</source>
        <translation>El entrenador no lo habría hecho mejor.</translation>
    </message>
    <message>
        <source>The coach would have played {word}.</source>
        <translation>El entrenador habría jugado {word}.</translation>
    </message>
    <message>
        <source>Your guess couldn’t have been the answer.</source>
        <translation>Tu palabra no podía ser la respuesta.</translation>
    </message>
    <message>
        <source>Words left after {word}</source>
        <translation>Palabras posibles tras {word}</translation>
    </message>
    <message>
        <source>Skill is how good your guesses were, given what you knew. Luck is how much their results helped you.</source>
        <translation>La habilidad mide qué tal elegiste tus intentos con lo que sabías; la suerte, cuánto te ayudaron sus resultados.</translation>
    </message>
    <message>
        <source>Guess by guess</source>
        <translation>Intento a intento</translation>
    </message>
    <message numerus="yes">
        <source>The coach solves it in %n try(s).</source>
        <translation>
            <numerusform>El entrenador lo resuelve en %n intento.</numerusform>
            <numerusform>El entrenador lo resuelve en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach runs out of tries on this one.</source>
        <translation>Esta vez el entrenador se queda sin intentos.</translation>
    </message>
    <message>
        <source>Board {number}: {words}.</source>
        <translation>Tablero {number}: {words}.</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <translation>Tablero {number}</translation>
    </message>
    <message>
        <source>Board {number}: {count} left</source>
        <extracomment>Under a guess on one of several boards: how many answers are still possible there.</extracomment>
        <translation>Tablero {number}: {count}</translation>
    </message>
    <message>
        <source>Board {number} solved</source>
        <translation>Tablero {number} resuelto</translation>
    </message>
</context>
<context>
    <name>ColorButtons</name>
    <message>
        <source>Colors</source>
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
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>This is today’s board</source>
        <translation>Este es el tablero de hoy</translation>
    </message>
    <message>
        <source>Playing it from a code would spoil the daily puzzle, and wouldn’t count toward your streak.</source>
        <translation>Si lo juegas con un código, verás el tablero del día antes de tiempo y no contará para tu racha.</translation>
    </message>
    <message>
        <source>Play the daily</source>
        <translation>Jugar el del día</translation>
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
    <message numerus="yes">
        <source>%n color(s).</source>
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
        <source>A move limit you can always meet.</source>
        <translation>Un límite de jugadas que siempre se puede cumplir.</translation>
    </message>
    <message>
        <source>The limit is the shortest route found.</source>
        <translation>El límite es la ruta más corta encontrada.</translation>
    </message>
</context>
<context>
    <name>ColorsKeys</name>
    <message>
        <source>Colors</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;What each color absorbs</source>
        <translation>&amp;Qué absorbe cada color</translation>
    </message>
    <message>
        <source>&amp;Next touching patch</source>
        <translation>Siguiente &amp;mancha contigua</translation>
    </message>
    <message>
        <source>Pre&amp;vious touching patch</source>
        <translation>Mancha contigua &amp;anterior</translation>
    </message>
    <message>
        <source>P&amp;osition</source>
        <translation>P&amp;osición</translation>
    </message>
    <message>
        <source>Game &amp;status</source>
        <translation>Estado de la parti&amp;da</translation>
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
</context>
<context>
    <name>ColorsModel</name>
    <message>
        <source>yours</source>
        <extracomment>The spoken name of a cell in the player&apos;s region.</extracomment>
        <translation>tuya</translation>
    </message>
    <message>
        <source>move {number}</source>
        <extracomment>The spoken name of a cell of a flooded board: which move took it.</extracomment>
        <translation>jugada {number}</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>touching</source>
        <extracomment>Said of a patch that touches the player&apos;s region: “green 3, touching”.</extracomment>
        <translation>contigua</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Said of a patch that a hint points at: “green 3, marked”.</extracomment>
        <translation>con marca</translation>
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
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Keep playing. These moves don’t count.</source>
        <translation>Sigue jugando. Estas jugadas no cuentan.</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Buscando una buena jugada…</translation>
    </message>
    <message>
        <source>Which color?</source>
        <translation>¿Qué color?</translation>
    </message>
    <message>
        <source>Code {code} copied</source>
        <translation>Código {code} copiado</translation>
    </message>
</context>
<context>
    <name>ColorsPresenter</name>
    <message>
        <source>Colors</source>
        <extracomment>The name of the game.</extracomment>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Flood the board from its corner, one color at a time.</source>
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
        <source>Searching for the shortest route…</source>
        <translation>Buscando la ruta más corta…</translation>
    </message>
    <message>
        <source>Setting up the board…</source>
        <translation>Preparando el tablero…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Del día</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Esta partida ya terminó.</translation>
    </message>
    <message>
        <source>This board has colors 1 to {colors}.</source>
        <translation>Este tablero tiene los colores del 1 al {colors}.</translation>
    </message>
    <message>
        <source>The option “{name}” can’t be “{value}”.</source>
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
        <source>That code has a typo. Check each character.</source>
        <translation>Ese código tiene un error. Revisa cada carácter.</translation>
    </message>
    <message>
        <source>That code needs a newer version of qtpuzzles.</source>
        <translation>Ese código necesita una versión más reciente de qtpuzzles.</translation>
    </message>
    <message>
        <source>That code’s limit of {limit} is too low: no known route meets it.</source>
        <translation>No se conoce ninguna ruta dentro del límite de ese código, que es {limit}.</translation>
    </message>
    <message>
        <source>This board is damaged.</source>
        <translation>Este tablero está dañado.</translation>
    </message>
    <message>
        <source>Moves used</source>
        <translation>Jugadas usadas</translation>
    </message>
    <message>
        <source>The outlined region at the top left is yours. Pick a color: your region turns that color and absorbs every patch of it that it touches. Corners don’t count as touching. Flood the whole board to win.</source>
        <translation>Tu región es la que tiene borde, arriba a la izquierda. Elige un color: tu región lo adopta y absorbe todas las manchas de ese color que toca. Tocarse por una esquina no cuenta. Inunda todo el tablero para ganar.</translation>
    </message>
    <message>
        <source>Every pick is one move, even if it’s the color you already have or it absorbs nothing.</source>
        <translation>Cada elección es una jugada, aunque sea el color que ya tienes o uno que no absorbe nada.</translation>
    </message>
    <message>
        <source>Casual has no limit. Challenge has a limit you can always meet, and in Perfect the limit is par. If you run out of moves, you lose, but you can retry or finish as practice.</source>
        <translation>El modo Libre no tiene límite. Desafío tiene uno que siempre se puede cumplir, y en Perfecto el límite es el par. Si se acaban las jugadas, pierdes: puedes reintentar o terminar como práctica, sin puntuar.</translation>
    </message>
    <message>
        <source>Par is the shortest route found. It’s “optimal” when no shorter route exists, and “best known” otherwise. Statistics show which games used undo or hints.</source>
        <translation>El par es la ruta más corta encontrada. Es «óptimo» si no puede existir otra más corta; si no, es «el mejor conocido». Las estadísticas señalan las partidas con pistas o jugadas deshechas.</translation>
    </message>
    <message>
        <source>Choose a color</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move around the board or the color buttons</source>
        <translation>Moverse por el tablero o por los botones de color</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Intro o Espacio</translation>
    </message>
    <message>
        <source>Choose the color of that cell or button</source>
        <translation>Elegir el color de esa casilla o botón</translation>
    </message>
    <message>
        <source>Hint: first where to look, then the color</source>
        <translation>Pista: primero dónde mirar, luego el color</translation>
    </message>
    <message>
        <source>What each color would absorb</source>
        <translation>Qué absorbería cada color</translation>
    </message>
    <message>
        <source>Game status</source>
        <translation>Estado de la partida</translation>
    </message>
    <message>
        <source>Flood it in the fewest moves</source>
        <translation>Inunda el tablero</translation>
    </message>
    <message>
        <source>Beat par</source>
        <extracomment>Under a number: wins in fewer moves than the best known route.</extracomment>
        <translation>Bajo par</translation>
    </message>
    <message>
        <source>You’ll see the best route, and the game will count as a loss.</source>
        <translation>Verás la mejor ruta y la partida contará como perdida.</translation>
    </message>
    <message>
        <source>Par + {moves}</source>
        <translation>Par + {moves}</translation>
    </message>
    <message>
        <source>Match par for gold, come within one move for silver, or within three for bronze. The daily board allows par plus three.</source>
        <translation>Si igualas el par, ganas el oro; con una jugada más, la plata; y con hasta tres más, el bronce. En el tablero del día, el límite es el par más tres.</translation>
    </message>
    <message>
        <source>Next or previous touching patch, and what’s behind it</source>
        <translation>Mancha contigua siguiente o anterior, y lo que hay detrás</translation>
    </message>
    <message>
        <source>Your position on the board</source>
        <translation>Tu posición en el tablero</translation>
    </message>
</context>
<context>
    <name>ColorsResult</name>
    <message>
        <source>Finish as practice</source>
        <extracomment>Two buttons, each with a one-word form, a verb, for large text.</extracomment>
        <translation>Terminar como práctica</translation>
    </message>
    <message>
        <source>Practice</source>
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
        <translation>Te rendiste</translation>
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
            <numerusform>Te sobró %n jugada (el límite era {limit}).</numerusform>
            <numerusform>Te sobraron %n jugadas (el límite era {limit}).</numerusform>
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
        <source>%n cell(s) left when you hit the limit of {limit}.</source>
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
        <translation>Esta vez lo hiciste mejor.</translation>
    </message>
    <message>
        <source>Show the best route</source>
        <translation>Ver la mejor ruta</translation>
    </message>
    <message>
        <source>Best route</source>
        <translation>Mejor ruta</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Guardar imagen…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Imagen copiada</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Couldn’t save the picture: {cause}</source>
        <translation>No se pudo guardar la imagen: {cause}</translation>
    </message>
    <message>
        <source>Picture saved</source>
        <translation>Imagen guardada</translation>
    </message>
    <message numerus="yes">
        <source>A new record: %n move(s)!</source>
        <translation>
            <numerusform>¡Nuevo récord: %n jugada!</numerusform>
            <numerusform>¡Nuevo récord: %n jugadas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{medal} in %n move(s)</source>
        <extracomment>{medal} is Gold, Silver or Bronze.</extracomment>
        <translation>
            <numerusform>{medal} en %n jugada</numerusform>
            <numerusform>{medal} en %n jugadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandModel</name>
    <message>
        <source>Changed</source>
        <extracomment>Marks a command whose shortcut is not the default one.</extracomment>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translation>Sin atajo</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>No other puzzles are left to solve.</source>
        <translation>No quedan más crucigramas por resolver.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) restored.</source>
        <translation>
            <numerusform>Se recuperó %n crucigrama.</numerusform>
            <numerusform>Se recuperaron %n crucigramas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is “{title}” with %n clue(s) changed. Updating keeps your letters and time.</source>
        <translation>
            <numerusform>Es «{title}» con %n definición cambiada. Al actualizar se conservan tus letras y tu tiempo.</numerusform>
            <numerusform>Es «{title}» con %n definiciones cambiadas. Al actualizar se conservan tus letras y tu tiempo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Update this puzzle?</source>
        <translation>¿Actualizar este crucigrama?</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>That puzzle is damaged or missing. If you have its file, add it again. Your other puzzles are fine.</source>
        <translation>Ese crucigrama está dañado o ya no está. Si tienes su archivo, añádelo otra vez. Los demás no se ven afectados.</translation>
    </message>
    <message>
        <source>Can’t save the Library right now ({cause}). Nothing in it was lost.</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>No se puede guardar la Biblioteca en este momento ({cause}). Su contenido sigue intacto.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) couldn’t be added:</source>
        <translation>
            <numerusform>No se pudo añadir %n archivo:</numerusform>
            <numerusform>No se pudieron añadir %n archivos:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Rules</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Ver las respuestas</translation>
    </message>
    <message>
        <source>Try {number} of {tries}</source>
        <extracomment>“Try” is a noun: an attempt.</extracomment>
        <translation>Intento {number} de {tries}</translation>
    </message>
    <message>
        <source>These extra tries don’t count.</source>
        <translation>Estos intentos extra no cuentan.</translation>
    </message>
    <message>
        <source>Each key shows its letter’s result on every board.</source>
        <translation>Cada tecla muestra el resultado de su letra en cada tablero.</translation>
    </message>
    <message>
        <source>Words left: {counts}</source>
        <extracomment>How many answers are still possible. {counts} is a number for each board.</extracomment>
        <translation>Palabras posibles: {counts}</translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message numerus="yes">
        <source>move(s), practice</source>
        <extracomment>Under the number of moves made, once the game is lost.</extracomment>
        <translation>
            <numerusform>jugada, de práctica</numerusform>
            <numerusform>jugadas, de práctica</numerusform>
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
    <name>CrashReporter</name>
    <message>
        <source>Your game is saved, and you can keep playing. The details are in {file}.</source>
        <translation>Tu partida está guardada y puedes continuar. Los detalles están en {file}.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo salió mal</translation>
    </message>
</context>
<context>
    <name>CrosswordForm</name>
    <message>
        <source>Your own words…</source>
        <translation>Tus palabras…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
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
        <source>Preferred topic</source>
        <translation>Tema preferido</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>English crosswords have one letter per cell.</source>
        <translation>En inglés va una letra por casilla.</translation>
    </message>
    <message>
        <source>Expert grids have one letter per cell.</source>
        <translation>El nivel Experto lleva una letra por casilla.</translation>
    </message>
    <message>
        <source>Crosswords</source>
        <translation>Crucigramas</translation>
    </message>
    <message>
        <source>Open a crossword</source>
        <translation>Abrir un crucigrama</translation>
    </message>
    <message>
        <source>Type, paste or open a list of words and clues</source>
        <translation>Escribe, pega o abre una lista de palabras y definiciones</translation>
    </message>
    <message>
        <source>A crossword file, such as .puz, .ipuz or .jpz</source>
        <translation>Un archivo de crucigrama, como .puz, .ipuz o .jpz</translation>
    </message>
</context>
<context>
    <name>CrosswordGuide</name>
    <message>
        <source>Fill the grid with the answers to the clues. Type cell by cell, or type a whole answer in the answer box. Accents don’t matter, but in Spanish, Ñ is its own letter.</source>
        <translation>Completa la cuadrícula con las respuestas a las definiciones. Escribe casilla a casilla, o la palabra entera en el cuadro de respuesta. Las tildes no cuentan, pero en español la Ñ es una letra aparte.</translation>
    </message>
    <message>
        <source>Wrong cells are crossed out, revealed cells have a corner mark, given letters are underlined, and penciled letters are thin and slanted. If you check or reveal, the puzzle counts as solved with help.</source>
        <translation>Las casillas incorrectas aparecen tachadas, y las reveladas, con una marca en la esquina. Las letras que ya vienen dadas van subrayadas, y las escritas a lápiz, finas y en cursiva. Si compruebas o revelas algo, el crucigrama cuenta como resuelto con ayuda.</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move, or switch between Across and Down</source>
        <translation>Moverse o cambiar entre horizontal y vertical</translation>
    </message>
    <message>
        <source>Next and previous clue</source>
        <translation>Definición siguiente y anterior</translation>
    </message>
    <message>
        <source>The same, without skipping finished clues</source>
        <translation>Lo mismo, sin saltar las ya respondidas</translation>
    </message>
    <message>
        <source>Switch direction (change this in Preferences)</source>
        <translation>Cambiar de dirección (se ajusta en Preferencias)</translation>
    </message>
    <message>
        <source>Answer box (change this in Preferences)</source>
        <translation>Cuadro de respuesta (se ajusta en Preferencias)</translation>
    </message>
    <message>
        <source>Erase backward, or erase this cell</source>
        <translation>Borrar hacia atrás o borrar esta casilla</translation>
    </message>
    <message>
        <source>First and last cell of the word</source>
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
        <source>Leave the grid, or come back</source>
        <translation>Salir de la cuadrícula o volver a ella</translation>
    </message>
    <message>
        <source>In an arrow grid the clues are in the cells, and an arrow shows where each answer begins. Click a clue to go to its answer.</source>
        <translation>En un autodefinido las definiciones van en las casillas, y una flecha señala dónde empieza cada respuesta. Haz clic en una definición para ir a su respuesta.</translation>
    </message>
    <message>
        <source>In a syllable crossword, each cell holds a syllable. Type the word and it’s split for you. Space forces a break, and {key} edits a single cell.</source>
        <translation>En un crucigrama silábico cada casilla lleva una sílaba. Escribe la palabra y se divide sola. Espacio fuerza un corte; {key} edita una sola casilla.</translation>
    </message>
    <message>
        <source>Count the wrong cells, without showing which</source>
        <translation>Contar las casillas incorrectas, sin decir cuáles</translation>
    </message>
    <message>
        <source>Next and previous wrong cell, after a check</source>
        <translation>Casilla incorrecta siguiente y anterior, tras comprobar</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>Pausar o reanudar</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Ñ, in a Spanish puzzle</source>
        <translation>Ñ, en un crucigrama en español</translation>
    </message>
    <message>
        <source>In the Library: search, or edit a puzzle you made</source>
        <translation>En la Biblioteca: buscar, o editar un crucigrama tuyo</translation>
    </message>
    <message>
        <source>In the Library: delete, or undo a delete</source>
        <translation>En la Biblioteca: eliminar, o recuperar lo eliminado</translation>
    </message>
</context>
<context>
    <name>CrosswordKeys</name>
    <message>
        <source>Crossword</source>
        <translation>Crucigrama</translation>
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
        <source>Count wrong cells</source>
        <translation>Contar las casillas incorrectas</translation>
    </message>
    <message>
        <source>Check as you type</source>
        <translation>Comprobar al escribir</translation>
    </message>
    <message>
        <source>Next wrong cell</source>
        <translation>Casilla incorrecta siguiente</translation>
    </message>
    <message>
        <source>Previous wrong cell</source>
        <translation>Casilla incorrecta anterior</translation>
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
        <source>Unlock…</source>
        <translation>Desbloquear…</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Dar por terminado</translation>
    </message>
    <message>
        <source>Pencil</source>
        <extracomment>A switch: letters typed while it is on are tentative.</extracomment>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Enter a rebus</source>
        <translation>Varias letras en la casilla</translation>
    </message>
    <message>
        <source>Type Ñ</source>
        <translation>Escribir Ñ</translation>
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
        <source>Next clue</source>
        <translation>Definición siguiente</translation>
    </message>
    <message>
        <source>Previous clue</source>
        <translation>Definición anterior</translation>
    </message>
    <message>
        <source>Go to number…</source>
        <translation>Ir al número…</translation>
    </message>
    <message>
        <source>Read the clue</source>
        <translation>Leer la definición</translation>
    </message>
    <message>
        <source>Leave or enter the grid</source>
        <translation>Salir de la cuadrícula o entrar</translation>
    </message>
    <message>
        <source>Built-in clues</source>
        <translation>Definiciones incluidas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>Mostrar el cronómetro</translation>
    </message>
    <message>
        <source>Next unsolved in the Library</source>
        <translation>Siguiente sin resolver de la Biblioteca</translation>
    </message>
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
    <name>CrosswordPage</name>
    <message>
        <source>Crossword grid</source>
        <translation>Cuadrícula del crucigrama</translation>
    </message>
    <message>
        <source>{key} leaves the grid.</source>
        <translation>{key} sale de la cuadrícula.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>Spoken after a wrong letter is typed.</extracomment>
        <translation>Incorrecta</translation>
    </message>
    <message>
        <source>You can’t change this cell.</source>
        <translation>Esta casilla no se puede cambiar.</translation>
    </message>
    <message>
        <source>Redone</source>
        <extracomment>Spoken after Redo.</extracomment>
        <translation>Rehecho</translation>
    </message>
    <message>
        <source>This cell has no clue</source>
        <translation>Esta casilla no tiene definición</translation>
    </message>
    <message>
        <source>This puzzle has notes. Read them with {key}.</source>
        <translation>Este crucigrama tiene notas. Léelas con {key}.</translation>
    </message>
</context>
<context>
    <name>CrosswordPresenter</name>
    <message>
        <source>Crossword</source>
        <translation>Crucigrama</translation>
    </message>
    <message>
        <source>Solve the clues to fill the grid, with letters or syllables.</source>
        <translation>Resuelve las definiciones y llena la cuadrícula, con letras o sílabas.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Trivia</source>
        <translation>Cultura</translation>
    </message>
    <message>
        <source>PUZZL</source>
        <extracomment>Half typed into the grid on the lobby card: up to six capital letters.</extracomment>
        <translation>PALAB</translation>
    </message>
    <message>
        <source>Mini</source>
        <extracomment>The name of the small daily crossword.</extracomment>
        <translation>Mini</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Siguiente sin resolver</translation>
    </message>
</context>
<context>
    <name>CrosswordTile</name>
    <message>
        <source>Arrow grid</source>
        <extracomment>A crossword whose clues are written in the grid, with arrows.</extracomment>
        <translation>Autodefinido</translation>
    </message>
    <message>
        <source>{percent} filled</source>
        <translation>{percent} completado</translation>
    </message>
    <message>
        <source>Not solved.</source>
        <translation>Sin resolver.</translation>
    </message>
    <message>
        <source>Solved in {time}.</source>
        <translation>Resuelto en {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) revealed.</source>
        <translation>
            <numerusform>%n casilla revelada.</numerusform>
            <numerusform>%n casillas reveladas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CurrentPlay</name>
    <message>
        <source>Can’t open that game. It’s damaged or needs a newer version of qtpuzzles. Your other games are fine.</source>
        <translation>No se puede abrir esa partida: está dañada o necesita una versión más reciente de qtpuzzles. Las demás no se ven afectadas.</translation>
    </message>
    <message>
        <source>One of the app’s files is damaged ({name}). Reinstall qtpuzzles to fix it.</source>
        <translation>Un archivo de la aplicación está dañado ({name}). Reinstala qtpuzzles para arreglarlo.</translation>
    </message>
    <message>
        <source>This game’s saved options couldn’t be read, so they were rebuilt from its moves. Nothing was lost.</source>
        <translation>No se pudieron leer las opciones guardadas de esta partida, así que se dedujeron de sus jugadas. No se perdió nada.</translation>
    </message>
</context>
<context>
    <name>Dailies</name>
    <message>
        <source>This is yesterday’s puzzle. Finish it today and it still counts.</source>
        <translation>Este es el juego de ayer. Si lo terminas hoy, todavía cuenta.</translation>
    </message>
    <message>
        <source>This is yesterday’s puzzle. It will be marked late.</source>
        <translation>Este es el juego de ayer. Quedará marcado «fuera de plazo».</translation>
    </message>
    <message>
        <source>This is the puzzle for {date}. It will be marked late.</source>
        <translation>Este es el juego del {date}. Quedará marcado «fuera de plazo».</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>Jugar el de hoy</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Word</source>
        <extracomment>Word, Duet and Quartet are the daily games of one, two and four boards.</extracomment>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Duet</source>
        <translation>Dúo</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>Cuarteto</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Not played yet.</source>
        <translation>Aún sin jugar.</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>Under a number: how many games were played.</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>Under a percentage of games.</extracomment>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>Under a number: the longest streak.</extracomment>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Usual time by weekday</source>
        <translation>Tiempo habitual por día</translation>
    </message>
    <message numerus="yes">
        <source>Last %n win(s)</source>
        <translation>
            <numerusform>Última victoria</numerusform>
            <numerusform>Últimas %n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Newest first: {results}.</source>
        <translation>Desde la más reciente: {results}.</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>dddd, MMMM d</source>
        <extracomment>A date as Qt formats it: dddd is the weekday, d the day, MMMM the month. Quote other words.</extracomment>
        <translation>dddd d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month as Qt formats it: MMMM is its name and yyyy the year. Quote other words.</extracomment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Game type</source>
        <translation>Tipo de partida</translation>
    </message>
    <message>
        <source>Finish a game to see your wins and streaks here.</source>
        <translation>Termina una partida y aquí verás tus victorias y rachas.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Retries don’t count.</source>
        <translation>Los reintentos no cuentan.</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>Under a number: how many games were played.</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>The fastest win without help.</extracomment>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Solving time</source>
        <translation>Tiempo de resolución</translation>
    </message>
    <message>
        <source>Striped: won with help.</source>
        <translation>A rayas: victorias con ayuda.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Shown above the puzzle</source>
        <translation>Aparecen encima del crucigrama</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>Distribution</name>
    <message>
        <source>Not solved</source>
        <translation>Sin resolver</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {games}, this one included.</source>
        <extracomment>Spoken for a bar of a chart, as in “4 tries: 12 games, this one included.”</extracomment>
        <translation>{name}: {games}, contando esta.</translation>
    </message>
</context>
<context>
    <name>DoneBanner</name>
    <message>
        <source>A perfect day!</source>
        <extracomment>Every daily puzzle was won.</extracomment>
        <translation>¡Un día perfecto!</translation>
    </message>
    <message>
        <source>All done for today</source>
        <translation>Todo listo por hoy</translation>
    </message>
    <message>
        <source>New puzzles in {hours} h {minutes} min</source>
        <translation>Juegos nuevos en {hours} h {minutes} min</translation>
    </message>
    <message>
        <source>New puzzles in {minutes} min</source>
        <translation>Juegos nuevos en {minutes} min</translation>
    </message>
</context>
<context>
    <name>DraftKeeper</name>
    <message>
        <source>Couldn’t save your puzzle ({cause}). It will stay in Make until you quit, and the app will keep trying. To keep a copy now, export it.</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>No se pudo guardar tu crucigrama ({cause}). Sigue en Crear hasta que salgas y se guardará en cuanto sea posible. Para tener una copia ahora, expórtalo.</translation>
    </message>
</context>
<context>
    <name>EditorWording</name>
    <message>
        <source>can’t be filled</source>
        <extracomment>Spoken for an empty cell of an entry that no word fits.</extracomment>
        <translation>no se puede rellenar</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>Fila {row}, columna {column}</translation>
    </message>
    <message>
        <source>Rotational symmetry</source>
        <translation>Simetría central</translation>
    </message>
    <message>
        <source>Mirror symmetry</source>
        <translation>Simetría de espejo</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sin simetría</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Casilla negra</translation>
    </message>
    <message>
        <source>Block removed</source>
        <translation>Casilla negra quitada</translation>
    </message>
    <message>
        <source>No word fits {entries}</source>
        <extracomment>{entries} is a list such as “3 Down, 17 Across”.</extracomment>
        <translation>Ninguna palabra encaja en {entries}</translation>
    </message>
    <message>
        <source>Type your theme answers, add blocks or ask for a pattern, then pick words or use Autofill. Letters the app adds are in pencil and may change. Letters you type stay put.</source>
        <translation>Escribe las respuestas temáticas, pon las casillas negras o pide un patrón, y luego elige palabras o usa Rellenar. Las letras que pone la aplicación van a lápiz y pueden cambiar. Las que escribes tú se quedan.</translation>
    </message>
    <message>
        <source>An X marks an entry that no word fits. A check mark means you can finish the whole grid with that word.</source>
        <translation>Una X señala un hueco en el que no encaja ninguna palabra. Una marca de verificación indica que con esa palabra se puede completar toda la cuadrícula.</translation>
    </message>
    <message>
        <source>Add or remove a block (or right-click)</source>
        <translation>Poner o quitar una casilla negra (también con clic derecho)</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Switch between Across and Down</source>
        <translation>Cambiar entre horizontal y vertical</translation>
    </message>
    <message>
        <source>Go to the next unfinished entry</source>
        <translation>Ir al siguiente hueco sin terminar</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Mayús+flechas</translation>
    </message>
    <message>
        <source>Select cells to fill, erase or block</source>
        <translation>Seleccionar casillas para rellenarlas, borrarlas o volverlas negras</translation>
    </message>
    <message>
        <source>Choose a word</source>
        <translation>Elegir una palabra</translation>
    </message>
    <message>
        <source>Stop Autofill, or move between the grid and its tools</source>
        <translation>Detener el relleno, o pasar de la cuadrícula a sus herramientas y al revés</translation>
    </message>
    <message>
        <source>No word fits here</source>
        <translation>Ninguna palabra encaja aquí</translation>
    </message>
    <message>
        <source>This cell isn’t part of any entry</source>
        <translation>Esta casilla no está en ninguna palabra</translation>
    </message>
    <message>
        <source>Blocks cut the grid into parts</source>
        <translation>Las casillas negras dividen la cuadrícula</translation>
    </message>
    <message>
        <source>This answer is used more than once</source>
        <translation>Esta respuesta está repetida</translation>
    </message>
    <message>
        <source>You banned this word</source>
        <translation>Vetaste esta palabra</translation>
    </message>
    <message>
        <source>The clue was written for {detail}</source>
        <translation>La definición se escribió para {detail}</translation>
    </message>
    <message>
        <source>The clue refers to {detail}, which doesn’t exist</source>
        <extracomment>{detail} is the number of an entry.</extracomment>
        <translation>La definición remite a {detail}, que no existe</translation>
    </message>
    <message>
        <source>No clue yet</source>
        <translation>Aún sin definición</translation>
    </message>
    <message>
        <source>The clue contains its answer</source>
        <translation>La definición contiene su respuesta</translation>
    </message>
    <message>
        <source>Only two letters</source>
        <translation>Solo dos letras</translation>
    </message>
    <message>
        <source>Has an unchecked letter</source>
        <extracomment>In crosswords, a letter is unchecked if no other entry crosses it.</extracomment>
        <translation>Tiene una letra sin cruce</translation>
    </message>
    <message>
        <source>This block breaks the symmetry</source>
        <translation>Esta casilla negra rompe la simetría</translation>
    </message>
    <message>
        <source>Not in the word list</source>
        <translation>No está en la lista de palabras</translation>
    </message>
    <message numerus="yes">
        <source>Fill the grid first: %n cell(s) empty.</source>
        <translation>
            <numerusform>Rellena primero la cuadrícula: queda %n casilla vacía.</numerusform>
            <numerusform>Rellena primero la cuadrícula: quedan %n casillas vacías.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can’t fill the grid because of {entry}. Change a letter or a block near it.</source>
        <translation>No se puede rellenar la cuadrícula: el problema está en {entry}. Cambia una letra o una casilla negra cercana.</translation>
    </message>
    <message>
        <source>No fill found yet: {entry} is the hardest. Try again, or add a block near it.</source>
        <translation>Aún no se logró rellenar: lo más difícil es {entry}. Prueba otra vez o pon una casilla negra cerca.</translation>
    </message>
    <message>
        <source>There are no empty cells to fill.</source>
        <translation>No hay casillas vacías que rellenar.</translation>
    </message>
    <message>
        <source>Couldn’t find another fill.</source>
        <translation>No se encontró otro relleno.</translation>
    </message>
    <message>
        <source>No pattern of blocks fits around these letters.</source>
        <translation>Ningún patrón de casillas negras encaja con estas letras.</translation>
    </message>
    <message>
        <source>The matching cell, at row {row}, column {column}, has a letter. Erase it, or turn symmetry off.</source>
        <translation>La casilla simétrica, en la fila {row}, columna {column}, tiene una letra. Bórrala o quita la simetría.</translation>
    </message>
    <message>
        <source>Each cell takes one letter from the puzzle’s language.</source>
        <translation>Cada casilla lleva una letra del idioma del crucigrama.</translation>
    </message>
    <message>
        <source>That has {letters} letters, but there’s only room for {room}.</source>
        <translation>Tiene {letters} letras y solo hay espacio para {room}.</translation>
    </message>
    <message>
        <source>That was the entry’s last cell.</source>
        <translation>Esa era la última casilla de la palabra.</translation>
    </message>
    <message>
        <source>A grid needs at least one entry.</source>
        <translation>Una cuadrícula necesita al menos una palabra.</translation>
    </message>
    <message>
        <source>The cell at row {row}, column {column} isn’t part of any entry.</source>
        <translation>La casilla de la fila {row}, columna {column} no está en ninguna palabra.</translation>
    </message>
    <message>
        <source>A grid has {least} to {most} cells on each side.</source>
        <translation>Una cuadrícula tiene de {least} a {most} casillas por lado.</translation>
    </message>
    <message>
        <source>A grid has at most {most} cells on each side.</source>
        <translation>Una cuadrícula tiene como mucho {most} casillas por lado.</translation>
    </message>
    <message>
        <source>Row {row} has {found} cells, but the first row has {expected}.</source>
        <translation>La fila {row} tiene {found} casillas y la primera tiene {expected}.</translation>
    </message>
    <message>
        <source>Row {row}, column {column} isn’t a letter, “#” or “.”.</source>
        <translation>El carácter de la fila {row}, columna {column} no es una letra, ni «#», ni «.».</translation>
    </message>
    <message>
        <source>It isn’t a text file with one WORD;SCORE on each line.</source>
        <translation>No es un archivo de texto con PALABRA;PUNTOS en cada línea.</translation>
    </message>
    <message>
        <source>It has more than {most} words.</source>
        <translation>Supera el máximo de palabras: {most}.</translation>
    </message>
    <message>
        <source>It’s larger than {megabytes} MB.</source>
        <translation>Ocupa más de {megabytes} MB.</translation>
    </message>
    <message>
        <source>The file can’t be read.</source>
        <translation>No se puede leer el archivo.</translation>
    </message>
    <message>
        <source>Mirrored at {position}</source>
        <extracomment>Spoken after “Block”. {position} is the cell that symmetry changed with it.</extracomment>
        <translation>Reflejado en {position}</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Print or export</source>
        <translation>Imprimir o exportar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>There’s no answer key, because the solution is missing or scrambled.</source>
        <translation>No se puede incluir la solución, porque falta o está cifrada.</translation>
    </message>
    <message>
        <source>The web page is one file that works in any browser, even offline.</source>
        <translation>La página web es un solo archivo que funciona en cualquier navegador, incluso sin conexión.</translation>
    </message>
    <message numerus="yes">
        <source>These words only make %n layout(s).</source>
        <translation>
            <numerusform>Con estas palabras solo sale %n versión.</numerusform>
            <numerusform>Con estas palabras solo salen %n versiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>This format can’t keep everything:</source>
        <translation>Este formato no puede guardarlo todo:</translation>
    </message>
    <message>
        <source>This format keeps the whole puzzle.</source>
        <translation>Este formato guarda el crucigrama completo.</translation>
    </message>
    <message>
        <source>{title} (answer key)</source>
        <extracomment>The name of a file that holds only the answers.</extracomment>
        <translation>{title} (solución)</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Puzzles</source>
        <translation>Pasatiempos</translation>
    </message>
    <message>
        <source>Open a puzzle</source>
        <translation>Abrir un pasatiempo</translation>
    </message>
    <message>
        <source>Export all data</source>
        <translation>Exportar todos los datos</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importar datos</translation>
    </message>
    <message>
        <source>Exporting to {file}…</source>
        <translation>Exportando a {file}…</translation>
    </message>
    <message>
        <source>If you stop the export, no file is saved.</source>
        <translation>Si detienes la exportación, no se guardará ningún archivo.</translation>
    </message>
    <message>
        <source>Importing {file}…</source>
        <translation>Importando {file}…</translation>
    </message>
    <message>
        <source>The games added so far will stay. Import the file again to add the rest.</source>
        <translation>Las partidas ya añadidas se conservan. Importa el archivo de nuevo para añadir el resto.</translation>
    </message>
    <message>
        <source>Quit before it’s done?</source>
        <translation>¿Salir antes de que termine?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Wait for the other file to finish.</source>
        <translation>Espera a que termine el otro archivo.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s).</source>
        <translation>
            <numerusform>Se exportó %n partida.</numerusform>
            <numerusform>Se exportaron %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} is too large: it has more than {games} games, or a game over {megabytes} MB.</source>
        <translation>{file} es demasiado grande: contiene más de {games} partidas, o una de más de {megabytes} MB.</translation>
    </message>
    <message numerus="yes">
        <source>The import stopped after %n game(s): {cause}. Import {file} again for the rest.</source>
        <translation>
            <numerusform>La importación se detuvo tras %n partida: {cause}. Importa {file} de nuevo para añadir el resto.</numerusform>
            <numerusform>La importación se detuvo tras %n partidas: {cause}. Importa {file} de nuevo para añadir el resto.</numerusform>
        </translation>
    </message>
    <message>
        <source>qtpuzzles keeps its own data in {file}. Choose another name.</source>
        <translation>qtpuzzles guarda sus propios datos en {file}. Elige otro nombre.</translation>
    </message>
    <message>
        <source>qtpuzzles data</source>
        <translation>Datos de qtpuzzles</translation>
    </message>
    <message numerus="yes">
        <source>Added %n game(s).</source>
        <translation>
            <numerusform>Se añadió %n partida.</numerusform>
            <numerusform>Se añadieron %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged game(s): {names}</source>
        <translation>
            <numerusform>Se omitió %n partida dañada: {names}</numerusform>
            <numerusform>Se omitieron %n partidas dañadas: {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>Unreadable game</source>
        <translation>Partida ilegible</translation>
    </message>
    <message>
        <source>{file} comes from a newer version of qtpuzzles. Update to import it.</source>
        <translation>{file} viene de una versión más reciente de qtpuzzles. Actualiza para importarlo.</translation>
    </message>
    <message>
        <source>{file} isn’t a qtpuzzles export, or is damaged.</source>
        <translation>{file} no es una exportación de qtpuzzles o está dañado.</translation>
    </message>
    <message>
        <source>Couldn’t use {file}: {cause}</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>No se pudo usar {file}: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>Plus %n puzzle(s) from the Library.</source>
        <extracomment>Follows &quot;Exported 3 games.&quot; or &quot;Added 3 games.&quot;</extracomment>
        <translation>
            <numerusform>También %n crucigrama de la Biblioteca.</numerusform>
            <numerusform>También %n crucigramas de la Biblioteca.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Filler</name>
    <message>
        <source>Looking for a pattern… Press Esc to stop.</source>
        <translation>Buscando un patrón… Pulsa Esc para detener.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Filling… Press Esc to stop.</source>
        <translation>Rellenando… Pulsa Esc para detener.</translation>
    </message>
    <message>
        <source>Filled in pencil. Type over it, try again, or undo.</source>
        <translation>Rellenado a lápiz. Escribe encima, prueba otra vez o deshazlo.</translation>
    </message>
    <message>
        <source>This pattern can be filled. Ask again for another.</source>
        <translation>Este patrón se puede rellenar. Si no te convence, pide otro.</translation>
    </message>
    <message>
        <source>Haven’t found a fill for this pattern yet. Ask again for another.</source>
        <translation>Aún no se logró rellenar este patrón. Puedes pedir otro.</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message numerus="yes">
        <source>%n new puzzle(s) in the Library.</source>
        <translation>
            <numerusform>%n crucigrama nuevo en la Biblioteca.</numerusform>
            <numerusform>%n crucigramas nuevos en la Biblioteca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can’t find the folder {folder}. Its puzzles are still in the Library, and watching will resume when it’s back.</source>
        <translation>No se encuentra la carpeta {folder}. Sus crucigramas siguen en la Biblioteca, y se volverá a vigilar cuando reaparezca.</translation>
    </message>
</context>
<context>
    <name>FreshSection</name>
    <message>
        <source>Downloaded for each new crossword, and saved for when you’re offline.</source>
        <translation>Se descargan para cada crucigrama nuevo y se guardan para cuando no tengas conexión.</translation>
    </message>
    <message>
        <source>Today’s headlines</source>
        <translation>Titulares de hoy</translation>
    </message>
    <message>
        <source>Wikipedia: random articles</source>
        <translation>Wikipedia: artículos al azar</translation>
    </message>
    <message>
        <source>Wikipedia: most read</source>
        <translation>Wikipedia: lo más leído</translation>
    </message>
    <message>
        <source>Clues from Wikipedia keep their link and license, CC BY-SA 4.0.</source>
        <translation>Las definiciones de Wikipedia conservan su enlace y su licencia, CC BY-SA 4.0.</translation>
    </message>
    <message>
        <source>Fresh words for crosswords</source>
        <translation>Palabras nuevas para los crucigramas</translation>
    </message>
    <message>
        <source>Google News</source>
        <translation>Google Noticias</translation>
    </message>
    <message>
        <source>Another feed</source>
        <translation>Otro canal</translation>
    </message>
    <message>
        <source>Google allows its feed only in a personal feed reader, for personal, non-commercial use. That may not cover making crosswords, let alone sharing them.</source>
        <translation>Google solo permite usar su canal en un lector personal, con fines personales y no comerciales. Puede que eso no incluya hacer crucigramas, y menos aún compartirlos.</translation>
    </message>
    <message>
        <source>RSS or Atom address</source>
        <translation>Dirección RSS o Atom</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>Where the headlines come from.</extracomment>
        <translation>Fuente</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Can you find my word? Enter this code in Words, in qtpuzzles: {code}</source>
        <translation>¿Adivinas mi palabra? Escribe este código en Palabras, de qtpuzzles: {code}</translation>
    </message>
    <message>
        <source>Code {code} copied. Send it to a friend.</source>
        <translation>Código {code} copiado. Envíaselo a quien quieras.</translation>
    </message>
    <message>
        <source>Choose a word of 4 to 7 letters.</source>
        <translation>Elige una palabra de 4 a 7 letras.</translation>
    </message>
    <message>
        <source>Type a word of 4 to 7 letters ({language}). The code won’t give it away.</source>
        <translation>Escribe una palabra de 4 a 7 letras ({language}). El código no la revela.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Retar a alguien</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>Play a friend’s word</source>
        <translation>Aceptar un reto</translation>
    </message>
    <message>
        <source>Type the code, or paste the whole message.</source>
        <translation>Escribe el código o pega el mensaje entero.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Your friend’s word is in one of tomorrow’s dailies ({language}). Save the code until you’ve played them.</source>
        <translation>La palabra de este reto sale en uno de los juegos de mañana ({language}). Guarda el código hasta que los hayas jugado.</translation>
    </message>
    <message>
        <source>Your friend’s word is in a daily you haven’t finished ({language}). Save the code and play your dailies first.</source>
        <translation>La palabra de este reto sale en un juego diario que no has terminado ({language}). Guarda el código y termina primero los juegos del día.</translation>
    </message>
    <message>
        <source>This would spoil a daily</source>
        <translation>Esto te adelantaría una palabra del día</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jugar de todos modos</translation>
    </message>
</context>
<context>
    <name>Gap</name>
    <message>
        <source>blank</source>
        <comment>in a clue</comment>
        <extracomment>Spoken in place of the ___ in a clue such as “___ and pepper”.</extracomment>
        <translation>espacio en blanco</translation>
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
        <source>Classic</source>
        <extracomment>The styles of crossword grid. This one is open, with many black cells.</extracomment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Mini</source>
        <translation>Mini</translation>
    </message>
    <message>
        <source>Midi</source>
        <translation>Midi</translation>
    </message>
    <message>
        <source>Newspaper</source>
        <extracomment>A full-size grid, like a newspaper&apos;s.</extracomment>
        <translation>Periódico</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The clues stand inside the grid, with arrows.</extracomment>
        <translation>Autodefinido</translation>
    </message>
    <message>
        <source>{size}, for a minute or two.</source>
        <extracomment>{size} is such as 5×5.</extracomment>
        <translation>{size}, para un par de minutos.</translation>
    </message>
    <message>
        <source>{size}, for a coffee break.</source>
        <translation>{size}, para la pausa del café.</translation>
    </message>
    <message>
        <source>{size}, the full grid.</source>
        <translation>{size}, el crucigrama completo.</translation>
    </message>
    <message>
        <source>{size}, with the clues in the grid.</source>
        <translation>Autodefinido de {size}.</translation>
    </message>
    <message>
        <source>An open grid that grows with the difficulty.</source>
        <translation>Cuadrícula abierta que crece con la dificultad.</translation>
    </message>
    <message>
        <source>Letters</source>
        <extracomment>Letters or Syllables: what each cell holds.</extracomment>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Syllables</source>
        <translation>Sílabas</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>No topic is favored.</extracomment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Everyday life</source>
        <translation>Vida cotidiana</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Ciencia</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>The subject, as a topic of clues.</extracomment>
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
        <translation>Eligiendo las definiciones…</translation>
    </message>
    <message>
        <source>Getting the crossword ready…</source>
        <translation>Preparando el crucigrama…</translation>
    </message>
    <message>
        <source>Those options don’t work together. Try different ones.</source>
        <translation>Esas opciones no se pueden combinar. Prueba con otras.</translation>
    </message>
    <message>
        <source>English crosswords have one letter per cell.</source>
        <translation>En inglés va una letra por casilla.</translation>
    </message>
    <message>
        <source>Expert grids have one letter per cell.</source>
        <translation>El nivel Experto lleva una letra por casilla.</translation>
    </message>
    <message>
        <source>Arrow grids come in Spanish and Portuguese only.</source>
        <translation>Solo hay autodefinidos en español y en portugués.</translation>
    </message>
    <message>
        <source>Syllables and your own words only work with the Classic style.</source>
        <translation>Las sílabas y tus propias palabras solo se pueden usar con el estilo Clásico.</translation>
    </message>
    <message>
        <source>Couldn’t fill a grid with the built-in words. Try again.</source>
        <translation>No se pudo rellenar ninguna cuadrícula con las palabras incluidas. Inténtalo de nuevo.</translation>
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
        <source>Left out (no room in the grid): {words}.</source>
        <translation>Fuera, por falta de espacio en la cuadrícula: {words}.</translation>
    </message>
    <message>
        <source>Left out (words can only have letters): {words}.</source>
        <translation>Fuera, por llevar algo que no son letras: {words}.</translation>
    </message>
    <message>
        <source>Left out (above the header row): {words}.</source>
        <translation>Fuera, por estar encima del encabezado: {words}.</translation>
    </message>
    <message>
        <source>Listed more than once, but used once: {words}.</source>
        <translation>Las repetidas se usan una sola vez: {words}.</translation>
    </message>
    <message>
        <source>These had no clue, so they got an anagram: {words}.</source>
        <translation>Con un anagrama, a falta de definición: {words}.</translation>
    </message>
    <message>
        <source>{words} became the title. If it’s one of your words, give it a clue.</source>
        <translation>{words} se tomó como título. Si es una de las palabras, ponle una definición.</translation>
    </message>
    <message>
        <source>The words came from the column with {words}. If those are the clues, add a first row that labels the columns “word” and “clue”.</source>
        <translation>Las palabras se tomaron de la columna de {words}. Si esas son las definiciones, añade una primera fila que nombre las columnas: «palabra» y «definición».</translation>
    </message>
    <message>
        <source>Left out (words need 2 to 50 letters): {words}.</source>
        <translation>Fuera, por no tener entre 2 y 50 letras: {words}.</translation>
    </message>
    <message>
        <source>Articles stay out of the grid, as in {words}.</source>
        <translation>Los artículos no ocupan casillas, como en {words}.</translation>
    </message>
    <message>
        <source>Only the first form is used: {words}.</source>
        <translation>Solo se usa la primera forma: {words}.</translation>
    </message>
    <message>
        <source>The list is long, so this puzzle uses {words} of its words.</source>
        <translation>La lista es larga, así que se eligieron {words} de sus palabras.</translation>
    </message>
    <message>
        <source>Left out, along with the rest of its column: {words}.</source>
        <translation>Queda fuera, con el resto de su columna: {words}.</translation>
    </message>
</context>
<context>
    <name>GridCommands</name>
    <message>
        <source>Kept. Autofill won’t change these letters.</source>
        <translation>Fijadas. El relleno no cambiará estas letras.</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Borrado</translation>
    </message>
    <message>
        <source>Grid copied as text.</source>
        <translation>La cuadrícula se copió como texto.</translation>
    </message>
    <message>
        <source>Grid pasted</source>
        <translation>Cuadrícula pegada</translation>
    </message>
</context>
<context>
    <name>GridDialog</name>
    <message>
        <source>Set up the grid</source>
        <translation>Configurar la cuadrícula</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>This grid</source>
        <translation>Esta cuadrícula</translation>
    </message>
    <message>
        <source>A blank grid</source>
        <translation>Una en blanco</translation>
    </message>
    <message>
        <source>A pattern of blocks</source>
        <translation>Un patrón de negras</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Undo will bring back your current grid.</source>
        <translation>Deshacer recupera la cuadrícula que tienes ahora.</translation>
    </message>
</context>
<context>
    <name>GridEditor</name>
    <message>
        <source>Circled</source>
        <translation>Con círculo</translation>
    </message>
    <message>
        <source>No circle</source>
        <translation>Sin círculo</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Borrado</translation>
    </message>
</context>
<context>
    <name>GridKeys</name>
    <message>
        <source>Make, from a grid</source>
        <translation>Crear, desde una cuadrícula</translation>
    </message>
    <message>
        <source>Set up the grid…</source>
        <translation>Configurar la cuadrícula…</translation>
    </message>
    <message>
        <source>Change symmetry</source>
        <translation>Cambiar la simetría</translation>
    </message>
    <message>
        <source>Suggest blocks</source>
        <translation>Sugerir casillas negras</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Negra</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Autofill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Try another fill</source>
        <translation>Probar otro relleno</translation>
    </message>
    <message>
        <source>Keep the penciled letters here</source>
        <translation>Fijar estas letras a lápiz</translation>
    </message>
    <message>
        <source>Erase all penciled letters</source>
        <translation>Borrar todas las letras a lápiz</translation>
    </message>
    <message>
        <source>Erase here</source>
        <translation>Borrar aquí</translation>
    </message>
    <message>
        <source>Ban this word</source>
        <translation>Vetar esta palabra</translation>
    </message>
    <message>
        <source>Word list…</source>
        <translation>Lista de palabras…</translation>
    </message>
    <message>
        <source>Choose a word</source>
        <translation>Elegir una palabra</translation>
    </message>
    <message>
        <source>Write the clue</source>
        <translation>Escribir la definición</translation>
    </message>
    <message>
        <source>Read the report</source>
        <translation>Leer el informe</translation>
    </message>
    <message>
        <source>Another built-in clue</source>
        <translation>Otra definición incluida</translation>
    </message>
    <message>
        <source>Go to the entry with the fewest words</source>
        <translation>Ir al hueco con menos opciones</translation>
    </message>
    <message>
        <source>Go to the next problem</source>
        <translation>Ir al siguiente problema</translation>
    </message>
    <message>
        <source>Read the entry</source>
        <translation>Leer la palabra</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Copy the grid as text</source>
        <translation>Copiar la cuadrícula como texto</translation>
    </message>
    <message>
        <source>Paste a word or a grid</source>
        <translation>Pegar una palabra o una cuadrícula</translation>
    </message>
</context>
<context>
    <name>GridPane</name>
    <message numerus="yes">
        <source>%n clue(s) missing or written for another answer.</source>
        <translation>
            <numerusform>Hay %n definición sin escribir o escrita para otra respuesta.</numerusform>
            <numerusform>Hay %n definiciones sin escribir o escritas para otra respuesta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some clues aren’t finished</source>
        <translation>Hay definiciones sin terminar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>First select a word in the grid or the list.</source>
        <translation>Ve primero a una palabra, en la cuadrícula o en la lista.</translation>
    </message>
    <message>
        <source>{word} is banned. You can allow it again in Word list.</source>
        <translation>La palabra {word} queda vetada. Puedes volver a permitirla en «Lista de palabras».</translation>
    </message>
    <message>
        <source>There’s no built-in clue for this answer.</source>
        <translation>No hay definición incluida para esta respuesta.</translation>
    </message>
    <message>
        <source>Built-in clue {number} of {count}</source>
        <translation>Definición incluida {number} de {count}</translation>
    </message>
    <message>
        <source>Every entry has a word.</source>
        <translation>Todos los huecos tienen palabra.</translation>
    </message>
    <message>
        <source>Couldn’t load your word list, so you’re using only the built-in words. {cause}</source>
        <translation>No se pudo cargar tu lista, así que solo se usan las palabras incluidas. {cause}</translation>
    </message>
    <message>
        <source>The grid is full. Write a clue with {clue}, or play it with {play}.</source>
        <translation>La cuadrícula está llena. Escribe una definición con {clue} o juega con {play}.</translation>
    </message>
    <message>
        <source>Nothing to fix.</source>
        <translation>Nada que corregir.</translation>
    </message>
    <message>
        <source>Type your theme answers. A period adds a block, and Space switches direction.</source>
        <translation>Escribe las respuestas temáticas. El punto pone una casilla negra y Espacio cambia de dirección.</translation>
    </message>
    <message>
        <source>Enter picks from the words that fit. Shift+arrows select a part to fill.</source>
        <translation>Elige una palabra con Intro. Selecciona qué rellenar con Mayús+flechas.</translation>
    </message>
</context>
<context>
    <name>GridPreview</name>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Choose a word with the arrow keys, and press Enter to pick it up.</source>
        <translation>Elige una palabra con las flechas y pulsa Intro para moverla.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Dejar fuera</translation>
    </message>
    <message>
        <source>Keep separate</source>
        <translation>Poner aparte</translation>
    </message>
    <message>
        <source>Join with other words</source>
        <translation>Unir con otras palabras</translation>
    </message>
    <message>
        <source>Words that cross nothing</source>
        <translation>Palabras que no se cruzan</translation>
    </message>
    <message>
        <source>Arrows move it, Space turns it, and N finds the next crossing. Enter pins it there; Esc puts it back.</source>
        <translation>Las flechas la mueven, Espacio la gira y N busca el siguiente cruce. Intro la fija ahí; Esc la deja donde estaba.</translation>
    </message>
    <message>
        <source>Your grid appears here as you type.</source>
        <translation>Tu cuadrícula aparece aquí mientras escribes.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} of {all} words</source>
        <translation>{count} de {all} palabras</translation>
    </message>
    <message>
        <source>The list is long, so this puzzle uses {count} words. Shuffle to get others.</source>
        <translation>La lista es larga, así que se eligieron {count} palabras. Usa Mezclar para obtener otras.</translation>
    </message>
    <message>
        <source>Not crossing any other word: {words}.</source>
        <translation>Sin cruce con otras palabras: {words}.</translation>
    </message>
    <message>
        <source>Added to join your words, with built-in clues: {words}.</source>
        <translation>Añadidas para unir tus palabras, con definiciones incluidas: {words}.</translation>
    </message>
</context>
<context>
    <name>Guesses</name>
    <message>
        <source>Language of the words</source>
        <translation>Idioma de las palabras</translation>
    </message>
    <message>
        <source>Leave out articles</source>
        <translation>Sin artículos</translation>
    </message>
    <message>
        <source>Swap columns</source>
        <translation>Invertir columnas</translation>
    </message>
    <message>
        <source>Other columns…</source>
        <translation>Otras columnas…</translation>
    </message>
    <message>
        <source>Language (guessed)</source>
        <translation>Idioma (detectado)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Keep each line whole</source>
        <translation>Dejar cada línea entera</translation>
    </message>
    <message>
        <source>Make every line a word</source>
        <translation>Tomar cada línea como palabra</translation>
    </message>
    <message>
        <source>Use {column} for the clues</source>
        <translation>Tomar las definiciones de {column}</translation>
    </message>
    <message>
        <source>Use {column} for the words</source>
        <translation>Tomar las palabras de {column}</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Today and the calendar</source>
        <translation>Hoy y el calendario</translation>
    </message>
    <message>
        <source>The daily puzzles are the same for everyone. A win adds to your streak if you start the puzzle on its day and finish by the end of the next day. Otherwise, it’s marked late.</source>
        <translation>Los juegos diarios son los mismos para todo el mundo. Una victoria cuenta para tu racha si empiezas el juego el día en que sale y lo terminas, como muy tarde, al día siguiente. Si no, queda marcada «fuera de plazo».</translation>
    </message>
    <message>
        <source>On Today, play that puzzle</source>
        <translation>En Hoy, abrir el juego con ese número</translation>
    </message>
    <message>
        <source>In the calendar, the previous or next month</source>
        <translation>En el calendario, el mes anterior o el siguiente</translation>
    </message>
    <message>
        <source>The first of the month, or today</source>
        <translation>El primer día del mes o el día de hoy</translation>
    </message>
    <message>
        <source>Open that day</source>
        <translation>Abrir ese día</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Reglas y teclas</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Change shortcuts…</source>
        <translation>Cambiar atajos…</translation>
    </message>
    <message>
        <source>Version {version}, under the MIT license. Built with Qt and PySide {qt}, under the LGPL 3. The clues and translations are model-written.</source>
        <translation>Versión {version}, con licencia MIT. Hecho con Qt y PySide {qt}, con licencia LGPL 3. Las definiciones y las traducciones las escribió un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Licenses</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>License text</source>
        <translation>Texto de la licencia</translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message>
        <source>{done} of {all} done</source>
        <extracomment>How many of the day&apos;s puzzles are finished.</extracomment>
        <translation>Terminados: {done} de {all}</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día de racha</numerusform>
            <numerusform>%n días de racha</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HearingCommands</name>
    <message>
        <source>Sound on</source>
        <translation>Sonido activado</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Sonido desactivado</translation>
    </message>
    <message>
        <source>No messages yet</source>
        <translation>Aún no hay mensajes</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message numerus="yes">
        <source>{month} {year}: won on %n day(s).</source>
        <translation>
            <numerusform>{month} de {year}: victoria en %n día.</numerusform>
            <numerusform>{month} de {year}: victoria en %n días.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>correct</source>
        <extracomment>Spoken after a letter that is in the right place.</extracomment>
        <translation>correcta</translation>
    </message>
    <message>
        <source>present</source>
        <extracomment>Spoken after a letter that is in the word, but in another place.</extracomment>
        <translation>presente</translation>
    </message>
    <message>
        <source>absent</source>
        <extracomment>Spoken after a letter that is not in the word.</extracomment>
        <translation>ausente</translation>
    </message>
    <message>
        <source>all absent</source>
        <extracomment>Spoken for a guess none of whose letters is in the word.</extracomment>
        <translation>ninguna está</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All</source>
        <extracomment>A filter: all games.</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Saved and finished games</source>
        <translation>Partidas guardadas y terminadas</translation>
    </message>
    <message>
        <source>Your games are saved as you play, and show up here.</source>
        <translation>Cada partida se guarda mientras juegas y aparece aquí.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb: a button that opens the chosen game.</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>The list of past games.</extracomment>
        <translation>Historial</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>How a game stands.</extracomment>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Tied</source>
        <extracomment>How a game stands: it ended with no winner.</extracomment>
        <translation>Empatada</translation>
    </message>
    <message>
        <source>Unreadable game</source>
        <translation>Partida ilegible</translation>
    </message>
    <message>
        <source>retry</source>
        <extracomment>Marks a game that was a second try at a puzzle.</extracomment>
        <translation>reintento</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Saved</source>
        <extracomment>How a game stands: left unfinished, to be picked up later.</extracomment>
        <translation>Guardada</translation>
    </message>
</context>
<context>
    <name>HowTo</name>
    <message>
        <source>PLANT RIVER CLOUD</source>
        <extracomment>Three example words of five capitals. Their first, second and fourth letters are explained.</extracomment>
        <translation>PLAYA TIGRE NUBES</translation>
    </message>
    <message>
        <source>{letter} is correct: in the right place.</source>
        <translation>La {letter} es correcta: está en su lugar.</translation>
    </message>
    <message>
        <source>{letter} is present: in the word, but somewhere else.</source>
        <translation>La {letter} está presente, pero va en otro lugar.</translation>
    </message>
    <message>
        <source>{letter} is absent: not in the word.</source>
        <translation>La {letter} está ausente: no aparece en la palabra.</translation>
    </message>
    <message>
        <source>No need to type accents. {known} sums up what you know, and {guide} lists all the shortcuts.</source>
        <translation>No hace falta poner tildes. {known} resume lo que sabes y {guide} muestra todos los atajos.</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles show how close you are to the hidden word.</source>
        <translation>Escribe una palabra y pulsa Intro. Las casillas te dirán cuánto te acercas a la palabra oculta.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that closes the how-to and goes to the game.</extracomment>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>Intake</name>
    <message>
        <source>Word lists</source>
        <translation>Listas de palabras</translation>
    </message>
    <message>
        <source>Choose a word list</source>
        <translation>Elige una lista de palabras</translation>
    </message>
    <message>
        <source>Only the sheet “{name}” was read. For another, copy and paste its cells.</source>
        <translation>Solo se leyó la hoja «{name}». Para usar otra, copia y pega sus celdas.</translation>
    </message>
    <message>
        <source>Couldn’t find any words there.</source>
        <translation>No se encontró ninguna palabra.</translation>
    </message>
</context>
<context>
    <name>Keeper</name>
    <message numerus="yes">
        <source>Added %n puzzle(s).</source>
        <translation>
            <numerusform>Se añadió %n crucigrama.</numerusform>
            <numerusform>Se añadieron %n crucigramas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) already in the Library.</source>
        <translation>
            <numerusform>%n crucigrama ya estaba en la Biblioteca.</numerusform>
            <numerusform>%n crucigramas ya estaban en la Biblioteca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Couldn’t find any crosswords there.</source>
        <translation>No se encontró ningún crucigrama ahí.</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Submit guess</source>
        <translation>Enviar el intento</translation>
    </message>
    <message>
        <source>Delete a letter</source>
        <translation>Borrar una letra</translation>
    </message>
    <message>
        <source>{hint} on board {number}</source>
        <extracomment>Part of the spoken name of a key: &quot;A, correct on board 1, absent on board 2&quot;.</extracomment>
        <translation>{hint} en el tablero {number}</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>No Ñ key? Press {key}</source>
        <extracomment>{key} is a semicolon.</extracomment>
        <translation>¿Sin tecla Ñ? Pulsa {key}</translation>
    </message>
    <message>
        <source>“{command}” in the menu</source>
        <extracomment>Stands for a key in a sentence such as “F4 shows them”, when the command has no key.</extracomment>
        <translation>«{command}» en el menú</translation>
    </message>
</context>
<context>
    <name>KnownCard</name>
    <message>
        <source>Known so far</source>
        <translation>Lo que sabes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <translation>Tablero {number}</translation>
    </message>
    <message>
        <source>Not tried: {letters}.</source>
        <translation>Sin probar: {letters}.</translation>
    </message>
    <message>
        <source>Solved: {word}.</source>
        <translation>Resuelto: {word}.</translation>
    </message>
    <message>
        <source>Not in the word: {letters}.</source>
        <translation>No están en la palabra: {letters}.</translation>
    </message>
    <message>
        <source>Nothing yet. Make a guess.</source>
        <translation>Nada todavía. Prueba una palabra.</translation>
    </message>
    <message>
        <source>in the word</source>
        <extracomment>Facts about one letter, joined as in &quot;E: in place 2; not in places 4, 5; exactly twice&quot;.</extracomment>
        <translation>está en la palabra</translation>
    </message>
    <message numerus="yes">
        <source>in place(s) {places}</source>
        <extracomment>{places} is one or more positions in the word, as “2, 4”.</extracomment>
        <translation>
            <numerusform>en la posición {places}</numerusform>
            <numerusform>en las posiciones {places}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>not in place(s) {places}</source>
        <translation>
            <numerusform>no en la posición {places}</numerusform>
            <numerusform>no en las posiciones {places}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>exactly %n time(s)</source>
        <translation>
            <numerusform>solo %n vez</numerusform>
            <numerusform>exactamente %n veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n time(s)</source>
        <translation>
            <numerusform>al menos %n vez</numerusform>
            <numerusform>al menos %n veces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LibraryKeys</name>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb: opens the chosen puzzle.</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Siguiente sin resolver</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir una carpeta…</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Vigilar una carpeta…</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Made here</source>
        <extracomment>Where a puzzle came from: the player made it.</extracomment>
        <translation>Creado aquí</translation>
    </message>
    <message>
        <source>MMM d, yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Correction</source>
        <extracomment>How a puzzle stands: it is a corrected version of another.</extracomment>
        <translation>Corrección</translation>
    </message>
    <message>
        <source>Draft</source>
        <extracomment>How a puzzle stands: it is still being made.</extracomment>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>How one puzzle stands.</extracomment>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandonado</translation>
    </message>
    <message>
        <source>{percent} filled</source>
        <translation>{percent} completado</translation>
    </message>
    <message>
        <source>Not started</source>
        <extracomment>How one puzzle stands.</extracomment>
        <translation>Sin empezar</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>Crucigramas</translation>
    </message>
    <message>
        <source>Search title, author or date</source>
        <translation>Título, autor o fecha</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>Filters for the list of puzzles, in the plural.</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Empezados</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminados</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Recently added</source>
        <translation>Últimos añadidos</translation>
    </message>
    <message>
        <source>Recently played</source>
        <translation>Últimos jugados</translation>
    </message>
    <message>
        <source>Newest date</source>
        <translation>Más recientes</translation>
    </message>
    <message>
        <source>Oldest date</source>
        <translation>Más antiguos</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Por título</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>Por autor</translation>
    </message>
    <message>
        <source>By source</source>
        <translation>Por fuente</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Más pequeños</translation>
    </message>
    <message>
        <source>Most filled</source>
        <translation>Más completos</translation>
    </message>
    <message>
        <source>Shortest time</source>
        <translation>Menor tiempo</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Adding puzzles…</source>
        <extracomment>A button that ends the adding of files early.</extracomment>
        <translation>Añadiendo crucigramas…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Review…</source>
        <extracomment>A verb, on a button: look at a corrected puzzle.</extracomment>
        <translation>Revisar…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A button with more commands for the chosen puzzle.</extracomment>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>No puzzles match</source>
        <translation>Ningún crucigrama coincide</translation>
    </message>
    <message>
        <source>Try fewer words, or another filter.</source>
        <translation>Prueba con menos palabras u otro filtro.</translation>
    </message>
    <message>
        <source>Your crosswords, all in one place</source>
        <translation>Todos tus crucigramas en un solo lugar</translation>
    </message>
    <message>
        <source>Drop .puz, .ipuz, .jpz or .xd files here, add them below, or watch a folder for new ones. Puzzles you make are saved here too.</source>
        <translation>Arrastra aquí archivos .puz, .ipuz, .jpz o .xd, añádelos con el botón de abajo o vigila una carpeta por si llegan nuevos. Los crucigramas que hagas tú también se guardan aquí.</translation>
    </message>
    <message>
        <source>“{title}” has a corrected version.</source>
        <translation>«{title}» tiene una versión corregida.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n puzzle(s).</source>
        <translation>
            <numerusform>Se eliminó %n crucigrama.</numerusform>
            <numerusform>Se eliminaron %n crucigramas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press {keys} to undo.</source>
        <translation>Pulsa {keys} para deshacer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln crucigrama</numerusform>
            <numerusform>%Ln crucigramas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} of %Ln puzzle(s)</source>
        <translation>
            <numerusform>{count} de %Ln crucigrama</numerusform>
            <numerusform>{count} de %Ln crucigramas</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {folder}</source>
        <translation>Esperando la carpeta {folder}</translation>
    </message>
    <message>
        <source>Watching {folder}</source>
        <translation>Vigilando {folder}</translation>
    </message>
</context>
<context>
    <name>ListDelegate</name>
    <message>
        <source>Add a word</source>
        <translation>Añade una palabra</translation>
    </message>
</context>
<context>
    <name>ListKeys</name>
    <message>
        <source>Make, from a list</source>
        <translation>Crear, desde una lista</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Abrir una lista…</translation>
    </message>
    <message>
        <source>Go to the next row to fix</source>
        <translation>Ir a la siguiente fila por corregir</translation>
    </message>
    <message>
        <source>Choose a built-in clue…</source>
        <translation>Elegir una definición incluida…</translation>
    </message>
    <message>
        <source>Leave out, or use as a word</source>
        <translation>Dejar fuera o usar como palabra</translation>
    </message>
    <message>
        <source>Delete the row</source>
        <translation>Eliminar la fila</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>A verb: to move a word of the grid.</extracomment>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Pin</source>
        <extracomment>A verb: to keep a word of the grid where it is.</extracomment>
        <translation>Fijar</translation>
    </message>
</context>
<context>
    <name>ListModel</name>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Definición</translation>
    </message>
    <message>
        <source>No clue</source>
        <translation>Sin definición</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Añade una palabra</translation>
    </message>
</context>
<context>
    <name>ListPane</name>
    <message numerus="yes">
        <source>%n row(s) to fix</source>
        <translation>
            <numerusform>%n fila por corregir</numerusform>
            <numerusform>%n filas por corregir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n row(s)</source>
        <translation>
            <numerusform>Se añadió %n fila</numerusform>
            <numerusform>Se añadieron %n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n row(s)</source>
        <translation>
            <numerusform>Se eliminó %n fila</numerusform>
            <numerusform>Se eliminaron %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>All rows look good.</source>
        <translation>Todas las filas están bien.</translation>
    </message>
    <message>
        <source>There’s no built-in clue for this word.</source>
        <translation>No hay ninguna definición incluida para esta palabra.</translation>
    </message>
    <message>
        <source>Unpinned</source>
        <translation>Ya no está fijada</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijada</translation>
    </message>
</context>
<context>
    <name>ListTable</name>
    <message>
        <source>Words and clues</source>
        <translation>Palabras y definiciones</translation>
    </message>
    <message>
        <source>Start typing, or paste a list with {key}.</source>
        <translation>Empieza a escribir o pega una lista con {key}.</translation>
    </message>
    <message>
        <source>Lists from a spreadsheet, a document, Anki or Quizlet all work.</source>
        <translation>Puede venir de una hoja de cálculo, un documento, Anki o Quizlet.</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>Couldn’t read {name}: {cause}</source>
        <extracomment>{cause} is a technical message from the system.</extracomment>
        <translation>No se puede leer {name}: {cause}</translation>
    </message>
    <message>
        <source>That type of file can’t be used as a word list. Save it as text, CSV, .xlsx, .ods or .docx, or copy and paste the words.</source>
        <translation>Ese tipo de archivo no se puede leer como lista de palabras. Guárdalo como texto, CSV, .xlsx, .ods o .docx, o copia sus palabras y pégalas.</translation>
    </message>
    <message>
        <source>That document is damaged or password-protected. Try copying and pasting the words.</source>
        <translation>Ese documento está dañado o protegido con contraseña. Prueba a copiar y pegar las palabras.</translation>
    </message>
    <message>
        <source>The word list is too long. The limit is {most} rows.</source>
        <translation>La lista de palabras es demasiado larga. Puede tener hasta {most} filas.</translation>
    </message>
    <message>
        <source>The word list is too large. The limit is {most} MB.</source>
        <translation>La lista de palabras es demasiado grande. El límite es de {most} MB.</translation>
    </message>
    <message>
        <source>That document is too large once unpacked. The limit is {most} MB.</source>
        <translation>Ese documento es demasiado grande una vez descomprimido. El límite es de {most} MB.</translation>
    </message>
    <message>
        <source>The sheet has a cell far from the others. Copy the list to a new sheet.</source>
        <translation>La hoja tiene una celda muy alejada de las demás. Copia la lista en una hoja nueva.</translation>
    </message>
    <message>
        <source>The word list needs at least two words, one per line.</source>
        <translation>La lista necesita al menos dos palabras, cada una en su línea.</translation>
    </message>
    <message>
        <source>None of the words share a letter, so they can’t cross. Add more words.</source>
        <translation>Las palabras de la lista no tienen ninguna letra en común, así que no pueden cruzarse. Añade más palabras.</translation>
    </message>
    <message>
        <source>Used as the title.</source>
        <translation>Se tomó como título.</translation>
    </message>
    <message>
        <source>Used as the header row.</source>
        <translation>Se tomó como encabezado.</translation>
    </message>
    <message>
        <source>Treated as a heading.</source>
        <translation>Se tomó como texto inicial.</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>Queda fuera.</translation>
    </message>
    <message>
        <source>{key} uses it as a word.</source>
        <translation>{key} la usa como palabra.</translation>
    </message>
    <message>
        <source>This clue has no word yet.</source>
        <translation>Esta definición aún no tiene palabra.</translation>
    </message>
    <message>
        <source>Left out: words can only have letters.</source>
        <translation>Queda fuera: solo puede llevar letras.</translation>
    </message>
    <message>
        <source>Left out: words need 2 to 50 letters.</source>
        <translation>Queda fuera: debe tener entre 2 y 50 letras.</translation>
    </message>
    <message>
        <source>Left out: it’s already in the list.</source>
        <translation>Queda fuera: ya está en la lista.</translation>
    </message>
    <message>
        <source>Left out: it doesn’t cross any other word.</source>
        <translation>Queda fuera: no se cruza con ninguna otra.</translation>
    </message>
    <message>
        <source>Kept separate: it doesn’t cross any other word.</source>
        <translation>Va aparte, sin cruzarse con ninguna otra.</translation>
    </message>
    <message>
        <source>Needs a clue. For now, its clue is an anagram.</source>
        <translation>Falta la definición. Mientras tanto, se usa un anagrama.</translation>
    </message>
    <message>
        <source>A built-in clue, until you write your own.</source>
        <translation>Definición incluida, hasta que escribas la tuya.</translation>
    </message>
    <message>
        <source>{word}, {number} down</source>
        <translation>{word}, {number} vertical</translation>
    </message>
    <message>
        <source>{word}, {number} across</source>
        <translation>{word}, {number} horizontal</translation>
    </message>
    <message>
        <source>{word}, pinned</source>
        <translation>{word}, fijada</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
</context>
<context>
    <name>Make</name>
    <message>
        <source>From a list</source>
        <translation>A partir de una lista</translation>
    </message>
    <message>
        <source>Type, paste or open your words and clues, and the grid builds itself. Good for a class or a party.</source>
        <translation>Escribe, pega o abre tus palabras y definiciones, y la cuadrícula se arma sola. Ideal para una clase o una fiesta.</translation>
    </message>
    <message>
        <source>Can’t edit that puzzle. It’s damaged or needs a newer version of qtpuzzles. It’s still in your Library, unchanged.</source>
        <translation>Ese crucigrama no se puede editar: está dañado o necesita una versión más reciente de qtpuzzles. Se queda tal cual en tu Biblioteca.</translation>
    </message>
    <message>
        <source>From a grid</source>
        <translation>A partir de una cuadrícula</translation>
    </message>
    <message>
        <source>Place the blocks and your theme answers, then fill in the rest word by word or with Autofill, like a newspaper constructor.</source>
        <translation>Pon las casillas negras y las respuestas temáticas, y rellena el resto a mano o automáticamente, como en los periódicos.</translation>
    </message>
</context>
<context>
    <name>MakeKeys</name>
    <message>
        <source>Make</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Ficha…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Go to the next part</source>
        <translation>Ir a la parte siguiente</translation>
    </message>
    <message>
        <source>Go to the previous part</source>
        <translation>Ir a la parte anterior</translation>
    </message>
    <message>
        <source>Make another puzzle</source>
        <translation>Crear otro crucigrama</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Won</source>
        <extracomment>This and the next four say how a day&apos;s puzzle stands.</extracomment>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Won late</source>
        <translation>Ganado fuera de plazo</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Sin jugar</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Over par</source>
        <extracomment>Under a number of moves.</extracomment>
        <translation>Sobre el par</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>Under the time that a puzzle took.</extracomment>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Gold</source>
        <extracomment>The names of medals.</extracomment>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
</context>
<context>
    <name>MenuFold</name>
    <message>
        <source>Menu</source>
        <extracomment>A button that opens the window&apos;s menus.</extracomment>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>ModelSection</name>
    <message>
        <source>A model suggests the grid and writes the clues. You can use any OpenAI-compatible server, such as Ollama on this computer. The app sends it the puzzle’s options and answers.</source>
        <translation>Un modelo propone la cuadrícula y escribe las definiciones. Sirve cualquier servidor compatible con OpenAI, como Ollama en este equipo. La aplicación le envía las opciones y las respuestas del crucigrama.</translation>
    </message>
    <message>
        <source>Use a language model</source>
        <translation>Usar un modelo de lenguaje</translation>
    </message>
    <message>
        <source>Language model for crosswords</source>
        <translation>Modelo de lenguaje para los crucigramas</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>Olvidar la clave</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>The web address of the server.</extracomment>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>API key (optional)</source>
        <translation>Clave de API (opcional)</translation>
    </message>
    <message>
        <source>The key is in the system keyring, for this address only.</source>
        <translation>La clave está en el llavero del sistema, solo para esta dirección.</translation>
    </message>
    <message>
        <source>Key removed.</source>
        <translation>Se borró la clave.</translation>
    </message>
    <message>
        <source>From {name}</source>
        <extracomment>Where the key comes from: the name of an environment variable.</extracomment>
        <translation>Se toma de {name}</translation>
    </message>
    <message>
        <source>Saved in the system keyring</source>
        <translation>Guardada en el llavero del sistema</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A button that stops the test.</extracomment>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Probando…</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>A button that tries the connection to the model.</extracomment>
        <translation>Probar</translation>
    </message>
    <message>
        <source>It works: the model answered.</source>
        <translation>Funciona: el modelo respondió.</translation>
    </message>
    <message>
        <source>The server is running, but the model is still loading. Waiting for it…</source>
        <translation>El servidor está en marcha, pero el modelo aún se está cargando. Esperando…</translation>
    </message>
</context>
<context>
    <name>MonthModel</name>
    <message>
        <source>today</source>
        <extracomment>Spoken after the date in the calendar.</extracomment>
        <translation>hoy</translation>
    </message>
</context>
<context>
    <name>Mover</name>
    <message>
        <source>A pinned word is in the way.</source>
        <translation>Una palabra fijada lo impide.</translation>
    </message>
    <message>
        <source>No word selected</source>
        <translation>Ninguna palabra elegida</translation>
    </message>
    <message>
        <source>Down from row {row}, column {column}.</source>
        <translation>Vertical desde la fila {row}, columna {column}.</translation>
    </message>
    <message>
        <source>Across from row {row}, column {column}.</source>
        <translation>Horizontal desde la fila {row}, columna {column}.</translation>
    </message>
    <message>
        <source>Other words will move to make room.</source>
        <translation>Otras palabras se moverán para dejarle espacio.</translation>
    </message>
    <message>
        <source>It crosses {words}.</source>
        <translation>Se cruza con {words}.</translation>
    </message>
    <message>
        <source>It doesn’t cross any words.</source>
        <translation>No se cruza con ninguna.</translation>
    </message>
    <message>
        <source>It can’t cross anywhere else in this grid.</source>
        <translation>No puede cruzarse en ningún otro lugar de esta cuadrícula.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Erased</source>
        <translation>Borrado</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) selected</source>
        <translation>
            <numerusform>%n casilla seleccionada</numerusform>
            <numerusform>%n casillas seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every entry has words again</source>
        <translation>Vuelve a haber palabras para todos los huecos</translation>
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
        <extracomment>The newspaper or magazine that the puzzle appeared in.</extracomment>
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
        <extracomment>A web address.</extracomment>
        <translation>Dirección web</translation>
    </message>
    <message>
        <source>Notes and credits</source>
        <translation>Notas y créditos</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar el aviso</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>Gathering fresh words…</source>
        <translation>Buscando palabras nuevas…</translation>
    </message>
    <message>
        <source>Asking the model for a grid…
Its first answer can take minutes.</source>
        <translation>Pidiendo la cuadrícula al modelo…
Su primera respuesta puede tardar minutos.</translation>
    </message>
    <message>
        <source>The model is still loading…
This can take minutes.</source>
        <translation>El modelo aún se está cargando…
Puede tardar minutos.</translation>
    </message>
    <message>
        <source>Asking the model for the clues…</source>
        <translation>Pidiendo las definiciones al modelo…</translation>
    </message>
    <message>
        <source>Play now with built-in clues</source>
        <translation>Jugar ya con las definiciones incluidas</translation>
    </message>
    <message>
        <source>All the words and clues are built in.</source>
        <translation>Todas las palabras y definiciones son las incluidas.</translation>
    </message>
    <message>
        <source>The model made the grid, and the app repaired it.</source>
        <translation>El modelo hizo la cuadrícula y la aplicación la corrigió.</translation>
    </message>
    <message>
        <source>The model made the grid.</source>
        <translation>El modelo hizo la cuadrícula.</translation>
    </message>
    <message>
        <source>The grid is built in.</source>
        <translation>La cuadrícula es una de las incluidas.</translation>
    </message>
    <message>
        <source>The grid is random.</source>
        <translation>La cuadrícula es aleatoria.</translation>
    </message>
    <message>
        <source>The model didn’t write any of the clues.</source>
        <translation>Ninguna definición es del modelo.</translation>
    </message>
    <message>
        <source>Clues by {model}: {count} of {total} ({key} shows the built-in ones).</source>
        <extracomment>{model} is the name of a language model.</extracomment>
        <translation>Definiciones de {model}: {count} de {total} ({key} muestra las incluidas).</translation>
    </message>
    <message>
        <source>Words from headlines: {count}.</source>
        <translation>Palabras de titulares: {count}.</translation>
    </message>
    <message>
        <source>Words from Wikipedia: {count}.</source>
        <translation>Palabras de Wikipedia: {count}.</translation>
    </message>
    <message>
        <source>None of the fresh words fit the grid.</source>
        <translation>Ninguna palabra nueva encajó en la cuadrícula.</translation>
    </message>
    <message>
        <source>Model</source>
        <extracomment>These six name the source that failed, as in “Headlines — The reply was empty.”</extracomment>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Model’s grid</source>
        <translation>Cuadrícula del modelo</translation>
    </message>
    <message>
        <source>Model’s clues</source>
        <translation>Definiciones del modelo</translation>
    </message>
    <message>
        <source>Headlines</source>
        <translation>Titulares</translation>
    </message>
    <message>
        <source>Random articles</source>
        <translation>Artículos al azar</translation>
    </message>
    <message>
        <source>Most-read articles</source>
        <translation>Artículos más leídos</translation>
    </message>
    <message>
        <source>Used words saved earlier instead.</source>
        <translation>En su lugar se usaron palabras ya guardadas.</translation>
    </message>
    <message>
        <source>Missing or rejected: {count} of {total}.</source>
        <translation>Omitidas o descartadas: {count} de {total}.</translation>
    </message>
    <message>
        <source>You chose not to wait.</source>
        <translation>Elegiste no esperar.</translation>
    </message>
    <message>
        <source>Enter the full address, starting with http:// or https://.</source>
        <translation>La dirección debe estar completa y empezar por http:// o https://.</translation>
    </message>
    <message>
        <source>The address can’t include a password or a key.</source>
        <translation>No se admite una dirección que lleve una contraseña o una clave.</translation>
    </message>
    <message>
        <source>Can’t reach the server. Check the address, and that the server is running.</source>
        <translation>No se puede conectar con el servidor. Revisa la dirección y comprueba que el servidor esté en marcha.</translation>
    </message>
    <message>
        <source>Couldn’t make a secure connection.</source>
        <translation>No se pudo establecer una conexión segura.</translation>
    </message>
    <message>
        <source>The server didn’t answer in time.</source>
        <translation>El servidor no respondió a tiempo.</translation>
    </message>
    <message>
        <source>The connection dropped.</source>
        <translation>Se cortó la conexión.</translation>
    </message>
    <message>
        <source>The reply was too large.</source>
        <translation>La respuesta era demasiado grande.</translation>
    </message>
    <message>
        <source>The server redirects to another address. Use that address instead.</source>
        <translation>El servidor redirige a otra dirección. Usa esa dirección.</translation>
    </message>
    <message>
        <source>The server sent a web page instead of data.</source>
        <translation>El servidor envió una página web en lugar de datos.</translation>
    </message>
    <message>
        <source>Nothing was found at that address.</source>
        <translation>No se encontró nada en esa dirección.</translation>
    </message>
    <message>
        <source>The server is busy or limiting requests.</source>
        <translation>El servidor está ocupado o limita las solicitudes.</translation>
    </message>
    <message>
        <source>The server asked to wait before the next request.</source>
        <translation>El servidor pidió esperar antes de otra solicitud.</translation>
    </message>
    <message>
        <source>The server reported an error.</source>
        <translation>El servidor informó de un error.</translation>
    </message>
    <message>
        <source>Try adding /v1 to the end of the address.</source>
        <translation>Prueba a añadir /v1 al final de la dirección.</translation>
    </message>
    <message>
        <source>The server doesn’t have a model with that name. Install it, or choose another.</source>
        <translation>El servidor no tiene ningún modelo con ese nombre. Instálalo o elige otro.</translation>
    </message>
    <message>
        <source>The server answered, but doesn’t list that model, so it may use a different one.</source>
        <translation>El servidor responde, pero ese modelo no figura en su lista, así que quizá use otro.</translation>
    </message>
    <message>
        <source>The model is still loading.</source>
        <translation>El modelo aún se está cargando.</translation>
    </message>
    <message>
        <source>The server doesn’t have enough memory for this model. Try a smaller one.</source>
        <translation>El servidor no tiene memoria suficiente para este modelo. Prueba uno más pequeño.</translation>
    </message>
    <message>
        <source>The server needs an API key.</source>
        <translation>El servidor pide una clave de API.</translation>
    </message>
    <message>
        <source>The server rejected the API key.</source>
        <translation>El servidor rechazó la clave de API.</translation>
    </message>
    <message>
        <source>The API key has spaces or invalid characters. Try copying it again.</source>
        <translation>La clave de API tiene espacios o caracteres no válidos. Vuelve a copiarla.</translation>
    </message>
    <message>
        <source>The system keyring is locked or missing. Instead, set the environment variables QTPUZZLES_API_KEY and QTPUZZLES_API_ENDPOINT to the key and its address.</source>
        <translation>El llavero del sistema está bloqueado o no existe. En su lugar, pon la clave y su dirección en las variables de entorno QTPUZZLES_API_KEY y QTPUZZLES_API_ENDPOINT.</translation>
    </message>
    <message>
        <source>The reply was cut off.</source>
        <translation>La respuesta llegó cortada.</translation>
    </message>
    <message>
        <source>The reply was in the wrong format.</source>
        <translation>La respuesta no tenía el formato pedido.</translation>
    </message>
    <message>
        <source>The reply was plain text instead of data.</source>
        <translation>La respuesta era texto libre en lugar de datos.</translation>
    </message>
    <message>
        <source>The reply was empty.</source>
        <translation>La respuesta estaba vacía.</translation>
    </message>
    <message>
        <source>The model declined to answer.</source>
        <translation>El modelo se negó a responder.</translation>
    </message>
    <message>
        <source>The model’s grid couldn’t be repaired and filled.</source>
        <translation>No se pudo reparar y rellenar la cuadrícula del modelo.</translation>
    </message>
    <message>
        <source>The reply wasn’t an RSS or Atom feed.</source>
        <translation>La respuesta no era un canal RSS ni Atom.</translation>
    </message>
    <message>
        <source>The feed isn’t in the puzzle’s language.</source>
        <translation>El canal no está en el idioma del crucigrama.</translation>
    </message>
    <message>
        <source>The reply had no usable words.</source>
        <translation>La respuesta no traía palabras aprovechables.</translation>
    </message>
    <message>
        <source>The server’s certificate is expired, for another name, or from an authority that this computer doesn’t trust.</source>
        <translation>El certificado del servidor venció, es para otro nombre o viene de una autoridad en la que este equipo no confía.</translation>
    </message>
    <message>
        <source>The environment variable SSL_CERT_FILE doesn’t point to a readable certificate file.</source>
        <translation>La variable de entorno SSL_CERT_FILE no apunta a un archivo de certificados que se pueda leer.</translation>
    </message>
    <message>
        <source>This computer’s proxy setting must be an http:// or https:// address.</source>
        <translation>El proxy de este equipo debe ser una dirección http:// o https://.</translation>
    </message>
    <message>
        <source>Couldn’t connect through the proxy. Check this computer’s proxy setting.</source>
        <translation>No se pudo conectar a través del proxy. Revisa la configuración del proxy de este equipo.</translation>
    </message>
    <message>
        <source>The proxy needs a valid user name and password.</source>
        <translation>El proxy pide un usuario y una contraseña válidos.</translation>
    </message>
    <message>
        <source>The proxy blocked the request or couldn’t reach the server.</source>
        <translation>El proxy bloqueó la solicitud o no pudo llegar al servidor.</translation>
    </message>
    <message>
        <source>Your account with this service has no credit or quota left.</source>
        <translation>Tu cuenta en este servicio se quedó sin saldo o sin cuota.</translation>
    </message>
    <message>
        <source>The key wasn’t saved, because the system keyring is turned off. Instead, set the environment variables QTPUZZLES_API_KEY and QTPUZZLES_API_ENDPOINT to the key and its address.</source>
        <translation>La clave no se guardó porque el llavero del sistema está desactivado. En su lugar, pon la clave y su dirección en las variables de entorno QTPUZZLES_API_KEY y QTPUZZLES_API_ENDPOINT.</translation>
    </message>
    <message>
        <source>The model used up its reply on thinking. Turn its thinking off on the server, or choose another model.</source>
        <translation>El modelo gastó toda su respuesta en razonar. Desactiva su razonamiento en el servidor o elige otro modelo.</translation>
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
        <source>Save as {format}</source>
        <translation>Guardar como {format}</translation>
    </message>
    <message>
        <source>No printer is set up</source>
        <translation>No hay ninguna impresora configurada</translation>
    </message>
    <message>
        <source>You can save a PDF, and print it somewhere else.</source>
        <translation>Puedes guardar un PDF e imprimirlo en otro lugar.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>Se guardó {name}</translation>
    </message>
    <message>
        <source>Couldn’t save {name}: {cause}</source>
        <extracomment>{cause} comes from the operating system.</extracomment>
        <translation>No se pudo guardar {name}: {cause}</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Finish a daily puzzle to see your streaks and trends here.</source>
        <translation>Termina un juego diario y aquí verás tus rachas y tu evolución.</translation>
    </message>
    <message>
        <source>No dailies yet</source>
        <translation>Aún no hay juegos diarios</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>Días jugados</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Dailies won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>The past year</source>
        <translation>El último año</translation>
    </message>
    <message>
        <source>The bigger the square, the more of that day’s puzzles you won.</source>
        <translation>Cuanto más grande es el cuadro, más juegos ganaste ese día.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Undone</source>
        <extracomment>Spoken after Undo.</extracomment>
        <translation>Deshecho</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>red</source>
        <extracomment>Each color is spoken alone, and put in sentences such as “Choose red”.</extracomment>
        <translation>rojo</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Submit answer</source>
        <translation>Poner la respuesta en la cuadrícula</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Definiciones</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
</context>
<context>
    <name>PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
</context>
<context>
    <name>Places</name>
    <message>
        <source>Screens</source>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>You are here</source>
        <extracomment>Spoken of the screen that is in view.</extracomment>
        <translation>Estás aquí</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>That cell is already yours.</source>
        <translation>Esa casilla ya es tuya.</translation>
    </message>
    <message>
        <source>Your current color</source>
        <translation>Tu color actual</translation>
    </message>
    <message>
        <source>{number} of {count}.</source>
        <extracomment>Which of the patches within reach this is.</extracomment>
        <translation>{number} de {count}.</translation>
    </message>
</context>
<context>
    <name>PlayOnOffer</name>
    <message>
        <source>Out of tries</source>
        <translation>Se acabaron los intentos</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) still hidden.</source>
        <translation>
            <numerusform>Queda %n palabra oculta.</numerusform>
            <numerusform>Quedan %n palabras ocultas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can keep playing with %n more try(s), just for fun.</source>
        <translation>
            <numerusform>Puedes seguir con %n intento más, que no cuenta.</numerusform>
            <numerusform>Puedes seguir con %n intentos más, que no cuentan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Ver las respuestas</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Appearance and language</source>
        <translation>Aspecto e idioma</translation>
    </message>
    <message>
        <source>Sound and speech</source>
        <translation>Sonido y voz</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>Follow the operating system&apos;s setting.</extracomment>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>These four are themes.</extracomment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Full</source>
        <extracomment>How much the interface moves.</extracomment>
        <translation>Completas</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Reducidas</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>How much the interface is animated.</extracomment>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Show symbols with colors</source>
        <translation>Símbolos además de colores</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Reproducir sonidos</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Breves</translation>
    </message>
    <message>
        <source>Detailed</source>
        <extracomment>How much a screen reader is told: everything, or only what is new.</extracomment>
        <translation>Detallados</translation>
    </message>
    <message>
        <source>Screen reader messages</source>
        <translation>Mensajes del lector de pantalla</translation>
    </message>
    <message>
        <source>High contrast light</source>
        <translation>Alto contraste claro</translation>
    </message>
    <message>
        <source>High contrast dark</source>
        <translation>Alto contraste oscuro</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>Resuelto en {time}</translation>
    </message>
    <message>
        <source>late</source>
        <extracomment>Marks a daily puzzle that was played after its day.</extracomment>
        <translation>fuera de plazo</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Making the puzzle…</source>
        <translation>Preparando el juego…</translation>
    </message>
    <message>
        <source>You can’t do that here.</source>
        <translation>Eso no se puede hacer aquí.</translation>
    </message>
    <message>
        <source>You’ll see the answer, and the game will count as a loss.</source>
        <translation>Verás la solución y la partida contará como perdida.</translation>
    </message>
    <message>
        <source>retry</source>
        <extracomment>A noun: marks a second try at the same puzzle.</extracomment>
        <translation>reintento</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Page {number} of {total}</source>
        <translation>Página {number} de {total}</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Crossword</source>
        <translation>Crucigrama</translation>
    </message>
    <message>
        <source>Word bank</source>
        <extracomment>Heads the list of answers that pupils choose from.</extracomment>
        <translation>Banco de palabras</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <extracomment>Tells apart the layouts of one word list.</extracomment>
        <translation>Versión {number}</translation>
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
        <source>Answer key: {title}</source>
        <translation>Solución: {title}</translation>
    </message>
    <message>
        <source>Name:</source>
        <extracomment>This and the next stand before a line for a pupil to write on.</extracomment>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Fecha:</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Couldn’t read some settings, so they’re back to their defaults: {names}</source>
        <extracomment>{names} lists technical names, in English.</extracomment>
        <translation>No se pudieron leer algunos ajustes, así que se usan sus valores predeterminados: {names}</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Check</source>
        <extracomment>A verb: the menu of commands that look for mistakes.</extracomment>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>A verb: the menu of commands that show answers.</extracomment>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Edit this syllable</source>
        <translation>Editar esta sílaba</translation>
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
        <source>You’ll see every answer, and the puzzle will count as solved with help.</source>
        <translation>Verás todas las respuestas y el crucigrama contará como resuelto con ayuda.</translation>
    </message>
    <message>
        <source>Reveal the grid?</source>
        <translation>¿Revelar la cuadrícula?</translation>
    </message>
    <message>
        <source>Type a clue’s number. Add a letter for the direction, as in 12d.</source>
        <extracomment>The letter is the first of the direction&apos;s name in this language.</extracomment>
        <translation>Escribe el número de una definición. Añade h (horizontal) o v (vertical) para indicar la dirección: 12v.</translation>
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
        <source>There’s no clue with that number.</source>
        <translation>No hay ninguna definición con ese número.</translation>
    </message>
    <message>
        <source>Type the four-digit key from the puzzle’s publisher.</source>
        <translation>Escribe la clave de cuatro cifras que da el editor del crucigrama.</translation>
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
        <source>That key doesn’t unlock this puzzle.</source>
        <translation>Esa no es la clave de este crucigrama.</translation>
    </message>
    <message>
        <source>Unlocked. You can check your answers now.</source>
        <translation>Solución desbloqueada. Ya puedes comprobar tus respuestas.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button after “3 wrong cells.” It marks them in the grid.</extracomment>
        <translation>Ver cuáles</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>A button after “The grid is full, but something is wrong.” It counts the wrong cells.</extracomment>
        <translation>¿Cuántas?</translation>
    </message>
    <message>
        <source>Next ({key})</source>
        <extracomment>A button that goes to the next wrong cell. {key} is its shortcut.</extracomment>
        <translation>Siguiente ({key})</translation>
    </message>
    <message>
        <source>Syllable</source>
        <extracomment>Short labels of the button that puts several letters in one cell.</extracomment>
        <translation>Sílaba</translation>
    </message>
    <message>
        <source>Rebus</source>
        <translation>Varias letras</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
</context>
<context>
    <name>PuzzleRow</name>
    <message>
        <source>{result} · late</source>
        <extracomment>{result} says how a daily puzzle that was played after its day ended, or stands.</extracomment>
        <translation>{result} · fuera de plazo</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>{key} is already used for “{command}” ({where}).</source>
        <extracomment>{where} is a screen or a game, or “Everywhere”.</extracomment>
        <translation>{key} ya se usa para «{command}» ({where}).</translation>
    </message>
    <message>
        <source>Use this shortcut</source>
        <translation>Usar este atajo</translation>
    </message>
    <message>
        <source>Press the keys…</source>
        <translation>Pulsa las teclas…</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Nuevo atajo</translation>
    </message>
    <message>
        <source>Now: {key}</source>
        <translation>Ahora: {key}</translation>
    </message>
    <message>
        <source>Press the new shortcut, then Enter to keep it. Esc cancels.</source>
        <translation>Pulsa el nuevo atajo y luego Intro para guardarlo. Esc cancela.</translation>
    </message>
    <message>
        <source>{key} is free. Press Enter to keep it.</source>
        <translation>{key} está libre. Pulsa Intro para guardarlo.</translation>
    </message>
    <message>
        <source>Press Enter to reassign it, or try other keys.</source>
        <translation>Pulsa Intro para reasignarlo o prueba otras teclas.</translation>
    </message>
    <message>
        <source>Reassign shortcut</source>
        <translation>Reasignar el atajo</translation>
    </message>
    <message>
        <source>{key} is reserved for getting around. Try other keys.</source>
        <translation>{key} se reserva para moverse por la aplicación. Prueba otras teclas.</translation>
    </message>
    <message>
        <source>{key} is needed for typing. Try it with {ctrl}, or a function key.</source>
        <extracomment>{ctrl} is the Ctrl key, or on macOS the Command key.</extracomment>
        <translation>{key} hace falta para escribir. Prueba con {ctrl} o con una tecla de función.</translation>
    </message>
    <message>
        <source>{key} is reserved for choosing a color. Try other keys.</source>
        <translation>{key} se reserva para elegir un color. Prueba otras teclas.</translation>
    </message>
    <message>
        <source>{key} moves the cursor. Try other keys.</source>
        <translation>{key} mueve el cursor. Prueba otras teclas.</translation>
    </message>
    <message>
        <source>{key} is reserved for opening menus. Try other keys.</source>
        <translation>{key} se reserva para abrir menús. Prueba otras teclas.</translation>
    </message>
    <message>
        <source>{key} is needed in text boxes. Try other keys.</source>
        <translation>{key} hace falta en los cuadros de texto. Prueba otras teclas.</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>Not enough letters</source>
        <translation>Faltan letras</translation>
    </message>
    <message>
        <source>{word} has more than {length} letters</source>
        <translation>{word} tiene más de {length} letras</translation>
    </message>
    <message>
        <source>{word} isn’t in the dictionary</source>
        <translation>{word} no está en el diccionario</translation>
    </message>
    <message>
        <source>{word} isn’t a letter in this game</source>
        <translation>{word} no es una letra de este juego</translation>
    </message>
    <message>
        <source>Letter {place} must be {letter}</source>
        <extracomment>Here and below, {place} is a position in the word, from 1.</extracomment>
        <translation>La letra {place} debe ser {letter}</translation>
    </message>
    <message>
        <source>The guess must contain {letter}</source>
        <translation>El intento debe llevar la {letter}</translation>
    </message>
    <message numerus="yes">
        <source>The guess must contain {letter} %n time(s)</source>
        <translation>
            <numerusform>El intento debe llevar la {letter} %n vez</numerusform>
            <numerusform>El intento debe llevar la {letter} %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Letter {place} can’t be {letter}: it isn’t in the word</source>
        <translation>La letra {place} no puede ser {letter}: no está en la palabra</translation>
    </message>
    <message>
        <source>Letter {place} can’t be {letter}: it goes elsewhere</source>
        <translation>La letra {place} no puede ser {letter}: va en otro lugar</translation>
    </message>
    <message numerus="yes">
        <source>Letter {place} can’t be {letter}: the word only has it %n time(s)</source>
        <translation>
            <numerusform>La letra {place} no puede ser {letter}: solo aparece %n vez</numerusform>
            <numerusform>La letra {place} no puede ser {letter}: solo aparece %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>After your first guess, you can only switch to easier rules</source>
        <translation>Tras el primer intento, solo puedes pasar a un modo más fácil</translation>
    </message>
    <message>
        <source>Hard and Strict rules only work with one board.</source>
        <translation>Los modos Difícil y Estricto son solo para un tablero.</translation>
    </message>
    <message>
        <source>This game is over</source>
        <translation>Esta partida ya terminó</translation>
    </message>
    <message>
        <source>That isn’t a challenge code. Check it for typos.</source>
        <translation>Ese no es un código de reto. Revisa si tiene alguna errata.</translation>
    </message>
    <message>
        <source>There’s no daily word for {date}.</source>
        <translation>No hay palabra del día para el {date}.</translation>
    </message>
    <message>
        <source>A word list is damaged ({name}). Reinstall qtpuzzles to fix it.</source>
        <translation>Una lista de palabras está dañada ({name}). Reinstala qtpuzzles para arreglarla.</translation>
    </message>
    <message>
        <source>Those options don’t work in Words. Try different ones.</source>
        <translation>No se puede jugar a Palabras con esas opciones. Prueba con otras.</translation>
    </message>
    <message>
        <source>You already tried {word}</source>
        <translation>Ya probaste {word}</translation>
    </message>
</context>
<context>
    <name>ReportPanel</name>
    <message>
        <source>Things to look at</source>
        <translation>Cosas que revisar</translation>
    </message>
    <message>
        <source>Nothing to fix.</source>
        <translation>Nada que corregir.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Blocks ({percent}%)</source>
        <translation>Negras ({percent} %)</translation>
    </message>
    <message>
        <source>Avg. length</source>
        <translation>Long. media</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>Cells that have no letter yet.</extracomment>
        <translation>Vacías</translation>
    </message>
    <message>
        <source>Lengths: {lengths}</source>
        <extracomment>{lengths} is as “3 (12), 4 (30)”: twelve words of three letters, and thirty of four.</extracomment>
        <translation>Longitudes: {lengths}</translation>
    </message>
</context>
<context>
    <name>Restorer</name>
    <message>
        <source>You already have every game in the backups.</source>
        <translation>Ya tienes todas las partidas de las copias de seguridad.</translation>
    </message>
    <message numerus="yes">
        <source>The backup from {time} has %n game(s) that you’re missing. Restoring won’t remove anything, and you can also do it later from the Game menu.</source>
        <translation>
            <numerusform>Te falta %n partida que está en la copia de seguridad del {time}. Restaurar no borra nada, y también puedes hacerlo más tarde desde el menú Juego.</numerusform>
            <numerusform>Te faltan %n partidas que están en la copia de seguridad del {time}. Restaurar no borra nada, y también puedes hacerlo más tarde desde el menú Juego.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore your games?</source>
        <translation>¿Restaurar tus partidas?</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n game(s).</source>
        <translation>
            <numerusform>Se recuperó %n partida.</numerusform>
            <numerusform>Se recuperaron %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Couldn’t restore the backups ({cause}).</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>No se pudieron restaurar las copias de seguridad ({cause}).</translation>
    </message>
    <message numerus="yes">
        <source>Your Library is missing %n puzzle(s) from the backup of {time}.</source>
        <translation>
            <numerusform>A tu Biblioteca le falta %n crucigrama que está en la copia de seguridad del {time}.</numerusform>
            <numerusform>A tu Biblioteca le faltan %n crucigramas que están en la copia de seguridad del {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your Library’s puzzles are back.</source>
        <translation>La Biblioteca recuperó sus crucigramas.</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Try {game}</source>
        <extracomment>Suggests another game after a result. {game} is its name.</extracomment>
        <translation>Probar {game}</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Retries don’t count toward your statistics.</source>
        <translation>Los reintentos no cuentan en las estadísticas.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Played late, so it doesn’t count toward your streak.</source>
        <translation>Jugado fuera de plazo: no cuenta para tu racha.</translation>
    </message>
    <message>
        <source>Your usual</source>
        <extracomment>Under a number: the middle one of the player&apos;s latest results.</extracomment>
        <translation>Lo habitual</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Under a number: how many days in a row this puzzle was won.</extracomment>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Next: {daily}</source>
        <extracomment>Starts the next of today&apos;s puzzles. {daily} is its name.</extracomment>
        <translation>Siguiente: {daily}</translation>
    </message>
    <message>
        <source>Back to Today</source>
        <translation>Volver a Hoy</translation>
    </message>
</context>
<context>
    <name>ResumeStrip</name>
    <message>
        <source>Resume {game}. {progress}</source>
        <extracomment>{game} names an unfinished game exactly, and {progress} says how it stands.</extracomment>
        <translation>Continuar {game}. {progress}</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>Goes back to an unfinished game.</extracomment>
        <translation>Continuar</translation>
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
        <extracomment>A noun: the spoken name of the slider that steps through the moves.</extracomment>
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
        <source>Next mistake</source>
        <extracomment>Goes to the next move that lost ground.</extracomment>
        <translation>Siguiente error</translation>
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
        <extracomment>{moves} is a list of move numbers, as “4, 9”.</extracomment>
        <translation>
            <numerusform>Perdiste terreno en la jugada {moves}.</numerusform>
            <numerusform>Perdiste terreno en %n jugadas: {moves}.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of your moves lost ground.</source>
        <translation>No perdiste terreno en ninguna jugada.</translation>
    </message>
    <message>
        <source>This compares with the best known routes. Shorter ones may exist.</source>
        <translation>Se compara con las mejores rutas conocidas. Puede haber otras más cortas.</translation>
    </message>
    <message>
        <source>The start. Left and Right step through both routes.</source>
        <translation>Inicio. Recorre las dos rutas con las flechas izquierda y derecha.</translation>
    </message>
    <message>
        <source>Move {number}.</source>
        <translation>Jugada {number}.</translation>
    </message>
    <message>
        <source>The best route plays {color}.</source>
        <translation>La mejor ruta elige el {color}.</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>Practice from here, starting with the better move.</source>
        <translation>Como práctica, con la mejor jugada ya hecha.</translation>
    </message>
    <message numerus="yes">
        <source>With {color} at move {number}: %n move(s)</source>
        <translation>
            <numerusform>Con {color} en la jugada {number}: %n jugada</numerusform>
            <numerusform>Con {color} en la jugada {number}: %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost you a move: {color} was better ({offer}).</source>
        <extracomment>{offer} is, say, “5 cells, 2 patches”.</extracomment>
        <translation>Te costó una jugada: era mejor el {color} ({offer}).</translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation>Buena jugada.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <extracomment>Normal, Hard and Strict name the rules that a guess must obey.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Estricto</translation>
    </message>
    <message>
        <source>Any word is a valid guess.</source>
        <translation>Vale cualquier palabra.</translation>
    </message>
    <message>
        <source>Keep correct letters, and use all you’ve found.</source>
        <translation>Mantén los aciertos y usa las letras halladas.</translation>
    </message>
    <message>
        <source>Every guess must fit all earlier results.</source>
        <translation>Cada intento debe respetar todos los resultados.</translation>
    </message>
</context>
<context>
    <name>SaveKeeper</name>
    <message>
        <source>Saving is working again. Nothing was lost.</source>
        <translation>Ya se puede guardar de nuevo. No se perdió nada.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer version of qtpuzzles, so they’ve been left as they are. You can play, but nothing will be saved until you update.</source>
        <translation>Tus partidas guardadas son de una versión más reciente de qtpuzzles y quedan intactas. Puedes jugar, pero no se guardará nada hasta que actualices.</translation>
    </message>
    <message>
        <source>Can’t save games in {folder} ({cause}). You can keep playing, and saving will resume as soon as it can.</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>No se pueden guardar las partidas en {folder} ({cause}). Puedes seguir jugando: se guardarán en cuanto sea posible.</translation>
    </message>
    <message>
        <source>Another program is using your saved games, so saving is on hold. You can keep playing.</source>
        <translation>Otro programa está usando tus partidas guardadas, así que el guardado está en espera. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Your saved games file was damaged, and there was no backup yet.</source>
        <translation>El archivo de partidas guardadas estaba dañado y aún no había copia de seguridad.</translation>
    </message>
    <message>
        <source>Your saved games file was damaged. The backup from {time} was restored, along with everything that could still be read.</source>
        <translation>El archivo de partidas guardadas estaba dañado. Se restauró la copia de seguridad del {time}, junto con todo lo que aún se podía leer.</translation>
    </message>
    <message numerus="yes">
        <source>Couldn’t recover %n game(s).</source>
        <translation>
            <numerusform>Se perdió %n partida.</numerusform>
            <numerusform>Se perdieron %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Couldn’t recover at least %n game(s).</source>
        <translation>
            <numerusform>Se perdió al menos %n partida.</numerusform>
            <numerusform>Se perdieron al menos %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>None are missing.</source>
        <extracomment>No game.</extracomment>
        <translation>No falta ninguna.</translation>
    </message>
    <message>
        <source>The latest games may be missing.</source>
        <translation>Pueden faltar las últimas partidas.</translation>
    </message>
    <message>
        <source>The damaged file was kept as {file}.</source>
        <translation>El archivo dañado se conservó como {file}.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n game(s).</source>
        <translation>
            <numerusform>Se recuperó %n partida.</numerusform>
            <numerusform>Se recuperaron %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Library has %n puzzle(s).</source>
        <translation>
            <numerusform>La Biblioteca tiene %n crucigrama.</numerusform>
            <numerusform>La Biblioteca tiene %n crucigramas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Couldn’t recover %n puzzle(s) from the Library.</source>
        <translation>
            <numerusform>No se pudo recuperar %n crucigrama de la Biblioteca.</numerusform>
            <numerusform>No se pudieron recuperar %n crucigramas de la Biblioteca.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>They’re from a newer version of qtpuzzles.</source>
        <translation>Son de una versión más reciente de qtpuzzles.</translation>
    </message>
    <message>
        <source>Try again in a moment ({cause}).</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>Vuelve a intentarlo en un momento ({cause}).</translation>
    </message>
    <message>
        <source>Can’t read your saved games</source>
        <translation>No se pueden leer tus partidas guardadas</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>My day in qtpuzzles: {done} of {count}</source>
        <translation>Mi día en qtpuzzles: {done} de {count}</translation>
    </message>
    <message>
        <source>Share as…</source>
        <translation>Compartir como…</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Copiado. Pégalo donde quieras.</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>Emojis</translation>
    </message>
    <message>
        <source>High-contrast emoji</source>
        <translation>Emojis de alto contraste</translation>
    </message>
    <message>
        <source>Sentences</source>
        <extracomment>A way to copy a result: in words, rather than as colored squares.</extracomment>
        <translation>Frases</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>retry</source>
        <extracomment>A noun: marks a second try at the same puzzle.</extracomment>
        <translation>reintento</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Solved on try {used} of {tries}.</source>
        <translation>Resuelto en el intento {used} de {tries}.</translation>
    </message>
    <message>
        <source>Not solved.</source>
        <translation>Sin resolver.</translation>
    </message>
    <message>
        <source>Board {number}.</source>
        <translation>Tablero {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s) in place</source>
        <translation>
            <numerusform>%n letra en su lugar</numerusform>
            <numerusform>%n letras en su lugar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s) out of place</source>
        <translation>
            <numerusform>%n letra fuera de lugar</numerusform>
            <numerusform>%n letras fuera de lugar</numerusform>
        </translation>
    </message>
    <message>
        <source>the word</source>
        <extracomment>Ends “Try 4: the word.”: that guess was the answer.</extracomment>
        <translation>la palabra</translation>
    </message>
    <message>
        <source>Try {number}: {hints}.</source>
        <extracomment>{hints} is, say, &quot;2 letters in place, 1 letter out of place&quot;.</extracomment>
        <translation>Intento {number}: {hints}.</translation>
    </message>
    <message>
        <source>no letters</source>
        <extracomment>Ends “Try 1: no letters.”: the word has none of that guess&apos;s letters.</extracomment>
        <translation>ninguna letra</translation>
    </message>
    <message>
        <source>late</source>
        <extracomment>Marks a daily puzzle that was played after its day.</extracomment>
        <translation>fuera de plazo</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>{new} replaces {old}</source>
        <extracomment>Spoken on typing over a different letter.</extracomment>
        <translation>{new} en lugar de {old}</translation>
    </message>
    <message>
        <source>Couldn’t open an audio device, so there’s no sound. You can still play.</source>
        <translation>No se pudo abrir ningún dispositivo de audio, así que no hay sonido. Puedes seguir jugando.</translation>
    </message>
</context>
<context>
    <name>ShortcutSection</name>
    <message>
        <source>A command or a key</source>
        <translation>Un comando o una tecla</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Enter changes a shortcut. Delete removes it.</source>
        <translation>Intro cambia un atajo. Supr lo quita.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A verb: leaves a command with no shortcut.</extracomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A verb: gives a command its default shortcut.</extracomment>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Restablecer todos…</translation>
    </message>
    <message>
        <source>No commands match.</source>
        <translation>Ningún comando coincide.</translation>
    </message>
    <message>
        <source>Where</source>
        <extracomment>The screen or game whose commands are listed.</extracomment>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message numerus="yes">
        <source>%n command(s)</source>
        <translation>
            <numerusform>%n comando</numerusform>
            <numerusform>%n comandos</numerusform>
        </translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Recuperarlo</translation>
    </message>
    <message>
        <source>All shortcuts are back to their defaults.</source>
        <translation>Se restablecieron todos los atajos.</translation>
    </message>
    <message>
        <source>Every command gets its default shortcut back, on every screen.</source>
        <translation>Cada comando recupera su atajo original, en todas las pantallas.</translation>
    </message>
    <message>
        <source>Reset all shortcuts?</source>
        <translation>¿Restablecer todos los atajos?</translation>
    </message>
    <message>
        <source>“{command}” now has no shortcut.</source>
        <translation>«{command}» queda sin atajo.</translation>
    </message>
    <message>
        <source>“{command}” is now {key}.</source>
        <translation>El atajo de «{command}» ahora es {key}.</translation>
    </message>
</context>
<context>
    <name>SolvingPreferencesForm</name>
    <message>
        <source>Skip filled cells</source>
        <translation>Saltar las casillas llenas</translation>
    </message>
    <message>
        <source>Move on after finishing a word</source>
        <translation>Avanzar al completar una palabra</translation>
    </message>
    <message>
        <source>Tab skips finished clues</source>
        <translation>Tab salta las palabras completas</translation>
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
        <source>Switch direction</source>
        <extracomment>What a key does: change between Across and Down.</extracomment>
        <translation>Cambiar de dirección</translation>
    </message>
    <message>
        <source>Next clue</source>
        <translation>Definición siguiente</translation>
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
    <message>
        <source>Leave the grid</source>
        <extracomment>What the Esc key does: move the focus out of the grid, or open the box for a rebus.</extracomment>
        <translation>Salir de la cuadrícula</translation>
    </message>
    <message>
        <source>Rebus</source>
        <translation>Varias letras</translation>
    </message>
    <message>
        <source>Esc key</source>
        <translation>Tecla Esc</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message numerus="yes">
        <source>%n cell(s) marked as wrong.</source>
        <translation>
            <numerusform>%n casilla marcada como incorrecta.</numerusform>
            <numerusform>%n casillas marcadas como incorrectas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is full, but doesn’t match the scrambled solution.</source>
        <translation>La cuadrícula está llena, pero no coincide con la solución cifrada.</translation>
    </message>
    <message>
        <source>The grid is full, but can’t be checked.</source>
        <translation>La cuadrícula está llena, pero no se puede comprobar.</translation>
    </message>
    <message>
        <source>The grid is full, but something is wrong.</source>
        <translation>La cuadrícula está llena, pero hay algún error.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Make your own crossword</source>
        <translation>Crea tu propio crucigrama</translation>
    </message>
    <message>
        <source>Pick up where you left off</source>
        <translation>Sigue donde lo dejaste</translation>
    </message>
    <message>
        <source>Make</source>
        <extracomment>The screen where crosswords are made.</extracomment>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Lost at {share}</source>
        <extracomment>{share} is the percentage of the board that was flooded.</extracomment>
        <translation>Derrota con el {share} inundado</translation>
    </message>
    <message>
        <source>{share} flooded</source>
        <translation>{share} inundado</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %n move(s)</source>
        <translation>
            <numerusform>Victoria en %n jugada</numerusform>
            <numerusform>Victoria en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>beat par {par}!</source>
        <translation>¡bajo el par de {par}!</translation>
    </message>
    <message>
        <source>par {par}</source>
        <translation>par {par}</translation>
    </message>
    <message>
        <source>Board code: {code}</source>
        <translation>Código del tablero: {code}</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Ready to play</source>
        <extracomment>On the tile of a daily puzzle that is not begun.</extracomment>
        <translation>Listo para jugar</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Racha: %n día.</numerusform>
            <numerusform>Racha: %n días.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message numerus="yes">
        <source>under %n min</source>
        <translation>
            <numerusform>menos de %n min</numerusform>
            <numerusform>menos de %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>longer</source>
        <extracomment>The last bar of the chart, after “under 40 min”.</extracomment>
        <translation>más tiempo</translation>
    </message>
</context>
<context>
    <name>TimerButton</name>
    <message>
        <source>Pause, timer at {time}</source>
        <extracomment>The name of the button that pauses the game. {time} is as “3:07”.</extracomment>
        <translation>Pausar, cronómetro en {time}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>TitleBar</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the previous screen.</extracomment>
        <translation>Volver</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <extracomment>The menu of the actions that belong to the game in hand.</extracomment>
        <translation>&amp;Pasatiempo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>TodayKeys</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Play the first puzzle</source>
        <translation>Abrir el primer juego</translation>
    </message>
    <message>
        <source>Play the second puzzle</source>
        <translation>Abrir el segundo juego</translation>
    </message>
    <message>
        <source>Play the third puzzle</source>
        <translation>Abrir el tercer juego</translation>
    </message>
    <message>
        <source>Play the fourth puzzle</source>
        <translation>Abrir el cuarto juego</translation>
    </message>
    <message>
        <source>Play the fifth puzzle</source>
        <translation>Abrir el quinto juego</translation>
    </message>
    <message>
        <source>Play the sixth puzzle</source>
        <translation>Abrir el sexto juego</translation>
    </message>
</context>
<context>
    <name>TodayScreen</name>
    <message>
        <source>Share my day</source>
        <extracomment>Short for “Share my day”, in a narrow window.</extracomment>
        <translation>Compartir mi día</translation>
    </message>
    <message>
        <source>Puzzle language</source>
        <translation>Idioma de los juegos</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>A new day: {date}.</source>
        <translation>Un nuevo día: {date}.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Pattern</source>
        <extracomment>A short caption for the tool that suggests where the blocks go.</extracomment>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A short caption for the tool that fills the grid in another way.</extracomment>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Stop</source>
        <extracomment>A button that ends an import or an export early.</extracomment>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Skip the tutorial</source>
        <translation>Omitir el tutorial</translation>
    </message>
    <message>
        <source>Explore the board with the arrow keys and {next}. {offers} tells you what each color absorbs. Esc skips the tutorial.</source>
        <translation>Explora el tablero con las flechas y {next}. {offers} dice qué absorbe cada color. Esc omite el tutorial.</translation>
    </message>
    <message>
        <source>The outlined region is yours. Pick a color, and your region absorbs the cells of that color it touches, plus any joined to them.</source>
        <translation>La región con borde es tuya. Al elegir un color, absorbe las casillas de ese color que toca y las que están unidas a ellas.</translation>
    </message>
    <message>
        <source>Which of these three colors absorbs the most cells?</source>
        <translation>¿Cuál de estos tres colores absorbe más casillas?</translation>
    </message>
    <message>
        <source>One move absorbs every touching patch of its color. Cells touch along their sides, never at a corner.</source>
        <translation>Una jugada absorbe todas las manchas contiguas de su color. Las casillas se tocan por los lados, nunca por una esquina.</translation>
    </message>
    <message>
        <source>Which color absorbs two separate patches?</source>
        <translation>¿Qué color absorbe dos manchas separadas?</translation>
    </message>
    <message>
        <source>A color that is gone from the board never costs you another move.</source>
        <translation>Un color que desaparece del tablero ya no te cuesta más jugadas.</translation>
    </message>
    <message>
        <source>Which color can you finish in one move?</source>
        <translation>¿Qué color se puede agotar en una jugada?</translation>
    </message>
    <message>
        <source>The biggest grab isn’t always the best. Look at what a move opens up.</source>
        <translation>Absorber más no siempre es lo mejor. Fíjate en lo que abre cada jugada.</translation>
    </message>
    <message>
        <source>Which color brings the marked patch within reach?</source>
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
        <extracomment>Buttons: Play leaves the last lesson for the game, and Next goes to the next lesson.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Choose color 1, 2 or 3.</source>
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
    <name>WebPage</name>
    <message>
        <source>Press Space to move to the next cell.</source>
        <translation>Pulsa Espacio para pasar a la casilla siguiente.</translation>
    </message>
    <message>
        <source>To type in the grid, open this file in a web browser.</source>
        <translation>Para escribir en la cuadrícula, abre este archivo en un navegador.</translation>
    </message>
    <message>
        <source>Previous clue</source>
        <translation>Definición anterior</translation>
    </message>
    <message>
        <source>Next clue</source>
        <translation>Definición siguiente</translation>
    </message>
    <message>
        <source>Crossword grid</source>
        <translation>Cuadrícula del crucigrama</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Several letters</source>
        <translation>Varias letras</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Type to fill in the grid. Arrows move, Tab goes to the next clue, and Esc leaves the grid. To switch between Across and Down, select the same cell again.</source>
        <translation>Escribe para llenar la cuadrícula. Las flechas mueven el cursor, Tab pasa a la definición siguiente y Esc sale de la cuadrícula. Para cambiar entre horizontal y vertical, elige otra vez la misma casilla.</translation>
    </message>
    <message>
        <source>Accents are optional. Your letters are kept in this browser.</source>
        <translation>Las tildes son opcionales. Tus letras se guardan en este navegador.</translation>
    </message>
    <message>
        <source>Sources of the clues (they may give answers away)</source>
        <translation>Fuentes de las definiciones (pueden revelar respuestas)</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>block</source>
        <translation>negra</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecta</translation>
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
        <source>{place} of {total}</source>
        <translation>{place} de {total}</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>Fila {row}, columna {column}</translation>
    </message>
    <message>
        <source>{done} of {total} filled in</source>
        <translation>Completas: {done} de {total}</translation>
    </message>
    <message>
        <source>Solved! Well done.</source>
        <translation>¡Resuelto! Muy bien.</translation>
    </message>
    <message>
        <source>The grid is full, but something is wrong.</source>
        <translation>La cuadrícula está llena, pero hay algún error.</translation>
    </message>
    <message>
        <source>The grid is full. This puzzle has no solution to check.</source>
        <translation>La cuadrícula está llena. Este crucigrama no trae solución para comprobarla.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Escribe primero una respuesta.</translation>
    </message>
    <message>
        <source>Everything so far is right.</source>
        <translation>Hasta aquí, todo está bien.</translation>
    </message>
    <message>
        <source>Take another look at {entries}.</source>
        <extracomment>{entries} is a list, such as “1 Across, 4 Down”.</extracomment>
        <translation>Revisa {entries}.</translation>
    </message>
    <message>
        <source>Erase all your letters?</source>
        <translation>¿Borrar todas tus letras?</translation>
    </message>
    <message>
        <source>This browser can’t keep your letters. Leave this page open.</source>
        <translation>Este navegador no puede guardar tus letras. Deja la página abierta.</translation>
    </message>
</context>
<context>
    <name>Whereabouts</name>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>Fila {row}, columna {column}</translation>
    </message>
    <message>
        <source>Row {row} of {rows}</source>
        <translation>Fila {row} de {rows}</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Give up?</source>
        <translation>¿Te rindes?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Saved</source>
        <extracomment>Confirms that the game was saved.</extracomment>
        <translation>Partida guardada</translation>
    </message>
    <message>
        <source>It stays in History, where you can pick it up again.</source>
        <translation>Quedará en el Historial, donde podrás retomarla.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>¿Dejar esta partida?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Dejarla</translation>
    </message>
    <message>
        <source>This game continued in another window. You’re now up to date.</source>
        <translation>Esta partida continuó en otra ventana. Ya está actualizada aquí.</translation>
    </message>
    <message>
        <source>Saving isn’t working, so you’d lose your latest moves.</source>
        <translation>No se puede guardar en este momento, así que perderías tus últimas jugadas.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Saving isn’t working, so you’d lose your latest changes.</source>
        <translation>No se puede guardar en este momento, así que perderías tus últimos cambios.</translation>
    </message>
</context>
<context>
    <name>WindowKeys</name>
    <message>
        <source>Everywhere</source>
        <translation>En todas las pantallas</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>&amp;Give up…</source>
        <translation>Ren&amp;dirse…</translation>
    </message>
    <message>
        <source>&amp;Leave game</source>
        <extracomment>Puts the game away, and returns to the screen that it was started from.</extracomment>
        <translation>Dejar la &amp;partida</translation>
    </message>
    <message>
        <source>&amp;Open a puzzle…</source>
        <translation>&amp;Abrir un pasatiempo…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Export all data…</source>
        <translation>&amp;Exportar todos los datos…</translation>
    </message>
    <message>
        <source>&amp;Import data…</source>
        <translation>&amp;Importar datos…</translation>
    </message>
    <message>
        <source>Restore from &amp;backups…</source>
        <translation>Restaurar &amp;copias de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translation>H&amp;oy</translation>
    </message>
    <message>
        <source>&amp;Calendar</source>
        <translation>&amp;Calendario</translation>
    </message>
    <message>
        <source>Fr&amp;ee play</source>
        <extracomment>The screen for games other than the daily ones, as many as you like.</extracomment>
        <translation>&amp;Juego libre</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Biblioteca</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Make</source>
        <translation>C&amp;rear</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Preferencias</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit to window</source>
        <translation>Ajustar a la &amp;ventana</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>Pan&amp;talla completa</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>Soni&amp;do</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>&amp;Reglas y teclas</translation>
    </message>
    <message>
        <source>&amp;Where am I?</source>
        <translation>¿&amp;Dónde estoy?</translation>
    </message>
    <message>
        <source>Repeat the last &amp;message</source>
        <translation>Repetir el último &amp;mensaje</translation>
    </message>
    <message>
        <source>&amp;About qtpuzzles</source>
        <translation>&amp;Acerca de qtpuzzles</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>none left</source>
        <extracomment>Said of a color: no cell of it is left, or it would absorb no cell.</extracomment>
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
        <source>finishes the color</source>
        <extracomment>An item in a list about a color: &quot;3 cells, 2 patches, finishes the color&quot;.</extracomment>
        <translation>agota el color</translation>
    </message>
    <message>
        <source>Picking {color} absorbed nothing.</source>
        <translation>El {color} no absorbió nada.</translation>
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
        <source>{share} flooded. Your color is {color}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>{share} inundado. Tu color es el {color}.</translation>
    </message>
    <message>
        <source>There’s no limit. Each color you pick is one move.</source>
        <translation>No hay límite. Cada color que eliges es una jugada.</translation>
    </message>
    <message>
        <source>Each color you pick is one move. If you run out, you lose, but you can retry or finish as practice.</source>
        <translation>Cada color que eliges es una jugada. Si se acaban, pierdes: puedes reintentar o terminar como práctica, sin puntuar.</translation>
    </message>
    <message>
        <source>Calculating par…</source>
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
        <source>You can finish a color: all its remaining cells are marked and within reach. Finishing a color never wastes a move.</source>
        <translation>Puedes agotar un color: todo lo que queda de él está marcado y a tu alcance. Agotar un color nunca es una jugada perdida.</translation>
    </message>
    <message numerus="yes">
        <source>The marked patch is big and worth going after. It can be yours in %n move(s).</source>
        <translation>
            <numerusform>La mancha marcada es grande y vale la pena ir hacia ella. Puede ser tuya en %n jugada.</numerusform>
            <numerusform>La mancha marcada es grande y vale la pena ir hacia ella. Puede ser tuya en %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The marked patch is on the way to the farthest cells, which take the longest to reach. It can be yours in %n move(s).</source>
        <translation>
            <numerusform>La mancha marcada lleva a las casillas más lejanas, las que más cuesta alcanzar. Puede ser tuya en %n jugada.</numerusform>
            <numerusform>La mancha marcada lleva a las casillas más lejanas, las que más cuesta alcanzar. Puede ser tuya en %n jugadas.</numerusform>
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
        <source>Choose {color} (key {key}).</source>
        <extracomment>{key} is the number key of that color.</extracomment>
        <translation>Elige el {color} (tecla {key}).</translation>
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
        <source>Couldn’t find a route from here that stays within the limit.</source>
        <translation>Desde aquí no se encontró ninguna ruta dentro del límite.</translation>
    </message>
    <message>
        <source>Across</source>
        <extracomment>The titles of the two lists of clues.</extracomment>
        <translation>Horizontales</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticales</translation>
    </message>
    <message>
        <source>{number} Across</source>
        <extracomment>The name of one entry, as “12 Across”.</extracomment>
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
        <translation>Definición escrita por un modelo</translation>
    </message>
    <message>
        <source>letter {number}</source>
        <extracomment>Spoken: a place along an entry, from 1.</extracomment>
        <translation>letra {number}</translation>
    </message>
    <message>
        <source>syllable {number}</source>
        <translation>sílaba {number}</translation>
    </message>
    <message>
        <source>block</source>
        <extracomment>Spoken for a black cell, and for a gap in the grid&apos;s shape.</extracomment>
        <translation>negra</translation>
    </message>
    <message>
        <source>void</source>
        <translation>sin casilla</translation>
    </message>
    <message>
        <source>wrong</source>
        <extracomment>This and the next five are spoken after a cell&apos;s letter.</extracomment>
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
        <extracomment>The puzzle came with this letter filled in.</extracomment>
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
        <source>The solution is scrambled, so you can’t check answers until you unlock it.</source>
        <translation>La solución está cifrada: no se puede comprobar hasta desbloquearla.</translation>
    </message>
    <message>
        <source>This file has no solution, so you can’t check answers.</source>
        <translation>Este archivo no trae la solución, así que no se puede comprobar.</translation>
    </message>
    <message>
        <source>This clue isn’t linked to any cells in the grid.</source>
        <translation>Esta definición no está asociada a ninguna casilla.</translation>
    </message>
    <message>
        <source>{typed} has {found}, but the answer has {expected}.</source>
        <extracomment>{typed} is the word, split into syllables if need be. {found} is as &quot;5 letters&quot;.</extracomment>
        <translation>{typed} tiene {found}, pero la respuesta tiene {expected}.</translation>
    </message>
    <message>
        <source>That doesn’t fit: cell {position} is {kept}.</source>
        <extracomment>{position} counts along the entry. {kept} is the text that the cell must keep.</extracomment>
        <translation>No encaja: la casilla {position} es {kept}.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Escribe primero una respuesta.</translation>
    </message>
    <message>
        <source>There’s no room for another syllable.</source>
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
        <translation>Te rendiste</translation>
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
    <message>
        <source>Row {row}, column {column}.</source>
        <translation>Fila {row}, columna {column}.</translation>
    </message>
    <message>
        <source>Behind it: {patches}.</source>
        <extracomment>{patches} is a list of colors with their numbers of cells: “red 4, blue 1”.</extracomment>
        <translation>Detrás: {patches}.</translation>
    </message>
    <message>
        <source>Nothing new behind it.</source>
        <translation>Nada nuevo detrás.</translation>
    </message>
    <message>
        <source>The board shows the best route: {colors}.</source>
        <translation>El tablero muestra la mejor ruta: {colors}.</translation>
    </message>
    <message numerus="yes">
        <source>{medal}: finish within %n more move(s).</source>
        <extracomment>{medal} is Gold, Silver or Bronze.</extracomment>
        <translation>
            <numerusform>{medal} si terminas en %n jugada.</numerusform>
            <numerusform>{medal} si terminas en %n jugadas o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No medal this time, but you can still win.</source>
        <translation>Ya no hay medalla, pero aún puedes ganar.</translation>
    </message>
    <message>
        <source>clue: {clues}</source>
        <extracomment>Spoken for a cell of an arrow grid. {clues} is the one or two written in it.</extracomment>
        <translation>definición: {clues}</translation>
    </message>
    <message>
        <source>{percent}% filled</source>
        <translation>{percent} % completado</translation>
    </message>
    <message numerus="yes">
        <source>%n blank(s)</source>
        <extracomment>Spoken for empty cells in a row.</extracomment>
        <translation>
            <numerusform>%n vacía</numerusform>
            <numerusform>%n vacías</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordsCommands</name>
    <message>
        <source>Count the words left. Your result will be marked “with help”.</source>
        <translation>Cuenta las palabras posibles. El resultado quedará marcado «con ayuda».</translation>
    </message>
</context>
<context>
    <name>WordsDialog</name>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Add your list…</source>
        <translation>Añadir tu lista…</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>Lowest score (50 is an ordinary word)</source>
        <translation>Puntuación mínima (una palabra común tiene 50)</translation>
    </message>
    <message>
        <source>Banned words, separated by commas</source>
        <translation>Palabras vetadas, separadas por comas</translation>
    </message>
    <message>
        <source>Loading the words…</source>
        <translation>Cargando las palabras…</translation>
    </message>
    <message>
        <source>These apply to every grid in {language}, for suggestions and autofill.</source>
        <translation>Estos ajustes se aplican a las sugerencias y al relleno de todas las cuadrículas de este idioma ({language}).</translation>
    </message>
    <message>
        <source>A text file with one WORD;SCORE per line, up to a million words and 20 MB. It’s added to the built-in words, and its scores take priority.</source>
        <translation>Un archivo de texto con PALABRA;PUNTOS en cada línea, de hasta un millón de palabras y 20 MB. Se suma a las palabras incluidas y sus puntos tienen prioridad.</translation>
    </message>
    <message>
        <source>Built-in words: {count}</source>
        <translation>Palabras incluidas: {count}</translation>
    </message>
    <message>
        <source>Built-in words and {name}: {count}</source>
        <translation>Palabras incluidas y {name}: {count}</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listas de palabras</translation>
    </message>
    <message>
        <source>Add your list</source>
        <translation>Añadir tu lista</translation>
    </message>
    <message>
        <source>{name} wasn’t added. {cause}</source>
        <translation>No se añadió {name}. {cause}</translation>
    </message>
    <message>
        <source>Lines skipped in {name}: {count}. The first is line {line}.</source>
        <translation>Líneas omitidas en {name}: {count}. La primera es la línea {line}.</translation>
    </message>
    <message>
        <source>{name} was added.</source>
        <translation>Se añadió {name}.</translation>
    </message>
    <message>
        <source>Your list was removed.</source>
        <translation>Se quitó tu lista.</translation>
    </message>
</context>
<context>
    <name>WordsForm</name>
    <message>
        <source>Enter a code…</source>
        <translation>Usar un código…</translation>
    </message>
    <message>
        <source>Letters</source>
        <extracomment>How many letters the word has, and how many boards are played at once.</extracomment>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Harder rules only work with one board.</source>
        <translation>Los modos difíciles solo admiten un tablero.</translation>
    </message>
    <message>
        <source>Past days</source>
        <translation>Días anteriores</translation>
    </message>
</context>
<context>
    <name>WordsKeys</name>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>&amp;Known so far</source>
        <translation>&amp;Lo que sabes</translation>
    </message>
    <message>
        <source>&amp;Words left</source>
        <translation>Palabras p&amp;osibles</translation>
    </message>
    <message>
        <source>&amp;Paste a word</source>
        <translation>&amp;Pegar una palabra</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>&amp;Normal rules</source>
        <translation>Modo &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Hard rules</source>
        <translation>Modo di&amp;fícil</translation>
    </message>
    <message>
        <source>&amp;Strict rules</source>
        <translation>Modo &amp;estricto</translation>
    </message>
    <message>
        <source>P&amp;ast days…</source>
        <translation>Días &amp;anteriores…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>&amp;Retar a alguien…</translation>
    </message>
    <message>
        <source>&amp;Enter a code…</source>
        <translation>&amp;Usar un código…</translation>
    </message>
    <message>
        <source>How &amp;to play</source>
        <translation>Cómo se &amp;juega</translation>
    </message>
</context>
<context>
    <name>WordsModel</name>
    <message>
        <source>blank</source>
        <extracomment>Spoken for a tile with no letter.</extracomment>
        <translation>vacía</translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>There’s no text to paste</source>
        <translation>No hay texto que pegar</translation>
    </message>
    <message>
        <source>{letter} deleted</source>
        <extracomment>Spoken after Backspace.</extracomment>
        <translation>{letter} borrada</translation>
    </message>
    <message>
        <source>Board {number} solved</source>
        <translation>Tablero {number} resuelto</translation>
    </message>
    <message>
        <source>Board {number}: {tiles}</source>
        <extracomment>Spoken. {tiles} is as “C absent, R present, A correct”.</extracomment>
        <translation>Tablero {number}: {tiles}</translation>
    </message>
    <message>
        <source>This shows how many answers still fit. Any game where you use it is marked “with help” in your statistics and when you share it. You won’t be asked again.</source>
        <translation>Verás cuántas respuestas siguen siendo posibles. Cada partida en la que las cuentes quedará marcada «con ayuda» en tus estadísticas y al compartirla. No se te volverá a preguntar.</translation>
    </message>
    <message>
        <source>Typed: {letters}</source>
        <extracomment>Spoken. {letters} is the guess so far, between commas.</extracomment>
        <translation>Escrito: {letters}</translation>
    </message>
    <message>
        <source>Count the words left?</source>
        <translation>¿Contar las palabras posibles?</translation>
    </message>
    <message>
        <source>Count them</source>
        <translation>Contarlas</translation>
    </message>
    <message>
        <source>The row is full</source>
        <extracomment>Spoken for a letter that has no room, which a screen reader echoes all the same.</extracomment>
        <translation>La fila está llena</translation>
    </message>
</context>
<context>
    <name>WordsPanel</name>
    <message>
        <source>Words that fit</source>
        <translation>Palabras que encajan</translation>
    </message>
    <message>
        <source>Loading the words…</source>
        <translation>Cargando las palabras…</translation>
    </message>
    <message>
        <source>Move to an entry to see the words that fit.</source>
        <translation>Ve a un hueco para ver las palabras que encajan.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) fit</source>
        <translation>
            <numerusform>encaja %n palabra</numerusform>
            <numerusform>encajan %n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>No word fits.</source>
        <translation>Ninguna palabra encaja.</translation>
    </message>
    <message numerus="yes">
        <source>%n other word(s) fit</source>
        <translation>
            <numerusform>encaja %n palabra más</numerusform>
            <numerusform>encajan %n palabras más</numerusform>
        </translation>
    </message>
    <message>
        <source>No other word fits.</source>
        <translation>Ninguna otra palabra encaja.</translation>
    </message>
    <message>
        <source>{word}, score {score}</source>
        <extracomment>The first is a word, the second its score out of 100.</extracomment>
        <translation>{word}, puntuación {score}</translation>
    </message>
    <message>
        <source>the grid can be completed</source>
        <translation>la cuadrícula se puede completar</translation>
    </message>
</context>
<context>
    <name>WordsPresenter</name>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>SWORD WORDS</source>
        <extracomment>The picture on the lobby card: a guess and then the answer, five capitals each.</extracomment>
        <translation>TECLA LETRA</translation>
    </message>
    <message>
        <source>Choosing a word…</source>
        <translation>Eligiendo una palabra…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Del día</translation>
    </message>
    <message>
        <source>Find the hidden word. Each guess brings you closer.</source>
        <translation>Adivina la palabra oculta. Cada intento te acerca más.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Past day</source>
        <extracomment>The daily word of an earlier date.</extracomment>
        <translation>Día anterior</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Ilimitado</translation>
    </message>
    <message>
        <source>Friend’s challenge</source>
        <translation>Reto</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tablero</numerusform>
            <numerusform>%n tableros</numerusform>
        </translation>
    </message>
    <message>
        <source>Tries to win</source>
        <translation>Intentos para ganar</translation>
    </message>
    <message>
        <source>Find the hidden word in six tries. Each guess must be a real word. A check mark means the letter is in the right place, a ring means it goes somewhere else, and an X means it’s not in the word, or there are no more of it.</source>
        <translation>Adivina la palabra oculta en seis intentos. Cada intento debe ser una palabra real. Una marca de verificación indica que la letra está en su lugar; un círculo, que va en otro; y una X, que no está en la palabra o no aparece más veces.</translation>
    </message>
    <message>
        <source>No need to type accents: they’re added for you. In Spanish, Ñ is its own letter.</source>
        <translation>Escribe sin tildes: se ponen solas. En español, la Ñ es una letra aparte.</translation>
    </message>
    <message>
        <source>Type a letter</source>
        <translation>Escribir una letra</translation>
    </message>
    <message>
        <source>Delete a letter</source>
        <translation>Borrar una letra</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Read earlier guesses, or choose where to type</source>
        <translation>Leer los intentos anteriores o elegir dónde escribir</translation>
    </message>
    <message>
        <source>Leave a gap to fill in later</source>
        <translation>Dejar un hueco para rellenarlo después</translation>
    </message>
    <message>
        <source>Paste a word</source>
        <translation>Pegar una palabra</translation>
    </message>
    <message>
        <source>Show and read out what you know so far</source>
        <translation>Mostrar y leer lo que sabes hasta ahora</translation>
    </message>
    <message>
        <source>Count the words left (counts as help)</source>
        <translation>Contar las palabras posibles (cuenta como ayuda)</translation>
    </message>
    <message>
        <source>One word, six tries</source>
        <translation>Tienes seis intentos</translation>
    </message>
    <message>
        <source>Two words at once</source>
        <translation>Dos palabras a la vez</translation>
    </message>
    <message>
        <source>Four words at once</source>
        <translation>Cuatro palabras a la vez</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n try(s)</source>
        <translation>
            <numerusform>Resuelto en %n intento</numerusform>
            <numerusform>Resuelto en %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Try {number} of {tries}</source>
        <extracomment>“Try” is a noun: an attempt.</extracomment>
        <translation>Intento {number} de {tries}</translation>
    </message>
    <message>
        <source>Found {found} of {words}</source>
        <extracomment>How many of a lost game&apos;s words were found.</extracomment>
        <translation>Acertaste {found} de {words}</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>With two or four boards, each guess goes to all of them, and you get seven or nine tries. Each key shows its letter’s result on every board. If you run out of tries, you can keep playing just for fun.</source>
        <translation>Con dos tableros tienes siete intentos, y con cuatro, nueve. Cada intento vale para todos los tableros, y cada tecla muestra el resultado de su letra en cada uno. Si se acaban los intentos, puedes seguir jugando por diversión.</translation>
    </message>
    <message>
        <source>The daily Word, Duet and Quartet are the same for everyone, and you can play each one once. The app remembers the rules you choose for Word.</source>
        <translation>La Palabra, el Dúo y el Cuarteto del día son iguales para todos, y cada uno se juega una sola vez. Se recuerda el modo que elijas para la Palabra.</translation>
    </message>
    <message>
        <source>Type Ñ, in Spanish</source>
        <translation>Escribir la Ñ, en español</translation>
    </message>
    <message>
        <source>Submit your guess, or continue after the game</source>
        <translation>Enviar el intento; al terminar, continuar</translation>
    </message>
</context>
<context>
    <name>WordsResult</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Retar a alguien</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n try(s)</source>
        <translation>
            <numerusform>Resuelto en %n intento</numerusform>
            <numerusform>Resuelto en %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Te rendiste</translation>
    </message>
    <message>
        <source>Out of tries</source>
        <translation>Se acabaron los intentos</translation>
    </message>
    <message>
        <source>The word was {word}.</source>
        <translation>La palabra era {word}.</translation>
    </message>
    <message>
        <source>The words were {words}.</source>
        <translation>Las palabras eran {words}.</translation>
    </message>
    <message>
        <source>With help: you counted the words left.</source>
        <translation>Con ayuda: contaste las palabras posibles.</translation>
    </message>
    <message>
        <source>Your games, by tries</source>
        <translation>Tus partidas, por intentos</translation>
    </message>
    <message numerus="yes">
        <source>You kept playing and found them all in %n try(s).</source>
        <translation>
            <numerusform>Seguiste jugando y las encontraste todas en %n intento.</numerusform>
            <numerusform>Seguiste jugando y las encontraste todas en %n intentos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Rehecho</translation>
    </message>
    <message>
        <source>Saved in your Library</source>
        <translation>Guardado en tu Biblioteca</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>You can play it once it’s saved.</source>
        <translation>Podrás jugarlo cuando esté guardado.</translation>
    </message>
</context>
<context>
    <name>_FileWording</name>
    <message>
        <source>Couldn’t start printing. Check the printer, or save a PDF instead.</source>
        <translation>No se pudo imprimir. Revisa la impresora o guarda un PDF.</translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is {last}.</source>
        <translation>No se imprimió nada: la última página es la {last}.</translation>
    </message>
    <message>
        <source>{name} wasn’t found. It may have been moved or renamed.</source>
        <translation>No se encuentra {name}. Puede que se haya movido o cambiado de nombre.</translation>
    </message>
    <message>
        <source>{name} is a folder or a device, not a file.</source>
        <translation>{name} es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>{name} can’t be read: {cause}</source>
        <extracomment>{cause} comes from the operating system.</extracomment>
        <translation>No se puede leer {name}: {cause}</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} está vacío.</translation>
    </message>
    <message>
        <source>{name} is incomplete. Download or copy it again.</source>
        <translation>{name} está incompleto. Vuelve a descargarlo o a copiarlo.</translation>
    </message>
    <message>
        <source>{name} is damaged: its JSON isn’t valid at line {line}, column {column}.</source>
        <translation>{name} está dañado: su JSON no es válido en la línea {line}, columna {column}.</translation>
    </message>
    <message>
        <source>{name} has more than one puzzle. Put each one in its own file.</source>
        <translation>{name} contiene más de un crucigrama. Pon cada uno en su propio archivo.</translation>
    </message>
    <message>
        <source>{name} is a different kind of puzzle (“{kind}”), not a crossword.</source>
        <translation>{name} es un pasatiempo de tipo «{kind}», no un crucigrama.</translation>
    </message>
    <message>
        <source>{name} has no Across or Down clues.</source>
        <translation>{name} no tiene definiciones horizontales ni verticales.</translation>
    </message>
    <message>
        <source>{name} is a variety puzzle with no Across or Down clues. Its lists are: {lists}.</source>
        <translation>{name} es una variante sin definiciones horizontales ni verticales. Sus listas son: {lists}.</translation>
    </message>
    <message>
        <source>{name} is damaged: it has fewer clues ({clues}) than entries ({entries}).</source>
        <translation>{name} está dañado: tiene menos definiciones ({clues}) que palabras ({entries}).</translation>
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
        <source>{name} is damaged: its grid is missing or the wrong size.</source>
        <translation>{name} está dañado: falta la cuadrícula o no tiene el tamaño indicado.</translation>
    </message>
    <message>
        <source>{name} is damaged: its solution doesn’t match its checksum.</source>
        <translation>{name} está dañado: la solución no coincide con su suma de comprobación.</translation>
    </message>
    <message>
        <source>{name} is damaged: a rebus cell has no answer.</source>
        <translation>{name} está dañado: una casilla de varias letras no tiene respuesta.</translation>
    </message>
    <message>
        <source>{name} is damaged: its clue lists can’t be read.</source>
        <translation>{name} está dañado: no se pueden leer sus listas de definiciones.</translation>
    </message>
    <message>
        <source>{name} is damaged: a clue points to cells outside the grid.</source>
        <translation>{name} está dañado: una definición señala casillas fuera de la cuadrícula.</translation>
    </message>
    <message>
        <source>{name} is damaged: it has a number that’s too long to read.</source>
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
        <translation>{name} es demasiado grande: el límite es de {limit} definiciones.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} characters of text.</source>
        <translation>{name} es demasiado grande: el límite de caracteres de texto es {limit}.</translation>
    </message>
    <message>
        <source>{name} has a clue, title or note longer than {limit} characters.</source>
        <translation>{name} tiene una definición, un título o una nota de más de {limit} caracteres.</translation>
    </message>
    <message>
        <source>{name} has a cell or label longer than {limit} characters.</source>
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
        <source>This puzzle has pictures, which aren’t shown.</source>
        <translation>Este crucigrama tiene imágenes, que no se muestran.</translation>
    </message>
    <message>
        <source>Some clues aren’t linked to cells.</source>
        <translation>Algunas definiciones no están asociadas a ninguna casilla.</translation>
    </message>
    <message>
        <source>There are more clues than entries, so some may be misplaced.</source>
        <translation>Hay más definiciones que palabras, así que algunas pueden estar fuera de lugar.</translation>
    </message>
    <message>
        <source>Bars are left out, and the entries between two blocks share a clue.</source>
        <translation>Se omiten las barras, y las palabras entre dos casillas negras comparten definición.</translation>
    </message>
    <message>
        <source>Void cells become blocks.</source>
        <translation>Los espacios sin casilla pasan a ser casillas negras.</translation>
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
        <translation>Las definiciones se numeran de nuevo.</translation>
    </message>
    <message>
        <source>Clues that aren’t Across or Down move to the notes.</source>
        <translation>Las definiciones que no son horizontales ni verticales pasan a las notas.</translation>
    </message>
    <message>
        <source>Linked clues are joined only by their wording.</source>
        <translation>Las definiciones enlazadas solo quedan unidas por su texto.</translation>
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
        <source>The language and difficulty aren’t saved.</source>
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
    <message>
        <source>Italics, bold and other styles become plain text.</source>
        <translation>La cursiva, la negrita y los demás estilos pasan a texto simple.</translation>
    </message>
    <message>
        <source>A cell with several right answers keeps only the first.</source>
        <translation>Una casilla con varias respuestas correctas conserva solo la primera.</translation>
    </message>
    <message>
        <source>{name} is damaged: it has more clues than entries.</source>
        <translation>{name} está dañado: tiene más definiciones que palabras.</translation>
    </message>
    <message>
        <source>{name} is damaged: it can’t be unzipped.</source>
        <translation>{name} está dañado: no se puede descomprimir.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} MB when unzipped.</source>
        <translation>{name} es demasiado grande: el límite es de {limit} MB una vez descomprimido.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} files in an archive.</source>
        <translation>{name} es demasiado grande: el límite es de {limit} archivos en un ZIP.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} XML elements.</source>
        <translation>{name} es demasiado grande: el límite es de {limit} elementos XML.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} lines.</source>
        <translation>{name} es demasiado grande: el límite es de {limit} líneas.</translation>
    </message>
    <message>
        <source>{name} isn’t a crossword file. It looks like {kind}.</source>
        <extracomment>{kind} is a file format, such as PDF or ZIP.</extracomment>
        <translation>{name} no es un archivo de crucigrama. Parece {kind}.</translation>
    </message>
    <message>
        <source>acrostic</source>
        <translation>acróstico</translation>
    </message>
    <message>
        <source>codeword</source>
        <extracomment>A grid with no clues, in which each number stands for a letter.</extracomment>
        <translation>crucigrama cifrado</translation>
    </message>
    <message>
        <source>word search</source>
        <translation>sopa de letras</translation>
    </message>
    <message>
        <source>{name} isn’t in a crossword format that qtpuzzles can read.</source>
        <translation>{name} no es un crucigrama en un formato que qtpuzzles pueda leer.</translation>
    </message>
    <message>
        <source>{name} is in the {kind} format, which qtpuzzles can’t read. Look for a .puz, .ipuz or .jpz version.</source>
        <extracomment>{kind} is the name of a program or a format, such as CrossFire.</extracomment>
        <translation>{name} está en el formato {kind}, que qtpuzzles no lee. Busca una versión .puz, .ipuz o .jpz.</translation>
    </message>
    <message>
        <source>{name} is damaged: its XML isn’t valid at line {line}.</source>
        <translation>{name} está dañado: su XML no es válido en la línea {line}.</translation>
    </message>
    <message>
        <source>{name} uses custom XML entities or defaults, which qtpuzzles doesn’t support.</source>
        <translation>{name} usa entidades o valores predeterminados XML propios, que qtpuzzles no admite.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} files in one folder.</source>
        <translation>{name} es demasiado grande: el límite es de {limit} archivos dentro de una carpeta.</translation>
    </message>
</context>
</TS>
