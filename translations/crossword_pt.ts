<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AnswerBox</name>
    <message>
        <source>Answer to {entry}</source>
        <extracomment>The spoken name of the answer box. {entry} is as &quot;12 Across&quot;.</extracomment>
        <translation>Resposta da {entry}</translation>
    </message>
    <message>
        <source>Answer box</source>
        <translation>Campo de resposta</translation>
    </message>
    <message>
        <source>Whole answer</source>
        <translation>Resposta inteira</translation>
    </message>
    <message>
        <source>Text for this cell</source>
        <translation>Texto desta casa</translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message>
        <source>There is nothing to check.</source>
        <translation>Não há nada para conferir.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong cell(s).</source>
        <translation>
            <numerusform>%n casa errada.</numerusform>
            <numerusform>%n casas erradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Nenhum erro.</translation>
    </message>
    <message>
        <source>There is nothing to reveal.</source>
        <translation>Não há nada para revelar.</translation>
    </message>
    <message>
        <source>Revealed: {letters}</source>
        <translation>Revelado: {letters}</translation>
    </message>
    <message numerus="yes">
        <source>Erased %n cell(s).</source>
        <translation>
            <numerusform>%n casa apagada.</numerusform>
            <numerusform>%n casas apagadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No cell is marked as wrong.</source>
        <translation>Nenhuma casa está marcada como errada.</translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>Show or hide the timer</source>
        <translation>Mostrar ou ocultar o cronômetro</translation>
    </message>
    <message>
        <source>{time} paused</source>
        <translation>{time} em pausa</translation>
    </message>
    <message>
        <source>Timer, {time}</source>
        <translation>Cronômetro, {time}</translation>
    </message>
    <message>
        <source>Timer, hidden</source>
        <translation>Cronômetro, oculto</translation>
    </message>
</context>
<context>
    <name>CrosswordFront</name>
    <message>
        <source>Crossword</source>
        <translation>Cruzadas</translation>
    </message>
    <message>
        <source>Fill the grid from its clues, by letters or by syllables.</source>
        <translation>Preencha a grade a partir das dicas, com letras ou sílabas.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Conhecimentos</translation>
    </message>
    <message>
        <source>PUZZL</source>
        <extracomment>Half typed into the grid on the lobby card: up to six capital letters.</extracomment>
        <translation>PALAV</translation>
    </message>
    <message>
        <source>That cannot be done here.</source>
        <translation>Não é possível fazer isso aqui.</translation>
    </message>
</context>
<context>
    <name>CrosswordGuide</name>
    <message>
        <source>Fill the grid with the answers to the clues. Type cell by cell, or type a whole answer in the answer box. Accents do not count, but in Spanish Ñ is not N.</source>
        <translation>Preencha a grade com as respostas das dicas. Digite casa por casa, ou a resposta inteira no campo de resposta. Os acentos não contam, mas em espanhol Ñ não é N.</translation>
    </message>
    <message>
        <source>In a syllable crossword each cell holds a syllable. Type the word and it is split for you; Space forces a break, and Insert edits a single cell.</source>
        <translation>Nas cruzadas silábicas, cada casa leva uma sílaba. Digite a palavra e ela se divide sozinha; Espaço força uma separação e Insert edita uma só casa.</translation>
    </message>
    <message>
        <source>A wrong cell is struck through, a revealed one has a corner mark, a given one is underlined, and pencil is thin and slanted. Checking or revealing makes it a solve with help.</source>
        <translation>Uma casa errada aparece riscada; uma revelada, com o canto marcado; uma dada, sublinhada; e o lápis é fino e inclinado. Se você conferir ou revelar, conta como resolvido com ajuda.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Move; an arrow across the entry turns</source>
        <translation>Mover; uma seta perpendicular muda a direção</translation>
    </message>
    <message>
        <source>Next and previous clue</source>
        <translation>Dica seguinte e anterior</translation>
    </message>
    <message>
        <source>The same, without skipping finished clues</source>
        <translation>O mesmo, sem pular as dicas completas</translation>
    </message>
    <message>
        <source>Turn, or what you chose in Preferences</source>
        <translation>Virar, ou o que você escolher nas Preferências</translation>
    </message>
    <message>
        <source>Answer box, or what you chose in Preferences</source>
        <translation>Campo de resposta, ou o que você escolher nas Preferências</translation>
    </message>
    <message>
        <source>Erase backwards, or in place</source>
        <translation>Apagar para trás, ou sem sair do lugar</translation>
    </message>
    <message>
        <source>First and last cell of the entry</source>
        <translation>Primeira e última casa da palavra</translation>
    </message>
    <message>
        <source>Several letters in one cell</source>
        <translation>Várias letras em uma casa</translation>
    </message>
    <message>
        <source>Check the cell, word or grid</source>
        <translation>Conferir a casa, a palavra ou a grade</translation>
    </message>
    <message>
        <source>Reveal the cell or word</source>
        <translation>Revelar a casa ou a palavra</translation>
    </message>
    <message>
        <source>Leave the grid, and come back</source>
        <translation>Sair da grade e voltar</translation>
    </message>
