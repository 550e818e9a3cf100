review-link-damaged = Este enlace está dañado o llegó cortado, y la partida no se puede abrir. Pídelo otra vez y cópialo entero.
review-link-newer = Este enlace viene de una versión más nueva del juego. Recarga la página con conexión y vuelve a abrirlo.
review-share = Comparte esta partida
review-share-hint = La partida entera va dentro del enlace, con los nombres. No se envía nada a ningún servidor.
review-link = Enlace a esta partida
review-copy = Copiar el enlace
review-copied = Enlace copiado.
review-not-copied = Este navegador no lo pudo copiar. Selecciona el enlace de arriba y cópialo tú.
review-export = Guardar el archivo
review-import = Abrir un archivo de partida
review-file-large = Este archivo es demasiado grande. El límite es de 1 MB y { $n } partidas.
review-file-damaged = { $count ->
        [1] Este archivo
       *[other] El registro { $number }
    } está dañado{ $hand ->
        [0] {" "}o no es de una partida
       *[other] {" "}en la mano { $hand }
    }{ $move ->
        [0] {""}
       *[other] , jugada { $move }
    }.
review-file-newer = { $count ->
        [1] Este archivo
       *[other] El registro { $number }
    } viene de una versión más nueva del juego.
review-file-not-text = Este archivo no es texto UTF-8. Guárdalo como UTF-8 y vuelve a abrirlo.
review-file-detail = La causa, en inglés, para quien programa
review-too-long = Esta partida es demasiado larga para un enlace. Comparte su archivo.
