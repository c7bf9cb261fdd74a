// One view of the widget: it talks to web/router.py and keeps the address and the notices in step.

const BUSY_MILLISECONDS = 400;
const SILENT_MILLISECONDS = 15000;
const DROPPED_MILLISECONDS = 1500;
const SITE_NAME = "Euchre Tutor";

/** Whether a Voilà page is one widget, and not a notebook with other things to use and read. */
const isAlone = () =>
  !document.querySelector("#notebook.prose") &&
  document.querySelectorAll(".jp-Cell:not(.jp-mod-noOutputs, .jp-MarkdownCell)").length < 2;

class View {
  id = uniqueId();
  sent = 0; // the number of the last message that expects an answer
  notices = new Notices();
  root = make("div", { class: "et-page" });
  #shown = {}; // the last "draw" message
  #opened = 0; // the number of the last request for a page
  #trail = []; // earlier pages, where the browser's Back button is not ours
  #back = noticeButton("← Back", () => this.#goBack());
  #waiting = [];
  #lost = false;
  #place; // only if the widget owns the page

  constructor(model, el, signal) {
    this.model = model;
    this.settings = model.get("settings");
    this.inVoila = "voila" in document.body.dataset;
    this.ownsPage = this.settings.address && this.inVoila && isAlone();
    const send = (message) => this.send(message);
    this.store = new BrowserStore(this.settings.user, send, (full) => this.#full(full), signal);

    this.#back.className = "et-back";
    this.#back.hidden = true;
    const frame = make("div", { class: "et", "data-lm-suppress-shortcuts": "true" });
    frame.classList.toggle("et-whole", this.ownsPage);
    frame.append(this.#back, this.root, ...this.notices.elements);
    el.append(frame);

    const receive = (batch, buffers) => this.#receive(batch, [...(buffers ?? [])]);
    model.on("msg:custom", receive);
    signal.addEventListener("abort", () => model.off("msg:custom", receive));
    listenToControls(this, signal);
    if (this.ownsPage) {
      const travelled = ({ state }) => this.open(this.#address(), "replace", state?.visit);
      addEventListener("popstate", travelled, { signal });
      this.#place = new Place(this.root, signal);
    }
    window.tutorRecovery?.describe(this.settings);
    this.#watchKernel(model.widget_manager?.kernel, signal);
    this.#hello();
  }

  send(message, buffers) {
    this.model.send({ ...message, view: this.id, saved: this.store.saved }, undefined, buffers);
  }

  act(message) {
    const { turn, visit } = this.#shown;
    this.notices.hide("error");
    this.#ask({ kind: "act", ...message, turn, visit });
  }

  open(address, history, visit) {
    this.notices.hide("error");
    this.#ask({ kind: "open", address, history, visit });
    this.#opened = this.sent;
  }

  #address() {
    return this.ownsPage && location.hash.startsWith("#/") ? location.hash : null;
  }

  #hello() {
    const query = new URLSearchParams(location.search);
    query.delete("token");
    this.#ask({
      kind: "hello",
      address: this.#address(),
      ownsPage: this.ownsPage,
      url: location.origin + location.pathname,
      query: query.toString(),
      values: this.store.values(),
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      utcOffset: -new Date().getTimezoneOffset(),
    });
  }

  /** Send a message, and say so if its answer is slow. */
  #ask(message) {
    if (this.#lost) return;
    this.send({ ...message, number: ++this.sent });
    if (this.#waiting.length) return;
    window.tutorRecovery?.waiting(this, true);
    this.#waiting = [
      setTimeout(() => this.root.setAttribute("aria-busy", "true"), BUSY_MILLISECONDS),
      setTimeout(() => this.#trouble("The tutor is slow to answer."), SILENT_MILLISECONDS),
    ];
  }

  #stopWaiting() {
    this.#waiting.splice(0).forEach(clearTimeout);
    window.tutorRecovery?.waiting(this, false);
    this.root.removeAttribute("aria-busy");
  }

  #receive({ view, messages }, buffers) {
    const ours = view === this.id;
    // The drawing goes last, so that the page is laid out once.
    for (const message of ours ? messages : []) {
      if (message.kind !== "draw") this.#obey(message, buffers);
    }
    for (const message of messages) if (message.kind === "draw") this.#draw(message, ours);
  }

  #obey(message, buffers) {
    const { kind, text } = message;
    if (kind === "error") this.notices.dismissible("error", text);
    else if (kind === "tell") this.notices.tell(text);
    else if (kind === "announce") this.notices.announce(text);
    else if (kind === "download") download(message.name, message.mime, buffers.shift());
    else if (kind === "copy") copy(text, this.notices);
    else if (kind === "print") setTimeout(print);
    else this.store.take(message);
  }

  #draw(drawing, ours) {
    const before = this.#shown;
    const afresh = drawing.visit !== before.visit;
    const html = drawing.html ?? before.html;
    this.#shown = { ...drawing, html };
    if (drawing.heard >= this.sent && ours) {
      this.#stopWaiting();
      this.notices.hide("trouble");
    }
    if (afresh) this.#place?.note();
    if (drawing.html !== undefined || afresh) {
      const mayFocus = this.ownsPage || this.root.contains(document.activeElement);
      // What another cell or widget has changed must not pull the notebook away from its reader.
      const mayScroll = mayFocus || drawing.heard !== before.heard;
      patch(this.root, html, { heard: drawing.heard, afresh, mayFocus, mayScroll });
      this.root.dataset.route = drawing.address.slice(2).split("?")[0];
    }
    if (!before.visit) dispatchEvent(new Event("euchre-tutor:drawn"));
    // A drawing that crossed with a press of Back must not overwrite that page's address.
    if (drawing.heard >= this.#opened) this.#keepAddress(drawing, before, afresh);
  }

  #keepAddress({ address, visit, title, history: how }, before, afresh) {
    const pushed = afresh && how === "push" && before.visit && address !== before.address;
    if (this.ownsPage) {
      const full = title && title !== SITE_NAME ? `${title} · ${SITE_NAME}` : SITE_NAME;
      if (document.title !== full) document.title = full;
      if (pushed) history.pushState({ visit }, "", address);
      else if (afresh || address !== location.hash) {
        // Back and a reload open the entry's own address. Any other page has no use for its place.
        const same = !afresh || address.split("?")[0] === location.hash.split("?")[0];
        history.replaceState({ ...(same ? history.state : {}), visit }, "", address);
      }
      if (afresh) this.#place.arrive(how === "replace");
      this.#place.restore();
    } else {
      if (pushed && this.#trail.at(-1)?.address === address) this.#trail.pop(); // a link back
      else if (pushed) this.#trail.push(before);
      this.#back.hidden = !this.#trail.length;
    }
  }

  #goBack() {
    const { address, visit } = this.#trail.pop();
    focusOn(this.root);
    this.open(address, "replace", visit);
  }

  #full(full) {
    if (!full) return this.notices.hide("full");
    const text =
      "This browser’s storage is full or switched off, so your latest work is kept only while " +
      "this page stays open. Download it before you leave.";
    const toProgress = noticeButton("Go to Progress", () => this.open("#/progress", "push"));
    this.notices.dismissible("full", text, ...(this.settings.nav ? [toProgress] : []));
  }

  /** Say that the tutor is not answering, unless the page's frame is there to mend it. */
  #trouble(cause) {
    if (window.tutorRecovery) return;
    const mend = this.inVoila ? "reload the page" : "run this cell again";
    this.notices.show("trouble", `${cause} If it does not come back, ${mend}.`);
  }

  #watchKernel(kernel, signal) {
    if (!kernel) return;
    let dropped;
    const onStatus = (_, status) => {
      if (!["dead", "restarting", "autorestarting"].includes(status)) return;
      this.#lost = true;
      this.#stopWaiting();
      clearTimeout(dropped);
      this.#trouble("The tutor has stopped.");
    };
    const onConnection = (_, status) => {
      if (this.#lost) return;
      if (status === "connected") {
        clearTimeout(dropped);
        dropped = undefined;
        this.#hello();
      } else {
        const text = "The connection to the tutor is lost.";
        dropped ??= setTimeout(() => this.#trouble(text), DROPPED_MILLISECONDS);
      }
    };
    kernel.statusChanged.connect(onStatus);
    kernel.connectionStatusChanged.connect(onConnection);
    signal.addEventListener("abort", () => {
      kernel.statusChanged.disconnect(onStatus);
      kernel.connectionStatusChanged.disconnect(onConnection);
    });
  }
}

export default {
  render({ model, el }) {
    const leaving = new AbortController();
    new View(model, el, leaving.signal);
    return () => leaving.abort();
  },
};
