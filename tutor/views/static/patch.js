// Brings the document up to date with a new drawing, keeping what the learner has done to it.

const STATEFUL = "input:not([type=file]), textarea, select, details";

// The number of the first message sent after each field's last edit.
const editedBefore = new WeakMap();

/** What the kernel drew in a field or <details>, whatever the learner has made of it since. */
function drawnState(element) {
  if (element.matches("details")) {
    return [element.open, element.className];
  }
  if (element.matches("select")) {
    return [element.name, [...element.selectedOptions].map((option) => option.value)];
  }
  return [element.name, element.dataset.act, element.value, element.checked];
}

function carryState(from, to) {
  if (to.matches("details")) {
    to.open = from.open;
  } else if (to.matches("select")) {
    const chosen = [...from.selectedOptions].map((option) => option.value);
    for (const option of to.options) {
      option.toggleAttribute("selected", chosen.includes(option.value));
    }
  } else if (to.matches("[type=checkbox], [type=radio]")) {
    to.defaultChecked = from.checked;
  } else {
    to.defaultValue = from.value;
  }
}

/** Tells one control from another, even if a patch reuses the element. */
function identity(element) {
  const { act, value } = element.dataset ?? {};
  const marks = ["id", "name", "href"].map((name) => element.getAttribute(name));
  return JSON.stringify([element.tagName, act, value, ...marks]);
}

function firstShown(root, selector) {
  return [...root.querySelectorAll(selector)].find((element) => element.getClientRects().length);
}

function focusOn(element) {
  if (!element) return;
  if (element.tabIndex < 0) element.setAttribute("tabindex", "-1");
  element.focus({ preventScroll: true });
}

function morph(root, html, heard, afresh) {
  const drawing = document.createElement("div");
  drawing.innerHTML = html;
  for (const element of drawing.querySelectorAll(STATEFUL)) {
    element.dataset.drawn = JSON.stringify(drawnState(element));
  }
  if (afresh) {
    root.replaceChildren(...drawing.childNodes);
    return;
  }
  const beforeNodeMorphed = (old, next) => {
    if (old.isEqualNode(next)) return false;
    const drawn = next.dataset?.drawn;
    if (drawn && (drawn === old.dataset.drawn || editedBefore.get(old) > heard)) {
      carryState(old, next);
    }
    return true;
  };
  // Taking the focused element's tabindex away would lay the page out halfway through the patch.
  const beforeAttributeUpdated = (name, element) =>
    name !== "tabindex" || element !== document.activeElement;
  Idiomorph.morph(root, drawing.childNodes, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed, beforeAttributeUpdated },
  });
}

/** Show `html` in `root`. `afresh` is for a new page; `mayFocus` allows moving the focus. */
function patch(root, html, { heard, afresh, mayFocus }) {
  const marked = (selector) => {
    const element = firstShown(root, selector);
    return { element, identity: element && identity(element) };
  };
  const focused = root.contains(document.activeElement) && identity(document.activeElement);
  const before = afresh ? {} : { focus: marked("[data-focus]"), scroll: marked("[data-scroll]") };

  morph(root, html, heard, afresh);

  const scroll = marked("[data-scroll]");
  if (!afresh && scroll.element && scroll.identity !== before.scroll.identity) {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    scroll.element.scrollIntoView({ block: "nearest", behavior: calm ? "auto" : "smooth" });
  }
  if (!mayFocus) return;
  const focus = marked("[data-focus]");
  const fallback = focus.element ?? firstShown(root, "h1") ?? root;
  const active = document.activeElement;
  if (afresh || (focus.element && focus.identity !== before.focus.identity)) {
    focusOn(fallback);
  } else if (focused && (identity(active) !== focused || active.disabled)) {
    const controls = root.querySelectorAll(":is([data-act], [name], [href], [id]):not(:disabled)");
    focusOn([...controls].find((element) => identity(element) === focused) ?? fallback);
  }
}
