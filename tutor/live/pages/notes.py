"""The teacher's private page, for a second window: notes, the answer and the list of pupils."""

from tutor.live.pages.following import FollowingPage


class NotesPage(FollowingPage):
    template = "live/notes.html"
    title = "Notes and pupils"

    def on_lock(self) -> None:
        self.file.lock(not self.room.locked)
        self.catch_up()

    def on_release(self, pupil: str) -> None:
        self.file.release(int(pupil))
        self.catch_up()

    def on_remove(self, pupil: str) -> None:
        self.file.remove(int(pupil))
        self.catch_up()
