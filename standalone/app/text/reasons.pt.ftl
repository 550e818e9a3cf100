learn-right = Isso!
learn-wrong = Há uma jogada melhor.
learn-hint = Dica
learn-show = Mostrar
learn-wrong-again = Essa não.
learn-play = Jogue { $move }.

## Partes dos motivos

reason-suit = { $n ->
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
reason-and = { $first } e { $second }
reason-comma = { $first }, { $second }
reason-you = você
reason-partner = { $whose ->
        [yours] a sua dupla
       *[theirs] a dupla
    }
reason-stuck = { $how ->
        [pass] tocou por não ter
        [draw] comprou por não ter
       *[both] não tem
    }
reason-hand-over = ceder a saída
reason-does-not = Com { $move }, não.
reason-plays-on = Com { $move }, o jogo continua.
reason-fives = Múltiplo de cinco marca.
reason-threes = Múltiplo de cinco marca 1 a cada cinco, e múltiplo de três, 1 a cada três.
reason-duel = Aqui só contam quem fecha e o seguinte.
reason-lightest = Aqui a mão mais leve ganha para a sua dupla.
reason-holding = { $exact ->
        [yes] { $pips }
       *[no] cerca de { $pips }
    } para { $name }{ $draws ->
        [0] { $exact ->
            [yes] {""}
           *[no] {" "}({ $tiles ->
                [1] 1 pedra
               *[other] { $tiles } pedras
            })
        }
       *[other] {" "}({ $tiles } pedras, depois de comprar { $draws })
    }
reason-unseen-pips = { $tiles ->
        [1] A única pedra que os outros podem ter soma { $pips }.
       *[other] As { $tiles } pedras que os outros podem ter somam { $pips }.
    }

## A favor da melhor jogada, contra a pior, e a dica que leva à melhor

for-points = { $move } deixa as pontas em { $sum }, e { $void ->
        [yes] não marca: passaria da meta.
       *[no] { $points ->
            [0] não marca.
           *[other] marca { $points }.
        }
    }
against-points = { for-points }
clue-ends = Agora as pontas somam { $sum }.
clue-points = Ache a jogada que soma { $total }.
for-good-block = { $move } fecha o jogo, e ganha quem tem menos pontos: { $ours }, contra { $theirs }.
against-good-block = { $move } deixa de fechar o jogo, em que ganha quem tem menos pontos: { $ours }, contra { $theirs }.
clue-good-block = Feche o jogo: deixe pontas em que nenhuma pedra encaixe. Aí ganha quem tem menos pontos.
for-bad-block = { reason-plays-on }
against-bad-block = { $move } fecha o jogo, e ganha quem tem menos pontos: { $ours }, contra só { $theirs }.
clue-bad-block = Não feche o jogo. Se nenhuma pedra encaixar, ganha quem tem menos pontos, e dificilmente será você.
for-shut-rival = { $move } obriga a { $forces ->
        [draw] comprar
       *[pass] tocar
    }: deixa só { $suits } para { $name }, que { reason-stuck }.
against-shut-rival = { $move } perde a chance de deixar só { $suits } para { $name }, que { reason-stuck }.
clue-shut-rival = { $name } joga em seguida, e { reason-stuck } { $suits }. Não deixe mais nada aberto.
for-shut-partner = { $move } deixa um número que { reason-partner } pode ter.
against-shut-partner = { $move } deixa só { $suits } para { reason-partner }, que { reason-stuck }.
clue-shut-partner = Sua dupla está sem { $all }. Deixe algum outro número aberto.
for-rival-lacks = { $move } deixa { $suits } para { $name }, que { reason-stuck }.
against-rival-lacks = { $move } perde a chance de deixar { $suits } para { $name }, que { reason-stuck }.
clue-rival-lacks = { $name } joga em seguida, e { reason-stuck } { $suits }. Deixe { $suits } na ponta.
for-partner-lacks = { $move } não deixa nenhum número que { reason-partner } não tenha.
against-partner-lacks = { $move } deixa { $suits } para { reason-partner }, que { reason-stuck }.
clue-partner-lacks = Sua dupla está sem { $all }. Não deixe isso em nenhuma ponta.
for-lead = { $move } mantém aberta a ponta de { $suits }, com que { reason-partner } saiu.
against-lead = { $move } cobre a ponta de { $suits }, com que { reason-partner } saiu.
clue-lead = Sua dupla saiu de { $suits }, e é bem capaz de ter mais. Mantenha esse número aberto.
for-scorers = { $move } soma { $sum }, e { $tiles ->
        [0] não deixa pedra que marque para { $name }.
        [1] só deixa uma pedra que marca para { $name }:
       *[other] só deixa { $tiles } pedras que marcam para { $name }:
    }
against-scorers = { $move } soma { $sum }, e { $tiles ->
        [1] esta pedra marcaria para { $name }:
       *[other] qualquer destas marcaria para { $name }:
    }
clue-scorers = { $name } joga em seguida. Deixe pontas em que { $tiles ->
        [0] nenhuma pedra não vista marque.
        [1] só uma pedra não vista marque.
       *[other] só { $tiles } pedras não vistas marquem.
    }
for-follow-up = { for-more }
against-follow-up = { against-more }
clue-follow-up = Pense na sua próxima vez. Deixe uma ponta em que você possa jogar.
for-double = { $move } solta uma carroça enquanto há lugar para ela.
against-double = { $move } não solta carroça, e há uma que encaixa agora e talvez depois não.
clue-double = Solte uma carroça enquanto pode: ela só encaixa em um número.
for-suit = { $move } deixa aberto o naipe forte, com mais { $tiles } de { $suits } na mão.
against-suit = { $move } não deixa aberto o naipe forte: { $suits }.
clue-suit = Seu naipe forte é { $suits }. Deixe esse número aberto, e você terá pedra para jogar.
for-weight = { $move } solta { $pips ->
        [1] 1 ponto
       *[other] { $pips } pontos
    }.
against-weight = { $move } { $pips ->
        [0] não solta nenhum ponto
        [1] só solta 1 ponto
       *[other] só solta { $pips } pontos
    }, e o que fica na mão conta no fim.
clue-weight = Os pontos que sobram na sua mão contam contra você. Solte a pedra mais pesada que puder.
for-more = { $move } deixa na mão { $tiles ->
        [1] uma pedra
       *[other] { $tiles } pedras
    } para seguir.
against-more = { $move } { $tiles ->
        [0] não deixa na mão nada
        [1] só deixa na mão uma pedra
       *[other] só deixa na mão { $tiles } pedras
    } para seguir.
clue-more = Deixe pontas em que encaixe o máximo possível das suas pedras.
for-replies = { $move } { $tiles ->
        [0] não tem resposta: ninguém mais tem pedra que encaixe.
        [1] é mais difícil de responder. Só serve esta pedra:
       *[other] é mais difícil de responder. Só servem estas:
    }
against-replies = { $move } é mais fácil de responder, com { $tiles ->
        [1] esta pedra:
       *[other] qualquer destas:
    }
clue-replies = Conte as pedras que os outros podem ter. Deixe pontas em que { $tiles ->
        [0] nenhuma delas encaixe.
        [1] só uma delas encaixe.
       *[other] só { $tiles } delas encaixem.
    }
for-last = { $move } não abre mão de nenhum número.
against-last = { $move } abre mão de um número: é a última pedra de { $suits } na mão.
clue-last = Não gaste sua última pedra de nenhum número: ela pode fazer falta depois.
clue-then = Mais de uma jogada faz isso.
clue-tile = Olhe para a sua { $tile }.

## Quando nenhum fato distingue duas jogadas

example-no-fact = Nenhuma regra simples decide esta.
example-typical = Veja como a mão costuma seguir.
example-better-move = a melhor jogada
example-result = Com { $move }, { $end ->
        [match] a partida fica com { $name }.
        [hand] a mão fica com { $name } (pontos: { $own } a favor, { $theirs } contra).
       *[nobody] ninguém ganha a mão (pontos: { $own } a favor, { $theirs } contra).
    }
example-moves = Ver as jogadas
example-shares = Aqui as pedras não vistas são um palpite. Em 100 distribuições prováveis, { $move } se saiu melhor em { $ahead } e pior em { $behind }. Esta é uma típica das primeiras.
example-draws = comprou { $tiles }

## O treinador

coach-title = Treinador
coach-counts = O que a mesa mostra
coach-unseen = Pedras que você não viu, de cada número
coach-out-of = { $name } não tem: { $numbers }.
coach-nobody-out = Que se saiba, não falta número a ninguém.
coach-ask = O que você jogaria?
coach-would = Eu jogaria { $move }.
coach-would-hand-over = Eu cederia a saída à sua dupla.
coach-close = A diferença para { $move } é pequena.
coach-no-choice = Peça uma jogada quando tiver o que escolher.
coach-mistake = Tem certeza?
coach-mistake-body = Há uma jogada claramente melhor. Ninguém respondeu à sua ainda.
coach-take-back = Voltar atrás
coach-play-anyway = Jogar assim
puzzles-task = Ache a melhor jogada.
puzzles-also-good = Essa também é boa.

## Mexican Train and Chicken Foot

train-move-own = { $tile } no seu próprio trem
train-move-other = { $tile } no trem de { $place }
train-move-mexican = { $tile } no trem mexicano
train-move-tile = { $tile } na { $place }
train-move-stop = nenhuma pedra a mais
train-reason-another-move = Outra jogada
train-reason-longer = { $better } deixa { $more ->
        [one] uma pedra
       *[other] { $more } pedras seguidas
    } para o próprio trem. { $worse } { $fewer ->
        [0] não deixa nenhuma
       *[other] deixa { $fewer }
    }.
train-reason-marker = { $better } tira o marcador, e mais ninguém pode jogar nesse trem.
train-reason-another-tile = { $better } permite pôr mais uma pedra na mesma vez.
train-reason-uncovered = { $worse } é uma carroça em que é preciso jogar, e a mão não tem pedra para ela.
train-reason-last = { $worse } gasta o último { $number } da mão, e a carroça de { $number } ainda não saiu.
train-reason-double = { $better } descarta uma carroça, que só serve para um número.
train-reason-weight = { $better } descarta { $more } pontos, contra { $fewer }.
