
## Estilos

blurb-all-fives = Faça as pontas somarem múltiplos de cinco. Cada um por si, até { $target }.
blurb-dominican = Em duplas até { $target }, com bônus por toques e capicua.
blurb-dominican-1v1 = Duas pessoas e um monte, até { $target }.
blurb-puerto-rican-200 = Em duplas até { $target }. Só contam os pontos das pedras.
blurb-puerto-rican-500 = Em duplas até { $target }, com prêmios, capicú e chuchazo.
blurb-cuban = Em duplas até { $target }, com o jogo grande e parte dele no dorme.
blurb-mauritian = Em duplas até { $target }, sem a carroça de branco.
blurb-block = O mais simples: encaixe uma pedra ou passe a vez. Até { $target }.
blurb-draw = O jogo da família: encaixe uma pedra ou compre até poder. Até { $target }.
blurb-muggins = Faça as pontas somarem múltiplos de cinco, numa linha só. Até { $target }.
blurb-fives-and-threes = O jogo dos pubs: marque os cincos e os três das pontas, até { $target } exatos.
blurb-venezuelan = Em duplas até { $target }, com a saída em rodízio.
blurb-international = Em duplas até { $target }, contando todos os pontos que sobram.
blurb-jamaican = Em duplas. Ganhe { $target } mãos antes que os rivais ganhem uma: six love.
blurb-cut-throat = Cada um por si. Ganhe { $target } mãos enquanto alguém está no zero.
blurb-haitian = Em duplas, até { $target } seguidas. O dekabès vale o dobro.
blurb-martinique = Três pessoas. Ganhe { $target } mãos e deixe um cochon no zero.
blurb-pernambuco = Em duplas até { $target }. Conforme a batida, a mão vale de um a quatro.

## As regras em palavras simples: uma frase para cada regra da casa

rules-table = A mesa
rules-lead = Quem sai
rules-play = Como se joga
rules-play-intro = Na sua vez, encaixe uma pedra numa ponta aberta. Se puder jogar, tem que jogar.
rules-hand = Quem ganha a mão
rules-hand-intro = Quem joga primeiro a última pedra bate e ganha a mão. Se ninguém pode jogar, o jogo está fechado.
rules-bonuses = Bônus
rules-match = Quem ganha a partida

