/**
 * The game links to an article with its own address after the #, so that even a replay can be
 * returned to. The build copies this function's source into the page, so that the links are right
 * before any other script has arrived.
 */
export function keepWayBack() {
  if (location.hash.indexOf('=') < 0) return;
  document.querySelectorAll('a[href="./"], a[href$=".html"]').forEach(function (link) {
    link.setAttribute('href', link.getAttribute('href') + location.hash);
  });
}
