backup-title = Sauvegarde
backup-hint = Un seul fichier contient tes parties, ton historique, tes tables et tes préférences. Il contient aussi tes places aux tables de tes amis : garde-le pour toi. La restauration s’ajoute à ce qui est déjà ici.
backup-save = Sauvegarder
backup-restore = Restaurer
backup-taken = Repris : { $list }.
backup-copied = Joué autrement ici, les deux versions sont donc gardées : { $list }.
backup-behind = Laissé dans le fichier, car ce navigateur est plus avancé : { $list }.
backup-left = Laissé dans le fichier, car ce navigateur a déjà sa version : { $list }.
backup-nothing = Tout le contenu de cette sauvegarde était déjà ici.
backup-matches = { $count ->
        [one] 1 partie terminée
       *[other] { $count } parties terminées
    }
backup-unfinished = { $count ->
        [one] 1 partie inachevée
       *[other] { $count } parties inachevées
    }
backup-papers = { $count ->
        [one] 1 feuille de score
       *[other] { $count } feuilles de score
    }
backup-days = { $count ->
        [one] 1 donne du jour
       *[other] { $count } donnes du jour
    }
backup-seats = { $count ->
        [one] 1 place entre amis
       *[other] { $count } places entre amis
    }
backup-solved = { $count ->
        [one] 1 leçon ou problème
       *[other] { $count } leçons et problèmes
    }
backup-preferences = des préférences
backup-tables = { $count ->
        [one] 1 jeu de règles maison
       *[other] { $count } jeux de règles maison
    }
backup-others = { $count ->
        [one] 1 autre élément
       *[other] { $count } autres éléments
    }
backup-match-ended = Une partie en cours ici était déjà terminée dans la sauvegarde : elle est donc close.
backup-match-later = Chaque style n’a qu’une partie en cours. Pour reprendre celle de la sauvegarde, restaure-la de nouveau quand celle d’ici sera terminée.
backup-seat-later = Si une place d’ici ne marche plus, choisis Oublier cette table et restaure de nouveau.
backup-copy = D’une sauvegarde, où le jeu a tourné autrement
backup-damaged = Ce fichier est abîmé, ou n’est pas une sauvegarde. Rien n’a été modifié.
backup-newer = Cette sauvegarde vient d’une version plus récente du jeu. Rien n’a été modifié.
backup-incomplete = Il manque peut-être tes parties terminées dans cette sauvegarde, car ce navigateur n’a pas pu lire tout ce qu’il a enregistré. Garde tes anciennes sauvegardes, et réessaie plus tard.
backup-unavailable = Ce navigateur n’a pas pu lire tout ce qu’il a enregistré. Rien n’a été modifié. Réessaie plus tard.
backup-large = Ce fichier dépasse la limite de 200 Mo. Rien n’a été modifié.
backup-offer = Garder mes parties
backup-why = Ce navigateur n’a pas promis de garder tes parties, et peut les effacer s’il manque de place. En général, il les garde si tu installes le jeu depuis son menu. Une sauvegarde les garde toujours.
backup-why-safari = Safari efface les parties d’un site après sept jours sans visite. Pour garder les tiennes, fais une sauvegarde, touche Partager, puis Sur l’écran d’accueil. L’appli y démarre vide : restaure la sauvegarde depuis son Historique.
backup-why-mac = Safari efface les parties d’un site après sept jours sans visite. Pour garder les tiennes, fais une sauvegarde. À partir de macOS 14, tu peux ensuite choisir Ajouter au Dock dans le menu Fichier. L’appli y démarre vide : restaure la sauvegarde depuis son Historique.
