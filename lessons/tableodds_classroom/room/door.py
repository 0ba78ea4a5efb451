"""Let students into a class. A name alone opens only work that nobody has done yet."""

import re
import secrets
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Literal, TypedDict

from tableodds import InputError, TooLargeError
from tableodds.words import say
from tableodds_classroom.room import limits
from tableodds_classroom.room.limits import Allowance
from tableodds_classroom.room.roster import Pupil, Roster, SchoolClass, as_code, tidy_name
from tableodds_classroom.room.short_names import first_name_key, short_names
from tableodds_classroom.room.store.database import Database

MOST_KNOCKS, MOST_ADDRESSES = 100, 10_000
MOST_NEW, MOST_NEW_FROM_MANY = (
    4,
    40,
)  # names in a class from one address, before the teacher is asked


class Found(TypedDict):
    name: str
    names: list[str]
    shared: list[str]  # those of them that could be several students


class Admission(TypedDict):
    """With "prove", the student gives their personal code, or asks the teacher."""

    state: Literal["in", "prove", "waiting", "refused"]
    check: str  # what the waiting student and the teacher both see


@dataclass(frozen=True)
class Request:
    """The device makes up the token, so that asking again after a lost reply does no harm."""

    code: str
    name: str
    token: str
    is_own: bool = False
    personal: str = ""
    asks_teacher: bool = False


@dataclass
class Knock:
    class_id: int
    request: Request
    check: str
    visitor: "Visitor"


class Visitor:
    """One connection at the door."""

    def __init__(
        self, address: str, may_be_many: bool, answer: Callable[[Admission], None]
    ) -> None:
        self.address, self.may_be_many, self.answer = address, may_be_many, answer
        self.wrong_codes = Allowance(5, 1 / 5)


