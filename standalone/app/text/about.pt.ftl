about-title = Sobre
about-version = Dominó { $version }
about-browsers = Funciona no Safari 16.4, no Chrome 111, no Firefox 121 e em versões mais novas.
about-licences = Licenças
about-licence = O jogo é software livre, sob a licença BSD de 3 cláusulas. A arte e os sons são próprios.
about-others = A fonte é a Noto Sans, sob a SIL Open Font License. O jogo é feito com bibliotecas de código aberto, cada uma com sua licença.
about-read = Ler todas as licenças
