
## Estilos

blurb-all-fives = Las puntas anotan de cinco en cinco. Cada quien por su cuenta, a { $target }.
blurb-dominican = En parejas a { $target }, con premios por pases y capicúa.
blurb-dominican-1v1 = Dos jugadores y un pozo, a { $target }.
blurb-puerto-rican-200 = En parejas a { $target }. Solo cuentan los puntos.
blurb-puerto-rican-500 = En parejas a { $target }, con premios, capicú y chuchazo.
blurb-cuban = En parejas a { $target }, con el juego grande y fichas dormidas.
blurb-mauritian = En parejas a { $target }, sin el doble blanco.

## Las reglas en palabras: una frase por cada regla de la casa

rules-table = La mesa
rules-lead = Quién sale
rules-play = Cómo se juega
rules-play-intro = En tu turno, pon una ficha que case con una punta. Si llevas, tienes que jugar.
rules-hand = Quién gana la mano
rules-hand-intro = Gana la mano quien pone primero su última ficha. Si nadie puede jugar, hay tranque.
rules-bonuses = Premios
rules-match = Quién gana la partida

rule-teams = { $value ->
    [pairs] Juegan cuatro, en dos parejas, cada quien frente a su compañero.
   *[alone] Juegan { $seats }, cada quien por su cuenta.
}
rule-direction = { $value ->
    [clockwise] El turno pasa hacia tu izquierda, como el reloj.
   *[other] El turno pasa hacia tu derecha, contra el reloj.
}
rule-set = { $value ->
    [double-nine] Se usa el doble nueve: 55 fichas.
    [double-six-27] Se usa el doble seis sin el doble blanco: 27 fichas.
   *[double-six] Se usa el doble seis: 28 fichas.
}
rule-tiles = Cada quien toma { $value }.
rule-redeal = Si a alguien le tocan cinco dobles o más, se reparte de nuevo.
rule-first-lead = { $value ->
    [lot] La primera salida se sortea, y se sale con cualquier ficha.
    [lowest-double] Quien tiene el doble más bajo abre la partida con él.
    [highest-tile] Quien tiene el doble más alto abre la partida con él; si no hay dobles, abre la ficha mayor.
   *[highest-double] Quien tiene el doble más alto abre la partida con él.
}
rule-next-lead = { $value ->
    [rotate] Después la salida corre un puesto en cada mano, con cualquier ficha.
   *[winner] Después sale quien ganó la mano anterior, con cualquier ficha.
}
rule-tie-lead = { $value ->
    [next] Si no ganó nadie, la salida corre un puesto.
   *[first-lead] Si no ganó nadie, se sale como en la primera mano.
}
rule-stock = { $stock ->
    [0] Se reparten todas las fichas: si no llevas, pasas.
   *[other] { $value ->
        [asleep] Si no llevas, pasas. Las fichas que sobran ({ $stock }) duermen: ni se roban ni se cuentan.
        [draw] Si no llevas, roba del pozo hasta poder jugar; si está vacío, pasas.
       *[draw-live] Si no llevas, roba del pozo hasta poder jugar; si está vacío, pasas. Cuando ya no queda ninguna ficha que sirva, nadie roba.
    }
}
rule-spinner = El primer doble tiene cuatro puntas: con sus dos lados cubiertos, se abre también por arriba y por abajo.
rule-ends = Tras cada ficha se suman las puntas, con las dos mitades de un doble: un múltiplo de cinco se anota en el acto.
rule-block = { $value ->
    [lighter-side] El tranque lo gana el equipo con menos puntos en total.
    [blocker-v-next] El tranque es entre quien puso la última ficha y el siguiente: gana quien tenga menos puntos.
   *[lightest-hand] El tranque lo gana quien tenga menos puntos.
}
rule-block-tie = { $value ->
    [leader] Un empate es del lado que salió, si está entre los empatados.
    [blocker] Un empate es del lado que trancó, si está entre los empatados.
   *[nobody] Un empate no es de nadie.
}
rule-showdown = { $value ->
    [totals] Solo se dice el total de cada mano, nunca sus fichas.
   *[tiles] Las fichas que quedan se voltean y se cuentan.
}
rule-pips = { $value ->
    [all] El lado ganador anota los puntos de todas las manos, también los suyos.
    [difference] El lado ganador anota los puntos de los contrarios menos los suyos.
   *[opponents] El lado ganador anota los puntos que les quedan a los contrarios.
}
rule-round = Eso se redondea al cinco más cercano.
rule-capicua = Dominar con una ficha que cabe en todas las puntas, sin ser doble, es { capicua-word }, y { $value ->
    [double] dobla los puntos.
   *[other] vale { $value }.
}
rule-capicua-ends = { $value ->
    [different] Las puntas no pueden ser todas iguales.
   *[any] Vale también con las puntas iguales.
}
rule-chuchazo = Dominar con el doble blanco es chuchazo, y vale { $value }.
rule-opening-pass = Si el siguiente pasa a la salida (pase de salida), el lado que salió anota { $value }.
rule-all-pass = Si todos los demás pasan con tu ficha y tú puedes seguir (pase corrido), tu lado anota { $value }.
rule-hand-bonus = Las cuatro primeras manos llevan premios de 100, 75, 50 y 25{ $value ->
    [domino-only] , salvo si se trancan.
   *[every-hand] , aunque se tranquen.
}
rule-target = La partida es a { $value } puntos.
rule-finish = { $value ->
    [at-once] Quien llega primero gana en el acto, aun a mitad de mano.
   *[hand-end] Se compara al acabar cada mano: gana quien tenga más, y con empate se juega otra.
}
