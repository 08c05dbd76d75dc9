// Finds text that did not come from the catalogue, on a page that was opened with `&lang=en-XA`.

/**
 * Each shown or spoken text that has ASCII letters outside `translate="no"`, with where it is.
 * `allowed` holds strings and regular expressions, which are cut from a text before it is judged.
 */
export async function outsideCatalogue(page, allowed = []) {
  const language = await page.locator('html').getAttribute('lang');
  if (language !== 'en-XA') throw new Error(`The page is in ${language}, and not in en-XA.`);
  const cut = (text, part) => text.split(part).join('');
  const found = (await page.evaluate(textsOfPage))
    .filter(({ text }) => /[a-z]/i.test(allowed.reduce(cut, text)))
    .map(({ where, text }) => `${where}: ${text.trim().replace(/\s+/g, ' ')}`);
  return [...new Set(found)];
}

/** Runs in the page. */
function textsOfPage() {
  const ATTRIBUTES = [
    ...['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext'],
    ...['title', 'placeholder', 'alt', 'label'],
  ];
  const elements = [...document.body.querySelectorAll('*')];
  const describing = elements
    .filter(isRendered)
    .flatMap((element) =>
      ['aria-labelledby', 'aria-describedby'].map(element.getAttribute, element),
    )
    .flatMap((ids) => ids?.split(' ').map((id) => document.getElementById(id)) ?? []);

  function isRendered(element) {
    // These have no box of their own, but are shown or spoken with their parent.
    const hasNoBox =
      element.matches('option, optgroup, title, desc') ||
      getComputedStyle(element).display === 'contents';
    if (hasNoBox) return isRendered(element.parentElement);
    return element.checkVisibility({ visibilityProperty: true });
  }

  /** The strings of generated content, in which `attr()` has already been replaced. */
  function generated(element, pseudo) {
    const content = getComputedStyle(element, pseudo).content.replace(/url\(".*?"\)/g, '');
    return [...content.matchAll(/"((?:\\.|[^"\\])*)"/g)]
      .map(([, text]) => text.replace(/\\[\da-f]+ ?/gi, ' '))
      .join('');
  }

  function textsOf(element) {
    const where = element.localName + (element.id && `#${element.id}`);
    const nodes = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    return [
      // What a text area holds is the user's.
      ...(element.matches('textarea') ? [] : nodes).map(({ data }) => ({ where, text: data })),
      ...ATTRIBUTES.map((name) => ({
        where: `${where}[${name}]`,
        text: element.getAttribute(name),
      })),
      ...['::before', '::after', '::marker'].map((pseudo) => ({
        where: where + pseudo,
        text: generated(element, pseudo),
      })),
    ];
  }

  const texts = [document.body, ...elements]
    .filter((element) => isRendered(element) || describing.some((one) => one?.contains(element)))
    .filter((element) => element.closest('[translate]')?.getAttribute('translate') !== 'no')
    .flatMap(textsOf);
  return [{ where: 'title', text: document.title }, ...texts].filter(({ text }) => text);
}
