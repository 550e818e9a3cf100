app-name = Dominoes
app-tagline = Pull up a chair.
app-promise = No ads, no accounts, no tracking.
app-back = Back
app-close = Close

storage-write-failed = This browser is not saving the game: its storage is full or turned off. You can keep playing, but a refresh would lose your moves.
storage-unreadable =
    { $what ->
        [match] A saved match
        [history] A match in your history
        [preferences] The saved copy of your preferences
        [my-tables] Your saved table
       *[other] Something saved here
    } could not be read: it is damaged, or comes from a newer version of the game. It has been kept as it is, and you can go on playing.
storage-unmerged = Something that was saved here by another version of the game could not be merged with what you have now. It has been kept as it is, and you can go on playing.
storage-download = Download it
storage-discard = Delete it
app-menu = Menu
app-leave = Back to the start

app-description = Dominoes in 20 styles, against bots or with friends.

app-yes = Yes
app-no = No
app-save = Save

app-invitation = Come and play dominoes. Tap to take a seat: there is nothing to install.
app-needs-script = This game needs JavaScript.
app-too-old = This browser is too old for the game. It needs Safari 16.4, Chrome 111 or Firefox 121, or later.
app-not-loaded = The game could not be loaded. Check your connection and reload the page.
app-loading = Loading…
app-needs-connection = That could not be fetched. The first time, it needs a connection.
app-try-again = Try again
app-decimal = { $whole }.{ $tenths }
