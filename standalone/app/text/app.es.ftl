app-name = Dominó
app-tagline = Jala una silla.
app-promise = Sin anuncios, sin cuentas y sin rastreo.
app-back = Volver
app-close = Cerrar

storage-write-failed = Este navegador no está guardando el juego: su almacenamiento está lleno o desactivado. Puedes seguir jugando, pero al recargar perderías tus jugadas.
storage-unreadable =
    No se pudo leer { $what ->
        [match] una partida guardada
        [history] una partida de tu historial
        [preferences] tus preferencias
        [my-tables] tu mesa guardada
       *[other] algo guardado aquí
    }: los datos están dañados o vienen de una versión más nueva del juego. Se conservan tal cual, y puedes seguir jugando.
storage-unmerged = Algo que otra versión del juego guardó aquí no se pudo combinar con lo que tienes ahora. Se conserva tal cual, y puedes seguir jugando.
storage-download = Descargarlos
storage-discard = Borrarlos
app-menu = Menú
app-leave = Volver al inicio

app-description = Dominó en 20 estilos, contra bots o con amigos.

app-yes = Sí
app-no = No
app-save = Guardar

app-invitation = Ven a jugar dominó. Toca para sentarte: no hay nada que instalar.
app-needs-script = Este juego necesita JavaScript.
app-too-old = Este navegador es muy viejo para el juego. Hace falta Safari 16.4, Chrome 111 o Firefox 121, o uno posterior.
app-not-loaded = No se pudo cargar el juego. Revisa tu conexión y recarga la página.
app-loading = Cargando…
app-needs-connection = No se pudo descargar. La primera vez hace falta conexión.
app-try-again = Intentar de nuevo
app-decimal = { $whole }.{ $tenths }
