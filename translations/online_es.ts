<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>FreshSection</name>
    <message>
        <source>Fetched for each new crossword, and kept for when you are offline.</source>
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
        <source>Wikipedia’s clues keep their link and licence, CC BY-SA 4.0.</source>
        <translation>Las pistas de Wikipedia conservan su enlace y su licencia, CC BY-SA 4.0.</translation>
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
    <name>ModelSection</name>
    <message>
        <source>A model proposes the grid and writes the clues. Any OpenAI-compatible server will do, such as Ollama on this computer. It is sent the puzzle’s options and answers.</source>
        <translation>Un modelo propone la cuadrícula y escribe las pistas. Sirve cualquier servidor compatible con OpenAI, como Ollama en este equipo. Recibe las opciones y las respuestas del crucigrama.</translation>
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
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Key (optional)</source>
        <translation>Clave (opcional)</translation>
    </message>
    <message>
        <source>The key is in the system keyring, for this address only.</source>
        <translation>La clave está en el llavero del sistema, solo para esta dirección.</translation>
    </message>
    <message>
        <source>The key is forgotten.</source>
        <translation>Se ha borrado la clave.</translation>
    </message>
    <message>
        <source>Taken from {name}</source>
        <extracomment>Where the key comes from: the name of an environment variable.</extracomment>
        <translation>Se toma de {name}</translation>
    </message>
    <message>
        <source>Kept in the system keyring</source>
        <translation>Guardada en el llavero del sistema</translation>
    </message>
    <message>
        <source>Stop</source>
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
        <translation>Funciona: el modelo ha respondido.</translation>
    </message>
    <message>
        <source>The server is running, but the model is still loading. Waiting for it…</source>
        <translation>El servidor está en marcha, pero el modelo aún se está cargando. Esperando…</translation>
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
Al principio puede tardar minutos.</translation>
    </message>
    <message>
        <source>The model is still loading…
This can take minutes.</source>
        <translation>El modelo aún se está cargando…
