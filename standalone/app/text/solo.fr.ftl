solo-again = Rejouer
solo-replace-title = Une partie est en cours
solo-replace = Si tu en commences une autre, tu abandonnes ta partie en cours ({ $style }).
solo-replace-yes = Nouvelle partie
solo-replace-no = Y retourner

solo-company = Qui joue
solo-rivals = Tes adversaires
solo-partner = Avec toi
solo-pass-phone = Se passer le téléphone
solo-pass-phone-hint = Donne n’importe quelle chaise à une personne. Ses dominos sont cachés entre deux tours.
solo-pass-phone-pairs = Par équipes, 1 joue avec 3, et 2 avec 4.
solo-is-person = Une personne sur la chaise { $number }
solo-guest-name = Nom pour la chaise { $number }
solo-guest-face = Visage pour la chaise { $number }
solo-people = { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
}

solo-hand-ended = Cette manche est finie. Voici ce que tu savais à son dernier coup.

coach-would-stop = Je m’arrêterais là, et je garderais le reste.
