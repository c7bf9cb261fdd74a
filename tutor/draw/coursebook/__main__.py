from tutor.course.syllabus import CHAPTERS
from tutor.draw.coursebook import notebook_text

if __name__ == "__main__":
    for chapter in CHAPTERS.values():
        chapter.notebook.write_text(notebook_text(chapter), encoding="utf-8", newline="\n")
        print(chapter.notebook)
