// Files and text that cross between the page and the learner's computer.

const DEFAULT_MAX_BYTES = 5e6;
const DEFAULT_MAX_FILES = 1000;
const PIECE_BYTES = 2e6; // the server drops a message of over 10 MiB without a word

function sizeText(bytes) {
  const [unit, name] = bytes >= 1e6 ? [1e6, "MB"] : bytes >= 1e3 ? [1e3, "kB"] : [1, "bytes"];
  return `${Math.ceil((bytes / unit) * 10) / 10} ${name}`;
}

async function readFile(file, maxBytes) {
  const refused = (problem) => ({ name: file.name, size: 0, problem });
  if (file.size > maxBytes) {
    const sizes = `it is ${sizeText(file.size)}, and the limit is ${sizeText(maxBytes)}`;
    return refused(`“${file.name}” is too large: ${sizes}`);
  }
  try {
    const data = await file.arrayBuffer();
    return { name: file.name, size: data.byteLength, data };
  } catch {
    return refused(`“${file.name}” could not be read: if it is a folder, choose the files in it`);
  }
}

/** Send the files' bytes in pieces, and return their names and sizes. Throws past a limit. */
async function upload(files, input, maxTotal, send) {
  const maxBytes = Number(input.dataset.maxBytes ?? DEFAULT_MAX_BYTES);
  const maxFiles = input.multiple ? Number(input.dataset.maxFiles ?? DEFAULT_MAX_FILES) : 1;
  if (files.length > maxFiles) {
    throw new RangeError(`That is ${files.length} files, and the limit is ${maxFiles} at a time.`);
  }
  const total = files.reduce((sum, file) => sum + (file.size > maxBytes ? 0 : file.size), 0);
  if (total > maxTotal) {
    const sizes = `${sizeText(total)} in all, and the limit is ${sizeText(maxTotal)}`;
    throw new RangeError(`That is ${sizes} at a time.`);
  }
  const read = await Promise.all(files.map((file) => readFile(file, maxBytes)));
  const bytes = await new Blob(read.map((file) => file.data ?? "")).arrayBuffer();
  for (let offset = 0; offset === 0 || offset < bytes.byteLength; offset += PIECE_BYTES) {
    send({ kind: "piece", offset }, [bytes.slice(offset, offset + PIECE_BYTES)]);
  }
  return read.map(({ name, size, problem }) => ({ name, size, problem }));
}

function download(name, mime, content) {
  const href = URL.createObjectURL(new Blob([content], { type: mime }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Copy text. A class's plain http address has no clipboard API, hence the older way too. */
async function copy(text, notices) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const active = document.activeElement;
    const field = make("textarea", { style: "position: fixed; opacity: 0" }, text);
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    active?.focus({ preventScroll: true });
    if (!copied) {
      prompt("Copy this:", text);
      return;
    }
  }
  notices.tell("Copied");
}
