backup-title = Copia de seguridad
backup-hint = Un solo archivo guarda tus partidas, tu historial, tus mesas y tus preferencias. También guarda tus sillas en las mesas con amigos, así que no lo compartas. Al restaurarlo se suma a lo que ya hay.
backup-save = Guardar una copia
backup-restore = Restaurar una copia
backup-taken = Se tomó: { $list }.
backup-copied = Aquí se jugó de otra forma, así que se guardan las dos versiones: { $list }.
backup-behind = Se quedó en el archivo, porque este navegador va más adelantado: { $list }.
backup-left = Se quedó en el archivo, porque este navegador tiene lo suyo: { $list }.
backup-nothing = Todo lo de esta copia ya estaba aquí.
backup-matches = { $count ->
        [one] 1 partida terminada
       *[other] { $count } partidas terminadas
    }
backup-unfinished = { $count ->
        [one] 1 partida a medias
       *[other] { $count } partidas a medias
    }
backup-papers = { $count ->
        [one] 1 libreta
       *[other] { $count } libretas
    }
backup-days = { $count ->
        [one] 1 mano del día
       *[other] { $count } manos del día
    }
backup-seats = { $count ->
        [one] 1 silla con amigos
       *[other] { $count } sillas con amigos
    }
backup-solved = { $count ->
        [one] 1 lección o problema
       *[other] { $count } lecciones y problemas
    }
backup-preferences = algunas preferencias
backup-tables = { $count ->
        [one] 1 juego de reglas de la casa
       *[other] { $count } juegos de reglas de la casa
    }
backup-others = { $count ->
        [one] 1 elemento más
       *[other] { $count } elementos más
    }
backup-match-ended = Una partida que estaba en juego aquí ya había terminado en la copia, así que se cerró.
backup-match-later = Cada estilo tiene una sola partida en juego. Para tomar la de la copia, restáurala de nuevo cuando termines la de aquí.
backup-seat-later = Si una silla de aquí dejó de funcionar, elige Olvidar esta mesa y restaura de nuevo.
backup-copy = De una copia, donde se jugó de otra forma
backup-damaged = Este archivo está dañado o no es una copia de seguridad. No se cambió nada.
backup-newer = Esta copia viene de una versión más nueva del juego. No se cambió nada.
backup-incomplete = A esta copia le pueden faltar tus partidas terminadas, porque este navegador no pudo leer todo lo que tiene guardado. Conserva las copias anteriores e inténtalo más tarde.
backup-unavailable = Este navegador no pudo leer todo lo que tiene guardado. No se cambió nada. Inténtalo más tarde.
backup-large = Este archivo pasa del límite de 200 MB. No se cambió nada.
backup-offer = Cuidar mis partidas
backup-why = Este navegador no promete conservar tus partidas, y puede borrarlas si se queda sin espacio. Si instalas el juego desde su menú, suele conservarlas. Con una copia no se pierden nunca.
backup-why-safari = Safari borra las partidas de un sitio tras siete días sin visitarlo. Para conservarlas, guarda una copia, toca Compartir y luego Agregar a inicio. Allí el juego empieza vacío: restaura la copia desde el Historial.
backup-why-mac = Safari borra las partidas de un sitio tras siete días sin visitarlo. Para conservarlas, guarda una copia. En macOS 14 o posterior, puedes elegir luego Agregar al Dock en el menú Archivo. Allí el juego empieza vacío: restaura la copia desde el Historial.
