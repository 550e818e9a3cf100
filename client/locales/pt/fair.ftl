fair-local = Contra os bots, o segredo fica no seu próprio aparelho, onde alguém insistente poderia achá-lo. Os bots nunca veem o segredo nem as suas pedras.
fair-remote = O servidor guarda o segredo até o fim da partida, então quem o administra poderia olhar as pedras. O navegador de cada pessoa ajuda a embaralhar, e a conferência diz se alguém poderia ter escolhido a distribuição.
fair-verdict =
    { $holds ->
        [true] A distribuição foi limpa. Ninguém pôde escolhê-la, e o segredo gera exatamente a partida que você jogou.
        [unproven] O segredo gera as pedras que você viu. Mas este navegador não pode garantir que ninguém escolheu a distribuição.
       *[false] A conferência falhou. Este segredo e este registro não correspondem à partida que você jogou.
    }
fair-commitment =
    { $holds ->
        [true] As duas impressões digitais são iguais, em todos os 64 dígitos.
       *[false] As duas impressões digitais são diferentes.
    }
fair-sealed = A parte de cada um no embaralhamento foi fixada antes de o seu navegador dar a dele, e todas foram usadas como prometido.
fair-no-part = Seu navegador não ajudou a embaralhar: naquela hora você estava sem cadeira ou sem conexão.
fair-unsealed = Seu navegador deu a parte dele no embaralhamento antes de as outras serem fixadas.
fair-other-seat = Você jogou em uma cadeira diferente da que tinha na hora de embaralhar.
fair-discarded =
    { $deals ->
        [one] O seu navegador deu a parte dele para uma distribuição anterior que você não jogou até o fim, então o servidor pode tê-la visto e descartado.
       *[other] O seu navegador deu a parte dele para { $deals } distribuições anteriores que você não jogou até o fim, então o servidor pode tê-las visto e descartado.
    }
fair-stopped = A partida foi interrompida antes do fim, e este navegador só tem a palavra do servidor sobre o motivo.
fair-broken = O embaralhamento não foi feito com as partes prometidas.
fair-as-seen =
    { $holds ->
        [true] O registro tem cada jogada e cada ponto do jeito que você viu.
       *[false] O registro não é a partida que você viu.
    }
fair-moves =
    { $holds ->
        [true] O registro vai até onde a partida terminou, com as pedras que o segredo gera.
       *[false] O registro não vai até onde a partida terminou com as pedras que o segredo gera.
    }
fair-hand =
    { $holds ->
        [true] Mão { $hand }: o segredo gera as suas pedras.
       *[false] Mão { $hand }: o segredo não gera as suas pedras.
    }
fair-hosted = O servidor guarda o segredo até o fim da partida, então quem o administra poderia olhar as pedras. A conferência diz se alguma distribuição ou jogada foi alterada depois.
fair-host-alone = O servidor criou o segredo sozinho, então poderia ter escolhido entre várias distribuições antes de a partida começar.
