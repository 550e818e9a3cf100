
## Lo que se dice en la mesa. Las frases de cada tema se numeran desde 1 y no son traducciones.

talk-lead-1 = Arrancó esto.
talk-lead-2 = Mano nueva, suerte nueva.
talk-lead-3 = Síganme si pueden.
talk-lead-4 = Se abrió la mesa.

talk-double-1 = Me acuesto.
talk-double-2 = Ya me pesaba.
talk-double-3 = ¡Paso a los mellizos!
talk-double-4 = Este no me lo ahorcan.
talk-double-5 = Atravesado, como yo.
talk-double-6 = A dormir, mi doble.
talk-double-7 = Un problema menos.

talk-score-1 = ¡{ $points }! Anótalo ahí.
talk-score-2 = Son { $points }, muy amables.
talk-score-3 = ¿Y el lápiz? Van { $points }.
talk-score-4 = Cuenten bien: { $points }.
talk-score-5 = { $points }, y con buena letra.
talk-score-6 = Deme { $points } para llevar.
talk-score-7 = Me encontré { $points } en el piso.
talk-score-8 = Qué lindo suena: { $points }.

talk-pass-1 = Paso.
talk-pass-2 = No llevo. Sigan.
talk-pass-3 = Yo vine a mirar.
talk-pass-4 = ¿Quién barajó esto?
talk-pass-5 = Ya me duelen los nudillos.
talk-pass-6 = Toco madera.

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
talk-last-4 = { $name } está en la puerta.

talk-domino-1 = ¡Dominó! Boca arriba todas.
talk-domino-2 = ¡Me pegué!
talk-domino-3 = Y con esta me despido.
talk-domino-4 = ¡Llegué! A contar.

talk-block-1 = Se trancó. A verlas.
talk-block-2 = De aquí no sale nadie.
talk-block-3 = Cerré y boté la llave.

talk-capicua-1 = ¡Capicúa! Escojan la punta.
talk-capicua-2 = Por aquí y por allá: ¡capicúa!

talk-chuchazo-1 = ¡Chuchazo! Limpiecita.
talk-chuchazo-2 = La chucha era el postre.

talk-win-1 = Se acabó. ¿Quién sigue?
talk-win-2 = Ese papel va en un cuadro.

talk-old-1 = Despacio se llega lejos.
talk-old-2 = Esa la jugué antes de que nacieras.
talk-old-3 = Mira y aprende, criatura.
talk-old-4 = En mis tiempos se contaba.
talk-old-5 = Estas manos saben el camino.
talk-old-6 = Sin prisa, que el café quema.
talk-old-7 = Esa me la enseñó mi papá.
talk-old-8 = Cincuenta años en esta mesa.
talk-old-9 = Para esa no necesito lentes.
talk-old-10 = Más vale maña que suerte.
talk-old-11 = Estas canas no son de adorno.
talk-old-12 = Igualito que en el 74.
talk-old-13 = La rodilla me dice que es esta.
talk-old-14 = Con calma y con cariño.

talk-young-1 = ¡Pum! El que sigue.
talk-young-2 = Que alguien grabe esto.
talk-young-3 = Facilito.
talk-young-4 = Esa es de mi abuela.
talk-young-5 = Todo está calculado.
talk-young-6 = Pónganse las pilas.
talk-young-7 = Y sin mirar.
talk-young-8 = ¡Llegó el pedido!
talk-young-9 = Esta va para el grupo.
talk-young-10 = Apenas estoy calentando.
talk-young-11 = Súbele a la música.
talk-young-12 = Tú confía.
talk-young-13 = Sangre nueva, mi gente.
talk-young-14 = Con estilo, ¿viste?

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
talk-watch-20 = Buena muñeca, { $name }.
