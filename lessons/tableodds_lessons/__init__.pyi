from .course.starting import hand_in_everything as hand_in_everything, start as start
from .for_teachers import HandInReader as HandInReader
from .speaking import speak as speak
from .plans.note import Note as Note
from .questions.exercise import Exercise as Exercise, Prediction as Prediction
from .questions.python_task import PythonTask as PythonTask
from .questions.question_set import QuestionSet as QuestionSet
from .steps.lesson import Lesson as Lesson
