"""Keys and clicks: the queue that they wait in, and the actions that they do."""
