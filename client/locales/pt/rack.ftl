## The rack in which a large hand is arranged. A run is a group of tiles with a gap before it.

rack-starts-run = começa o grupo { $run }
rack-flipped = Virada: { $tile }.
rack-moved = { $tile } é a pedra { $place } do grupo { $run }.
rack-split = Separar ou juntar grupos
rack-splitting = Toque em uma pedra para abrir ou fechar um espaço antes dela.
rack-longest = Trem mais longo
rack-undo = Desfazer
rack-undone = Suas pedras estão como antes.
rack-chain = { $count ->
    [0] Nenhuma pedra sua tem o { $from }.
    [1] Trem mais longo a partir do { $from }: 1 pedra, e { $spare } de sobra.
   *[other] Trem mais longo a partir do { $from }: { $count } pedras, e { $spare } de sobra.
}
rack-keys = Sobre uma pedra, F a vira, S separa ou junta os grupos ali, e Shift com a seta para cima ou para baixo a leva para outro grupo.
rack-longest-key = L monta o seu trem mais longo.
