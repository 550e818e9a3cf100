online-title = Com amigos
online-your-tables = Suas mesas
online-back-to-match = Voltar à sua partida
online-invited = Recebeu um convite?
online-code = Código da mesa
online-code-too-long = O código de uma mesa tem seis caracteres. Um código mais longo ou uma chave de recuperação é pedido depois, na mesa.
online-find = Buscar a mesa
online-open = Abrir uma mesa
online-name = Seu nome
online-table = Mesa { $code }
online-sit-down = Sentar
online-watch = Assistir
online-no-open-seat = Não há cadeira livre. Você pode esperar sua vez ou só assistir.

online-invite = Chame a turma
online-share = Compartilhar o link
online-copy = Copiar o link
online-seats = Cadeiras
online-team = Dupla { $number }
online-team-name = Nome da dupla { $number }
online-open-seat = Cadeira livre
online-host = Organiza
online-sit-at = Sentar na cadeira { $number }
online-other-team = Passar { $name } para a outra dupla
online-next-seat = Passar { $name } para a próxima cadeira
online-who-plays = Quem joga na cadeira { $number }
online-for-a-friend = Uma pessoa
online-bot = Bot: { $level }
online-watching = Assistindo: { $names }
online-stand = Deixar a cadeira e assistir
online-leave = Deixar esta mesa de vez
online-next-deal = A cadeira que você pega durante a partida é sua a partir da próxima mão.
online-claimed = A seguir: { $name }
online-dropped = Offline
online-away = Ausente
online-bot-stands-in = Bot joga
online-change-rules = Mudar as regras
online-keep-rules = Jogar com estas regras
online-results = Partidas anteriores
online-start = Distribuir
online-start-with-bots = Pôr bots e distribuir
online-host-starts = Quem organiza distribui as pedras quando todo mundo chegar.
online-deal-now = Distribuir sem esperar
online-host-can-deal = { $name } pode distribuir sem esperar.
online-host-dropped = { $name } está offline. Em { $seconds } s outra pessoa poderá distribuir.
online-shuffling = Embaralhando…
online-shuffle-dropped = { $name } está offline. As pedras saem em { $seconds } s.
online-shuffle-silent = { $name } não responde. As pedras saem em { $seconds } s.
online-stop-waiting = Não esperar mais
online-withheld = O embaralhamento recomeçou com outro segredo: faltou a parte da cadeira { $seats }.
online-reshuffled = O último embaralhamento foi descartado, e este tem outro segredo.
online-waiting-for = Esperando { $names }
online-to-lobby = Cadeiras e regras

online-emote-wave = Oi!
online-emote-clap = Boa jogada!
online-emote-laugh = Kkkk!
online-emote-wow = Não acredito!
online-emote-think = Deixa eu pensar
online-emote-cry = Ai, doeu!
online-emote-fire = Pegou fogo!
online-emote-coffee = Um cafezinho

online-connecting = Conectando…
online-reconnecting = A conexão caiu. Reconectando…
online-unsent = A conexão voltou. Seu último toque pode ter se perdido.
online-retry = Tentar de novo
online-play-here = Jogar nesta janela
online-unreachable = Não foi possível acessar o servidor. Confira sua conexão e tente de novo.
online-no-rooms = Nenhum servidor de mesas responde neste endereço. Você ainda pode jogar contra os bots.
online-gone = Não há mesa com este código. Ele pode estar errado, ou quem organiza pode ter apagado a mesa.
online-no-place = Esta mesa não reconhece o seu lugar: ele foi para outro aparelho, foi liberado ou removido, ou você deixou a mesa.
online-come-in-again = Entrar de novo
online-forget = Esquecer esta mesa
online-replaced = Você está com esta mesa aberta em outras janelas.
online-room-full = Esta mesa está cheia, e não cabe mais ninguém para assistir.
online-server-full = O servidor está cheio. Tente de novo daqui a pouco.
online-too-fast = Calma. Espere um instante.
online-password = A senha do servidor
online-password-reason = Para abrir uma mesa aqui é preciso uma senha. Peça a quem cuida deste servidor. Seus convidados não vão precisar dela.
online-bad-password = Essa não é a senha. Confira e tente de novo.
online-too-many-guesses = Muitos códigos ou senhas errados. Espere um minuto e tente de novo.
online-bad-name = Digite um nome, para os outros saberem quem é você.
online-seat-taken = Alguém acabou de pegar essa cadeira.
online-queue-first = As cadeiras livres são de quem está na sua frente na fila.
online-seats-open = É preciso ocupar todas as cadeiras, com uma pessoa em pelo menos uma.
online-not-stored = O servidor não conseguiu salvar, então não valeu. Tente de novo.
online-refused = Não dá para fazer isso agora.

