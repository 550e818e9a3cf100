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
review-chance = Chances de gagner : { $side }
review-moment = Ce coup
review-dealt = Les dominos sont distribués.
review-deed = { $name } : { $move }
review-play = { $tile } sur le { $number }
review-lead = { $tile } à la pose
review-draw = pioche
review-pass = passe
review-hand-over = pose cédée
review-count = Les bouts, { $sum }, rapportent { $points } pour { $side }.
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
review-minus-chance = Chances −{ $fall }
review-cost = Ce coup coûte { $points } pts en moyenne.
review-cost-chance = Tes chances de gagner ont baissé de { $fall ->
        [one] { $fall } point
       *[other] { $fall } points
    }.
review-cost-none = L’écart est trop faible pour parler d’erreur.
review-cost-unclear = { $points } pts de moins en moyenne : un écart trop faible ou trop incertain pour parler d’erreur.
review-choices = Les choix
review-seat = Chaise
review-figure-best = Meilleurs coups
review-figure-mistakes = Erreurs
review-figure-loss = Points perdus
review-method = Le bot difficile note chaque choix d’après ce que la personne pouvait savoir à ce moment-là, jamais d’après les dominos cachés.
review-turning = Moments clés

# Toujours après « les », « des » ou « tes », car « de » s’éliderait devant « as ».
review-suit = { $n ->
        [0] blancs
        [1] as
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
       *[9] neuf
    }
review-why-points = Tu pouvais marquer { $n } tout de suite.
review-why-blocked = Tu as bloqué le jeu avec { $n } { $n ->
        [one] point
       *[other] points
    } en main.
review-why-no-block = Tu pouvais bloquer le jeu avec { $n } { $n ->
        [one] point
       *[other] points
    } en main.
review-why-partner-passed = Ton partenaire avait passé sur les { review-suit }.
review-why-opponent-passed = La personne suivante ({ $name }) avait passé sur les { review-suit }.
review-why-opponent-drew = La personne suivante ({ $name }) avait dû piocher sur les { review-suit }.
review-why-lead = Tu as couvert les { review-suit } posés par ton partenaire.
review-why-set-up = Tu as laissé { $tiles ->
        [one] { $tiles } domino caché qui marque
       *[other] { $tiles } dominos cachés qui marquent
    } ; le meilleur coup { $fewer ->
        [0] n’en laisse aucun
       *[other] en laisse { $fewer }
    }.
review-why-stuck = Après ton coup, tu n’avais plus rien de jouable.
review-why-double = Tu as gardé le { $n }-{ $n } alors que tu pouvais le jouer.
review-why-suit = et dans les { review-suit }, il t’en reste { $tiles }.
review-why-weight = Tu pouvais t’alléger de { $n } { $n ->
        [one] point
       *[other] points
    } de plus.
review-why-unknown = Rejoué de nombreuses fois, ce coup a fait nettement mieux.
review-why-more = { $tiles } de tes dominos y { $tiles ->
        [one] va
       *[other] vont
    } ; après ton coup, { $fewer }.
review-why-replies = Dominos cachés qui y vont : seulement { $fewer } ; après ton coup, { $tiles }.
review-why-last = Ton coup t’a coûté le dernier de tes { review-suit }.
review-leaves = Le { $tile } laisse { $rest } et { $n } aux bouts
review-leaves-one = Le { $tile } laisse des { review-suit } { $ends ->
        [2] aux deux bouts
       *[other] à tous les bouts
    }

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
