
## Les jeux de trains : ce qui se dit à table

talk-marker-up-1 = En voiture. Mon train est ouvert.
talk-marker-up-2 = Doucement avec mon train.
talk-marker-up-3 = Et dire que tout était prévu.
talk-marker-up-4 = Veuillez excuser ce retard.

talk-open-train-1 = Garde-moi une place, { $name }.
talk-open-train-2 = Plus de charbon, { $name } ?
talk-open-train-3 = J’ai juste ce qu’il faut.

talk-marker-off-1 = Tout le monde descend.
talk-marker-off-2 = Me revoilà sur les rails.
talk-marker-off-3 = Attention aux portes.

talk-borrowed-1 = Ton billet, { $name } ?
talk-borrowed-2 = Ce n’était pas mon trajet.
talk-borrowed-3 = Essuie tes pieds, { $name }.

talk-mexican-1 = Le mexicain va partir !
talk-mexican-2 = Ici, il y a de la place pour tous.

talk-cover-1 = Couvert. Circulez.
talk-cover-2 = La voie est libre.
talk-cover-3 = Vous me remercierez plus tard.

talk-foot-1 = Patte de poule ! Des doigts, merci.
talk-foot-2 = Cot, cot. Il en faut trois.
talk-foot-3 = Allez, tout le monde gratte.

talk-last-toe-1 = Voilà, la poule peut marcher.
talk-last-toe-2 = Et voici le petit doigt.
