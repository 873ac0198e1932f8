openapi: 3.1.0
info:
  description: 'Play Scrabble over HTTP, against people, outside bots and built-in computer levels.


    Sign up with `POST /v1/players`, and send the token as `Authorization: Bearer TOKEN`. Seats, rows and

    columns count from 0. Every error is a problem document with a stable `code`, and a `detail` that can

    be shown to a player. Expect new fields, enum values, codes and event types: they come without notice.

    What is here is rarely changed or removed, and then the changelog gives the upgrade step.

    '
  license: {name: MIT, identifier: MIT}
  title: Tripleword
  version: '1'
servers:
- {url: /}
tags:
- {name: actions, description: What a seated player can do. Each action returns the game as it then is.}
- {name: analyses, description: 'Hints, and the engine''s opinion of any position.'}
- {name: authorizations, description: 'What the server''s own consent page calls. To sign players in to your frontend,
    give an OAuth 2 library `/.well-known/oauth-authorization-server`.'}
- {name: bots, description: The bots that are online and take invitations.}
- {name: chat, description: 'Messages among a game''s players, and not hearing from somebody.'}
- {name: definitions, description: What words mean.}
- {name: desk, description: 'Running a tournament that is under way, and following it as an entrant.'}
- {name: events, description: What has happened in a game.}
- {name: following, description: 'Finding players, and following them.'}
- {name: games, description: 'Creating, finding, joining and watching games.'}
- {name: history, description: 'A player''s finished games, in bulk and added up.'}
- {name: hosting, description: 'Bots that the server runs. The player is a bot''s id, or `me`.'}
- {name: invitations, description: Looking at an invitation before accepting it.}
- {name: lexicons, description: 'The dictionaries, and the words in them.'}
- {name: apps, description: The players that an app manages for its users.}
- {name: moderation, description: What moderators and the operator can do to keep order.}
- {name: notifications, description: 'What a person should be told, whatever they are looking at.'}
- {name: operations, description: For whoever runs the service.}
- {name: passkeys, description: Signing in with no code. They work only on the server's own pages.}
- {name: pauses, description: Stopping your clocks while you are away.}
- {name: data, description: All that the server holds on a player.}
- {name: pictures, description: 'A position as an image or as text, for a frontend that draws no board.'}
- {name: players, description: Players and their tokens.}
- {name: positions, description: 'The referee, for positions and games that are not played here.'}
- {name: push, description: 'Web Push: notifications for a browser whose page is closed.'}
- {name: puzzles, description: Positions with one answer that is clearly best.}
- {name: ratings, description: How strong each player and level has proved in rated games.}
- {name: records, description: 'Game records in GCG, reviews, and going on from a past turn.'}
- {name: rematch, description: The one game that follows another.}
- {name: reports, description: 'Telling the moderators about something, and their queue.'}
- {name: rules, description: What a frontend needs to offer a new game.}
- {name: seeks, description: Being paired with a stranger who wants the same game.}
- {name: exports, description: A tournament's results as files.}
- {name: entries, description: Entry to a tournament by code or by invitation.}
- {name: tournaments, description: 'Events for any mix of bots, built-in levels and people.'}
- {name: uploads, description: 'For the operator: word lists, tile sets and boards of one''s own.'}
- {name: usage, description: How much each account keeps on the server.}
- {name: webhooks, description: 'Events that the server sends to you, signed by Standard Webhooks.'}
paths:
  /v1/games/{game_id}/moves:
    post:
      responses:
        '422':
          description: '`invalid_request`, `bad_notation`, `not_on_rack`, `off_board`, `square_taken`, `not_in_line`,
            `has_gap`, `misses_star`, `too_short`, `not_connected`, `invalid_words`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_over`, `stale_version`, `not_your_turn`, `challenge_window_open`,
            `must_accept_or_challenge`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Move'}
            examples:
              typical: {$ref: '#/components/examples/Move'}
      summary: Play tiles
      description: 'Unless the challenge rule is `void`, the dictionary is not opened: a phony stands until it is
        challenged.'
      tags: [actions]
      operationId: make_move
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 1000, minimum: 1, maximum: 1000}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
              examples:
                typical: {$ref: '#/components/examples/EventPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List a game's moves
      tags: [events]
      operationId: list_moves
      security:
      - {}
      - player: []
  /v1/games/{game_id}/exchanges:
    post:
      responses:
        '422':
          description: '`invalid_request`, `not_on_rack`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_over`, `stale_version`, `not_your_turn`, `challenge_window_open`,
            `must_accept_or_challenge`, `bag_too_small`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Exchange'}
            examples:
              typical: {$ref: '#/components/examples/Exchange'}
      summary: Exchange tiles
      tags: [actions]
      operationId: exchange_tiles
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 1000, minimum: 1, maximum: 1000}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
              examples:
                typical: {$ref: '#/components/examples/EventPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List a game's exchanges
      tags: [events]
      operationId: list_exchanges
      security:
      - {}
      - player: []
  /v1/games/{game_id}/passes:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_over`, `stale_version`, `not_your_turn`, `challenge_window_open`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Pass'}
            examples:
              typical: {$ref: '#/components/examples/Pass'}
      summary: Pass, or accept a play that went out
      tags: [actions]
      operationId: pass_turn
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 1000, minimum: 1, maximum: 1000}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
              examples:
                typical: {$ref: '#/components/examples/EventPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List a game's passes
      tags: [events]
      operationId: list_passes
      security:
      - {}
      - player: []
  /v1/games/{game_id}/challenges:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_over`, `stale_version`, `nothing_to_challenge`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Challenge'}
            examples:
              typical: {$ref: '#/components/examples/Challenge'}
      summary: Challenge the latest play
      description: Any opponent may, on turn or off, until the next seat acts.
      tags: [actions]
      operationId: challenge_play
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 1000, minimum: 1, maximum: 1000}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
              examples:
                typical: {$ref: '#/components/examples/EventPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List a game's challenges
      tags: [events]
      operationId: list_challenges
      security:
      - {}
      - player: []
  /v1/games/{game_id}/resignations:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_over`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Action'}
            examples:
              typical: {$ref: '#/components/examples/Action'}
      summary: Resign
      description: Against a play that went out, this only accepts the play.
      tags: [actions]
      operationId: resign
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 1000, minimum: 1, maximum: 1000}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
              examples:
                typical: {$ref: '#/components/examples/EventPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List a game's resignations
      tags: [events]
      operationId: list_resignations
      security:
      - {}
      - player: []
  /v1/games/{game_id}/cancellations:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_over`, `game_started`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Action'}
            examples:
              typical: {$ref: '#/components/examples/Action'}
      summary: Call a game off before each side has moved
      description: It ends as `cancelled`, with no winner and no change of rating. Not in a tournament.
      tags: [actions]
      operationId: call_off_game
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/time-gifts:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_over`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TimeGift'}
            examples:
              typical: {$ref: '#/components/examples/TimeGift'}
      summary: Give an opponent more time
      description: 'On either side''s turn, up to 10 times in a game, and not in a tournament. It goes into their
        bank, or with

        a time for each move it lasts for their present or next turn. Your own clock does not change.'
      tags: [actions]
      operationId: give_time
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/previews:
    post:
      responses:
        '422':
          description: '`invalid_request`, `bad_notation`, `not_on_rack`, `off_board`, `square_taken`, `not_in_line`,
            `has_gap`, `misses_star`, `too_short`, `not_connected`, `invalid_words`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Preview'}
              examples:
                typical: {$ref: '#/components/examples/Preview'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_over`, `stale_version`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Move'}
            examples:
              typical: {$ref: '#/components/examples/Move'}
      summary: Score a play without making it
      description: From your own rack, on any turn. It tells whether the words are good only under the `void` rule.
      tags: [actions]
      operationId: preview_move
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/legal-moves:
    get:
      parameters:
      - in: query
        name: limit
        description: At most 1000 are given.
        schema: {type: integer, default: 100, minimum: 1}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 50000}
        required: false
      - in: query
        name: seat
        description: For a player who holds several.
        schema: {type: integer}
        required: false
      - in: query
        name: version
        description: Refuses if the game has moved on from this.
        schema: {type: integer}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LegalMovePage'}
              examples:
                typical: {$ref: '#/components/examples/LegalMovePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `assistance_off`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_over`, `stale_version`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the plays that your rack can make
      description: The highest score comes first. The game must have `assistance`.
      tags: [actions]
      operationId: list_legal_moves
      security:
      - player: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/analyses:
    post:
      responses:
        '422':
          description: '`invalid_request`, `bad_notation`, `not_on_rack`, `off_board`, `square_taken`, `not_in_line`,
            `has_gap`, `misses_star`, `too_short`, `not_connected`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
              examples:
                typical: {$ref: '#/components/examples/Analysis'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `assistance_off`, `forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `bag_too_small`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AnalysisRequest'}
            examples:
              typical: {$ref: '#/components/examples/AnalysisRequest'}
      summary: Ask for a hint, or an analysis of a position or a past turn
      description: It runs as a job. Poll it until its `status` is `done` or `failed`.
      tags: [analyses]
      operationId: create_analysis
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /v1/analyses/{analysis_id}:
    get:
      parameters:
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - in: query
        name: after
        description: 'With `wait`: reply once `revision` is past this.'
        schema: {type: integer}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
              examples:
                typical: {$ref: '#/components/examples/Analysis'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Read one of your analyses, or wait for it
      description: It is kept for a day.
      tags: [analyses]
      operationId: get_analysis
      security:
      - player: []
    parameters:
    - in: path
      name: analysis_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/analyses/{analysis_id}/search:
    delete:
      summary: Stop one of your analyses early
      description: It is then `done`, with the moves that `progress` last showed, if any.
      tags: [analyses]
      operationId: stop_analysis
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
              examples:
                typical: {$ref: '#/components/examples/Analysis'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: analysis_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/authorization-checks:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AuthorizationQuestion'}
              examples:
                typical: {$ref: '#/components/examples/AuthorizationQuestion'}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AuthorizationCheck'}
            examples:
              typical: {$ref: '#/components/examples/AuthorizationCheck'}
      summary: See who asks to sign a player in, and for what
      tags: [authorizations]
      operationId: check_authorization
      security: []
  /v1/me/authorizations:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Authorization'}
              examples:
                typical: {$ref: '#/components/examples/Authorization'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AuthorizationRequest'}
            examples:
              typical: {$ref: '#/components/examples/AuthorizationRequest'}
      summary: Let another frontend act as you
      description: Once it has used its code, the grant is among your tokens, where you can revoke it.
      tags: [authorizations]
      operationId: create_authorization
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /v1/bots:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, maxLength: 100}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AvailabilityPage'}
              examples:
                typical: {$ref: '#/components/examples/AvailabilityPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the bots that are online, with the games that each accepts
      description: To play one, create a game with a seat for it.
      tags: [bots]
      operationId: list_bots
      security:
      - {}
      - player: []
  /v1/me/availability:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Availability'}
              examples:
                typical: {$ref: '#/components/examples/Availability'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Accepts'}
            examples:
              typical: {$ref: '#/components/examples/Accepts'}
      summary: List your bot as online, and say which games it accepts
      description: 'This lasts 90 seconds, so repeat it every 30. Meanwhile the server declines any other invitation
        for

        you, and gives the reason. Those that fit come among your games, for you to take the seat.

        A hosted bot is listed from its first version, and what it says here lasts.'
      tags: [bots]
      operationId: set_availability
      security:
      - player: []
    delete:
      summary: Take your bot off the list of those that are online
      tags: [bots]
      operationId: clear_availability
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/games/{game_id}/messages:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Message'}
              examples:
                typical: {$ref: '#/components/examples/Message'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_over, detail: The game is over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MessageRequest'}
            examples:
              typical: {$ref: '#/components/examples/MessageRequest'}
      summary: Say something to a game's players
      description: The game's version does not change. The chat closes an hour after the game ends.
      tags: [chat]
      operationId: send_message
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - in: query
        name: after
        description: The `last_message` that you have.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: limit
        schema: {type: integer, default: 100, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MessagePage'}
              examples:
                typical: {$ref: '#/components/examples/MessagePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List a game's messages, or wait for more
      description: 'The earliest come first, without those that you have muted or blocked. To wait for events and
        messages

        in one request, give the game''s events `messages_after`.'
      tags: [chat]
      operationId: list_messages
      security:
      - player: []
  /v1/games/{game_id}/mute:
    put:
      summary: Hide the others' messages in a game
      description: They are not told.
      tags: [chat]
      operationId: mute_chat
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Show the others' messages in a game again
      tags: [chat]
      operationId: unmute_chat
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/me/blocks:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BlockPage'}
              examples:
                typical: {$ref: '#/components/examples/BlockPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the players that you have blocked, the latest first
      tags: [chat]
      operationId: list_blocks
      security:
      - player: []
  /v1/me/blocks/{player_id}:
    put:
      summary: Block a player
      description: 'Their invitations are declined, and they cannot send more. They cannot take your open seats,
        be paired

        with your seeks or enter your tournaments, and you do not see their messages. The same goes for any

        players they manage.'
      tags: [chat]
      operationId: block_player
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Stop blocking a player
      tags: [chat]
      operationId: unblock_player
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/games/{game_id}/definitions:
    get:
      parameters:
      - in: query
        name: words
        description: In either case, with commas or spaces between.
        schema:
          type: string
          examples: ['QI,ZAX']
        required: true
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Meanings'}
              examples:
                typical: {$ref: '#/components/examples/Meanings'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`assistance_off`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Look up words of a game
      description: This is safe to show during play. It says nothing about a word that can still be challenged.
      tags: [definitions]
      operationId: define_words
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/lexicons/{name}/definitions:
    get:
      summary: See whose definitions were added to a dictionary, and their licence
      tags: [definitions]
      operationId: get_added_definitions
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AddedDefinitions'}
              examples:
                typical: {$ref: '#/components/examples/AddedDefinitions'}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
    put:
      parameters:
      - in: query
        name: credit
        description: Shown with each definition.
        schema:
          type: string
          minLength: 1
          maxLength: 200
          examples: [Our club's glossary]
        required: false
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Upload'}
              examples:
                typical: {$ref: '#/components/examples/Upload'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      summary: Add definitions to a dictionary
      description: 'Each line of the body has a word, a tab and its meaning. Comments at the top, after `#`, are
        the licence.

        These replace any that were added before, and a word that the list itself defines keeps its definition.

        A job stores them: poll the upload until its `status` is no longer `queued`.'
      tags: [definitions]
      operationId: upload_definitions
      security:
      - operator: []
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: "# Free for any use.\nqi\tthe life force\n"
    delete:
      summary: Remove the definitions that were added to a dictionary
      tags: [definitions]
      operationId: remove_definitions
      security:
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/tournaments/{tournament_id}/pause:
    put:
      summary: Pause a tournament that you organise
      description: 'In a Swiss or a knockout the round is played out, and the next is paired but does not start.
        In the

        other formats no new game begins.'
      tags: [desk]
      operationId: pause_tournament
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: tournament_over, detail: Tournament over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Resume a tournament that you have paused
      tags: [desk]
      operationId: resume_tournament
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: tournament_over, detail: Tournament over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/tournaments/{tournament_id}/rounds/{round}/start:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_started`, `tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_started, detail: Game started.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoundStart'}
            examples:
              typical: {$ref: '#/components/examples/RoundStart'}
      summary: Start a round, now or at a set time
      description: It still waits for the tournament to be started, for the round before to end, and for a pause
        to end.
      tags: [desk]
      operationId: start_round
      security:
      - player: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: round
      required: true
      schema: {type: integer, minimum: 0}
    delete:
      summary: Take back the time set for a round
      description: It then starts as soon as it is paired, or with `manual_rounds` when you start it.
      tags: [desk]
      operationId: clear_round_start
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_started`, `tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_started, detail: Game started.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/tournaments/{tournament_id}/rounds/{round}/pairing:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_started`, `tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PairingRequest'}
            examples:
              typical: {$ref: '#/components/examples/PairingRequest'}
      summary: Change a pairing before its games start
      description: The two meet, and so do those whom they were to meet.
      tags: [desk]
      operationId: set_pairing
      security:
      - player: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: round
      required: true
      schema: {type: integer, minimum: 0}
  /v1/tournaments/{tournament_id}/rounds/{round}/absences/{entrant_id}:
    put:
      summary: Let an entrant sit out a Swiss round
      description: The round counts as lost, and the entrant is paired again in the next.
      tags: [desk]
      operationId: sit_out_round
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_started`, `tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_started, detail: Game started.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: round
      required: true
      schema: {type: integer, minimum: 0}
    - in: path
      name: entrant_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Put an entrant back into a round that it was to sit out
      tags: [desk]
      operationId: return_to_round
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_started`, `tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_started, detail: Game started.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/tournaments/{tournament_id}/results/{game}:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_started`, `stale_version`, `tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ResultRequest'}
            examples:
              typical: {$ref: '#/components/examples/ResultRequest'}
      summary: Correct a result, or award a game
      description: 'Name the game by its `id` or `game` in the tournament''s list, or by a pairing''s `next_game`.
        One that

        is being played is called off, unless it is rated: that is played out, for lasting ratings alone.

        The ruling and its reason join the list of announcements. The standings follow it; the game''s own

        record and its players'' lasting ratings do not. Send `seen`, so as not to overwrite a result unawares.'
      tags: [desk]
      operationId: set_result
      security:
      - player: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: game
      required: true
      schema: {type: string, minLength: 1}
    get:
      summary: See how the standings count a game, and any ruling on it
      description: Name it by its `id` or `game`. It must be among the latest 2,000 results.
      tags: [desk]
      operationId: get_result
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentGame'}
              examples:
                typical: {$ref: '#/components/examples/TournamentGame'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/tournaments/{tournament_id}/announcements:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AnnouncementRequest'}
            examples:
              typical: {$ref: '#/components/examples/AnnouncementRequest'}
      summary: Announce something to all entrants
      description: It becomes the tournament's `announcement`. Repeating the latest changes nothing.
      tags: [desk]
      operationId: announce
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AnnouncementPage'}
              examples:
                typical: {$ref: '#/components/examples/AnnouncementPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the latest 200 announcements and rulings, newest first
      tags: [desk]
      operationId: list_announcements
      security:
      - {}
      - player: []
  /v1/tournaments/{tournament_id}/announcements/{announcement_id}:
    delete:
      summary: Take an announcement down
      description: It leaves the list, and if it was the tournament's `announcement`, that is left with no text.
      tags: [desk]
      operationId: take_down_announcement
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: announcement_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/entrants/{entrant_id}/next:
    get:
      summary: See whom an entrant plays next, and when
      description: The entrant may be `me`. This changes only when the tournament's version does.
      tags: [desk]
      operationId: get_next_game
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Upcoming'}
              examples:
                typical: {$ref: '#/components/examples/Upcoming'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: entrant_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/boards:
    get:
      parameters:
      - in: query
        name: view
        description: With `summary`, each game comes in under 800 bytes, with no board.
        schema:
          type: string
          default: full
          enum: [full, summary]
        required: false
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: round
        schema: {type: integer, minimum: 1, maximum: 30}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GamePage'}
              examples:
                typical: {$ref: '#/components/examples/GamePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: See all the boards of a round, as a spectator does
      description: 'These are its games in progress, and the last game of each pairing that has none. The round
        is by

        default the latest to have started.'
      tags: [desk]
      operationId: list_boards
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/events:
    get:
      parameters:
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - in: query
        name: after
        description: The version that you have.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: background
        description: While you wait on a game you get no pushes about it. Set this if nobody is looking at the page.
        schema: {type: boolean, default: false}
        required: false
      - in: query
        name: limit
        schema: {type: integer, default: 1000, minimum: 1, maximum: 1000}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: messages_after
        description: 'For the game''s players: also wait for, and give, chat messages past this number.'
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: ticket
        description: For a stream, in place of a token. `GET …/stream-ticket` gives one.
        schema: {type: string, minLength: 1, maxLength: 1000}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '204': {description: 'To a stream: the game is over and you have had every event.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
              examples:
                typical: {$ref: '#/components/examples/EventPage'}
            text/event-stream:
              schema: {type: string}
              example: 'id: 4

                data: {"version":4,"type":"pass","at":"2027-01-09T19:30:00.000Z","seat":1}


                '
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List a game's events, wait for more, or stream them
      description: 'With `Accept: text/event-stream`, these are server-sent events. Each has its version as its
        id, and

        the stream resumes from `Last-Event-ID`. The event that ends a game always comes with the one before.

        With `messages_after`, a stream also has events named `chat`, and lasts until the chat closes.

        `EventSource` sends no token, so give it a `ticket`.'
      tags: [events]
      operationId: list_events
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/stream-ticket:
    get:
      summary: Get a ticket with which `EventSource` can stream a game's events as you
      description: It opens that stream and nothing else, for an hour, and stops working with your token.
      tags: [events]
      operationId: get_stream_ticket
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StreamTicket'}
              examples:
                typical: {$ref: '#/components/examples/StreamTicket'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/players:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: name
        description: The start of a name or of a word in it, or an id.
        schema:
          type: string
          minLength: 1
          maxLength: 40
          examples: [ada]
        required: true
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProfilePage'}
              examples:
                typical: {$ref: '#/components/examples/ProfilePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Find players by name
      description: 'Case and accents are ignored. Names are not unique, so show each player''s `id` and rating too.
        The users

        of an app are found only by their ids. A page may be short: the list ends where `next` is null.'
      tags: [following]
      operationId: search_players
      security:
      - {}
      - player: []
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewPlayer'}
              examples:
                typical: {$ref: '#/components/examples/NewPlayer'}
        '403':
          description: '`registration_closed`, `signup_code_needed`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: registration_closed, detail: Registration closed.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SignUp'}
            examples:
              typical: {$ref: '#/components/examples/SignUp'}
      summary: Sign up
      description: 'Keep the token: it is shown once. Where registration is closed, this takes the operator''s token.

        A name that could pass for the server''s staff or its computer is refused, except to the operator.'
      tags: [players]
      operationId: create_player
      security: []
  /v1/me/follows:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: online
        description: Only those who are online, or who are not.
        schema: {type: boolean}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProfilePage'}
              examples:
                typical: {$ref: '#/components/examples/ProfilePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the players that you follow, the latest first
      tags: [following]
      operationId: list_follows
      security:
      - player: []
  /v1/me/follows/{player_id}:
    put:
      summary: Follow a player
      description: They are not told, and only you see your list.
      tags: [following]
      operationId: follow_player
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Stop following a player
      tags: [following]
      operationId: unfollow_player
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/games:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`assistance_off`, `forbidden`, `blocked`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameRequest'}
            examples:
              typical: {$ref: '#/components/examples/GameRequest'}
      summary: Create a game
      description: 'It starts as soon as every seat is taken. If a listed bot does not accept such a game, it is
        cancelled

        at once, and the bot''s seat says why in `declined`.'
      tags: [games]
      operationId: create_game
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    get:
      parameters:
      - in: query
        name: view
        description: With `summary`, each game comes in under 800 bytes, with no board.
        schema:
          type: string
          default: full
          enum: [full, summary]
        required: false
      - in: query
        name: opponent
        description: Only the player's finished games against this id, or `computer:LEVEL`.
        schema: {type: string, minLength: 1, maxLength: 40, pattern: '^[^\x00]+$'}
        required: false
      - in: query
        name: outcome
        description: Only the player's finished games with this outcome.
        schema:
          examples: [win]
          type: string
          enum: [win, loss, tie]
        required: false
      - in: query
        name: lexicon
        description: Only games with the lexicon of this name.
        schema: {type: string, minLength: 1, maxLength: 40, pattern: '^[^\x00]+$'}
        required: false
      - in: query
        name: tournament
        description: Only finished games of this tournament.
        schema: {type: string, minLength: 1, maxLength: 40, pattern: '^[^\x00]+$'}
        required: false
      - in: query
        name: rated
        description: Only games that are rated, or that are not.
        schema: {type: boolean}
        required: false
      - in: query
        name: since
        description: Only finished games that were created then or later. A date, or a time in RFC 3339; in UTC
          unless it says.
        schema:
          examples: ['2027-01-09']
          type: string
        required: false
      - in: query
        name: until
        description: Only finished games that were created before then. A date, or a time in RFC 3339; in UTC unless
          it says.
        schema:
          examples: ['2027-01-09']
          type: string
        required: false
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - in: query
        name: after
        description: The version that you have.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, maxLength: 100}
        required: false
      - in: query
        name: status
        schema:
          examples: [waiting]
          type: string
          enum: [waiting, playing, over]
        required: false
      - in: query
        name: open
        description: 'If true, the lobby: games that wait with a seat open to anyone.'
        schema: {type: boolean}
        required: false
      - in: query
        name: clock
        description: With `open`. `blitz` has under 30 seconds a move, `rapid` under 90, and `days` starts with
          a day or more. A bank counts as shared among 15 moves.
        schema:
          examples: [blitz]
          type: string
          enum: [blitz, rapid, long, days, none]
        required: false
      - in: query
        name: player
        description: 'Only this player''s games: an id, `me` or `computer:LEVEL`.'
        schema: {type: string, minLength: 1, maxLength: 40}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GamePage'}
              examples:
                typical: {$ref: '#/components/examples/GamePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List public games
      description: 'The newest come first. With `player`, the private games that you may see are listed too. A filter

        may give a short page, even an empty one: the list ends where `next` is null.


        With `open`, it is the lobby, which leaves out the games of those you have blocked. It takes `lexicon`,

        `clock` and `rated`, and `after` and `wait` hold the reply until that part of the lobby has changed.'
      tags: [games]
      operationId: list_games
      security:
      - {}
      - player: []
  /v1/me/games:
    get:
      parameters:
      - in: query
        name: view
        description: With `summary`, each game comes in under 800 bytes, with no board.
        schema:
          type: string
          default: full
          enum: [full, summary]
        required: false
      - in: query
        name: opponent
        description: Only the player's finished games against this id, or `computer:LEVEL`.
        schema: {type: string, minLength: 1, maxLength: 40, pattern: '^[^\x00]+$'}
        required: false
      - in: query
        name: outcome
        description: Only the player's finished games with this outcome.
        schema:
          examples: [win]
          type: string
          enum: [win, loss, tie]
        required: false
      - in: query
        name: lexicon
        description: Only games with the lexicon of this name.
        schema: {type: string, minLength: 1, maxLength: 40, pattern: '^[^\x00]+$'}
        required: false
      - in: query
        name: tournament
        description: Only finished games of this tournament.
        schema: {type: string, minLength: 1, maxLength: 40, pattern: '^[^\x00]+$'}
        required: false
      - in: query
        name: rated
        description: Only games that are rated, or that are not.
        schema: {type: boolean}
        required: false
      - in: query
        name: since
        description: Only finished games that were created then or later. A date, or a time in RFC 3339; in UTC
          unless it says.
        schema:
          examples: ['2027-01-09']
          type: string
        required: false
      - in: query
        name: until
        description: Only finished games that were created before then. A date, or a time in RFC 3339; in UTC unless
          it says.
        schema:
          examples: ['2027-01-09']
          type: string
        required: false
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - in: query
        name: after
        description: The version that you have.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, maxLength: 100}
        required: false
      - in: query
        name: status
        schema:
          examples: [waiting]
          type: string
          enum: [waiting, playing, over]
        required: false
      - in: query
        name: my_turn
        description: If true, only games in which you can take your turn now.
        schema: {type: boolean}
        required: false
      - in: query
        name: changed
        description: If true, only games that have changed since your version `after`, the latest last.
        schema: {type: boolean}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MyGamePage'}
              examples:
                typical: {$ref: '#/components/examples/MyGamePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List your games, or wait for any of them to change
      description: 'One waiting call serves all your games, invitations and endings included. Send the reply''s
        `version`

        as the next `after`.'
      tags: [games]
      operationId: list_my_games
      security:
      - player: []
  /v1/games/{game_id}:
    get:
      parameters:
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - in: query
        name: after
        description: The version that you have.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: background
        description: While you wait on a game you get no pushes about it. Set this if nobody is looking at the page.
        schema: {type: boolean, default: false}
        required: false
      - in: query
        name: version
        description: Gives the game as it stood at this version.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Look at a game, or wait for it to change
      description: With `after` and `wait`, the reply is held until the game is past that version or the time is
        up.
      tags: [games]
      operationId: get_game
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      parameters:
      - in: query
        name: reason
        description: 'For a removal: one line, which is logged and shown to those whose it was.'
        schema:
          type: string
          minLength: 1
          maxLength: 500
          examples: [Insults in chat]
        required: false
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '204': {description: The operator or a moderator has removed it.}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_over`, `game_started`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_over, detail: The game is over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      summary: Cancel a game that you created and that has not started
      description: 'If the operator or a moderator sends this for anybody else''s game, that is removed for good,
        whether or

        not it has started.'
      tags: [games]
      operationId: cancel_game
      security:
      - player: []
      - operator: []
  /v1/me/games/{game_id}:
    delete:
      summary: Delete an import or a finished game, to get its storage back
      description: 'You, or players that you manage, must have made it and held every seat but the computers''.
        Rated games

        and a tournament''s games are kept. Its chat, reviews and analyses go with it, and it cannot be undone.'
      tags: [games]
      operationId: delete_game
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_over, detail: Game not over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/seats:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`, `blocked`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_over`, `seat_taken`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_over, detail: The game is over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Join'}
            examples:
              typical: {$ref: '#/components/examples/Join'}
      summary: Take a seat
      description: The seat of a seek is only for an opponent that it could be paired with.
      tags: [games]
      operationId: take_seat
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/seats/{seat}:
    delete:
      parameters:
      - in: query
        name: reason
        description: Why, for whoever invited you to see.
        schema: {type: string, minLength: 1, maxLength: 200}
        required: false
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_over`, `game_started`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_over, detail: The game is over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      summary: Decline or leave a seat before the game starts
      description: 'A seat that was open, or by invitation, is so again. If a reserved seat has nobody left to take
        it,

        the game is cancelled.'
      tags: [games]
      operationId: leave_seat
      security:
      - player: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: seat
      required: true
      schema: {type: integer, minimum: 0}
  /v1/games/{game_id}/racks/{seat}:
    get:
      summary: Look at a rack
      description: Your own at any time, and anyone's once the game is over.
      tags: [games]
      operationId: get_rack
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rack'}
              examples:
                typical: {$ref: '#/components/examples/Rack'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: seat
      required: true
      schema: {type: integer, minimum: 0}
  /v1/players/{player_id}/games.ndjson:
    get:
      parameters:
      - in: query
        name: opponent
        description: Only the player's finished games against this id, or `computer:LEVEL`.
        schema: {type: string, minLength: 1, maxLength: 40, pattern: '^[^\x00]+$'}
        required: false
      - in: query
        name: outcome
        description: Only the player's finished games with this outcome.
        schema:
          examples: [win]
          type: string
          enum: [win, loss, tie]
        required: false
      - in: query
        name: lexicon
        description: Only games with the lexicon of this name.
        schema: {type: string, minLength: 1, maxLength: 40, pattern: '^[^\x00]+$'}
        required: false
      - in: query
        name: tournament
        description: Only finished games of this tournament.
        schema: {type: string, minLength: 1, maxLength: 40, pattern: '^[^\x00]+$'}
        required: false
      - in: query
        name: rated
        description: Only games that are rated, or that are not.
        schema: {type: boolean}
        required: false
      - in: query
        name: since
        description: Only finished games that were created then or later. A date, or a time in RFC 3339; in UTC
          unless it says.
        schema:
          examples: ['2027-01-09']
          type: string
        required: false
      - in: query
        name: until
        description: Only finished games that were created before then. A date, or a time in RFC 3339; in UTC unless
          it says.
        schema:
          examples: ['2027-01-09']
          type: string
        required: false
      - in: query
        name: gcg
        description: If true, each line also has the game as `gcg`.
        schema: {type: boolean, default: false}
        required: false
      - in: query
        name: cursor
        description: The `cursor` of the last line that you have, to go on from there.
        schema: {type: string, maxLength: 100}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/x-ndjson:
              schema: {type: string, format: binary}
              example: '{"id":"k3Vq","outcome":"win","score":412,"opponent":"computer:expert","last":true}

                '
            application/octet-stream:
              schema: {type: string, format: binary}
              example: …
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Download a player's finished games, with their moves
      description: 'The id is a player''s, `me`, or `computer:LEVEL`. Each line is a game that you may see, the
        newest first.

        The field `last` is true on the last line alone. A download that fails ends in the middle of a line. Go
        on

        from the `cursor` of its last whole line.'
      tags: [history]
      operationId: export_games
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/players/{player_id}/record:
    get:
      summary: Look up a player's record against each opponent, and their best game and play
      description: 'The id is a player''s, `me`, or `computer:LEVEL`. It counts finished games between single players
        or

        levels, from an empty board, rated or not. Private games count only in your own.'
      tags: [history]
      operationId: get_record
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerRecord'}
              examples:
                typical: {$ref: '#/components/examples/PlayerRecord'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/hosting:
    get:
      summary: See whether this server hosts bots, and within what limits
      tags: [hosting]
      operationId: get_hosting
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hosting'}
              examples:
                typical: {$ref: '#/components/examples/Hosting'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/players/{player_id}/program:
    put:
      parameters:
      - in: query
        name: author
        description: Who wrote it.
        schema:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          examples: [Ada]
        required: false
      - in: query
        name: note
        description: What is new in it.
        schema:
          type: [string, 'null']
          minLength: 1
          maxLength: 300
          examples: [Keeps blanks.]
        required: false
      - in: query
        name: source
        description: A link to its source.
        schema:
          type: [string, 'null']
          minLength: 1
          maxLength: 300
        required: false
      - in: query
        name: published
        description: Whether anybody may download it.
        schema: {type: boolean, default: false}
        required: false
      responses:
        '422':
          description: '`invalid_request`, `bad_file`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Version'}
              examples:
                typical: {$ref: '#/components/examples/Version'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `muted`, `hosting_off`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      summary: Upload your bot's next version
      description: 'The body is a WebAssembly component. A worker compiles it: wait on the version until its `status`
        is no

        longer `compiling`. From then on the server plays the bot''s new games, and accepts its invitations.

        To repeat the latest upload changes nothing.'
      tags: [hosting]
      operationId: upload_program
      security:
      - player: []
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: (what `tripleword pack` wrote)
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/players/{player_id}/versions:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VersionPage'}
              examples:
                typical: {$ref: '#/components/examples/VersionPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List a hosted bot's versions, newest first
      description: Only its author sees one that is compiling or has failed.
      tags: [hosting]
      operationId: list_versions
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/players/{player_id}/versions/{number}:
    get:
      parameters:
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Version'}
              examples:
                typical: {$ref: '#/components/examples/Version'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Look at a version, or wait for it to be compiled
      tags: [hosting]
      operationId: get_version
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 0}
    patch:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Version'}
              examples:
                typical: {$ref: '#/components/examples/Version'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VersionChanges'}
            examples:
              typical: {$ref: '#/components/examples/VersionChanges'}
      summary: Publish a version of your bot, or change what it says
      tags: [hosting]
      operationId: edit_version
      security:
      - player: []
    delete:
      summary: Delete a version of your bot
      description: 'If it was the latest, the one before plays again. With none left, the bot is no longer hosted.
        The games

        and tournaments that have it keep it until they end, and its storage comes back then.'
      tags: [hosting]
      operationId: delete_version
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/players/{player_id}/versions/{number}/program:
    get:
      summary: Download a version's program
      description: It must be published, or your own.
      tags: [hosting]
      operationId: download_program
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/wasm:
              schema: {type: string, format: binary}
              example: asm
            application/octet-stream:
              schema: {type: string, format: binary}
              example: …
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 0}
  /v1/players/{player_id}/logs:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LoggedGamePage'}
              examples:
                typical: {$ref: '#/components/examples/LoggedGamePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the games for which your hosted bot has a log, newest first
      description: They are its latest 200 in tournaments, and its latest 200 others.
      tags: [hosting]
      operationId: list_logged_games
      security:
      - player: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/players/{player_id}/logs/{game_id}:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LoggedTurnPage'}
              examples:
                typical: {$ref: '#/components/examples/LoggedTurnPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Read what your hosted bot printed and used in each turn of a game
      tags: [hosting]
      operationId: list_logged_turns
      security:
      - player: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/invitation-checks:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_over`, `seat_taken`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_over, detail: The game is over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Invitation'}
            examples:
              typical: {$ref: '#/components/examples/Invitation'}
      summary: See the game that an invitation is for
      description: Even a private one, as a spectator would, for as long as the invitation can be used. It takes
        no seat.
      tags: [invitations]
      operationId: check_invitation
      security: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/lexicons:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LexiconPage'}
              examples:
                typical: {$ref: '#/components/examples/LexiconPage'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the dictionaries, the default first
      tags: [lexicons]
      operationId: list_lexicons
      security: []
  /v1/lexicons/{name}:
    get:
      summary: Get a dictionary's size, tiles and board
      tags: [lexicons]
      operationId: get_lexicon
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Lexicon'}
              examples:
                typical: {$ref: '#/components/examples/Lexicon'}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
    put:
      parameters:
      - in: query
        name: tile_set
        description: The tiles that spell the words.
        schema: {type: string, default: english, minLength: 1, maxLength: 40}
        required: false
      - in: query
        name: layout
        description: The board; by default `standard`. Longer words than it holds are skipped.
        schema: {type: string, minLength: 1, maxLength: 40}
        required: false
      - in: query
        name: encoding
        description: Needed unless it is UTF-8, UTF-16 or Windows-1252.
        schema: {type: string}
        required: false
      - in: query
        name: drop_accents
        description: Those that no tile has. By default, as the language's players do.
        schema: {type: boolean}
        required: false
      - in: query
        name: known_as
        description: Its name in other programs, such as `NWL23`, which game records then carry.
        schema: {type: string, minLength: 1, maxLength: 40}
        required: false
      - in: query
        name: skip_names
        description: Leaves out words that begin with a capital.
        schema: {type: boolean}
        required: false
      - in: query
        name: skip_abbreviations
        description: Leaves out words with a capital further on.
        schema: {type: boolean}
        required: false
      - in: query
        name: force
        description: Takes the list even if the tiles cannot spell a tenth of it.
        schema: {type: boolean}
        required: false
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Upload'}
              examples:
                typical: {$ref: '#/components/examples/Upload'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      summary: Add or replace a dictionary
      description: 'The body is the word list: text or a KWG, as it is or in a gzip or a zip; or a Hunspell .dic,
        in a zip

        with its .aff. A job compiles it: poll the upload until its `status` is no longer `queued`. Games keep the

        list that they began with.'
      tags: [uploads]
      operationId: upload_lexicon
      security:
      - operator: []
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: 'aa

              aah

              aahed

              '
    delete:
      summary: Remove a dictionary
      description: The games that use it go on as before.
      tags: [uploads]
      operationId: remove_lexicon
      security:
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/lexicons/{name}/training:
    get:
      summary: See how the computer's training for a dictionary is going
      description: 'A list whose tiles have no learned values is trained in the background. If the new values win
        their

        trial they are `in_use` for new games, and otherwise they are `no_better`.'
      tags: [lexicons]
      operationId: get_training
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Training'}
              examples:
                typical: {$ref: '#/components/examples/Training'}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
  /v1/lexicons/{name}/words:
    get:
      summary: Download a dictionary
      description: One word a line, in upper case and UTF-8. Ask by digest for the very list that a game is played
        with.
      tags: [lexicons]
      operationId: download_words
      security: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema: {type: string}
              example: 'AA

                AAH

                AAHED

                '
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
  /v1/lexicons/{name}/judgement:
    get:
      parameters:
      - in: query
        name: words
        description: In either case, with commas or spaces between.
        schema:
          type: string
          examples: ['QI,ZAX']
        required: true
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Judgement'}
              examples:
                typical: {$ref: '#/components/examples/Judgement'}
        '403':
          description: '`assistance_off`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Judge one or several words, with their definitions
      tags: [lexicons]
      operationId: judge_words
      security: []
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
  /v1/lexicons/{name}/search:
    get:
      parameters:
      - in: query
        name: pattern
        description: '`?` is any one tile, and `*` any run of tiles.'
        schema:
          type: string
          minLength: 1
          maxLength: 64
          examples: ['Q?I*']
        required: false
      - in: query
        name: rack
        description: The tiles to spell words from; `?` is a blank.
        schema:
          type: string
          minLength: 1
          maxLength: 32
          examples: ['AEINST?']
        required: false
      - in: query
        name: whole_rack
        description: If false, words may leave tiles unused.
        schema: {type: boolean, default: true}
        required: false
      - in: query
        name: order
        description: '`probability` is longest first, and then by the chance of drawing the word from a full bag,
          blanks included. Words that are level go by the alphabet.'
        schema:
          default: longest
          examples: [longest]
          type: string
          enum: [longest, probability, alphabetical]
        required: false
      - in: query
        name: limit
        schema: {type: integer, default: 100, minimum: 1, maximum: 1000}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, maxLength: 126}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FoundWords'}
              examples:
                typical: {$ref: '#/components/examples/FoundWords'}
        '403':
          description: '`assistance_off`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Find anagrams, or the words that match a pattern
      description: The words are put in order before they are cut into pages.
      tags: [lexicons]
      operationId: search_words
      security: []
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
  /v1/me/players:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewManagedPlayer'}
              examples:
                typical: {$ref: '#/components/examples/NewManagedPlayer'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `muted`, `registration_closed`, `signup_code_needed`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ManagedPlayerRequest'}
            examples:
              typical: {$ref: '#/components/examples/ManagedPlayerRequest'}
      summary: Make a player that you manage
      description: 'It is no sign-up: what it stores and queues counts against your own account. Where registration
        is

        closed, the operator must first have set that account''s quota. That also spares it any `signup_code`.'
      tags: [apps]
      operationId: create_managed_player
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, maxLength: 100}
        required: false
      - in: query
        name: metadata_key
        description: Only players whose metadata has this key, with `metadata_value`.
        schema: {type: string, maxLength: 1024}
        required: false
      - in: query
        name: metadata_value
        description: A string or an integer.
        schema: {type: string, maxLength: 1024}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ManagedPlayerPage'}
              examples:
                typical: {$ref: '#/components/examples/ManagedPlayerPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the players that you manage, or find one by its metadata
      description: The newest come first.
      tags: [apps]
      operationId: list_managed_players
      security:
      - player: []
  /v1/me/players/games:
    get:
      parameters:
      - in: query
        name: view
        description: With `summary`, each game comes in under 800 bytes, with no board.
        schema:
          type: string
          default: full
          enum: [full, summary]
        required: false
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - in: query
        name: after
        description: The version that you have.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MyGamePage'}
              examples:
                typical: {$ref: '#/components/examples/MyGamePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Wait for a change in any game of the players that you manage
      description: 'Lists the games that have changed since `after`, the latest last, without your players'' racks.

        Send the reply''s `version` as the next `after`.'
      tags: [apps]
      operationId: list_managed_games
      security:
      - player: []
  /v1/me/players/{player_id}:
    get:
      summary: Look up a player that you manage
      tags: [apps]
      operationId: get_managed_player
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ManagedPlayer'}
              examples:
                typical: {$ref: '#/components/examples/ManagedPlayer'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    patch:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ManagedPlayer'}
              examples:
                typical: {$ref: '#/components/examples/ManagedPlayer'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ManagedPlayerUpdate'}
            examples:
              typical: {$ref: '#/components/examples/ManagedPlayerUpdate'}
      summary: Rename a player that you manage, or replace its metadata
      tags: [apps]
      operationId: update_managed_player
      security:
      - player: []
    delete:
      summary: Remove a player that you manage
      description: Its tokens stop working, and it forfeits its games.
      tags: [apps]
      operationId: remove_managed_player
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/me/players/{player_id}/tokens:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewToken'}
              examples:
                typical: {$ref: '#/components/examples/NewToken'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TokenRequest'}
            examples:
              typical: {$ref: '#/components/examples/TokenRequest'}
      summary: Issue a token to a player that you manage
      description: If it has as many as allowed, the one that expires first is revoked, or else the oldest.
      tags: [apps]
      operationId: create_managed_token
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TokenPage'}
              examples:
                typical: {$ref: '#/components/examples/TokenPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the tokens of a player that you manage
      tags: [apps]
      operationId: list_managed_tokens
      security:
      - player: []
  /v1/me/players/{player_id}/tokens/{token_id}:
    delete:
      summary: Revoke a token of a player that you manage
      tags: [apps]
      operationId: revoke_managed_token
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: token_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/moderators:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ModeratorPage'}
              examples:
                typical: {$ref: '#/components/examples/ModeratorPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the moderators
      tags: [moderation]
      operationId: list_moderators
      security:
      - player: []
      - operator: []
  /v1/moderators/{player_id}:
    put:
      summary: Name a player as a moderator
      description: They moderate with any full token of theirs. A managed player cannot be one.
      tags: [moderation]
      operationId: add_moderator
      security:
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Dismiss a moderator
      tags: [moderation]
      operationId: remove_moderator
      security:
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/players/{player_id}/sanctions:
    get:
      summary: See whether a player is suspended or muted, and which app manages them
      tags: [moderation]
      operationId: get_sanctions
      security:
      - player: []
      - operator: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Sanctions'}
              examples:
                typical: {$ref: '#/components/examples/Sanctions'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/players/{player_id}/suspension:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Act'}
              examples:
                typical: {$ref: '#/components/examples/Act'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SanctionRequest'}
            examples:
              typical: {$ref: '#/components/examples/SanctionRequest'}
      summary: Suspend a player, and any players that they manage
      description: 'They can finish the games under way, and get 403 `suspended` for anything new. They leave the
        games that

        have not started, and forfeit the tournament games that fall due meanwhile. The reply is the log''s entry.'
      tags: [moderation]
      operationId: suspend_player
      security:
      - player: []
      - operator: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Lift a suspension
      tags: [moderation]
      operationId: lift_suspension
      security:
      - player: []
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/players/{player_id}/mute:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Act'}
              examples:
                typical: {$ref: '#/components/examples/Act'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SanctionRequest'}
            examples:
              typical: {$ref: '#/components/examples/SanctionRequest'}
      summary: Mute a player, and any players that they manage
      description: 'They can play, but get 403 `muted` for chat, a new name or player, an import, and what an organiser
        writes

        or sends to others. A note on a move is dropped. The reply is the log''s entry.'
      tags: [moderation]
      operationId: mute_player
      security:
      - player: []
      - operator: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Lift a mute
      tags: [moderation]
      operationId: lift_mute
      security:
      - player: []
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/players/{player_id}/name:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Act'}
              examples:
                typical: {$ref: '#/components/examples/Act'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NameRequest'}
            examples:
              typical: {$ref: '#/components/examples/NameRequest'}
      summary: Replace a player's name everywhere
      description: 'Their profile changes at once, and a worker sees to their games, messages and tournaments. They
        cannot

        take the old name again.'
      tags: [moderation]
      operationId: replace_name
      security:
      - player: []
      - operator: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/title:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Act'}
              examples:
                typical: {$ref: '#/components/examples/Act'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TitleRequest'}
            examples:
              typical: {$ref: '#/components/examples/TitleRequest'}
      summary: Replace an imported game's title
      tags: [moderation]
      operationId: replace_game_title
      security:
      - player: []
      - operator: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/title:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Act'}
              examples:
                typical: {$ref: '#/components/examples/Act'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TitleRequest'}
            examples:
              typical: {$ref: '#/components/examples/TitleRequest'}
      summary: Replace a tournament's `name`
      description: Its organiser cannot change it again.
      tags: [moderation]
      operationId: replace_tournament_title
      security:
      - player: []
      - operator: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/players/{player_id}/voidings:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Act'}
              examples:
                typical: {$ref: '#/components/examples/Act'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/VoidRequest'}
            examples:
              typical: {$ref: '#/components/examples/VoidRequest'}
      summary: Void a player's rated games
      description: 'Each is taken out of the rating and the record of everybody who played in it. A worker does
        that, and the

        log''s entry says when it has `finished`. Games against you are left for another moderator to void.

        The player may have been deleted.'
      tags: [moderation]
      operationId: void_games
      security:
      - player: []
      - operator: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/moderation-log:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, maxLength: 100}
        required: false
      - in: query
        name: player
        description: Only what is about the player with this id.
        schema: {type: string, minLength: 1, maxLength: 40}
        required: false
      - in: query
        name: moderator
        description: Only what the moderator with this id did.
        schema: {type: string, minLength: 1, maxLength: 40}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ActPage'}
              examples:
                typical: {$ref: '#/components/examples/ActPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List what moderators and the operator have done, newest first
      description: A moderator is not shown what was done about a report on any moderator, so a page may be short.
      tags: [moderation]
      operationId: list_acts
      security:
      - player: []
      - operator: []
  /v1/moderation-log/{act_id}:
    get:
      summary: Look at an entry of the log
      tags: [moderation]
      operationId: get_act
      security:
      - player: []
      - operator: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Act'}
              examples:
                typical: {$ref: '#/components/examples/Act'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: act_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/moderation-log/{act_id}/undo:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Act'}
              examples:
                typical: {$ref: '#/components/examples/Act'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`cannot_undo`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: cannot_undo, detail: Cannot undo.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Note'}
            examples:
              typical: {$ref: '#/components/examples/Note'}
      summary: Undo an entry of the log
      description: 'Anything but a removal can be undone, unless it has been changed again since. The reply is the
        new entry

        that records this.'
      tags: [moderation]
      operationId: undo_act
      security:
      - player: []
      - operator: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: act_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/me/notifications:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - in: query
        name: after
        description: The version that you have.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NotificationPage'}
              examples:
                typical: {$ref: '#/components/examples/NotificationPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List what concerns you now, or wait for that to change
      description: 'Games that have begun, long clocks that are running out, invitations, rematch offers, unanswered
        messages,

        your tournaments'' announcements and rulings, and what a moderator has done, the most urgent first. Each
        is

        listed while its cause stands, for at most a day unless it is a mute or a suspension. Bots get only those

        from a moderator.'
      tags: [notifications]
      operationId: list_notifications
      security:
      - player: []
  /v1/health:
    get:
      summary: Check readiness
      description: '200 once games can be played: Redis takes writes, a worker is running, and this process is not

        stopping. Games go on while the archive is unavailable, so that is only reported.'
      tags: [operations]
      operationId: get_health
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Readiness'}
              examples:
                typical: {$ref: '#/components/examples/Readiness'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/health/live:
    get:
      summary: Check liveness
      description: 200 for as long as this process answers, whatever the state of Redis.
      tags: [operations]
      operationId: get_liveness
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              examples:
                typical: {$ref: '#/components/examples/Health'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/status:
    get:
      summary: See the service's health, queues and games at a glance
      description: Unlike `/health`, this answers 200 for as long as Redis can be read.
      tags: [operations]
      operationId: get_status
      security:
      - operator: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Status'}
              examples:
                typical: {$ref: '#/components/examples/Status'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/metrics:
    get:
      summary: Read the metrics of the whole service, for Prometheus
      tags: [operations]
      operationId: get_metrics
      security:
      - operator: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema: {type: string}
              example: 'tripleword_queue_depth{queue="quick"} 0.0

                '
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/failed-tasks:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FailedTaskPage'}
              examples:
                typical: {$ref: '#/components/examples/FailedTaskPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the tasks that failed every attempt, the latest first
      tags: [operations]
      operationId: list_failed_tasks
      security:
      - operator: []
  /v1/failed-tasks/{task_name}/retry:
    post:
      summary: Put a failed task back in its queue
      tags: [operations]
      operationId: retry_failed_task
      security:
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: task_name
      required: true
      schema: {type: string, minLength: 1}
  /v1/failed-tasks/{task_name}:
    delete:
      summary: Discard a failed task
      tags: [operations]
      operationId: discard_failed_task
      security:
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: task_name
      required: true
      schema: {type: string, minLength: 1}
  /v1/passkey-support:
    get:
      summary: See where passkeys work
      tags: [passkeys]
      operationId: get_passkey_support
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasskeySupport'}
              examples:
                typical: {$ref: '#/components/examples/PasskeySupport'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/passkey-options:
    get:
      summary: Get the options for signing in with a passkey
      tags: [passkeys]
      operationId: get_passkey_request_options
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasskeyOptions'}
              examples:
                typical: {$ref: '#/components/examples/PasskeyOptions'}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/passkey-sign-ins:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewPlayer'}
              examples:
                typical: {$ref: '#/components/examples/NewPlayer'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasskeyCredential'}
            examples:
              typical: {$ref: '#/components/examples/PasskeyCredential'}
      summary: Sign in with a passkey
      description: If the player has as many tokens as allowed, the one that expires first is revoked, or else the
        oldest.
      tags: [passkeys]
      operationId: sign_in_with_passkey
      security: []
  /v1/me/passkey-options:
    get:
      summary: Get the options for making a passkey
      tags: [passkeys]
      operationId: get_passkey_creation_options
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasskeyOptions'}
              examples:
                typical: {$ref: '#/components/examples/PasskeyOptions'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/me/passkeys:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Passkey'}
              examples:
                typical: {$ref: '#/components/examples/Passkey'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PasskeyCredential'}
            examples:
              typical: {$ref: '#/components/examples/PasskeyCredential'}
      summary: Add a passkey
      tags: [passkeys]
      operationId: add_passkey
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PasskeyPage'}
              examples:
                typical: {$ref: '#/components/examples/PasskeyPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List your passkeys
      tags: [passkeys]
      operationId: list_passkeys
      security:
      - player: []
  /v1/me/passkeys/{passkey_id}:
    delete:
      summary: Remove a passkey
      description: The devices that it has signed in stay so, until you revoke their tokens.
      tags: [passkeys]
      operationId: remove_passkey
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: passkey_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/me/pause:
    get:
      summary: See until when you have paused, and how many days you have left
      tags: [pauses]
      operationId: get_pause
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Pause'}
              examples:
                typical: {$ref: '#/components/examples/Pause'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Pause'}
              examples:
                typical: {$ref: '#/components/examples/Pause'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PauseRequest'}
            examples:
              typical: {$ref: '#/components/examples/PauseRequest'}
      summary: Pause your games that are played by the day
      description: 'Those are the games with no clock, or with one that starts at a day or more, outside tournaments.
        In a

        moment each has a `paused` event, and your seat has `paused_until`. Your clock does not run before then.

        Both sides can still move. A seat that you share with a team is not paused.'
      tags: [pauses]
      operationId: pause_games
      security:
      - player: []
    delete:
      summary: End your pause early
      description: You get back the days that have not begun.
      tags: [pauses]
      operationId: resume_games
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Pause'}
              examples:
                typical: {$ref: '#/components/examples/Pause'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/me/data:
    get:
      summary: Download all that is stored about you
      description: 'It is one JSON object, with a list for each kind of thing. More kinds may come. It holds no
        token or other

        secret, and no tile that is hidden from you. A download that fails is not valid JSON.'
      tags: [data]
      operationId: download_my_data
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PersonalData'}
              examples:
                typical: {$ref: '#/components/examples/PersonalData'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/games/{game_id}/board.svg:
    get:
      parameters:
      - in: query
        name: version
        description: Shows the game as it stood at this version.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: rack
        description: 'Whether to show a rack: yours, or that of `seat`.'
        schema: {type: boolean, default: true}
        required: false
      - in: query
        name: seat
        description: 'Whose rack: one of yours, or any once the game is over.'
        schema: {type: integer, minimum: 0, maximum: 3}
        required: false
      - in: query
        name: scores
        description: Whether to show the names, the scores and a line on the last play.
        schema: {type: boolean, default: true}
        required: false
      - in: query
        name: revision
        description: Ignored. Change it to get past a cache.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: theme
        description: By default, light.
        schema:
          examples: [light]
          type: string
          enum: [light, dark]
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            image/svg+xml:
              schema: {type: string, format: binary}
              example: <svg xmlns="http://www.w3.org/2000/svg"/>
            application/octet-stream:
              schema: {type: string, format: binary}
              example: …
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Draw a position as SVG
      tags: [pictures]
      operationId: get_board_svg
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/board.png:
    get:
      parameters:
      - in: query
        name: version
        description: Shows the game as it stood at this version.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: rack
        description: 'Whether to show a rack: yours, or that of `seat`.'
        schema: {type: boolean, default: true}
        required: false
      - in: query
        name: seat
        description: 'Whose rack: one of yours, or any once the game is over.'
        schema: {type: integer, minimum: 0, maximum: 3}
        required: false
      - in: query
        name: scores
        description: Whether to show the names, the scores and a line on the last play.
        schema: {type: boolean, default: true}
        required: false
      - in: query
        name: revision
        description: Ignored. Change it to get past a cache.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: theme
        description: By default, light.
        schema:
          examples: [light]
          type: string
          enum: [light, dark]
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            image/png:
              schema: {type: string, format: binary}
              example: PNG
            application/octet-stream:
              schema: {type: string, format: binary}
              example: …
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Draw a position as PNG
      tags: [pictures]
      operationId: get_board_png
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/board.txt:
    get:
      parameters:
      - in: query
        name: version
        description: Shows the game as it stood at this version.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - in: query
        name: rack
        description: 'Whether to show a rack: yours, or that of `seat`.'
        schema: {type: boolean, default: true}
        required: false
      - in: query
        name: seat
        description: 'Whose rack: one of yours, or any once the game is over.'
        schema: {type: integer, minimum: 0, maximum: 3}
        required: false
      - in: query
        name: scores
        description: Whether to show the names, the scores and a line on the last play.
        schema: {type: boolean, default: true}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            text/plain:
              schema: {type: string}
              example: "    A  B  C  D  E\n 1  =  .  .  .  =\n 2  .  '  .  '  .\n 3  . [C][A][T] .\n"
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Draw a position as text
      description: The last play is in brackets, and a blank is in lower case.
      tags: [pictures]
      operationId: get_board_text
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/players/{player_id}:
    get:
      summary: Look up a player
      tags: [players]
      operationId: get_player
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
              examples:
                typical: {$ref: '#/components/examples/Player'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Remove a player
      description: As if they had deleted themselves.
      tags: [players]
      operationId: remove_player
      security:
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/me:
    get:
      summary: Find out who you are
      tags: [players]
      operationId: get_me
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
              examples:
                typical: {$ref: '#/components/examples/Me'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    patch:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
              examples:
                typical: {$ref: '#/components/examples/Me'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Rename'}
            examples:
              typical: {$ref: '#/components/examples/Rename'}
      summary: Change your name
      description: The games and tournaments that you are already in keep the old one.
      tags: [players]
      operationId: rename_me
      security:
      - player: []
    delete:
      summary: Delete yourself
      description: 'Your tokens stop working, you forfeit your games, and the players that you manage are removed
        too.

        Soon after, old games and tournaments call you `deleted player`, and lose your messages and notes.'
      tags: [players]
      operationId: remove_me
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/me/tokens:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TokenPage'}
              examples:
                typical: {$ref: '#/components/examples/TokenPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List your tokens
      tags: [players]
      operationId: list_tokens
      security:
      - player: []
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewToken'}
              examples:
                typical: {$ref: '#/components/examples/NewToken'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TokenRequest'}
            examples:
              typical: {$ref: '#/components/examples/TokenRequest'}
      summary: Get another token
      description: 'For a second device, for recovery, or to rotate: get a new token, then revoke the old one.

        One that is limited, and expires, is safe to hand to a web page.'
      tags: [players]
      operationId: create_token
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /v1/players/{player_id}/tokens:
    post:
      summary: Issue a player a new token
      description: For one who has lost theirs. If they have as many as allowed, the oldest is revoked.
      tags: [players]
      operationId: issue_token
      security:
      - operator: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewToken'}
              examples:
                typical: {$ref: '#/components/examples/NewToken'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/me/tokens/{token_id}:
    delete:
      summary: Revoke a token
      description: Once your last token is gone, only the operator can give you another.
      tags: [players]
      operationId: revoke_token
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: token_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/positions:
    post:
      responses:
        '422':
          description: '`invalid_request`, `bad_notation`, `not_on_rack`, `off_board`, `square_taken`, `not_in_line`,
            `has_gap`, `misses_star`, `too_short`, `not_connected`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Position'}
              examples:
                typical: {$ref: '#/components/examples/Position'}
        '403':
          description: '`assistance_off`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '409':
          description: '`bag_too_small`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: bag_too_small, detail: Bag too small.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PositionRequest'}
            examples:
              typical: {$ref: '#/components/examples/PositionRequest'}
      summary: Check a position, or make a move in it
      description: 'Nothing is stored. After a move the next seat comes first, and the tiles drawn are unknown until
        the

        bag is empty. A mover whose rack is not all known may use any unseen tile.'
      tags: [positions]
      operationId: describe_position
      security: []
  /v1/games/{game_id}/position:
    get:
      parameters:
      - in: query
        name: version
        description: The turn that follows this version.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483648
          examples: [2]
        required: true
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Position'}
              examples:
                typical: {$ref: '#/components/examples/Position'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_over, detail: Game not over.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Get a turn of a finished or imported game as a position
      description: Its racks have every tile that the record shows or implies.
      tags: [positions]
      operationId: get_game_position
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/scoresheets:
    post:
      responses:
        '422':
          description: '`invalid_request`, `bad_notation`, `not_on_rack`, `off_board`, `square_taken`, `not_in_line`,
            `has_gap`, `misses_star`, `too_short`, `not_connected`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Scoresheet'}
              examples:
                typical: {$ref: '#/components/examples/Scoresheet'}
        '403':
          description: '`assistance_off`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '409':
          description: '`bag_too_small`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: bag_too_small, detail: Bag too small.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScoresheetRequest'}
            examples:
              typical: {$ref: '#/components/examples/ScoresheetRequest'}
      summary: Turn the moves on a scoresheet into a GCG record
      description: Nothing is stored. It scores each turn, and the tiles left if the game ends. Import `gcg` to
        review it.
      tags: [positions]
      operationId: score_scoresheet
      security: []
  /v1/push-key:
    get:
      summary: Get the server's public VAPID key, to subscribe with
      tags: [push]
      operationId: get_push_key
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PushKey'}
              examples:
                typical: {$ref: '#/components/examples/PushKey'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/me/push-subscriptions:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PushSubscription'}
              examples:
                typical: {$ref: '#/components/examples/PushSubscription'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PushSubscriptionRequest'}
            examples:
              typical: {$ref: '#/components/examples/PushSubscriptionRequest'}
      summary: Have notifications pushed to a browser
      description: 'Send its `PushSubscription` as `toJSON` gives it. To change `events`, send it again. It ends
        when this

        token is revoked or expires. Each push is JSON with a `title`, a `body` and a `tag` to show; its `type`

        and `at`; the ids of its `player`, `game` and `tournament`; and `awaiting`, the number of games that

        await the player.'
      tags: [push]
      operationId: create_push_subscription
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PushSubscriptionPage'}
              examples:
                typical: {$ref: '#/components/examples/PushSubscriptionPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List your push subscriptions
      description: A limited token is shown only those that it made.
      tags: [push]
      operationId: list_push_subscriptions
      security:
      - player: []
  /v1/me/push-subscriptions/{subscription_id}:
    delete:
      summary: End a push subscription
      tags: [push]
      operationId: delete_push_subscription
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: subscription_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/me/push-subscriptions/{subscription_id}/tests:
    post:
      summary: Send a subscription a push of the type `test`
      description: It is tried once. If it fails, the subscription's `last_error` says why.
      tags: [push]
      operationId: test_push_subscription
      security:
      - player: []
      responses:
        '202': {description: Accepted}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: subscription_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/puzzles/daily:
    get:
      parameters:
      - in: query
        name: lexicon
        description: The word list.
        schema:
          type: string
          default: english
          minLength: 1
          maxLength: 64
          examples: [english]
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Puzzle'}
              examples:
                typical: {$ref: '#/components/examples/Puzzle'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Get today's puzzle
      description: It is the same for everybody, and changes at midnight UTC. A new server gives 503 until it has
        made one.
      tags: [puzzles]
      operationId: get_daily_puzzle
      security:
      - {}
      - player: []
  /v1/puzzles/next:
    get:
      parameters:
      - in: query
        name: lexicon
        description: The word list.
        schema:
          type: string
          default: english
          minLength: 1
          maxLength: 64
          examples: [english]
        required: false
      - in: query
        name: theme
        description: Only a puzzle that has this theme.
        schema:
          type: string
          enum: [bingo, best_play, endgame, pre_endgame, sacrifice, blank, power_tile, triple_word, parallel, hook,
            extension, block]
          examples: [endgame]
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Puzzle'}
              examples:
                typical: {$ref: '#/components/examples/Puzzle'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Get a puzzle near your rating that you have not tried
      description: 404 if there is none.
      tags: [puzzles]
      operationId: get_next_puzzle
      security:
      - {}
      - player: []
  /v1/puzzles/themes:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PuzzleThemePage'}
              examples:
                typical: {$ref: '#/components/examples/PuzzleThemePage'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the themes of puzzles
      tags: [puzzles]
      operationId: list_puzzle_themes
      security: []
  /v1/puzzles/{puzzle_id}:
    get:
      summary: Get a puzzle
      tags: [puzzles]
      operationId: get_puzzle
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Puzzle'}
              examples:
                typical: {$ref: '#/components/examples/Puzzle'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: puzzle_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/puzzles/{puzzle_id}/attempts:
    post:
      responses:
        '422':
          description: '`invalid_request`, `bad_notation`, `not_on_rack`, `off_board`, `square_taken`, `not_in_line`,
            `has_gap`, `misses_star`, `too_short`, `not_connected`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PuzzleAttempt'}
              examples:
                typical: {$ref: '#/components/examples/PuzzleAttempt'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`assistance_off`, `forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`bag_too_small`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: bag_too_small, detail: Bag too small.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PuzzleAttemptRequest'}
            examples:
              typical: {$ref: '#/components/examples/PuzzleAttemptRequest'}
      summary: Try a move, and see the answer
      description: 'Your first try rates both you and the puzzle. A phony is a wrong answer. A move that cannot
        be laid is

        refused, and does not count as a try.'
      tags: [puzzles]
      operationId: attempt_puzzle
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: puzzle_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/me/puzzle-rating:
    get:
      summary: Get your puzzle rating and streak
      description: Only you see them.
      tags: [puzzles]
      operationId: get_puzzle_rating
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PuzzleRating'}
              examples:
                typical: {$ref: '#/components/examples/PuzzleRating'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/leaderboard:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: kind
        description: Only contestants of this kind, ranked among themselves.
        schema:
          examples: [person]
          type: string
          enum: [person, bot, computer]
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RatingPage'}
              examples:
                typical: {$ref: '#/components/examples/RatingPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List those who have played a rated game, best first
      tags: [ratings]
      operationId: get_leaderboard
      security:
      - {}
      - player: []
  /v1/ratings/{player_id}:
    get:
      summary: Look up a rating and a record
      description: The id is a player's, `me`, or `computer:LEVEL`.
      tags: [ratings]
      operationId: get_rating
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rating'}
              examples:
                typical: {$ref: '#/components/examples/Rating'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/ratings/{player_id}/history:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RatingChangePage'}
              examples:
                typical: {$ref: '#/components/examples/RatingChangePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List what each rated game did to a rating, newest first
      tags: [ratings]
      operationId: list_rating_history
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/gcg:
    get:
      parameters:
      - in: query
        name: program
        description: The program that will read it. By default, it suits as many as it can.
        schema:
          examples: [magpie]
          type: string
          enum: [magpie, quackle, macondo]
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            text/plain:
              schema: {type: string}
              example: '#player1 ada Ada

                #player2 bob Bob

                >ada: DINNVWY 8D WINDY +32 32

                >bob: ADEEGIL 7C GALE +16 16

                '
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Download a game's record
      description: Until the game is over, it has only the racks that you may see.
      tags: [records]
      operationId: get_gcg
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/imports:
    post:
      parameters:
      - in: query
        name: lexicon
        description: It gives the tiles too. By default the record's own, or else one for its language.
        schema: {type: string, minLength: 1, maxLength: 64}
        required: false
      - in: query
        name: tile_set
        description: For a record that does not say. With no lexicon for it, only scores are checked.
        schema: {type: string, minLength: 1, maxLength: 64}
        required: false
      - in: query
        name: private
        description: With false, anybody who has its id can see it.
        schema: {type: boolean, default: true}
        required: false
      - {$ref: '#/components/parameters/IdempotencyKey'}
      responses:
        '422':
          description: '`invalid_request`, `bad_file`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedGame'}
              examples:
                typical: {$ref: '#/components/examples/ImportedGame'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      summary: Import a GCG record
      description: The body is the file. It becomes a game that is over, with its scores as they were written.
      tags: [records]
      operationId: import_game
      security:
      - player: []
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: '#player1 ada Ada

              #player2 bob Bob

              >ada: DINNVWY 8D WINDY +32 32

              >bob: ADEEGIL 7C GALE +16 16

              '
  /v1/games/{game_id}/continuations:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`assistance_off`, `forbidden`, `blocked`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_over, detail: Game not over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Continuation'}
            examples:
              typical: {$ref: '#/components/examples/Continuation'}
      summary: Go on from a turn of a finished or imported game
      description: 'It makes a new game, with the same dictionary and by default the same rules. Seat 0 has the
        rack that

        was on turn. Other racks are filled from the bag as far as the record lacks them.'
      tags: [records]
      operationId: continue_game
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/games/{game_id}/review:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
              examples:
                typical: {$ref: '#/components/examples/Review'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`assistance_off`, `forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_over, detail: Game not over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReviewRequest'}
            examples:
              typical: {$ref: '#/components/examples/ReviewRequest'}
      summary: Ask for a review of a finished or imported game
      description: It runs as a job. If there is one at that level already, that is the reply.
      tags: [records]
      operationId: create_review
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - in: query
        name: level
        description: '`expert` simulates, for about a second a turn, and judges by the chance of winning.'
        schema:
          type: string
          default: strong
          enum: [strong, expert]
        required: false
      - in: query
        name: after
        description: 'With `wait`: reply once `done` is past this.'
        schema: {type: integer}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
              examples:
                typical: {$ref: '#/components/examples/Review'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`assistance_off`, `forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Read a game's review, or wait for it
      description: It is kept for a week.
      tags: [records]
      operationId: get_review
      security:
      - {}
      - player: []
  /v1/games/{game_id}/rematch:
    post:
      summary: Offer a rematch, or accept it
      description: 'However many ask, there is one game, and each who asks is seated. It has the same seats and
        settings,

        an empty board and a new bag, and the next seat starts.'
      tags: [rematch]
      responses:
        '200':
          description: It had been asked for.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`, `blocked`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`game_not_started`, `game_over`, `game_not_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: game_not_started, detail: The game is still waiting
                  for its players.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      operationId: rematch_game
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: game_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Look at a game's rematch, or wait for one to be offered
      description: 404 while there is none.
      tags: [rematch]
      operationId: get_rematch
      security:
      - {}
      - player: []
  /v1/reports:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OwnReport'}
              examples:
                typical: {$ref: '#/components/examples/OwnReport'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`not_your_seat`, `forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: not_your_seat, detail: That is not your seat.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReportRequest'}
            examples:
              typical: {$ref: '#/components/examples/ReportRequest'}
      summary: Report a player, a game, a message or a tournament
      description: 'Only moderators learn of it. If you play in the game, reporting it or one of its messages lets
        them read

        its chat.'
      tags: [reports]
      operationId: create_report
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, maxLength: 100}
        required: false
      - in: query
        name: status
        schema:
          default: open
          examples: [open]
          type: string
          enum: [open, closed]
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReportPage'}
              examples:
                typical: {$ref: '#/components/examples/ReportPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the reports that are open, or closed
      description: 'The newest come first. A moderator is not shown their own, nor those about any moderator, so
        a page may

        be short: the list ends where `next` is null.'
      tags: [reports]
      operationId: list_reports
      security:
      - player: []
      - operator: []
  /v1/reports/{report_id}:
    get:
      summary: Look at a report
      tags: [reports]
      operationId: get_report
      security:
      - player: []
      - operator: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Report'}
              examples:
                typical: {$ref: '#/components/examples/Report'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: report_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/reports/{report_id}/closure:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Report'}
              examples:
                typical: {$ref: '#/components/examples/Report'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Note'}
            examples:
              typical: {$ref: '#/components/examples/Note'}
      summary: Close a report
      description: It leaves the queue, and is kept for 90 days. To open it again, undo this in the log.
      tags: [reports]
      operationId: close_report
      security:
      - player: []
      - operator: []
    parameters:
    - in: path
      name: report_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/reports/{report_id}/messages:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReportedMessagePage'}
              examples:
                typical: {$ref: '#/components/examples/ReportedMessagePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Read the chat of a reported game
      description: The report must be open, and from one of the game's players. That you have read it is logged.
      tags: [reports]
      operationId: list_reported_messages
      security:
      - player: []
      - operator: []
    parameters:
    - in: path
      name: report_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/reports/{report_id}/messages/{number}:
    delete:
      parameters:
      - in: query
        name: reason
        description: 'For a removal: one line, which is logged and shown to those whose it was.'
        schema:
          type: string
          minLength: 1
          maxLength: 500
          examples: [Insults in chat]
        required: false
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      summary: Remove a message from the chat of a reported game
      description: It cannot be undone.
      tags: [reports]
      operationId: remove_message
      security:
      - player: []
      - operator: []
    parameters:
    - in: path
      name: report_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: number
      required: true
      schema: {type: integer, minimum: 0}
  /v1/levels:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LevelPage'}
              examples:
                typical: {$ref: '#/components/examples/LevelPage'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the built-in computer levels, weakest first
      tags: [rules]
      operationId: list_levels
      security: []
  /v1/rules:
    get:
      summary: Get the presets, tile sets and boards
      tags: [rules]
      operationId: get_rules
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RuleBook'}
              examples:
                typical: {$ref: '#/components/examples/RuleBook'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/seeks:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: It was paired, and the game has begun.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                typical: {$ref: '#/components/examples/Game'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`assistance_off`, `forbidden`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: assistance_off, detail: Assistance off.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SeekRequest'}
            examples:
              typical: {$ref: '#/components/examples/SeekRequest'}
      summary: Seek an opponent
      description: 'It is paired with the oldest seek that has the same settings, if each accepts the other''s owner.
        If there

        is none, it waits as an open game, which you can poll or cancel like any other. If its `seek.lapses`, keep

        polling: it is abandoned 30 seconds after your last wait has ended.'
      tags: [seeks]
      operationId: create_seek
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
  /v1/tournaments/{tournament_id}/standings.csv:
    get:
      summary: Download the standings as CSV
      tags: [exports]
      operationId: export_standings
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema: {type: string}
              example: rank,entrant,name,bot,computer,program,withdrawn,eliminated,games,wins,losses,ties,byes,forfeits,firsts,spread,elo,elo_error,crashes,illegal_moves,timeouts,provisional,missed_rounds,sits_out,resting,on_break,rests_until,unmatched,ready,people_only
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/games.csv:
    get:
      summary: Download the result of every game as CSV
      tags: [exports]
      operationId: export_results
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema: {type: string}
              example: game,round,first,second,first_name,second_name,first_score,second_score,winner,spread,reason,ended_at,ruling
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/games.zip:
    get:
      summary: Download every finished game as GCG, in a zip
      tags: [exports]
      operationId: export_records
      security:
      - {}
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/zip:
              schema: {type: string, format: binary}
              example: PK
            application/octet-stream:
              schema: {type: string, format: binary}
              example: …
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/code-checks:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `wrong_code`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CodeCheck'}
            examples:
              typical: {$ref: '#/components/examples/CodeCheck'}
      summary: See the tournament that an entry code is for
      description: Even a private one. It does not enter you.
      tags: [entries]
      operationId: check_entry_code
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/invitations/{player_id}:
    put:
      summary: Invite a player to a tournament that you organise
      description: They can then see it, and enter with no code, even if you had removed them. A person is notified.
      tags: [entries]
      operationId: invite_entrant
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `blocked`, `suspended`, `muted`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: tournament_over, detail: Tournament over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Take back an invitation to a tournament, or with `me` decline one
      description: A player who has entered stays in.
      tags: [entries]
      operationId: uninvite_entrant
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/tournaments/{tournament_id}/invitations:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/InviteePage'}
              examples:
                typical: {$ref: '#/components/examples/InviteePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List whom you have invited to a tournament, earliest first
      tags: [entries]
      operationId: list_invited
      security:
      - player: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `muted`, `hosting_off`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentRequest'}
            examples:
              typical: {$ref: '#/components/examples/TournamentRequest'}
      summary: Create a tournament
      description: It is open for entries until you start it. To play in it yourself, enter it like anyone else.
      tags: [tournaments]
      operationId: create_tournament
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, maxLength: 100}
        required: false
      - in: query
        name: status
        schema:
          examples: [open]
          type: string
          enum: [open, running, over, cancelled]
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentPage'}
              examples:
                typical: {$ref: '#/components/examples/TournamentPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List public tournaments, newest first
      tags: [tournaments]
      operationId: list_tournaments
      security:
      - {}
      - player: []
  /v1/me/tournaments:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, maxLength: 100}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentPage'}
              examples:
                typical: {$ref: '#/components/examples/TournamentPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the tournaments that you organise, have entered or are invited to
      description: The newest come first. Unlisted and private ones are among them.
      tags: [tournaments]
      operationId: list_my_tournaments
      security:
      - player: []
  /v1/tournaments/{tournament_id}:
    get:
      parameters:
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - in: query
        name: after
        description: The version that you have.
        schema: {type: integer, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: Look at a tournament and its standings, or wait for them to change
      tags: [tournaments]
      operationId: get_tournament
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    patch:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `muted`, `hosting_off`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`tournament_started`, `tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: tournament_started, detail: Tournament started.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentChanges'}
            examples:
              typical: {$ref: '#/components/examples/TournamentChanges'}
      summary: Change a tournament that you organise, before it starts
      description: 'What you leave out stays as it is. A change that would shut out somebody who has entered is
        refused.

        Once it has started, only `full_quota` can be changed.'
      tags: [tournaments]
      operationId: edit_tournament
      security:
      - player: []
    delete:
      parameters:
      - in: query
        name: reason
        description: 'For a removal: one line, which is logged and shown to those whose it was.'
        schema:
          type: string
          minLength: 1
          maxLength: 500
          examples: [Insults in chat]
        required: false
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '204': {description: The operator or a moderator has removed it.}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: tournament_over, detail: Tournament over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      summary: Cancel a tournament that you organise
      description: 'The results so far stay. Its unfinished games are called off, unless they are rated: those are
        played

        out, and count for lasting ratings alone. If the operator or a moderator sends this for anybody else''s

        tournament, that is also removed for good.'
      tags: [tournaments]
      operationId: cancel_tournament
      security:
      - player: []
      - operator: []
  /v1/tournaments/{tournament_id}/entrants:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `blocked`, `suspended`, `wrong_code`, `hosting_off`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`tournament_started`, `tournament_over`, `tournament_full`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: tournament_started, detail: Tournament started.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntryRequest'}
            examples:
              typical: {$ref: '#/components/examples/EntryRequest'}
      summary: Enter a tournament
      description: 'You thereby accept its games, which start by themselves and appear among your games. Entering
        again

        changes nothing. A Swiss takes entrants until its last round starts. A ladder always does, and

        entering again ends a break. On a ladder a person who enters is ready for one game, and enters again

        for each one after it. If the organiser''s settings keep you out, the refusal is a 403 that says why.'
      tags: [tournaments]
      operationId: enter_tournament
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StandingPage'}
              examples:
                typical: {$ref: '#/components/examples/StandingPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List the standings, a page at a time
      tags: [tournaments]
      operationId: list_entrants
      security:
      - {}
      - player: []
  /v1/tournaments/{tournament_id}/entrants/{entrant_id}:
    delete:
      summary: Withdraw from a tournament
      description: 'The entrant is `me`, or anyone if you are the organiser. Once the tournament has started, the
        games

        for which the entrant has been paired are forfeited. On a ladder they go on. If the organiser removes

        an entrant, its rated games count as forfeits here, but are played out for lasting ratings. It cannot

        enter again unless the organiser invites it.'
      tags: [tournaments]
      operationId: withdraw_entrant
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: tournament_over, detail: Tournament over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
    - in: path
      name: entrant_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/entrants/me/break:
    put:
      summary: Take a break from a ladder
      description: You keep your place and the games that you have in hand, and get no more until you enter again.
      tags: [tournaments]
      operationId: take_break
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: tournament_over, detail: Tournament over.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/start:
    post:
      summary: Start a tournament that you organise
      tags: [tournaments]
      operationId: start_tournament
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
              examples:
                typical: {$ref: '#/components/examples/Tournament'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`, `hosting_off`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '409':
          description: '`tournament_started`, `tournament_over`, `too_few_entrants`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Conflict, status: 409, code: tournament_started, detail: Tournament started.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/crosstable:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CrosstablePage'}
              examples:
                typical: {$ref: '#/components/examples/CrosstablePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: See how each entrant has done against each other
      description: The rows are in the order of the standings.
      tags: [tournaments]
      operationId: get_crosstable
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/pairings:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: round
        schema: {type: integer, minimum: 1, maximum: 30}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PairingPage'}
              examples:
                typical: {$ref: '#/components/examples/PairingPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List who meets whom, round by round
      description: A knockout's pairings run from the top of its bracket to the bottom.
      tags: [tournaments]
      operationId: list_pairings
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/tournaments/{tournament_id}/games:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - in: query
        name: view
        description: These are summaries already, so both give the same.
        schema:
          type: string
          enum: [full, summary]
        required: false
      - in: query
        name: status
        schema:
          type: string
          default: over
          enum: [over, playing]
        required: false
      - in: query
        name: order
        description: Which results come first.
        schema:
          type: string
          default: oldest
          enum: [oldest, newest]
        required: false
      - in: query
        name: entrant
        description: 'Only this entrant''s games: an id, or `me`.'
        schema: {type: string, minLength: 1, maxLength: 60}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentGamePage'}
              examples:
                typical: {$ref: '#/components/examples/TournamentGamePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List a tournament's results in the order that they came, or its games in progress
      tags: [tournaments]
      operationId: list_tournament_games
      security:
      - {}
      - player: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/uploads/{upload_id}:
    get:
      parameters:
      - in: query
        name: wait
        description: How many seconds to hold the request for something new.
        schema: {type: number, default: 0.0, minimum: 0.0, maximum: 60.0}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Upload'}
              examples:
                typical: {$ref: '#/components/examples/Upload'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: See what became of a word list or a file of definitions, or wait for it
      tags: [uploads]
      operationId: get_upload
      security:
      - operator: []
    parameters:
    - in: path
      name: upload_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/lexicons/{name}/values:
    put:
      summary: Give the computer levels values trained for a dictionary
      description: Games keep the values that they began with.
      tags: [uploads]
      operationId: put_lexicon_values
      security:
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`, `bad_file`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: (what `tripleword lexicon train` wrote)
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
  /v1/tile-sets/{name}:
    put:
      summary: Add or replace a tile set
      description: Each line has a tile, how many there are and its value. A dictionary keeps the set that it came
        with.
      tags: [uploads]
      operationId: put_tile_set
      security:
      - operator: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TileSet'}
              examples:
                typical: {$ref: '#/components/examples/TileSet'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`, `bad_file`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: '? 2 0

              A 14 1

              E 14 1

              N 10 2

              T 10 2

              '
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Remove a tile set
      tags: [uploads]
      operationId: remove_tile_set
      security:
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/layouts/{name}:
    put:
      summary: Add or replace a board
      description: Each line is a row of squares. `star H8` places the star, which is otherwise in the middle.
      tags: [uploads]
      operationId: put_layout
      security:
      - operator: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Layout'}
              examples:
                typical: {$ref: '#/components/examples/Layout'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`, `bad_file`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: 'T...T

              .d.d.

              ..D..

              .d.d.

              T...T

              '
    parameters:
    - in: path
      name: name
      required: true
      schema: {type: string, minLength: 1}
    delete:
      summary: Remove a board
      tags: [uploads]
      operationId: remove_layout
      security:
      - operator: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/me/usage:
    get:
      summary: See how much of your storage quota you have used
      description: An app's figures include its players'. A managed player is shown its own part alone.
      tags: [usage]
      operationId: get_my_usage
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Usage'}
              examples:
                typical: {$ref: '#/components/examples/Usage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
  /v1/usage:
    get:
      parameters:
      - in: query
        name: limit
        schema: {type: integer, default: 20, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: string, pattern: '^[0-9]{1,9}$'}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/UsagePage'}
              examples:
                typical: {$ref: '#/components/examples/UsagePage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List accounts by what they store, the heaviest first
      tags: [usage]
      operationId: list_usage
      security:
      - operator: []
  /v1/players/{player_id}/quota:
    put:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Usage'}
              examples:
                typical: {$ref: '#/components/examples/Usage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Quota'}
            examples:
              typical: {$ref: '#/components/examples/Quota'}
      summary: Set one account's storage quota
      description: A lower quota deletes nothing. It only stops the account from making more.
      tags: [usage]
      operationId: set_quota
      security:
      - operator: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/me/webhooks:
    post:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewWebhook'}
              examples:
                typical: {$ref: '#/components/examples/NewWebhook'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookRequest'}
            examples:
              typical: {$ref: '#/components/examples/WebhookRequest'}
      summary: Add a webhook
      description: 'Each delivery is a POST of `{"type", "timestamp", "data"}`, to be answered with a 2xx within
        10 seconds.

        One that fails is retried for a day, and then the webhook is switched off.'
      tags: [webhooks]
      operationId: create_webhook
      security:
      - player: []
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WebhookPage'}
              examples:
                typical: {$ref: '#/components/examples/WebhookPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List your webhooks
      tags: [webhooks]
      operationId: list_webhooks
      security:
      - player: []
  /v1/me/webhooks/{webhook_id}:
    get:
      summary: Look at a webhook
      tags: [webhooks]
      operationId: get_webhook
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Webhook'}
              examples:
                typical: {$ref: '#/components/examples/Webhook'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    parameters:
    - in: path
      name: webhook_id
      required: true
      schema: {type: string, minLength: 1}
    patch:
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Webhook'}
              examples:
                typical: {$ref: '#/components/examples/Webhook'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookUpdate'}
            examples:
              typical: {$ref: '#/components/examples/WebhookUpdate'}
      summary: Switch a webhook on or off
      tags: [webhooks]
      operationId: update_webhook
      security:
      - player: []
    delete:
      summary: Delete a webhook
      tags: [webhooks]
      operationId: delete_webhook
      security:
      - player: []
      responses:
        '204': {description: No Content}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
  /v1/me/webhooks/{webhook_id}/tests:
    post:
      summary: Send a webhook a `webhook.test` event
      description: It is tried once, and what came of it is listed with the deliveries.
      tags: [webhooks]
      operationId: test_webhook
      security:
      - player: []
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WebhookTest'}
              examples:
                typical: {$ref: '#/components/examples/WebhookTest'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`, `suspended`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Request Entity Too Large, status: 413, code: too_large, detail: 'This request''s
                  body may be at most 65,536 bytes.'}
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
      parameters:
      - {$ref: '#/components/parameters/IdempotencyKey'}
    parameters:
    - in: path
      name: webhook_id
      required: true
      schema: {type: string, minLength: 1}
  /v1/me/webhooks/{webhook_id}/deliveries:
    get:
      parameters:
      - in: query
        name: limit
        description: By default, all of them.
        schema: {type: integer, minimum: 1, maximum: 100}
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema: {type: integer, default: 0, minimum: 0, maximum: 2147483648}
        required: false
      - {$ref: '#/components/parameters/IfNoneMatch'}
      responses:
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unprocessable Entity, status: 422, code: invalid_request, detail: 'version: Not a
                  valid integer.'}
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeliveryPage'}
              examples:
                typical: {$ref: '#/components/examples/DeliveryPage'}
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Unauthorized, status: 401, code: unauthorized, detail: That token is not valid. It
                  may have been revoked.}
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Forbidden, status: 403, code: forbidden, detail: You may not do this.}
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Not Found, status: 404, code: not_found, detail: There is nothing at this address.}
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Too Many Requests, status: 429, code: rate_limited, detail: Too many requests. Slow
                  down.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              example: {title: Service Unavailable, status: 503, code: unavailable, detail: The service's store
                  cannot be reached. Try again in a moment.}
          headers:
            Retry-After:
              schema: {type: integer}
              description: In seconds.
        '304': {description: Nothing has changed since the reply with that ETag.}
      summary: List a webhook's last 50 attempts, the latest first
      tags: [webhooks]
      operationId: list_deliveries
      security:
      - player: []
    parameters:
    - in: path
      name: webhook_id
      required: true
      schema: {type: string, minLength: 1}
components:
  schemas:
    FieldError:
      type: object
      properties:
        field:
          type: string
          description: Its path, or empty for the whole request.
          examples: [name]
        detail:
          type: string
          examples: [Must not be empty.]
      required: [detail, field]
    Problem:
      type: object
      properties:
        title: {type: string}
        status: {type: integer}
        code: {type: string, description: 'Stable: branch on this.'}
        detail: {type: string, description: 'For people: show this as it is.'}
        errors:
          type: array
          description: 'Where `detail` names fields: the same, to show under your form''s own labels.'
          items: {$ref: '#/components/schemas/FieldError'}
      required: [code, detail, status, title]
    PaginationMetadata:
      type: object
      properties:
        total: {type: integer, description: Total number of items.}
        total_pages: {type: integer, description: Total number of pages.}
        first_page: {type: integer, description: First available page number.}
        last_page: {type: integer, description: Last available page number.}
        page: {type: integer, description: Current page number.}
        previous_page: {type: integer, description: Previous page number.}
        next_page: {type: integer, description: Next page number.}
      additionalProperties: false
    SummaryPlayer:
      type: object
      properties:
        id: {type: string}
        name: {type: string, description: Cut short with … if the summary would otherwise reach 800 bytes.}
      required: [id, name]
    SummarySeat:
      type: object
      properties:
        players:
          type: array
          items: {$ref: '#/components/schemas/SummaryPlayer'}
        computer:
          type: [string, 'null']
          description: A built-in level.
        taken: {type: boolean, description: 'If one of `my_seats` is not, you are invited to it.'}
        score: {type: integer}
      required: [computer, players, score, taken]
    SummaryResult:
      type: object
      properties:
        reason:
          type: string
          description: One of `out`, `passes`, `resignation`, `time`, `forfeit`, `abandoned`, `cancelled`, `unfinished`;
            more may come.
          examples: [out]
          x-extensible-enum: [out, passes, resignation, time, forfeit, abandoned, cancelled, unfinished]
        winners:
          type: array
          items: {type: integer}
      required: [reason, winners]
    SummaryMove:
      type: object
      properties:
        seat: {type: integer}
        play:
          type: string
          examples: [8D QUIz]
        score: {type: integer}
      required: [play, score, seat]
    GameSummary:
      type: object
      properties:
        id: {type: string}
        version: {type: integer}
        status:
          type: string
          description: One of `waiting`, `playing`, `over`; more may come.
          examples: [waiting]
          x-extensible-enum: [waiting, playing, over]
        turn:
          type: [integer, 'null']
          description: The seat on turn.
        seats:
          type: array
          items: {$ref: '#/components/schemas/SummarySeat'}
        my_seats:
          type: array
          items: {type: integer}
        my_turn: {type: boolean, description: Whether you can take your turn now.}
        result:
          anyOf:
          - {$ref: '#/components/schemas/SummaryResult'}
          - {type: 'null'}
        last_move:
          description: The latest play, unless it was withdrawn.
          anyOf:
          - {$ref: '#/components/schemas/SummaryMove'}
          - {type: 'null'}
        turn_deadline:
          type: [string, 'null']
          description: When the seat on turn runs out of time.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        lexicon: {type: string}
        rated: {type: boolean}
        updated_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [id, last_move, lexicon, my_seats, my_turn, rated, result, seats, status, turn, turn_deadline, updated_at,
        version]
    InvitationNotice:
      type: object
      properties:
        player_ids:
          type: array
          description: Those whom it concerns, of the players that the webhook covers.
          examples:
          - [p7GmX2cQ4a]
          items: {type: string}
        game_id:
          type: string
          examples: [k3VqZ8rT1m]
        version:
          type: integer
          description: The game's. Events may come out of order.
          examples: [4]
        scores:
          type: array
          description: By seat.
          examples:
          - [26, 79]
          items: {type: integer}
        metadata:
          type: [object, 'null']
          description: The game's, if it is yours.
          additionalProperties: {}
        from:
          type: string
          description: A player's id.
          examples: [b2HnW9sK5e]
        rematch_of:
          type: [string, 'null']
          description: A game's id.
      required: [from, game_id, metadata, player_ids, rematch_of, scores, version]
    GameInvitationEvent:
      type: object
      properties:
        type:
          type: string
          examples: [game.invitation]
          enum: [game.invitation]
        timestamp:
          type: string
          description: When it happened.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        data: {$ref: '#/components/schemas/InvitationNotice'}
      required: [data, timestamp, type]
    GameNotice:
      type: object
      properties:
        player_ids:
          type: array
          description: Those whom it concerns, of the players that the webhook covers.
          examples:
          - [p7GmX2cQ4a]
          items: {type: string}
        game_id:
          type: string
          examples: [k3VqZ8rT1m]
        version:
          type: integer
          description: The game's. Events may come out of order.
          examples: [4]
        scores:
          type: array
          description: By seat.
          examples:
          - [26, 79]
          items: {type: integer}
        metadata:
          type: [object, 'null']
          description: The game's, if it is yours.
          additionalProperties: {}
      required: [game_id, metadata, player_ids, scores, version]
    GameStartedEvent:
      type: object
      properties:
        type:
          type: string
          examples: [game.started]
          enum: [game.started]
        timestamp:
          type: string
          description: When it happened.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        data: {$ref: '#/components/schemas/GameNotice'}
      required: [data, timestamp, type]
    MoveNotice:
      type: object
      properties:
        seat:
          type: integer
          examples: [1]
        play:
          type: string
          examples: [7I HIDABLE]
        score:
          type: integer
          examples: [79]
      required: [play, score, seat]
    TurnNotice:
      type: object
      properties:
        player_ids:
          type: array
          description: Those whom it concerns, of the players that the webhook covers.
          examples:
          - [p7GmX2cQ4a]
          items: {type: string}
        game_id:
          type: string
          examples: [k3VqZ8rT1m]
        version:
          type: integer
          description: The game's. Events may come out of order.
          examples: [4]
        scores:
          type: array
          description: By seat.
          examples:
          - [26, 79]
          items: {type: integer}
        metadata:
          type: [object, 'null']
          description: The game's, if it is yours.
          additionalProperties: {}
        seat: {type: integer}
        turn_deadline:
          type: [string, 'null']
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        last_move:
          anyOf:
          - {$ref: '#/components/schemas/MoveNotice'}
          - {type: 'null'}
      required: [game_id, last_move, metadata, player_ids, scores, seat, turn_deadline, version]
    GameTurnEvent:
      type: object
      properties:
        type:
          type: string
          examples: [game.turn]
          enum: [game.turn]
        timestamp:
          type: string
          description: When it happened.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        data: {$ref: '#/components/schemas/TurnNotice'}
      required: [data, timestamp, type]
    ClockNotice:
      type: object
      properties:
        player_ids:
          type: array
          description: Those whom it concerns, of the players that the webhook covers.
          examples:
          - [p7GmX2cQ4a]
          items: {type: string}
        game_id:
          type: string
          examples: [k3VqZ8rT1m]
        version:
          type: integer
          description: The game's. Events may come out of order.
          examples: [4]
        scores:
          type: array
          description: By seat.
          examples:
          - [26, 79]
          items: {type: integer}
        metadata:
          type: [object, 'null']
          description: The game's, if it is yours.
          additionalProperties: {}
        seat: {type: integer}
        turn_deadline:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [game_id, metadata, player_ids, scores, seat, turn_deadline, version]
    GameClock_WarningEvent:
      type: object
      properties:
        type:
          type: string
          examples: [game.clock_warning]
          enum: [game.clock_warning]
        timestamp:
          type: string
          description: When it happened.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        data: {$ref: '#/components/schemas/ClockNotice'}
      required: [data, timestamp, type]
    Player:
      type: object
      properties:
        id:
          type: string
          description: Empty for a player in an imported record.
          examples: [p7GmX2cQ4a]
        name:
          type: string
          examples: [ada]
        bot: {type: boolean}
      required: [bot, id, name]
    Message:
      type: object
      properties:
        number:
          type: integer
          description: Its place in the chat, from 1.
          examples: [3]
        player: {$ref: '#/components/schemas/Player'}
        text:
          type: string
          examples: [Good game!]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [at, number, player, text]
    MessageNotice:
      type: object
      properties:
        player_ids:
          type: array
          description: Those whom it concerns, of the players that the webhook covers.
          examples:
          - [p7GmX2cQ4a]
          items: {type: string}
        game_id:
          type: string
          examples: [k3VqZ8rT1m]
        version:
          type: integer
          description: The game's. Events may come out of order.
          examples: [4]
        scores:
          type: array
          description: By seat.
          examples:
          - [26, 79]
          items: {type: integer}
        metadata:
          type: [object, 'null']
          description: The game's, if it is yours.
          additionalProperties: {}
        message: {$ref: '#/components/schemas/Message'}
      required: [game_id, message, metadata, player_ids, scores, version]
    GameMessageEvent:
      type: object
      properties:
        type:
          type: string
          examples: [game.message]
          enum: [game.message]
        timestamp:
          type: string
          description: When it happened.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        data: {$ref: '#/components/schemas/MessageNotice'}
      required: [data, timestamp, type]
    ResultNotice:
      type: object
      properties:
        reason:
          type: string
          description: One of `out`, `passes`, `resignation`, `time`, `forfeit`, `abandoned`, `cancelled`, `unfinished`;
            more may come.
          examples: [out]
          x-extensible-enum: [out, passes, resignation, time, forfeit, abandoned, cancelled, unfinished]
        winners:
          type: array
          description: Seats. It may be empty.
          items: {type: integer}
      required: [reason, winners]
    EndNotice:
      type: object
      properties:
        player_ids:
          type: array
          description: Those whom it concerns, of the players that the webhook covers.
          examples:
          - [p7GmX2cQ4a]
          items: {type: string}
        game_id:
          type: string
          examples: [k3VqZ8rT1m]
        version:
          type: integer
          description: The game's. Events may come out of order.
          examples: [4]
        scores:
          type: array
          description: By seat.
          examples:
          - [26, 79]
          items: {type: integer}
        metadata:
          type: [object, 'null']
          description: The game's, if it is yours.
          additionalProperties: {}
        result: {$ref: '#/components/schemas/ResultNotice'}
      required: [game_id, metadata, player_ids, result, scores, version]
    GameEndedEvent:
      type: object
      properties:
        type:
          type: string
          examples: [game.ended]
          enum: [game.ended]
        timestamp:
          type: string
          description: When it happened.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        data: {$ref: '#/components/schemas/EndNotice'}
      required: [data, timestamp, type]
    TournamentNotice:
      type: object
      properties:
        player_ids:
          type: array
          description: Those whom it concerns, of the players that the webhook covers.
          examples:
          - [p7GmX2cQ4a]
          items: {type: string}
        tournament_id:
          type: string
          examples: [t5RcJ2xN7d]
        name:
          type: string
          examples: [Winter Open]
        status:
          type: string
          description: One of `running`, `over`, `cancelled`; more may come.
          examples: [running]
          x-extensible-enum: [running, over, cancelled]
      required: [name, player_ids, status, tournament_id]
    TournamentStartedEvent:
      type: object
      properties:
        type:
          type: string
          examples: [tournament.started]
          enum: [tournament.started]
        timestamp:
          type: string
          description: When it happened.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        data: {$ref: '#/components/schemas/TournamentNotice'}
      required: [data, timestamp, type]
    TournamentEndedEvent:
      type: object
      properties:
        type:
          type: string
          examples: [tournament.ended]
          enum: [tournament.ended]
        timestamp:
          type: string
          description: When it happened.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        data: {$ref: '#/components/schemas/TournamentNotice'}
      required: [data, timestamp, type]
    TestNotice:
      type: object
      properties:
        webhook_id:
          type: string
          examples: [w4TnB8cYe3]
      required: [webhook_id]
    WebhookTestEvent:
      type: object
      properties:
        type:
          type: string
          examples: [webhook.test]
          enum: [webhook.test]
        timestamp:
          type: string
          description: When it happened.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        data: {$ref: '#/components/schemas/TestNotice'}
      required: [data, timestamp, type]
    PlacedTile:
      type: object
      properties:
        row:
          type: integer
          examples: [7]
        col:
          type: integer
          examples: [7]
        letter:
          type: string
          minLength: 1
          maxLength: 8
          description: For a blank, the letter that it stands for.
          examples: [Q]
        blank: {type: boolean, default: false}
      required: [col, letter, row]
    Move:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483648
          description: The version that you saw. If the game has moved on, nothing is done.
          examples: [2]
        seat: {type: integer, minimum: 0, maximum: 2147483648, description: For a player who holds several.}
        note: {type: string, maxLength: 500, description: Such as your evaluation. Only your seat sees it until
            the game is over.}
        play:
          type: string
          maxLength: 200
          description: '`8H WORD` runs across and `H8 WORD` down. Lower case is a blank.'
          examples: [8H QUIz]
        tiles:
          type: array
          maxItems: 21
          description: Instead of `play`.
          items: {$ref: '#/components/schemas/PlacedTile'}
      additionalProperties: false
    SeatProgram:
      type: object
      properties:
        fuel:
          type: integer
          description: For one move. A unit is about one WebAssembly instruction.
          examples: [2000000000]
        memory_mb:
          type: integer
          examples: [128]
        help:
          type: string
          description: The most that a bot may ask the host. One of `words`, `moves`, `engine`; more may come.
          examples: [words]
          x-extensible-enum: [words, moves, engine]
        digest:
          type: string
          description: The SHA-256 of the program.
          examples: [9f2c41d07be35a689f2c41d07be35a689f2c41d07be35a689f2c41d07be35a68]
        version:
          type: integer
          examples: [3]
      required: [digest, fuel, help, memory_mb, version]
    Seat:
      type: object
      properties:
        kind:
          type: string
          description: How it was offered. One of `open`, `invite`, `reserved`, `computer`; more may come.
          examples: [open]
          x-extensible-enum: [open, invite, reserved, computer]
        players:
          type: array
          description: Several make a team.
          items: {$ref: '#/components/schemas/Player'}
        computer:
          type: [string, 'null']
          description: A built-in level.
        program:
          description: Set if the server plays it, for a hosted bot.
          examples: [null]
          anyOf:
          - {$ref: '#/components/schemas/SeatProgram'}
          - {type: 'null'}
        invite:
          type: [string, 'null']
          description: The code that takes it. Only the creator sees it, while the game waits.
        taken: {type: boolean}
        retired: {type: boolean, description: 'Whether it has resigned, forfeited or run out of time.'}
        declined:
          type: [string, 'null']
          description: The reason given by a player who declined it, and so cancelled the game.
        score: {type: integer}
        tile_count: {type: integer}
        rack:
          type: [array, 'null']
          description: Null if you may not see it. `?` is a blank.
          items: {type: string}
        clock_seconds:
          type: [number, 'null']
          description: As its turn began. Below zero in overtime.
        paused_until:
          type: [string, 'null']
          description: Its clock does not run before then. Null unless its player has paused.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [clock_seconds, computer, declined, invite, kind, paused_until, players, program, rack, retired,
        score, taken, tile_count]
    Result:
      type: object
      properties:
        reason:
          type: string
          description: One of `out`, `passes`, `resignation`, `time`, `forfeit`, `abandoned`, `cancelled`, `unfinished`;
            more may come.
          examples: [out]
          x-extensible-enum: [out, passes, resignation, time, forfeit, abandoned, cancelled, unfinished]
        winners:
          type: array
          description: Seats. It may be empty.
          items: {type: integer}
        adjustments:
          type: array
          description: 'What each seat gained or lost at the end: `racks` and `overtime` together.'
          items: {type: integer}
        racks:
          type: array
          description: For the tiles left on the racks.
          items: {type: integer}
        overtime:
          type: array
          description: For time past the bank.
          items: {type: integer}
      required: [adjustments, overtime, racks, reason, winners]
    Draw:
      type: object
      properties:
        round: {type: integer, description: From 0. Seats that tie for the best draw again.}
        seat: {type: integer}
        tile: {type: string}
      required: [round, seat, tile]
    Event:
      type: object
      properties:
        version: {type: integer}
        type:
          type: string
          description: One of `created`, `joined`, `left`, `started`, `move`, `exchange`, `pass`, `turn_lost`, `challenge`,
            `window_closed`, `resignation`, `timeout`, `forfeit`, `clock_credited`, `time_gift`, `paused`, `resumed`,
            `renamed`, `adjustment`, `ended`; more may come.
          examples: [created]
          x-extensible-enum: [created, joined, left, started, move, exchange, pass, turn_lost, challenge, window_closed,
            resignation, timeout, forfeit, clock_credited, time_gift, paused, resumed, renamed, adjustment, ended]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        seat:
          type: [integer, 'null']
          description: Who acted; for `started`, who begins.
        position:
          type: [string, 'null']
          description: '`created`: the CGP that it starts from, if any.'
        player: {description: '`joined`, `left`.', $ref: '#/components/schemas/Player'}
        draws:
          type: array
          description: '`started`: the draw for first turn.'
          items: {$ref: '#/components/schemas/Draw'}
        racks:
          type: array
          description: '`started`: null for a rack hidden from you.'
          items:
            type: [array, 'null']
            items: {type: string}
        rack:
          type: [array, 'null']
          description: '`move`, `exchange`, `adjustment`: the seat''s rack afterwards, if you may see it.'
          items: {type: string}
        play: {type: string, description: '`move`: in notation, with a dot for each tile played through.'}
        tiles:
          description: '`move`: the tiles laid. `exchange`: the tiles given up, or null if you may not see them.'
          type: [array, 'null']
          items:
            anyOf:
            - {$ref: '#/components/schemas/PlacedTile'}
            - {type: string}
        words:
          type: array
          description: '`move`: those formed, the main one first. `challenge`: those tested.'
          items: {type: string}
        score: {type: integer, description: '`move`.'}
        total: {type: integer, description: '`move`: the seat''s score afterwards.'}
        count: {type: integer, description: '`exchange`: how many tiles.'}
        accepts: {type: boolean, description: '`pass`: whether it accepts a play that went out.'}
        fault:
          type: [string, 'null']
          description: '`pass`: why a bot gave no move, if that is known. One of `crash`, `illegal_move`, `timeout`;
            more may come.'
          examples: [crash]
          x-extensible-enum: [crash, illegal_move, timeout]
        target: {type: integer, description: '`challenge`: the seat that made the play. `time_gift`: who was given
            it.'}
        upheld: {type: boolean, description: '`challenge`: whether the play came off.'}
        invalid_words:
          type: array
          description: '`challenge`.'
          items: {type: string}
        points: {type: integer, description: '`challenge`: the change in the target''s score. `adjustment`: that
            in the seat''s.'}
        reason: {type: string, description: '`left`, if one was given. `adjustment`, which only imported records
            have.'}
        seconds: {type: number, description: '`clock_credited`: the time that was given back. `time_gift`.'}
        until: {type: string, description: '`paused`: when the seat''s clock runs again.'}
        result: {description: '`ended`.', $ref: '#/components/schemas/Result'}
        note: {type: string, description: 'If it has one. A note on another seat''s turn is hidden until the game
            is over. In an imported record, `created` and `ended` have the notes before and after the turns.'}
      required: [at, seat, type, version]
    Rules:
      type: object
      properties:
        preset:
          type: string
          description: One of `classic`, `casual`, `tournament`; more may come.
          examples: [classic]
          x-extensible-enum: [classic, casual, tournament]
        challenge:
          type: string
          description: One of `void`, `single`, `double`, `five_point`, `ten_point`; more may come.
          examples: [void]
          x-extensible-enum: [void, single, double, five_point, ten_point]
        exchange:
          type: string
          description: One of `return_first`, `draw_first`; more may come.
          examples: [return_first]
          x-extensible-enum: [return_first, draw_first]
        exchange_minimum:
          type: integer
          examples: [1]
        scoreless_rounds:
          type: integer
          examples: [2]
        ending:
          type: string
          description: One of `transfer`, `double`; more may come.
          examples: [transfer]
          x-extensible-enum: [transfer, double]
      required: [challenge, ending, exchange, exchange_minimum, preset, scoreless_rounds]
    TileKind:
      type: object
      properties:
        letter:
          type: string
          description: One letter or several; `?` is the blank.
          examples: [Q]
        count: {type: integer}
        value: {type: integer}
      required: [count, letter, value]
    TileSet:
      type: object
      properties:
        name: {type: string}
        tiles:
          type: array
          description: In alphabetical order.
          items: {$ref: '#/components/schemas/TileKind'}
      required: [name, tiles]
    Layout:
      type: object
      properties:
        name: {type: string}
        rows:
          type: array
          description: 'A character for each square: `.` is plain; `d`, `t` and `q` double, triple and quadruple
            a letter; `D`, `T` and `Q` a word.'
          items: {type: string}
        star:
          type: array
          description: Its row and column.
          items: {type: integer}
      required: [name, rows, star]
    Clock:
      type: object
      properties:
        move_seconds: {type: number, minimum: 1.0, maximum: 2592000.0, description: The time for each move. Give
            this or `bank_seconds`.}
        bank_seconds: {type: number, minimum: 1.0, maximum: 2592000.0, description: Each seat's time for the whole
            game.}
        increment_seconds: {type: number, minimum: 0.0, maximum: 2592000.0, description: Added to the bank after
            each turn.}
        overtime_minutes: {type: integer, minimum: 0, maximum: 60, description: 'How far past its bank a seat may
            go, at 10 points a started minute.'}
    Seek:
      type: object
      properties:
        min_rating:
          type: [integer, 'null']
        max_rating:
          type: [integer, 'null']
        bots: {type: boolean, description: Whether a bot may take the seat.}
        lapses: {type: boolean, description: Whether it waits only while its owner is online.}
      required: [bots, lapses, max_rating, min_rating]
    Game:
      type: object
      properties:
        id: {type: string}
        version: {type: integer, description: That of the latest event.}
        status:
          type: string
          description: One of `waiting`, `playing`, `over`; more may come.
          examples: [waiting]
          x-extensible-enum: [waiting, playing, over]
        turn:
          type: [integer, 'null']
          description: The seat on turn.
        bag: {type: integer, description: How many tiles it holds.}
        board:
          type: array
          description: Rows of squares. Lower case is a blank.
          items:
            type: array
            items:
              type: [string, 'null']
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
        my_seats:
          type: array
          items: {type: integer}
        actions:
          type: array
          description: What you may do now.
          items:
            type: string
            description: One of `move`, `exchange`, `pass`, `challenge`, `resign`; more may come.
            examples: [move]
            x-extensible-enum: [move, exchange, pass, challenge, resign]
        can_call_off: {type: boolean, description: Whether you may still end it with no winner and no rating.}
        pass_ends_game: {type: boolean, description: 'Whether the game ends if the seat on turn passes, exchanges
            or has its play withdrawn.'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
        last_move:
          description: The latest play, unless it was withdrawn.
          anyOf:
          - {$ref: '#/components/schemas/Event'}
          - {type: 'null'}
        unseen:
          type: object
          description: The bag and the hidden racks together.
          additionalProperties: {type: integer}
        cgp: {type: string, description: 'The position as you know it, with the seat on turn first, and its opcodes.'}
        turn_began:
          type: [string, 'null']
          description: When the clock of the seat on turn started, or will.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        turn_deadline:
          type: [string, 'null']
          description: When the seat on turn runs out of time, overtime included.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        challenge_deadline:
          type: [string, 'null']
          description: Until when the next seat must wait for challenges.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        rules: {$ref: '#/components/schemas/Rules'}
        lexicon: {type: string, description: Its name when the game was created.}
        lexicon_digest: {type: string, description: Names its exact words.}
        tile_set: {$ref: '#/components/schemas/TileSet'}
        layout: {$ref: '#/components/schemas/Layout'}
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        challenge_window: {type: number, description: In seconds.}
        assistance:
          type: [boolean, 'null']
          description: Whether legal moves and hints are given. Null until it is settled. A tournament may give
            them to its bots all the same.
        private: {type: boolean}
        rated: {type: boolean}
        prearranged: {type: boolean, description: Whether it began from a chosen seed or position.}
        imported: {type: boolean, description: Whether it was read from a record.}
        title:
          type: [string, 'null']
          description: An imported record's.
        creator:
          type: [string, 'null']
          description: A player's id.
        tournament:
          type: [string, 'null']
          description: A tournament's id.
        rematch_of:
          type: [string, 'null']
          description: The id of the game that this one follows.
        seek:
          description: Whom its creator would play, if it began as a seek.
          anyOf:
          - {$ref: '#/components/schemas/Seek'}
          - {type: 'null'}
        metadata:
          type: [object, 'null']
          description: Only for the player who set it.
          additionalProperties: {}
        seed_hash:
          type: [string, 'null']
          description: The SHA-256 of the seed of the draws, unless that was chosen.
        seed:
          type: [string, 'null']
          description: Once the game is over.
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        updated_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [actions, assistance, bag, board, can_call_off, cgp, challenge_deadline, challenge_window, clock,
        created_at, creator, id, imported, last_move, layout, lexicon, lexicon_digest, metadata, my_seats, pass_ends_game,
        prearranged, private, rated, rematch_of, result, rules, seats, seed, seed_hash, seek, status, tile_set,
        title, tournament, turn, turn_began, turn_deadline, unseen, updated_at, version]
    Exchange:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483648
          description: The version that you saw. If the game has moved on, nothing is done.
          examples: [2]
        seat: {type: integer, minimum: 0, maximum: 2147483648, description: For a player who holds several.}
        note: {type: string, maxLength: 500, description: Such as your evaluation. Only your seat sees it until
            the game is over.}
        tiles:
          type: array
          minItems: 1
          maxItems: 21
          description: '`?` is a blank.'
          examples:
          - [Q, '?']
          items: {type: string, minLength: 1, maxLength: 8}
      required: [tiles]
      additionalProperties: false
    Pass:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483648
          description: The version that you saw. If the game has moved on, nothing is done.
          examples: [2]
        seat: {type: integer, minimum: 0, maximum: 2147483648, description: For a player who holds several.}
        note: {type: string, maxLength: 500, description: Such as your evaluation. Only your seat sees it until
            the game is over.}
        fault:
          description: Why a bot has no move. A tournament's standings count these.
          examples: [crash]
          type: string
          enum: [crash, illegal_move, timeout]
      additionalProperties: false
    Challenge:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483648
          description: The version that you saw. If the game has moved on, nothing is done.
          examples: [2]
        seat: {type: integer, minimum: 0, maximum: 2147483648, description: For a player who holds several.}
        words:
          type: array
          maxItems: 21
          description: By default, all that the play formed.
          items: {type: string, minLength: 1, maxLength: 100}
      additionalProperties: false
    Action:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483648
          description: The version that you saw. If the game has moved on, nothing is done.
          examples: [2]
        seat: {type: integer, minimum: 0, maximum: 2147483648, description: For a player who holds several.}
      additionalProperties: false
    TimeGift:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483648
          description: The version that you saw. If the game has moved on, nothing is done.
          examples: [2]
        seat: {type: integer, minimum: 0, maximum: 2147483648, description: For a player who holds several.}
        seconds:
          type: number
          minimum: 1.0
          maximum: 2592000.0
          examples: [60]
        target: {type: integer, minimum: 0, maximum: 2147483648, description: 'The opponent''s seat. Of several,
            by default the one on turn.'}
      required: [seconds]
      additionalProperties: false
    Preview:
      type: object
      properties:
        play:
          type: string
          examples: [8H QUIz]
        score:
          type: integer
          examples: [24]
        words:
          type: array
          description: The main word first.
          examples:
          - [QUIZ]
          items: {type: string}
      required: [play, score, words]
    LegalMove:
      type: object
      properties:
        play:
          type: string
          examples: [8H QUIz]
        score:
          type: integer
          examples: [24]
        tiles:
          type: array
          items: {$ref: '#/components/schemas/PlacedTile'}
      required: [play, score, tiles]
    LegalMovePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/LegalMove'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
        total:
          type: integer
          description: How many plays there are in all.
          examples: [1]
        version:
          type: integer
          description: The game's.
          examples: [2]
      required: [items, next, total, version]
    RulesRequest:
      type: object
      properties:
        preset:
          type: string
          default: classic
          enum: [classic, casual, tournament]
        challenge:
          examples: [void]
          type: string
          enum: [void, single, double, five_point, ten_point]
        exchange:
          examples: [return_first]
          type: string
          enum: [return_first, draw_first]
        exchange_minimum: {type: integer, minimum: 1, maximum: 100, description: The tiles that the bag must hold
            for an exchange.}
        scoreless_rounds: {type: integer, minimum: 1, maximum: 100, description: The rounds with no play that end
            the game.}
        ending:
          examples: [transfer]
          type: string
          enum: [transfer, double]
      additionalProperties: false
    AnalysisRequest:
      type: object
      properties:
        position:
          type: string
          minLength: 1
          maxLength: 4000
          description: CGP, whose opcodes and other racks are heeded. Give this or `game`.
          examples: ['15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?AEIQTU/ 0/0 0']
        lexicon: {type: string, minLength: 1, maxLength: 40, description: 'With `position`; by default its `lex`,
            or else `english`.'}
        layout: {type: string, minLength: 1, maxLength: 40, description: 'With `position`; by default its `bdn`,
            or else the lexicon''s own board.'}
        rules: {description: 'With `position`, in place of its `cr`, `etl` and `mcnz`.', $ref: '#/components/schemas/RulesRequest'}
        game: {type: string, minLength: 1, maxLength: 40, description: 'A finished game, or one with `assistance`
            in which you have a seat.'}
        version: {type: integer, minimum: 1, maximum: 2147483648, description: 'With `game`: the turn that follows
            this version; by default the latest.'}
        seat: {type: integer, minimum: 0, maximum: 3, description: 'With `game`: by default yours, or in a finished
            game the one on turn.'}
        level:
          type: string
          minLength: 1
          maxLength: 40
          description: By default `strong`.
          examples: [strong]
        seconds: {type: number, minimum: 0.01, maximum: 10.0, description: How long `expert` thinks; by default
            3.}
        count: {type: integer, minimum: 1, maximum: 50, description: How many moves to give; by default 10.}
        also:
          type: array
          maxItems: 10
          description: Moves to list whatever their rank, for `strong` or `expert`. A phony stands.
          items: {type: string, minLength: 1, maxLength: 200}
        progress: {type: boolean, description: 'Shows the ranking so far while `expert` thinks, with the status
            `running`.'}
      additionalProperties: false
    Step:
      type: object
      properties:
        move:
          type: string
          description: A play, `-QV` to exchange, or `-` to pass.
          examples: [8H QUIz]
        tiles:
          type: array
          description: Empty unless it is a play.
          items: {$ref: '#/components/schemas/PlacedTile'}
        score:
          type: integer
          examples: [24]
      required: [move, score, tiles]
    Chance:
      type: object
      properties:
        tiles:
          type: array
          description: In the order drawn.
          examples:
          - [E]
          items: {type: string}
        probability:
          type: number
          examples: [0.25]
      required: [probability, tiles]
    Draws:
      type: object
      properties:
        wins:
          type: array
          items: {$ref: '#/components/schemas/Chance'}
        ties:
          type: array
          items: {$ref: '#/components/schemas/Chance'}
        losses:
          type: array
          items: {$ref: '#/components/schemas/Chance'}
        proved: {type: boolean, description: 'If not, some results are estimates, as after any move that leaves
            tiles in the bag.'}
      required: [losses, proved, ties, wins]
    RankedMove:
      type: object
      properties:
        move:
          type: string
          description: A play, `-QV` to exchange, or `-` to pass.
          examples: [8H QUIz]
        tiles:
          type: array
          description: Empty unless it is a play.
          items: {$ref: '#/components/schemas/PlacedTile'}
        score:
          type: integer
          examples: [24]
        leave:
          type: array
          description: The tiles kept.
          examples:
          - [A, E, T]
          items: {type: string}
        equity:
          type: number
          description: What the level takes it to be worth, in points.
          examples: [26.5]
        win_chance:
          type: [number, 'null']
          description: From 0 to 1. `sharp` and `expert` give it, and `strong` for a move that ends the game.
        line:
          type: array
          description: The best line from this move on, if known.
          examples:
          - []
          items: {type: string}
        steps:
          type: array
          description: '`line`, with tiles and scores.'
          examples:
          - []
          items: {$ref: '#/components/schemas/Step'}
        iterations: {type: integer, description: How many deals it was simulated with.}
        equity_error:
          type: [number, 'null']
          description: A standard error.
        win_error:
          type: [number, 'null']
          description: A standard error.
        draws:
          description: 'With one or two tiles in the bag: what it may hold, by the result.'
          anyOf:
          - {$ref: '#/components/schemas/Draws'}
          - {type: 'null'}
      required: [draws, equity, equity_error, iterations, leave, line, move, score, steps, tiles, win_chance, win_error]
    Analysis:
      type: object
      properties:
        id:
          type: string
          examples: [a9RtY4mKe7]
        status:
          type: string
          description: It is `running` only with `progress`. One of `queued`, `running`, `done`, `failed`; more
            may come.
          examples: [queued]
          x-extensible-enum: [queued, running, done, failed]
        revision: {type: integer, description: Goes up whenever it changes.}
        stopped: {type: boolean, description: Whether you ended it early.}
        depth: {type: integer, description: How many turns it looked ahead.}
        level:
          type: string
          examples: [strong]
        game:
          type: [string, 'null']
        version:
          type: [integer, 'null']
          description: The version of `game` analysed.
        moves:
          type: array
          description: The best first, once `running` or `done`.
          items: {$ref: '#/components/schemas/RankedMove'}
        spread_gain:
          type: [integer, 'null']
          description: In an endgame, with best play.
        exact:
          type: [boolean, 'null']
          description: Whether the endgame was solved. With `draws`, whether it is proved that no move wins more
            often.
      required: [depth, exact, game, id, level, moves, revision, spread_gain, status, stopped, version]
    AuthorizationCheck:
      type: object
      properties:
        query:
          type: string
          maxLength: 4000
          description: The query that `/oauth/authorize` was opened with.
          examples: ['response_type=code&client_id=inbox&redirect_uri=https://app.example/&scope=play&state=k2&code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM&code_challenge_method=S256']
      required: [query]
      additionalProperties: false
    Client:
      type: object
      properties:
        id:
          type: string
          description: The name that it gave itself.
          examples: [inbox]
        address:
          type: string
          description: Its origin, or a native app's scheme.
          examples: ['https://app.example']
      required: [address, id]
    AuthorizationQuestion:
      type: object
      properties:
        client: {$ref: '#/components/schemas/Client'}
        scope:
          type: string
          description: What it asks for. One of `read`, `play`; more may come.
          examples: [read]
          x-extensible-enum: [read, play]
        problem:
          type: [string, 'null']
          description: What is wrong with the request, if it cannot be granted.
        refusal_url:
          type: string
          description: Where to send a player who does not grant it.
          examples: ['https://app.example/?error=access_denied']
      required: [client, problem, refusal_url, scope]
    AuthorizationRequest:
      type: object
      properties:
        query:
          type: string
          maxLength: 4000
          description: The query that `/oauth/authorize` was opened with.
          examples: ['response_type=code&client_id=inbox&redirect_uri=https://app.example/&scope=play&state=k2&code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM&code_challenge_method=S256']
        scope:
          type: string
          enum: [read, play]
          description: The most that the player grants.
          examples: [play]
      required: [query, scope]
      additionalProperties: false
    Authorization:
      type: object
      properties:
        redirect_url:
          type: string
          description: Where to send the player.
          examples: ['https://app.example/?code=gAAAAA&state=k2']
      required: [redirect_url]
    Accepts:
      type: object
      properties:
        lexicons:
          type: [array, 'null']
          minItems: 1
          maxItems: 10
          description: By default any.
          examples:
          - [english]
          items: {type: string, minLength: 1, maxLength: 40}
        min_move_seconds:
          type: [number, 'null']
          minimum: 0.0
          maximum: 2592000.0
          description: The least time for a move. A bank counts as a 15th, plus its increment.
          examples: [2]
        max_move_seconds:
          type: [number, 'null']
          minimum: 0.0
          maximum: 2592000.0
          description: The most. With this, a game must have a clock.
          examples: [120]
        rated:
          type: [boolean, 'null']
          description: Only rated games, or only unrated ones. By default both.
        games_at_once:
          type: [integer, 'null']
          minimum: 1
          maximum: 1000
          description: Declines while it is playing this many.
          examples: [4]
    Availability:
      type: object
      properties:
        player: {$ref: '#/components/schemas/Player'}
        accepts: {$ref: '#/components/schemas/Accepts'}
        until:
          type: string
          description: When it leaves the list, unless it says so again.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        hosted: {type: boolean, description: Whether the server runs it. It then stays on the list.}
      required: [accepts, hosted, player, until]
    AvailabilityPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Availability'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    MessageRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 500
          description: One line of plain text.
          examples: [Good game!]
      required: [text]
      additionalProperties: false
    MessagePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Message'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
        last_message:
          type: integer
          description: The number of the last message that this covers, shown to you or not. Wait after it.
          examples: [3]
        muted: {type: boolean, description: Whether you have muted this chat.}
      required: [items, last_message, muted, next]
    BlockPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Player'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Meaning:
      type: object
      properties:
        word:
          type: string
          description: As the tiles spell it.
          examples: [QI]
        valid:
          type: [boolean, 'null']
          description: Null until the game is over, and if it has no word list.
          examples: [true]
        definition:
          type: [string, 'null']
          description: If the list has one.
        credit:
          type: [string, 'null']
          description: Whose the definition is. Show it with the definition.
        can_be_challenged:
          type: boolean
          description: If so, `valid`, `definition` and `credit` are null.
          examples: [false]
      required: [can_be_challenged, credit, definition, valid, word]
    Meanings:
      type: object
      properties:
        has_definitions:
          type: boolean
          description: Whether the game's word list has any.
          examples: [true]
        words:
          type: array
          items: {$ref: '#/components/schemas/Meaning'}
      required: [has_definitions, words]
    AddedDefinitions:
      type: object
      properties:
        count:
          type: integer
          description: The words that they define.
          examples: [112000]
        credit:
          type: [string, 'null']
          examples: [Our club's glossary]
        licence:
          type: [string, 'null']
          examples: [Free for any use.]
      required: [count, credit, licence]
    Lexicon:
      type: object
      properties:
        name:
          type: string
          examples: [english]
        digest:
          type: string
          description: Names these words and tiles for good. It may stand for `name` in a path.
          examples: [9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c]
        word_count:
          type: integer
          examples: [249076]
        known_as:
          type: [string, 'null']
          description: Its name in other programs.
          examples: [NWL23]
        has_definitions: {type: boolean}
        tile_set: {$ref: '#/components/schemas/TileSet'}
        layout: {description: 'The board, unless a game names another.', $ref: '#/components/schemas/Layout'}
      required: [digest, has_definitions, known_as, layout, name, tile_set, word_count]
    Skipped:
      type: object
      properties:
        reason:
          type: string
          description: One of `title`, `name`, `abbreviation`, `duplicate`, `not_letters`, `no_tiles`, `too_short`,
            `too_long`, `not_a_word`; more may come.
          examples: [title]
          x-extensible-enum: [title, name, abbreviation, duplicate, not_letters, no_tiles, too_short, too_long,
            not_a_word]
        count:
          type: integer
          examples: [1]
        examples:
          type: array
          examples:
          - [Our club's words]
          items: {type: string}
      required: [count, examples, reason]
    Upload:
      type: object
      properties:
        id:
          type: string
          examples: [u4TqZ8mKe2]
        name:
          type: string
          examples: [club]
        status:
          type: string
          description: One of `queued`, `done`, `failed`; more may come.
          examples: [queued]
          x-extensible-enum: [queued, done, failed]
        lexicon:
          description: Once `done`.
          anyOf:
          - {$ref: '#/components/schemas/Lexicon'}
          - {type: 'null'}
        skipped:
          type: array
          items: {$ref: '#/components/schemas/Skipped'}
        notes:
          type: array
          description: Advice on the file.
          examples:
          - []
          items: {type: string}
        error:
          type: [string, 'null']
          description: Why it `failed`.
      required: [error, id, lexicon, name, notes, skipped, status]
    Limits:
      type: object
      properties:
        fuel:
          type: integer
          description: For one move. A unit is about one WebAssembly instruction.
          examples: [2000000000]
        memory_mb:
          type: integer
          examples: [128]
        help:
          type: string
          description: The most that a bot may ask the host. One of `words`, `moves`, `engine`; more may come.
          examples: [words]
          x-extensible-enum: [words, moves, engine]
      required: [fuel, help, memory_mb]
    Sprt:
      type: object
      properties:
        elo0:
          type: number
          default: 0.0
          minimum: -1000.0
          maximum: 1000.0
          description: The first seed's lead under H0.
          examples: [0.0]
        elo1:
          type: number
          default: 20.0
          minimum: -1000.0
          maximum: 1000.0
          description: Its lead under H1.
          examples: [20.0]
        alpha:
          type: number
          default: 0.05
          minimum: 0.0001
          maximum: 0.4
          description: The chance of a verdict for H1 when H0 is true.
          examples: [0.05]
        beta:
          type: number
          default: 0.05
          minimum: 0.0001
          maximum: 0.4
          description: The chance of a verdict for H0 when H1 is true.
          examples: [0.05]
    SprtReading:
      type: object
      properties:
        llr:
          type: number
          description: The log-likelihood ratio.
          examples: [0.4]
        lower:
          type: number
          description: At this, the verdict is H0.
          examples: [-2.944]
        upper:
          type: number
          description: At this, the verdict is H1.
          examples: [2.944]
        verdict:
          type: [string, 'null']
          description: Null until a bound is reached. One of `h0`, `h1`; more may come.
          examples: [h0]
          x-extensible-enum: [h0, h1]
      required: [llr, lower, upper, verdict]
    Match:
      type: object
      properties:
        entrant:
          type: string
          description: The first seed, whose side the figures take.
          examples: [p7GmX2cQ4a]
        opponent:
          type: string
          examples: ['computer:greedy']
        games:
          type: integer
          examples: [10]
        score:
          type: number
          description: Its share of the wins; a half before any game.
          examples: [0.6]
        spread:
          type: [integer, 'null']
          description: In those games. Null for a match that ended in 0.2.0.
          examples: [120]
        elo:
          type: number
          description: Its lead.
          examples: [64.2]
        elo_error:
          type: number
          description: The 95% interval is `elo` plus or minus this.
          examples: [210.5]
        superiority:
          type: number
          description: The chance that it is the stronger.
          examples: [0.73]
        sprt:
          anyOf:
          - {$ref: '#/components/schemas/SprtReading'}
          - {type: 'null'}
      required: [elo, elo_error, entrant, games, opponent, score, spread, sprt, superiority]
    StartTime:
      type: object
      properties:
        round:
          type: integer
          examples: [3]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [at, round]
    Announcement:
      type: object
      properties:
        id:
          type: string
          description: Unique within the tournament.
          examples: [1a2f4c9e7b0]
        kind:
          type: string
          description: Only a message can be taken down. One of `message`, `ruling`, `taken_down`; more may come.
          examples: [message]
          x-extensible-enum: [message, ruling, taken_down]
        text:
          type: string
          examples: [Round 3 starts after lunch.]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [at, id, kind, text]
    EnteredProgram:
      type: object
      properties:
        digest:
          type: string
          description: The SHA-256 of the program.
          examples: [9f2c41d07be35a689f2c41d07be35a689f2c41d07be35a689f2c41d07be35a68]
        version:
          type: integer
          examples: [3]
      required: [digest, version]
    Standing:
      type: object
      properties:
        rank:
          type: integer
          description: From 1.
          examples: [1]
        entrant:
          type: string
          description: A player's id, or `computer:LEVEL`.
          examples: [p7GmX2cQ4a]
        name:
          type: string
          description: Entrants who share a name have a number added.
          examples: [ada]
        bot: {type: boolean}
        computer:
          type: [string, 'null']
          description: A built-in level.
          examples: [null]
        program:
          description: A hosted bot's. The start fixes it, but not on a ladder.
          examples: [null]
          anyOf:
          - {$ref: '#/components/schemas/EnteredProgram'}
          - {type: 'null'}
        withdrawn: {type: boolean}
        eliminated:
          type: boolean
          description: From a knockout.
          examples: [false]
        games:
          type: integer
          description: Forfeits count; byes do not.
          examples: [6]
        wins:
          type: number
          description: A tie is half, and a Swiss bye counts as its games won.
          examples: [4.5]
        losses:
          type: number
          description: A tie is half.
          examples: [1.5]
        ties:
          type: integer
          examples: [1]
        byes: {type: integer}
        forfeits:
          type: integer
          description: Games lost on time or by withdrawing.
          examples: [0]
        firsts:
          type: integer
          description: Games in which it moved first.
          examples: [3]
        spread:
          type: integer
          description: Points for, less points against.
          examples: [312]
        elo:
          type: number
          description: From this tournament's games alone. The field averages 0, but a ladder has the levels' scale.
          examples: [120.4]
        elo_error:
          type: number
          description: The 95% interval is `elo` plus or minus this.
          examples: [250.1]
        crashes:
          type: integer
          description: Turns passed with the `fault` `crash`.
          examples: [0]
        illegal_moves:
          type: integer
          description: Turns passed with the `fault` `illegal_move`.
          examples: [0]
        timeouts:
          type: integer
          description: Turns passed with the `fault` `timeout`, and games lost on time.
          examples: [0]
        provisional:
          type: boolean
          description: Whether `elo_error` is over 200.
          examples: [true]
        missed_rounds:
          type: integer
          description: Swiss rounds sat out or entered after, which count as lost.
          examples: [0]
        sits_out:
          type: array
          description: Swiss rounds, past and to come.
          examples:
          - []
          items: {type: integer}
        resting:
          type: boolean
          description: 'Whether it gets no games just now: it is away from a ladder, or is hosted and out of CPU.'
          examples: [false]
        on_break:
          type: boolean
          description: Whether it rests by its own wish.
          examples: [false]
        rests_until:
          type: [string, 'null']
          description: Set when it has often run out of time.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        unmatched:
          type: boolean
          description: On a ladder, whether a bot gets no games because nobody near its rating is there.
          examples: [false]
        ready:
          type: boolean
          description: On a ladder, whether a person is waiting for their next game.
          examples: [false]
        people_only:
          type: boolean
          description: Whether they are waiting for another person.
          examples: [false]
      required: [bot, byes, computer, crashes, eliminated, elo, elo_error, entrant, firsts, forfeits, games, illegal_moves,
        losses, missed_rounds, name, on_break, people_only, program, provisional, rank, ready, resting, rests_until,
        sits_out, spread, ties, timeouts, unmatched, wins, withdrawn]
    Tournament:
      type: object
      properties:
        id:
          type: string
          examples: [t4NwR8dKe2]
        version:
          type: integer
          description: Rises with every change.
          examples: [7]
        name:
          type: string
          examples: [Friday league]
        status:
          type: string
          description: One of `open`, `running`, `over`, `cancelled`; more may come.
          examples: [open]
          x-extensible-enum: [open, running, over, cancelled]
        organiser: {$ref: '#/components/schemas/Player'}
        description:
          type: string
          description: Plain text, with line breaks.
          examples: ['']
        entry:
          type: string
          description: One of `open`, `code`, `invitation`; more may come.
          examples: [open]
          x-extensible-enum: [open, code, invitation]
        code:
          type: [string, 'null']
          description: The entry code. Only the organiser is shown it.
          examples: [null]
        admits:
          type: string
          description: One of `anybody`, `people`, `bots`, `hosted`; more may come.
          examples: [anybody]
          x-extensible-enum: [anybody, people, bots, hosted]
        max_per_account:
          type: [integer, 'null']
        visibility:
          type: string
          description: One of `public`, `unlisted`, `private`; more may come.
          examples: [public]
          x-extensible-enum: [public, unlisted, private]
        starts_at:
          type: [string, 'null']
          description: When it is to start by itself.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        start_refused:
          type: [string, 'null']
          description: Why it could not start then, as the organiser was told.
          examples: [null]
        hosting:
          description: For a move of any hosted entrant. If null, the server's usual.
          examples: [null]
          anyOf:
          - {$ref: '#/components/schemas/Limits'}
          - {type: 'null'}
        full_quota: {type: boolean}
        allow_analysis:
          type: boolean
          examples: [true]
        format:
          type: string
          description: One of `round_robin`, `swiss`, `gauntlet`, `knockout`, `ladder`; more may come.
          examples: [round_robin]
          x-extensible-enum: [round_robin, swiss, gauntlet, knockout, ladder]
        games_per_pairing:
          type: integer
          examples: [2]
        games_at_once:
          type: [integer, 'null']
        max_entrants:
          type: integer
          examples: [100]
        max_timeouts:
          type: integer
          examples: [10]
        mirrored: {type: boolean}
        rated: {type: boolean}
        sprt:
          anyOf:
          - {$ref: '#/components/schemas/Sprt'}
          - {type: 'null'}
        lexicon:
          type: string
          examples: [english]
        layout: {$ref: '#/components/schemas/Layout'}
        rules: {$ref: '#/components/schemas/Rules'}
        clock: {$ref: '#/components/schemas/Clock'}
        assistance:
          type: [boolean, 'null']
        assist_bots: {type: boolean}
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        started_at:
          type: [string, 'null']
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        ended_at:
          type: [string, 'null']
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        entrant_count:
          type: integer
          examples: [4]
        round:
          type: integer
          description: 0 until play begins.
          examples: [1]
        rounds:
          type: [integer, 'null']
          description: 1 for a round robin or a gauntlet. Null while it depends on the field.
          examples: [1]
        games_played:
          type: integer
          examples: [10]
        games_playing:
          type: integer
          description: Those that can be watched now. Rated ones may outlast it.
          examples: [2]
        games_total:
          type: integer
          description: Those played and those to come.
          examples: [12]
        match:
          description: For two entrants, once play has begun.
          examples: [null]
          anyOf:
          - {$ref: '#/components/schemas/Match'}
          - {type: 'null'}
        manual_rounds: {type: boolean}
        round_waiting:
          type: boolean
          description: Whether `round` has been paired, but has not started.
          examples: [false]
        paused: {type: boolean}
        start_times:
          type: array
          items: {$ref: '#/components/schemas/StartTime'}
        stalled:
          type: [string, 'null']
          description: The organiser's quota that keeps new games from beginning. One of `storage`, `games_a_day`,
            `strangers_share`; more may come.
          examples: [storage]
          x-extensible-enum: [storage, games_a_day, strangers_share]
        storage_low:
          type: boolean
          description: Whether a ladder's organiser has used four fifths of their storage quota.
          examples: [false]
        keep_games:
          type: [integer, 'null']
          description: Set if a ladder deletes all but its latest games.
          examples: [null]
        announcement:
          description: The organiser's latest. Its `text` is empty once taken down.
          examples: [null]
          anyOf:
          - {$ref: '#/components/schemas/Announcement'}
          - {type: 'null'}
        standings:
          type: array
          description: Every entrant, by wins and then spread. A ladder's go by `elo` less `elo_error`.
          items: {$ref: '#/components/schemas/Standing'}
      required: [admits, allow_analysis, announcement, assist_bots, assistance, clock, code, created_at, description,
        ended_at, entrant_count, entry, format, full_quota, games_at_once, games_per_pairing, games_played, games_playing,
        games_total, hosting, id, keep_games, layout, lexicon, manual_rounds, match, max_entrants, max_per_account,
        max_timeouts, mirrored, name, organiser, paused, rated, round, round_waiting, rounds, rules, sprt, stalled,
        standings, start_refused, start_times, started_at, starts_at, status, storage_low, version, visibility]
    RoundStart:
      type: object
      properties:
        at:
          type: [string, 'null']
          format: date-time
          default: null
          description: With its offset from UTC. By default now. One that has passed is refused.
          examples: ['2027-01-09T19:30:00Z']
      additionalProperties: false
    PairingRequest:
      type: object
      properties:
        entrants:
          type: array
          minItems: 1
          maxItems: 2
          description: The first starts. One alone gets the bye.
          examples:
          - [p7GmX2cQ4a, 'computer:greedy']
          items: {type: string, minLength: 1, maxLength: 60}
      required: [entrants]
      additionalProperties: false
    Seen:
      type: object
      properties:
        entrants:
          type: array
          minItems: 2
          maxItems: 2
          description: In either order.
          examples:
          - [p7GmX2cQ4a, 'computer:greedy']
          items: {type: string, minLength: 1, maxLength: 60}
        begun:
          type: boolean
          description: Whether it had begun.
          examples: [true]
        ended:
          type: boolean
          description: Whether it had a result.
          examples: [true]
        winner:
          type: [string, 'null']
          minLength: 1
          maxLength: 60
          description: As its result had it.
          examples: [p7GmX2cQ4a]
        spread:
          type: integer
          description: As its result had it.
          examples: [31]
      additionalProperties: false
    ResultRequest:
      type: object
      properties:
        winner:
          type: [string, 'null']
          minLength: 1
          maxLength: 60
          description: An entrant, or null for a tie.
          examples: [p7GmX2cQ4a]
        spread:
          type: [integer, 'null']
          minimum: 0
          maximum: 2000
          description: The winner's margin; by default 50.
          examples: [24]
        reason:
          type: string
          minLength: 1
          maxLength: 200
          description: All can see it.
          examples: [The connection failed.]
        seen: {description: 'The game as you saw it. If any of this has changed, the ruling is refused.', $ref: '#/components/schemas/Seen'}
      required: [reason, winner]
      additionalProperties: false
    Ruling:
      type: object
      properties:
        reason:
          type: string
          examples: [The connection failed.]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [at, reason]
    TournamentGame:
      type: object
      properties:
        game:
          type: [string, 'null']
          description: Null if it was forfeited without being played.
          examples: [k3VqT7mXa9]
        round:
          type: integer
          examples: [1]
        entrants:
          type: array
          description: By seat. Seat 0 moves first.
          examples:
          - [p7GmX2cQ4a, 'computer:greedy']
          items: {type: string}
        names:
          type: array
          examples:
          - [ada, greedy]
          items: {type: string}
        scores:
          type: [array, 'null']
          description: Once it has been played.
          examples:
          - [401, 377]
          items: {type: integer}
        winner:
          type: [string, 'null']
          description: Null for a tie.
          examples: [p7GmX2cQ4a]
        spread:
          type: [integer, 'null']
          description: Seat 0's, as the standings count it.
          examples: [24]
        reason:
          type: [string, 'null']
          description: One of `out`, `passes`, `resignation`, `time`, `forfeit`, `abandoned`, `cancelled`, `unfinished`;
            more may come.
          examples: [out]
          x-extensible-enum: [out, passes, resignation, time, forfeit, abandoned, cancelled, unfinished]
        ended_at:
          type: [string, 'null']
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        id:
          type: [string, 'null']
          description: Names it within the tournament, even if it was never played.
          examples: [4-1]
        awaited:
          type: boolean
          description: Whether it is being played, and its result will count in the standings.
          examples: [false]
        ruling:
          description: Set if the organiser gave it its `winner` and `spread`.
          examples: [null]
          anyOf:
          - {$ref: '#/components/schemas/Ruling'}
          - {type: 'null'}
      required: [awaited, ended_at, entrants, game, id, names, reason, round, ruling, scores, spread, winner]
    AnnouncementRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 500
          description: One line.
          examples: [Round 3 starts after lunch.]
      required: [text]
      additionalProperties: false
    AnnouncementPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Announcement'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    NextOpponent:
      type: object
      properties:
        entrant:
          type: string
          examples: ['computer:greedy']
        name:
          type: string
          examples: [greedy]
      required: [entrant, name]
    Upcoming:
      type: object
      properties:
        status:
          type: string
          description: One of `playing`, `paired`, `bye`, `sitting_out`, `unpaired`, `finished`; more may come.
          examples: [playing]
          x-extensible-enum: [playing, paired, bye, sitting_out, unpaired, finished]
        round:
          type: [integer, 'null']
          examples: [3]
        starts_at:
          type: [string, 'null']
          description: If a time is set for that round.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        opponent:
          anyOf:
          - {$ref: '#/components/schemas/NextOpponent'}
          - {type: 'null'}
        game:
          type: [string, 'null']
          description: While it is playing.
          examples: [k3VqT7mXa9]
      required: [game, opponent, round, starts_at, status]
    ShortRating:
      type: object
      properties:
        rating:
          type: integer
          description: In whole points.
          examples: [1612]
        provisional: {type: boolean, description: Whether the rating rests on few games.}
        rated_games:
          type: integer
          examples: [20]
      required: [provisional, rated_games, rating]
    GamePage:
      type: object
      properties:
        items:
          type: array
          items:
            anyOf:
            - &id001 {$ref: '#/components/schemas/Game'}
            - &id002 {$ref: '#/components/schemas/GameSummary'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
        version: {type: integer, description: 'In the lobby: the next `after`, for the same filters.'}
        ratings:
          type: object
          description: 'In the lobby: the ratings of the players on this page, by id.'
          additionalProperties: {$ref: '#/components/schemas/ShortRating'}
      required: [items, next]
    EventPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Event'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
        version:
          type: integer
          description: The game's.
          examples: [3]
        messages:
          type: array
          description: With `messages_after`.
          items: {$ref: '#/components/schemas/Message'}
        last_message:
          type: integer
          description: The number of the last message that this covers, shown to you or not. Wait after it.
          examples: [3]
      required: [items, next, version]
    StreamTicket:
      type: object
      properties:
        ticket:
          type: string
          description: Send it as `ticket`.
          examples: [gAAAAABlp3xQ]
        expires_at:
          type: string
          description: Until when it opens the stream. A stream that is open goes on.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [expires_at, ticket]
    Profile:
      type: object
      properties:
        rating:
          type: integer
          description: In whole points.
          examples: [1612]
        provisional: {type: boolean, description: Whether the rating rests on few games.}
        rated_games:
          type: integer
          examples: [20]
        id:
          type: string
          description: Empty for a player in an imported record.
          examples: [p7GmX2cQ4a]
        name:
          type: string
          examples: [ada]
        bot: {type: boolean}
        online: {type: boolean, description: 'Whether they are waiting on the server, or have done so in the last
            30 seconds.'}
        followed: {type: boolean, description: Whether you follow them.}
      required: [bot, followed, id, name, online, provisional, rated_games, rating]
    ProfilePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Profile'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    SeatRequest:
      type: object
      properties:
        players:
          type: array
          minItems: 1
          maxItems: 8
          description: Ids, or `me`. Several make a team.
          items: {type: string, minLength: 1, maxLength: 40}
        computer: {type: string, minLength: 1, maxLength: 40, description: A level.}
        invite: {type: boolean, description: For whoever brings the code that you are given.}
      additionalProperties: false
    GameRequest:
      type: object
      properties:
        lexicon:
          type: string
          minLength: 1
          maxLength: 40
          description: By default `english`.
          examples: [english]
        layout: {type: string, minLength: 1, maxLength: 40, description: A board; by default the lexicon's own.}
        rules:
          examples:
          - {preset: classic}
          $ref: '#/components/schemas/RulesRequest'
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        challenge_window: {type: number, minimum: 0.0, maximum: 604800.0, description: The seconds that the next
            seat waits when a third could challenge; by default 5.}
        assistance:
          type: [boolean, 'null']
          description: Legal moves and hints. By default off if different people meet, or a person plays for rating.
            A person cannot have both this and `rated`.
        private: {type: boolean, description: Hides the game from all but its players and its creator.}
        rated: {type: boolean, description: 'Counts only between different single players or levels, with no seed
            or position.'}
        seed:
          description: Fixes the bag.
          type: [string, integer]
        position: {type: string, minLength: 1, maxLength: 4000, description: 'CGP to start from, with seat 0 to
            move. Its opcodes stand in for `lexicon`, `layout` and `rules`.'}
        metadata:
          type: object
          description: Any object of up to 16 keys and 1,024 bytes. Only you, and any app that manages you, see
            it.
          examples:
          - {channel: C024BE91L}
          additionalProperties: {}
        seats:
          type: array
          minItems: 1
          maxItems: 4
          description: An empty object is a seat open to anyone.
          examples:
          - - players: [me]
            - {computer: greedy}
          items: {$ref: '#/components/schemas/SeatRequest'}
      required: [seats]
      additionalProperties: false
    MyGamePage:
      type: object
      properties:
        items:
          type: array
          items:
            anyOf:
            - *id001
            - *id002
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
        version:
          type: integer
          description: 'Yours: the next `after`.'
          examples: [12]
      required: [items, next, version]
    Join:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 3
          description: By default those reserved for you, or else the first that is open.
          examples: [1]
        invite: {type: string, minLength: 1, maxLength: 100, description: The code of a seat by invitation.}
      additionalProperties: false
    Rack:
      type: object
      properties:
        seat: {type: integer}
        tiles:
          type: array
          examples:
          - ['?', A, E, I, Q, T, U]
          items: {type: string}
      required: [seat, tiles]
    Tally:
      type: object
      properties:
        games: {type: integer}
        wins: {type: integer}
        losses: {type: integer}
        ties: {type: integer}
        points: {type: integer, description: The sum of the final scores.}
        spread: {type: integer, description: The sum of the margins.}
        bingos: {type: integer, description: Those that stood.}
      required: [bingos, games, losses, points, spread, ties, wins]
    OpponentTally:
      type: object
      properties:
        games: {type: integer}
        wins: {type: integer}
        losses: {type: integer}
        ties: {type: integer}
        points: {type: integer, description: The sum of the final scores.}
        spread: {type: integer, description: The sum of the margins.}
        bingos: {type: integer, description: Those that stood.}
        id:
          type: string
          examples: ['computer:expert']
        name:
          type: string
          examples: [expert]
      required: [bingos, games, id, losses, name, points, spread, ties, wins]
    BestGame:
      type: object
      properties:
        game: {type: string}
        score: {type: integer}
      required: [game, score]
    BestPlay:
      type: object
      properties:
        game: {type: string}
        score: {type: integer}
        play:
          type: string
          examples: [8D QUIz]
      required: [game, play, score]
    PlayerRecord:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        total: {$ref: '#/components/schemas/Tally'}
        opponents:
          type: array
          description: The 100 met most often.
          items: {$ref: '#/components/schemas/OpponentTally'}
        best_game:
          anyOf:
          - {$ref: '#/components/schemas/BestGame'}
          - {type: 'null'}
        best_play:
          anyOf:
          - {$ref: '#/components/schemas/BestPlay'}
          - {type: 'null'}
        complete:
          type: boolean
          description: False if it leaves out games, as where hundreds are not in an archive.
          examples: [true]
      required: [best_game, best_play, complete, id, name, opponents, total]
    Hosting:
      type: object
      properties:
        enabled:
          type: boolean
          description: Whether the server was started with `--hosted-bots`.
          examples: [true]
        limits: {description: 'For a move, unless a tournament states others.', $ref: '#/components/schemas/Limits'}
        max_bytes:
          type: integer
          description: Of a program.
          examples: [41943040]
        cpu_seconds:
          type: [number, 'null']
          description: What your account has used today. Null with no token.
          examples: [12.5]
        cpu_quota:
          type: [integer, 'null']
          description: What it may use. Null if there is no limit.
          examples: [3600]
      required: [cpu_quota, cpu_seconds, enabled, limits, max_bytes]
    Version:
      type: object
      properties:
        player:
          type: string
          description: The bot.
          examples: [p7GmX2cQ4a]
        number:
          type: integer
          description: From 1.
          examples: [3]
        digest:
          type: string
          description: The SHA-256 of the program.
          examples: [9f2c41d07be35a689f2c41d07be35a689f2c41d07be35a689f2c41d07be35a68]
        size:
          type: integer
          description: In bytes.
          examples: [18350080]
        status:
          type: string
          description: The latest that is `ready` plays. One of `compiling`, `ready`, `failed`; more may come.
          examples: [compiling]
          x-extensible-enum: [compiling, ready, failed]
        error:
          type: [string, 'null']
          description: Why it failed.
          examples: [null]
        author:
          type: [string, 'null']
          examples: [Ada]
        note:
          type: [string, 'null']
          examples: [Keeps blanks.]
        source:
          type: [string, 'null']
        published: {type: boolean}
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [author, created_at, digest, error, note, number, player, published, size, source, status]
    VersionPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Version'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    VersionChanges:
      type: object
      properties:
        author:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          description: Who wrote it.
          examples: [Ada]
        note:
          type: [string, 'null']
          minLength: 1
          maxLength: 300
          description: What is new in it.
          examples: [Keeps blanks.]
        source:
          type: [string, 'null']
          minLength: 1
          maxLength: 300
          description: A link to its source.
        published:
          type: boolean
          description: Whether anybody may download it.
          examples: [true]
      additionalProperties: false
    LoggedGame:
      type: object
      properties:
        game:
          type: string
          examples: [k3VqT7mXa9]
      required: [game]
    LoggedGamePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/LoggedGame'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    LoggedTurn:
      type: object
      properties:
        version:
          type: integer
          description: The game's, when the bot was asked.
          examples: [4]
        seat: {type: integer}
        move:
          type: string
          description: What it answered.
          examples: [8D QUIz]
        fault:
          type: [string, 'null']
          description: Why its turn was passed. One of `crash`, `illegal_move`, `timeout`; more may come.
          examples: [crash]
          x-extensible-enum: [crash, illegal_move, timeout]
        error:
          type: [string, 'null']
          description: What went wrong, with a traceback if there is one.
          examples: [null]
        log:
          type: string
          description: What it printed.
          examples: ['']
        fuel:
          type: integer
          examples: [5200000]
        memory:
          type: integer
          description: In bytes.
          examples: [12582912]
        cpu_seconds:
          type: number
          examples: [0.004]
        cut: {type: boolean, description: Whether its text was left out for want of room.}
      required: [cpu_seconds, cut, error, fault, fuel, log, memory, move, seat, version]
    LoggedTurnPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/LoggedTurn'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Invitation:
      type: object
      properties:
        invite:
          type: string
          minLength: 1
          maxLength: 100
          description: The code of a seat by invitation.
          examples: [b7Kq2mXw9R]
      required: [invite]
      additionalProperties: false
    LexiconPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Lexicon'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Training:
      type: object
      properties:
        status:
          type: string
          description: One of `none`, `training`, `in_use`, `no_better`, `stopped`; more may come.
          examples: [none]
          x-extensible-enum: [none, training, in_use, no_better, stopped]
        progress:
          type: number
          description: From 0 to 1.
          examples: [1.0]
        win_share:
          type: [number, 'null']
          description: Of the trial games so far, against the estimated values.
          examples: [0.56]
      required: [progress, status, win_share]
    Verdict:
      type: object
      properties:
        word:
          type: string
          description: As the tiles spell it.
          examples: [QI]
        valid:
          type: boolean
          examples: [true]
        definition:
          type: [string, 'null']
          description: If the list has one.
        credit:
          type: [string, 'null']
          description: Whose the definition is. Show it with the definition.
      required: [credit, definition, valid, word]
    Judgement:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether every word is.
          examples: [true]
        words:
          type: array
          items: {$ref: '#/components/schemas/Verdict'}
      required: [valid, words]
    FoundWords:
      type: object
      properties:
        words:
          type: array
          description: In the `order` asked for.
          examples:
          - [QUIZ]
          items: {type: string}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
        truncated: {type: boolean, description: Whether there are more than `limit`.}
      required: [next, truncated, words]
    ManagedPlayerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: What others see. Two players may share a name.
          examples: [ada]
        bot: {type: boolean, default: false, description: Whether a program plays as this player.}
        signup_code: {type: string, description: Where the operator asks for one.}
        metadata:
          type: object
          description: Any object of up to 16 keys and 1,024 bytes. Only you see it.
          examples:
          - {chat_id: U024BE7LH}
          additionalProperties: {}
      required: [name]
      additionalProperties: false
    NewManagedPlayer:
      type: object
      properties:
        id:
          type: string
          description: Empty for a player in an imported record.
          examples: [p7GmX2cQ4a]
        name:
          type: string
          examples: [ada]
        bot: {type: boolean}
        token:
          type: string
          description: A secret, shown only this once.
          examples: [tw_mfrggzdfmztwq2lknnwg23tpobyxe43u]
        metadata:
          type: object
          description: Only you see it.
          examples:
          - {chat_id: U024BE7LH}
          additionalProperties: {}
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [bot, created_at, id, metadata, name, token]
    ManagedPlayer:
      type: object
      properties:
        id:
          type: string
          description: Empty for a player in an imported record.
          examples: [p7GmX2cQ4a]
        name:
          type: string
          examples: [ada]
        bot: {type: boolean}
        metadata:
          type: object
          description: Only you see it.
          examples:
          - {chat_id: U024BE7LH}
          additionalProperties: {}
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [bot, created_at, id, metadata, name]
    ManagedPlayerPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/ManagedPlayer'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    ManagedPlayerUpdate:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          examples: [ada]
        metadata:
          type: object
          description: Any object of up to 16 keys and 1,024 bytes. Replaces the whole of it.
          examples:
          - {chat_id: U024BE7LH}
          additionalProperties: {}
      additionalProperties: false
    TokenRequest:
      type: object
      properties:
        recovery: {type: boolean, default: false, description: 'Marks it as a recovery code, to be put away rather
            than used.'}
        scope:
          description: '`read` only looks. `play` also plays, chats and enters tournaments. Only `full` makes tokens,
            players, webhooks and tournaments. By default `full`, or `play` if it expires.'
          examples: [full]
          type: string
          enum: [full, play, read]
        expires_in: {type: integer, minimum: 1, maximum: 31622400, description: In seconds. A `full` token cannot
            expire.}
      additionalProperties: false
    NewToken:
      type: object
      properties:
        id:
          type: string
          examples: [5d41402abc4b]
        token:
          type: string
          description: A secret, shown only this once.
          examples: [tw_mfrggzdfmztwq2lknnwg23tpobyxe43u]
        scope:
          type: string
          description: One of `full`, `play`, `read`; more may come.
          examples: [full]
          x-extensible-enum: [full, play, read]
        expires_at:
          type: [string, 'null']
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [expires_at, id, scope, token]
    Token:
      type: object
      properties:
        id:
          type: string
          examples: [5d41402abc4b]
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        current: {type: boolean, description: Whether this request was made with it.}
        recovery: {type: boolean, description: Whether it was made as a recovery code.}
        scope:
          type: string
          description: One of `full`, `play`, `read`; more may come.
          examples: [full]
          x-extensible-enum: [full, play, read]
        expires_at:
          type: [string, 'null']
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        client:
          description: The frontend that you granted it to, if you did.
          anyOf:
          - {$ref: '#/components/schemas/Client'}
          - {type: 'null'}
      required: [client, created_at, current, expires_at, id, recovery, scope]
    TokenPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Token'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    ModeratorPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Player'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Sanction:
      type: object
      properties:
        player:
          type: string
          description: The id of the player that it is on, which may be their app.
          examples: [p7GmX2cQ4a]
        reason:
          type: string
          examples: [Insults in chat]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        until:
          type: [string, 'null']
          description: Null if it lasts until it is lifted.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [at, player, reason, until]
    Sanctions:
      type: object
      properties:
        moderator: {type: boolean, description: Whether the operator has named the player as one.}
        suspension:
          description: While there is one, anything new gets 403 `suspended`.
          anyOf:
          - {$ref: '#/components/schemas/Sanction'}
          - {type: 'null'}
        mute:
          description: While there is one, chat gets 403 `muted`.
          anyOf:
          - {$ref: '#/components/schemas/Sanction'}
          - {type: 'null'}
        player: {$ref: '#/components/schemas/Player'}
        manager:
          description: The app that manages the player, if one does.
          anyOf:
          - {$ref: '#/components/schemas/Player'}
          - {type: 'null'}
        deleted: {type: boolean, description: Whether the player has been deleted. Their games can still be voided.}
      required: [deleted, manager, moderator, mute, player, suspension]
    SanctionRequest:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: One line, which the player is shown.
          examples: [Insults in chat]
        until:
          description: By default, until it is lifted. A date, or a time in RFC 3339; in UTC unless it says.
          examples: ['2027-01-09']
          type: [string, 'null']
      required: [reason]
      additionalProperties: false
    Voiding:
      type: object
      properties:
        games:
          type: integer
          description: How many are void by this act now.
          examples: [12]
        finished: {type: boolean, description: 'Whether the voiding, or its undoing, has been through them all.'}
      required: [finished, games]
    Act:
      type: object
      properties:
        id:
          type: string
          examples: [a9HsL3dRu6]
        type:
          type: string
          description: One of `suspend`, `lift_suspension`, `mute`, `lift_mute`, `replace_name`, `replace_title`,
            `void_games`, `remove_message`, `remove_game`, `remove_tournament`, `remove_player`, `read_chat`, `close_report`,
            `add_moderator`, `remove_moderator`, `undo`; more may come.
          examples: [suspend]
          x-extensible-enum: [suspend, lift_suspension, mute, lift_mute, replace_name, replace_title, void_games,
            remove_message, remove_game, remove_tournament, remove_player, read_chat, close_report, add_moderator,
            remove_moderator, undo]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        moderator:
          description: Null for the operator.
          anyOf:
          - {$ref: '#/components/schemas/Player'}
          - {type: 'null'}
        player:
          description: Whom it is about, or whose message, game or tournament it was.
          anyOf:
          - {$ref: '#/components/schemas/Player'}
          - {type: 'null'}
        reason:
          type: [string, 'null']
          examples: [Insults in chat]
        until:
          type: [string, 'null']
          description: When a mute or a suspension ends.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        game:
          type: [string, 'null']
        tournament:
          type: [string, 'null']
        report:
          type: [string, 'null']
        old_text:
          type: [string, 'null']
          description: The name or title that was replaced, or what was removed.
        new_text:
          type: [string, 'null']
        voiding:
          anyOf:
          - {$ref: '#/components/schemas/Voiding'}
          - {type: 'null'}
        undoable:
          type: boolean
          description: False for a removal, for what has been undone, and for what you must leave to others.
          examples: [true]
        undoes:
          type: [string, 'null']
          description: The id of the entry that this one undid.
        undone_by:
          type: [string, 'null']
          description: The id of the entry that undid this one.
      required: [at, game, id, moderator, new_text, old_text, player, reason, report, tournament, type, undoable,
        undoes, undone_by, until, voiding]
    NameRequest:
      type: object
      properties:
        name:
          type: [string, 'null']
          default: null
          minLength: 1
          maxLength: 40
          description: By default, a neutral one.
          examples: [ada]
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: One line, which the player is shown.
          examples: [An offensive name]
      required: [reason]
      additionalProperties: false
    TitleRequest:
      type: object
      properties:
        title:
          type: [string, 'null']
          default: null
          minLength: 1
          maxLength: 40
          description: By default, a neutral one.
          examples: [Friday club]
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: One line, which the player is shown.
          examples: [An offensive title]
      required: [reason]
      additionalProperties: false
    VoidRequest:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: One line, which the player is shown.
          examples: [Used an engine in rated games]
        since:
          description: Only games that ended then or later. By default, all. A date, or a time in RFC 3339; in UTC
            unless it says.
          examples: ['2027-01-09']
          type: string
      required: [reason]
      additionalProperties: false
    ActPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Act'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Note:
      type: object
      properties:
        reason:
          type: [string, 'null']
          default: null
          minLength: 1
          maxLength: 500
          description: One line, for the log.
          examples: [It was a misunderstanding]
      additionalProperties: false
    Notification:
      type: object
      properties:
        id:
          type: string
          description: Stays the same, so that you can hide one that was seen.
          examples: ['invitation:k3Vq']
        type:
          type: string
          description: One of `game_started`, `clock_warning`, `moderation`, `ruling`, `announcement`, `rematch`,
            `invitation`, `tournament_invitation`, `message`, `warning`; more may come.
          examples: [game_started]
          x-extensible-enum: [game_started, clock_warning, moderation, ruling, announcement, rematch, invitation,
            tournament_invitation, message, warning]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        about:
          type: string
          description: The name of the sender, the other players or the tournament.
          examples: [ada]
        text:
          type: [string, 'null']
          description: Of a message, an announcement, a ruling or a warning.
        game:
          type: [string, 'null']
          description: The id of the game that it is about.
        tournament:
          type: [string, 'null']
          description: The id of the tournament that it is about.
      required: [about, at, game, id, text, tournament, type]
    NotificationPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Notification'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
        version:
          type: integer
          description: Send it as the next `after`.
          examples: [3]
        player: {description: 'You, under your present name.', $ref: '#/components/schemas/Player'}
      required: [items, next, player, version]
    ArchiveHealth:
      type: object
      properties:
        status:
          type: string
          description: '`none` where finished games stay in Redis; `degraded` while any is `stuck`. One of `ok`,
            `degraded`, `unavailable`, `none`; more may come.'
          examples: [ok]
          x-extensible-enum: [ok, degraded, unavailable, none]
        backlog: {type: integer, description: The finished games that are in Redis.}
        stuck: {type: integer, description: Those of them that the archive has refused.}
      required: [backlog, status, stuck]
    Readiness:
      type: object
      properties:
        status:
          type: string
          examples: [ok]
        archive: {$ref: '#/components/schemas/ArchiveHealth'}
      required: [archive, status]
    Health:
      type: object
      properties:
        status:
          type: string
          examples: [ok]
      required: [status]
    Queue:
      type: object
      properties:
        name:
          type: string
          description: One of `quick`, `slow`, `bulk`, `deliveries`; more may come.
          examples: [quick]
          x-extensible-enum: [quick, slow, bulk, deliveries]
        depth:
          type: integer
          description: The tasks that are waiting or being run.
          examples: [2]
      required: [depth, name]
    Status:
      type: object
      properties:
        version:
          type: string
          description: Of Tripleword.
          examples: [0.2.0]
        problem:
          type: [string, 'null']
          description: Why games cannot be played. Null while they can.
        archive: {$ref: '#/components/schemas/ArchiveHealth'}
        queues:
          type: array
          items: {$ref: '#/components/schemas/Queue'}
        failed_tasks:
          type: integer
          examples: [0]
        waiting_games:
          type: integer
          examples: [3]
        playing_games:
          type: integer
          examples: [41]
      required: [archive, failed_tasks, playing_games, problem, queues, version, waiting_games]
    FailedTask:
      type: object
      properties:
        name:
          type: string
          description: Its queue, kind and subject.
          examples: ['quick:rating:k3Vq8mZr2T']
        account:
          type: string
          description: Empty for the service's own.
          examples: [p7GmX2cQ4a]
        error:
          type: string
          description: Of the last attempt.
          examples: [Its worker died.]
        failed_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [account, error, failed_at, name]
    FailedTaskPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/FailedTask'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    PasskeySupport:
      type: object
      properties:
        origin:
          type: [string, 'null']
          description: The only origin at which they work. Null if the address allows none.
          examples: ['https://play.example']
      required: [origin]
    PasskeyOptions:
      type: object
      properties:
        options:
          type: object
          description: As `PublicKeyCredential` parses them.
          examples:
          - {challenge: Z0FBQUFB}
          additionalProperties: {}
      required: [options]
    PasskeyCredential:
      type: object
      properties:
        credential:
          type: object
          description: As its `toJSON` gives it.
          examples:
          - {id: q8Nc, type: public-key}
          additionalProperties: {}
      required: [credential]
      additionalProperties: false
    NewPlayer:
      type: object
      properties:
        id:
          type: string
          description: Empty for a player in an imported record.
          examples: [p7GmX2cQ4a]
        name:
          type: string
          examples: [ada]
        bot: {type: boolean}
        token:
          type: string
          description: A secret, shown only this once.
          examples: [tw_mfrggzdfmztwq2lknnwg23tpobyxe43u]
      required: [bot, id, name, token]
    Passkey:
      type: object
      properties:
        id:
          type: string
          examples: [5d41402abc4b]
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        used_at:
          type: [string, 'null']
          description: When it last signed you in.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [created_at, id, used_at]
    PasskeyPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Passkey'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Pause:
      type: object
      properties:
        until:
          type: [string, 'null']
          description: Null unless you have paused.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        days_left:
          type: integer
          description: Of 30. Each comes back a year after it was used.
          examples: [23]
      required: [days_left, until]
    PauseRequest:
      type: object
      properties:
        days:
          type: integer
          minimum: 1
          maximum: 30
          description: From now. During a pause, the day that is running is the first.
          examples: [7]
      required: [days]
      additionalProperties: false
    PersonalData:
      type: object
      properties:
        availability:
          type: array
          examples:
          - []
          items: {}
        blocks:
          type: array
          examples:
          - []
          items: {}
        bot_logs:
          type: array
          examples:
          - []
          items: {}
        bot_versions:
          type: array
          examples:
          - []
          items: {}
        follows:
          type: array
          examples:
          - []
          items: {}
        games:
          type: array
          examples:
          - []
          items: {}
        games_left:
          type: array
          examples:
          - []
          items: {}
        managed_players:
          type: array
          examples:
          - []
          items: {}
        moderation:
          type: array
          examples:
          - []
          items: {}
        muted_games:
          type: array
          examples:
          - []
          items: {}
        notifications:
          type: array
          examples:
          - []
          items: {}
        passkeys:
          type: array
          examples:
          - []
          items: {}
        paused_days:
          type: array
          examples:
          - []
          items: {}
        profile:
          type: array
          examples:
          - []
          items: {}
        push_subscriptions:
          type: array
          examples:
          - []
          items: {}
        puzzle_rating:
          type: array
          examples:
          - []
          items: {}
        puzzles:
          type: array
          examples:
          - []
          items: {}
        rating:
          type: array
          examples:
          - []
          items: {}
        rating_history:
          type: array
          examples:
          - []
          items: {}
        replaced_names:
          type: array
          examples:
          - []
          items: {}
        reports:
          type: array
          examples:
          - []
          items: {}
        tokens:
          type: array
          examples:
          - []
          items: {}
        tournaments:
          type: array
          examples:
          - []
          items: {}
        webhooks:
          type: array
          examples:
          - []
          items: {}
      required: [availability, blocks, bot_logs, bot_versions, follows, games, games_left, managed_players, moderation,
        muted_games, notifications, passkeys, paused_days, profile, push_subscriptions, puzzle_rating, puzzles,
        rating, rating_history, replaced_names, reports, tokens, tournaments, webhooks]
    SignUp:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: What others see. Two players may share a name.
          examples: [ada]
        bot: {type: boolean, default: false, description: Whether a program plays as this player.}
        signup_code: {type: string, description: Where the operator asks for one.}
      required: [name]
      additionalProperties: false
    Me:
      type: object
      properties:
        id:
          type: string
          description: Empty for a player in an imported record.
          examples: [p7GmX2cQ4a]
        name:
          type: string
          examples: [ada]
        bot: {type: boolean}
        moderator: {type: boolean, description: Whether the operator has named the player as one.}
        suspension:
          description: While there is one, anything new gets 403 `suspended`.
          anyOf:
          - {$ref: '#/components/schemas/Sanction'}
          - {type: 'null'}
        mute:
          description: While there is one, chat gets 403 `muted`.
          anyOf:
          - {$ref: '#/components/schemas/Sanction'}
          - {type: 'null'}
        version:
          type: integer
          description: Rises when any of your games changes.
          examples: [12]
        scope:
          type: string
          description: Of the token that you sent. One of `full`, `play`, `read`; more may come.
          examples: [full]
          x-extensible-enum: [full, play, read]
        manager:
          type: [string, 'null']
          description: The id of the player who manages you, if one does. Null for a limited token.
      required: [bot, id, manager, moderator, mute, name, scope, suspension, version]
    Rename:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          examples: [ada]
      required: [name]
      additionalProperties: false
    PositionRequest:
      type: object
      properties:
        lexicon: {type: string, minLength: 1, maxLength: 64, description: 'By default `english`, unless a position
            has `lex`.'}
        layout: {type: string, minLength: 1, maxLength: 40, description: 'By default the lexicon''s own board, unless
            a position has `bdn`.'}
        rules: {$ref: '#/components/schemas/RulesRequest'}
        position:
          type: string
          minLength: 1
          maxLength: 4000
          description: CGP; by default an empty board for two.
          examples: ['15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?AEIQTU/ 0/0 0']
        move:
          type: string
          minLength: 1
          maxLength: 200
          description: 'A move to make: `8H WORD`, `-QV` or `-`. A phony stands.'
          examples: [8H QUIz]
        tiles:
          type: array
          maxItems: 21
          description: A play to make, instead of `move`.
          items: {$ref: '#/components/schemas/PlacedTile'}
        draw: {type: boolean, description: 'Fills the rack of the seat then on turn, at random.'}
      additionalProperties: false
    Flaw:
      type: object
      properties:
        message:
          type: string
          examples: [No tile covers the star at H8.]
        squares:
          type: array
          description: The tiles at fault.
          examples:
          - []
          items: {$ref: '#/components/schemas/PlacedTile'}
        racks:
          type: array
          description: The racks at fault.
          examples:
          - []
          items: {type: integer}
      required: [message, racks, squares]
    ScoredMove:
      type: object
      properties:
        move:
          type: string
          description: A play, `-QV` to exchange, or `-` to pass.
          examples: [8H QUIz]
        tiles:
          type: array
          description: Empty unless it is a play.
          items: {$ref: '#/components/schemas/PlacedTile'}
        score:
          type: integer
          examples: [24]
        words:
          type: array
          description: The main word first.
          examples:
          - [QUIZ]
          items: {type: string}
        phonies:
          type: array
          description: Those not in the list.
          examples:
          - []
          items: {type: string}
      required: [move, phonies, score, tiles, words]
    Position:
      type: object
      properties:
        lexicon:
          type: string
          examples: [english]
        layout: {$ref: '#/components/schemas/Layout'}
        tile_set: {$ref: '#/components/schemas/TileSet'}
        rules: {$ref: '#/components/schemas/Rules'}
        bag:
          type: integer
          description: How many tiles it holds.
          examples: [86]
        over: {type: boolean, description: 'If so, the scores count the tiles left.'}
        cgp:
          type: string
          description: With opcodes for all that it needs.
          examples: ['15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?AEIQTU/ 0/0 0']
        board:
          type: array
          description: Rows of squares. Lower case is a blank.
          examples:
          - - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          items:
            type: array
            items:
              type: [string, 'null']
        racks:
          type: array
          description: The known tiles of each seat, the mover first.
          examples:
          - - ['?', A, E, I, Q, T, U]
            - []
          items:
            type: array
            items: {type: string}
        tile_counts:
          type: array
          description: Known or not.
          examples:
          - [7, 7]
          items: {type: integer}
        scores:
          type: array
          examples:
          - [0, 0]
          items: {type: integer}
        scoreless: {type: integer, description: Turns in a row with no play.}
        unseen:
          type: object
          description: On neither the board nor `racks`.
          additionalProperties: {type: integer}
        problems:
          type: array
          description: What makes it impossible.
          examples:
          - []
          items: {$ref: '#/components/schemas/Flaw'}
        phonies:
          type: array
          description: Words that are not in the list.
          examples:
          - []
          items: {$ref: '#/components/schemas/Flaw'}
        last_move:
          description: The move that you gave.
          anyOf:
          - {$ref: '#/components/schemas/ScoredMove'}
          - {type: 'null'}
      required: [bag, board, cgp, last_move, layout, lexicon, over, phonies, problems, racks, rules, scoreless,
        scores, tile_counts, tile_set, unseen]
    SheetTurnRequest:
      type: object
      properties:
        move:
          type: string
          minLength: 1
          maxLength: 200
          description: '`8H WORD`, `-QV` or `-2` to exchange, or `-` to pass.'
          examples: [8H QUIz]
        rack:
          type: string
          minLength: 1
          maxLength: 40
          description: As much of it as is known.
          examples: ['?AEIQTU']
        score: {type: integer, minimum: 0, maximum: 9999, description: 'As it was written, if that is not what the
            play is worth.'}
        challenge:
          description: If the play was challenged. A turn lost for it is entered as a pass.
          examples: [upheld]
          type: string
          enum: [upheld, failed]
      required: [move]
      additionalProperties: false
    ScoresheetRequest:
      type: object
      properties:
        lexicon: {type: string, minLength: 1, maxLength: 64, description: 'By default `english`, unless a position
            has `lex`.'}
        layout: {type: string, minLength: 1, maxLength: 40, description: 'By default the lexicon''s own board, unless
            a position has `bdn`.'}
        rules: {$ref: '#/components/schemas/RulesRequest'}
        players:
          type: array
          minItems: 2
          maxItems: 2
          description: Two names, the first to play first.
          examples:
          - [Ada, Bob]
          items: {type: string, minLength: 1, maxLength: 40}
        turns:
          type: array
          maxItems: 100
          examples:
          - - {move: 8H QUIz, rack: '?AEIQTU'}
          items: {$ref: '#/components/schemas/SheetTurnRequest'}
        lenient: {type: boolean, description: 'A wrong turn then gets a `problem`, and the sheet is not refused.'}
      required: [players, turns]
      additionalProperties: false
    SheetTurn:
      type: object
      properties:
        move:
          type: string
          description: A play, `-QV` to exchange, or `-` to pass.
          examples: [8H QUIz]
        tiles:
          type: array
          description: Empty unless it is a play.
          items: {$ref: '#/components/schemas/PlacedTile'}
        score:
          type: integer
          examples: [24]
        words:
          type: array
          description: The main word first.
          examples:
          - [QUIZ]
          items: {type: string}
        phonies:
          type: array
          description: Those not in the list.
          examples:
          - []
          items: {type: string}
        total:
          type: integer
          description: The player's, after any challenge.
          examples: [24]
        problem:
          type: [string, 'null']
          description: 'With `lenient`: what is wrong. The turn is left out, unless that is only its rack.'
      required: [move, phonies, problem, score, tiles, total, words]
    Scoresheet:
      type: object
      properties:
        lexicon:
          type: string
          examples: [english]
        layout: {$ref: '#/components/schemas/Layout'}
        tile_set: {$ref: '#/components/schemas/TileSet'}
        rules: {$ref: '#/components/schemas/Rules'}
        bag:
          type: integer
          description: How many tiles it holds.
          examples: [86]
        over: {type: boolean, description: 'If so, the scores count the tiles left.'}
        board:
          type: array
          description: Rows of squares. Lower case is a blank.
          examples:
          - - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          items:
            type: array
            items:
              type: [string, 'null']
        turns:
          type: array
          items: {$ref: '#/components/schemas/SheetTurn'}
        scores:
          type: array
          examples:
          - [24, 0]
          items: {type: integer}
        gcg:
          type: string
          description: The record, to save or to import. Empty if a turn is wrong.
          examples: ['#player1 Ada Ada

              …']
      required: [bag, board, gcg, layout, lexicon, over, rules, scores, tile_set, turns]
    PushKey:
      type: object
      properties:
        key:
          type: string
          description: In base64url, for a browser's `applicationServerKey`.
          examples: [BMqZ2nPBWAIeSRQHy1GG6hqePd21BY7FfIqhfVfwTxSfxjQw5WSUh4BcMJYPcj_QWAPsaSq13yj_dxl495AD_WQ]
      required: [key]
    PushKeys:
      type: object
      properties:
        p256dh:
          type: string
          description: The device's public key.
          examples: [BMqZ2nPBWAIeSRQHy1GG6hqePd21BY7FfIqhfVfwTxSfxjQw5WSUh4BcMJYPcj_QWAPsaSq13yj_dxl495AD_WQ]
        auth:
          type: string
          description: Its secret.
          examples: [c2l4dGVlbi1ieXRlcy1vaw]
      required: [auth, p256dh]
      additionalProperties: false
    PushSubscriptionRequest:
      type: object
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
          description: It must have a public address, unless the server allows others.
          examples: ['https://push.example/send/f3Ka9x']
        expirationTime:
          type: [number, 'null']
          description: 'Not used: the push service says when it is gone.'
        keys: {$ref: '#/components/schemas/PushKeys'}
        events:
          type: [array, 'null']
          minItems: 0
          maxItems: 7
          description: By default all, those that are added later included.
          examples:
          - [turn, clock_warning]
          items:
            examples: [turn]
            type: string
            enum: [turn, clock_warning, invitation, game_started, message, game_ended, test]
      required: [endpoint, keys]
      additionalProperties: false
    PushSubscription:
      type: object
      properties:
        id:
          type: string
          examples: [s8MdK4qLw2]
        endpoint:
          type: string
          examples: ['https://push.example/send/f3Ka9x']
        events:
          type: [array, 'null']
          description: Null for all.
          items:
            type: string
            description: One of `turn`, `clock_warning`, `invitation`, `game_started`, `message`, `game_ended`,
              `test`; more may come.
            examples: [turn]
            x-extensible-enum: [turn, clock_warning, invitation, game_started, message, game_ended, test]
        last_error:
          type: [string, 'null']
          description: Why the latest push failed, if it did.
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [created_at, endpoint, events, id, last_error]
    PushSubscriptionPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/PushSubscription'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Puzzle:
      type: object
      properties:
        id:
          type: string
          examples: [3f9a1c07be42]
        kind:
          type: string
          description: One of `bingo`, `best_play`, `endgame`, `pre_endgame`; more may come.
          examples: [bingo]
          x-extensible-enum: [bingo, best_play, endgame, pre_endgame]
        goal:
          type: string
          description: What to ask the player.
          examples: [Find the only bingo.]
        themes:
          type: array
          description: Its kind comes first. The others are hints, so you may want to show them afterwards.
          examples:
          - [bingo, blank]
          items: {type: string}
        rating:
          type: integer
          description: In whole points.
          examples: [1612]
        attempts:
          type: integer
          description: How many players have tried it.
          examples: [20]
        tried: {type: boolean, description: 'Whether you have. If so, another attempt is not rated.'}
        cgp:
          type: string
          description: With opcodes for all that it needs.
          examples: ['15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?AEIQTU/ 0/0 0']
        lexicon:
          type: string
          examples: [english]
        layout: {$ref: '#/components/schemas/Layout'}
        tile_set: {$ref: '#/components/schemas/TileSet'}
        rules: {$ref: '#/components/schemas/Rules'}
        board:
          type: array
          description: Rows of squares. Lower case is a blank.
          examples:
          - - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
            - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          items:
            type: array
            items:
              type: [string, 'null']
        rack:
          type: array
          examples:
          - ['?', A, E, I, Q, T, U]
          items: {type: string}
        scores:
          type: array
          description: Yours, then the opponent's.
          examples:
          - [0, 0]
          items: {type: integer}
        bag:
          type: integer
          description: How many tiles it holds.
          examples: [86]
        unseen:
          type: object
          description: The bag and the opponent's rack together.
          additionalProperties: {type: integer}
      required: [attempts, bag, board, cgp, goal, id, kind, layout, lexicon, rack, rating, rules, scores, themes,
        tile_set, tried, unseen]
    PuzzleTheme:
      type: object
      properties:
        name:
          type: string
          examples: [blank]
        description:
          type: string
          examples: [The answer uses a blank.]
      required: [description, name]
    PuzzleThemePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/PuzzleTheme'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    PuzzleAttemptRequest:
      type: object
      properties:
        move:
          type: string
          minLength: 1
          maxLength: 200
          description: '`8H WORD`, `-QV` to exchange, or `-` to pass, which gives up.'
          examples: [8H QUIz]
        tiles:
          type: array
          maxItems: 21
          description: A play, instead of `move`.
          items: {$ref: '#/components/schemas/PlacedTile'}
      additionalProperties: false
    PuzzleRating:
      type: object
      properties:
        rating:
          type: integer
          description: In whole points. Games do not change it.
          examples: [1612]
        provisional: {type: boolean, description: Whether it rests on few puzzles.}
        attempts:
          type: integer
          description: The puzzles that you have tried.
          examples: [20]
        solved:
          type: integer
          description: Of those, at the first try.
          examples: [12]
        streak:
          type: integer
          description: How many of the latest you have solved in a row.
          examples: [3]
        best_streak:
          type: integer
          examples: [5]
      required: [attempts, best_streak, provisional, rating, solved, streak]
    PuzzleAttempt:
      type: object
      properties:
        correct: {type: boolean}
        move:
          type: string
          description: Yours.
          examples: [8H QUIz]
        score:
          type: integer
          description: Of your move.
          examples: [24]
        phonies:
          type: array
          description: Its words that are not in the list.
          examples:
          - []
          items: {type: string}
        answer:
          type: string
          description: The best move.
          examples: [8H QUIz]
        answers:
          type: array
          description: Every move that is accepted, `answer` first.
          examples:
          - [8H QUIz]
          items: {type: string}
        answer_tiles:
          type: array
          description: Those of `answer`.
          items: {$ref: '#/components/schemas/PlacedTile'}
        answer_score:
          type: integer
          examples: [24]
        reason:
          type: string
          description: Why the answer is best, for people.
          examples: [8H QUIz wins by 4.]
        rated: {type: boolean, description: Whether this was your first try.}
        rating_change:
          type: integer
          examples: [12]
        player: {$ref: '#/components/schemas/PuzzleRating'}
      required: [answer, answer_score, answer_tiles, answers, correct, move, phonies, player, rated, rating_change,
        reason, score]
    Rating:
      type: object
      properties:
        id:
          type: string
          description: A player's id, or `computer:LEVEL`.
          examples: [p7GmX2cQ4a]
        name:
          type: string
          examples: [ada]
        kind:
          type: string
          description: One of `person`, `bot`, `computer`; more may come.
          examples: [person]
          x-extensible-enum: [person, bot, computer]
        rank:
          type: [integer, 'null']
          description: Null before a first rated game.
          examples: [3]
        rating:
          type: number
          description: Everyone starts at 1500, and 400 points are odds of ten to one.
          examples: [1612.3]
        deviation:
          type: number
          description: How unsure the rating is.
          examples: [80.2]
        conservative:
          type: number
          description: The rating less two deviations, which orders the leaderboard.
          examples: [1451.9]
        provisional:
          type: boolean
          description: Whether it rests on few games.
          examples: [false]
        established:
          type: boolean
          description: Whether it has enough games for wins over it to count in full.
          examples: [true]
        games:
          type: integer
          description: Rated games alone, here and below.
          examples: [20]
        wins:
          type: integer
          examples: [12]
        losses:
          type: integer
          examples: [7]
        ties:
          type: integer
          examples: [1]
        average_score:
          type: [number, 'null']
          examples: [388.2]
        best_score:
          type: [integer, 'null']
          examples: [512]
      required: [average_score, best_score, conservative, deviation, established, games, id, kind, losses, name,
        provisional, rank, rating, ties, wins]
    RatingPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Rating'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Contestant:
      type: object
      properties:
        id:
          type: string
          description: A player's id, or `computer:LEVEL`.
          examples: [p7GmX2cQ4a]
        name:
          type: string
          examples: [ada]
      required: [id, name]
    RatingChange:
      type: object
      properties:
        game:
          type: [string, 'null']
          description: Null if it is private.
          examples: [k3VqT7mXa9]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        rating:
          type: number
          description: After the game.
          examples: [1612.3]
        deviation:
          type: number
          examples: [80.2]
        change:
          type: number
          examples: [11.4]
        outcome:
          type: string
          description: One of `win`, `loss`, `tie`; more may come.
          examples: [win]
          x-extensible-enum: [win, loss, tie]
        score:
          type: integer
          examples: [401]
        opponents:
          type: array
          description: Empty if it is private.
          items: {$ref: '#/components/schemas/Contestant'}
        correction:
          type: [string, 'null']
          description: Null for a game. Otherwise this entry takes an earlier one back, as a moderator voided that
            game, or puts it in again. One of `voided`, `restored`; more may come.
          examples: [voided]
          x-extensible-enum: [voided, restored]
      required: [at, change, correction, deviation, game, opponents, outcome, rating, score]
    RatingChangePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/RatingChange'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Remark:
      type: object
      properties:
        line:
          type: [integer, 'null']
          description: Counted from 1.
          examples: [19]
        message:
          type: string
          examples: ['8D WINDY scores 32, but the record has 30.']
      required: [line, message]
    ImportedGame:
      type: object
      properties:
        id: {type: string}
        version: {type: integer, description: That of the latest event.}
        status:
          type: string
          description: One of `waiting`, `playing`, `over`; more may come.
          examples: [waiting]
          x-extensible-enum: [waiting, playing, over]
        turn:
          type: [integer, 'null']
          description: The seat on turn.
        bag: {type: integer, description: How many tiles it holds.}
        board:
          type: array
          description: Rows of squares. Lower case is a blank.
          items:
            type: array
            items:
              type: [string, 'null']
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
        my_seats:
          type: array
          items: {type: integer}
        actions:
          type: array
          description: What you may do now.
          items:
            type: string
            description: One of `move`, `exchange`, `pass`, `challenge`, `resign`; more may come.
            examples: [move]
            x-extensible-enum: [move, exchange, pass, challenge, resign]
        can_call_off: {type: boolean, description: Whether you may still end it with no winner and no rating.}
        pass_ends_game: {type: boolean, description: 'Whether the game ends if the seat on turn passes, exchanges
            or has its play withdrawn.'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
        last_move:
          description: The latest play, unless it was withdrawn.
          anyOf:
          - {$ref: '#/components/schemas/Event'}
          - {type: 'null'}
        unseen:
          type: object
          description: The bag and the hidden racks together.
          additionalProperties: {type: integer}
        cgp: {type: string, description: 'The position as you know it, with the seat on turn first, and its opcodes.'}
        turn_began:
          type: [string, 'null']
          description: When the clock of the seat on turn started, or will.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        turn_deadline:
          type: [string, 'null']
          description: When the seat on turn runs out of time, overtime included.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        challenge_deadline:
          type: [string, 'null']
          description: Until when the next seat must wait for challenges.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        rules: {$ref: '#/components/schemas/Rules'}
        lexicon: {type: string, description: Its name when the game was created.}
        lexicon_digest: {type: string, description: Names its exact words.}
        tile_set: {$ref: '#/components/schemas/TileSet'}
        layout: {$ref: '#/components/schemas/Layout'}
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        challenge_window: {type: number, description: In seconds.}
        assistance:
          type: [boolean, 'null']
          description: Whether legal moves and hints are given. Null until it is settled. A tournament may give
            them to its bots all the same.
        private: {type: boolean}
        rated: {type: boolean}
        prearranged: {type: boolean, description: Whether it began from a chosen seed or position.}
        imported: {type: boolean, description: Whether it was read from a record.}
        title:
          type: [string, 'null']
          description: An imported record's.
        creator:
          type: [string, 'null']
          description: A player's id.
        tournament:
          type: [string, 'null']
          description: A tournament's id.
        rematch_of:
          type: [string, 'null']
          description: The id of the game that this one follows.
        seek:
          description: Whom its creator would play, if it began as a seek.
          anyOf:
          - {$ref: '#/components/schemas/Seek'}
          - {type: 'null'}
        metadata:
          type: [object, 'null']
          description: Only for the player who set it.
          additionalProperties: {}
        seed_hash:
          type: [string, 'null']
          description: The SHA-256 of the seed of the draws, unless that was chosen.
        seed:
          type: [string, 'null']
          description: Once the game is over.
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        updated_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        problems:
          type: array
          description: Wrong scores and totals.
          items: {$ref: '#/components/schemas/Remark'}
        warnings:
          type: array
          description: Racks that cannot be right, and the like.
          items: {$ref: '#/components/schemas/Remark'}
      required: [actions, assistance, bag, board, can_call_off, cgp, challenge_deadline, challenge_window, clock,
        created_at, creator, id, imported, last_move, layout, lexicon, lexicon_digest, metadata, my_seats, pass_ends_game,
        prearranged, private, problems, rated, rematch_of, result, rules, seats, seed, seed_hash, seek, status,
        tile_set, title, tournament, turn, turn_began, turn_deadline, unseen, updated_at, version, warnings]
    Continuation:
      type: object
      properties:
        rules:
          examples:
          - {preset: classic}
          $ref: '#/components/schemas/RulesRequest'
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        challenge_window: {type: number, minimum: 0.0, maximum: 604800.0, description: The seconds that the next
            seat waits when a third could challenge; by default 5.}
        assistance:
          type: [boolean, 'null']
          description: Legal moves and hints. By default off if different people meet, or a person plays for rating.
            A person cannot have both this and `rated`.
        private: {type: boolean, description: Hides the game from all but its players and its creator.}
        seed:
          description: Fixes the bag.
          type: [string, integer]
        metadata:
          type: object
          description: Any object of up to 16 keys and 1,024 bytes. Only you, and any app that manages you, see
            it.
          examples:
          - {channel: C024BE91L}
          additionalProperties: {}
        seats:
          type: array
          minItems: 1
          maxItems: 4
          description: An empty object is a seat open to anyone.
          examples:
          - - players: [me]
            - {computer: greedy}
          items: {$ref: '#/components/schemas/SeatRequest'}
        version:
          type: integer
          minimum: 1
          maximum: 2147483648
          description: Play goes on with the turn that follows this version.
          examples: [2]
      required: [seats, version]
      additionalProperties: false
    ReviewRequest:
      type: object
      properties:
        level:
          type: string
          default: strong
          enum: [strong, expert]
          description: '`expert` simulates, for about a second a turn, and judges by the chance of winning.'
      additionalProperties: false
    SeatReview:
      type: object
      properties:
        name:
          type: string
          examples: [ada]
        turns:
          type: integer
          description: Those that could be judged.
          examples: [12]
        best_moves:
          type: integer
          examples: [7]
        equity_lost:
          type: number
          examples: [61.5]
        missed_bingos: {type: integer}
        phonies: {type: integer}
        win_lost:
          type: [number, 'null']
          description: '`expert` only. The sum of its turns''.'
      required: [best_moves, equity_lost, missed_bingos, name, phonies, turns, win_lost]
    Choice:
      type: object
      properties:
        move:
          type: string
          description: A play, `-QV` to exchange, `-2` if its tiles are not known, or `-` to pass.
          examples: [8H QUIz]
        words:
          type: array
          description: The main word first.
          examples:
          - [QUIZ]
          items: {type: string}
        tiles:
          type: array
          items: {$ref: '#/components/schemas/PlacedTile'}
        score:
          type: integer
          examples: [24]
        leave:
          type: array
          description: The tiles kept.
          examples:
          - [A, E, T]
          items: {type: string}
        equity:
          type: [number, 'null']
          description: Null if the rack is not known.
          examples: [26.5]
        win_chance:
          type: [number, 'null']
          description: Only where it was simulated. From 0 to 1.
      required: [equity, leave, move, score, tiles, win_chance, words]
    TurnReview:
      type: object
      properties:
        version:
          type: integer
          description: Of the turn's event.
          examples: [3]
        seat: {type: integer}
        rack:
          type: array
          description: As far as it is known.
          examples:
          - ['?', A, E, I, Q, T, U]
          items: {type: string}
        played: {$ref: '#/components/schemas/Choice'}
        withdrawn: {type: boolean, description: 'If so, it is valued as a pass.'}
        phonies:
          type: array
          examples:
          - []
          items: {type: string}
        scores:
          type: array
          description: Each seat's, after the turn.
          examples:
          - [24, 0]
          items: {type: integer}
        win_chances:
          type: array
          description: Each seat's, after the turn; none in solitaire.
          examples:
          - [0.52, 0.48]
          items: {type: number}
        win_chances_before:
          type: array
          description: The same with the rack drawn, had the best move been made.
          examples:
          - [0.52, 0.48]
          items: {type: number}
        verdict:
          type: string
          description: The last three mean that the turn is not judged. One of `best`, `close`, `gave_up_chance`,
            `gave_up_points`, `phony`, `unknown_rack`, `forced`, `lost_turn`; more may come.
          examples: [best]
          x-extensible-enum: [best, close, gave_up_chance, gave_up_points, phony, unknown_rack, forced, lost_turn]
        rival:
          description: If no move is clearly better, one that the search could not tell from this one.
          anyOf:
          - {$ref: '#/components/schemas/Choice'}
          - {type: 'null'}
        better:
          type: array
          description: The best first.
          examples:
          - []
          items: {$ref: '#/components/schemas/Choice'}
        equity_lost:
          type: [number, 'null']
          description: Null if the turn is not judged.
          examples: [0]
        missed_bingo:
          anyOf:
          - {$ref: '#/components/schemas/Choice'}
          - {type: 'null'}
        cgp:
          type: string
          description: The position as the mover knew it.
          examples: ['15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?AEIQTU/ 0/0 0']
        bag:
          type: integer
          description: How many tiles it held.
          examples: [86]
        win_lost:
          type: [number, 'null']
          description: Only where it was simulated. The chance of winning given up; 0 if that is within two standard
            errors.
        win_error:
          type: [number, 'null']
          description: Only where it was simulated. The standard error of that difference.
        exact: {type: boolean, description: Whether the search proved its result.}
      required: [bag, better, cgp, equity_lost, exact, missed_bingo, phonies, played, rack, rival, scores, seat,
        verdict, version, win_chances, win_chances_before, win_error, win_lost, withdrawn]
    Review:
      type: object
      properties:
        game:
          type: string
          examples: [k3Vq8mZr2T]
        status:
          type: string
          description: One of `queued`, `running`, `done`, `failed`; more may come.
          examples: [queued]
          x-extensible-enum: [queued, running, done, failed]
        done:
          type: integer
          description: The turns reviewed so far.
          examples: [24]
        total:
          type: integer
          examples: [24]
        lexicon:
          type: string
          examples: [english]
        level:
          type: string
          examples: [strong]
        seats:
          type: array
          description: Empty until `done`.
          items: {$ref: '#/components/schemas/SeatReview'}
        turns:
          type: array
          description: Empty until `done`.
          items: {$ref: '#/components/schemas/TurnReview'}
      required: [done, game, level, lexicon, seats, status, total, turns]
    ReportRequest:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: One line, which only moderators see.
          examples: [Insults in chat]
        player:
          type: string
          minLength: 1
          maxLength: 40
          description: A player's id. Give one of these four.
          examples: [p7GmX2cQ4a]
        game: {type: string, minLength: 1, maxLength: 40, description: A game's id.}
        message: {type: string, pattern: '^[0-9A-Za-z]{1,40}:[1-9][0-9]{0,5}$', description: 'A game''s id, a colon
            and the message''s `number`.'}
        tournament: {type: string, minLength: 1, maxLength: 40, description: A tournament's id.}
      required: [reason]
      additionalProperties: false
    OwnReport:
      type: object
      properties:
        id:
          type: string
          examples: [r4TnW8bKe2]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        status:
          type: string
          description: One of `open`, `closed`; more may come.
          examples: [open]
          x-extensible-enum: [open, closed]
        reason:
          type: string
          examples: [Insults in chat]
        type:
          type: string
          description: What was reported. One of `player`, `game`, `message`, `tournament`; more may come.
          examples: [player]
          x-extensible-enum: [player, game, message, tournament]
        player:
          type: [string, 'null']
          description: The id of the player, or of the message's sender.
          examples: [p7GmX2cQ4a]
        game:
          type: [string, 'null']
          description: The id of the game, or of the message's.
        message:
          type: [string, 'null']
        tournament:
          type: [string, 'null']
      required: [at, game, id, message, player, reason, status, tournament, type]
    Report:
      type: object
      properties:
        id:
          type: string
          examples: [r4TnW8bKe2]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        status:
          type: string
          description: One of `open`, `closed`; more may come.
          examples: [open]
          x-extensible-enum: [open, closed]
        reason:
          type: string
          examples: [Insults in chat]
        type:
          type: string
          description: What was reported. One of `player`, `game`, `message`, `tournament`; more may come.
          examples: [player]
          x-extensible-enum: [player, game, message, tournament]
        player:
          type: [string, 'null']
          description: The id of the player, or of the message's sender.
          examples: [p7GmX2cQ4a]
        game:
          type: [string, 'null']
          description: The id of the game, or of the message's.
        message:
          type: [string, 'null']
        tournament:
          type: [string, 'null']
        reporter: {$ref: '#/components/schemas/Player'}
        accused:
          type: array
          description: The player, the sender, the organiser, or the game's other players.
          items: {$ref: '#/components/schemas/Player'}
        text:
          type: [string, 'null']
          description: The name or the message as it was reported, or the title as it is now.
          examples: [ada]
        chat: {type: boolean, description: Whether the report lets you read a game's chat.}
      required: [accused, at, chat, game, id, message, player, reason, reporter, status, text, tournament, type]
    ReportPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Report'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    ReportedMessagePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Message'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Level:
      type: object
      properties:
        name:
          type: string
          examples: [greedy]
        description:
          type: string
          examples: [Plays the highest score.]
        average_score:
          type: [number, 'null']
          description: As measured.
          examples: [385]
        elo:
          type: [number, 'null']
          description: As measured between the levels.
          examples: [1500]
        challenges:
          type: boolean
          description: Whether it challenges phonies.
          examples: [true]
        slow: {type: boolean, description: Whether it thinks for seconds.}
      required: [average_score, challenges, description, elo, name, slow]
    LevelPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Level'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    RuleBook:
      type: object
      properties:
        presets:
          type: array
          description: The default comes first.
          items: {$ref: '#/components/schemas/Rules'}
        rack_size:
          type: integer
          examples: [7]
        bingo_bonus:
          type: integer
          examples: [50]
        tile_sets:
          type: array
          items: {$ref: '#/components/schemas/TileSet'}
        layouts:
          type: array
          items: {$ref: '#/components/schemas/Layout'}
      required: [bingo_bonus, layouts, presets, rack_size, tile_sets]
    SeekRequest:
      type: object
      properties:
        lexicon:
          type: string
          minLength: 1
          maxLength: 40
          description: By default `english`.
          examples: [english]
        layout: {type: string, minLength: 1, maxLength: 40, description: A board; by default the lexicon's own.}
        rules:
          examples:
          - {preset: classic}
          $ref: '#/components/schemas/RulesRequest'
        clock:
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        challenge_window: {type: number, minimum: 0.0, maximum: 604800.0, description: The seconds that the next
            seat waits when a third could challenge; by default 5.}
        assistance:
          type: [boolean, 'null']
          description: Legal moves and hints. By default off if different people meet, or a person plays for rating.
            A person cannot have both this and `rated`.
        private: {type: boolean, description: Hides the game from all but its players and its creator.}
        rated: {type: boolean, description: 'Counts only between different single players or levels, with no seed
            or position.'}
        seed:
          description: Fixes the bag.
          type: [string, integer]
        position: {type: string, minLength: 1, maxLength: 4000, description: 'CGP to start from, with seat 0 to
            move. Its opcodes stand in for `lexicon`, `layout` and `rules`.'}
        metadata:
          type: object
          description: Any object of up to 16 keys and 1,024 bytes. As on a game. Each of the two players keeps
            their own.
          examples:
          - {channel: C024BE91L}
          additionalProperties: {}
        min_rating:
          type: [number, 'null']
          minimum: 0.0
          maximum: 10000.0
          description: Of the opponent, to the nearest point.
          examples: [1400]
        max_rating:
          type: [number, 'null']
          minimum: 0.0
          maximum: 10000.0
        bots: {type: boolean, description: 'Whether the opponent may be a bot. By default, only if you are one.'}
      additionalProperties: false
    CodeCheck:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 40
          examples: [h3RkW9mTq2]
      required: [code]
      additionalProperties: false
    InviteePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Player'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    LimitsRequest:
      type: object
      properties:
        fuel:
          type: integer
          minimum: 10000000
          maximum: 20000000000
          description: For one move. A unit is about one WebAssembly instruction.
          examples: [2000000000]
        memory_mb: {type: integer, minimum: 32, maximum: 512, description: By default 128.}
        help:
          description: The most that a bot may ask the host. By default `engine`.
          examples: [words]
          type: string
          enum: [words, moves, engine]
      additionalProperties: false
    TournamentRequest:
      type: object
      properties:
        name:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          examples: [Friday league]
        description: {type: string, maxLength: 2000, description: 'Plain text, with line breaks.'}
        entry:
          description: By default `open`, or `code` if it is private.
          examples: [open]
          type: string
          enum: [open, code, invitation]
        admits:
          description: Which players may enter. It does not apply to `computers`.
          examples: [anybody]
          type: string
          enum: [anybody, people, bots, hosted]
        max_per_account:
          type: [integer, 'null']
          minimum: 1
          maximum: 1024
          description: The entrants of one account, which counts an app's players.
        visibility:
          description: If `unlisted`, it and its games are in no public list. If `private`, strangers get 404.
          examples: [public]
          type: string
          enum: [public, unlisted, private]
        starts_at:
          type: [string, 'null']
          format: date-time
          description: With its offset from UTC. When it starts by itself, up to a year ahead.
        hosting: {description: What every hosted entrant may use for a move., $ref: '#/components/schemas/LimitsRequest'}
        full_quota: {type: boolean, description: Lets the strangers in an open tournament use more than half of
            your quotas.}
        allow_analysis: {type: boolean, description: 'With false, an entrant gets no analysis, review or word search
            here during one of its games.'}
        games_per_pairing:
          type: integer
          minimum: 1
          maximum: 100000
          description: By default 2. With an SPRT, the most that are played. A ladder pairs for one.
          examples: [2]
        computers:
          type: array
          maxItems: 1024
          description: Levels that enter.
          examples:
          - [greedy, strong]
          items: {type: string, minLength: 1, maxLength: 40}
        rounds:
          type: [integer, 'null']
          minimum: 1
          maximum: 30
          description: Swiss only. By default as many as a knockout would have.
        games_at_once:
          type: [integer, 'null']
          minimum: 1
          maximum: 32
          description: For each entrant. By default 1 for a person and 4 for a bot.
        max_entrants:
          type: [integer, 'null']
          minimum: 2
          maximum: 1024
          description: By default as many as the limits allow.
        max_timeouts: {type: integer, minimum: 1, maximum: 100000, description: The losses on time in a row that
            withdraw an entrant; by default 10.}
        mirrored: {type: boolean, description: 'Plays each bag twice, once from each seat. A bot that remembers
            can learn the bag.'}
        sprt:
          description: Ends a match of two once the answer is clear.
          anyOf:
          - {$ref: '#/components/schemas/Sprt'}
          - {type: 'null'}
        manual_rounds: {type: boolean, description: 'Each round is paired, and then waits for the organiser to start
            it.'}
        keep_games:
          type: [integer, 'null']
          minimum: 100
          maximum: 100000
          description: Ladder only. Games older than the latest this many are deleted. By default all are kept.
        rated: {type: boolean, description: Whether its games count towards ratings.}
        lexicon: {type: string, minLength: 1, maxLength: 40, description: By default `english`.}
        layout: {type: string, minLength: 1, maxLength: 40, description: A board; by default the lexicon's own.}
        rules: {$ref: '#/components/schemas/RulesRequest'}
        clock:
          description: By default 60 seconds a move.
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        assistance:
          type: [boolean, 'null']
          description: Legal moves and hints. By default people have none if it is `rated`, or once two have entered.
            No person can enter if it is both this and `rated`.
        assist_bots: {type: boolean, description: Lets bots list their moves even where `assistance` is off.}
        format:
          examples: [round_robin]
          type: string
          enum: [round_robin, swiss, gauntlet, knockout, ladder]
      required: [format]
      additionalProperties: false
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
          examples: [t4NwR8dKe2]
        version:
          type: integer
          description: Rises with every change.
          examples: [7]
        name:
          type: string
          examples: [Friday league]
        status:
          type: string
          description: One of `open`, `running`, `over`, `cancelled`; more may come.
          examples: [open]
          x-extensible-enum: [open, running, over, cancelled]
        organiser: {$ref: '#/components/schemas/Player'}
        description:
          type: string
          description: Plain text, with line breaks.
          examples: ['']
        entry:
          type: string
          description: One of `open`, `code`, `invitation`; more may come.
          examples: [open]
          x-extensible-enum: [open, code, invitation]
        code:
          type: [string, 'null']
          description: The entry code. Only the organiser is shown it.
          examples: [null]
        admits:
          type: string
          description: One of `anybody`, `people`, `bots`, `hosted`; more may come.
          examples: [anybody]
          x-extensible-enum: [anybody, people, bots, hosted]
        max_per_account:
          type: [integer, 'null']
        visibility:
          type: string
          description: One of `public`, `unlisted`, `private`; more may come.
          examples: [public]
          x-extensible-enum: [public, unlisted, private]
        starts_at:
          type: [string, 'null']
          description: When it is to start by itself.
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        start_refused:
          type: [string, 'null']
          description: Why it could not start then, as the organiser was told.
          examples: [null]
        hosting:
          description: For a move of any hosted entrant. If null, the server's usual.
          examples: [null]
          anyOf:
          - {$ref: '#/components/schemas/Limits'}
          - {type: 'null'}
        full_quota: {type: boolean}
        allow_analysis:
          type: boolean
          examples: [true]
        format:
          type: string
          description: One of `round_robin`, `swiss`, `gauntlet`, `knockout`, `ladder`; more may come.
          examples: [round_robin]
          x-extensible-enum: [round_robin, swiss, gauntlet, knockout, ladder]
        games_per_pairing:
          type: integer
          examples: [2]
        games_at_once:
          type: [integer, 'null']
        max_entrants:
          type: integer
          examples: [100]
        max_timeouts:
          type: integer
          examples: [10]
        mirrored: {type: boolean}
        rated: {type: boolean}
        sprt:
          anyOf:
          - {$ref: '#/components/schemas/Sprt'}
          - {type: 'null'}
        lexicon:
          type: string
          examples: [english]
        layout: {$ref: '#/components/schemas/Layout'}
        rules: {$ref: '#/components/schemas/Rules'}
        clock: {$ref: '#/components/schemas/Clock'}
        assistance:
          type: [boolean, 'null']
        assist_bots: {type: boolean}
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        started_at:
          type: [string, 'null']
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        ended_at:
          type: [string, 'null']
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        entrant_count:
          type: integer
          examples: [4]
        round:
          type: integer
          description: 0 until play begins.
          examples: [1]
        rounds:
          type: [integer, 'null']
          description: 1 for a round robin or a gauntlet. Null while it depends on the field.
          examples: [1]
        games_played:
          type: integer
          examples: [10]
        games_playing:
          type: integer
          description: Those that can be watched now. Rated ones may outlast it.
          examples: [2]
        games_total:
          type: integer
          description: Those played and those to come.
          examples: [12]
        match:
          description: For two entrants, once play has begun.
          examples: [null]
          anyOf:
          - {$ref: '#/components/schemas/Match'}
          - {type: 'null'}
        manual_rounds: {type: boolean}
        round_waiting:
          type: boolean
          description: Whether `round` has been paired, but has not started.
          examples: [false]
        paused: {type: boolean}
        start_times:
          type: array
          items: {$ref: '#/components/schemas/StartTime'}
        stalled:
          type: [string, 'null']
          description: The organiser's quota that keeps new games from beginning. One of `storage`, `games_a_day`,
            `strangers_share`; more may come.
          examples: [storage]
          x-extensible-enum: [storage, games_a_day, strangers_share]
        storage_low:
          type: boolean
          description: Whether a ladder's organiser has used four fifths of their storage quota.
          examples: [false]
        keep_games:
          type: [integer, 'null']
          description: Set if a ladder deletes all but its latest games.
          examples: [null]
        announcement:
          description: The organiser's latest. Its `text` is empty once taken down.
          examples: [null]
          anyOf:
          - {$ref: '#/components/schemas/Announcement'}
          - {type: 'null'}
      required: [admits, allow_analysis, announcement, assist_bots, assistance, clock, code, created_at, description,
        ended_at, entrant_count, entry, format, full_quota, games_at_once, games_per_pairing, games_played, games_playing,
        games_total, hosting, id, keep_games, layout, lexicon, manual_rounds, match, max_entrants, max_per_account,
        max_timeouts, mirrored, name, organiser, paused, rated, round, round_waiting, rounds, rules, sprt, stalled,
        start_refused, start_times, started_at, starts_at, status, storage_low, version, visibility]
    TournamentPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/TournamentSummary'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    TournamentChanges:
      type: object
      properties:
        name:
          type: [string, 'null']
          minLength: 1
          maxLength: 80
          examples: [Friday league]
        description: {type: string, maxLength: 2000, description: 'Plain text, with line breaks.'}
        entry:
          description: By default `open`, or `code` if it is private.
          examples: [open]
          type: string
          enum: [open, code, invitation]
        admits:
          description: Which players may enter. It does not apply to `computers`.
          examples: [anybody]
          type: string
          enum: [anybody, people, bots, hosted]
        max_per_account:
          type: [integer, 'null']
          minimum: 1
          maximum: 1024
          description: The entrants of one account, which counts an app's players.
        visibility:
          description: If `unlisted`, it and its games are in no public list. If `private`, strangers get 404.
          examples: [public]
          type: string
          enum: [public, unlisted, private]
        starts_at:
          type: [string, 'null']
          format: date-time
          description: With its offset from UTC. When it starts by itself, up to a year ahead.
        hosting: {description: What every hosted entrant may use for a move., $ref: '#/components/schemas/LimitsRequest'}
        full_quota: {type: boolean, description: Lets the strangers in an open tournament use more than half of
            your quotas.}
        allow_analysis: {type: boolean, description: 'With false, an entrant gets no analysis, review or word search
            here during one of its games.'}
        games_per_pairing:
          type: integer
          minimum: 1
          maximum: 100000
          description: By default 2. With an SPRT, the most that are played. A ladder pairs for one.
          examples: [2]
        computers:
          type: array
          maxItems: 1024
          description: Levels that enter.
          examples:
          - [greedy, strong]
          items: {type: string, minLength: 1, maxLength: 40}
        rounds:
          type: [integer, 'null']
          minimum: 1
          maximum: 30
          description: Swiss only. By default as many as a knockout would have.
        games_at_once:
          type: [integer, 'null']
          minimum: 1
          maximum: 32
          description: For each entrant. By default 1 for a person and 4 for a bot.
        max_entrants:
          type: [integer, 'null']
          minimum: 2
          maximum: 1024
          description: By default as many as the limits allow.
        max_timeouts: {type: integer, minimum: 1, maximum: 100000, description: The losses on time in a row that
            withdraw an entrant; by default 10.}
        mirrored: {type: boolean, description: 'Plays each bag twice, once from each seat. A bot that remembers
            can learn the bag.'}
        sprt:
          description: Ends a match of two once the answer is clear.
          anyOf:
          - {$ref: '#/components/schemas/Sprt'}
          - {type: 'null'}
        manual_rounds: {type: boolean, description: 'Each round is paired, and then waits for the organiser to start
            it.'}
        keep_games:
          type: [integer, 'null']
          minimum: 100
          maximum: 100000
          description: Ladder only. Games older than the latest this many are deleted. By default all are kept.
        rated: {type: boolean, description: Whether its games count towards ratings.}
        lexicon: {type: string, minLength: 1, maxLength: 40, description: By default `english`.}
        layout: {type: string, minLength: 1, maxLength: 40, description: A board; by default the lexicon's own.}
        rules: {$ref: '#/components/schemas/RulesRequest'}
        clock:
          description: By default 60 seconds a move.
          anyOf:
          - {$ref: '#/components/schemas/Clock'}
          - {type: 'null'}
        assistance:
          type: [boolean, 'null']
          description: Legal moves and hints. By default people have none if it is `rated`, or once two have entered.
            No person can enter if it is both this and `rated`.
        assist_bots: {type: boolean, description: Lets bots list their moves even where `assistance` is off.}
        format:
          description: A ladder stays a ladder, and no other becomes one.
          examples: [round_robin]
          type: string
          enum: [round_robin, swiss, gauntlet, knockout, ladder]
        new_code: {type: boolean, description: Replaces the entry code. Those who have entered stay.}
      additionalProperties: false
    EntryRequest:
      type: object
      properties:
        people_only:
          type: boolean
          default: false
          description: 'For a person on a ladder: wait for another person.'
          examples: [false]
        code:
          type: [string, 'null']
          minLength: 1
          maxLength: 40
          description: If its `entry` is `code`.
      additionalProperties: false
    StandingPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Standing'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    CrosstableCell:
      type: object
      properties:
        entrant:
          type: string
          description: The opponent.
          examples: ['computer:greedy']
        games:
          type: integer
          examples: [2]
        wins:
          type: number
          description: Those of the row's entrant.
          examples: [1.5]
        spread:
          type: integer
          examples: [40]
      required: [entrant, games, spread, wins]
    CrosstableRow:
      type: object
      properties:
        entrant:
          type: string
          examples: [p7GmX2cQ4a]
        name:
          type: string
          examples: [ada]
        opponents:
          type: array
          description: Those it has played.
          items: {$ref: '#/components/schemas/CrosstableCell'}
      required: [entrant, name, opponents]
    CrosstablePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/CrosstableRow'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Pairing:
      type: object
      properties:
        round:
          type: integer
          examples: [1]
        entrants:
          type: array
          description: One alone has a bye.
          examples:
          - [p7GmX2cQ4a, 'computer:greedy']
          items: {type: string}
        games:
          type: integer
          description: Those that have ended.
          examples: [2]
        wins:
          type: array
          description: For each entrant.
          examples:
          - [1.5, 0.5]
          items: {type: number}
        spread:
          type: integer
          description: The first entrant's.
          examples: [40]
        finished:
          type: boolean
          examples: [true]
        winner:
          type: [string, 'null']
          description: Null until it is finished, and if it is level.
          examples: [p7GmX2cQ4a]
        names:
          type: array
          examples:
          - [ada, greedy]
          items: {type: string}
        games_begun:
          type: integer
          examples: [2]
        next_game:
          type: [string, 'null']
          description: The `id` of its next game to begin, if there is one.
          examples: [null]
      required: [entrants, finished, games, games_begun, names, next_game, round, spread, winner, wins]
    PairingPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Pairing'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    TournamentGamePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/TournamentGame'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Usage:
      type: object
      properties:
        account:
          type: string
          description: The player who is charged.
          examples: [p7GmX2cQ4a]
        name:
          type: [string, 'null']
          description: Null once removed.
          examples: [ada]
        stored_bytes:
          type: integer
          description: Games, imports, tournaments, analyses and reviews.
          examples: [1250000]
        quota_bytes:
          type: [integer, 'null']
          description: Null for a managed player, and if the server has no quotas.
          examples: [250000000]
        receipt_bytes:
          type: integer
          description: Idempotency keys, which may take a tenth of the quota besides.
          examples: [40000]
        unfinished_games:
          type: integer
          examples: [2]
      required: [account, name, quota_bytes, receipt_bytes, stored_bytes, unfinished_games]
    UsagePage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Usage'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    Quota:
      type: object
      properties:
        quota_bytes:
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000000000000
          description: Null restores the default.
          examples: [2000000000]
      required: [quota_bytes]
      additionalProperties: false
    WebhookRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          maxLength: 500
          description: It must have a public address, unless the server allows others.
          examples: ['https://app.example/tripleword']
        events:
          type: array
          minItems: 1
          maxItems: 9
          description: By default all, those that are added later included.
          examples:
          - [game.turn, game.ended]
          items:
            examples: [game.invitation]
            type: string
            enum: [game.invitation, game.started, game.turn, game.clock_warning, game.message, game.ended, tournament.started,
              tournament.ended, webhook.test]
        managed: {type: boolean, default: true, description: Whether it also covers the players that you manage.}
      required: [url]
      additionalProperties: false
    NewWebhook:
      type: object
      properties:
        id:
          type: string
          examples: [w4TnB8cYe3]
        url:
          type: string
          examples: ['https://app.example/tripleword']
        events:
          type: [array, 'null']
          description: Null for all.
          items:
            type: string
            description: One of `game.invitation`, `game.started`, `game.turn`, `game.clock_warning`, `game.message`,
              `game.ended`, `tournament.started`, `tournament.ended`, `webhook.test`; more may come.
            examples: [game.invitation]
            x-extensible-enum: [game.invitation, game.started, game.turn, game.clock_warning, game.message, game.ended,
              tournament.started, tournament.ended, webhook.test]
        managed:
          type: boolean
          description: Whether it also covers the players that you manage.
          examples: [true]
        enabled:
          type: boolean
          examples: [true]
        disabled_reason:
          type: [string, 'null']
          description: Why it is off.
        pending: {type: integer, description: Deliveries that it is still owed.}
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        secret:
          type: string
          description: Verifies its deliveries, by Standard Webhooks. It is shown only this once.
          examples: [whsec_dGhpcyBpcyBvbmx5IGFuIGV4YW1wbGUu]
      required: [created_at, disabled_reason, enabled, events, id, managed, pending, secret, url]
    Webhook:
      type: object
      properties:
        id:
          type: string
          examples: [w4TnB8cYe3]
        url:
          type: string
          examples: ['https://app.example/tripleword']
        events:
          type: [array, 'null']
          description: Null for all.
          items:
            type: string
            description: One of `game.invitation`, `game.started`, `game.turn`, `game.clock_warning`, `game.message`,
              `game.ended`, `tournament.started`, `tournament.ended`, `webhook.test`; more may come.
            examples: [game.invitation]
            x-extensible-enum: [game.invitation, game.started, game.turn, game.clock_warning, game.message, game.ended,
              tournament.started, tournament.ended, webhook.test]
        managed:
          type: boolean
          description: Whether it also covers the players that you manage.
          examples: [true]
        enabled:
          type: boolean
          examples: [true]
        disabled_reason:
          type: [string, 'null']
          description: Why it is off.
        pending: {type: integer, description: Deliveries that it is still owed.}
        created_at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [created_at, disabled_reason, enabled, events, id, managed, pending, url]
    WebhookPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Webhook'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
    WebhookUpdate:
      type: object
      properties:
        enabled:
          type: boolean
          description: While it is off it is owed nothing.
          examples: [true]
      required: [enabled]
      additionalProperties: false
    WebhookTest:
      type: object
      properties:
        id:
          type: string
          description: The delivery's `webhook-id`, which its retries share.
          examples: [msg_2KWPBgLxAfxdpx2AH54p]
      required: [id]
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: The delivery's `webhook-id`, which its retries share.
          examples: [msg_2KWPBgLxAfxdpx2AH54p]
        type:
          type: string
          description: One of `game.invitation`, `game.started`, `game.turn`, `game.clock_warning`, `game.message`,
            `game.ended`, `tournament.started`, `tournament.ended`, `webhook.test`; more may come.
          examples: [game.invitation]
          x-extensible-enum: [game.invitation, game.started, game.turn, game.clock_warning, game.message, game.ended,
            tournament.started, tournament.ended, webhook.test]
        attempt:
          type: integer
          description: From 1.
          examples: [1]
        at:
          type: string
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
        milliseconds:
          type: integer
          description: How long it took.
          examples: [42]
        status:
          type: [integer, 'null']
          description: Of the answer, if any.
          examples: [204]
        error:
          type: [string, 'null']
          description: Null if it was delivered.
        retry_at:
          type: [string, 'null']
          examples: ['2027-01-09T19:30:00.000Z']
          format: date-time
      required: [at, attempt, error, id, milliseconds, retry_at, status, type]
    DeliveryPage:
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Delivery'}
        next:
          type: [string, 'null']
          description: The cursor of the next page.
          examples: [null]
      required: [items, next]
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      description: For 24 hours, a repeat with this key returns the first outcome and does nothing.
      schema: {type: string, minLength: 1, maxLength: 255}
      in: header
    IfNoneMatch:
      name: If-None-Match
      description: An earlier reply's ETag.
      schema: {type: string}
      in: header
  examples:
    Game:
      value:
        id: k3VqT8wZe2
        version: 3
        status: playing
        turn: 1
        bag: 82
        board:
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, Q, U, I, z, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        seats:
        - kind: reserved
          players:
          - {id: p7GmX2cQ4a, name: ada, bot: false}
          computer: null
          program: null
          invite: null
          taken: true
          retired: false
          declined: null
          score: 24
          tile_count: 7
          rack: [A, D, E, E, I, S, T]
          clock_seconds: null
          paused_until: null
        - kind: computer
          players: []
          computer: greedy
          program: null
          invite: null
          taken: true
          retired: false
          declined: null
          score: 0
          tile_count: 7
          rack: null
          clock_seconds: null
          paused_until: null
        my_seats: [0]
        actions: [resign]
        can_call_off: true
        pass_ends_game: false
        result: null
        last_move:
          version: 3
          type: move
          at: '2027-01-09T19:30:00.000Z'
          seat: 0
          play: 8H QUIz
          tiles:
          - {row: 7, col: 7, letter: Q, blank: false}
          - {row: 7, col: 8, letter: U, blank: false}
          - {row: 7, col: 9, letter: I, blank: false}
          - {row: 7, col: 10, letter: Z, blank: true}
          words: [QUIZ]
          score: 24
          total: 24
          rack: [A, D, E, E, I, S, T]
        unseen: {'?': 1, A: 8, B: 2, C: 2, D: 3, E: 10, F: 2, G: 3, H: 2, I: 7, J: 1, K: 1, L: 4, M: 2, N: 6, O: 8,
          P: 2, R: 6, S: 3, T: 5, U: 3, V: 2, W: 2, X: 1, Y: 2, Z: 1}
        cgp: 15/15/15/15/15/15/15/7QUIz4/15/15/15/15/15/15/15 /ADEEIST 0/24 0 lex english; ld english; bdn CrosswordGame;
          cr single; etl 1; mcnz 4; gid k3VqT8wZe2; lm 8H.QUIz; oru;
        turn_began: '2027-01-09T19:30:00.000Z'
        turn_deadline: null
        challenge_deadline: null
        rules: {preset: classic, challenge: single, exchange: return_first, exchange_minimum: 1, scoreless_rounds: 2,
          ending: transfer}
        lexicon: english
        lexicon_digest: 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
        tile_set:
          name: english
          tiles:
          - {letter: '?', count: 2, value: 0}
          - {letter: A, count: 9, value: 1}
          - {letter: B, count: 2, value: 3}
          - {letter: C, count: 2, value: 3}
          - {letter: D, count: 4, value: 2}
          - {letter: E, count: 12, value: 1}
          - {letter: F, count: 2, value: 4}
          - {letter: G, count: 3, value: 2}
          - {letter: H, count: 2, value: 4}
          - {letter: I, count: 9, value: 1}
          - {letter: J, count: 1, value: 8}
          - {letter: K, count: 1, value: 5}
          - {letter: L, count: 4, value: 1}
          - {letter: M, count: 2, value: 3}
          - {letter: N, count: 6, value: 1}
          - {letter: O, count: 8, value: 1}
          - {letter: P, count: 2, value: 3}
          - {letter: Q, count: 1, value: 10}
          - {letter: R, count: 6, value: 1}
          - {letter: S, count: 4, value: 1}
          - {letter: T, count: 6, value: 1}
          - {letter: U, count: 4, value: 1}
          - {letter: V, count: 2, value: 4}
          - {letter: W, count: 2, value: 4}
          - {letter: X, count: 1, value: 8}
          - {letter: Y, count: 2, value: 4}
          - {letter: Z, count: 1, value: 10}
        layout:
          name: standard
          rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
            ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
            ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
          star: [7, 7]
        clock: null
        challenge_window: 5.0
        private: false
        prearranged: true
        imported: false
        title: null
        creator: p7GmX2cQ4a
        tournament: null
        rematch_of: null
        seek: null
        metadata: null
        seed: null
        assistance: true
        rated: false
        seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
        created_at: '2027-01-09T19:30:00.000Z'
        updated_at: '2027-01-09T19:30:00.000Z'
    Move:
      value: {version: 2, play: 8H QUIz}
    Exchange:
      value:
        version: 2
        tiles: [Q, '?']
    Pass:
      value: {version: 2, fault: crash}
    Challenge:
      value: {version: 2}
    Action:
      value: {version: 2}
    TimeGift:
      value: {version: 2, seconds: 60}
    Preview:
      value:
        play: 8H QUIz
        score: 24
        words: [QUIZ]
    LegalMovePage:
      value:
        items:
        - play: 8H QUIz
          score: 24
          tiles:
          - {row: 7, col: 7, letter: Q}
        next: null
        total: 1
        version: 2
    Position:
      value:
        lexicon: english
        layout:
          name: standard
          rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
            ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
            ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
          star: [7, 7]
        tile_set:
          name: english
          tiles:
          - {letter: '?', count: 2, value: 0}
          - {letter: A, count: 9, value: 1}
          - {letter: B, count: 2, value: 3}
          - {letter: C, count: 2, value: 3}
          - {letter: D, count: 4, value: 2}
          - {letter: E, count: 12, value: 1}
          - {letter: F, count: 2, value: 4}
          - {letter: G, count: 3, value: 2}
          - {letter: H, count: 2, value: 4}
          - {letter: I, count: 9, value: 1}
          - {letter: J, count: 1, value: 8}
          - {letter: K, count: 1, value: 5}
          - {letter: L, count: 4, value: 1}
          - {letter: M, count: 2, value: 3}
          - {letter: N, count: 6, value: 1}
          - {letter: O, count: 8, value: 1}
          - {letter: P, count: 2, value: 3}
          - {letter: Q, count: 1, value: 10}
          - {letter: R, count: 6, value: 1}
          - {letter: S, count: 4, value: 1}
          - {letter: T, count: 6, value: 1}
          - {letter: U, count: 4, value: 1}
          - {letter: V, count: 2, value: 4}
          - {letter: W, count: 2, value: 4}
          - {letter: X, count: 1, value: 8}
          - {letter: Y, count: 2, value: 4}
          - {letter: Z, count: 1, value: 10}
        rules: {preset: classic, challenge: void, exchange: return_first, exchange_minimum: 1, scoreless_rounds: 2,
          ending: transfer}
        bag: 86
        over: false
        cgp: 15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?AEIQTU/ 0/0 0
        board:
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        racks:
        - ['?', A, E, I, Q, T, U]
        - []
        tile_counts: [7, 7]
        scores: [0, 0]
        scoreless: 0
        unseen: {}
        problems: []
        phonies: []
        last_move: null
    PositionRequest:
      value: {position: '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?AEIQTU/ 0/0 0', move: 8H QUIz}
    Scoresheet:
      value:
        lexicon: english
        layout:
          name: standard
          rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
            ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
            ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
          star: [7, 7]
        tile_set:
          name: english
          tiles:
          - {letter: '?', count: 2, value: 0}
          - {letter: A, count: 9, value: 1}
          - {letter: B, count: 2, value: 3}
          - {letter: C, count: 2, value: 3}
          - {letter: D, count: 4, value: 2}
          - {letter: E, count: 12, value: 1}
          - {letter: F, count: 2, value: 4}
          - {letter: G, count: 3, value: 2}
          - {letter: H, count: 2, value: 4}
          - {letter: I, count: 9, value: 1}
          - {letter: J, count: 1, value: 8}
          - {letter: K, count: 1, value: 5}
          - {letter: L, count: 4, value: 1}
          - {letter: M, count: 2, value: 3}
          - {letter: N, count: 6, value: 1}
          - {letter: O, count: 8, value: 1}
          - {letter: P, count: 2, value: 3}
          - {letter: Q, count: 1, value: 10}
          - {letter: R, count: 6, value: 1}
          - {letter: S, count: 4, value: 1}
          - {letter: T, count: 6, value: 1}
          - {letter: U, count: 4, value: 1}
          - {letter: V, count: 2, value: 4}
          - {letter: W, count: 2, value: 4}
          - {letter: X, count: 1, value: 8}
          - {letter: Y, count: 2, value: 4}
          - {letter: Z, count: 1, value: 10}
        rules: {preset: classic, challenge: void, exchange: return_first, exchange_minimum: 1, scoreless_rounds: 2,
          ending: transfer}
        bag: 86
        over: false
        board:
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        turns:
        - move: 8H QUIz
          tiles:
          - {row: 7, col: 7, letter: Q}
          score: 24
          words: [QUIZ]
          phonies: []
          total: 24
          problem: null
        scores: [24, 0]
        gcg: '#player1 Ada Ada

          …'
    ScoresheetRequest:
      value:
        players: [Ada, Bob]
        turns:
        - {move: 8H QUIz, rack: '?AEIQTU'}
    Analysis:
      value:
        id: a9RtY4mKe7
        status: queued
        revision: 0
        stopped: false
        depth: 0
        level: strong
        game: null
        version: null
        moves:
        - move: 8H QUIz
          tiles:
          - {row: 7, col: 7, letter: Q}
          score: 24
          leave: [A, E, T]
          equity: 26.5
          win_chance: null
          line: []
          steps: []
          iterations: 0
          equity_error: null
          win_error: null
          draws: null
        spread_gain: null
        exact: null
    AnalysisRequest:
      value: {position: '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?AEIQTU/ 0/0 0', level: strong}
    AuthorizationQuestion:
      value:
        client: {id: inbox, address: 'https://app.example'}
        scope: read
        problem: null
        refusal_url: https://app.example/?error=access_denied
    AuthorizationCheck:
      value: {query: 'response_type=code&client_id=inbox&redirect_uri=https://app.example/&scope=play&state=k2&code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM&code_challenge_method=S256'}
    Authorization:
      value: {redirect_url: 'https://app.example/?code=gAAAAA&state=k2'}
    AuthorizationRequest:
      value: {query: 'response_type=code&client_id=inbox&redirect_uri=https://app.example/&scope=play&state=k2&code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM&code_challenge_method=S256',
        scope: play}
    AvailabilityPage:
      value:
        items:
        - player: {id: p7GmX2cQ4a, name: ada, bot: false}
          accepts:
            lexicons: [english]
            min_move_seconds: 2
            max_move_seconds: 120
            games_at_once: 4
          until: '2027-01-09T19:30:00.000Z'
          hosted: false
        next: null
    Availability:
      value:
        player: {id: p7GmX2cQ4a, name: ada, bot: false}
        accepts:
          lexicons: [english]
          min_move_seconds: 2
          max_move_seconds: 120
          games_at_once: 4
        until: '2027-01-09T19:30:00.000Z'
        hosted: false
    Accepts:
      value:
        lexicons: [english]
        min_move_seconds: 2
        max_move_seconds: 120
        games_at_once: 4
    Message:
      value:
        number: 3
        player: {id: p7GmX2cQ4a, name: ada, bot: false}
        text: Good game!
        at: '2027-01-09T19:30:00.000Z'
    MessageRequest:
      value: {text: Good game!}
    MessagePage:
      value:
        items:
        - number: 3
          player: {id: p7GmX2cQ4a, name: ada, bot: false}
          text: Good game!
          at: '2027-01-09T19:30:00.000Z'
        next: null
        last_message: 3
        muted: false
    BlockPage:
      value:
        items:
        - {id: p7GmX2cQ4a, name: ada, bot: false}
        next: null
    Meanings:
      value:
        has_definitions: true
        words:
        - {word: QI, valid: true, definition: null, credit: null, can_be_challenged: false}
    AddedDefinitions:
      value: {count: 112000, credit: Our club's glossary, licence: Free for any use.}
    Upload:
      value:
        id: u4TqZ8mKe2
        name: club
        status: queued
        lexicon: null
        skipped:
        - reason: title
          count: 1
          examples: [Our club's words]
        notes: []
        error: null
    Tournament:
      value:
        id: t4NwR8dKe2
        version: 7
        name: Friday league
        status: open
        organiser: {id: p7GmX2cQ4a, name: ada, bot: false}
        description: ''
        entry: open
        code: null
        admits: anybody
        max_per_account: null
        visibility: public
        starts_at: '2027-01-09T19:30:00.000Z'
        start_refused: null
        hosting: null
        full_quota: false
        allow_analysis: true
        format: round_robin
        games_per_pairing: 2
        games_at_once: null
        max_entrants: 100
        max_timeouts: 10
        mirrored: false
        rated: false
        sprt: null
        lexicon: english
        layout:
          name: standard
          rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
            ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
            ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
          star: [7, 7]
        rules: {preset: classic, challenge: void, exchange: return_first, exchange_minimum: 1, scoreless_rounds: 2,
          ending: transfer}
        clock: {move_seconds: 5}
        assistance: null
        assist_bots: false
        created_at: '2027-01-09T19:30:00.000Z'
        started_at: '2027-01-09T19:30:00.000Z'
        ended_at: '2027-01-09T19:30:00.000Z'
        entrant_count: 4
        round: 1
        rounds: 1
        games_played: 10
        games_playing: 2
        games_total: 12
        match: null
        manual_rounds: false
        round_waiting: false
        paused: false
        start_times:
        - {round: 3, at: '2027-01-09T19:30:00.000Z'}
        stalled: storage
        storage_low: false
        keep_games: null
        announcement: null
        standings:
        - rank: 1
          entrant: p7GmX2cQ4a
          name: ada
          bot: false
          computer: null
          program: null
          withdrawn: false
          eliminated: false
          games: 6
          wins: 4.5
          losses: 1.5
          ties: 1
          byes: 0
          forfeits: 0
          firsts: 3
          spread: 312
          elo: 120.4
          elo_error: 250.1
          crashes: 0
          illegal_moves: 0
          timeouts: 0
          provisional: true
          missed_rounds: 0
          sits_out: []
          resting: false
          on_break: false
          rests_until: '2027-01-09T19:30:00.000Z'
          unmatched: false
          ready: false
          people_only: false
    RoundStart:
      value: {at: '2027-01-09T19:30:00Z'}
    PairingRequest:
      value:
        entrants: [p7GmX2cQ4a, 'computer:greedy']
    ResultRequest:
      value: {winner: p7GmX2cQ4a, spread: 24, reason: The connection failed.}
    TournamentGame:
      value:
        game: k3VqT7mXa9
        round: 1
        entrants: [p7GmX2cQ4a, 'computer:greedy']
        names: [ada, greedy]
        scores: [401, 377]
        winner: p7GmX2cQ4a
        spread: 24
        reason: out
        ended_at: '2027-01-09T19:30:00.000Z'
        id: 4-1
        awaited: false
        ruling: null
    AnnouncementRequest:
      value: {text: Round 3 starts after lunch.}
    AnnouncementPage:
      value:
        items:
        - {id: 1a2f4c9e7b0, kind: message, text: Round 3 starts after lunch., at: '2027-01-09T19:30:00.000Z'}
        next: null
    Upcoming:
      value: {status: playing, round: 3, starts_at: '2027-01-09T19:30:00.000Z', opponent: null, game: k3VqT7mXa9}
    GamePage:
      value:
        items:
        - id: k3VqT8wZe2
          version: 3
          status: playing
          turn: 1
          bag: 82
          board:
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, Q, U, I, z, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          seats:
          - kind: reserved
            players:
            - {id: p7GmX2cQ4a, name: ada, bot: false}
            computer: null
            program: null
            invite: null
            taken: true
            retired: false
            declined: null
            score: 24
            tile_count: 7
            rack: [A, D, E, E, I, S, T]
            clock_seconds: null
            paused_until: null
          - kind: computer
            players: []
            computer: greedy
            program: null
            invite: null
            taken: true
            retired: false
            declined: null
            score: 0
            tile_count: 7
            rack: null
            clock_seconds: null
            paused_until: null
          my_seats: [0]
          actions: [resign]
          can_call_off: true
          pass_ends_game: false
          result: null
          last_move:
            version: 3
            type: move
            at: '2027-01-09T19:30:00.000Z'
            seat: 0
            play: 8H QUIz
            tiles:
            - {row: 7, col: 7, letter: Q, blank: false}
            - {row: 7, col: 8, letter: U, blank: false}
            - {row: 7, col: 9, letter: I, blank: false}
            - {row: 7, col: 10, letter: Z, blank: true}
            words: [QUIZ]
            score: 24
            total: 24
            rack: [A, D, E, E, I, S, T]
          unseen: {'?': 1, A: 8, B: 2, C: 2, D: 3, E: 10, F: 2, G: 3, H: 2, I: 7, J: 1, K: 1, L: 4, M: 2, N: 6,
            O: 8, P: 2, R: 6, S: 3, T: 5, U: 3, V: 2, W: 2, X: 1, Y: 2, Z: 1}
          cgp: 15/15/15/15/15/15/15/7QUIz4/15/15/15/15/15/15/15 /ADEEIST 0/24 0 lex english; ld english; bdn CrosswordGame;
            cr single; etl 1; mcnz 4; gid k3VqT8wZe2; lm 8H.QUIz; oru;
          turn_began: '2027-01-09T19:30:00.000Z'
          turn_deadline: null
          challenge_deadline: null
          rules: {preset: classic, challenge: single, exchange: return_first, exchange_minimum: 1, scoreless_rounds: 2,
            ending: transfer}
          lexicon: english
          lexicon_digest: 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
          tile_set:
            name: english
            tiles:
            - {letter: '?', count: 2, value: 0}
            - {letter: A, count: 9, value: 1}
            - {letter: B, count: 2, value: 3}
            - {letter: C, count: 2, value: 3}
            - {letter: D, count: 4, value: 2}
            - {letter: E, count: 12, value: 1}
            - {letter: F, count: 2, value: 4}
            - {letter: G, count: 3, value: 2}
            - {letter: H, count: 2, value: 4}
            - {letter: I, count: 9, value: 1}
            - {letter: J, count: 1, value: 8}
            - {letter: K, count: 1, value: 5}
            - {letter: L, count: 4, value: 1}
            - {letter: M, count: 2, value: 3}
            - {letter: N, count: 6, value: 1}
            - {letter: O, count: 8, value: 1}
            - {letter: P, count: 2, value: 3}
            - {letter: Q, count: 1, value: 10}
            - {letter: R, count: 6, value: 1}
            - {letter: S, count: 4, value: 1}
            - {letter: T, count: 6, value: 1}
            - {letter: U, count: 4, value: 1}
            - {letter: V, count: 2, value: 4}
            - {letter: W, count: 2, value: 4}
            - {letter: X, count: 1, value: 8}
            - {letter: Y, count: 2, value: 4}
            - {letter: Z, count: 1, value: 10}
          layout:
            name: standard
            rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
              ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
              ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
            star: [7, 7]
          clock: null
          challenge_window: 5.0
          private: false
          prearranged: true
          imported: false
          title: null
          creator: p7GmX2cQ4a
          tournament: null
          rematch_of: null
          seek: null
          metadata: null
          seed: null
          assistance: true
          rated: false
          seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
          created_at: '2027-01-09T19:30:00.000Z'
          updated_at: '2027-01-09T19:30:00.000Z'
        next: null
    EventPage:
      value:
        items:
        - version: 3
          type: move
          at: '2027-01-09T19:30:00.000Z'
          seat: 0
          play: 8H QUIz
          tiles:
          - {row: 7, col: 7, letter: Q, blank: false}
          - {row: 7, col: 8, letter: U, blank: false}
          - {row: 7, col: 9, letter: I, blank: false}
          - {row: 7, col: 10, letter: Z, blank: true}
          words: [QUIZ]
          score: 24
          total: 24
          rack: [A, D, E, E, I, S, T]
        next: null
        version: 3
        last_message: 3
    StreamTicket:
      value: {ticket: gAAAAABlp3xQ, expires_at: '2027-01-09T19:30:00.000Z'}
    ProfilePage:
      value:
        items:
        - {rating: 1612, provisional: false, rated_games: 20, id: p7GmX2cQ4a, name: ada, bot: false, online: false,
          followed: false}
        next: null
    GameRequest:
      value:
        lexicon: english
        rules: {preset: classic}
        metadata: {channel: C024BE91L}
        seats:
        - players: [me]
        - {computer: greedy}
    MyGamePage:
      value:
        items:
        - id: k3VqT8wZe2
          version: 3
          status: playing
          turn: 1
          bag: 82
          board:
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, Q, U, I, z, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
          seats:
          - kind: reserved
            players:
            - {id: p7GmX2cQ4a, name: ada, bot: false}
            computer: null
            program: null
            invite: null
            taken: true
            retired: false
            declined: null
            score: 24
            tile_count: 7
            rack: [A, D, E, E, I, S, T]
            clock_seconds: null
            paused_until: null
          - kind: computer
            players: []
            computer: greedy
            program: null
            invite: null
            taken: true
            retired: false
            declined: null
            score: 0
            tile_count: 7
            rack: null
            clock_seconds: null
            paused_until: null
          my_seats: [0]
          actions: [resign]
          can_call_off: true
          pass_ends_game: false
          result: null
          last_move:
            version: 3
            type: move
            at: '2027-01-09T19:30:00.000Z'
            seat: 0
            play: 8H QUIz
            tiles:
            - {row: 7, col: 7, letter: Q, blank: false}
            - {row: 7, col: 8, letter: U, blank: false}
            - {row: 7, col: 9, letter: I, blank: false}
            - {row: 7, col: 10, letter: Z, blank: true}
            words: [QUIZ]
            score: 24
            total: 24
            rack: [A, D, E, E, I, S, T]
          unseen: {'?': 1, A: 8, B: 2, C: 2, D: 3, E: 10, F: 2, G: 3, H: 2, I: 7, J: 1, K: 1, L: 4, M: 2, N: 6,
            O: 8, P: 2, R: 6, S: 3, T: 5, U: 3, V: 2, W: 2, X: 1, Y: 2, Z: 1}
          cgp: 15/15/15/15/15/15/15/7QUIz4/15/15/15/15/15/15/15 /ADEEIST 0/24 0 lex english; ld english; bdn CrosswordGame;
            cr single; etl 1; mcnz 4; gid k3VqT8wZe2; lm 8H.QUIz; oru;
          turn_began: '2027-01-09T19:30:00.000Z'
          turn_deadline: null
          challenge_deadline: null
          rules: {preset: classic, challenge: single, exchange: return_first, exchange_minimum: 1, scoreless_rounds: 2,
            ending: transfer}
          lexicon: english
          lexicon_digest: 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
          tile_set:
            name: english
            tiles:
            - {letter: '?', count: 2, value: 0}
            - {letter: A, count: 9, value: 1}
            - {letter: B, count: 2, value: 3}
            - {letter: C, count: 2, value: 3}
            - {letter: D, count: 4, value: 2}
            - {letter: E, count: 12, value: 1}
            - {letter: F, count: 2, value: 4}
            - {letter: G, count: 3, value: 2}
            - {letter: H, count: 2, value: 4}
            - {letter: I, count: 9, value: 1}
            - {letter: J, count: 1, value: 8}
            - {letter: K, count: 1, value: 5}
            - {letter: L, count: 4, value: 1}
            - {letter: M, count: 2, value: 3}
            - {letter: N, count: 6, value: 1}
            - {letter: O, count: 8, value: 1}
            - {letter: P, count: 2, value: 3}
            - {letter: Q, count: 1, value: 10}
            - {letter: R, count: 6, value: 1}
            - {letter: S, count: 4, value: 1}
            - {letter: T, count: 6, value: 1}
            - {letter: U, count: 4, value: 1}
            - {letter: V, count: 2, value: 4}
            - {letter: W, count: 2, value: 4}
            - {letter: X, count: 1, value: 8}
            - {letter: Y, count: 2, value: 4}
            - {letter: Z, count: 1, value: 10}
          layout:
            name: standard
            rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
              ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
              ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
            star: [7, 7]
          clock: null
          challenge_window: 5.0
          private: false
          prearranged: true
          imported: false
          title: null
          creator: p7GmX2cQ4a
          tournament: null
          rematch_of: null
          seek: null
          metadata: null
          seed: null
          assistance: true
          rated: false
          seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
          created_at: '2027-01-09T19:30:00.000Z'
          updated_at: '2027-01-09T19:30:00.000Z'
        next: null
        version: 12
    Join:
      value: {seat: 1}
    Rack:
      value:
        seat: 0
        tiles: ['?', A, E, I, Q, T, U]
    PlayerRecord:
      value:
        id: ''
        name: ''
        total: {games: 0, wins: 0, losses: 0, ties: 0, points: 0, spread: 0, bingos: 0}
        opponents:
        - {games: 0, wins: 0, losses: 0, ties: 0, points: 0, spread: 0, bingos: 0, id: 'computer:expert', name: expert}
        best_game: null
        best_play: null
        complete: true
    Hosting:
      value:
        enabled: true
        limits: {fuel: 2000000000, memory_mb: 128, help: words}
        max_bytes: 41943040
        cpu_seconds: 12.5
        cpu_quota: 3600
    Version:
      value: {player: p7GmX2cQ4a, number: 3, digest: 9f2c41d07be35a689f2c41d07be35a689f2c41d07be35a689f2c41d07be35a68,
        size: 18350080, status: compiling, error: null, author: Ada, note: Keeps blanks., source: null, published: false,
        created_at: '2027-01-09T19:30:00.000Z'}
    VersionPage:
      value:
        items:
        - {player: p7GmX2cQ4a, number: 3, digest: 9f2c41d07be35a689f2c41d07be35a689f2c41d07be35a689f2c41d07be35a68,
          size: 18350080, status: compiling, error: null, author: Ada, note: Keeps blanks., source: null, published: false,
          created_at: '2027-01-09T19:30:00.000Z'}
        next: null
    VersionChanges:
      value: {author: Ada, note: Keeps blanks., published: true}
    LoggedGamePage:
      value:
        items:
        - {game: k3VqT7mXa9}
        next: null
    LoggedTurnPage:
      value:
        items:
        - {version: 4, seat: 0, move: 8D QUIz, fault: crash, error: null, log: '', fuel: 5200000, memory: 12582912,
          cpu_seconds: 0.004, cut: false}
        next: null
    Invitation:
      value: {invite: b7Kq2mXw9R}
    LexiconPage:
      value:
        items:
        - name: english
          digest: 9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c
          word_count: 249076
          known_as: NWL23
          has_definitions: false
          tile_set:
            name: english
            tiles:
            - {letter: '?', count: 2, value: 0}
            - {letter: A, count: 9, value: 1}
            - {letter: B, count: 2, value: 3}
            - {letter: C, count: 2, value: 3}
            - {letter: D, count: 4, value: 2}
            - {letter: E, count: 12, value: 1}
            - {letter: F, count: 2, value: 4}
            - {letter: G, count: 3, value: 2}
            - {letter: H, count: 2, value: 4}
            - {letter: I, count: 9, value: 1}
            - {letter: J, count: 1, value: 8}
            - {letter: K, count: 1, value: 5}
            - {letter: L, count: 4, value: 1}
            - {letter: M, count: 2, value: 3}
            - {letter: N, count: 6, value: 1}
            - {letter: O, count: 8, value: 1}
            - {letter: P, count: 2, value: 3}
            - {letter: Q, count: 1, value: 10}
            - {letter: R, count: 6, value: 1}
            - {letter: S, count: 4, value: 1}
            - {letter: T, count: 6, value: 1}
            - {letter: U, count: 4, value: 1}
            - {letter: V, count: 2, value: 4}
            - {letter: W, count: 2, value: 4}
            - {letter: X, count: 1, value: 8}
            - {letter: Y, count: 2, value: 4}
            - {letter: Z, count: 1, value: 10}
          layout:
            name: standard
            rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
              ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
              ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
            star: [7, 7]
        next: null
    Lexicon:
      value:
        name: english
        digest: 9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c
        word_count: 249076
        known_as: NWL23
        has_definitions: false
        tile_set:
          name: english
          tiles:
          - {letter: '?', count: 2, value: 0}
          - {letter: A, count: 9, value: 1}
          - {letter: B, count: 2, value: 3}
          - {letter: C, count: 2, value: 3}
          - {letter: D, count: 4, value: 2}
          - {letter: E, count: 12, value: 1}
          - {letter: F, count: 2, value: 4}
          - {letter: G, count: 3, value: 2}
          - {letter: H, count: 2, value: 4}
          - {letter: I, count: 9, value: 1}
          - {letter: J, count: 1, value: 8}
          - {letter: K, count: 1, value: 5}
          - {letter: L, count: 4, value: 1}
          - {letter: M, count: 2, value: 3}
          - {letter: N, count: 6, value: 1}
          - {letter: O, count: 8, value: 1}
          - {letter: P, count: 2, value: 3}
          - {letter: Q, count: 1, value: 10}
          - {letter: R, count: 6, value: 1}
          - {letter: S, count: 4, value: 1}
          - {letter: T, count: 6, value: 1}
          - {letter: U, count: 4, value: 1}
          - {letter: V, count: 2, value: 4}
          - {letter: W, count: 2, value: 4}
          - {letter: X, count: 1, value: 8}
          - {letter: Y, count: 2, value: 4}
          - {letter: Z, count: 1, value: 10}
        layout:
          name: standard
          rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
            ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
            ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
          star: [7, 7]
    Training:
      value: {status: none, progress: 1.0, win_share: 0.56}
    Judgement:
      value:
        valid: true
        words:
        - {word: QI, valid: true, definition: null, credit: null}
    FoundWords:
      value:
        words: [QUIZ]
        next: null
        truncated: false
    NewManagedPlayer:
      value:
        id: p7GmX2cQ4a
        name: ada
        bot: false
        token: tw_mfrggzdfmztwq2lknnwg23tpobyxe43u
        metadata: {chat_id: U024BE7LH}
        created_at: '2027-01-09T19:30:00.000Z'
    ManagedPlayerRequest:
      value:
        name: ada
        metadata: {chat_id: U024BE7LH}
    ManagedPlayerPage:
      value:
        items:
        - id: p7GmX2cQ4a
          name: ada
          bot: false
          metadata: {chat_id: U024BE7LH}
          created_at: '2027-01-09T19:30:00.000Z'
        next: null
    ManagedPlayer:
      value:
        id: p7GmX2cQ4a
        name: ada
        bot: false
        metadata: {chat_id: U024BE7LH}
        created_at: '2027-01-09T19:30:00.000Z'
    ManagedPlayerUpdate:
      value:
        name: ada
        metadata: {chat_id: U024BE7LH}
    NewToken:
      value: {id: 5d41402abc4b, token: tw_mfrggzdfmztwq2lknnwg23tpobyxe43u, scope: full, expires_at: '2027-01-09T19:30:00.000Z'}
    TokenRequest:
      value: {scope: play, expires_in: 3600}
    TokenPage:
      value:
        items:
        - {id: 5d41402abc4b, created_at: '2027-01-09T19:30:00.000Z', current: false, recovery: false, scope: full,
          expires_at: '2027-01-09T19:30:00.000Z', client: null}
        next: null
    ModeratorPage:
      value:
        items:
        - {id: p7GmX2cQ4a, name: ada, bot: false}
        next: null
    Sanctions:
      value:
        moderator: false
        suspension: null
        mute: null
        player: {id: p7GmX2cQ4a, name: ada, bot: false}
        manager: null
        deleted: false
    Act:
      value: {id: a9HsL3dRu6, type: suspend, at: '2027-01-09T19:30:00.000Z', moderator: null, player: null, reason: Insults
          in chat, until: '2027-01-09T19:30:00.000Z', game: null, tournament: null, report: null, old_text: null,
        new_text: null, voiding: null, undoable: true, undoes: null, undone_by: null}
    SanctionRequest:
      value: {reason: Insults in chat, until: '2027-01-09T19:30:00Z'}
    NameRequest:
      value: {name: ada, reason: An offensive name}
    TitleRequest:
      value: {title: Friday club, reason: An offensive title}
    VoidRequest:
      value: {reason: Used an engine in rated games, since: '2027-01-09'}
    ActPage:
      value:
        items:
        - {id: a9HsL3dRu6, type: suspend, at: '2027-01-09T19:30:00.000Z', moderator: null, player: null, reason: Insults
            in chat, until: '2027-01-09T19:30:00.000Z', game: null, tournament: null, report: null, old_text: null,
          new_text: null, voiding: null, undoable: true, undoes: null, undone_by: null}
        next: null
    Note:
      value: {reason: It was a misunderstanding}
    NotificationPage:
      value:
        items:
        - {id: 'invitation:k3Vq', type: game_started, at: '2027-01-09T19:30:00.000Z', about: ada, text: null, game: null,
          tournament: null}
        next: null
        version: 3
        player: {id: p7GmX2cQ4a, name: ada, bot: false}
    Readiness:
      value:
        status: ok
        archive: {status: ok, backlog: 0, stuck: 0}
    Health:
      value: {status: ok}
    Status:
      value:
        version: 0.2.0
        problem: null
        archive: {status: ok, backlog: 0, stuck: 0}
        queues:
        - {name: quick, depth: 2}
        failed_tasks: 0
        waiting_games: 3
        playing_games: 41
    FailedTaskPage:
      value:
        items:
        - {name: 'quick:rating:k3Vq8mZr2T', account: p7GmX2cQ4a, error: Its worker died., failed_at: '2027-01-09T19:30:00.000Z'}
        next: null
    PasskeySupport:
      value: {origin: 'https://play.example'}
    PasskeyOptions:
      value:
        options: {challenge: Z0FBQUFB}
    NewPlayer:
      value: {id: p7GmX2cQ4a, name: ada, bot: false, token: tw_mfrggzdfmztwq2lknnwg23tpobyxe43u}
    PasskeyCredential:
      value:
        credential: {id: q8Nc, type: public-key}
    Passkey:
      value: {id: 5d41402abc4b, created_at: '2027-01-09T19:30:00.000Z', used_at: '2027-01-09T19:30:00.000Z'}
    PasskeyPage:
      value:
        items:
        - {id: 5d41402abc4b, created_at: '2027-01-09T19:30:00.000Z', used_at: '2027-01-09T19:30:00.000Z'}
        next: null
    Pause:
      value: {until: '2027-01-09T19:30:00.000Z', days_left: 23}
    PauseRequest:
      value: {days: 7}
    PersonalData:
      value:
        availability: []
        blocks: []
        bot_logs: []
        bot_versions: []
        follows: []
        games: []
        games_left: []
        managed_players: []
        moderation: []
        muted_games: []
        notifications: []
        passkeys: []
        paused_days: []
        profile: []
        push_subscriptions: []
        puzzle_rating: []
        puzzles: []
        rating: []
        rating_history: []
        replaced_names: []
        reports: []
        tokens: []
        tournaments: []
        webhooks: []
    SignUp:
      value: {name: ada}
    Player:
      value: {id: p7GmX2cQ4a, name: ada, bot: false}
    Me:
      value: {id: p7GmX2cQ4a, name: ada, bot: false, moderator: false, suspension: null, mute: null, version: 12,
        scope: full, manager: null}
    Rename:
      value: {name: ada}
    PushKey:
      value: {key: BMqZ2nPBWAIeSRQHy1GG6hqePd21BY7FfIqhfVfwTxSfxjQw5WSUh4BcMJYPcj_QWAPsaSq13yj_dxl495AD_WQ}
    PushSubscription:
      value: {id: s8MdK4qLw2, endpoint: 'https://push.example/send/f3Ka9x', events: null, last_error: null, created_at: '2027-01-09T19:30:00.000Z'}
    PushSubscriptionRequest:
      value:
        endpoint: https://push.example/send/f3Ka9x
        keys: {p256dh: BMqZ2nPBWAIeSRQHy1GG6hqePd21BY7FfIqhfVfwTxSfxjQw5WSUh4BcMJYPcj_QWAPsaSq13yj_dxl495AD_WQ,
          auth: c2l4dGVlbi1ieXRlcy1vaw}
        events: [turn, clock_warning]
    PushSubscriptionPage:
      value:
        items:
        - {id: s8MdK4qLw2, endpoint: 'https://push.example/send/f3Ka9x', events: null, last_error: null, created_at: '2027-01-09T19:30:00.000Z'}
        next: null
    Puzzle:
      value:
        id: 3f9a1c07be42
        kind: bingo
        goal: Find the only bingo.
        themes: [bingo, blank]
        rating: 1612
        attempts: 20
        tried: false
        cgp: 15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?AEIQTU/ 0/0 0
        lexicon: english
        layout:
          name: standard
          rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
            ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
            ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
          star: [7, 7]
        tile_set:
          name: english
          tiles:
          - {letter: '?', count: 2, value: 0}
          - {letter: A, count: 9, value: 1}
          - {letter: B, count: 2, value: 3}
          - {letter: C, count: 2, value: 3}
          - {letter: D, count: 4, value: 2}
          - {letter: E, count: 12, value: 1}
          - {letter: F, count: 2, value: 4}
          - {letter: G, count: 3, value: 2}
          - {letter: H, count: 2, value: 4}
          - {letter: I, count: 9, value: 1}
          - {letter: J, count: 1, value: 8}
          - {letter: K, count: 1, value: 5}
          - {letter: L, count: 4, value: 1}
          - {letter: M, count: 2, value: 3}
          - {letter: N, count: 6, value: 1}
          - {letter: O, count: 8, value: 1}
          - {letter: P, count: 2, value: 3}
          - {letter: Q, count: 1, value: 10}
          - {letter: R, count: 6, value: 1}
          - {letter: S, count: 4, value: 1}
          - {letter: T, count: 6, value: 1}
          - {letter: U, count: 4, value: 1}
          - {letter: V, count: 2, value: 4}
          - {letter: W, count: 2, value: 4}
          - {letter: X, count: 1, value: 8}
          - {letter: Y, count: 2, value: 4}
          - {letter: Z, count: 1, value: 10}
        rules: {preset: classic, challenge: void, exchange: return_first, exchange_minimum: 1, scoreless_rounds: 2,
          ending: transfer}
        board:
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        rack: ['?', A, E, I, Q, T, U]
        scores: [0, 0]
        bag: 86
        unseen: {}
    PuzzleThemePage:
      value:
        items:
        - {name: blank, description: The answer uses a blank.}
        next: null
    PuzzleAttempt:
      value:
        correct: false
        move: 8H QUIz
        score: 24
        phonies: []
        answer: 8H QUIz
        answers: [8H QUIz]
        answer_tiles:
        - {row: 7, col: 7, letter: Q}
        answer_score: 24
        reason: 8H QUIz wins by 4.
        rated: false
        rating_change: 12
        player: {rating: 1612, provisional: false, attempts: 20, solved: 12, streak: 3, best_streak: 5}
    PuzzleAttemptRequest:
      value: {move: 8H QUIz}
    PuzzleRating:
      value: {rating: 1612, provisional: false, attempts: 20, solved: 12, streak: 3, best_streak: 5}
    RatingPage:
      value:
        items:
        - {id: p7GmX2cQ4a, name: ada, kind: person, rank: 3, rating: 1612.3, deviation: 80.2, conservative: 1451.9,
          provisional: false, established: true, games: 20, wins: 12, losses: 7, ties: 1, average_score: 388.2,
          best_score: 512}
        next: null
    Rating:
      value: {id: p7GmX2cQ4a, name: ada, kind: person, rank: 3, rating: 1612.3, deviation: 80.2, conservative: 1451.9,
        provisional: false, established: true, games: 20, wins: 12, losses: 7, ties: 1, average_score: 388.2, best_score: 512}
    RatingChangePage:
      value:
        items:
        - game: k3VqT7mXa9
          at: '2027-01-09T19:30:00.000Z'
          rating: 1612.3
          deviation: 80.2
          change: 11.4
          outcome: win
          score: 401
          opponents:
          - {id: p7GmX2cQ4a, name: ada}
          correction: voided
        next: null
    ImportedGame:
      value:
        id: k3VqT8wZe2
        version: 3
        status: playing
        turn: 1
        bag: 82
        board:
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, Q, U, I, z, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        - [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
        seats:
        - kind: reserved
          players:
          - {id: p7GmX2cQ4a, name: ada, bot: false}
          computer: null
          program: null
          invite: null
          taken: true
          retired: false
          declined: null
          score: 24
          tile_count: 7
          rack: [A, D, E, E, I, S, T]
          clock_seconds: null
          paused_until: null
        - kind: computer
          players: []
          computer: greedy
          program: null
          invite: null
          taken: true
          retired: false
          declined: null
          score: 0
          tile_count: 7
          rack: null
          clock_seconds: null
          paused_until: null
        my_seats: [0]
        actions: [resign]
        can_call_off: true
        pass_ends_game: false
        result: null
        last_move:
          version: 3
          type: move
          at: '2027-01-09T19:30:00.000Z'
          seat: 0
          play: 8H QUIz
          tiles:
          - {row: 7, col: 7, letter: Q, blank: false}
          - {row: 7, col: 8, letter: U, blank: false}
          - {row: 7, col: 9, letter: I, blank: false}
          - {row: 7, col: 10, letter: Z, blank: true}
          words: [QUIZ]
          score: 24
          total: 24
          rack: [A, D, E, E, I, S, T]
        unseen: {'?': 1, A: 8, B: 2, C: 2, D: 3, E: 10, F: 2, G: 3, H: 2, I: 7, J: 1, K: 1, L: 4, M: 2, N: 6, O: 8,
          P: 2, R: 6, S: 3, T: 5, U: 3, V: 2, W: 2, X: 1, Y: 2, Z: 1}
        cgp: 15/15/15/15/15/15/15/7QUIz4/15/15/15/15/15/15/15 /ADEEIST 0/24 0 lex english; ld english; bdn CrosswordGame;
          cr single; etl 1; mcnz 4; gid k3VqT8wZe2; lm 8H.QUIz; oru;
        turn_began: '2027-01-09T19:30:00.000Z'
        turn_deadline: null
        challenge_deadline: null
        rules: {preset: classic, challenge: single, exchange: return_first, exchange_minimum: 1, scoreless_rounds: 2,
          ending: transfer}
        lexicon: english
        lexicon_digest: 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
        tile_set:
          name: english
          tiles:
          - {letter: '?', count: 2, value: 0}
          - {letter: A, count: 9, value: 1}
          - {letter: B, count: 2, value: 3}
          - {letter: C, count: 2, value: 3}
          - {letter: D, count: 4, value: 2}
          - {letter: E, count: 12, value: 1}
          - {letter: F, count: 2, value: 4}
          - {letter: G, count: 3, value: 2}
          - {letter: H, count: 2, value: 4}
          - {letter: I, count: 9, value: 1}
          - {letter: J, count: 1, value: 8}
          - {letter: K, count: 1, value: 5}
          - {letter: L, count: 4, value: 1}
          - {letter: M, count: 2, value: 3}
          - {letter: N, count: 6, value: 1}
          - {letter: O, count: 8, value: 1}
          - {letter: P, count: 2, value: 3}
          - {letter: Q, count: 1, value: 10}
          - {letter: R, count: 6, value: 1}
          - {letter: S, count: 4, value: 1}
          - {letter: T, count: 6, value: 1}
          - {letter: U, count: 4, value: 1}
          - {letter: V, count: 2, value: 4}
          - {letter: W, count: 2, value: 4}
          - {letter: X, count: 1, value: 8}
          - {letter: Y, count: 2, value: 4}
          - {letter: Z, count: 1, value: 10}
        layout:
          name: standard
          rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
            ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
            ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
          star: [7, 7]
        clock: null
        challenge_window: 5.0
        private: false
        prearranged: true
        imported: false
        title: null
        creator: p7GmX2cQ4a
        tournament: null
        rematch_of: null
        seek: null
        metadata: null
        seed: null
        assistance: true
        rated: false
        seed_hash: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
        created_at: '2027-01-09T19:30:00.000Z'
        updated_at: '2027-01-09T19:30:00.000Z'
        problems:
        - {line: 19, message: '8D WINDY scores 32, but the record has 30.'}
        warnings: []
    Continuation:
      value:
        rules: {preset: classic}
        metadata: {channel: C024BE91L}
        seats:
        - players: [me]
        - {computer: greedy}
        version: 2
    Review:
      value:
        game: k3Vq8mZr2T
        status: queued
        done: 24
        total: 24
        lexicon: english
        level: strong
        seats:
        - {name: ada, turns: 12, best_moves: 7, equity_lost: 61.5, missed_bingos: 0, phonies: 0, win_lost: null}
        turns:
        - version: 3
          seat: 0
          rack: ['?', A, E, I, Q, T, U]
          played:
            move: 8H QUIz
            words: [QUIZ]
            tiles:
            - {row: 7, col: 7, letter: Q}
            score: 24
            leave: [A, E, T]
            equity: 26.5
            win_chance: null
          withdrawn: false
          phonies: []
          scores: [24, 0]
          win_chances: [0.52, 0.48]
          win_chances_before: [0.52, 0.48]
          verdict: best
          rival: null
          better: []
          equity_lost: 0
          missed_bingo: null
          cgp: 15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?AEIQTU/ 0/0 0
          bag: 86
          win_lost: null
          win_error: null
          exact: false
    ReviewRequest:
      value: {}
    OwnReport:
      value: {id: r4TnW8bKe2, at: '2027-01-09T19:30:00.000Z', status: open, reason: Insults in chat, type: player,
        player: p7GmX2cQ4a, game: null, message: null, tournament: null}
    ReportRequest:
      value: {reason: Insults in chat, player: p7GmX2cQ4a}
    ReportPage:
      value:
        items:
        - id: r4TnW8bKe2
          at: '2027-01-09T19:30:00.000Z'
          status: open
          reason: Insults in chat
          type: player
          player: p7GmX2cQ4a
          game: null
          message: null
          tournament: null
          reporter: {id: p7GmX2cQ4a, name: ada, bot: false}
          accused:
          - {id: p7GmX2cQ4a, name: ada, bot: false}
          text: ada
          chat: false
        next: null
    Report:
      value:
        id: r4TnW8bKe2
        at: '2027-01-09T19:30:00.000Z'
        status: open
        reason: Insults in chat
        type: player
        player: p7GmX2cQ4a
        game: null
        message: null
        tournament: null
        reporter: {id: p7GmX2cQ4a, name: ada, bot: false}
        accused:
        - {id: p7GmX2cQ4a, name: ada, bot: false}
        text: ada
        chat: false
    ReportedMessagePage:
      value:
        items:
        - number: 3
          player: {id: p7GmX2cQ4a, name: ada, bot: false}
          text: Good game!
          at: '2027-01-09T19:30:00.000Z'
        next: null
    LevelPage:
      value:
        items:
        - {name: greedy, description: Plays the highest score., average_score: 385, elo: 1500, challenges: true,
          slow: false}
        next: null
    RuleBook:
      value:
        presets:
        - {preset: classic, challenge: void, exchange: return_first, exchange_minimum: 1, scoreless_rounds: 2, ending: transfer}
        rack_size: 7
        bingo_bonus: 50
        tile_sets:
        - name: english
          tiles:
          - {letter: '?', count: 2, value: 0}
          - {letter: A, count: 9, value: 1}
          - {letter: B, count: 2, value: 3}
          - {letter: C, count: 2, value: 3}
          - {letter: D, count: 4, value: 2}
          - {letter: E, count: 12, value: 1}
          - {letter: F, count: 2, value: 4}
          - {letter: G, count: 3, value: 2}
          - {letter: H, count: 2, value: 4}
          - {letter: I, count: 9, value: 1}
          - {letter: J, count: 1, value: 8}
          - {letter: K, count: 1, value: 5}
          - {letter: L, count: 4, value: 1}
          - {letter: M, count: 2, value: 3}
          - {letter: N, count: 6, value: 1}
          - {letter: O, count: 8, value: 1}
          - {letter: P, count: 2, value: 3}
          - {letter: Q, count: 1, value: 10}
          - {letter: R, count: 6, value: 1}
          - {letter: S, count: 4, value: 1}
          - {letter: T, count: 6, value: 1}
          - {letter: U, count: 4, value: 1}
          - {letter: V, count: 2, value: 4}
          - {letter: W, count: 2, value: 4}
          - {letter: X, count: 1, value: 8}
          - {letter: Y, count: 2, value: 4}
          - {letter: Z, count: 1, value: 10}
        layouts:
        - name: standard
          rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
            ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
            ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
          star: [7, 7]
    SeekRequest:
      value:
        lexicon: english
        rules: {preset: classic}
        metadata: {channel: C024BE91L}
        min_rating: 1400
    CodeCheck:
      value: {code: h3RkW9mTq2}
    InviteePage:
      value:
        items:
        - {id: p7GmX2cQ4a, name: ada, bot: false}
        next: null
    TournamentRequest:
      value:
        name: Friday league
        entry: open
        admits: anybody
        visibility: public
        games_per_pairing: 2
        computers: [greedy, strong]
        format: round_robin
    TournamentPage:
      value:
        items:
        - id: t4NwR8dKe2
          version: 7
          name: Friday league
          status: open
          organiser: {id: p7GmX2cQ4a, name: ada, bot: false}
          description: ''
          entry: open
          code: null
          admits: anybody
          max_per_account: null
          visibility: public
          starts_at: '2027-01-09T19:30:00.000Z'
          start_refused: null
          hosting: null
          full_quota: false
          allow_analysis: true
          format: round_robin
          games_per_pairing: 2
          games_at_once: null
          max_entrants: 100
          max_timeouts: 10
          mirrored: false
          rated: false
          sprt: null
          lexicon: english
          layout:
            name: standard
            rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
              ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
              ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
            star: [7, 7]
          rules: {preset: classic, challenge: void, exchange: return_first, exchange_minimum: 1, scoreless_rounds: 2,
            ending: transfer}
          clock: {move_seconds: 5}
          assistance: null
          assist_bots: false
          created_at: '2027-01-09T19:30:00.000Z'
          started_at: '2027-01-09T19:30:00.000Z'
          ended_at: '2027-01-09T19:30:00.000Z'
          entrant_count: 4
          round: 1
          rounds: 1
          games_played: 10
          games_playing: 2
          games_total: 12
          match: null
          manual_rounds: false
          round_waiting: false
          paused: false
          start_times:
          - {round: 3, at: '2027-01-09T19:30:00.000Z'}
          stalled: storage
          storage_low: false
          keep_games: null
          announcement: null
        next: null
    TournamentChanges:
      value:
        name: Friday league
        entry: open
        admits: anybody
        visibility: public
        games_per_pairing: 2
        computers: [greedy, strong]
        format: round_robin
    EntryRequest:
      value: {people_only: false}
    StandingPage:
      value:
        items:
        - rank: 1
          entrant: p7GmX2cQ4a
          name: ada
          bot: false
          computer: null
          program: null
          withdrawn: false
          eliminated: false
          games: 6
          wins: 4.5
          losses: 1.5
          ties: 1
          byes: 0
          forfeits: 0
          firsts: 3
          spread: 312
          elo: 120.4
          elo_error: 250.1
          crashes: 0
          illegal_moves: 0
          timeouts: 0
          provisional: true
          missed_rounds: 0
          sits_out: []
          resting: false
          on_break: false
          rests_until: '2027-01-09T19:30:00.000Z'
          unmatched: false
          ready: false
          people_only: false
        next: null
    CrosstablePage:
      value:
        items:
        - entrant: p7GmX2cQ4a
          name: ada
          opponents:
          - {entrant: 'computer:greedy', games: 2, wins: 1.5, spread: 40}
        next: null
    PairingPage:
      value:
        items:
        - round: 1
          entrants: [p7GmX2cQ4a, 'computer:greedy']
          games: 2
          wins: [1.5, 0.5]
          spread: 40
          finished: true
          winner: p7GmX2cQ4a
          names: [ada, greedy]
          games_begun: 2
          next_game: null
        next: null
    TournamentGamePage:
      value:
        items:
        - game: k3VqT7mXa9
          round: 1
          entrants: [p7GmX2cQ4a, 'computer:greedy']
          names: [ada, greedy]
          scores: [401, 377]
          winner: p7GmX2cQ4a
          spread: 24
          reason: out
          ended_at: '2027-01-09T19:30:00.000Z'
          id: 4-1
          awaited: false
          ruling: null
        next: null
    TileSet:
      value:
        name: english
        tiles:
        - {letter: '?', count: 2, value: 0}
        - {letter: A, count: 9, value: 1}
        - {letter: B, count: 2, value: 3}
        - {letter: C, count: 2, value: 3}
        - {letter: D, count: 4, value: 2}
        - {letter: E, count: 12, value: 1}
        - {letter: F, count: 2, value: 4}
        - {letter: G, count: 3, value: 2}
        - {letter: H, count: 2, value: 4}
        - {letter: I, count: 9, value: 1}
        - {letter: J, count: 1, value: 8}
        - {letter: K, count: 1, value: 5}
        - {letter: L, count: 4, value: 1}
        - {letter: M, count: 2, value: 3}
        - {letter: N, count: 6, value: 1}
        - {letter: O, count: 8, value: 1}
        - {letter: P, count: 2, value: 3}
        - {letter: Q, count: 1, value: 10}
        - {letter: R, count: 6, value: 1}
        - {letter: S, count: 4, value: 1}
        - {letter: T, count: 6, value: 1}
        - {letter: U, count: 4, value: 1}
        - {letter: V, count: 2, value: 4}
        - {letter: W, count: 2, value: 4}
        - {letter: X, count: 1, value: 8}
        - {letter: Y, count: 2, value: 4}
        - {letter: Z, count: 1, value: 10}
    Layout:
      value:
        name: standard
        rows: [T..d...T...d..T, .D...t...t...D., ..D...d.d...D.., d..D...d...D..d, '....D.....D....', .t...t...t...t.,
          ..d...d.d...d.., T..d...D...d..T, ..d...d.d...d.., .t...t...t...t., '....D.....D....', d..D...d...D..d,
          ..D...d.d...D.., .D...t...t...D., T..d...T...d..T]
        star: [7, 7]
    Usage:
      value: {account: p7GmX2cQ4a, name: ada, stored_bytes: 1250000, quota_bytes: 250000000, receipt_bytes: 40000,
        unfinished_games: 2}
    UsagePage:
      value:
        items:
        - {account: p7GmX2cQ4a, name: ada, stored_bytes: 1250000, quota_bytes: 250000000, receipt_bytes: 40000,
          unfinished_games: 2}
        next: null
    Quota:
      value: {quota_bytes: 2000000000}
    NewWebhook:
      value: {id: w4TnB8cYe3, url: 'https://app.example/tripleword', events: null, managed: true, enabled: true,
        disabled_reason: null, pending: 0, created_at: '2027-01-09T19:30:00.000Z', secret: whsec_dGhpcyBpcyBvbmx5IGFuIGV4YW1wbGUu}
    WebhookRequest:
      value:
        url: https://app.example/tripleword
        events: [game.turn, game.ended]
    WebhookPage:
      value:
        items:
        - {id: w4TnB8cYe3, url: 'https://app.example/tripleword', events: null, managed: true, enabled: true, disabled_reason: null,
          pending: 0, created_at: '2027-01-09T19:30:00.000Z'}
        next: null
    Webhook:
      value: {id: w4TnB8cYe3, url: 'https://app.example/tripleword', events: null, managed: true, enabled: true,
        disabled_reason: null, pending: 0, created_at: '2027-01-09T19:30:00.000Z'}
    WebhookUpdate:
      value: {enabled: true}
    WebhookTest:
      value: {id: msg_2KWPBgLxAfxdpx2AH54p}
    DeliveryPage:
      value:
        items:
        - {id: msg_2KWPBgLxAfxdpx2AH54p, type: game.invitation, attempt: 1, at: '2027-01-09T19:30:00.000Z', milliseconds: 42,
          status: 204, error: null, retry_at: '2027-01-09T19:30:00.000Z'}
        next: null
    GameInvitationEvent:
      value:
        type: game.invitation
        timestamp: '2027-01-09T19:30:00.000Z'
        data:
          player_ids: [p7GmX2cQ4a]
          game_id: k3VqZ8rT1m
          version: 4
          scores: [26, 79]
          metadata: null
          from: b2HnW9sK5e
          rematch_of: null
    GameStartedEvent:
      value:
        type: game.started
        timestamp: '2027-01-09T19:30:00.000Z'
        data:
          player_ids: [p7GmX2cQ4a]
          game_id: k3VqZ8rT1m
          version: 4
          scores: [26, 79]
          metadata: null
    GameTurnEvent:
      value:
        type: game.turn
        timestamp: '2027-01-09T19:30:00.000Z'
        data:
          player_ids: [p7GmX2cQ4a]
          game_id: k3VqZ8rT1m
          version: 4
          scores: [26, 79]
          metadata: null
          seat: 0
          turn_deadline: '2027-01-09T19:30:00.000Z'
          last_move: null
    GameClock_WarningEvent:
      value:
        type: game.clock_warning
        timestamp: '2027-01-09T19:30:00.000Z'
        data:
          player_ids: [p7GmX2cQ4a]
          game_id: k3VqZ8rT1m
          version: 4
          scores: [26, 79]
          metadata: null
          seat: 0
          turn_deadline: '2027-01-09T19:30:00.000Z'
    GameMessageEvent:
      value:
        type: game.message
        timestamp: '2027-01-09T19:30:00.000Z'
        data:
          player_ids: [p7GmX2cQ4a]
          game_id: k3VqZ8rT1m
          version: 4
          scores: [26, 79]
          metadata: null
          message:
            number: 3
            player: {id: p7GmX2cQ4a, name: ada, bot: false}
            text: Good game!
            at: '2027-01-09T19:30:00.000Z'
    GameEndedEvent:
      value:
        type: game.ended
        timestamp: '2027-01-09T19:30:00.000Z'
        data:
          player_ids: [p7GmX2cQ4a]
          game_id: k3VqZ8rT1m
          version: 4
          scores: [26, 79]
          metadata: null
          result:
            reason: out
            winners: [0]
    TournamentStartedEvent:
      value:
        type: tournament.started
        timestamp: '2027-01-09T19:30:00.000Z'
        data:
          player_ids: [p7GmX2cQ4a]
          tournament_id: t5RcJ2xN7d
          name: Winter Open
          status: running
    TournamentEndedEvent:
      value:
        type: tournament.ended
        timestamp: '2027-01-09T19:30:00.000Z'
        data:
          player_ids: [p7GmX2cQ4a]
          tournament_id: t5RcJ2xN7d
          name: Winter Open
          status: running
    WebhookTestEvent:
      value:
        type: webhook.test
        timestamp: '2027-01-09T19:30:00.000Z'
        data: {webhook_id: w4TnB8cYe3}
  securitySchemes:
    player: {type: http, scheme: bearer, description: The token that `POST /v1/players` gave.}
    operator: {type: http, scheme: bearer, description: The server's TRIPLEWORD_OPERATOR_TOKEN.}
