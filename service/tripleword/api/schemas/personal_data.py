"""A player's download."""

from marshmallow import Schema, fields

from tripleword.api.schemas import field
from tripleword.app import import_all
from tripleword.app.personal_data import KINDS

import_all()
_LISTS = {name: field.always([fields.Raw()], example=[]) for name in sorted(KINDS) if KINDS[name].export}
PersonalDataSchema: type[Schema] = type("PersonalDataSchema", (Schema,), _LISTS)
