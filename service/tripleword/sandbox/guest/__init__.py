"""What is packed with a Python bot, and runs inside the sandbox. The service itself never imports it."""
