<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Actions</name>
    <message>
        <source>Undo delete</source>
        <translation>Desfazer a exclusão</translation>
    </message>
    <message>
        <source>Stop watching {folder}</source>
        <translation>Parar de monitorar {folder}</translation>
    </message>
    <message>
        <source>Crosswords</source>
        <translation>Palavras cruzadas</translation>
    </message>
    <message>
        <source>Add to the Library</source>
        <translation>Adicionar à Biblioteca</translation>
    </message>
    <message>
        <source>Watch a folder for new puzzles</source>
        <translation>Escolha uma pasta para monitorar</translation>
    </message>
</context>
<context>
    <name>AnswerBox</name>
    <message>
        <source>Answer to {entry}</source>
        <extracomment>The spoken name of the answer box. {entry} is as &quot;12 Across&quot;.</extracomment>
        <translation>Resposta para {entry}</translation>
    </message>
    <message>
        <source>Answer box</source>
        <translation>Campo de resposta</translation>
    </message>
    <message>
        <source>Whole answer</source>
        <translation>Resposta completa</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Guesses</source>
        <extracomment>A noun: the spoken name of the board.</extracomment>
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
    <name>CalendarKeys</name>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>First day of the month</source>
        <translation>Primeiro dia do mês</translation>
    </message>
    <message>
        <source>Today’s date</source>
        <translation>Data de hoje</translation>
    </message>
</context>
<context>
    <name>CalendarScreen</name>
    <message>
        <source>All puzzles</source>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Puzzle language</source>
        <translation>Idioma dos jogos</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Dias</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Won this month: {won} of {all}
Streak: {current} (best: {best})</source>
        <translation>Vitórias no mês: {won} de {all}
Sequência: {current} (melhor: {best})</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts a game.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The spoken name of a Play button. {game} is the name of the game.</extracomment>
        <translation>Jogar {game}</translation>
    </message>
</context>
<context>
    <name>CellEditor</name>
    <message>
        <source>Text for this cell</source>
        <translation>Texto desta casa</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message numerus="yes">
        <source>%n with help</source>
        <translation>
            <numerusform>%n com ajuda</numerusform>
            <numerusform>%n com ajuda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n vitória</numerusform>
            <numerusform>%n vitórias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message>
        <source>There’s nothing to check.</source>
        <translation>Não há nada para conferir.</translation>
    </message>
    <message>
        <source>all wrong</source>
        <extracomment>Spoken of an entry none of whose cells is right.</extracomment>
        <translation>todas erradas</translation>
    </message>
    <message numerus="yes">
        <source>And %n more cell(s).</source>
        <extracomment>Spoken after a list of wrong cells that is cut short.</extracomment>
        <translation>
            <numerusform>E mais %n casa.</numerusform>
            <numerusform>E mais %n casas.</numerusform>
        </translation>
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
        <source>There’s nothing to reveal.</source>
        <translation>Não há nada para revelar.</translation>
    </message>
    <message>
        <source>Revealed: {letters}</source>
        <extracomment>Spoken. {letters} is the text of each cell, between commas.</extracomment>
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
    <message>
        <source>No other cell is marked as wrong.</source>
        <translation>Nenhuma outra casa está marcada como errada.</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Word bank</source>
        <translation>Banco de palavras</translation>
    </message>
    <message>
        <source>Name and date line</source>
        <translation>Linha para nome e data</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letras grandes</translation>
    </message>
    <message>
        <source>Ink-saving blocks</source>
        <translation>Economizar tinta nas casas pretas</translation>
    </message>
    <message>
        <source>Only the grid</source>
        <translation>Só a grade</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Mostrar as respostas</translation>
    </message>
    <message>
        <source>Include my letters</source>
        <translation>Incluir minhas letras</translation>
    </message>
    <message>
        <source>Also save a web page</source>
        <translation>Salvar também como página web</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>Whether the answer key is printed: not at all, after the puzzle, or by itself.</extracomment>
        <translation>Não</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>No final</translation>
    </message>
    <message>
        <source>Key only</source>
        <translation>Só o gabarito</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The paper size of North America.</extracomment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>Different layouts, for a class</source>
        <translation>Versões diferentes, para uma turma</translation>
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
        <translation>Incluir minhas letras e meu tempo</translation>
    </message>
</context>
<context>
    <name>ClueShelf</name>
    <message>
        <source>Direction</source>
        <translation>Direção</translation>
    </message>
</context>
<context>
    <name>CluesPanel</name>
    <message>
        <source>Clues</source>
        <translation>Definições</translation>
    </message>
    <message>
        <source>Write a clue, then press Enter</source>
        <translation>Escreva uma definição e pressione Enter</translation>
    </message>
    <message>
        <source>Move to an entry to write its clue.</source>
        <translation>Vá até uma palavra para escrever a definição.</translation>
    </message>
    <message>
        <source>Built-in clue</source>
        <translation>Definição pronta</translation>
    </message>
    <message>
        <source>Clue for {entry}</source>
        <translation>Definição para {entry}</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Coach</source>
        <extracomment>The title of the review of a finished game: a trainer.</extracomment>
        <translation>Treinador</translation>
    </message>
    <message>
        <source>Reviewing your guesses…</source>
        <translation>Analisando suas tentativas…</translation>
    </message>
    <message>
        <source>Still possible: {words}.</source>
        <extracomment>The answers that were still possible, between commas.</extracomment>
        <translation>Ainda possíveis: {words}.</translation>
    </message>
    <message>
        <source>See the words left…</source>
        <translation>Ver as possíveis…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left out of {before}.</source>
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
        <source>You found it among {before} words.</source>
        <extracomment>{before} is how many answers were possible before the guess.</extracomment>
        <translation>Você acertou entre {before} palavras possíveis.</translation>
    </message>
    <message>
        <source>Skill: excellent ({score})</source>
        <extracomment>In each grade of skill, {score} is from 0 to 100.</extracomment>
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
        <translation>A sorte não pesou</translation>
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
        <source>The coach couldn’t do any better.</source>
        <translation>O treinador não faria melhor.</translation>
    </message>
    <message>
        <source>The coach would have played {word}.</source>
        <translation>O treinador teria jogado {word}.</translation>
    </message>
    <message>
        <source>Your guess couldn’t have been the answer.</source>
        <translation>Sua tentativa não tinha como ser a resposta.</translation>
    </message>
    <message>
        <source>Words left after {word}</source>
        <translation>Palavras possíveis depois de {word}</translation>
    </message>
    <message>
        <source>Skill is how good your guesses were, given what you knew. Luck is how much their results helped you.</source>
        <translation>A habilidade mede a qualidade das suas tentativas, considerando o que você sabia. A sorte mede o quanto os resultados ajudaram.</translation>
    </message>
    <message>
        <source>Guess by guess</source>
        <translation>Tentativa a tentativa</translation>
    </message>
    <message numerus="yes">
        <source>The coach solves it in %n try(s).</source>
        <translation>
            <numerusform>O treinador resolve em %n tentativa.</numerusform>
            <numerusform>O treinador resolve em %n tentativas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach runs out of tries on this one.</source>
        <translation>Desta vez o treinador fica sem tentativas.</translation>
    </message>
    <message>
        <source>Board {number}: {words}.</source>
        <translation>Tabuleiro {number}: {words}.</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <translation>Tabuleiro {number}</translation>
    </message>
    <message>
        <source>Board {number}: {count} left</source>
        <extracomment>Under a guess on one of several boards: how many answers are still possible there.</extracomment>
        <translation>Tabuleiro {number}: {count}</translation>
    </message>
    <message>
        <source>Board {number} solved</source>
        <translation>Tabuleiro {number} resolvido</translation>
    </message>
</context>
<context>
    <name>ColorButtons</name>
    <message>
        <source>Colors</source>
        <translation>Cores</translation>
    </message>
</context>
<context>
    <name>ColorsCodes</name>
    <message>
        <source>Board code</source>
        <translation>Código do tabuleiro</translation>
    </message>
    <message>
        <source>Type or paste a code to play the same board, with the same limit.</source>
        <translation>Digite ou cole um código para jogar o mesmo tabuleiro, com o mesmo limite.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>This is today’s board</source>
        <translation>Este é o tabuleiro de hoje</translation>
    </message>
    <message>
        <source>Playing it from a code would spoil the daily puzzle, and wouldn’t count toward your streak.</source>
        <translation>Jogar pelo código estragaria a surpresa do jogo do dia e não contaria para a sua sequência.</translation>
    </message>
    <message>
        <source>Play the daily</source>
        <translation>Jogar o do dia</translation>
    </message>
</context>
<context>
    <name>ColorsForm</name>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Enter a code…</source>
        <translation>Usar um código…</translation>
    </message>
    <message numerus="yes">
        <source>%n color(s).</source>
        <translation>
            <numerusform>%n cor.</numerusform>
            <numerusform>%n cores.</numerusform>
        </translation>
    </message>
    <message>
        <source>As many moves as you like.</source>
        <translation>Sem limite de jogadas.</translation>
    </message>
    <message>
        <source>A move limit you can always meet.</source>
        <translation>Sempre dá para vencer dentro do limite de jogadas.</translation>
    </message>
    <message>
        <source>The limit is the shortest route found.</source>
        <translation>O limite é a rota mais curta encontrada.</translation>
    </message>
</context>
<context>
    <name>ColorsKeys</name>
    <message>
        <source>Colors</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>&amp;What each color absorbs</source>
        <translation>O &amp;que cada cor absorve</translation>
    </message>
    <message>
        <source>&amp;Next touching patch</source>
        <translation>Próxima &amp;mancha vizinha</translation>
    </message>
    <message>
        <source>Pre&amp;vious touching patch</source>
        <translation>Mancha vizinha &amp;anterior</translation>
    </message>
    <message>
        <source>P&amp;osition</source>
        <translation>Po&amp;sição</translation>
    </message>
    <message>
        <source>Game &amp;status</source>
        <translation>&amp;Estado da partida</translation>
    </message>
    <message>
        <source>&amp;Review the route</source>
        <translation>&amp;Rever a rota</translation>
    </message>
    <message>
        <source>&amp;Copy the board’s code</source>
        <translation>&amp;Copiar o código do tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Play from a code…</source>
        <translation>&amp;Jogar com um código…</translation>
    </message>
    <message>
        <source>Play to&amp;day’s board</source>
        <translation>Jogar o tabuleiro de &amp;hoje</translation>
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
        <translation>sua</translation>
    </message>
    <message>
        <source>move {number}</source>
        <extracomment>The spoken name of a cell of a flooded board: which move took it.</extracomment>
        <translation>jogada {number}</translation>
    </message>
    <message>
        <source>start</source>
        <translation>início</translation>
    </message>
    <message>
        <source>touching</source>
        <extracomment>Said of a patch that touches the player&apos;s region: “green 3, touching”.</extracomment>
        <translation>vizinha</translation>
    </message>
    <message>
        <source>marked</source>
        <extracomment>Said of a patch that a hint points at: “green 3, marked”.</extracomment>
        <translation>marcada</translation>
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
        <translation>Mestre</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The mode with no limit on moves.</extracomment>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Challenge</source>
        <extracomment>The mode with a limit on moves.</extracomment>
        <translation>Desafio</translation>
    </message>
    <message>
        <source>Perfect</source>
        <extracomment>The mode whose limit is the shortest route found.</extracomment>
        <translation>Perfeito</translation>
    </message>
</context>
<context>
    <name>ColorsPage</name>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Keep playing. These moves don’t count.</source>
        <translation>Continue jogando. Estas jogadas não contam.</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Procurando uma boa jogada…</translation>
    </message>
    <message>
        <source>Which color?</source>
        <translation>Qual cor?</translation>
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
        <translation>Cores</translation>
    </message>
    <message>
        <source>Flood the board from its corner, one color at a time.</source>
        <translation>Inunde o tabuleiro a partir do canto, uma cor de cada vez.</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estratégia</translation>
    </message>
    <message>
        <source>Searching for the shortest route…</source>
        <translation>Procurando a rota mais curta…</translation>
    </message>
    <message>
        <source>Setting up the board…</source>
        <translation>Preparando o tabuleiro…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Do dia</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Esta partida já terminou.</translation>
    </message>
    <message>
        <source>This board has colors 1 to {colors}.</source>
        <translation>Este tabuleiro tem as cores de 1 a {colors}.</translation>
    </message>
    <message>
        <source>The option “{name}” can’t be “{value}”.</source>
        <translation>A opção “{name}” não pode ser “{value}”.</translation>
    </message>
    <message>
        <source>A code has {expected} letters and digits, not {length}.</source>
        <translation>Um código tem {expected} letras e números, não {length}.</translation>
    </message>
    <message>
        <source>A code never contains “{character}”.</source>
        <translation>Um código nunca contém “{character}”.</translation>
    </message>
    <message>
        <source>That code has a typo. Check each character.</source>
        <translation>Esse código tem um erro. Confira cada caractere.</translation>
    </message>
    <message>
        <source>That code needs a newer version of qtpuzzles.</source>
        <translation>Esse código precisa de uma versão mais recente do qtpuzzles.</translation>
    </message>
    <message>
        <source>That code’s limit of {limit} is too low: no known route meets it.</source>
        <translation>O limite desse código ({limit}) é baixo demais: nenhuma rota conhecida cabe nele.</translation>
    </message>
    <message>
        <source>This board is damaged.</source>
        <translation>Este tabuleiro está danificado.</translation>
    </message>
    <message>
        <source>Moves used</source>
        <translation>Jogadas usadas</translation>
    </message>
    <message>
        <source>The outlined region at the top left is yours. Pick a color: your region turns that color and absorbs every patch of it that it touches. Corners don’t count as touching. Flood the whole board to win.</source>
        <translation>Sua região é a contornada, no canto superior esquerdo. Escolha uma cor: a região fica dessa cor e absorve todas as manchas vizinhas da mesma cor. Encostar pela quina não vale. Inunde o tabuleiro inteiro para vencer.</translation>
    </message>
    <message>
        <source>Every pick is one move, even if it’s the color you already have or it absorbs nothing.</source>
        <translation>Cada escolha é uma jogada, mesmo que seja a cor que você já tem ou uma que não absorve nada.</translation>
    </message>
    <message>
        <source>Casual has no limit. Challenge has a limit you can always meet, and in Perfect the limit is par. If you run out of moves, you lose, but you can retry or finish as practice.</source>
        <translation>O modo Livre não tem limite. No Desafio, sempre dá para vencer dentro do limite; no Perfeito, o limite é o par. Se as jogadas acabarem, você perde, mas pode tentar de novo ou terminar como treino.</translation>
    </message>
    <message>
        <source>Par is the shortest route found. It’s “optimal” when no shorter route exists, and “best known” otherwise. Statistics show which games used undo or hints.</source>
        <translation>O par é o número de jogadas da rota mais curta encontrada. Ele é “o mínimo possível” quando não existe rota mais curta; senão, é “o melhor conhecido”. As estatísticas marcam as partidas com dicas ou jogadas desfeitas.</translation>
    </message>
    <message>
        <source>Choose a color</source>
        <translation>Escolher uma cor</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Move around the board or the color buttons</source>
        <translation>Percorrer o tabuleiro ou os botões de cor</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter ou Espaço</translation>
    </message>
    <message>
        <source>Choose the color of that cell or button</source>
        <translation>Escolher a cor dessa casa ou botão</translation>
    </message>
    <message>
        <source>Hint: first where to look, then the color</source>
        <translation>Dica: primeiro onde olhar, depois a cor</translation>
    </message>
    <message>
        <source>What each color would absorb</source>
        <translation>O que cada cor absorveria</translation>
    </message>
    <message>
        <source>Game status</source>
        <translation>Estado da partida</translation>
    </message>
    <message>
        <source>Flood it in the fewest moves</source>
        <translation>Inunde tudo</translation>
    </message>
    <message>
        <source>Beat par</source>
        <extracomment>Under a number: wins in fewer moves than the best known route.</extracomment>
        <translation>Abaixo do par</translation>
    </message>
    <message>
        <source>You’ll see the best route, and the game will count as a loss.</source>
        <translation>Você verá a melhor rota, e a partida contará como derrota.</translation>
    </message>
    <message>
        <source>Par + {moves}</source>
        <translation>Par + {moves}</translation>
    </message>
    <message>
        <source>Match par for gold, come within one move for silver, or within three for bronze. The daily board allows par plus three.</source>
        <translation>Iguale o par para ganhar o ouro. Com uma jogada a mais, você leva a prata; com até três, o bronze. No tabuleiro do dia, o limite é o par mais três.</translation>
    </message>
    <message>
        <source>Next or previous touching patch, and what’s behind it</source>
        <translation>Mancha vizinha seguinte ou anterior, e o que há atrás dela</translation>
    </message>
    <message>
        <source>Your position on the board</source>
        <translation>Sua posição no tabuleiro</translation>
    </message>