rule-teams = { $value ->
    [pairs] Jogam quatro, em duas duplas, e quem joga junto senta frente a frente.
   *[alone] Jogam { $seats }, cada um por si.
}
rule-direction = { $value ->
    [clockwise] O jogo corre no sentido horário, para a sua esquerda.
   *[other] O jogo corre no sentido anti-horário, para a sua direita.
}
rule-set = { $value ->
    [double-nine] O jogo é o duplo nove: 55 pedras.
    [double-six-27] O jogo é o duplo seis sem a carroça de branco: 27 pedras.
   *[double-six] O jogo é o duplo seis: 28 pedras.
}
rule-tiles = Cada pessoa pega { $value }.
rule-redeal = Se alguém pegar cinco carroças ou mais, as pedras são distribuídas de novo.
rule-first-lead = { $value ->
    [lot] A primeira saída é sorteada, e vale qualquer pedra.
    [lowest-double] Quem tem a menor carroça abre a partida com ela.
    [highest-tile] Quem tem a maior carroça abre a partida com ela; se ninguém tem carroça, sai a maior pedra.
   *[highest-double] Quem tem a maior carroça abre a partida com ela.
}
rule-next-lead = { $value ->
    [winning-side] Depois, quem ganha uma mão sai na seguinte, com qualquer pedra.{ $teams ->
        [pairs] {" "}Quem pode sair com qualquer pedra também pode ceder a saída à sua dupla.
       *[alone] {""}
    }
    [rotate] Depois, a saída anda uma cadeira a cada mão, com qualquer pedra.
   *[winner] Depois, quem ganha uma mão sai na seguinte, com qualquer pedra.
}
rule-tie-lead = { $value ->
    [same] Se ninguém ganhou, a mesma pessoa sai de novo.
    [next] Se ninguém ganhou, a saída anda uma cadeira.
   *[first-lead] Se ninguém ganhou, a saída é como na primeira mão.
}
rule-stock = { $stock ->
    [0] Todas as pedras são distribuídas: se não puder jogar, você toca (passa a vez).
   *[other] { $value ->
        [asleep] Se não puder jogar, você toca (passa a vez). As pedras que sobram ({ $stock }) ficam no dorme: ninguém compra nem conta.
        [draw] Se não puder jogar, compre do monte até poder; se ele acabar, você toca (passa a vez).
       *[draw-live] Se não puder jogar, compre do monte até poder; se ele acabar, você toca (passa a vez). Ninguém precisa comprar quando já não resta pedra que encaixe.
    }
}
rule-spinner = A primeira carroça tem quatro pontas: cobertos os dois lados, ela abre também em cima e embaixo.
rule-ends = A cada pedra, some as pontas, com as duas metades de uma carroça: { $value ->
    [fives-and-threes] marque quantas vezes o cinco cabe exato na soma, e quantas vezes cabe o três. Assim, 6 e 10 valem 2, e 15 vale 8.
   *[fives] um múltiplo de cinco marca na hora.
}
rule-reserve = O monte conta como vazio quando { $value ->
    [single] resta uma pedra
   *[other] restam duas pedras
} nele.
rule-block = { $value ->
    [lighter-side] No jogo fechado, ganha o lado com menos pontos no total.
    [blocker-v-next] O jogo fechado é entre quem jogou a última pedra e a pessoa seguinte: ganha quem tem menos pontos.
   *[lightest-hand] No jogo fechado, ganha quem tem menos pontos.
}
rule-block-tie = { $value ->
    [not-blocker] No empate, perde o lado que fechou e ganha o outro lado empatado, se houver um só.
    [leader] No empate, ganha o lado que saiu, se for um dos empatados.
    [blocker] No empate, ganha o lado que fechou, se for um dos empatados.
   *[nobody] No empate, ninguém ganha.
}
rule-showdown = { $value ->
    [totals] Só se diz o total de cada mão, nunca as pedras.
   *[tiles] As pedras que sobram são viradas e contadas.
}
rule-pips = { $value ->
    [all] O lado que ganha marca os pontos que sobram em todas as mãos, inclusive nas suas.
    [difference] O lado que ganha marca os pontos dos rivais menos os seus.
   *[opponents] O lado que ganha marca os pontos que sobram nas mãos dos rivais.
}
rule-round = A conta é arredondada { $value ->
    [ten] para a dezena mais próxima.
    [up] para cima, até um múltiplo de cinco.
    [down] para baixo, até um múltiplo de cinco.
   *[other] para o múltiplo de cinco mais próximo.
}
rule-block-pips = No jogo fechado, contam { $value ->
    [all] os pontos que sobram em todas as mãos.
    [difference] os pontos dos rivais menos os seus.
   *[opponents] só os pontos dos rivais.
}
rule-hand-value = { $value ->
    [batida] A mão vale 1. Bater de carroça vale 2; em duas pontas diferentes (lá e lô), 3; e de carroça nas duas pontas (cruzada), 4.
    [chip-out] Bater vale 1, e jogo fechado não dá ponto.
   *[one] A mão vale 1, não importa quantos pontos sobrem.
}
rule-tie-stake = { $value ->
    [rising] Depois de uma mão que ninguém ganha, a seguinte vale o dobro; depois de duas, o triplo, e assim por diante.
   *[double] Depois de uma mão que ninguém ganha, a próxima que alguém ganhar vale o dobro.
}
rule-out = A dupla só bate quando as duas pessoas terminam; pula-se a vez de quem já não tem pedras.
rule-capicua = Bater com uma pedra que encaixa em todas as pontas, sem ser carroça, é { capicua-word }, e { $value ->
    [double] dobra a mão.
   *[other] vale { $value }.
}
rule-capicua-ends = { $value ->
    [hard] As pontas têm que ser diferentes, e todas as outras pedras que encaixam nelas têm que estar na mesa.
    [different] As pontas não podem ter todas o mesmo número.
   *[any] Vale também com pontas iguais.
}
rule-chuchazo = Bater com a carroça de branco é chuchazo, e vale { $value }.
rule-opening-pass = Se a pessoa seguinte toca logo na saída (toque de saída), o lado que saiu marca { $value }.
rule-opening-pass-rule = { $value ->
    [double-if-mixed] O toque de saída vale o dobro se a saída não foi de carroça.
   *[partner-plays] Em duplas, o toque de saída só vale se a dupla de quem saiu jogar em seguida.
}
rule-all-pass = Se o resto da mesa toca na sua pedra e você pode continuar (toque geral), o seu lado marca { $value }.
rule-hand-bonus = As quatro primeiras mãos dão prêmios de 100, 75, 50 e 25{ $value ->
    [domino-only] , menos quando o jogo fecha.
   *[every-hand] , mesmo que o jogo feche.
}
rule-target = A partida vai até { $value } pontos.
rule-finish = { $value ->
    [exact] É preciso chegar à conta exata, e aí se ganha na hora. Os pontos que fariam você estourar não contam.
    [no-bonus-win] O placar é comparado no fim de cada mão, e o bônus por toque não vale se com ele você chegaria lá.
    [at-once] Quem chega primeiro ganha na hora, mesmo no meio da mão.
   *[hand-end] O placar é comparado no fim de cada mão: ganha quem tem mais e, se empatar, joga-se outra.
}
rule-reset = { $value ->
    [losers] Quem perde uma mão volta a zero.
    [one-all] Quando todos os lados já marcaram, todos voltam a zero e a saída é como na primeira mão. Depois de um 1 a 1, essa mão vale o dobro.
   *[all-scored] Quando todos os lados já marcaram, todos voltam a zero e a saída é como na primeira mão.
}
