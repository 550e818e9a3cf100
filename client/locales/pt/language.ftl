language-id = Portuguese
language-name = Português
language-you = Você
