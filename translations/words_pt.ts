<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Boards</name>
    <message>
        <source>Guesses</source>
        <translation>Tentativas</translation>
    </message>
    <message>
        <source>Board {number}, solved</source>
        <translation>Tabuleiro {number}, resolvido</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <translation>Tabuleiro {number}</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Coach</source>
        <translation>Treinador</translation>
    </message>
    <message>
        <source>Going through your guesses…</source>
        <translation>Analisando suas tentativas…</translation>
    </message>
    <message>
        <source>Skill is how good a guess was, given what you knew. Luck is how kind its hints turned out to be.</source>
        <translation>A habilidade mede se a tentativa era boa com o que você sabia. A sorte, o quanto as dicas ajudaram.</translation>
    </message>
    <message>
        <source>Left: {words}.</source>
        <translation>Possíveis: {words}.</translation>
    </message>
    <message>
        <source>See the words left…</source>
        <translation>Ver as palavras possíveis…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left, of {before}.</source>
        <extracomment>{before} is how many answers were possible before the guess.</extracomment>
        <translation>
            <numerusform>Restou %Ln palavra de {before}.</numerusform>
            <numerusform>Restaram %Ln palavras de {before}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The only word left.</source>
        <translation>A única palavra que restava.</translation>
    </message>
    <message>
        <source>Found among {before} words.</source>
        <translation>Você a achou entre {before} palavras.</translation>
    </message>
    <message>
        <source>Skill: excellent ({score})</source>
        <translation>Habilidade: excelente ({score})</translation>
    </message>
    <message>
        <source>Skill: good ({score})</source>
        <translation>Habilidade: boa ({score})</translation>
    </message>
    <message>
        <source>Skill: fair ({score})</source>
        <translation>Habilidade: razoável ({score})</translation>
    </message>
    <message>
        <source>Skill: weak ({score})</source>
        <translation>Habilidade: baixa ({score})</translation>
    </message>
    <message>
        <source>Luck played no part</source>
        <translation>A sorte não influiu</translation>
    </message>
    <message>
        <source>Luck: very lucky</source>
        <translation>Sorte: muito boa</translation>
    </message>
    <message>
        <source>Luck: lucky</source>
        <translation>Sorte: boa</translation>
    </message>
    <message>
        <source>Luck: about average</source>
        <translation>Sorte: normal</translation>
    </message>
    <message>
        <source>Luck: unlucky</source>
        <translation>Sorte: ruim</translation>
    </message>
    <message>
        <source>Luck: very unlucky</source>
        <translation>Sorte: muito ruim</translation>
    </message>
    <message>
        <source>The coach knows no better guess.</source>
        <translation>O treinador não conhece tentativa melhor.</translation>
    </message>
    <message>
        <source>The coach would have played {word}.</source>
        <translation>O treinador teria jogado {word}.</translation>
    </message>
    <message>
        <source>Yours could not have been the answer.</source>
        <translation>A sua não podia ser a resposta.</translation>
    </message>
    <message>
        <source>Words left after {word}</source>
        <translation>Palavras possíveis depois de {word}</translation>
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
        <translation>Desafiar alguém</translation>
    </message>
    <message>
        <source>Daily word</source>
        <translation>Palavra do dia</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n try(s)</source>
        <translation>
            <numerusform>Resolvido em %n tentativa</numerusform>
            <numerusform>Resolvido em %n tentativas</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Você desistiu</translation>
    </message>
    <message>
        <source>Out of tries</source>
        <translation>As tentativas acabaram</translation>
    </message>
    <message>
        <source>The word was {word}.</source>
        <translation>A palavra era {word}.</translation>
    </message>
    <message>
        <source>The words were {words}.</source>
        <translation>As palavras eram {words}.</translation>
    </message>
    <message>
        <source>With help: the words left were counted.</source>
        <translation>Com ajuda: as palavras possíveis foram contadas.</translation>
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
        <translation>Você descobre a minha palavra? Digite este código em Palavras, no qtpuzzles: {code}</translation>
    </message>
    <message>
        <source>Code {code} copied. Send it to a friend.</source>
        <translation>Código {code} copiado. Mande para quem quiser.</translation>
    </message>
    <message>
        <source>Choose a word of 4 to 7 letters.</source>
        <translation>Escolha uma palavra de 4 a 7 letras.</translation>
    </message>
    <message>
        <source>Type a word of 4 to 7 letters ({language}). Its code does not show it.</source>
        <translation>Digite uma palavra de 4 a 7 letras ({language}). O código não a revela.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Desafiar alguém</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>Play a friend’s word</source>
        <translation>Aceitar um desafio</translation>
    </message>
    <message>
        <source>Type the code, or paste the whole message.</source>
        <translation>Digite o código ou cole a mensagem inteira.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>correct</source>
        <extracomment>Spoken after a letter that is in the right place.</extracomment>
        <translation>correta</translation>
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
        <translation>PRAIA TIGRE NUVEM</translation>
    </message>
    <message>
        <source>{letter} is correct: in the right place.</source>
        <translation>A letra {letter} está correta: no lugar certo.</translation>
    </message>
    <message>
        <source>{letter} is present: in the word, but in another place.</source>
        <translation>A letra {letter} está presente, mas em outro lugar.</translation>
    </message>
    <message>
        <source>{letter} is absent: not in the word.</source>
        <translation>A letra {letter} está ausente: não aparece na palavra.</translation>
    </message>
    <message>
        <source>No need to type accents. F2 sums up what you know, and F1 lists every key.</source>
        <translation>Não precisa digitar acentos. F2 resume o que você sabe e F1 mostra todas as teclas.</translation>
    </message>
    <message>
        <source>Type a word and press Enter. Its tiles show how close you are to the hidden one.</source>
        <translation>Digite uma palavra e aperte Enter. As casas mostram se você está perto da palavra secreta.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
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
        <translation>Enviar a tentativa</translation>
    </message>
    <message>
        <source>Delete a letter</source>
        <translation>Apagar uma letra</translation>
    </message>
    <message>
        <source>{hint} on board {number}</source>
        <extracomment>Part of the spoken name of a key: &quot;A, correct on board 1, absent on board 2&quot;.</extracomment>
        <translation>{hint} no tabuleiro {number}</translation>
    </message>
