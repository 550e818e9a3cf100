review-open = Análisis
review-title = Análisis: { $style }
review-not-kept = Esta partida no está en el historial de este dispositivo.
review-player = Jugador { $number }
review-percent = { $n }%
review-hand = Mano { $hand }

## La repetición

review-replay = Repetición
review-all-up = Todas las fichas boca arriba
review-scrub = Jugada
review-back = Jugada anterior
review-forward = Jugada siguiente
review-earlier-choice = Decisión anterior
review-later-choice = Decisión siguiente
review-whereabouts = Mano { $hand }, { $move ->
        [0] el reparto
       *[other] jugada { $move }
    }
review-chance = Probabilidad de ganar: { $side }
review-moment = Esta jugada
review-dealt = Las fichas están repartidas.
review-deed = { $name }: { $move }
review-play = { $tile } por el { $number }
review-lead = { $tile } de salida
review-draw = robo de una ficha
review-pass = paso
review-hand-over = ceder la salida
review-count = Las puntas, { $sum }, dan { $points } para { $side }.
review-opening-pass = Pase de salida: { $points } para { $side }.
review-all-pass = Pase corrido: { $points } para { $side }.
review-retry = Probar de nuevo
review-next-mistake = Otro error
review-return = Volver al análisis
review-practice = Práctica: estas fichas ya se vieron, y nada se guarda

## Las notas

review-progress = Analizando la mano { $hand } de { $hands }…
review-failed = No se pudo hacer el análisis. La primera vez hace falta conexión.
review-resume = Hacerlo otra vez
review-next = Turno: { $name }
review-verdict = { $name }: { $mistakes ->
        [0] ningún error.
        [one] un error.
       *[other] { $mistakes } errores.
    }
review-verdict-best = La mejor jugada en { $best } de { $choices } decisiones.
review-best = La mejor
review-close = Casi
review-mistake = Error
review-played = Se jugó
review-better = La mejor
review-minus = −{ $points } puntos
review-minus-chance = Probabilidad −{ $fall }
review-cost = Cedió { $points } puntos en promedio.
review-cost-chance = Tu probabilidad de ganar bajó { $fall ->
        [one] 1 punto
       *[other] { $fall } puntos
    }.
review-cost-none = La diferencia es muy pequeña para llamarla error.
review-cost-unclear = { $points } puntos menos en promedio: una diferencia muy pequeña o muy dudosa para llamarla error.
review-choices = Las decisiones
review-seat = Asiento
review-figure-best = Mejores jugadas
review-figure-mistakes = Errores
review-figure-loss = Puntos cedidos
review-method = El bot difícil califica cada decisión con lo que ese jugador podía saber entonces, nunca con las fichas ocultas.
review-turning = Momentos clave

review-suit = { $n ->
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
review-why-points = Podías anotar { $n } ahí mismo.
review-why-blocked = Trancaste con { $n } en la mano.
review-why-no-block = Podías trancar con { $n } en la mano.
review-why-partner-passed = Tu pareja había pasado al { review-suit }.
review-why-opponent-passed = Quien te sigue ({ $name }) había pasado al { review-suit }.
review-why-opponent-drew = Quien te sigue ({ $name }) tuvo que robar por el { review-suit }.
review-why-lead = Le mataste a tu pareja el { review-suit } de su salida.
review-why-set-up = Dejaste { $tiles } fichas sin ver que anotan; la mejor jugada { $fewer ->
        [0] no deja ninguna
       *[other] deja { $fewer }
    }.
review-why-stuck = Te quedaste sin ficha para ninguna punta.
review-why-double = Te guardaste el doble { review-suit } cuando podías acostarlo.
review-why-suit = y te quedan { $tiles } fichas del { review-suit }.
review-why-weight = Podías soltar { $n } puntos más.
review-why-unknown = Jugada muchas veces hasta el final, salió claramente mejor.
review-why-more = Ahí pegan { $tiles } de tus fichas; con tu jugada, { $fewer }.
review-why-replies = Ahí solo pegan { $fewer } de las fichas sin ver; con tu jugada, { $tiles }.
review-why-last = Con tu jugada te quedaste sin el { review-suit }.
review-leaves = El { $tile } deja las puntas a { $rest } y { $n }
review-leaves-one = El { $tile } deja el { review-suit } por { $ends ->
        [2] los dos lados
       *[other] todos lados
    }

## ¿Fueron las fichas?

review-luck = ¿Fueron las fichas?
review-luck-hand = Mano
review-luck-total = Total
review-luck-summary = { $side }: { $luck ->
        [up] los repartos vinieron a favor, por unos { $dealt } puntos.
        [down] los repartos vinieron en contra, por unos { $dealt } puntos.
       *[even] los repartos fueron parejos.
    } { $play ->
        [up] De ahí, el juego salió { $played } puntos mejor de lo que prometían las fichas.
        [down] De ahí, el juego salió { $played } puntos peor de lo que prometían las fichas.
       *[even] De ahí, el juego salió más o menos como prometían las fichas.
    }
review-luck-key = Los bots jugaron cada reparto 1000 veces, con el mismo salidor. La barra dice cuántas veces ganó la mano cada lado. Debajo: los puntos que hizo en promedio → los que hizo de verdad.
