<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>ColorButtons</name>
    <message>
        <source>Colours</source>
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
        <translation>Jogar</translation>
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
    <message>
        <source>Daily board</source>
        <translation>Tabuleiro do dia</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s).</source>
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
        <source>A limit on moves that can always be met.</source>
        <translation>Um limite de jogadas que sempre dá para cumprir.</translation>
    </message>
    <message>
        <source>The limit is the shortest route found.</source>
        <translation>O limite é a rota mais curta encontrada.</translation>
    </message>
</context>
<context>
    <name>ColorsFront</name>
    <message>
        <source>Colors</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Flood the board from its corner, one colour at a time.</source>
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
        <source>Today’s board is waiting.</source>
        <translation>O tabuleiro de hoje espera por você.</translation>
    </message>
    <message>
        <source>Today’s board: won.</source>
        <translation>Tabuleiro de hoje: vitória.</translation>
    </message>
    <message>
        <source>Today’s board: lost.</source>
        <translation>Tabuleiro de hoje: derrota.</translation>
    </message>
    <message>
        <source>Today’s board: begun.</source>
        <translation>Tabuleiro de hoje: em andamento.</translation>
    </message>
    <message>
        <source>Searching for the shortest route…</source>
        <translation>Procurando a rota mais curta…</translation>
    </message>
    <message>
        <source>Drawing the board…</source>
        <translation>Preparando o tabuleiro…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Do dia</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Este jogo já terminou.</translation>
    </message>
    <message>
        <source>This board has colours 1 to {colors}.</source>
        <translation>Este tabuleiro tem as cores de 1 a {colors}.</translation>
    </message>
    <message>
        <source>The option “{name}” cannot be “{value}”.</source>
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
        <source>That code has a mistake in it. Check each character.</source>
        <translation>Esse código tem um erro. Confira cada caractere.</translation>
    </message>
    <message>
        <source>That code needs a newer version of qtpuzzles.</source>
        <translation>Esse código precisa de uma versão mais recente do qtpuzzles.</translation>
    </message>
    <message>
        <source>No route is known within that code’s limit of {limit}.</source>
        <translation>Não se conhece nenhuma rota dentro do limite desse código, que é {limit}.</translation>
    </message>
    <message>
        <source>This board is damaged.</source>
        <translation>Este tabuleiro está danificado.</translation>
    </message>
    <message>
        <source>Moves taken</source>
        <translation>Jogadas usadas</translation>
    </message>
    <message>
        <source>You own the outlined region that starts at the top left. Choose a colour: your region takes it, and absorbs every touching patch of that colour. Corners do not count as touching. Flood the whole board to win.</source>
        <translation>Sua região é a que tem contorno e começa no canto superior esquerdo. Escolha uma cor: sua região fica dessa cor e absorve todas as manchas iguais em que encosta. Encostar pela quina não vale. Inunde o tabuleiro inteiro para vencer.</translation>
    </message>
    <message>
        <source>Every choice is one move, even the colour you already have or one that absorbs nothing.</source>
        <translation>Cada escolha é uma jogada, mesmo que seja a cor que você já tem ou uma que não absorve nada.</translation>
    </message>
    <message>
        <source>Casual has no limit. Challenge has a limit that can always be met, and in Perfect the limit is par. If the moves run out the game is lost: retry it, or finish it as unscored practice.</source>
        <translation>O modo Livre não tem limite. O Desafio tem um que sempre dá para cumprir, e no Perfeito o limite é o par. Se as jogadas acabarem, você perde: tente de novo ou termine como treino, sem pontuar.</translation>
    </message>
    <message>
        <source>Par is the shortest route found. It is called optimal when no shorter one can exist, and best known otherwise. Statistics mark games that used undo or hints.</source>
        <translation>O par é a rota mais curta encontrada. Ele é “ótimo” quando não pode existir outra mais curta; senão, é “o melhor conhecido”. As estatísticas marcam os jogos com dicas ou jogadas desfeitas.</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Escolher uma cor</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Move over the board or the colour buttons</source>
        <translation>Percorrer o tabuleiro ou os botões de cor</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter ou Espaço</translation>
    </message>
    <message>
        <source>Choose the colour of that cell or button</source>
        <translation>Escolher a cor dessa casa ou botão</translation>
    </message>
    <message>
        <source>Hint: first an opportunity, then the colour</source>
        <translation>Dica: primeiro uma oportunidade, depois a cor</translation>
    </message>
    <message>
        <source>What each colour would absorb</source>
        <translation>O que cada cor absorveria</translation>
    </message>
    <message>
        <source>How the game stands</source>
        <translation>Como está o jogo</translation>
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
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>&amp;What each colour takes</source>
        <translation>O &amp;que cada cor absorve</translation>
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
        <source>How the game &amp;stands</source>
        <translation>Como &amp;está o jogo</translation>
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
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Play on. These moves are not scored.</source>
        <translation>Continue. Estas jogadas não pontuam.</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Procurando uma boa jogada…</translation>
    </message>
    <message>
        <source>Which colour?</source>
        <translation>Qual cor?</translation>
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
        <translation>Terminar como treino</translation>
    </message>
    <message>
        <source>Practise</source>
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
            <numerusform>Você o superou por %n jogada!</numerusform>
            <numerusform>Você o superou por %n jogadas!</numerusform>
        </translation>
    </message>
    <message>
        <source>You matched it!</source>
        <translation>Você igualou!</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left at the limit of {limit}.</source>
        <translation>
            <numerusform>Faltou %n casa ao chegar ao limite de {limit}.</numerusform>
            <numerusform>Faltaram %n casas ao chegar ao limite de {limit}.</numerusform>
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
</context>
<context>
    <name>Counter</name>
    <message numerus="yes">
        <source>move(s), unscored</source>
        <extracomment>Under the number of moves made, once the game is lost.</extracomment>
        <translation>
            <numerusform>jogada, sem pontuar</numerusform>
            <numerusform>jogadas, sem pontuar</numerusform>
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
    <name>Field</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>That cell is already yours.</source>
        <translation>Essa casa já é sua.</translation>
    </message>
    <message>
        <source>Your colour now</source>
        <translation>Sua cor atual</translation>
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
        <source>Next slip</source>
        <translation>Próximo deslize</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Voltar ao resultado</translation>
    </message>
    <message numerus="yes">
        <source>Optimal route: %n move(s)</source>
        <translation>
            <numerusform>Rota ótima: %n jogada</numerusform>
            <numerusform>Rota ótima: %n jogadas</numerusform>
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
        <translation>
            <numerusform>Você perdeu terreno em %n jogada: {moves}.</numerusform>
            <numerusform>Você perdeu terreno em %n jogadas: {moves}.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of your moves lost ground.</source>
        <translation>Você não perdeu terreno em nenhuma jogada.</translation>
    </message>
    <message>
        <source>That is measured against the best known routes, which are not proven.</source>
        <translation>A comparação é com as melhores rotas conhecidas, que não estão comprovadas.</translation>
    </message>
    <message>
        <source>The start. Left and Right step through both routes.</source>
        <translation>O início. Esquerda e Direita percorrem as duas rotas.</translation>
    </message>
    <message>
        <source>Move {number}.</source>
        <translation>Jogada {number}.</translation>
    </message>
    <message>
        <source>It lost ground: {colour} was better.</source>
        <translation>Você perdeu terreno: {colour} era melhor.</translation>
    </message>
    <message>
        <source>The best route plays {colour}.</source>
        <translation>A melhor rota joga {colour}.</translation>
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
        <source>Arrows explore the board. Escape skips the tutorial.</source>
        <translation>As setas percorrem o tabuleiro. Esc pula o tutorial.</translation>
    </message>
    <message>
        <source>The outlined region is yours. Choose a colour, and it absorbs the cells of that colour that touch it, and those joined to them.</source>
        <translation>A região com contorno é sua. Quando você escolhe uma cor, ela absorve as casas dessa cor em que encosta e as que estão ligadas a elas.</translation>
    </message>
    <message>
        <source>Which of these three colours absorbs the most cells?</source>
        <translation>Qual destas três cores absorve mais casas?</translation>
    </message>
    <message>
        <source>One move takes every touching patch of its colour. Cells touch by their sides, never by a corner.</source>
        <translation>Uma jogada leva todas as manchas vizinhas da sua cor. As casas se encostam pelos lados, nunca pela quina.</translation>
    </message>
    <message>
        <source>Which colour absorbs two separate patches?</source>
        <translation>Qual cor absorve duas manchas separadas?</translation>
    </message>
    <message>
        <source>A colour that is gone from the board never costs you another move.</source>
        <translation>Uma cor que some do tabuleiro não custa mais nenhuma jogada.</translation>
    </message>
    <message>
        <source>Which colour can be finished in one move?</source>
        <translation>Qual cor dá para esgotar em uma jogada?</translation>
    </message>
    <message>
        <source>The biggest bite is not always the best. Look at what a move opens up.</source>
        <translation>A maior mordida nem sempre é a melhor. Veja o caminho que cada jogada abre.</translation>
    </message>
    <message>
        <source>Which colour brings the marked patch within reach?</source>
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
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Choose colour 1, 2 or 3.</source>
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
    <name>Wording</name>
    <message>
        <source>none left</source>
        <extracomment>Said of a colour: no cell of it is left, or it would absorb no cell.</extracomment>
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
        <source>finishes the colour</source>
        <extracomment>An item in a list about a colour: &quot;3 cells, 2 patches, finishes the colour&quot;.</extracomment>
        <translation>esgota a cor</translation>
    </message>
    <message>
        <source>Nothing absorbed by {colour}.</source>
        <translation>O {colour} não absorveu nada.</translation>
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
        <source>{share} flooded. Your colour is {colour}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>{share} inundado. Sua cor é {colour}.</translation>
    </message>
    <message>
        <source>There is no limit. Every choice of colour is one move.</source>
        <translation>Não há limite. Cada cor escolhida é uma jogada.</translation>
    </message>
    <message>
        <source>Every choice of colour is one move. If they run out the game is lost: you can retry, or finish as unscored practice.</source>
        <translation>Cada cor escolhida é uma jogada. Se elas acabarem, você perde: pode tentar de novo ou terminar como treino, sem pontuar.</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Calculando o par…</translation>
    </message>
    <message>
        <source>Par {par}, optimal</source>
        <extracomment>Par is the length of the shortest route found, as in golf.</extracomment>
        <translation>Par {par}, ótimo</translation>
    </message>
    <message>
        <source>Par {par}, best known</source>
        <translation>Par {par}, o melhor conhecido</translation>
    </message>
    <message>
        <source>One colour can be finished: all that is left of it is marked, and within reach. Finishing a colour never wastes a move.</source>
        <translation>Dá para esgotar uma cor: tudo o que resta dela está marcado e ao seu alcance. Esgotar uma cor nunca é jogada perdida.</translation>
    </message>
    <message numerus="yes">
        <source>The marked patch is large, and worth heading for. It can be yours in %n move(s).</source>
        <translation>
            <numerusform>A mancha marcada é grande e vale a pena ir até ela. Pode ser sua em %n jogada.</numerusform>
            <numerusform>A mancha marcada é grande e vale a pena ir até ela. Pode ser sua em %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The marked patch is on the way to the farthest cells, which take longest. It can be yours in %n move(s).</source>
        <translation>
            <numerusform>A mancha marcada leva às casas mais distantes, as que mais demoram. Pode ser sua em %n jogada.</numerusform>
            <numerusform>A mancha marcada leva às casas mais distantes, as que mais demoram. Pode ser sua em %n jogadas.</numerusform>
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
        <source>Choose {colour} (key {key}).</source>
        <translation>Escolha {colour} (tecla {key}).</translation>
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
        <source>No route within the limit was found from here.</source>
        <translation>Daqui não foi encontrada nenhuma rota dentro do limite.</translation>
    </message>
</context>
</TS>
