learn-right = Oui !
learn-wrong = Il y a un meilleur coup.
learn-hint = Indice
learn-show = Montre-moi
clue-points = Additionne les bouts, avec les deux moitiés d’un double. Trouve le coup qui rapporte { $n }.
clue-blocked = Un coup bloque le jeu, et on compte alors les points. Cela ne t’arrangerait pas.
clue-no-block = Un coup laisse des bouts où aucun domino ne va, et on compte alors les points. Trouve-le.
clue-partner-passed = Ton partenaire a passé sur les { review-suit }. Laisse-lui autre chose.
clue-opponent-passed = { $name } joue après toi, et a passé sur les { review-suit }. Remets-lui ce chiffre.
clue-opponent-drew = { $name } joue après toi, et a dû piocher sur les { review-suit }. Remets-lui ce chiffre.
clue-lead = Ton partenaire a posé dans les { review-suit }, et en a sans doute d’autres. Garde ce chiffre ouvert.
clue-set-up = La personne suivante marque avec les bouts que tu laisses. Laisse-lui peu de façons de le faire.
clue-stuck = Pense à ton prochain tour. Laisse un bout où tu pourrais jouer toi-même.
clue-double = Un double n’a qu’une porte d’entrée, et elle ne se rouvrira peut-être pas.
clue-suit = Quel chiffre as-tu le plus ? S’il reste ouvert, tu auras de quoi jouer.
clue-weight = Si la manche s’arrête maintenant, les points que tu as en main comptent contre toi.
clue-more = Laisse des bouts où vont le plus possible de tes dominos.
clue-replies = Compte chaque chiffre sur la table et dans ta main. Laisse des bouts où vont peu de dominos cachés.
clue-last = Garde le plus de chiffres différents possible, pour ne pas avoir à passer.
clue-unknown = Examine chaque coup, et pense à ce qu’il laisse aux autres.
because-points = Ce coup rapporte { $n } tout de suite.
because-blocked = { $other } bloquerait le jeu, avec { $n } { $n ->
    [one] point
   *[other] points
} dans ta main.
because-no-block = Ce coup bloque le jeu, avec { $n } { $n ->
    [one] point
   *[other] points
} dans ta main.
because-partner-passed = Ton partenaire a passé sur les { review-suit }, et { $other } en laisserait plus d’ouverts.
because-opponent-passed = Ce coup laisse les { review-suit } à { $name }, qui a déjà passé dessus.
because-opponent-drew = Ce coup laisse les { review-suit } à { $name }, qui a dû piocher dessus.
because-lead = Ce coup garde ouverts les { review-suit } posés par ton partenaire.
because-set-up = Dominos cachés qui pourraient marquer ensuite : { $fewer }. Après { $other } : { $tiles }.
because-stuck = Il te reste un domino jouable. Après { $other }, tu n’en aurais aucun.
because-double = Ce coup te débarrasse d’un double tant qu’il a une place.
because-suit = Ce coup laisse les { review-suit } ouverts, et tu en as encore { $tiles }.
because-weight = Ce coup t’allège de { $n } { $n ->
    [one] point
   *[other] points
} de plus que { $other }.
because-more = Tes dominos jouables ensuite : { $tiles }. Après { $other } : { $fewer }.
because-replies = Dominos cachés jouables ensuite : { $fewer }. Après { $other } : { $tiles }.
because-last = { $other } te coûterait le dernier de tes { review-suit }.
because-unknown = Rejoué de nombreuses fois, ce coup a fait mieux que { $other }.
coach-title = Coach
coach-counts = Ce que montre la table
coach-unseen = Dominos que tu n’as pas vus, par chiffre
coach-out-of = { $name } n’a pas : { $numbers }.
coach-nobody-out = On ne sait pas encore s’il manque un chiffre à quelqu’un.
coach-ask = Que jouerais-tu ?
coach-would = Je jouerais { $move }.
coach-would-hand-over = Je céderais la pose à ton partenaire.
coach-close = Ça se joue à peu de chose.
coach-no-choice = Demande conseil quand tu as un choix à faire.
coach-mistake = Vraiment ?
coach-mistake-body = Il y a un coup nettement meilleur. Personne n’a encore répondu au tien.
coach-take-back = Reprendre
coach-play-anyway = Jouer quand même
puzzles-task = Trouve le meilleur coup.
puzzles-also-good = Ce coup est bon aussi.
