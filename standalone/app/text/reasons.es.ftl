learn-right = ¡Eso!
learn-wrong = Hay una jugada mejor.
learn-hint = Pista
learn-show = Muéstrame
learn-wrong-again = Esa no.
learn-play = Juega { $move }.

## Partes de las razones

reason-suit = { $n ->
        [0] blancos
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
       *[9] nueves
    }
reason-and = { $first } y { $second }
reason-comma = { $first }, { $second }
reason-you = ti
reason-partner = { $whose ->
        [yours] tu pareja
       *[theirs] su pareja
    }
reason-stuck = { $who ->
        [you] no tienes
       *[other] { $how ->
            [pass] pasó por no tener
            [draw] robó por no tener
           *[both] no tiene
        }
    }
reason-hand-over = ceder la salida
reason-does-not = Con { $move }, no.
reason-plays-on = Con { $move } el juego sigue.
reason-fives = Anotan los múltiplos de cinco.
reason-threes = Un múltiplo de cinco anota 1 por cada cinco, y un múltiplo de tres, 1 por cada tres.
reason-duel = Aquí solo cuentan quien tranca y el siguiente.
reason-lightest = Aquí la mano más liviana gana para su pareja.
reason-holding = { $exact ->
        [yes] { $pips }
       *[no] cerca de { $pips }
    } para { $name }{ $draws ->
        [0] { $exact ->
            [yes] {""}
           *[no] {" "}({ $tiles ->
                [one] 1 ficha
               *[other] { $tiles } fichas
            })
        }
       *[other] {" "}({ $tiles } fichas, tras robar { $draws })
    }
reason-unseen-pips = { $tiles ->
        [one] La única ficha que pueden tener los demás suma { $pips }.
       *[other] Las { $tiles } fichas que pueden tener los demás suman { $pips }.
    }

## A favor de la mejor jugada, en contra de la peor, y la pista que lleva a la mejor

for-points = { $move } deja las puntas en { $sum }, y { $void ->
        [yes] no anota: se pasaría de la meta.
       *[no] { $points ->
            [0] no anota.
           *[other] anota { $points }.
        }
    }
against-points = { for-points }
clue-ends = Ahora las puntas suman { $sum }.
clue-points = Busca la jugada que suma { $total }.
for-good-block = { $move } tranca, y gana quien tiene menos puntos: { $ours }, contra { $theirs }.
against-good-block = { $move } deja pasar un tranque, que gana quien tiene menos puntos: { $ours }, contra { $theirs }.
clue-good-block = Tranca el juego: deja puntas donde no encaje ninguna ficha. Gana quien tiene menos puntos.
for-bad-block = { reason-plays-on }
against-bad-block = { $move } tranca, y gana quien tiene menos puntos: { $ours }, contra solo { $theirs }.
clue-bad-block = No tranques. Si ninguna ficha encaja, gana quien tiene menos puntos, y lo más probable es que no seas tú.
for-shut-rival = { $move } obliga a { $forces ->
        [draw] robar
       *[pass] pasar
    }: deja solo { $suits } para { $name }, que { reason-stuck }.
against-shut-rival = { $move } pierde la ocasión de dejar solo { $suits } para { $name }, que { reason-stuck }.
clue-shut-rival = Sigue { $name }, que { reason-stuck } { $suits }. No dejes abierto nada más.
for-shut-partner = { $move } deja un número que { reason-partner } puede tener.
against-shut-partner = { $move } deja solo { $suits } para { reason-partner }, que { reason-stuck }.
clue-shut-partner = Tu pareja está sin { $all }. Deja abierto algún otro número.
for-rival-lacks = { $move } deja { $suits } para { $name }, que { reason-stuck }.
against-rival-lacks = { $move } pierde la ocasión de dejar { $suits } para { $name }, que { reason-stuck }.
clue-rival-lacks = Sigue { $name }, que { reason-stuck } { $suits }. Déjale { $suits }.
for-partner-lacks = { $move } no deja ningún número que no tenga { reason-partner }.
against-partner-lacks = { $move } deja { $suits } para { reason-partner }, que { reason-stuck }.
clue-partner-lacks = Tu pareja está sin { $all }. No se los dejes en ninguna punta.
for-lead = { $move } deja abiertos los { $suits } con que salió { reason-partner }.
against-lead = { $move } mata los { $suits } con que salió { reason-partner }.
clue-lead = Tu pareja salió por los { $suits }, y seguramente tiene más. Deja abierto ese número.
for-scorers = { $move } suma { $sum }, y { $tiles ->
        [0] no deja ninguna ficha que anote para { $name }.
        [one] solo deja una ficha que anota para { $name }:
       *[other] solo deja { $tiles } fichas que anotan para { $name }:
    }
against-scorers = { $move } suma { $sum }, y { $tiles ->
        [one] esta ficha anotaría para { $name }:
       *[other] cualquiera de estas anotaría para { $name }:
    }
clue-scorers = Sigue { $name }. Deja puntas donde { $tiles ->
        [0] no anote ninguna ficha sin ver.
        [one] solo anote una ficha sin ver.
       *[other] solo anoten { $tiles } fichas sin ver.
    }
