<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>FreshSection</name>
    <message>
        <source>Fetched for each new crossword, and kept for when you are offline.</source>
        <translation>São baixadas a cada novo jogo e guardadas para quando você estiver sem conexão.</translation>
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
        <source>Wikipedia’s clues keep their link and licence, CC BY-SA 4.0.</source>
        <translation>As dicas da Wikipédia mantêm o link e a licença, CC BY-SA 4.0.</translation>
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
    <name>ModelSection</name>
    <message>
        <source>A model proposes the grid and writes the clues. Any OpenAI-compatible server will do, such as Ollama on this computer. It is sent the puzzle’s options and answers.</source>
        <translation>Um modelo propõe a grade e escreve as dicas. Serve qualquer servidor compatível com a OpenAI, como o Ollama neste computador. Ele recebe as opções e as respostas do jogo.</translation>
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
        <translation>Esquecer a chave</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Key (optional)</source>
        <translation>Chave (opcional)</translation>
    </message>
    <message>
        <source>The key is in the system keyring, for this address only.</source>
        <translation>A chave está no chaveiro do sistema, só para este endereço.</translation>
    </message>
    <message>
        <source>The key is forgotten.</source>
        <translation>A chave foi apagada.</translation>
    </message>
    <message>
        <source>Taken from {name}</source>
        <extracomment>Where the key comes from: the name of an environment variable.</extracomment>
        <translation>Obtida de {name}</translation>
    </message>
    <message>
        <source>Kept in the system keyring</source>
        <translation>Guardada no chaveiro do sistema</translation>
    </message>
    <message>
        <source>Stop</source>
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
    <name>Online</name>
    <message>
        <source>Gathering fresh words…</source>
        <translation>Buscando palavras novas…</translation>
    </message>
    <message>
        <source>Asking the model for a grid…
Its first answer can take minutes.</source>
        <translation>Pedindo a grade ao modelo…
No começo, pode levar minutos.</translation>
    </message>
    <message>
        <source>The model is still loading…
This can take minutes.</source>
        <translation>O modelo ainda está carregando…
