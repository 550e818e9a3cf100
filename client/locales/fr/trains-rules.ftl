
## Les jeux de trains : leurs règles en mots simples

blurb-mexican-train = Construis ton train depuis le double central. De deux à huit, et le plus petit total gagne.
blurb-chicken-foot = Trois doigts poussent à chaque double. De deux à huit, et le plus petit total gagne.

trains-rules-deal = La table
trains-rules-deal-intro = On joue à { $seats }, chacun pour soi, dans le sens des aiguilles d’une montre.
trains-rule-set = Le jeu est un { $value ->
    [double-nine] double-neuf, de 55 dominos.
   *[other] double-douze, de 91 dominos.
}
trains-rule-tiles = Chacun en reçoit { $value }, et le reste forme la pioche.

trains-rules-engine = La locomotive
trains-rules-engine-intro = Chaque manche part d’un double posé au centre, la locomotive. { $highest ->
    [0] C’est le 0-0.
   *[other] La première est le { $highest }-{ $highest }, puis on descend d’un cran à chaque manche, jusqu’au 0-0.
}
trains-rule-engine = { $value ->
    [aside] On la pose avant la donne. On tire au sort qui commence, puis ce rôle avance d’une place à chaque manche.
   *[other] Qui la reçoit la pose. Si personne ne l’a, tout le monde pioche jusqu’à ce qu’elle sorte. { $style ->
        [chicken-foot] La personne suivante commence.
       *[other] Qui l’a posée commence.
    }
}

trains-rules-turn = Ton tour
trains-rules-turn-intro = Pose un domino qui va à un bout. Si tu peux jouer, tu dois le faire. Sinon, pioche un domino, et joue-le s’il va. Faute de quoi tu passes.

trains-rules-trains = Les trains
trains-rules-trains-intro = Chacun a son train, qui part du nombre de la locomotive. Le train mexicain est à tout le monde. Tu peux jouer sur ton train, sur le mexicain, ou sur tout train qui porte un marqueur.
trains-rule-opening = { $value ->
    [own] À ton premier tour, tu ne joues que sur ton train.
    [chain] À ton premier tour, pose autant de dominos que tu veux sur ton train, puis arrête. Si quelqu’un finit, les autres ont quand même ce tour.
   *[other] Ton premier tour est comme les autres.
}

trains-rules-marker = Le marqueur
trains-rules-marker-intro = Quand tu passes, ton train reçoit un marqueur, et tout le monde peut y jouer.
trains-rule-marker-off = On le retire quand tu joues { $value ->
    [any-play] n’importe où.
   *[other] sur ton propre train.
}

trains-rules-doubles = Les doubles
trains-rules-doubles-intro = Un double se pose en travers.
trains-rule-after-double = { $value ->
    [free] Pour le reste, c’est un domino comme un autre.
    [anywhere] Si tu en poses un, tu rejoues, sur tout train qui t’est ouvert. { trains-rules-open-double }
   *[other] Si tu en poses un, tu rejoues pour le couvrir d’un autre domino. { trains-rules-open-double }
}
trains-rules-open-double = Tant qu’un double reste ouvert, il faut le couvrir avant de jouer ailleurs, quel que soit le train. Ce n’est plus la peine quand tous les autres dominos de son nombre sont sur la table.

trains-rules-arms = Les branches
trains-rules-arms-intro = Tous les bouts sont à tout le monde.
trains-rule-arms = Avant toute chose, il faut poser { $value } dominos sur la locomotive.

trains-rules-foot = La patte de poule
trains-rules-foot-intro = Un double se pose en travers. Les trois dominos suivants, peu importe qui les pose, vont dessus. Ce sont ses doigts, et chacun fait un nouveau bout. Si une patte ne peut pas être finie, on vide la pioche et la manche est bloquée.

trains-rules-hand = La fin d’une manche
trains-rules-hand-intro = La manche finit quand quelqu’un pose son dernier domino, ou quand la pioche est vide et que personne ne peut jouer. Chacun marque alors les points qui lui restent.
trains-rule-out-on-double = { $value ->
    [no] Un dernier double qui reste ouvert ne te fait pas finir.
   *[other] Tu peux finir sur un double.
}
trains-rule-double-blank = Le double blanc compte { $value }.

trains-rules-match = Gagner la partie
trains-rules-match-intro = Le plus petit total gagne. { $style ->
    [chicken-foot] En cas d’égalité, la victoire est partagée.
   *[other] En cas d’égalité, on compte les manches à zéro, puis la plus petite manche au-dessus de zéro.
}
trains-rule-rounds = La partie se joue en { $value ->
    [1] une manche.
   *[other] { $value } manches.
}
