history-title = Historial
history-empty = Todavía no hay partidas terminadas. Cada una que termines se guarda aquí, en este dispositivo.
history-more = Ver partidas anteriores
history-won = Ganada
history-lost = Perdida
history-pair = { $first } y { $second }
history-review = Análisis
history-damaged = Esta partida está dañada: sus jugadas no se pueden repetir.
history-disputed = Esta partida no pasa la comprobación de juego limpio.
history-remove = Borrar esta partida
history-remove-warning = Desaparecerá de tu historial para siempre.
history-remove-yes = Borrarla

history-unfinished = Este registro se corta antes de que termine la partida.
history-altered = Este registro fue alterado: su secreto no da su huella y sus repartos.

history-coached = Con entrenador
