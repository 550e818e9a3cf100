learn-title = Aprender
learn-intro = Cada lição tem umas poucas jogadas, e quem joga é você.
learn-done = Feita
learn-step = { $step } de { $steps }
learn-next = Seguir
learn-next-lesson = Próxima lição
learn-first-match = Jogar uma partida
learn-all = Todas as lições
lesson-match = Suas primeiras pedras
lesson-match-about = Encaixe um número, passe a vez e ganhe uma mão.
lesson-match-1 = Encaixe um número igual ao de uma ponta. Escolha a sua pedra que encaixa e depois essa ponta.
lesson-match-1-done = Números iguais ficam juntos. A carroça, com as duas metades iguais, vai atravessada.
lesson-match-2 = Qualquer ponta serve. Ache a sua pedra que encaixa e jogue.
lesson-match-2-done = Se puder jogar, tem que jogar. Quem está à sua frente é sua dupla.
lesson-match-3 = Nenhuma pedra sua encaixa nas pontas, então você tem que tocar: passar a vez.
lesson-match-3-done = Agora todo mundo sabe que você não tem nenhum desses números.
lesson-match-4 = Quem joga primeiro todas as pedras bate e ganha a mão. Jogue a sua última.
lesson-match-4-done = Seu lado marca os pontos que sobraram. Você já sabe jogar!
lesson-double = Solte as carroças
lesson-double-about = Uma carroça só encaixa em um número.
lesson-weight = Livre-se do peso
lesson-weight-about = O que sobra na sua mão conta contra você.
lesson-suit = Puxe seu naipe forte
lesson-suit-about = Abra o número que você mais tem.
lesson-count = Conte um naipe
lesson-count-about = O que você não vê, alguém pode ter.
lesson-pass = Leia um toque
lesson-pass-about = Quem toca mostra o que não tem.
lesson-partner = Ajude sua dupla
lesson-partner-about = Duas mãos jogam pelo mesmo placar.
lesson-block = Quando fechar
lesson-block-about = Se ninguém pode jogar, ganham as pedras mais leves.
lesson-points = Some as pontas
lesson-points-about = No jogo dos cincos, as pontas marcam durante a mão.
lesson-guard = Não dê pontos
lesson-guard-about = Pense no que a próxima pedra pode somar.
puzzles-title = Desafios
puzzles-intro = Em cada um, uma jogada é claramente a melhor, pelo que dá para ver.
puzzles-solved = { $solved } de { $all } resolvidos
puzzles-next = Próximo desafio
puzzles-number = Desafio { $number }
puzzles-easy = Fácil
puzzles-medium = Médio
puzzles-hard = Difícil
puzzles-themes = Por tema
puzzles-own = Seus próprios erros
puzzles-own-one = De uma partida sua
puzzles-own-none = Os erros das suas partidas terminadas voltam aqui.
puzzles-missing = Esse desafio não está neste aparelho.
daily-title = Mão do dia
daily-intro = Uma mão em duplas, a mesma para todo mundo hoje, com os mesmos bots. Ganhe com o máximo de pontos que puder.
daily-computable = A distribuição vem da data, então qualquer pessoa pode calcular todas as pedras. É por diversão, e não prova nada.
daily-play = Jogar a mão de hoje
daily-result = Ver como você foi
daily-result-of = Ver como você foi em { $date }
daily-continue-of = Continuar a mão de { $date }
daily-today = Ir para a mão de hoje
daily-hard = O bot difícil, na sua cadeira
daily-ahead = { $n ->
    [1] 1 ponto à frente do bot difícil
   *[other] { $n } pontos à frente do bot difícil
}
daily-behind = { $n ->
    [1] 1 ponto atrás do bot difícil
   *[other] { $n } pontos atrás do bot difícil
}
daily-level = Empate com o bot difícil
daily-streak = { $n ->
    [1] 1 dia seguido
   *[other] { $n } dias seguidos
}
daily-share = Copiar a frase
daily-copied = Copiada. Ela não revela nenhuma pedra.
daily-not-copied = Este navegador não quis copiar. Selecione a frase e copie você.
daily-tomorrow = Amanhã tem mão nova.
progress-title = Progresso
progress-empty = Termine uma partida, e seu progresso começa aqui.
progress-working = Analisando suas partidas: { $done } de { $all }…
progress-loss = O custo das suas escolhas
progress-loss-about = Em cada partida, a chance de ganhar que cada escolha perdeu, em média. Quanto menos, melhor.
progress-loss-lately = Ultimamente: { $loss } por escolha.
progress-loss-before = Antes: { $loss }.
progress-oldest = Mais antiga
progress-newest = Mais recente
progress-coached = As barras mais claras são de partidas com treinador.
progress-luck = Resultados e sorte
progress-matches = Partidas ganhas
progress-hands = Mãos ganhas
progress-promised = Mãos que as pedras prometiam
progress-luck-about = A promessa é o que bots do mesmo nível teriam ganhado com as mesmas pedras.
progress-mistakes = Seu erro mais comum
progress-mistakes-count = { $count } dos seus { $all } erros. Há uma lição para isso.
progress-no-mistakes = Nenhum tipo de erro se destaca ainda.
