## Les gens

you = Toi
# Sert à interpeller comme à désigner, au féminin comme au masculin.
friend = l’artiste
us = Nous
them = Eux
pair = { $one } et { $other }
tile-count = { $count ->
    [one] { $count } domino
   *[other] { $count } dominos
}
lacks = N’a pas : { $numbers }
on-turn = Son tour
partner = Partenaire
animal = { $animal ->
    [cat] Chat
    [frog] Grenouille
    [owl] Hibou
    [parrot] Perroquet
    [dog] Chien
    [rabbit] Lapin
    [panda] Panda
   *[pig] Cochon
}
emotes = Dire un mot
sits-out = A fini

## La table

board = Table de dominos
line = Dominos joués
line-tiles = Sur la table : { $tiles }
rack = { $who ->
    [you] Tes dominos
   *[other] Dominos de { $name }
}
tile = Domino { $tile }
tile-playable = Domino { $tile }, jouable
end = Bout { $number }, sur le { $tile }
end-play = Jouer sur le { $number } du { $tile }
lead-here = Poser ici
lead-with = Pose le { $tile }
lead-any = Pose le domino de ton choix
lead-why = { $rule ->
    [lowest-double] C’est le plus petit double distribué
    [heaviest] Personne n’a de double, et c’est le domino le plus lourd
   *[other] C’est le plus gros double distribué
}
tile-drawn = tout juste pioché
moves = Relire la manche
no-moves = Personne n’a encore joué.
boneyard = Pioche : { $count }
asleep = { $count ->
    [one] { $count } domino
   *[other] { $count } dominos
} hors jeu
draw = Piocher ({ $count })
pass = Passer
your-turn = À toi
fits-no-end = Le { $tile } ne va à aucun bout.
does-not-fit = Ce domino ne va pas là.
hand-over = Laisser { $partner } poser
cover = Passe le téléphone à { $name }
show-tiles = Voir mes dominos
read-table = Lire la table à voix haute
keys = Les flèches choisissent, Entrée prend et joue, Échap remet en place, Maj et une flèche déplacent un domino dans ta main, E lit la table.
opening = Partie en { $target }{ $house ->
    [0] {""}
    [one] , avec une règle maison
   *[other] , avec { $house } règles maison
}
fingerprint = Empreinte { $fingerprint }

## Pour les lecteurs d’écran

say-deal = Manche { $hand }. { $who ->
    [you] Tu as la pose.
   *[other] { $name } a la pose.
}
# Le sujet et son auxiliaire : un participe passé vient ensuite.
actor = { $who ->
    [you] Tu as
   *[other] { $name } a
}
say-lead = { actor } posé le { $tile }.
say-play = { actor } joué le { $tile } sur le { $number }.
say-draw = { actor } pioché un domino.
say-own-draw = Tu as pioché le { $tile }.
say-pass = { actor } passé.
say-ends = Bouts : { $ends }.
say-no-ends = La table est vide.
say-plain-end = { $number }
say-double-end = double { $number }
say-lone-double = { $number } des deux côtés du double
say-scores = Score : { $scores }.
say-turn = À toi de jouer.
say-may-hand-over = À toi. Pose, ou laisse la pose à ton partenaire.
say-skipped = { $who ->
    [you] Tu n’as plus de dominos : on saute ton tour.
   *[other] { $name } n’a plus de dominos : on saute son tour.
}
say-must-draw = Rien à jouer : pioche.
say-must-pass = Rien à jouer : passe.

## Les cris de la table

