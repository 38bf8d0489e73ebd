"""Every lesson, in the order in which they lead on to each other."""

from parlour.tui.text.hiji import lesson as hiji
from parlour.tui.text.mahjong.lessons import basics, first_hand, hongkong, mcr

# By game, for someone who has never played it.
FIRST_LESSONS = {"hiji": (hiji.LESSON,), "mahjong": (first_hand.LESSON, *basics.LESSONS)}
# By MahJong's rule set.
COURSES = {"simple": basics.LESSONS, "mcr": mcr.LESSONS, "hongkong": hongkong.LESSONS}
# By name.
LESSONS = {
    lesson.name: lesson
    for course in (*FIRST_LESSONS.values(), *COURSES.values())
    for lesson in course
}
