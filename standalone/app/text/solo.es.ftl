solo-again = Jugar otra
solo-replace-title = Hay una partida en juego
solo-replace = Si empiezas otra, abandonas la que tienes a medias ({ $style }).
solo-replace-yes = Empezar otra
solo-replace-no = Volver a ella
