"""What the processes record about themselves: failed tasks, heartbeats and metrics."""
