"""Tables shared over SSH. The hub owns them; each guest has a process of their own."""
