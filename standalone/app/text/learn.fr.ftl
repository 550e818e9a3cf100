learn-title = Apprendre
learn-intro = Chaque leçon tient en quelques coups, que tu joues toi-même.
learn-done = Faite
learn-step = { $step } sur { $steps }
learn-right = Oui !
learn-wrong = Il y a un meilleur coup.
learn-next = Suivant
learn-next-lesson = Leçon suivante
learn-first-match = Jouer une partie
learn-hint = Indice
learn-show = Montre-moi
learn-all = Toutes les leçons
lesson-match = Tes premiers dominos
lesson-match-about = Joue le bon chiffre, passe, et gagne une manche.
lesson-match-1 = Il faut le même chiffre qu’à un bout de la ligne. Touche ton domino qui va, puis touche ce bout.
lesson-match-1-done = Les chiffres égaux se touchent. Un double se met en travers.
lesson-match-2 = Les deux bouts sont permis. Trouve ton domino qui va, et joue-le.
lesson-match-2-done = Si tu peux jouer, tu dois le faire. La personne en face fait équipe avec toi.
lesson-match-3 = Aucun de tes dominos ne va à un bout : tu dois passer.
lesson-match-3-done = Maintenant, tout le monde sait que tu n’as aucun de ces deux chiffres.
lesson-match-4 = La première personne à jouer tous ses dominos gagne la manche. Joue ton dernier.
lesson-match-4-done = Ton camp marque les points restants. Tu en sais assez pour jouer !
lesson-double = Joue tes doubles
lesson-double-about = Un double ne va que sur un chiffre.
lesson-weight = Allège ta main
lesson-weight-about = Ce qui reste dans ta main compte contre toi.
lesson-suit = Joue ton chiffre fort
lesson-suit-about = Ouvre le chiffre que tu as le plus.
lesson-count = Compte un chiffre
lesson-count-about = Ce que tu ne vois pas, quelqu’un l’a peut-être.
lesson-pass = Lis une passe
lesson-pass-about = Une passe te dit ce qui manque à l’adversaire.
lesson-partner = Aide ton partenaire
lesson-partner-about = Deux mains jouent pour un seul score.
lesson-block = Quand bloquer
lesson-block-about = Si personne ne peut jouer, les dominos les plus légers gagnent.
lesson-points = Compte les bouts
lesson-points-about = Au jeu des cinq, les bouts rapportent en cours de manche.
lesson-guard = Ne laisse rien à marquer
lesson-guard-about = Pense à ce que le prochain domino peut rapporter.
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
puzzles-title = Problèmes
puzzles-intro = Dans chacun, un coup est nettement le meilleur d’après ce que tu vois.
puzzles-solved = Résolus : { $solved } sur { $all }
puzzles-next = Problème suivant
puzzles-number = Problème { $number }
puzzles-task = Trouve le meilleur coup.
puzzles-easy = Facile
puzzles-medium = Moyen
puzzles-hard = Difficile
puzzles-themes = Par thème
puzzles-own = Tes propres erreurs
puzzles-own-one = Tiré d’une de tes parties
puzzles-own-none = Les erreurs de tes parties terminées reviennent ici.
puzzles-also-good = Ce coup est bon aussi.
puzzles-missing = Ce problème n’est pas sur cet appareil.
daily-title = Donne du jour
daily-intro = Une manche par équipes, la même pour tout le monde aujourd’hui, avec les mêmes bots. Gagne-la, avec le plus de points possible.
daily-computable = La donne vient de la date : n’importe qui peut donc retrouver tous les dominos. C’est pour le plaisir, et cela ne prouve rien.
daily-play = Jouer la donne du jour
daily-result = Voir ton résultat
daily-result-of = Voir ton résultat du { $date }
daily-continue-of = Continuer la donne du { $date }
daily-today = Aller à la donne d’aujourd’hui
daily-hard = Le bot difficile, à ta place
daily-ahead = { $n ->
    [one] { $n } point de plus que le bot difficile
   *[other] { $n } points de plus que le bot difficile
}
daily-behind = { $n ->
    [one] { $n } point de moins que le bot difficile
   *[other] { $n } points de moins que le bot difficile
}
daily-level = À égalité avec le bot difficile
daily-streak = { $n ->
    [one] { $n } jour d’affilée
   *[other] { $n } jours d’affilée
}
daily-share = Copier la phrase
daily-copied = Copiée. Elle ne cite aucun domino.
daily-not-copied = Ce navigateur n’a pas pu la copier. Sélectionne-la et copie-la toi-même.
daily-tomorrow = Il y aura une nouvelle donne demain.
progress-title = Progrès
progress-empty = Termine une partie, et tes progrès commenceront ici.
progress-working = Analyse de tes parties : { $done } sur { $all }…
progress-loss = Ce que coûtent tes choix
progress-loss-about = Pour chaque partie, les chances de gagner perdues en moyenne à chaque choix. Plus c’est bas, mieux c’est.
progress-loss-lately = Ces temps-ci : { $loss } par choix.
progress-loss-before = Avant : { $loss }.
progress-oldest = Plus ancienne
progress-newest = Plus récente
progress-coached = Les barres plus claires sont des parties avec le coach.
progress-luck = Résultats et chance
progress-matches = Parties gagnées
progress-hands = Manches gagnées
progress-promised = Manches promises par les dominos
progress-luck-about = La promesse, c’est ce que des bots de même force auraient gagné avec les mêmes donnes.
progress-mistakes = Ton erreur la plus fréquente
progress-mistakes-count = { $count } de tes { $all } erreurs. Il y a une leçon pour ça.
progress-no-mistakes = Aucun type d’erreur ne ressort pour l’instant.