</context>
<context>
    <name>ColorsResult</name>
    <message>
        <source>Finish as practice</source>
        <extracomment>Two buttons, each with a one-word form, a verb, for large text.</extracomment>
        <translation>Terminar como treino</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Review the route</source>
        <translation>Rever a rota</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>The shortest route found</source>
        <translation>A rota mais curta encontrada</translation>
    </message>
    <message numerus="yes">
        <source>Flooded in %n move(s)</source>
        <translation>
            <numerusform>Inundado em %n jogada</numerusform>
            <numerusform>Inundado em %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Você desistiu</translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation>Acabaram as jogadas</translation>
    </message>
    <message>
        <source>Played with undo or hints.</source>
        <translation>Com dicas ou jogadas desfeitas.</translation>
    </message>
    <message numerus="yes">
        <source>Finished as practice in %n move(s).</source>
        <translation>
            <numerusform>Terminado como treino em %n jogada.</numerusform>
            <numerusform>Terminado como treino em %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly the limit of {limit}.</source>
        <translation>Bem no limite de {limit}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to spare on the limit of {limit}.</source>
        <translation>
            <numerusform>Sobrou %n jogada do limite de {limit}.</numerusform>
            <numerusform>Sobraram %n jogadas do limite de {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s) more.</source>
        <translation>
            <numerusform>Você usou %n jogada a mais.</numerusform>
            <numerusform>Você usou %n jogadas a mais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You beat it by %n move(s)!</source>
        <translation>
            <numerusform>Você superou o par por %n jogada!</numerusform>
            <numerusform>Você superou o par por %n jogadas!</numerusform>
        </translation>
    </message>
    <message>
        <source>You matched it!</source>
        <translation>Você igualou o par!</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left when you hit the limit of {limit}.</source>
        <translation>
            <numerusform>Faltava %n casa quando você chegou ao limite de {limit}.</numerusform>
            <numerusform>Faltavam %n casas quando você chegou ao limite de {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left.</source>
        <translation>
            <numerusform>Faltou %n casa.</numerusform>
            <numerusform>Faltaram %n casas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier try(ies), with no win.</source>
        <translation>
            <numerusform>%n tentativa anterior, sem vitória.</numerusform>
            <numerusform>%n tentativas anteriores, sem vitória.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best earlier try: %n move(s), with undo or hints.</source>
        <translation>
            <numerusform>Sua melhor tentativa anterior: %n jogada, com ajuda.</numerusform>
            <numerusform>Sua melhor tentativa anterior: %n jogadas, com ajuda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best earlier try: %n move(s).</source>
        <translation>
            <numerusform>Sua melhor tentativa anterior: %n jogada.</numerusform>
            <numerusform>Sua melhor tentativa anterior: %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is better.</source>
        <translation>Esta foi melhor.</translation>
    </message>
    <message>
        <source>Show the best route</source>
        <translation>Ver a melhor rota</translation>
    </message>
    <message>
        <source>Best route</source>
        <translation>Melhor rota</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagem</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Salvar imagem…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Imagem copiada</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagem PNG</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Salvar imagem</translation>
    </message>
    <message>
        <source>Couldn’t save the picture: {cause}</source>
        <translation>Não foi possível salvar a imagem: {cause}</translation>
    </message>
    <message>
        <source>Picture saved</source>
        <translation>Imagem salva</translation>
    </message>
    <message numerus="yes">
        <source>A new record: %n move(s)!</source>
        <translation>
            <numerusform>Novo recorde: %n jogada!</numerusform>
            <numerusform>Novo recorde: %n jogadas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{medal} in %n move(s)</source>
        <extracomment>{medal} is Gold, Silver or Bronze.</extracomment>
        <translation>
            <numerusform>{medal} em %n jogada</numerusform>
            <numerusform>{medal} em %n jogadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandModel</name>
    <message>
        <source>Changed</source>
        <extracomment>Marks a command whose shortcut is not the default one.</extracomment>
        <translation>Alterado</translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translation>Sem atalho</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>No other puzzles are left to solve.</source>
        <translation>Não há outro jogo para resolver.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) restored.</source>
        <translation>
            <numerusform>%n jogo recuperado.</numerusform>
            <numerusform>%n jogos recuperados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is “{title}” with %n clue(s) changed. Updating keeps your letters and time.</source>
        <translation>
            <numerusform>Esta é uma versão de “{title}” com %n definição alterada. Ao atualizar, você mantém suas letras e seu tempo.</numerusform>
            <numerusform>Esta é uma versão de “{title}” com %n definições alteradas. Ao atualizar, você mantém suas letras e seu tempo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Update this puzzle?</source>
        <translation>Atualizar este jogo?</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Atualizar</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Manter os dois</translation>
    </message>
    <message>
        <source>That puzzle is damaged or missing. If you have its file, add it again. Your other puzzles are fine.</source>
        <translation>Esse jogo está danificado ou não existe mais. Se você tem o arquivo, adicione-o de novo. Os outros não foram afetados.</translation>
    </message>
    <message>
        <source>Can’t save the Library right now ({cause}). Nothing in it was lost.</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>Não é possível salvar a Biblioteca agora ({cause}). Nada nela foi perdido.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) couldn’t be added:</source>
        <translation>
            <numerusform>Não foi possível adicionar %n arquivo:</numerusform>
            <numerusform>Não foi possível adicionar %n arquivos:</numerusform>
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
        <translation>Ver as respostas</translation>
    </message>
    <message>
        <source>Try {number} of {tries}</source>
        <extracomment>“Try” is a noun: an attempt.</extracomment>
        <translation>Tentativa {number} de {tries}</translation>
    </message>
    <message>
        <source>These extra tries don’t count.</source>
        <translation>Estas tentativas extras não contam.</translation>
    </message>
    <message>
        <source>Each key shows its letter’s result on every board.</source>
        <translation>Cada tecla mostra o resultado da letra em cada tabuleiro.</translation>
    </message>
    <message>
        <source>Words left: {counts}</source>
        <extracomment>How many answers are still possible. {counts} is a number for each board.</extracomment>
        <translation>Palavras possíveis: {counts}</translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message numerus="yes">
        <source>move(s), practice</source>
        <extracomment>Under the number of moves made, once the game is lost.</extracomment>
        <translation>
            <numerusform>jogada de treino</numerusform>
            <numerusform>jogadas de treino</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s) made</source>
        <extracomment>Under a large number.</extracomment>
        <translation>
            <numerusform>jogada feita</numerusform>
            <numerusform>jogadas feitas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s) left</source>
        <extracomment>Under a large number.</extracomment>
        <translation>
            <numerusform>jogada restante</numerusform>
            <numerusform>jogadas restantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Your game is saved, and you can keep playing. The details are in {file}.</source>
        <translation>Sua partida está salva e você pode continuar. Os detalhes estão em {file}.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo deu errado</translation>
    </message>
</context>
<context>
    <name>CrosswordForm</name>
    <message>
        <source>Your own words…</source>
        <translation>Suas palavras…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir arquivo…</translation>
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
        <source>Preferred topic</source>
        <translation>Tema preferido</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>English crosswords have one letter per cell.</source>
        <translation>Em inglês, vai uma letra por casa.</translation>
    </message>
    <message>
        <source>Expert grids have one letter per cell.</source>
        <translation>O nível Mestre tem uma letra por casa.</translation>
    </message>
    <message>
        <source>Crosswords</source>
        <translation>Palavras cruzadas</translation>
    </message>
    <message>
        <source>Open a crossword</source>
        <translation>Abrir palavras cruzadas</translation>
    </message>
    <message>
        <source>Type, paste or open a list of words and clues</source>
        <translation>Digite, cole ou abra uma lista de palavras e definições</translation>
    </message>
    <message>
        <source>A crossword file, such as .puz, .ipuz or .jpz</source>
        <translation>Um arquivo de palavras cruzadas, como .puz, .ipuz ou .jpz</translation>
    </message>
</context>
<context>
    <name>CrosswordGuide</name>
    <message>
        <source>Fill the grid with the answers to the clues. Type cell by cell, or type a whole answer in the answer box. Accents don’t matter, but in Spanish, Ñ is its own letter.</source>
        <translation>Preencha a grade com as respostas das definições. Digite casa por casa ou escreva a palavra inteira no campo de resposta. Os acentos não contam, mas em espanhol o Ñ é uma letra à parte.</translation>
    </message>
    <message>
        <source>Wrong cells are crossed out, revealed cells have a corner mark, given letters are underlined, and penciled letters are thin and slanted. If you check or reveal, the puzzle counts as solved with help.</source>
        <translation>As casas erradas aparecem riscadas, e as reveladas têm uma marca no canto. As letras que já vêm na grade são sublinhadas, e as escritas a lápis são finas e inclinadas. Se você conferir ou revelar, o jogo conta como resolvido com ajuda.</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <extracomment>The arrow keys.</extracomment>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Move, or switch between Across and Down</source>
        <translation>Mover o cursor ou alternar entre horizontal e vertical</translation>
    </message>
    <message>
        <source>Next and previous clue</source>
        <translation>Definição seguinte e anterior</translation>
    </message>
    <message>
        <source>The same, without skipping finished clues</source>
        <translation>O mesmo, sem pular as já respondidas</translation>
    </message>
    <message>
        <source>Switch direction (change this in Preferences)</source>
        <translation>Mudar de direção (ajuste nas Preferências)</translation>
    </message>
    <message>
        <source>Answer box (change this in Preferences)</source>
        <translation>Campo de resposta (ajuste nas Preferências)</translation>
    </message>
    <message>
        <source>Erase backward, or erase this cell</source>
        <translation>Apagar a letra anterior ou a desta casa</translation>
    </message>
    <message>
        <source>First and last cell of the word</source>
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
        <source>Leave the grid, or come back</source>
        <translation>Sair da grade e voltar</translation>
    </message>
    <message>
        <source>In an arrow grid the clues are in the cells, and an arrow shows where each answer begins. Click a clue to go to its answer.</source>
        <translation>Nas cruzadas diretas as definições ficam nas casas, e uma seta mostra onde cada resposta começa. Clique em uma definição para ir à sua resposta.</translation>
    </message>
    <message>
        <source>In a syllable crossword, each cell holds a syllable. Type the word and it’s split for you. Space forces a break, and {key} edits a single cell.</source>
        <translation>Nas cruzadas silábicas, cada casa leva uma sílaba. Digite a palavra e ela se divide sozinha; Espaço força uma separação e {key} edita uma só casa.</translation>
    </message>
    <message>
        <source>Count the wrong cells, without showing which</source>
        <translation>Contar as casas erradas, sem mostrar quais</translation>
    </message>
    <message>
        <source>Next and previous wrong cell, after a check</source>
        <translation>Casa errada seguinte e anterior, depois de conferir</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>Pausar ou continuar</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Ponto e vírgula</translation>
    </message>
    <message>
        <source>Ñ, in a Spanish puzzle</source>
        <translation>Ñ, em um jogo em espanhol</translation>
    </message>
    <message>
        <source>In the Library: search, or edit a puzzle you made</source>
        <translation>Na Biblioteca: buscar ou editar um jogo que você criou</translation>
    </message>
    <message>
        <source>In the Library: delete, or undo a delete</source>
        <translation>Na Biblioteca: excluir ou desfazer a exclusão</translation>
    </message>
</context>
<context>
    <name>CrosswordKeys</name>
    <message>
        <source>Crossword</source>
        <translation>Cruzadas</translation>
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
        <source>Count wrong cells</source>
        <translation>Contar as casas erradas</translation>
    </message>
    <message>
        <source>Check as you type</source>
        <translation>Conferir ao digitar</translation>
    </message>
    <message>
        <source>Next wrong cell</source>
        <translation>Próxima casa errada</translation>
    </message>
    <message>
        <source>Previous wrong cell</source>
        <translation>Casa errada anterior</translation>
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
        <source>Unlock…</source>
        <translation>Desbloquear…</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Marcar como concluído</translation>
    </message>
    <message>
        <source>Pencil</source>
        <extracomment>A switch: letters typed while it is on are tentative.</extracomment>
        <translation>Lápis</translation>
    </message>
    <message>
        <source>Enter a rebus</source>
        <translation>Várias letras na casa</translation>
    </message>
    <message>
        <source>Type Ñ</source>
        <translation>Digitar Ñ</translation>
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
        <source>Next clue</source>
        <translation>Próxima definição</translation>
    </message>
    <message>
        <source>Previous clue</source>
        <translation>Definição anterior</translation>
    </message>
    <message>
        <source>Go to number…</source>
        <translation>Ir para o número…</translation>
    </message>
    <message>
        <source>Read the clue</source>
        <translation>Ler a definição</translation>
    </message>
    <message>
        <source>Leave or enter the grid</source>
        <translation>Sair da grade ou voltar a ela</translation>
    </message>
    <message>
        <source>Built-in clues</source>
        <translation>Definições prontas</translation>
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
        <translation>Mostrar o cronômetro</translation>
    </message>
    <message>
        <source>Next unsolved in the Library</source>
        <translation>Próximo não resolvido da Biblioteca</translation>
    </message>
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
    <name>CrosswordPage</name>
    <message>
        <source>Crossword grid</source>
        <translation>Grade das cruzadas</translation>
    </message>
    <message>
        <source>{key} leaves the grid.</source>
        <translation>{key} sai da grade.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>Spoken after a wrong letter is typed.</extracomment>
        <translation>Errado</translation>
    </message>
    <message>
        <source>You can’t change this cell.</source>
        <translation>Esta casa não pode ser alterada.</translation>
    </message>
    <message>
        <source>Redone</source>
        <extracomment>Spoken after Redo.</extracomment>
        <translation>Refeito</translation>
    </message>
    <message>
        <source>This cell has no clue</source>
        <translation>Esta casa não tem definição</translation>
    </message>
    <message>
        <source>This puzzle has notes. Read them with {key}.</source>
        <translation>Este jogo tem notas. Pressione {key} para ler.</translation>
    </message>
</context>
<context>
    <name>CrosswordPresenter</name>
    <message>
        <source>Crossword</source>
        <translation>Cruzadas</translation>
    </message>
    <message>
        <source>Solve the clues to fill the grid, with letters or syllables.</source>
        <translation>Preencha a grade a partir das definições, com letras ou sílabas.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Trivia</source>
        <translation>Cultura geral</translation>
    </message>
    <message>
        <source>PUZZL</source>
        <extracomment>Half typed into the grid on the lobby card: up to six capital letters.</extracomment>
        <translation>PALAV</translation>
    </message>
    <message>
        <source>Mini</source>
        <extracomment>The name of the small daily crossword.</extracomment>
        <translation>Mini</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Próximo não resolvido</translation>
    </message>
</context>
<context>
    <name>CrosswordTile</name>
    <message>
        <source>Arrow grid</source>
        <extracomment>A crossword whose clues are written in the grid, with arrows.</extracomment>
        <translation>Diretas</translation>
    </message>
    <message>
        <source>{percent} filled</source>
        <translation>{percent} preenchido</translation>
    </message>
    <message>
        <source>Not solved.</source>
        <translation>Não resolvido.</translation>
    </message>
    <message>
        <source>Solved in {time}.</source>
        <translation>Resolvido em {time}.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) revealed.</source>
        <translation>
            <numerusform>%n casa revelada.</numerusform>
            <numerusform>%n casas reveladas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CurrentPlay</name>
    <message>
        <source>Can’t open that game. It’s damaged or needs a newer version of qtpuzzles. Your other games are fine.</source>
        <translation>Não é possível abrir essa partida: ela está danificada ou precisa de uma versão mais recente do qtpuzzles. As outras não foram afetadas.</translation>
    </message>
    <message>
        <source>One of the app’s files is damaged ({name}). Reinstall qtpuzzles to fix it.</source>
        <translation>Um arquivo do aplicativo está danificado ({name}). Reinstale o qtpuzzles para corrigir.</translation>
    </message>
    <message>
        <source>This game’s saved options couldn’t be read, so they were rebuilt from its moves. Nothing was lost.</source>
        <translation>Não foi possível ler as opções salvas desta partida, por isso foram deduzidas das jogadas. Nada se perdeu.</translation>
    </message>
</context>
<context>
    <name>Dailies</name>
    <message>
        <source>This is yesterday’s puzzle. Finish it today and it still counts.</source>
        <translation>Este é o jogo de ontem. Se você terminar hoje, ele ainda conta.</translation>
    </message>
    <message>
        <source>This is yesterday’s puzzle. It will be marked late.</source>
        <translation>Este é o jogo de ontem. Ele será marcado como fora do prazo.</translation>
    </message>
    <message>
        <source>This is the puzzle for {date}. It will be marked late.</source>
        <translation>Este é o jogo de {date}. Ele será marcado como fora do prazo.</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>Jogar o de hoje</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Word</source>
        <extracomment>Word, Duet and Quartet are the daily games of one, two and four boards.</extracomment>
        <translation>Palavra</translation>
    </message>
    <message>
        <source>Duet</source>
        <translation>Dueto</translation>
    </message>
    <message>
        <source>Quartet</source>
        <translation>Quarteto</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Not played yet.</source>
        <translation>Nenhuma partida ainda.</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>Under a number: how many games were played.</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>Under a percentage of games.</extracomment>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>Under a number: the longest streak.</extracomment>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Usual time by weekday</source>
        <translation>Tempo típico por dia da semana</translation>
    </message>
    <message numerus="yes">
        <source>Last %n win(s)</source>
        <translation>
            <numerusform>Última %n vitória</numerusform>
            <numerusform>Últimas %n vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>Newest first: {results}.</source>
        <translation>Da mais recente à mais antiga: {results}.</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>dddd, MMMM d</source>
        <extracomment>A date as Qt formats it: dddd is the weekday, d the day, MMMM the month. Quote other words.</extracomment>
        <translation>dddd, d &apos;de&apos; MMMM</translation>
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
        <translation>Termine uma partida para ver aqui suas vitórias e sequências.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Nenhum resultado ainda</translation>
    </message>
    <message>
        <source>Retries don’t count.</source>
        <translation>Partidas repetidas não contam.</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>Under a number: how many games were played.</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Sequência atual</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Melhor sequência</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>The fastest win without help.</extracomment>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Solving time</source>
        <translation>Tempo de resolução</translation>
    </message>
    <message>
        <source>Striped: won with help.</source>
        <translation>Listrado: vitórias com ajuda.</translation>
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
        <translation>Instruções</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Shown above the puzzle</source>
        <translation>Acima da grade</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
</context>
<context>
    <name>Distribution</name>
    <message>
        <source>Not solved</source>
        <translation>Não resolvido</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tentativa</numerusform>
            <numerusform>%n tentativas</numerusform>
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
        <translation>Um dia perfeito!</translation>
    </message>
    <message>
        <source>All done for today</source>
        <translation>Por hoje é só</translation>
    </message>
    <message>
        <source>New puzzles in {hours} h {minutes} min</source>
        <translation>Novos jogos em {hours} h {minutes} min</translation>
    </message>
    <message>
        <source>New puzzles in {minutes} min</source>
        <translation>Novos jogos em {minutes} min</translation>
    </message>
</context>
<context>
    <name>DraftKeeper</name>
    <message>
        <source>Couldn’t save your puzzle ({cause}). It will stay in Make until you quit, and the app will keep trying. To keep a copy now, export it.</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>Não foi possível salvar seu jogo ({cause}). Ele fica em Criar até você sair, e o aplicativo continuará tentando. Para ter uma cópia agora, use Exportar.</translation>
    </message>
