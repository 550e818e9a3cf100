
## Os jogos de trem: as regras em palavras simples

blurb-mexican-train = Monte seu trem a partir da carroça do meio. Jogam de dois a oito, e ganha o menor total.
blurb-chicken-foot = De cada carroça saem três dedos. Jogam de dois a oito, e ganha o menor total.

trains-rules-deal = A mesa
trains-rules-deal-intro = Jogam { $seats }, cada um por si, no sentido horário.
trains-rule-set = O jogo é o { $value ->
    [double-nine] duplo nove, de 55 pedras.
   *[other] duplo doze, de 91 pedras.
}
trains-rule-tiles = Cada pessoa recebe { $value }, e o resto forma o monte.

trains-rules-engine = A locomotiva
trains-rules-engine-intro = Cada mão parte de uma carroça no meio, a locomotiva. { $highest ->
    [0] É a 0-0.
   *[other] A primeira é a { $highest }-{ $highest }, e a cada mão ela desce um número, até a 0-0.
}
trains-rule-engine = { $value ->
    [aside] Ela é posta antes de dar as pedras. Sorteia-se quem começa, e a cada mão começa a pessoa seguinte.
   *[other] Quem a recebe a põe na mesa. Se ninguém a tem, todos compram até ela aparecer. { $style ->
        [chicken-foot] Começa a pessoa seguinte.
       *[other] Começa quem a pôs.
    }
}

trains-rules-turn = Sua vez
trains-rules-turn-intro = Encaixe uma pedra numa ponta. Se puder jogar, você tem de jogar. Se não puder, compre uma pedra e jogue-a se ela servir. Senão, você passa.

trains-rules-trains = Os trens
trains-rules-trains-intro = Cada pessoa tem um trem, que começa com o número da locomotiva. O trem mexicano é de todos. Você pode jogar no seu trem, no mexicano ou em qualquer trem com marcador.
trains-rule-opening = { $value ->
    [own] Na primeira vez, você só joga no seu trem.
    [chain] Na primeira vez, ponha no seu trem quantas pedras quiser, e depois pare. Se alguém bater, os outros ainda têm essa vez.
   *[other] A primeira vez é como qualquer outra.
}

trains-rules-marker = O marcador
trains-rules-marker-intro = Quando você passa, seu trem ganha um marcador, e qualquer pessoa pode jogar nele.
trains-rule-marker-off = Ele sai quando você joga { $value ->
    [any-play] em qualquer lugar.
   *[other] no seu próprio trem.
}

trains-rules-doubles = As carroças
trains-rules-doubles-intro = A carroça fica atravessada.
trains-rule-after-double = { $value ->
    [free] No mais, é como qualquer pedra.
    [anywhere] Quem põe uma joga de novo, em qualquer trem que lhe esteja aberto. { trains-rules-open-double }
   *[other] Quem põe uma joga de novo, para cobri-la com outra pedra. { trains-rules-open-double }
}
trains-rules-open-double = Enquanto uma carroça estiver aberta, é preciso cobri-la antes de jogar em outro lugar, seja de quem for o trem. Não é preciso cobri-la se todas as outras pedras do seu número já estão na mesa.

trains-rules-arms = Os braços
trains-rules-arms-intro = Todas as pontas são de todos.
trains-rule-arms = Antes de tudo, é preciso pôr { $value } pedras na locomotiva.

trains-rules-foot = O pé de galinha
trains-rules-foot-intro = A carroça fica atravessada. As três pedras seguintes, seja de quem forem, vão nela. São os dedos, e cada um é uma ponta nova. Se um pé não pode ser completado, compra-se o monte todo e a mão fecha.

trains-rules-hand = O fim de uma mão
trains-rules-hand-intro = A mão acaba quando alguém põe a última pedra, ou quando o monte está vazio e ninguém pode jogar. Cada um marca os pontos que lhe sobraram.
trains-rule-out-on-double = { $value ->
    [no] Uma última carroça que fica aberta não faz você bater.
   *[other] Você pode bater com uma carroça.
}
trains-rule-double-blank = A 0-0 conta { $value }.

trains-rules-match = Ganhar a partida
trains-rules-match-intro = Ganha o menor total. { $style ->
    [chicken-foot] Um empate é dividido.
   *[other] No empate, ganha quem tem mais mãos com zero, e depois a menor mão acima de zero.
}
trains-rule-rounds = A partida tem { $value ->
    [1] uma mão.
   *[other] { $value } mãos.
}
