
## Les jeux de trains : les noms des jeux, des règles maison et de leurs valeurs

style-mexican-train = Train mexicain
style-chicken-foot = Patte de poule

trains-setting-set = Jeu de dominos
trains-setting-tiles = Dominos par personne
trains-setting-rounds = Manches
trains-setting-engine = Le premier double
trains-setting-double-blank = Le double blanc compte
trains-setting-opening = Premier tour
trains-setting-after-double = Après un double
trains-setting-out-on-double = Finir sur un double
trains-setting-marker-off = On retire le marqueur
trains-setting-arms = Branches

trains-value-set-double-nine = Double-neuf
trains-value-set-double-twelve = Double-douze
trains-value-engine-aside = Mis de côté avant la donne
trains-value-engine-dealt = Distribué, ou pioché
trains-value-opening-one = Comme les autres
trains-value-opening-own = Sur ton train seulement
trains-value-opening-chain = Un train aussi long que tu veux
trains-value-after-double-cover = Le couvrir
trains-value-after-double-anywhere = Rejouer sur un train ouvert
trains-value-after-double-free = Rien, c’est un domino comme un autre
trains-value-out-on-double-yes = Permis
trains-value-out-on-double-no = Pas avant de le couvrir
trains-value-marker-off-own-train = Quand tu joues sur ton train
trains-value-marker-off-any-play = Quand tu joues n’importe où
