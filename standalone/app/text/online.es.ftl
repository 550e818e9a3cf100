online-title = Con amigos
online-your-tables = Tus mesas
online-back-to-match = Volver a tu partida
online-invited = ¿Te invitaron?
online-code = Código de la mesa
online-code-too-long = El código de una mesa tiene seis caracteres. Un código más largo o una clave de rescate se pide después, en la mesa.
online-find = Buscar la mesa
online-open = Abrir una mesa
online-name = Tu nombre
online-table = Mesa { $code }
online-sit-down = Sentarme
online-watch = Mirar
online-no-open-seat = No quedan sillas. Puedes esperar tu turno o solo mirar.

online-invite = Invita a tus amigos
online-share = Compartir el enlace
online-copy = Copiar el enlace
online-seats = Sillas
online-team = Pareja { $number }
online-team-name = Nombre de la pareja { $number }
online-open-seat = Silla libre
online-host = Organiza
online-sit-at = Sentarme en la silla { $number }
online-other-team = Pasar a { $name } a la otra pareja
online-next-seat = Pasar a { $name } a la silla siguiente
online-who-plays = Quién juega en la silla { $number }
online-for-a-friend = Un amigo
online-bot = Bot: { $level }
online-watching = Mirando: { $names }
online-stand = Dejar mi silla y mirar
online-leave = Irme de esta mesa del todo
online-next-deal = Si pides una silla durante la partida, es tuya desde la próxima mano.
online-claimed = Sigue: { $name }
online-dropped = Sin red
online-away = Ausente
online-bot-stands-in = Juega un bot
online-change-rules = Cambiar las reglas
online-keep-rules = Jugar con estas reglas
online-results = Partidas jugadas
online-start = Repartir
online-start-with-bots = Poner bots y repartir
online-host-starts = Quien organiza reparte cuando estén todos.
online-deal-now = Repartir sin esperar
online-host-can-deal = { $name } puede repartir sin esperar.
online-host-dropped = { $name } no tiene conexión. En { $seconds } s podrá repartir otra persona.
online-shuffling = Barajando…
online-shuffle-dropped = { $name } no tiene conexión. Se reparte en { $seconds } s.
online-shuffle-silent = { $name } no responde. Se reparte en { $seconds } s.
online-stop-waiting = No esperar más
online-withheld = Se volvió a barajar con otro secreto: faltó el azar de la silla { $seats }.
online-reshuffled = Se descartó el reparto anterior, y este tiene otro secreto.
online-waiting-for = Esperando a { $names }
online-to-lobby = Sillas y reglas

online-emote-wave = ¡Hola!
online-emote-clap = ¡Buena jugada!
online-emote-laugh = ¡Ja, ja!
online-emote-wow = ¡No puede ser!
online-emote-think = Déjame pensar
online-emote-cry = ¡Ay, ay, ay!
online-emote-fire = ¡Candela!
online-emote-coffee = Un cafecito

online-connecting = Conectando…
online-reconnecting = Se cayó la conexión. Reconectando…
online-unsent = Ya hay conexión. Puede que se perdiera tu último toque.
online-retry = Intentar de nuevo
online-play-here = Jugar en esta ventana
online-unreachable = No se puede llegar al servidor. Revisa tu conexión e intenta de nuevo.
online-no-rooms = En esta dirección no responde ningún servidor de mesas. Puedes seguir jugando contra los bots.
online-gone = No hay ninguna mesa con este código. Puede estar mal escrito, o quien la abrió pudo borrarla.
online-no-place = Esta mesa no conoce tu silla: pasó a otro aparato, la liberaron, te sacaron o te fuiste.
online-come-in-again = Volver a entrar
online-forget = Olvidar esta mesa
online-replaced = Tienes esta mesa abierta en otras ventanas.
online-room-full = Esta mesa está llena, y tampoco cabe nadie más mirando.
online-server-full = El servidor está lleno. Intenta dentro de un rato.
online-too-fast = Con calma. Espera un momento.
online-password = La contraseña del servidor
online-password-reason = Para abrir una mesa aquí hace falta una contraseña. Pídesela a quien maneja este servidor. Tus invitados no la necesitan.
online-bad-password = Esa no es la contraseña. Revísala e intenta de nuevo.
online-too-many-guesses = Demasiados códigos o contraseñas equivocados. Espera un minuto e intenta de nuevo.
online-bad-name = Escribe un nombre, para que los demás sepan quién eres.
online-seat-taken = Alguien acaba de tomar esa silla.
online-queue-first = Las sillas libres son para quienes van delante de ti en la cola.
online-seats-open = Hay que llenar todas las sillas, con una persona en al menos una.
online-not-stored = El servidor no pudo guardarlo, así que no cuenta. Intenta de nuevo.
online-refused = Eso no se puede hacer ahora.

