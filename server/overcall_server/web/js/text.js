/** Reading a file that somebody has chosen. */

export class UnreadableError extends Error {}

/** @param {File} file @param {number} limit */
async function bytesOf(file, limit) {
  if (!file.size) throw new UnreadableError("it is empty");
  if (file.size > limit) {
    const size = `larger than ${(limit / 1000).toLocaleString("en")} kB`;
    throw new UnreadableError(`it is ${file.type.startsWith("image/") ? "a picture" : size}`);
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new UnreadableError("the browser could not open it");
  }
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  // UTF-16 opens with its mark, or else with a letter and a zero.
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(first === 0xef ? "utf-8" : "windows-1252").decode(bytes);
  }
}

/** Its text, from UTF-8, UTF-16 or Windows-1252, with LF line ends. Throws UnreadableError. @param {File} file @param {number} limit In bytes. */
export const readFile = async (file, limit) => decode(await bytesOf(file, limit)).replace(/\r\n?/g, "\n");

/** Its bytes in base64, as a command carries them. Throws UnreadableError. @param {File} file @param {number} limit */
export const readBase64 = async (file, limit) =>
  btoa(Array.from(await bytesOf(file, limit), (byte) => String.fromCharCode(byte)).join(""));
