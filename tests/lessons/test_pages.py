"""The teacher's pages, homework and the report page, without a browser."""

from dataclasses import replace
from urllib.parse import parse_qsl

import pytest
from bs4 import BeautifulSoup

from tutor.game import Call
from tutor.lessons import Answer, read_lesson, ready_lessons
from tutor.lessons.pages.handed_in import LOG
from tutor.lessons.pages.homework import Homework
from tutor.lessons.pages.lesson import TeachLesson
from tutor.lessons.pages.make import MakeLesson
from tutor.lessons.pages.paper import Paper
from tutor.lessons.pages.report import ReportPage
from tutor.lessons.pages.settling import SettlePage
from tutor.lessons.pages.teach import Teach
from tutor.lessons.results import Results, read_results_code
from tutor.web.memory import MemorySession
from tutor.web.page import Fields, Upload
from tutor.web.templating import environment, render

TEXT = """Title: <i>Club</i> night
> A **secret** <script>plan</script> ![x](http://example.org/x.png)
AS KS KC QC 9H, upcard 10D, seat 1
JH JD AH KH AS, upcard 9H, dealer
"""
LESSON = read_lesson(TEXT)
HERE = {"lesson": LESSON.code, "title": LESSON.title}


@pytest.fixture
def session():
    return MemorySession()


def form(**fields):
    return Fields(fields.items())


def html(page):
    page.session.settle()
    return render(page.template, page=page)


def params(address):
    return dict(parse_qsl(address.partition("?")[2]))


def started(session, name="Ana"):
    Homework(session, HERE).on_who(form(name=name))
    return Homework(session, params(session.went))


def test_homework_goes_on_after_a_reload_and_a_first_answer_stands(session):
    page = started(session)
    assert "Hard plays it out" not in html(page)
    page.on_bid("order")
    assert "Hard would pass" in html(page)

    page = started(session)
    assert (page.number, page.results.pupil) == (2, "Ana")
    page.on_hand("1")
    page.on_bid("pass")
    page.on_next()
    page.on_bid("order alone")
    page.on_next()
    assert "You got 1 of 2 right" in html(page)
    page.on_download()
    (content,) = session.downloads.values()
    assert read_results_code(content.decode().split()[-1]).calls == ("order", "order alone")
    assert params(Homework(session).last) == HERE


def test_homeworks_address_returns_to_an_answered_hand_and_my_table_is_not_used(session):
    session.table = "timid"
    page = started(session)
    page.on_bid("order")
    session.settle()
    assert page.bid.analysis.table == "any" and page.address.endswith("hand=1")
    here = session.replaced
    assert Homework(session, here).bid.call == "order"
    assert [Homework(session, here | {"hand": n}).number for n in ("9", "x", "")] == [2, 2, 2]


def test_two_tabs_share_one_homework(session):
    first, second = started(session), started(session)
    first.on_bid("pass")
    second.store_changed()
    second.on_bid("order")
    assert started(session).results.calls == ("pass", "order")


def test_a_pupil_can_start_afresh(session):
    page = started(session)
    page.on_bid("pass")
    first = page.results
    page.on_restart()
    again = started(session).results
    assert (again.pupil, again.answers, page.number) == ("Ana", [], 1)
    assert again.attempt != first.attempt


def test_a_typed_lesson_is_kept_with_its_notes_which_stay_text(session):
    make = MakeLesson(session, {"by": "typing"})
    make.on_save(form(text=TEXT + "JH JD, upcard 9H, seat 1"))
    assert "Line 5: a hand needs 5 cards" in html(make)
    assert MakeLesson(session, {"by": "typing"}).text.startswith(TEXT)
    make.on_save(form(text=TEXT))

    page = TeachLesson(session, params(session.went))
    drawn = html(page)
    assert "<strong>secret</strong> &lt;script&gt;" in drawn
    assert "<img" not in drawn and "<i>Club" not in drawn
    page.on_download()
    assert page.command.endswith(LESSON.code)
    session.on_binder = True
    assert read_lesson(session.downloads[page.command.split()[-1]].decode()) == LESSON
    session.on_binder = False
    assert "secret" in html(Paper(session, {**HERE, "sheet": "key"}))
    assert "secret" not in html(Paper(session, HERE)) + html(started(session))
    page.on_forget()
    assert Teach(session).saved.lessons == []


