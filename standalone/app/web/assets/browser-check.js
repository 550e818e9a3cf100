// Shows a notice in a browser that is too old. Such a browser must run this file, so it uses the oldest syntax.
// `isWellFormed` came with Safari 16.4 and Chrome 111, and `:has` with Firefox 121.
if (!("isWellFormed" in String.prototype && CSS.supports("selector(:has(a))"))) {
  var tooOld = document.getElementById("too-old");
  if (tooOld) tooOld.hidden = false;
}
