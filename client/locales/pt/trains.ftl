
## Os jogos de trem: a mesa

trains-felt = Pedras em jogo
trains-hand-of = Mão { $hand } de { $hands }
trains-goal = ganha o menor total
trains-points = Pontos
trains-opening = Ganha o menor total{ $house ->
    [0] {""}
    [1] , uma regra da casa
   *[other] , { $house } regras da casa
}
trains-engine = Locomotiva
trains-mexican = Trem mexicano
trains-train = { $who ->
    [you] Seu trem
   *[other] O trem de { $name }
}
trains-arm = Braço { $number }
trains-train-tiles = { $name }: { $count ->
    [0] ainda sem pedras
   *[other] { $tiles }
}
trains-marked = com marcador
trains-needs-cover = Carroça aberta
trains-needs-arms = { $count ->
    [1] Falta 1 braço
   *[other] Faltam { $count } braços
}
trains-needs-toes = { $count ->
    [1] Falta 1 dedo
   *[other] Faltam { $count } dedos
}
trains-end = { $number } { $place }
trains-end-play = Jogar no { $end }
trains-on-train = { $who ->
    [you] no seu trem
   *[other] no trem de { $name }
}
trains-on-own-train = no próprio trem
trains-on-mexican = no trem mexicano
trains-on-tile = na pedra { $tile }
trains-play-on-double = { $style ->
    [chicken-foot] Jogue na { $tile }.
   *[other] Cubra a { $tile }.
}
trains-play-again = Jogue de novo.
trains-go-on-or-stop = Continue seu trem, ou pare.
trains-start-own-train = Comece seu trem.
trains-stop = Parar

## Os jogos de trem: para leitores de tela

trains-say-engine = A locomotiva é a { $tile }.
trains-say-engine-laid = { actor } pôs a locomotiva, a { $tile }.
trains-say-drawn-for-engine = { $count ->
    [1] Foi comprada 1 pedra
   *[other] Foram compradas { $count } pedras
} para achar a locomotiva.
trains-say-first = { actor } começa.
trains-say-play = { actor } jogou { $tile } { $place }, deixando { $number }.
trains-say-stop = { actor } parou.
trains-say-counts = Pedras na mão: { $counts }.

## Os jogos de trem: o que se canta

trains-shout-marker-up = Marcador!
trains-why-marker-up = { actor } abriu o trem
trains-shout-marker-off = Saiu o marcador!
trains-why-marker-off = { actor } fechou o trem
trains-shout-double = { $style ->
    [chicken-foot] Pé de galinha!
   *[other] Carroça!
}
trains-why-double = { $style ->
    [chicken-foot] A { $tile } pede três dedos
   *[other] É preciso cobrir a { $tile }
}
trains-shout-closed = { $style ->
    [chicken-foot] Completo!
   *[other] Coberta!
}
trains-why-closed = A { $tile } não pede mais pedras
trains-shout-last-tile = Última pedra!
trains-why-last-tile = { actor } só tem uma
trains-shout-block = Fechou!
trains-why-block = Ninguém pode jogar
trains-shout-tie-break = Empate!
trains-why-tie-break = Ganha quem tem mais mãos com zero, e depois a menor mão acima de zero
trains-shared-win = { $side } dividem a partida!
