"""Ways to prove who one is without sending a token: OAuth grants, passkeys, and tickets for streams."""
