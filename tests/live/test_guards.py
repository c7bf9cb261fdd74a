"""What a pupil who holds the join link can and cannot do to a real class server."""

import asyncio
import json
import re
from contextlib import closing
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from click.testing import CliRunner
from tornado.httpclient import HTTPClientError

from support.harness import PATIENCE, until
from support.room import Phone, Room, is_running
from tests.live.fixtures import LESSON, step
from tutor.cli.main import main
from tutor.lessons import write_lesson
from tutor.live.server.server import PUPIL
from tutor.live.teacher import TeacherFile

pytestmark = pytest.mark.slow

PAGES = 3


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Room(tmp_path_factory.mktemp("class"), "--pupils", str(PAGES)) as room:
        yield room
        assert "Traceback" not in room.output


def in_class(test):
    """Run an async test with a fresh lesson, a way to open phones, and the teacher's class file."""

    async def run(room, tmp_path):
        phones = []

        async def phone(nickname=None, url=room.url):
            phones.append(opened := await Phone(url).open())
            if nickname:
                await opened.join(nickname)
            return opened

        with closing(TeacherFile(Path(room.file))) as teacher:
            teacher.start(LESSON)
            for pupil in teacher.pupils():
                teacher.remove(pupil.id)
            try:
                await test(room=room, phone=phone, teacher=teacher, tmp_path=tmp_path)
            finally:
                for opened in phones:
                    await opened.leave()

    return lambda room, tmp_path: asyncio.run(run(room, tmp_path))


@in_class
async def test_nothing_opens_without_the_join_token(room, phone, **_):
    ann, stranger = await phone(), Phone(urljoin(room.url, "/"))
    for address in ("/", "/?token=", "/?token=wrong", "/?token=%E2%99%A0"):
        reply = await stranger.fetch(address)
        assert reply.code == 403
        assert b"Class code" in reply.body
        assert b"kernelId" not in reply.body
    assert (await stranger.fetch(f"/api/kernels/{ann.kernel}")).code == 403
    with pytest.raises(HTTPClientError, match="403"):
        await stranger.connect(ann.kernel)


@in_class
async def test_the_code_may_be_typed_as_the_projector_shows_it(room, phone, **_):
    base, code = room.url.split("token=")
    typed = await phone(url=f"{base}token={code[:4].upper()}+{code[4:].upper()}+")
    assert "Nickname" in typed.html


@in_class
async def test_a_pupil_cannot_run_code(phone, tmp_path, **_):
    ann, mark = await phone("Ann"), tmp_path / "ran"
    code = f"open({str(mark)!r}, 'w').close()"
    requests = {
        "execute_request": {"code": code, "silent": False},
        "inspect_request": {"code": "open", "cursor_pos": 4, "detail_level": 1},
        "complete_request": {"code": "/", "cursor_pos": 1},
        "debug_request": {"type": "request", "command": "debugInfo", "seq": 1},
        "create_subshell_request": {},
        "shutdown_request": {"restart": False},
    }
    sent = {
        ann.send(kind, content, channel)
        for kind, content in requests.items()
        for channel in ("shell", "control")
    }
    await ann.vote(ann.choices[0])
    assert "Your vote is in" in ann.html
    assert not sent & {message["parent_header"].get("msg_id") for message in ann.received}
    assert not mark.exists()


@in_class
async def test_a_pupil_cannot_have_the_kernel_build_widgets(phone, **_):
    ann = await phone()
    wanted = {"comm_id": "mine", "target_name": "jupyter.widget", "data": {"state": {}}}
    await ann.ask("comm_open", wanted)
    await ann.ask("comm_info_request", {"target_name": "jupyter.widget"})
    closed = [m["content"] for m in ann.received if m["header"]["msg_type"] == "comm_close"]
    assert [content["comm_id"] for content in closed] == ["mine"]