Isso pode levar minutos.</translation>
    </message>
    <message>
        <source>Asking the model for the clues…</source>
        <translation>Pedindo as dicas ao modelo…</translation>
    </message>
    <message>
        <source>Play now with built-in clues</source>
        <translation>Jogar já com as dicas incluídas</translation>
    </message>
    <message>
        <source>All the words and clues are built in.</source>
        <translation>Todas as palavras e dicas são as incluídas.</translation>
    </message>
    <message>
        <source>The grid is the model’s, repaired.</source>
        <translation>A grade é a do modelo, corrigida.</translation>
    </message>
    <message>
        <source>The grid is the model’s.</source>
        <translation>A grade é a do modelo.</translation>
    </message>
    <message>
        <source>The grid is a built-in one.</source>
        <translation>A grade é uma das incluídas.</translation>
    </message>
    <message>
        <source>The grid is a random one.</source>
        <translation>A grade é aleatória.</translation>
    </message>
    <message>
        <source>No clue is the model’s.</source>
        <translation>Nenhuma dica é do modelo.</translation>
    </message>
    <message>
        <source>Clues by {model}: {count} of {total} (F2 shows the built-in ones).</source>
        <extracomment>{model} is the name of a language model.</extracomment>
        <translation>Dicas de {model}: {count} de {total} (F2 mostra as incluídas).</translation>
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
        <source>No fresh word fitted the grid.</source>
        <translation>Nenhuma palavra nova coube na grade.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Model’s grid</source>
        <translation>Grade do modelo</translation>
    </message>
    <message>
        <source>Model’s clues</source>
        <translation>Dicas do modelo</translation>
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
        <source>Words saved earlier stood in.</source>
        <translation>Valeram as palavras já guardadas.</translation>
    </message>
    <message>
        <source>Missing, or discarded by the checks: {count} of {total}.</source>
        <translation>Omitidas, ou descartadas na verificação: {count} de {total}.</translation>
    </message>
    <message>
        <source>You chose not to wait.</source>
        <translation>Você preferiu não esperar.</translation>
    </message>
    <message>
        <source>The address must be a whole one, starting with http:// or https://.</source>
        <translation>O endereço deve estar completo e começar com http:// ou https://.</translation>
    </message>
    <message>
        <source>An address with a password or a key in it is not accepted.</source>
        <translation>Não é aceito um endereço que contenha senha ou chave.</translation>
    </message>
    <message>
        <source>The server is not running, or cannot be reached.</source>
        <translation>O servidor não está no ar ou não pode ser alcançado.</translation>
    </message>
    <message>
        <source>No secure connection could be made.</source>
        <translation>Não foi possível fazer uma conexão segura.</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>O servidor não respondeu a tempo.</translation>
    </message>
    <message>
        <source>The connection was dropped.</source>
        <translation>A conexão caiu.</translation>
    </message>
    <message>
        <source>The reply was too large.</source>
        <translation>A resposta era grande demais.</translation>
    </message>
    <message>
        <source>The server redirects to another address, which was not followed.</source>
        <translation>O servidor redireciona para outro endereço, que não foi seguido.</translation>
    </message>
    <message>
        <source>The server sent a web page instead of data.</source>
        <translation>O servidor enviou uma página da web em vez de dados.</translation>
    </message>
    <message>
        <source>Nothing was found at the address.</source>
        <translation>Nada foi encontrado nesse endereço.</translation>
    </message>
    <message>
        <source>The server is busy or limiting requests.</source>
        <translation>O servidor está ocupado ou limitando os pedidos.</translation>
    </message>
    <message>
        <source>The server asked not to be called yet.</source>
        <translation>O servidor pediu uma pausa antes de outro pedido.</translation>
    </message>
    <message>
        <source>The server reported an error.</source>
        <translation>O servidor informou um erro.</translation>
    </message>
    <message>
        <source>The address seems to lack /v1 at its end.</source>
        <translation>Parece que falta /v1 no fim do endereço.</translation>
    </message>
    <message>
        <source>The server has no model of that name. Install it, or choose another.</source>
        <translation>O servidor não tem nenhum modelo com esse nome. Instale-o ou escolha outro.</translation>
    </message>
    <message>
        <source>The server answers, but lists no model of that name, so it may use another.</source>
        <translation>O servidor responde, mas esse modelo não está na lista dele, então talvez use outro.</translation>
    </message>
    <message>
        <source>The model is still loading.</source>
        <translation>O modelo ainda está carregando.</translation>
    </message>
    <message>
        <source>The server has too little memory for the model.</source>
        <translation>O servidor não tem memória suficiente para o modelo.</translation>
    </message>
    <message>
        <source>The server wants a key.</source>
        <translation>O servidor pede uma chave.</translation>
    </message>
    <message>
        <source>The server refused the key.</source>
        <translation>O servidor recusou a chave.</translation>
    </message>
    <message>
        <source>The key holds spaces or characters that no key has.</source>
        <translation>A chave contém espaços ou caracteres inválidos.</translation>
    </message>
    <message>
        <source>The system keyring is locked or missing. Instead, set the environment variables QTPUZZLES_API_KEY and QTPUZZLES_API_ENDPOINT to the key and its address.</source>
        <translation>O chaveiro do sistema está bloqueado ou não existe. Em vez dele, ponha a chave e o endereço nas variáveis de ambiente QTPUZZLES_API_KEY e QTPUZZLES_API_ENDPOINT.</translation>
    </message>
    <message>
        <source>The reply was cut off.</source>
        <translation>A resposta veio cortada.</translation>
    </message>
    <message>
        <source>The reply was not in the form asked for.</source>
        <translation>A resposta não veio no formato pedido.</translation>
    </message>
    <message>
        <source>The reply was prose instead of data.</source>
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
        <source>The proposal could not be repaired and filled.</source>
        <translation>Não foi possível corrigir e preencher a proposta.</translation>
    </message>
    <message>
        <source>The reply was not an RSS or Atom feed.</source>
        <translation>A resposta não era um feed RSS nem Atom.</translation>
    </message>
    <message>
        <source>The feed is not in the puzzle’s language.</source>
        <translation>O feed não está no idioma das cruzadas.</translation>
    </message>
    <message>
        <source>The reply held no usable words.</source>
        <translation>A resposta não trouxe palavras aproveitáveis.</translation>
    </message>
</context>
</TS>
