// Makes the document match a new drawing, keeping the elements that the two have in common and what
// the learner has done to them.

const STATEFUL = "input:not([type=file]), textarea, select, details";

// The number of the first message sent after each field's last edit.
const editedBefore = new WeakMap();

// Ways to recognise an element in the next drawing, surest first.
const LIKENESSES = [
  (element) => idOf(element),
  (element) => !idOf(element) && element.querySelector("[id]")?.getAttribute("id"),
  (element) => !idOf(element) && purpose(element),
];

function idOf(node) {
  return node.getAttribute?.("id") ?? null;
}

function purpose(element) {
  const read = (name) => element.getAttribute(name);
  return `${read("class")}\n${read("name")}\n${read("data-act")}\n${read("data-value")}`;
}

/** The state of a field or <details>. Its `data-drawn` holds what the kernel last drew. */
function stateOf(element) {
  if (element.matches("details")) return { open: element.open, kind: element.className };
  const kind = [element.name, element.dataset.act];
  if (element.matches("select")) {
    return { chosen: [...element.selectedOptions].map((option) => option.value), kind };
  }
  return { value: element.value, checked: element.checked, kind };
}

function showDrawnState(element) {
  const { open, chosen, value, checked } = JSON.parse(element.dataset.drawn);
  if (element.matches("details")) {
    element.open = open;
  } else if (element.matches("select")) {
    for (const option of element.options) option.selected = chosen.includes(option.value);
  } else if (element.matches("[type=checkbox], [type=radio]")) {
    element.checked = checked;
  } else if (element.value !== value) {
    element.value = value;
  }
}

// Stepping from sibling to sibling is several times quicker than iterating over a live list.
function elementsIn(parent) {
  const found = [];
  for (let el = parent.firstElementChild; el; el = el.nextElementSibling) found.push(el);
  return found;
}

/** Which child of `old` each child of `next` continues, where that can be told. */
function pairChildren(old, next) {
  const pairs = new Map();
  const unpaired = new Set(elementsIn(old));
  const seeking = elementsIn(next);
  for (const likeness of LIKENESSES) {
    if (!unpaired.size || pairs.size === seeking.length) break;
    const waiting = new Map();
    for (const element of [...unpaired].reverse()) {
      const like = likeness(element);
      if (!like) continue;
      const key = `${element.tagName} ${like}`;
      if (!waiting.has(key)) waiting.set(key, []);
      waiting.get(key).push(element);
    }
    if (!waiting.size) continue;
    for (const element of seeking) {
      if (pairs.has(element)) continue;
      const found = waiting.get(`${element.tagName} ${likeness(element)}`)?.pop();
      if (!found) continue;
      pairs.set(element, found);
      unpaired.delete(found);
    }
  }
  return pairs;
}

function morphChildren(old, next, heard) {
  const pairs = pairChildren(old, next);
  const paired = new Set(pairs.values());
  let cursor = old.firstChild;
  const dropWhile = (unwanted) => {
    while (cursor && unwanted(cursor)) {
      cursor = cursor.nextSibling;
      (cursor?.previousSibling ?? old.lastChild).remove();
    }
  };
  for (let node = next.firstChild, following; node; node = following) {
    following = node.nextSibling;
    let kept = pairs.get(node);
    if (kept) {
      dropWhile((other) => !paired.has(other));
    } else {
      if (node instanceof Element) dropWhile((other) => !(other instanceof Element));
      const alike = cursor?.nodeName === node.nodeName && !idOf(cursor) && !idOf(node);
      if (alike && !paired.has(cursor)) kept = cursor;
    }
    if (kept && kept === cursor) cursor = cursor.nextSibling;
    else if (kept && old.moveBefore && old.isConnected) old.moveBefore(kept, cursor);
    else old.insertBefore(kept ?? node, cursor);
    if (kept) morphNode(kept, node, heard);
  }
  dropWhile(() => true);
}

function morphNode(old, next, heard) {
  if (old.isEqualNode(next)) return;
  if (!(old instanceof Element)) {
    old.nodeValue = next.nodeValue;
    return;
  }
  const drawn = next.getAttribute("data-drawn");
  const redrawn = drawn && drawn !== old.getAttribute("data-drawn");
  // Taking the focused element's tabindex away would lay the page out halfway through the patch.
  const spared = (name) =>
    (name === "open" && old.matches("details")) ||
    (name === "tabindex" && old === document.activeElement);
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name) && !spared(name)) old.removeAttribute(name);
  }
  for (const name of next.getAttributeNames()) {
    if (old.getAttribute(name) === next.getAttribute(name) || spared(name)) continue;
    old.setAttributeNode(next.getAttributeNode(name).cloneNode());
  }
  morphChildren(old, next, heard);
  if (redrawn && !(editedBefore.get(old) > heard)) showDrawnState(old);
}

/** Show `html` in `root`. `heard` is the last message that the kernel had when it drew this. */
function morph(root, html, heard, afresh) {
  const drawing = document.createElement("div");
  drawing.innerHTML = html;
  for (const element of drawing.querySelectorAll(STATEFUL)) {
    element.dataset.drawn = JSON.stringify(stateOf(element));
  }
  if (afresh) root.replaceChildren();
  morphChildren(root, drawing, heard);
}
