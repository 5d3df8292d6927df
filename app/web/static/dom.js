// Building the page. Strings only ever become text nodes, so nobody's text is read as markup.

export const $ = (selector) => document.querySelector(selector);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

const handlers = new WeakMap();
const handle = (event) => handlers.get(event.currentTarget)[event.type]?.(event);

function listen(node, byType) {
  handlers.set(node, byType);
  for (const type of Object.keys(byType)) node.addEventListener(type, handle);
}

/** An element, as in h("p.hint", {id: "x"}, "text"). Children that are false, null or empty are left out. */
export function h(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) listen(node, { ...handlers.get(node), [key.slice(2)]: value });
    else if (key.includes("-")) value != null && node.setAttribute(key, value);
    else node[key] = value;
  }
  node.append(...present(rest));
  return node;
}

/** One of the server's pictures. */
export const svg = (markup) => new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;

const nameOf = (node) => node.dataset.key ?? node.getAttribute("aria-label") ?? node.textContent;

/** Replace what a container holds, and leave the keyboard's focus on the same control, or else near it. */
export function fill(container, ...children) {
  const focused = container.contains(document.activeElement) && document.activeElement;
  container.replaceChildren(...present(children));
  if (!focused) return;
  const controls = [...container.querySelectorAll("button, input, select, textarea, summary, [tabindex]")];
  const same = controls.find((control) => !control.disabled && nameOf(control) === nameOf(focused));
  (same ?? container).focus({ preventScroll: true });
}

/**
 * Make what a container holds look like `children`, in place: a field that is being typed in, an open list and
 * the scrolling all stay. The new elements are thrown away, so their handlers must not refer to them.
 */
export function update(container, ...children) {
  const olds = [...container.childNodes];
  const news = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  for (const old of olds.slice(news.length)) old.remove();
  for (const [index, node] of news.entries()) {
    const old = olds[index];
    if (!old) container.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Text) old.data === node.data || (old.data = node.data);
    else updateElement(old, node);
  }
}

let typingIn = null;
window.addEventListener("input", ({ target }) => (typingIn = target), true);
for (const type of ["change", "focusout"]) window.addEventListener(type, () => (typingIn = null), true);

function updateElement(old, node) {
  const isTyping = old === typingIn;
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  listen(old, handlers.get(node) ?? {});
  const { value } = node;
  update(old, [...node.childNodes]);
  if (old.matches("select, input") && !isTyping && old.value !== value) old.value = value;
}

/** The server writes arrows as they are typed in files. */
export const pretty = (line) => line.replaceAll(" -> ", " → ");

export const list = (lines) =>
  h(
    "ul.lines",
    lines.map((line) => h("li", pretty(line))),
  );

/** A titled list, or nothing if it is empty. */
export const section = (title, lines) => lines.length > 0 && h("section", h("h3", title), list(lines));

export const chip = (faction) => h("span.chip", { "data-faction": faction }, faction);
