lobby-play = Jugar
lobby-continue = Continuar
lobby-in-progress = En juego
lobby-new-match = Nueva partida
lobby-hand = Mano { $hand }
lobby-styles = Elige un estilo
lobby-region-classic = Los clásicos
lobby-region-hispanic = El Caribe hispano
lobby-region-west-indies = Jamaica, Haití y Martinica
lobby-region-world = Por el mundo
lobby-rules = Las reglas
lobby-seats = Jugadores
lobby-level = Los bots
lobby-level-random = Al azar
lobby-level-easy = Fácil
lobby-level-normal = Normal
lobby-level-hard = Difícil
lobby-with-house-rules = { $style }, reglas de la casa

lobby-my-table = Mi mesa
lobby-my-table-blurb = Cualquier estilo, con las reglas de tu casa.
lobby-my-table-kept = Los cambios se guardan al momento, para cada estilo.
lobby-house-rules = Reglas de la casa
lobby-base-style = Estilo
lobby-changed =
    { $count ->
        [1] 1 cambio
       *[other] { $count } cambios
    }
lobby-too-few-tiles = No alcanzan { $set } fichas para darles { $tiles } a { $seats } jugadores. Cambia «{ $rule }» o «{ $other-rule }».
lobby-needs-chip-out = Para eso en «{ $rule }», «{ $other-rule }» tiene que ser «{ $value }».
lobby-reset-target = Solo se vuelve a cero en partidas a { $most } o menos. Cambia «{ $other-rule }» o «{ $rule }».
lobby-reset-ends = No se vuelve a cero si las puntas anotan. Cambia «{ $other-rule }» o «{ $rule }».
lobby-might-never-end = Con doble nueve anotarían tan pocas manos que la partida podría no acabar nunca. Cambia «{ $rule }» o «{ $other-rule }».
lobby-bad-number = «{ $rule }» lleva un número entero de { $least } a { $most }.
lobby-other-number = Otro número…
lobby-number = { $rule }: de { $least } a { $most }
lobby-unplayable = Con estas reglas no se puede jugar. Elige un estilo para empezar de cero.

lobby-first-time = ¿Primera vez? Aprende a jugar

rules-matching = Pega una ficha con el mismo número de una punta. Los dobles van atravesados.
rules-pass = Si llevas, tienes que jugar. Si no llevas, pasas.
rules-draw = Si llevas, tienes que jugar. Si no llevas, robas hasta que lleves.
rules-pips = Quien se queda sin fichas primero anota los puntos que quedan. Se juega a { $target }.
rules-hands = Quien se queda sin fichas primero gana la mano. Se juega a { $target }.
rules-fives = Si las puntas suman 5, 10, 15 y así, anotas eso mismo. Se juega a { $target }.
rules-threes = Suma las puntas y anota un punto por cada cinco o tres que quepa justo: 9 da 3. Se juega a { $target }.
rules-all = Todas las reglas

lobby-use-my-table = Usar las reglas de Mi mesa

lobby-level-master = Maestro
lobby-master-coming = Descargando el bot maestro. Solo hace falta una vez.
lobby-master-missing = No se pudo descargar el bot maestro. La primera vez hace falta conexión.

lobby-hand-of = Mano { $hand } de { $hands }
lobby-region-trains = En familia, de dos a ocho
lobby-length = Manos por jugar
lobby-all-hands = Las { $hands }
lobby-with-hands =
    { $hands ->
        [1] { $style }, 1 mano
       *[other] { $style }, { $hands } manos
    }
lobby-too-few-doubles = Cada mano empieza con un doble distinto, y este juego tiene { $most }. Cambia «{ $rule }» o «{ $other-rule }».
