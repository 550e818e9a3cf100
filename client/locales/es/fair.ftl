fair-local = Contra los bots, el secreto está en tu propio dispositivo, donde alguien con empeño podría buscarlo. Los bots nunca lo ven, ni ven tus fichas.
fair-remote = El servidor guarda el secreto hasta el final de la partida, así que quien lo administra podría mirar las fichas. El navegador de cada jugador añade su propio azar, y la comprobación te dice si alguien pudo escoger el reparto.
fair-verdict =
    { $holds ->
        [true] El reparto fue limpio. Nadie pudo escogerlo, y el secreto da la misma partida que jugaste.
        [unproven] El secreto da las fichas que viste. Pero este navegador no puede asegurar que nadie escogió el reparto.
       *[false] La comprobación falló. Este secreto y este registro no corresponden a la partida que jugaste.
    }
fair-commitment =
    { $holds ->
        [true] Las dos huellas son iguales en sus 64 cifras.
       *[false] Las dos huellas son distintas.
    }
fair-sealed = El azar de todos quedó fijado antes de que tu navegador diera el suyo, y se usó tal como se prometió.
fair-no-part = Tu navegador no añadió nada al barajar: en ese momento no tenías silla o no tenías conexión.
fair-unsealed = Tu navegador dio su azar antes de que quedara fijado el de los demás.
fair-other-seat = Jugaste en una silla distinta de la que tenías al barajar.
fair-discarded =
    { $deals ->
        [one] Tu navegador dio su azar para un reparto anterior que no jugaste hasta el final, así que el servidor pudo haberlo visto y descartado.
       *[other] Tu navegador dio su azar para { $deals } repartos anteriores que no jugaste hasta el final, así que el servidor pudo haberlos visto y descartado.
    }
fair-stopped = La partida se detuvo antes del final, y este navegador solo tiene la palabra del servidor sobre el motivo.
fair-broken = No se barajó con el azar que se había prometido.
fair-as-seen =
    { $holds ->
        [true] El registro tiene cada jugada y cada tanto tal como los viste.
       *[false] El registro no es la partida que viste.
    }
fair-moves =
    { $holds ->
        [true] El registro llega hasta donde terminó la partida, con las fichas que da el secreto.
       *[false] El registro no llega hasta donde terminó la partida con las fichas que da el secreto.
    }
fair-hand =
    { $holds ->
        [true] Mano { $hand }: el secreto da tus fichas.
       *[false] Mano { $hand }: el secreto no da tus fichas.
    }
fair-hosted = El servidor guarda el secreto hasta el final de la partida, así que quien lo administra podría mirar las fichas. La comprobación te dice si después se cambió algún reparto o alguna jugada.
fair-host-alone = El servidor creó el secreto por su cuenta, así que pudo escoger entre varios repartos antes de empezar.
