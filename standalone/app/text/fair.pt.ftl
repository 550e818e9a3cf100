fair-title = Jogo limpo
fair-explained = Um único número secreto embaralha todas as mãos desta partida. Esta é a impressão digital dele. Ninguém consegue mudar o segredo e manter os 64 dígitos abaixo.
fair-kept = A impressão digital completa, como este navegador a viu pela primeira vez
fair-not-yet = Quando a partida terminar, você poderá ver o segredo e conferi-lo aqui.
fair-check = Conferir
fair-secret = O segredo
fair-given = A impressão digital que este segredo gera
fair-dealt = Você recebeu
fair-drawn = Você comprou

fair-fingerprint = Digital { $code }

fair-seen-late = { $moves ->
    [1] Este navegador a viu pela primeira vez depois de uma jogada.
   *[other] Este navegador a viu pela primeira vez depois de { $moves } jogadas.
}
