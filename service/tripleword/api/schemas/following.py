"""Players as a search and a list of follows show them."""

from marshmallow import Schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import ShortListQuery, page_of
from tripleword.api.schemas.players import PlayerSchema
from tripleword.api.schemas.tournaments import OffsetQuery


class ShortRatingSchema(Schema):
    rating = field.always(int, "In whole points.", 1612)
    provisional = field.always(bool, "Whether the rating rests on few games.")
    rated_games = field.always(int, example=20)


class ProfileSchema(PlayerSchema, ShortRatingSchema):
    online = field.always(
        bool, "Whether they are waiting on the server, or have done so in the last 30 seconds."
    )
    followed = field.always(bool, "Whether you follow them.")


class SearchQuery(OffsetQuery):
    name = field.Name(
        required=True, metadata=field.about("The start of a name or of a word in it, or an id.", "ada")
    )


class FollowsQuery(ShortListQuery):
    online = field.optional(bool, "Only those who are online, or who are not.", load_default=None)


ProfilePage = page_of(ProfileSchema)
