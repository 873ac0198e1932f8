"""What a seek asks of an opponent. A seek is a waiting game with its owner in one seat and the other open."""

from msgspec import Struct

from tripleword.rules.seats import Player


class Wanted(Struct, frozen=True, omit_defaults=True):
    """The opponents that a player accepts. Ratings are in whole points, and None sets no bound."""

    min_rating: int | None = None
    max_rating: int | None = None
    bots: bool = False

    def objection(self, player: Player, rating: int) -> str | None:
        """Why this player is not one of them, if so."""
        if player.bot and not self.bots:
            return "This game is not open to bots."
        if self.min_rating is not None and rating < self.min_rating:
            return f"This game is for ratings of {self.min_rating} or more, and yours is {rating}."
        if self.max_rating is not None and rating > self.max_rating:
            return f"This game is for ratings of {self.max_rating} or less, and yours is {rating}."
        return None


class Seek(Struct, frozen=True, omit_defaults=True):
    wanted: Wanted
    pool: str  # a digest of the game's settings. Only seeks of one pool are paired
    rating: int  # its owner's, when it was made
    by_bot: bool = False
