
## Lo que se dice en la mesa. No son traducciones, y cada región puede añadir una frase suya.

talk-suit = { $number ->
    [0] blanco
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
   *[9] nueve
}

talk-lead-1 = Arrancó esto.
talk-lead-2 = Mano nueva, suerte nueva.
talk-lead-3 = Síganme si pueden.
talk-lead-4 = Se abrió la mesa.
talk-lead-cuba = Ya se dio bastante agua. Arranco.
talk-lead-jamaica = Mi pose: salgo yo.
talk-lead-creole = Annou alé! Vamos.

talk-double-1 = Me acuesto.
talk-double-2 = Ya me pesaba.
talk-double-3 = ¡Paso a los mellizos!
talk-double-4 = Este no me lo ahorcan.
talk-double-5 = Atravesado, como yo.
talk-double-6 = A dormir, mi doble.
talk-double-7 = Un problema menos.
talk-double-hispanic = Me doblo, y con gusto.
talk-double-brazil = Ahí viene la carroça.

talk-score-1 = ¡{ $points }! Anótalo ahí.
talk-score-2 = Son { $points }, muy amables.
talk-score-3 = ¿Y el lápiz? Van { $points }.
talk-score-4 = Cuenten bien: { $points }.
talk-score-5 = { $points }, y con buena letra.
talk-score-6 = Deme { $points } para llevar.
talk-score-7 = Me encontré { $points } en el piso.
talk-score-8 = Qué lindo suena: { $points }.
talk-score-classic = Apúnteme { $points }, por favor.

talk-pass-1 = Paso.
talk-pass-2 = No llevo. Sigan.
talk-pass-3 = Yo vine a mirar.
talk-pass-4 = ¿Quién barajó esto?
talk-pass-5 = Ya me duelen los nudillos.
talk-pass-6 = Toco madera.
talk-pass-creole = Boudé. Sigan sin mí.
talk-pass-brazil = Oxe! No tengo nada.

talk-tease-1 = ¡Abran, que están tocando!
talk-tease-2 = Descansa, { $name }.
talk-tease-3 = Eso no se me olvida, { $name }.
talk-tease-4 = Suave con la mesa, { $name }.
talk-tease-5 = ¿Nada, { $name }? Qué pena.
talk-tease-6 = Aprovecha y cuela el café.

talk-draw-1 = Voy pa'l pozo.
talk-draw-2 = Salí de compras.
talk-draw-3 = Las estoy coleccionando.
talk-draw-4 = ¿Alguien tiene una pala?
talk-draw-5 = Aquí ya me conocen.

talk-last-1 = Ojo, que a { $name } le queda una.
talk-last-2 = ¿Una sola, { $name }? ¿Ya?
talk-last-3 = No pierdan de vista a { $name }.

talk-domino-1 = ¡Dominó! Boca arriba todas.
talk-domino-2 = ¡Me pegué!
talk-domino-3 = Y con esta me despido.
talk-domino-4 = ¡Llegué! A contar.
talk-domino-jamaica = Game done! A revolver.
talk-domino-creole = Fini! A contar.
talk-domino-brazil = Bati! Enseñen las fichas.
talk-domino-classic = ¡Dominó! A barajar.

talk-block-1 = Se trancó. A verlas.
talk-block-2 = De aquí no sale nadie.
talk-block-3 = Cerré y boté la llave.
talk-block-hispanic = ¡Tranque! Los puntos a la mesa.

talk-capicua-1 = ¡Capicúa! Escojan la punta.
talk-capicua-2 = Por aquí y por allá: ¡capicúa!

talk-chuchazo-1 = ¡Chuchazo! Limpiecita.
talk-chuchazo-2 = La chucha era el postre.

talk-win-1 = Se acabó. ¿Quién sigue?
talk-win-2 = Ese papel va en un cuadro.

talk-play-1 = Ahí va eso.
talk-play-2 = Como hecha a la medida.
talk-play-3 = Entreténganse con esa.
talk-play-4 = Cortesía de la casa.
talk-play-5 = Cada cosa en su sitio.
talk-play-6 = A ver quién lleva.
talk-play-7 = Agarren los vasos.
talk-play-8 = Otra pa'l camino.
talk-play-9 = Ficha puesta, ficha jugada.
talk-play-10 = No me den las gracias.
talk-play-11 = Por aquí, si son tan amables.
talk-play-12 = Y sigue la guagua.
talk-play-13 = Menos cuento y más ficha.
talk-play-14 = Firmada y sellada.

