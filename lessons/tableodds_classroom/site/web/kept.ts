// Copies of the site's own files, where the browser allows them, which is over HTTPS. Chromium's
// ordinary cache keeps nothing that came under a certificate which it has warned of.

const NAME = "tableodds";

const opened = async () => self.caches?.open(NAME).catch(() => undefined);
const pageAddress = (address: string) => address.replace(/(index\.html)?([?#].*)?$/, "");

export async function keptCopy(address: string, isPage = false): Promise<Response | undefined> {
  return (await opened())?.match(isPage ? pageAddress(address) : address).catch(() => undefined);
}

/** An address changes with its file, so the copy from an earlier build goes. */
export async function keep(address: string, reply: Response): Promise<void> {
  const cache = await opened();
  try {
    await cache?.delete(address, { ignoreSearch: true });
    await cache?.put(address, reply);
  } catch {
    // The storage is full, and the file is only fetched again.
  }
}

/** Lets this page reload with the network down, if the browser takes a service worker. */
export async function keepPage(root: URL, scripts: string[]): Promise<void> {
  const worker = navigator.serviceWorker?.register(new URL("offline.js", root), { scope: root.pathname });
  if (!(await worker?.catch(() => undefined))) return;
  const sheets = [...document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")].map(
    ({ href }) => href,
  );
  for (const address of [...scripts, ...sheets, pageAddress(location.href)]) {
    const reply = await fetch(address).catch(() => undefined);
    if (!reply?.ok || reply.redirected) return;
    await keep(address, reply);
  }
  document.body.dataset.offline = "ready";
}
