fair-title = Juego limpio
fair-explained = Un solo número secreto baraja todas las manos de esta partida. Esta es su huella. Nadie puede cambiar el secreto sin que cambie la huella completa.
fair-kept = La huella completa, tal como este navegador la vio por primera vez
fair-not-yet = Cuando termine la partida, aquí podrás ver el secreto y comprobarlo.
fair-check = Comprobar
fair-secret = El secreto
fair-given = La huella que da este secreto
fair-dealt = Te tocaron
fair-drawn = Robaste

fair-fingerprint = Huella { $code }

fair-seen-late = { $moves ->
    [one] Este navegador la vio por primera vez después de una jugada.
   *[other] Este navegador la vio por primera vez después de { $moves } jugadas.
}
