language-id = French
language-name = Français
language-you = Toi
