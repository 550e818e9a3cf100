online-title = Entre amis
online-your-tables = Tes tables
online-back-to-match = Reprendre ta partie
online-invited = Tu as une invitation ?
online-code = Code de la table
online-code-too-long = Le code d’une table a six caractères. Un code plus long ou une clé de secours se donne ensuite, à la table.
online-find = Trouver la table
online-open = Ouvrir une table
online-name = Ton nom
online-table = Table { $code }
online-sit-down = M’asseoir
online-watch = Regarder
online-no-open-seat = Toutes les chaises sont prises. Tu peux attendre ton tour, ou juste regarder.

online-invite = Invite tes amis
online-share = Partager le lien
online-copy = Copier le lien
online-seats = Chaises
online-team = Équipe { $number }
online-team-name = Nom de l’équipe { $number }
online-open-seat = Chaise libre
online-host = Hôte
online-sit-at = Prendre la chaise { $number }
online-other-team = Mettre { $name } dans l’autre équipe
online-next-seat = Mettre { $name } sur la chaise suivante
online-who-plays = Qui joue sur la chaise { $number }
online-for-a-friend = Une personne
online-bot = Bot : { $level }
online-watching = Public : { $names }
online-stand = Laisser ma chaise et regarder
online-leave = Quitter la table pour de bon
online-next-deal = Une chaise prise en cours de partie est à toi dès la prochaine manche.
online-claimed = Ensuite : { $name }
online-dropped = Hors ligne
online-away = En pause
online-bot-stands-in = Un bot joue
online-change-rules = Changer les règles
online-keep-rules = Jouer avec ces règles
online-results = Parties jouées
online-start = Distribuer
online-start-with-bots = Distribuer avec des bots
online-host-starts = L’hôte distribue quand tout le monde est là.
online-deal-now = Distribuer sans attendre
online-host-can-deal = { $name } peut distribuer sans attendre.
online-host-dropped = { $name } est hors ligne. Dans { $seconds } s, quelqu’un d’autre pourra distribuer.
online-shuffling = On mélange…
online-shuffle-dropped = { $name } est hors ligne. On distribue dans { $seconds } s.
online-shuffle-silent = { $name } ne répond pas. On distribue dans { $seconds } s.
online-stop-waiting = Ne plus attendre
online-withheld = Le mélange a été refait avec un nouveau secret : la chaise { $seats } ne l’a pas terminé.
online-reshuffled = Le dernier mélange a été annulé, et celui-ci a un nouveau secret.
online-waiting-for = On attend { $names }
online-to-lobby = Chaises et règles

online-emote-wave = Salut !
online-emote-clap = Bien joué !
online-emote-laugh = Ha ha !
online-emote-wow = Pas possible !
online-emote-think = Je réfléchis
online-emote-cry = Aïe !
online-emote-fire = Ça chauffe !
online-emote-coffee = Pause café

online-connecting = Connexion…
online-reconnecting = Connexion perdue. Reconnexion…
online-unsent = Connexion rétablie. Ta dernière action a pu se perdre.
online-retry = Réessayer
online-play-here = Jouer dans cette fenêtre
online-unreachable = Le serveur est injoignable. Vérifie ta connexion et réessaie.
online-no-rooms = Aucun serveur de tables ne répond à cette adresse. Tu peux toujours jouer contre des bots.
online-gone = Aucune table n’a ce code. Il est peut-être mal tapé, ou l’hôte a supprimé la table.
online-no-place = Cette table ne connaît pas ta place : elle a été transférée sur un autre appareil, libérée ou retirée, ou tu as quitté la table.
online-come-in-again = Revenir
online-forget = Oublier cette table
online-replaced = Cette table est ouverte dans d’autres fenêtres.
online-room-full = Cette table est complète, même pour regarder.
online-server-full = Le serveur est plein. Réessaie dans un moment.
online-too-fast = Pas si vite. Attends un instant.
online-password = Le mot de passe du serveur
online-password-reason = Il faut un mot de passe pour ouvrir une table ici. Demande-le à la personne qui gère ce serveur. Tes invités n’en auront pas besoin.
online-bad-password = Ce n’est pas le bon mot de passe. Vérifie-le, puis réessaie.
online-too-many-guesses = Trop de mauvais codes ou mots de passe. Attends une minute, puis réessaie.
online-bad-name = Tape un nom, pour que les autres sachent qui tu es.
online-seat-taken = Quelqu’un vient de prendre cette chaise.
online-queue-first = Les chaises libres sont pour ceux qui sont devant toi dans la file.
online-seats-open = Toutes les chaises doivent être prises, dont au moins une par une personne.
online-not-stored = Le serveur n’a pas pu l’enregistrer, donc cela ne compte pas. Réessaie.
online-refused = C’est impossible pour le moment.

online-qr = Le lien en code QR

