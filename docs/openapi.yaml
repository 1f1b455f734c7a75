openapi: 3.1.0
info:
  title: Onrush
  version: 0.1.0
  license: { name: Apache-2.0, identifier: Apache-2.0 }
  description: |
    A backend for the minute everybody arrives.

    - **Callers.** `Authorization: Bearer …` carries the API key or a user's JWT. The key acts for a user with the
      header `Onrush-User`, in percent-encoded UTF-8. Each operation's `x-role` says who may call it: `anyone`, `user`
      (either way of being one), `key`, `key_or_user` or `key_for_user`. Bad credentials are `401` on every route.
    - **Errors** are problem documents with a stable `code`. Any operation may answer `400`, `405` or `406`
      `invalid_request`, `401 unauthenticated`, `403 forbidden`, `404 not_found`, `413 too_large`, `429 rate_limited`
      or `503 unavailable`. The last two carry `Retry-After`.
    - **Writes** are safe to repeat. After a `503` a write may or may not have happened, so repeat it. `PUT` replaces:
      omitted fields take their defaults, read-only ones are ignored, and unknown ones are refused.
    - **Values.** Times are RFC 3339 with an offset and durations ISO 8601, both kept to the millisecond. Money is a
      whole number of minor units. Ids compare byte for byte.
    - Clients must tolerate new fields, codes and event types.
servers:
  - url: /
security:
  - bearer: []
