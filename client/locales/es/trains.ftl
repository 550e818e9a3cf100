
## Los juegos de trenes: la mesa

trains-felt = Fichas en juego
trains-hand-of = Mano { $hand } de { $hands }
trains-goal = gana el total más bajo
trains-points = Puntos
trains-opening = Gana el total más bajo{ $house ->
    [0] {""}
    [one] , una regla de la casa
   *[other] , { $house } reglas de la casa
}
trains-engine = Locomotora
trains-mexican = Tren mexicano
trains-train = { $who ->
    [you] Tu tren
   *[other] El tren de { $name }
}
trains-arm = Brazo { $number }
trains-train-tiles = { $name }: { $count ->
    [0] aún sin fichas
   *[other] { $tiles }
}
trains-marked = con marcador
trains-needs-cover = Doble abierto
trains-needs-arms = { $count ->
    [one] Falta 1 brazo
   *[other] Faltan { $count } brazos
}
trains-needs-toes = { $count ->
    [one] Falta 1 dedo
   *[other] Faltan { $count } dedos
}
trains-end = { $number } { $place }
trains-end-play = Jugar por el { $end }
trains-on-train = { $who ->
    [you] en tu tren
   *[other] en el tren de { $name }
}
trains-on-own-train = en su propio tren
trains-on-mexican = en el tren mexicano
trains-on-tile = en el { $tile }
trains-play-on-double = { $style ->
    [chicken-foot] Juega en el { $tile }.
   *[other] Cubre el { $tile }.
}
trains-play-again = Juega otra vez.
trains-go-on-or-stop = Sigue con tu tren, o para.
trains-start-own-train = Empieza tu tren.
trains-stop = Parar

## Los juegos de trenes: para lectores de pantalla

trains-say-engine = La locomotora es el { $tile }.
trains-say-engine-laid = { $who ->
    [you] Pusiste
   *[other] { $name } puso
} la locomotora, el { $tile }.
trains-say-drawn-for-engine = { $count ->
    [one] Se robó 1 ficha
   *[other] Se robaron { $count } fichas
} para encontrar la locomotora.
trains-say-first = { $who ->
    [you] Empiezas tú.
   *[other] Empieza { $name }.
}
trains-say-play = { $who ->
    [you] Jugaste
   *[other] { $name } jugó
} el { $tile } { $place }, y queda el { $number }.
trains-say-stop = { $who ->
    [you] Paraste.
   *[other] { $name } paró.
}
trains-say-counts = Fichas en mano: { $counts }.

## Los juegos de trenes: lo que se canta

trains-shout-marker-up = ¡Marcador!
trains-why-marker-up = { $who ->
    [you] Abres tu tren
   *[other] { $name } abre su tren
}
trains-shout-marker-off = ¡Fuera el marcador!
trains-why-marker-off = { $who ->
    [you] Cierras tu tren
   *[other] { $name } cierra su tren
}
trains-shout-double = { $style ->
    [chicken-foot] ¡Pata de gallina!
   *[other] ¡Doble!
}
trains-why-double = { $style ->
    [chicken-foot] El { $tile } pide tres dedos
   *[other] Hay que cubrir el { $tile }
}
trains-shout-closed = { $style ->
    [chicken-foot] ¡Completo!
   *[other] ¡Cubierto!
}
trains-why-closed = El { $tile } no pide más fichas
trains-shout-last-tile = ¡Última ficha!
trains-why-last-tile = { $who ->
    [you] Te queda
   *[other] A { $name } le queda
} una
trains-shout-block = ¡Tranque!
trains-why-block = Nadie puede jugar
trains-shout-tie-break = ¡Empate!
trains-why-tie-break = Lo gana quien tiene más manos en cero, y después la mano más baja que no sea cero
trains-shared-win = ¡{ $side } comparten la partida!
