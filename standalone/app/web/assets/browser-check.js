// Tells a browser that is too old so. It is in the oldest syntax, since such a browser must run it.
// `isWellFormed` came with Safari 16.4 and Chrome 111, and `:has` with Firefox 121.
if (!("isWellFormed" in String.prototype && CSS.supports("selector(:has(a))"))) {
  var tooOld = document.getElementById("too-old");
  if (tooOld) tooOld.hidden = false;
}