online-qr = El enlace en código QR

online-table-name = Nombre de la mesa
online-usual-name = La mesa de { $name }
online-our-table = Nuestra mesa
online-your-turn = Te toca
online-whose-turn = Le toca a { $name }
online-between-matches = Entre partidas
online-unanswered = El servidor no responde. Revisa tu conexión. Esta página lo seguirá intentando.
online-name-taken = Alguien en esta mesa ya tiene ese nombre. Elige otro o, si eres tú, pide un código en tu otro aparato o a quien organiza.
online-not-host = Eso solo puede hacerlo quien organiza o quien tiene la mesa.
online-somebody-must-sit = Hace falta una persona en al menos una silla. Toca una silla para sentarte.
online-next-match = La próxima: { $rules }, { $sides }.
online-against = contra
online-queue = Pedir turno
online-queue-is = En la cola: { $names }
online-only-watch = Salir de la cola
online-you-watch = Estás mirando.
online-in-line = { $ahead ->
    [0] Estás mirando, y vas primero en la cola.
   *[other] Estás mirando, con { $ahead } por delante en la cola.
}
online-from-next-deal = Estás mirando. Juegas desde la próxima mano.
online-stand-question = Se avisará a los demás. Si hay partida, un bot se queda con tus fichas.
online-leave-question = Perderás tu silla aquí, y se avisará a los demás.
online-dropped-wait = { $name } no tiene conexión. Un bot juega en { $seconds } s.
online-stand-in = Que juegue ya
online-your-clock = Tienes { $seconds } s
online-clock-of = { $name } tiene { $seconds } s
online-bot-played = Un bot jugó por ti mientras no estabas.
online-your-place = Tu silla
online-transfer = Pasar a otro aparato
online-transfer-how = Escanéalo con el otro aparato, o abre allí la invitación y escribe el código. Sirve una vez, por { $minutes } min. Quien lo tenga se queda con tu silla y tus fichas.
online-have-a-seat = Ya tengo silla aquí
online-have-a-seat-how = En tu otro aparato, abre Tu silla y luego Pasar a otro aparato. Si lo perdiste, pídele un código a quien organiza o usa tu clave de rescate.
online-transfer-code = Tu código o clave de rescate
online-transfer-here = Pasar mi silla aquí
online-transfer-replaces = Este navegador ya tiene una silla en esta mesa, y la perderá.
online-bad-transfer = Ese código está mal, ya se usó o venció. Revísalo o pide otro.
online-moved = Tu silla pasó a tu otro aparato.
online-release = ¿Perdió su aparato?
online-release-question = ¿Liberar la silla de { $name }? Tendrás un código que la pasa a su aparato nuevo, donde no verá fichas hasta la próxima mano. Se avisará a todos.
online-settings = Ajustes de la mesa
online-winners-stay = El que gana se queda
online-quiet-hands = Sin hablar durante la partida
online-hide-lacks = Ocultar los números que no lleva cada uno
online-clock = Tiempo por jugada
online-clock-seconds = { $seconds ->
    [0] Libre
   *[other] { $seconds } s
}
online-clock-is = { $seconds } segundos por jugada, y luego la hace un bot
online-table-language = Idioma de la invitación
online-delete = Borrar esta mesa
online-delete-question = La mesa, su clasificación y todas sus partidas se borrarán para todos, para siempre.
online-stop = Parar la partida
online-stop-explained = En los dos casos la partida queda en el historial de la mesa y se muestran todas sus fichas. La propuesta vale hasta que termine esta mano.
online-concede = Rendirse
online-concede-question = Tu lado perderá esta partida. Si tu pareja está, tiene que aceptar.
online-call-off = Anularla
online-call-off-question = Nadie gana ni pierde. Tienen que aceptar todos los que están sentados.
online-offer-made = Ya lo propusiste. Falta que acepten los demás.
online-offers-concede = Por rendirse: { $names }
online-offers-call-off = Por anular la partida: { $names }
online-agree = Aceptar
online-take-back = Retirarlo
online-talk = Hablar
online-message = Mensaje
online-send = Enviar
online-mute = Silenciar a alguien
online-mute-person = Silenciar a { $name }
online-chat-closed = En esta mesa no se habla durante la partida.
online-standings = Clasificación
online-people = Jugador
online-pairs = Pareja
online-wins = Ganó
online-matches = Jugó
online-rivals = Cara a cara
online-streak = { $count } seguidas
online-best-streak = mejor racha { $count }
online-shutouts = { $count ->
    [one] 1 a cero
   *[other] { $count } a cero
}
online-by-a-bot = { $count ->
    [one] 1 terminada por un bot
   *[other] { $count } terminadas por un bot
}
online-standings-explained = Una partida cuenta para quien hizo más jugadas en cada silla, y la victoria solo si hizo al menos la mitad. Una anulada no cuenta para nadie.
online-match = Partida { $number }
online-won-by = Victoria de { $names }, { $scores }
online-won-by-concession = Victoria de { $winners }. Rendición de { $names }, con { $scores }.
online-conceded-by = Rendición de { $names }, con { $scores }. Nadie ganó.
online-you-won = ¡Ganaste!
online-called-off = Anulada, con { $scores }
online-bot-finished = Un bot terminó por { $names }.
online-still-at-table = Sigues en la mesa.
online-match-is-on = Tu partida empezó: vuelve a la mesa
online-next-match-is-on = Empezó otra partida: ve a mirar
online-table-waits = Te esperan para otra: vuelve a la mesa
online-notice-moved = { $name } pasó a otro aparato.
online-notice-released = Quien organiza liberó la silla de { $name }.
online-notice-returned = { $name } volvió, con otro aparato.
online-notice-stood = { $who ->
    [you] Dejaste tu silla.
   *[other] { $name } dejó su silla.
}
online-notice-left = { $name } se fue de la mesa.
online-notice-unseated = { $who ->
    [you] La mesa cambió, y ahora estás mirando.
   *[other] { $name } ahora está mirando.
}
online-notice-rotated = { $who ->
    [you] Pasas al final de la cola.
   *[other] { $name } pasa al final de la cola.
}
online-notice-seated = { $who ->
    [you] Ya tienes silla.
   *[other] { $name } se sienta.
}
online-notice-timed-out = { $who ->
    [you] Se te acabó el tiempo, y un bot juega por ti.
   *[other] Se acabó el tiempo: un bot juega por { $name }.
}
online-notice-admitted = { $who ->
    [you] Te admitieron: ya eres miembro.
   *[other] { $name } ya es miembro.
}
online-notice-removed = Sacaron a { $name } de la mesa.
online-notice-made-owner = { $who ->
    [you] La mesa es tuya. Su clave de rescate está en Tu silla.
   *[other] Ahora la mesa es de { $name }.
}

