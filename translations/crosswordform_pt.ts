<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>CrosswordForm</name>
    <message>
        <source>Today’s grid is ready.</source>
        <translation>A grade de hoje espera por você.</translation>
    </message>
    <message>
        <source>Today’s grid is solved.</source>
        <translation>Você resolveu a grade de hoje.</translation>
    </message>
    <message>
        <source>You gave up on today’s grid.</source>
        <translation>Você desistiu da grade de hoje.</translation>
    </message>
    <message>
        <source>Today’s grid is under way.</source>
        <translation>A grade de hoje está em andamento.</translation>
    </message>
    <message>
        <source>Your own words…</source>
        <translation>Suas palavras…</translation>
    </message>
    <message>
        <source>A text or CSV file with a word and a clue on each line</source>
        <translation>Um arquivo de texto ou CSV com uma palavra e sua dica em cada linha</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir arquivo…</translation>
    </message>
    <message>
        <source>A crossword in .puz or .ipuz format</source>
        <translation>Palavras cruzadas no formato .puz ou .ipuz</translation>
    </message>
    <message>
        <source>In each cell</source>
        <translation>Em cada casa</translation>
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
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Daily grid</source>
        <translation>Grade do dia</translation>
    </message>
    <message>
        <source>One letter a cell: English syllables do not interlock.</source>
        <translation>Uma letra por casa: as sílabas do inglês não se encaixam.</translation>
    </message>
    <message>
        <source>Expert grids have one letter a cell.</source>
        <translation>O nível Mestre tem uma letra por casa.</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listas de palavras</translation>
    </message>
    <message>
        <source>Choose a word list</source>
        <translation>Escolha uma lista de palavras</translation>
    </message>
    <message>
        <source>Crosswords</source>
        <translation>Palavras cruzadas</translation>
    </message>
    <message>
        <source>Open a crossword</source>
        <translation>Abrir palavras cruzadas</translation>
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
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Suas palavras</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De um arquivo</translation>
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
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Everyday life</source>
        <translation>Cotidiano</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Ciência</translation>
    </message>
    <message>
        <source>History</source>
        <translation>História</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>Tecnologia</translation>
    </message>
    <message>
        <source>Old words</source>
        <translation>Palavras antigas</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Cultura</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Geografia</translation>
    </message>
    <message>
        <source>Current affairs</source>
        <translation>Atualidades</translation>
    </message>
    <message>
        <source>Laying out the grid…</source>
        <translation>Desenhando a grade…</translation>
    </message>
    <message>
        <source>Fitting the words…</source>
        <translation>Encaixando as palavras…</translation>
    </message>
    <message>
        <source>Choosing the clues…</source>
        <translation>Escolhendo as dicas…</translation>
    </message>
    <message>
        <source>Getting the crossword ready…</source>
        <translation>Preparando as cruzadas…</translation>
    </message>
    <message>
        <source>There is no crossword with those options. Choose them again.</source>
        <translation>Não há cruzadas com essas opções. Escolha-as de novo.</translation>
    </message>
    <message>
        <source>One letter a cell: English syllables do not interlock.</source>
        <translation>Uma letra por casa: as sílabas do inglês não se encaixam.</translation>
    </message>
    <message>
        <source>Expert grids have one letter a cell.</source>
        <translation>O nível Mestre tem uma letra por casa.</translation>
    </message>
    <message>
        <source>No grid could be filled with the built-in words. Try again.</source>
        <translation>Não foi possível preencher nenhuma grade com as palavras incluídas. Tente de novo.</translation>
    </message>
    <message>
        <source>{name} cannot be read: {cause}</source>
        <extracomment>{cause} is a technical message from the system.</extracomment>
        <translation>Não foi possível ler {name}: {cause}</translation>
    </message>
    <message>
        <source>The word list is not plain text. Save it as CSV or text, and try again.</source>
        <translation>A lista de palavras não é texto simples. Salve-a como CSV ou texto e tente de novo.</translation>
    </message>
    <message>
        <source>The word list is too long. It may hold up to {most} words.</source>
        <translation>A lista é longa demais. Ela pode ter até {most} palavras.</translation>
    </message>
    <message>
        <source>The word list needs at least two words, each on a line of its own.</source>
        <translation>A lista precisa de pelo menos duas palavras, uma em cada linha.</translation>
    </message>
    <message>
        <source>No two words of the list share a letter, so they cannot cross.</source>
        <translation>As palavras da lista não têm nenhuma letra em comum, por isso não podem se cruzar.</translation>
    </message>
    <message>
        <source>Line {line} has more than a word and a clue. Give each word a line of its own, or add a first row that names the columns, with “word” and “clue” among them.</source>
        <translation>A linha {line} tem mais do que uma palavra e sua dica. Ponha uma palavra em cada linha ou acrescente uma primeira linha com os nomes das colunas, entre eles “palavra” e “dica”.</translation>
    </message>
    <message>
        <source>Line {line} could be a phrase, or a word and its clue. Put a comma before each clue or, if there are no clues, add a first row that says “word”.</source>
        <translation>A linha {line} pode ser uma frase ou uma palavra com sua dica. Ponha uma vírgula antes de cada dica ou, se não houver dicas, escreva “palavra” na primeira linha.</translation>
    </message>
    <message>
        <source>Line {line} does not separate its word and clue as the other lines do.</source>
        <translation>A linha {line} não separa a palavra da dica como as outras.</translation>
    </message>
    <message>
        <source>“{word}” (line {line})</source>
        <extracomment>A word of the player&apos;s list, and where it stands in the file.</extracomment>
        <translation>“{word}” (linha {line})</translation>
    </message>
    <message>
        <source>{words} and {count} more</source>
        <translation>{words} e mais {count}</translation>
    </message>
    <message>
        <source>Left out, with no room in the grid: {words}.</source>
        <translation>Sem lugar na grade: {words}.</translation>
    </message>
    <message>
        <source>Left out, as a word has letters only: {words}.</source>
        <translation>De fora, pois uma palavra só pode ter letras: {words}.</translation>
    </message>
    <message>
        <source>Left out, as a word has 2 to 25 letters: {words}.</source>
        <translation>De fora, pois uma palavra deve ter de 2 a 25 letras: {words}.</translation>
    </message>
    <message>
        <source>Left out, for standing above the header row: {words}.</source>
        <translation>De fora, por vir antes do cabeçalho: {words}.</translation>
    </message>
    <message>
        <source>Repeated, and used once: {words}.</source>
        <translation>As repetidas entram uma só vez: {words}.</translation>
    </message>
    <message>
        <source>Clued with an anagram, for want of a clue: {words}.</source>
        <translation>Com um anagrama, por falta de dica: {words}.</translation>
    </message>
    <message>
        <source>{words} was taken as the title. If it is a word, give it a clue.</source>
        <translation>{words} virou o título. Se for uma das palavras, dê a ela uma dica.</translation>
    </message>
</context>
</TS>