def test_a_teachers_note_is_marked_as_theirs_and_leaves_hards_reasons(session):
    saved(session, TEXT + "> Answer: pass")
    page = TeachLesson(session, HERE)
    drawn, analysis = html(page), page.key[1].analysis
    reason = environment.filters["cards_in"](analysis.why(analysis.hard.call)[0])
    assert drawn.index(reason) < drawn.index("Your note") < drawn.index("Answer: pass")


def test_the_key_does_not_say_close_of_a_call_that_is_sound_only_in_other_company(session):
    saved(session, "AD KD QD 9S 10C, turned down JD, seat 3")
    page = TeachLesson(session, params(session.went))
    drawn = html(page)
    assert page.key[0].analysis.grade("call C").table == "strong"
    assert "or call clubs (sound among bold players)" in drawn


def test_a_lesson_file_with_faults_is_not_kept(session):
    page = Teach(session)
    page.on_file([Upload("club.txt", b"Title: x\nJH JD AH KH AS, seat 1")])
    assert "Line 2: no upcard" in html(page) and page.saved.lessons == []
    page.on_file([Upload("club.txt", TEXT.encode())])
    assert page.saved.lessons == [LESSON]


def test_a_lesson_is_dealt_on_a_topic_under_the_ticked_rules(session):
    MakeLesson(session).on_deal(form(topic="dealer", hands="3", rule="joker", target="11"))
    session.settle()
    lesson = session.passed
    assert [s.seat for s in lesson.situations] == [4, 4, 4]
    assert lesson.rules.to_text() == "joker,to-11"


def test_no_homework_link_is_offered_that_pupils_cannot_open(session, monkeypatch):
    page = TeachLesson(session, HERE)
    assert "Copy link" not in html(page)
    session.on_binder = True
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/a/b/HEAD")
    assert 'data-copy="https://mybinder.org/v2/gh/a/b/HEAD?urlpath=' in html(page)
    page.on_site(form(site="https://hub.example.org/user/kim/voila/render/app.ipynb"))
    assert page.homework_link.startswith("https://hub.example.org/hub/user-redirect/voila/")


def test_the_report_names_what_it_sets_aside_and_can_turn_to_another_lesson(session):
    ready = ready_lessons()["counting"]
    ana = Results(LESSON, "<b>Ana", (Call.PASS, Call.PASS), 1)
    kit = Results(ready, "Kit", (Call.PASS,) * len(ready.situations), 1)
    page = ReportPage(session, HERE)
    page.on_files(
        [Upload("ana.txt", ana.to_text().encode()), Upload("film.mp4", problem="too big")]
    )
    page.on_paste(form(codes=f"{ana.code}\n{kit.code}"))
    drawn = html(page)
    assert "3 set aside" in drawn and "film.mp4" in drawn and "&lt;b&gt;Ana" in drawn
    page.on_csv("pupil")
    assert b"<b>Ana,2,1," in next(iter(session.downloads.values()))
    page.on_lesson(ready.code)
    assert f"Class report: {ready.title}" in html(page)
    page.on_clear()
    assert "Drop results files" in html(page) and page.report is None


def test_the_report_survives_a_reload_until_a_new_one_is_started(session):
    ana = Results(LESSON, "Ana", (Call.PASS, Call.PASS), 1)
    files = [Upload("ana.txt", ana.to_text().encode()), Upload("film.mp4", problem="too big")]
    ReportPage(session).on_files(files)
    kept = session.store.lines(LOG)
    assert kept[1] == '{"version": 1, "source": "film.mp4", "reason": "too big"}'

    reloaded = MemorySession()
    reloaded.store.append(LOG, *kept, "not a line of ours", '{"source": "x", "code": 1}')
    page = ReportPage(reloaded)
    assert list(page.marking.answers) == ana.answers
    assert [item.source for item in page.marking.set_aside] == ["film.mp4"]
    page.on_clear()
    assert not ReportPage(reloaded).marking.answers


