
## Les jeux de trains : la table

trains-felt = Dominos en jeu
trains-hand-of = Manche { $hand } sur { $hands }
trains-goal = le plus petit total gagne
trains-points = Points
trains-opening = Le plus petit total gagne{ $house ->
    [0] {""}
    [one] , une règle maison
   *[other] , { $house } règles maison
}
trains-engine = Locomotive
trains-mexican = Train mexicain
trains-train = { $who ->
    [you] Ton train
   *[other] Le train de { $name }
}
trains-arm = Branche { $number }
trains-train-tiles = { $name } : { $count ->
    [0] pas encore de domino
   *[other] { $tiles }
}
trains-marked = marqueur posé
trains-needs-cover = Double ouvert
trains-needs-arms = Encore { $count ->
    [one] 1 branche
   *[other] { $count } branches
}
trains-needs-toes = Encore { $count ->
    [one] 1 doigt
   *[other] { $count } doigts
}
trains-end = { $number } { $place }
trains-end-play = Jouer au { $end }
trains-on-train = { $who ->
    [you] sur ton train
   *[other] sur le train de { $name }
}
trains-on-own-train = sur son propre train
trains-on-mexican = sur le train mexicain
trains-on-tile = sur le { $tile }
trains-play-on-double = { $style ->
    [chicken-foot] Joue sur le { $tile }.
   *[other] Couvre le { $tile }.
}
trains-play-again = Rejoue.
trains-go-on-or-stop = Continue ton train, ou arrête.
trains-start-own-train = Commence ton train.
trains-stop = Arrêter

## Les jeux de trains : pour les lecteurs d’écran

trains-say-engine = La locomotive est le { $tile }.
trains-say-engine-laid = { actor } posé la locomotive, le { $tile }.
trains-say-drawn-for-engine = Il a fallu piocher { $count ->
    [one] 1 domino
   *[other] { $count } dominos
} pour trouver la locomotive.
trains-say-first = { $who ->
    [you] Tu commences.
   *[other] { $name } commence.
}
trains-say-play = { actor } joué le { $tile } { $place }, ce qui laisse un { $number }.
trains-say-stop = { actor } arrêté.
trains-say-counts = Dominos en main : { $counts }.

## Les jeux de trains : les cris de la table

trains-shout-marker-up = Marqueur !
trains-why-marker-up = { $who ->
    [you] Tu ouvres ton train
   *[other] { $name } ouvre son train
}
trains-shout-marker-off = Marqueur retiré !
trains-why-marker-off = { $who ->
    [you] Tu refermes ton train
   *[other] { $name } referme son train
}
trains-shout-double = { $style ->
    [chicken-foot] Patte de poule !
   *[other] Double !
}
trains-why-double = { $style ->
    [chicken-foot] Trois doigts pour le { $tile }
   *[other] Il faut couvrir le { $tile }
}
trains-shout-closed = { $style ->
    [chicken-foot] Complet !
   *[other] Couvert !
}
trains-why-closed = Le { $tile } n’attend plus rien
trains-shout-last-tile = Dernier domino !
trains-why-last-tile = { $who ->
    [you] Tu n’en as
   *[other] { $name } n’en a
} plus qu’un
trains-shout-block = Bloqué !
trains-why-block = Personne ne peut jouer
trains-shout-tie-break = Égalité !
trains-why-tie-break = On compte les manches à zéro, puis la plus petite manche au-dessus de zéro
trains-shared-win = { $side } se partagent la partie !
