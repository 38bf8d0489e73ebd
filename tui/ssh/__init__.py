"""The SSH server. It holds the hub, and starts a process for each guest."""