def test_a_live_report_hides_names_until_asked(session):
    answers = [
        Answer("Ana", 1, "order"),
        Answer("Ana", 1, "pass", 2),
        Answer(None, 2, "pass", 2, 5),
    ]
    page = ReportPage(session, passed=(LESSON, answers))
    drawn = html(page)
    assert "First vote against second" in drawn and "Ana" not in drawn and "Drop" not in drawn
    page.on_names()
    assert "Ana" in html(page)
    assert "Nobody has voted" in html(ReportPage(session, passed=(LESSON, [])))


def test_the_estimate_settles_as_deals_are_added(session, monkeypatch):
    seeds = iter([1, 2])
    monkeypatch.setattr("secrets.randbits", lambda _: next(seeds))
    page = SettlePage(session, {"lesson": "sampling"})
    assert "<svg" in html(page)
    state = page.settling
    first = state.now[0]
    page.on_settle("more")
    assert state.now[0].deals >= 4 * first.deals
    page.on_settle("run")
    session.wait(60)
    assert state.is_finished and state.is_clear and not state.is_running
    assert state.now[0].error < first.error / 8
    last = state.now[0]
    page.on_settle("again")
    assert "earlier samples" in html(page) and state.now[0].deals == first.deals
    page.on_settle("run")
    session.wait(60)
    assert 0 < abs(state.now[0].points - last.points) < 6 * last.error


def test_the_link_asks_who_is_there_and_a_prompt_reload_does_not(session, monkeypatch):
    started(session).on_bid("pass")
    address = session.replaced
    assert Homework(session, HERE).results is None
    assert Homework(session, address).results.pupil == "Ana"
    monkeypatch.setattr("tutor.lessons.pages.homework.PRESENT_SECONDS", 0)
    assert Homework(session, address).results is None

    monkeypatch.undo()
    assert "I am <bdi>Ana" in html(Homework(session, HERE))
    assert started(session, "Bo").results.answers == []
    assert started(session, "ana").results.calls[0] == "pass"


def test_homework_asks_for_one_name_and_has_the_title_that_is_saved_here(session):
    saved(session, TEXT)
    page = Homework(session, {"lesson": LESSON.code})
    assert html(page).count('name="name"') == 1 and page.lesson.title == LESSON.title
    with pytest.raises(ValueError, match="nickname"):
        page.on_who(form(id=session.person.id, name=" "))
    page.on_who(form(id=session.person.id, name="Ana"))
    assert [person.name for person in session.people.all] == ["Ana"]
    begun = Homework(session, params(session.went))
    assert (begun.number, begun.results.pupil, begun.lesson.title) == (1, "Ana", LESSON.title)
    with pytest.raises(ValueError, match="another tab"):
        page.on_who(form(id=session.person.id, name="Bo"))


@pytest.mark.parametrize("keeps_lessons", [False, True])
def test_a_pupil_takes_the_nameless_progress_unless_it_is_a_teachers(session, keeps_lessons):
    if keeps_lessons:
        saved(session, TEXT)
    page = Homework(session, HERE)
    hidden = BeautifulSoup(html(page), "html.parser").select("form input[type=hidden]")
    page.on_who(form(name="Ana", **{field["name"]: field["value"] for field in hidden}))
    assert [person.name for person in session.people.all] == [""] * keeps_lessons + ["Ana"]
    assert "I am Person" not in html(Homework(session, HERE))


def test_a_teachers_trial_names_nobody_and_is_no_pupils_attempt(session):
    TeachLesson(session, HERE).on_try()
    address = params(session.went)
    Homework(session, address).on_bid("order")
    assert Homework(session, address).results.calls[0] == "order"
    assert session.person.name == "" and Homework(session).last is None
    assert Homework(MemorySession(), address).results is None
    Homework(session, HERE).on_who(form(id=session.person.id, name="Ana"))
    assert Homework(session, params(session.went)).results.answers == []


