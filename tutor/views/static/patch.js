// Shows a new drawing, and puts the focus and the scroll where the learner needs them.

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
