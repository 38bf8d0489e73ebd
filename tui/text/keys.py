"""What is said of a press that did nothing, and to someone who types in too small a window."""

TOO_SOON_FOR_THE_CURTAIN = "Too soon. Wait a second, then press once."
ONLY_ROOM_TO_TYPE = "Enlarge the window to see the rest."