def pupils(page):
    page.session.settle()
    return [pupil.name for pupil in page.report.pupils]


def test_one_attempt_under_two_names_is_one_pupil_and_either_can_be_removed(session):
    homework = started(session)
    homework.on_bid("pass")
    first = homework.results
    homework.on_name(form(name="Annie"))
    classmate = replace(first, pupil="Bo", attempt=first.attempt ^ 1 or 2)
    page = ReportPage(session)
    page.on_paste(form(codes=f"{first.code} {homework.results.code} {classmate.code}"))
    assert pupils(page) == ["Ana", "Bo"]
    assert "Annie handed in the same attempt as Ana" in html(page)
    page.on_remove(first.key)
    assert pupils(ReportPage(session)) == ["Annie", "Bo"]
    page.on_restore(first.key)
    page.on_apart(homework.results.key)
    assert pupils(page) == ["Ana", "Annie", "Bo"]


def test_namesakes_outlast_a_reload_but_not_a_new_report(session):
    sams = (Results(LESSON, "Sam", (Call.PASS, Call.PASS), started).code for started in (1, 2))
    page = ReportPage(session)
    page.on_paste(form(codes=" ".join(sams)))
    page.on_namesakes()
    assert pupils(ReportPage(session)) == ["Sam", "Sam (2)"]
    page.on_clear()
    assert not page.handed_in.choices.namesakes


def saved(session, text, here=None):
    MakeLesson(session, here or {"by": "typing"}).on_save(form(text=text))
    return session.passed


def test_a_draft_edit_survives_a_reload_and_reaches_another_tab(session):
    saved(session, TEXT)
    page, other = MakeLesson(session, HERE), MakeLesson(session, HERE)
    page.on_draft(TEXT + "> half a thou")
    other.store_changed()
    assert MakeLesson(session, HERE).text == other.text == TEXT + "> half a thou"
    assert "half a" not in MakeLesson(session, {"by": "typing"}).text
    page.on_discard()
    assert read_lesson(MakeLesson(session, HERE).text) == LESSON


def test_a_lesson_with_another_hand_keeps_the_old_version_and_its_title(session):
    saved(session, TEXT)
    longer = saved(session, TEXT + "JS JC AS AH QH, upcard 9C, seat 1", HERE)
    assert Teach(session).saved.lessons == [longer, LESSON]
    assert html(Teach(session)).count("Earlier version") == 1
    page = ReportPage(session, {"lesson": longer.code})
    page.on_paste(form(codes=Results(LESSON, "Ana", (Call.PASS, Call.PASS), 1).code))
    assert "Ana answered another version of “&lt;i&gt;Club" in html(page)
    page.on_lesson(LESSON.code)
    session.settle()
    assert page.report.lesson == LESSON and session.replaced == HERE


def test_only_an_edit_replaces_a_lessons_notes(session):
    saved(session, TEXT)
    edited = saved(session, TEXT + "> new", HERE)
    Teach(session).on_file([Upload("club.txt", TEXT.encode())])
    assert Teach(session).saved.lessons == [replace(LESSON, title=f"{LESSON.title} (2)"), edited]


@pytest.mark.parametrize("address", ["http://localhost:8866/#/teach", "See http://0.0.0.0:1/."])
def test_a_local_address_is_refused_with_the_reason(session, address):
    with pytest.raises(ValueError, match="only on this computer"):
        TeachLesson(session, HERE).on_site(form(site=address))


def test_a_long_title_leaves_the_csv_names_apart(session):
    page = ReportPage(session, passed=(replace(LESSON, title="x" * 80), [Answer("A", 1, "pass")]))
    session.settle()
    for by in ("answer", "hand", "topic", "pupil"):
        page.on_csv(by)
    assert len(session.downloads) == 4
