// Puts a file among the user's downloads.
//
// Over plain HTTP, Chromium holds back any download but a few plain kinds, and tells the page nothing.
// It lets through what a page with no origin makes in memory, so there a sandboxed frame saves the file.

const ALWAYS_PASSES = /\.(json|csv|txt)$/i;
const KEPT_MS = 600_000; // the browser may first ask where to put it

const holdsBack = (name: string) =>
  !isSecureContext && navigator.userAgent.includes("Chrome/") && !ALWAYS_PASSES.test(name);

const IN_THE_FRAME = `onmessage = ({ data: { blob, name } }) =>
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();`;

export function saveBlob(blob: Blob, name: string): void {
  if (holdsBack(name)) {
    saveFromFrame(blob, name);
    return;
  }
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(blob), download: name }).click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

function saveFromFrame(blob: Blob, name: string): void {
  const frame = document.createElement("iframe");
  const nonce = document.querySelector<HTMLElement>("script[nonce]")?.nonce ?? ""; // it shares the page's policy
  frame.sandbox.add("allow-scripts", "allow-downloads");
  frame.hidden = true;
  frame.srcdoc = `<script nonce="${nonce}">${IN_THE_FRAME}</script>`;
  frame.onload = () => frame.contentWindow?.postMessage({ blob, name }, "*");
  document.body.append(frame);
  setTimeout(() => frame.remove(), KEPT_MS);
}

/** Has every link on the page that is marked `download` work too. */
export function guardDownloads(): void {
  addEventListener("click", async (event) => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>("a[download]");
    if (!link || !holdsBack(link.download)) return;
    event.preventDefault();
    const reply = await fetch(link.href).catch(() => null);
    const blob = reply?.ok && (await reply.blob().catch(() => null));
    if (!blob) return location.assign(link.href); // which shows what is wrong
    const given = reply.headers.get("Content-Disposition")?.split("UTF-8''")[1];
    const own = link.download || decodeURIComponent(link.pathname.replace(/.*\//, ""));
    saveBlob(blob, given ? decodeURIComponent(given) : own);
  });
}
