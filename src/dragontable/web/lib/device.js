/** What this browser remembers. Where storage is forbidden, it lasts as long as the page. */

/** @type {Map<string, unknown>} */
const fallback = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`dragontable ${key}`) ?? "");
  } catch {
    return /** @type {T | undefined} */ (fallback.get(key)) ?? otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlast the page
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`dragontable ${key}`, JSON.stringify(value));
    return true;
  } catch {
    fallback.set(key, value);
    return false;
  }
}

/** Takes the key out of the address, so that a copied link does not carry it. */
export function rememberOwnerKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (key && remember("owner", key)) history.replaceState(null, "", "/");
}

export function ownerKey() {
  return recall("owner", "");
}

/**
 * A seat link names its seats. Without one, they are those that this device took.
 * @param {string} tableId
 * @returns {string[]}
 */
export function seatTokens(tableId) {
  return location.hash ? location.hash.slice(1).split(",") : recall(`seats ${tableId}`, []);
}

/**
 * @param {string} tableId
 * @param {string[]} tokens
 */
export function goToTable(tableId, tokens) {
  const kept = remember(`seats ${tableId}`, tokens);
  location.assign(kept ? `/t/${tableId}` : `/t/${tableId}#${tokens.join(",")}`);
}
