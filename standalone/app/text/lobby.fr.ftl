lobby-play = Jouer
lobby-continue = Continuer
lobby-in-progress = En cours
lobby-new-match = Nouvelle partie
lobby-hand = Manche { $hand }
lobby-styles = Choisis un style
lobby-region-classic = Les classiques
lobby-region-hispanic = La Caraïbe hispanophone
lobby-region-west-indies = Jamaïque, Haïti et Martinique
lobby-region-world = Autour du monde
lobby-rules = Les règles
lobby-seats = Joueurs
lobby-level = Les bots
lobby-level-random = Hasard
lobby-level-easy = Facile
lobby-level-normal = Normal
lobby-level-hard = Difficile
lobby-with-house-rules = { $style }, règles maison

lobby-my-table = Ma table
lobby-my-table-blurb = N’importe quel style, avec les règles de chez toi.
lobby-my-table-kept = Tes changements sont gardés au fur et à mesure, pour chaque style.
lobby-house-rules = Règles maison
lobby-base-style = Style
lobby-changed = { $count ->
    [one] { $count } modifiée
   *[other] { $count } modifiées
}
lobby-too-few-tiles = Un jeu de { $set } dominos ne suffit pas pour en donner { $tiles } à { $seats } personnes. Change « { $rule } » ou « { $other-rule } ».
lobby-needs-chip-out = Pour ce choix de « { $rule } », il faut régler « { $other-rule } » sur « { $value } ».
lobby-reset-target = Le retour à zéro n’est possible que dans une partie en { $most } ou moins. Change « { $other-rule } » ou « { $rule } ».
lobby-reset-ends = Le retour à zéro est impossible quand on marque aux bouts. Change « { $other-rule } » ou « { $rule } ».
lobby-might-never-end = En double-neuf, si peu de manches rapporteraient des points que la partie pourrait ne jamais finir. Change « { $rule } » ou « { $other-rule } ».
lobby-bad-number = « { $rule } » demande un nombre entier de { $least } à { $most }.
lobby-other-number = Autre nombre…
lobby-number = { $rule } : de { $least } à { $most }
lobby-unplayable = On ne peut pas jouer avec ces règles. Choisis un style pour recommencer.

lobby-first-time = Première fois ? Apprends à jouer

rules-matching = Joue le même chiffre qu’à l’un des bouts de la ligne. Les doubles se mettent en travers.
rules-pass = Si tu peux jouer, tu dois le faire. Sinon, passe.
rules-draw = Si tu peux jouer, tu dois le faire. Sinon, pioche jusqu’à pouvoir.
rules-pips = Joue tous tes dominos avant les autres, et tu marques les points restants. La partie se joue en { $target }.
rules-hands = Joue tous tes dominos avant les autres pour gagner la manche. La partie se joue en { $target }.
rules-fives = Quand les bouts font 5, 10, 15 et ainsi de suite, tu marques ce total. La partie se joue en { $target }.
rules-threes = Additionne les bouts. Si le total se divise par cinq ou par trois, marque un point par cinq ou par trois : 9 rapporte 3. La partie se joue en { $target }.
rules-all = Toutes les règles

lobby-use-my-table = Utiliser les règles de Ma table

lobby-level-master = Maître
lobby-master-coming = Le bot maître se charge. Une seule fois suffit.
lobby-master-missing = Le bot maître n’a pas pu être chargé. La première fois, il faut une connexion.

lobby-hand-of = Manche { $hand } sur { $hands }
lobby-region-trains = En famille, de deux à huit
lobby-length = Manches à jouer
lobby-all-hands = Les { $hands }
lobby-with-hands =
    { $hands ->
        [1] { $style }, 1 manche
       *[other] { $style }, { $hands } manches
    }
lobby-too-few-doubles = Chaque manche part d’un double différent, et ce jeu en a { $most }. Change « { $rule } » ou « { $other-rule } ».