@in_class
async def test_a_pupil_cannot_list_or_fetch_files_or_kernels(room, phone, **_):
    ann = await phone()
    assert (await ann.fetch(f"{ann.scripts}/voila.js")).code == 200
    for address in [
        *("/api/kernels", "/api/sessions", "/api/contents", "/api/terminals", "/lab", "/tree"),
        *("/voila/api/contents", "/voila/tree", "/voila/render/app.ipynb", "/app.ipynb"),
        *("/voila/files/server.py", "/server.py", f"/voila/files/{room.file}", f"{ann.scripts}/"),
        *(f"{ann.scripts}/..%2f..%2flab/conf.json", f"{ann.scripts}/{room.file}"),
        *("/voila/templates/lab/static/../conf.json", f"/voila/query/{ann.kernel}"),
    ]:
        assert (await ann.fetch(address)).code == 404, address
    form = f"_xsrf={ann.cookies['_xsrf']}"
    for address in ("/api/kernels", f"/api/kernels/{ann.kernel}/restart"):
        assert (await ann.fetch(address, "POST", body=form)).code == 404


@in_class
async def test_no_connection_is_left_open_after_a_script(room, phone, **_):
    where, scripts = urlsplit(room.url), (await phone()).scripts
    reader, writer = await asyncio.open_connection(where.hostname, where.port)
    writer.write(f"GET {scripts}/voila.js HTTP/1.1\r\nHost: {where.netloc}\r\n\r\n".encode())
    head, _, body = (await asyncio.wait_for(reader.read(), 20)).partition(b"\r\n\r\n")
    writer.close()
    assert f"Content-Length: {len(body)}".encode() in head
    assert body


@in_class
async def test_a_pupil_cannot_touch_anothers_kernel(phone, **_):
    ann, bo = await phone("Ann"), await phone("Bo")
    assert (await bo.fetch(f"/api/kernels/{ann.kernel}")).code == 404
    form = f"_xsrf={bo.cookies['_xsrf']}"
    assert (await bo.fetch(f"/voila/api/shutdown/{ann.kernel}", "POST", body=form)).code == 404
    with pytest.raises(HTTPClientError, match="404"):
        await bo.connect(ann.kernel)
    await ann.vote(ann.choices[0])
    assert "Your vote is in" in ann.html


@in_class
async def test_a_pupil_cannot_reach_the_teachers_pages(room, phone, teacher, **_):
    ann = await phone("Ann")
    teachers = urljoin(room.teacher_url, "/")
    for address in (teachers, f"{teachers}?{urlsplit(room.url).query}"):
        assert (await ann.fetch(address)).code == 403
    (cookie,) = (value for name, value in ann.cookies.items() if name.startswith("username"))
    ann.cookies[f"username-127-0-0-1-{urlsplit(teachers).port}"] = cookie
    assert (await ann.fetch(teachers)).code == 403
    await ann.act("move", takes="fields", fields=[["at", teacher.stage().key], ["to", "reveal"]])
    assert teacher.stage().step == "vote"
    for route in ("notes", "report?lesson=1", "analyse", "practice"):
        await ann.tell(kind="open", address=f"#/{route}", history="push")
        assert "no page called" in ann.html


@in_class
async def test_the_teachers_port_answers_only_to_this_computers_name(room, **_):
    teacher = Phone(room.teacher_url)
    assert (await teacher.fetch(teacher.url, headers={"Host": "class.example"})).code == 403


@in_class
async def test_a_pupils_page_keeps_nothing_in_the_teachers_store(room, phone, **_):
    ann = await phone("Ann")
    assert any(key.startswith("class-") for key in ann.values)
    assert [each.name for each in Path(room.file).parents[1].iterdir()] == ["classes"]


@in_class
async def test_two_tabs_share_one_vote(room, phone, teacher, **_):
    ann, tab = await phone("Ann"), await phone()
    await tab.tell(kind="values", values=ann.values)
    await ann.vote(ann.choices[0])
    await tab.vote(tab.choices[1])
    assert [answer.call for answer in teacher.answers(teacher.stage().lesson)] == ["order"]


