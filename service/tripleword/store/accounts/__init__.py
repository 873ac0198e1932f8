"""Players, and what each account has, uses and is allowed."""
