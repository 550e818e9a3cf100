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
review-chance = Chance de ganhar: { $side }
review-moment = Esta jogada
review-dealt = As pedras foram distribuídas.
review-deed = { $name }: { $move }
review-play = { $tile } no { $number }
review-lead = { $tile } na saída
review-draw = comprou uma pedra
review-pass = tocou
review-hand-over = cedeu a saída
review-count = As pontas, { $sum }, dão { $points } para { $side }.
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
review-minus-chance = Chance −{ $fall }
review-cost = Custou { $points } pontos, em média.
review-cost-chance = Sua chance de ganhar caiu { $fall ->
        [1] 1 ponto
       *[other] { $fall } pontos
    }.
review-cost-none = A diferença é pequena demais para ser um erro.
review-cost-unclear = { $points } pontos a menos, em média: diferença pequena ou incerta demais para ser um erro.
review-choices = As escolhas
review-seat = Cadeira
review-figure-best = Melhores jogadas
review-figure-mistakes = Erros
review-figure-loss = Pontos perdidos
review-method = O bot difícil avalia cada escolha pelo que a pessoa podia saber na hora, nunca pelas pedras escondidas.
review-turning = Lances decisivos

review-suit = { $n ->
        [0] branco
        [1] ás
        [2] duque
        [3] terno
        [4] quadra
        [5] quina
        [6] sena
        [7] sete
        [8] oito
       *[9] nove
    }
review-why-points = Você podia ter marcado { $n } na hora.
review-why-blocked = Você fechou o jogo com { $n } na mão.
review-why-no-block = Você podia ter fechado o jogo com { $n } na mão.
review-why-partner-passed = Sua dupla tinha tocado em { review-suit }.
review-why-opponent-passed = Quem vinha depois ({ $name }) tinha tocado em { review-suit }.
review-why-opponent-drew = Quem vinha depois ({ $name }) teve que comprar por falta de { review-suit }.
review-why-lead = Você cobriu a ponta de { review-suit }, a saída da sua dupla.
review-why-set-up = Você deixou { $tiles } pedras não vistas que marcam; a melhor jogada { $fewer ->
        [0] não deixa nenhuma
       *[other] deixa { $fewer }
    }.
review-why-stuck = Você ficou sem pedra que encaixe.
review-why-double = Você segurou a carroça { $n }-{ $n } quando podia soltá-la.
review-why-suit = e você tem mais { $tiles } de { review-suit }.
review-why-weight = Você podia ter soltado { $n } pontos a mais.
review-why-unknown = Jogada muitas vezes até o fim, essa se saiu claramente melhor.
review-why-more = Pedras suas que encaixam aí: { $tiles }; com a sua jogada, { $fewer }.
review-why-replies = Pedras não vistas que encaixam aí: só { $fewer }; com a sua jogada, { $tiles }.
review-why-last = Sua jogada gastou sua última pedra de { review-suit }.
review-leaves = { $tile } deixa as pontas em { $rest } e { $n }
review-leaves-one = { $tile } deixa { review-suit } { $ends ->
        [2] nas duas pontas
       *[other] em todas as pontas
    }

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
