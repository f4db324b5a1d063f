<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Boards</name>
    <message>
        <source>Guesses</source>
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
    <name>CoachCard</name>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Going through your guesses…</source>
        <translation>Repasando tus intentos…</translation>
    </message>
    <message>
        <source>Skill is how good a guess was, given what you knew. Luck is how kind its hints turned out to be.</source>
        <translation>La habilidad mide lo bueno que era un intento con lo que sabías. La suerte, lo bien que salieron sus pistas.</translation>
    </message>
    <message>
        <source>Left: {words}.</source>
        <translation>Posibles: {words}.</translation>
    </message>
    <message>
        <source>See the words left…</source>
        <translation>Ver las palabras posibles…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left, of {before}.</source>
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
        <source>Found among {before} words.</source>
        <translation>La encontraste entre {before} palabras.</translation>
    </message>
    <message>
        <source>Skill: excellent ({score})</source>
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
        <source>The coach knows no better guess.</source>
        <translation>El entrenador no conoce un intento mejor.</translation>
    </message>
    <message>
        <source>The coach would have played {word}.</source>
        <translation>El entrenador habría jugado {word}.</translation>
    </message>
    <message>
        <source>Yours could not have been the answer.</source>
        <translation>La tuya no podía ser la respuesta.</translation>
    </message>
    <message>
        <source>Words left after {word}</source>
        <translation>Palabras posibles tras {word}</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Copy as</source>
        <translation>Copiar como</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Retar a alguien</translation>
    </message>
    <message>
        <source>Daily word</source>
        <translation>Palabra del día</translation>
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
        <translation>Te has rendido</translation>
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
        <source>With help: the words left were counted.</source>
        <translation>Con ayuda: se contaron las palabras posibles.</translation>
    </message>
    <message>
        <source>Result copied</source>
        <translation>Resultado copiado</translation>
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
        <source>Type a word of 4 to 7 letters ({language}). Its code does not show it.</source>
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
        <translation>Jugar</translation>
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
        <source>{letter} is present: in the word, but in another place.</source>
        <translation>La {letter} está presente, pero va en otro lugar.</translation>
    </message>
    <message>
        <source>{letter} is absent: not in the word.</source>
        <translation>La {letter} está ausente: no aparece en la palabra.</translation>
    </message>
    <message>
        <source>No need to type accents. F2 sums up what you know, and F1 lists every key.</source>
        <translation>No hace falta poner tildes. F2 resume lo que sabes y F1 muestra todas las teclas.</translation>
    </message>
    <message>
        <source>Type a word and press Enter. Its tiles show how close you are to the hidden one.</source>
        <translation>Escribe una palabra y pulsa Intro. Sus casillas te dicen cuánto te acercas a la oculta.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Make the guess</source>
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
    <name>PastDays</name>
    <message>
        <source>Past days</source>
        <translation>Días anteriores</translation>
    </message>
    <message>
        <source>They do not count toward your streak.</source>
        <translation>No cuentan para tu racha.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>There are none yet. Come back tomorrow.</source>
        <translation>Todavía no hay ninguno. Vuelve mañana.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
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
        <source>Keep placed letters and use all you found.</source>
        <translation>Deja los aciertos y usa toda letra hallada.</translation>
    </message>
    <message>
        <source>Every guess must fit all the hints.</source>
        <translation>Cada intento debe cumplir todas las pistas.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Emoji</source>
        <translation>Emojis</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Frases</translation>
    </message>
    <message>
        <source>retry</source>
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
        <translation>la palabra</translation>
    </message>
    <message>
        <source>Try {number}: {hints}.</source>
        <extracomment>{hints} is, say, &quot;2 letters in place, 1 letter out of place&quot;.</extracomment>
        <translation>Intento {number}: {hints}.</translation>
    </message>
    <message>
        <source>no letters</source>
        <translation>ninguna letra</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Try {number} of {tries}</source>
        <translation>Intento {number} de {tries}</translation>
    </message>
    <message>
        <source>Left: {counts}</source>
        <translation>Posibles: {counts}</translation>
    </message>
    <message>
        <source>Words left: {counts}</source>
        <translation>Palabras posibles: {counts}</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Next word in {hours} h {minutes} min.</source>
        <translation>Próxima palabra en {hours} h {minutes} min.</translation>
    </message>
    <message>
        <source>Next word in {minutes} min.</source>
        <translation>Próxima palabra en {minutes} min.</translation>
    </message>
    <message>
        <source>Solved today.</source>
        <translation>Hoy acertaste.</translation>
    </message>
    <message>
        <source>Missed today.</source>
        <translation>Hoy no pudo ser.</translation>
    </message>
    <message>
        <source>Today’s word is under way.</source>
        <translation>Tienes a medias la palabra de hoy.</translation>
    </message>
    <message>
        <source>Today’s word is ready.</source>
        <translation>La palabra de hoy te espera.</translation>
    </message>
</context>
<context>
    <name>WordsCommands</name>
    <message>
        <source>&amp;Known so far</source>
        <translation>&amp;Lo que sabes</translation>
    </message>
    <message>
        <source>&amp;Words left</source>
        <translation>Palabras p&amp;osibles</translation>
    </message>
    <message>
        <source>Count the words left. The result is marked as helped.</source>
        <translation>Cuenta las palabras posibles. El resultado constará como logrado con ayuda.</translation>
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
        <source>&amp;Daily word</source>
        <translation>Palabra del &amp;día</translation>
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
    <name>WordsForm</name>
    <message>
        <source>Daily word</source>
        <translation>Palabra del día</translation>
    </message>
    <message>
        <source>Past days…</source>
        <translation>Días anteriores…</translation>
    </message>
    <message>
        <source>Enter a code…</source>
        <translation>Usar un código…</translation>
    </message>
    <message>
        <source>Letters</source>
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
        <source>Harder rules are for one board.</source>
        <translation>Los modos difíciles son para un tablero.</translation>
    </message>
