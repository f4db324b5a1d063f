<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Card</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The spoken name of a Play button. {game} is the name of the game.</extracomment>
        <translation>Jugar a {game}</translation>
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
    <name>Commands</name>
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
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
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
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit to window</source>
        <translation>A&amp;justar a la ventana</translation>
    </message>
    <message>
        <source>&amp;All games</source>
        <translation>&amp;Todos los juegos</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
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
        <source>&amp;Rules and keys</source>
        <translation>&amp;Reglas y teclas</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;About qtpuzzles</source>
        <translation>&amp;Acerca de qtpuzzles</translation>
    </message>
    <message>
        <source>&amp;Open a puzzle…</source>
        <translation>&amp;Abrir un pasatiempo…</translation>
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
        <source>F&amp;ull screen</source>
        <translation>Pantalla &amp;completa</translation>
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
    <name>CrashReporter</name>
    <message>
        <source>Your game is saved, and you can carry on. The details are in {file}.</source>
        <translation>Tu partida está guardada y puedes continuar. Los detalles están en {file}.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo salió mal</translation>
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
    <message numerus="yes">
        <source>Exported %n game(s).</source>
        <translation>
            <numerusform>Se exportó %n partida.</numerusform>
            <numerusform>Se exportaron %n partidas.</numerusform>
        </translation>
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
    <message>
        <source>{file} comes from a newer version of qtpuzzles. Update to import it.</source>
        <translation>{file} viene de una versión más reciente de qtpuzzles. Actualiza para importarlo.</translation>
    </message>
    <message>
        <source>{file} is not a qtpuzzles export, or is damaged.</source>
        <translation>{file} no es una exportación de qtpuzzles o está dañado.</translation>
    </message>
    <message>
        <source>{file} could not be used: {cause}</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>No se pudo usar {file}: {cause}</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Rules and keys</source>
        <translation>Reglas y teclas</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Version {version}, under the MIT licence. Built with Qt and PySide {qt}, under the LGPL 3. The clues and translations are model-written.</source>
        <translation>Versión {version}, con licencia MIT. Hecho con Qt y PySide {qt}, con licencia LGPL 3. Las definiciones y las traducciones las escribió un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texto de la licencia</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All</source>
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
        <source>Every game is saved as you play, and appears here.</source>
        <translation>Cada partida se guarda mientras juegas y aparece aquí.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En curso</translation>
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
        <translation>Guardada</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Choose a game</source>
        <translation>Elige un juego</translation>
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
    <name>Page</name>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>red</source>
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
    <name>Preferences</name>
    <message>
        <source>Look and language</source>
        <translation>Aspecto e idioma</translation>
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
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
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
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Symbols as well as colours</source>
        <translation>Símbolos además de colores</translation>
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
    <name>ResultCard</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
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
        <translation>Prueba {game}</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>A retry does not count toward statistics.</source>
        <translation>Un reintento no cuenta en las estadísticas.</translation>
    </message>
</context>
<context>
    <name>SaveKeeper</name>
    <message>
        <source>Saving works again. Nothing was lost.</source>
        <translation>Ya se puede guardar de nuevo. No se perdió nada.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer version of qtpuzzles and are left untouched. You can play, but nothing is saved until you update.</source>
        <translation>Tus partidas guardadas son de una versión más reciente de qtpuzzles y quedan intactas. Puedes jugar, pero no se guardará nada hasta que actualices.</translation>
    </message>
    <message>
        <source>Games cannot be saved in {folder} ({cause}). You can keep playing; saving resumes as soon as it can.</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>No se pueden guardar las partidas en {folder} ({cause}). Puedes seguir jugando: se guardarán en cuanto sea posible.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and there was no backup yet. It was set aside as {file}, and a new one was started.</source>
        <translation>El archivo de partidas estaba dañado y aún no había copia de seguridad. Se apartó como {file} y se creó uno nuevo.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. It was set aside as {file}, and the backup of {time} was restored.</source>
        <translation>El archivo de partidas estaba dañado. Se apartó como {file} y se restauró la copia de seguridad del {time}.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Tipo de partida</translation>
    </message>
    <message>
        <source>Finish a game, and your wins and streaks appear here.</source>
        <translation>Termina una partida y aquí verás tus victorias y rachas.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Retries are not counted.</source>
        <translation>Los reintentos no cuentan.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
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
    <message numerus="yes">
        <source>under %n min</source>
        <translation>
            <numerusform>menos de %n min</numerusform>
            <numerusform>menos de %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>longer</source>
        <translation>más tiempo</translation>
    </message>
    <message>
        <source>Hatched: won with help.</source>
        <translation>Rayado: victorias con ayuda.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>That game cannot be opened: it is damaged, or needs a newer version of qtpuzzles. Your other games are not affected.</source>
        <translation>No se puede abrir esa partida: está dañada o necesita una versión más reciente de qtpuzzles. Las demás no se ven afectadas.</translation>
    </message>
    <message>
        <source>A file of qtpuzzles is damaged ({name}). Installing it again mends it.</source>
        <translation>Un archivo de qtpuzzles está dañado ({name}). Se arregla al reinstalar el programa.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The answer is shown, and the game counts as a loss.</source>
        <translation>Verás la solución y la partida contará como perdida.</translation>
    </message>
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
        <source>This game went on in another window. Here is how it stands.</source>
        <translation>Esta partida continuó en otra ventana. Así está ahora.</translation>
    </message>
    <message>
        <source>Saving is failing, so your latest moves would be lost.</source>
        <translation>No se está pudiendo guardar, así que perderías tus últimas jugadas.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
</TS>
