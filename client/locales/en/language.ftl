## What the game knows of a language before it is fetched. Each message is one line of plain text.

# In English, as one word: its name in Rust.
language-id = English
language-name = English
# What a player who gave no name is called.
language-you = You
