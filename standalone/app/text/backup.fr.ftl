backup-title = Sauvegarde
backup-hint = Un seul fichier contient tes parties, ton historique, tes tables et tes préférences. Il contient aussi tes places aux tables de tes amis : garde-le pour toi. La restauration s’ajoute à ce qui est déjà ici.
backup-save = Sauvegarder
backup-restore = Restaurer
backup-restored = C’est restauré. { $count ->
        [0] Toutes ses parties terminées étaient déjà ici.
        [one] 1 partie a rejoint l’historique.
       *[other] { $count } parties ont rejoint l’historique.
    }
backup-left = Sa partie inachevée est restée dans le fichier, car une autre est en cours ici. Restaure-le de nouveau quand celle-ci sera terminée.
backup-damaged = Ce fichier est abîmé, ou n’est pas une sauvegarde. Rien n’a été modifié.
backup-newer = Cette sauvegarde vient d’une version plus récente du jeu. Rien n’a été modifié.
backup-large = Ce fichier dépasse la limite de 200 Mo. Rien n’a été modifié.
backup-offer = Garder mes parties
backup-why = Ce navigateur n’a pas promis de garder tes parties, et peut les effacer s’il manque de place. En général, il les garde si tu installes le jeu depuis son menu. Une sauvegarde les garde toujours.
backup-why-safari = Safari efface les parties d’un site après sept jours sans visite. Pour garder les tiennes, fais une sauvegarde, touche Partager, puis Sur l’écran d’accueil. L’appli y démarre vide : restaure la sauvegarde depuis son Historique.