online-table-name = Nom de la table
online-usual-name = Chez { $name }
online-our-table = Notre table
online-your-turn = À toi
online-whose-turn = À { $name } de jouer
online-between-matches = Entre deux parties
online-unanswered = Le serveur ne répond pas. Vérifie ta connexion. Cette page continue d’essayer.
online-name-taken = Quelqu’un porte déjà ce nom à cette table. Choisis-en un autre ou, si c’est toi, demande un code sur ton autre appareil ou à l’hôte.
online-not-host = C’est réservé à l’hôte ou au propriétaire.
online-somebody-must-sit = Il faut au moins une personne pour une partie. Touche une chaise pour la prendre.
online-next-match = À suivre : { $rules }, { $sides }.
online-against = contre
online-queue = Attendre mon tour
online-queue-is = Dans la file : { $names }
online-only-watch = Quitter la file
online-you-watch = Tu regardes.
online-in-line = { $ahead ->
    [0] Tu regardes, et tu es en tête de la file.
    [one] Tu regardes, avec une personne devant toi dans la file.
   *[other] Tu regardes, avec { $ahead } personnes devant toi dans la file.
}
online-from-next-deal = Tu regardes. Tu joues dès la prochaine manche.
online-stand-question = Les autres le sauront. Si une partie est en cours, un bot reprend tes dominos.
online-leave-question = Tu perdras ta place ici, et les autres le sauront.
online-dropped-wait = { $name } est hors ligne. Un bot joue dans { $seconds } s.
online-stand-in = Le faire jouer
online-your-clock = Tu as { $seconds } s
online-clock-of = { $name } a { $seconds } s
online-bot-played = Un bot a joué pour toi pendant ton absence.
online-your-place = Ta place
online-transfer = Changer d’appareil
online-transfer-how = Scanne ceci avec l’autre appareil, ou ouvre l’invitation dessus et tape le code. Il ne sert qu’une fois, pendant { $minutes } min. Quiconque l’a prend ta chaise et tes dominos.
online-have-a-seat = J’ai déjà une place ici
online-have-a-seat-how = Sur ton autre appareil, ouvre « Ta place », puis « Changer d’appareil ». S’il est perdu, demande un code à l’hôte, ou utilise ta clé de secours.
online-transfer-code = Ton code ou ta clé de secours
online-transfer-here = Transférer ma place ici
online-transfer-replaces = Ce navigateur a déjà une place à cette table, et il la perdra.
online-bad-transfer = Ce code est faux, déjà utilisé ou périmé. Vérifie-le, ou demandes-en un nouveau.
online-moved = Ta place a été transférée sur ton autre appareil.
online-release = Appareil perdu ?
online-release-question = Libérer la place de { $name } ? Tu auras un code qui la transfère sur son nouvel appareil, sans domino visible avant la manche suivante. Tout le monde le saura.
online-settings = Réglages de la table
online-winners-stay = Qui gagne reste
online-quiet-hands = Silence pendant la partie
online-hide-lacks = Cacher les numéros que chacun n’a plus
online-clock = Temps par coup
online-clock-seconds = { $seconds ->
    [0] Libre
   *[other] { $seconds } s
}
online-clock-is = { $seconds } secondes par coup, puis un bot le joue
online-table-language = Langue de l’invitation
online-delete = Supprimer la table
online-delete-question = La table, son classement et toutes ses parties disparaîtront pour tout le monde, pour de bon.
online-stop = Arrêter la partie
online-stop-explained = Dans les deux cas, la partie reste dans l’historique de la table, et tous ses dominos sont montrés. Une proposition vaut jusqu’à la fin de cette manche.
online-concede = Abandonner
online-concede-question = Ton camp perdra cette partie. Si ton partenaire est là, il faut son accord.
online-call-off = Annuler la partie
online-call-off-question = Personne ne gagne ni ne perd. Il faut l’accord de toutes les personnes assises.
online-offer-made = Tu l’as proposé. Il faut l’accord des autres.
online-offers-concede = Pour abandonner : { $names }
online-offers-call-off = Pour annuler la partie : { $names }
online-agree = Accepter
online-take-back = Me raviser
online-talk = Parler
online-message = Message
online-send = Envoyer
online-mute = Masquer quelqu’un
online-mute-person = Masquer { $name }
online-chat-closed = À cette table, on ne parle pas pendant la partie.
online-standings = Classement
online-people = Nom
online-pairs = Équipe
online-wins = Gagnées
online-matches = Jouées
online-rivals = Face-à-face
online-streak = { $count } d’affilée
online-best-streak = meilleure série : { $count }
online-shutouts = { $count ->
    [one] { $count } victoire à zéro
   *[other] { $count } victoires à zéro
}
online-by-a-bot = { $count ->
    [one] { $count } terminée par un bot
   *[other] { $count } terminées par un bot
}
online-standings-explained = Une partie compte pour la personne qui a joué le plus de coups sur une chaise, et une victoire seulement si elle en a joué au moins la moitié. Une partie annulée ne compte pour personne.
online-match = Partie { $number }
online-won-by = Gagnée par { $names }, { $scores }
online-won-by-concession = Gagnée par { $winners }. Abandonnée par { $names }, à { $scores }.
online-conceded-by = Abandonnée par { $names }, à { $scores }. Personne n’a gagné.
online-you-won = Tu as gagné !
online-called-off = Annulée, à { $scores }
online-bot-finished = Un bot a terminé pour { $names }.
online-still-at-table = Tu es toujours à la table.
online-match-is-on = Ta partie est en cours : reviens à la table
online-next-match-is-on = Une autre partie a commencé : va regarder
online-table-waits = On t’attend pour rejouer : reviens à la table
online-notice-moved = { $name } a changé d’appareil.
online-notice-released = L’hôte a libéré la place de { $name }.
online-notice-returned = { $name } est de retour, sur un nouvel appareil.
online-notice-stood = { $who ->
    [you] Tu as laissé ta chaise.
   *[other] { $name } a laissé sa chaise.
}
online-notice-left = { $name } a quitté la table.
online-notice-unseated = { $who ->
    [you] La table a changé : maintenant, tu regardes.
   *[other] { $name } regarde maintenant.
}
online-notice-rotated = { $who ->
    [you] Tu vas à la fin de la file.
   *[other] { $name } va à la fin de la file.
}
online-notice-seated = { $who ->
    [you] Tu as une chaise.
   *[other] { $name } s’assoit.
}
online-notice-timed-out = { $who ->
    [you] Ton temps est écoulé : un bot joue pour toi.
   *[other] Temps écoulé : un bot joue pour { $name }.
}
online-notice-admitted = { $who ->
    [you] Te voilà membre de la table.
   *[other] { $name } est maintenant membre.
}
online-notice-removed = La place de { $name } a été retirée.
online-notice-made-owner = { $who ->
    [you] La table est à toi. Sa clé de secours est dans « Ta place ».
   *[other] La table est maintenant à { $name }.
}

