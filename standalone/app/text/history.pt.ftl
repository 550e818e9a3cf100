history-title = Histórico
history-empty = Ainda não há partidas terminadas. Cada uma que você terminar fica guardada aqui, neste aparelho.
history-more = Ver partidas mais antigas
history-won = Vitória
history-lost = Derrota
history-pair = { $first } e { $second }
history-review = Análise
history-damaged = Esta partida está danificada: não dá para repetir as jogadas.
history-disputed = Esta partida não passa na conferência de jogo limpo.
history-remove = Apagar esta partida
history-remove-warning = Ela vai sumir do seu histórico para sempre.
history-remove-yes = Apagar

history-unfinished = Este registro para antes do fim da partida.
history-altered = Este registro foi alterado: o segredo não gera a impressão digital e as distribuições dele.

history-coached = Com treinador
