learn-title = Apprendre
learn-intro = Chaque leçon tient en quelques coups, que tu joues toi-même.
learn-done = Faite
learn-step = { $step } sur { $steps }
learn-next = Suivant
learn-next-lesson = Leçon suivante
learn-first-match = Jouer une partie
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
puzzles-title = Problèmes
puzzles-intro = Dans chacun, un coup est nettement le meilleur d’après ce que tu vois.
puzzles-solved = Résolus : { $solved } sur { $all }
puzzles-next = Problème suivant
puzzles-number = Problème { $number }
puzzles-easy = Facile
puzzles-medium = Moyen
puzzles-hard = Difficile
puzzles-themes = Par thème
puzzles-own = Tes propres erreurs
puzzles-own-one = Tiré d’une de tes parties
puzzles-own-none = Les erreurs de tes parties terminées reviennent ici.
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
