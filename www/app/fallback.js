/**
 * Says why the game did not start. The build copies this function's source into the page, and it
 * uses old syntax and nothing outside itself, so that a browser too old for the game can run it.
 * @param {(key: string) => string} t
 */
export function explainFailure(t) {
  var loading = /** @type {HTMLElement} */ (document.getElementById('loading'));

  /** @param {string} reason */
  function fail(reason) {
    loading.className = 'failed';
    loading.setAttribute('role', 'alert');
    loading.children[0].textContent = reason;
  }

  // CompressionStream came with Safari 16.4 and Firefox 113, and `rotate` with Chrome 104.
  var isTooOld = !('CompressionStream' in window) || !('rotate' in document.body.style);
  if (isTooOld) fail(t('start-too-old'));

  addEventListener('start-failed', function (event) {
    var error = /** @type {CustomEvent} */ (event).detail;
    if (!('WebAssembly' in window)) fail(t('start-no-webassembly'));
    else if (isTooOld || error instanceof WebAssembly.CompileError) fail(t('start-too-old'));
    else fail(t('start-no-connection'));
  });

  loading.children[1].addEventListener('click', function (event) {
    // Following the link would drop the puzzle from the address.
    event.preventDefault();
    location.reload();
  });
}
