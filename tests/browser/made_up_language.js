// Switches a page to Spanish with an accent on every letter and longer words, and back again.
// It returns the texts that were on show, and the labels that did not fit.
async () => {
  const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const ACCENTED = "åƀçđëƒğĥïĵķłɱñöƥɋŕšŧüṽŵẋÿžÅƁÇĐËƑĞĤÏĴĶŁṀÑÖƤɊŔŠŦÜṼŴẊŸŽ";
  const KEPT = /(\{\w+[:}]|\$[^$]+\$|<code>.*?<\/code>|<math.*?<\/math>|<\/?[a-z][^>]*>|&\w+;)/s;
  const AS_WRITTEN = "[translate=no], code, pre, math, textarea, blockquote, .cm-editor";

  const accented = (text) =>
    text.replace(/\p{L}{7,}/gu, "$&ë").replace(/[a-z]/gi, (it) => ACCENTED[PLAIN.indexOf(it)]);
  const madeUp = (own) =>
    Array.isArray(own)
      ? own.map(madeUp)
      : own
          .split(KEPT)
          .map((part, place) => (place % 2 ? part : accented(part)))
          .join("");
  const each = (table = {}) => Object.fromEntries(Object.entries(table).map(([k, v]) => [k, madeUp(v)]));

  const menu = document.querySelector(".to-language");
  const { followers, sent } = tableoddsWords;
  const choose = (code) =>
    new Promise((done) => {
      followers.add(function follow() {
        followers.delete(follow);
        setTimeout(done);
      });
      menu.value = code;
      menu.dispatchEvent(new Event("change"));
    });

  const [before, fetchAsIs, spanish] = [menu.value, fetch, sent.es];
  window.fetch = async (address, ...rest) => {
    const reply = await fetchAsIs(address, ...rest);
    if (!String(address).endsWith("/es.json")) return reply;
    const part = await reply.json();
    return Response.json({ ...part, words: each(part.words), texts: each(part.texts) });
  };
  sent.es = each(spanish);
  await choose("es");

  const [shown, cut] = [[], []];
  for (const it of document.body.querySelectorAll("*")) {
    if (!(it.closest("select") ?? it).checkVisibility() || it.closest(AS_WRITTEN)) continue;
    const own = [...it.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    shown.push(...own, it.ariaLabel ?? "", it.placeholder ?? "", it.title ?? "");
    for (const side of ["::before", "::after"]) shown.push(getComputedStyle(it, side).content.match(/"(.*)"/)?.[1] ?? "");
    if (it.matches(".to-typed")) shown.push(it.value);
    const isTight = it.matches("button, .to-tag") && getComputedStyle(it).textOverflow === "clip";
    if (isTight && own.join("").trim() && it.scrollWidth > it.clientWidth + 2) cut.push(it.innerText);
  }
  if (document.documentElement.scrollWidth > innerWidth) cut.push("the page");

  window.fetch = fetchAsIs;
  sent.es = { ...sent.es, ...spanish };
  await choose(before);
  return { shown, cut };
};