Puede tardar minutos.</translation>
    </message>
    <message>
        <source>Asking the model for the clues…</source>
        <translation>Pidiendo las pistas al modelo…</translation>
    </message>
    <message>
        <source>Play now with built-in clues</source>
        <translation>Jugar ya con las pistas incluidas</translation>
    </message>
    <message>
        <source>All the words and clues are built in.</source>
        <translation>Todas las palabras y pistas son las incluidas.</translation>
    </message>
    <message>
        <source>The grid is the model’s, repaired.</source>
        <translation>La cuadrícula es la del modelo, reparada.</translation>
    </message>
    <message>
        <source>The grid is the model’s.</source>
        <translation>La cuadrícula es la del modelo.</translation>
    </message>
    <message>
        <source>The grid is a built-in one.</source>
        <translation>La cuadrícula es una de las incluidas.</translation>
    </message>
    <message>
        <source>The grid is a random one.</source>
        <translation>La cuadrícula es aleatoria.</translation>
    </message>
    <message>
        <source>No clue is the model’s.</source>
        <translation>Ninguna pista es del modelo.</translation>
    </message>
    <message>
        <source>Clues by {model}: {count} of {total} (F2 shows the built-in ones).</source>
        <extracomment>{model} is the name of a language model.</extracomment>
        <translation>Pistas de {model}: {count} de {total} (F2 muestra las incluidas).</translation>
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
        <source>No fresh word fitted the grid.</source>
        <translation>Ninguna palabra nueva encajó en la cuadrícula.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Model’s grid</source>
        <translation>Cuadrícula del modelo</translation>
    </message>
    <message>
        <source>Model’s clues</source>
        <translation>Pistas del modelo</translation>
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
        <source>Words saved earlier stood in.</source>
        <translation>Se recurrió a las palabras guardadas.</translation>
    </message>
    <message>
        <source>Missing, or discarded by the checks: {count} of {total}.</source>
        <translation>Omitidas, o descartadas al comprobarlas: {count} de {total}.</translation>
    </message>
    <message>
        <source>You chose not to wait.</source>
        <translation>Elegiste no esperar.</translation>
    </message>
    <message>
        <source>The address must be a whole one, starting with http:// or https://.</source>
        <translation>La dirección debe estar completa y empezar por http:// o https://.</translation>
    </message>
    <message>
        <source>An address with a password or a key in it is not accepted.</source>
        <translation>No se admite una dirección que lleve una contraseña o una clave.</translation>
    </message>
    <message>
        <source>The server is not running, or cannot be reached.</source>
        <translation>El servidor no está en marcha o no se puede conectar con él.</translation>
    </message>
    <message>
        <source>No secure connection could be made.</source>
        <translation>No se pudo establecer una conexión segura.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>El servidor no respondió a tiempo.</translation>
    </message>
    <message>
        <source>The connection was dropped.</source>
        <translation>Se cortó la conexión.</translation>
    </message>
    <message>
        <source>The reply was too large.</source>
        <translation>La respuesta era demasiado grande.</translation>
    </message>
    <message>
        <source>The server redirects to another address, which was not followed.</source>
        <translation>El servidor redirige a otra dirección, que no se ha seguido.</translation>
    </message>
    <message>
        <source>The server sent a web page instead of data.</source>
        <translation>El servidor envió una página web en lugar de datos.</translation>
    </message>
    <message>
        <source>Nothing was found at the address.</source>
        <translation>No se encontró nada en esa dirección.</translation>
    </message>
    <message>
        <source>The server is busy or limiting requests.</source>
        <translation>El servidor está ocupado o limita las solicitudes.</translation>
    </message>
    <message>
        <source>The server asked not to be called yet.</source>
        <translation>El servidor pidió esperar antes de otra solicitud.</translation>
    </message>
    <message>
        <source>The server reported an error.</source>
        <translation>El servidor informó de un error.</translation>
    </message>
    <message>
        <source>The address seems to lack /v1 at its end.</source>
        <translation>Parece que falta /v1 al final de la dirección.</translation>
    </message>
    <message>
        <source>The server has no model of that name. Install it, or choose another.</source>
        <translation>El servidor no tiene ningún modelo con ese nombre. Instálalo o elige otro.</translation>
    </message>
    <message>
        <source>The server answers, but lists no model of that name, so it may use another.</source>
        <translation>El servidor responde, pero ese modelo no figura en su lista, así que quizá use otro.</translation>
    </message>
    <message>
        <source>The model is still loading.</source>
        <translation>El modelo aún se está cargando.</translation>
    </message>
    <message>
        <source>The server has too little memory for the model.</source>
        <translation>El servidor no tiene memoria suficiente para el modelo.</translation>
    </message>
    <message>
        <source>The server wants a key.</source>
        <translation>El servidor pide una clave.</translation>
    </message>
    <message>
        <source>The server refused the key.</source>
        <translation>El servidor rechazó la clave.</translation>
    </message>
    <message>
        <source>The key holds spaces or characters that no key has.</source>
        <translation>La clave contiene espacios o caracteres no válidos.</translation>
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
        <source>The reply was not in the form asked for.</source>
        <translation>La respuesta no tenía el formato pedido.</translation>
    </message>
    <message>
        <source>The reply was prose instead of data.</source>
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
        <source>The proposal could not be repaired and filled.</source>
        <translation>No se pudo reparar y rellenar la propuesta.</translation>
    </message>
    <message>
        <source>The reply was not an RSS or Atom feed.</source>
        <translation>La respuesta no era un canal RSS ni Atom.</translation>
    </message>
    <message>
        <source>The feed is not in the puzzle’s language.</source>
        <translation>El canal no está en el idioma del crucigrama.</translation>
    </message>
    <message>
        <source>The reply held no usable words.</source>
        <translation>La respuesta no traía palabras aprovechables.</translation>
    </message>
</context>
</TS>
