openapi: 3.1.0
info:
  title: Onrush
  version: 0.1.0
  license: { name: Apache-2.0, identifier: Apache-2.0 }
  description: |
    A backend for the minute everybody arrives.

    - **Callers.** `Authorization: Bearer …` carries the API key or a user's JWT. The key acts for a user with the
      header `Onrush-User`, in percent-encoded UTF-8. Each operation's `x-role` says who may call it: `anyone`, `user`
      (either way of being one), `key`, `key_or_user`, `key_for_user` or `admin`. Bad credentials are `401` on every route.
    - **A key's role** must be `viewer` for a `GET`, `shop` for any other method, and `admin` where `x-role` says so.
      `x-key-role` marks the exceptions.
    - **Errors** are problem documents with a stable `code`. Any operation may answer `400`, `405` or `406`
      `invalid_request`, `401 unauthenticated`, `403 forbidden`, `404 not_found`, `413 too_large`, `429 rate_limited`
      or `503 unavailable`. The last two carry `Retry-After`.
    - **Writes** are safe to repeat. After a `503` a write may or may not have happened, so repeat it. Unknown
      fields and query parameters are refused, and so is a body where none is described. `HEAD` answers as `GET` does.
    - **Editing.** `PUT` replaces: omitted fields take their defaults, and read-only ones are ignored. A guard that is
      omitted keeps its value, though: `paused`, `archived`, `opensAt`, `closesAt`, `room`, `status` and `owner`. `PATCH`
      is a JSON Merge Patch, sent as that type or as plain JSON. In both, `null` gives a field its default.
    - **Values.** Times are RFC 3339 with an offset and durations ISO 8601, both kept to the millisecond. Money is a
      whole number of minor units. Ids compare byte for byte.
    - **`X-Request-Id`** is on every answer that does not come from the gateway's cache, and names the request in logs
      and events. Send your own, of 1 to 64 of `A-Za-z0-9._-`. Any other is replaced.
    - Clients must tolerate new fields, codes and event types.
servers:
  - url: /
security:
  - bearer: []
