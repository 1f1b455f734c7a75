paths:
  /v1/likes/{id}:
    x-service: notification
    parameters: [$ref: '#/components/parameters/id', $ref: '#/components/parameters/user']
    put:
      tags: [Likes]
      summary: Like an item
      description: Liking twice counts once. The item need not exist yet.
      x-role: user
      responses:
        '202': { description: Kafka has the like. The count follows within moments. }
    delete:
      tags: [Likes]
      summary: Withdraw a like
      x-role: user
      responses:
        '202': { description: Kafka has the withdrawal. }
    get:
      tags: [Likes]
      summary: Count an item's likes
      description: An item that nobody has liked has 0. An anonymous caller's answer may be cached for a second.
      x-role: anyone
      responses:
        '200':
          description: The count.
          content:
            application/json:
              schema:
                type: object
                required: [count]
                properties:
                  count: { type: integer, minimum: 0 }
                  likedByMe: { type: boolean, description: Only for a user. }
  /v1/notifications:
    x-service: notification
    parameters: [$ref: '#/components/parameters/user', $ref: '#/components/parameters/language']
    get:
      tags: [Notifications]
      summary: List the user's notifications, newest first
      x-role: user
      parameters: [$ref: '#/components/parameters/limit', $ref: '#/components/parameters/cursor']
      responses:
        '200':
          description: A page of the inbox.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
                required: [unread]
                properties:
                  data: { items: { $ref: '#/components/schemas/Notification' } }
                  unread: { type: integer, description: In the whole inbox. }
  /v1/notifications/read:
    x-service: notification
    parameters: [$ref: '#/components/parameters/user']
    post:
      tags: [Notifications]
      summary: Mark notifications as read
      x-role: user
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: One of `ids` and `all`. An id that the inbox does not hold is passed over.
              properties:
                ids: { type: array, maxItems: 1000, items: { type: integer } }
                all: { type: boolean }
            example: { all: true }
      responses:
        '204': { description: They are marked. }
  /v1/notifications/tickets:
    x-service: notification
    parameters: [$ref: '#/components/parameters/user']
    post:
      tags: [Notifications]
      summary: Get a ticket for the stream
      description: A ticket opens the user's stream, any number of times within a minute, and is good for nothing else.
      x-role: user
      responses:
        '201':
          description: The ticket.
          content:
            application/json:
              schema:
                type: object
                required: [ticket, expiresAt]
                properties:
                  ticket: { type: string, description: Safe in a URL as it is. }
                  expiresAt: { type: string, format: date-time }
  /v1/notifications/stream:
    x-service: notification
    parameters: [$ref: '#/components/parameters/user', $ref: '#/components/parameters/language']
    get:
      tags: [Notifications]
      summary: Follow the user's notifications
      description: Needs a ticket or a user's credentials. Without a last id, the stream starts with what is new.
      x-role: anyone
      parameters:
        - { name: ticket, in: query, schema: { type: string } }
        - { name: lastEventId, in: query, description: Resumes after this id. 0 sends all that is kept., schema: { type: integer } }
        - { name: Last-Event-ID, in: header, description: Outranks `lastEventId`., schema: { type: integer } }
      responses:
        '200':
          description: Server-sent events named `notification`, whose data is a `Notification` and whose id is its id.
          content:
            text/event-stream: { schema: { type: string } }
  /v1/webhooks:
    x-service: notification
    get:
      tags: [Webhooks]
      summary: List webhooks, newest first
      x-role: key
      parameters: [$ref: '#/components/parameters/limit', $ref: '#/components/parameters/cursor']
      responses:
        '200':
          description: A page of webhooks.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
                properties:
                  data: { items: { $ref: '#/components/schemas/Webhook' } }
  /v1/webhooks/{id}:
    x-service: notification
    parameters: [$ref: '#/components/parameters/id']
    put:
      tags: [Webhooks]
      summary: Create or replace a webhook
      description: Replacing keeps the secret and the deliveries, and enables a webhook that was disabled.
      x-role: key
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/WebhookTarget' }
            example: { url: 'https://shop.example/hooks/onrush', types: [dev.onrush.coupon.issued] }
      responses:
        '200': { $ref: '#/components/responses/Webhook' }
        '201': { $ref: '#/components/responses/Webhook' }
        '409': { $ref: '#/components/responses/Problem', description: '`limit_reached`: there are 100 webhooks already.' }
    get:
      tags: [Webhooks]
      summary: Read a webhook
      x-role: key
      responses:
        '200': { $ref: '#/components/responses/Webhook' }
    delete:
      tags: [Webhooks]
      summary: Delete a webhook and give up its deliveries
      x-role: key
      responses:
        '204': { description: It is gone. }
  /v1/webhooks/{id}/deliveries:
    x-service: notification
    parameters: [$ref: '#/components/parameters/id']
    get:
      tags: [Webhooks]
      summary: List deliveries with their attempts, newest first
      x-role: key
      parameters:
        - { name: state, in: query, schema: { $ref: '#/components/schemas/DeliveryState' } }
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: A page of deliveries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
                properties:
                  data: { items: { $ref: '#/components/schemas/Delivery' } }
  /v1/webhooks/{id}/deliveries/{delivery}/resend:
    x-service: notification
    parameters:
      - $ref: '#/components/parameters/id'
      - { name: delivery, in: path, required: true, schema: { type: integer } }
    post:
      tags: [Webhooks]
      summary: Send a delivery again
      description: It keeps its `webhook-id`, and gets all its retries anew.
      x-role: key
      responses:
        '202': { description: It is due now. }