online-everybody = Personnes
online-owner = Propriétaire
online-guest = En visite
online-guest-name = { $name } (en visite)
online-guest-here = { $name } est en visite. Tu connais cette personne ?
online-let-in = Admettre
online-not-now = Pas maintenant
online-guest-only-watches = En visite, tu peux seulement regarder tant qu’aucun membre n’est là.
online-waiting-for-a-member = On attend un membre
online-guests-explained = Qui arrive après la première partie est en visite, et ne s’assoit que si un membre est là. L’admettre en fait un membre.
online-not-member = C’est réservé aux membres de cette table.
online-remove = Retirer
online-remove-question = { $name } perdra sa place ici, et ne pourra revenir qu’en visite. Tout le monde le saura.
online-hand-over = Céder la table
online-hand-over-question = La table sera à { $name }, et personne d’autre ne pourra te la rendre. Ta clé de secours ne marchera plus.
online-owner-leave-question = Tu perdras ta place ici, et la table ira au membre suivant, s’il y en a un.
online-released = Attend un nouvel appareil
online-release-code = Un code pour { $name }
online-release-how = Envoie-le seulement à { $name } : quiconque l’a prend la place. Il ne sert qu’une fois, pendant { $hours } h.
online-have-a-code = J’ai un code ou une clé
online-not-copied = Ce navigateur n’a pas voulu copier. Sélectionne le texte et copie-le toi-même.

online-key = Clé de secours
online-key-why = Elle n’est pas pour tes amis. Avec le code de la table, { $code }, elle te rend cette table si tu perds cet appareil. Garde les deux ailleurs.
online-key-share = Me l’envoyer
online-key-copy = Copier la clé
online-key-kept = C’est fait
online-key-elsewhere = Cet appareil n’a pas la clé de la table.
online-key-when-new = Crées-en une autre si tu l’as perdue, ou un appareil qui l’avait.
online-key-new = Créer une autre clé
online-key-new-question = L’ancienne clé ne marchera plus.

online-paused = La partie est en pause.
online-call-off-paused-question = Ses joueurs sont absents, et ne pourront plus la finir. Personne ne gagne ni ne perd.
online-concede-alone-question = Tu perdras cette partie. Elle s’arrête dès que les autres personnes acceptent.
online-concedes = { $count ->
    [1] { $names } abandonne.
   *[other] { $names } abandonnent.
}
online-end-here-ask = On s’arrête là ?
online-end-here-question = Qui a abandonné perd, et personne ne gagne. Il faut l’accord de toutes les personnes encore en jeu.
online-level-busy = Le serveur est trop occupé pour des bots difficiles ou maîtres. Choisis-en un plus facile, ou réessaie plus tard.