</context>
<context>
    <name>CrosswordPage</name>
    <message>
        <source>Crossword grid</source>
        <translation>Grade das cruzadas</translation>
    </message>
    <message>
        <source>F6 leaves the grid.</source>
        <translation>F6 sai da grade.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errado</translation>
    </message>
    <message>
        <source>This cell cannot be changed.</source>
        <translation>Esta casa não pode ser alterada.</translation>
    </message>
    <message>
        <source>No clue covers this cell</source>
        <translation>Esta casa não tem dica</translation>
    </message>
    <message>
        <source>This puzzle has notes. F4 shows them.</source>
        <translation>Este jogo tem notas. Veja com F4.</translation>
    </message>
</context>
<context>
    <name>HabitsForm</name>
    <message>
        <source>Skip filled cells</source>
        <translation>Pular as casas preenchidas</translation>
    </message>
    <message>
        <source>Go on when an answer is full</source>
        <translation>Avançar ao completar uma palavra</translation>
    </message>
    <message>
        <source>Tab skips finished clues</source>
        <translation>Tab pula as dicas completas</translation>
    </message>
    <message>
        <source>Check as you type</source>
        <translation>Conferir ao digitar</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>Mostrar o cronômetro</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>What a key does: change between Across and Down.</extracomment>
        <translation>Virar</translation>
    </message>
    <message>
        <source>Next clue</source>
        <translation>Próxima dica</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>What a key does: empty the cell and move on.</extracomment>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Answer box</source>
        <translation>Campo de resposta</translation>
    </message>
    <message>
        <source>Space key</source>
        <translation>Tecla Espaço</translation>
    </message>
    <message>
        <source>Enter key</source>
        <translation>Tecla Enter</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>Editor</source>
        <translation>Edição</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Editora</translation>
    </message>
    <message>
        <source>Publication</source>
        <translation>Publicação</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Notes and credits</source>
        <translation>Notas e créditos</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Enter the answer</source>
        <translation>Inserir a resposta</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direção</translation>
    </message>
