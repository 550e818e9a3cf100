fair-title = Juego limpio
fair-explained = Un solo número secreto baraja todas las manos de esta partida. Esta es su huella, tomada antes de repartir. Nadie puede cambiar las fichas sin cambiarla.
fair-local = Contra los bots, el secreto está en tu propio dispositivo, donde alguien con empeño podría buscarlo. Los bots nunca lo ven, ni ven tus fichas.
fair-remote = El servidor guarda el secreto hasta el final de la partida. El navegador de cada jugador añade su propio azar después de tomada la huella, así que ni el servidor puede escoger el reparto.
fair-kept = La huella completa, guardada en este navegador desde antes de repartir
fair-not-yet = Cuando termine la partida, aquí podrás ver el secreto y comprobarlo.
fair-check = Comprobar
fair-passed = El reparto fue limpio. El secreto da la huella que guardó este navegador y todas las fichas que te tocaron y robaste.
fair-failed = La comprobación falló. Este secreto no corresponde a la partida que jugaste.
fair-secret = El secreto
fair-given = La huella que da este secreto
fair-commitment =
    { $holds ->
        [true] Las dos huellas son iguales en sus 64 cifras.
       *[false] Las dos huellas son distintas.
    }
fair-contribution =
    { $holds ->
        [true] Lo que añadió tu navegador se usó para barajar.
       *[false] Lo que añadió tu navegador no se usó para barajar.
    }
fair-moves =
    { $holds ->
        [true] Las jugadas de todos cuadran con las fichas que les da el secreto.
       *[false] Hay jugadas que no cuadran con las fichas que da el secreto.
    }
fair-hand =
    { $holds ->
        [true] Mano { $hand }: el secreto da tus fichas.
       *[false] Mano { $hand }: el secreto no da tus fichas.
    }
fair-dealt = Te tocaron
fair-drawn = Robaste
