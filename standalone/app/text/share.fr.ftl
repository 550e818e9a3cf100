review-link-damaged = Ce lien est abîmé ou coupé : la partie ne peut pas s’ouvrir. Redemande-le, et copie-le en entier.
review-link-newer = Ce lien vient d’une version plus récente du jeu. Recharge la page avec une connexion, puis rouvre-le.
review-share = Partager la partie
review-share-hint = Toute la partie tient dans le lien, noms compris. Rien n’est envoyé à un serveur.
review-link = Lien vers cette partie
review-copy = Copier le lien
review-copied = Lien copié.
review-not-copied = Ce navigateur n’a pas pu le copier. Sélectionne le lien ci-dessus et copie-le toi-même.
review-export = Enregistrer le relevé
review-import = Ouvrir un relevé de partie
review-file-large = Ce fichier est trop gros. La limite est de 1 Mo et { $n } relevés.
review-file-damaged = { $count ->
        [1] Ce fichier
       *[other] Le relevé { $number }
    } est abîmé{ $hand ->
        [0] , ou n’est pas un relevé de partie
       *[other] {" "}à la manche { $hand }
    }{ $move ->
        [0] {""}
       *[other] , au coup { $move }
    }.
review-file-newer = { $count ->
        [1] Ce fichier
       *[other] Le relevé { $number }
    } vient d’une version plus récente du jeu.
review-file-not-text = Ce fichier n’est pas du texte UTF-8. Enregistre-le en UTF-8, puis rouvre-le.
review-file-detail = La cause technique, en anglais
review-too-long = Cette partie est trop longue pour un lien. Partage plutôt son relevé.
