app-name = Dominó
app-tagline = Puxe uma cadeira.
app-promise = Sem anúncios, sem cadastro, sem rastreamento.
app-back = Voltar
app-close = Fechar

storage-write-failed = Este navegador não está salvando o jogo: o armazenamento está cheio ou desativado. Você pode continuar jogando, mas perde as jogadas se recarregar a página.
storage-unreadable =
    Não foi possível ler { $what ->
        [match] uma partida salva
        [history] uma partida do seu histórico
        [preferences] a cópia salva das suas preferências
        [my-tables] a sua mesa salva
       *[other] algo salvo aqui
    }: os dados estão danificados ou vêm de uma versão mais nova do jogo. Eles ficaram como estavam, e você pode continuar jogando.
storage-unmerged = Algo que outra versão do jogo salvou aqui não pôde ser combinado com o que você tem agora. Os dados ficaram como estavam, e você pode continuar jogando.
storage-download = Baixar
storage-discard = Apagar
app-menu = Menu
app-leave = Voltar ao início

app-description = Dominó em 20 estilos, contra bots ou com amigos.

app-yes = Sim
app-no = Não
app-save = Salvar

app-invitation = Venha jogar dominó. Abra o link e pegue uma cadeira: não precisa instalar nada.
app-needs-script = Este jogo precisa de JavaScript.
app-too-old = Este navegador é antigo demais para o jogo. É preciso ter Safari 16.4, Chrome 111, Firefox 121 ou mais novo.
app-not-loaded = Não foi possível carregar o jogo. Confira sua conexão e recarregue a página.
app-loading = Carregando…
app-needs-connection = Não foi possível baixar. Na primeira vez, é preciso ter conexão.
app-try-again = Tentar de novo
app-decimal = { $whole },{ $tenths }
