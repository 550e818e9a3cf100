## The rack in which a large hand is arranged. A run is a group of tiles with a gap before it.

rack-starts-run = empieza el grupo { $run }
rack-flipped = Girada: { $tile }.
rack-moved = { $tile } es la ficha { $place } del grupo { $run }.
rack-split = Separar o unir grupos
rack-splitting = Toca una ficha para abrir o cerrar un hueco antes de ella.
rack-longest = Tren más largo
rack-undo = Deshacer
rack-undone = Tus fichas están como antes.
rack-chain = { $count ->
    [0] Ninguna de tus fichas tiene el { $from }.
    [1] Tren más largo desde el { $from }: 1 ficha, y { $spare } aparte.
   *[other] Tren más largo desde el { $from }: { $count } fichas, y { $spare } aparte.
}
rack-keys = Sobre una ficha, F la gira, S separa o une los grupos ahí, y Mayús con la flecha arriba o abajo la lleva a otro grupo.
rack-longest-key = L arma tu tren más largo.
