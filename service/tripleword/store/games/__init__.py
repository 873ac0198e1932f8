"""Games, their chat and the lists that they are in."""
