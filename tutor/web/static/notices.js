// What the shell itself says: refusals, confirmations, trouble, and words for screen readers.

const TELL_MILLISECONDS = 4000;
const SPOKEN_MILLISECONDS = 7000; // by when a screen reader has taken the words

function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function noticeButton(label, onclick) {
  return Object.assign(make("button", { type: "button" }, label), { onclick });
}

class Notices {
  #shown = new Map();
  #spoken = make("div", { class: "et-spoken", "aria-live": "polite" });
  #list = make("div", { class: "et-notices" });
  #telling;
  elements = [this.#list, this.#spoken];

  /** Show a notice in place of the last of its kind. */
  show(kind, text, ...actions) {
    this.hide(kind);
    const role = kind === "tell" ? "status" : "alert";
    const notice = make("div", { class: `et-notice et-${kind}`, role }, make("p", {}, text));
    notice.append(...actions);
    this.#shown.set(kind, notice);
    this.#list.append(notice);
  }

  hide(kind) {
    this.#shown.get(kind)?.remove();
    this.#shown.delete(kind);
  }

  dismissible(kind, text, ...actions) {
    this.show(kind, text, ...actions, noticeButton("Dismiss", () => this.hide(kind)));
  }

  tell(text) {
    this.show("tell", text);
    clearTimeout(this.#telling);
    this.#telling = setTimeout(() => this.hide("tell"), TELL_MILLISECONDS);
  }

  announce(text) {
    // A new node is read out even if it repeats the last one's words.
    const words = this.#spoken.appendChild(make("p", {}, text));
    setTimeout(() => words.remove(), SPOKEN_MILLISECONDS);
  }
}