class Door:
    """When an address has given too many wrong codes, the teacher lets its students in.

    Right and wrong codes then get the same reply, so guessing teaches nothing, and one guesser
    does not lock out the class with whom they share that address.
    """

    def __init__(
        self, database: Database, on_change: Callable[[int], None], has_test: Callable[[int], bool]
    ) -> None:
        self._has_test = has_test
        self._db, self._roster, self._on_change = database, Roster(database), on_change
        self.knocks: dict[int, Knock] = {}
        self._numbers = count(1)
        self._by_address = OrderedDict[str, Allowance]()
        self._new_names = OrderedDict[tuple[int, str], Allowance]()
        self._in_all = Allowance(600, 1)
        self._by_student = defaultdict[int, Allowance](partial(Allowance, 5, 1 / 120))

    def _allowances(self, visitor: Visitor) -> list[Allowance]:
        own = self._by_address.setdefault(visitor.address, Allowance(60, 1 / 5))
        self._by_address.move_to_end(visitor.address)
        if len(self._by_address) > MOST_ADDRESSES:
            self._by_address.popitem(last=False)
        return [own, self._in_all]

    def _is_guessing(self, visitor: Visitor) -> bool:
        return any(each.wait() for each in self._allowances(visitor))

    def _class_with(self, visitor: Visitor, code: str) -> SchoolClass:
        if visitor.wrong_codes.wait():
            raise InputError("That was many wrong codes. Wait a few seconds, and try again.")
        if found := self._roster.class_with(code):
            return found
        for allowance in visitor.wrong_codes, *self._allowances(visitor):
            allowance.spend(1)
        raise InputError("No class has that code. Check it with your teacher.")

    def find(self, visitor: Visitor, code: str) -> Found:
        if self._is_guessing(visitor):
            return {"name": "", "names": [], "shared": []}
        found = self._class_with(visitor, code)
        names = self._short_names(found.id)
        return {"name": found.name, "names": [*names], "shared": [n for n in names if not names[n]]}

    def _short_names(self, class_id: int) -> dict[str, str]:
        return short_names([pupil.name for pupil in self._roster.pupils(class_id)])

    def _meant(self, found: SchoolClass | None, request: Request) -> Request:
        """A whole name comes before a short form that looks like it."""
        if not found or self._roster.named(found.id, request.name):
            return request
        return replace(request, name=self._short_names(found.id).get(request.name) or request.name)

    def _is_one_too_many(self, visitor: Visitor, class_id: int) -> bool:
        """Count a name that is used for the first time. A proxy may stand for a whole class."""
        most = MOST_NEW_FROM_MANY if visitor.may_be_many else MOST_NEW
        allowance = self._new_names.setdefault(
            (class_id, visitor.address), Allowance(most, 1 / 120)
        )
        if len(self._new_names) > MOST_ADDRESSES:
            self._new_names.popitem(last=False)
        if not allowance.has(1):
            return True
        allowance.spend(1)
        return False

    def join(self, visitor: Visitor, request: Request) -> Admission:
        request = replace(request, name=tidy_name(request.name))
        if not re.fullmatch(r"[0-9a-f]{32,64}", request.token):
            raise InputError("The page sent a faulty token. Reload it.")
        self.withdraw(visitor)
        if self._is_guessing(visitor):
            guessed = self._roster.class_with(request.code)
            return self._knock(visitor, guessed, self._meant(guessed, request))
        found = self._class_with(visitor, request.code)
        request = self._meant(found, request)
        pupil = self._roster.named(found.id, request.name)
        self._check_company(found.id, request.token, pupil)
        if not pupil and self._is_part_of_a_listed_name(found.id, request.name):
            raise InputError("Your class's list has that first name. Add your whole surname.")
        if not pupil and not found.is_open:
            raise InputError("This class is closed to new students. Ask your teacher to open it.")
        if pupil and not self._may_be(pupil, found, request):
            if request.asks_teacher:
                return self._knock(visitor, found, request)
            return {"state": "prove", "check": ""}
        # Under a new name, somebody who is sitting a test could open the lessons.
        is_new = not (pupil and pupil.is_claimed)
        if is_new and (self._has_test(found.id) or self._is_one_too_many(visitor, found.id)):
            return self._knock(visitor, found, request)
        self._admit(found.id, request)
        return {"state": "in", "check": ""}

    def _is_part_of_a_listed_name(self, class_id: int, name: str) -> bool:
        listed = (pupil.name for pupil in self._roster.pupils(class_id) if pupil.listed)
        is_part = " " not in name or name in self._short_names(class_id)
        return is_part and first_name_key(name) in map(first_name_key, listed)

    def _may_be(self, pupil: Pupil, found: SchoolClass, request: Request) -> bool:
        if (found.is_open and not pupil.is_claimed) or pupil in self._roster.at_device(
            request.token
        ):
            return True
        if not request.personal or request.asks_teacher:
            return False
        if (tries := self._by_student[pupil.id]).wait():
            raise InputError("That was many wrong codes. Ask your teacher to let you in.")
        if secrets.compare_digest(as_code(request.personal).encode(), pupil.code.encode()):
            return True
        tries.spend(1)
        raise InputError("That is not the personal code for this name. Look at it again.")

    def _check_company(self, class_id: int, token: str, pupil: Pupil | None) -> None:
        others = [each for each in self._roster.at_device(token) if each != pupil]
        if any(each.class_id != class_id for each in others):
            raise InputError("This device is in another class. Leave that one first.")
        if len(others) >= limits.MOST_AT_A_DEVICE:
            raise TooLargeError(
                say(
                    "Up to {most_at_a_device} students can share a device.", limits.MOST_AT_A_DEVICE
                )
            )

    def _admit(self, class_id: int, request: Request) -> None:
        pupil = self._roster.named(class_id, request.name)
        with self._db.changing():
            student = pupil.id if pupil else self._roster.add_pupil(class_id, request.name)
            self._roster.sign_in(request.token, student, request.is_own)
        self._on_change(class_id)

    def _knock(self, visitor: Visitor, found: SchoolClass | None, request: Request) -> Admission:
        check = str(10 + secrets.randbelow(90))
        if found and len(self.knocks_at(found.id)) < MOST_KNOCKS:
            self.knocks[next(self._numbers)] = Knock(found.id, request, check, visitor)
            self._on_change(found.id)
        return {"state": "waiting", "check": check}

    def knocks_at(self, class_id: int) -> dict[int, Knock]:
        return {number: each for number, each in self.knocks.items() if each.class_id == class_id}

    def answer(self, number: int, lets_in: bool) -> None:
        if not (knock := self.knocks.get(number)):
            return  # they have gone
        if lets_in:
            pupil = self._roster.named(knock.class_id, knock.request.name)
            self._check_company(knock.class_id, knock.request.token, pupil)
            self._admit(knock.class_id, knock.request)
        self.withdraw(knock.visitor)
        knock.visitor.answer({"state": "in" if lets_in else "refused", "check": ""})

    def withdraw(self, visitor: Visitor) -> None:
        for number in [n for n, each in self.knocks.items() if each.visitor is visitor]:
            self._on_change(self.knocks.pop(number).class_id)
