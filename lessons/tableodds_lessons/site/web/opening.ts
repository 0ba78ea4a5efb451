// Covers Jupyter with the lesson's opening question, until the lesson has begun to draw itself.

import { make } from "../../install/extension/jupyter";

const DRAWN = "section.to, [data-tableodds=ran], [data-tableodds=failed]";

function cover(opening: HTMLTemplateElement): void {
  const sheet = make("div", {
    className: "to-opening to-page",
    role: "region",
    ariaLabel: "While you wait",
    tabIndex: 0,
  });
  const page = make("div", { className: "to-site" });
  const status = make("p", {
    className: "waiting",
    role: "status",
    textContent: "Getting ready. The first time can take half a minute.",
  });
  const skip = make("button", {
    textContent: "Show the page as it is",
    hidden: true,
    onclick: () => uncover(),
  });
  page.append(opening.content, status, skip);
  sheet.append(page);
  document.body.append(sheet);

  const tell = (text: string) => {
    Object.assign(status, { textContent: text, className: "problem" });
    skip.hidden = false;
  };
  addEventListener("tableodds-problem", (event) => tell((event as CustomEvent<string>).detail));
  const slow = setTimeout(
    () => tell("This is slower than it should be. Wait a little, or reload the page."),
    120_000,
  );
  const watch = setInterval(() => document.querySelector(DRAWN) && uncover(), 100);
  function uncover() {
    clearInterval(watch);
    clearTimeout(slow);
    sheet.remove();
  }
}

const path = new URLSearchParams(location.search).get("path");
const openings = [...document.querySelectorAll<HTMLTemplateElement>("template[data-path]")];
openings.filter((each) => each.dataset.path === path).forEach(cover);
