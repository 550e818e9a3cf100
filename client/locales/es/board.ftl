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
hand-over = Pásale la mesa a { $name }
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
say-must-draw = No llevas: roba.
say-must-knock = No llevas: pasa.

## Celebraciones

capicua-word = { $style ->
    [puerto-rican-200] capicú
    [puerto-rican-500] capicú
   *[other] capicúa
}
shout-count = ¡{ $points }!
why-count = { $side }, con puntas de { $sum }
shout-opening-pass = ¡Pase de salida! +{ $points }
why-opening-pass = { $side }: hubo pase a la salida
shout-all-pass = ¡Pase corrido! +{ $points }
why-all-pass = { $side }: pasaron todos
shout-domino = ¡Dominó!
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
sum-opponents = Puntos de los contrarios
sum-all = Todos los puntos
sum-difference = Puntos: { $theirs } menos { $ours }
sum-rounded = Redondeado a cinco
sum-capicua = { $style ->
    [puerto-rican-200] Capicú
    [puerto-rican-500] Capicú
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