paths:
  /v1/campaigns:
    x-service: coupon
    get:
      tags: [Campaigns]
      summary: List campaigns, newest first
      x-role: key
      parameters: [$ref: '#/components/parameters/limit', $ref: '#/components/parameters/cursor']
      responses:
        '200':
          description: A page of campaigns.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
                properties:
                  data: { items: { $ref: '#/components/schemas/Campaign' } }
  /v1/campaigns/{id}:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id']
    put:
      tags: [Campaigns]
      summary: Create or replace a campaign
      description: The change holds for every claim once this is answered. Changing the stock gives claims a moment of `503`.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Offer' }
            example: { name: Launch day, stock: 100, discount: { percentOff: 20 } }
      responses:
        '200': { $ref: '#/components/responses/Campaign' }
        '201': { $ref: '#/components/responses/Campaign' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`terms_fixed` (`discount` and `validFor` never change) or `stock_below_claimed`. Nothing has changed.'
    get:
      tags: [Campaigns]
      summary: Read a campaign
      x-role: anyone
      responses:
        '200': { $ref: '#/components/responses/Campaign' }
  /v1/campaigns/{id}/claims:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    post:
      tags: [Claims]
      summary: Claim a coupon
      description: A `201` or `200` is never taken back. A user who has won gets `200` whatever the campaign's state.
      x-role: user
      responses:
        '200': { $ref: '#/components/responses/Coupon', description: The coupon that an earlier request won. }
        '201': { $ref: '#/components/responses/Coupon', description: This request won the coupon. }
        '202': { $ref: '#/components/responses/Pending' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`not_open`, `closed`, `paused` or `sold_out`, in that order.'
  /v1/campaigns/{id}/claim:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    get:
      tags: [Claims]
      summary: Look up the user's claim, without claiming
      x-role: user
      responses:
        '200': { $ref: '#/components/responses/Coupon' }
        '202': { $ref: '#/components/responses/Pending' }
        '404': { $ref: '#/components/responses/Problem', description: The user has no coupon from this campaign. }
  /v1/campaigns/{id}/audit:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Campaigns]
      summary: Compare Redis with MySQL
      x-role: key
      responses:
        '200':
          description: The counts. They balance within moments of the last win.
          content:
            application/json:
              schema:
                type: object
                required: [stock, remaining, pending, stored, balanced]
                properties:
                  stock: { type: integer }
                  remaining: { type: integer, description: Units left in Redis. }
                  pending: { type: integer, description: Claims not yet known to be in Kafka. }
                  stored: { type: integer, description: Coupon rows in MySQL. }
                  balanced:
                    type: boolean
                    description: Nothing is pending, the campaign's counter equals `stored`, and `remaining + stored` is `stock`.
  /v1/campaigns/{id}/coupons:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Campaigns]
      summary: List or export a campaign's stored coupons, oldest first
      description: 'With `Accept: text/csv` the answer holds all of them, whatever `limit` and `cursor` say.'
      x-role: key
      parameters: [$ref: '#/components/parameters/limit', $ref: '#/components/parameters/cursor']
      responses:
        '200':
          description: A page of coupons, or the whole file.
          content:
            application/json: { schema: { $ref: '#/components/schemas/CouponPage' } }
            text/csv: { schema: { type: string } }
  /v1/coupons:
    x-service: coupon
    get:
      tags: [Coupons]
      summary: List the user's coupons, newest campaign first
      description: A coupon appears here once MySQL has it, usually within a quarter of a second.
      x-role: user
      parameters:
        - $ref: '#/components/parameters/user'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of coupons.
          content:
            application/json: { schema: { $ref: '#/components/schemas/CouponPage' } }
  /v1/coupons/{code}:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/code', $ref: '#/components/parameters/user']
    get:
      tags: [Coupons]
      summary: Read a coupon
      description: Works from the moment it is won. Another user's coupon is `404`.
      x-role: key_or_user
      responses:
        '200': { $ref: '#/components/responses/Coupon' }
  /v1/coupons/{code}/quote:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/code', $ref: '#/components/parameters/user']
    post:
      tags: [Coupons]
      summary: Price an order with the coupon, without spending it
      x-role: user
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: '#/components/schemas/Money' } }
      responses:
        '200':
          description: The discount, rounded half up and then capped.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Quote' } }
        '409':
          $ref: '#/components/responses/Problem'
          description: 'What a new order would get: `already_redeemed`, `held`, `expired`, `wrong_currency` or `below_minimum`.'
  /v1/coupons/{code}/redemptions/{order}:
    x-service: coupon
    parameters:
      - $ref: '#/components/parameters/code'
      - { name: order, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
    put:
      tags: [Coupons]
      summary: Hold the coupon for an order, or redeem it
      description: |
        With `holdFor` the coupon is held, and the hold lapses unless the request is repeated without it. Repeating a
        hold does not move its deadline. A live hold outlasts the coupon's expiry. Redeemed never returns to held.
      x-role: key_for_user
      parameters: [$ref: '#/components/parameters/user']
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Money'
              properties:
                holdFor: { type: string, format: duration, description: From PT1S to P30D. }
      responses:
        '200': { $ref: '#/components/responses/Redemption', description: The order had the coupon already. }
        '201': { $ref: '#/components/responses/Redemption', description: The order has the coupon now. }
        '409':
          $ref: '#/components/responses/Problem'
          description: |
            `reversed`, `redemption_mismatch` (the same order with another amount), `already_redeemed`, `held`,
            `expired`, `wrong_currency` or `below_minimum`, in that order.
    delete:
      tags: [Coupons]
      summary: Release an order's hold, or refund its redemption
      description: A refunded order cannot use the coupon again; a released one can. Another order's use is left alone.
      x-role: key
      responses:
        '204': { description: The order does not have the coupon. }
  /v1/status/{service}:
    x-service: every
    parameters: [$ref: '#/components/parameters/service']
    get:
      tags: [Health]
      summary: See a service's servers and backlogs
      description: |
        As one replica sees them. It answers within about two seconds during an outage too, and then leaves out the
        figures that the missing server holds. `503` means that no replica of the service answers.
      x-role: key
      responses:
        '200':
          description: The status.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Status' } }
  /v1/dead-letters/{service}:
    x-service: every
    parameters: [$ref: '#/components/parameters/service']
    get:
      tags: [Dead letters]
      summary: List the records that a service's consumers set aside, oldest first
      x-role: key
      parameters: [$ref: '#/components/parameters/limit', $ref: '#/components/parameters/cursor']
      responses:
        '200':
          description: A page of dead letters.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
                properties:
                  data: { items: { $ref: '#/components/schemas/DeadLetter' } }
  /v1/dead-letters/{service}/{id}/replay:
    x-service: every
    parameters: [$ref: '#/components/parameters/service', $ref: '#/components/parameters/letter']
    post:
      tags: [Dead letters]
      summary: Give a dead letter to its consumer again
      x-role: key
      responses:
        '204': { description: 'The consumer took it, and it has left the list.' }
        '409': { $ref: '#/components/responses/Problem', description: '`still_failing`, with the reason. It stays listed.' }
  /v1/dead-letters/{service}/{id}:
    x-service: every
    parameters: [$ref: '#/components/parameters/service', $ref: '#/components/parameters/letter']
    delete:
      tags: [Dead letters]
      summary: Take a dead letter off the list
      x-role: key
      responses:
        '204': { description: It is not listed. }
  /healthz:
    get:
      tags: [Health]
      summary: Whether the gateway is alive
      security: []
      responses:
        '200': { $ref: '#/components/responses/Healthy' }
  /readyz:
    get:
      tags: [Health]
      summary: Whether the gateway takes requests
      security: []
      responses:
        '200': { $ref: '#/components/responses/Healthy' }
components:
  securitySchemes:
    bearer: { type: http, scheme: bearer, description: The API key or a user's JWT. }
  parameters:
    id: { name: id, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
    code:
      name: code
      in: path
      required: true
      description: Case, spaces and hyphens do not matter.
      schema: { type: string }
    user:
      name: Onrush-User
      in: header
      description: The user for whom the API key acts, in percent-encoded UTF-8. Ignored beside a user's token.
      schema: { type: string }
    limit: { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 1000, default: 50 } }
    cursor: { name: cursor, in: query, description: The `nextCursor` of the page before., schema: { type: string } }
    service: { name: service, in: path, required: true, schema: { type: string, examples: [coupon] } }
    letter: { name: id, in: path, required: true, schema: { type: integer } }
  responses:
    Problem:
      description: An error.
      content:
        application/problem+json: { schema: { $ref: '#/components/schemas/Problem' } }
    Healthy:
      description: It is.
      content:
        application/json: { schema: { type: object, properties: { status: { const: ok } } } }
    Campaign:
      description: The campaign.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Campaign' } }
    Coupon:
      description: The coupon.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Coupon' } }
    Pending:
      description: Not decided yet. Ask again after `Retry-After` seconds; the claim may still be refused.
      content:
        application/json: { schema: { type: object, required: [state], properties: { state: { const: pending } } } }
    Redemption:
      description: The order's use of the coupon.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Quote'
            required: [state]
            properties:
              state: { enum: [held, redeemed] }
              heldUntil: { type: string, format: date-time }
  schemas:
    Id: { type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$' }
    UserId: { type: string, description: 'Text of 1 to 128 bytes, without control characters.' }
    Problem:
      type: object
      required: [status, code, detail]
      properties:
        status: { type: integer }
        code: { type: string }
        detail: { type: string }
        field: { type: string, description: 'The body field, parameter or header at fault.' }
    Page:
      type: object
      required: [data, nextCursor]
      properties:
        data: { type: array }
        nextCursor: { type: [string, 'null'], description: Null on the last page. }
    Status:
      type: object
      required: [service, redis, mysql, kafka, consumers]
      properties:
        service: { type: string }
        redis: { enum: [up, down] }
        mysql: { enum: [up, down] }
        kafka: { enum: [up, down] }
        consumers:
          type: array
          items:
            type: object
            required: [group, topic]
            properties:
              group: { type: string }
              topic: { type: string }
              lag: { type: integer, description: Records that the group has yet to finish with. }
        outboxDepth: { type: integer, description: 'Events that wait for Kafka, counted up to 10,000.' }
        outboxAgeSeconds: { type: integer, description: How long ago the oldest of those happened. }
        deadLetters: { type: integer, description: 'Counted up to 10,000.' }
    DeadLetter:
      type: object
      required: [id, consumer, topic, partition, offset, reason, failedAt, preview]
      properties:
        id: { type: integer }
        consumer: { type: string }
        topic: { type: string }
        partition: { type: integer }
        offset: { type: integer }
        reason: { type: string }
        failedAt: { type: string, format: date-time }
        key: { type: string }
        preview: { type: string, description: The first 2 KiB of the value. }
    Amount: { type: integer, minimum: 0, maximum: 9007199254740991, description: In minor units. }
    Money:
      type: object
      required: [amount, currency]
      properties:
        amount: { $ref: '#/components/schemas/Amount' }
        currency: { type: string, description: An ISO 4217 code., examples: [USD] }
    Discount:
      type: object
      description: One of `percentOff` and `amountOff`. Any amount needs the currency.
      properties:
        percentOff: { type: number, minimum: 0.01, maximum: 100, description: With at most two decimals. }
        amountOff: { $ref: '#/components/schemas/Amount', minimum: 1 }
        currency: { type: string, description: An ISO 4217 code. An order in another currency is refused. }
        maxAmountOff: { $ref: '#/components/schemas/Amount', minimum: 1 }
        minOrder: { $ref: '#/components/schemas/Amount' }
    Offer:
      type: object
      required: [name, stock, discount]
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        stock: { type: integer, minimum: 0, maximum: 100000000 }
        discount: { $ref: '#/components/schemas/Discount' }
        opensAt: { type: string, format: date-time }
        closesAt: { type: string, format: date-time, description: Stops claims. Coupons already won stay valid. }
        validFor: { type: string, format: duration, default: P30D, description: 'From the claim, PT1S to P36500D.' }
        paused: { type: boolean, default: false, description: Stops claims. }
    Campaign:
      $ref: '#/components/schemas/Offer'
      required: [id, remaining, state, validFor, paused]
      properties:
        id: { $ref: '#/components/schemas/Id' }
        remaining: { type: integer }
        state: { enum: [scheduled, open, paused, sold_out, closed] }
    Coupon:
      type: object
      required: [code, campaign, user, state, discount, claimedAt, expiresAt]
      properties:
        code: { type: string }
        campaign: { $ref: '#/components/schemas/Id' }
        user: { $ref: '#/components/schemas/UserId' }
        state: { enum: [active, held, redeemed, expired] }
        discount: { $ref: '#/components/schemas/Discount' }
        claimedAt: { type: string, format: date-time }
        expiresAt: { type: string, format: date-time }
        order: { $ref: '#/components/schemas/Id' }
        heldUntil: { type: string, format: date-time }
        redeemedAt: { type: string, format: date-time }
    CouponPage:
      $ref: '#/components/schemas/Page'
      properties:
        data: { items: { $ref: '#/components/schemas/Coupon' } }
    Quote:
      type: object
      required: [amountOff, total]
      properties:
        amountOff: { $ref: '#/components/schemas/Amount' }
        total: { $ref: '#/components/schemas/Amount' }
