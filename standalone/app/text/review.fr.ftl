review-open = Analyse
review-title = Analyse : { $style }
review-not-kept = Cette partie n’est pas dans l’historique de cet appareil.
review-player = Joueur { $number }
review-percent = { $n } %
review-hand = Manche { $hand }

## Revoir la partie

review-replay = Revoir
review-all-up = Tous les dominos visibles
review-scrub = Coup
review-back = Coup précédent
review-forward = Coup suivant
review-earlier-choice = Choix précédent
review-later-choice = Choix suivant
review-whereabouts = Manche { $hand }, { $move ->
        [0] la donne
       *[other] coup { $move }
    }
review-chance = Chances, tout étant connu : { $side }
review-moment = Ce coup
review-dealt = Les dominos sont distribués.
review-deed = { $name } : { $move }
review-play = { $tile } sur le { $number }
review-play-on = { $tile } sur le { $number } du { $end }
review-lead = { $tile } à la pose
review-draw = pioche
review-pass = passe
review-hand-over = pose cédée
review-count = Les bouts font { $sum }, ce qui rapporte { $points } pour { $side }.
review-opening-pass = Passe sur la pose : { $points } pour { $side }.
review-all-pass = Tous les autres ont passé : { $points } pour { $side }.
review-retry = Réessayer
review-next-mistake = Autre erreur
review-return = Retour à l’analyse
review-practice = Entraînement : ces dominos ont déjà été vus, et rien n’est enregistré

## Les notes

review-progress = Analyse de la manche { $hand } sur { $hands }…
review-failed = L’analyse n’a pas pu se faire. La première fois, il faut une connexion.
review-resume = Relancer
review-next = À jouer : { $name }
review-verdict = { $name } : { $mistakes ->
        [0] aucune erreur.
        [one] une erreur.
       *[other] { $mistakes } erreurs.
    }
review-verdict-best = Le meilleur coup dans { $best } choix sur { $choices }.
review-best = Meilleur
review-close = Presque
review-mistake = Erreur
review-played = Joué
review-better = Meilleur
review-minus = −{ $points } pts
review-minus-chance = { $fall ->
        [one] { $fall } victoire
       *[other] { $fall } victoires
    } de moins sur 100
review-cost = D’après ce qui était visible, le coup joué coûte { $points } pts en moyenne.
review-cost-chance = D’après ce qui était visible, le coup joué coûte { $fall ->
        [one] { $fall } victoire
       *[other] { $fall } victoires
    } sur 100 parties.
review-cost-none = L’écart est trop faible pour parler d’erreur.
review-on-chart = La courbe connaît les dominos cachés, la note non. { $fell ->
        [yes] Vu leur place, ce coup l’a fait passer de { $before } à { $after }.
       *[no] Vu leur place, cette erreur n’a pas nui : { $before } → { $after }.
    }
review-see-example = Aucune règle simple ne tranche ici. Ouvre ce coup pour voir une suite possible.
review-cost-unclear = { $points } pts de moins en moyenne : un écart trop faible ou trop incertain pour parler d’erreur.
review-choices = Les choix
review-seat = Chaise
review-figure-best = Meilleurs coups
review-figure-mistakes = Erreurs
review-figure-loss = Points perdus
review-method = Le bot difficile note chaque choix d’après ce que la personne pouvait savoir à ce moment-là, jamais d’après les dominos cachés.
review-turning = Moments clés
review-chart-method = Ces chiffres et la courbe sont les chances de gagner quand tous les dominos sont connus. Les notes suivent ce que la personne pouvait voir : une erreur peut donc bien tourner. Un losange rouge sur la courbe est une erreur.

## La faute aux dominos ?

review-luck = Question de chance ?
review-luck-hand = Manche
review-luck-total = Total
review-luck-summary = { $side } : { $luck ->
        [up] les donnes ont été favorables, d’environ { $dealt } pts.
        [down] les donnes ont été défavorables, d’environ { $dealt } pts.
       *[even] les donnes ont été à peu près équilibrées.
    } { $play ->
        [up] Ensuite, le jeu a rapporté { $played } pts de plus que ce que promettaient les dominos.
        [down] Ensuite, le jeu a rapporté { $played } pts de moins que ce que promettaient les dominos.
       *[even] Ensuite, le jeu a rapporté à peu près ce que promettaient les dominos.
    }
review-luck-key = Des bots ont joué chaque donne 1 000 fois, avec la pose à la même chaise. La barre montre combien de fois un camp a gagné la manche. Dessous : ses points en moyenne → ses points réels.
review-luck-key-trains = Des bots ont joué chaque donne 1 000 fois, avec la pose à la même chaise. La barre montre combien de fois une personne a fini la première. Dessous : ses points restants en moyenne → ses points réels. Moins il y en a, mieux c’est.
