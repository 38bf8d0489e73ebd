"""What is said of a press that did nothing, and to someone who types in too small a window."""

ONLY_ROOM_TO_TYPE = "Enlarge the window to see the rest."
