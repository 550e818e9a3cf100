lobby-play = Jogar
lobby-continue = Continuar
lobby-in-progress = Em andamento
lobby-new-match = Nova partida
lobby-hand = Mão { $hand }
lobby-styles = Escolha um estilo
lobby-region-classic = Os clássicos
lobby-region-hispanic = O Caribe hispânico
lobby-region-west-indies = Jamaica, Haiti e Martinica
lobby-region-world = Pelo mundo
lobby-rules = As regras
lobby-seats = Jogadores
lobby-level = Os bots
lobby-level-random = Ao acaso
lobby-level-easy = Fácil
lobby-level-normal = Normal
lobby-level-hard = Difícil
lobby-with-house-rules = { $style }, regras da casa

lobby-my-table = Minha mesa
lobby-my-table-blurb = Qualquer estilo, com as regras da sua casa.
lobby-my-table-kept = As mudanças são salvas na hora, para cada estilo.
lobby-house-rules = Regras da casa
lobby-base-style = Estilo
lobby-changed =
    { $count ->
        [1] 1 mudança
       *[other] { $count } mudanças
    }
lobby-too-few-tiles = Um jogo de { $set } pedras não dá para { $seats } pessoas com { $tiles } cada. Mude “{ $rule }” ou “{ $other-rule }”.
lobby-needs-chip-out = Para essa opção de “{ $rule }”, “{ $other-rule }” tem que ser “{ $value }”.
lobby-reset-target = O placar só volta a zero em partidas até { $most } ou menos. Mude “{ $other-rule }” ou “{ $rule }”.
lobby-reset-ends = O placar não volta a zero quando as pontas marcam. Mude “{ $other-rule }” ou “{ $rule }”.
lobby-might-never-end = Com duplo nove, tão poucas mãos marcariam que a partida poderia nunca acabar. Mude “{ $rule }” ou “{ $other-rule }”.
lobby-bad-number = “{ $rule }” pede um número inteiro de { $least } a { $most }.
lobby-other-number = Outro número…
lobby-number = { $rule }: de { $least } a { $most }
lobby-unplayable = Não dá para jogar com estas regras. Escolha um estilo para recomeçar.

lobby-first-time = Primeira vez? Aprenda a jogar

rules-matching = Encaixe uma pedra com o número de uma das pontas. As carroças vão atravessadas.
rules-pass = Se puder jogar, tem que jogar. Se nada encaixa, você toca (passa a vez).
rules-draw = Se puder jogar, tem que jogar. Se nada encaixa, compre até encaixar.
rules-pips = Quem joga primeiro todas as pedras bate e marca os pontos que sobram. A partida vai até { $target }.
rules-hands = Quem joga primeiro todas as pedras bate e ganha a mão. A partida vai até { $target }.
rules-fives = Quando as pontas somam 5, 10, 15 e assim por diante, você marca esse valor. A partida vai até { $target }.
rules-threes = Some as pontas e marque um ponto para cada cinco ou três que caiba exato na soma: 9 vale 3. A partida vai até { $target }.
rules-all = Todas as regras

lobby-use-my-table = Usar as regras da Minha mesa

lobby-level-master = Mestre
lobby-master-coming = Baixando o bot mestre. É só desta vez.
lobby-master-missing = Não foi possível baixar o bot mestre. Na primeira vez, é preciso ter conexão.

lobby-hand-of = Mão { $hand } de { $hands }
lobby-region-trains = Em família, de dois a oito
lobby-length = Mãos a jogar
lobby-all-hands = As { $hands }
lobby-with-hands =
    { $hands ->
        [1] { $style }, 1 mão
       *[other] { $style }, { $hands } mãos
    }
lobby-too-few-doubles = Cada mão começa com uma carroça diferente, e este jogo tem { $most }. Mude “{ $rule }” ou “{ $other-rule }”.
