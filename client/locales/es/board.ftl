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
lacks = No lleva { $numbers }
on-turn = Le toca
partner = Tu pareja
animal = { $animal ->
    [cat] Gato
    [frog] Rana
    [owl] Búho
    [parrot] Loro
    [dog] Perro
    [rabbit] Conejo
    [panda] Panda
   *[pig] Cerdito
}
emotes = Decir algo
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
end = Abierto el { $number }, en el { $tile }
end-play = Jugar por el { $number } del { $tile }
lead-here = Salir aquí
lead-with = Sal con el { $tile }
lead-any = Sal con la que quieras
lead-why = { $rule ->
    [lowest-double] Es el doble más bajo que se repartió
    [heaviest] No se repartió ningún doble, y es la ficha mayor
   *[other] Es el doble más alto que se repartió
}
tile-drawn = recién robada
moves = Repasar la mano
no-moves = Todavía no ha jugado nadie.
boneyard = Pozo: { $count }
asleep = { $count ->
    [one] 1 ficha
   *[other] { $count } fichas
} fuera de juego
draw = Robar ({ $count })
pass = Paso
your-turn = Te toca
fits-no-end = El { $tile } no casa con ninguna punta.
does-not-fit = Esa ficha no va ahí.
hand-over = Que salga { $partner }
cover = Pásale el teléfono a { $name }
show-tiles = Ver mis fichas
read-table = Leer la mesa en voz alta
keys = Las flechas eligen, Intro levanta y juega, Escape devuelve, Mayús y una flecha mueve la ficha en el atril, E lee la mesa.
opening = Se juega a { $target }{ $house ->
    [0] {""}
    [one] , con una regla de la casa
   *[other] , con { $house } reglas de la casa
}
fingerprint = Huella { $fingerprint }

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
} el { $tile } por el { $number }.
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
say-lone-double = { $number } por los dos lados del doble
say-scores = Marcador: { $scores }.
say-turn = Te toca.
say-may-hand-over = Te toca. Sal tú, o deja que salga tu pareja.
say-skipped = { $who ->
    [you] No tienes fichas: te saltan.
   *[other] { $name } no tiene fichas: se le salta.
}
say-must-draw = No llevas: roba.
say-must-pass = No llevas: pasa.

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
    [you] Te pegaste
   *[other] Se pegó { $name }
}
shout-capicua = ¡{ sum-capicua }! +{ $points }
why-capicua = { why-domino } por los dos lados
shout-chuchazo = ¡Chuchazo!{ $points ->
    [0] {""}
   *[other] {" "}+{ $points }
}
why-chuchazo = { why-domino } con el doble blanco
shout-block = ¡Tranque!
why-block = { $who ->
    [you] Ganaste
   *[other] { $name } ganó
} el tranque
why-nobody = Empate: nadie anota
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
shout-shutout = { $style ->
    [cuban] ¡Pollona!
    [dominican] ¡Lisa!
    [dominican-1v1] ¡Lisa!
    [puerto-rican-200] ¡Chiva!
    [puerto-rican-500] ¡Chiva!
    [venezuelan] ¡Zapatero!
    [jamaican] ¡Six love!
    [martinique] ¡Cochon!
   *[other] ¡En blanco!
}
why-shutout = Ni un punto para { $sides }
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
block-duel = { $who ->
    [you] Trancaste
   *[other] Trancó { $name }
}: { $pips } contra { $rival } de { $next }.
block-duel-you = Trancó { $name }: { $pips } contra tus { $rival }.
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
sum-counts = Puntas anotadas
sum-opening-pass = Pase de salida
sum-all-pass = Pase corrido
sum-reset = Vuelta a cero
sums = Ver la cuenta
sum-total = Total ({ $side })
next-hand = Otra mano
see-table = Ver la mesa
see-result = Ver el resultado
close = Cerrar
