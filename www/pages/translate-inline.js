/** @typedef {{ lang: string, dir: string, messages: Record<string, string> }} Inlined */

/**
 * Translates a page that cannot count on the catalogue, and returns its `t`. The build copies this
 * function's source into the page, so it uses old syntax and nothing outside itself.
 * @param {Record<string, Inlined>} languages by their tags, in lower case
 */
export function translateInline(languages) {
  // This follows the same order as `chosenLanguage`: the link, the setting, then the browser.
  var linked = /[#?&;]lang=([\w-]+)/i.exec(location.hash + location.search);
  var wanted = [linked && linked[1]];
  try {
    wanted.push(JSON.parse(localStorage['reverse-puzzle:settings']).language);
    // eslint-disable-next-line no-unused-vars
  } catch (error) {
    // There are no settings yet, or storage is blocked.
  }
  var known = wanted.concat(navigator.languages, 'en').map(function (wish) {
    var tag = String(wish).toLowerCase();
    return Object.keys(languages)
      .filter(function (own) {
        return own === tag || own === tag.split(/[-_]/)[0];
      })
      .pop();
  });
  var chosen = languages[String(known.filter(Boolean)[0])];

  document.documentElement.lang = chosen.lang;
  document.documentElement.dir = chosen.dir;
  var elements = document.querySelectorAll('[data-t]');
  for (var index = 0; index < elements.length; index++) {
    elements[index].textContent = chosen.messages[String(elements[index].getAttribute('data-t'))];
    elements[index].removeAttribute('data-t');
  }
  return function (/** @type {string} */ key) {
    return chosen.messages[key];
  };
}
