## Les styles

blurb-all-fives = Fais des multiples de cinq avec les bouts. Chacun pour soi, en { $target }.
blurb-dominican = Par équipes, en { $target }, avec des primes pour les passes et la capicúa.
blurb-dominican-1v1 = À deux, avec une pioche, en { $target }.
blurb-puerto-rican-200 = Par équipes, en { $target }. Seuls les points restants comptent.
blurb-puerto-rican-500 = Par équipes, en { $target }, avec primes, capicú et chuchazo.
blurb-cuban = Par équipes, en { $target }, avec le grand jeu et des dominos qui dorment.
blurb-mauritian = Par équipes, en { $target }, sans le double blanc.
blurb-block = Le jeu le plus simple : joue sur un bout, ou passe. En { $target }.
blurb-draw = Le jeu en famille : joue sur un bout, ou pioche jusqu’à pouvoir. En { $target }.
blurb-muggins = Fais des multiples de cinq avec les bouts, sur une seule ligne. En { $target }.
blurb-fives-and-threes = Le jeu des pubs anglais : marque les cinq et les trois des bouts, jusqu’à { $target } pile.
blurb-venezuelan = Par équipes, en { $target }, avec la pose à tour de rôle.
blurb-international = Par équipes, en { $target }, en comptant tous les points restants.
blurb-jamaican = Par équipes. Gagne { $target } manches sans en laisser une : six love.
blurb-cut-throat = Chacun pour soi. Gagne { $target } manches tant que quelqu’un reste à zéro.
blurb-haitian = Par équipes, en { $target } d’affilée. Un dekabès compte double.
blurb-martinique = À trois. Gagne { $target } manches, et laisse un cochon à zéro.
blurb-pernambuco = Par équipes, en { $target }. Selon le dernier domino, la manche vaut de un à quatre.

## Les règles en clair : une phrase par règle maison

rules-table = La table
rules-lead = Qui a la pose
rules-play = Le jeu
rules-play-intro = À ton tour, joue un domino qui a le même chiffre qu’un bout. Si tu peux jouer, tu dois le faire.
rules-hand = Gagner une manche
rules-hand-intro = La première personne à jouer son dernier domino finit, et gagne la manche. Si personne ne peut jouer, la manche est bloquée.
rules-bonuses = Les primes
rules-match = Gagner la partie

