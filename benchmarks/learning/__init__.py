"""MahJong self-play, and the fitting of networks to it. It needs numpy."""
