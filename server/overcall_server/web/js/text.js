/** Reading a file that somebody has chosen. */

export class UnreadableError extends Error {}

/** @param {File} file @param {number} limit @param {"readAsText" | "readAsDataURL"} how @returns {Promise<string>} */
const read = (file, limit, how) =>
  new Promise((resolve, reject) => {
    if (!file.size) throw new UnreadableError("it is empty");
    if (file.size > limit)
      throw new UnreadableError(`it is larger than ${(limit / 1000).toLocaleString("en")} kB`);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new UnreadableError("the browser could not open it"));
    reader[how](file);
  });

/** Its text, from UTF-8 or UTF-16, with LF line ends. Throws UnreadableError. @param {File} file @param {number} limit In bytes. */
export const readFile = async (file, limit) =>
  (await read(file, limit, "readAsText")).replace(/\r\n?/g, "\n");

/** Its bytes in base64, as a command carries them. Throws UnreadableError. @param {File} file @param {number} limit */
export const readBase64 = async (file, limit) =>
  (await read(file, limit, "readAsDataURL")).replace(/^.*,/, "");
