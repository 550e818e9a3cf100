about-title = About
about-version = Dominoes { $version }
about-browsers = It works in Safari 16.4, Chrome 111, Firefox 121 and anything later.
about-licences = Licences
about-licence = The game is free software, under the BSD 3-Clause licence. Its art and sounds are its own.
about-others = Its type is Noto Sans, under the SIL Open Font License. It is built with open-source libraries, each under its own licence.
about-read = Read every licence
