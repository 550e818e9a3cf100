learn-title = Aprender
learn-intro = Cada lección son unas pocas jugadas que haces tú.
learn-done = Hecha
learn-step = { $step } de { $steps }
learn-next = Siguiente
learn-next-lesson = Siguiente lección
learn-first-match = Jugar una partida
learn-all = Todas las lecciones
lesson-match = Tus primeras fichas
lesson-match-about = Casa un número, pasa y gana una mano.
lesson-match-1 = Casa un número en una punta de la fila. Toca tu ficha que encaja y luego toca esa punta.
lesson-match-1-done = Los números iguales se tocan. El doble va atravesado.
lesson-match-2 = Vale cualquiera de las dos puntas. Busca tu ficha que encaja y ponla.
lesson-match-2-done = Si puedes jugar, tienes que hacerlo. Quien está enfrente es tu pareja.
lesson-match-3 = Ninguna de tus fichas encaja en las puntas, así que tienes que pasar.
lesson-match-3-done = Ahora todos saben que no tienes esos números.
lesson-match-4 = Gana la mano quien pone primero todas sus fichas. Pon la última.
lesson-match-4-done = Tu equipo anota los puntos que quedaron. ¡Ya sabes jugar!
lesson-double = Suelta los dobles
lesson-double-about = Un doble solo encaja en un número.
lesson-weight = Quítate peso
lesson-weight-about = Lo que te queda en la mano cuenta en tu contra.
lesson-suit = Juega a tu palo largo
lesson-suit-about = Abre el número del que más tienes.
lesson-count = Cuenta un palo
lesson-count-about = Lo que no ves, alguien puede tenerlo.
lesson-pass = Lee un pase
lesson-pass-about = Un pase te dice lo que le falta al rival.
lesson-partner = Ayuda a tu pareja
lesson-partner-about = Dos manos juegan para la misma cuenta.
lesson-block = Cuándo trancar
lesson-block-about = Si nadie puede jugar, ganan las fichas más livianas.
lesson-points = Suma las puntas
lesson-points-about = En los cincos, las puntas anotan mientras juegas.
lesson-guard = No dejes puntos
lesson-guard-about = Piensa en lo que puede sumar la próxima ficha.
puzzles-title = Problemas
puzzles-intro = En cada uno hay una jugada claramente mejor según lo que ves.
puzzles-solved = { $solved } de { $all } resueltos
puzzles-next = Siguiente problema
puzzles-number = Problema { $number }
puzzles-easy = Fácil
puzzles-medium = Medio
puzzles-hard = Difícil
puzzles-themes = Por tema
puzzles-own = Tus propios errores
puzzles-own-one = De una de tus partidas
puzzles-own-none = Aquí vuelven los errores de tus partidas terminadas.
puzzles-missing = Ese problema no está en este aparato.
daily-title = Mano del día
daily-intro = Una mano en parejas, la misma para todos hoy y con los mismos bots. Gánala, con todos los puntos que puedas.
daily-computable = El reparto sale de la fecha, así que cualquiera puede calcular todas las fichas. Es por diversión y no prueba nada.
daily-play = Jugar la mano de hoy
daily-result = Ver cómo te fue
daily-result-of = Ver cómo te fue el { $date }
daily-continue-of = Seguir la mano del { $date }
daily-today = Ir a la mano de hoy
daily-hard = El bot difícil, en tu silla
daily-ahead = { $n ->
    [one] 1 punto por encima del bot difícil
   *[other] { $n } puntos por encima del bot difícil
}
daily-behind = { $n ->
    [one] 1 punto por debajo del bot difícil
   *[other] { $n } puntos por debajo del bot difícil
}
daily-level = Empate con el bot difícil
daily-streak = { $n ->
    [one] 1 día seguido
   *[other] { $n } días seguidos
}
daily-share = Copiar la frase
daily-copied = Copiada. No nombra ninguna ficha.
daily-not-copied = Este navegador no pudo copiarla. Selecciónala y cópiala tú.
daily-tomorrow = Mañana hay otra mano.
progress-title = Progreso
progress-empty = Termina una partida y aquí empezará tu progreso.
progress-working = Repasando tus partidas: { $done } de { $all }…
progress-loss = Lo que cuestan tus jugadas
progress-loss-about = En cada partida, la probabilidad de ganar que cedió cada jugada, en promedio. Cuanto menos, mejor.
progress-loss-lately = Últimamente: { $loss } por jugada.
progress-loss-before = Antes: { $loss }.
progress-oldest = Más antigua
progress-newest = Más reciente
progress-coached = Las barras más claras se jugaron con entrenador.
progress-luck = Resultados y suerte
progress-matches = Partidas ganadas
progress-hands = Manos ganadas
progress-promised = Manos que prometían las fichas
progress-luck-about = Lo prometido es lo que habrían ganado unos bots parejos con los mismos repartos.
progress-mistakes = Tu error más frecuente
progress-mistakes-count = { $count } de tus { $all } errores. Hay una lección para eso.
progress-no-mistakes = Todavía no destaca ningún tipo de error.