</context>
<context>
    <name>KnownCard</name>
    <message>
        <source>Known so far</source>
        <translation>O que você sabe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <translation>Tabuleiro {number}</translation>
    </message>
    <message>
        <source>Not tried: {letters}.</source>
        <translation>Ainda não usadas: {letters}.</translation>
    </message>
    <message>
        <source>Solved: {word}.</source>
        <translation>Resolvido: {word}.</translation>
    </message>
    <message>
        <source>Not in the word: {letters}.</source>
        <translation>Não estão na palavra: {letters}.</translation>
    </message>
    <message>
        <source>Nothing yet. Make a guess.</source>
        <translation>Nada ainda. Tente uma palavra.</translation>
    </message>
    <message>
        <source>in the word</source>
        <extracomment>Facts about one letter, joined as in &quot;E: in place 2; not in places 4, 5; exactly twice&quot;.</extracomment>
        <translation>está na palavra</translation>
    </message>
    <message numerus="yes">
        <source>in place(s) {places}</source>
        <translation>
            <numerusform>na posição {places}</numerusform>
            <numerusform>nas posições {places}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>not in place(s) {places}</source>
        <translation>
            <numerusform>não na posição {places}</numerusform>
            <numerusform>não nas posições {places}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>exactly %n time(s)</source>
        <translation>
            <numerusform>só %n vez</numerusform>
            <numerusform>exatamente %n vezes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n time(s)</source>
        <translation>
            <numerusform>pelo menos %n vez</numerusform>
            <numerusform>pelo menos %n vezes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PastDays</name>
    <message>
        <source>Past days</source>
        <translation>Dias anteriores</translation>
    </message>
    <message>
        <source>They do not count toward your streak.</source>
        <translation>Eles não contam para a sua sequência.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>There are none yet. Come back tomorrow.</source>
        <translation>Ainda não há nenhum. Volte amanhã.</translation>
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
        <translation>Rigoroso</translation>
    </message>
    <message>
        <source>Any word is a valid guess.</source>
        <translation>Vale qualquer palavra.</translation>
    </message>
    <message>
        <source>Keep placed letters and use all you found.</source>
        <translation>Mantenha os acertos e use toda letra achada.</translation>
    </message>
    <message>
        <source>Every guess must fit all the hints.</source>
        <translation>Cada tentativa deve seguir todas as dicas.</translation>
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
        <translation>repetição</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>Solved on try {used} of {tries}.</source>
        <translation>Resolvido na tentativa {used} de {tries}.</translation>
    </message>
    <message>
        <source>Not solved.</source>
        <translation>Não resolvido.</translation>
    </message>
    <message>
        <source>Board {number}.</source>
        <translation>Tabuleiro {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s) in place</source>
        <translation>
            <numerusform>%n letra no lugar</numerusform>
            <numerusform>%n letras no lugar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s) out of place</source>
        <translation>
            <numerusform>%n letra fora do lugar</numerusform>
            <numerusform>%n letras fora do lugar</numerusform>
        </translation>
    </message>
    <message>
        <source>the word</source>
        <translation>a palavra</translation>
    </message>
    <message>
        <source>Try {number}: {hints}.</source>
        <extracomment>{hints} is, say, &quot;2 letters in place, 1 letter out of place&quot;.</extracomment>
        <translation>Tentativa {number}: {hints}.</translation>
    </message>
    <message>
        <source>no letters</source>
        <translation>nenhuma letra</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Try {number} of {tries}</source>
        <translation>Tentativa {number} de {tries}</translation>
    </message>
    <message>
        <source>Left: {counts}</source>
        <translation>Possíveis: {counts}</translation>
    </message>
    <message>
        <source>Words left: {counts}</source>
        <translation>Palavras possíveis: {counts}</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Next word in {hours} h {minutes} min.</source>
        <translation>Próxima palavra em {hours} h {minutes} min.</translation>
    </message>
    <message>
        <source>Next word in {minutes} min.</source>
        <translation>Próxima palavra em {minutes} min.</translation>
    </message>
    <message>
        <source>Solved today.</source>
        <translation>Você acertou hoje.</translation>
    </message>
    <message>
        <source>Missed today.</source>
        <translation>Hoje não deu.</translation>
    </message>
    <message>
        <source>Today’s word is under way.</source>
        <translation>A palavra de hoje está em andamento.</translation>
    </message>
    <message>
        <source>Today’s word is ready.</source>
        <translation>A palavra de hoje espera por você.</translation>
    </message>
