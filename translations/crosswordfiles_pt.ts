<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>ExportDialog</name>
    <message>
        <source>Include my letters and time</source>
        <translation>Incluir minhas letras e meu tempo</translation>
    </message>
    <message>
        <source>Export the crossword</source>
        <translation>Exportar as cruzadas</translation>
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
        <translation>Este formato não consegue guardar tudo:</translation>
    </message>
    <message>
        <source>This format holds the whole puzzle.</source>
        <translation>Este formato guarda as cruzadas por inteiro.</translation>
    </message>
    <message>
        <source>Crosswords</source>
        <translation>Palavras cruzadas</translation>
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
        <translation>Salvar como PDF…</translation>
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
        <translation>Enviado para a impressora</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Substituir o arquivo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>{name} already exists.</source>
        <translation>{name} já existe.</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>{name} foi salvo</translation>
    </message>
    <message>
        <source>{name} could not be saved: {cause}</source>
        <extracomment>{cause} comes from the operating system.</extracomment>
        <translation>Não foi possível salvar {name}: {cause}</translation>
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
        <translation>Incluir minhas letras</translation>
    </message>
    <message>
        <source>Add a page with the solution</source>
        <translation>Adicionar uma página com a solução</translation>
    </message>
    <message>
        <source>Print the crossword</source>
        <translation>Imprimir as cruzadas</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>The solution is missing or scrambled, so it is not offered.</source>
        <translation>A solução está ausente ou cifrada, por isso não pode ser incluída.</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Crossword</source>
        <translation>Cruzadas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fontes</translation>
    </message>
    <message>
        <source>Write one syllable in each cell.</source>
        <translation>Escreva uma sílaba em cada casa.</translation>
    </message>
    <message>
        <source>Solution: {title}</source>
        <translation>Solução: {title}</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontais</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticais</translation>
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
        <translation>Não foi possível imprimir. Verifique a impressora ou salve um PDF.</translation>
    </message>
    <message>
        <source>{name} is not a .puz or .ipuz crossword. It looks like {kind}.</source>
        <extracomment>{kind} is a file format, such as PDF or ZIP.</extracomment>
        <translation>{name} não é um arquivo de cruzadas .puz nem .ipuz. Parece ser {kind}.</translation>
    </message>
    <message>
        <source>{name} was not found. It may have been moved or renamed.</source>
        <translation>{name} não foi encontrado. Talvez tenha sido movido ou renomeado.</translation>
    </message>
    <message>
        <source>{name} is a folder or a device, not a file.</source>
        <translation>{name} é uma pasta ou um dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>{name} cannot be read: {cause}</source>
        <extracomment>{cause} comes from the operating system.</extracomment>
        <translation>Não é possível ler {name}: {cause}</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} está vazio.</translation>
    </message>
    <message>
        <source>{name} is cut off before its end. Download or copy it again.</source>
        <translation>{name} está incompleto. Baixe ou copie o arquivo de novo.</translation>
    </message>
    <message>
        <source>{name} is not a .puz or .ipuz crossword.</source>
        <translation>{name} não é um arquivo de cruzadas .puz nem .ipuz.</translation>
    </message>
    <message>
        <source>{name} is damaged: its JSON is not valid at line {line}, column {column}.</source>
        <translation>{name} está danificado: o JSON é inválido na linha {line}, coluna {column}.</translation>
    </message>
    <message>
        <source>{name} holds more than one puzzle. Put each in a file of its own.</source>
        <translation>{name} contém mais de um jogo. Coloque cada um em seu próprio arquivo.</translation>
    </message>
    <message>
        <source>{name} is a puzzle of the kind “{kind}”, not a crossword.</source>
        <translation>{name} é um passatempo do tipo “{kind}”, não de palavras cruzadas.</translation>
    </message>
    <message>
        <source>{name} has no Across or Down clues.</source>
        <translation>{name} não tem dicas horizontais nem verticais.</translation>
    </message>
    <message>
        <source>{name} is a variety puzzle with no Across or Down clues. Its lists are: {lists}.</source>
        <translation>{name} é uma variante sem dicas horizontais nem verticais. Suas listas são: {lists}.</translation>
    </message>
    <message>
        <source>{name} is damaged: it has fewer clues ({clues}) than entries ({entries}).</source>
        <translation>{name} está danificado: tem menos dicas ({clues}) que palavras ({entries}).</translation>
    </message>
    <message>
        <source>{name} is damaged: its header is incomplete.</source>
        <translation>{name} está danificado: o cabeçalho está incompleto.</translation>
    </message>
    <message>
        <source>{name} is damaged: its grid has no valid size.</source>
        <translation>{name} está danificado: a grade não tem um tamanho válido.</translation>
    </message>
    <message>
        <source>{name} is damaged: its grid is missing or not of the stated size.</source>
        <translation>{name} está danificado: a grade está ausente ou não tem o tamanho indicado.</translation>
    </message>
    <message>
        <source>{name} is damaged: its solution does not match its checksum.</source>
        <translation>{name} está danificado: a solução não confere com a soma de verificação.</translation>
    </message>
    <message>
        <source>{name} is damaged: a rebus cell has no answer.</source>
        <translation>{name} está danificado: uma casa de várias letras não tem resposta.</translation>
    </message>
    <message>
        <source>{name} is damaged: its clue lists cannot be read.</source>
        <translation>{name} está danificado: não é possível ler as listas de dicas.</translation>
    </message>
    <message>
        <source>{name} is damaged: a clue names cells outside the grid.</source>
        <translation>{name} está danificado: uma dica aponta para casas fora da grade.</translation>
    </message>
    <message>
        <source>{name} is damaged: it holds a number too long to read.</source>
        <translation>{name} está danificado: contém um número longo demais.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} MB.</source>
        <translation>{name} é grande demais: o limite é de {limit} MB.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit}×{limit} cells.</source>
        <translation>{name} é grande demais: o limite é de {limit}×{limit} casas.</translation>
    </message>
    <message>
        <source>{name} is nested too deeply: the limit is {limit} levels.</source>
        <translation>{name} tem níveis aninhados demais: o limite é de {limit}.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} JSON values.</source>
        <translation>{name} é grande demais: o limite é de {limit} valores JSON.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} clues.</source>
        <translation>{name} é grande demais: o limite é de {limit} dicas.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} characters of text.</source>
        <translation>{name} é grande demais: o limite de caracteres de texto é {limit}.</translation>
    </message>
    <message>
        <source>{name} has a clue, title or note of over {limit} characters.</source>
        <translation>{name} tem uma dica, um título ou uma nota com mais de {limit} caracteres.</translation>
    </message>
    <message>
        <source>{name} has a cell or label of over {limit} characters.</source>
        <translation>{name} tem uma casa ou um rótulo com mais de {limit} caracteres.</translation>
    </message>
    <message>
        <source>A checksum in this file is wrong, so some text may be damaged.</source>
        <translation>Uma soma de verificação do arquivo não confere, por isso pode haver texto danificado.</translation>
    </message>
    <message>
        <source>This diagramless puzzle is shown with its blocks and numbers.</source>
        <translation>Estas cruzadas sem diagrama aparecem com as casas pretas e os números.</translation>
    </message>
    <message>
        <source>This puzzle has pictures, which are not shown.</source>
        <translation>Estas cruzadas têm imagens, que não são exibidas.</translation>
    </message>
    <message>
        <source>Some cells have several right answers. Only the first counts.</source>
        <translation>Algumas casas têm várias respostas certas. Só a primeira vale.</translation>
    </message>
    <message>
        <source>Some clues are not tied to cells.</source>
        <translation>Algumas dicas não estão ligadas a nenhuma casa.</translation>
    </message>
    <message>
        <source>There are more clues than entries, so some may be misplaced.</source>
        <translation>Há mais dicas que palavras, por isso algumas podem estar fora do lugar.</translation>
    </message>
    <message>
        <source>Bars are left out, and the entries between two blocks share a clue.</source>
        <translation>As barras são omitidas, e as palavras entre duas casas pretas dividem uma dica.</translation>
    </message>
    <message>
        <source>Void cells become blocks.</source>
        <translation>Os vãos da grade viram casas pretas.</translation>
    </message>
    <message>
        <source>Shading becomes circles, or is left out if there are circles too.</source>
        <translation>O sombreado vira círculos, ou é omitido se já houver círculos.</translation>
    </message>
    <message>
        <source>Given letters become revealed letters.</source>
        <translation>As letras dadas viram letras reveladas.</translation>
    </message>
    <message>
        <source>The clues are renumbered.</source>
        <translation>As dicas são renumeradas.</translation>
    </message>
    <message>
        <source>Clues that fit no Across or Down entry move to the notes.</source>
        <translation>As dicas que não cabem na horizontal nem na vertical vão para as notas.</translation>
    </message>
    <message>
        <source>Italics, bold, subscript and superscript become plain text.</source>
        <translation>Itálico, negrito, subscrito e sobrescrito viram texto simples.</translation>
    </message>
    <message>
        <source>Linked clues are joined only by their wording.</source>
        <translation>As dicas encadeadas ficam ligadas apenas pelo texto.</translation>
    </message>
    <message>
        <source>Some rebus cells are cut to their first letter.</source>
        <translation>Algumas casas de várias letras ficam só com a primeira.</translation>
    </message>
    <message>
        <source>Details such as the date, editor and publisher are left out.</source>
        <translation>Dados como a data, o editor e a editora são omitidos.</translation>
    </message>
    <message>
        <source>The language and difficulty are not recorded.</source>
        <translation>O idioma e a dificuldade não são gravados.</translation>
    </message>
    <message>
        <source>Syllables become rebus cells.</source>
        <translation>As sílabas viram casas de várias letras (rébus).</translation>
    </message>
    <message>
        <source>The scrambled solution is left out.</source>
        <translation>A solução cifrada é omitida.</translation>
    </message>
</context>
</TS>
