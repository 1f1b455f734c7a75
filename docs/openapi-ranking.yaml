paths:
  /v1/items:
    x-service: ranking
    get:
      tags: [Items]
      summary: List items, newest first
      description: The key alone sees all items. Everybody else sees the active ones, without `owner`.
      x-role: anyone
      parameters: [$ref: '#/components/parameters/limit', $ref: '#/components/parameters/cursor']
      responses:
        '200':
          description: A page of items.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
                properties:
                  data: { items: { $ref: '#/components/schemas/Item' } }
        '304': { $ref: '#/components/responses/Unchanged' }
    put:
      tags: [Items]
      summary: Create or replace up to 1,000 items
      description: All or none. An error names the entry's index. Of the new items, later ones count as newer.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items:
                  type: array
                  maxItems: 1000
                  items:
                    $ref: '#/components/schemas/ItemDraft'
                    required: [id]
                    properties:
                      id: { $ref: '#/components/schemas/Id' }
            example: { items: [{ id: boots, name: Winter boots }, { id: scarf, name: Wool scarf }] }
      responses:
        '200':
          description: All are stored.
          content:
            application/json:
              schema:
                type: object
                required: [created, replaced]
                properties:
                  created: { type: integer }
                  replaced: { type: integer }
  /v1/items/{id}:
    x-service: ranking
    parameters: [$ref: '#/components/parameters/id']
    put:
      tags: [Items]
      summary: Create or replace an item
      description: A hidden item leaves every list within three seconds, and keeps its score.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ItemDraft' }
            example: { name: Winter boots, owner: mina, attributes: { price: 8900 } }
      responses:
        '200': { $ref: '#/components/responses/Item' }
        '201': { $ref: '#/components/responses/Item' }
    get:
      tags: [Items]
      summary: Read an item
      description: Only the key alone sees a hidden item, or an `owner`.
      x-role: anyone
      responses:
        '200': { $ref: '#/components/responses/Item' }
        '304': { $ref: '#/components/responses/Unchanged' }
    delete:
      tags: [Items]
      summary: Delete an item
      x-role: key
      responses:
        '204': { description: 'It is gone, or never existed.' }
  /v1/items/{id}/views:
    x-service: ranking
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    post:
      tags: [Rankings]
      summary: Report a view
      description: It scores 1, once per user, item and day. The item need not exist yet.
      x-role: user
      responses:
        '202': { description: Kafka has it. }
  /v1/views:
    x-service: ranking
    post:
      tags: [Rankings]
      summary: Report up to 1,000 views
      description: With a bad entry nothing is stored, and the error names its index.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [views]
              properties:
                views:
                  type: array
                  maxItems: 1000
                  items:
                    type: object
                    required: [item, user]
                    properties:
                      item: { $ref: '#/components/schemas/Id' }
                      user: { $ref: '#/components/schemas/UserId' }
                      at: { type: string, format: date-time, description: At most 14 days old and 5 minutes ahead. Now if omitted. }
            example: { views: [{ item: boots, user: mina }, { item: boots, user: joon }] }
      responses:
        '202': { description: Kafka has them all. }
  /v1/rankings/{period}:
    x-service: ranking
    parameters: [$ref: '#/components/parameters/period', $ref: '#/components/parameters/date']
    get:
      tags: [Rankings]
      summary: Read the most popular items of a day or week
      description: Ties go by ascending id. Scores may be as old as `ONRUSH_RANKING_CACHE_TTL`.
      x-role: anyone
      parameters: [{ name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 10 } }]
      responses:
        '200':
          description: The list, numbered without gaps.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Ranking' } }
        '304': { $ref: '#/components/responses/Unchanged' }
  /v1/rankings/{period}/items/{id}:
    x-service: ranking
    parameters:
      - $ref: '#/components/parameters/period'
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/date'
    get:
      tags: [Rankings]
      summary: Read one item's rank
      x-role: anyone
      responses:
        '200':
          description: Its place, numbered as the list is.
          content:
            application/json:
              schema:
                type: object
                required: [rank, score]
                properties:
                  rank: { type: [integer, 'null'], description: 'Null without a score, or beyond the top 1,000.' }
                  score: { type: integer }
        '304': { $ref: '#/components/responses/Unchanged' }
        '404': { $ref: '#/components/responses/Problem', description: The item is unknown or hidden. }
        '503': { $ref: '#/components/responses/Problem', description: Lists are the fallback at present. }
components:
  parameters:
    period: { name: period, in: path, required: true, schema: { enum: [daily, weekly] } }
    date:
      name: date
      in: query
      description: Picks the period that contains it, up to 14 days back. Today in `ONRUSH_TIME_ZONE` if omitted.
      schema: { type: string, format: date }
  responses:
    Item:
      description: The item.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Item' } }
    Unchanged:
      description: The answer still has the ETag in `If-None-Match`.
  schemas:
    Attributes:
      type: object
      description: The shop's own JSON, of up to 8,192 bytes and 20 levels. Anyone can read it.
    ItemDraft:
      type: object
      required: [name]
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        owner: { $ref: '#/components/schemas/UserId' }
        status: { enum: [active, hidden], default: active }
        attributes: { $ref: '#/components/schemas/Attributes' }
    Item:
      $ref: '#/components/schemas/ItemDraft'
      required: [id, status, attributes, createdAt]
      properties:
        id: { $ref: '#/components/schemas/Id' }
        createdAt: { type: string, format: date-time }
    Ranking:
      type: object
      required: [period, start, source, items]
      properties:
        period: { enum: [daily, weekly] }
        start: { type: string, format: date, description: 'The day, or the Monday of the week.' }
        source:
          enum: [live, fallback]
          description: While the scores are out of reach, the fallback lists the newest active items with a score of 0.
        items:
          type: array
          items:
            type: object
            required: [rank, id, name, score, attributes]
            properties:
              rank: { type: integer }
              id: { $ref: '#/components/schemas/Id' }
              name: { type: string }
              score: { type: integer }
              attributes: { $ref: '#/components/schemas/Attributes' }
