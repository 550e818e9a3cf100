learn-right = Oui !
learn-wrong = Il y a un meilleur coup.
learn-hint = Indice
learn-show = Montre-moi
learn-wrong-again = Pas celui-là.
learn-play = Joue { $move }.

## Morceaux des raisons

# Toujours après « les » ou « des », car « de » s’éliderait devant « as ».
reason-suit = { $n ->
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
reason-and = { $first } et des { $second }
reason-comma = { $first }, des { $second }
reason-you = toi
reason-partner = { $whose ->
        [yours] ton partenaire
       *[theirs] son partenaire
    }
reason-stuck = { $who ->
        [you] as
       *[other] a
    } { $how ->
        [pass] passé
        [draw] dû piocher
       *[both] boudé
    }
reason-hand-over = la pose cédée
reason-does-not = Ce n’est pas le cas de { $move }.
reason-plays-on = Avec { $move }, le jeu continue.
reason-fives = Un multiple de cinq marque.
reason-threes = Un multiple de cinq marque 1 par cinq, et un multiple de trois, 1 par trois.
reason-duel = Ici, seuls comptent celui qui bloque et le suivant.
reason-lightest = Ici, la main la plus légère gagne pour son camp.
reason-holding = { $exact ->
        [yes] { $pips }
       *[no] environ { $pips }
    } pour { $name }{ $draws ->
        [0] { $exact ->
            [yes] {""}
           *[no] {" "}({ $tiles ->
                [one] { $tiles } domino
               *[other] { $tiles } dominos
            })
        }
       *[other] {" "}({ $tiles } dominos, dont { $draws } à piocher)
    }
reason-unseen-pips = { $tiles ->
        [one] Le seul domino que les autres peuvent avoir vaut { $pips }.
       *[other] Les { $tiles } dominos que les autres peuvent avoir valent { $pips } en tout.
    }

## Pour le meilleur coup, contre le moins bon, et l’indice qui mène au meilleur

for-points = { $move } fait { $sum } aux bouts, et { $void ->
        [yes] ne marque rien : ce serait dépasser le but.
       *[no] { $points ->
            [0] ne marque rien.
           *[other] marque { $points }.
        }
    }
against-points = { for-points }
clue-ends = Les bouts font maintenant { $sum }.
clue-points = Trouve le coup qui fait { $total }.
for-good-block = { $move } bloque le jeu, et le moins de points l’emporte : { $ours }, contre { $theirs }.
against-good-block = { $move } manque un blocage, où le moins de points l’emporte : { $ours }, contre { $theirs }.
clue-good-block = Bloque le jeu : laisse des bouts où aucun domino ne va. Le moins de points l’emporte alors.
for-bad-block = { reason-plays-on }
against-bad-block = { $move } bloque le jeu, et le moins de points l’emporte : { $ours }, contre seulement { $theirs }.
clue-bad-block = Ne bloque pas. Si aucun domino ne va, le moins de points l’emporte, et ce ne sera sans doute pas toi.
for-shut-rival = { $move } oblige à { $forces ->
        [draw] piocher
       *[pass] passer
    } : il ne laisse que des { $suits } pour { $name }, qui { reason-stuck } dessus.
against-shut-rival = { $move } manque l’occasion de ne laisser que des { $suits } pour { $name }, qui { reason-stuck } dessus.
clue-shut-rival = { $name } joue après toi, et { reason-stuck } sur des { $suits }. Ne laisse rien d’autre.
for-shut-partner = { $move } laisse un chiffre que { reason-partner } a peut-être.
against-shut-partner = { $move } ne laisse que des { $suits } pour { reason-partner }, qui { reason-stuck } dessus.
clue-shut-partner = Ton partenaire ne peut pas jouer sur des { $all }. Laisse un autre chiffre ouvert.
for-rival-lacks = { $move } laisse des { $suits } pour { $name }, qui { reason-stuck } dessus.
against-rival-lacks = { $move } manque l’occasion de laisser des { $suits } pour { $name }, qui { reason-stuck } dessus.
clue-rival-lacks = { $name } joue après toi, et { reason-stuck } sur des { $suits }. Laisse-lui des { $suits }.
for-partner-lacks = { $move } ne laisse aucun chiffre dont { reason-partner } manque.
against-partner-lacks = { $move } laisse des { $suits } pour { reason-partner }, qui { reason-stuck } dessus.
clue-partner-lacks = Ton partenaire ne peut pas jouer sur des { $all }. N’en laisse à aucun bout.
for-lead = { $move } garde ouverts les { $suits } posés par { reason-partner }.
against-lead = { $move } couvre les { $suits } posés par { reason-partner }.
clue-lead = Ton partenaire a posé dans les { $suits }, et en a sans doute d’autres. Garde ce chiffre ouvert.
for-scorers = { $move } fait { $sum }, et { $tiles ->
        [0] ne laisse aucun domino qui marque pour { $name }.
        [one] ne laisse qu’un domino qui marque pour { $name } :
       *[other] ne laisse que { $tiles } dominos qui marquent pour { $name } :
    }
against-scorers = { $move } fait { $sum }, et { $tiles ->
        [one] ce domino marquerait pour { $name } :
       *[other] chacun de ceux-ci marquerait pour { $name } :
    }
clue-scorers = { $name } joue après toi. Laisse des bouts où { $tiles ->
        [0] aucun domino caché ne marquerait.
        [one] un seul domino caché marquerait.
       *[other] seuls { $tiles } dominos cachés marqueraient.
    }
for-follow-up = { for-more }
against-follow-up = { against-more }
clue-follow-up = Pense à ton prochain tour. Laisse un bout où tu pourrais jouer toi-même.
for-double = { $move } écoule un double tant qu’il a une place.
against-double = { $move } n’écoule aucun double, alors qu’il y en a un qui va, peut-être pour la dernière fois.
clue-double = Joue un double tant que tu le peux : il ne va que sur un chiffre.
for-suit = { $move } laisse la longue ouverte : les { $suits }, dont { $tiles } restent en main.
against-suit = { $move } ne laisse pas la longue ouverte : les { $suits }.
clue-suit = Ta longue, ce sont les { $suits }. Laisse ce chiffre ouvert, et tu auras de quoi jouer.
for-weight = { $move } allège la main de { $pips ->
        [one] { $pips } point
       *[other] { $pips } points
    }.
against-weight = { $move } { $pips ->
        [0] n’allège pas la main
        [one] n’allège la main que de 1 point
       *[other] n’allège la main que de { $pips } points
    }, et ce qui reste compte à la fin.
clue-weight = Les points qui te restent comptent contre toi. Joue le domino le plus lourd possible.
for-more = { $move } laisse en main { $tiles ->
        [one] un domino
       *[other] { $tiles } dominos
    } pour suivre.
against-more = { $move } { $tiles ->
        [0] ne laisse rien en main
        [one] ne laisse en main qu’un domino
       *[other] ne laisse en main que { $tiles } dominos
    } pour suivre.
clue-more = Laisse des bouts où vont le plus possible de tes dominos.
for-replies = { $move } { $tiles ->
        [0] est sans réponse : personne d’autre n’a de domino qui va.
        [one] est plus dur à suivre. Seul ce domino irait :
       *[other] est plus dur à suivre. Seuls ceux-ci iraient :
    }
against-replies = { $move } est plus facile à suivre, avec { $tiles ->
        [one] ce domino :
       *[other] l’un de ceux-ci :
    }
clue-replies = Compte les dominos que les autres peuvent avoir. Laisse des bouts où { $tiles ->
        [0] aucun ne va.
        [one] un seul va.
       *[other] seuls { $tiles } vont.
    }
for-last = { $move } n’abandonne aucun chiffre.
against-last = { $move } abandonne un chiffre : c’est le dernier des { $suits } en main.
clue-last = Ne lâche ton dernier domino d’aucun chiffre : il pourrait te manquer plus tard.
clue-then = Plusieurs coups le font.
clue-tile = Regarde ton { $tile }.

## Quand aucun fait ne départage deux coups

example-no-fact = Aucune règle simple ne tranche ici.
example-typical = Voici une suite typique de la manche.
example-better-move = le meilleur coup
example-result = Après { $move }, { $end ->
        [match] la partie est pour { $name }.
        [hand] la manche est pour { $name } (points : { $own } pour, { $theirs } contre).
       *[nobody] personne ne gagne la manche (points : { $own } pour, { $theirs } contre).
    }
example-moves = Voir les coups
example-shares = Les dominos cachés sont ici une supposition. Sur 100 donnes probables, { $move } a fait mieux { $ahead } fois et moins bien { $behind } fois. En voici une typique où ce coup fait mieux.
example-draws = pioche { $tiles }

## Le coach

coach-title = Coach
coach-counts = Ce que montre la table
coach-unseen = Dominos que tu n’as pas vus, par chiffre
coach-out-of = { $name } n’a pas : { $numbers }.
coach-nobody-out = On ne sait pas encore s’il manque un chiffre à quelqu’un.
coach-ask = Que jouerais-tu ?
coach-would = Je jouerais { $move }.
coach-would-hand-over = Je céderais la pose à ton partenaire.
coach-close = Ça se joue à peu de chose avec { $move }.
coach-no-choice = Demande conseil quand tu as un choix à faire.
coach-mistake = Vraiment ?
coach-mistake-body = Il y a un coup nettement meilleur. Personne n’a encore répondu au tien.
coach-take-back = Reprendre
coach-play-anyway = Jouer quand même
puzzles-task = Trouve le meilleur coup.
puzzles-also-good = Ce coup est bon aussi.

## Mexican Train and Chicken Foot

train-move-own = { $tile } sur ton propre train
train-move-other = { $tile } sur le train de { $place }
train-move-mexican = { $tile } sur le train mexicain
train-move-tile = { $tile } contre le { $place }
train-move-stop = pas d’autre domino
train-reason-another-move = Un autre coup
train-reason-longer = { $better } laisse { $more ->
        [one] un domino
       *[other] une suite de { $more } dominos
    } pour le train personnel. { $worse } { $fewer ->
        [0] n’en laisse aucun
       *[other] en laisse { $fewer }
    }.
train-reason-marker = { $better } retire le marqueur, et personne d’autre ne peut plus jouer sur ce train.
train-reason-another-tile = { $better } permet de poser un domino de plus dans le même tour.
train-reason-uncovered = { $worse } est un double sur lequel il faut jouer, et la main n’a aucun domino pour lui.
train-reason-last = { $worse } lâche le dernier { $number } de la main, et le double { $number } n’est pas encore sorti.
train-reason-double = { $better } se défait d’un double, qui ne va qu’avec un seul nombre.
train-reason-weight = { $better } se défait de { $more } points, contre { $fewer }.