</context>
<context>
    <name>WordsCommands</name>
    <message>
        <source>&amp;Known so far</source>
        <translation>&amp;O que você sabe</translation>
    </message>
    <message>
        <source>&amp;Words left</source>
        <translation>Pa&amp;lavras possíveis</translation>
    </message>
    <message>
        <source>Count the words left. The result is marked as helped.</source>
        <translation>Conta as palavras possíveis. O resultado fica marcado como obtido com ajuda.</translation>
    </message>
    <message>
        <source>&amp;Paste a word</source>
        <translation>Colar uma &amp;palavra</translation>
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
        <translation>Modo &amp;rigoroso</translation>
    </message>
    <message>
        <source>&amp;Daily word</source>
        <translation>Palavra do &amp;dia</translation>
    </message>
    <message>
        <source>P&amp;ast days…</source>
        <translation>Dias &amp;anteriores…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>D&amp;esafiar alguém…</translation>
    </message>
    <message>
        <source>&amp;Enter a code…</source>
        <translation>&amp;Usar um código…</translation>
    </message>
    <message>
        <source>How &amp;to play</source>
        <translation>Como &amp;jogar</translation>
    </message>
</context>
<context>
    <name>WordsForm</name>
    <message>
        <source>Daily word</source>
        <translation>Palavra do dia</translation>
    </message>
    <message>
        <source>Past days…</source>
        <translation>Dias anteriores…</translation>
    </message>
    <message>
        <source>Enter a code…</source>
        <translation>Usar um código…</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tabuleiros</translation>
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
        <translation>Os modos difíceis são para um tabuleiro.</translation>
    </message>
