// Downloads the program with a bar of progress, keeps it for the next visit, and starts it.
// The syntax is old on purpose, so that an old browser can still say that it is too old.
"use strict";

/**
 * @type {{Version: string, Files: Object<string, {Address: string, Size: number}>, First: Object<string, string[]>,
 *   Texts: Object<string, Object<string, string>>}}
 */
var site = JSON.parse(document.getElementById("site").textContent);
var cover = document.getElementById("cover");
var bar = document.getElementById("progress");
// worker.js makes the same name.
var cacheName = "gridstep " + location.href.split(/[?#]/)[0].replace(/[^/]*$/, "") + " " + site.Version;

/** @returns {string} the language that was chosen in Gridstep, or else the browser's. */
function language() {
  var wanted = [].concat(navigator.languages || navigator.language);
  try {
    wanted.unshift(/^language = .([\w-]+)/m.exec(localStorage.getItem("gridstep:settings/config.toml"))[1]);
  } catch (noneChosen) {}
  for (var i = 0; i < wanted.length; i++) {
    for (var known in site.Texts) {
      if (known.slice(0, 2) === String(wanted[i]).slice(0, 2)) return known;
    }
  }
  return "en";
}

/** @param {string} key of the catalogue, under "page." */
function say(key) {
  document.documentElement.lang = language();
  document.getElementById("message").textContent = site.Texts[language()][key];
  bar.hidden = key !== "loading";
  cover.hidden = false;
}

/** The program calls this once it runs. */
function showProgram() {
  requestAnimationFrame(function () { cover.hidden = true; });
  document.querySelector("canvas").addEventListener("webglcontextlost", function () { say("stopped"); });
}

/** The program calls this if it lacks a font or a lexer. */
function tellOfMissingFile() {
  setTimeout(function () { alert(site.Texts[language()]["missing-file"]); });
}

/** @returns {Promise<?Cache>} nothing on a site without HTTPS, or if the browser keeps nothing. */
function openCache() {
  return Promise.resolve().then(function () { return caches.open(cacheName); }).catch(function () { return null; });
}

/** @type {Promise[]} the files on their way into the cache. */
var keeping = [];

/** @param {string} address @returns {Promise<Response>} */
function fetchOnce(address) {
  return openCache().then(function (cache) {
    return Promise.resolve(cache && cache.match(address)).then(function (kept) {
      return kept || fetch(address).then(function (response) {
        if (!response.ok) throw new Error(address + ": " + response.status);
        if (cache) keeping.push(cache.put(address, response.clone()));
        return response;
      });
    });
  });
}

/**
 * The files are packed with gzip, since a plain server packs nothing. Some servers have the browser
 * unpack them, so the first byte decides.
 * @param {string} name @param {function(number): void} onBytes @returns {Promise<ReadableStream>}
 */
function openSiteFile(name, onBytes) {
  return fetchOnce(site.Files[name].Address).then(function (response) {
    var reader = response.body.getReader();
    return reader.read().then(function (first) {
      var stream = new ReadableStream({
        start: function (controller) { pass(first, controller); },
        pull: function (controller) { return reader.read().then(function (next) { pass(next, controller); }); },
      });
      return first.value[0] === 0x1f ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
    });
  });
  function pass(chunk, controller) {
    if (chunk.done) return controller.close();
    onBytes(chunk.value.length);
    controller.enqueue(chunk.value);
  }
}

/** A file that arrived damaged must not be used again. @param {string} name @param {Error} fault */
function discard(name, fault) {
  return openCache().then(function (cache) { return cache && cache.delete(site.Files[name].Address); }).then(function () { throw fault; });
}

/** The program calls this for a font or a lexer. @param {string} name @returns {Promise<ArrayBuffer>} */
function loadSiteFile(name) {
  return openSiteFile(name, function () {})
    .then(function (stream) { return new Response(stream).arrayBuffer(); })
    .catch(function (fault) { return discard(name, fault); });
}

/** The worker serves the page itself when there is no network. It waits until all else is kept. */
function workOffline() {
  Promise.all(site.First[language()].map(loadSiteFile))
    .then(function () { return Promise.all(keeping); })
    .then(function () { return navigator.serviceWorker.register("worker.js?v=" + site.Version); })
    .catch(function (fault) { console.info("Gridstep will not work offline:", fault); });
}

/** @returns {boolean} */
function hasWebGL() {
  var context = document.createElement("canvas").getContext("webgl");
  var extension = context && context.getExtension("WEBGL_lose_context");
  if (extension) extension.loseContext();
  return Boolean(context);
}

function start() {
  var program = "gridstep.wasm", go = new Go();
  say("loading");
  bar.max = site.Files[program].Size;
  openSiteFile(program, function (count) { bar.value += count; })
    .then(function (stream) {
      return WebAssembly.instantiateStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }), go.importObject);
    })
    .catch(function (fault) { return discard(program, fault); })
    .then(function (loaded) {
      workOffline();
      return go.run(loaded.instance).finally(function () { say("stopped"); });
    }, function (fault) {
      console.error(fault);
      say("not-loaded");
    });
}

if (location.protocol === "file:") {
  say("no-server");
} else if (!window.WebAssembly || !window.DecompressionStream || !window.Go) {
  say("too-old");
} else if (!hasWebGL()) {
  say("no-webgl");
} else {
  start();
}
