/** A link to open on another device, or to pass on to other people. */

import { api, getText, publicAddress } from "../net/http.js";
import { copyField } from "./controls.js";
import { h } from "./dom.js";
import { Loading } from "./loading.js";

const ONLY_HERE =
  "This server can be reached only from this computer. To let other devices in, start it with “overcall serve --host 0.0.0.0”.";

/**
 * Asks for a path's public address. Gives a function that draws it, with its QR code.
 * @param {string} path
 * @param {string} label
 * @param {string | null} [token] Makes whoever opens the link this player.
 */
export function sharing(path, label, token) {
  // Neither a fragment nor a header goes into the logs on the way, so the token stays out of them.
  const link = new Loading(() => publicAddress(token ? `${path}#token=${token}` : path));
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  /** @type {Loading<string>} */
  let code;
  const picture = () => {
    code ??= new Loading(() => getText(`${api("qr")}?${new URLSearchParams({ path })}`, headers));
    return h(
      "figure.qr",
      null,
      code.draw("Drawing the code…", (svg) =>
        h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "The link as a QR code" }),
      ),
      h("figcaption.quiet", null, "Or point a phone's or a tablet's camera at this."),
    );
  };
  return () =>
    link.draw("Making the link…", ({ address, local }) => [
      copyField(label, address),
      local ? h("p.note", null, ONLY_HERE) : picture(),
    ]);
}