@in_class
async def test_no_answer_or_engine_reaches_a_pupil_before_the_reveal(room, phone, teacher, **_):
    ann = await phone("Ann")
    await ann.vote(ann.choices[0])
    for to, text in [("discuss", "Talk it over"), ("revote", "Vote again"), ("compare", "mind")]:
        step(teacher, to)
        await ann.see(text)
    custom = [m for m in ann.received if m["content"].get("data", {}).get("method") == "custom"]
    assert not re.search("Blunder|Hard|Medium|Secret notes|top trumps", json.dumps(custom))
    step(teacher, "reveal")
    await ann.see("Passing costs a lot")
    if hasattr(room.process, "memory_maps"):
        mapped = [" ".join(part.path for part in each.memory_maps()) for each in room.kernels()]
        assert len(mapped) > 1
        assert sum(bool(re.search("numba|pandas", paths)) for paths in mapped) == 1  # the teacher's


@in_class
async def test_one_pupil_too_many_is_told_and_the_class_goes_on(room, phone, **_):
    phones = [await phone(f"Pupil {number}") for number in range(PAGES)]
    reply = await Phone(room.url).fetch(room.url)
    assert reply.code == 503
    assert b"This class is full" in reply.body
    await phones[0].open()  # a reload, with no word from the old page
    for each in phones:
        await each.vote(each.choices[0])
        assert "Your vote is in" in each.html
    assert len(room.kernels()) == PAGES + 1
    await phones[0].leave()
    assert "Nickname" in (await phone()).html


@in_class
async def test_a_reload_starts_the_page_afresh_and_needs_no_new_kernel(phone, **_):
    ann = await phone("Ann")
    await ann.vote(ann.choices[0])
    await ann.tell(kind="open", address="#/nowhere", history="push")
    kernel = ann.kernel
    assert "Your vote is in" in (await ann.reload()).html
    assert ann.kernel == kernel
    assert "Your vote is in" in (await ann.reload(well=False)).html
    assert (await ann.fetch(f"/api/kernels/{kernel}")).code == 404


@in_class
async def test_a_flood_ends_only_the_flooders_kernel(phone, **_):
    ann, flood = await phone("Ann"), await phone()
    with pytest.raises(ConnectionError):
        for number in range(PUPIL.tab_bytes // 100_000 + 1):
            await flood.tell(kind="values", values={str(number): "x" * 100_000})
    await ann.vote(ann.choices[0])
    assert (await flood.fetch(f"/api/kernels/{flood.kernel}")).code == 404


def test_a_killed_server_goes_on_with_its_links_pupils_and_votes(tmp_path):
    (lesson := tmp_path / "lesson.txt").write_text(write_lesson(LESSON), encoding="utf-8")
    options = ("--pupils", "1", "--lesson", str(lesson))

    async def run():
        with Room(tmp_path, *options) as first:
            ann = await Phone(first.url).open()
            await ann.join("Ann")
            await ann.vote(ann.choices[1])
            first.crash()
        with Room(tmp_path, *options) as second:
            assert (second.url, second.teacher_url) == (first.url, first.teacher_url)
            assert json.loads((await ann.fetch(f"/api/kernels/{ann.kernel}")).body)["room"]
            assert "Your vote is in: <b>order up" in (await ann.open()).html
            family = second.process.children(recursive=True)
            second.process.terminate()
            assert second.process.wait(PATIENCE) == 0
            until(lambda: not any(map(is_running, family)))
            assert "Traceback" not in second.output
        with Room(tmp_path, *options, "--new") as third:
            with pytest.raises(HTTPClientError, match="403"):
                await ann.connect(ann.kernel)
            assert "authenticate" not in third.output
            assert (await ann.fetch(f"/api/kernels/{ann.kernel}")).code == 403
            assert b"That class is over" in (await ann.fetch(first.url)).body

    asyncio.run(run())


@pytest.mark.parametrize(
    ("options", "message"), [((), "is in use"), (("--lesson", "nonesuch"), "there is no lesson")]
)
def test_a_taken_port_or_an_unknown_lesson_is_explained(room, options, message):
    where = ("--host", "127.0.0.1", "--port", str(urlsplit(room.url).port))
    result = CliRunner().invoke(main, ["class", "--no-browser", *where, *options])
    assert result.exit_code == 1
    assert message in result.output
