fair-title = Jeu honnête
fair-explained = Un seul nombre secret mélange toutes les manches de cette partie. Voici son empreinte. Personne ne peut changer le secret sans changer les 64 chiffres ci-dessous.
fair-kept = L’empreinte complète, telle que ce navigateur l’a vue la première fois
fair-not-yet = À la fin de la partie, tu pourras voir le secret et le vérifier ici.
fair-check = Vérifier
fair-secret = Le secret
fair-given = L’empreinte que donne ce secret
fair-dealt = Tu as reçu
fair-drawn = Tu as pioché

fair-fingerprint = Empreinte { $code }

fair-seen-late = { $moves ->
    [one] Ce navigateur l’a vue pour la première fois après { $moves } coup.
   *[other] Ce navigateur l’a vue pour la première fois après { $moves } coups.
}
