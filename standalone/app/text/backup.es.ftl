backup-title = Copia de seguridad
backup-hint = Un solo archivo guarda tus partidas, tu historial, tus mesas y tus preferencias. También guarda tus sillas en las mesas con amigos, así que no lo compartas. Al restaurarlo se suma a lo que ya hay.
backup-save = Guardar una copia
backup-restore = Restaurar una copia
backup-restored = Listo. { $count ->
        [0] Todas sus partidas terminadas ya estaban aquí.
        [one] Se sumó 1 partida al historial.
       *[other] Se sumaron { $count } partidas al historial.
    }
backup-left = Su partida a medias se quedó en el archivo, porque aquí hay otra en juego. Restáuralo de nuevo cuando termines esa.
backup-damaged = Este archivo está dañado o no es una copia de seguridad. No se cambió nada.
backup-newer = Esta copia viene de una versión más nueva del juego. No se cambió nada.
backup-large = Este archivo pasa del límite de 200 MB. No se cambió nada.
backup-offer = Cuidar mis partidas
backup-why = Este navegador no promete conservar tus partidas, y puede borrarlas si se queda sin espacio. Si instalas el juego desde su menú, suele conservarlas. Con una copia no se pierden nunca.
backup-why-safari = Safari borra las partidas de un sitio tras siete días sin visitarlo. Para conservarlas, guarda una copia, toca Compartir y luego Agregar a inicio. Allí el juego empieza vacío: restaura la copia desde el Historial.