rule-teams = { $value ->
    [pairs] On joue à quatre, en deux équipes, les partenaires face à face.
   *[alone] On joue à { $seats }, chacun pour soi.
}
rule-direction = { $value ->
    [clockwise] On tourne dans le sens des aiguilles d’une montre, vers ta gauche.
   *[other] On tourne dans le sens inverse des aiguilles d’une montre, vers ta droite.
}
rule-set = { $value ->
    [double-nine] Le jeu est un double-neuf : 55 dominos.
    [double-six-27] Le jeu est un double-six sans le double blanc : 27 dominos.
   *[double-six] Le jeu est un double-six : 28 dominos.
}
rule-tiles = Chaque personne en prend { $value }.
rule-redeal = Si quelqu’un reçoit cinq doubles ou plus, on redistribue.
rule-first-lead = { $value ->
    [lot] La première pose est tirée au sort, et se fait avec n’importe quel domino.
    [lowest-double] Qui a le plus petit double le pose pour ouvrir la partie.
    [highest-tile] Qui a le plus gros double le pose pour ouvrir la partie ; si personne n’a de double, on pose le domino le plus lourd.
   *[highest-double] Qui a le plus gros double le pose pour ouvrir la partie.
}
rule-next-lead = { $value ->
    [winning-side] Ensuite, qui gagne une manche a la pose à la suivante, avec n’importe quel domino.{ $teams ->
        [pairs] {" "}Qui a le choix du domino peut aussi céder la pose à son partenaire.
       *[alone] {""}
    }
    [rotate] Ensuite, on a la pose à tour de rôle, avec n’importe quel domino.
   *[winner] Ensuite, qui gagne une manche a la pose à la suivante, avec n’importe quel domino.
}
rule-tie-lead = { $value ->
    [same] Si personne n’a gagné, la pose ne change pas de main.
    [next] Si personne n’a gagné, la pose va à la personne suivante.
   *[first-lead] Si personne n’a gagné, on pose comme à la première manche.
}
rule-stock = { $stock ->
    [0] Tous les dominos sont distribués : si tu ne peux pas jouer, tu passes.
   *[other] { $value ->
        [asleep] Si tu ne peux pas jouer, tu passes. Les dominos non distribués ({ $stock }) dorment : ils ne sont ni piochés ni comptés.
        [draw] Si tu ne peux pas jouer, pioche jusqu’à pouvoir ; quand la pioche est vide, passe.
       *[draw-live] Si tu ne peux pas jouer, pioche jusqu’à pouvoir ; quand la pioche est vide, passe. Personne n’a à piocher s’il ne reste nulle part de domino jouable.
    }
}
rule-spinner = Le premier double a quatre bouts : une fois ses deux côtés couverts, il s’ouvre aussi en haut et en bas.
rule-ends = Après chaque domino, additionne les bouts, avec les deux moitiés d’un double : { $value ->
    [fives-and-threes] si le total se divise par cinq, marque un point par cinq, et de même pour trois. Ainsi 6 et 10 rapportent 2, et 15 rapporte 8.
   *[fives] un multiple de cinq se marque aussitôt.
}
rule-reserve = La pioche est considérée comme vide quand il y reste { $value ->
    [single] un domino
   *[other] deux dominos
}.
rule-block = { $value ->
    [lighter-side] Un blocage est gagné par le camp qui a le moins de points au total.
    [blocker-v-next] Un blocage se décide entre la personne qui a joué le dernier domino et la suivante : celle qui a le moins de points gagne.
   *[lightest-hand] Un blocage est gagné par la personne qui a le moins de points.
}
rule-block-tie = { $value ->
    [not-blocker] À égalité, le camp qui a bloqué perd ; s’il n’y a qu’un autre camp à égalité, celui-ci gagne.
    [leader] À égalité, le camp qui avait la pose gagne, s’il est parmi les ex æquo.
    [blocker] À égalité, le camp qui a bloqué gagne, s’il est parmi les ex æquo.
   *[nobody] À égalité, personne ne gagne.
}
rule-showdown = { $value ->
    [totals] On n’annonce que le total de chaque main, jamais ses dominos.
   *[tiles] On retourne les dominos restants et on les compte.
}
rule-pips = { $value ->
    [all] Le camp gagnant marque les points restants de toutes les mains, y compris les siens.
    [difference] Le camp gagnant marque les points des adversaires moins les siens.
   *[opponents] Le camp gagnant marque les points qui restent aux adversaires.
}
rule-round = On arrondit { $value ->
    [ten] à la dizaine la plus proche.
    [up] au multiple de cinq supérieur.
    [down] au multiple de cinq inférieur.
   *[other] au multiple de cinq le plus proche.
}
rule-block-pips = Pour un blocage, ce sont { $value ->
    [all] les points restants de toutes les mains.
    [difference] les points des adversaires moins les siens.
   *[opponents] seulement les points des adversaires.
}
rule-hand-value = { $value ->
    [batida] Une manche vaut 1. Elle vaut 2 si l’on finit avec un double (carroça), 3 sur deux bouts différents (lá-e-lô), et 4 avec un double aux deux bouts (cruzada).
    [chip-out] Finir vaut 1, et un blocage ne rapporte rien.
   *[one] Une manche vaut 1, quels que soient les points restants.
}
rule-tie-stake = { $value ->
    [rising] Après une manche que personne ne gagne, la suivante compte double ; après deux, triple, et ainsi de suite.
   *[double] Après une manche que personne ne gagne, la prochaine manche gagnée compte double.
}
rule-out = Une équipe ne finit que lorsque ses deux partenaires ont fini ; on saute le tour de qui n’a plus de dominos.
rule-capicua = Finir avec un domino qui va à tous les bouts, sans être un double, s’appelle « { capicua-word } » et { $value ->
    [double] double la manche.
   *[other] rapporte { $value }.
}
rule-capicua-ends = { $value ->
    [hard] Les bouts doivent être différents, et tous les autres dominos qui y vont doivent être sur la table.
    [different] Les bouts ne doivent pas tous avoir le même chiffre.
   *[any] Cela compte aussi quand les bouts sont pareils.
}
rule-chuchazo = Finir avec le double blanc est un chuchazo, qui rapporte { $value }.
rule-opening-pass = Si la personne suivante passe sur la pose (pase de salida), le camp qui a posé marque { $value }.
rule-opening-pass-rule = { $value ->
    [double-if-mixed] Une passe sur la pose compte deux fois si le domino posé n’est pas un double.
   *[partner-plays] Par équipes, une passe sur la pose ne compte que si le partenaire de qui a posé joue ensuite.
}
rule-all-pass = Si tous les autres passent sur ton domino et que tu peux rejouer (pase corrido), ton camp marque { $value }.
rule-hand-bonus = Les quatre premières manches rapportent des primes de 100, 75, 50 et 25{ $value ->
    [domino-only] , sauf si elles sont bloquées.
   *[every-hand] , bloquées ou non.
}
rule-target = La partie se joue en { $value } { $value ->
    [one] point
   *[other] points
}.
rule-finish = { $value ->
    [exact] Il faut tomber pile dessus, et l’on gagne aussitôt. Les points qui feraient dépasser ne comptent pas.
    [no-bonus-win] On compare les scores en fin de manche, et une prime de passe ne compte pas si elle ferait atteindre le but.
    [at-once] Le premier camp qui y arrive gagne aussitôt, même en pleine manche.
   *[hand-end] On compare les scores en fin de manche : le plus haut gagne, et à égalité on joue une autre manche.
}
rule-reset = { $value ->
    [losers] Qui perd une manche retourne à zéro.
    [one-all] Quand chaque camp a marqué, tous retournent à zéro et on pose comme à la première manche. Après un partout, la manche compte double.
   *[all-scored] Quand chaque camp a marqué, tous retournent à zéro et on pose comme à la première manche.
}
