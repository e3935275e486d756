"""Has two programs for making quizzes write the same questions, each in its formats."""

from moodlexport import Category, Question
from qti_package_maker.package_interface import QTIPackageInterface

QUESTIONS = [
    ("Who can waive a fine?", ["any clerk", "the head librarian", "the caretaker"], "the head librarian"),
    ("How many books can a member hold?", ["twelve", "twenty"], "twelve"),
]

package, category = QTIPackageInterface("library"), Category("quiz-moodlexport")
for ask, options, key in QUESTIONS:
    package.add_item("MC", (ask, options, key))
    question = Question("multichoice")
    question.text(ask)
    for option in options:
        question.answer(option, option == key)
    question.addto(category)
package.save_package("canvas_qti_v1_2", "quiz-qtimaker-1.2.zip")
package.save_package("blackboard_qti_v2_1", "quiz-qtimaker-2.1.zip")
package.save_package("moodle_aiken", "quiz-qtimaker-aiken.txt")
category.savexml()
