
## Los juegos de trenes: sus reglas en palabras sencillas

blurb-mexican-train = Arma tu tren desde el doble del centro. Juegan de dos a ocho, y gana el total más bajo.
blurb-chicken-foot = A cada doble le salen tres dedos. Juegan de dos a ocho, y gana el total más bajo.

trains-rules-deal = La mesa
trains-rules-deal-intro = Juegan { $seats }, cada quien por su cuenta, y el turno va en el sentido del reloj.
trains-rule-set = Se usa el { $value ->
    [double-nine] doble nueve, de 55 fichas.
   *[other] doble doce, de 91 fichas.
}
trains-rule-tiles = Cada persona recibe { $value }, y las demás forman el pozo.

trains-rules-engine = La locomotora
trains-rules-engine-intro = Cada mano parte de un doble en el centro, la locomotora. { $highest ->
    [0] Es el 0-0.
   *[other] La primera es el { $highest }-{ $highest }, y en cada mano baja uno, hasta el 0-0.
}
trains-rule-engine = { $value ->
    [aside] Se pone antes de repartir. Se sortea quién empieza, y en cada mano empieza la siguiente persona.
   *[other] La pone quien la recibe. Si nadie la tiene, todos roban hasta que aparezca. { $style ->
        [chicken-foot] Empieza la siguiente persona.
       *[other] Empieza quien la puso.
    }
}

trains-rules-turn = Tu turno
trains-rules-turn-intro = Casa una ficha con una punta. Si puedes jugar, tienes que hacerlo. Si no, roba una ficha y juégala si casa. Si tampoco, pasas.

trains-rules-trains = Los trenes
trains-rules-trains-intro = Cada persona tiene un tren, que empieza con el número de la locomotora. El tren mexicano es de todos. Puedes jugar en tu tren, en el mexicano o en cualquiera que tenga marcador.
trains-rule-opening = { $value ->
    [own] En tu primer turno solo juegas en tu tren.
    [chain] En tu primer turno pon en tu tren todas las fichas que quieras, y luego para. Si alguien se pega, los demás conservan ese turno.
   *[other] Tu primer turno es como cualquier otro.
}

trains-rules-marker = El marcador
trains-rules-marker-intro = Cuando pasas, tu tren recibe un marcador, y cualquiera puede jugar en él.
trains-rule-marker-off = Se quita cuando juegas { $value ->
    [any-play] en cualquier parte.
   *[other] en tu propio tren.
}

trains-rules-doubles = Los dobles
trains-rules-doubles-intro = Un doble se pone atravesado.
trains-rule-after-double = { $value ->
    [free] Por lo demás, es como cualquier ficha.
    [anywhere] Si pones uno, juegas otra vez en cualquier tren que tengas abierto. { trains-rules-open-double }
   *[other] Si pones uno, juegas otra vez para cubrirlo con otra ficha. { trains-rules-open-double }
}
trains-rules-open-double = Mientras un doble quede abierto, hay que cubrirlo antes de jugar en otra parte, sea de quien sea el tren. No hace falta cubrirlo si todas las demás fichas de su número están en la mesa.

trains-rules-arms = Los brazos
trains-rules-arms-intro = Todas las puntas son de todos.
trains-rule-arms = Antes de nada hay que poner { $value } fichas en la locomotora.

trains-rules-foot = La pata de gallina
trains-rules-foot-intro = Un doble se pone atravesado. Las tres fichas siguientes, las ponga quien las ponga, van en él. Son sus dedos, y cada una es una punta nueva. Si una pata no se puede completar, se roba todo el pozo y la mano se tranca.

trains-rules-hand = El final de una mano
trains-rules-hand-intro = La mano acaba cuando alguien pone su última ficha, o cuando el pozo está vacío y nadie puede jugar. Cada quien se anota los puntos que le quedan.
trains-rule-out-on-double = { $value ->
    [no] No te pegas con un último doble que quede abierto.
   *[other] Puedes pegarte con un doble.
}
trains-rule-double-blank = El doble blanco cuenta { $value }.

trains-rules-match = Ganar la partida
trains-rules-match-intro = Gana el total más bajo. { $style ->
    [chicken-foot] Un empate se comparte.
   *[other] Un empate lo gana quien tiene más manos en cero, y después la mano más baja que no sea cero.
}
trains-rule-rounds = La partida tiene { $value ->
    [1] una mano.
   *[other] { $value } manos.
}
