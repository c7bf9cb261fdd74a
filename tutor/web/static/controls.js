// Turns clicks, keys, edits and dropped files into messages, as web/page.py describes.

const FIELD = "input, select, textarea";
const TEXT_ENTRY =
  "input:not([type=checkbox], [type=radio], [type=file]), select, textarea, [contenteditable]";
const CONTROL = "a, button, summary, label, input, [data-act]";
const COVER = "[data-covers], [popover], details.menu[open]";
const STILL_PIXELS = 6;
const TYPING_PAUSE_MILLISECONDS = 150;

function formMessage(form, submitter) {
  const fields = [...new FormData(form, submitter)].filter(([, v]) => typeof v === "string");
  return { act: form.dataset.act, takes: "fields", fields };
}

function hasUndrawnEdit(root) {
  const fields = [...root.querySelectorAll("[data-auto] input")];
  return fields.some((field) => field.value !== field.defaultValue);
}

function confirmed(element) {
  return !element?.dataset.confirm || confirm(element.dataset.confirm);
}

const isShown = (element) => element.getClientRects().length > 0;

function heightInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
}

/** The control that a key presses: none that is covered, and none in a part that is not in use. */
function controlFor(name, root, touched) {
  const cover = [...root.querySelectorAll(COVER)].find(isShown);
  const parts = [...root.querySelectorAll("[data-keys]")].filter(heightInView);
  parts.sort((a, b) => heightInView(b) - heightInView(a));
  const inUse = parts.find((part) => part.contains(touched)) ?? parts[0];
  const reachable = (control) =>
    cover
      ? cover.contains(control) || control.getAttribute("popovertarget") === cover.id
      : [null, inUse].includes(control.closest("[data-keys]"));
  return [...root.querySelectorAll("[data-key]:not(:disabled)")].find(
    (control) =>
      control.dataset.key.toLowerCase().split(" ").includes(name) &&
      isShown(control) &&
      reachable(control),
  );
}

function click(control) {
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}

