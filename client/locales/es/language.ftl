language-id = Spanish
language-name = Español
language-you = Tú
