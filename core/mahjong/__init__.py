"""Chinese MahJong, with the calls Hu, Gang, Peng and Chi."""
