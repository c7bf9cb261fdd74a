// Brings a page back when its connection, its kernel or its server has gone. The address says where
// the learner was, so a reload mends the last two, once there is a server to reload from.

const TICK_MILLISECONDS = 1000;
const ROUTINE_MILLISECONDS = 3000; // between checks on a server that is not shared
const RECONNECT_MILLISECONDS = 5000;
const REQUEST_MILLISECONDS = 10000;
const SILENT_MILLISECONDS = 15000;
const SETTLED_MILLISECONDS = 60000; // a page that lasts this long is not in a loop of reloads
const PRESENT_MILLISECONDS = 300000; // after a touch. Binder takes ten minutes to call a page idle
const MOST_RELOADS = 3;

const TROUBLES = {
  lost: "The connection to the tutor is lost. This page will go on when the tutor is back.",
  slow: "The tutor is slow to answer.",
  returning: "The tutor has stopped. It is starting again.",
  resting: "The tutor paused while you were away. Touch the page to go on.",
  full: "The class has no room for this page just now. It will go on when there is some.",
  looping: "The tutor keeps stopping. The server’s terminal may say why.",
  closed:
    "Binder has closed this visit, as it does after ten idle minutes. Launch the tutor again to " +
    "go on. If your progress is not there, load the file that you last downloaded.",
};
const SAFE = " Your saved work is safe.";

/** The server's answer, or null if none comes in time. */
function ask(address, options) {
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), REQUEST_MILLISECONDS);
  return fetch(address, { cache: "no-store", signal: deadline.signal, ...options }).catch(() => null);
}

/** Where the hub's own pages are, and its name for this server. */
function hubAddress() {
  const [, root, server] = pageConfig().baseUrl.match(/^(.*?)\/user\/(.*)\/$/);
  return { hub: `${root}/hub`, server };
}

class Recovery {
  #kernel;
  #ended = false; // the kernel is known to have lost its widgets
  #met = false; // the kernel has been connected at least once
  #settings; // a widget's, if the page has one
  #waiting = new Map(); // view -> when it asked
  #reloads = history.state?.reloads ?? 0; // in a row, with nobody asking
  #touched = this.#reloads ? -Infinity : Date.now();
  #found = "there"; // by the last check
  #checked = Date.now();
  #retryAt = null;
  #suspect = false;
  #busy = false;
  #trouble = null;

