
## Los juegos de trenes: los nombres de los juegos, las reglas de la casa y sus valores

style-mexican-train = Tren mexicano
style-chicken-foot = Pata de gallina

trains-setting-set = Juego de fichas
trains-setting-tiles = Fichas por persona
trains-setting-rounds = Manos
trains-setting-engine = El primer doble
trains-setting-double-blank = El doble blanco cuenta
trains-setting-opening = Primer turno
trains-setting-after-double = Tras un doble
trains-setting-out-on-double = Pegarse con un doble
trains-setting-marker-off = El marcador se quita
trains-setting-arms = Brazos

trains-value-set-double-nine = Doble nueve
trains-value-set-double-twelve = Doble doce
trains-value-engine-aside = Se aparta antes de repartir
trains-value-engine-dealt = Se reparte, o se roba
trains-value-opening-one = Como cualquier otro
trains-value-opening-own = Solo en tu tren
trains-value-opening-chain = Un tren tan largo como quieras
trains-value-after-double-cover = Cubrirlo
trains-value-after-double-anywhere = Jugar otra vez en un tren abierto
trains-value-after-double-free = Nada, es como cualquier ficha
trains-value-out-on-double-yes = Se permite
trains-value-out-on-double-no = No, hasta cubrirlo
trains-value-marker-off-own-train = Al jugar en tu tren
trains-value-marker-off-any-play = Al jugar en cualquier parte