components:
  parameters:
    language:
      name: Accept-Language
      in: header
      description: Chooses English or Korean for `text`.
      schema: { type: string, examples: [ko] }
  responses:
    Webhook:
      description: The webhook.
      content:
        application/json: { schema: { $ref: '#/components/schemas/Webhook' } }
  schemas:
    Notification:
      type: object
      required: [id, user, type, text, createdAt, read]
      properties:
        id: { type: integer, description: Counts from 1 for each user. }
        user: { $ref: '#/components/schemas/UserId' }
        type: { enum: [likes, coupon_issued, booking_confirmed, booking_expired] }
        text: { type: string, description: Plain text. Escape it before it goes into a page. }
        createdAt: { type: string, format: date-time }
        read: { type: boolean }
        item: { $ref: '#/components/schemas/Id', description: With `likes`. }
        itemName: { type: string, description: With `likes`. }
        count: { type: integer, minimum: 1, description: 'With `likes`: how many likers this announces.' }
        actors:
          type: array
          maxItems: 3
          items: { $ref: '#/components/schemas/UserId' }
          description: 'With `likes`: the first of them.'
        campaign: { $ref: '#/components/schemas/Id', description: With `coupon_issued`. }
        code: { type: string, description: With `coupon_issued`. }
        booking: { type: string, description: With the booking types. }
        show: { $ref: '#/components/schemas/Id', description: With the booking types. }
        seats: { type: array, items: { type: string }, description: With the booking types. }
    WebhookTarget:
      type: object
      required: [url, types]
      properties:
        url: { type: string, maxLength: 2000, description: 'HTTP or HTTPS, without user, password or fragment.' }
        types: { type: array, minItems: 1, items: { type: string }, description: Full event types. }
    Webhook:
      $ref: '#/components/schemas/WebhookTarget'
      required: [id, secret, disabled]
      properties:
        id: { $ref: '#/components/schemas/Id' }
        secret: { type: string, pattern: '^whsec_' }
        disabled: { type: boolean, description: The endpoint answered `410`. Save the webhook again to enable it. }
    DeliveryState: { enum: [pending, delivered, failed] }
    Delivery:
      type: object
      required: [id, messageId, type, state, queuedAt, attempts]
      properties:
        id: { type: integer }
        messageId: { type: string, description: What the endpoint sees as `webhook-id`. }
        type: { type: string }
        state: { $ref: '#/components/schemas/DeliveryState' }
        queuedAt: { type: string, format: date-time }
        nextAttemptAt: { type: string, format: date-time, description: While it is pending. }
        attempts:
          type: array
          description: Oldest first.
          items:
            type: object
            required: [at, millis]
            properties:
              at: { type: string, format: date-time }
              millis: { type: integer }
              status: { type: integer, description: 'Of the answer, if there was one.' }
              error: { type: string, description: Why there was none. }
