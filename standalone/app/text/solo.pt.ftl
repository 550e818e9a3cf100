solo-again = Jogar outra
solo-replace-title = Há uma partida em andamento
solo-replace = Se começar outra, você abandona a que não terminou ({ $style }).
solo-replace-yes = Começar outra
solo-replace-no = Voltar para ela

solo-company = Quem joga
solo-rivals = Seus rivais
solo-partner = Sua dupla
solo-pass-phone = Passar o celular
solo-pass-phone-hint = Qualquer cadeira pode ser de uma pessoa. As pedras de cada uma ficam cobertas entre as jogadas.
solo-pass-phone-pairs = Em duplas, 1 joga com 3, e 2 com 4.
solo-is-person = Uma pessoa na cadeira { $number }
solo-guest-name = Nome na cadeira { $number }
solo-guest-face = Rosto na cadeira { $number }
solo-people = { $count } pessoas

solo-hand-ended = Esta mão acabou. Isto é o que você sabia na última jogada dela.

coach-would-stop = Eu pararia aqui e guardaria o resto.