tags:
  - { name: Campaigns, description: Sales of first-come coupons. }
  - { name: Claims, description: Winning a coupon. }
  - { name: Coupons, description: Reading and spending a coupon. }
  - { name: Rooms, description: Defining a waiting room. }
  - { name: Waiting, description: Places and passes. }
  - { name: Shows, description: Layouts of seats. }
  - { name: Bookings, description: Holding and buying seats. }
  - { name: Items, description: The catalogue. }
  - { name: Rankings, description: 'Views, purchases and the lists that they make.' }
  - { name: Likes, description: Liking items. }
  - { name: Notifications, description: The inbox and its stream. }
  - { name: Users, description: 'Names, languages and muted notifications.' }
  - { name: Devices, description: Where a user's notifications are pushed. }
  - { name: Webhooks, description: Events over HTTP. }
  - { name: Keys, description: Named keys and what they changed. }
  - { name: Dead letters, description: Records that a consumer set aside. }
  - { name: Health, description: Whether Onrush and its servers answer. }
paths:
  /v1/campaigns:
    x-service: coupon
    get:
      tags: [Campaigns]
      operationId: listCampaigns
      summary: List campaigns, newest first
      x-role: key
      parameters:
        - $ref: '#/components/parameters/archived'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/Search'
        - { name: room, in: query, description: Lists only those behind this room., schema: { type: string } }
      responses:
        '200':
          description: A page of campaigns.
          content:
            application/json: { schema: { $ref: '#/components/schemas/CampaignPage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/campaigns/{id}:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id']
    put:
      tags: [Campaigns]
      operationId: putCampaign
      summary: Create or replace a campaign
      description: The change holds for every claim once this is answered. Changing the stock or the terms gives claims a moment of `503`.
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch', $ref: '#/components/parameters/ifNoneMatch']
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/CampaignRequest' }
            example: { name: Launch day, stock: 100, discount: { percentOff: 20 } }
      responses:
        '200': { $ref: '#/components/responses/Campaign' }
        '201': { $ref: '#/components/responses/Campaign' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`terms_fixed` (a coupon has been won; `field` names the term), `stock_below_claimed` or `too_few_rewards`. Nothing has changed.'
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    patch:
      tags: [Campaigns]
      operationId: patchCampaign
      summary: Change some fields of a campaign
      description: '`{"paused": true}` is the emergency stop. It works whenever claims do, even while MySQL is down.'
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch']
      requestBody:
        required: true
        content:
          application/merge-patch+json:
            schema: { $ref: '#/components/schemas/CampaignPatch' }
            example: { paused: true }
      responses:
        '200': { $ref: '#/components/responses/Campaign' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`terms_fixed` (a coupon has been won; `field` names the term), `stock_below_claimed` or `too_few_rewards`. Nothing has changed.'
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    get:
      tags: [Campaigns]
      operationId: getCampaign
      summary: Read a campaign
      description: 'Without a key, the answer can be a second old. With `access: key` it is `404` to all but a key.'
      x-role: anyone
      responses:
        '200': { $ref: '#/components/responses/Campaign' }
        '304': { $ref: '#/components/responses/Unchanged' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Campaigns]
      operationId: deleteCampaign
      summary: Delete a campaign
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch']
      responses:
        '204': { description: 'It is gone, or never existed. Its id is free.' }
        '409': { $ref: '#/components/responses/Problem', description: '`in_use`: a coupon has been won.' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/campaigns/{id}/claims:
    x-service: coupon
    parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/user'
      - $ref: '#/components/parameters/pass'
    post:
      tags: [Claims]
      operationId: claimCoupon
      summary: Claim a coupon
      description: |
        A `201` or `200` is never taken back. A user who has won gets `200` whatever the campaign's state and rules.
        A campaign with a `room` needs the user's pass, in the header `Onrush-Pass` or the room's cookie.
      x-role: user
      responses:
        '200': { $ref: '#/components/responses/Coupon', description: The coupon that an earlier request won. }
        '201': { $ref: '#/components/responses/Coupon', description: This request won the coupon. }
        '202': { $ref: '#/components/responses/Pending' }
        '403':
          $ref: '#/components/responses/Problem'
          description: '`forbidden`, `not_eligible` or `pass_required`, in that order.'
        '409':
          $ref: '#/components/responses/Problem'
          description: '`not_open`, `closed`, `paused` or `sold_out`, in that order. `revoked` if this user''s coupon was.'
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/campaigns/{id}/claim:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    get:
      tags: [Claims]
      operationId: getClaim
      summary: Look up the user's claim, without claiming
      x-role: user
      responses:
        '200': { $ref: '#/components/responses/Coupon' }
        '202': { $ref: '#/components/responses/Pending' }
        '404': { $ref: '#/components/responses/Problem', description: The user has no coupon from this campaign. }
        '409': { $ref: '#/components/responses/Problem', description: '`revoked`' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/campaigns/{id}/audit:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Campaigns]
      operationId: auditCampaign
      summary: Compare Redis with MySQL
      x-role: key
      responses:
        '200':
          description: The counts. They balance within moments of the last win.
          content:
            application/json:
              schema:
                title: Audit
                type: object
                required: [stock, remaining, pending, stored, revoked, restocked, balanced]
                properties:
                  stock: { type: integer, format: int64 }
                  remaining: { type: integer, format: int64, description: Units left in Redis. }
                  pending: { type: integer, format: int64, description: Claims not yet known to be in Kafka. }
                  stored: { type: integer, format: int64, description: Coupon rows in MySQL. }
                  revoked: { type: integer, format: int64, description: Those of the rows that were revoked. }
                  restocked: { type: integer, format: int64, description: Those of the revoked whose unit went back on sale. }
                  balanced:
                    type: boolean
                    description: Nothing is pending, the campaign's counters equal its rows, and `remaining + stored` is `stock + restocked`.
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/campaigns/{id}/stats:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Campaigns]
      operationId: getCampaignStats
      summary: Count a campaign's coupons by state, and add up what they have given away
      x-role: key
      responses:
        '200':
          description: The five states add up to `issued`, which counts every win that was answered before.
          content:
            application/json:
              schema:
                title: CampaignStats
                type: object
                required: [issued, active, held, redeemed, expired, revoked, money]
                properties:
                  issued: { type: integer, format: int64 }
                  active: { type: integer, format: int64 }
                  held: { type: integer, format: int64 }
                  redeemed: { type: integer, format: int64 }
                  expired: { type: integer, format: int64 }
                  revoked: { type: integer, format: int64 }
                  money:
                    type: array
                    description: The orders of the redeemed coupons, by currency.
                    items:
                      title: MoneyTotal
                      type: object
                      required: [currency, amount, amountOff]
                      properties:
                        currency: { type: string }
                        amount: { type: integer, format: int64 }
                        amountOff: { type: integer, format: int64 }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/campaigns/{id}/rewards:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id']
    post:
      tags: [Campaigns]
      operationId: addRewards
      summary: Add a partner's codes, of which each winner gets one
      description: All or none, up to a million codes and 40 MiB. A `400` names the line at fault.
      x-role: admin
      requestBody:
        required: true
        content:
          text/csv:
            schema: { type: string, description: 'One column, or the one headed `code`.' }
      responses:
        '200':
          description: The campaign has every code of the file.
          content:
            application/json:
              schema:
                title: RewardUpload
                type: object
                required: [added, duplicates, total]
                properties:
                  added: { type: integer, format: int64 }
                  duplicates: { type: integer, format: int64, description: Codes that the file or the campaign already had. }
                  total: { type: integer, format: int64, description: 'The campaign''s codes, given out or not.' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`terms_fixed` (a coupon was won before the first file) or `too_few_rewards` (fewer codes than stock).'
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/campaigns/{id}/coupons:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Campaigns]
      operationId: listCampaignCoupons
      summary: List or export a campaign's stored coupons, oldest first
      description: 'With `Accept: text/csv` the answer holds all that match, whatever `limit` and `cursor` say. It holds every win that was answered before it began, or is `503`.'
      x-role: key
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - { name: user, in: query, schema: { type: string } }
        - { name: code, in: query, description: 'Case, spaces and hyphens do not matter.', schema: { type: string } }
        - { name: order, in: query, schema: { type: string } }
        - { name: state, in: query, schema: { type: string, enum: [active, held, redeemed, expired, revoked] } }
      responses:
        '200':
          description: A page of coupons, or the whole file.
          content:
            application/json: { schema: { $ref: '#/components/schemas/CouponPage' } }
            text/csv: { schema: { type: string } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/coupons:
    x-service: coupon
    get:
      tags: [Coupons]
      operationId: listCoupons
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
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/coupons/{code}:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/code', $ref: '#/components/parameters/user']
    get:
      tags: [Coupons]
      operationId: getCoupon
      summary: Read a coupon
      description: Works from the moment it is won. Another user's coupon is `404`.
      x-role: key_or_user
      responses:
        '200': { $ref: '#/components/responses/Coupon' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/coupons/{code}/revoke:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/code']
    post:
      tags: [Coupons]
      operationId: revokeCoupon
      summary: Revoke a coupon for good
      description: However often it is repeated, the unit goes back on sale once at most. A restock gives claims a moment of `503`.
      x-role: admin
      requestBody:
        content:
          application/json:
            schema:
              title: RevocationRequest
              type: object
              properties:
                restock: { type: boolean, default: false, description: Puts its unit back on sale. }
      responses:
        '200': { $ref: '#/components/responses/Coupon' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`held`, `already_redeemed`, or for a restock `too_few_rewards`. Nothing has changed.'
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/coupons/{code}/quote:
    x-service: coupon
    parameters: [$ref: '#/components/parameters/code', $ref: '#/components/parameters/user']
    post:
      tags: [Coupons]
      operationId: quoteCoupon
      summary: Price an order with the coupon, without spending it
      x-role: user
      x-key-role: viewer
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
          description: 'What a new order would get: `revoked`, `suspended`, `already_redeemed`, `held`, `expired`, `wrong_currency` or `below_minimum`.'
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/coupons/{code}/redemptions/{order}:
    x-service: coupon
    parameters:
      - $ref: '#/components/parameters/code'
      - { name: order, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
    put:
      tags: [Coupons]
      operationId: redeemCoupon
      summary: Hold the coupon for an order, or redeem it
      description: |
        With `holdFor` the coupon is held, and the hold lapses unless the request is repeated without it. Repeating a
        hold does not move its deadline. A live hold outlasts the coupon's expiry. Redeemed never returns to held.
      x-role: key_for_user
      parameters: [$ref: '#/components/parameters/user']
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: '#/components/schemas/RedemptionRequest' } }
      responses:
        '200': { $ref: '#/components/responses/Redemption', description: The order had the coupon already. }
        '201': { $ref: '#/components/responses/Redemption', description: The order has the coupon now. }
        '409':
          $ref: '#/components/responses/Problem'
          description: |
            `revoked`, `reversed`, `redemption_mismatch` (the same order with another amount), `suspended`,
            `already_redeemed`, `held`, `expired`, `wrong_currency` or `below_minimum`, in that order.
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    patch:
      tags: [Coupons]
      operationId: amendRedemption
      summary: Change the amount of the order that has the coupon
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              title: AmendmentRequest
              type: object
              required: [amount]
              properties:
                amount: { $ref: '#/components/schemas/Amount' }
      responses:
        '200': { $ref: '#/components/responses/Redemption' }
        '404': { $ref: '#/components/responses/Problem', description: 'No coupon has this code, or the order does not have it.' }
        '409': { $ref: '#/components/responses/Problem', description: '`revoked`, `reversed` or `below_minimum`. Nothing has changed.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Coupons]
      operationId: undoRedemption
      summary: Release an order's hold, or refund its redemption
      description: A refunded order cannot use the coupon again; a released one can. Another order's use is left alone.
      x-role: key
      parameters:
        - { name: onlyHold, in: query, description: Releases a hold and never refunds., schema: { type: boolean } }
      responses:
        '204': { description: The order does not have the coupon. }
        '404': { $ref: '#/components/responses/Problem', description: No coupon has this code. }
        '409': { $ref: '#/components/responses/Problem', description: '`already_redeemed`: with `onlyHold`, the order has redeemed the coupon.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/rooms:
    x-service: queue
    get:
      tags: [Rooms]
      operationId: listRooms
      summary: List rooms, newest first
      x-role: key
      parameters:
        - $ref: '#/components/parameters/archived'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/Search'
      responses:
        '200':
          description: A page of rooms.
          content:
            application/json: { schema: { $ref: '#/components/schemas/RoomPage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/rooms/{id}:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    put:
      tags: [Rooms]
      operationId: putRoom
      summary: Create or replace a room
      description: The change holds on every replica once this is answered. Visitors keep their places and passes.
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch', $ref: '#/components/parameters/ifNoneMatch']
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/RoomRequest' }
            example: { name: Spring tour, admitPerSecond: 50, maxActive: 2000 }
      responses:
        '200': { $ref: '#/components/responses/Room' }
        '201': { $ref: '#/components/responses/Room' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    patch:
      tags: [Rooms]
      operationId: patchRoom
      summary: Change some fields of a room
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch']
      requestBody:
        required: true
        content:
          application/merge-patch+json:
            schema: { $ref: '#/components/schemas/RoomPatch' }
            example: { paused: true }
      responses:
        '200': { $ref: '#/components/responses/Room' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    get:
      tags: [Rooms]
      operationId: getRoom
      summary: Read a room
      description: Without a key, the answer can be a second old.
      x-role: anyone
      responses:
        '200': { $ref: '#/components/responses/Room' }
        '304': { $ref: '#/components/responses/Unchanged' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Rooms]
      operationId: deleteRoom
      summary: Delete a room
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch']
      responses:
        '204': { description: 'It is gone, or never existed. Its id is free.' }
        '409': { $ref: '#/components/responses/Problem', description: '`in_use`: a show names the room.' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/rooms/{id}/place:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    put:
      tags: [Waiting]
      operationId: joinRoom
      summary: Join the line
      description: |
        Needs a user, or is `401`, unless the room has `allowGuests`. A caller without credentials then gets the signed
        cookie `onrush_guest`, which stands for them on this path only. A full line is `503`.
      x-role: anyone
      parameters: [$ref: '#/components/parameters/ticket']
      responses:
        '200': { $ref: '#/components/responses/Place', description: 'The place that the visitor already had, or that their ticket restored.' }
        '201': { $ref: '#/components/responses/Place', description: A new place. }
        '403': { $ref: '#/components/responses/Problem', description: '`banned`, `not_eligible`, or `forbidden` if only the key may join.' }
        '429': { $ref: '#/components/responses/Problem', description: '`too_many_guests` from this address, or `rate_limited`.' }
        '409': { $ref: '#/components/responses/Problem', description: '`closed`: the room is archived, or past `closesAt`. It has the room''s `message`.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    get:
      tags: [Waiting]
      operationId: pollPlace
      summary: Poll
      description: |
        Keeps the place. An admitted visitor's first poll collects the pass, and each one sets the cookie
        `onrush_pass_{id}`. Needs a user, or the guest cookie. A `viewer` key sees the place without its pass, and
        does not keep it. A poll that brings the latest ticket, and comes as it was told to, is never rate limited.
      x-role: anyone
      parameters: [$ref: '#/components/parameters/ticket']
      responses:
        '200': { $ref: '#/components/responses/Place' }
        '404': { $ref: '#/components/responses/Problem', description: '`not_in_room`, or `not_found` for the room.' }
        '409': { $ref: '#/components/responses/Problem', description: '`closed`: the room is archived, or past `closesAt`. It has the room''s `message`.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Waiting]
      operationId: leaveRoom
      summary: Leave the line, or give the pass back
      description: Needs a user, or the guest cookie.
      x-role: anyone
      responses:
        '204': { description: The visitor has neither a place nor a pass. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/places:
    x-service: queue
    get:
      tags: [Waiting]
      operationId: listPlaces
      summary: List a user's places and standings, newest room first
      description: It keeps no place and collects no pass. A page looks at 500 rooms, so even an empty one may have a `nextCursor`.
      x-role: key_for_user
      parameters:
        - $ref: '#/components/parameters/user'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of the rooms in which the user has a place or a standing.
          content:
            application/json: { schema: { $ref: '#/components/schemas/UserPlacePage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/rooms/{id}/visitors:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Rooms]
      operationId: listVisitors
      summary: List a room's standings, newest first
      x-role: key
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - { name: user, in: query, schema: { type: string } }
        - { name: standing, in: query, schema: { type: string, enum: [next, banned] } }
      responses:
        '200':
          description: A page of standings.
          content:
            application/json: { schema: { $ref: '#/components/schemas/VisitorPage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/rooms/{id}/visitors/{user}:
    x-service: queue
    parameters:
      - $ref: '#/components/parameters/id'
      - { name: user, in: path, required: true, description: In percent-encoded UTF-8., schema: { type: string } }
    put:
      tags: [Rooms]
      operationId: putVisitor
      summary: Put a visitor first, or ban them
      description: |
        `next` puts the user at the front whenever they are in line, within the rate and the cap. `banned` ends their
        place and pass, cancels their holds that are not checked out, and refuses their joins. Both outlive Redis.
      x-role: admin
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Visitor' }
            example: { standing: next }
      responses:
        '200': { $ref: '#/components/responses/Visitor' }
        '409': { $ref: '#/components/responses/Problem', description: '`limit_reached`: the room has 10,000 standings.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    get:
      tags: [Rooms]
      operationId: getVisitor
      summary: Read a visitor's standing
      x-role: key
      responses:
        '200': { $ref: '#/components/responses/Visitor' }
        '404': { $ref: '#/components/responses/Problem', description: 'The user has no standing, or there is no such room.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Rooms]
      operationId: deleteVisitor
      summary: Lift a visitor's standing
      description: A visitor who was next returns to their own place. One who was banned may join again.
      x-role: admin
      responses:
        '204': { description: The user has no standing. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/rooms/{id}/check:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/pass']
    get:
      tags: [Waiting]
      operationId: checkPass
      summary: Check a pass, for a reverse proxy
      description: Renews a live pass for `passTtl`, up to `maxPassTtl` after it was collected. Not rate limited.
      x-role: anyone
      x-key-role: shop
      responses:
        '204':
          description: The pass is live.
          headers:
            Onrush-User: { description: 'Its holder, in percent-encoded UTF-8.', schema: { type: string } }
        '401': { $ref: '#/components/responses/Problem', description: 'No live pass, or the room is archived or unknown.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/shows:
    x-service: queue
    get:
      tags: [Shows]
      operationId: listShows
      summary: List shows, newest first
      x-role: key
      parameters:
        - $ref: '#/components/parameters/archived'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/Search'
        - { name: room, in: query, description: Lists only those behind this room., schema: { type: string } }
      responses:
        '200':
          description: A page of shows.
          content:
            application/json: { schema: { $ref: '#/components/schemas/ShowPage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/shows/{id}:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    put:
      tags: [Shows]
      operationId: putShow
      summary: Create or replace a show
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch', $ref: '#/components/parameters/ifNoneMatch']
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ShowRequest' }
            example: { name: Opening night, sections: [{ name: Stalls, rows: [{ name: A, seats: 20 }] }] }
      responses:
        '200': { $ref: '#/components/responses/Show' }
        '201': { $ref: '#/components/responses/Show' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`seat_taken`: the new layout lacks a held or confirmed seat. Nothing has changed.'
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    patch:
      tags: [Shows]
      operationId: patchShow
      summary: Change some fields of a show
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch']
      requestBody:
        required: true
        content:
          application/merge-patch+json:
            schema: { $ref: '#/components/schemas/ShowPatch' }
            example: { name: Closing night }
      responses:
        '200': { $ref: '#/components/responses/Show' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`seat_taken`: the new layout lacks a held or confirmed seat. Nothing has changed.'
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    get:
      tags: [Shows]
      operationId: getShow
      summary: Read a show
      description: 'Without a key, the answer is at most two seconds old, and a show with `access: key` is `404`.'
      x-role: anyone
      responses:
        '200': { $ref: '#/components/responses/Show' }
        '304': { $ref: '#/components/responses/Unchanged' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Shows]
      operationId: deleteShow
      summary: Delete a show
      description: Its cancelled and expired bookings go with it. The call takes two seconds, to outlast cached seat maps.
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch']
      responses:
        '204': { description: 'It is gone, or never existed. Its id is free.' }
        '409': { $ref: '#/components/responses/Problem', description: '`in_use`: a seat is held or booked.' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/shows/{id}/cancel:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    post:
      tags: [Shows]
      operationId: cancelShow
      summary: Call a show off for good, and cancel every booking
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch']
      responses:
        '200': { $ref: '#/components/responses/Show', description: Every booking is cancelled. }
        '202': { $ref: '#/components/responses/Show', description: 'It is called off, and its bookings are still being cancelled.' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/shows/{id}/layout:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Shows]
      operationId: getLayout
      summary: Read what a seat picker needs of a show, at most two seconds old
      x-role: anyone
      responses:
        '200':
          description: The show in a compact form.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Layout' } }
        '304': { $ref: '#/components/responses/Unchanged' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/shows/{id}/map:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Shows]
      operationId: getMap
      summary: Read the state of every seat in two bits, at most two seconds old
      description: >-
        Seats are numbered from 0 through the layout's sections, rows and labels. A gap has no number, and a standing area
        has one for each place. The state of seat `i` is `(bytes[i >> 2] >> (i % 4 * 2)) & 3`, where 0 is free, 1 held,
        2 booked and 3 blocked.
      x-role: anyone
      responses:
        '200':
          description: Four seats in each byte.
          headers:
            Onrush-Layout: { description: The `version` of the layout that numbers these seats., schema: { type: string } }
          content:
            application/octet-stream: { schema: { type: string, format: binary } }
        '304': { $ref: '#/components/responses/Unchanged' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/shows/{id}/seats:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Shows]
      operationId: getSeats
      summary: Count the seats and name the taken ones, at most two seconds old
      x-role: anyone
      responses:
        '200':
          description: The counts, and the seats that are not free.
          content:
            application/json:
              schema:
                title: SeatMap
                type: object
                required: [available, held, booked, blocked, taken]
                properties:
                  available: { type: integer, format: int64 }
                  held: { type: integer, format: int64 }
                  booked: { type: integer, format: int64 }
                  blocked: { type: integer, format: int64, description: Blocked seats that nobody has. }
                  taken: { $ref: '#/components/schemas/Seats', description: 'Held, booked and blocked seats, best first.' }
        '304': { $ref: '#/components/responses/Unchanged' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/shows/{id}/bookings:
    x-service: queue
    parameters:
      - $ref: '#/components/parameters/id'
      - name: Idempotency-Key
        in: header
        required: true
        description: Scoped to the user and the show. A refused request does not use it up.
        schema: { type: string, pattern: '^[ -~]{1,255}$' }
      - $ref: '#/components/parameters/user'
      - $ref: '#/components/parameters/pass'
    post:
      tags: [Bookings]
      operationId: holdSeats
      summary: Hold seats, all or none
      description: A show with a room needs the user's own live pass. A pass allows three holds, and lasts as long as they do.
      x-role: user
      requestBody:
        required: true
        content:
          application/json:
            schema:
              title: HoldRequest
              type: object
              description: Either `seats`, or `count` for the best available.
              properties:
                seats: { $ref: '#/components/schemas/Seats', description: From 1 to 1000 different seats. }
                count: { type: integer, format: int64, minimum: 1, maximum: 1000 }
                section: { type: string, description: Confines `count` to one section. A standing area is taken only if it is named here. }
                together: { type: boolean, description: Goes with `count`. Refuses with `sold_out` rather than split the party. }
                override: { type: boolean, description: 'Needs a key with the role `admin`. Needs no pass, and ignores the limit, the times and `blocked`.' }
            example: { count: 2 }
      responses:
        '201':
          $ref: '#/components/responses/Booking'
          description: The hold. A repeat gets the same booking as it now stands, so read its `state`.
        '403': { $ref: '#/components/responses/Problem', description: '`forbidden`, `not_eligible` or `pass_required`.' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`idempotency_mismatch`, `not_open`, `closed`, `paused`, `limit_reached`, `seat_taken` or `sold_out`. Nothing is held.'
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/bookings:
    x-service: queue
    get:
      tags: [Bookings]
      operationId: listBookings
      summary: List or export bookings, newest first
      description: >-
        A user gets their own, and the key alone gets everybody's. With `Accept: text/csv` the answer holds all that match,
        whatever `limit` and `cursor` say.
      x-role: key_or_user
      parameters:
        - { name: show, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - $ref: '#/components/parameters/user'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - { name: user, in: query, schema: { $ref: '#/components/schemas/UserId' } }
        - { name: state, in: query, schema: { type: string, enum: [held, confirmed, cancelled, expired] } }
        - { name: reference, in: query, description: 'The whole of it, in any case.', schema: { type: string } }
        - { name: seat, in: query, description: Finds the booking that has this seat now., schema: { type: string } }
      responses:
        '200':
          description: A page of bookings.
          content:
            application/json: { schema: { $ref: '#/components/schemas/BookingPage' } }
            text/csv: { schema: { type: string } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/bookings/{id}:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    get:
      tags: [Bookings]
      operationId: getBooking
      summary: Read a booking
      description: Another user's booking is `404`.
      x-role: key_or_user
      responses:
        '200': { $ref: '#/components/responses/Booking' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/bookings/{id}/checkout:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    post:
      tags: [Bookings]
      operationId: checkOutBooking
      summary: Secure a hold before payment
      description: Extends a live hold, once and never to an earlier time. The user can no longer cancel it.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              title: Checkout
              type: object
              required: [holdFor]
              properties:
                holdFor: { type: string, format: duration, description: 'From now, PT1S to P7D.' }
                reference: { type: string, minLength: 1, maxLength: 200, description: The shop's order or payment. }
            example: { holdFor: PT15M, reference: order-1042 }
      responses:
        '200': { $ref: '#/components/responses/Booking' }
        '409': { $ref: '#/components/responses/Problem', description: '`hold_expired`, `cancelled`, or `reference_mismatch` if it was checked out without this `reference`.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/bookings/{id}/confirm:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    post:
      tags: [Bookings]
      operationId: confirmBooking
      summary: Confirm a hold after payment
      description: Ends the pass that made the hold, which frees its slot in the room.
      x-role: key
      responses:
        '200': { $ref: '#/components/responses/Booking' }
        '409': { $ref: '#/components/responses/Problem', description: '`hold_expired` or `cancelled`.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/bookings/{id}/move:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    post:
      tags: [Bookings]
      operationId: moveBooking
      summary: Give a booking other seats, all or none
      description: The new seats may be blocked ones. The state and the total stay.
      x-role: key
      parameters: [$ref: '#/components/parameters/ifMatch']
      requestBody:
        required: true
        content:
          application/json:
            schema:
              title: MoveRequest
              type: object
              required: [from, to]
              properties:
                from: { $ref: '#/components/schemas/Seats' }
                to: { $ref: '#/components/schemas/Seats', description: As many as `from`. }
            example: { from: [Stalls-B-7], to: [Stalls-A-1] }
      responses:
        '200': { $ref: '#/components/responses/Booking' }
        '409': { $ref: '#/components/responses/Problem', description: '`seat_taken`, `hold_expired` or `cancelled`.' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/bookings/{id}/cancel:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    post:
      tags: [Bookings]
      operationId: cancelBooking
      summary: Cancel a booking, or some of its seats
      description: A hold that has already expired stays `expired`.
      x-role: key_or_user
      parameters: [$ref: '#/components/parameters/ifMatch']
      requestBody:
        content:
          application/json:
            schema:
              title: CancelRequest
              type: object
              properties:
                seats: { $ref: '#/components/schemas/Seats', description: 'For the key alone. Frees only these. Naming all that are left cancels the booking.' }
            example: { seats: [Stalls-B-8] }
      responses:
        '200': { $ref: '#/components/responses/Booking' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`checked_out` or `confirmed`: only the key alone, without `Onrush-User`, can cancel it now.'
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/items:
    x-service: ranking
    get:
      tags: [Items]
      operationId: listItems
      summary: List items, newest first
      description: The key alone sees all items, and may search and filter them. Everybody else sees the active ones, without `owner`.
      x-role: anyone
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - { name: q, in: query, description: 'The start of the id, or of the name in any case.', schema: { type: string } }
        - { name: status, in: query, schema: { type: string, enum: [active, hidden] } }
        - { name: category, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: owner, in: query, schema: { $ref: '#/components/schemas/UserId' } }
      responses:
        '200':
          description: A page of items.
          content:
            application/json: { schema: { $ref: '#/components/schemas/ItemPage' } }
        '304': { $ref: '#/components/responses/Unchanged' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    put:
      tags: [Items]
      operationId: putItems
      summary: Create or replace up to 1,000 items
      description: All or none. An error names the entry's index. Of the new items, later ones count as newer.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              title: ItemBatch
              type: object
              required: [items]
              properties:
                items:
                  type: array
                  maxItems: 1000
                  items: { $ref: '#/components/schemas/ItemEntry' }
            example: { items: [{ id: boots, name: Winter boots }, { id: scarf, name: Wool scarf }] }
      responses:
        '200':
          description: All are stored.
          content:
            application/json:
              schema:
                title: ItemBatchResult
                type: object
                required: [created, replaced]
                properties:
                  created: { type: integer, format: int64 }
                  replaced: { type: integer, format: int64 }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/items/{id}:
    x-service: ranking
    parameters: [$ref: '#/components/parameters/id']
    put:
      tags: [Items]
      operationId: putItem
      summary: Create or replace an item
      description: A hidden item leaves every list within three seconds, and keeps its score.
      x-role: key
      parameters: [$ref: '#/components/parameters/ifMatch', $ref: '#/components/parameters/ifNoneMatch']
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ItemRequest' }
            example: { name: Winter boots, owner: mina, attributes: { price: 8900 } }
      responses:
        '200': { $ref: '#/components/responses/Item' }
        '201': { $ref: '#/components/responses/Item' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    patch:
      tags: [Items]
      operationId: patchItem
      summary: Change some fields of an item
      x-role: key
      parameters: [$ref: '#/components/parameters/ifMatch']
      requestBody:
        required: true
        content:
          application/merge-patch+json:
            schema: { $ref: '#/components/schemas/ItemPatch' }
            example: { status: hidden }
      responses:
        '200': { $ref: '#/components/responses/Item' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    get:
      tags: [Items]
      operationId: getItem
      summary: Read an item
      description: Only the key alone sees a hidden item, or an `owner`.
      x-role: anyone
      responses:
        '200': { $ref: '#/components/responses/Item' }
        '304': { $ref: '#/components/responses/Unchanged' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Items]
      operationId: deleteItem
      summary: Delete an item
      description: An item that is made again under this id is the same item, with its likes and points.
      x-role: key
      parameters: [$ref: '#/components/parameters/ifMatch']
      responses:
        '204': { description: 'It is gone, or never existed.' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/items/{id}/views:
    x-service: ranking
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    post:
      tags: [Rankings]
      operationId: viewItem
      summary: Report a view
      description: It scores 1 by default, once per user, item and day. The item need not exist yet. At most 5,000 views of a user score on a day.
      x-role: user
      responses:
        '202': { description: Kafka has it. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/views:
    x-service: ranking
    post:
      tags: [Rankings]
      operationId: reportViews
      summary: Report up to 1,000 views
      description: With a bad entry nothing is stored, and the error names its index.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              title: ViewBatch
              type: object
              required: [views]
              properties:
                views:
                  type: array
                  maxItems: 1000
                  items:
                    title: View
                    type: object
                    required: [item, user]
                    properties:
                      item: { $ref: '#/components/schemas/Id' }
                      user: { $ref: '#/components/schemas/UserId' }
                      at: { type: string, format: date-time, description: At most 14 days old and 5 minutes ahead. Now if omitted. }
            example: { views: [{ item: boots, user: mina }, { item: boots, user: joon }] }
      responses:
        '202': { description: Kafka has them all. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/purchases:
    x-service: ranking
    post:
      tags: [Rankings]
      operationId: reportPurchases
      summary: Report up to 1,000 purchases
      description: |
        Each scores 10 by default, once for each order and item, at the time of its first report. With a bad entry nothing
        is stored, and the error names its index.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              title: PurchaseBatch
              type: object
              required: [purchases]
              properties:
                purchases:
                  type: array
                  maxItems: 1000
                  items:
                    title: Purchase
                    type: object
                    required: [item, user, order]
                    properties:
                      item: { $ref: '#/components/schemas/Id' }
                      user: { $ref: '#/components/schemas/UserId' }
                      order: { $ref: '#/components/schemas/Id' }
                      at: { type: string, format: date-time, description: At most 14 days old and 5 minutes ahead. Now if omitted. }
            example: { purchases: [{ item: boots, user: mina, order: order-1 }] }
      responses:
        '202': { description: Kafka has them all. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/rankings/{period}:
    x-service: ranking
    parameters: [$ref: '#/components/parameters/period', $ref: '#/components/parameters/date']
    get:
      tags: [Rankings]
      operationId: getRanking
      summary: Read the most popular items of a day, a week or the last hour
      description: Ties go by ascending id. Scores may be as old as `ONRUSH_RANKING_CACHE_TTL`, and those of `trending` five seconds.
      x-role: anyone
      parameters:
        - { name: limit, in: query, schema: { type: integer, format: int32, minimum: 1, maximum: 100, default: 10 } }
        - name: category
          in: query
          description: Ranks the items that are in this category now, with all their points.
          schema: { $ref: '#/components/schemas/Id' }
      responses:
        '200':
          description: The list, numbered without gaps.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Ranking' } }
        '304': { $ref: '#/components/responses/Unchanged' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/rankings/{period}/items/{id}:
    x-service: ranking
    parameters:
      - $ref: '#/components/parameters/period'
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/date'
    get:
      tags: [Rankings]
      operationId: getRank
      summary: Read one item's rank
      x-role: anyone
      responses:
        '200':
          description: Its place, numbered as the list is.
          content:
            application/json:
              schema:
                title: Rank
                type: object
                required: [rank, score]
                properties:
                  rank: { type: [integer, 'null'], format: int64, description: 'Null without a score, or beyond the top 1,000 active items.' }
                  score: { type: integer, format: int64 }
        '304': { $ref: '#/components/responses/Unchanged' }
        '404': { $ref: '#/components/responses/Problem', description: The item is unknown or hidden. }
        '503': { $ref: '#/components/responses/Problem', description: Lists are the fallback at present. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/likes:
    x-service: notification
    parameters: [$ref: '#/components/parameters/user']
    get:
      tags: [Likes]
      operationId: listLikes
      summary: Count the likes of several items, or list a user's likes
      description: |
        With `items`, anyone gets one entry for each id, in the order asked, with `count` and, for a user, `likedByMe`. An
        anonymous caller's answer may be cached for a second.

        Without `items`, it is a page of what one user likes, newest first, with `likedAt`. That needs a user or the key.
      x-role: anyone
      parameters:
        - name: items
          in: query
          description: Ids with commas between them. It takes no `limit` or `cursor`.
          explode: false
          schema: { type: array, minItems: 1, maxItems: 100, items: { $ref: '#/components/schemas/Id' } }
        - { name: user, in: query, description: The user about whom the key asks., schema: { $ref: '#/components/schemas/UserId' } }
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: The counts, or a page of likes.
          content:
            application/json:
              schema:
                title: LikeList
                type: object
                required: [data]
                properties:
                  data:
                    type: array
                    items:
                      title: Like
                      type: object
                      required: [item]
                      properties:
                        item: { $ref: '#/components/schemas/Id' }
                        count: { type: integer, format: int64, minimum: 0, description: With `items`. }
                        likedByMe: { type: boolean, description: 'With `items`, for a user.' }
                        likedAt: { type: string, format: date-time, description: Without `items`. }
                  nextCursor: { type: [string, 'null'], description: Without `items`. It is `null` on the last page. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/likes/{id}:
    x-service: notification
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    put:
      tags: [Likes]
      operationId: likeItem
      summary: Like an item
      description: >-
        Liking twice counts once. The item need not exist yet, but a user can be the first to like at most 10,000 ids that
        are not items. Beyond that, such a like is still answered with `202`, and is dropped.
      x-role: user
      responses:
        '202': { description: Kafka has the like. The count follows within moments. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Likes]
      operationId: unlikeItem
      summary: Withdraw a like
      x-role: user
      responses:
        '202': { description: Kafka has the withdrawal. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    get:
      tags: [Likes]
      operationId: countLikes
      summary: Count an item's likes
      description: An item that nobody has liked has 0. An anonymous caller's answer may be cached for a second.
      x-role: anyone
      responses:
        '200':
          description: The count.
          content:
            application/json:
              schema:
                title: LikeCount
                type: object
                required: [count]
                properties:
                  count: { type: integer, format: int64, minimum: 0 }
                  likedByMe: { type: boolean, description: Only for a user. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/notifications:
    x-service: notification
    post:
      tags: [Notifications]
      operationId: sendNotification
      summary: Send the shop's own notification
      description: >-
        Each user gets one notification of the type `custom` for each `id`, unless they have muted that type. A repeat adds
        nothing for as long as the first one is kept, even if its text differs.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              title: CustomNotification
              type: object
              required: [id, users, text]
              properties:
                id: { $ref: '#/components/schemas/Id' }
                users: { type: array, minItems: 1, maxItems: 1000, items: { $ref: '#/components/schemas/UserId' } }
                text: { type: string, minLength: 1, maxLength: 500, description: One line of plain text. }
                attributes: { $ref: '#/components/schemas/Attributes' }
            example: { id: order-7-shipped, users: [mina], text: Your order is on its way, attributes: { url: /orders/7 } }
      responses:
        '202': { description: The inboxes have it. Streams and webhooks follow within moments. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    get:
      tags: [Notifications]
      operationId: listNotifications
      summary: List the user's notifications, newest first
      x-role: user
      parameters:
        - $ref: '#/components/parameters/user'
        - $ref: '#/components/parameters/language'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of the inbox.
          content:
            application/json: { schema: { $ref: '#/components/schemas/NotificationPage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/notifications/read:
    x-service: notification
    parameters: [$ref: '#/components/parameters/user']
    post:
      tags: [Notifications]
      operationId: markRead
      summary: Mark notifications as read
      x-role: user
      requestBody:
        required: true
        content:
          application/json:
            schema:
              title: ReadMarks
              type: object
              description: One of `ids` and `all`. An id that the inbox does not hold is passed over.
              properties:
                ids: { type: array, maxItems: 1000, items: { type: integer, format: int64 } }
                all: { type: boolean }
            example: { all: true }
      responses:
        '204': { description: They are marked. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/notifications/tickets:
    x-service: notification
    parameters: [$ref: '#/components/parameters/user']
    post:
      tags: [Notifications]
      operationId: createStreamTicket
      summary: Get a ticket for the stream
      description: A ticket opens the user's stream, any number of times within a minute, and is good for nothing else.
      x-role: user
      responses:
        '201':
          description: The ticket.
          content:
            application/json:
              schema:
                title: StreamTicket
                type: object
                required: [ticket, expiresAt]
                properties:
                  ticket: { type: string, description: Safe in a URL as it is. }
                  expiresAt: { type: string, format: date-time }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/notifications/stream:
    x-service: notification
    parameters: [$ref: '#/components/parameters/user', $ref: '#/components/parameters/language']
    get:
      tags: [Notifications]
      operationId: streamNotifications
      summary: Follow the user's notifications
      description: Needs a ticket or a user's credentials, and refuses a `viewer` key. Without a last id, the stream starts with what is new.
      x-role: anyone
      x-key-role: shop
      parameters:
        - { name: ticket, in: query, schema: { type: string } }
        - { name: lastEventId, in: query, description: Resumes after this id. 0 sends all that is kept., schema: { type: integer, format: int64 } }
        - { name: Last-Event-ID, in: header, description: Outranks `lastEventId`., schema: { type: integer, format: int64 } }
      responses:
        '200':
          description: >-
            Server-sent events. One named `notification` has a `Notification` as its data, and that notification's id. One
            named `removed` has an id of its own, and its data `{"ids": [3, 5]}` names notifications that have left the inbox.
          content:
            text/event-stream: { schema: { type: string } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/users/{id}:
    x-service: notification
    parameters:
      - { name: id, in: path, required: true, description: In percent-encoded UTF-8., schema: { $ref: '#/components/schemas/UserId' } }
    get:
      tags: [Users]
      operationId: getUser
      summary: Read a user's profile
      description: For the key, or that user. Every user has one, which is empty at first.
      x-role: key_or_user
      responses:
        '200': { $ref: '#/components/responses/User' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    patch:
      tags: [Users]
      operationId: patchUser
      summary: Change some fields of a user's profile
      description: For the key, or that user. Only the key sets `name`.
      x-role: key_or_user
      parameters: [$ref: '#/components/parameters/ifMatch']
      requestBody:
        required: true
        content:
          application/merge-patch+json:
            schema: { $ref: '#/components/schemas/UserPatch' }
            example: { name: Mina, language: ko, muted: [likes] }
      responses:
        '200': { $ref: '#/components/responses/User' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Users]
      operationId: eraseUser
      summary: Erase a user in every service
      description: >-
        It cannot be undone. Coupons and bookings stay, each under a stand-in of the form `erased:…`. While an erasure of
        the user is running, a repeat returns that one. What the user does after it is done counts as a new user's.
      x-role: admin
      responses:
        '202': { $ref: '#/components/responses/Erasure' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/erasures/{id}:
    x-service: notification
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Users]
      operationId: getErasure
      summary: See how far an erasure has come
      x-role: key
      responses:
        '200': { $ref: '#/components/responses/Erasure' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/devices:
    x-service: notification
    parameters: [$ref: '#/components/parameters/user']
    get:
      tags: [Devices]
      operationId: listDevices
      summary: List a user's devices, the last registered first
      x-role: user
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of devices.
          content:
            application/json: { schema: { $ref: '#/components/schemas/DevicePage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/devices/{token}:
    x-service: notification
    parameters:
      - $ref: '#/components/parameters/user'
      - { name: token, in: path, required: true, description: FCM's registration token., schema: { type: string, maxLength: 1024 } }
    put:
      tags: [Devices]
      operationId: putDevice
      summary: Push the user's notifications to a device
      description: A token belongs to the last user who registered it. A user keeps the 20 devices that were registered last.
      x-role: user
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/DeviceRequest' }
            example: { platform: fcm }
      responses:
        '200': { $ref: '#/components/responses/Device' }
        '201': { $ref: '#/components/responses/Device' }
        '409': { $ref: '#/components/responses/Problem', description: '`push_off`: Onrush has no credentials for FCM.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Devices]
      operationId: deleteDevice
      summary: Stop pushing the user's notifications to a device
      x-role: user
      responses:
        '204': { description: The user does not have it any more. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/webhooks:
    x-service: notification
    get:
      tags: [Webhooks]
      operationId: listWebhooks
      summary: List webhooks, newest first
      x-role: key
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - { name: q, in: query, description: The start of the id or of the URL., schema: { type: string } }
      responses:
        '200':
          description: A page of webhooks.
          content:
            application/json: { schema: { $ref: '#/components/schemas/WebhookPage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/webhooks/{id}:
    x-service: notification
    parameters: [$ref: '#/components/parameters/id']
    put:
      tags: [Webhooks]
      operationId: putWebhook
      summary: Create or replace a webhook
      description: Replacing keeps the secret and the deliveries. A disabled webhook stays disabled.
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch', $ref: '#/components/parameters/ifNoneMatch']
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/WebhookRequest' }
            example: { url: 'https://shop.example/hooks/onrush', types: [dev.onrush.coupon.issued] }
      responses:
        '200': { $ref: '#/components/responses/Webhook' }
        '201': { $ref: '#/components/responses/Webhook' }
        '409': { $ref: '#/components/responses/Problem', description: '`limit_reached`: there are 100 webhooks already.' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    patch:
      tags: [Webhooks]
      operationId: patchWebhook
      summary: Change some fields of a webhook
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch']
      requestBody:
        required: true
        content:
          application/merge-patch+json:
            schema: { $ref: '#/components/schemas/WebhookPatch' }
            example: { types: [dev.onrush.coupon.redeemed] }
      responses:
        '200': { $ref: '#/components/responses/Webhook' }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    get:
      tags: [Webhooks]
      operationId: getWebhook
      summary: Read a webhook
      x-role: key
      responses:
        '200': { $ref: '#/components/responses/Webhook' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Webhooks]
      operationId: deleteWebhook
      summary: Delete a webhook and give up its deliveries
      x-role: admin
      parameters: [$ref: '#/components/parameters/ifMatch']
      responses:
        '204': { description: It is gone. }
        '412': { $ref: '#/components/responses/PreconditionFailed' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/webhooks/{id}/enable:
    x-service: notification
    parameters: [$ref: '#/components/parameters/id']
    post:
      tags: [Webhooks]
      operationId: enableWebhook
      summary: Enable a webhook and end its pause
      x-role: admin
      responses:
        '200': { $ref: '#/components/responses/Webhook' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/webhooks/{id}/deliveries:
    x-service: notification
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Webhooks]
      operationId: listDeliveries
      summary: List deliveries with their attempts, newest first
      x-role: key
      parameters:
        - { name: state, in: query, schema: { $ref: '#/components/schemas/DeliveryState' } }
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - { name: failing, in: query, schema: { type: boolean } }
        - { name: type, in: query, description: A full event type., schema: { type: string } }
        - { name: subject, in: query, schema: { type: string } }
        - { name: user, in: query, description: One of `users`., schema: { $ref: '#/components/schemas/UserId' } }
      responses:
        '200':
          description: A page of deliveries.
          content:
            application/json: { schema: { $ref: '#/components/schemas/DeliveryPage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/webhooks/{id}/deliveries/{delivery}/resend:
    x-service: notification
    parameters:
      - $ref: '#/components/parameters/id'
      - { name: delivery, in: path, required: true, schema: { type: integer, format: int64 } }
    post:
      tags: [Webhooks]
      operationId: resendDelivery
      summary: Send a delivery again
      description: >-
        It keeps its `webhook-id`, and gets all its retries anew. The call changes nothing while the delivery awaits its first
        attempt, or within a minute of a resend that got through.
      x-role: admin
      responses:
        '202': { description: It is on its way. }
        '409': { $ref: '#/components/responses/Problem', description: '`webhook_disabled`: enable the webhook first.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/status/{service}:
    x-service: every
    parameters: [$ref: '#/components/parameters/service']
    get:
      tags: [Health]
      operationId: getStatus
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
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/key:
    get:
      tags: [Keys]
      operationId: getKey
      summary: See which key this is
      x-role: key
      responses:
        '200':
          description: The key's name and role.
          content:
            application/json: { schema: { $ref: '#/components/schemas/Key' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }

  /v1/changes/{service}:
    x-service: every
    parameters: [$ref: '#/components/parameters/service']
    get:
      tags: [Keys]
      operationId: listChanges
      summary: List who changed what, newest first
      description: A page of large definitions may hold fewer entries than `limit`.
      x-role: key
      parameters:
        - { name: subject, in: query, description: 'Such as `campaigns/launch`.', schema: { type: string } }
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - { name: q, in: query, description: 'The start of a subject, such as `rooms/`.', schema: { type: string, maxLength: 200 } }
        - { name: key, in: query, description: The name of the key that made the change., schema: { type: string } }
      responses:
        '200':
          description: A page of changes.
          content:
            application/json: { schema: { $ref: '#/components/schemas/ChangePage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }

  /v1/dead-letters/{service}:
    x-service: every
    parameters: [$ref: '#/components/parameters/service']
    get:
      tags: [Dead letters]
      operationId: listDeadLetters
      summary: List the records that a service's consumers set aside, oldest first
      x-role: key
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - { name: consumer, in: query, schema: { type: string } }
      responses:
        '200':
          description: A page of dead letters.
          content:
            application/json: { schema: { $ref: '#/components/schemas/DeadLetterPage' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/dead-letters/{service}/discard:
    x-service: every
    parameters: [$ref: '#/components/parameters/service']
    post:
      tags: [Dead letters]
      operationId: discardDeadLetters
      summary: Take several dead letters off the list
      x-role: admin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              title: DeadLetterIds
              type: object
              required: [ids]
              properties:
                ids: { type: array, minItems: 1, maxItems: 1000, items: { type: integer, format: int64 } }
            example: { ids: [7, 8] }
      responses:
        '204': { description: None of them is listed. }
        '409': { $ref: '#/components/responses/Problem', description: '`needs_review`: one of them has a `warning`, and all stay listed.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/dead-letters/{service}/{id}/replay:
    x-service: every
    parameters: [$ref: '#/components/parameters/service', $ref: '#/components/parameters/letter']
    post:
      tags: [Dead letters]
      operationId: replayDeadLetter
      summary: Give a dead letter to its consumer again
      x-role: admin
      responses:
        '204': { description: 'The consumer took it, and it has left the list.' }
        '409': { $ref: '#/components/responses/Problem', description: '`still_failing`, with the reason. It stays listed.' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /v1/dead-letters/{service}/{id}:
    x-service: every
    parameters: [$ref: '#/components/parameters/service', $ref: '#/components/parameters/letter']
    get:
      tags: [Dead letters]
      operationId: getDeadLetter
      summary: Read a dead letter, with its headers and its whole value
      x-role: key
      responses:
        '200':
          description: The dead letter.
          content:
            application/json: { schema: { $ref: '#/components/schemas/DeadLetter' } }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
    delete:
      tags: [Dead letters]
      operationId: discardDeadLetter
      summary: Take a dead letter off the list
      x-role: admin
      responses:
        '204': { description: It is not listed. }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /healthz:
    get:
      tags: [Health]
      operationId: getHealth
      summary: Whether the gateway is alive
      security: []
      responses:
        '200': { $ref: '#/components/responses/Healthy' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
  /readyz:
    get:
      tags: [Health]
      operationId: getReadiness
      summary: Whether the gateway takes requests
      security: []
      responses:
        '200': { $ref: '#/components/responses/Healthy' }
        4XX: { $ref: '#/components/responses/Problem' }
        5XX: { $ref: '#/components/responses/Problem' }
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
    limit: { name: limit, in: query, schema: { type: integer, format: int32, minimum: 1, maximum: 1000, default: 50 } }
    cursor: { name: cursor, in: query, description: The `nextCursor` of the page before., schema: { type: string } }
    service: { name: service, in: path, required: true, schema: { type: string, examples: [coupon] } }
    letter: { name: id, in: path, required: true, schema: { type: integer, format: int64 } }
    pass:
      name: Onrush-Pass
      in: header
      description: A room's pass. Without it, the cookie `onrush_pass_{room}` counts.
      schema: { type: string, format: uuid }
    ticket:
      name: Onrush-Ticket
      in: header
      description: The latest `ticket` of the visitor's place. Without it, the cookie `onrush_ticket_{id}` counts.
      schema: { type: string }
    period: { name: period, in: path, required: true, schema: { type: string, enum: [daily, weekly, trending] } }
    date:
      name: date
      in: query
      description: Picks the period that contains it, up to 14 days back. Today in `ONRUSH_TIME_ZONE` if omitted. Not for `trending`.
      schema: { type: string, format: date }
    language:
      name: Accept-Language
      in: header
      description: Chooses English or Korean for `text`, unless the user has a `language`.
      schema: { type: string, examples: [ko] }
    Search:
      name: q
      in: query
      description: Lists only those whose id starts with this text, or whose name does in any case.
      schema: { type: string, maxLength: 200 }
    archived: { name: archived, in: query, description: Lists the archived ones too., schema: { type: boolean } }
    ifMatch: { name: If-Match, in: header, description: Writes only if this is still the ETag., schema: { type: string } }
    ifNoneMatch: { name: If-None-Match, in: header, description: 'With `*`, creates and never replaces.', schema: { type: string } }

  headers:
    ETag: { description: 'For a key. It follows the definition, and not the live counters.', schema: { type: string } }

  responses:
    PreconditionFailed:
      description: '`precondition_failed`: `If-Match` or `If-None-Match` does not hold. Nothing has changed.'
      content:
        application/problem+json: { schema: { $ref: '#/components/schemas/Problem' } }
    Problem:
      description: An error.
      content:
        application/problem+json: { schema: { $ref: '#/components/schemas/Problem' } }
    Healthy:
      description: It is.
      content:
        application/json: { schema: { title: Health, type: object, properties: { status: { type: string, enum: [ok] } } } }
    Campaign:
      description: The campaign.
      headers: { ETag: { $ref: '#/components/headers/ETag' } }
      content:
        application/json: { schema: { $ref: '#/components/schemas/Campaign' } }
    Coupon:
      description: The coupon.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Coupon' } }
    Pending:
      description: Not decided yet. Ask again after `Retry-After` seconds; the claim may still be refused.
      content:
        application/json: { schema: { title: Pending, type: object, required: [state], properties: { state: { type: string, enum: [pending] } } } }
    Redemption:
      description: The order's use of the coupon.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Redemption' } }
    Room:
      description: The room.
      headers: { ETag: { $ref: '#/components/headers/ETag' } }
      content:
        application/json: { schema: { $ref: '#/components/schemas/Room' } }
    Visitor:
      description: The visitor's standing.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Visitor' } }
    Place:
      description: The visitor's place.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Place' } }
    Show:
      description: The show.
      headers: { ETag: { $ref: '#/components/headers/ETag' } }
      content:
        application/json: { schema: { $ref: '#/components/schemas/Show' } }
    Booking:
      description: The booking.
      headers: { ETag: { $ref: '#/components/headers/ETag' } }
      content:
        application/json: { schema: { $ref: '#/components/schemas/Booking' } }
    Item:
      description: The item.
      headers: { ETag: { $ref: '#/components/headers/ETag' } }
      content:
        application/json: { schema: { $ref: '#/components/schemas/Item' } }
    Unchanged:
      description: The answer still has the ETag in `If-None-Match`.
    User:
      description: The user's profile.
      headers: { ETag: { $ref: '#/components/headers/ETag' } }
      content:
        application/json: { schema: { $ref: '#/components/schemas/User' } }
    Device:
      description: The device.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Device' } }
    Erasure:
      description: The erasure.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Erasure' } }
    Webhook:
      description: The webhook.
      headers: { ETag: { $ref: '#/components/headers/ETag' } }
      content:
        application/json: { schema: { $ref: '#/components/schemas/Webhook' } }
  schemas:
    Id: { type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$' }
    UserId: { type: string, description: 'Text of 1 to 128 bytes, without control characters.' }
    Problem:
      type: object
      required: [status, code, detail]
      properties:
        status: { type: integer, format: int32 }
        code: { type: string }
        detail: { type: string }
        field: { type: string, description: 'The body field, parameter or header at fault.' }
        message: { type: string, description: 'With `closed`, the room''s message.' }
    Page:
      type: object
      required: [nextCursor]
      properties:
        nextCursor: { type: [string, 'null'], description: Null on the last page. }
    Status:
      type: object
      required: [service, redis, mysql, kafka, problems, consumers]
      properties:
        service: { type: string }
        redis: { type: string, enum: [up, down] }
        mysql: { type: string, enum: [up, down] }
        kafka: { type: string, enum: [up, down] }
        problems:
          type: object
          description: Why each server that is `down` cannot do its work, in words for an operator.
          properties:
            redis: { type: string, examples: ['Redis is full, and refuses new data. Raise its maxmemory.'] }
            mysql: { type: string }
            kafka: { type: string }
        redisMemoryRatio: { type: number, description: 'The used share of `maxmemory` on the fullest primary, or 0 without a limit.' }
        consumers:
          type: array
          items:
            title: ConsumerLag
            type: object
            required: [group, topic]
            properties:
              group: { type: string }
              topic: { type: string }
              lag: { type: integer, format: int64, description: Records that the group has yet to finish with. }
        outboxDepth: { type: integer, format: int64, description: 'Events that wait for Kafka, counted up to 10,000.' }
        outboxAgeSeconds: { type: integer, format: int64, description: How long ago the oldest of those happened. }
        deadLetters: { type: integer, format: int64, description: 'Counted up to 10,000.' }
    Key:
      type: object
      required: [name, role]
      properties:
        name: { type: string }
        role: { type: string, enum: [viewer, shop, admin] }
    Change:
      type: object
      required: [at, key, action, subject]
      properties:
        at: { type: string, format: date-time }
        key: { type: string, description: The name of the key that made the change. }
        action: { type: string, description: '`create`, `update`, `delete`, or the verb that ends the route.' }
        subject: { type: string, examples: [campaigns/launch] }
        before: { type: object, additionalProperties: true, description: 'The definition, if there was one.' }
        after: { type: object, additionalProperties: true, description: 'The definition, if there is one.' }
    DeadLetter:
      type: object
      required: [id, consumer, topic, partition, offset, reason, failedAt, truncated, preview]
      properties:
        id: { type: integer, format: int64 }
        consumer: { type: string, description: 'The consumer group, or `outbox` for an event that Kafka refused.' }
        topic: { type: string }
        partition: { type: integer, format: int32 }
        offset: { type: integer, format: int64 }
        reason: { type: string }
        failedAt: { type: string, format: date-time }
        key: { type: string }
        preview: { type: string, description: The first 2 KiB of the value. }
        truncated: { type: boolean, description: 'The record was too large, and only its start was kept.' }
        warning: { type: string, description: What would be lost with this letter. It can only be discarded by itself. }
        headers: { type: object, additionalProperties: { type: string }, description: Not in a list. }
        value: { type: string, description: 'Not in a list. The whole value, if it is UTF-8.' }
        base64: { type: string, description: 'Not in a list. The whole value, if it is not UTF-8.' }
    Amount: { type: integer, format: int64, minimum: 0, maximum: 9007199254740991, description: In minor units. }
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
        amountOff: { type: integer, format: int64, minimum: 1, maximum: 9007199254740991 }
        currency: { type: string, description: An ISO 4217 code. An order in another currency is refused. }
        maxAmountOff: { type: integer, format: int64, minimum: 1, maximum: 9007199254740991 }
        minOrder: { $ref: '#/components/schemas/Amount' }
    CampaignPatch:
      type: object
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        stock: { type: integer, format: int64, minimum: 0, maximum: 100000000 }
        discount: { $ref: '#/components/schemas/Discount' }
        opensAt: { type: [string, 'null'], format: date-time }
        closesAt: { type: [string, 'null'], format: date-time, description: Stops claims. Coupons already won stay valid. }
        validFor: { type: [string, 'null'], format: duration, description: 'From the claim, PT1S to P36500D. P30D if there is no `validUntil` either.' }
        validUntil: { type: [string, 'null'], format: date-time, description: 'No coupon lasts longer, and claims end then too.' }
        attributes: { $ref: '#/components/schemas/Attributes' }
        paused: { type: boolean, description: Stops claims. }
        suspended: { type: boolean, description: 'Stops claims, quotes, new holds, and redemptions without a live hold.' }
        room: { type: [string, 'null'], description: A claim needs the user's pass of this waiting room. }
        access: { type: string, enum: [users, key], description: 'With `key`, only the shop''s backend can claim or read it.' }
        requires:
          type: [object, 'null']
          description: Each named claim of the user's JWT must be, or as an array hold, one of the values.
          additionalProperties: { type: array, items: { type: string } }
        archived: { type: boolean, description: 'Closes it, and takes it off the list. It keeps its data.' }
    CampaignRequest:
      allOf: [$ref: '#/components/schemas/CampaignPatch']
      required: [name, stock, discount]
    Campaign:
      required: [id, remaining, state, paused]
      allOf:
        - $ref: '#/components/schemas/CampaignRequest'
        - type: object
          properties:
            id: { $ref: '#/components/schemas/Id' }
            remaining: { type: integer, format: int64 }
            state: { type: string, enum: [scheduled, open, paused, sold_out, closed] }
    Coupon:
      type: object
      required: [code, campaign, user, state, discount, claimedAt, expiresAt]
      properties:
        code: { type: string }
        campaign: { $ref: '#/components/schemas/Id' }
        user: { $ref: '#/components/schemas/UserId' }
        state: { type: string, enum: [active, held, redeemed, expired, revoked] }
        discount: { $ref: '#/components/schemas/Discount' }
        claimedAt: { type: string, format: date-time }
        expiresAt: { type: string, format: date-time }
        attributes: { $ref: '#/components/schemas/Attributes' }
        reward: { type: string, description: 'A partner''s code, once the coupon is stored.' }
        order: { $ref: '#/components/schemas/Id' }
        amount: { $ref: '#/components/schemas/Amount' }
        currency: { type: string }
        amountOff: { $ref: '#/components/schemas/Amount' }
        heldUntil: { type: string, format: date-time }
        redeemedAt: { type: string, format: date-time }
        revokedAt: { type: string, format: date-time }
    Quote:
      type: object
      required: [amountOff, total]
      properties:
        amountOff: { $ref: '#/components/schemas/Amount' }
        total: { $ref: '#/components/schemas/Amount' }
    RoomPatch:
      type: object
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        admitPerSecond: { type: integer, format: int64, minimum: 1, maximum: 1000000, description: The most admissions in any second. }
        maxActive: { type: integer, format: int64, minimum: 1, maximum: 100000000, description: The most visitors admitted at once. }
        opensAt: { type: [string, 'null'], format: date-time, description: Those who join earlier are shuffled. }
        passTtl: { type: string, format: duration, description: 'From collection or the last check, PT1S to P1D. PT5M by default.' }
        maxPassTtl:
          type: string
          format: duration
          description: How far checks can renew a pass, up to P1D. By default PT30M, or `passTtl` if that is longer.
        abandonAfter: { type: string, format: duration, description: 'The silence that costs a place, PT1S to P1D. PT5M by default.' }
        paused: { type: boolean, description: Stops admission. Visitors can still join. }
        allowGuests: { type: boolean }
        returnUrl: { type: [string, 'null'], maxLength: 2000, description: The http or https URL to which the waiting page sends an admitted visitor. }
        tokenUrl: { type: [string, 'null'], maxLength: 2000, description: The URL or path from which the waiting page gets the user's JWT. }
        signInUrl: { type: [string, 'null'], maxLength: 2000, description: The URL or path to which the waiting page's "sign in" leads. }
        closesAt: { type: [string, 'null'], format: date-time, description: From then on nobody joins or is admitted. Passes run out as usual. }
        message: { type: [string, 'null'], minLength: 1, maxLength: 500, description: Plain text for those who wait. }
        maxGuestsPerAddress: { type: [integer, 'null'], format: int64, minimum: 1, maximum: 10000, description: The most guests in line from one IPv4 address or IPv6 /64. }
        access: { type: string, enum: [users, key], description: 'With `key`, only the shop''s backend joins for users. `users` by default.' }
        requires:
          type: [object, 'null']
          description: Each named claim of the user's JWT must be, or as an array hold, one of the values.
          additionalProperties: { type: array, items: { type: string } }
        archived: { type: boolean, description: 'Closes it, and takes it off the list. It keeps its data.' }
    RoomRequest:
      allOf: [$ref: '#/components/schemas/RoomPatch']
      required: [name, admitPerSecond, maxActive]
    Room:
      required: [id, waiting, active, passTtl, maxPassTtl, abandonAfter, paused, allowGuests]
      allOf:
        - $ref: '#/components/schemas/RoomRequest'
        - type: object
          properties:
            id: { $ref: '#/components/schemas/Id' }
            waiting: { type: integer, format: int64 }
            active: { type: integer, format: int64, description: 'Admitted visitors, whether or not they have collected their passes.' }
    Visitor:
      type: object
      required: [standing]
      properties:
        user: { type: string, readOnly: true }
        standing: { type: string, enum: [next, banned] }
    Place:
      type: object
      required: [state, pollAfterSeconds, roomVersion]
      properties:
        state: { type: string, enum: [early, waiting, admitted] }
        position: { type: integer, format: int64, minimum: 1, description: While `waiting`. 1 is next. }
        estimatedWaitSeconds: { type: integer, format: int64, description: 'While `waiting`, unless the room is paused.' }
        pollAfterSeconds: { type: integer, format: int64, minimum: 1, maximum: 20 }
        pass: { type: string, format: uuid }
        passExpiresAt: { type: string, format: date-time }
        ticket: { type: string, description: Opaque and new in each answer. It restores the place if Redis loses it. }
        message: { type: string, description: 'The room''s, as plain text.' }
        paused: { type: boolean, description: Is there while the room is paused and the visitor is not admitted. }
        opensAt: { type: string, format: date-time, description: While `early`. }
        closesAt: { type: string, format: date-time }
        drawn: { type: boolean, description: 'Is there while `early` if the visitor''s order is already fixed, as after a postponement.' }
        roomVersion: { type: integer, format: int64, description: Changes with every edit of the room. }
    UserPlace:
      type: object
      required: [room, roomName]
      properties:
        room: { type: string }
        roomName: { type: string }
        state: { type: string, enum: [early, waiting, admitted], description: Is missing if the user only has a standing. }
        position: { type: integer, format: int64, minimum: 1, description: While `waiting`. 1 is next. }
        passExpiresAt: { type: string, format: date-time, description: Once the pass has been collected. }
        standing: { type: string, enum: [next, banned] }
    SeatNamePart: { type: string, pattern: '^[^-]{1,50}$' }
    Seats: { type: array, items: { type: string, description: 'Section, row and label. A standing area has the one row `GA`.', examples: [Stalls-B-7] } }
    RowSeats:
      description: >-
        A count of seats that are numbered from 1, or a list of labels with `null` for a gap, such as `["1", "2", null, "3"]`.
        A label has 1 to 18 bytes, without `-`.
    ShowPatch:
      type: object
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        room: { type: [string, 'null'], description: The room whose pass a hold needs. It must exist. }
        holdFor: { type: string, format: duration, description: 'PT1S to P7D. PT10M by default.' }
        maxSeatsPerUser: { type: integer, format: int64, minimum: 1, maximum: 200000, description: 'Counts held and confirmed seats. 4 by default.' }
        sections:
          type: array
          minItems: 1
          description: Sections and rows come best first, and have 200,000 seats at most in all.
          items:
            title: Section
            type: object
            description: One of `rows` and `capacity`.
            required: [name]
            properties:
              name: { $ref: '#/components/schemas/SeatNamePart' }
              price: { type: integer, format: int64, minimum: 0, maximum: 1000000000000, description: 'Of one seat, in minor units of `currency`.' }
              capacity: { type: integer, format: int64, minimum: 1, description: Makes it a standing area. }
              rows:
                type: array
                minItems: 1
                items:
                  title: Row
                  type: object
                  required: [name, seats]
                  properties:
                    name: { $ref: '#/components/schemas/SeatNamePart' }
                    seats: { $ref: '#/components/schemas/RowSeats' }
        currency: { type: [string, 'null'], description: An ISO 4217 code. A `price` needs it. }
        blocked: { type: [array, 'null'], items: { type: string }, description: Seats that are not for sale. Whoever has one keeps it. }
        opensAt: { type: [string, 'null'], format: date-time, description: Holds are `not_open` before it. }
        closesAt: { type: [string, 'null'], format: date-time, description: Holds are `closed` from then on. }
        paused: { type: boolean, description: Refuses new holds. }
        access: { type: string, enum: [users, key], description: 'With `key`, only the shop''s backend can hold seats or read it.' }
        requires:
          type: [object, 'null']
          description: Each named claim of the user's JWT must be, or as an array hold, one of the values.
          additionalProperties: { type: array, items: { type: string } }
        checkoutUrl: { type: [string, 'null'], description: 'A URL or path to which the seat picker sends a buyer, with the parameter `booking`.' }
        tokenUrl: { type: [string, 'null'], description: A URL or path from which the seat picker gets the buyer's token. }
        signInUrl: { type: [string, 'null'], description: A URL or path at which a buyer signs in. }
        archived: { type: boolean, description: 'Closes it, and takes it off the list. It keeps its data.' }
    ShowRequest:
      allOf: [$ref: '#/components/schemas/ShowPatch']
      required: [name, sections]
    Show:
      required: [id, holdFor, maxSeatsPerUser]
      allOf:
        - $ref: '#/components/schemas/ShowRequest'
        - type: object
          properties:
            id: { $ref: '#/components/schemas/Id' }
            cancelledAt: { type: string, format: date-time, description: When it was called off. }
    Layout:
      type: object
      description: Fields with the names of a show's mean the same.
      required: [version, name, holdFor, maxSeatsPerUser, paused, closed, shapes, sections]
      properties:
        version: { type: string, description: Changes with every edit of the show. }
        name: { type: string }
        room: { type: string }
        holdFor: { type: string, format: duration }
        maxSeatsPerUser: { type: integer, format: int64 }
        opensAt: { type: string, format: date-time }
        closesAt: { type: string, format: date-time }
        paused: { type: boolean }
        closed: { type: boolean, description: It is archived or called off. }
        cancelledAt: { type: string, format: date-time }
        currency: { type: string }
        checkoutUrl: { type: string }
        tokenUrl: { type: string }
        signInUrl: { type: string }
        shapes: { type: array, items: { $ref: '#/components/schemas/RowSeats' }, description: 'The `seats` of the rows, each once.' }
        sections:
          type: array
          items:
            title: LayoutSection
            type: object
            required: [name]
            properties:
              name: { type: string }
              price: { type: integer, format: int64 }
              capacity: { type: integer, format: int64 }
              rows:
                type: array
                items:
                  title: LayoutRow
                  type: object
                  required: [name, shape]
                  properties:
                    name: { type: string }
                    shape: { type: integer, format: int32, description: An index into `shapes`. }
    Booking:
      type: object
      required: [id, show, user, state, seats, createdAt]
      properties:
        id: { type: string, format: uuid }
        show: { $ref: '#/components/schemas/Id' }
        showName: { type: string }
        user: { $ref: '#/components/schemas/UserId' }
        state: { type: string, enum: [held, confirmed, cancelled, expired] }
        seats: { $ref: '#/components/schemas/Seats' }
        createdAt: { type: string, format: date-time }
        expiresAt: { type: string, format: date-time, description: While `held` or `expired`. }
        checkedOutAt: { type: string, format: date-time }
        reference: { type: string }
        total: { $ref: '#/components/schemas/Amount', description: 'What the seats cost when they were held, if each had a price. It never changes.' }
        currency: { type: string }
        cancelledSeats: { $ref: '#/components/schemas/Seats', description: The seats that the shop has cancelled one by one. }
        cancellation: { type: string, enum: [by_buyer, by_shop, show_cancelled], description: While `cancelled`. }
    Attributes:
      type: object
      additionalProperties: true
      description: The shop's own JSON, of up to 8,192 bytes and 20 levels. Anyone can read it.
    ItemPatch:
      type: object
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        owner: { type: [string, 'null'], description: A user's id. }
        status: { type: string, enum: [active, hidden], description: '`active` by default.' }
        categories:
          type: array
          maxItems: 10
          description: An item without any leaves this out of its answers.
          items: { $ref: '#/components/schemas/Id' }
        attributes: { $ref: '#/components/schemas/Attributes' }
    ItemRequest:
      allOf: [$ref: '#/components/schemas/ItemPatch']
      required: [name]
    Item:
      required: [id, status, attributes, createdAt]
      allOf:
        - $ref: '#/components/schemas/ItemRequest'
        - type: object
          properties:
            id: { $ref: '#/components/schemas/Id' }
            createdAt: { type: string, format: date-time }
    Ranking:
      type: object
      required: [period, source, items]
      properties:
        period: { type: string, enum: [daily, weekly, trending] }
        start: { type: string, format: date, description: 'The day, or the Monday of the week. Only `trending` has none.' }
        source:
          type: string
          enum: [live, fallback]
          description: While the scores are out of reach, the fallback lists the newest active items of the shop or the category, with a score of 0.
        items:
          type: array
          items:
            title: RankedItem
            type: object
            required: [rank, id, name, score, attributes]
            properties:
              rank: { type: integer, format: int64 }
              id: { $ref: '#/components/schemas/Id' }
              name: { type: string }
              score: { type: integer, format: int64 }
              attributes: { $ref: '#/components/schemas/Attributes' }
    UserPatch:
      type: object
      properties:
        name: { type: [string, 'null'], minLength: 1, maxLength: 100, description: What other users' notifications call this user. }
        language: { type: [string, 'null'], description: '`en` or `ko`. It outranks `Accept-Language`.' }
        muted:
          type: array
          items: { $ref: '#/components/schemas/NotificationType' }
          description: A notification of one of these types is neither stored nor sent.
    User:
      required: [id, muted]
      allOf:
        - $ref: '#/components/schemas/UserPatch'
        - type: object
          properties:
            id: { $ref: '#/components/schemas/UserId' }
    ErasureState: { type: string, enum: [running, done] }
    Erasure:
      type: object
      description: It does not say whose it is.
      required: [id, state, requestedAt, services]
      properties:
        id: { $ref: '#/components/schemas/Id' }
        state: { $ref: '#/components/schemas/ErasureState' }
        requestedAt: { type: string, format: date-time }
        doneAt: { type: string, format: date-time }
        services:
          type: object
          description: By service. `notification` goes last.
          additionalProperties: { $ref: '#/components/schemas/ErasureState' }
    NotificationType:
      type: string
      enum: [likes, coupon_issued, booking_confirmed, booking_expired, booking_cancelled, booking_changed, show_cancelled, custom]
      description: New types may be added, and clients must tolerate them. Every type has a `text` to show.
    Notification:
      type: object
      required: [id, user, type, text, createdAt, read]
      properties:
        id: { type: integer, format: int64, description: 'Rises from 1 for each user, and may have gaps.' }
        user: { $ref: '#/components/schemas/UserId' }
        type: { $ref: '#/components/schemas/NotificationType' }
        text: { type: string, description: 'One line of plain text, with names and no user''s id. Escape it before it goes into a page.' }
        createdAt: { type: string, format: date-time }
        read: { type: boolean }
        item: { $ref: '#/components/schemas/Id', description: With `likes`. }
        itemName: { type: string, description: With `likes`. }
        count: { type: integer, format: int64, minimum: 1, description: 'With `likes`: how many likers this announces.' }
        actors:
          type: array
          maxItems: 3
          items: { $ref: '#/components/schemas/UserId' }
          description: 'With `likes`: the first of them. Only for a key, and in events.'
        actorNames:
          type: array
          maxItems: 3
          items: { type: string }
          description: 'With `likes`: the name of each actor, or "Someone" in the language of `text`.'
        campaign: { $ref: '#/components/schemas/Id', description: With `coupon_issued`. }
        code: { type: string, description: With `coupon_issued`. }
        booking: { type: string, description: With the booking types and `show_cancelled`. }
        show: { $ref: '#/components/schemas/Id', description: With `booking`. }
        showName: { type: string, description: 'With `booking`, unless version 0.1.0 sent the event.' }
        seats: { type: array, items: { type: string }, description: 'With `booking`. After a change, the seats that it has now.' }
        customId: { $ref: '#/components/schemas/Id', description: 'With `custom`: the `id` that the shop gave it.' }
        attributes: { $ref: '#/components/schemas/Attributes', description: With `custom`. }
    DeviceRequest:
      type: object
      required: [platform]
      properties:
        platform: { type: string, enum: [fcm] }
    Device:
      required: [token, registeredAt]
      allOf:
        - $ref: '#/components/schemas/DeviceRequest'
        - type: object
          properties:
            token: { type: string }
            registeredAt: { type: string, format: date-time, description: When it was last registered. }
    WebhookPatch:
      type: object
      properties:
        url: { type: string, maxLength: 2000, description: 'HTTP or HTTPS, without user, password or fragment.' }
        types: { type: array, minItems: 1, items: { type: string }, description: Full event types. }
    WebhookRequest:
      allOf: [$ref: '#/components/schemas/WebhookPatch']
      required: [url, types]
    Webhook:
      required: [id, disabled]
      allOf:
        - $ref: '#/components/schemas/WebhookRequest'
        - type: object
          properties:
            id: { $ref: '#/components/schemas/Id' }
            secret: { type: string, pattern: '^whsec_', description: Only for a key with the role `admin`. }
            disabled: { type: boolean, description: 'The endpoint answered `410`, and gets nothing until the webhook is enabled.' }
            pausedUntil: { type: string, format: date-time, description: While the endpoint's `Retry-After` holds. }
    DeliveryState: { type: string, enum: [pending, delivered, failed] }
    Delivery:
      type: object
      required: [id, messageId, type, users, state, failing, queuedAt, attempts]
      properties:
        id: { type: integer, format: int64 }
        messageId: { type: string, description: What the endpoint sees as `webhook-id`. }
        type: { type: string }
        subject: { type: string, description: 'The item, coupon code, booking or room that the event is about.' }
        users: { type: array, items: { $ref: '#/components/schemas/UserId' }, description: Those whom the event names. }
        state: { $ref: '#/components/schemas/DeliveryState' }
        failing: { type: boolean, description: 'It is pending, and its last attempt failed.' }
        queuedAt: { type: string, format: date-time }
        nextAttemptAt: { type: string, format: date-time, description: While it is pending. }
        attempts:
          type: array
          description: Oldest first.
          items:
            title: Attempt
            type: object
            required: [at, millis]
            properties:
              at: { type: string, format: date-time }
              millis: { type: integer, format: int64 }
              status: { type: integer, format: int32, description: 'Of the answer, if there was one.' }
              error: { type: string, description: Why there was none. }
    CampaignPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Campaign' } }
    UserPlacePage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/UserPlace' } }
    VisitorPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Visitor' } }
    RoomPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Room' } }
    ShowPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Show' } }
    BookingPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Booking' } }
    ItemPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Item' } }
    NotificationPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data, unread]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Notification' } }
            unread: { type: integer, format: int64, description: In the whole inbox. }
    DevicePage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Device' } }
    WebhookPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Webhook' } }
    DeliveryPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Delivery' } }
    ChangePage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Change' } }
    DeadLetterPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/DeadLetter' } }
    CouponPage:
      allOf:
        - $ref: '#/components/schemas/Page'
        - type: object
          required: [data]
          properties:
            data: { type: array, items: { $ref: '#/components/schemas/Coupon' } }
    RedemptionRequest:
      allOf:
        - $ref: '#/components/schemas/Money'
        - type: object
          properties:
            holdFor: { type: string, format: duration, description: From PT1S to P30D. }
    Redemption:
      allOf:
        - $ref: '#/components/schemas/Quote'
        - type: object
          required: [state]
          properties:
            state: { type: string, enum: [held, redeemed] }
            heldUntil: { type: string, format: date-time }
    ItemEntry:
      required: [id, name]
      allOf:
        - $ref: '#/components/schemas/ItemPatch'
        - type: object
          properties:
            id: { $ref: '#/components/schemas/Id' }
