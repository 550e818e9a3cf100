solo-again = Jugar otra
solo-replace-title = Hay una partida en juego
solo-replace = Si empiezas otra, abandonas la que tienes a medias ({ $style }).
solo-replace-yes = Empezar otra
solo-replace-no = Volver a ella

solo-company = Quién juega
solo-rivals = Tus rivales
solo-partner = Tu pareja
solo-pass-phone = Pasarse el teléfono
solo-pass-phone-hint = Cualquier silla puede ser de una persona. Sus fichas se tapan entre turnos.
solo-pass-phone-pairs = En parejas, el 1 va con el 3, y el 2 con el 4.
solo-is-person = El jugador { $number } es una persona
solo-guest-name = Nombre del jugador { $number }
solo-guest-face = Cara del jugador { $number }
solo-people = { $count } personas

solo-hand-ended = Esta mano terminó. Esto es lo que sabías en su última jugada.

coach-would-stop = Yo pararía aquí y guardaría el resto.
