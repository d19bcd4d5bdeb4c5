/** Where a reviewed game comes from: a finished table, or a file that was opened. */

import { Refused, request, THINKING_MS } from "../lib/api.js";

/** @import { Seat } from "../types.js" */

const OPENED = "dragontable opened record";
const MOST_BYTES = 700_000;

/**
 * Sets the coach to work on a record, and gives the game frame by frame.
 * @param {{ record: string, names: string[] | null }} body
 */
export function askForReview(body) {
  return request("POST", "/records/review", { patience: THINKING_MS, body });
}

/** @param {File} file */
export async function openFile(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large: the most is 700 kB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const record = decode(bytes);
  try {
    await askForReview({ record, names: null });
  } catch (error) {
    throw error instanceof Refused ? new Error(`In ${file.name}: ${error.message}`) : error;
  }
  sessionStorage.setItem(OPENED, record);
  location.assign("/review");
}

/**
 * Notepad may have saved it as UTF-16, or in Windows' old encoding.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {string | undefined} tableId
 * @returns {Promise<{ record: string, seats: Seat[] | null }>}
 */
export async function findRecord(tableId) {
  if (!tableId) {
    const record = sessionStorage.getItem(OPENED);
    if (record === null) throw new Error("Open a saved game from the home page");
    return { record, seats: null };
  }
  const [record, [{ seats }]] = await Promise.all([
    request("GET", `/tables/${tableId}/record`),
    request("POST", "/tables/summaries", { body: { ids: [tableId] } }),
  ]);
  return { record: JSON.stringify(record), seats };
}
