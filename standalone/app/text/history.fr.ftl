history-title = Historique
history-empty = Pas encore de partie terminée. Chaque partie que tu termines est gardée ici, sur cet appareil.
history-more = Voir les plus anciennes
history-won = Gagnée
history-lost = Perdue
history-pair = { $first } et { $second }
history-review = Analyse
history-damaged = Cette partie est abîmée : ses coups ne peuvent pas être rejoués.
history-disputed = La vérification du jeu honnête échoue pour cette partie.
history-remove = Supprimer la partie
history-remove-warning = Elle disparaîtra de ton historique pour de bon.
history-remove-yes = Supprimer

history-unfinished = Ce relevé s’arrête avant la fin de la partie.
history-altered = Ce relevé a été modifié : son secret ne correspond pas à son empreinte et à ses donnes.

history-coached = Avec le coach
