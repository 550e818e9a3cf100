## Ce qui se dit à table. Les répliques d’un sujet sont numérotées à partir de 1, et une région peut ajouter la sienne.

# Toujours après « les » ou « des », car « de » s’éliderait devant « as ».
talk-suit = { $number ->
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

talk-lead-1 = Allez, c’est parti.
talk-lead-2 = Nouvelle manche, nouvelle chance.
talk-lead-3 = Suivez-moi, pour voir.
talk-lead-4 = La table est ouverte.
talk-lead-cuba = Assez de « dar agua ». On démarre.
talk-lead-jamaica = Mi pose. On peut y aller ?
talk-lead-creole = Annou alé ! On y va.

talk-double-1 = En travers, et avec style.
talk-double-2 = Il commençait à peser.
talk-double-3 = Place aux jumeaux !
talk-double-4 = Ce double, on ne me le tuera pas.
talk-double-5 = Si beau que je le dis deux fois.
talk-double-6 = Au dodo, mon gros.
talk-double-7 = Un souci de moins.
talk-double-hispanic = Me acuesto. Réveillez-moi après.
talk-double-brazil = Voilà la carroça qui arrive.

talk-score-1 = { $points } ! Note-moi ça.
talk-score-2 = Ça fait { $points }, merci bien.
talk-score-3 = Qui a le crayon ? { $points }.
talk-score-4 = Compte toi-même : { $points }.
talk-score-5 = { $points }, et appuie bien fort.
talk-score-6 = J’en prends { $points }, à emporter.
talk-score-7 = Vous en laissiez traîner { $points }.
talk-score-8 = Quelle douce musique : { $points }.
talk-score-classic = { $points } au tableau, je vous prie.

talk-pass-1 = Toc, toc.
talk-pass-2 = Pas moi. Allez-y.
talk-pass-3 = Je suis juste là pour regarder.
talk-pass-4 = Qui a mélangé ça ?
talk-pass-5 = J’ai mal aux doigts, à force.
talk-pass-6 = Ce tour-ci, je me repose.
talk-pass-creole = Boudé ! Continuez sans moi.
talk-pass-brazil = Oxe ! Rien de rien.

talk-tease-1 = On frappe, allez ouvrir !
talk-tease-2 = Fais une pause, { $name }.
talk-tease-3 = Je m’en souviendrai, { $name }.
talk-tease-4 = Doucement avec ma table, { $name }.
talk-tease-5 = Rien, { $name } ? Quel dommage.
talk-tease-6 = Profites-en pour faire le café.

talk-draw-1 = Direction la pioche.
talk-draw-2 = Je fais mon petit marché.
talk-draw-3 = Je commence une collection.
talk-draw-4 = Après la pioche, la pelle ?
talk-draw-5 = Ici, on m’appelle par mon prénom.

talk-last-1 = Attention, { $name } n’en a plus qu’un.
talk-last-2 = Un seul, { $name } ? Déjà ?
talk-last-3 = Gardez l’œil sur { $name }.

talk-domino-1 = Domino ! Retournez-moi ça.
talk-domino-2 = Regardez : les mains vides !
talk-domino-3 = Et voilà, je n’ai plus rien.
talk-domino-4 = Terminé ! À vos calculs.
talk-domino-jamaica = Game done ! Mélangez-moi ça.
talk-domino-creole = Sa fini ! Comptez vos points.
talk-domino-brazil = Bati ! Montrez vos dominos.
talk-domino-classic = Domino ! On brasse tout.

talk-block-1 = Bloqué. Faites voir.
talk-block-2 = Plus personne ne bouge.
talk-block-3 = Fermé, et j’ai perdu la clé.
talk-block-hispanic = Tranque ! Les points sur la table.

talk-capicua-1 = Capicúa ! Choisissez le bout.
talk-capicua-2 = Par-ci ou par-là : capicúa !

talk-chuchazo-1 = Chuchazo ! Pas une tache dessus.
talk-chuchazo-2 = Je gardais le blanc pour le dessert.

talk-win-1 = Partie gagnée. À qui le tour ?
talk-win-2 = Cette feuille mérite un cadre.

talk-play-1 = Et hop.
talk-play-2 = Du sur-mesure.
talk-play-3 = Digérez-moi ça.
talk-play-4 = Avec mes compliments.
talk-play-5 = Pile à sa place.
talk-play-6 = Voyons qui en a.
talk-play-7 = Tenez bien vos verres.
talk-play-8 = Encore un pour la route.
talk-play-9 = Domino lâché, domino joué.
talk-play-10 = Ne me remerciez pas.
talk-play-11 = Par ici, s’il vous plaît.
talk-play-12 = Et le petit train avance.
talk-play-13 = Moins de blabla, plus de dominos.
talk-play-14 = Signé et tamponné.

talk-watch-1 = J’ai vu ça, { $name }.
talk-watch-2 = Ah, c’est comme ça.
talk-watch-3 = Qui t’a appris ça, { $name } ?
talk-watch-4 = Tiens, tiens, tiens.
talk-watch-5 = { $name } n’est pas là pour rire.
talk-watch-6 = Attention, on m’a prêté la table.
talk-watch-7 = Là, ça devient intéressant.
talk-watch-8 = Tu as bien réfléchi, { $name } ?
talk-watch-9 = Les voisins l’ont entendu, celui-là.
talk-watch-10 = Regardez-moi ce visage de marbre.
talk-watch-11 = { $name } mijote quelque chose.
talk-watch-12 = Je compte, vous savez.
talk-watch-13 = C’est osé. Très osé.
talk-watch-14 = Pas de signes, hein !
talk-watch-15 = Il y a de l’entraînement là-dessous.
talk-watch-16 = On ne reprend pas, { $name }.
talk-watch-17 = L’affaire se corse.
talk-watch-18 = Hum. C’est noté.
talk-watch-19 = Tant réfléchir, pour ça ?

talk-veteran-1 = Je jouais ça avant ta naissance.
talk-veteran-2 = De mon temps, on comptait.
talk-veteran-3 = Ce coup, je le tiens de mon père.
talk-veteran-4 = Cinquante ans à cette table.
talk-veteran-5 = Tout comme en 74.

talk-grandmother-1 = Regarde et apprends, mon enfant.
talk-grandmother-2 = Ces mains connaissent le chemin.
talk-grandmother-3 = Rien ne presse. Le café est chaud.
talk-grandmother-4 = Pas besoin de lunettes pour ça.
talk-grandmother-5 = Mon genou me dit que c’est le bon.

talk-philosopher-1 = Lentement mais sûrement.
talk-philosopher-2 = Patience vaut mieux que chance.
talk-philosopher-3 = Tout en douceur.
talk-philosopher-4 = À chaque domino son heure.
talk-philosopher-5 = La table donne, la table reprend.

talk-show-off-1 = Boum. Au suivant.
talk-show-off-2 = Que quelqu’un filme ça.
talk-show-off-3 = Trop facile.
talk-show-off-4 = Et sans regarder.
talk-show-off-5 = Là, je m’échauffe seulement.

talk-joker-1 = C’est mamie qui m’a montré.
talk-joker-2 = Livraison spéciale !
talk-joker-3 = Ça, je l’envoie dans le groupe.
talk-joker-4 = Montez le son.
talk-joker-5 = La classe, non ?

talk-counter-1 = Tout ça fait partie du plan.
talk-counter-2 = Fiez-vous à la méthode.
talk-counter-3 = Avec ça, le compte est bon.
talk-counter-4 = C’était prévu depuis trois coups.
talk-counter-5 = Conforme à mes calculs.

talk-forced-1 = Celui-là était pour toi, { $name }.
talk-forced-2 = Tu n’en as pas, { $name }. Je le savais.
talk-forced-3 = Pardon, { $name }. Enfin, presque.
talk-forced-jamaica = Passe, { $name } ! Mi read yuh.

talk-killed-1 = C’était le dernier des { talk-suit }.
talk-killed-2 = Finis, les { talk-suit }. Retenez ça.

talk-squared-1 = Des { talk-suit } partout. Qui en a ?
talk-squared-2 = Rien que des { talk-suit } !

talk-long-suit-1 = { $name } semble aimer les { talk-suit }.
talk-long-suit-cuba = { $name } a sa « data » : les { talk-suit }.

talk-heavy-1 = Bon débarras, hein, { $name } ?
talk-heavy-2 = Voilà du poids qui s’en va.
talk-heavy-cuba = Botagorda ! Les gros d’abord, hein ?

talk-big-count-1 = { $points } ! Taillez le crayon.
talk-big-count-2 = { $points } d’un coup. Respirez.
talk-big-count-3 = De la place sur la feuille : { $points } !

talk-their-count-1 = { $points } ? Qui a laissé ça ouvert ?
talk-their-count-2 = Bon, d’accord, note { $points }.
talk-their-count-3 = Ces { $points }, tu me les rendras, { $name }.

talk-opening-pass-1 = Dès le premier domino !

talk-all-pass-1 = Tout le tour de la table !
talk-all-pass-2 = Personne ? Vraiment personne ?

talk-beaten-1 = Bon, on les retourne.
talk-beaten-2 = Moi qui avais de si beaux plans.

talk-shutout-1 = Pas un point. À encadrer !
talk-shutout-cuba = Pollona ! Prévenez tout le quartier.
talk-shutout-jamaica = Six love ! Quittez ma table.
