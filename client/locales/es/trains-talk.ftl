
## Los juegos de trenes: lo que se dice en la mesa

talk-marker-up-1 = Suban todos. Mi tren está abierto.
talk-marker-up-2 = Trátenme bien el tren.
talk-marker-up-3 = Y lo tenía todo planeado.
talk-marker-up-4 = Disculpen el retraso.

talk-open-train-1 = Guárdame un asiento, { $name }.
talk-open-train-2 = ¿Sin carbón, { $name }?
talk-open-train-3 = Tengo justo la ficha para eso.

talk-marker-off-1 = Bájense todos de mi tren.
talk-marker-off-2 = De vuelta en los rieles.
talk-marker-off-3 = Cuidado, se cierran las puertas.

talk-borrowed-1 = ¿Y tu boleto, { $name }?
talk-borrowed-2 = Esa no era mi ruta.
talk-borrowed-3 = Límpiate los pies, { $name }.

talk-mexican-1 = ¡Sale el mexicano!
talk-mexican-2 = En este caben todos.

talk-cover-1 = Cubierto. Sigan.
talk-cover-2 = La vía queda libre.
talk-cover-3 = Luego me lo agradecen.

talk-foot-1 = ¡Pata de gallina! Dedos, por favor.
talk-foot-2 = Clo, clo. Tres de estas.
talk-foot-3 = A escarbar todos.

talk-last-toe-1 = Ya camina la gallina.
talk-last-toe-2 = Y ese es el meñique.