function listenToControls(view, signal) {
  const { root } = view;
  const on = (type, listener) => root.addEventListener(type, listener, { signal });
  let typing; // an edit that waits for a pause: { timer, field }

  function sendEdit(field) {
    clearTimeout(typing?.timer);
    typing = undefined;
    if (field.dataset.act) {
      const text = field.type === "checkbox" && !field.checked ? "" : field.value;
      view.act({ act: field.dataset.act, takes: "value", text });
    } else if (field.form?.matches("[data-act][data-auto]")) {
      view.act(formMessage(field.form));
    }
  }

  async function sendFiles(input, chosen) {
    if (!chosen.length) return;
    try {
      const send = (...message) => view.send(...message);
      const files = await upload(chosen, input, view.settings.maxUploadBytes, send);
      view.act({ act: input.dataset.act, takes: "files", files });
    } catch (error) {
      view.notices.dismissible("error", error.message);
    }
    input.value = "";
  }

  function followLink(event, href) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (href.startsWith("#/")) {
      view.open(href, "push");
    } else {
      const target = root.querySelector(`[id="${CSS.escape(href.slice(1))}"]`);
      target?.scrollIntoView();
      focusOn(target);
    }
  }

  // A press can bring a redraw, by ending an edit. If that moves the control from under a hand
  // that kept still, the browser makes no click of the release.
  let pressed;
  on("mousedown", ({ target, button, screenX, screenY }) => {
    const control = button === 0 && target.closest(CONTROL);
    pressed = control && { control, was: identity(control), screenX, screenY };
  });
  const released = ({ target, screenX, screenY }) => {
    const press = pressed;
    pressed = undefined;
    if (!press || press.control.contains(target) || identity(press.control) !== press.was) return;
    const moved = Math.hypot(screenX - press.screenX, screenY - press.screenY);
    if (moved < STILL_PIXELS) click(press.control);
  };
  document.addEventListener("mouseup", released, { signal });

  let touched; // the part of the page that the learner last used
  for (const type of ["pointerdown", "focusin"]) {
    on(type, ({ target }) => (touched = target.closest("[data-keys]") ?? touched));
  }

  on("click", (event) => {
    const control = event.target.closest(CONTROL);
    if (!control || control.matches("form, label, summary, select, textarea, input")) return;
    const sheet = control.getAttribute("popovertarget");
    if (sheet && !("popover" in control)) document.getElementById(sheet).classList.toggle("open");
    const { act, value, repeat, copy: text, print } = control.dataset;
    // The second click of a double lands on whatever the first one drew.
    if ((event.detail > 1 && repeat === undefined) || control.ariaDisabled === "true") {
      event.preventDefault();
      return;
    }
    const href = control.getAttribute("href");
    if ((act ?? text ?? print) !== undefined) event.preventDefault();
    // After an edit that is not yet drawn the text is out of date, so the handler copies it instead.
    if (text !== undefined && !(act && hasUndrawnEdit(root))) return copy(text, view.notices);
    if (print !== undefined) window.print();
    if (act) {
      if (typing) sendEdit(typing.field);
      const click = repeat === undefined;
      if (confirmed(control)) view.act({ act, takes: "click", value, click });
    } else if (href?.startsWith("#")) {
      followLink(event, href);
    }
  });

  // A menu closes on a tap outside it or on one of its links, on Escape, and when focus leaves it.
  const openMenu = () => root.querySelector("details.menu[open]");
  const closeMenu = ({ type, target }) => {
    const menu = openMenu();
    if (menu && (!menu.contains(target) || (type === "click" && target.closest("a")))) {
      menu.open = false;
    }
  };
  for (const type of ["pointerdown", "focusin", "click"]) {
    document.addEventListener(type, closeMenu, { signal, capture: true });
  }
  on("keydown", ({ key }) => {
    const menu = key === "Escape" && openMenu();
    if (!menu) return;
    menu.open = false;
    menu.firstElementChild.focus();
  });

  on("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    if (typing) sendEdit(typing.field);
    if (form.dataset.act && confirmed(form) && confirmed(event.submitter)) {
      view.act({ ...formMessage(form, event.submitter), click: true });
    }
  });

  on("input", ({ target: field }) => {
    editedBefore.set(field, view.sent + 1);
    if (field.matches("[data-live]")) {
      clearTimeout(typing?.timer);
      typing = { field, timer: setTimeout(sendEdit, TYPING_PAUSE_MILLISECONDS, field) };
    }
  });

  on("change", ({ target: field }) => {
    if (field.matches("[type=file][data-act]")) sendFiles(field, [...field.files]);
    else if (field.matches("[data-live]") && typing?.field !== field) return;
    else if (field.matches(FIELD)) sendEdit(field);
  });

  const dropTarget = (event) => {
    const input = event.target.closest?.("label")?.control ?? event.target;
    return input.matches?.("[type=file][data-act]") ? input : null;
  };
  on("dragover", (event) => dropTarget(event) && event.preventDefault());
  on("drop", (event) => {
    const input = dropTarget(event);
    if (!input) return;
    event.preventDefault();
    sendFiles(input, [...event.dataTransfer.files]);
  });

  const shortcut = (event) => {
    const { key, target } = event;
    if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
    // A presenter's clicker sends Page Down, wherever the focus is.
    const inField = target.matches(key.startsWith("Arrow") ? `${FIELD}, ${TEXT_ENTRY}` : TEXT_ENTRY);
    if (inField && !key.startsWith("Page")) return;
    if ((key === "Enter" || key === " ") && target.matches("a, button, summary, input")) {
      if (event.repeat && !target.matches("[data-repeat]")) event.preventDefault();
      return;
    }
    const control = controlFor(key === " " ? "space" : key.toLowerCase(), root, touched);
    if (!control) return;
    event.preventDefault();
    event.stopPropagation();
    if (inField) target.blur(); // which sends its edit first
    if (!event.repeat || control.matches("[data-repeat]")) click(control);
  };
  (view.ownsPage ? document : root).addEventListener("keydown", shortcut, { signal });
}