online-qr = O link em código QR

online-table-name = Nome da mesa
online-usual-name = Mesa de { $name }
online-our-table = Nossa mesa
online-your-turn = Sua vez
online-whose-turn = Vez de { $name }
online-between-matches = Entre partidas
online-unanswered = O servidor não responde. Confira sua conexão. Esta página vai continuar tentando.
online-name-taken = Alguém nesta mesa já tem esse nome. Escolha outro ou, se for você, peça um código no outro aparelho ou a quem organiza.
online-not-host = Só quem organiza ou é responsável pela mesa pode fazer isso.
online-somebody-must-sit = A partida precisa de uma pessoa em pelo menos uma cadeira. Escolha uma para sentar.
online-next-match = A próxima: { $rules }, { $sides }.
online-against = contra
online-queue = Entrar na fila
online-queue-is = Na fila: { $names }
online-only-watch = Sair da fila
online-you-watch = Você está assistindo.
online-in-line = { $ahead ->
    [0] Você está assistindo, em primeiro lugar na fila.
   *[other] Você está assistindo, com { $ahead } na sua frente na fila.
}
online-from-next-deal = Você está assistindo, e joga a partir da próxima mão.
online-stand-question = A mesa será avisada. Se houver partida em andamento, um bot fica com as suas pedras.
online-leave-question = Você vai perder seu lugar aqui, e a mesa será avisada.
online-dropped-wait = { $name } está offline. Um bot joga em { $seconds } s.
online-stand-in = Pôr o bot já
online-your-clock = Você tem { $seconds } s
online-clock-of = { $name } tem { $seconds } s
online-bot-played = Um bot jogou por você na sua ausência.
online-your-place = Seu lugar
online-transfer = Mudar de aparelho
online-transfer-how = Escaneie com o outro aparelho, ou abra o convite nele e digite o código. Vale uma vez, por { $minutes } min. Quem tiver o código fica com a sua cadeira e as suas pedras.
online-have-a-seat = Já tenho cadeira aqui
online-have-a-seat-how = No outro aparelho, abra Seu lugar e depois Mudar de aparelho. Se você o perdeu, peça um código a quem organiza ou use sua chave de recuperação.
online-transfer-code = Seu código ou chave de recuperação
online-transfer-here = Trazer minha cadeira
online-transfer-replaces = Este navegador já tem um lugar nesta mesa, e vai perdê-lo.
online-bad-transfer = Esse código está errado, já foi usado ou venceu. Confira, ou peça um novo.
online-moved = Sua cadeira foi para o seu outro aparelho.
online-release = Perdeu o aparelho?
online-release-question = Liberar o lugar de { $name }? Você recebe um código que o leva para o aparelho novo, sem mostrar pedras até a próxima mão. A mesa toda é avisada.
online-settings = Ajustes da mesa
online-winners-stay = Quem ganha fica
online-quiet-hands = Sem conversa na partida
online-hide-lacks = Esconder os números que cada um não tem
online-clock = Tempo por jogada
online-clock-seconds = { $seconds ->
    [0] Livre
   *[other] { $seconds } s
}
online-clock-is = { $seconds } segundos por jogada, e depois um bot joga
online-table-language = Idioma do convite
online-delete = Apagar esta mesa
online-delete-question = A mesa, a classificação e todas as partidas serão apagadas para todo mundo, para sempre.
online-stop = Parar a partida
online-stop-explained = Nos dois casos a partida fica no histórico da mesa, e todas as pedras são mostradas. A proposta vale até o fim desta mão.
online-concede = Desistir
online-concede-question = Seu lado vai perder esta partida. Se a sua dupla estiver aqui, ela precisa aceitar.
online-call-off = Anular
online-call-off-question = Ninguém ganha nem perde. Todas as pessoas sentadas precisam aceitar.
online-offer-made = Você fez a proposta. Falta os outros aceitarem.
online-offers-concede = A favor de desistir: { $names }
online-offers-call-off = A favor de anular: { $names }
online-agree = Aceitar
online-take-back = Voltar atrás
online-talk = Conversa
online-message = Mensagem
online-send = Enviar
online-mute = Silenciar alguém
online-mute-person = Silenciar { $name }
online-chat-closed = Nesta mesa ninguém conversa durante a partida.
online-standings = Classificação
online-people = Nome
online-pairs = Dupla
online-wins = Ganhou
online-matches = Jogou
online-rivals = Confronto direto
online-streak = { $count } seguidas
online-best-streak = melhor série: { $count }
online-shutouts = { $count ->
    [1] 1 buchuda
   *[other] { $count } buchudas
}
online-by-a-bot = { $count ->
    [1] 1 terminada por um bot
   *[other] { $count } terminadas por um bot
}
online-standings-explained = A partida conta para quem fez mais jogadas em cada cadeira, e a vitória só se fez pelo menos metade. Uma partida anulada não conta para ninguém.
online-match = Partida { $number }
online-won-by = Vitória de { $names }, { $scores }
online-won-by-concession = Vitória de { $winners }. Desistência de { $names }, em { $scores }.
online-conceded-by = Desistência de { $names }, em { $scores }. Ninguém ganhou.
online-you-won = Você ganhou!
online-called-off = Anulada, em { $scores }
online-bot-finished = Um bot terminou por { $names }.
online-still-at-table = Você continua na mesa.
online-match-is-on = Sua partida começou: volte à mesa
online-next-match-is-on = Começou outra partida: vá assistir
online-table-waits = Esperam você para outra: volte à mesa
online-notice-moved = { $name } mudou de aparelho.
online-notice-released = Quem organiza liberou o lugar de { $name }.
online-notice-returned = { $name } voltou, em outro aparelho.
online-notice-stood = { $who ->
    [you] Você deixou sua cadeira.
   *[other] { $name } deixou a cadeira.
}
online-notice-left = { $name } deixou a mesa.
online-notice-unseated = { $who ->
    [you] A mesa mudou, e agora você está assistindo.
   *[other] { $name } agora está assistindo.
}
online-notice-rotated = { $who ->
    [you] Você vai para o fim da fila.
   *[other] { $name } vai para o fim da fila.
}
online-notice-seated = { $who ->
    [you] Você tem uma cadeira.
   *[other] { $name } se sentou.
}
online-notice-timed-out = { $who ->
    [you] Seu tempo acabou, e um bot joga por você.
   *[other] Acabou o tempo: um bot joga por { $name }.
}
online-notice-admitted = { $who ->
    [you] Agora você é membro da mesa.
   *[other] { $name } agora é membro.
}
online-notice-removed = Removeram { $name } da mesa.
online-notice-made-owner = { $who ->
    [you] A mesa é sua. A chave de recuperação está em Seu lugar.
   *[other] Agora a mesa é de { $name }.
}

