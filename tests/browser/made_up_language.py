"""Spanish with an accent on every letter, and a little longer. Any plain word is stray English."""

import json
import re
from itertools import permutations

from playwright.sync_api import expect

ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "åƀçđëƒğĥïĵķłɱñöƥɋŕšŧüṽŵẋÿžÅƁÇĐËƑĞĤÏĴĶŁṀÑÖƤɊŔŠŦÜṼŴẊŸŽ",
)
KEPT = re.compile(
    r"(\{\w+[:}]|\$[^$]+\$|<code>.*?</code>|<math.*?</math>|</?[a-z][^>]*>|&\w+;)", re.DOTALL
)
NO_ENGLISH = {"tableodds", "table", "odds", "Guff", "Martin", "Python", "think", "hunch"}
NO_ENGLISH |= {*map("".join, permutations("abc"))}
FAULTS = """() => {
  const [stray, cut] = [[], []];
  const asWritten = "option, code, pre, math, textarea, blockquote, .cm-editor";
  for (const it of document.body.querySelectorAll("*")) {
    if (!it.checkVisibility() || it.closest(asWritten)) continue;
    const own = [...it.childNodes].filter((n) => n instanceof Text).map((n) => n.data);
    stray.push(...own, it.ariaLabel ?? "", it.placeholder ?? "", it.title ?? "");
    const isTight = it.matches("button, .to-tag")
      && getComputedStyle(it).textOverflow === "clip";
    if (isTight && own.join("").trim() && it.scrollWidth > it.clientWidth + 2)
      cut.push(it.innerText);
  }
  if (document.documentElement.scrollWidth > innerWidth) cut.push("the page");
  return { stray, cut };
}"""


def made_up(value):
    if isinstance(value, list):
        return [*map(made_up, value)]
    parts = KEPT.split(value)
    parts[::2] = (re.sub(r"\w{7,}", r"\g<0>ë", each).translate(ACCENTED) for each in parts[::2])
    return "".join(parts)


def made_up_part(part):
    for name in {"words", "texts"} & part.keys():
        part[name] = {english: made_up(own) for english, own in part[name].items()}
    return part


def choose(page, code):
    page.locator(".to-language").select_option(code)
    expect(page.locator("html")).to_have_attribute("lang", code)


class Reader:
    """Call it to switch to the made-up language, note what is amiss, and switch back."""

    def __init__(self, page):
        self.page, self.stray, self.cut = page, set(), set()
        page.add_init_script(
            """const fetchAsIs = fetch;
            window.fetch = async (address, ...rest) => {
              const reply = await fetchAsIs(address, ...rest);
              if (!String(address).endsWith("/es.json")) return reply;
              return new Response(await madeUp(await reply.text()));
            };"""
        )
        page.expose_function("madeUp", lambda text: json.dumps(made_up_part(json.loads(text))))

    def __call__(self, moment=""):
        choose(self.page, "es")
        found = self.page.evaluate(FAULTS)
        choose(self.page, "en")
        self.cut |= set(found["cut"])
        for text in found["stray"]:
            if (
                set(
                    re.findall(
                        r"\b(?:[A-Za-z][a-z]{2,}|of|to|is|in|or|at|it)\b",
                        re.sub(r"`.*?`|\S+\.json", "", text),
                    )
                )
                - NO_ENGLISH
            ):
                self.stray.add(text)