</context>
<context>
    <name>EditorWording</name>
    <message>
        <source>can’t be filled</source>
        <extracomment>Spoken for an empty cell of an entry that no word fits.</extracomment>
        <translation>não pode ser preenchida</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>Linha {row}, coluna {column}</translation>
    </message>
    <message>
        <source>Rotational symmetry</source>
        <translation>Simetria rotacional</translation>
    </message>
    <message>
        <source>Mirror symmetry</source>
        <translation>Simetria espelhada</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sem simetria</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Casa preta</translation>
    </message>
    <message>
        <source>Block removed</source>
        <translation>Casa preta removida</translation>
    </message>
    <message>
        <source>No word fits {entries}</source>
        <extracomment>{entries} is a list such as “3 Down, 17 Across”.</extracomment>
        <translation>Nenhuma palavra cabe em {entries}</translation>
    </message>
    <message>
        <source>Type your theme answers, add blocks or ask for a pattern, then pick words or use Autofill. Letters the app adds are in pencil and may change. Letters you type stay put.</source>
        <translation>Digite as respostas do tema, coloque as casas pretas ou peça um padrão; depois, escolha as palavras ou use Preencher. As letras que o aplicativo coloca ficam a lápis e podem mudar. As que você digita não mudam.</translation>
    </message>
    <message>
        <source>An X marks an entry that no word fits. A check mark means you can finish the whole grid with that word.</source>
        <translation>Um X marca um espaço em que nenhuma palavra cabe. Um sinal de certo indica que dá para completar a grade toda com aquela palavra.</translation>
    </message>
    <message>
        <source>Add or remove a block (or right-click)</source>
        <translation>Colocar ou tirar uma casa preta (ou clique com o botão direito)</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Switch between Across and Down</source>
        <translation>Alternar entre horizontal e vertical</translation>
    </message>
    <message>
        <source>Go to the next unfinished entry</source>
        <translation>Ir para o próximo espaço incompleto</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+setas</translation>
    </message>
    <message>
        <source>Select cells to fill, erase or block</source>
        <translation>Selecionar casas para preencher, apagar ou tornar pretas</translation>
    </message>
    <message>
        <source>Choose a word</source>
        <translation>Escolher uma palavra</translation>
    </message>
    <message>
        <source>Stop Autofill, or move between the grid and its tools</source>
        <translation>Interromper o preenchimento, ou alternar entre a grade e as ferramentas</translation>
    </message>
    <message>
        <source>No word fits here</source>
        <translation>Nenhuma palavra cabe aqui</translation>
    </message>
    <message>
        <source>This cell isn’t part of any entry</source>
        <translation>Esta casa não está em nenhuma palavra</translation>
    </message>
    <message>
        <source>Blocks cut the grid into parts</source>
        <translation>As casas pretas dividem a grade</translation>
    </message>
    <message>
        <source>This answer is used more than once</source>
        <translation>Esta resposta está repetida</translation>
    </message>
    <message>
        <source>You banned this word</source>
        <translation>Você vetou esta palavra</translation>
    </message>
    <message>
        <source>The clue was written for {detail}</source>
        <translation>A definição foi escrita para {detail}</translation>
    </message>
    <message>
        <source>The clue refers to {detail}, which doesn’t exist</source>
        <extracomment>{detail} is the number of an entry.</extracomment>
        <translation>A definição remete a {detail}, que não existe</translation>
    </message>
    <message>
        <source>No clue yet</source>
        <translation>Ainda sem definição</translation>
    </message>
    <message>
        <source>The clue contains its answer</source>
        <translation>A definição contém a resposta</translation>
    </message>
    <message>
        <source>Only two letters</source>
        <translation>Só duas letras</translation>
    </message>
    <message>
        <source>Has an unchecked letter</source>
        <extracomment>In crosswords, a letter is unchecked if no other entry crosses it.</extracomment>
        <translation>Tem uma letra sem cruzamento</translation>
    </message>
    <message>
        <source>This block breaks the symmetry</source>
        <translation>Esta casa preta quebra a simetria</translation>
    </message>
    <message>
        <source>Not in the word list</source>
        <translation>Não está na lista de palavras</translation>
    </message>
    <message numerus="yes">
        <source>Fill the grid first: %n cell(s) empty.</source>
        <translation>
            <numerusform>Preencha a grade primeiro: falta %n casa.</numerusform>
            <numerusform>Preencha a grade primeiro: faltam %n casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can’t fill the grid because of {entry}. Change a letter or a block near it.</source>
        <translation>Não dá para preencher a grade por causa de {entry}. Mude uma letra ou uma casa preta por perto.</translation>
    </message>
    <message>
        <source>No fill found yet: {entry} is the hardest. Try again, or add a block near it.</source>
        <translation>Ainda não deu para preencher: o espaço mais difícil é {entry}. Tente de novo ou coloque uma casa preta por perto.</translation>
    </message>
    <message>
        <source>There are no empty cells to fill.</source>
        <translation>Não há casas vazias para preencher.</translation>
    </message>
    <message>
        <source>Couldn’t find another fill.</source>
        <translation>Não foi encontrado outro preenchimento.</translation>
    </message>
    <message>
        <source>No pattern of blocks fits around these letters.</source>
        <translation>Nenhum padrão de casas pretas combina com estas letras.</translation>
    </message>
    <message>
        <source>The matching cell, at row {row}, column {column}, has a letter. Erase it, or turn symmetry off.</source>
        <translation>A casa simétrica, na linha {row}, coluna {column}, tem uma letra. Apague-a ou desative a simetria.</translation>
    </message>
    <message>
        <source>Each cell takes one letter from the puzzle’s language.</source>
        <translation>Cada casa leva uma letra do idioma do jogo.</translation>
    </message>
    <message>
        <source>That has {letters} letters, but there’s only room for {room}.</source>
        <translation>São {letters} letras, mas só há espaço para {room}.</translation>
    </message>
    <message>
        <source>That was the entry’s last cell.</source>
        <translation>Essa era a última casa da palavra.</translation>
    </message>
    <message>
        <source>A grid needs at least one entry.</source>
        <translation>Uma grade precisa de pelo menos uma palavra.</translation>
    </message>
    <message>
        <source>The cell at row {row}, column {column} isn’t part of any entry.</source>
        <translation>A casa da linha {row}, coluna {column} não está em nenhuma palavra.</translation>
    </message>
    <message>
        <source>A grid has {least} to {most} cells on each side.</source>
        <translation>Uma grade tem de {least} a {most} casas de cada lado.</translation>
    </message>
    <message>
        <source>A grid has at most {most} cells on each side.</source>
        <translation>Uma grade tem no máximo {most} casas de cada lado.</translation>
    </message>
    <message>
        <source>Row {row} has {found} cells, but the first row has {expected}.</source>
        <translation>A linha {row} tem {found} casas, mas a primeira tem {expected}.</translation>
    </message>
    <message>
        <source>Row {row}, column {column} isn’t a letter, “#” or “.”.</source>
        <translation>O caractere da linha {row}, coluna {column} não é uma letra, “#” nem “.”.</translation>
    </message>
    <message>
        <source>It isn’t a text file with one WORD;SCORE on each line.</source>
        <translation>Não é um arquivo de texto com PALAVRA;NOTA em cada linha.</translation>
    </message>
    <message>
        <source>It has more than {most} words.</source>
        <translation>O arquivo passa do limite de palavras: {most}.</translation>
    </message>
    <message>
        <source>It’s larger than {megabytes} MB.</source>
        <translation>O arquivo tem mais de {megabytes} MB.</translation>
    </message>
    <message>
        <source>The file can’t be read.</source>
        <translation>Não é possível ler o arquivo.</translation>
    </message>
    <message>
        <source>Mirrored at {position}</source>
        <extracomment>Spoken after “Block”. {position} is the cell that symmetry changed with it.</extracomment>
        <translation>Espelhada na {position}</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Print or export</source>
        <translation>Imprimir ou exportar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>There’s no answer key, because the solution is missing or scrambled.</source>
        <translation>Não há gabarito, porque as respostas não vieram no arquivo ou estão cifradas.</translation>
    </message>
    <message>
        <source>The web page is one file that works in any browser, even offline.</source>
        <translation>A página web é um só arquivo que funciona em qualquer navegador, mesmo sem internet.</translation>
    </message>
    <message numerus="yes">
        <source>These words only make %n layout(s).</source>
        <translation>
            <numerusform>Estas palavras só renderam %n versão.</numerusform>
            <numerusform>Estas palavras só renderam %n versões.</numerusform>
        </translation>
    </message>
    <message>
        <source>This format can’t keep everything:</source>
        <translation>Este formato não consegue guardar tudo:</translation>
    </message>
    <message>
        <source>This format keeps the whole puzzle.</source>
        <translation>Este formato guarda o jogo completo.</translation>
    </message>
    <message>
        <source>{title} (answer key)</source>
        <extracomment>The name of a file that holds only the answers.</extracomment>
        <translation>{title} (gabarito)</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Puzzles</source>
        <translation>Passatempos</translation>
    </message>
    <message>
        <source>Open a puzzle</source>
        <translation>Abrir um passatempo</translation>
    </message>
    <message>
        <source>Export all data</source>
        <translation>Exportar todos os dados</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importar dados</translation>
    </message>
    <message>
        <source>Exporting to {file}…</source>
        <translation>Exportando para {file}…</translation>
    </message>
    <message>
        <source>If you stop the export, no file is saved.</source>
        <translation>Se você interromper a exportação, nenhum arquivo será salvo.</translation>
    </message>
    <message>
        <source>Importing {file}…</source>
        <translation>Importando {file}…</translation>
    </message>
    <message>
        <source>The games added so far will stay. Import the file again to add the rest.</source>
        <translation>As partidas já adicionadas ficam. Importe o arquivo de novo para adicionar o resto.</translation>
    </message>
    <message>
        <source>Quit before it’s done?</source>
        <translation>Sair antes de terminar?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Wait for the other file to finish.</source>
        <translation>Espere o outro arquivo terminar.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s).</source>
        <translation>
            <numerusform>%n partida exportada.</numerusform>
            <numerusform>%n partidas exportadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} is too large: it has more than {games} games, or a game over {megabytes} MB.</source>
        <translation>{file} é grande demais: tem mais de {games} partidas ou uma partida com mais de {megabytes} MB.</translation>
    </message>
    <message numerus="yes">
        <source>The import stopped after %n game(s): {cause}. Import {file} again for the rest.</source>
        <translation>
            <numerusform>A importação parou após %n partida: {cause}. Importe {file} de novo para adicionar o resto.</numerusform>
            <numerusform>A importação parou após %n partidas: {cause}. Importe {file} de novo para adicionar o resto.</numerusform>
        </translation>
    </message>
    <message>
        <source>qtpuzzles keeps its own data in {file}. Choose another name.</source>
        <translation>O qtpuzzles guarda seus próprios dados em {file}. Escolha outro nome.</translation>
    </message>
    <message>
        <source>qtpuzzles data</source>
        <translation>Dados do qtpuzzles</translation>
    </message>
    <message numerus="yes">
        <source>Added %n game(s).</source>
        <translation>
            <numerusform>%n partida adicionada.</numerusform>
            <numerusform>%n partidas adicionadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged game(s): {names}</source>
        <translation>
            <numerusform>%n partida danificada ficou de fora: {names}</numerusform>
            <numerusform>%n partidas danificadas ficaram de fora: {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>Unreadable game</source>
        <translation>Partida ilegível</translation>
    </message>
    <message>
        <source>{file} comes from a newer version of qtpuzzles. Update to import it.</source>
        <translation>{file} vem de uma versão mais recente do qtpuzzles. Atualize para importá-lo.</translation>
    </message>
    <message>
        <source>{file} isn’t a qtpuzzles export, or is damaged.</source>
        <translation>{file} não é uma exportação do qtpuzzles ou está danificado.</translation>
    </message>
    <message>
        <source>Couldn’t use {file}: {cause}</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>Não foi possível usar {file}: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>Plus %n puzzle(s) from the Library.</source>
        <extracomment>Follows &quot;Exported 3 games.&quot; or &quot;Added 3 games.&quot;</extracomment>
        <translation>
            <numerusform>E mais %n jogo da Biblioteca.</numerusform>
            <numerusform>E mais %n jogos da Biblioteca.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Filler</name>
    <message>
        <source>Looking for a pattern… Press Esc to stop.</source>
        <translation>Procurando um padrão… Esc interrompe.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Interrompido.</translation>
    </message>
    <message>
        <source>Filling… Press Esc to stop.</source>
        <translation>Preenchendo… Esc interrompe.</translation>
    </message>
    <message>
        <source>Filled in pencil. Type over it, try again, or undo.</source>
        <translation>Preenchido a lápis. Digite por cima, tente de novo ou desfaça.</translation>
    </message>
    <message>
        <source>This pattern can be filled. Ask again for another.</source>
        <translation>Este padrão pode ser preenchido. Peça de novo para ver outro.</translation>
    </message>
    <message>
        <source>Haven’t found a fill for this pattern yet. Ask again for another.</source>
        <translation>Ainda não há preenchimento para este padrão. Peça de novo para ver outro.</translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message numerus="yes">
        <source>%n new puzzle(s) in the Library.</source>
        <translation>
            <numerusform>%n jogo novo na Biblioteca.</numerusform>
            <numerusform>%n jogos novos na Biblioteca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can’t find the folder {folder}. Its puzzles are still in the Library, and watching will resume when it’s back.</source>
        <translation>A pasta {folder} não foi encontrada. Os jogos dela continuam na Biblioteca, e ela será monitorada de novo quando voltar.</translation>
    </message>
</context>
<context>
    <name>FreshSection</name>
    <message>
        <source>Downloaded for each new crossword, and saved for when you’re offline.</source>
        <translation>Elas são baixadas a cada novo jogo e ficam guardadas para quando você estiver sem internet.</translation>
    </message>
    <message>
        <source>Today’s headlines</source>
        <translation>Manchetes de hoje</translation>
    </message>
    <message>
        <source>Wikipedia: random articles</source>
        <translation>Wikipédia: artigos aleatórios</translation>
    </message>
    <message>
        <source>Wikipedia: most read</source>
        <translation>Wikipédia: mais lidos</translation>
    </message>
    <message>
        <source>Clues from Wikipedia keep their link and license, CC BY-SA 4.0.</source>
        <translation>As definições da Wikipédia mantêm o link e a licença, CC BY-SA 4.0.</translation>
    </message>
    <message>
        <source>Fresh words for crosswords</source>
        <translation>Palavras novas para as cruzadas</translation>
    </message>
    <message>
        <source>Google News</source>
        <translation>Google Notícias</translation>
    </message>
    <message>
        <source>Another feed</source>
        <translation>Outro feed</translation>
    </message>
    <message>
        <source>Google allows its feed only in a personal feed reader, for personal, non-commercial use. That may not cover making crosswords, let alone sharing them.</source>
        <translation>O Google só permite usar o feed em um leitor pessoal, para fins pessoais e não comerciais. Isso pode não incluir criar cruzadas, muito menos compartilhá-las.</translation>
    </message>
    <message>
        <source>RSS or Atom address</source>
        <translation>Endereço RSS ou Atom</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>Where the headlines come from.</extracomment>
        <translation>Fonte</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Can you find my word? Enter this code in Words, in qtpuzzles: {code}</source>
        <translation>Consegue descobrir minha palavra? Digite este código no jogo Palavras do qtpuzzles: {code}</translation>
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
        <source>Type a word of 4 to 7 letters ({language}). The code won’t give it away.</source>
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
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Your friend’s word is in one of tomorrow’s dailies ({language}). Save the code until you’ve played them.</source>
        <translation>A palavra deste desafio está em um dos jogos diários de amanhã ({language}). Guarde o código até jogá-los.</translation>
    </message>
    <message>
        <source>Your friend’s word is in a daily you haven’t finished ({language}). Save the code and play your dailies first.</source>
        <translation>A palavra deste desafio está em um jogo diário que você não terminou ({language}). Guarde o código e jogue os diários primeiro.</translation>
    </message>
    <message>
        <source>This would spoil a daily</source>
        <translation>Isso estragaria a surpresa de um jogo diário</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jogar mesmo assim</translation>
    </message>
</context>
<context>
    <name>Gap</name>
    <message>
        <source>blank</source>
        <comment>in a clue</comment>
        <extracomment>Spoken in place of the ___ in a clue such as “___ and pepper”.</extracomment>
        <translation>lacuna</translation>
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
        <source>Classic</source>
        <extracomment>The styles of crossword grid. This one is open, with many black cells.</extracomment>
        <translation>Clássico</translation>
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
        <translation>Jornal</translation>
    </message>
    <message>
        <source>Arrows</source>
        <extracomment>The clues stand inside the grid, with arrows.</extracomment>
        <translation>Diretas</translation>
    </message>
    <message>
        <source>{size}, for a minute or two.</source>
        <extracomment>{size} is such as 5×5.</extracomment>
        <translation>{size}, para um ou dois minutos.</translation>
    </message>
    <message>
        <source>{size}, for a coffee break.</source>
        <translation>{size}, para a pausa do café.</translation>
    </message>
    <message>
        <source>{size}, the full grid.</source>
        <translation>{size}, a grade completa.</translation>
    </message>
    <message>
        <source>{size}, with the clues in the grid.</source>
        <translation>{size}, com as definições na grade.</translation>
    </message>
    <message>
        <source>An open grid that grows with the difficulty.</source>
        <translation>Grade aberta que cresce com a dificuldade.</translation>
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
        <extracomment>The subject, as a topic of clues.</extracomment>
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
        <translation>Escolhendo as definições…</translation>
    </message>
    <message>
        <source>Getting the crossword ready…</source>
        <translation>Preparando as cruzadas…</translation>
    </message>
    <message>
        <source>Those options don’t work together. Try different ones.</source>
        <translation>Essas opções não funcionam juntas. Tente outras.</translation>
    </message>
    <message>
        <source>English crosswords have one letter per cell.</source>
        <translation>Em inglês, vai uma letra por casa.</translation>
    </message>
    <message>
        <source>Expert grids have one letter per cell.</source>
        <translation>O nível Mestre tem uma letra por casa.</translation>
    </message>
    <message>
        <source>Arrow grids come in Spanish and Portuguese only.</source>
        <translation>Só há cruzadas diretas em espanhol e em português.</translation>
    </message>
    <message>
        <source>Syllables and your own words only work with the Classic style.</source>
        <translation>Sílabas e suas próprias palavras só valem no estilo Clássico.</translation>
    </message>
    <message>
        <source>Couldn’t fill a grid with the built-in words. Try again.</source>
        <translation>Não foi possível preencher a grade com as palavras do aplicativo. Tente de novo.</translation>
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
        <source>Left out (no room in the grid): {words}.</source>
        <translation>Ficou de fora (sem espaço na grade): {words}.</translation>
    </message>
    <message>
        <source>Left out (words can only have letters): {words}.</source>
        <translation>Ficou de fora (as palavras só podem ter letras): {words}.</translation>
    </message>
    <message>
        <source>Left out (above the header row): {words}.</source>
        <translation>Ficou de fora (acima do cabeçalho): {words}.</translation>
    </message>
    <message>
        <source>Listed more than once, but used once: {words}.</source>
        <translation>As repetidas entram uma só vez: {words}.</translation>
    </message>
    <message>
        <source>These had no clue, so they got an anagram: {words}.</source>
        <translation>Sem definição, ganharam um anagrama: {words}.</translation>
    </message>
    <message>
        <source>{words} became the title. If it’s one of your words, give it a clue.</source>
        <translation>{words} virou o título. Se for uma das palavras, dê a ela uma definição.</translation>
    </message>
    <message>
        <source>The words came from the column with {words}. If those are the clues, add a first row that labels the columns “word” and “clue”.</source>
        <translation>As palavras foram tiradas da coluna de {words}. Se essas forem as definições, acrescente uma primeira linha com os nomes das colunas: “palavra” e “definição”.</translation>
    </message>
    <message>
        <source>Left out (words need 2 to 50 letters): {words}.</source>
        <translation>Ficou de fora (as palavras devem ter de 2 a 50 letras): {words}.</translation>
    </message>
    <message>
        <source>Articles stay out of the grid, as in {words}.</source>
        <translation>Os artigos não ocupam casas, como em {words}.</translation>
    </message>
    <message>
        <source>Only the first form is used: {words}.</source>
        <translation>Só a primeira forma é usada: {words}.</translation>
    </message>
    <message>
        <source>The list is long, so this puzzle uses {words} of its words.</source>
        <translation>A lista é longa, então este jogo usa {words} palavras dela.</translation>
    </message>
    <message>
        <source>Left out, along with the rest of its column: {words}.</source>
        <translation>Ficou de fora, com o resto da coluna: {words}.</translation>
    </message>
</context>
<context>
    <name>GridCommands</name>
    <message>
        <source>Kept. Autofill won’t change these letters.</source>
        <translation>Letras fixadas. O preenchimento automático não vai mudá-las.</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Apagado</translation>
    </message>
    <message>
        <source>Grid copied as text.</source>
        <translation>A grade foi copiada como texto.</translation>
    </message>
    <message>
        <source>Grid pasted</source>
        <translation>Grade colada</translation>
    </message>
</context>
<context>
    <name>GridDialog</name>
    <message>
        <source>Set up the grid</source>
        <translation>Configurar a grade</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outro</translation>
    </message>
    <message>
        <source>This grid</source>
        <translation>Esta grade</translation>
    </message>
    <message>
        <source>A blank grid</source>
        <translation>Grade vazia</translation>
    </message>
    <message>
        <source>A pattern of blocks</source>
        <translation>Padrão sugerido</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Começar com</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetria</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Undo will bring back your current grid.</source>
        <translation>Para recuperar a grade atual, use Desfazer.</translation>
    </message>
</context>
<context>
    <name>GridEditor</name>
    <message>
        <source>Circled</source>
        <translation>Com círculo</translation>
    </message>
    <message>
        <source>No circle</source>
        <translation>Sem círculo</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Apagado</translation>
    </message>
</context>
<context>
    <name>GridKeys</name>
    <message>
        <source>Make, from a grid</source>
        <translation>Criar, a partir de uma grade</translation>
    </message>
    <message>
        <source>Set up the grid…</source>
        <translation>Configurar a grade…</translation>
    </message>
    <message>
        <source>Change symmetry</source>
        <translation>Mudar a simetria</translation>
    </message>
    <message>
        <source>Suggest blocks</source>
        <translation>Sugerir casas pretas</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Preta</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Autofill</source>
        <translation>Preencher</translation>
    </message>
    <message>
        <source>Try another fill</source>
        <translation>Tentar outro preenchimento</translation>
    </message>
    <message>
        <source>Keep the penciled letters here</source>
        <translation>Fixar estas letras a lápis</translation>
    </message>
    <message>
        <source>Erase all penciled letters</source>
        <translation>Apagar todas as letras a lápis</translation>
    </message>
    <message>
        <source>Erase here</source>
        <translation>Apagar aqui</translation>
    </message>
    <message>
        <source>Ban this word</source>
        <translation>Vetar esta palavra</translation>
    </message>
    <message>
        <source>Word list…</source>
        <translation>Lista de palavras…</translation>
    </message>
    <message>
        <source>Choose a word</source>
        <translation>Escolher uma palavra</translation>
    </message>
    <message>
        <source>Write the clue</source>
        <translation>Escrever a definição</translation>
    </message>
    <message>
        <source>Read the report</source>
        <translation>Ler o relatório</translation>
    </message>
    <message>
        <source>Another built-in clue</source>
        <translation>Outra definição pronta</translation>
    </message>
    <message>
        <source>Go to the entry with the fewest words</source>
        <translation>Ir para o espaço com menos opções</translation>
    </message>
    <message>
        <source>Go to the next problem</source>
        <translation>Ir para o próximo problema</translation>
    </message>
    <message>
        <source>Read the entry</source>
        <translation>Ler a palavra</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Selecionar tudo</translation>
    </message>
    <message>
        <source>Copy the grid as text</source>
        <translation>Copiar a grade como texto</translation>
    </message>
    <message>
        <source>Paste a word or a grid</source>
        <translation>Colar uma palavra ou uma grade</translation>
    </message>
</context>
<context>
    <name>GridPane</name>
    <message numerus="yes">
        <source>%n clue(s) missing or written for another answer.</source>
        <translation>
            <numerusform>%n definição está faltando ou foi escrita para outra resposta.</numerusform>
            <numerusform>%n definições estão faltando ou foram escritas para outra resposta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some clues aren’t finished</source>
        <translation>Ainda faltam definições</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>First select a word in the grid or the list.</source>
        <translation>Primeiro selecione uma palavra na grade ou na lista.</translation>
    </message>
    <message>
        <source>{word} is banned. You can allow it again in Word list.</source>
        <translation>{word} foi vetada. Você pode liberá-la em Lista de palavras.</translation>
    </message>
    <message>
        <source>There’s no built-in clue for this answer.</source>
        <translation>Não há definição pronta para esta resposta.</translation>
    </message>
    <message>
        <source>Built-in clue {number} of {count}</source>
        <translation>Definição pronta {number} de {count}</translation>
    </message>
    <message>
        <source>Every entry has a word.</source>
        <translation>Todos os espaços têm palavra.</translation>
    </message>
    <message>
        <source>Couldn’t load your word list, so you’re using only the built-in words. {cause}</source>
        <translation>Não foi possível carregar sua lista, então só as palavras do aplicativo estão em uso. {cause}</translation>
    </message>
    <message>
        <source>The grid is full. Write a clue with {clue}, or play it with {play}.</source>
        <translation>A grade está cheia. Escreva uma definição com {clue} ou jogue com {play}.</translation>
    </message>
    <message>
        <source>Nothing to fix.</source>
        <translation>Nada a corrigir.</translation>
    </message>
    <message>
        <source>Type your theme answers. A period adds a block, and Space switches direction.</source>
        <translation>Digite as respostas do tema. O ponto coloca uma casa preta, e Espaço muda a direção.</translation>
    </message>
    <message>
        <source>Enter picks from the words that fit. Shift+arrows select a part to fill.</source>
        <translation>Enter escolhe entre as palavras que cabem. Shift+setas seleciona o que preencher.</translation>
    </message>
</context>
<context>
    <name>GridPreview</name>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Choose a word with the arrow keys, and press Enter to pick it up.</source>
        <translation>Escolha uma palavra com as setas e pressione Enter para movê-la.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>Keep separate</source>
        <translation>Deixar à parte</translation>
    </message>
    <message>
        <source>Join with other words</source>
        <translation>Ligar com outras palavras</translation>
    </message>
    <message>
        <source>Words that cross nothing</source>
        <translation>Palavras que não cruzam</translation>
    </message>
    <message>
        <source>Arrows move it, Space turns it, and N finds the next crossing. Enter pins it there; Esc puts it back.</source>
        <translation>Use as setas para mover, Espaço para girar e N para ir ao próximo cruzamento. Enter fixa a palavra; Esc cancela.</translation>
    </message>
    <message>
        <source>Your grid appears here as you type.</source>
        <translation>Sua grade aparece aqui enquanto você digita.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palavra</numerusform>
            <numerusform>%n palavras</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} of {all} words</source>
        <translation>{count} de {all} palavras</translation>
    </message>
    <message>
        <source>The list is long, so this puzzle uses {count} words. Shuffle to get others.</source>
        <translation>A lista é longa, então este jogo usa {count} palavras. Use Embaralhar para sortear outras.</translation>
    </message>
    <message>
        <source>Not crossing any other word: {words}.</source>
        <translation>Sem cruzar com outras palavras: {words}.</translation>
    </message>
    <message>
        <source>Added to join your words, with built-in clues: {words}.</source>
        <translation>Adicionadas para ligar suas palavras, com definições prontas: {words}.</translation>
    </message>
