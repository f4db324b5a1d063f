<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Card</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <extracomment>The spoken name of a Play button. {game} is the name of the game.</extracomment>
        <translation>Jogar {game}</translation>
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
    <name>Commands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Novo jogo</translation>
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
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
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
        <source>Zoom &amp;in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Fit to window</source>
        <translation>A&amp;justar à janela</translation>
    </message>
    <message>
        <source>&amp;All games</source>
        <translation>Todos os &amp;jogos</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Histórico</translation>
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
        <source>&amp;Rules and keys</source>
        <translation>&amp;Regras e teclas</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;About qtpuzzles</source>
        <translation>&amp;Sobre o qtpuzzles</translation>
    </message>
    <message>
        <source>&amp;Open a puzzle…</source>
        <translation>&amp;Abrir um passatempo…</translation>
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
        <source>F&amp;ull screen</source>
        <translation>&amp;Tela cheia</translation>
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
    <name>CrashReporter</name>
    <message>
        <source>Your game is saved, and you can carry on. The details are in {file}.</source>
        <translation>Seu jogo está salvo e você pode continuar. Os detalhes estão em {file}.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo deu errado</translation>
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
    <message numerus="yes">
        <source>Exported %n game(s).</source>
        <translation>
            <numerusform>%n jogo exportado.</numerusform>
            <numerusform>%n jogos exportados.</numerusform>
        </translation>
    </message>
    <message>
        <source>qtpuzzles data</source>
        <translation>Dados do qtpuzzles</translation>
    </message>
    <message numerus="yes">
        <source>Added %n game(s).</source>
        <translation>
            <numerusform>%n jogo adicionado.</numerusform>
            <numerusform>%n jogos adicionados.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} comes from a newer version of qtpuzzles. Update to import it.</source>
        <translation>{file} vem de uma versão mais nova do qtpuzzles. Atualize para importá-lo.</translation>
    </message>
    <message>
        <source>{file} is not a qtpuzzles export, or is damaged.</source>
        <translation>{file} não é uma exportação do qtpuzzles ou está danificado.</translation>
    </message>
    <message>
        <source>{file} could not be used: {cause}</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>Não foi possível usar {file}: {cause}</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Rules and keys</source>
        <translation>Regras e teclas</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atalhos</translation>
    </message>
    <message>
        <source>Version {version}, under the MIT licence. Built with Qt and PySide {qt}, under the LGPL 3. The clues and translations are model-written.</source>
        <translation>Versão {version}, sob a licença MIT. Feito com Qt e PySide {qt}, sob a LGPL 3. As dicas e as traduções foram escritas por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texto da licença</translation>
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
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Saved and finished games</source>
        <translation>Jogos salvos e concluídos</translation>
    </message>
    <message>
        <source>Every game is saved as you play, and appears here.</source>
        <translation>Cada jogo é salvo enquanto você joga e aparece aqui.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nenhum jogo ainda</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Unreadable game</source>
        <translation>Jogo ilegível</translation>
    </message>
    <message>
        <source>retry</source>
        <extracomment>Marks a game that was a second try at a puzzle.</extracomment>
        <translation>nova tentativa</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Choose a game</source>
        <translation>Escolha um jogo</translation>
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
    <name>Page</name>
    <message>
        <source>Undone</source>
        <translation>Desfeito</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>red</source>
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
    <name>Preferences</name>
    <message>
        <source>Look and language</source>
        <translation>Aparência e idioma</translation>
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
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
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
        <translation>Animações</translation>
    </message>
    <message>
        <source>Symbols as well as colours</source>
        <translation>Símbolos além das cores</translation>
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
    <name>ResultCard</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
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
        <source>A retry does not count toward statistics.</source>
        <translation>Uma nova tentativa não conta nas estatísticas.</translation>
    </message>
</context>
<context>
    <name>SaveKeeper</name>
    <message>
        <source>Saving works again. Nothing was lost.</source>
        <translation>O salvamento voltou a funcionar. Nada foi perdido.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer version of qtpuzzles and are left untouched. You can play, but nothing is saved until you update.</source>
        <translation>Seus jogos salvos são de uma versão mais nova do qtpuzzles e ficam intactos. Você pode jogar, mas nada será salvo até você atualizar.</translation>
    </message>
    <message>
        <source>Games cannot be saved in {folder} ({cause}). You can keep playing; saving resumes as soon as it can.</source>
        <extracomment>{cause} is a technical message, in English.</extracomment>
        <translation>Não é possível salvar os jogos em {folder} ({cause}). Você pode continuar jogando: eles serão salvos assim que possível.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and there was no backup yet. It was set aside as {file}, and a new one was started.</source>
        <translation>O arquivo de jogos estava danificado e ainda não havia backup. Ele foi guardado como {file} e um novo foi criado.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. It was set aside as {file}, and the backup of {time} was restored.</source>
        <translation>O arquivo de jogos estava danificado. Ele foi guardado como {file} e o backup de {time} foi restaurado.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Tipo de jogo</translation>
    </message>
    <message>
        <source>Finish a game, and your wins and streaks appear here.</source>
        <translation>Termine um jogo e suas vitórias e sequências aparecerão aqui.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Nenhum resultado ainda</translation>
    </message>
    <message>
        <source>Retries are not counted.</source>
        <translation>Novas tentativas não contam.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jogos</translation>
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
    <message numerus="yes">
        <source>under %n min</source>
        <translation>
            <numerusform>menos de %n min</numerusform>
            <numerusform>menos de %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>longer</source>
        <translation>mais tempo</translation>
    </message>
    <message>
        <source>Hatched: won with help.</source>
        <translation>Hachurado: vitórias com ajuda.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>That game cannot be opened: it is damaged, or needs a newer version of qtpuzzles. Your other games are not affected.</source>
        <translation>Não é possível abrir esse jogo: ele está danificado ou precisa de uma versão mais nova do qtpuzzles. Os outros não foram afetados.</translation>
    </message>
    <message>
        <source>A file of qtpuzzles is damaged ({name}). Installing it again mends it.</source>
        <translation>Um arquivo do qtpuzzles está danificado ({name}). Reinstalar o programa resolve.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The answer is shown, and the game counts as a loss.</source>
        <translation>A resposta será mostrada e o jogo contará como derrota.</translation>
    </message>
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
        <translation>Jogo salvo</translation>
    </message>
    <message>
        <source>It stays in History, where you can pick it up again.</source>
        <translation>Ele fica no Histórico, onde você pode retomá-lo.</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Sair deste jogo?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>This game went on in another window. Here is how it stands.</source>
        <translation>Este jogo continuou em outra janela. Agora ele está assim.</translation>
    </message>
    <message>
        <source>Saving is failing, so your latest moves would be lost.</source>
        <translation>O salvamento está falhando, então suas últimas jogadas seriam perdidas.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Sair sem salvar?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
</context>
</TS>
