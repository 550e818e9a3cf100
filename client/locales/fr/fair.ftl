fair-local = Contre les bots, le secret est sur ton appareil, où l’on pourrait le trouver en cherchant bien. Les bots ne voient jamais ni le secret ni tes dominos.
fair-remote = Le serveur garde le secret jusqu’à la fin de la partie : la personne qui le gère pourrait donc regarder les dominos. Chaque navigateur ajoute sa part au mélange, et la vérification te dit si quelqu’un a pu choisir la donne.
fair-verdict =
    { $holds ->
        [true] La donne était honnête. Personne n’a pu la choisir, et le secret donne exactement la partie que tu as jouée.
        [unproven] Le secret donne les dominos que tu as vus. Mais ce navigateur ne peut pas garantir que personne n’a choisi la donne.
       *[false] La vérification a échoué. Ce secret et ce relevé ne correspondent pas à la partie que tu as jouée.
    }
fair-commitment =
    { $holds ->
        [true] Les deux empreintes sont identiques, sur leurs 64 chiffres.
       *[false] Les deux empreintes sont différentes.
    }
fair-sealed = Toutes les parts du mélange étaient fixées avant que ton navigateur donne la sienne, et toutes ont servi comme promis.
fair-no-part = Ton navigateur n’a rien ajouté au mélange : à ce moment-là, tu n’avais pas de chaise, ou pas de connexion.
fair-unsealed = Ton navigateur a donné sa part du mélange avant que les autres parts soient fixées.
fair-other-seat = Tu as joué sur une autre chaise que celle que tu avais lors du mélange.
fair-discarded =
    { $deals ->
        [one] Ton navigateur a donné sa part pour une donne précédente que tu n’as pas jouée jusqu’au bout : le serveur a donc pu la voir, puis l’écarter.
       *[other] Ton navigateur a donné sa part pour { $deals } donnes précédentes que tu n’as pas jouées jusqu’au bout : le serveur a donc pu les voir, puis les écarter.
    }
fair-stopped = La partie a été arrêtée avant la fin, et ce navigateur n’en connaît la raison que par le serveur.
fair-broken = Le mélange n’a pas été fait avec les parts promises.
fair-as-seen =
    { $holds ->
        [true] Le relevé contient chaque coup et chaque score tels que tu les as vus.
       *[false] Le relevé n’est pas celui de la partie que tu as vue.
    }
fair-moves =
    { $holds ->
        [true] Le relevé va jusqu’à la fin de la partie, avec les dominos que donne le secret.
       *[false] Le relevé ne va pas jusqu’à la fin de la partie avec les dominos que donne le secret.
    }
fair-hand =
    { $holds ->
        [true] Manche { $hand } : le secret donne tes dominos.
       *[false] Manche { $hand } : le secret ne donne pas tes dominos.
    }
fair-hosted = Le serveur garde le secret jusqu’à la fin de la partie : la personne qui le gère pourrait donc regarder les dominos. La vérification te dit si une donne ou un coup a été modifié par la suite.
fair-host-alone = Le serveur a créé le secret tout seul : il a donc pu choisir entre plusieurs donnes avant le début de la partie.
