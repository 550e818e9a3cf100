## As pessoas

you = Você
friend = camarada
us = Nós
them = Eles
pair = { $one } e { $other }
tile-count = { $count ->
    [1] 1 pedra
   *[other] { $count } pedras
}
lacks = Não tem { $numbers }
on-turn = Na vez
partner = Sua dupla
animal = { $animal ->
    [cat] Gato
    [frog] Sapo
    [owl] Coruja
    [parrot] Papagaio
    [dog] Cachorro
    [rabbit] Coelho
    [panda] Panda
   *[pig] Porquinho
}
emotes = Dizer algo
sits-out = Terminou

## A mesa

board = Mesa de dominó
line = Pedras jogadas
line-tiles = Na mesa: { $tiles }
rack = { $who ->
    [you] Suas pedras
   *[other] Pedras de { $name }
}
tile = Pedra { $tile }
tile-playable = Pedra { $tile }, pode ser jogada
end = Ponta de { $number }, na pedra { $tile }
end-play = Jogar no { $number } da pedra { $tile }
lead-here = Sair aqui
lead-with = Saia com { $tile }
lead-any = Saia com qualquer pedra
lead-why = { $rule ->
    [lowest-double] É a menor carroça distribuída
    [heaviest] Ninguém tem carroça, e esta é a maior pedra
   *[other] É a maior carroça distribuída
}
tile-drawn = recém-comprada
moves = Repassar a mão
no-moves = Ninguém jogou ainda.
boneyard = Monte: { $count }
asleep = { $count ->
    [1] 1 pedra
   *[other] { $count } pedras
} no dorme
draw = Comprar ({ $count })
pass = Toquei
your-turn = Sua vez
fits-no-end = A { $tile } não serve em nenhuma ponta.
does-not-fit = Essa pedra não encaixa aí.
hand-over = Deixar { $partner } sair
cover = Passe o celular para { $name }
show-tiles = Ver minhas pedras
read-table = Ler a mesa em voz alta
keys = As setas escolhem, Enter pega e joga, Esc devolve, Shift com uma seta muda a pedra de lugar, a tecla E lê a mesa.
opening = Partida até { $target }{ $house ->
    [0] {""}
    [1] , com uma regra da casa
   *[other] , com { $house } regras da casa
}
fingerprint = Digital { $fingerprint }

## Para leitores de tela

say-deal = Mão { $hand }. { $who ->
    [you] Você sai.
   *[other] { $name } sai.
}
actor = { $who ->
    [you] Você
   *[other] { $name }
}
say-lead = { actor } saiu com { $tile }.
say-play = { actor } jogou { $tile } no { $number }.
say-draw = { actor } comprou uma pedra.
say-own-draw = Você comprou { $tile }.
say-pass = { actor } tocou.
say-ends = Pontas: { $ends }.
say-no-ends = A mesa está vazia.
say-plain-end = { $number }
say-double-end = carroça de { $number }
say-lone-double = { $number } dos dois lados da carroça
say-scores = Placar: { $scores }.
say-turn = Sua vez.
say-may-hand-over = Sua vez. Saia, ou deixe sua dupla sair.
say-skipped = { $who ->
    [you] Você não tem pedras, e sua vez é pulada.
   *[other] { $name } não tem pedras, e a vez é pulada.
}
say-must-draw = Nada encaixa: compre.
say-must-pass = Nada encaixa: você toca.

## Comemorações

