/** What this browser remembers. Where storage is forbidden, it lasts as long as the page. */

const VISITS_KEPT = 20;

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

/** @returns {[id: string, fragment: string][]} the tables opened here, the latest first */
export function visits() {
  return recall("visits", []);
}

/**
 * @param {string} tableId
 * @param {string} fragment
 */
export function noteVisit(tableId, fragment) {
  const others = visits().filter(([id]) => id !== tableId);
  const earlier = visits().find(([id]) => id === tableId)?.[1] ?? "";
  remember("visits", [[tableId, fragment || earlier], ...others].slice(0, VISITS_KEPT));
}

/** Where the browser allows it, which over plain HTTP it does not. */
export function keepScreenOn() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}

/**
 * @param {string} tableId
 * @param {string[]} tokens
 */
export function goToTable(tableId, tokens) {
  const kept = remember(`seats ${tableId}`, tokens);
  location.assign(kept ? `/t/${tableId}` : `/t/${tableId}#${tokens.join(",")}`);
}
