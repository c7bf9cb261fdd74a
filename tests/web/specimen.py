"""A page that uses every part of the contract, for testing the shell apart from the site."""

import hashlib
import sys
import time
from pathlib import Path

import nbformat

from tutor.refusal import Refusal
from tutor.web.page import Page
from tutor.web.templating import environment

HTML = """
<h1>Specimen {{ page.params.get("name", "") }}</h1>
{% if page.ticks %}<div><p>Ticked {{ page.ticks }}</p></div>{% endif %}
{% if page.echoed == "tall" %}<div style="height: 120px"></div>{% endif %}
<p>Said: <output>{{ page.said }}</output></p>
<button data-act="count" data-key="c">Count</button>
<button data-act="count" data-repeat>Step</button>
<button data-act="tick">Tick</button>
<button data-act="refuse">Refuse</button>
<button data-act="crash">Crash</button>
<button data-act="hand-over">Hand over</button>
<button data-act="download">Download</button>
<button data-copy="JH AH">Copy</button>
<button data-act="write" data-value="1">Write one</button>
<button data-act="write" data-value="10000">Write many</button>
<button data-act="wipe">Wipe</button>
<button popovertarget="sheet" data-key="?">Sheet</button>
<div id="sheet" class="sheet" popover>Covering</div>
{% for part in ("upper", "lower") %}
<div data-keys><span>The {{ part }} part</span>
<button data-act="say" data-value="{{ part }}" data-key="1 PageDown">Say</button></div>
{% endfor %}
<label>Late <input data-act="echo"></label>
<a href="#/?name=linked">Link</a>
<details><summary>More</summary>Inside</details>
<form data-act="save" id="form-{{ page.saves }}">
  <label>Note <input name="note" class="tick-{{ page.ticks }}"></label>
  <label>Box <input type="checkbox" name="box" class="tick-{{ page.ticks }}"></label>
  <label>Seat <select name="seat" class="tick-{{ page.ticks }}">
    <option>1</option><option>2</option></select></label>
  <button name="how" value="now">Save</button>
</form>
<label>Echo <input data-act="echo" data-live value="{{ page.echoed }}"></label>
<label>Files <input type="file" data-act="load" multiple data-max-bytes="12000000"
  data-max-files="300"></label>
{% set lines = page.session.store.lines("log") %}
<p>Lines: {{ "loading" if lines is none else lines | length }}.</p>
<p>Kept: {{ page.session.store.get("note") }}.</p>
"""


class Specimen(Page):
    template = environment.from_string(HTML)
    title = "Specimen"

    def open(self):
        self.said, self.echoed = self.passed or "", ""
        self.clicks = self.ticks = self.saves = 0

    def on_count(self):
        self.clicks += 1
        self.said = f"Counted {self.clicks}"

    def on_say(self, text):
        self.said = f"{text} after {self.echoed or 'nothing'}"

    def on_tick(self):
        self.session.every(0.05, lambda: setattr(self, "ticks", self.ticks + 1))

    def on_refuse(self):
        raise Refusal("a hand needs 5 cards, found 4 in '<b>'")

    def on_crash(self):
        raise KeyError("a secret")

    def on_hand_over(self):
        self.session.go("", passed="A parcel", name="second")

    def on_download(self):
        self.session.download("hand.txt", "J♥")

    def on_write(self, count):
        self.session.store.append("log", *["x" * 100] * int(count))

    def on_wipe(self):
        self.session.store.clear("log")

    def on_save(self, fields):
        self.saves += 1
        self.said = " ".join(f"{name}={value}" for name, value in fields.items())
        self.session.store.set("note", fields["note"])

    def on_echo(self, text):
        time.sleep(0.3)  # the learner types on while the answer is on its way
        self.echoed, self.said = text, f"Heard {text}."

    def on_load(self, files):
        digest = hashlib.sha256(b"".join(file.read() for file in files)).hexdigest()
        self.said = f"{len(files)} files {digest}"


def notebook(folder, **options):
    """Write a notebook that shows the specimen."""
    code = (
        f"import sys; sys.path.append({str(Path(__file__).parents[2])!r})\n"
        "from tutor.web.widget import TutorWidget\n"
        f"TutorWidget('', {{'': 'tests.web.specimen:Specimen'}}, **{options!r})"
    )
    path = Path(folder, "specimen.ipynb")
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), path)
    return path


def command(folder, port=0, **config):
    """The command that serves it."""
    code = (
        "from pathlib import Path; from tutor.server.voila import Server, bind\n"
        f"sockets = bind({port})\n"
        "url = f'http://127.0.0.1:{sockets[0].getsockname()[1]}/'\n"
        f"Server(Path({str(notebook(folder))!r}), sockets, {config!r}).run(lambda: print(url))"
    )
    return [sys.executable, "-c", code]