</context>
<context>
    <name>Guesses</name>
    <message>
        <source>Language of the words</source>
        <translation>Idioma das palavras</translation>
    </message>
    <message>
        <source>Leave out articles</source>
        <translation>Sem os artigos</translation>
    </message>
    <message>
        <source>Swap columns</source>
        <translation>Inverter colunas</translation>
    </message>
    <message>
        <source>Other columns…</source>
        <translation>Outras colunas…</translation>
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
        <translation>Manter cada linha inteira</translation>
    </message>
    <message>
        <source>Make every line a word</source>
        <translation>Usar cada linha como palavra</translation>
    </message>
    <message>
        <source>Use {column} for the clues</source>
        <translation>Usar as definições de {column}</translation>
    </message>
    <message>
        <source>Use {column} for the words</source>
        <translation>Usar as palavras de {column}</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Today and the calendar</source>
        <translation>Hoje e o calendário</translation>
    </message>
    <message>
        <source>The daily puzzles are the same for everyone. A win adds to your streak if you start the puzzle on its day and finish by the end of the next day. Otherwise, it’s marked late.</source>
        <translation>Os jogos diários são iguais para todo mundo. Uma vitória conta para a sua sequência se você começou o jogo no próprio dia e terminou até o fim do dia seguinte. Caso contrário, fica como fora do prazo.</translation>
    </message>
    <message>
        <source>On Today, play that puzzle</source>
        <translation>Em Hoje, abrir esse jogo</translation>
    </message>
    <message>
        <source>In the calendar, the previous or next month</source>
        <translation>No calendário, o mês anterior ou o próximo</translation>
    </message>
    <message>
        <source>The first of the month, or today</source>
        <translation>O primeiro dia do mês, ou hoje</translation>
    </message>
    <message>
        <source>Open that day</source>
        <translation>Abrir esse dia</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Regras e teclas</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atalhos</translation>
    </message>
    <message>
        <source>Change shortcuts…</source>
        <translation>Mudar atalhos…</translation>
    </message>
    <message>
        <source>Version {version}, under the MIT license. Built with Qt and PySide {qt}, under the LGPL 3. The clues and translations are model-written.</source>
        <translation>Versão {version}, sob a licença MIT. Feito com Qt e PySide {qt}, sob a LGPL 3. As definições e as traduções foram escritas por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>Licenses</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>License text</source>
        <translation>Texto da licença</translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message>
        <source>{done} of {all} done</source>
        <extracomment>How many of the day&apos;s puzzles are finished.</extracomment>
        <translation>{done} de {all} feitos</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dia seguido</numerusform>
            <numerusform>%n dias seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HearingCommands</name>
    <message>
        <source>Sound on</source>
        <translation>Som ligado</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Som desligado</translation>
    </message>
    <message>
        <source>No messages yet</source>
        <translation>Ainda não há mensagens</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message numerus="yes">
        <source>{month} {year}: won on %n day(s).</source>
        <translation>
            <numerusform>{month} de {year}: vitória em %n dia.</numerusform>
            <numerusform>{month} de {year}: vitória em %n dias.</numerusform>
        </translation>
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
    <message>
        <source>all absent</source>
        <extracomment>Spoken for a guess none of whose letters is in the word.</extracomment>
        <translation>nenhuma está na palavra</translation>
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
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Saved and finished games</source>
        <translation>Partidas salvas e concluídas</translation>
    </message>
    <message>
        <source>Your games are saved as you play, and show up here.</source>
        <translation>Suas partidas são salvas enquanto você joga e aparecem aqui.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nenhuma partida ainda</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb: a button that opens the chosen game.</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>The list of past games.</extracomment>
        <translation>Histórico</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>How a game stands.</extracomment>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Tied</source>
        <extracomment>How a game stands: it ended with no winner.</extracomment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Unreadable game</source>
        <translation>Partida ilegível</translation>
    </message>
    <message>
        <source>retry</source>
        <extracomment>Marks a game that was a second try at a puzzle.</extracomment>
        <translation>partida repetida</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>Saved</source>
        <extracomment>How a game stands: left unfinished, to be picked up later.</extracomment>
        <translation>Salva</translation>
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
        <source>{letter} is present: in the word, but somewhere else.</source>
        <translation>A letra {letter} está presente, mas em outro lugar.</translation>
    </message>
    <message>
        <source>{letter} is absent: not in the word.</source>
        <translation>A letra {letter} está ausente: não aparece na palavra.</translation>
    </message>
    <message>
        <source>No need to type accents. {known} sums up what you know, and {guide} lists all the shortcuts.</source>
        <translation>Não precisa digitar acentos. {known} resume o que você sabe, e {guide} mostra todos os atalhos.</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles show how close you are to the hidden word.</source>
        <translation>Digite uma palavra e pressione Enter. As casas mostram se você está perto da palavra secreta.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that closes the how-to and goes to the game.</extracomment>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>Intake</name>
    <message>
        <source>Word lists</source>
        <translation>Listas de palavras</translation>
    </message>
    <message>
        <source>Choose a word list</source>
        <translation>Escolha uma lista de palavras</translation>
    </message>
    <message>
        <source>Only the sheet “{name}” was read. For another, copy and paste its cells.</source>
        <translation>Só a planilha “{name}” foi lida. Para usar outra, copie e cole as células dela.</translation>
    </message>
    <message>
        <source>Couldn’t find any words there.</source>
        <translation>Nenhuma palavra foi encontrada.</translation>
    </message>
</context>
<context>
    <name>Keeper</name>
    <message numerus="yes">
        <source>Added %n puzzle(s).</source>
        <translation>
            <numerusform>%n jogo adicionado.</numerusform>
            <numerusform>%n jogos adicionados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) already in the Library.</source>
        <translation>
            <numerusform>%n jogo já estava na Biblioteca.</numerusform>
            <numerusform>%n jogos já estavam na Biblioteca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Couldn’t find any crosswords there.</source>
        <translation>Nenhum jogo de palavras cruzadas foi encontrado.</translation>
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
    <name>Keys</name>
    <message>
        <source>No Ñ key? Press {key}</source>
        <extracomment>{key} is a semicolon.</extracomment>
        <translation>Sem tecla Ñ? Pressione {key}</translation>
    </message>
    <message>
        <source>“{command}” in the menu</source>
        <extracomment>Stands for a key in a sentence such as “F4 shows them”, when the command has no key.</extracomment>
        <translation>“{command}” no menu</translation>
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
        <extracomment>{places} is one or more positions in the word, as “2, 4”.</extracomment>
        <translation>
            <numerusform>na posição {places}</numerusform>
            <numerusform>nas posições {places}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>not in place(s) {places}</source>
        <translation>
            <numerusform>não está na posição {places}</numerusform>
            <numerusform>não está nas posições {places}</numerusform>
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
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Próximo não resolvido</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Adicionar arquivos…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Adicionar uma pasta…</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>Monitorar uma pasta…</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Made here</source>
        <extracomment>Where a puzzle came from: the player made it.</extracomment>
        <translation>Criado aqui</translation>
    </message>
    <message>
        <source>MMM d, yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Correction</source>
        <extracomment>How a puzzle stands: it is a corrected version of another.</extracomment>
        <translation>Correção</translation>
    </message>
    <message>
        <source>Draft</source>
        <extracomment>How a puzzle stands: it is still being made.</extracomment>
        <translation>Rascunho</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>How one puzzle stands.</extracomment>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandonado</translation>
    </message>
    <message>
        <source>{percent} filled</source>
        <translation>{percent} preenchido</translation>
    </message>
    <message>
        <source>Not started</source>
        <extracomment>How one puzzle stands.</extracomment>
        <translation>Não iniciado</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>Palavras cruzadas</translation>
    </message>
    <message>
        <source>Search title, author or date</source>
        <translation>Busque título, autor ou data</translation>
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
        <translation>Não iniciados</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Iniciados</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Concluídos</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Recently added</source>
        <translation>Últimos adicionados</translation>
    </message>
    <message>
        <source>Recently played</source>
        <translation>Últimos jogados</translation>
    </message>
    <message>
        <source>Newest date</source>
        <translation>Mais recentes</translation>
    </message>
    <message>
        <source>Oldest date</source>
        <translation>Mais antigos</translation>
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
        <translation>Por fonte</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Menores</translation>
    </message>
    <message>
        <source>Most filled</source>
        <translation>Mais preenchidos</translation>
    </message>
    <message>
        <source>Shortest time</source>
        <translation>Menor tempo</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Adding puzzles…</source>
        <extracomment>A button that ends the adding of files early.</extracomment>
        <translation>Adicionando jogos…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Review…</source>
        <extracomment>A verb, on a button: look at a corrected puzzle.</extracomment>
        <translation>Revisar…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>A button with more commands for the chosen puzzle.</extracomment>
        <translation>Mais…</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>No puzzles match</source>
        <translation>Nenhum jogo encontrado</translation>
    </message>
    <message>
        <source>Try fewer words, or another filter.</source>
        <translation>Tente menos palavras ou outro filtro.</translation>
    </message>
    <message>
        <source>Your crosswords, all in one place</source>
        <translation>Todas as suas palavras cruzadas em um só lugar</translation>
    </message>
    <message>
        <source>Drop .puz, .ipuz, .jpz or .xd files here, add them below, or watch a folder for new ones. Puzzles you make are saved here too.</source>
        <translation>Solte aqui arquivos .puz, .ipuz, .jpz ou .xd, adicione-os abaixo ou escolha uma pasta para monitorar. Os jogos que você criar também ficam aqui.</translation>
    </message>
    <message>
        <source>“{title}” has a corrected version.</source>
        <translation>“{title}” tem uma versão corrigida.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n puzzle(s).</source>
        <translation>
            <numerusform>%n jogo excluído.</numerusform>
            <numerusform>%n jogos excluídos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press {keys} to undo.</source>
        <translation>Pressione {keys} para desfazer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln jogo</numerusform>
            <numerusform>%Ln jogos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} of %Ln puzzle(s)</source>
        <translation>
            <numerusform>{count} de %Ln jogo</numerusform>
            <numerusform>{count} de %Ln jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {folder}</source>
        <translation>Aguardando a pasta {folder}</translation>
    </message>
    <message>
        <source>Watching {folder}</source>
        <translation>Monitorando {folder}</translation>
    </message>
</context>
<context>
    <name>ListDelegate</name>
    <message>
        <source>Add a word</source>
        <translation>Adicione uma palavra</translation>
    </message>
</context>
<context>
    <name>ListKeys</name>
    <message>
        <source>Make, from a list</source>
        <translation>Criar, a partir de uma lista</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Colar uma lista</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Abrir uma lista…</translation>
    </message>
    <message>
        <source>Go to the next row to fix</source>
        <translation>Ir para a próxima linha a corrigir</translation>
    </message>
    <message>
        <source>Choose a built-in clue…</source>
        <translation>Escolher uma definição pronta…</translation>
    </message>
    <message>
        <source>Leave out, or use as a word</source>
        <translation>Deixar de fora ou usar como palavra</translation>
    </message>
    <message>
        <source>Delete the row</source>
        <translation>Excluir a linha</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Embaralhar</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>A verb: to move a word of the grid.</extracomment>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Pin</source>
        <extracomment>A verb: to keep a word of the grid where it is.</extracomment>
        <translation>Fixar</translation>
    </message>
</context>
<context>
    <name>ListModel</name>
    <message>
        <source>Word</source>
        <translation>Palavra</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Definição</translation>
    </message>
    <message>
        <source>No clue</source>
        <translation>Sem definição</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Adicione uma palavra</translation>
    </message>
</context>
<context>
    <name>ListPane</name>
    <message numerus="yes">
        <source>%n row(s) to fix</source>
        <translation>
            <numerusform>%n linha a corrigir</numerusform>
            <numerusform>%n linhas a corrigir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n row(s)</source>
        <translation>
            <numerusform>%n linha adicionada</numerusform>
            <numerusform>%n linhas adicionadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n row(s)</source>
        <translation>
            <numerusform>%n linha excluída</numerusform>
            <numerusform>%n linhas excluídas</numerusform>
        </translation>
    </message>
    <message>
        <source>All rows look good.</source>
        <translation>Todas as linhas estão certas.</translation>
    </message>
    <message>
        <source>There’s no built-in clue for this word.</source>
        <translation>Não há definição pronta para esta palavra.</translation>
    </message>
    <message>
        <source>Unpinned</source>
        <translation>Solta</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixada</translation>
    </message>
</context>
<context>
    <name>ListTable</name>
    <message>
        <source>Words and clues</source>
        <translation>Palavras e definições</translation>
    </message>
    <message>
        <source>Start typing, or paste a list with {key}.</source>
        <translation>Comece a digitar ou cole uma lista com {key}.</translation>
    </message>
    <message>
        <source>Lists from a spreadsheet, a document, Anki or Quizlet all work.</source>
        <translation>Pode ser de uma planilha, de um documento, do Anki ou do Quizlet.</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>Couldn’t read {name}: {cause}</source>
        <extracomment>{cause} is a technical message from the system.</extracomment>
        <translation>Não foi possível ler {name}: {cause}</translation>
    </message>
    <message>
        <source>That type of file can’t be used as a word list. Save it as text, CSV, .xlsx, .ods or .docx, or copy and paste the words.</source>
        <translation>Esse tipo de arquivo não pode ser lido como lista de palavras. Salve-o como texto, CSV, .xlsx, .ods ou .docx, ou copie e cole as palavras.</translation>
    </message>
    <message>
        <source>That document is damaged or password-protected. Try copying and pasting the words.</source>
        <translation>Esse documento está danificado ou protegido por senha. Tente copiar e colar as palavras.</translation>
    </message>
    <message>
        <source>The word list is too long. The limit is {most} rows.</source>
        <translation>A lista de palavras é longa demais. Ela pode ter até {most} linhas.</translation>
    </message>
    <message>
        <source>The word list is too large. The limit is {most} MB.</source>
        <translation>A lista de palavras é grande demais. O limite é de {most} MB.</translation>
    </message>
    <message>
        <source>That document is too large once unpacked. The limit is {most} MB.</source>
        <translation>Esse documento é grande demais depois de descompactado. O limite é de {most} MB.</translation>
    </message>
    <message>
        <source>The sheet has a cell far from the others. Copy the list to a new sheet.</source>
        <translation>A planilha tem uma célula muito longe das outras. Copie a lista para uma planilha nova.</translation>
    </message>
    <message>
        <source>The word list needs at least two words, one per line.</source>
        <translation>A lista precisa de pelo menos duas palavras, uma em cada linha.</translation>
    </message>
    <message>
        <source>None of the words share a letter, so they can’t cross. Add more words.</source>
        <translation>As palavras da lista não têm nenhuma letra em comum, por isso não podem se cruzar. Adicione mais palavras.</translation>
    </message>
    <message>
        <source>Used as the title.</source>
        <translation>Usada como título.</translation>
    </message>
    <message>
        <source>Used as the header row.</source>
        <translation>Usada como cabeçalho.</translation>
    </message>
    <message>
        <source>Treated as a heading.</source>
        <translation>Tratada como subtítulo da lista.</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>Ficou de fora.</translation>
    </message>
    <message>
        <source>{key} uses it as a word.</source>
        <translation>Pressione {key} para usar como palavra.</translation>
    </message>
    <message>
        <source>This clue has no word yet.</source>
        <translation>Esta definição ainda não tem palavra.</translation>
    </message>
    <message>
        <source>Left out: words can only have letters.</source>
        <translation>Ficou de fora: as palavras só podem ter letras.</translation>
    </message>
    <message>
        <source>Left out: words need 2 to 50 letters.</source>
        <translation>Ficou de fora: as palavras devem ter de 2 a 50 letras.</translation>
    </message>
    <message>
        <source>Left out: it’s already in the list.</source>
        <translation>Ficou de fora: já está na lista.</translation>
    </message>
    <message>
        <source>Left out: it doesn’t cross any other word.</source>
        <translation>Ficou de fora: não cruza com nenhuma outra.</translation>
    </message>
    <message>
        <source>Kept separate: it doesn’t cross any other word.</source>
        <translation>Fica à parte, sem cruzar com nenhuma outra.</translation>
    </message>
    <message>
        <source>Needs a clue. For now, its clue is an anagram.</source>
        <translation>Falta a definição. Por enquanto, é um anagrama.</translation>
    </message>
    <message>
        <source>A built-in clue, until you write your own.</source>
        <translation>Definição pronta, até você escrever a sua.</translation>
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
        <translation>{word}, fixada</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
