// Reloads a class's page once its kernel has gone and the server is there: after a restart, or
// when a phone wakes from a long sleep. Everything on the page comes back from the class file.
(() => {
  const CHECK_MILLISECONDS = 3000;
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);

  // The teacher's address bar is on the projector, and the cookie has taken the token's place.
  if (document.currentScript.dataset.role === "teacher") {
    history.replaceState(null, "", location.pathname + location.hash);
  }

  let reloading = false;
  async function check() {
    if (document.hidden || reloading) return;
    const answer = await fetch(`/api/kernels/${kernelId}`).catch(() => null);
    // With no room, a reload would take the kernel of this browser's other tab, and so on for ever.
    const hasRoom = answer?.status === 404 && (await answer.json()).room;
    const isAnotherClass = answer?.status === 403;
    if ((hasRoom || isAnotherClass) && !reloading) {
      reloading = true;
      location.reload();
    }
  }
  setInterval(check, CHECK_MILLISECONDS);
  document.addEventListener("visibilitychange", check);
})();
