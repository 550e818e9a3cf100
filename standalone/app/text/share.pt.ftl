review-link-damaged = Este link está danificado ou veio cortado, e não dá para abrir a partida. Peça o link de novo e copie-o inteiro.
review-link-newer = Este link vem de uma versão mais nova do jogo. Recarregue a página com conexão e abra-o de novo.
review-share = Compartilhar a partida
review-share-hint = A partida inteira vai dentro do link, com os nomes. Nada é enviado a um servidor.
review-link = Link desta partida
review-copy = Copiar o link
review-copied = Link copiado.
review-not-copied = Este navegador não quis copiar. Selecione o link acima e copie você.
review-export = Salvar o registro
review-import = Abrir um registro
review-file-large = Este arquivo é grande demais. O limite é de 1 MB e { $n } registros.
review-file-damaged = { $count ->
        [1] Este arquivo
       *[other] O registro { $number }
    } está danificado{ $hand ->
        [0] {" "}ou não é de uma partida
       *[other] {" "}na mão { $hand }
    }{ $move ->
        [0] {""}
       *[other] , na jogada { $move }
    }.
review-file-newer = { $count ->
        [1] Este arquivo
       *[other] O registro { $number }
    } vem de uma versão mais nova do jogo.
review-file-not-text = Este arquivo não é texto UTF-8. Salve-o como UTF-8 e abra de novo.
review-file-detail = A causa, em inglês, para quem programa
review-too-long = Esta partida é longa demais para um link. Compartilhe o registro dela.