</context>
<context>
    <name>Make</name>
    <message>
        <source>From a list</source>
        <translation>A partir de uma lista</translation>
    </message>
    <message>
        <source>Type, paste or open your words and clues, and the grid builds itself. Good for a class or a party.</source>
        <translation>Digite, cole ou abra suas palavras e definições, e a grade se monta sozinha. Ideal para uma aula ou uma festa.</translation>
    </message>
    <message>
        <source>Can’t edit that puzzle. It’s damaged or needs a newer version of qtpuzzles. It’s still in your Library, unchanged.</source>
        <translation>Não é possível editar esse jogo: ele está danificado ou precisa de uma versão mais recente do qtpuzzles. Ele continua na sua Biblioteca como está.</translation>
    </message>
    <message>
        <source>From a grid</source>
        <translation>A partir de uma grade</translation>
    </message>
    <message>
        <source>Place the blocks and your theme answers, then fill in the rest word by word or with Autofill, like a newspaper constructor.</source>
        <translation>Coloque as casas pretas e as respostas do tema e preencha o resto, palavra por palavra ou automaticamente, como nos jornais.</translation>
    </message>
</context>
<context>
    <name>MakeKeys</name>
    <message>
        <source>Make</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Atividade…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Go to the next part</source>
        <translation>Ir para a próxima parte</translation>
    </message>
    <message>
        <source>Go to the previous part</source>
        <translation>Ir para a parte anterior</translation>
    </message>
    <message>
        <source>Make another puzzle</source>
        <translation>Criar outro jogo</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Won</source>
        <extracomment>This and the next four say how a day&apos;s puzzle stands.</extracomment>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Iniciado</translation>
    </message>
    <message>
        <source>Won late</source>
        <translation>Vitória fora do prazo</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Não jogado</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Over par</source>
        <extracomment>Under a number of moves.</extracomment>
        <translation>Acima do par</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>Under the time that a puzzle took.</extracomment>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>Gold</source>
        <extracomment>The names of medals.</extracomment>
        <translation>Ouro</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Prata</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
</context>
<context>
    <name>MenuFold</name>
    <message>
        <source>Menu</source>
        <extracomment>A button that opens the window&apos;s menus.</extracomment>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>ModelSection</name>
    <message>
        <source>A model suggests the grid and writes the clues. You can use any OpenAI-compatible server, such as Ollama on this computer. The app sends it the puzzle’s options and answers.</source>
        <translation>Um modelo propõe a grade e escreve as definições. Serve qualquer servidor compatível com a OpenAI, como o Ollama neste computador. Ele recebe as opções e as respostas do jogo.</translation>
    </message>
    <message>
        <source>Use a language model</source>
        <translation>Usar um modelo de linguagem</translation>
    </message>
    <message>
        <source>Language model for crosswords</source>
        <translation>Modelo de linguagem para as cruzadas</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>Remover a chave</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>The web address of the server.</extracomment>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>API key (optional)</source>
        <translation>Chave de API (opcional)</translation>
    </message>
    <message>
        <source>The key is in the system keyring, for this address only.</source>
        <translation>A chave está no chaveiro do sistema, só para este endereço.</translation>
    </message>
    <message>
        <source>Key removed.</source>
        <translation>Chave removida.</translation>
    </message>
    <message>
        <source>From {name}</source>
        <extracomment>Where the key comes from: the name of an environment variable.</extracomment>
        <translation>Obtida de {name}</translation>
    </message>
    <message>
        <source>Saved in the system keyring</source>
        <translation>Guardada no chaveiro do sistema</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A button that stops the test.</extracomment>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Testando…</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>A button that tries the connection to the model.</extracomment>
        <translation>Testar</translation>
    </message>
    <message>
        <source>It works: the model answered.</source>
        <translation>Funciona: o modelo respondeu.</translation>
    </message>
    <message>
        <source>The server is running, but the model is still loading. Waiting for it…</source>
        <translation>O servidor está no ar, mas o modelo ainda está carregando. Aguardando…</translation>
    </message>
</context>
<context>
    <name>MonthModel</name>
    <message>
        <source>today</source>
        <extracomment>Spoken after the date in the calendar.</extracomment>
        <translation>hoje</translation>
    </message>
</context>
<context>
    <name>Mover</name>
    <message>
        <source>A pinned word is in the way.</source>
        <translation>Há uma palavra fixada no caminho.</translation>
    </message>
    <message>
        <source>No word selected</source>
        <translation>Nenhuma palavra selecionada</translation>
    </message>
    <message>
        <source>Down from row {row}, column {column}.</source>
        <translation>Vertical a partir da linha {row}, coluna {column}.</translation>
    </message>
    <message>
        <source>Across from row {row}, column {column}.</source>
        <translation>Horizontal a partir da linha {row}, coluna {column}.</translation>
    </message>
    <message>
        <source>Other words will move to make room.</source>
        <translation>Outras palavras vão abrir espaço.</translation>
    </message>
    <message>
        <source>It crosses {words}.</source>
        <translation>Cruza com {words}.</translation>
    </message>
    <message>
        <source>It doesn’t cross any words.</source>
        <translation>Não cruza com nenhuma.</translation>
    </message>
    <message>
        <source>It can’t cross anywhere else in this grid.</source>
        <translation>Nesta grade, ela não cruza em nenhum outro lugar.</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Erased</source>
        <translation>Apagado</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) selected</source>
        <translation>
            <numerusform>%n casa selecionada</numerusform>
            <numerusform>%n casas selecionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every entry has words again</source>
        <translation>Todos os espaços voltaram a ter opções</translation>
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
        <extracomment>The newspaper or magazine that the puzzle appeared in.</extracomment>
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
        <extracomment>A web address.</extracomment>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Notes and credits</source>
        <translation>Notas e créditos</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Fechar o aviso</translation>
    </message>
</context>
<context>
    <name>Online</name>
    <message>
        <source>Gathering fresh words…</source>
        <translation>Buscando palavras novas…</translation>
    </message>
    <message>
        <source>Asking the model for a grid…
Its first answer can take minutes.</source>
        <translation>Pedindo a grade ao modelo…
A primeira resposta pode levar minutos.</translation>
    </message>
    <message>
        <source>The model is still loading…
This can take minutes.</source>
        <translation>O modelo ainda está carregando…
Isso pode levar minutos.</translation>
    </message>
    <message>
        <source>Asking the model for the clues…</source>
        <translation>Pedindo as definições ao modelo…</translation>
    </message>
    <message>
        <source>Play now with built-in clues</source>
        <translation>Jogar agora com definições prontas</translation>
    </message>
    <message>
        <source>All the words and clues are built in.</source>
        <translation>Todas as palavras e definições são do aplicativo.</translation>
    </message>
    <message>
        <source>The model made the grid, and the app repaired it.</source>
        <translation>O modelo criou a grade, e o aplicativo a corrigiu.</translation>
    </message>
    <message>
        <source>The model made the grid.</source>
        <translation>O modelo criou a grade.</translation>
    </message>
    <message>
        <source>The grid is built in.</source>
        <translation>A grade é do aplicativo.</translation>
    </message>
    <message>
        <source>The grid is random.</source>
        <translation>A grade é aleatória.</translation>
    </message>
    <message>
        <source>The model didn’t write any of the clues.</source>
        <translation>Nenhuma definição é do modelo.</translation>
    </message>
    <message>
        <source>Clues by {model}: {count} of {total} ({key} shows the built-in ones).</source>
        <extracomment>{model} is the name of a language model.</extracomment>
        <translation>Definições de {model}: {count} de {total} ({key} mostra as do aplicativo).</translation>
    </message>
    <message>
        <source>Words from headlines: {count}.</source>
        <translation>Palavras de manchetes: {count}.</translation>
    </message>
    <message>
        <source>Words from Wikipedia: {count}.</source>
        <translation>Palavras da Wikipédia: {count}.</translation>
    </message>
    <message>
        <source>None of the fresh words fit the grid.</source>
        <translation>Nenhuma palavra nova coube na grade.</translation>
    </message>
    <message>
        <source>Model</source>
        <extracomment>These six name the source that failed, as in “Headlines — The reply was empty.”</extracomment>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Model’s grid</source>
        <translation>Grade do modelo</translation>
    </message>
    <message>
        <source>Model’s clues</source>
        <translation>Definições do modelo</translation>
    </message>
    <message>
        <source>Headlines</source>
        <translation>Manchetes</translation>
    </message>
    <message>
        <source>Random articles</source>
        <translation>Artigos aleatórios</translation>
    </message>
    <message>
        <source>Most-read articles</source>
        <translation>Artigos mais lidos</translation>
    </message>
    <message>
        <source>Used words saved earlier instead.</source>
        <translation>Foram usadas as palavras já guardadas.</translation>
    </message>
    <message>
        <source>Missing or rejected: {count} of {total}.</source>
        <translation>Ausentes ou descartadas: {count} de {total}.</translation>
    </message>
    <message>
        <source>You chose not to wait.</source>
        <translation>Você preferiu não esperar.</translation>
    </message>
    <message>
        <source>Enter the full address, starting with http:// or https://.</source>
        <translation>O endereço deve estar completo e começar com http:// ou https://.</translation>
    </message>
    <message>
        <source>The address can’t include a password or a key.</source>
        <translation>O endereço não pode conter senha nem chave.</translation>
    </message>
    <message>
        <source>Can’t reach the server. Check the address, and that the server is running.</source>
        <translation>Não foi possível conectar ao servidor. Confira o endereço e veja se o servidor está no ar.</translation>
    </message>
    <message>
        <source>Couldn’t make a secure connection.</source>
        <translation>Não foi possível fazer uma conexão segura.</translation>
    </message>
    <message>
        <source>The server didn’t answer in time.</source>
        <translation>O servidor não respondeu a tempo.</translation>
    </message>
    <message>
        <source>The connection dropped.</source>
        <translation>A conexão caiu.</translation>
    </message>
    <message>
        <source>The reply was too large.</source>
        <translation>A resposta era grande demais.</translation>
    </message>
    <message>
        <source>The server redirects to another address. Use that address instead.</source>
        <translation>O servidor redireciona para outro endereço. Use esse endereço.</translation>
    </message>
    <message>
        <source>The server sent a web page instead of data.</source>
        <translation>O servidor enviou uma página da web em vez de dados.</translation>
    </message>
    <message>
        <source>Nothing was found at that address.</source>
        <translation>Nada foi encontrado nesse endereço.</translation>
    </message>
    <message>
        <source>The server is busy or limiting requests.</source>
        <translation>O servidor está ocupado ou limitando as solicitações.</translation>
    </message>
    <message>
        <source>The server asked to wait before the next request.</source>
        <translation>O servidor pediu uma pausa antes da próxima solicitação.</translation>
    </message>
    <message>
        <source>The server reported an error.</source>
        <translation>O servidor informou um erro.</translation>
    </message>
    <message>
        <source>Try adding /v1 to the end of the address.</source>
        <translation>Tente adicionar /v1 ao fim do endereço.</translation>
    </message>
    <message>
        <source>The server doesn’t have a model with that name. Install it, or choose another.</source>
        <translation>O servidor não tem nenhum modelo com esse nome. Instale-o ou escolha outro.</translation>
    </message>
    <message>
        <source>The server answered, but doesn’t list that model, so it may use a different one.</source>
        <translation>O servidor respondeu, mas esse modelo não está na lista dele, então talvez ele use outro.</translation>
    </message>
    <message>
        <source>The model is still loading.</source>
        <translation>O modelo ainda está carregando.</translation>
    </message>
    <message>
        <source>The server doesn’t have enough memory for this model. Try a smaller one.</source>
        <translation>O servidor não tem memória suficiente para este modelo. Tente um menor.</translation>
    </message>
    <message>
        <source>The server needs an API key.</source>
        <translation>O servidor pede uma chave de API.</translation>
    </message>
    <message>
        <source>The server rejected the API key.</source>
        <translation>O servidor recusou a chave de API.</translation>
    </message>
    <message>
        <source>The API key has spaces or invalid characters. Try copying it again.</source>
        <translation>A chave de API tem espaços ou caracteres inválidos. Copie-a de novo.</translation>
    </message>
    <message>
        <source>The system keyring is locked or missing. Instead, set the environment variables QTPUZZLES_API_KEY and QTPUZZLES_API_ENDPOINT to the key and its address.</source>
        <translation>O chaveiro do sistema está bloqueado ou não existe. Como alternativa, coloque a chave e o endereço dela nas variáveis de ambiente QTPUZZLES_API_KEY e QTPUZZLES_API_ENDPOINT.</translation>
    </message>
    <message>
        <source>The reply was cut off.</source>
        <translation>A resposta veio cortada.</translation>
    </message>
    <message>
        <source>The reply was in the wrong format.</source>
        <translation>A resposta não veio no formato pedido.</translation>
    </message>
    <message>
        <source>The reply was plain text instead of data.</source>
        <translation>A resposta veio em texto corrido, e não em dados.</translation>
    </message>
    <message>
        <source>The reply was empty.</source>
        <translation>A resposta veio vazia.</translation>
    </message>
    <message>
        <source>The model declined to answer.</source>
        <translation>O modelo se recusou a responder.</translation>
    </message>
    <message>
        <source>The model’s grid couldn’t be repaired and filled.</source>
        <translation>Não foi possível corrigir e preencher a grade do modelo.</translation>
    </message>
    <message>
        <source>The reply wasn’t an RSS or Atom feed.</source>
        <translation>A resposta não era um feed RSS nem Atom.</translation>
    </message>
    <message>
        <source>The feed isn’t in the puzzle’s language.</source>
        <translation>O feed não está no idioma das cruzadas.</translation>
    </message>
    <message>
        <source>The reply had no usable words.</source>
        <translation>A resposta não trouxe palavras aproveitáveis.</translation>
    </message>
    <message>
        <source>The server’s certificate is expired, for another name, or from an authority that this computer doesn’t trust.</source>
        <translation>O certificado do servidor expirou, é de outro nome ou vem de uma autoridade em que este computador não confia.</translation>
    </message>
    <message>
        <source>The environment variable SSL_CERT_FILE doesn’t point to a readable certificate file.</source>
        <translation>A variável de ambiente SSL_CERT_FILE não aponta para um arquivo de certificados que possa ser lido.</translation>
    </message>
    <message>
        <source>This computer’s proxy setting must be an http:// or https:// address.</source>
        <translation>O proxy deste computador precisa ser um endereço http:// ou https://.</translation>
    </message>
    <message>
        <source>Couldn’t connect through the proxy. Check this computer’s proxy setting.</source>
        <translation>Não foi possível conectar pelo proxy. Confira a configuração de proxy deste computador.</translation>
    </message>
    <message>
        <source>The proxy needs a valid user name and password.</source>
        <translation>O proxy pede um usuário e uma senha válidos.</translation>
    </message>
    <message>
        <source>The proxy blocked the request or couldn’t reach the server.</source>
        <translation>O proxy bloqueou a solicitação ou não conseguiu chegar ao servidor.</translation>
    </message>
    <message>
        <source>Your account with this service has no credit or quota left.</source>
        <translation>Sua conta neste serviço está sem créditos ou sem cota.</translation>
    </message>
    <message>
        <source>The key wasn’t saved, because the system keyring is turned off. Instead, set the environment variables QTPUZZLES_API_KEY and QTPUZZLES_API_ENDPOINT to the key and its address.</source>
        <translation>A chave não foi salva porque o chaveiro do sistema está desativado. Como alternativa, coloque a chave e o endereço dela nas variáveis de ambiente QTPUZZLES_API_KEY e QTPUZZLES_API_ENDPOINT.</translation>
    </message>
    <message>
        <source>The model used up its reply on thinking. Turn its thinking off on the server, or choose another model.</source>
        <translation>O modelo gastou toda a resposta raciocinando. Desative o raciocínio dele no servidor ou escolha outro modelo.</translation>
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
        <source>Save as {format}</source>
        <translation>Salvar como {format}</translation>
    </message>
    <message>
        <source>No printer is set up</source>
        <translation>Nenhuma impressora configurada</translation>
    </message>
    <message>
        <source>You can save a PDF, and print it somewhere else.</source>
        <translation>Você pode salvar um PDF e imprimir em outro lugar.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar como PDF…</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>{name} foi salvo</translation>
    </message>
    <message>
        <source>Couldn’t save {name}: {cause}</source>
        <extracomment>{cause} comes from the operating system.</extracomment>
        <translation>Não foi possível salvar {name}: {cause}</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Finish a daily puzzle to see your streaks and trends here.</source>
        <translation>Termine um jogo diário para ver aqui suas sequências e sua evolução.</translation>
    </message>
    <message>
        <source>No dailies yet</source>
        <translation>Nenhum jogo diário ainda</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>Dias jogados</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Sequência atual</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Melhor sequência</translation>
    </message>
    <message>
        <source>Dailies won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>The past year</source>
        <translation>Últimos 12 meses</translation>
    </message>
    <message>
        <source>The bigger the square, the more of that day’s puzzles you won.</source>
        <translation>Quanto maior o quadrado, mais jogos daquele dia você venceu.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Undone</source>
        <extracomment>Spoken after Undo.</extracomment>
        <translation>Desfeito</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>red</source>
        <extracomment>Each color is spoken alone, and put in sentences such as “Choose red”.</extracomment>
        <translation>vermelho</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarelo</translation>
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
        <translation>roxo</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>white</source>
        <translation>branco</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Submit answer</source>
        <translation>Inserir a resposta</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Definições</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Painel</translation>
    </message>
