"""Steps that teachers and pupils take on a real server."""


async def prepared(teacher, file, **rules):
    """Returns the id of a lesson that has not begun, which the teacher follows."""
    lesson = (await teacher.send("create_event", options={"lesson": True, "admit_all": True}))["event"]
    await teacher.send("prepare_event", text=file)
    await teacher.send("set_lesson", **rules)
    return lesson


async def kept(teacher, file, **rules):
    """Returns the id of the homework."""
    await prepared(teacher, file, **rules)
    return (await teacher.send("keep_lesson", title="Stayman"))["event"]


async def at_work(pupil, lesson):
    await pupil.send("join_event", event=lesson)
    await pupil.send("enter")
    await pupil.take_seat()
    return pupil


async def answer(pupil, *calls):
    """Make these calls, and skip the play. Returns the id of the board."""
    for call in calls:
        await pupil.turn()
        await pupil.send("call", call=call)
    await pupil.until(lambda: "skip_play" in pupil.table["legal"]["commands"])
    await pupil.send("skip_play")
    return pupil.board["id"]


async def results_of(viewer):
    results = (await viewer.send("get_lesson_results"))["lesson_results"]["results"]
    return [(pupil["name"], each["board"]) for each in results for pupil in each["pupils"].values()]
