
## Estilos

blurb-all-fives = Las puntas anotan de cinco en cinco. Cada quien por su cuenta, a { $target }.
blurb-dominican = En parejas a { $target }, con premios por pases y capicúa.
blurb-dominican-1v1 = Dos jugadores y un pozo, a { $target }.
blurb-puerto-rican-200 = En parejas a { $target }. Solo cuentan los puntos.
blurb-puerto-rican-500 = En parejas a { $target }, con premios, capicú y chuchazo.
blurb-cuban = En parejas a { $target }, con el juego grande y fichas dormidas.
blurb-mauritian = En parejas a { $target }, sin el doble blanco.
blurb-block = El más sencillo: pega una ficha o pasa. A { $target }.
blurb-draw = El de la casa: pega una ficha, o roba hasta poder. A { $target }.
blurb-muggins = Las puntas anotan de cinco en cinco, en una sola línea. A { $target }.
blurb-fives-and-threes = El de los pubs: se anotan los cincos y los treses de las puntas, a { $target } justos.
blurb-venezuelan = En parejas a { $target }, con la salida por turno.
blurb-international = En parejas a { $target }, contando todos los puntos.
blurb-jamaican = En parejas. Gana { $target } manos antes de que ganen una: six love.
blurb-cut-throat = Cada quien por su cuenta. Gana { $target } manos mientras alguien siga en cero.
blurb-haitian = En parejas, a { $target } seguidas. El dekabès vale doble.
blurb-martinique = Tres jugadores. Gana { $target } manos y deja a un cochon en cero.
blurb-pernambuco = En parejas a { $target }. Según la última ficha, la mano vale de uno a cuatro.

## Las reglas en palabras: una frase por cada regla de la casa

rules-table = La mesa
rules-lead = Quién sale
rules-play = Cómo se juega
rules-play-intro = En tu turno, pon una ficha que pegue con una punta. Si llevas, tienes que jugar.
rules-hand = Quién gana la mano
rules-hand-intro = Gana la mano quien pone primero su última ficha. Si nadie puede jugar, hay tranque.
rules-bonuses = Premios
rules-match = Quién gana la partida

