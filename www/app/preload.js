/**
 * Starts downloading what this link needs at once: the first messages in the page's language and,
 * for a word, its board and its clue. The build copies this function's source into the page, so it
 * uses old syntax and nothing outside itself.
 */
export function preloadForLink() {
  var list = document.querySelector('[data-early]');
  var address = location.href;
  var text = 'text.' + document.documentElement.lang;
  var wanted = [text + '.play.'];
  if (/level=/.test(address) || !/(numbers|word|hidden|homework|climb)=/.test(address))
    wanted.push(text + '.lessons.');
  if (/(word|hidden)=/.test(address)) wanted.push('word-parts');
  var goal = /hidden=[^:]*:([\d-]+)/.exec(address);
  var language = /words=(\w+)/.exec(address);
  if (goal)
    wanted.push((language ? language[1] : 'en') + '.clues-' + goal[1].split('-').length + '.');

  /** @param {string} file */
  function preload(file) {
    var link = document.createElement('link');
    link.rel = /js$/.test(file) ? 'modulepreload' : 'preload';
    link.as = /js$/.test(file) ? 'script' : /css$/.test(file) ? 'style' : 'fetch';
    link.crossOrigin = '';
    link.href = file;
    document.head.appendChild(link);
  }
  String(list && list.getAttribute('data-early'))
    .split(' ')
    .forEach(function (file) {
      wanted.forEach(function (part) {
        if (file.indexOf(part) >= 0) preload(file);
      });
    });
}
