/**
 * Starts downloading the first messages in the page's language. The build copies this function's
 * source into the page, so it uses old syntax and nothing outside itself.
 */
export function preloadMessages() {
  var list = document.querySelector('[data-texts]');
  var mayBeLevel =
    /level=/.test(location.hash) || !/(numbers|word|hidden|homework)=/.test(location.href);
  var wanted = 'text.' + document.documentElement.lang + (mayBeLevel ? '.' : '.play.');
  String(list && list.getAttribute('data-texts'))
    .split(' ')
    .forEach(function (file) {
      if (file.indexOf(wanted) < 0) return;
      var link = document.createElement('link');
      link.rel = 'modulepreload';
      link.href = file;
      document.head.appendChild(link);
    });
}
