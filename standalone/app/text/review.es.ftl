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
review-chance = Probabilidad, con todo a la vista: { $side }
review-moment = Esta jugada
review-dealt = Las fichas están repartidas.
review-deed = { $name }: { $move }
review-play = { $tile } por el { $number }
review-play-on = { $tile } por el { $number } del { $end }
review-lead = { $tile } de salida
review-draw = robo de una ficha
review-pass = paso
review-hand-over = ceder la salida
review-count = Las puntas suman { $sum }, que anota { $points } para { $side }.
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
review-minus-chance = { $fall ->
        [one] 1 victoria
       *[other] { $fall } victorias
    } menos de 100
review-cost = Con lo que se podía ver, lo que se jugó cede { $points } puntos en promedio.
review-cost-chance = Con lo que se podía ver, lo que se jugó cuesta { $fall ->
        [one] 1 victoria
       *[other] { $fall } victorias
    } cada 100 partidas.
review-cost-none = La diferencia es muy pequeña para llamarla error.
review-on-chart = La gráfica conoce las fichas ocultas, y la nota no. { $fell ->
        [yes] Tal como estaban, esta jugada la llevó de { $before } a { $after }.
       *[no] Tal como estaban, este error no hizo daño: { $before } → { $after }.
    }
review-see-example = Aquí no decide ninguna regla sencilla. Ábrelo para ver cómo puede seguir la mano.
review-cost-unclear = { $points } puntos menos en promedio: una diferencia muy pequeña o muy dudosa para llamarla error.
review-choices = Las decisiones
review-seat = Asiento
review-figure-best = Mejores jugadas
review-figure-mistakes = Errores
review-figure-loss = Puntos cedidos
review-method = El bot difícil califica cada decisión con lo que ese jugador podía saber entonces, nunca con las fichas ocultas.
review-turning = Momentos clave
review-chart-method = Estas cifras y la gráfica son la probabilidad de ganar con todas las fichas a la vista. Las notas van por lo que el jugador podía ver, así que un error puede salir bien. Un rombo rojo en la gráfica es un error.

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
review-luck-key-trains = Los bots jugaron cada reparto 1000 veces, con el mismo salidor. La barra dice cuántas veces terminó primero cada jugador. Debajo: los puntos que le quedaron en promedio → los que le quedaron de verdad. Cuantos menos, mejor.
