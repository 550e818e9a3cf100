about-title = À propos
about-version = Dominos { $version }
about-browsers = Le jeu fonctionne dans Safari 16.4, Chrome 111, Firefox 121 et les versions suivantes.
about-licences = Licences
about-licence = Ce jeu est un logiciel libre, sous licence BSD à 3 clauses. Ses dessins et ses sons lui sont propres.
about-others = Sa police est Noto Sans, sous licence SIL Open Font. Il utilise des bibliothèques libres, chacune sous sa propre licence.
about-read = Lire toutes les licences