capicua-word = { $capicua ->
    [capicu] capicú
    [dekabes] dekabès
    [key-tile] domino clé
   *[other] capicúa
}
shout-count = { $points } !
why-count = { $side }, avec { $sum } aux bouts
shout-opening-pass = Pase de salida ! +{ $points }
why-opening-pass = { $side } : une passe sur la pose
shout-all-pass = Pase corrido ! +{ $points }
why-all-pass = { $side } : tous les autres ont passé
shout-domino = { $style ->
    [fives-and-threes] Fini !
    [pernambuco] Batida !
   *[other] Domino !
}
why-domino = { actor } fini
shout-capicua = { sum-capicua } ! +{ $points }
why-capicua = { actor } fini aux deux bouts
shout-chuchazo = Chuchazo !{ $points ->
    [0] {""}
   *[other] {" "}+{ $points }
}
why-chuchazo = { actor } fini avec le double blanc
shout-block = { $style ->
    [dominican] Tranque !
    [dominican-1v1] Tranque !
    [puerto-rican-200] Tranque !
    [puerto-rican-500] Tranque !
    [cuban] Tranque !
   *[other] Bloqué !
}
why-block = { actor } gagné le blocage
why-nobody = Égalité : personne ne marque
shout-target = { $points } !
why-target = { actor } atteint { $points } en pleine manche
why-no-chip = Un blocage ne rapporte rien
shout-carroca = Carroça !
why-carroca = { actor } fini avec un double
shout-la-e-lo = Lá-e-lô !
why-la-e-lo = { actor } fini aux deux bouts
shout-cruzada = Cruzada !
why-cruzada = { actor } fini avec un double aux deux bouts
shout-hand-over = À { $partner } !
why-hand-over = { actor } cédé la pose
shout-stake = L’enjeu monte !
why-stake = Cette manche compte { $stake ->
    [2] double
    [3] triple
   *[other] { $stake } fois
}
shout-too-many = C’est trop !
why-too-many = Avec { $points } de plus, on dépasse { $target }
shout-sits-out = { $who ->
    [you] Tu as fini !
   *[other] { $name } a fini !
}
why-sits-out = On continue : { $partner } doit finir aussi
shout-wipe = { $style ->
    [martinique] Chiré !
   *[other] Retour à zéro !
}
why-wipe = Chaque camp a marqué, on efface tout : { $scores }
shout-drop = Retour à zéro !
why-drop = Manche perdue, score perdu : { $scores }
shout-shutout = { $style ->
    [cuban] Pollona !
    [dominican] Lisa !
    [dominican-1v1] Lisa !
    [puerto-rican-200] Chiva !
    [puerto-rican-500] Chiva !
    [venezuelan] Zapatero !
    [jamaican] Six love !
    [martinique] Cochon !
   *[other] Zéro pointé !
}
why-shutout = Pas un point pour { $sides }
you-win = { $players ->
    [one] Tu gagnes la partie !
   *[other] On gagne la partie !
}
they-win = La partie est pour { $side } !

## Le score

score-sheet = Feuille de score
goal = en { $target }
hand = Manche
total = Total
pips-left = Points restants
block-duel = { actor } bloqué : { $pips } contre { $rival } pour { $next }.
block-duel-you = { $name } a bloqué : { $pips } contre { $rival } pour toi.
block-sides = Dernier domino : { $name }. Points par camp : { $sides }.
block-hands = Dernier domino : { $name }. La main la plus légère fait { $pips }.
block-tie-leader = Égalité : le camp qui avait la pose gagne.
block-tie-blocker = Égalité : le camp qui a bloqué gagne.
block-tie-not-blocker = Égalité : le camp qui a bloqué perd.
back-to = Retour à
sum-hand = La manche
sum-stake = L’enjeu
sum-void = Dépasse { $target } : annulé
sum-opponents = Points adverses
sum-all = Tous les points
sum-difference = Points : { $theirs } moins { $ours }
sum-rounded = Arrondi
sum-capicua = { $capicua ->
    [capicu] Capicú
    [dekabes] Dekabès
    [key-tile] Domino clé
   *[other] Capicúa
}
sum-chuchazo = Chuchazo
sum-hand-bonus = Prime de la manche { $hand }
sum-counts = Marqué aux bouts
sum-opening-pass = Pase de salida
sum-all-pass = Pase corrido
sum-reset = Retour à zéro
sums = Voir le calcul
sum-total = Total ({ $side })
next-hand = Autre manche
see-table = Voir la table
see-result = Voir le résultat
close = Fermer
