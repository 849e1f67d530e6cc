/** Turning a file that somebody saved into text. */

export class UnreadableError extends Error {}

/** @param {Uint8Array} bytes @param {boolean} littleEndian */
function decodeUtf32(bytes, littleEndian) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const points = Array.from({ length: (bytes.length >> 2) - 1 }, (_, i) =>
    view.getUint32(4 * i + 4, littleEndian),
  );
  return points.map((point) => String.fromCodePoint(point > 0x10ffff ? 0xfffd : point)).join("");
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  /** @param {number[]} mark */
  const marked = (...mark) => mark.every((byte, index) => bytes[index] === byte);
  /** @param {string} encoding */
  const read = (encoding, fatal = false) => new TextDecoder(encoding, { fatal }).decode(bytes);
  if (marked(0xff, 0xfe, 0, 0) || marked(0, 0, 0xfe, 0xff)) return decodeUtf32(bytes, bytes[0] === 0xff);
  if (marked(0xff, 0xfe)) return read("utf-16le");
  if (marked(0xfe, 0xff)) return read("utf-16be");
  const head = [...bytes.subarray(0, 200)];
  const [even, odd] = [0, 1].map((side) => head.filter((byte, index) => !byte && index % 2 === side).length);
  if (even + odd > head.length / 4) return read(odd > even ? "utf-16le" : "utf-16be");
  try {
    return read("utf-8", true);
  } catch {
    return read("windows-1252").replace(/^ï»¿/, "");
  }
}

/** Reads UTF-8, UTF-16, UTF-32 or Windows' Latin-1, with or without a BOM. Every line ends in LF. @param {Uint8Array} bytes */
const decodeText = (bytes) => decode(bytes).replace(/\r\n?/g, "\n");

/** A chosen file's text, or throws UnreadableError. @param {File} file @param {number} limit In bytes. */
export async function readFile(file, limit) {
  if (file.size > limit)
    throw new UnreadableError(`it is larger than ${(limit / 1000).toLocaleString("en")} kB`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new UnreadableError("the browser could not open it");
  });
  const text = decodeText(new Uint8Array(bytes));
  if (!text.trim()) throw new UnreadableError("it is empty");
  return text;
}
