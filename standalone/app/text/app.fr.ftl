app-name = Dominos
app-tagline = Prends une chaise.
app-promise = Sans pub, sans compte, sans pistage.
app-back = Retour
app-close = Fermer

storage-write-failed = Ce navigateur n’enregistre pas le jeu : son stockage est plein ou désactivé. Tu peux continuer à jouer, mais tu perdrais tes coups en rechargeant la page.
storage-unreadable =
    Impossible de lire { $what ->
        [match] une partie enregistrée
        [history] une partie de ton historique
        [preferences] tes préférences enregistrées
        [my-tables] ta table enregistrée
       *[other] un élément enregistré ici
    } : les données sont abîmées, ou viennent d’une version plus récente du jeu. Elles sont gardées telles quelles, et tu peux continuer à jouer.
storage-unmerged = Des données enregistrées ici par une autre version du jeu n’ont pas pu être réunies aux tiennes. Elles sont gardées telles quelles, et tu peux continuer à jouer.
storage-download = Télécharger
storage-discard = Supprimer
app-menu = Menu
app-leave = Retour à l’accueil

app-description = Les dominos en 20 styles, contre des bots ou entre amis.

app-yes = Oui
app-no = Non
app-save = Enregistrer

app-invitation = Viens jouer aux dominos. Touche pour t’asseoir : il n’y a rien à installer.
app-needs-script = Ce jeu a besoin de JavaScript.
app-too-old = Ce navigateur est trop ancien pour le jeu. Il faut au moins Safari 16.4, Chrome 111 ou Firefox 121.
app-not-loaded = Le jeu n’a pas pu être chargé. Vérifie ta connexion et recharge la page.
app-loading = Chargement…
app-needs-connection = Le chargement a échoué. La première fois, il faut une connexion.
app-try-again = Réessayer
app-decimal = { $whole },{ $tenths }
