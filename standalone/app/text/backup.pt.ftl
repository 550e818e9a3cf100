backup-title = Backup
backup-hint = Um só arquivo guarda suas partidas, histórico, mesas e preferências. Ele também guarda suas cadeiras nas mesas de amigos, então não o passe a ninguém. Restaurar acrescenta ao que já está aqui.
backup-save = Salvar backup
backup-restore = Restaurar backup
backup-taken = Restaurado: { $list }.
backup-copied = Aqui foi jogado de outro jeito, então as duas versões ficam: { $list }.
backup-behind = Ficou no arquivo, porque este navegador está mais adiantado: { $list }.
backup-left = Ficou no arquivo, porque este navegador tem a sua versão: { $list }.
backup-nothing = Tudo deste backup já estava aqui.
backup-matches = { $count ->
        [1] 1 partida terminada
       *[other] { $count } partidas terminadas
    }
backup-unfinished = { $count ->
        [one] 1 partida não terminada
       *[other] { $count } partidas não terminadas
    }
backup-papers = { $count ->
        [1] 1 placar
       *[other] { $count } placares
    }
backup-days = { $count ->
        [1] 1 mão do dia
       *[other] { $count } mãos do dia
    }
backup-seats = { $count ->
        [1] 1 cadeira com amigos
       *[other] { $count } cadeiras com amigos
    }
backup-solved = { $count ->
        [1] 1 lição ou desafio
       *[other] { $count } lições e desafios
    }
backup-preferences = algumas preferências
backup-tables = { $count ->
        [1] 1 conjunto de regras da casa
       *[other] { $count } conjuntos de regras da casa
    }
backup-others = { $count ->
        [1] 1 outro item
       *[other] { $count } outros itens
    }
backup-match-ended = Uma partida em andamento aqui já tinha terminado no backup, então foi encerrada.
backup-match-later = Cada estilo tem uma só partida em andamento. Para pegar a do backup, restaure de novo quando a daqui acabar.
backup-seat-later = Se uma cadeira daqui parou de funcionar, escolha Esquecer esta mesa e restaure de novo.
backup-copy = De um backup, onde o jogo foi diferente
backup-damaged = Este arquivo está danificado ou não é um backup. Nada foi alterado.
backup-newer = Este backup vem de uma versão mais nova do jogo. Nada foi alterado.
backup-incomplete = Este backup pode estar sem as suas partidas terminadas, porque este navegador não conseguiu ler tudo o que salvou. Guarde os backups anteriores e tente de novo mais tarde.
backup-unavailable = Este navegador não conseguiu ler tudo o que salvou. Nada foi alterado. Tente de novo mais tarde.
backup-large = Este arquivo passa do limite de 200 MB. Nada foi alterado.
backup-offer = Guardar minhas partidas
backup-why = Este navegador não prometeu guardar suas partidas, e pode apagá-las se faltar espaço. Instalar o jogo pelo menu do navegador costuma resolver. Um backup resolve sempre.
backup-why-safari = O Safari apaga as partidas de um site depois de sete dias sem visita. Para guardar as suas, salve um backup, aperte Compartilhar e depois Adicionar à Tela de Início. Lá o app começa vazio: restaure o backup pelo Histórico dele.
backup-why-mac = O Safari apaga as partidas de um site depois de sete dias sem visita. Para guardar as suas, salve um backup. No macOS 14 ou mais novo, você pode depois escolher Adicionar ao Dock no menu Arquivo. Lá o app começa vazio: restaure o backup pelo Histórico dele.
