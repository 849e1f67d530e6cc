/** A link to pass on to other people. */

import { publicAddress } from "../net/http.js";
import { copyField } from "./controls.js";
import { h } from "./dom.js";
import { Loading } from "./loading.js";

export const ONLY_HERE =
  "This server can be reached only from this computer. To let other devices in, start it with “overcall serve --host 0.0.0.0”.";

/** Asks for a path's public address. Gives a function that draws it, with its QR code. @param {string} path @param {string} label */
export function sharing(path, label) {
  const link = new Loading(() => publicAddress(path));
  return () =>
    link.draw("Making the link…", ({ address, local }) => [
      copyField(label, address),
      local
        ? h("p.note", null, ONLY_HERE)
        : h(
            "figure.qr",
            null,
            h("img", { src: `/api/qr?${new URLSearchParams({ path })}`, alt: "The link as a QR code" }),
            h("figcaption.quiet", null, "Or point a phone's camera at this."),
          ),
    ]);
}