rule-teams = { $value ->
    [pairs] Juegan cuatro, en dos parejas, cada quien frente a su compañero.
   *[alone] Juegan { $seats }, cada quien por su cuenta.
}
rule-direction = { $value ->
    [clockwise] Se juega por la izquierda.
   *[other] Se juega por la derecha.
}
rule-set = { $value ->
    [double-nine] Se usa el doble nueve: 55 fichas.
    [double-six-27] Se usa el doble seis sin el doble blanco: 27 fichas.
   *[double-six] Se usa el doble seis: 28 fichas.
}
rule-tiles = Cada uno coge { $value } fichas.
rule-redeal = Si a alguien le tocan cinco dobles o más, se reparte de nuevo.
rule-first-lead = { $value ->
    [lot] La primera salida se sortea, y se sale con cualquier ficha.
    [lowest-double] Quien tiene el doble más bajo abre la partida con él.
    [highest-tile] Quien tiene el doble más alto abre la partida con él; si no hay dobles, abre la ficha mayor.
   *[highest-double] Quien tiene el doble más alto abre la partida con él.
}
rule-next-lead = { $value ->
    [winning-side] Después sale quien ganó la mano anterior, con cualquier ficha.{ $teams ->
        [pairs] {" "}Quien puede salir con cualquiera puede cederle la salida a su pareja.
       *[alone] {""}
    }
    [rotate] Después la salida corre un puesto en cada mano, con cualquier ficha.
   *[winner] Después sale quien ganó la mano anterior, con cualquier ficha.
}
rule-tie-lead = { $value ->
    [same] Si no ganó nadie, vuelve a salir quien salió.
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
rule-ends = Tras cada ficha se suman las puntas, con las dos mitades de un doble: { $value ->
    [fives-and-threes] se anotan las veces que cabe justo el cinco, y las que cabe justo el tres. Así, 6 y 10 dan 2, y 15 da 8.
   *[fives] un múltiplo de cinco se anota en el acto.
}
rule-reserve = El pozo se da por vacío cuando { $value ->
    [single] le queda una ficha.
   *[other] le quedan dos fichas.
}
rule-block = { $value ->
    [lighter-side] El tranque lo gana el equipo con menos puntos en total.
    [blocker-v-next] El tranque es entre quien puso la última ficha y el siguiente: gana quien tenga menos puntos.
   *[lightest-hand] El tranque lo gana quien tenga menos puntos.
}
rule-block-tie = { $value ->
    [not-blocker] El lado que trancó pierde el empate, que es del otro lado empatado si hay uno solo.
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
rule-round = Eso se redondea { $value ->
    [ten] a la decena más cercana.
    [up] al cinco de arriba.
    [down] al cinco de abajo.
   *[other] al cinco más cercano.
}
rule-block-pips = En un tranque son { $value ->
    [all] los puntos de todas las manos.
    [difference] los de los contrarios menos los suyos.
   *[opponents] solo los de los contrarios.
}
rule-hand-value = { $value ->
    [batida] La mano vale 1. Dominar con un doble (carroça) vale 2; por dos puntas distintas (lá-e-lô), 3; y con un doble por las dos puntas (cruzada), 4.
    [chip-out] Dominar vale 1, y el tranque no da puntos.
   *[one] La mano vale 1, queden los puntos que queden.
}
rule-tie-stake = { $value ->
    [rising] Tras una mano que no gana nadie la siguiente vale doble; tras dos, triple; y así.
   *[double] Tras una mano que no gana nadie, la próxima que se gane vale doble.
}
rule-out = Una pareja domina solo cuando terminan los dos; a quien ya no tiene fichas se le salta.
rule-capicua = Dominar con una ficha que cabe en todas las puntas, sin ser doble, es { capicua-word }, y { $value ->
    [double] dobla la mano.
   *[other] vale { $value }.
}
rule-capicua-ends = { $value ->
    [hard] Las puntas tienen que ser distintas, y todas las demás fichas que pegan con ellas, estar ya en la mesa.
    [different] Las puntas no pueden ser todas iguales.
   *[any] Vale también con las puntas iguales.
}
rule-chuchazo = Dominar con el doble blanco es chuchazo, y vale { $value }.
rule-opening-pass = Si el siguiente pasa a la salida (pase de salida), el lado que salió anota { $value }.
rule-opening-pass-rule = { $value ->
    [double-if-mixed] El pase de salida vale doble si no se salió con un doble.
   *[partner-plays] En parejas, el pase de salida solo vale si después juega la pareja de quien salió.
}
rule-all-pass = Si todos los demás pasan con tu ficha y tú puedes seguir (pase corrido), tu lado anota { $value }.
rule-hand-bonus = Las cuatro primeras manos llevan premios de 100, 75, 50 y 25{ $value ->
    [domino-only] , salvo si se trancan.
   *[every-hand] , aunque se tranquen.
}
rule-target = La partida es a { $value } puntos.
rule-finish = { $value ->
    [exact] Hay que llegar justo, y se gana en el acto. Los puntos con los que te pasarías no cuentan.
    [no-bonus-win] Se compara al acabar cada mano, y un premio por pases no se cobra si con él se llega.
    [at-once] Quien llega primero gana en el acto, aun a mitad de mano.
   *[hand-end] Se compara al acabar cada mano: gana quien tenga más, y con empate se juega otra.
}
rule-reset = { $value ->
    [losers] Quien pierde una mano vuelve a cero.
    [one-all] Cuando han anotado todos, todos vuelven a cero y se sale como en la primera mano. Tras un uno a uno, esa vale doble.
   *[all-scored] Cuando han anotado todos, todos vuelven a cero y se sale como en la primera mano.
}