</context>
<context>
    <name>WordsFront</name>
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
        <translation>Diario</translation>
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
        <source>Not enough letters</source>
        <translation>Faltan letras</translation>
    </message>
    <message>
        <source>{word} has more than {length} letters</source>
        <translation>{word} tiene más de {length} letras</translation>
    </message>
    <message>
        <source>{word} is not in the dictionary</source>
        <translation>{word} no está en el diccionario</translation>
    </message>
    <message>
        <source>{word} is not a letter of this game</source>
        <translation>{word} no es una letra de este juego</translation>
    </message>
    <message>
        <source>Letter {place} must be {letter}</source>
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
        <source>Letter {place} cannot be {letter}: it is not in the word</source>
        <translation>La letra {place} no puede ser {letter}: no está en la palabra</translation>
    </message>
    <message>
        <source>Letter {place} cannot be {letter}: it goes elsewhere</source>
        <translation>La letra {place} no puede ser {letter}: va en otro lugar</translation>
    </message>
    <message numerus="yes">
        <source>Letter {place} cannot be {letter}: the word has it only %n time(s)</source>
        <translation>
            <numerusform>La letra {place} no puede ser {letter}: solo aparece %n vez</numerusform>
            <numerusform>La letra {place} no puede ser {letter}: solo aparece %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>After the first guess, the rules can only be eased</source>
        <translation>Tras el primer intento, solo puedes pasar a un modo más fácil</translation>
    </message>
    <message>
        <source>Hard and strict rules are for one board.</source>
        <translation>Los modos difícil y estricto son para un tablero.</translation>
    </message>
    <message>
        <source>This game is over</source>
        <translation>Esta partida ha terminado</translation>
    </message>
    <message>
        <source>That is not a challenge code. Check it for a typing mistake.</source>
        <translation>Ese no es un código de reto. Revisa si tiene alguna errata.</translation>
    </message>
    <message>
        <source>There is no daily word to play for {date}.</source>
        <translation>No hay palabra del día que jugar para el {date}.</translation>
    </message>
    <message>
        <source>A word list is damaged ({name}). Installing qtpuzzles again mends it.</source>
        <translation>Una lista de palabras está dañada ({name}). Se arregla reinstalando qtpuzzles.</translation>
    </message>
    <message>
        <source>Words cannot be played with those options.</source>
        <translation>No se puede jugar a Palabras con esas opciones.</translation>
    </message>
    <message>
        <source>Tries to win</source>
        <translation>Intentos para ganar</translation>
    </message>
    <message>
        <source>Find the hidden word in six tries. Each guess must be a real word. A tick marks a letter in the right place, a ring one that goes elsewhere, and a cross one that the word lacks, or has no more of.</source>
        <translation>Adivina la palabra oculta en seis intentos. Cada intento debe ser una palabra real. Una marca de verificación señala una letra en su lugar; un aro, una que va en otro; y una cruz, una que no está o que no se repite más.</translation>
    </message>
    <message>
        <source>Type without accents: they are filled in. In Spanish, Ñ is its own letter.</source>
        <translation>Escribe sin tildes: se ponen solas. En español, la Ñ es una letra aparte.</translation>
    </message>
    <message>
        <source>With two or four boards, each guess goes to all of them, and you have seven or nine tries. Each key is split to show every board’s hint.</source>
        <translation>Con dos o cuatro tableros, cada intento va a todos, y tienes siete o nueve intentos. Cada tecla se divide para mostrar la pista de cada tablero.</translation>
    </message>
    <message>
        <source>The daily word is the same for everyone, and you have one attempt at it. Past days do not count toward your streak.</source>
        <translation>La palabra del día es la misma para todo el mundo y se juega una sola vez. Los días anteriores no cuentan para tu racha.</translation>
    </message>
    <message>
        <source>Type a letter</source>
        <translation>Escribir una letra</translation>
    </message>
    <message>
        <source>Make the guess; after the game, play again</source>
        <translation>Enviar el intento; al terminar, jugar otra vez</translation>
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
        <source>Leave a gap, to fill in later</source>
        <translation>Dejar un hueco para rellenarlo después</translation>
    </message>
    <message>
        <source>Paste a word</source>
        <translation>Pegar una palabra</translation>
    </message>
    <message>
        <source>Show and speak what is known so far</source>
        <translation>Mostrar y leer lo que sabes hasta ahora</translation>
    </message>
    <message>
        <source>Count the words left (counts as help)</source>
        <translation>Contar las palabras posibles (cuenta como ayuda)</translation>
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
        <source>There is no text to paste</source>
        <translation>No hay texto que pegar</translation>
    </message>
    <message>
        <source>{letter} deleted</source>
        <translation>{letter} borrada</translation>
    </message>
    <message>
        <source>Board {number} solved</source>
        <translation>Tablero {number} resuelto</translation>
    </message>
    <message>
        <source>Board {number}: {tiles}</source>
        <translation>Tablero {number}: {tiles}</translation>
    </message>
</context>
<context>
    <name>_DayPicker</name>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>a medias</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>acertada</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>fallada</translation>
    </message>
</context>
</TS>
