// Says why the game did not start. It is a classic script in old syntax, so that a browser too old
// for the game can still run it.

(function () {
  var loading = /** @type {HTMLElement} */ (document.getElementById('loading'));

  /** @param {string} reason */
  function fail(reason) {
    loading.className = 'failed';
    loading.setAttribute('role', 'alert');
    loading.children[0].textContent = 'The game could not load. ' + reason;
  }

  var TOO_OLD =
    'This browser is too old. The game needs Safari 15.4, Chrome 100, Firefox 115 or later.';
  var isTooOld = !('HTMLDialogElement' in window) || !('structuredClone' in window);
  if (isTooOld) fail(TOO_OLD);

  addEventListener('start-failed', function (event) {
    var error = /** @type {CustomEvent} */ (event).detail;
    if (!('WebAssembly' in window)) fail('WebAssembly is turned off in this browser.');
    else if (isTooOld || error instanceof WebAssembly.CompileError) fail(TOO_OLD);
    else fail('Check your connection.');
  });

  loading.children[1].addEventListener('click', function (event) {
    // Following the link would drop the puzzle from the address.
    event.preventDefault();
    location.reload();
  });
})();
