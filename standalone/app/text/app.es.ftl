app-name = Dominó
app-tagline = Jala una silla.
app-promise = Sin anuncios, sin cuentas y sin rastreo.
app-back = Volver
app-close = Cerrar
app-you = Tú

storage-write-failed = Este navegador no está guardando el juego: su almacenamiento está lleno o desactivado. Puedes seguir jugando, pero al recargar perderías tus jugadas.
storage-unreadable =
    No se pudo leer { $what ->
        [match] una partida guardada
        [history] una partida de tu historial
        [preferences] tus preferencias
        [my-table] tu mesa guardada
       *[other] algo guardado aquí
    }: los datos están dañados o vienen de una versión más nueva del juego. Se conservan tal cual, y puedes seguir jugando.
storage-download = Descargarlos
storage-discard = Borrarlos
app-menu = Menú
app-leave = Volver al inicio

app-description = Dominó en 18 estilos, contra bots o con amigos.

app-yes = Sí
app-no = No
app-save = Guardar