</context>
<context>
    <name>PuzzleCommands</name>
    <message>
        <source>Previous clue</source>
        <translation>Dica anterior</translation>
    </message>
    <message>
        <source>Next clue</source>
        <translation>Próxima dica</translation>
    </message>
    <message>
        <source>Go to number…</source>
        <translation>Ir para o número…</translation>
    </message>
    <message>
        <source>Leave or enter the grid</source>
        <translation>Sair da grade ou entrar</translation>
    </message>
    <message>
        <source>Read the clue</source>
        <translation>Ler a dica</translation>
    </message>
    <message>
        <source>Built-in clues</source>
        <translation>Dicas incluídas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>Mostrar o cronômetro</translation>
    </message>
    <message>
        <source>Check cell</source>
        <translation>Conferir casa</translation>
    </message>
    <message>
        <source>Check word</source>
        <translation>Conferir palavra</translation>
    </message>
    <message>
        <source>Check grid</source>
        <translation>Conferir grade</translation>
    </message>
    <message>
        <source>Check as you type</source>
        <translation>Conferir ao digitar</translation>
    </message>
    <message>
        <source>Erase wrong cells</source>
        <translation>Apagar as casas erradas</translation>
    </message>
    <message>
        <source>Reveal cell</source>
        <translation>Revelar casa</translation>
    </message>
    <message>
        <source>Reveal word</source>
        <translation>Revelar palavra</translation>
    </message>
    <message>
        <source>Reveal grid…</source>
        <translation>Revelar grade…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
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
        <translation>Dar por concluído</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápis</translation>
    </message>
    <message>
        <source>Edit this syllable</source>
        <translation>Editar esta sílaba</translation>
    </message>
    <message>
        <source>Enter a rebus</source>
        <translation>Várias letras na casa</translation>
    </message>
    <message>
        <source>Clear word</source>
        <translation>Apagar palavra</translation>
    </message>
    <message>
        <source>Clear grid</source>
        <translation>Apagar grade</translation>
    </message>
    <message>
        <source>Pencil on</source>
        <translation>Lápis ativado</translation>
    </message>
    <message>
        <source>Pencil off</source>
        <translation>Lápis desativado</translation>
    </message>
    <message>
        <source>Cleared. Undo brings it back.</source>
        <translation>Apagado. Use Desfazer para recuperar.</translation>
    </message>
    <message>
        <source>Every answer is shown, and the puzzle ends as a solve with help.</source>
        <translation>Todas as respostas aparecem, e o jogo termina como resolvido com ajuda.</translation>
    </message>
    <message>
        <source>Reveal the grid?</source>
        <translation>Revelar a grade?</translation>
    </message>
    <message>
        <source>Type a clue’s number. Add a letter for the direction, as in 12d.</source>
        <extracomment>The letter is the first of the direction&apos;s name in this language.</extracomment>
        <translation>Digite o número de uma dica. Acrescente uma letra para a direção, como em 12v.</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Ir para o número</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>There is no such clue.</source>
        <translation>Essa dica não existe.</translation>
    </message>
    <message>
        <source>Type the four-digit key that the puzzle’s publisher gave.</source>
        <translation>Digite a chave de quatro dígitos fornecida por quem publicou o jogo.</translation>
    </message>
    <message>
        <source>Unlock the solution</source>
        <translation>Desbloquear a solução</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>The key has four digits.</source>
        <translation>A chave tem quatro dígitos.</translation>
    </message>
    <message>
        <source>That is not this puzzle’s key.</source>
        <translation>Essa não é a chave deste jogo.</translation>
    </message>
    <message>
        <source>Unlocked. Checking is on.</source>
        <translation>Desbloqueado. Agora você pode conferir.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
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
        <translation>vazia</translation>
    </message>
    <message>
        <source>Model-written clue</source>
        <translation>Dica escrita por um modelo</translation>
    </message>
    <message>
        <source>block</source>
        <extracomment>Spoken for a black cell, and for a gap in the grid&apos;s shape.</extracomment>
        <translation>preta</translation>
    </message>
    <message>
        <source>void</source>
        <translation>vão</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>errada</translation>
    </message>
    <message>
        <source>revealed</source>
        <translation>revelada</translation>
    </message>
    <message>
        <source>in pencil</source>
        <translation>a lápis</translation>
    </message>
    <message>
        <source>given</source>
        <translation>dada</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>com círculo</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>sombreada</translation>
    </message>
    <message>
        <source>The grid is full, but cannot be checked. You can mark it as finished.</source>
        <translation>A grade está cheia, mas não pode ser conferida. Você pode dá-la por concluída.</translation>
    </message>
    <message>
        <source>The grid is full, but something is wrong.</source>
        <translation>A grade está cheia, mas há algum erro.</translation>
    </message>
    <message>
        <source>The solution is scrambled, so checking is off until it is unlocked.</source>
        <translation>A solução está cifrada: só dá para conferir depois de desbloqueá-la.</translation>
    </message>
    <message>
        <source>This file has no solution, so checking is off.</source>
        <translation>Este arquivo não traz a solução, então não dá para conferir.</translation>
    </message>
    <message>
        <source>No cells in the grid are tied to this clue.</source>
        <translation>Esta dica não está ligada a nenhuma casa.</translation>
    </message>
    <message>
        <source>{typed} has {found}, and the entry takes {expected}.</source>
        <extracomment>{typed} is the word, split into syllables if need be. {found} is as &quot;5 letters&quot;.</extracomment>
        <translation>{typed} tem {found}, e a resposta tem {expected}.</translation>
    </message>
    <message>
        <source>That does not fit: cell {position} is {kept}.</source>
        <translation>Não encaixa: a casa {position} é {kept}.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Digite uma resposta primeiro.</translation>
    </message>
    <message>
        <source>There is no room for another syllable.</source>
        <translation>Não cabe outra sílaba.</translation>
    </message>
    <message>
        <source>Time: {time}</source>
        <translation>Tempo: {time}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Você desistiu</translation>
    </message>
    <message>
        <source>There was no solution to check it against.</source>
        <translation>Não havia solução para conferir.</translation>
    </message>
    <message>
        <source>The answers are shown in the grid.</source>
        <translation>As respostas estão na grade.</translation>
    </message>
    <message>
        <source>Best earlier try: {time}</source>
        <translation>Melhor tentativa anterior: {time}</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Resolvido com ajuda</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>A clean solve, with no checks or reveals.</source>
        <translation>Sem ajuda: você não conferiu nem revelou nada.</translation>
    </message>
    <message numerus="yes">
        <source>Checked %n time(s).</source>
        <translation>
            <numerusform>Você conferiu %n vez.</numerusform>
            <numerusform>Você conferiu %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checked as you typed.</source>
        <translation>Com conferência ao digitar.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) revealed.</source>
        <translation>
            <numerusform>%n casa revelada.</numerusform>
            <numerusform>%n casas reveladas.</numerusform>
        </translation>
    </message>
</context>
</TS>
