## La gente

you = Tú
friend = mi pana
us = Nosotros
them = Ellos
pair = { $one } y { $other }
tile-count = { $count ->
    [one] 1 ficha
   *[other] { $count } fichas
}
lacks = Sin
passed-on = Pasó a
on-turn = Le toca
sits-out = Terminó

## La mesa

board = Mesa de dominó
line = Fichas jugadas
line-tiles = En la mesa: { $tiles }
rack = { $who ->
    [you] Tus fichas
   *[other] Fichas de { $name }
}
tile = Ficha { $tile }
tile-playable = Ficha { $tile }, se puede jugar
arm = { $arm ->
    [L] punta izquierda
    [R] punta derecha
    [U] punta de arriba
   *[D] punta de abajo
}
end = Abierto el { $number }, { arm }
end-play = Jugar por el { $number }, { arm }
lead-here = Salir aquí
lead-with = Sal con el { $tile }
lead-any = Sal con la que quieras
boneyard = Pozo: { $count }
asleep = Duermen: { $count }
draw = Robar ({ $count })
knock = Paso
your-turn = Te toca
does-not-fit = Esa ficha no va ahí.
hand-over = Que salga { $partner }
cover = Pásale la mesa a { $name }
show-tiles = Ver mis fichas
read-table = Leer la mesa en voz alta
keys = Las flechas eligen, Intro levanta y juega, Escape devuelve, E lee la mesa.
opening = Se juega a { $target }{ $house ->
    [0] {""}
    [one] , con una regla de la casa
   *[other] , con { $house } reglas de la casa
}
fingerprint = Reparto { $fingerprint }

## Para lectores de pantalla

say-deal = Mano { $hand }. { $who ->
    [you] Sales tú.
   *[other] Sale { $name }.
}
actor = { $name }
say-lead = { $who ->
    [you] Saliste
   *[other] { $name } salió
} con el { $tile }.
say-play = { $who ->
    [you] Jugaste
   *[other] { $name } jugó
} el { $tile } por la { arm }.
say-draw = { actor } robó una ficha.
say-own-draw = Robaste el { $tile }.
say-pass = { $who ->
    [you] Pasaste.
   *[other] { $name } pasó.
}
say-ends = Puntas: { $ends }.
say-no-ends = La mesa está vacía.
say-plain-end = { $number }
say-double-end = doble { $number }
say-scores = Marcador: { $scores }.
say-turn = Te toca.
say-may-hand-over = Te toca. Sal tú, o deja que salga tu pareja.
say-skipped = { $who ->
    [you] No tienes fichas: te saltan.
   *[other] { $name } no tiene fichas: se le salta.
}
say-must-draw = No llevas: roba.
say-must-knock = No llevas: pasa.

## Celebraciones

capicua-word = { $capicua ->
    [capicu] capicú
    [dekabes] dekabès
    [key-tile] ficha llave
   *[other] capicúa
}
shout-count = ¡{ $points }!
why-count = { $side }, con puntas de { $sum }
shout-opening-pass = ¡Pase de salida! +{ $points }
why-opening-pass = { $side }: hubo pase a la salida
shout-all-pass = ¡Pase corrido! +{ $points }
why-all-pass = { $side }: pasaron todos
shout-domino = { $style ->
    [pernambuco] ¡Batida!
   *[other] ¡Dominó!
}
why-domino = { $who ->
    [you] Dominaste
   *[other] Dominó { $name }
}
shout-capicua = ¡{ sum-capicua }! +{ $points }
why-capicua = { why-domino } por cualquier punta
shout-chuchazo = ¡Chuchazo! +{ $points }
why-chuchazo = { why-domino } con el doble blanco
shout-block = ¡Tranque!
why-block = { $who ->
    [you] Ganaste
   *[other] { $name } ganó
} el tranque
why-nobody = Empate: nadie gana la mano
shout-target = ¡{ $points }!
why-target = { $who ->
    [you] Llegaste
   *[other] { $name } llegó
} a { $points } en plena mano
why-no-chip = El tranque no da puntos
shout-carroca = ¡Carroça!
why-carroca = { why-domino } con un doble
shout-la-e-lo = ¡Lá-e-lô!
why-la-e-lo = { why-domino } por los dos lados
shout-cruzada = ¡Cruzada!
why-cruzada = { why-domino } con un doble por los dos lados
shout-hand-over = ¡Sale { $partner }!
why-hand-over = { $who ->
    [you] Cediste
   *[other] { $name } cedió
} la salida
shout-stake = ¡Sube la mano!
why-stake = Esta mano vale { $stake ->
    [2] doble
    [3] triple
   *[other] { $stake } veces
}
shout-too-many = ¡Se pasa!
why-too-many = Con { $points } más no se llega justo a { $target }
shout-sits-out = { $who ->
    [you] ¡Terminaste!
   *[other] ¡Terminó { $name }!
}
why-sits-out = Se sigue hasta que termine también { $partner }
shout-wipe = { $style ->
    [martinique] ¡Chiré!
   *[other] ¡A cero!
}
why-wipe = Anotaron todos, y se borra todo: { $scores }
shout-drop = ¡A cero!
why-drop = Quien pierde la mano pierde lo anotado: { $scores }
you-win = { $players ->
    [one] ¡Ganaste la partida!
   *[other] ¡Ganamos la partida!
}
they-win = ¡La partida es para { $side }!

## La anotación

score-sheet = Hoja de anotación
goal = a { $target }
hand = Mano
total = Total
pips-left = Puntos que quedan
block-duel = Quien trancó contra el siguiente: { $name } ({ $pips }), { $next } ({ $rival }).
block-sides = Última ficha: { $name }. Puntos por lado: { $sides }.
block-hands = Última ficha: { $name }. La mano más baja tiene { $pips }.
block-tie-leader = Hay empate, y gana el lado que salió.
block-tie-blocker = Hay empate, y gana el lado que trancó.
block-tie-not-blocker = Hay empate, y pierde el lado que trancó.
back-to = Vuelve a
sum-hand = La mano
sum-stake = La apuesta
sum-void = Se pasa de { $target }: no vale
sum-opponents = Puntos de los contrarios
sum-all = Todos los puntos
sum-difference = Puntos: { $theirs } menos { $ours }
sum-rounded = Redondeado
sum-capicua = { $capicua ->
    [capicu] Capicú
    [dekabes] Dekabès
    [key-tile] Ficha llave
   *[other] Capicúa
}
sum-chuchazo = Chuchazo
sum-hand-bonus = Premio de la mano { $hand }
sum-total = Total ({ $side })
next-hand = Otra mano
see-table = Ver la mesa
see-result = Ver el resultado
close = Cerrar

## Para una jugada, un tanto o un final de una versión posterior del motor

say-unknown = Hubo una jugada.
shout-unknown = ¡Anotado!
why-unknown = Mira la libreta
sum-unknown = Puntos