</context>
<context>
    <name>WordsFront</name>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>SWORD WORDS</source>
        <extracomment>The picture on the lobby card: a guess and then the answer, five capitals each.</extracomment>
        <translation>TECLA LETRA</translation>
    </message>
    <message>
        <source>Choosing a word…</source>
        <translation>Escolhendo uma palavra…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>Find the hidden word. Each guess brings you closer.</source>
        <translation>Descubra a palavra secreta, letra por letra.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Past day</source>
        <extracomment>The daily word of an earlier date.</extracomment>
        <translation>Dia anterior</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Ilimitado</translation>
    </message>
    <message>
        <source>Friend’s challenge</source>
        <translation>Desafio</translation>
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
            <numerusform>%n tabuleiro</numerusform>
            <numerusform>%n tabuleiros</numerusform>
        </translation>
    </message>
    <message>
        <source>Not enough letters</source>
        <translation>Faltam letras</translation>
    </message>
    <message>
        <source>{word} has more than {length} letters</source>
        <translation>{word} tem mais de {length} letras</translation>
    </message>
    <message>
        <source>{word} is not in the dictionary</source>
        <translation>{word} não está no dicionário</translation>
    </message>
    <message>
        <source>{word} is not a letter of this game</source>
        <translation>{word} não é uma letra deste jogo</translation>
    </message>
    <message>
        <source>Letter {place} must be {letter}</source>
        <translation>A letra {place} deve ser {letter}</translation>
    </message>
    <message>
        <source>The guess must contain {letter}</source>
        <translation>A tentativa deve ter a letra {letter}</translation>
    </message>
    <message numerus="yes">
        <source>The guess must contain {letter} %n time(s)</source>
        <translation>
            <numerusform>A tentativa deve ter a letra {letter} %n vez</numerusform>
            <numerusform>A tentativa deve ter a letra {letter} %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Letter {place} cannot be {letter}: it is not in the word</source>
        <translation>A letra {place} não pode ser {letter}: ela não está na palavra</translation>
    </message>
    <message>
        <source>Letter {place} cannot be {letter}: it goes elsewhere</source>
        <translation>A letra {place} não pode ser {letter}: ela fica em outro lugar</translation>
    </message>
    <message numerus="yes">
        <source>Letter {place} cannot be {letter}: the word has it only %n time(s)</source>
        <translation>
            <numerusform>A letra {place} não pode ser {letter}: ela só aparece %n vez</numerusform>
            <numerusform>A letra {place} não pode ser {letter}: ela só aparece %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>After the first guess, the rules can only be eased</source>
        <translation>Depois da primeira tentativa, só dá para mudar para um modo mais fácil</translation>
    </message>
    <message>
        <source>Hard and strict rules are for one board.</source>
        <translation>Os modos difícil e rigoroso são para um tabuleiro.</translation>
    </message>
    <message>
        <source>This game is over</source>
        <translation>Este jogo terminou</translation>
    </message>
    <message>
        <source>That is not a challenge code. Check it for a typing mistake.</source>
        <translation>Esse não é um código de desafio. Veja se há algum erro de digitação.</translation>
    </message>
    <message>
        <source>There is no daily word to play for {date}.</source>
        <translation>Não há palavra do dia para jogar em {date}.</translation>
    </message>
    <message>
        <source>A word list is damaged ({name}). Installing qtpuzzles again mends it.</source>
        <translation>Uma lista de palavras está danificada ({name}). Reinstalar o qtpuzzles resolve.</translation>
    </message>
    <message>
        <source>Words cannot be played with those options.</source>
        <translation>Não é possível jogar Palavras com essas opções.</translation>
    </message>
    <message>
        <source>Tries to win</source>
        <translation>Tentativas para vencer</translation>
    </message>
    <message>
        <source>Find the hidden word in six tries. Each guess must be a real word. A tick marks a letter in the right place, a ring one that goes elsewhere, and a cross one that the word lacks, or has no more of.</source>
        <translation>Descubra a palavra secreta em seis tentativas. Cada tentativa deve ser uma palavra de verdade. Um sinal de certo marca a letra no lugar; um anel, a que fica em outro lugar; e um xis, a que não aparece ou não se repete mais.</translation>
    </message>
    <message>
        <source>Type without accents: they are filled in. In Spanish, Ñ is its own letter.</source>
        <translation>Digite sem acentos nem cedilha: eles aparecem sozinhos. Em espanhol, o Ñ é uma letra à parte.</translation>
    </message>
    <message>
        <source>With two or four boards, each guess goes to all of them, and you have seven or nine tries. Each key is split to show every board’s hint.</source>
        <translation>Com dois ou quatro tabuleiros, cada tentativa vale para todos, e você tem sete ou nove tentativas. Cada tecla se divide para mostrar a dica de cada tabuleiro.</translation>
    </message>
    <message>
        <source>The daily word is the same for everyone, and you have one attempt at it. Past days do not count toward your streak.</source>
        <translation>A palavra do dia é a mesma para todo mundo e só se joga uma vez. Os dias anteriores não contam para a sua sequência.</translation>
    </message>
    <message>
        <source>Type a letter</source>
        <translation>Digitar uma letra</translation>
    </message>
    <message>
        <source>Make the guess; after the game, play again</source>
        <translation>Enviar a tentativa; no fim, jogar de novo</translation>
    </message>
    <message>
        <source>Delete a letter</source>
        <translation>Apagar uma letra</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Read earlier guesses, or choose where to type</source>
        <translation>Ler as tentativas anteriores ou escolher onde digitar</translation>
    </message>
    <message>
        <source>Leave a gap, to fill in later</source>
        <translation>Deixar um espaço para preencher depois</translation>
    </message>
    <message>
        <source>Paste a word</source>
        <translation>Colar uma palavra</translation>
    </message>
    <message>
        <source>Show and speak what is known so far</source>
        <translation>Mostrar e ler o que você sabe até agora</translation>
    </message>
    <message>
        <source>Count the words left (counts as help)</source>
        <translation>Contar as palavras possíveis (conta como ajuda)</translation>
    </message>
</context>
<context>
    <name>WordsModel</name>
    <message>
        <source>blank</source>
        <extracomment>Spoken for a tile with no letter.</extracomment>
        <translation>vazia</translation>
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
        <translation>Não há texto para colar</translation>
    </message>
    <message>
        <source>{letter} deleted</source>
        <translation>{letter} apagada</translation>
    </message>
    <message>
        <source>Board {number} solved</source>
        <translation>Tabuleiro {number} resolvido</translation>
    </message>
    <message>
        <source>Board {number}: {tiles}</source>
        <translation>Tabuleiro {number}: {tiles}</translation>
    </message>
</context>
<context>
    <name>_DayPicker</name>
    <message>
        <source>Day</source>
        <translation>Dia</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mês</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>em andamento</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>resolvida</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>não resolvida</translation>
    </message>
</context>
</TS>
