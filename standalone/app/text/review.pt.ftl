review-open = Análise
review-title = Análise: { $style }
review-not-kept = Esta partida não está no histórico deste aparelho.
review-player = Jogador { $number }
review-percent = { $n }%
review-hand = Mão { $hand }

## O replay

review-replay = Replay
review-all-up = Todas as pedras à mostra
review-scrub = Jogada
review-back = Jogada anterior
review-forward = Próxima jogada
review-earlier-choice = Escolha anterior
review-later-choice = Próxima escolha
review-whereabouts = Mão { $hand }, { $move ->
        [0] distribuição
       *[other] jogada { $move }
    }
review-chance = Chance, com tudo à mostra: { $side }
review-moment = Esta jogada
review-dealt = As pedras foram distribuídas.
review-deed = { $name }: { $move }
review-play = { $tile } no { $number }
review-play-on = { $tile } no { $number } da { $end }
review-lead = { $tile } na saída
review-draw = comprou uma pedra
review-pass = tocou
review-hand-over = cedeu a saída
review-count = As pontas somam { $sum }, o que marca { $points } para { $side }.
review-opening-pass = Toque de saída: { $points } para { $side }.
review-all-pass = Toque geral: { $points } para { $side }.
review-retry = Tentar de novo
review-next-mistake = Próximo erro
review-return = Voltar à análise
review-practice = Treino: estas pedras já foram vistas, e nada é salvo

## As notas

review-progress = Analisando a mão { $hand } de { $hands }…
review-failed = Não foi possível fazer a análise. Na primeira vez, é preciso ter conexão.
review-resume = Analisar de novo
review-next = Vez: { $name }
review-verdict = { $name }: { $mistakes ->
        [0] nenhum erro.
        [1] um erro.
       *[other] { $mistakes } erros.
    }
review-verdict-best = A melhor jogada em { $best } de { $choices } escolhas.
review-best = A melhor
review-close = Quase
review-mistake = Erro
review-played = Jogou
review-better = A melhor
review-minus = −{ $points } pontos
review-minus-chance = { $fall ->
        [1] 1 vitória
       *[other] { $fall } vitórias
    } a menos em 100
review-cost = Pelo que dava para ver, a jogada feita custa { $points } pontos, em média.
review-cost-chance = Pelo que dava para ver, a jogada feita custa { $fall ->
        [1] 1 vitória
       *[other] { $fall } vitórias
    } a cada 100 partidas.
review-cost-none = A diferença é pequena demais para ser um erro.
review-on-chart = O gráfico conhece as pedras escondidas, e a nota não. { $fell ->
        [yes] Do jeito que estavam, esta jogada o levou de { $before } a { $after }.
       *[no] Do jeito que estavam, este erro não fez mal: { $before } → { $after }.
    }
review-see-example = Nenhuma regra simples decide esta. Abra para ver como a mão pode seguir.
review-cost-unclear = { $points } pontos a menos, em média: diferença pequena ou incerta demais para ser um erro.
review-choices = As escolhas
review-seat = Cadeira
review-figure-best = Melhores jogadas
review-figure-mistakes = Erros
review-figure-loss = Pontos perdidos
review-method = O bot difícil avalia cada escolha pelo que a pessoa podia saber na hora, nunca pelas pedras escondidas.
review-turning = Lances decisivos
review-chart-method = Estes números e o gráfico são a chance de ganhar com todas as pedras à mostra. As notas seguem o que a pessoa podia ver, então um erro pode dar certo. Um losango vermelho no gráfico é um erro.

## Foram as pedras?

review-luck = Foram as pedras?
review-luck-hand = Mão
review-luck-total = Total
review-luck-summary = { $side }: { $luck ->
        [up] as pedras ajudaram, em cerca de { $dealt } pontos.
        [down] as pedras atrapalharam, em cerca de { $dealt } pontos.
       *[even] as pedras vieram equilibradas.
    } { $play ->
        [up] Daí em diante, o jogo rendeu { $played } pontos a mais do que elas prometiam.
        [down] Daí em diante, o jogo rendeu { $played } pontos a menos do que elas prometiam.
       *[even] Daí em diante, o jogo rendeu mais ou menos o que elas prometiam.
    }
review-luck-key = Os bots jogaram cada distribuição 1.000 vezes, com a saída na mesma cadeira. A barra mostra quantas vezes cada lado ganhou a mão. Abaixo dela: os pontos que fez em média → os que fez de verdade.
review-luck-key-trains = Os bots jogaram cada distribuição 1.000 vezes, com a saída na mesma cadeira. A barra mostra quantas vezes cada pessoa bateu primeiro. Abaixo dela: os pontos que sobraram em média → os que sobraram de verdade. Quanto menos, melhor.
