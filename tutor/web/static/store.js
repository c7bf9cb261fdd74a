// The browser's half of web/store/browser.py, over localStorage.
//
// A value is kept under "euchre-tutor:USER:value:KEY". A log is a set of chunks, each under
// "euchre-tutor:USER:log:NAME:CHUNK". Only the widget that began a chunk adds to it, so tabs never
// overwrite each other, and chunks are short, so a save does not slow as the log grows.

const CHUNK_CHARACTERS = 16000;
const TAB_KEY = "@tab"; // this and the next are explained in web/store/keys.py
const LOGS_KEY = "@logs";
const STORE_EVENT = "euchre-tutor:stored";

class BrowserStore {
  saved = 0; // the serial of the last write taken from the kernel: see web/receipts.py
  #unsaved = new Map(); // writes that the browser refused, tried again with every later one
  #chunks = new Map(); // log -> the key that this widget appends to
  #known = new Map(); // log -> key -> how many of its characters the kernel has
  #full = false;

  constructor(user, send, onFull, signal) {
    this.prefix = `euchre-tutor:${encodeURIComponent(user)}:`;
    this.send = send;
    this.onFull = onFull;
    // "storage" reaches other tabs only; our own event reaches other widgets in this one.
    addEventListener("storage", (event) => this.#changed(event.key), { signal });
    const nearby = ({ detail }) => detail.store !== this && this.#changed(detail.key);
    addEventListener(STORE_EVENT, nearby, { signal });
  }

  values() {
    const start = `${this.prefix}value:`;
    const values = this.#keys(start).map((key) => [key.slice(start.length), this.#get(key)]);
    const person = storage("sessionStorage")?.getItem(this.prefix + TAB_KEY);
    if (person) values.push([TAB_KEY, person]);
    return { ...Object.fromEntries(values), [LOGS_KEY]: this.#logs().join("\n") };
  }

  /** Obey the kernel, unless a write before this message was lost: both will come again. */
  take(message) {
    if ((message.after ?? message.serial - 1) !== this.saved) return;
    this.saved = message.serial ?? this.saved;
    this[message.kind](message);
  }

  set({ key, value }) {
    if (key !== TAB_KEY) return this.#put(`${this.prefix}value:${key}`, value);
    try {
      sessionStorage.setItem(this.prefix + TAB_KEY, value);
    } catch {
      // A reload then opens as whoever was chosen last, and the page says who that is.
    }
  }

  read({ log }) {
    this.#known.set(log, new Map());
    const lines = this.#keys(this.#logPrefix(log)).flatMap((key) => this.#newLines(log, key));
    this.send({ kind: "log", log, lines });
  }

  append({ log, lines }) {
    let key = this.#chunks.get(log);
    let text = key && this.#get(key);
    const save = () => {
      this.#known.get(log)?.set(key, text.length);
      this.#put(key, text);
    };
    for (const line of lines) {
      if (!text || text.length > CHUNK_CHARACTERS) {
        if (text) save();
        key = this.#logPrefix(log) + uniqueId();
        text = "";
      }
      text += `${line}\n`;
    }
    this.#chunks.set(log, key);
    if (text) save();
  }

  clear({ log }) {
    this.#known.set(log, new Map());
    for (const key of this.#keys(this.#logPrefix(log))) this.#put(key, null);
  }

  /** Delete the chunks that the kernel has read whole, and now keeps on disk. */
  release({ log }) {
    for (const [key, length] of this.#known.get(log) ?? []) {
      if (this.#get(key)?.length === length) this.#put(key, null);
    }
    this.#known.delete(log);
  }

  /** Delete one person's logs. The first person's are those with no "@" in front. */
  forget({ start }) {
    for (const log of this.#logs()) {
      if (start ? log.startsWith(start) : !log.startsWith("@")) this.clear({ log });
    }
  }

  #logs() {
    const start = `${this.prefix}log:`;
    const names = this.#keys(start).map((key) => key.slice(start.length).split(":")[0]);
    return [...new Set(names)].map(decodeURIComponent);
  }

  #logPrefix(log) {
    return `${this.prefix}log:${encodeURIComponent(log)}:`;
  }

  #newLines(log, key) {
    const text = this.#get(key);
    const from = this.#known.get(log).get(key) ?? 0;
    this.#known.get(log).set(key, text.length);
    return text.slice(from).split("\n").slice(0, -1);
  }

  #changed(key) {
    if (key?.startsWith(`${this.prefix}value:`)) {
      const name = key.slice(`${this.prefix}value:`.length);
      this.send({ kind: "values", values: { [name]: this.#get(key) } });
    }
    const log = [...this.#known.keys()].find((name) => key?.startsWith(this.#logPrefix(name)));
    if (log === undefined) return;
    const lines = this.#get(key) === null ? null : this.#newLines(log, key);
    if (lines === null) this.#known.delete(log);
    if (lines?.length !== 0) this.send({ kind: "lines", log, lines });
  }

  #keys(start) {
    const keys = new Set([...Object.keys(storage() ?? {}), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(start) && this.#get(key) !== null).sort();
  }

  #get(key) {
    return this.#unsaved.has(key) ? this.#unsaved.get(key) : (storage()?.getItem(key) ?? null);
  }

  #put(key, value) {
    this.#unsaved.set(key, value);
    for (const [key, value] of [...this.#unsaved].reverse()) {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      } catch {
        break;
      }
      this.#unsaved.delete(key);
      dispatchEvent(new CustomEvent(STORE_EVENT, { detail: { store: this, key } }));
    }
    if (this.#full !== this.#unsaved.size > 0) {
      this.#full = !this.#full;
      this.onFull(this.#full);
      this.send({ kind: "full", full: this.#full });
    }
  }
}

/** One of the browser's stores, or null where the browser's settings forbid it. */
function storage(name = "localStorage") {
  try {
    return window[name];
  } catch {
    return null;
  }
}

let lastIdTime = 0;

/** Text that no other tab will choose, and that sorts in the order in which it was made. */
function uniqueId() {
  lastIdTime = Math.max(Date.now(), lastIdTime + 1);
  return lastIdTime.toString(36) + Math.random().toString(36).slice(2, 8);
}
