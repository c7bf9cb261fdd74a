// The loading screen, and the end of the kernel when the page is left.
(() => {
  const SLOW_MILLISECONDS = 30000;
  const byId = (id) => document.getElementById(id);
  const reveal = () => byId("loading")?.remove();

  // Voilà calls these.
  window.voila_heartbeat = window.voila_finish = window.display_cells = () => {};

  addEventListener("euchre-tutor:drawn", reveal);
  addEventListener("DOMContentLoaded", () => {
    if (document.querySelector("#notebook.prose, #notebook > .failed")) reveal();
  });
  setTimeout(() => {
    if (!byId("loading")) return;
    byId("loading-text").textContent = "This is taking longer than it should.";
    byId("loading-help").hidden = false;
  }, SLOW_MILLISECONDS);

  // Voilà's request to end the kernel is refused unless it can quote this cookie.
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  if (!xsrf()) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const token = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
  }

  // Voilà would end it on "beforeunload", which phones never send and a mailto: link does.
  addEventListener("pagehide", () => {
    const config = byId("jupyter-config-data");
    if (!config) return;
    const { baseUrl, kernelId } = JSON.parse(config.textContent);
    const form = new FormData();
    form.append("_xsrf", xsrf());
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
