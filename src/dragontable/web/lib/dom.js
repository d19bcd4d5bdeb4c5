/** Building elements, and patching the page to match them. Text only ever becomes text nodes. */

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {{ readonly [index: number]: Child, readonly length: number }} Children */
/** @typedef {Record<string, unknown>} Props */

const HANDLERS = ["onclick", "onkeydown", "onchange", "oncontextmenu", "onclose"];

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Props} props
 * @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  return fill(document.createElement(tag), props, children);
}

/**
 * @param {string} tag
 * @param {Props} props
 * @param {Child[]} children
 */
export function svg(tag, props = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {Child[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") {
      // A handler that happened to return false would cancel the event.
      Object.assign(element, { [name]: (/** @type {Event} */ event) => void value(event) });
    } else if (name === "style") {
      // The content security policy allows this, but not a style attribute.
      for (const [key, setting] of Object.entries(value)) element.style.setProperty(key, setting);
    } else if (Array.isArray(value)) element.setAttribute(name, value.filter(Boolean).join(" "));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Child} child
 * @returns {Node[]}
 */
function nodes(child) {
  if (child instanceof Node) return [child];
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child || child === 0 ? [document.createTextNode(String(child))] : [];
}

/**
 * Makes an element's children match new ones, keeping focus, scrolling and running animations.
 * Elements with a `data-key` are matched by it, and the rest by their order.
 * @param {Element} parent
 * @param {Child} content
 */
export function patch(parent, content) {
  const spare = [...parent.childNodes];
  const wanted = nodes(content).map((next) => {
    const index = spare.findIndex(
      (old) => old.nodeName === next.nodeName && key(old) === key(next),
    );
    return index < 0 ? next : update(spare.splice(index, 1)[0], next);
  });
  for (const old of spare) old.remove();
  for (const [index, node] of wanted.entries()) {
    if (parent.childNodes[index] !== node)
      parent.insertBefore(node, parent.childNodes[index] ?? null);
  }
}

/** @param {Node} node */
function key(node) {
  return node instanceof Element ? node.getAttribute("data-key") : null;
}

/**
 * @param {Node} old
 * @param {Node} next
 */
function update(old, next) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(next instanceof Element)) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return old;
  }
  // Whether a dialog or a details element is open is the user's doing.
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const handler of HANDLERS) Reflect.set(old, handler, Reflect.get(next, handler));
  if (old instanceof HTMLInputElement) old.checked = next.hasAttribute("checked");
  patch(old, [...next.childNodes]);
  return old;
}

/** @param {string} name */
export function byKey(name) {
  return document.querySelector(`[data-key="${name}"]`);
}

/**
 * @template T
 * @param {number} number
 * @param {(index: number) => T} make
 */
export function times(number, make) {
  return Array.from({ length: Math.max(0, number) }, (_, index) => make(index));
}

/**
 * Words for a screen reader alone.
 * @param {string} text
 */
export function unseen(text) {
  return h("span", { class: "unseen" }, text);
}
