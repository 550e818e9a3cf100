backup-title = Backup
backup-hint = Um só arquivo guarda suas partidas, histórico, mesas e preferências. Ele também guarda suas cadeiras nas mesas de amigos, então não o passe a ninguém. Restaurar acrescenta ao que já está aqui.
backup-save = Salvar backup
backup-restore = Restaurar backup
backup-restored = Restaurado. { $count ->
        [0] Todas as partidas terminadas dele já estavam aqui.
        [1] 1 partida entrou no histórico.
       *[other] { $count } partidas entraram no histórico.
    }
backup-left = A partida não terminada ficou no arquivo, porque há outra em andamento aqui. Restaure de novo quando esta acabar.
backup-damaged = Este arquivo está danificado ou não é um backup. Nada foi alterado.
backup-newer = Este backup vem de uma versão mais nova do jogo. Nada foi alterado.
backup-large = Este arquivo passa do limite de 200 MB. Nada foi alterado.
backup-offer = Guardar minhas partidas
backup-why = Este navegador não prometeu guardar suas partidas, e pode apagá-las se faltar espaço. Instalar o jogo pelo menu do navegador costuma resolver. Um backup resolve sempre.
backup-why-safari = O Safari apaga as partidas de um site depois de sete dias sem visita. Para guardar as suas, salve um backup, aperte Compartilhar e depois Adicionar à Tela de Início. Lá o app começa vazio: restaure o backup pelo Histórico dele.
