// Takes a browser from an invitation to its table. A redirect would take a chat app's preview too.
location.replace(/** @type {HTMLAnchorElement} */ (document.getElementById("table")).href);
