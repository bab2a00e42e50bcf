"""What the commands print. Each is imported only when its command runs."""