for-follow-up = { for-more }
against-follow-up = { against-more }
clue-follow-up = Piensa en tu próximo turno. Deja una punta donde tú puedas jugar.
for-double = { $move } suelta un doble mientras tiene dónde ir.
against-double = { $move } no suelta ningún doble, y hay uno que encaja ahora y quizá después no.
clue-double = Suelta un doble mientras puedas: solo encaja en un número.
for-suit = { $move } deja abierto el palo largo, con { $tiles } { $suits } más en la mano.
against-suit = { $move } no deja abierto el palo largo: los { $suits }.
clue-suit = Tu palo largo son los { $suits }. Deja abierto ese número, y tendrás con qué jugar.
for-weight = { $move } suelta { $pips ->
        [one] 1 punto
       *[other] { $pips } puntos
    }.
against-weight = { $move } { $pips ->
        [0] no suelta ningún punto
        [one] solo suelta 1 punto
       *[other] solo suelta { $pips } puntos
    }, y lo que queda en la mano cuenta al final.
clue-weight = Los puntos que te quedan cuentan en tu contra. Suelta la ficha más pesada que puedas.
for-more = { $move } deja en la mano { $tiles ->
        [one] una ficha
       *[other] { $tiles } fichas
    } con que seguir.
against-more = { $move } { $tiles ->
        [0] no deja en la mano nada
        [one] solo deja en la mano una ficha
       *[other] solo deja en la mano { $tiles } fichas
    } con que seguir.
clue-more = Deja puntas donde encajen tantas fichas tuyas como sea posible.
for-replies = { $move } { $tiles ->
        [0] no tiene respuesta: nadie más tiene una ficha que encaje.
        [one] es más difícil de responder. Solo sirve esta ficha:
       *[other] es más difícil de responder. Solo sirven estas:
    }
against-replies = { $move } es más fácil de responder, con { $tiles ->
        [one] esta ficha:
       *[other] cualquiera de estas:
    }
clue-replies = Cuenta las fichas que pueden tener los demás. Deja puntas donde { $tiles ->
        [0] no encaje ninguna.
        [one] solo encaje una.
       *[other] solo encajen { $tiles }.
    }
for-last = { $move } no deja la mano sin ningún número de los que tiene.
against-last = { $move } deja la mano sin un número: es el último de sus { $suits }.
clue-last = No gastes tu última ficha de ningún número, que después puede hacerte falta.
clue-then = Hay más de una jugada que lo hace.
clue-tile = Fíjate en tu { $tile }.

## Cuando ningún hecho distingue dos jugadas

example-no-fact = Aquí no decide ninguna regla sencilla.
example-typical = Así suele seguir la mano.
example-better-move = la mejor jugada
example-result = Tras { $move }, { $end ->
        [match] la partida es para { $name }.
        [hand] la mano es para { $name } (puntos: { $own } a favor, { $theirs } en contra).
       *[nobody] nadie gana la mano (puntos: { $own } a favor, { $theirs } en contra).
    }
example-moves = Ver las jugadas
example-shares = Las fichas sin ver son aquí una suposición. De 100 repartos probables, { $move } salió mejor en { $ahead } y peor en { $behind }. Este es uno típico de los primeros.
example-draws = robo de { $tiles }

## El entrenador

coach-title = Entrenador
coach-counts = Lo que dice la mesa
coach-unseen = Fichas que no has visto, de cada número
coach-out-of = { $name } no tiene: { $numbers }.
coach-nobody-out = No se sabe que a nadie le falte un número.
coach-ask = ¿Qué jugarías tú?
coach-would = Yo jugaría { $move }.
coach-would-hand-over = Yo le cedería la salida a tu pareja.
coach-close = Está muy parejo con { $move }.
coach-no-choice = Pide una jugada cuando tengas que elegir.
coach-mistake = ¿Seguro?
coach-mistake-body = Hay una jugada claramente mejor. Nadie ha respondido todavía a la tuya.
coach-take-back = Retirarla
coach-play-anyway = Jugarla igual
puzzles-task = Busca la mejor jugada.
puzzles-also-good = Esa también es buena.

## Mexican Train and Chicken Foot

train-move-own = { $tile } en tu propio tren
train-move-other = { $tile } en el tren de { $place }
train-move-mexican = { $tile } en el tren mexicano
train-move-tile = { $tile } junto al { $place }
train-move-stop = ninguna ficha más
train-reason-another-move = Otra jugada
train-reason-longer = { $better } deja { $more ->
        [one] una ficha
       *[other] { $more } fichas seguidas
    } para el tren propio. { $worse } { $fewer ->
        [0] no deja ninguna
       *[other] deja { $fewer }
    }.
train-reason-marker = { $better } quita el marcador, y nadie más puede jugar en ese tren.
train-reason-another-tile = { $better } permite poner una ficha más en el mismo turno.
train-reason-uncovered = { $worse } es un doble en el que hay que jugar, y no queda ninguna ficha para él.
train-reason-last = { $worse } gasta el último { $number }, y el doble { $number } aún no ha salido.
train-reason-double = { $better } suelta un doble, que solo va con un número.
train-reason-weight = { $better } suelta { $more } puntos, frente a { $fewer }.
