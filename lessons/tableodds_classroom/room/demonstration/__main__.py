import sys

if __name__ == "__main__":
    sys.modules["anywidget"] = None  # type: ignore[assignment]  # as on a page, where it is absent
    from tableodds_classroom.room.demonstration.learners import main

    main()
