
## Os jogos de trem: os nomes dos jogos, das regras da casa e de seus valores

style-mexican-train = Trem mexicano
style-chicken-foot = Pé de galinha

trains-setting-set = Jogo de pedras
trains-setting-tiles = Pedras por pessoa
trains-setting-rounds = Mãos
trains-setting-engine = A primeira carroça
trains-setting-double-blank = A 0-0 conta
trains-setting-opening = Primeira vez
trains-setting-after-double = Depois de uma carroça
trains-setting-out-on-double = Bater com carroça
trains-setting-marker-off = O marcador sai
trains-setting-arms = Braços

trains-value-set-double-nine = Duplo nove
trains-value-set-double-twelve = Duplo doze
trains-value-engine-aside = Separada antes de dar as pedras
trains-value-engine-dealt = Dada, ou comprada
trains-value-opening-one = Como qualquer outra
trains-value-opening-own = Só no seu trem
trains-value-opening-chain = Um trem do tamanho que quiser
trains-value-after-double-cover = Cobri-la
trains-value-after-double-anywhere = Jogar de novo num trem aberto
trains-value-after-double-free = Nada, é como qualquer pedra
trains-value-out-on-double-yes = Permitido
trains-value-out-on-double-no = Só depois de cobri-la
trains-value-marker-off-own-train = Quando você joga no seu trem
trains-value-marker-off-any-play = Quando você joga em qualquer lugar