</context>
<context>
    <name>PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>Jogo pausado</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>Places</name>
    <message>
        <source>Screens</source>
        <translation>Telas</translation>
    </message>
    <message>
        <source>You are here</source>
        <extracomment>Spoken of the screen that is in view.</extracomment>
        <translation>Você está aqui</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>That cell is already yours.</source>
        <translation>Essa casa já é sua.</translation>
    </message>
    <message>
        <source>Your current color</source>
        <translation>Sua cor atual</translation>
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
        <translation>As tentativas acabaram</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) still hidden.</source>
        <translation>
            <numerusform>Falta %n palavra.</numerusform>
            <numerusform>Faltam %n palavras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can keep playing with %n more try(s), just for fun.</source>
        <translation>
            <numerusform>Você pode continuar com mais %n tentativa, só por diversão.</numerusform>
            <numerusform>Você pode continuar com mais %n tentativas, só por diversão.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Ver as respostas</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Appearance and language</source>
        <translation>Aparência e idioma</translation>
    </message>
    <message>
        <source>Sound and speech</source>
        <translation>Som e fala</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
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
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Full</source>
        <extracomment>How much the interface moves.</extracomment>
        <translation>Completas</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Reduzidas</translation>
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
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>How much the interface is animated.</extracomment>
        <translation>Animações</translation>
    </message>
    <message>
        <source>Show symbols with colors</source>
        <translation>Mostrar símbolos nas cores</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Tocar sons</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Breves</translation>
    </message>
    <message>
        <source>Detailed</source>
        <extracomment>How much a screen reader is told: everything, or only what is new.</extracomment>
        <translation>Detalhadas</translation>
    </message>
    <message>
        <source>Screen reader messages</source>
        <translation>Mensagens do leitor de tela</translation>
    </message>
    <message>
        <source>High contrast light</source>
        <translation>Alto contraste claro</translation>
    </message>
    <message>
        <source>High contrast dark</source>
        <translation>Alto contraste escuro</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>In progress</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Não resolvido</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>Feito em {time}</translation>
    </message>
    <message>
        <source>late</source>
        <extracomment>Marks a daily puzzle that was played after its day.</extracomment>
        <translation>fora do prazo</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>Making the puzzle…</source>
        <translation>Preparando o jogo…</translation>
    </message>
    <message>
        <source>You can’t do that here.</source>
        <translation>Não é possível fazer isso aqui.</translation>
    </message>
    <message>
        <source>You’ll see the answer, and the game will count as a loss.</source>
        <translation>Você verá a resposta, e a partida contará como derrota.</translation>
    </message>
    <message>
        <source>retry</source>
        <extracomment>A noun: marks a second try at the same puzzle.</extracomment>
        <translation>partida repetida</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>Visualização</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Próxima página</translation>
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
        <translation>Cruzadas</translation>
    </message>
    <message>
        <source>Word bank</source>
        <extracomment>Heads the list of answers that pupils choose from.</extracomment>
        <translation>Banco de palavras</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <extracomment>Tells apart the layouts of one word list.</extracomment>
        <translation>Versão {number}</translation>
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
        <source>Answer key: {title}</source>
        <translation>Gabarito: {title}</translation>
    </message>
    <message>
        <source>Name:</source>
        <extracomment>This and the next stand before a line for a pupil to write on.</extracomment>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Data:</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Couldn’t read some settings, so they’re back to their defaults: {names}</source>
        <extracomment>{names} lists technical names, in English.</extracomment>
        <translation>Não foi possível ler algumas configurações, então elas voltaram ao padrão: {names}</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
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
        <translation>Conferir</translation>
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
        <source>You’ll see every answer, and the puzzle will count as solved with help.</source>
        <translation>Você verá todas as respostas, e o jogo contará como resolvido com ajuda.</translation>
    </message>
    <message>
        <source>Reveal the grid?</source>
        <translation>Revelar a grade?</translation>
    </message>
    <message>
        <source>Type a clue’s number. Add a letter for the direction, as in 12d.</source>
        <extracomment>The letter is the first of the direction&apos;s name in this language.</extracomment>
        <translation>Digite o número de uma definição. Acrescente uma letra para a direção, como em 12v.</translation>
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
        <source>There’s no clue with that number.</source>
        <translation>Não há definição com esse número.</translation>
    </message>
    <message>
        <source>Type the four-digit key from the puzzle’s publisher.</source>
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
        <source>That key doesn’t unlock this puzzle.</source>
        <translation>Essa não é a chave deste jogo.</translation>
    </message>
    <message>
        <source>Unlocked. You can check your answers now.</source>
        <translation>Desbloqueado. Agora você pode conferir.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button after “3 wrong cells.” It marks them in the grid.</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>How many?</source>
        <extracomment>A button after “The grid is full, but something is wrong.” It counts the wrong cells.</extracomment>
        <translation>Quantas?</translation>
    </message>
    <message>
        <source>Next ({key})</source>
        <extracomment>A button that goes to the next wrong cell. {key} is its shortcut.</extracomment>
        <translation>Próxima ({key})</translation>
    </message>
    <message>
        <source>Syllable</source>
        <extracomment>Short labels of the button that puts several letters in one cell.</extracomment>
        <translation>Sílaba</translation>
    </message>
    <message>
        <source>Rebus</source>
        <translation>Várias letras</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Ponto e vírgula</translation>
    </message>
</context>
<context>
    <name>PuzzleRow</name>
    <message>
        <source>{result} · late</source>
        <extracomment>{result} says how a daily puzzle that was played after its day ended, or stands.</extracomment>
        <translation>{result} · fora do prazo</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>{key} is already used for “{command}” ({where}).</source>
        <extracomment>{where} is a screen or a game, or “Everywhere”.</extracomment>
        <translation>{key} já é o atalho de “{command}” ({where}).</translation>
    </message>
    <message>
        <source>Use this shortcut</source>
        <translation>Usar este atalho</translation>
    </message>
    <message>
        <source>Press the keys…</source>
        <translation>Pressione as teclas…</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Novo atalho</translation>
    </message>
    <message>
        <source>Now: {key}</source>
        <translation>Atual: {key}</translation>
    </message>
    <message>
        <source>Press the new shortcut, then Enter to keep it. Esc cancels.</source>
        <translation>Pressione o novo atalho e depois Enter para salvá-lo. Esc cancela.</translation>
    </message>
    <message>
        <source>{key} is free. Press Enter to keep it.</source>
        <translation>{key} está livre. Pressione Enter para salvar.</translation>
    </message>
    <message>
        <source>Press Enter to reassign it, or try other keys.</source>
        <translation>Pressione Enter para transferir o atalho ou tente outras teclas.</translation>
    </message>
    <message>
        <source>Reassign shortcut</source>
        <translation>Transferir o atalho</translation>
    </message>
    <message>
        <source>{key} is reserved for getting around. Try other keys.</source>
        <translation>{key} serve para navegar pelo aplicativo. Tente outras teclas.</translation>
    </message>
    <message>
        <source>{key} is needed for typing. Try it with {ctrl}, or a function key.</source>
        <extracomment>{ctrl} is the Ctrl key, or on macOS the Command key.</extracomment>
        <translation>{key} serve para digitar. Tente com {ctrl} ou use uma tecla de função.</translation>
    </message>
    <message>
        <source>{key} is reserved for choosing a color. Try other keys.</source>
        <translation>{key} serve para escolher uma cor. Tente outras teclas.</translation>
    </message>
    <message>
        <source>{key} moves the cursor. Try other keys.</source>
        <translation>{key} move o cursor. Tente outras teclas.</translation>
    </message>
    <message>
        <source>{key} is reserved for opening menus. Try other keys.</source>
        <translation>{key} serve para abrir menus. Tente outras teclas.</translation>
    </message>
    <message>
        <source>{key} is needed in text boxes. Try other keys.</source>
        <translation>{key} já tem função nas caixas de texto. Tente outras teclas.</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>Not enough letters</source>
        <translation>Faltam letras</translation>
    </message>
    <message>
        <source>{word} has more than {length} letters</source>
        <translation>{word} tem mais de {length} letras</translation>
    </message>
    <message>
        <source>{word} isn’t in the dictionary</source>
        <translation>{word} não está no dicionário</translation>
    </message>
    <message>
        <source>{word} isn’t a letter in this game</source>
        <translation>{word} não é uma letra deste jogo</translation>
    </message>
    <message>
        <source>Letter {place} must be {letter}</source>
        <extracomment>Here and below, {place} is a position in the word, from 1.</extracomment>
        <translation>A {place}ª letra deve ser {letter}</translation>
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
        <source>Letter {place} can’t be {letter}: it isn’t in the word</source>
        <translation>A {place}ª letra não pode ser {letter}: ela não está na palavra</translation>
    </message>
    <message>
        <source>Letter {place} can’t be {letter}: it goes elsewhere</source>
        <translation>A {place}ª letra não pode ser {letter}: ela fica em outro lugar</translation>
    </message>
    <message numerus="yes">
        <source>Letter {place} can’t be {letter}: the word only has it %n time(s)</source>
        <translation>
            <numerusform>A {place}ª letra não pode ser {letter}: ela só aparece %n vez</numerusform>
            <numerusform>A {place}ª letra não pode ser {letter}: ela só aparece %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>After your first guess, you can only switch to easier rules</source>
        <translation>Depois da primeira tentativa, só dá para mudar para um modo mais fácil</translation>
    </message>
    <message>
        <source>Hard and Strict rules only work with one board.</source>
        <translation>Os modos Difícil e Rigoroso são só para um tabuleiro.</translation>
    </message>
    <message>
        <source>This game is over</source>
        <translation>Esta partida já terminou</translation>
    </message>
    <message>
        <source>That isn’t a challenge code. Check it for typos.</source>
        <translation>Esse não é um código de desafio. Veja se há algum erro de digitação.</translation>
    </message>
    <message>
        <source>There’s no daily word for {date}.</source>
        <translation>Não há palavra do dia para {date}.</translation>
    </message>
    <message>
        <source>A word list is damaged ({name}). Reinstall qtpuzzles to fix it.</source>
        <translation>Uma lista de palavras está danificada ({name}). Reinstale o qtpuzzles para corrigir.</translation>
    </message>
    <message>
        <source>Those options don’t work in Words. Try different ones.</source>
        <translation>Não é possível jogar Palavras com essas opções. Tente outras.</translation>
    </message>
    <message>
        <source>You already tried {word}</source>
        <translation>Você já tentou {word}</translation>
    </message>
</context>
<context>
    <name>ReportPanel</name>
    <message>
        <source>Things to look at</source>
        <translation>Pontos a revisar</translation>
    </message>
    <message>
        <source>Nothing to fix.</source>
        <translation>Nada a corrigir.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Blocks ({percent}%)</source>
        <translation>Pretas ({percent}%)</translation>
    </message>
    <message>
        <source>Avg. length</source>
        <translation>Tam. médio</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>Cells that have no letter yet.</extracomment>
        <translation>Vazias</translation>
    </message>
    <message>
        <source>Lengths: {lengths}</source>
        <extracomment>{lengths} is as “3 (12), 4 (30)”: twelve words of three letters, and thirty of four.</extracomment>
        <translation>Tamanhos: {lengths}</translation>
    </message>
</context>
<context>
    <name>Restorer</name>
    <message>
        <source>You already have every game in the backups.</source>
        <translation>Você já tem todas as partidas dos backups.</translation>
    </message>
    <message numerus="yes">
        <source>The backup from {time} has %n game(s) that you’re missing. Restoring won’t remove anything, and you can also do it later from the Game menu.</source>
        <translation>
            <numerusform>Falta %n partida que está no backup de {time}. Restaurar não apaga nada, e você também pode fazer isso depois pelo menu Jogo.</numerusform>
            <numerusform>Faltam %n partidas que estão no backup de {time}. Restaurar não apaga nada, e você também pode fazer isso depois pelo menu Jogo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore your games?</source>
        <translation>Restaurar suas partidas?</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n game(s).</source>
        <translation>
            <numerusform>%n partida recuperada.</numerusform>
            <numerusform>%n partidas recuperadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Couldn’t restore the backups ({cause}).</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>Não foi possível restaurar os backups ({cause}).</translation>
    </message>
    <message numerus="yes">
        <source>Your Library is missing %n puzzle(s) from the backup of {time}.</source>
        <translation>
            <numerusform>Falta na sua Biblioteca %n jogo que está no backup de {time}.</numerusform>
            <numerusform>Faltam na sua Biblioteca %n jogos que estão no backup de {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your Library’s puzzles are back.</source>
        <translation>Os jogos da sua Biblioteca foram recuperados.</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Try {game}</source>
        <extracomment>Suggests another game after a result. {game} is its name.</extracomment>
        <translation>Experimente {game}</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Retries don’t count toward your statistics.</source>
        <translation>Partidas repetidas não contam nas estatísticas.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Played late, so it doesn’t count toward your streak.</source>
        <translation>Jogado fora do prazo: não conta para a sua sequência.</translation>
    </message>
    <message>
        <source>Your usual</source>
        <extracomment>Under a number: the middle one of the player&apos;s latest results.</extracomment>
        <translation>Seu normal</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Under a number: how many days in a row this puzzle was won.</extracomment>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>Next: {daily}</source>
        <extracomment>Starts the next of today&apos;s puzzles. {daily} is its name.</extracomment>
        <translation>Próximo: {daily}</translation>
    </message>
    <message>
        <source>Back to Today</source>
        <translation>Voltar para Hoje</translation>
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
        <translation>Sua rota</translation>
    </message>
    <message>
        <source>Best route</source>
        <translation>Melhor rota</translation>
    </message>
    <message numerus="yes">
        <source>Your route: %n move(s)</source>
        <translation>
            <numerusform>Sua rota: %n jogada</numerusform>
            <numerusform>Sua rota: %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>A noun: the spoken name of the slider that steps through the moves.</extracomment>
        <translation>Jogada</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <extracomment>Goes to the next move that lost ground.</extracomment>
        <translation>Próximo erro</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Voltar ao resultado</translation>
    </message>
    <message numerus="yes">
        <source>Optimal route: %n move(s)</source>
        <translation>
            <numerusform>Rota mais curta: %n jogada</numerusform>
            <numerusform>Rota mais curta: %n jogadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best known route: %n move(s)</source>
        <translation>
            <numerusform>Melhor rota conhecida: %n jogada</numerusform>
            <numerusform>Melhor rota conhecida: %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for the moves that lost ground: {share}</source>
        <translation>Procurando as jogadas em que você perdeu terreno: {share}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) lost ground: {moves}.</source>
        <extracomment>{moves} is a list of move numbers, as “4, 9”.</extracomment>
        <translation>
            <numerusform>Você perdeu terreno em %n jogada (nº {moves}).</numerusform>
            <numerusform>Você perdeu terreno em %n jogadas (nº {moves}).</numerusform>
        </translation>
    </message>
    <message>
        <source>None of your moves lost ground.</source>
        <translation>Você não perdeu terreno em nenhuma jogada.</translation>
    </message>
    <message>
        <source>This compares with the best known routes. Shorter ones may exist.</source>
        <translation>A comparação é com as melhores rotas conhecidas. Pode haver outras mais curtas.</translation>
    </message>
    <message>
        <source>The start. Left and Right step through both routes.</source>
        <translation>Início. Use as setas esquerda e direita para percorrer as duas rotas.</translation>
    </message>
    <message>
        <source>Move {number}.</source>
        <translation>Jogada {number}.</translation>
    </message>
    <message>
        <source>The best route plays {color}.</source>
        <translation>A melhor rota escolhe o {color}.</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Continuar daqui</translation>
    </message>
    <message>
        <source>Practice from here, starting with the better move.</source>
        <translation>Treine a partir daqui, começando pela jogada melhor.</translation>
    </message>
    <message numerus="yes">
        <source>With {color} at move {number}: %n move(s)</source>
        <translation>
            <numerusform>Com {color} na jogada {number}: %n jogada</numerusform>
            <numerusform>Com {color} na jogada {number}: %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost you a move: {color} was better ({offer}).</source>
        <extracomment>{offer} is, say, “5 cells, 2 patches”.</extracomment>
        <translation>Isso custou uma jogada: o {color} era melhor ({offer}).</translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation>Boa jogada.</translation>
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
        <translation>Rigoroso</translation>
    </message>
    <message>
        <source>Any word is a valid guess.</source>
        <translation>Vale qualquer palavra.</translation>
    </message>
    <message>
        <source>Keep correct letters, and use all you’ve found.</source>
        <translation>Mantenha os acertos e use as letras achadas.</translation>
    </message>
    <message>
        <source>Every guess must fit all earlier results.</source>
        <translation>Cada tentativa deve respeitar os resultados anteriores.</translation>
    </message>
</context>
<context>
    <name>SaveKeeper</name>
    <message>
        <source>Saving is working again. Nothing was lost.</source>
        <translation>O salvamento voltou a funcionar. Nada foi perdido.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer version of qtpuzzles, so they’ve been left as they are. You can play, but nothing will be saved until you update.</source>
        <translation>Suas partidas salvas são de uma versão mais recente do qtpuzzles e ficam intactas. Você pode jogar, mas nada será salvo até você atualizar.</translation>
    </message>
    <message>
        <source>Can’t save games in {folder} ({cause}). You can keep playing, and saving will resume as soon as it can.</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>Não é possível salvar as partidas em {folder} ({cause}). Você pode continuar jogando: elas serão salvas assim que possível.</translation>
    </message>
    <message>
        <source>Another program is using your saved games, so saving is on hold. You can keep playing.</source>
        <translation>Outro programa está usando suas partidas salvas, então o salvamento está em espera. Você pode continuar jogando.</translation>
    </message>
    <message>
        <source>Your saved games file was damaged, and there was no backup yet.</source>
        <translation>O arquivo de partidas salvas estava danificado e ainda não havia backup.</translation>
    </message>
    <message>
        <source>Your saved games file was damaged. The backup from {time} was restored, along with everything that could still be read.</source>
        <translation>O arquivo de partidas salvas estava danificado. O backup de {time} foi restaurado, junto com tudo o que ainda podia ser lido.</translation>
    </message>
    <message numerus="yes">
        <source>Couldn’t recover %n game(s).</source>
        <translation>
            <numerusform>%n partida foi perdida.</numerusform>
            <numerusform>%n partidas foram perdidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Couldn’t recover at least %n game(s).</source>
        <translation>
            <numerusform>Pelo menos %n partida foi perdida.</numerusform>
            <numerusform>Pelo menos %n partidas foram perdidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>None are missing.</source>
        <extracomment>No game.</extracomment>
        <translation>Não falta nenhuma.</translation>
    </message>
    <message>
        <source>The latest games may be missing.</source>
        <translation>As partidas mais recentes podem estar faltando.</translation>
    </message>
    <message>
        <source>The damaged file was kept as {file}.</source>
        <translation>O arquivo danificado foi guardado como {file}.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n game(s).</source>
        <translation>
            <numerusform>%n partida recuperada.</numerusform>
            <numerusform>%n partidas recuperadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Library has %n puzzle(s).</source>
        <translation>
            <numerusform>A Biblioteca tem %n jogo.</numerusform>
            <numerusform>A Biblioteca tem %n jogos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Couldn’t recover %n puzzle(s) from the Library.</source>
        <translation>
            <numerusform>%n jogo da Biblioteca não foi recuperado.</numerusform>
            <numerusform>%n jogos da Biblioteca não foram recuperados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>They’re from a newer version of qtpuzzles.</source>
        <translation>Elas são de uma versão mais recente do qtpuzzles.</translation>
    </message>
    <message>
        <source>Try again in a moment ({cause}).</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>Tente de novo daqui a pouco ({cause}).</translation>
    </message>
    <message>
        <source>Can’t read your saved games</source>
        <translation>Não é possível ler suas partidas salvas</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>My day in qtpuzzles: {done} of {count}</source>
        <translation>Meu dia no qtpuzzles: {done} de {count}</translation>
    </message>
    <message>
        <source>Share as…</source>
        <translation>Compartilhar como…</translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Copiado. Cole onde quiser.</translation>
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
        <translation>partida repetida</translation>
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
        <extracomment>Ends “Try 4: the word.”: that guess was the answer.</extracomment>
        <translation>a palavra</translation>
    </message>
    <message>
        <source>Try {number}: {hints}.</source>
        <extracomment>{hints} is, say, &quot;2 letters in place, 1 letter out of place&quot;.</extracomment>
        <translation>Tentativa {number}: {hints}.</translation>
    </message>
    <message>
        <source>no letters</source>
        <extracomment>Ends “Try 1: no letters.”: the word has none of that guess&apos;s letters.</extracomment>
        <translation>nenhuma letra</translation>
    </message>
    <message>
        <source>late</source>
        <extracomment>Marks a daily puzzle that was played after its day.</extracomment>
        <translation>fora do prazo</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>{new} replaces {old}</source>
        <extracomment>Spoken on typing over a different letter.</extracomment>
        <translation>{new} no lugar de {old}</translation>
    </message>
    <message>
        <source>Couldn’t open an audio device, so there’s no sound. You can still play.</source>
        <translation>Não foi possível abrir nenhum dispositivo de áudio, então não há som. Você pode continuar jogando.</translation>
    </message>
