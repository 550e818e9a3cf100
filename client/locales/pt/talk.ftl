
## Conversa de mesa. As frases de cada assunto são numeradas a partir de 1, e cada região pode ter uma só dela.

talk-suit = { $number ->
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

talk-lead-1 = Bora começar.
talk-lead-2 = Mão nova, sorte nova.
talk-lead-3 = Me sigam, se puderem.
talk-lead-4 = Está aberta a mesa.
talk-lead-cuba = Chega de dar agua. Lá vou eu.
talk-lead-jamaica = Mi pose: a saída é minha.
talk-lead-creole = Annou alé! Simbora.

talk-double-1 = Atravessada, com estilo.
talk-double-2 = Essa já estava pesando.
talk-double-3 = Gêmeos! Abram alas.
talk-double-4 = Essa carroça ninguém mata.
talk-double-5 = É tão bom que vai em dobro.
talk-double-6 = Vai deitar, grandona.
talk-double-7 = Um aperreio a menos.
talk-double-hispanic = Me acuesto. Me acordem depois.
talk-double-brazil = Olha a carroça passando!

talk-score-1 = { $points }! Anota aí.
talk-score-2 = Mais { $points }, quanta gentileza.
talk-score-3 = Cadê o lápis? Deu { $points }.
talk-score-4 = Pode conferir: { $points }.
talk-score-5 = { $points }, e capricha na letra.
talk-score-6 = Me vê { $points } pra viagem.
talk-score-7 = Achei { $points } dando sopa.
talk-score-8 = Música pros meus ouvidos: { $points }.
talk-score-classic = Marque { $points } para mim, por favor.

talk-pass-1 = Toc, toc.
talk-pass-2 = Comigo não. Podem seguir.
talk-pass-3 = Só vim pra olhar.
talk-pass-4 = Quem foi que mexeu essas pedras?
talk-pass-5 = Meu dedo já dói de tocar.
talk-pass-6 = Dessa eu fico de fora.
talk-pass-creole = Boudé. Sigam sem mim.
talk-pass-brazil = Oxe! Tenho nada, não.

talk-tease-1 = Alguém atende a porta!
talk-tease-2 = Descansa um pouco, { $name }.
talk-tease-3 = Vou lembrar disso, { $name }.
talk-tease-4 = Devagar com a mesa, { $name }.
talk-tease-5 = Nada, { $name }? Que pena.
talk-tease-6 = Aproveita a folga e traz o café.

talk-draw-1 = Lá vou eu pro monte.
talk-draw-2 = Vou ali fazer a feira.
talk-draw-3 = Estou começando uma coleção.
talk-draw-4 = Alguém tem uma pá?
talk-draw-5 = Aqui já me conhecem pelo nome.

talk-last-1 = Cuidado: { $name } só tem uma.
talk-last-2 = Uma pedra, { $name }? Já?
talk-last-3 = Está todo mundo de olho, { $name }.

talk-domino-1 = Dominó! Podem virar.
talk-domino-2 = Olha só, mão vazia!
talk-domino-3 = E lá se foi a minha última.
talk-domino-4 = Bati! Podem ir contando.
talk-domino-jamaica = Game done! Mistura tudo.
talk-domino-creole = Fini! Hora de contar.
talk-domino-brazil = Bati, visse? Mostrem as pedras.
talk-domino-classic = Dominó! Pode embaralhar.

talk-block-1 = Fechou. Vamos ver as pedras.
talk-block-2 = Daqui ninguém sai.
talk-block-3 = Fechei e perdi a chave.
talk-block-hispanic = Tranque! Pontos na mesa.

talk-capicua-1 = Capicua! Podem escolher a ponta.
talk-capicua-2 = Na ida e na volta: capicua!

talk-chuchazo-1 = Chuchazo! Sem uma pinta.
talk-chuchazo-2 = Guardei a branca pra sobremesa.

talk-win-1 = Acabou a partida. Quem vem agora?
talk-win-2 = Esse placar merece moldura.

talk-play-1 = Lá vai ela.
talk-play-2 = Feita sob medida.
talk-play-3 = Durmam com essa.
talk-play-4 = Cortesia da casa.
talk-play-5 = Bem no lugar dela.
talk-play-6 = Quero ver quem tem.
talk-play-7 = Segurem os copos.
talk-play-8 = Mais uma pra estrada.
talk-play-9 = Pedra na mesa é pedra jogada.
talk-play-10 = Não precisa agradecer.
talk-play-11 = Por aqui, por gentileza.
talk-play-12 = E segue o bonde.
talk-play-13 = Menos conversa, mais pedra.
talk-play-14 = Assinado e carimbado.

talk-watch-1 = Eu vi, viu, { $name }?
talk-watch-2 = Ah, então é assim.
talk-watch-3 = Aprendeu com quem, { $name }?
talk-watch-4 = Ora, ora, ora.
talk-watch-5 = { $name } veio pra jogar.
talk-watch-6 = Cuidado, que a mesa é emprestada.
talk-watch-7 = Agora o jogo ficou bom.
talk-watch-8 = Tem certeza, { $name }?
talk-watch-9 = Essa até o vizinho ouviu.
talk-watch-10 = Olha a cara de paisagem.
talk-watch-11 = { $name } está aprontando.
talk-watch-12 = Estou contando, viu?
talk-watch-13 = Coragem. Muita coragem.
talk-watch-14 = Sem sinal, hein!
talk-watch-15 = Alguém andou treinando.
talk-watch-16 = Não vale voltar, { $name }.
talk-watch-17 = O caldo engrossou.
talk-watch-18 = Hum. Anotado.
talk-watch-19 = Pensou tanto pra isso?

talk-veteran-1 = Já jogava essa antes de você nascer.
talk-veteran-2 = No meu tempo a gente contava.
talk-veteran-3 = Essa aprendi com meu pai.
talk-veteran-4 = Cinquenta anos nesta mesa.
talk-veteran-5 = Igualzinho ao verão de 74.

talk-grandmother-1 = Olhe e aprenda, criatura.
talk-grandmother-2 = Estas mãos ainda sabem o caminho.
talk-grandmother-3 = Sem pressa, que o café está quente.
talk-grandmother-4 = Pra essa nem preciso de óculos.
talk-grandmother-5 = Meu joelho diz que é esta.

talk-philosopher-1 = Devagar e sempre.
talk-philosopher-2 = Mais vale paciência que sorte.
talk-philosopher-3 = Com jeitinho vai.
talk-philosopher-4 = Toda pedra tem sua hora.
talk-philosopher-5 = A mesa dá, a mesa tira.

talk-show-off-1 = Pá! Próximo.
talk-show-off-2 = Alguém filma isso.
talk-show-off-3 = Moleza.
talk-show-off-4 = Nem precisei olhar.
talk-show-off-5 = Estou só aquecendo.

talk-joker-1 = Foi vovó que me ensinou.
talk-joker-2 = Olha a entrega!
talk-joker-3 = Essa vai pro grupo.
talk-joker-4 = Aumenta o som.
talk-joker-5 = Na categoria, né?

talk-counter-1 = Tudo parte do plano.
talk-counter-2 = Confia no método.
talk-counter-3 = Assim a conta dá certo.
talk-counter-4 = Vi essa três pedras atrás.
talk-counter-5 = Do jeito que calculei.

talk-forced-1 = Essa foi pra você, { $name }.
talk-forced-2 = Sabia que você não tinha, { $name }.
talk-forced-3 = Sinto muito, { $name }. Nem tanto.
talk-forced-jamaica = Toca, { $name }! Mi read yuh.

talk-killed-1 = Foi a última de { talk-suit }.
talk-killed-2 = Não tem mais { talk-suit }. Lembrem disso.

talk-squared-1 = Agora é tudo { talk-suit }. Quem tem?
talk-squared-2 = Só dá { talk-suit }!

talk-long-suit-1 = Parece que { $name } gosta de { talk-suit }.
talk-long-suit-cuba = { $name } tem uma “data” de { talk-suit }.

talk-heavy-1 = Que alívio, hein, { $name }?
talk-heavy-2 = Lá se vai um peso.
talk-heavy-cuba = Botagorda! As grandes primeiro, né?

talk-big-count-1 = { $points }! Façam a ponta do lápis.
talk-big-count-2 = { $points } de uma vez. Respirem.
talk-big-count-3 = Abram espaço no papel: { $points }!

talk-their-count-1 = { $points }? Quem deixou isso aberto?
talk-their-count-2 = Tá bom, anota os { $points }.
talk-their-count-3 = Vou querer esses { $points } de volta, { $name }.

talk-opening-pass-1 = Logo na primeira pedra!

talk-all-pass-1 = Tocou a mesa inteira!
talk-all-pass-2 = Ninguém? Ninguém mesmo?

talk-beaten-1 = Pois é, vamos virar as pedras.
talk-beaten-2 = E eu com tantos planos.

talk-shutout-1 = Buchuda! Essa vai pra parede.
talk-shutout-cuba = Pollona! Conta pra rua toda.
talk-shutout-jamaica = Six love! Levantem da minha mesa.
