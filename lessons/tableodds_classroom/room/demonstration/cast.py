"""Who the simulated students are."""

from typing import NamedTuple


class Learner(NamedTuple):
    name: str
    pace: float  # the share of a lesson that they get through
    skill: float  # the chance that a try is right
    is_stuck: bool = False


LEARNERS = (
    Learner("Demo Otter", 1, 0.95),
    Learner("Demo Heron", 1, 0.7),
    Learner("Demo Badger", 0.85, 0.8),
    Learner("Demo Gecko", 0.8, 0.5),
    Learner("Demo Walrus", 0.7, 0.6),
    Learner("Demo Puffin", 0.7, 0.9),
    Learner("Demo Lemur", 0.3, 0.4, is_stuck=True),
    Learner("Demo Tapir", 0.5, 0.3, is_stuck=True),
    Learner("Demo Narwhal", 0.6, 0.7),
    Learner("Demo Wombat", 0.5, 0.5),
    Learner("Demo Beetle", 0.4, 0.6),
    Learner("Demo Sloth", 0.2, 0.8),
)
