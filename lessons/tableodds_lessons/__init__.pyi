from .course.starting import hand_in_everything as hand_in_everything, start as start
from .questions.exercise import Exercise as Exercise, Prediction as Prediction
from .questions.python_task import PythonTask as PythonTask
from .steps.lesson import Lesson as Lesson
from .teacher.in_notebook import HandInReader as HandInReader
