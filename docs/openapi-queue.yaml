paths:
  /v1/rooms:
    x-service: queue
    get:
      tags: [Rooms]
      summary: List rooms, newest first
      x-role: key
      parameters: [$ref: '#/components/parameters/limit', $ref: '#/components/parameters/cursor']
      responses:
        '200':
          description: A page of rooms.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
                properties:
                  data: { items: { $ref: '#/components/schemas/Room' } }
  /v1/rooms/{id}:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    put:
      tags: [Rooms]
      summary: Create or replace a room
      description: The change holds on every replica once this is answered. Visitors keep their places and passes.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/RoomRules' }
            example: { name: Spring tour, admitPerSecond: 50, maxActive: 2000 }
      responses:
        '200': { $ref: '#/components/responses/Room' }
        '201': { $ref: '#/components/responses/Room' }
    get:
      tags: [Rooms]
      summary: Read a room
      x-role: anyone
      responses:
        '200': { $ref: '#/components/responses/Room' }
  /v1/rooms/{id}/place:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    put:
      tags: [Waiting]
      summary: Join the line
      description: |
        Needs a user, or is `401`, unless the room has `allowGuests`. A caller without credentials then gets the signed
        cookie `onrush_guest`, which stands for them on this path only. A full line is `503`.
      x-role: anyone
      responses:
        '200': { $ref: '#/components/responses/Place', description: The place that the visitor already had. }
        '201': { $ref: '#/components/responses/Place', description: A new place. }
    get:
      tags: [Waiting]
      summary: Poll
      description: |
        Keeps the place. An admitted visitor's first poll collects the pass, and each one sets the cookie
        `onrush_pass_{id}`. Needs a user, or the guest cookie.
      x-role: anyone
      responses:
        '200': { $ref: '#/components/responses/Place' }
        '404': { $ref: '#/components/responses/Problem', description: '`not_in_room`, or `not_found` for the room.' }
    delete:
      tags: [Waiting]
      summary: Leave the line, or give the pass back
      description: Needs a user, or the guest cookie.
      x-role: anyone
      responses:
        '204': { description: The visitor has neither a place nor a pass. }
  /v1/rooms/{id}/check:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/pass']
    get:
      tags: [Waiting]
      summary: Check a pass, for a reverse proxy
      description: Renews a live pass for `passTtl`, up to `maxPassTtl` after it was collected. Not rate limited.
      x-role: anyone
      responses:
        '204':
          description: The pass is live.
          headers:
            Onrush-User: { description: 'Its holder, in percent-encoded UTF-8.', schema: { type: string } }
        '401': { $ref: '#/components/responses/Problem', description: 'No live pass, or no such room.' }
  /v1/shows:
    x-service: queue
    get:
      tags: [Shows]
      summary: List shows, newest first
      x-role: key
      parameters: [$ref: '#/components/parameters/limit', $ref: '#/components/parameters/cursor']
      responses:
        '200':
          description: A page of shows.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
                properties:
                  data: { items: { $ref: '#/components/schemas/Show' } }
  /v1/shows/{id}:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    put:
      tags: [Shows]
      summary: Create or replace a show
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ShowPlan' }
            example: { name: Opening night, sections: [{ name: Stalls, rows: [{ name: A, seats: 20 }] }] }
      responses:
        '200': { $ref: '#/components/responses/Show' }
        '201': { $ref: '#/components/responses/Show' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`seat_taken`: the new layout lacks a held or confirmed seat. Nothing has changed.'
    get:
      tags: [Shows]
      summary: Read a show
      x-role: anyone
      responses:
        '200': { $ref: '#/components/responses/Show' }
  /v1/shows/{id}/seats:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Shows]
      summary: Read the seat map, at most two seconds old
      x-role: anyone
      responses:
        '200':
          description: The counts, and the seats that are not free.
          content:
            application/json:
              schema:
                type: object
                required: [available, held, booked, taken]
                properties:
                  available: { type: integer }
                  held: { type: integer }
                  booked: { type: integer }
                  taken: { $ref: '#/components/schemas/Seats', description: 'Held and booked seats, best first.' }
  /v1/shows/{id}/bookings:
    x-service: queue
    parameters:
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/user'
      - $ref: '#/components/parameters/pass'
    post:
      tags: [Bookings]
      summary: Hold seats, all or none
      description: A show with a room needs the user's own live pass. A pass allows three holds, and lasts as long as they do.
      x-role: user
      parameters:
        - name: Idempotency-Key
          in: header
          required: true
          description: Scoped to the user and the show. A refused request does not use it up.
          schema: { type: string, pattern: '^[ -~]{1,255}$' }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Either `seats`, or `count` for the best available.
              properties:
                seats: { $ref: '#/components/schemas/Seats', minItems: 1, maxItems: 1000, uniqueItems: true }
                count: { type: integer, minimum: 1, maximum: 1000 }
                section: { type: string, description: Confines `count` to one section. }
            example: { count: 2 }
      responses:
        '201':
          $ref: '#/components/responses/Booking'
          description: The hold. A repeat gets the same booking as it now stands, so read its `state`.
        '403': { $ref: '#/components/responses/Problem', description: '`pass_required`.' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`idempotency_mismatch`, `limit_reached`, `seat_taken` or `sold_out`. Nothing is held.'
  /v1/bookings:
    x-service: queue
    get:
      tags: [Bookings]
      summary: List bookings, newest first
      description: A user gets their own, and the key alone gets everybody's.
      x-role: key_or_user
      parameters:
        - { name: show, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - $ref: '#/components/parameters/user'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of bookings.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
                properties:
                  data: { items: { $ref: '#/components/schemas/Booking' } }
  /v1/bookings/{id}:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    get:
      tags: [Bookings]
      summary: Read a booking
      description: Another user's booking is `404`.
      x-role: key_or_user
      responses:
        '200': { $ref: '#/components/responses/Booking' }
  /v1/bookings/{id}/checkout:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    post:
      tags: [Bookings]
      summary: Secure a hold before payment
      description: Extends a live hold, once and never to an earlier time. The user can no longer cancel it.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [holdFor]
              properties:
                holdFor: { type: string, format: duration, description: 'From now, PT1S to P7D.' }
                reference: { type: string, minLength: 1, maxLength: 200, description: The shop's order or payment. }
            example: { holdFor: PT15M, reference: order-1042 }
      responses:
        '200': { $ref: '#/components/responses/Booking' }
        '409': { $ref: '#/components/responses/Problem', description: '`hold_expired` or `cancelled`.' }
  /v1/bookings/{id}/confirm:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id']
    post:
      tags: [Bookings]
      summary: Confirm a hold after payment
      description: Ends the pass that made the hold, which frees its slot in the room.
      x-role: key
      responses:
        '200': { $ref: '#/components/responses/Booking' }
        '409': { $ref: '#/components/responses/Problem', description: '`hold_expired` or `cancelled`.' }
  /v1/bookings/{id}/cancel:
    x-service: queue
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    post:
      tags: [Bookings]
      summary: Cancel a booking and free its seats
      description: A hold that has already expired stays `expired`.
      x-role: key_or_user
      responses:
        '200': { $ref: '#/components/responses/Booking' }
        '409':
          $ref: '#/components/responses/Problem'
          description: '`checked_out` or `confirmed`: only the key alone, without `Onrush-User`, can cancel it now.'
components:
  parameters:
    pass:
      name: Onrush-Pass
      in: header
      description: A room's pass. Without it, the cookie `onrush_pass_{room}` counts.
      schema: { type: string, format: uuid }
  responses:
    Room:
      description: The room.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Room' } }
    Place:
      description: The visitor's place.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Place' } }
    Show:
      description: The show.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Show' } }
    Booking:
      description: The booking.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Booking' } }
  schemas:
    RoomRules:
      type: object
      required: [name, admitPerSecond, maxActive]
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        admitPerSecond: { type: integer, minimum: 1, maximum: 1000000, description: The most admissions in any second. }
        maxActive: { type: integer, minimum: 1, maximum: 100000000, description: The most visitors admitted at once. }
        opensAt: { type: string, format: date-time, description: Those who join earlier are shuffled. }
        passTtl: { type: string, format: duration, default: PT5M, description: 'From collection or the last check, PT1S to P1D.' }
        maxPassTtl:
          type: string
          format: duration
          default: PT30M
          description: How far checks can renew a pass, up to P1D. It is `passTtl` by default where that is longer.
        abandonAfter: { type: string, format: duration, default: PT5M, description: 'The silence that costs a place, PT1S to P1D.' }
        paused: { type: boolean, default: false, description: Stops admission. Visitors can still join. }
        allowGuests: { type: boolean, default: false }
        returnUrl: { type: string, maxLength: 2000, description: The http or https URL to which the waiting page sends an admitted visitor. }
        tokenUrl: { type: string, maxLength: 2000, description: The URL or path from which the waiting page gets the user's JWT. }
    Room:
      $ref: '#/components/schemas/RoomRules'
      required: [id, waiting, active, passTtl, maxPassTtl, abandonAfter, paused, allowGuests]
      properties:
        id: { $ref: '#/components/schemas/Id' }
        waiting: { type: integer }
        active: { type: integer, description: 'Admitted visitors, whether or not they have collected their passes.' }
    Place:
      type: object
      required: [state, pollAfterSeconds]
      properties:
        state: { enum: [early, waiting, admitted] }
        position: { type: integer, minimum: 1, description: While `waiting`. 1 is next. }
        estimatedWaitSeconds: { type: integer, description: 'While `waiting`, unless the room is paused.' }
        pollAfterSeconds: { type: integer, minimum: 1, maximum: 20 }
        pass: { type: string, format: uuid }
        passExpiresAt: { type: string, format: date-time }
    SeatNamePart: { type: string, pattern: '^[^-]{1,50}$' }
    Seats: { type: array, items: { type: string, description: 'Section, row and number.', examples: [Stalls-B-7] } }
    ShowPlan:
      type: object
      required: [name, sections]
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        room: { $ref: '#/components/schemas/Id', description: The room whose pass a hold needs. It must exist. }
        holdFor: { type: string, format: duration, default: PT10M, description: PT1S to P7D. }
        maxSeatsPerUser: { type: integer, minimum: 1, maximum: 200000, default: 4, description: Counts held and confirmed seats. }
        sections:
          type: array
          minItems: 1
          description: Sections and rows come best first, and have 200,000 seats at most in all.
          items:
            type: object
            required: [name, rows]
            properties:
              name: { $ref: '#/components/schemas/SeatNamePart' }
              rows:
                type: array
                minItems: 1
                items:
                  type: object
                  required: [name, seats]
                  properties:
                    name: { $ref: '#/components/schemas/SeatNamePart' }
                    seats: { type: integer, minimum: 1, description: 'How many, numbered from 1.' }
    Show:
      $ref: '#/components/schemas/ShowPlan'
      required: [id, holdFor, maxSeatsPerUser]
      properties:
        id: { $ref: '#/components/schemas/Id' }
    Booking:
      type: object
      required: [id, show, user, state, seats, createdAt]
      properties:
        id: { type: string, format: uuid }
        show: { $ref: '#/components/schemas/Id' }
        user: { $ref: '#/components/schemas/UserId' }
        state: { enum: [held, confirmed, cancelled, expired] }
        seats: { $ref: '#/components/schemas/Seats' }
        createdAt: { type: string, format: date-time }
        expiresAt: { type: string, format: date-time, description: While `held` or `expired`. }
        checkedOutAt: { type: string, format: date-time }
        reference: { type: string }
