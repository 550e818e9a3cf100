
## Os jogos de trem: a conversa da mesa

talk-marker-up-1 = Todos a bordo. Meu trem abriu.
talk-marker-up-2 = Cuidem bem do meu trem.
talk-marker-up-3 = E eu tinha tudo planejado.
talk-marker-up-4 = Pedimos desculpas pelo atraso.

talk-open-train-1 = Guarde um lugar, { $name }.
talk-open-train-2 = Acabou o carvão, { $name }?
talk-open-train-3 = Tenho a pedra certa para isso.

talk-marker-off-1 = Todo mundo para fora do trem.
talk-marker-off-2 = De volta aos trilhos.
talk-marker-off-3 = Cuidado com as portas.

talk-borrowed-1 = E a passagem, { $name }?
talk-borrowed-2 = Essa não era a minha rota.
talk-borrowed-3 = Limpe os pés, { $name }.

talk-mexican-1 = O mexicano vai sair!
talk-mexican-2 = Neste cabe todo mundo.

talk-cover-1 = Coberta. Podem seguir.
talk-cover-2 = A linha está livre.
talk-cover-3 = Depois vocês agradecem.

talk-foot-1 = Pé de galinha! Dedos, por favor.
talk-foot-2 = Có, có. Três destas.
talk-foot-3 = Podem começar a ciscar.

talk-last-toe-1 = Agora a galinha anda.
talk-last-toe-2 = E esse é o mindinho.
