// Starts a page and ends it: the loading screen, the address, and the kernel's end on leaving.

const SLOW_MILLISECONDS = 30000;
const byId = (id) => document.getElementById(id);
const pageConfig = () => {
  // The page arrives in pieces, and its settings are whole only once something follows them.
  const settings = byId("jupyter-config-data");
  return settings?.nextSibling ? JSON.parse(settings.textContent) : {};
};
const reveal = () => byId("loading")?.remove();

// Voilà calls these.
window.voila_heartbeat = window.voila_finish = window.display_cells = () => {};

addEventListener("euchre-tutor:drawn", reveal);
addEventListener("DOMContentLoaded", () => {
  if (document.querySelector("#notebook.prose, #notebook > .failed")) reveal();
  if (!document.querySelector("[data-keep-token]")) dropToken();
});
setTimeout(() => {
  if (!byId("loading")) return;
  byId("loading-text").textContent = "This is taking longer than it should.";
  byId("loading-help").hidden = false;
}, SLOW_MILLISECONDS);

/** A cookie has taken the token's place, and an address gets copied, shared and projected. */
function dropToken() {
  const address = new URL(location);
  for (const name of ["token", "redirects"]) address.searchParams.delete(name);
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

// Jupyter refuses a request that cannot quote this cookie.
const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
if (!xsrf()) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
}

// Voilà would end the kernel on "beforeunload", which phones never send and a mailto: link does.
addEventListener("pagehide", () => {
  if (!byId("notebook")) return; // Voilà takes the end of a starting kernel for a fault.
  const { baseUrl, kernelId } = pageConfig();
  const form = new FormData();
  form.append("_xsrf", xsrf());
  if (window.tutorRecovery.isWell) form.append("well", "yes"); // A class may use it again.
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
});
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
addEventListener("pageshow", (event) => event.persisted && location.reload());
