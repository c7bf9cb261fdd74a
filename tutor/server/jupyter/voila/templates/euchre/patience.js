// The widget libraries give up after two seconds, which a busy machine or an old phone can need.

const PATIENCE = 60; // times as long

// anywidget drops a widget whose script has not loaded by this deadline. Nothing else here uses it.
AbortSignal.timeout = (milliseconds) => {
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), milliseconds * PATIENCE);
  return deadline.signal;
};

// anywidget needs these too, and iOS has both only from 17.4.
AbortSignal.prototype.throwIfAborted ??= function () {
  if (this.aborted) throw new DOMException("Aborted", "AbortError");
};
AbortSignal.any ??= (signals) => {
  const any = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) any.abort();
    signal.addEventListener("abort", () => any.abort());
  }
  return any.signal;
};

/** Voilà's widget manager, or nothing if the kernel was gone before the page had loaded. */
const widgetManager = new Promise((resolve) => {
  // Voilà sets this as it starts, just before its outputs ask for their models.
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(app) {
      Object.defineProperty(window, "jupyterapp", { value: app });
      if (app.widgetManager) waitForModels(app.widgetManager);
      resolve(app.widgetManager);
    },
  });
});

/**
 * The manager looks for a model, sleeps, and after two seconds fails without a last look. If the
 * kernel's models arrive during that last sleep, the output says "model not found" for good.
 */
function waitForModels(manager) {
  const getModel = manager.get_model.bind(manager);
  manager.get_model = (id) =>
    getModel(id).catch(async (error) => {
      if (manager.restoredStatus && !manager.has_model(id)) throw error;
      // An older manager fails without sleeping, and asking again at once would freeze the page.
      await new Promise((resolve) => setTimeout(resolve, 100));
      return manager.get_model(id);
    });
}