talk-watch-1 = Te vi, { $name }.
talk-watch-2 = Ah, conque así es la cosa.
talk-watch-3 = ¿Quién te enseñó eso, { $name }?
talk-watch-4 = Vaya, vaya.
talk-watch-5 = { $name } vino a jugar.
talk-watch-6 = Cuidado, que la mesa es prestada.
talk-watch-7 = Ahora sí se puso bueno.
talk-watch-8 = ¿Lo pensaste bien, { $name }?
talk-watch-9 = Esa la oyeron los vecinos.
talk-watch-10 = Mírenle la cara.
talk-watch-11 = { $name } se trae algo.
talk-watch-12 = Yo llevo la cuenta, ¿eh?
talk-watch-13 = Qué valor.
talk-watch-14 = ¡Sin señas!
talk-watch-15 = Alguien estuvo practicando.
talk-watch-16 = Ya no se recoge, { $name }.
talk-watch-17 = Esto pica y se extiende.
talk-watch-18 = Ajá. Tomo nota.
talk-watch-19 = ¿Tanto pensar para eso?

talk-veteran-1 = Esa la jugué antes de que nacieras.
talk-veteran-2 = En mis tiempos se contaba.
talk-veteran-3 = Esa me la enseñó mi papá.
talk-veteran-4 = Cincuenta años en esta mesa.
talk-veteran-5 = Igualito que en el 74.

talk-grandmother-1 = Mira y aprende, criatura.
talk-grandmother-2 = Estas manos saben el camino.
talk-grandmother-3 = Sin prisa, que el café quema.
talk-grandmother-4 = Para esa no necesito lentes.
talk-grandmother-5 = La rodilla me dice que es esta.

talk-philosopher-1 = Despacio se llega lejos.
talk-philosopher-2 = Más vale maña que suerte.
talk-philosopher-3 = Con calma y con cariño.
talk-philosopher-4 = A cada ficha le llega su hora.
talk-philosopher-5 = La mesa da y la mesa quita.

talk-show-off-1 = ¡Pum! El que sigue.
talk-show-off-2 = Que alguien grabe esto.
talk-show-off-3 = Facilito.
talk-show-off-4 = Y sin mirar.
talk-show-off-5 = Apenas estoy calentando.

talk-joker-1 = Esa es de mi abuela.
talk-joker-2 = ¡Llegó el pedido!
talk-joker-3 = Esta va para el grupo.
talk-joker-4 = Súbele a la música.
talk-joker-5 = Con estilo, ¿viste?

talk-counter-1 = Todo está calculado.
talk-counter-2 = Tú confía.
talk-counter-3 = Así me cuadra la cuenta.
talk-counter-4 = Esa la vi hace tres jugadas.
talk-counter-5 = Tal como lo calculé.

talk-forced-1 = Esa iba para ti, { $name }.
talk-forced-2 = Yo sabía que no llevabas, { $name }.
talk-forced-3 = Lo siento, { $name }. Pero no mucho.
talk-forced-jamaica = ¡Pasa, { $name }! Te leí la mano.

talk-killed-1 = Se acabó el { talk-suit }.
talk-killed-2 = Murió el { talk-suit }. Apúntenlo.

talk-squared-1 = Cuadrado a { talk-suit }. ¿Quién lleva?
talk-squared-2 = ¡Puro { talk-suit }!

talk-long-suit-1 = A { $name } le gusta el { talk-suit }.
talk-long-suit-cuba = { $name } tiene data del { talk-suit }.

talk-heavy-1 = ¿Te pesaba, { $name }?
talk-heavy-2 = Ahí va una gorda.
talk-heavy-cuba = ¡Botagorda!

talk-big-count-1 = ¡{ $points }! Sáquenle punta al lápiz.
talk-big-count-2 = { $points } de un golpe. Respiren.
talk-big-count-3 = Hagan sitio en el papel: ¡{ $points }!

talk-their-count-1 = ¿{ $points }? ¿Quién dejó eso ahí?
talk-their-count-2 = Bueno, anota los { $points }.
talk-their-count-3 = Esos { $points } me los devuelves, { $name }.

talk-opening-pass-1 = ¡Y con la primera ficha!

talk-all-pass-1 = ¡Pasó la mesa entera!
talk-all-pass-2 = ¿Nadie? ¿Nadie lleva?

talk-beaten-1 = Bueno, a virarlas.
talk-beaten-2 = Y yo con tantos planes.

talk-shutout-1 = Ni un punto. ¡Eso va en un cuadro!
talk-shutout-cuba = ¡Pollona! Que se entere la cuadra.
talk-shutout-jamaica = ¡Six love! Levántense de mi mesa.