online-everybody = Pessoas
online-owner = Responsável
online-guest = Visita
online-guest-name = { $name } (visita)
online-guest-here = { $name } está de visita. Você conhece?
online-let-in = Admitir
online-not-now = Agora não
online-guest-only-watches = Como visita, você só pode assistir até um membro chegar.
online-waiting-for-a-member = Esperando um membro
online-guests-explained = Quem chega depois da primeira partida é visita, e só senta com um membro presente. Se você admitir, vira membro.
online-not-member = Só um membro desta mesa pode fazer isso.
online-remove = Remover
online-remove-question = { $name } vai perder o lugar aqui, e só pode voltar como visita. A mesa toda é avisada.
online-hand-over = Passar a mesa
online-hand-over-question = A mesa será de { $name }, e só essa pessoa poderá devolvê-la. Sua chave de recuperação deixa de valer.
online-owner-leave-question = Você vai perder seu lugar aqui, e a mesa fica com o próximo membro, se houver.
online-released = Espera um aparelho novo
online-release-code = Um código para { $name }
online-release-how = Envie só para { $name }: quem tiver o código fica com o lugar. Vale uma vez, por { $hours } h.
online-have-a-code = Tenho um código ou uma chave
online-not-copied = Este navegador não copiou. Selecione e copie você.

online-key = Chave de recuperação
online-key-why = Não é para a turma: com o código da mesa, { $code }, ela devolve esta mesa se você perder este aparelho. Guarde os dois em outro lugar.
online-key-share = Enviar para mim
online-key-copy = Copiar a chave
online-key-kept = Já guardei
online-key-elsewhere = Este aparelho não tem a chave da mesa.
online-key-when-new = Crie outra se você a perdeu, ou perdeu um aparelho que a tinha.
online-key-new = Criar outra chave
online-key-new-question = A chave antiga deixa de valer.

online-paused = A partida está pausada.
online-call-off-paused-question = Quem joga está ausente, e não poderá mais terminá-la. Ninguém ganha nem perde.
online-concede-alone-question = Você vai perder esta partida. Ela termina quando as outras pessoas aceitarem.
online-concedes = { $count ->
    [1] { $names } desiste.
   *[other] { $names } desistem.
}
online-end-here-ask = Terminar por aqui?
online-end-here-question = Quem desistiu perde, e ninguém ganha. Todas as pessoas ainda em jogo precisam aceitar.
online-level-busy = O servidor está ocupado demais para bots difíceis ou mestres. Escolha um mais fácil ou tente mais tarde.