  constructor() {
    const on = (type, listener) => addEventListener(type, listener, { capture: true });
    for (const type of ["pointermove", "pointerdown", "keydown", "wheel"]) {
      on(type, () => (this.#touched = Date.now()));
    }
    for (const type of ["click", "keydown"]) on(type, () => (this.#reloads = 0));
    for (const type of ["visibilitychange", "online"]) on(type, () => this.#doubt());
    setTimeout(() => this.#ended || (this.#reloads = 0), SETTLED_MILLISECONDS);
    if (this.#reloads) history.replaceState({ ...history.state, reloads: 0 }, "");
    widgetManager.then((manager) => (manager ? this.#watch(manager.kernel) : this.#end()));
    setInterval(() => this.#tick(), TICK_MILLISECONDS);
  }

  /** For a widget to say where it runs. */
  describe(settings) {
    this.#settings = settings;
  }

  /** For a widget to say whether it awaits an answer. */
  waiting(view, waiting) {
    if (waiting) this.#waiting.set(view, Date.now());
    else if (this.#waiting.delete(view) && this.#trouble) this.#tick();
  }

  /** Whether the kernel has drawn the page and answered all that it was asked. */
  get isWell() {
    return !(byId("loading") || this.#ended || this.#trouble || this.#waiting.size);
  }

  #watch(kernel) {
    this.#kernel = kernel;
    kernel.statusChanged.connect((_, status) => {
      if (["dead", "restarting", "autorestarting"].includes(status)) this.#end();
    });
    // A culled kernel's websocket stays open, and this is all that is heard.
    kernel.iopubMessage.connect((_, { parent_header: cause }) => {
      if (cause.msg_type === "shutdown_request") this.#end();
    });
    this.#met = kernel.connectionStatus === "connected";
    kernel.connectionStatusChanged.connect((_, status) => {
      if (status !== "connected") return;
      if (this.#met) this.#reconnected();
      this.#met = true;
    });
  }

  async #reconnected() {
    this.#retryAt = null;
    if (byId("loading")) return this.#end(); // what it was waiting for went with the connection
    // A kernel that was restarted meanwhile has the same id, and no widgets.
    const reply = await this.#kernel.requestCommInfo({}).catch(() => null);
    const comms = reply?.content.comms;
    if (this.#settings && comms && !Object.keys(comms).length) this.#end();
  }

  #end() {
    this.#ended = true;
    this.#doubt();
  }

  #doubt() {
    this.#suspect = true;
    this.#tick();
  }

  /** Whether a hub runs this server, and stops it when no request has come for a while. */
  get #onHub() {
    return pageConfig().baseUrl.includes("/user/");
  }

  get #dropped() {
    const status = this.#kernel?.connectionStatus;
    return status === "disconnected" || (this.#met && status !== "connected");
  }

  get #waited() {
    return Date.now() - Math.min(Date.now(), ...this.#waiting.values());
  }

  async #tick() {
    if (this.#busy || document.hidden || this.#trouble === "closed" || !pageConfig().kernelId) return;
    if (this.#onHub && Date.now() - this.#touched > PRESENT_MILLISECONDS) {
      // Any request, let alone a new kernel, would keep a server running for nobody.
      return this.#show(this.#ended || this.#dropped ? "resting" : null);
    }
    const unwell = this.#ended || this.#dropped || this.#found !== "there";
    const due = !this.#onHub && Date.now() - this.#checked >= ROUTINE_MILLISECONDS;
    const doubtful = this.#suspect || this.#waited > TICK_MILLISECONDS;
    if (!(unwell || due || doubtful)) return this.#showConnected();
    this.#busy = true;
    const [before, since] = [this.#found, Date.now() - this.#checked];
    const found = await this.#check();
    this.#busy = this.#suspect = false;
    [this.#found, this.#checked] = [found, Date.now()];
    // A server that is closing down also says that the kernel is gone, but not for long.
    this.#act(found, found === before && since > TICK_MILLISECONDS / 2);
  }

  /** Ask the server about the kernel. */
  async #check() {
    const { baseUrl, kernelId } = pageConfig();
    const answer = await ask(`${baseUrl}api/kernels/${kernelId}?no_track_activity=1`, {
      redirect: "manual",
      headers: { "X-XSRFToken": xsrf() ?? "" },
    });
    const model = await answer?.json().catch(() => null);
    const broken = this.#ended || this.#dropped;
    if (answer?.type === "opaqueredirect" && this.#onHub) {
      return (await this.#hubIsAtWork()) ? "changing" : "stopped";
    }
    if (answer?.status === 404 && model) return model.room === false ? "full" : "gone";
    if (answer?.status === 403) return broken ? "gone" : "there";
    if (answer?.ok && model?.id) return this.#ended ? "gone" : "there";
    return "silent";
  }

  /** A hub that is still stopping a server will not start it, and leaves the learner on its page. */
  async #hubIsAtWork() {
    if (this.#settings?.binder) return false;
    const { hub, server } = hubAddress();
    const answer = await ask(`${hub}/user/${server}/robots.txt`); // any file that costs nothing
    return answer?.ok && answer.url.includes("/spawn-pending/");
  }

  #act(found, confirmed) {
    if (found === "there" || found === "silent") {
      const lost = this.#ended || this.#dropped;
      if (found === "there" && lost) this.#reconnect();
      if (!lost) this.#showConnected();
      else if (this.#trouble || confirmed) this.#show("lost");
      return;
    }
    this.#ended = true;
    if (found === "full") this.#show("full");
    else if (found === "stopped" && this.#settings?.binder) this.#show("closed");
    else if (this.#reloads >= MOST_RELOADS) this.#show("looping");
    else if (confirmed && found !== "changing") this.#reload();
    else this.#show("returning");
  }

  /** A notice stays until the page has caught up, since a click before then would be stale. */
  #showConnected() {
    if (!this.#waiting.size) this.#show(null);
    else if (this.#waited > SILENT_MILLISECONDS) this.#show("slow");
  }

  /** Jupyter waits ever longer between its own tries, and gives up after seven. */
  #reconnect() {
    this.#retryAt ??= Date.now() + RECONNECT_MILLISECONDS;
    if (Date.now() < this.#retryAt) return;
    this.#retryAt = null;
    this.#kernel.reconnect().catch(() => {});
  }

  #reload() {
    this.#busy = true;
    dispatchEvent(new Event("euchre-tutor:leaving"));
    history.replaceState({ ...history.state, reloads: this.#reloads + 1 }, "");
    if (this.#found !== "stopped") return location.reload();
    const { hub, server } = hubAddress();
    const next = encodeURIComponent(location.pathname + location.search);
    location.replace(`${hub}/spawn/${server}?next=${next}${location.hash}`);
  }

  #show(trouble) {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const button = (textContent, onclick) => make("button", { textContent, onclick });
    const { binder, launch } = this.#settings ?? {};
    // On Binder, some work is on a disk that goes with the server.
    const text = TROUBLES[trouble] + (binder ? "" : SAFE);
    const notice = byId("trouble");
    notice.hidden = !trouble;
    notice.replaceChildren(trouble ? make("p", { textContent: text }) : "");
    if (trouble === "slow" || trouble === "looping") {
      notice.append(button("Reload", () => this.#end()));
    } else if (trouble === "closed" && launch) {
      notice.append(button("Launch again", () => location.assign(launch)));
    }
  }
}

window.tutorRecovery = new Recovery();
