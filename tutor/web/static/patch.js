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

const SCROLL_MILLISECONDS = 2000; // the longest that a smooth scroll takes
let scrolledAt = -Infinity;

/** Show `html` in `root`. `afresh` is for a new page; the last two allow those moves. */
function patch(root, html, { heard, afresh, mayFocus, mayScroll }) {
  const marked = (selector) => {
    const element = firstShown(root, selector);
    return { element, identity: element && identity(element), top: element?.offsetTop };
  };
  const focused = root.contains(document.activeElement) && identity(document.activeElement);
  const before = afresh ? {} : { focus: marked("[data-focus]"), scroll: marked("[data-scroll]") };

  morph(root, html, heard, afresh);

  const scroll = marked("[data-scroll]");
  const isNew = !afresh && scroll.identity !== before.scroll.identity;
  // A smooth scroll ends where its target was, though the page has grown above it meanwhile.
  const underWay = performance.now() - scrolledAt < SCROLL_MILLISECONDS;
  const slipped = !afresh && underWay && scroll.top !== before.scroll.top;
  if (mayScroll && scroll.element && (isNew || slipped)) {
    scrolledAt = performance.now();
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

const NOTE_MILLISECONDS = 200; // Safari allows a page ten changes of its history a second

/** Keeps the scroll and the open sections in the history, for Back, Forward and a reload. */
class Place {
  #visit; // the history entry whose page is on the screen
  #wanted; // a place to go back to, while the page may still be too short for it
  #noting;

  constructor(root, signal) {
    this.root = root;
    history.scrollRestoration = "manual";
    const on = (type, listener) => addEventListener(type, listener, { signal, capture: true });
    for (const type of ["scroll", "toggle"]) {
      on(type, () => {
        clearTimeout(this.#noting);
        this.#noting = setTimeout(() => this.note(), NOTE_MILLISECONDS);
      });
    }
    for (const type of ["wheel", "pointerdown", "keydown", "input"]) {
      on(type, () => (this.#wanted = null));
    }
    on("euchre-tutor:leaving", () => this.note(this.#typed()));
  }

  note(typed = []) {
    if (this.#wanted || !this.#visit || history.state?.visit !== this.#visit) return;
    const open = this.#sections().map((section) => section.open);
    history.replaceState({ ...history.state, place: { top: scrollY, open, typed } }, "");
  }

  /** Begin a page: at its top, or where its entry was left if the learner is `returning`. */
  arrive(returning) {
    this.#visit = history.state.visit;
    const { place } = history.state;
    this.#wanted = returning ? place : null;
    // Typed text comes back once, or a later reload would bring back what has since been sent.
    if (place) history.replaceState({ ...history.state, place: { ...place, typed: [] } }, "");
    scrollTo(0, 0);
  }

  /** Call after each drawing, since a page may fill in over several. */
  restore() {
    if (!this.#wanted) return;
    const { top, open, typed } = this.#wanted;
    const sections = this.#sections();
    const whole = sections.length === open.length;
    if (whole) sections.forEach((section, index) => (section.open = open[index]));
    for (const field of this.#fields()) {
      const [, text] = typed.find(([name]) => name === identity(field)) ?? [];
      if (text !== undefined) field.value = text;
    }
    scrollTo({ top, behavior: "instant" });
    if (whole && scrollY >= top - 1) this.#wanted = null;
  }

  #sections() {
    return [...this.root.querySelectorAll("details:not(.menu)")];
  }

  #fields() {
    const fields = [...this.root.querySelectorAll("input, textarea")];
    return fields.filter(({ type }) => ["text", "textarea", "number", "url"].includes(type));
  }

  /** Text that the kernel has not drawn, and that a reload which nobody asked for would lose. */
  #typed() {
    const edited = this.#fields().filter((field) => field.value !== field.defaultValue);
    return edited.map((field) => [identity(field), field.value]);
  }
}