online-everybody = Personas
online-owner = Tiene la mesa
online-guest = Visita
online-guest-name = { $name } (visita)
online-guest-here = { $name } está de visita. ¿Es de confianza?
online-let-in = Admitir
online-not-now = Ahora no
online-guest-only-watches = Como visita, solo puedes mirar hasta que llegue un miembro.
online-waiting-for-a-member = Esperando a un miembro
online-guests-explained = Quien llega después de la primera partida está de visita, y solo se sienta si hay un miembro. Si lo admites, pasa a ser miembro.
online-not-member = Eso solo puede hacerlo un miembro de esta mesa.
online-remove = Sacar
online-remove-question = { $name } perderá su silla aquí, y solo podrá volver de visita. Se avisará a todos.
online-hand-over = Ceder la mesa
online-hand-over-question = La mesa será de { $name }, y solo esa persona podrá devolvértela. Tu clave de rescate dejará de servir.
online-owner-leave-question = Perderás tu silla aquí, y la mesa será del siguiente miembro, si lo hay.
online-released = Espera un aparato nuevo
online-release-code = Un código para { $name }
online-release-how = Envíaselo solo a { $name }: quien lo tenga se queda con la silla. Sirve una vez, por { $hours } h.
online-have-a-code = Tengo un código o una clave
online-not-copied = Este navegador no quiso copiarlo. Selecciónalo y cópialo tú.

online-key = Clave de rescate
online-key-why = No es para tus amigos: con el código de la mesa, { $code }, te devuelve esta mesa si pierdes este aparato. Guarda los dos en otro sitio.
online-key-share = Enviármela
online-key-copy = Copiar la clave
online-key-kept = Ya la guardé
online-key-elsewhere = Este aparato no tiene la clave de la mesa.
online-key-when-new = Crea otra si la perdiste, o si perdiste un aparato que la tenía.
online-key-new = Crear otra clave
online-key-new-question = La clave anterior dejará de servir.

online-paused = La partida está en pausa.
online-call-off-paused-question = Sus jugadores no están, y ya no podrán terminarla. Nadie gana ni pierde.
online-concede-alone-question = Perderás esta partida. Termina cuando acepten las demás personas.
online-concedes = { $count ->
    [1] { $names } se rinde.
   *[other] { $names } se rinden.
}
online-end-here-ask = ¿Terminamos aquí?
online-end-here-question = Pierde quien se rindió, y nadie gana. Tienen que aceptar todos los que siguen jugando.
online-level-busy = El servidor está muy ocupado para bots difíciles o maestros. Elige uno más fácil o intenta luego.
