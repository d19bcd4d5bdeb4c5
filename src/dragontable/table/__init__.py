"""Private. A live game: its seats, prompts, window clock and storage. It knows no HTTP."""