</context>
<context>
    <name>ShortcutSection</name>
    <message>
        <source>A command or a key</source>
        <translation>Comando ou tecla</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Enter changes a shortcut. Delete removes it.</source>
        <translation>Enter muda o atalho. Delete remove.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Mudar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A verb: leaves a command with no shortcut.</extracomment>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>A verb: gives a command its default shortcut.</extracomment>
        <translation>Redefinir</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Redefinir todos…</translation>
    </message>
    <message>
        <source>No commands match.</source>
        <translation>Nenhum comando encontrado.</translation>
    </message>
    <message>
        <source>Where</source>
        <extracomment>The screen or game whose commands are listed.</extracomment>
        <translation>Onde</translation>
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
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>All shortcuts are back to their defaults.</source>
        <translation>Todos os atalhos voltaram ao padrão.</translation>
    </message>
    <message>
        <source>Every command gets its default shortcut back, on every screen.</source>
        <translation>Cada comando volta ao seu atalho padrão, em todas as telas.</translation>
    </message>
    <message>
        <source>Reset all shortcuts?</source>
        <translation>Redefinir todos os atalhos?</translation>
    </message>
    <message>
        <source>“{command}” now has no shortcut.</source>
        <translation>“{command}” ficou sem atalho.</translation>
    </message>
    <message>
        <source>“{command}” is now {key}.</source>
        <translation>O atalho de “{command}” agora é {key}.</translation>
    </message>
</context>
<context>
    <name>SolvingPreferencesForm</name>
    <message>
        <source>Skip filled cells</source>
        <translation>Pular as casas preenchidas</translation>
    </message>
    <message>
        <source>Move on after finishing a word</source>
        <translation>Avançar ao completar uma palavra</translation>
    </message>
    <message>
        <source>Tab skips finished clues</source>
        <translation>Tab pula as já respondidas</translation>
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
        <source>Switch direction</source>
        <extracomment>What a key does: change between Across and Down.</extracomment>
        <translation>Mudar de direção</translation>
    </message>
    <message>
        <source>Next clue</source>
        <translation>Próxima definição</translation>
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
    <message>
        <source>Leave the grid</source>
        <extracomment>What the Esc key does: move the focus out of the grid, or open the box for a rebus.</extracomment>
        <translation>Sair da grade</translation>
    </message>
    <message>
        <source>Rebus</source>
        <translation>Várias letras</translation>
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
            <numerusform>%n casa marcada como errada.</numerusform>
            <numerusform>%n casas marcadas como erradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is full, but doesn’t match the scrambled solution.</source>
        <translation>A grade está cheia, mas não bate com a solução cifrada.</translation>
    </message>
    <message>
        <source>The grid is full, but can’t be checked.</source>
        <translation>A grade está cheia, mas não pode ser conferida.</translation>
    </message>
    <message>
        <source>The grid is full, but something is wrong.</source>
        <translation>A grade está cheia, mas há casas erradas.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Make your own crossword</source>
        <translation>Crie suas próprias palavras cruzadas</translation>
    </message>
    <message>
        <source>Pick up where you left off</source>
        <translation>Continue de onde parou</translation>
    </message>
    <message>
        <source>Make</source>
        <extracomment>The screen where crosswords are made.</extracomment>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvo</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumo</translation>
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
        <translation>Derrota com {share}</translation>
    </message>
    <message>
        <source>{share} flooded</source>
        <translation>{share} inundado</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jogada</numerusform>
            <numerusform>%n jogadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %n move(s)</source>
        <translation>
            <numerusform>Vitória em %n jogada</numerusform>
            <numerusform>Vitória em %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>beat par {par}!</source>
        <translation>abaixo do par de {par}!</translation>
    </message>
    <message>
        <source>par {par}</source>
        <translation>par {par}</translation>
    </message>
    <message>
        <source>Board code: {code}</source>
        <translation>Código do tabuleiro: {code}</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Ready to play</source>
        <extracomment>On the tile of a daily puzzle that is not begun.</extracomment>
        <translation>Pronto para jogar</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Sequência: %n dia.</numerusform>
            <numerusform>Sequência: %n dias.</numerusform>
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
        <translation>mais que isso</translation>
    </message>
</context>
<context>
    <name>TimerButton</name>
    <message>
        <source>Pause, timer at {time}</source>
        <extracomment>The name of the button that pauses the game. {time} is as “3:07”.</extracomment>
        <translation>Pausar, cronômetro em {time}</translation>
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
        <translation>Voltar</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <extracomment>The menu of the actions that belong to the game in hand.</extracomment>
        <translation>&amp;Passatempo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
</context>
<context>
    <name>TodayKeys</name>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Play the first puzzle</source>
        <translation>Abrir o primeiro jogo</translation>
    </message>
    <message>
        <source>Play the second puzzle</source>
        <translation>Abrir o segundo jogo</translation>
    </message>
    <message>
        <source>Play the third puzzle</source>
        <translation>Abrir o terceiro jogo</translation>
    </message>
    <message>
        <source>Play the fourth puzzle</source>
        <translation>Abrir o quarto jogo</translation>
    </message>
    <message>
        <source>Play the fifth puzzle</source>
        <translation>Abrir o quinto jogo</translation>
    </message>
    <message>
        <source>Play the sixth puzzle</source>
        <translation>Abrir o sexto jogo</translation>
    </message>
</context>
<context>
    <name>TodayScreen</name>
    <message>
        <source>Share my day</source>
        <extracomment>Short for “Share my day”, in a narrow window.</extracomment>
        <translation>Compartilhar meu dia</translation>
    </message>
    <message>
        <source>Puzzle language</source>
        <translation>Idioma dos jogos</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>A new day: {date}.</source>
        <translation>Um novo dia: {date}.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Symmetry</source>
        <translation>Simetria</translation>
    </message>
    <message>
        <source>Pattern</source>
        <extracomment>A short caption for the tool that suggests where the blocks go.</extracomment>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Refill</source>
        <extracomment>A short caption for the tool that fills the grid in another way.</extracomment>
        <translation>Variar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Stop</source>
        <extracomment>A button that ends an import or an export early.</extracomment>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Skip the tutorial</source>
        <translation>Pular o tutorial</translation>
    </message>
    <message>
        <source>Explore the board with the arrow keys and {next}. {offers} tells you what each color absorbs. Esc skips the tutorial.</source>
        <translation>Explore o tabuleiro com as setas e {next}. {offers} diz o que cada cor absorve. Esc pula o tutorial.</translation>
    </message>
    <message>
        <source>The outlined region is yours. Pick a color, and your region absorbs the cells of that color it touches, plus any joined to them.</source>
        <translation>A região contornada é sua. Escolha uma cor, e sua região absorve as casas vizinhas dessa cor, junto com as que estão ligadas a elas.</translation>
    </message>
    <message>
        <source>Which of these three colors absorbs the most cells?</source>
        <translation>Qual destas três cores absorve mais casas?</translation>
    </message>
    <message>
        <source>One move absorbs every touching patch of its color. Cells touch along their sides, never at a corner.</source>
        <translation>Uma jogada absorve todas as manchas vizinhas da cor escolhida. As casas se encostam pelos lados, nunca pela quina.</translation>
    </message>
    <message>
        <source>Which color absorbs two separate patches?</source>
        <translation>Qual cor absorve duas manchas separadas?</translation>
    </message>
    <message>
        <source>A color that is gone from the board never costs you another move.</source>
        <translation>Uma cor que some do tabuleiro não custa mais nenhuma jogada.</translation>
    </message>
    <message>
        <source>Which color can you finish in one move?</source>
        <translation>Qual cor dá para eliminar em uma jogada?</translation>
    </message>
    <message>
        <source>The biggest grab isn’t always the best. Look at what a move opens up.</source>
        <translation>Absorver mais nem sempre é o melhor. Veja o caminho que cada jogada abre.</translation>
    </message>
    <message>
        <source>Which color brings the marked patch within reach?</source>
        <translation>Qual cor deixa a mancha marcada ao seu alcance?</translation>
    </message>
    <message>
        <source>Tutorial, {number} of {count}</source>
        <translation>Tutorial, {number} de {count}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Buttons: Play leaves the last lesson for the game, and Next goes to the next lesson.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Choose color 1, 2 or 3.</source>
        <translation>Escolha a cor 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>Isso!</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>Essa não. Tente outra.</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Press Space to move to the next cell.</source>
        <translation>Pressione Espaço para passar à próxima casa.</translation>
    </message>
    <message>
        <source>To type in the grid, open this file in a web browser.</source>
        <translation>Para escrever na grade, abra este arquivo em um navegador.</translation>
    </message>
    <message>
        <source>Previous clue</source>
        <translation>Definição anterior</translation>
    </message>
    <message>
        <source>Next clue</source>
        <translation>Próxima definição</translation>
    </message>
    <message>
        <source>Crossword grid</source>
        <translation>Grade das cruzadas</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Several letters</source>
        <translation>Várias letras</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Type to fill in the grid. Arrows move, Tab goes to the next clue, and Esc leaves the grid. To switch between Across and Down, select the same cell again.</source>
        <translation>Digite para preencher a grade. As setas movem o cursor, Tab vai para a próxima definição e Esc sai da grade. Para alternar entre horizontal e vertical, escolha a mesma casa de novo.</translation>
    </message>
    <message>
        <source>Accents are optional. Your letters are kept in this browser.</source>
        <translation>Os acentos são opcionais. Suas letras ficam guardadas neste navegador.</translation>
    </message>
    <message>
        <source>Sources of the clues (they may give answers away)</source>
        <translation>Fontes das definições (podem revelar respostas)</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vazia</translation>
    </message>
    <message>
        <source>block</source>
        <translation>casa preta</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>errada</translation>
    </message>
    <message>
        <source>given</source>
        <translation>já preenchida</translation>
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
        <source>{place} of {total}</source>
        <translation>{place} de {total}</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>Linha {row}, coluna {column}</translation>
    </message>
    <message>
        <source>{done} of {total} filled in</source>
        <translation>Preenchidas: {done} de {total}</translation>
    </message>
    <message>
        <source>Solved! Well done.</source>
        <translation>Resolvido! Muito bem.</translation>
    </message>
    <message>
        <source>The grid is full, but something is wrong.</source>
        <translation>A grade está cheia, mas há casas erradas.</translation>
    </message>
    <message>
        <source>The grid is full. This puzzle has no solution to check.</source>
        <translation>A grade está cheia. Estas cruzadas não têm solução para conferir.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Digite uma resposta primeiro.</translation>
    </message>
    <message>
        <source>Everything so far is right.</source>
        <translation>Até aqui, está tudo certo.</translation>
    </message>
    <message>
        <source>Take another look at {entries}.</source>
        <extracomment>{entries} is a list, such as “1 Across, 4 Down”.</extracomment>
        <translation>Confira de novo: {entries}.</translation>
    </message>
    <message>
        <source>Erase all your letters?</source>
        <translation>Apagar todas as suas letras?</translation>
    </message>
    <message>
        <source>This browser can’t keep your letters. Leave this page open.</source>
        <translation>Este navegador não consegue guardar suas letras. Deixe a página aberta.</translation>
    </message>
</context>
<context>
    <name>Whereabouts</name>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>Linha {row}, coluna {column}</translation>
    </message>
    <message>
        <source>Row {row} of {rows}</source>
        <translation>Linha {row} de {rows}</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Give up?</source>
        <translation>Desistir?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Saved</source>
        <extracomment>Confirms that the game was saved.</extracomment>
        <translation>Partida salva</translation>
    </message>
    <message>
        <source>It stays in History, where you can pick it up again.</source>
        <translation>Ela fica no Histórico, e você pode continuar depois.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Sair desta partida?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>This game continued in another window. You’re now up to date.</source>
        <translation>Esta partida continuou em outra janela e foi atualizada aqui.</translation>
    </message>
    <message>
        <source>Saving isn’t working, so you’d lose your latest moves.</source>
        <translation>Não foi possível salvar, então você perderia suas últimas jogadas.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Sair sem salvar?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Saving isn’t working, so you’d lose your latest changes.</source>
        <translation>Não foi possível salvar, então você perderia suas últimas alterações.</translation>
    </message>
</context>
<context>
    <name>WindowKeys</name>
    <message>
        <source>Everywhere</source>
        <translation>Em todas as telas</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nova partida</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Tentar de novo</translation>
    </message>
    <message>
        <source>&amp;Give up…</source>
        <translation>&amp;Desistir…</translation>
    </message>
    <message>
        <source>&amp;Leave game</source>
        <extracomment>Puts the game away, and returns to the screen that it was started from.</extracomment>
        <translation>Sair da &amp;partida</translation>
    </message>
    <message>
        <source>&amp;Open a puzzle…</source>
        <translation>&amp;Abrir um passatempo…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>&amp;Export all data…</source>
        <translation>&amp;Exportar todos os dados…</translation>
    </message>
    <message>
        <source>&amp;Import data…</source>
        <translation>&amp;Importar dados…</translation>
    </message>
    <message>
        <source>Restore from &amp;backups…</source>
        <translation>Restaurar &amp;backups…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Today</source>
        <translation>H&amp;oje</translation>
    </message>
    <message>
        <source>&amp;Calendar</source>
        <translation>&amp;Calendário</translation>
    </message>
    <message>
        <source>Fr&amp;ee play</source>
        <extracomment>The screen for games other than the daily ones, as many as you like.</extracomment>
        <translation>&amp;Jogo livre</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Biblioteca</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>&amp;Make</source>
        <translation>Cr&amp;iar</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estatísticas</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Preferências</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Fit to window</source>
        <translation>Ajustar à ja&amp;nela</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>So&amp;m</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>&amp;Regras e teclas</translation>
    </message>
    <message>
        <source>&amp;Where am I?</source>
        <translation>&amp;Onde estou?</translation>
    </message>
    <message>
        <source>Repeat the last &amp;message</source>
        <translation>Repetir a última &amp;mensagem</translation>
    </message>
    <message>
        <source>&amp;About qtpuzzles</source>
        <translation>&amp;Sobre o qtpuzzles</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>none left</source>
        <extracomment>Said of a color: no cell of it is left, or it would absorb no cell.</extracomment>
        <translation>já acabou</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casa</numerusform>
            <numerusform>%n casas</numerusform>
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
        <translation>elimina a cor</translation>
    </message>
    <message>
        <source>Picking {color} absorbed nothing.</source>
        <translation>O {color} não absorveu nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <translation>
            <numerusform>%n jogada feita.</numerusform>
            <numerusform>%n jogadas feitas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n move(s) left.</source>
        <translation>
            <numerusform>Só resta %n jogada.</numerusform>
            <numerusform>Só restam %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>Resta %n jogada.</numerusform>
            <numerusform>Restam %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} flooded. Your color is {color}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>{share} inundado. Sua cor é o {color}.</translation>
    </message>
    <message>
        <source>There’s no limit. Each color you pick is one move.</source>
        <translation>Não há limite. Cada cor escolhida é uma jogada.</translation>
    </message>
    <message>
        <source>Each color you pick is one move. If you run out, you lose, but you can retry or finish as practice.</source>
        <translation>Cada cor escolhida é uma jogada. Se as jogadas acabarem, você perde, mas pode tentar de novo ou terminar como treino.</translation>
    </message>
    <message>
        <source>Calculating par…</source>
        <translation>Calculando o par…</translation>
    </message>
    <message>
        <source>Par {par}, optimal</source>
        <extracomment>Par is the length of the shortest route found, as in golf.</extracomment>
        <translation>Par {par}, o mínimo possível</translation>
    </message>
    <message>
        <source>Par {par}, best known</source>
        <translation>Par {par}, o melhor conhecido</translation>
    </message>
    <message>
        <source>You can finish a color: all its remaining cells are marked and within reach. Finishing a color never wastes a move.</source>
        <translation>Dá para eliminar uma cor: tudo o que resta dela está marcado e ao seu alcance. Eliminar uma cor nunca é jogada perdida.</translation>
    </message>
    <message numerus="yes">
        <source>The marked patch is big and worth going after. It can be yours in %n move(s).</source>
        <translation>
            <numerusform>A mancha marcada é grande e vale a pena ir até ela. Pode ser sua em %n jogada.</numerusform>
            <numerusform>A mancha marcada é grande e vale a pena ir até ela. Pode ser sua em %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The marked patch is on the way to the farthest cells, which take the longest to reach. It can be yours in %n move(s).</source>
        <translation>
            <numerusform>A mancha marcada leva às casas mais distantes, as mais demoradas de alcançar. Pode ser sua em %n jogada.</numerusform>
            <numerusform>A mancha marcada leva às casas mais distantes, as mais demoradas de alcançar. Pode ser sua em %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>One move brings everything marked within reach. Which one?</source>
        <translation>Uma única jogada deixa tudo o que está marcado ao seu alcance. Qual?</translation>
    </message>
    <message>
        <source>The shortest route found takes the marked cells next.</source>
        <translation>A rota mais curta encontrada segue pelas casas marcadas.</translation>
    </message>
    <message>
        <source>Choose {color} (key {key}).</source>
        <extracomment>{key} is the number key of that color.</extracomment>
        <translation>Escolha o {color} (tecla {key}).</translation>
    </message>
    <message numerus="yes">
        <source>The board can be flooded in %n move(s).</source>
        <translation>
            <numerusform>Dá para inundar o tabuleiro em %n jogada.</numerusform>
            <numerusform>Dá para inundar o tabuleiro em %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n marked cell(s), from row {row}, column {column}.</source>
        <translation>
            <numerusform>%n casa marcada, na linha {row}, coluna {column}.</numerusform>
            <numerusform>%n casas marcadas, a partir da linha {row}, coluna {column}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit is out of reach from here, unless you undo.</source>
        <translation>Daqui já não dá para cumprir o limite, a menos que você desfaça jogadas.</translation>
    </message>
    <message>
        <source>Couldn’t find a route from here that stays within the limit.</source>
        <translation>Daqui não foi encontrada nenhuma rota dentro do limite.</translation>
    </message>
    <message>
        <source>Across</source>
        <extracomment>The titles of the two lists of clues.</extracomment>
        <translation>Horizontais</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticais</translation>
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
        <translation>vazia</translation>
    </message>
    <message>
        <source>Model-written clue</source>
        <translation>Definição escrita por um modelo</translation>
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
        <translation>casa preta</translation>
    </message>
    <message>
        <source>void</source>
        <translation>sem casa</translation>
    </message>
    <message>
        <source>wrong</source>
        <extracomment>This and the next five are spoken after a cell&apos;s letter.</extracomment>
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
        <extracomment>The puzzle came with this letter filled in.</extracomment>
        <translation>já preenchida</translation>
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
        <source>The solution is scrambled, so you can’t check answers until you unlock it.</source>
        <translation>A solução está cifrada: só dá para conferir depois de desbloqueá-la.</translation>
    </message>
    <message>
        <source>This file has no solution, so you can’t check answers.</source>
        <translation>Este arquivo não traz a solução, então não dá para conferir.</translation>
    </message>
    <message>
        <source>This clue isn’t linked to any cells in the grid.</source>
        <translation>Esta definição não está ligada a nenhuma casa.</translation>
    </message>
    <message>
        <source>{typed} has {found}, but the answer has {expected}.</source>
        <extracomment>{typed} is the word, split into syllables if need be. {found} is as &quot;5 letters&quot;.</extracomment>
        <translation>{typed} tem {found}, mas a resposta tem {expected}.</translation>
    </message>
    <message>
        <source>That doesn’t fit: cell {position} is {kept}.</source>
        <extracomment>{position} counts along the entry. {kept} is the text that the cell must keep.</extracomment>
        <translation>Não encaixa: a casa {position} é {kept}.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Digite uma resposta primeiro.</translation>
    </message>
    <message>
        <source>There’s no room for another syllable.</source>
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
        <translation>Melhor tempo anterior: {time}</translation>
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
        <translation>Você usou “Conferir ao digitar”.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) revealed.</source>
        <translation>
            <numerusform>%n casa revelada.</numerusform>
            <numerusform>%n casas reveladas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, column {column}.</source>
        <translation>Linha {row}, coluna {column}.</translation>
    </message>
    <message>
        <source>Behind it: {patches}.</source>
        <extracomment>{patches} is a list of colors with their numbers of cells: “red 4, blue 1”.</extracomment>
        <translation>Atrás: {patches}.</translation>
    </message>
    <message>
        <source>Nothing new behind it.</source>
        <translation>Nada de novo atrás.</translation>
    </message>
    <message>
        <source>The board shows the best route: {colors}.</source>
        <translation>O tabuleiro mostra a melhor rota: {colors}.</translation>
    </message>
    <message numerus="yes">
        <source>{medal}: finish within %n more move(s).</source>
        <extracomment>{medal} is Gold, Silver or Bronze.</extracomment>
        <translation>
            <numerusform>{medal}: termine em até %n jogada.</numerusform>
            <numerusform>{medal}: termine em até %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No medal this time, but you can still win.</source>
        <translation>Desta vez não dá medalha, mas você ainda pode vencer.</translation>
    </message>
    <message>
        <source>clue: {clues}</source>
        <extracomment>Spoken for a cell of an arrow grid. {clues} is the one or two written in it.</extracomment>
        <translation>definição: {clues}</translation>
    </message>
    <message>
        <source>{percent}% filled</source>
        <translation>{percent}% preenchido</translation>
    </message>
    <message numerus="yes">
        <source>%n blank(s)</source>
        <extracomment>Spoken for empty cells in a row.</extracomment>
        <translation>
            <numerusform>%n vazia</numerusform>
            <numerusform>%n vazias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordsCommands</name>
    <message>
        <source>Count the words left. Your result will be marked “with help”.</source>
        <translation>Conta as palavras possíveis. O resultado fica marcado “com ajuda”.</translation>
    </message>
