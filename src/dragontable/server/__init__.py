"""Private. The HTTP routes and the socket. There are no rules here."""
