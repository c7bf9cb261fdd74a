from tutor.course.book import notebook_text
from tutor.course.syllabus import CHAPTERS

if __name__ == "__main__":
    for chapter in CHAPTERS.values():
        chapter.notebook.write_text(notebook_text(chapter), encoding="utf-8", newline="\n")
        print(chapter.notebook)