</context>
<context>
    <name>WordsDialog</name>
    <message>
        <source>Word list</source>
        <translation>Lista de palavras</translation>
    </message>
    <message>
        <source>Add your list…</source>
        <translation>Adicionar sua lista…</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Lowest score (50 is an ordinary word)</source>
        <translation>Nota mínima (50 é uma palavra comum)</translation>
    </message>
    <message>
        <source>Banned words, separated by commas</source>
        <translation>Palavras vetadas, separadas por vírgulas</translation>
    </message>
    <message>
        <source>Loading the words…</source>
        <translation>Carregando as palavras…</translation>
    </message>
    <message>
        <source>These apply to every grid in {language}, for suggestions and autofill.</source>
        <translation>Estas opções valem para as sugestões e o preenchimento de todas as grades ({language}).</translation>
    </message>
    <message>
        <source>A text file with one WORD;SCORE per line, up to a million words and 20 MB. It’s added to the built-in words, and its scores take priority.</source>
        <translation>Um arquivo de texto com PALAVRA;NOTA em cada linha, com até um milhão de palavras e 20 MB. Ele se soma às palavras do aplicativo, e as notas dele têm prioridade.</translation>
    </message>
    <message>
        <source>Built-in words: {count}</source>
        <translation>Palavras do aplicativo: {count}</translation>
    </message>
    <message>
        <source>Built-in words and {name}: {count}</source>
        <translation>Palavras do aplicativo e de {name}: {count}</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listas de palavras</translation>
    </message>
    <message>
        <source>Add your list</source>
        <translation>Adicionar sua lista</translation>
    </message>
    <message>
        <source>{name} wasn’t added. {cause}</source>
        <translation>{name} não foi adicionado. {cause}</translation>
    </message>
    <message>
        <source>Lines skipped in {name}: {count}. The first is line {line}.</source>
        <translation>Linhas ignoradas em {name}: {count}. A primeira é a linha {line}.</translation>
    </message>
    <message>
        <source>{name} was added.</source>
        <translation>{name} foi adicionado.</translation>
    </message>
    <message>
        <source>Your list was removed.</source>
        <translation>Sua lista foi removida.</translation>
    </message>
</context>
<context>
    <name>WordsForm</name>
    <message>
        <source>Enter a code…</source>
        <translation>Usar um código…</translation>
    </message>
    <message>
        <source>Letters</source>
        <extracomment>How many letters the word has, and how many boards are played at once.</extracomment>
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
        <source>Harder rules only work with one board.</source>
        <translation>Modos difíceis: só com um tabuleiro.</translation>
    </message>
    <message>
        <source>Past days</source>
        <translation>Dias anteriores</translation>
    </message>
</context>
<context>
    <name>WordsKeys</name>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>&amp;Known so far</source>
        <translation>&amp;O que você sabe</translation>
    </message>
    <message>
        <source>&amp;Words left</source>
        <translation>Pa&amp;lavras possíveis</translation>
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
        <source>There’s no text to paste</source>
        <translation>Não há texto para colar</translation>
    </message>
    <message>
        <source>{letter} deleted</source>
        <extracomment>Spoken after Backspace.</extracomment>
        <translation>{letter} apagada</translation>
    </message>
    <message>
        <source>Board {number} solved</source>
        <translation>Tabuleiro {number} resolvido</translation>
    </message>
    <message>
        <source>Board {number}: {tiles}</source>
        <extracomment>Spoken. {tiles} is as “C absent, R present, A correct”.</extracomment>
        <translation>Tabuleiro {number}: {tiles}</translation>
    </message>
    <message>
        <source>This shows how many answers still fit. Any game where you use it is marked “with help” in your statistics and when you share it. You won’t be asked again.</source>
        <translation>Mostra quantas respostas ainda são possíveis. A partida em que você usar isso fica marcada “com ajuda”, nas estatísticas e ao compartilhar. Esta pergunta não aparecerá de novo.</translation>
    </message>
    <message>
        <source>Typed: {letters}</source>
        <extracomment>Spoken. {letters} is the guess so far, between commas.</extracomment>
        <translation>Digitado: {letters}</translation>
    </message>
    <message>
        <source>Count the words left?</source>
        <translation>Contar as palavras possíveis?</translation>
    </message>
    <message>
        <source>Count them</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>The row is full</source>
        <extracomment>Spoken for a letter that has no room, which a screen reader echoes all the same.</extracomment>
        <translation>A linha está cheia</translation>
    </message>
</context>
<context>
    <name>WordsPanel</name>
    <message>
        <source>Words that fit</source>
        <translation>Palavras que cabem</translation>
    </message>
    <message>
        <source>Loading the words…</source>
        <translation>Carregando as palavras…</translation>
    </message>
    <message>
        <source>Move to an entry to see the words that fit.</source>
        <translation>Vá até um espaço para ver as palavras que cabem.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) fit</source>
        <translation>
            <numerusform>cabe %n palavra</numerusform>
            <numerusform>cabem %n palavras</numerusform>
        </translation>
    </message>
    <message>
        <source>No word fits.</source>
        <translation>Nenhuma palavra cabe.</translation>
    </message>
    <message numerus="yes">
        <source>%n other word(s) fit</source>
        <translation>
            <numerusform>cabe mais %n palavra</numerusform>
            <numerusform>cabem mais %n palavras</numerusform>
        </translation>
    </message>
    <message>
        <source>No other word fits.</source>
        <translation>Nenhuma outra palavra cabe.</translation>
    </message>
    <message>
        <source>{word}, score {score}</source>
        <extracomment>The first is a word, the second its score out of 100.</extracomment>
        <translation>{word}, nota {score}</translation>
    </message>
    <message>
        <source>the grid can be completed</source>
        <translation>a grade pode ser completada</translation>
    </message>
</context>
<context>
    <name>WordsPresenter</name>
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
        <translation>Do dia</translation>
    </message>
    <message>
        <source>Find the hidden word. Each guess brings you closer.</source>
        <translation>Descubra a palavra secreta, tentativa a tentativa.</translation>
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
        <source>Tries to win</source>
        <translation>Tentativas para vencer</translation>
    </message>
    <message>
        <source>Find the hidden word in six tries. Each guess must be a real word. A check mark means the letter is in the right place, a ring means it goes somewhere else, and an X means it’s not in the word, or there are no more of it.</source>
        <translation>Descubra a palavra secreta em seis tentativas. Só valem palavras que existem. Um sinal de certo indica que a letra está no lugar certo; um círculo, que ela fica em outro lugar; e um X, que ela não está na palavra ou não aparece mais vezes.</translation>
    </message>
    <message>
        <source>No need to type accents: they’re added for you. In Spanish, Ñ is its own letter.</source>
        <translation>Digite sem acentos nem cedilha: eles aparecem sozinhos. Em espanhol, o Ñ é uma letra à parte.</translation>
    </message>
    <message>
        <source>Type a letter</source>
        <translation>Digitar uma letra</translation>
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
        <source>Leave a gap to fill in later</source>
        <translation>Deixar um espaço para preencher depois</translation>
    </message>
    <message>
        <source>Paste a word</source>
        <translation>Colar uma palavra</translation>
    </message>
    <message>
        <source>Show and read out what you know so far</source>
        <translation>Mostrar e ler o que você sabe até agora</translation>
    </message>
    <message>
        <source>Count the words left (counts as help)</source>
        <translation>Contar as palavras possíveis (conta como ajuda)</translation>
    </message>
    <message>
        <source>One word, six tries</source>
        <translation>Seis tentativas</translation>
    </message>
    <message>
        <source>Two words at once</source>
        <translation>Duas palavras</translation>
    </message>
    <message>
        <source>Four words at once</source>
        <translation>Quatro palavras</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n try(s)</source>
        <translation>
            <numerusform>Acertou em %n</numerusform>
            <numerusform>Acertou em %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Try {number} of {tries}</source>
        <extracomment>“Try” is a noun: an attempt.</extracomment>
        <translation>Tentativa {number} de {tries}</translation>
    </message>
    <message>
        <source>Found {found} of {words}</source>
        <extracomment>How many of a lost game&apos;s words were found.</extracomment>
        <translation>Achou {found} de {words}</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Não resolvido</translation>
    </message>
    <message>
        <source>With two or four boards, each guess goes to all of them, and you get seven or nine tries. Each key shows its letter’s result on every board. If you run out of tries, you can keep playing just for fun.</source>
        <translation>Com dois ou quatro tabuleiros, cada tentativa vale para todos, e você tem sete ou nove tentativas. Cada tecla mostra o resultado da letra em cada tabuleiro. Se as tentativas acabarem, você pode continuar só por diversão.</translation>
    </message>
    <message>
        <source>The daily Word, Duet and Quartet are the same for everyone, and you can play each one once. The app remembers the rules you choose for Word.</source>
        <translation>A Palavra, o Dueto e o Quarteto do dia são iguais para todos, e cada um é jogado uma só vez. O modo que você escolher para a Palavra fica guardado.</translation>
    </message>
    <message>
        <source>Type Ñ, in Spanish</source>
        <translation>Digitar Ñ, em espanhol</translation>
    </message>
    <message>
        <source>Submit your guess, or continue after the game</source>
        <translation>Enviar a tentativa ou, no fim da partida, continuar</translation>
    </message>
</context>
<context>
    <name>WordsResult</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Desafiar alguém</translation>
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
        <source>With help: you counted the words left.</source>
        <translation>Com ajuda: você contou as palavras possíveis.</translation>
    </message>
    <message>
        <source>Your games, by tries</source>
        <translation>Suas partidas, por número de tentativas</translation>
    </message>
    <message numerus="yes">
        <source>You kept playing and found them all in %n try(s).</source>
        <translation>
            <numerusform>Você continuou e achou todas em %n tentativa.</numerusform>
            <numerusform>Você continuou e achou todas em %n tentativas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Desfeito</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Refeito</translation>
    </message>
    <message>
        <source>Saved in your Library</source>
        <translation>Salvo na sua Biblioteca</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>You can play it once it’s saved.</source>
        <translation>Só dá para jogar depois de salvar.</translation>
    </message>
</context>
<context>
    <name>_FileWording</name>
    <message>
        <source>Couldn’t start printing. Check the printer, or save a PDF instead.</source>
        <translation>Não foi possível imprimir. Verifique a impressora ou salve um PDF.</translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is {last}.</source>
        <translation>Nada foi impresso: a última página é a {last}.</translation>
    </message>
    <message>
        <source>{name} wasn’t found. It may have been moved or renamed.</source>
        <translation>{name} não foi encontrado. Talvez tenha sido movido ou renomeado.</translation>
    </message>
    <message>
        <source>{name} is a folder or a device, not a file.</source>
        <translation>{name} é uma pasta ou um dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>{name} can’t be read: {cause}</source>
        <extracomment>{cause} comes from the operating system.</extracomment>
        <translation>Não é possível ler {name}: {cause}</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} está vazio.</translation>
    </message>
    <message>
        <source>{name} is incomplete. Download or copy it again.</source>
        <translation>{name} está incompleto. Baixe ou copie o arquivo de novo.</translation>
    </message>
    <message>
        <source>{name} is damaged: its JSON isn’t valid at line {line}, column {column}.</source>
        <translation>{name} está danificado: o JSON é inválido na linha {line}, coluna {column}.</translation>
    </message>
    <message>
        <source>{name} has more than one puzzle. Put each one in its own file.</source>
        <translation>{name} contém mais de um jogo. Coloque cada um em seu próprio arquivo.</translation>
    </message>
    <message>
        <source>{name} is a different kind of puzzle (“{kind}”), not a crossword.</source>
        <translation>{name} é um passatempo do tipo “{kind}”, não de palavras cruzadas.</translation>
    </message>
    <message>
        <source>{name} has no Across or Down clues.</source>
        <translation>{name} não tem definições horizontais nem verticais.</translation>
    </message>
    <message>
        <source>{name} is a variety puzzle with no Across or Down clues. Its lists are: {lists}.</source>
        <translation>{name} é uma variante sem definições horizontais nem verticais. Suas listas são: {lists}.</translation>
    </message>
    <message>
        <source>{name} is damaged: it has fewer clues ({clues}) than entries ({entries}).</source>
        <translation>{name} está danificado: tem menos definições ({clues}) que palavras ({entries}).</translation>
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
        <source>{name} is damaged: its grid is missing or the wrong size.</source>
        <translation>{name} está danificado: a grade está ausente ou não tem o tamanho indicado.</translation>
    </message>
    <message>
        <source>{name} is damaged: its solution doesn’t match its checksum.</source>
        <translation>{name} está danificado: a solução não confere com a soma de verificação.</translation>
    </message>
    <message>
        <source>{name} is damaged: a rebus cell has no answer.</source>
        <translation>{name} está danificado: uma casa de várias letras não tem resposta.</translation>
    </message>
    <message>
        <source>{name} is damaged: its clue lists can’t be read.</source>
        <translation>{name} está danificado: não é possível ler as listas de definições.</translation>
    </message>
    <message>
        <source>{name} is damaged: a clue points to cells outside the grid.</source>
        <translation>{name} está danificado: uma definição aponta para casas fora da grade.</translation>
    </message>
    <message>
        <source>{name} is damaged: it has a number that’s too long to read.</source>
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
        <translation>{name} é grande demais: o limite é de {limit} definições.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} characters of text.</source>
        <translation>{name} é grande demais: o limite de caracteres de texto é {limit}.</translation>
    </message>
    <message>
        <source>{name} has a clue, title or note longer than {limit} characters.</source>
        <translation>{name} tem uma definição, um título ou uma nota com mais de {limit} caracteres.</translation>
    </message>
    <message>
        <source>{name} has a cell or label longer than {limit} characters.</source>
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
        <source>This puzzle has pictures, which aren’t shown.</source>
        <translation>Estas cruzadas têm imagens, que não são exibidas.</translation>
    </message>
    <message>
        <source>Some clues aren’t linked to cells.</source>
        <translation>Algumas definições não estão ligadas a nenhuma casa.</translation>
    </message>
    <message>
        <source>There are more clues than entries, so some may be misplaced.</source>
        <translation>Há mais definições que palavras, por isso algumas podem estar fora do lugar.</translation>
    </message>
    <message>
        <source>Bars are left out, and the entries between two blocks share a clue.</source>
        <translation>As barras são omitidas, e as palavras entre duas casas pretas dividem uma definição.</translation>
    </message>
    <message>
        <source>Void cells become blocks.</source>
        <translation>Os espaços sem casa viram casas pretas.</translation>
    </message>
    <message>
        <source>Shading becomes circles, or is left out if there are circles too.</source>
        <translation>O sombreado vira círculos, ou é omitido se já houver círculos.</translation>
    </message>
    <message>
        <source>Given letters become revealed letters.</source>
        <translation>As letras que já vêm na grade viram letras reveladas.</translation>
    </message>
    <message>
        <source>The clues are renumbered.</source>
        <translation>As definições são renumeradas.</translation>
    </message>
    <message>
        <source>Clues that aren’t Across or Down move to the notes.</source>
        <translation>As definições que não são horizontais nem verticais vão para as notas.</translation>
    </message>
    <message>
        <source>Linked clues are joined only by their wording.</source>
        <translation>As definições encadeadas ficam ligadas apenas pelo texto.</translation>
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
        <source>The language and difficulty aren’t saved.</source>
        <translation>O idioma e a dificuldade não são salvos.</translation>
    </message>
    <message>
        <source>Syllables become rebus cells.</source>
        <translation>As sílabas viram casas de várias letras.</translation>
    </message>
    <message>
        <source>The scrambled solution is left out.</source>
        <translation>A solução cifrada é omitida.</translation>
    </message>
    <message>
        <source>Italics, bold and other styles become plain text.</source>
        <translation>Itálico, negrito e outros estilos viram texto simples.</translation>
    </message>
    <message>
        <source>A cell with several right answers keeps only the first.</source>
        <translation>Uma casa com várias respostas certas fica só com a primeira.</translation>
    </message>
    <message>
        <source>{name} is damaged: it has more clues than entries.</source>
        <translation>{name} está danificado: tem mais definições que palavras.</translation>
    </message>
    <message>
        <source>{name} is damaged: it can’t be unzipped.</source>
        <translation>{name} está danificado: não é possível descompactá-lo.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} MB when unzipped.</source>
        <translation>{name} é grande demais: o limite é de {limit} MB depois de descompactado.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} files in an archive.</source>
        <translation>{name} é grande demais: o limite é de {limit} arquivos em um ZIP.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} XML elements.</source>
        <translation>{name} é grande demais: o limite é de {limit} elementos XML.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} lines.</source>
        <translation>{name} é grande demais: o limite é de {limit} linhas.</translation>
    </message>
    <message>
        <source>{name} isn’t a crossword file. It looks like {kind}.</source>
        <extracomment>{kind} is a file format, such as PDF or ZIP.</extracomment>
        <translation>{name} não é um arquivo de palavras cruzadas. Parece ser {kind}.</translation>
    </message>
    <message>
        <source>acrostic</source>
        <translation>acróstico</translation>
    </message>
    <message>
        <source>codeword</source>
        <extracomment>A grid with no clues, in which each number stands for a letter.</extracomment>
        <translation>criptograma</translation>
    </message>
    <message>
        <source>word search</source>
        <translation>caça-palavras</translation>
    </message>
    <message>
        <source>{name} isn’t in a crossword format that qtpuzzles can read.</source>
        <translation>{name} não contém palavras cruzadas em um formato que o qtpuzzles leia.</translation>
    </message>
    <message>
        <source>{name} is in the {kind} format, which qtpuzzles can’t read. Look for a .puz, .ipuz or .jpz version.</source>
        <extracomment>{kind} is the name of a program or a format, such as CrossFire.</extracomment>
        <translation>{name} está no formato {kind}, que o qtpuzzles não lê. Procure uma versão .puz, .ipuz ou .jpz.</translation>
    </message>
    <message>
        <source>{name} is damaged: its XML isn’t valid at line {line}.</source>
        <translation>{name} está danificado: o XML é inválido na linha {line}.</translation>
    </message>
    <message>
        <source>{name} uses custom XML entities or defaults, which qtpuzzles doesn’t support.</source>
        <translation>{name} usa entidades ou valores padrão XML personalizados, que o qtpuzzles não aceita.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {limit} files in one folder.</source>
        <translation>{name} é grande demais: o limite é de {limit} arquivos dentro de uma pasta.</translation>
    </message>
</context>
</TS>
