lobby-play = Jugar
lobby-continue = Continuar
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
lobby-my-table-kept = Los cambios se guardan al momento. Si eliges otro estilo, empiezas de cero.
lobby-house-rules = Reglas de la casa
lobby-base-style = Partir de
lobby-changed =
    { $count ->
        [1] 1 cambio
       *[other] { $count } cambios
    }
lobby-too-few-tiles = No alcanzan { $set } fichas para darles { $tiles } a { $seats } jugadores. Cambia «{ $tiles-rule }» o «{ $set-rule }».
lobby-needs-chip-out = Para eso en «{ $rule }», «{ $value-rule }» tiene que ser «{ $value }».
lobby-reset-target = Solo se vuelve a cero en partidas a { $most } o menos. Cambia «{ $rule }» o «{ $reset-rule }».
lobby-reset-ends = No se vuelve a cero si las puntas anotan. Cambia «{ $rule }» o «{ $reset-rule }».
lobby-bad-number = «{ $rule }» lleva un número entero de { $least } a { $most }.
lobby-other-number = Otro número…
lobby-number = { $rule }: de { $least } a { $most }
lobby-unplayable = Con estas reglas no se puede jugar. Elige un estilo para empezar de cero.
