"""What is hard to use on a phone: small text, cut words, and small or touching targets."""

PHONE = {"width": 390, "height": 844}
FIND_FAULTS = """() => {
  const faults = new Set();
  const say = (fault, it) => faults.add(
    `${fault}: ${it.closest("[role=img]")?.ariaLabel.slice(0, 9) ?? it.parentElement.classList}` +
    ` > ${it.localName}.${it.classList} ` +
    (it.ariaLabel ?? it.textContent).trim().slice(0, 30));
  const isSeen = (it) => it.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    && !it.closest(".to-unseen, [inert], option, title") && it.getBoundingClientRect().width > 1;
  const hasText = (it) => [...it.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
  const top = document.querySelector(":modal") ?? document.body;
  const all = [...top.querySelectorAll("*")].filter(isSeen);

  for (const it of all.filter(hasText)) {
    const style = getComputedStyle(it), drawn = it.getScreenCTM?.();
    const size = parseFloat(style.fontSize) * (drawn ? Math.hypot(drawn.c, drawn.d) : 1);
    if (size && size < 11.9) say(`text of ${size.toFixed(1)} px`, it);
  }
  for (const it of all)
    if (getComputedStyle(it).textOverflow === "ellipsis" && it.scrollWidth > it.clientWidth + 1)
      say("cut", it);

  // A link within a sentence is as high as its line. A box is pressed through its label,
  // and an arrow through its number in the matrix.
  const isInSentence = (it) => getComputedStyle(it).display === "inline" && it.matches("a")
    && (it.closest("p") ?? it.parentElement).innerText.trim() !== it.innerText.trim();
  const pressed = "a[href], button, input, select, textarea, summary, [role=button], [role=slider]";
  const targets = all.filter((it) => it.matches(pressed) && !isInSentence(it))
    .filter((it) => !it.matches(":disabled, [aria-disabled=true], .to-edge"))
    .map((it) => (it.matches("[type=checkbox], [type=radio]") && it.labels[0]) || it)
    .map((it) => (it.matches(".to-tile > .title") ? it.parentElement : it))
    .map((it) => [it, it.getBoundingClientRect()]);
  for (const [it, box] of targets) {
    if (Math.min(box.width, box.height) < 43.5)
      say(`target of ${box.width.toFixed()} by ${box.height.toFixed()}`, it);
    const touches = ([other, its]) => !other.contains(it) && !it.contains(other)
      && other.closest("dialog, [role=dialog]") === it.closest("dialog, [role=dialog]")
      && Math.max(box.left - its.right, its.left - box.right, box.top - its.bottom,
        its.top - box.bottom) < 1;
    if (targets.some(touches)) say("touches another", it);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("wider than the screen");
  return [...faults];
}"""