capicua-word = { $capicua ->
    [capicu] capicú
    [dekabes] dekabès
    [key-tile] pedra-chave
   *[other] capicua
}
shout-count = { $points }!
why-count = { $side }, com pontas de { $sum }
shout-opening-pass = Toque de saída! +{ $points }
why-opening-pass = { $side }: houve toque na saída
shout-all-pass = Toque geral! +{ $points }
why-all-pass = { $side }: o resto da mesa tocou
shout-domino = { $style ->
    [fives-and-threes] Bateu!
    [pernambuco] Batida!
   *[other] Dominó!
}
why-domino = { actor } bateu
shout-capicua = { sum-capicua }! +{ $points }
why-capicua = { actor } bateu nas duas pontas
shout-chuchazo = Chuchazo!{ $points ->
    [0] {""}
   *[other] {" "}+{ $points }
}
why-chuchazo = { actor } bateu com a carroça de branco
shout-block = { $style ->
    [dominican] Tranque!
    [dominican-1v1] Tranque!
    [puerto-rican-200] Tranque!
    [puerto-rican-500] Tranque!
    [cuban] Tranque!
   *[other] Fechou!
}
why-block = { actor } ganhou o jogo fechado
why-nobody = Empate: ninguém marca
shout-target = { $points }!
why-target = { actor } chegou a { $points } no meio da mão
why-no-chip = Jogo fechado não dá ponto
shout-carroca = Carroça!
why-carroca = { actor } bateu de carroça
shout-la-e-lo = Lá e lô!
why-la-e-lo = { actor } bateu nas duas pontas
shout-cruzada = Cruzada!
why-cruzada = { actor } bateu de carroça nas duas pontas
shout-hand-over = É com { $partner }!
why-hand-over = { actor } cedeu a saída
shout-stake = Vale mais!
why-stake = Esta mão vale { $stake ->
    [2] o dobro
    [3] o triplo
   *[other] { $stake } vezes
}
shout-too-many = Estourou!
why-too-many = Com mais { $points }, passaria dos { $target } exatos
shout-sits-out = { $who ->
    [you] Você terminou!
   *[other] { $name } terminou!
}
why-sits-out = O jogo segue até { $partner } terminar também
shout-wipe = { $style ->
    [martinique] Chiré!
   *[other] Zerou!
}
why-wipe = Todos os lados marcaram, então zera tudo: { $scores }
shout-drop = Zerou!
why-drop = Quem perde a mão perde os pontos: { $scores }
shout-shutout = { $style ->
    [cuban] Pollona!
    [dominican] Lisa!
    [dominican-1v1] Lisa!
    [puerto-rican-200] Chiva!
    [puerto-rican-500] Chiva!
    [venezuelan] Zapatero!
    [jamaican] Six love!
    [martinique] Cochon!
   *[other] Buchuda!
}
why-shutout = Nem um ponto para { $sides }
you-win = { $players ->
    [1] Você ganhou a partida!
   *[other] Ganhamos a partida!
}
they-win = A partida vai para { $side }!

## O placar

score-sheet = Placar
goal = até { $target }
hand = Mão
total = Total
pips-left = Pontos na mão
block-duel = { actor } fechou: { $pips } contra { $rival } de { $next }.
block-duel-you = { $name } fechou: { $pips }, e você tem { $rival }.
block-sides = Última pedra: { $name }. Pontos por lado: { $sides }.
block-hands = Última pedra: { $name }. A mão mais leve tem { $pips }.
block-tie-leader = Deu empate, então ganha o lado que saiu.
block-tie-blocker = Deu empate, então ganha o lado que fechou.
block-tie-not-blocker = Deu empate, então perde o lado que fechou.
back-to = Volta a
sum-hand = A mão
sum-stake = Multiplicador
sum-void = Passa de { $target }: não vale
sum-opponents = Pontos dos rivais
sum-all = Todos os pontos
sum-difference = Pontos: { $theirs } menos { $ours }
sum-rounded = Arredondado
sum-capicua = { $capicua ->
    [capicu] Capicú
    [dekabes] Dekabès
    [key-tile] Pedra-chave
   *[other] Capicua
}
sum-chuchazo = Chuchazo
sum-hand-bonus = Prêmio da mão { $hand }
sum-counts = Pontas marcadas
sum-opening-pass = Toque de saída
sum-all-pass = Toque geral
sum-reset = Volta a zero
sums = Ver a conta
sum-total = Total ({ $side })
next-hand = Outra mão
see-table = Ver a mesa
see-result = Ver o resultado
close = Fechar
