about-title = Acerca del juego
about-version = Dominó { $version }
about-browsers = Funciona en Safari 16.4, Chrome 111, Firefox 121 y versiones posteriores.
about-licences = Licencias
about-licence = El juego es software libre, con la licencia BSD de 3 cláusulas. Los dibujos y los sonidos son propios.
about-others = La letra es Noto Sans, con la licencia SIL Open Font. Usa bibliotecas de código abierto, cada una con su licencia.
about-read = Leer todas las licencias
