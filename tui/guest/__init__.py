"""What runs in a guest's own process: their services, lobby, waiting room and chat."""
